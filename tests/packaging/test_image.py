"""The Dockerfile's own steps, replayed in a folder with the system's Python, since no engine is needed."""

import json
import os
import re
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

import pytest

from tests.standin.process import BotProcess, free_port
from tests.standin.server import StandIn

ROOT = Path(__file__).parents[2]

pytestmark = pytest.mark.skipif(os.name != "posix" or os.geteuid() != 0, reason="must be able to change user")


class Image:
    def __init__(self, root):
        self.root, self.user, self.folder, self.health_check = root, 0, root, None
        (root / "python").symlink_to("/usr/bin/python3")
        (root / "pip").symlink_to(Path(sys.executable).with_name("pip"))
        self.base = {**os.environ, "PATH": f"{root}:/usr/bin:/bin"}
        self.environment = {}
        text = (ROOT / "Dockerfile").read_text().replace("\\\n", " ")
        text = re.sub(r"/(source|opt|var|data)\b", rf"{root}/\1", text)
        for instruction, arguments in re.findall(r"^([A-Z]+) (.*)$", text, re.MULTILINE):
            self._replay(instruction, arguments)

    def run(self, *command):
        environment = self.base | self.environment
        return subprocess.run(
            command, cwd=self.folder, env=environment, user=self.user, group=self.user
        ).returncode

    def _replay(self, instruction, arguments):
        match instruction:
            case "WORKDIR":
                self.folder = Path(arguments)
                self.folder.mkdir(exist_ok=True)
            case "COPY" if not arguments.startswith("--from"):
                *sources, target = arguments.split()
                for source in (ROOT / name for name in sources):
                    if source.is_dir():
                        shutil.copytree(
                            source, self.folder / target, ignore=shutil.ignore_patterns("__pycache__")
                        )
                    else:
                        shutil.copy(source, self.folder / target)
            case "RUN":
                # The user exists only as its number, so that this machine gains no account.
                command = re.sub(r"useradd --uid (\d+) .*&&(.*--owner) \w+", r"\2 \1", arguments)
                assert self.run("sh", "-c", command) == 0
            case "ENV":
                pairs = arguments.replace("$PATH", self.base["PATH"]).split()
                self.environment |= dict(pair.split("=") for pair in pairs)
            case "USER":
                self.user = int(arguments)
            case "HEALTHCHECK":
                self.health_check = json.loads(arguments.partition("CMD")[2])


@pytest.fixture
def image():
    with tempfile.TemporaryDirectory() as root:
        Path(root).chmod(0o755)
        yield Image(Path(root))


async def test_it_serves_without_root_and_without_compiling(image):
    def kernels():
        return {path: path.stat().st_mtime_ns for path in (image.root / "var").rglob("*.nbc")}

    compiled = kernels()
    assert compiled
    assert image.user != 0
    assert image.run("sh", "-c", f'test -z "$(find {image.root}/opt -writable)"') == 0

    image.environment["HEALTH_PORT"] = str(free_port())
    assert image.run(*image.health_check) != 0
    async with StandIn() as discord:
        bot = BotProcess(discord, image.environment["DATABASE_URL"], pythonpath="", **image.environment)
        bot.python, bot.user = image.root / "opt/maze/bin/python", image.user
        async with bot:
            await bot.ready()
            assert "15×15 maze" in (await discord.command(1, "maze generate")).text
            assert image.run(*image.health_check) == 0

    assert (image.root / "data/maze.db").stat().st_uid == image.user
    assert kernels() == compiled
