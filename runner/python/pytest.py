"""What a test file gets from `import pytest`."""

from typing import NoReturn

from harness.approx import approx
from harness.built_in_fixtures import CaptureFixture, TempPathFactory
from harness.fixtures import FixtureRequest, fixture
from harness.journal import refuse
from harness.marks import mark, param
from harness.monkeypatch import MonkeyPatch
from harness.outcomes import fail, skip, xfail
from harness.raises import ExceptionInfo, raises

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
