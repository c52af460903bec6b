"""What a host does before the bot is on Discord."""

import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

from bot import Settings
from tests.standin.process import until

ROOT = Path(__file__).parents[2]

COLD_KERNELS = """
import sys
from numba.core.dispatcher import Dispatcher
from bot.warmup import warm_up

warm_up()
modules = [module for name, module in sys.modules.items() if name.startswith("maze.")]
kernels = {value for module in modules for value in vars(module).values() if isinstance(value, Dispatcher)}
inner = {name for kernel in kernels for name in kernel.py_func.__code__.co_names}
assert len(kernels) > 10
outermost = [kernel for kernel in kernels if kernel.__name__ not in inner]
print([kernel.__name__ for kernel in outermost if len(kernel.signatures) != 1])
"""


def python(folder, *arguments, **settings):
    inherited = {
        name: value for name, value in os.environ.items() if name.lower() not in Settings.model_fields
    }
    environment = inherited | {"PYTHONPATH": str(ROOT)} | settings
    return subprocess.run(
        [sys.executable, *arguments], cwd=folder, env=environment, capture_output=True, text=True
    )


@pytest.mark.parametrize(
    ("settings", "advice"),
    [
        ({}, "DISCORD_TOKEN is not set"),
        ({"SHARD_COUNT": "many"}, "SHARD_COUNT: Input should be a valid integer"),
        ({"SHARD_IDS": "0,2", "SHARD_COUNT": "2"}, "each of SHARD_IDS"),
        ({"DATABASE_URL": "maze.db"}, "must look like sqlite:///maze.db"),
    ],
)
def test_bad_settings_say_what_to_do(tmp_path, settings, advice):
    run = python(tmp_path, "-m", "bot", **settings)

    assert run.returncode == 1
    assert advice in run.stderr
    assert "Traceback" not in run.stderr


def test_the_example_lists_every_setting_with_its_default(tmp_path):
    example = dict(re.findall(r"^#? ?([A-Z_]+)=(.*)$", (ROOT / ".env.example").read_text(), re.MULTILINE))
    uncommented = tmp_path / ".env"
    uncommented.write_text("".join(f"{name}={value}\n" for name, value in example.items()))

    assert set(example) == {name.upper() for name in Settings.model_fields}
    assert Settings(_env_file=uncommented) == Settings(_env_file=None)


def test_warming_up_leaves_no_kernel_to_compile(tmp_path):
    run = python(tmp_path, "-c", COLD_KERNELS)

    assert run.stdout.strip() == "[]", run.stderr


async def test_a_quiet_bot_gives_back_what_reading_a_file_took(discord, bot):
    assert "move" in (await discord.command(1, "maze solve", grid="010 000 110")).text
    before = bot.megabytes
    assert "move" in (await discord.command(1, "maze solve", file=b"010\n000\n110")).text
    await until(lambda: bot.megabytes < before + 10, seconds=30)
    assert "move" in (await discord.command(1, "maze solve", file="010\n000\n110".encode("utf-16"))).text
