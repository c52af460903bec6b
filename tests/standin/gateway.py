"""The gateway: sessions, heartbeats, and events to the shard that holds their server."""

import asyncio
import json
from contextlib import suppress
from itertools import count

from aiohttp import web

from tests.standin import payloads

_HEARTBEAT, _IDENTIFY, _RESUME, _HELLO, _ACKNOWLEDGE = 1, 2, 6, 10, 11


class Gateway:
    def __init__(self, servers):
        self.servers = servers
        self.accepting = True
        self.connected = asyncio.Event()
        self._sockets = {}
        self._shard_count = 1
        self._sequence = count(1)

    async def serve(self, request):
        if not self.accepting:
            raise web.HTTPServiceUnavailable
        socket = web.WebSocketResponse(compress=False, timeout=0.1)
        await socket.prepare(request)
        with suppress(ConnectionError):
            await socket.send_json({"op": _HELLO, "d": {"heartbeat_interval": 41250}})
            async for frame in socket:
                await self._answer(socket, json.loads(frame.data), f"ws://{request.host}/gateway")
        return socket

    async def dispatch(self, server, event, data):
        with suppress(ConnectionError):
            await self._send(self._sockets[self._shard_of(server)], event, data)

    async def drop(self):
        self.connected.clear()
        for socket in list(self._sockets.values()):
            await socket.close(code=4000)

    async def _answer(self, socket, frame, address):
        if frame["op"] == _HEARTBEAT:
            await socket.send_json({"op": _ACKNOWLEDGE})
        elif frame["op"] == _IDENTIFY:
            shard, self._shard_count = frame["d"]["shard"]
            held = [server for server in self.servers if self._shard_of(server) == shard]
            ready = {
                "user": payloads.BOT_USER,
                "guilds": [{"id": str(server), "unavailable": True} for server in held],
                "session_id": str(shard),
                "resume_gateway_url": address,
                "shard": frame["d"]["shard"],
            }
            await self._send(socket, "READY", ready)
            for server in held:
                await self._send(socket, "GUILD_CREATE", payloads.guild(server))
            self._sockets[shard] = socket
            self.connected.set()
        elif frame["op"] == _RESUME:
            await self._send(socket, "RESUMED", {})
            self._sockets[int(frame["d"]["session_id"])] = socket
            self.connected.set()

    async def _send(self, socket, event, data):
        await socket.send_json({"op": 0, "t": event, "s": next(self._sequence), "d": data})

    def _shard_of(self, server):
        return (server >> 22) % self._shard_count
