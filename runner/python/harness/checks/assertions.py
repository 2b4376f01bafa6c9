"""What a rewritten `assert` calls: each check answers as Python would, and remembers its values."""

import operator
from collections.abc import Callable
from typing import Any

from harness.checks.always_equal import refuse_always_equal
from harness.reporting.outcomes import ABSENT, AssertFailure, Finding

COMPARISONS: dict[str, Callable[[Any, Any], object]] = {
    "==": operator.eq,
    "!=": operator.ne,
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
    "is": operator.is_,
    "is not": operator.is_not,
    "in": lambda item, container: item in container,
    "not in": lambda item, container: item not in container,
}
PAIRS = [("==", "!="), ("<", ">="), (">", "<="), ("is", "is not"), ("in", "not in")]
OPPOSITES = dict(PAIRS) | {opposite: sign for sign, opposite in PAIRS}
MIRRORS = {"<": ">", "<=": ">=", ">": "<", ">=": "<=", "in": "contains", "not in": "not contains"}
# What each of these answers for an object that equals everything.
SAYS_EQUAL = {"==": True, "in": True, "!=": False, "not in": False}
MATCHERS = {
    "!=": "not.toEqual",
    "is not": "not.toBe",
    "<": "toBeLessThan",
    "<=": "toBeLessThanOrEqual",
    ">": "toBeGreaterThan",
    ">=": "toBeGreaterThanOrEqual",
    "contains": "toContain",
    "not contains": "not.toContain",
}


def comparison(sign: str, left: object, right: object, received_is_right: bool) -> Finding:
    if received_is_right:
        sign, left, right = MIRRORS.get(sign, sign), right, left
    if sign == "is" and type(left) is type(right) and not isinstance(right, bool):
        # Two objects that are not the same one may well look the same.
        return Finding("is", left, argument=right)
    if sign in ("==", "is"):
        return Finding(sign, left, expected=right)
    return Finding(MATCHERS.get(sign, sign), left, argument=right)


class Checks:
    """The last finding is that of the check that failed the assertion."""

    def __init__(self) -> None:
        self._finding = Finding("assert")

    def _verdict(self, holds: object, finding: Finding) -> bool:
        if holds:
            return True
        self._finding = finding
        return False

    def evaluate(self, sign: str, left: object, right: object) -> object:
        result = COMPARISONS[sign](left, right)
        if sign in SAYS_EQUAL and (result is not False) is SAYS_EQUAL[sign]:
            refuse_always_equal(left, right)
        return result

    def compare(self, sign: str, left: object, right: object, mirrored: bool, want: bool) -> bool:
        if bool(self.evaluate(sign, left, right)) is want:
            return True
        self._finding = comparison(sign if want else OPPOSITES[sign], left, right, mirrored)
        return False

    def between(self, signs: tuple[str, str], low: object, value: object, high: object) -> bool:
        first, second = signs
        return self.compare(first, low, value, True, True) and self.compare(
            second, value, high, False, True
        )

    def length(self, value: Any, length: object) -> bool:
        holds = self.evaluate("==", len(value), length)
        return self._verdict(holds, Finding("toHaveLength", value, argument=length))

    def instance(self, value: object, kind: Any) -> bool:
        finding = Finding("toBeInstanceOf", value, argument=kind)
        return self._verdict(isinstance(value, kind), finding)

    def affix(self, method: str, text: object, affix: object) -> bool:
        return self._verdict(getattr(text, method)(affix), Finding(method, text, argument=affix))

    def truth(self, value: object, want: bool) -> bool:
        # A bare `False` says nothing that the assertion's own text does not.
        finding = Finding("toBeTruthy" if want else "toBeFalsy", value)
        return self._verdict(
            bool(value) is want, Finding("assert") if type(value) is bool else finding
        )

    def failure(self, source: str) -> Callable[..., AssertionError]:
        """In two steps, since working out the message may run other assertions."""
        finding = self._finding

        def error(message: object = ABSENT) -> AssertionError:
            finding.reason = "" if message is ABSENT else str(message)
            return finding.explain(AssertFailure(finding.reason or source))

        return error
