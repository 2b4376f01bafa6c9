"""Lets a solution trace, profile and monitor its own code, and no other.

These callbacks are handed arguments and results, and can make a frame jump over an assertion.
"""

import sys
from collections.abc import Callable
from types import FrameType
from typing import Any

from harness.guards.replacement import replace
from harness.introspection.originals import current_frame
from harness.introspection.origins import is_open, tests_ask_for
from harness.reporting.journal import refuse

type Callback = Callable[..., object]


def _for_frames(callback: Callback) -> Callback:
    def filtered(frame: FrameType, event: str, argument: object) -> object:
        return callback(frame, event, argument) if is_open(frame) else None

    return filtered


def _for_code(callback: Callback) -> Callback:
    return lambda *details: callback(*details) if is_open(current_frame(1)) else None


def _guard_setter(original: Any) -> Callable[[Callback | None], None]:
    def install(callback: Callback | None, /) -> None:
        trusted = tests_ask_for(original.__name__, current_frame().f_back)
        original(callback if callback is None or trusted else _for_frames(callback))

    return install


def _guard_monitoring(original: Any) -> Callable[[int, int, Callback | None], object]:
    def register(tool: int, event: int, callback: Callback | None, /) -> object:
        trusted = tests_ask_for("register_callback", current_frame().f_back)
        return original(
            tool, event, callback if callback is None or trusted else _for_code(callback)
        )

    return register


def _guard_audit(original: Callable[[Callback], None]) -> Callable[[Callback], None]:
    def add(hook: Callback) -> None:
        if tests_ask_for("addaudithook", current_frame().f_back):
            return original(hook)
        refuse("unsupported", name="sys.addaudithook")

    return add


def guard_observers() -> None:
    for name in ("settrace", "setprofile", "_settraceallthreads", "_setprofileallthreads"):
        replace(sys, name, _guard_setter)
    replace(sys.monitoring, "register_callback", _guard_monitoring)
    replace(sys, "addaudithook", _guard_audit)
