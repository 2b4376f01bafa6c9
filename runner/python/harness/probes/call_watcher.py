"""Puts an `Experiment` of runner/probes/probe.ts between the tests and the work's functions."""

import builtins
import functools
import inspect
from collections.abc import Callable
from types import FunctionType
from typing import Any

from harness.introspection.originals import (
    Namespace,
    current_frame,
    frame_code,
    function_code,
    function_globals,
)
from harness.introspection.origins import work_files
from harness.loading.compiler import SourceFile
from harness.loading.modules import work_listeners
from harness.probes.recording import post_report
from harness.probes.returning import returning
from harness.reporting.channel import clip
from harness.reporting.journal import journal

USES = ("getattr", "getitem", "iter", "len", "contains", "call", "eq", "repr", "bool", "str")
OPERATORS = ("lt", "le", "gt", "ge", "add", "sub", "mul", "radd", "rsub", "rmul", "round")

_prints = 0


def _print(*values: object, **options: Any) -> None:
    global _prints
    _prints += 1
    builtins.print(*values, **options)


def _report(did: str, function: Any, file: SourceFile, **details: object) -> None:
    if journal.test is not None:
        call = {"did": did, "file": file["path"], "name": clip(function.__qualname__), **details}
        post_report({"of": "call", "test": journal.test, "call": call})


def _stand_in(function: Any, file: SourceFile, printed: bool) -> object:
    def used(*_: object) -> Any:
        read = returning(function_code(function), file["source"])
        _report("return-nothing", function, file, printed=printed, returning=read)
        raise AssertionError

    return type("StandIn", (), {f"__{name}__": used for name in USES + OPERATORS})()


def _copy(value: Any, copies: dict[int, Any]) -> Any:
    """Copies plain data. Anything else, such as an instance or a mock, is passed as it is."""
    if id(value) in copies:
        return copies[id(value)]
    kind: Any = value.__class__
    if kind not in (list, dict, set):
        return value
    copy = copies[id(value)] = value.copy()
    for key in range(len(value)) if kind is list else value if kind is dict else ():
        copy[key] = _copy(value[key], copies)
    return copy


def _watched(function: Any, file: SourceFile, experiment: str) -> Callable[..., Any]:
    @functools.wraps(function)
    def watched(*values: Any, **named: Any) -> Any:
        if frame_code(current_frame(1)).co_filename in work_files:
            return function(*values, **named)
        before = _prints
        given = inspect.signature(function).bind(*values, **named)
        originals = dict(given.arguments)
        if experiment == "copy":
            given.arguments.update({name: _copy(value, {}) for name, value in originals.items()})

        def conclude(result: object) -> object:
            if experiment == "stand-in":
                return _stand_in(function, file, _prints > before) if result is None else result
            for name, value in given.arguments.items():
                if value is not originals[name] and value != originals[name]:
                    _report("change-argument", function, file, parameter=name)
            return result

        async def conclude_later() -> object:
            return conclude(await result)

        result = function(*given.args, **given.kwargs)
        return conclude_later() if inspect.iscoroutine(result) else conclude(result)

    return watched


def _is_own(value: object, namespace: Namespace) -> bool:
    return type(value) is FunctionType and function_globals(value) is namespace


def _watch_methods(owner: type, file: SourceFile, namespace: Namespace, experiment: str) -> None:
    for name, member in list(vars(owner).items()):
        # Python itself calls the special methods, and wants nothing back from `__init__`.
        if name.startswith("__") and (name, experiment) != ("__init__", "copy"):
            continue
        kind: Any = member.__class__
        if kind in (staticmethod, classmethod) and _is_own(member.__func__, namespace):
            setattr(owner, name, kind(_watched(member.__func__, file, experiment)))
        elif _is_own(member, namespace):
            setattr(owner, name, _watched(member, file, experiment))


def watch_calls(experiment: str) -> None:
    def watch(file: SourceFile, namespace: Any) -> None:
        for name, value in list(namespace.items()):
            if _is_own(value, namespace):
                namespace[name] = _watched(value, file, experiment)
            elif inspect.isclass(value) and value.__module__ == namespace["__name__"]:
                _watch_methods(value, file, namespace, experiment)
        namespace.setdefault("print", _print)

    work_listeners.append(watch)
