"""Places, points and streaks."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Mapping
from typing import NamedTuple

from bot.challenges.rules import Mode

FINISH_POINTS = 10
MAX_BONUS = 10
FINISHERS_FOR_A_WIN = 3


class Finish(NamedTuple):
    steps: int
    millis: int


class Award(NamedTuple):
    place: int | None
    points: int
    won: bool


NO_AWARD = Award(None, 0, False)


def awards(mode: Mode, finishes: Mapping[int, Finish], *, closed: bool) -> dict[int, Award]:
    """By member. Ties share a place and don't beat each other; nobody has won until the close."""
    marks = {
        member: (0 if mode is Mode.race else finish.steps, finish.millis)
        for member, finish in finishes.items()
    }
    ranking = sorted(marks.values())
    has_winner = closed and len(ranking) >= FINISHERS_FOR_A_WIN

    def award(mark: tuple[int, int]) -> Award:
        place = bisect_left(ranking, mark) + 1
        beaten = len(ranking) - bisect_right(ranking, mark)
        return Award(place, FINISH_POINTS + min(beaten, MAX_BONUS), has_winner and place == 1)

    return {member: award(mark) for member, mark in marks.items()}


def streaks(finished: Iterable[bool]) -> tuple[int, int]:
    """The current and the longest streak, from whether each daily in turn was finished."""
    current = longest = 0
    for done in finished:
        current = current + 1 if done else 0
        longest = max(longest, current)
    return current, longest
