"""Puts a course's files on the disk, byte for byte."""

import builtins
import codecs
import io
import os
from typing import Any

_open: Any = io.open
# The files that start with a byte-order mark.
_marked: set[str] = set()


def _open_dropping_marks(*args: Any, **options: Any) -> Any:
    """Windows and spreadsheets add the mark unseen, and it would stick to the first word read."""
    file = _open(*args, **options)
    is_read_as_text = hasattr(file, "reconfigure") and not file.writable()
    is_marked = isinstance(file.name, str) and os.path.abspath(file.name) in _marked
    if is_read_as_text and is_marked and codecs.lookup(file.encoding).name == "utf-8":
        file.reconfigure(encoding="utf-8-sig", errors=file.errors)
    return file


def write_file(name: str, text: str) -> None:
    """`text` is as runner/exact-text.ts makes it."""
    try:
        content = text.encode(errors="surrogateescape")
    except UnicodeEncodeError:
        # A source that holds half of an emoji.
        content = text.encode(errors="replace")
    with _open(name, "wb") as copy:
        copy.write(content)
    if content.startswith(codecs.BOM_UTF8):
        _marked.add(name)
        builtins.__dict__["open"] = io.__dict__["open"] = _open_dropping_marks
