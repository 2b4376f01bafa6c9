"""`pytest.approx`, for numbers and for flat lists, tuples and dictionaries of them."""

from collections.abc import Mapping, Sequence, Set
from dataclasses import dataclass
from decimal import Decimal
from math import isfinite, isinf, isnan
from numbers import Complex
from typing import Any, override


def _is_a(value: object, kind: Any) -> bool:
    return isinstance(value, kind) and not isinstance(value, str | bytes)


def _is_bool(value: object) -> bool:
    kind = type(value)
    return kind is bool or (kind.__module__, kind.__name__) == ("numpy", "bool")


@dataclass(eq=False, repr=False)
class Approx:
    expected: Any
    relative: Any
    absolute: Any
    nan_ok: bool

    def _tolerance(self, expected: Any) -> Any:
        number: Any = Decimal if _is_a(expected, Decimal) else float
        absolute = number("1e-12") if self.absolute is None else self.absolute
        if self.relative is None and self.absolute is not None:
            return absolute
        relative = number("1e-6") if self.relative is None else self.relative
        return max(relative * abs(expected), absolute)

    def _close(self, actual: Any, expected: Any) -> bool:
        if _is_bool(expected):
            return _is_bool(actual) and bool(actual == expected)
        if actual == expected:
            return True
        if not (_is_a(actual, Complex | Decimal) and _is_a(expected, Complex | Decimal)):
            return False
        if isnan(abs(expected)):
            return self.nan_ok and isnan(abs(actual))
        return not isinf(abs(expected)) and abs(expected - actual) <= self._tolerance(expected)

    @override
    def __eq__(self, actual: Any) -> bool:
        expected = self.expected
        if _is_a(expected, Mapping):
            same_keys = _is_a(actual, Mapping) and set(actual) == set(expected)
            return same_keys and all(self._close(actual[key], expected[key]) for key in expected)
        if _is_a(expected, Sequence):
            same_length = hasattr(actual, "__len__") and len(actual) == len(expected)
            return same_length and all(
                self._close(*pair) for pair in zip(actual, expected, strict=True)
            )
        return self._close(actual, expected)

    @override
    def __repr__(self) -> str:
        if _is_bool(self.expected):
            return str(self.expected)
        if _is_a(self.expected, Complex | Decimal) and isfinite(abs(self.expected)):
            return f"{self.expected} ± {self._tolerance(self.expected):.1e}"
        return f"approx({self.expected!r})"

    def __bool__(self) -> bool:
        raise AssertionError("approx() is not supported in a boolean context")


def approx(expected: Any, rel: Any = None, abs: Any = None, nan_ok: bool = False) -> Approx:
    if _is_a(expected, Set):
        raise TypeError("pytest.approx() only supports ordered sequences")
    if _is_a(expected, Mapping | Sequence):
        items = expected.values() if _is_a(expected, Mapping) else expected
        if any(_is_a(item, type(expected)) for item in items):
            raise TypeError("pytest.approx() does not support nested data structures")
    return Approx(expected, rel, abs, nan_ok)
