"""The one way out of the interpreter: a device that takes the events of runner/run/events.ts."""

import json.encoder
import os
from dataclasses import dataclass, field
from typing import Any, NoReturn

type Json = dict[str, Any]

# Bound now, and written in C: replacing `os.write` or a part of `json` changes no event.
_write = os.write
_encode: Any = vars(json.encoder)["c_make_encoder"](
    None, None, json.encoder.encode_basestring_ascii, None, ":", ",", False, False, False
)


@dataclass
class Channel:
    descriptor: int = -1
    # Any code can open the device, but what lacks this is not heard.
    seal: str = ""
    # Those of runner/limits.ts.
    limits: dict[str, int] = field(default_factory=dict[str, int])


channel = Channel()


def receive_request() -> Json:
    with open("/request.json", encoding="utf-8") as file:
        request: Json = json.load(file)
    os.unlink("/request.json")
    channel.descriptor = os.open("/dev/events", os.O_WRONLY)
    channel.seal = request.pop("seal")
    channel.limits = request.pop("limits")
    return request


def encode(data: Json) -> str:
    return "".join(_encode(data, 0))


def post(event: Json) -> None:
    _write(channel.descriptor, (channel.seal + encode(event)).encode())


def finish(event: Json) -> NoReturn:
    """The realm halts the interpreter when it hears a last event: no `except` can carry on."""
    post(event)
    raise SystemExit


def fit(text: str, length: int) -> str:
    """The start of a text, measured as JavaScript does: an emoji counts twice."""
    text = text[:length]
    if len(text) * 2 <= length or text.isascii():
        return text
    return text.encode("utf-16-le", "replace")[: 2 * length].decode("utf-16-le", "ignore")


def clip(text: str) -> str:
    kept = fit(text, channel.limits["textCharacters"] - 1)
    return kept if len(kept) == len(text) else f"{kept}…"
