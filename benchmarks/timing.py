"""Racing our call against a peer's, and reporting the ratio."""

import gc
import time
from collections.abc import Callable, Sequence
from statistics import median
from typing import NamedTuple, TypeVar

Input = TypeVar("Input")
Answer = TypeVar("Answer")

HEADING = f"{'Job':<34}{'Peer':<15}{'Ours, ms':>10}{'Peer, ms':>11}{'Ratio':>9}{'Target':>8}"


class Result(NamedTuple):
    job: str
    peer: str
    ratio: float
    target: float
    seconds: tuple[float, float] | None = None  # ours, then the peer's
    agree: bool = True
    smaller: bool = True  # our file is no larger than the peer's, where both make one
    remark: str = ""

    @property
    def faults(self) -> list[str]:
        checks = {
            "ANSWERS DIFFER": self.agree,
            "TOO SLOW": self.ratio >= self.target,
            "FILE TOO LARGE": self.smaller,
        }
        return [fault for fault, passed in checks.items() if not passed]

    def __str__(self) -> str:
        times = f"{self.seconds[0] * 1e3:>10.3f}{self.seconds[1] * 1e3:>11.3f}" if self.seconds else ""
        verdict = ", ".join(self.faults) or "ok"
        figures = f"{times:21}{self.ratio:>8.1f}×{self.target:>7g}×"
        return f"{self.job:<34}{self.peer:<15}{figures}  {verdict}  {self.remark}".rstrip()


def raced(job: str, peer: str, target: float, ours: float, theirs: float, agree: bool) -> Result:
    return Result(job, peer, theirs / ours, target, (ours, theirs), agree)


def timed(call: Callable[[Input], Answer], inputs: Sequence[Input]) -> tuple[float, list[Answer]]:
    """The median seconds that a call takes, and every answer.

    Each input is used once, so no cache or branch predictor learns it, and the median passes over
    the first call's warming up. The clock is processor time: on a busy machine, waiting for a core
    would count against the slower side alone.
    """
    gc.collect()
    seconds, answers = [], []
    for given in inputs:
        started = time.process_time()
        answers.append(call(given))
        seconds.append(time.process_time() - started)
    return median(seconds), answers
