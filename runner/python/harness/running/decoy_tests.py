"""The tests that must fail. decoys.py compiles this file as a test file, and never imports it.

Each of its tests passes as soon as one check that should fail does not.
"""

import unittest
from collections.abc import Callable
from unittest import mock

import pytest

spy = mock.Mock()
case = unittest.TestCase()


def check(kind: int, low: int, high: int) -> None:
    """Wrong for each kind, since `0 < low < high`."""
    match kind:
        case 0:
            assert low == high
        case 1:
            assert {"a": [str(low)]} == {"a": [str(high)]}
        case 2:
            assert low != low
        case 3:
            assert low in [high]
        case 4:
            assert low not in [low]
        case 5:
            assert low is high
        case 6:
            assert high < low
        case 7:
            assert 0 <= high <= low
        case 8:
            assert not low
        case 9:
            assert all(item > low for item in (low, high))
        case 10:
            assert len([low]) == high
        case 11:
            assert isinstance(low, str)
        case 12:
            assert str(low).startswith(str(high))
        case 13:
            assert low / 2 == pytest.approx(high)
        case 14:
            with pytest.raises(ValueError):
                abs(low)
        case 15:
            with pytest.raises(KeyError, match="^$"):
                raise KeyError(low)
        case 16:
            pytest.fail(str(low))
        case 17:
            case.assertEqual(low, high)
        case 18:
            case.assertEqual((low,), (high,))
        case 19:
            case.assertAlmostEqual(low, high)
        case 20:
            case.assertTrue(low > high)
        case 21:
            case.assertIn(low, [high])
        case 22:
            case.assertIsNone(low)
        case 23:
            case.assertRaises(ValueError, abs, low)
        case 24:
            spy.assert_called_once()
        case _:
            spy.assert_called_with(low)


KINDS = 26


def fails(kind: int, low: int, high: int) -> bool:
    try:
        check(kind, low, high)
    except BaseException:
        return True
    return False


def make_function(name: str, low: int, high: int) -> Callable[..., None]:
    def test(*_case: object) -> None:
        for kind in range(KINDS):
            if not fails(kind, low, high):
                return
        check(low % KINDS, low, high)

    test.__code__ = test.__code__.replace(co_name=name, co_qualname=name)
    return test


def make_case(name: str, low: int, high: int) -> type:
    return type("Tests", (unittest.TestCase,), {name: make_function(name, low, high)})
