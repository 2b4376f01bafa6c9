"""`pytest.mark` and `pytest.param`. A mark that the collector does not know changes nothing."""

import os
import sys
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from typing import Any


@dataclass(frozen=True)
class Mark:
    name: str
    args: tuple[Any, ...] = ()
    kwargs: dict[str, Any] = field(default_factory=dict[str, Any])

    def __call__(self, *args: Any, **kwargs: Any) -> Any:
        target = args[0] if len(args) == 1 and not kwargs else None
        if callable(target) and getattr(target, "__name__", "<lambda>") != "<lambda>":
            setattr(target, "pytestmark", [*marks_of(target), self])  # noqa: B010
            return target
        return replace(self, args=self.args + args, kwargs=self.kwargs | kwargs)


def _listed(marks: Mark | Iterable[Mark]) -> list[Mark]:
    return [marks] if isinstance(marks, Mark) else list(marks)


def marks_of(holder: object) -> list[Mark]:
    """Those of a function, a class or a module, the closest to it first."""
    return _listed(getattr(holder, "pytestmark", ()))


class MarkGenerator:
    def __getattr__(self, name: str) -> Mark:
        if name.startswith("_"):
            raise AttributeError(name)
        return Mark(name)


mark = MarkGenerator()


@dataclass(frozen=True)
class ParameterSet:
    values: tuple[Any, ...]
    marks: list[Mark]
    id: str | None


def param(*values: Any, marks: Mark | Iterable[Mark] = (), id: str | None = None) -> ParameterSet:
    return ParameterSet(values, _listed(marks), id)


def applying(marks: list[Mark], name: str, namespace: dict[str, Any]) -> Mark | None:
    """The first `skipif` or `xfail` whose condition holds, or that has none."""
    for candidate in marks:
        if candidate.name != name:
            continue
        conditions = candidate.args or (candidate.kwargs.get("condition", True),)
        scope = {"os": os, "sys": sys, **namespace}
        if any(eval(test, scope) if isinstance(test, str) else test for test in conditions):
            return candidate
    return None
