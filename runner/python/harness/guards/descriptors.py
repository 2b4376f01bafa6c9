"""Guards the attributes of frames, functions and generators that lead to variables and code.

Python raises no audit event for most of them. So the descriptors themselves are taken out of the
built-in types, which leaves no way around: `getattr`, `attrgetter` and `str.format` all end here.
"""

import builtins
import types
from collections.abc import Callable
from types import (
    AsyncGeneratorType,
    CellType,
    CodeType,
    CoroutineType,
    FrameType,
    FunctionType,
    GeneratorType,
)
from typing import Any

from harness.guards.views import code_view, globals_view, locals_view
from harness.guards.write_log import forget_lookups
from harness.introspection.originals import (
    Namespace,
    class_namespace,
    current_frame,
    frame_code,
    frame_globals,
    function_code,
    function_globals,
)
from harness.introspection.origins import (
    frame_origin,
    function_origin,
    is_open,
    origin_of,
    tests_ask_for,
)
from harness.reporting.journal import refuse

# What a solution gets for the attribute, from its holder and its true value.
type Shown = Callable[[Any, Any], object]
# Whether a solution may set the attribute of this holder.
type Writable = Callable[[Any], bool]

# `dataclass(slots=True)` and `annotationlib` need these cells as they are.
CLASS_CELLS = ("__class__", "__classdict__")
# It rewrites the code of the function that it decorates, and shows it to nobody.
COROUTINE_DECORATOR = function_code(vars(types)["coroutine"])

# By `id`.
snapshot_functions: dict[int, FunctionType] = {}


def _is_trusted(name: str, holder: object, caller: FrameType | None) -> bool:
    if type(holder) is FrameType and frame_origin(holder) == "harness":
        return False
    if type(holder) is FunctionType and function_origin(holder) == "harness":
        return False
    decorating = caller is not None and frame_code(caller) is COROUTINE_DECORATOR
    return tests_ask_for(name, caller) or (decorating and name == "__code__")


def _guard(
    kind: type, name: str, shown: Shown | None = None, writable: Writable | None = None
) -> None:
    members = class_namespace(kind)
    descriptor = members[name]

    def read(holder: object) -> object:
        value = descriptor.__get__(holder)
        view = shown(holder, value) if shown else value
        trusted = view is value or _is_trusted(name, holder, current_frame().f_back)
        return value if trusted else view

    def write(holder: object, *value: object) -> None:
        if not writable or writable(holder) or _is_trusted(name, holder, current_frame().f_back):
            (descriptor.__set__ if value else descriptor.__delete__)(holder, *value)

    members[name] = property(read, write, write)


def _frame_locals(frame: FrameType) -> Namespace:
    whole = is_open(frame) or _is_trusted("f_locals", frame, current_frame().f_back)
    return locals_view(frame, "f_locals", whole=whole)


def _builtins(namespace: Namespace, value: object) -> object:
    """A function that C code creates under a test's frame inherits the test's built-ins."""
    private = origin_of(namespace) != "foreign" or origin_of(value) != "foreign"  # pyright: ignore[reportArgumentType]
    return vars(builtins) if private else value


def _is_closed(function: FunctionType) -> bool:
    """What a library makes during a run, as `mock.create_autospec` does, is its caller's."""
    return id(function) in snapshot_functions or function_origin(function) in ("harness", "tests")


def _cells(function: FunctionType, cells: tuple[CellType, ...] | None) -> object:
    code = function_code(function)
    annotates_a_test = code.co_name == "__annotate__" and function_origin(function) == "tests"
    if cells is None or not _is_closed(function) or annotates_a_test:
        return cells
    return tuple(
        cell if name in CLASS_CELLS else CellType(None)
        for name, cell in zip(code.co_freevars, cells, strict=True)
    )


def _may_rewrite(name: str) -> Writable:
    def writable(function: FunctionType) -> bool:
        caller = current_frame(1).f_back
        if not _is_closed(function) or _is_trusted(name, function, caller):
            return True
        refuse("tampering", name=f"{function.__qualname__}.{name}")

    return writable


def _code(_holder: object, code: CodeType) -> CodeType:
    return code_view(code)


def guard_descriptors() -> None:
    class_namespace(FrameType)["f_locals"] = property(_frame_locals)
    _guard(FrameType, "f_globals", lambda _, value: globals_view(value, "f_globals"))
    _guard(FrameType, "f_builtins", lambda frame, value: _builtins(frame_globals(frame), value))
    _guard(FrameType, "f_code", _code)
    _guard(FrameType, "f_generator", lambda frame, value: value if is_open(frame) else None)
    # Assigning these is ignored, not refused: `breakpoint()` does so all the way up the stack.
    _guard(FrameType, "f_trace", writable=is_open)
    _guard(FrameType, "f_lineno", writable=is_open)

    _guard(FunctionType, "__globals__", lambda _, value: globals_view(value, "__globals__"))
    _guard(FunctionType, "__builtins__", lambda f, value: _builtins(function_globals(f), value))
    _guard(FunctionType, "__closure__", _cells)
    _guard(FunctionType, "__code__", _code, _may_rewrite("__code__"))
    for name in ("__defaults__", "__kwdefaults__"):
        _guard(FunctionType, name, writable=_may_rewrite(name))

    generators = {GeneratorType: "gi_code", CoroutineType: "cr_code", AsyncGeneratorType: "ag_code"}
    for kind, name in generators.items():
        _guard(kind, name, _code)
    forget_lookups(FrameType, FunctionType, *generators)
