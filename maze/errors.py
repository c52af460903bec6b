"""Refusals. The text of each is fit to show a user."""

from collections.abc import Sequence


class MazeError(ValueError):
    """The input can't be used, for the reason in the message."""


class TooLargeError(MazeError):
    """The input is past a stated limit."""


class AmbiguousShapeError(MazeError):
    """The cells fit several shapes; `columns=` settles it."""

    def __init__(self, message: str, shapes: Sequence[tuple[int, int]] = ()) -> None:
        super().__init__(message)
        self.shapes = tuple(shapes)


class AmbiguousWallsError(MazeError):
    """Either kind of cell could be the wall; `walls=` settles it."""


class EndsError(MazeError):
    """The entrance or exit is unknown or unusable; `start=` and `end=` settle it."""
