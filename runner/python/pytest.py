"""What a test file gets from `import pytest`."""

from typing import NoReturn

from harness.checks.approx import approx
from harness.checks.raises import ExceptionInfo, raises
from harness.collecting.marks import mark, param
from harness.reporting.journal import refuse
from harness.reporting.outcomes import fail, skip, xfail
from harness.running.built_in_fixtures import CaptureFixture, TempPathFactory
from harness.running.fixtures import FixtureRequest, fixture
from harness.running.monkeypatch import MonkeyPatch

__all__ = [
    "CaptureFixture",
    "ExceptionInfo",
    "FixtureRequest",
    "MonkeyPatch",
    "TempPathFactory",
    "approx",
    "fail",
    "fixture",
    "mark",
    "param",
    "raises",
    "skip",
    "xfail",
]


def __getattr__(name: str) -> NoReturn:
    if name.startswith("_"):
        raise AttributeError(name)
    refuse("unsupported", name=f"pytest.{name}")
