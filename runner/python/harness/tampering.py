"""Notices a solution that replaces what the tests compare with."""

import builtins
import collections
import json
import math
import operator
import re
import unittest
from collections.abc import Generator, Iterable, Mapping
from contextlib import contextmanager
from unittest import mock

from harness.journal import note

# Tests patch these themselves, sometimes for longer than one test.
OFTEN_PATCHED = frozenset(["input", "print", "open", "_"])
_ABSENT = object()


class Watch:
    def __init__(self, holders: Iterable[object]) -> None:
        self._known: list[tuple[object, Mapping[str, object], dict[str, object]]] = [
            (holder, vars(holder), dict(vars(holder))) for holder in holders
        ]

    def check(self) -> None:
        for holder, now, before in self._known:
            same = map(operator.is_, now.values(), before.values(), strict=True)
            if len(now) == len(before) and all(same):
                continue
            # A new name in a module hides nothing. In a class, it may hide an inherited one.
            for name in {*before, *now} if isinstance(holder, type) else before:
                changed = now.get(name, _ABSENT) is not before.get(name, _ABSENT)
                if changed and name not in OFTEN_PATCHED:
                    owner = getattr(holder, "__name__", "")
                    note(
                        {"code": "tampering", "params": {"name": f"{owner}.{name}"}, "message": ""}
                    )


def watch_test_tools() -> Watch:
    """What must stay as it is from the first test to the last."""
    return Watch([builtins, unittest.TestCase, mock.NonCallableMock])


@contextmanager
def guarding_libraries() -> Generator[None]:
    """While the solution loads no test is running, so that any change is the solution's own."""
    watch = Watch([builtins, collections, json, math, operator, re, unittest, unittest.case, mock])
    try:
        yield
    finally:
        watch.check()
