"""Finds an object that says it equals anything, and so would pass any comparison.

It calls none of the object's methods: they may count their calls, or read from a stream.
"""

from collections import Counter, deque
from dis import hasjump, opmap
from types import CodeType, FunctionType, MappingProxyType, NoneType, SimpleNamespace
from types import WrapperDescriptorType as NativeMethod
from typing import Any
from unittest.mock import ANY, NonCallableMock

from harness.checks.approx import Approx
from harness.checks.dry_run import equals_a_stranger
from harness.introspection.attributes import class_attribute, own_attributes
from harness.introspection.originals import class_name, function_code, referents
from harness.introspection.origins import test_files
from harness.reporting.journal import refuse

# By identity: comparing or hashing a class may run its metaclass.
PLAIN = frozenset(map(id, [str, int, float, bool, bytes, complex, NoneType, type, Approx]))
SEQUENCES: tuple[Any, ...] = (list, tuple, set, frozenset, deque)
_EMPTY: dict[object, object] = {}
WRAPPERS = (
    MappingProxyType,
    SimpleNamespace,
    *map(type, [_EMPTY.keys(), _EMPTY.values(), _EMPTY.items()]),
)
BRANCHES = frozenset([*hasjump, opmap["RAISE_VARARGS"], opmap["RETURN_GENERATOR"]])
# A test may compare a great many objects, and those of one class share their `__eq__`.
DRY_RUNS_PER_CLASS = 20

# Holds `mock.ANY` when the tests themselves use it.
tolerated: list[object] = []
_dry_runs = Counter[int]()


def _returns_true(code: CodeType) -> bool:
    """Whether the code runs in a straight line to `return True`."""
    operations = code.co_code[::2]
    end = operations.find(opmap["RETURN_VALUE"])
    return (
        end > 0
        and BRANCHES.isdisjoint(operations)
        and not code.co_exceptiontable
        and operations[end - 1] == opmap["LOAD_CONST"]
        and code.co_consts[code.co_code[2 * end - 1]] is True
    )


def _lies(value: object) -> bool:
    kind = type(value)
    equals, contains = class_attribute(kind, "__eq__"), class_attribute(kind, "__contains__")
    codes = [function_code(method) for method in (equals, contains) if type(method) is FunctionType]
    if any(value is known for known in tolerated):
        return False
    # `__contains__` gets no dry run: an interval without bounds does contain any stranger.
    if any(_returns_true(code) for code in codes if code.co_filename not in test_files):
        return True
    if type(equals) is FunctionType and function_code(equals).co_filename in test_files:
        return False
    if issubclass(type(equals), NonCallableMock):
        return own_attributes(equals).get("_mock_return_value") is True
    if type(equals) is NativeMethod or _dry_runs[id(kind)] >= DRY_RUNS_PER_CLASS:
        return False
    _dry_runs[id(kind)] += 1
    return equals_a_stranger(value)


def _parts(value: Any) -> list[Any]:
    """What a comparison of the value may compare in turn."""
    kind: Any = type(value)  # pyright: ignore[reportUnknownVariableType]
    if issubclass(kind, dict):
        return [part for pair in vars(dict)["items"](value) for part in pair]
    for base in SEQUENCES:
        if issubclass(kind, base):
            return list(base.__iter__(value))
    if issubclass(kind, WRAPPERS):
        return referents(value)
    compares_fields = class_attribute(kind, "__eq__") is not object.__eq__
    return list(own_attributes(value).values()) if compares_fields else []


def tolerate_any() -> None:
    tolerated.append(ANY)


def refuse_always_equal(*compared: object) -> None:
    seen: dict[int, object] = {}
    batches = [list(compared)]
    while batches:
        batch = batches.pop()
        if PLAIN.issuperset(map(id, map(type, batch))):
            continue
        for value in batch:
            kind = type(value)
            if id(kind) in PLAIN or id(value) in seen:
                continue
            seen[id(value)] = value
            if kind is not dict and kind is not list and kind is not tuple and _lies(value):
                refuse("always-equal", name=class_name(kind))
            batches.append(_parts(value))
