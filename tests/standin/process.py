"""The real bot as a process of its own."""

import asyncio
import os
import re
import socket
import sys
import tempfile
from pathlib import Path

import psutil

from tests.standin.server import TOKEN

_ROOT = Path(__file__).parents[2]
# As text, so that another installation or user can run it.
_LAUNCH = Path(__file__).with_name("launch.py").read_text()


class BotProcess:
    python = sys.executable
    user = None

    def __init__(self, discord, database_url, *arguments, **settings):
        """Each setting is an environment variable."""
        self._arguments = ["-c", _LAUNCH, str(discord.port), str(discord.ahead), *arguments]
        settings = {"discord_token": TOKEN, "database_url": database_url, "pythonpath": _ROOT, **settings}
        self._environment = os.environ | {name.upper(): str(value) for name, value in settings.items()}
        self.log = ""

    async def __aenter__(self):
        self._folder = tempfile.TemporaryDirectory()  # away from any .env
        Path(self._folder.name).chmod(0o755)  # noqa: ASYNC240
        self.process = await asyncio.create_subprocess_exec(
            self.python,
            *self._arguments,
            env=self._environment,
            cwd=self._folder.name,
            user=self.user,
            stderr=asyncio.subprocess.PIPE,
        )
        self._listening = asyncio.create_task(self._listen())
        return self

    async def __aexit__(self, *_):
        if self.process.returncode is None:
            self.process.kill()
        await self.exit_code()
        self._folder.cleanup()

    async def ready(self):
        await until(lambda: "Ready as" in self.log or self._listening.done(), seconds=180)
        assert "Ready as" in self.log, self.log

    async def exit_code(self):
        await asyncio.wait_for(self._listening, 60)
        return await self.process.wait()

    @property
    def megabytes(self):
        return psutil.Process(self.process.pid).memory_info().rss / 1e6

    @property
    def peak_megabytes(self):
        """Linux only."""
        return (
            int(re.search(r"VmHWM:\s*(\d+)", Path(f"/proc/{self.process.pid}/status").read_text())[1])
            * 1024
            / 1e6
        )

    async def _listen(self):
        while chunk := await self.process.stderr.read(65536):
            self.log += chunk.decode(errors="replace")


async def until(condition, seconds=60):
    """The condition may be a coroutine function."""
    async with asyncio.timeout(seconds):
        while not (await met if asyncio.iscoroutine(met := condition()) else met):  # noqa: ASYNC110
            await asyncio.sleep(0.01)


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]
