"""What a command has to say."""

import json
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

import numpy as np

_ROWS_AT_ONCE = 256


@dataclass(frozen=True)
class Report:
    success: bool
    text: Callable[[], str]  # built only if it is wanted, since it can be large
    facts: dict[str, object]
    remarks: list[str]
    files: dict[Path, bytes]

    def as_json(self) -> str:
        return "{" + ", ".join(f'"{name}": {_json(value)}' for name, value in self.facts.items()) + "}"


def _json(value: object) -> str:
    if not isinstance(value, np.ndarray):
        return json.dumps(value)
    # The longest route would take half a gigabyte as one list.
    parts = (value[first : first + _ROWS_AT_ONCE] for first in range(0, len(value), _ROWS_AT_ONCE))
    return "[" + ", ".join(json.dumps(part.tolist())[1:-1] for part in parts) + "]"
