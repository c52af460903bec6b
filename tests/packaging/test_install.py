"""The installed product works away from the checkout, migrations included."""

import asyncio
import subprocess
import sys
from pathlib import Path
from subprocess import PIPE

import pytest

from tests.standin.process import BotProcess
from tests.standin.server import StandIn

ROOT = Path(__file__).parents[2]


@pytest.fixture(params=["wheel", "git"])
def installed(request, tmp_path):
    """The folder of its commands."""
    pip, source = [sys.executable, "-m", "pip", "--quiet"], f"git+{ROOT.as_uri()}"
    if request.param == "wheel":
        subprocess.run([*pip, "wheel", "--no-deps", "--wheel-dir", tmp_path, ROOT], check=True)
        (source,) = tmp_path.glob("*.whl")
    subprocess.run([sys.executable, "-m", "venv", "--without-pip", tmp_path / "venv"], check=True)
    subprocess.run([*pip, "--python", tmp_path / "venv", "install", source], check=True)
    return tmp_path / "venv" / "bin"


async def test_the_command_solves_and_the_bot_answers(installed, tmp_path):
    solving = await asyncio.create_subprocess_exec(
        installed / "maze", "solve", stdin=PIPE, stdout=PIPE, cwd=tmp_path
    )
    assert b"DRRD" in (await solving.communicate(b"010\n000\n110"))[0]

    async with StandIn() as discord:
        bot = BotProcess(discord, f"sqlite:///{tmp_path}/maze.db", pythonpath="")
        bot.python = installed / "python"
        async with bot:
            await bot.ready()
            assert "15×15 maze" in (await discord.command(1, "maze generate")).text
