"""Counts the writes to chosen dictionaries, even those that are undone afterwards.

CPython's dictionary watchers do this at no cost to any other dictionary. They are part of its C
API, which Python code reaches through the built-in module `_testcapi`.
"""

import sys
from importlib import import_module
from typing import Any

from harness.introspection.originals import Namespace

_api: Any = import_module("_testcapi")
del sys.modules["_testcapi"]

# This kind of watcher logs a constant. The first kind would call `str` on each new value.
_watcher = _api.add_dict_watcher(2)
_writes: list[str] = _api.get_dict_watcher_events()


def log_writes_to(namespace: Namespace) -> None:
    _api.watch_dict(_watcher, namespace)


def count_writes() -> int:
    return len(_writes)


def forget_lookups(*kinds: type) -> None:
    """After a write to a class's own dictionary, which the interpreter's caches do not notice."""
    for kind in kinds:
        _api.type_modified(kind)
