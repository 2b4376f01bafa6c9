"""Closes the harness and the tests to the solution. It runs last before the snapshot is taken.

A solution shares their interpreter, so the defence is that no reference leads from it to them.
Each way that Python has to follow a reference that one was not given is guarded here.
"""

import sys
from importlib.machinery import ModuleSpec
from types import FunctionType, ModuleType
from typing import Any

from harness.guards.descriptors import guard_descriptors, snapshot_functions
from harness.guards.heap import guard_heap, hidden_classes, snapshot_classes
from harness.guards.native_modules import guard_native_modules
from harness.guards.observers import guard_observers
from harness.guards.private_modules import Shell, copy_builtins_for_tests, put_behind
from harness.guards.scopes import guard_scopes
from harness.guards.tampering import seal
from harness.introspection.originals import all_objects, function_code, function_globals
from harness.introspection.origins import claim_code, claim_namespace

IMMUTABLE_TYPE = 1 << 8


def _claim_origins(harness_builtins: dict[str, Any]) -> None:
    """The harness is the modules that were given its built-ins, and the script that gave them."""
    objects: list[Any] = all_objects()
    claim_namespace("harness", harness_builtins)
    for each in objects:
        kind: object = type(each)  # pyright: ignore[reportUnknownVariableType]
        if kind is dict and any(value is harness_builtins for value in each.values()):
            claim_namespace("harness", each)
        elif kind is FunctionType:
            snapshot_functions[id(each)] = each
            claim_code("library", function_globals(each), function_code(each))


def enclose(test_modules: list[ModuleType]) -> None:
    harness_builtins: dict[str, Any] = globals()["__builtins__"]
    _claim_origins(harness_builtins)
    for module in test_modules:
        shell = sys.modules[module.__name__] = Shell(module.__name__)
        shell.__spec__ = ModuleSpec(module.__name__, None)
        put_behind(shell, module)

    guard_heap()
    guard_observers()
    guard_native_modules()
    guard_scopes(harness_builtins)
    guard_descriptors()
    copy_builtins_for_tests()
    # `vars(list) == spy` hands the spy the dictionary of even a built-in type.
    built_in = [kind for kind in snapshot_classes.values() if kind.__flags__ & IMMUTABLE_TYPE]
    seal([*built_in, *hidden_classes.values()])
