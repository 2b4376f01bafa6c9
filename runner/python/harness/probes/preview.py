"""A value as a trace shows it. Unlike values.py, it runs none of the program's code."""

import re
from collections import OrderedDict, deque
from collections.abc import Iterable
from datetime import date, datetime, time, timedelta
from decimal import Decimal
from enum import Enum
from fractions import Fraction
from itertools import islice
from pathlib import PosixPath
from types import (
    AsyncGeneratorType,
    BuiltinFunctionType,
    CoroutineType,
    FunctionType,
    GeneratorType,
    MethodType,
    ModuleType,
)
from typing import Any, cast

from harness.introspection.attributes import own_attributes
from harness.introspection.originals import class_bases, class_name
from harness.reporting.channel import Json, channel, fit

PRINTABLE: dict[str, list[type]] = {
    "boolean": [bool],
    "nothing": [type(None)],
    "number": [int, float, complex, Decimal, Fraction],
    "other": [
        bytes,
        bytearray,
        range,
        re.Pattern,
        re.Match,
        date,
        datetime,
        time,
        timedelta,
        PosixPath,
    ],
}
# By identity: comparing or hashing a class may run its metaclass.
ATOMS = {id(kind): atom for atom, kinds in PRINTABLE.items() for kind in kinds}
SEQUENCES: dict[Any, str] = {list: "[]", tuple: "()", deque: "[]", set: "{}", frozenset: "{}"}
NAMED: dict[Any, tuple[str, str]] = {
    FunctionType: ("function", "function"),
    BuiltinFunctionType: ("function", "function"),
    CoroutineType: ("promise", "coroutine"),
    GeneratorType: ("other", "generator"),
    AsyncGeneratorType: ("other", "async_generator"),
}


def _atom(kind: str, text: str) -> Json:
    kept = fit(text, channel.limits["previewCharacters"])
    return {"kind": "atom", "type": kind, "text": kept if len(kept) == len(text) else f"{kept}…"}


class _Walk:
    def __init__(self) -> None:
        self.ancestors: list[int] = []
        self.nodes_left = channel.limits["previewNodes"]

    def firsts[T](self, items: Iterable[T]) -> list[T]:
        return list(islice(items, max(0, min(channel.limits["previewItems"], self.nodes_left))))

    def collection(self, value: Any, kind: type) -> tuple[Json, int]:
        """The tree, and how many items it leaves out."""
        for base, brackets in SEQUENCES.items():
            if issubclass(kind, base):
                items = [self.describe(item) for item in self.firsts(base.__iter__(value))]
                tree = {"kind": "list", "brackets": brackets, "items": items}
                return tree, base.__len__(value) - len(items)
        if issubclass(kind, dict):
            mapping: Any = OrderedDict if kind is OrderedDict else dict
            pairs, describe_key = mapping.items(value), self.describe
        else:
            pairs, describe_key = own_attributes(value).items(), self.bare_key
        entries = [[describe_key(key), self.describe(item)] for key, item in self.firsts(pairs)]
        return {"kind": "dictionary", "entries": entries}, len(pairs) - len(entries)

    def bare_key(self, key: Any) -> Json:
        return _atom("other", key)

    def composite(self, value: object, kind: type) -> Json:
        if id(value) in self.ancestors:
            return _atom("cut", "[Circular]")
        if len(self.ancestors) >= channel.limits["previewDepth"]:
            return _atom("cut", "…")
        self.ancestors.append(id(value))
        try:
            tree, omitted = self.collection(value, kind)
        finally:
            self.ancestors.pop()
        if omitted:
            tree["omitted"] = omitted
        plain = kind is list or kind is tuple or kind is dict or (kind is set and tree["items"])
        return tree if plain else {**tree, "label": class_name(kind)[:100]}

    def instance(self, value: Any, kind: Any) -> Json:
        if kind is list or kind is dict or kind is tuple:
            return self.composite(value, kind)
        if kind is MethodType:
            return self.describe(value.__func__)
        if issubclass(kind, type):
            return _atom("other", f"<class {class_name(value)}>")
        if issubclass(kind, ModuleType):
            return _atom("other", "<module>")
        if issubclass(kind, BaseException):
            parts = map(self.describe, vars(BaseException)["args"].__get__(value))
            text = ", ".join(part.get("text", "…") for part in parts)
            return _atom("other", f"{class_name(kind)}: {text}" if text else class_name(kind))
        if any(base is Enum for base in class_bases(kind)):
            return _atom("other", f"{class_name(kind)}.{own_attributes(value).get('_name_')}")
        for base, (atom, label) in NAMED.items():
            if kind is base:
                return _atom(atom, f"<{label} {value.__name__}>")
        return self.composite(value, kind)

    def describe(self, value: Any) -> Json:
        self.nodes_left -= 1
        kind = cast(Any, type(value))
        try:
            if id(kind) in ATOMS:
                return _atom(ATOMS[id(kind)], repr(value))
            if issubclass(kind, str):
                text = str.__str__(value)
                kept = fit(text, channel.limits["previewCharacters"])
                cut = {"omitted": len(text) - len(kept)} if len(kept) < len(text) else {}
                return {"kind": "string", "text": kept, **cut}
            return self.instance(value, kind)
        except Exception:
            # An integer too long to print, a stack with no room left.
            return _atom("other", f"<{class_name(kind)}>")


def preview_value(value: object) -> Json:
    return _Walk().describe(value)
