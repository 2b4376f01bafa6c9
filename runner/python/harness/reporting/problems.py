"""Turns an exception into the problem of runner/verdict/problem.ts."""

import sys
from traceback import TracebackException, walk_tb
from types import FrameType
from typing import cast
from unittest import SkipTest

from harness.introspection.originals import frame_code, frame_globals, frame_locals
from harness.introspection.origins import (
    frame_origin,
    is_open,
    paths,
    test_files,
    trace_of,
    work_modules,
)
from harness.loading.compiler import syntax_problem
from harness.reporting.channel import Json, clip
from harness.reporting.outcomes import AssertFailure, Failed, Skipped, finding_of, skip, xfail

THREAD_ERRORS = ("can't start new thread", "thread is not supported")
# What CPython says of an integer that does not fit in a `ssize_t` or a `long`, of 32 bits here.
WIDTH_ERRORS = (
    "too large to convert to C ssize_t",
    "too large to convert to C long",
    "too large to convert to C unsigned long",
    "too large to convert to C size_t",
    "into an index-sized integer",
    "repeated string is too long",
    "repeated bytes are too long",
    "should not exceed 2147483647",
)
# Past any property of a subclass.
_traceback_of = vars(BaseException)["__traceback__"].__get__


def _asks_to_skip(frame: FrameType) -> bool:
    code, namespace = frame_code(frame), frame_globals(frame)
    names = [*code.co_names, *code.co_varnames, *code.co_freevars]
    return any("skip" in name.lower() or "xfail" in name for name in names) or any(
        namespace.get(name) is way for name in names for way in (skip, xfail, SkipTest)
    )


def is_skip_by_tests(error: BaseException) -> bool:
    """A solution can raise a skip with no frame of its own, as `Mock(side_effect=SkipTest)` does.
    So the last test's frame on its way must be one that speaks of skipping."""
    if not issubclass(type(error), Skipped | SkipTest):
        return False
    frames = [frame for frame, _ in walk_tb(_traceback_of(error))]
    if any(map(is_open, frames)):
        return False
    if tests := [frame for frame in frames if frame_origin(frame) == "tests"]:
        return _asks_to_skip(tests[-1])
    return not frames or frame_code(frames[-1]).co_name == "skip_wrapper"


def _message(error: BaseException) -> str:
    if isinstance(error, Failed):
        return str(error)
    if isinstance(error, AssertFailure):
        return ""
    # With the traceback, Python adds its « Did you mean ».
    summary = TracebackException(type(error), error, error.__traceback__, limit=0, compact=True)
    return "".join(summary.format_exception_only()).strip()


def _exceeds_32_bits(error: BaseException) -> bool:
    if isinstance(error, OverflowError):
        return str(error).endswith(WIDTH_ERRORS)
    # `islice` has one message for a bound that is too large, negative or no integer.
    frames = [frame for frame, _ in walk_tb(error.__traceback__)]
    return str(error).endswith("<= sys.maxsize.") and any(map(_holds_wide_integer, frames[-1:]))


def _holds_wide_integer(frame: FrameType) -> bool:
    code = frame_code(frame)
    named = [frame_globals(frame).get(name) for name in code.co_names]
    values = [*frame_locals(frame).values(), *named, *code.co_consts]
    return any(type(value) is int and 2**31 <= value < 2**63 for value in values)


def _work_path(module: object) -> str | None:
    found = (path for name, path in work_modules.items() if sys.modules.get(name, path) is module)
    return next(found, None)


def _kind(error: BaseException, message: str) -> Json:
    match error:
        case RecursionError():
            return {"code": "recursion"}
        case MemoryError():
            return {"code": "memory"}
        case OverflowError() | ValueError() if _exceeds_32_bits(error):
            return {"code": "integer-width"}
        case SystemExit():
            return {"code": "exit", "params": {"name": "sys.exit"}}
        case Skipped() | SkipTest():
            return {"code": "skipped-by-solution"}
        case ModuleNotFoundError(name=str(name)) if name in sys.stdlib_module_names:
            return {"code": "unsupported", "params": {"name": name}}
        case ModuleNotFoundError(name=str(name)):
            return {"code": "unknown-import", "params": {"specifier": clip(name)}}
        case AttributeError(name=str(name)) if path := _work_path(error.obj):
            return {"code": "missing-export", "params": {"name": clip(name), "file": path}}
        case TypeError() | AttributeError() if "'coroutine'" in message:
            return {"code": "missing-await"}
        case RuntimeError() if str(error) in THREAD_ERRORS:
            return {"code": "unsupported", "params": {"name": "threading.Thread"}}
        case _:
            return {"code": "exception", "params": {"name": clip(type(error).__name__)}}


def _describe(error: BaseException) -> Json:
    if isinstance(error, SyntaxError) and error.filename in paths:
        return syntax_problem(paths[error.filename or ""], error)
    # A `TaskGroup` wraps the error that matters.
    if issubclass(type(error), BaseExceptionGroup):
        inner = cast(BaseExceptionGroup, error).exceptions[0]
        if inner.__traceback__:
            return _describe(inner)
    frames = list(walk_tb(error.__traceback__))[::-1]
    trace, message = trace_of(frames), clip(_message(error))
    if finding := finding_of(error):
        return {**finding, "message": message, "trace": trace}
    names = (frame_code(frame).co_filename for frame, _ in frames)
    innermost = next((name for name in names if name in paths), "")
    if isinstance(error, AssertionError) and innermost in test_files:
        return {"code": "assertion", "message": message, "trace": trace}
    return {**_kind(error, message), "message": message, "trace": trace}


def describe_error(error: BaseException) -> Json:
    try:
        return _describe(error)
    except BaseException:
        # An exception whose own methods raise.
        return {"code": "exception", "message": "[Unreadable]"}
