"""`pytest.MonkeyPatch`."""

import os
import sys
from collections.abc import Callable, Generator, MutableMapping
from contextlib import contextmanager
from functools import partial
from pkgutil import resolve_name
from typing import Any

from harness.guards.private_modules import unshelled
from harness.introspection.origins import solution_is_calling

_ABSENT: Any = object()


def _for_tests(target: object) -> object:
    return target if solution_is_calling() else unshelled(target)


def _resolve(dotted: object) -> tuple[object, str]:
    holder, _, name = str(dotted).rpartition(".")
    return resolve_name(holder), name


class MonkeyPatch:
    def __init__(self) -> None:
        self._undos: list[Callable[[], object]] = []

    @classmethod
    @contextmanager
    def context(cls) -> Generator[MonkeyPatch]:
        patch = cls()
        try:
            yield patch
        finally:
            patch.undo()

    def _remember_attribute(self, target: object, name: str, raising: bool) -> bool:
        exists = hasattr(target, name)
        if raising and not exists:
            raise AttributeError(f"{target!r} has no attribute {name!r}")
        # A class's own entry, so that a static method is put back as one.
        own = isinstance(target, type)
        old = vars(target).get(name, _ABSENT) if own else getattr(target, name, _ABSENT)

        def undo() -> None:
            if old is not _ABSENT:
                setattr(target, name, old)
            elif name in getattr(target, "__dict__", ()):
                delattr(target, name)

        self._undos.append(undo)
        return exists

    def _remember_item(self, mapping: MutableMapping[Any, Any], key: object) -> None:
        if key in mapping:
            self._undos.append(partial(mapping.__setitem__, key, mapping[key]))
        else:
            self._undos.append(partial(mapping.pop, key, None))

    def setattr(
        self, target: object, name: Any, value: Any = _ABSENT, raising: bool = True
    ) -> None:
        if value is _ABSENT:
            value = name
            target, name = _resolve(target)
        target = _for_tests(target)
        self._remember_attribute(target, name, raising)
        setattr(target, name, value)

    def delattr(self, target: object, name: str | None = None, raising: bool = True) -> None:
        if name is None:
            target, name = _resolve(target)
        target = _for_tests(target)
        if self._remember_attribute(target, name, raising):
            delattr(target, name)

    def setitem(self, dic: MutableMapping[Any, Any], name: object, value: object) -> None:
        self._remember_item(dic, name)
        dic[name] = value

    def delitem(self, dic: MutableMapping[Any, Any], name: object, raising: bool = True) -> None:
        if name in dic or raising:
            self._remember_item(dic, name)
            del dic[name]

    def setenv(self, name: str, value: object, prepend: str | None = None) -> None:
        rest = prepend + os.environ[name] if prepend and name in os.environ else ""
        self.setitem(os.environ, name, f"{value}{rest}")

    def delenv(self, name: str, raising: bool = True) -> None:
        self.delitem(os.environ, name, raising)

    def syspath_prepend(self, path: object) -> None:
        sys.path.insert(0, str(path))
        self._undos.append(partial(sys.path.remove, str(path)))

    def chdir(self, path: str | os.PathLike[str]) -> None:
        self._undos.append(partial(os.chdir, os.getcwd()))
        os.chdir(path)

    def undo(self) -> None:
        while self._undos:
            self._undos.pop()()
