"""Load the real process: `python -m benchmarks.load`. Exits with 1 if a target is missed."""

import argparse
import asyncio
import sys
import tempfile

from benchmarks.load import dailies, memory, presses
from bot.warmup import warm_up

SCENARIOS = {
    "steady": presses.steady,
    "overload": presses.overload,
    "worst": memory.worst,
    "soak": memory.soak,
    "dailies": dailies.crowd,
    "kills": dailies.kills,
}


async def run(names: list[str]) -> int:
    missed = 0
    for name in names:
        print(f"\n{name}: {SCENARIOS[name].__doc__}", flush=True)
        with tempfile.TemporaryDirectory() as folder:
            async for figure in SCENARIOS[name](f"sqlite:///{folder}/maze.db"):
                print(figure, flush=True)
                missed += not figure.met
    return min(missed, 1)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(prog="python -m benchmarks.load", description=__doc__)
    parser.add_argument("--only", nargs="+", choices=SCENARIOS, default=list(SCENARIOS))
    names = parser.parse_args().only
    warm_up()
    sys.exit(asyncio.run(run(names)))
