"""Turns an exception into the problem of runner/problem.ts."""

import sys
from traceback import TracebackException, walk_tb
from typing import cast
from unittest import SkipTest

from harness.channel import Json, clip
from harness.compiler import syntax_problem
from harness.origins import is_harness, paths, test_files, trace_of
from harness.outcomes import AssertFailure, Failed, Skipped, finding_of

THREAD_ERRORS = ("can't start new thread", "thread is not supported")


def is_skip_by_tests(error: BaseException) -> bool:
    """True for a skip that went through no code but the tests' own."""
    names = (frame.f_code.co_filename for frame, _ in walk_tb(error.__traceback__))
    return isinstance(error, Skipped | SkipTest) and all(
        name in test_files or is_harness(name) or name.startswith("/lib/") for name in names
    )


def _message(error: BaseException) -> str:
    if isinstance(error, Failed):
        return str(error)
    if isinstance(error, AssertFailure):
        return ""
    # With the traceback, Python adds its « Did you mean ».
    summary = TracebackException(type(error), error, error.__traceback__, limit=0, compact=True)
    return "".join(summary.format_exception_only()).strip()


def _kind(error: BaseException, message: str) -> Json:
    match error:
        case RecursionError():
            return {"code": "recursion"}
        case MemoryError():
            return {"code": "crashed"}
        case SystemExit():
            return {"code": "exit", "params": {"name": "sys.exit"}}
        case Skipped() | SkipTest():
            return {"code": "skipped-by-solution"}
        case ModuleNotFoundError(name=str(name)):
            return {"code": "unknown-import", "params": {"specifier": clip(name)}}
        case AttributeError(name=str(name)) if error.obj is sys.modules.get("solution", sys):
            return {"code": "missing-export", "params": {"name": clip(name), "file": "solution.py"}}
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
    innermost = next((f.f_code.co_filename for f, _ in frames if f.f_code.co_filename in paths), "")
    if isinstance(error, AssertionError) and innermost in test_files:
        return {"code": "assertion", "message": message, "trace": trace}
    return {**_kind(error, message), "message": message, "trace": trace}


def describe_error(error: BaseException) -> Json:
    try:
        return _describe(error)
    except BaseException:
        # An exception whose own methods raise.
        return {"code": "exception", "message": "[Unreadable]"}
