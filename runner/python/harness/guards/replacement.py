"""Puts a guard in the place of a built-in function."""

from collections.abc import Callable
from typing import Any


def replace(holder: object, name: str, guard: Callable[[Any], Callable[..., Any]]) -> None:
    """`guard` gets the original. Unlike `functools.wraps`, this leaves no way back to it."""
    original = getattr(holder, name)
    guarded = guard(original)
    for detail in ("__module__", "__name__", "__qualname__", "__doc__"):
        setattr(guarded, detail, getattr(original, detail))
    setattr(holder, name, guarded)
