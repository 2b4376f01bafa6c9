"""Imports the suite's files from memory, and keeps what belongs to the tests from the solution."""

import builtins
import os
import sys
from collections.abc import Sequence
from dataclasses import dataclass
from importlib import import_module
from importlib.machinery import ModuleSpec
from types import CodeType, ModuleType
from typing import Any, override

from harness import origins
from harness.always_equal import tolerate_any
from harness.assertions import Checks
from harness.compiler import SourceFile, code_of
from harness.journal import refuse
from harness.rewrite import CHECKS, EXPORTS
from harness.tampering import guarding_libraries

# Each of these leads out of Python, to the JavaScript that hosts it.
BRIDGES = frozenset(["ctypes", "_ctypes", "pyodide", "_pyodide", "_pyodide_core"])


def _is_routine_look(name: str) -> bool:
    """`pickle` and `inspect.stack` go through every loaded module, whoever calls them."""
    reader = sys._getframe(2).f_code.co_filename  # pyright: ignore[reportPrivateUsage]
    return name in ("__name__", "__file__", "__class__") or (
        name in ("__loader__", "__spec__", "__dict__") and reader.endswith(".zip/inspect.py")
    )


class TestModule(ModuleType):
    """However a solution comes by one (`import`, `importlib`, `sys.modules`), it cannot look in."""

    @override
    def __getattribute__(self, name: str) -> Any:
        if not _is_routine_look(name) and origins.solution_is_calling():
            refuse("forbidden-import", specifier=self.__name__)
        return super().__getattribute__(name)


@dataclass
class Missing:
    name: str


class Exports:
    """Stands behind `from solution import a`, and behind each later use of `a`."""

    def take(self, name: str) -> object:
        return getattr(import_module("solution"), name, Missing(name))

    def use(self, value: object) -> object:
        if type(value) is Missing:
            refuse("missing-export", name=value.name, file="solution.py")
        return value


class SuiteImporter:
    def __init__(self, files: list[SourceFile], solution: CodeType) -> None:
        self.files = {origins.file_name(file["path"]): file for file in files}
        self.solution = solution

    def find_spec(
        self, name: str, path: Sequence[str] | None = None, target: ModuleType | None = None
    ) -> ModuleSpec | None:
        if name in BRIDGES:
            refuse("unsupported", name=name)
        spec = self._locate(name, path)
        if spec and spec.origin in origins.test_files and origins.solution_is_calling():
            refuse("forbidden-import", specifier=name)
        return spec

    def _locate(self, name: str, path: Sequence[str] | None) -> ModuleSpec | None:
        for folder in path or (origins.FOLDER, origins.TRACK):
            base = f"{folder}/{name.rpartition('.')[2]}"
            for origin in (f"{base}/__init__.py", f"{base}.py"):
                if origin in self.files:
                    return self._spec(name, origin, base if origin != f"{base}.py" else None)
            if any(key.startswith(f"{base}/") and key.endswith(".py") for key in self.files):
                return self._spec(name, None, base)
        return None

    def _spec(self, name: str, origin: str | None, package: str | None) -> ModuleSpec:
        spec = ModuleSpec(name, self, origin=origin)  # pyright: ignore[reportArgumentType]
        spec.has_location = origin is not None
        spec.submodule_search_locations = [package] if package else None
        return spec

    def create_module(self, spec: ModuleSpec) -> ModuleType | None:
        return TestModule(spec.name) if spec.origin in origins.test_files else None

    def _file(self, name: str) -> SourceFile | None:
        """None for a folder without `__init__.py`, and for what belongs to the tests."""
        parent = sys.modules.get(name.rpartition(".")[0])
        spec = self._locate(name, getattr(parent, "__path__", None))
        if spec is None:
            raise ImportError(f"No module named {name!r}", name=name)
        file = self.files.get(spec.origin or "")
        return None if file is None or file["testOnly"] else file

    def get_code(self, name: str) -> CodeType | None:
        file = self._file(name)
        return file and (self.solution if name == "solution" else code_of(file))

    def get_source(self, name: str) -> str | None:
        file = self._file(name)
        return file and file["source"]

    def get_filename(self, name: str) -> str:
        if file := self._file(name):
            return origins.file_name(file["path"])
        raise ImportError(f"{name!r} has no file", name=name)

    def is_package(self, name: str) -> bool:
        file = self._file(name)
        return file is None or file["path"].endswith("__init__.py")

    def get_data(self, path: str) -> bytes:
        with open(path, "rb") as file:
            return file.read()

    def exec_module(self, module: ModuleType) -> None:
        namespace = vars(module)
        origin = namespace.get("__file__")
        if origin is None:
            return
        namespace["__builtins__"] = vars(builtins)
        if origin in origins.test_files:
            namespace.update({CHECKS: Checks(), EXPORTS: Exports()})
        if origin == origins.SOLUTION:
            with guarding_libraries():
                exec(self.solution, namespace)
        else:
            exec(code_of(self.files[origin]), namespace)


def install_suite(files: list[SourceFile], solution: CodeType) -> None:
    """Every file can be opened, except the code of the tests."""
    importer = SuiteImporter(files, solution)
    for folder in {os.path.dirname(name) for name in importer.files}:
        os.makedirs(folder, exist_ok=True)
    for name, file in importer.files.items():
        origins.paths[name] = file["path"]
        if file["testOnly"]:
            origins.test_files.add(name)
            if "ANY" in file["source"]:
                tolerate_any()
        else:
            with open(name, "wb") as copy:
                copy.write(file["source"].encode(errors="replace"))
        if file["path"].endswith(".py"):
            # A file beside the solution comes before a module that the snapshot preloads.
            sys.modules.pop(file["path"].removesuffix(".py"), None)
    os.chdir(origins.FOLDER)
    sys.meta_path.insert(0, importer)
