"""Guards the built-ins that act on the frame that calls them.

A solution could otherwise have a test or the harness call one unawares: an object whose `__bool__`
is `partial(exec, source)` runs that source among the variables of whoever tests its truth.
"""

import builtins
from collections.abc import Callable
from types import FrameType
from typing import Any

from harness.guards.replacement import replace
from harness.guards.views import globals_view, locals_view
from harness.introspection.originals import (
    LocalsProxy,
    Namespace,
    current_frame,
    frame_globals,
    frame_locals,
)
from harness.introspection.origins import frame_origin, is_open, origin_of, spells

NAMES = ("globals", "locals", "vars", "exec", "eval")
PUBLIC_BUILTINS = vars(builtins)
# Past the methods of a subclass, as the interpreter reads globals.
_has, _put = vars(dict)["__contains__"], vars(dict)["__setitem__"]


def _means_it(frame: FrameType, name: str) -> bool:
    return is_open(frame) or (frame_origin(frame) != "harness" and spells(frame, name))


def _globals(frame: FrameType, name: str) -> Namespace:
    namespace = frame_globals(frame)
    return namespace if _means_it(frame, name) else globals_view(namespace, name)


def _locals(frame: FrameType, name: str) -> Namespace:
    if not _means_it(frame, name):
        return locals_view(frame, name, whole=False)
    variables = frame_locals(frame)
    return dict(variables) if type(variables) is LocalsProxy else variables


def _guard_vars(original: Callable[..., Namespace]) -> Callable[..., Namespace]:
    return lambda *holder: original(*holder) if holder else _locals(current_frame(1), "vars")


def _inherited_builtins(frame: FrameType) -> object:
    """What a test runs in a namespace apart may well be the solution."""
    found = frame_globals(frame).get("__builtins__") if is_open(frame) else None
    return found if found is not None and origin_of(found) == "foreign" else PUBLIC_BUILTINS


def _guard_running(original: Any) -> Callable[..., object]:
    name: str = original.__name__

    def run(source: Any, /, globals: Any = None, locals: Any = None, **options: Any) -> object:
        if globals is None:
            globals = _globals(current_frame(1), name)
            locals = _locals(current_frame(1), name) if locals is None else locals
        # The original would put in those of this frame, which are the harness's.
        if issubclass(type(globals), dict) and not _has(globals, "__builtins__"):
            _put(globals, "__builtins__", _inherited_builtins(current_frame(1)))
        return original(source, globals, locals, **options)

    return run


def guard_scopes(harness_builtins: Namespace) -> None:
    replace(builtins, "globals", lambda _: lambda: _globals(current_frame(1), "globals"))
    replace(builtins, "locals", lambda _: lambda: _locals(current_frame(1), "locals"))
    replace(builtins, "vars", _guard_vars)
    replace(builtins, "exec", _guard_running)
    replace(builtins, "eval", _guard_running)
    harness_builtins.update({name: PUBLIC_BUILTINS[name] for name in NAMES})
