"""Keeping a reply within the upload limit."""

import io
import zipfile
from dataclasses import replace
from pathlib import PurePath

from bot.messages.reply import Reply, Upload
from bot.messages.text import lines, small

# What a message's text must leave free for the note about files left out.
NOTE_ROOM = 160
_ENVELOPE = 16 * 1024
_COMPRESSIBLE = (".txt", ".csv")


def room_within(limit: int) -> int:
    return limit - min(_ENVELOPE, limit // 10)


def fit(reply: Reply, limit: int) -> Reply:
    """Zip the largest texts until all fits. Failing that, leave out the largest files, and say so."""
    files, left_out = {file.name: file for file in reply.files}, []
    while sum(len(file.data) for file in files.values()) > room_within(limit):
        texts = [name for name, file in files.items() if file.name.endswith(_COMPRESSIBLE)]
        largest = max(texts or files, key=lambda name: len(files[name].data))
        if texts:
            files[largest] = _zipped(files[largest])
        else:
            del files[largest]
            left_out.append(f"`{largest}`")
    note = left_out and small(f"Left out, as too large to upload here even zipped: {', '.join(left_out)}.")
    return replace(reply, text=lines(reply.text, note or None), files=list(files.values()))


def _zipped(file: Upload) -> Upload:
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w", zipfile.ZIP_DEFLATED, compresslevel=2) as archive:
        archive.writestr(file.name, file.data)
    return Upload(PurePath(file.name).with_suffix(".zip").name, buffer.getvalue())
