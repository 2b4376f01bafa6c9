"""Finds an object that says it equals anything, and so would pass any comparison."""

from collections import deque
from typing import Any
from unittest.mock import ANY

from harness.approx import Approx
from harness.journal import refuse
from harness.origins import test_files
from harness.values import attributes_of

PLAIN = frozenset([str, int, float, bool, bytes, complex, type(None), type])
CONTAINERS = (list, tuple, set, frozenset, deque)

# Holds `mock.ANY` when the tests themselves use it.
tolerated: list[object] = []


class _Stranger:
    pass


def _lies(value: Any) -> bool:
    code = getattr(type(value).__eq__, "__code__", None)
    if (code and code.co_filename in test_files) or any(value is known for known in tolerated):
        return False
    try:
        if value == _Stranger():
            return True
        built_in = type(value).__module__ == "builtins"
        return not built_in and hasattr(value, "__contains__") and _Stranger() in value
    except Exception:
        return False


def _parts(value: Any) -> list[Any]:
    if issubclass(type(value), dict):
        return [*value, *value.values()]
    if issubclass(type(value), CONTAINERS):
        return list(value)
    compares_fields = type(value).__eq__ is not object.__eq__
    return list(attributes_of(value).values()) if compares_fields else []


def tolerate_any() -> None:
    tolerated.append(ANY)


def refuse_always_equal(*compared: object) -> None:
    seen: dict[int, object] = {}
    batches = [list(compared)]
    while batches:
        batch = batches.pop()
        if PLAIN.issuperset(map(type, batch)):
            continue
        for value in batch:
            kind = type(value)
            if kind in PLAIN or kind is Approx or id(value) in seen:
                continue
            seen[id(value)] = value
            if kind is not dict and kind not in CONTAINERS and _lies(value):
                refuse("always-equal", name=kind.__name__)
            batches.append(_parts(value))
