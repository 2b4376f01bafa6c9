"""Recursion through the C `lru_cache` overflows a worker's stack near depth 400."""

import importlib
import sys


def cache_without_c_stack() -> None:
    native, accelerator = sys.modules.pop("functools"), sys.modules["_functools"]
    sys.modules["_functools"] = None  # pyright: ignore[reportArgumentType]
    pure = importlib.import_module("functools")
    sys.modules.update(functools=native, _functools=accelerator)
    vars(native)["_lru_cache_wrapper"] = vars(pure)["_lru_cache_wrapper"]
    # Each level of a cached function now takes two frames.
    sys.setrecursionlimit(2 * sys.getrecursionlimit())
