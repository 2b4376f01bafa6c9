"""Gives `zoneinfo` the time zones that scripts/time-zones.ts lists."""

import json
import sys
import zoneinfo
from io import BytesIO
from itertools import accumulate
from pathlib import Path
from struct import pack
from zlib import compress, decompress

# Compressed, since every realm starts with a copy of them.
_histories: dict[str, bytes] = {}


def _header(changes: int, periods: int, characters: int) -> bytes:
    return pack(">5s15x6l", b"TZif2", 0, 0, 0, changes, periods, characters)


def _load(key: str) -> BytesIO:
    """A TZif file (RFC 8536), whose first, 32-bit part is empty."""
    if key not in _histories:
        raise zoneinfo.ZoneInfoNotFoundError(f"No time zone found with key {key}")
    history = json.loads(decompress(_histories[key]))
    changes: list[int] = history["changes"]
    periods: list[tuple[int, bool, str]] = history["periods"]
    names = b"".join({f"{name}\0".encode(): None for _, _, name in periods})
    parts = [
        _header(0, 0, 0),
        _header(len(changes), len(periods), len(names)),
        pack(f">{len(changes)}q", *accumulate(history["delays"])),
        bytes(changes),
        *(pack(">l?B", *period, names.index(f"{name}\0".encode())) for *period, name in periods),
        names,
        b"\n\n",
    ]
    return BytesIO(b"".join(parts))


def available_timezones() -> set[str]:
    return set(_histories)


def provide_time_zones() -> None:
    for line in Path(__file__).with_suffix(".txt").read_text().splitlines():
        names, history = line.split("\t")
        _histories.update(dict.fromkeys(names.split(), compress(history.encode(), 1)))
    vars(sys.modules["zoneinfo._common"])["load_tzdata"] = _load
    zoneinfo.__dict__["available_timezones"] = available_timezones
