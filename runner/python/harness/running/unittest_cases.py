"""Runs a `unittest.TestCase` on the real `unittest`, whose assertions are made to keep values."""

import sys
import unittest
from collections.abc import Callable, Iterator
from functools import wraps
from inspect import iscoroutinefunction
from types import CoroutineType
from typing import Any, override
from unittest.mock import NonCallableMock

from harness.checks.always_equal import refuse_always_equal
from harness.checks.assertions import comparison
from harness.reporting.outcomes import Failed, Finding, Skipped

EQUALITIES = ["", "Almost", "Count", "List", "Tuple", "Dict", "Set", "Sequence", "MultiLine"]
SIGNS = {f"assert{kind}Equal": "==" for kind in EQUALITIES} | {
    "assertNotEqual": "!=",
    "assertIs": "is",
    "assertIsNot": "is not",
    "assertIn": "in",
    "assertNotIn": "not in",
    "assertLess": "<",
    "assertLessEqual": "<=",
    "assertGreater": ">",
    "assertGreaterEqual": ">=",
}
FINDINGS: dict[str, Callable[[tuple[object, ...]], Finding]] = {
    "assertTrue": lambda args: Finding("toBeTruthy", args[0]),
    "assertFalse": lambda args: Finding("toBeFalsy", args[0]),
    "assertIsNone": lambda args: Finding("is", args[0], expected=None),
    "assertIsNotNone": lambda args: Finding("not.toBe", args[0], argument=None),
    "assertIsInstance": lambda args: Finding("toBeInstanceOf", args[0], argument=args[1]),
}


def _keeping_values(name: str, original: Callable[..., None]) -> Callable[..., None]:
    sign = SIGNS.get(name)

    @wraps(original)
    def assertion(case: unittest.TestCase, *args: Any, **kwargs: Any) -> None:
        try:
            original(case, *args, **kwargs)
        except AssertionError as error:
            if sign and len(args) >= 2:
                comparison(sign, args[0], args[1], sign.endswith("in")).explain(error)
            elif not sign and args and set(kwargs) <= {"msg"}:
                FINDINGS[name](args).explain(error)
            raise
        if sign in ("==", "in"):
            refuse_always_equal(*args, *kwargs.values())

    return assertion


def _refusing_wildcards(original: Callable[..., None]) -> Callable[..., None]:
    @wraps(original)
    def assertion(mock: NonCallableMock, /, *args: Any, **kwargs: Any) -> None:
        original(mock, *args, **kwargs)
        refuse_always_equal(mock.call_args_list)

    return assertion


def instrument_unittest() -> None:
    # unittest swallows this exception, whoever raises it. A skip is traced to its author.
    vars(sys.modules["unittest.case"])["_ShouldStop"] = unittest.SkipTest
    for name in ("assert_called_with", "assert_any_call", "assert_has_calls"):
        setattr(NonCallableMock, name, _refusing_wildcards(getattr(NonCallableMock, name)))
    for name in [*SIGNS, *FINDINGS]:
        setattr(unittest.TestCase, name, _keeping_values(name, getattr(unittest.TestCase, name)))


class _Result(unittest.TestResult):
    def __init__(self, case: Any) -> None:
        super().__init__()
        self._case = case
        self.raised: list[BaseException] = []
        self.succeeded = False

    @override
    def addError(self, test: unittest.TestCase, err: Any) -> None:
        self.raised.append(err[1])

    @override
    def addFailure(self, test: unittest.TestCase, err: Any) -> None:
        self.raised.append(err[1])

    @override
    def addSubTest(self, test: unittest.TestCase, subtest: Any, err: Any) -> None:
        if err:
            err[1].add_note(f"subTest {subtest._subDescription()}")
            self.raised.append(err[1])

    @override
    def addSuccess(self, test: unittest.TestCase) -> None:
        self.succeeded = True

    @override
    def addSkip(self, test: unittest.TestCase, reason: str) -> None:
        if self._case._outcome.expectedFailure:
            # A sub-test failed as foreseen, which stops its test.
            self.raised.append(Skipped())
        else:
            # The exception being handled tells who asked for the skip.
            self.raised.append(sys.exception() or Failed(reason))

    @override
    def addExpectedFailure(self, test: unittest.TestCase, err: Any) -> None:
        self.raised.append(Skipped())

    @override
    def addUnexpectedSuccess(self, test: unittest.TestCase) -> None:
        self.raised.append(Failed("Unexpected success"))


def is_case_class(holder: object) -> bool:
    return isinstance(holder, type) and issubclass(holder, unittest.TestCase)


def _noting_its_end(method: Callable[[], Any], ends: list[object]) -> Callable[[], Any]:
    async def awaiting() -> None:
        ends.append(await method())

    def calling() -> None:
        if type(outcome := method()) is not CoroutineType:
            ends.append(outcome)

    return wraps(method)(awaiting if iscoroutinefunction(method) else calling)


def run_case(case: Any, name: str) -> list[BaseException]:
    """What the test raised, with one exception for each sub-test that failed."""
    result, ends = _Result(case), list[object]()
    # A success counts only if the method returned: an event loop can be made to lose an error.
    setattr(case, name, _noting_its_end(getattr(case, name), ends))
    case.run(result)
    return result.raised or ([] if result.succeeded and ends else [Failed("No outcome")])


def class_set_up(owner: Any) -> Iterator[None]:
    try:
        owner.setUpClass()
        yield
        owner.tearDownClass()
    finally:
        owner.doClassCleanups()
