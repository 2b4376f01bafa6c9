"""The standard streams: what is printed is posted line by line, and nothing can be read."""

import codecs
import io
import os
import sys
from collections.abc import Buffer
from typing import Any, BinaryIO, NoReturn, cast, override

from harness.reporting.channel import Json, channel, fit, post
from harness.reporting.journal import journal, refuse

# A message costs this much besides its characters, which also bounds the number of messages.
MESSAGE_COST = 20


class ConsoleBuffer(io.BufferedIOBase):
    """`sys.stdout.buffer`. A program may wrap it in a text stream, which closes it when freed."""

    name = "<stdout>"

    def __init__(self) -> None:
        self._decoder = codecs.getincrementaldecoder("utf-8")("replace")

    @override
    def writable(self) -> bool:
        return True

    @override
    def write(self, data: Buffer, /) -> int:
        written = bytes(memoryview(data))
        console.write(self._decoder.decode(written))
        return len(written)

    @override
    def close(self) -> None:
        pass


class Console(io.TextIOWrapper):
    def __init__(self) -> None:
        super().__init__(cast(BinaryIO, ConsoleBuffer()), encoding="utf-8")
        self._pending = ""
        self._left = 0

    def renew(self) -> None:
        self._pending, self._left = "", channel.limits["outputCharacters"]
        vars(self).pop("write", None)

    @override
    def write(self, text: str, /) -> int:
        self._pending += text
        if "\n" in text or len(self._pending) > self._left:
            self.flush()
        return len(text)

    @override
    def flush(self) -> None:
        text, self._pending = self._pending, ""
        if not text:
            return
        kept = fit(text, self._left)
        cut = len(kept) < len(text)
        self._left = max(0, self._left - len(kept) - MESSAGE_COST)
        event: Json = {"type": "output", "text": kept, "cut": cut}
        post(event if journal.test is None else {**event, "test": journal.test})
        if cut:
            # With no Python code left to run, a million more lines cost next to nothing.
            vars(self)["write"] = len

    @override
    def detach(self) -> Any:
        """The next test still needs the console."""
        return self.buffer

    @override
    def close(self) -> None:
        pass


class Keyboard(io.StringIO):
    @override
    def read(self, size: int | None = -1, /) -> NoReturn:
        refuse("input", name="sys.stdin.read")

    @override
    def readline(self, size: int = -1, /) -> NoReturn:  # pyright: ignore[reportIncompatibleMethodOverride]
        refuse("input", name="input")


def _exit(status: int) -> NoReturn:
    refuse("exit", name="os._exit")


def _breakpoint(*_args: object, **_options: object) -> NoReturn:
    refuse("input", name="breakpoint")


console = Console()


def take_over_streams() -> None:
    for name in ("stdout", "stderr", "__stdout__", "__stderr__"):
        setattr(sys, name, console)
    sys.stdin = Keyboard()
    sys.breakpointhook = _breakpoint
    os._exit = _exit
