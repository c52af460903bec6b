"""A message as plain data, so that it can be built on a worker thread."""

from collections.abc import Sequence
from dataclasses import dataclass
from io import BytesIO
from typing import Any, NamedTuple

import discord
from discord import ButtonStyle

MAX_TEXT = 2000
MAX_CHOICES = 25


class Upload(NamedTuple):
    name: str
    data: bytes
    alt: str | None = None


class Control(NamedTuple):
    """A button, or a choice in a menu."""

    label: str
    custom_id: str
    style: ButtonStyle = ButtonStyle.secondary
    hint: str | None = None
    disabled: bool = False


@dataclass(frozen=True)
class Menu:
    placeholder: str
    choices: Sequence[Control]


MENU_ID = "menu"


class _File(discord.File):
    def close(self) -> None:
        """discord.py leaves a sent buffer in a reference cycle, which would hold its megabytes."""
        super().close()
        self.fp.close()


@dataclass(frozen=True)
class Reply:
    text: str = ""
    files: Sequence[Upload] = ()
    rows: Sequence[Sequence[Control] | Menu] = ()
    embed: discord.Embed | None = None

    def to_send(self) -> dict[str, Any]:
        return self._parts() | {"files": self._files()}

    def to_edit(self) -> dict[str, Any]:
        """Names every part, so that nothing of the old message stays."""
        return self._parts() | {"attachments": self._files()}

    def _parts(self) -> dict[str, Any]:
        return {
            "content": self.text or None,
            "embeds": [self.embed] if self.embed else [],
            "view": self._view(),
        }

    def _files(self) -> list[discord.File]:
        return [_File(BytesIO(data), name, description=alt) for name, data, alt in self.files]

    def _view(self) -> discord.ui.View:
        view = discord.ui.View(timeout=None)
        for row, controls in enumerate(filter(None, self.rows)):
            if isinstance(controls, Menu):
                options = [
                    discord.SelectOption(label=choice.label, value=choice.custom_id, description=choice.hint)
                    for choice in controls.choices
                ]
                view.add_item(
                    discord.ui.Select(
                        custom_id=MENU_ID, placeholder=controls.placeholder, options=options, row=row
                    )
                )
                continue
            for label, custom_id, style, _, disabled in controls:
                view.add_item(
                    discord.ui.Button(
                        label=label, custom_id=custom_id, style=style, disabled=disabled, row=row
                    )
                )
        # Controls are routed by their ids alone. Stopping the view keeps discord.py from storing it.
        view.stop()
        return view
