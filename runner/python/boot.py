"""Runs once, in the interpreter whose memory becomes the snapshot that every realm starts from."""

import builtins
import gc
import importlib
import sys
from importlib.machinery import FileFinder, SourceFileLoader
from types import ModuleType

# The standard library is compiled from source at each import, which takes up to a second a module.
PRELOADED = """
    abc array ast asyncio base64 bisect calendar cmath collections contextlib copy csv dataclasses
    datetime decimal difflib enum fractions functools graphlib hashlib heapq hmac html inspect
    itertools json logging math numbers operator pathlib pprint queue random re secrets statistics
    string struct tempfile textwrap threading time tokenize traceback typing unicodedata unittest
    unittest.mock unittest.async_case urllib.parse uuid warnings __future__ _strptime
    encodings.ascii encodings.latin_1 encodings.utf_8_sig encodings.utf_16_le
"""
FOLDER = "/runner"
OWN_BUILTINS = dict(vars(builtins))


class HarnessLoader(SourceFileLoader):
    """Gives the harness built-ins of its own, which no solution can replace."""

    def exec_module(self, module: ModuleType) -> None:
        vars(module)["__builtins__"] = OWN_BUILTINS
        super().exec_module(module)


def cache_without_c_stack() -> None:
    """Recursion through the C `lru_cache` overflows a worker's stack near depth 400."""
    native, accelerator = sys.modules.pop("functools"), sys.modules["_functools"]
    sys.modules["_functools"] = None  # pyright: ignore[reportArgumentType]
    pure = importlib.import_module("functools")
    sys.modules.update(functools=native, _functools=accelerator)
    vars(native)["_lru_cache_wrapper"] = vars(pure)["_lru_cache_wrapper"]
    # Each level of a cached function now takes two frames.
    sys.setrecursionlimit(2 * sys.getrecursionlimit())


def boot() -> None:
    sys.dont_write_bytecode = True
    for name in PRELOADED.split():
        importlib.import_module(name)
    cache_without_c_stack()

    folders = [FOLDER, f"{FOLDER}/harness"]
    for folder in folders:
        sys.path_importer_cache[folder] = FileFinder(folder, (HarnessLoader, [".py"]))
    sys.path.insert(0, FOLDER)
    from harness.main import install

    serve = install([importlib.import_module(name) for name in ("pytest", "pytest_asyncio")])
    sys.path.remove(FOLDER)
    for folder in folders:
        del sys.path_importer_cache[folder]
    for name in [name for name in sys.modules if name.partition(".")[0] == "harness"]:
        del sys.modules[name]

    # The realm takes `serve` out as it calls it, which leaves no name that leads to the harness.
    main = sys.modules["__main__"] = ModuleType("__main__")
    vars(main)["serve"] = serve
    gc.collect()
    gc.freeze()


boot()
