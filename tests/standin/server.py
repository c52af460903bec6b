"""The REST API, and members' side of an interaction."""

import asyncio
import json
import time
from collections import defaultdict, deque
from dataclasses import dataclass, field
from fnmatch import fnmatch
from itertools import count

import discord
from aiohttp import web

from tests.standin import payloads
from tests.standin.gateway import Gateway

TOKEN = "a-token-that-only-the-stand-in-accepts"
GLOBAL_LIMIT = 50
_DEFERRALS = (5, 6)


@dataclass
class Answer:
    """Times are in seconds from the member's action."""

    began: float = field(default_factory=time.perf_counter)
    acknowledged: float | None = None
    seconds: float | None = None
    sent: dict = field(default_factory=dict)
    done: asyncio.Event = field(default_factory=asyncio.Event)

    @property
    def text(self):
        return self.sent.get("content") or "".join(
            embed["description"] for embed in self.sent.get("embeds", ())
        )

    @property
    def controls(self):
        return controls_of(self.sent)


def controls_of(message):
    """Each button's and choice's label, with its id."""
    items = [item for row in message.get("components", ()) for item in row["components"]]
    choices = {option["label"]: option["value"] for item in items for option in item.get("options", ())}
    return choices | {item["label"]: item["custom_id"] for item in items if "label" in item}


class StandIn:
    """It never drops a repeated nonce, so a doubled post always shows."""

    def __init__(self, servers=1):
        self.servers = [payloads.server_id(number) for number in range(servers)]
        self.gateway = Gateway(self.servers)
        self.ahead = 0.0  # of the real clock, in seconds
        self.latency = 0.0  # between a channel message taking effect and the bot hearing so
        self.channels = defaultdict(list)
        self.posted = asyncio.Event()
        self.faults = []
        self.most_in_a_second = 0
        self._recent, self._answers, self._files, self._serial = deque(), {}, {}, count()

    async def __aenter__(self):
        app = web.Application(client_max_size=11 * 2**20, middlewares=[self._police])
        app.router.add_routes(
            [
                web.get("/gateway", self.gateway.serve),
                web.get("/files/{id}", self._download),
                web.get("/api/users/@me", _always(payloads.BOT_USER)),
                web.get("/api/oauth2/applications/@me", _always(payloads.APPLICATION)),
                web.put("/api/applications/{app}/commands", _always([])),
                web.post("/api/interactions/{id}/{token}/callback", self._callback),
                web.route("*", "/api/webhooks/{app}/{token}{rest:.*}", self._webhook),
                web.get("/api/channels/{channel}/messages", self._history),
                web.post("/api/channels/{channel}/messages", self._post),
                web.patch("/api/channels/{channel}/messages/{id}", self._edit),
            ]
        )
        self._runner = web.AppRunner(app, access_log=None, shutdown_timeout=0.1)
        await self._runner.setup()
        await web.TCPSite(self._runner, "127.0.0.1", 0, backlog=1024).start()
        self.port = self._runner.addresses[0][1]
        return self

    async def __aexit__(self, *_):
        await self._runner.cleanup()

    def fail(self, path, status, code=0, times=1):
        self.faults += [(path, status, code)] * times

    def now(self):
        return round((time.time() + self.ahead) * 1000)

    async def command(self, user, name, *, server=None, patience=30, **options):
        uploads = {key: self._upload(value) for key, value in options.items() if isinstance(value, bytes)}
        return await self._interact(user, server, 2, payloads.command(name, options, uploads), patience)

    async def press(self, user, custom_id, *, server=None, patience=30, on=None):
        """`on` is the answer whose button it is."""
        message = payloads.message(1, 1, {**(on.sent if on else {}), "flags": 64})
        data = {"custom_id": custom_id, "component_type": 2}
        return await self._interact(user, server, 3, data, patience, message=message)

    async def _interact(self, user, server, kind, data, patience, **extra):
        server = server or self.servers[0]
        event = payloads.interaction(self._snowflake(), user, server, kind, data) | extra
        answer = self._answers[event["token"]] = Answer()
        try:
            async with asyncio.timeout(patience):
                await self.gateway.dispatch(server, "INTERACTION_CREATE", event)
                await answer.done.wait()
        except TimeoutError:
            pass
        finally:
            del self._answers[event["token"]]
        return answer

    @web.middleware
    async def _police(self, request, handler):
        if request.path.startswith("/api") and "token" not in request.match_info:
            if request.headers.get("Authorization") != f"Bot {TOKEN}":
                return _json({"code": 0, "message": "401: Unauthorized"}, 401)
            self._recent.append(time.monotonic())
            while self._recent[0] <= self._recent[-1] - 1:
                self._recent.popleft()
            self.most_in_a_second = max(self.most_in_a_second, len(self._recent))
        try:
            if fault := next((fault for fault in self.faults if fnmatch(request.path, fault[0])), None):
                self.faults.remove(fault)
                await request.read()
                return _json({"code": fault[2], "message": "", "retry_after": 0.2, "global": False}, fault[1])
            return await handler(request)
        except ConnectionError:  # the bot was killed in mid-request
            return web.Response(status=400)

    async def _callback(self, request):
        sent, answer = await _body(request), self._answers.get(request.match_info["token"])
        if not answer:
            return _json({"code": 10062, "message": "Unknown interaction"}, 404)
        answer.acknowledged = time.perf_counter() - answer.began
        resource = {"type": sent["type"]}
        if sent["type"] not in _DEFERRALS:
            _complete(answer, sent["data"])
            resource["message"] = payloads.message(1, 1, sent["data"])
        return _json({"interaction": {"id": request.match_info["id"], "type": 2}, "resource": resource})

    async def _webhook(self, request):
        if request.method == "DELETE":
            return web.Response(status=204)
        sent, answer = await _body(request), self._answers.get(request.match_info["token"])
        if answer and sent.get("content") != "I've replied privately.":
            _complete(answer, sent)
        return _json(payloads.message(1, 1, sent))

    async def _history(self, request):
        after = int(request.query["after"])
        later = [
            each for each in self.channels[int(request.match_info["channel"])] if int(each["id"]) > after
        ]
        return _json(later[: int(request.query["limit"])][::-1])

    async def _post(self, request):
        channel, sent = int(request.match_info["channel"]), await _body(request)
        message = payloads.message(self._snowflake(), channel, sent)
        self.channels[channel].append(message)
        self.posted.set()
        await asyncio.sleep(self.latency)
        return _json(message)

    async def _edit(self, request):
        channel, sent = int(request.match_info["channel"]), await _body(request)
        await asyncio.sleep(self.latency)
        return _json(payloads.message(request.match_info["id"], channel, sent))

    def _upload(self, data):
        key = str(self._snowflake())
        self._files[key] = data
        url = f"http://127.0.0.1:{self.port}/files/{key}"
        return {"id": key, "filename": "upload", "size": len(data), "url": url, "proxy_url": url}

    async def _download(self, request):
        return web.Response(body=self._files.pop(request.match_info["id"]))

    def _snowflake(self):
        return (self.now() - discord.utils.DISCORD_EPOCH) << 22 | next(self._serial) % 2**22


def _complete(answer, sent):
    answer.sent, answer.seconds = sent, time.perf_counter() - answer.began
    answer.done.set()


async def _body(request):
    body = await request.read()
    if request.content_type == "application/json":
        return json.loads(body)
    start = body.index(b"\r\n\r\n") + 4  # the JSON is a form's first part
    return json.loads(body[start : body.index(b"\r\n--", start)])


def _json(data, status=200):
    # discord.py takes a Content-Type with a charset for text, and a 429 without Via for a ban.
    headers = {"Content-Type": "application/json", "Via": "stand-in"}
    return web.Response(body=json.dumps(data).encode(), status=status, headers=headers)


def _always(data):
    async def answer(_):
        return _json(data)

    return answer
