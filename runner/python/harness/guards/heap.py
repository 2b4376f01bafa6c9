"""Guards the ways to list objects that one was never given: `gc` and `__subclasses__`."""

import gc
import sys
from collections import deque
from collections.abc import Callable, Iterable
from types import FunctionType
from typing import Any, NoReturn

from harness.guards.replacement import replace
from harness.guards.write_log import forget_lookups
from harness.introspection.originals import (
    LocalsProxy,
    class_members,
    class_namespace,
    current_frame,
    frame_globals,
    frame_locals,
    referents,
    subclasses,
)
from harness.introspection.origins import callers, function_origin, is_open, tests_ask_for
from harness.reporting.journal import refuse

CONTAINERS = (list, tuple, dict, set, frozenset, deque)

# By `id`: every class that the snapshot holds, and those of them that nobody is shown.
snapshot_classes: dict[int, type] = {}
hidden_classes: dict[int, type] = {}
test_module_names: set[str] = set()


def _is_from_tests(kind: type) -> bool:
    name = class_members(kind).get("__module__")
    return type(name) is str and name in test_module_names


def _is_from_harness(kind: type) -> bool:
    members = class_members(kind)
    functions = (member for member in members.values() if type(member) is FunctionType)
    # `unittest` holds functions of the harness too, which wrap its own.
    return str(members.get("__module__")).startswith(("harness.", "_testcapi")) or any(
        function_origin(function) == "harness" and "__wrapped__" not in vars(function)
        for function in functions
    )


def _subclasses(kind: type, /) -> list[type]:
    found = [each for each in subclasses(kind) if id(each) not in hidden_classes]
    # What a test derives from one of the solution's classes is the solution's to find.
    if id(kind) not in snapshot_classes or not any(map(_is_from_tests, found)):
        return found
    if tests_ask_for("__subclasses__", current_frame().f_back):
        return found
    return [each for each in found if not _is_from_tests(each)]


def _contents(objects: Iterable[object]) -> list[object]:
    """Those of containers and of instances. A function's would be its globals, unguarded."""
    return referents(
        *[
            each
            for each in objects
            if issubclass(type(each), CONTAINERS)
            or not (id(type(each)) in snapshot_classes or issubclass(type(each), type))
        ]
    )


def _owned(objects: list[object]) -> list[object]:
    """What the solution's variables lead to, and the instances of its classes."""
    frames = [frame for frame in callers() if is_open(frame)]
    batch: list[object] = [frame_globals(frame) for frame in frames]
    batch += [value for frame in frames for value in frame_locals(frame).values()]
    reached: dict[int, object] = {}
    while batch := [each for each in batch if id(each) not in reached]:
        reached.update((id(each), each) for each in batch)
        batch = _contents(batch)
    return [
        each
        for each in objects
        if id(each) in reached
        or not (
            id(type(each)) in snapshot_classes
            or issubclass(type(each), type)
            or _is_from_tests(type(each))
        )
    ]


def _guard_listing(original: Any) -> Callable[..., list[object]]:
    def listing(*args: object, **kwargs: object) -> list[object]:
        found = original(*args, **kwargs)
        return found if tests_ask_for(original.__name__, current_frame().f_back) else _owned(found)

    return listing


def _guard_referents(original: Any) -> Callable[..., list[object]]:
    def listing(*objects: object) -> list[object]:
        trusted = tests_ask_for("get_referents", current_frame().f_back)
        return original(*objects) if trusted else _contents(objects)

    return listing


def _guard_debugging(original: Callable[[int], None]) -> Callable[[int], None]:
    """`DEBUG_SAVEALL` would put what a test leaves behind in `gc.garbage`."""
    others = ~gc.DEBUG_SAVEALL
    return lambda flags: original(int.__and__(flags, others))


def _no_dump(_kind: type) -> NoReturn:
    """It lists each class that an abstract class was ever compared with."""
    refuse("unsupported", name="_abc._get_dump")


def guard_heap() -> None:
    pending: list[type] = [object]
    while pending:
        kind = pending.pop()
        if id(kind) not in snapshot_classes:
            snapshot_classes[id(kind)] = kind
            pending += subclasses(kind)
    for kind in snapshot_classes.values():
        if kind is LocalsProxy or _is_from_harness(kind):
            hidden_classes[id(kind)] = kind

    class_namespace(type)["__subclasses__"] = _subclasses
    forget_lookups(type)
    replace(gc, "get_objects", _guard_listing)
    replace(gc, "get_referrers", _guard_listing)
    replace(gc, "get_referents", _guard_referents)
    replace(gc, "set_debug", _guard_debugging)
    for name in ("abc", "_abc"):
        vars(sys.modules[name])["_get_dump"] = _no_dump
    vars(sys.modules["_collections_abc"]).pop("framelocalsproxy", None)
