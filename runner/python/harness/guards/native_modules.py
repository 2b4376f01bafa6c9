"""Guards the making of modules written in C, where a new copy would hold no guard."""

import _imp
import sys
from collections.abc import Callable
from types import ModuleType
from typing import Any

from harness.guards.replacement import replace
from harness.introspection.originals import frame_code
from harness.introspection.origins import callers, frame_origin, paths
from harness.reporting.journal import refuse

# Each of these leads out of Python, to its memory or to the JavaScript that hosts it.
BRIDGES = ("ctypes", "_ctypes", "pyodide", "_pyodide", "_pyodide_core", "_remote_debugging")
TEST_MODULES = tuple(name for name in sys.builtin_module_names if name.startswith(("_test", "_xx")))
GUARDED = {name: sys.modules[name] for name in ("sys", "builtins", "gc", "_imp", "_abc")}


def refuse_bridge(name: str) -> None:
    if name not in BRIDGES and name not in TEST_MODULES:
        return
    importer = next((frame for frame in callers() if frame_origin(frame) != "library"), None)
    if importer and frame_code(importer).co_filename not in paths:
        # A package may try for one and do without, as numpy does for `ctypes`.
        raise ModuleNotFoundError(f"No module named {name!r}", name=name)
    refuse("unsupported", name=name)


def _guard_creation(original: Callable[..., ModuleType]) -> Callable[..., ModuleType]:
    def create(spec: Any, /, *file: object) -> ModuleType:
        # Read once: a property could give another name to the original.
        name = str.__str__(spec.name)
        refuse_bridge(name)
        if name in GUARDED:
            return GUARDED[name]
        return original(_Spec(name, spec.origin), *file)

    return create


class _Spec:
    """All that the interpreter reads of a `ModuleSpec`, in a class that no solution can change."""

    def __init__(self, name: str, origin: str | None) -> None:
        self.name, self.origin = name, origin


def guard_native_modules() -> None:
    replace(_imp, "create_builtin", _guard_creation)
    replace(_imp, "create_dynamic", _guard_creation)
