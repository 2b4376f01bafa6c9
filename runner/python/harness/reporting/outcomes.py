"""The ways in which a test ends itself, and what a failed check found."""

from dataclasses import dataclass
from typing import NoReturn

from harness.reporting.channel import Json, clip
from harness.reporting.values import describe_value, value_text

ABSENT = object()


@dataclass
class Finding:
    """`matcher` names what was wanted, as runner/verdict/problem-text.ts knows it."""

    matcher: str
    received: object = ABSENT
    expected: object = ABSENT
    argument: object = ABSENT
    # The test's own words.
    reason: str = ""

    def describe(self) -> Json:
        params = {"matcher": self.matcher}
        problem: Json = {"code": "assertion", "params": params}
        if self.argument is not ABSENT:
            params["argument"] = value_text(self.argument)
        if self.reason:
            params["reason"] = clip(self.reason)
        if self.expected is not ABSENT:
            problem["expected"] = describe_value(self.expected, self.received)
        if self.received is not ABSENT:
            problem["received"] = describe_value(self.received, self.expected)
        return problem

    def explain[E: BaseException](self, error: E) -> E:
        """Describes the values now: a `finally` or a teardown may change them."""
        vars(error)["@finding"] = self.describe()
        return error


def finding_of(error: BaseException) -> Json | None:
    return vars(error).get("@finding")


class AssertFailure(AssertionError):
    """From a rewritten `assert`: its finding and its line say all there is to say."""


# Neither is an `Exception`, so that a solution's `except Exception` lets them through.
class Failed(BaseException):
    pass


class Skipped(BaseException):
    pass


def fail(reason: str = "", pytrace: bool = True) -> NoReturn:
    raise Finding("fail", reason=str(reason)).explain(Failed())


def skip(reason: str = "", *, allow_module_level: bool = False) -> NoReturn:
    raise Skipped(reason)


def xfail(reason: str = "") -> NoReturn:
    raise Skipped(reason)


vars(fail)["Exception"] = Failed
vars(skip)["Exception"] = Skipped
