"""Race the library against its peers: `python -m benchmarks.peers`.

A missed target is marked in its row.
Only answers that differ make it exit with 1, since speed varies by machine.
"""

import argparse
import platform
import sys

from benchmarks import drawing, generating, reading, solving
from benchmarks.timing import HEADING

GROUPS = {
    "solve": solving.results,
    "generate": generating.results,
    "picture": drawing.results,
    "read": reading.results,
}


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.peers", description=__doc__)
    parser.add_argument("--only", nargs="+", choices=GROUPS, default=list(GROUPS))
    groups = parser.parse_args().only
    print(f"Python {platform.python_version()} on {platform.system()} {platform.machine()}")
    print(f"Median processor time of a call, on fresh random mazes\n\n{HEADING}")
    results = []
    for group in groups:
        for result in GROUPS[group]():
            print(result, flush=True)
            results.append(result)
    missed = sum(bool(result.faults) for result in results)
    print(f"\nRows that fall short: {missed}" if missed else "\nAll answers agree, and every target is met.")
    return 0 if all(result.agree for result in results) else 1


if __name__ == "__main__":
    sys.exit(main())
