"""Asks an `__eq__` about an object that it cannot know, and leaves no trace in the program.

The method is rebuilt, with its globals and its closure, on copies and stand-ins. It holds no
reference to anything of the program's that can change, so a counter or a stream is left as it was.
"""

import builtins
from contextlib import suppress
from functools import partial
from types import CellType, FunctionType, MethodType, NoneType, NotImplementedType
from typing import Any, NoReturn

from harness.introspection.attributes import class_attribute, own_attributes
from harness.introspection.originals import function_cells, function_code, function_globals

PURE = """
    abs all any bool callable dict float frozenset getattr hasattr hash id int isinstance issubclass
    len list max min object repr round set sorted str sum tuple type NotImplemented
    AttributeError BaseException Exception KeyError TypeError ValueError
"""
BUILTINS: dict[str, Any] = {name: vars(builtins)[name] for name in PURE.split()}
# By identity: comparing or hashing a class may run its metaclass.
IMMUTABLE = frozenset(
    map(id, [str, int, float, bool, bytes, complex, NoneType, NotImplementedType])
)
PURE_IDS = frozenset(map(id, BUILTINS.values()))
SEQUENCES = frozenset(map(id, [list, tuple]))
OPERATIONS = "bool len iter contains getitem hash repr str call eq ne lt le gt ge".split()  # noqa: SIM905
# A longer collection is replaced with a stand-in.
MAX_ITEMS = 20
# Calls and comparisons. On copies, a loop or a recursion may not end as it does in the program.
MAX_STEPS = 20
_ABSENT = object()


class _Inconclusive(BaseException):
    """The method needs something that the copy does not have."""


def _silent(*_values: object, **_options: object) -> None:
    pass


class _DryRun:
    def __init__(self) -> None:
        self.conclusive = True
        self._copies: dict[int, tuple[object, Any]] = {}
        self._steps = 0

    def _give_up(self) -> NoReturn:
        self.conclusive = False
        raise _Inconclusive

    def _step(self) -> None:
        self._steps += 1
        if self._steps > MAX_STEPS:
            self._give_up()

    def stranger(self) -> object:
        """A method that reads an attribute of the other operand is comparing something."""

        def compare(one: object, other: object) -> bool:
            self._step()
            return one is other

        def look(_: object, name: str) -> NoReturn:
            self._give_up()

        members = {"__slots__": (), "__eq__": compare, "__getattr__": look}
        return type("Stranger", (), members | {"__hash__": object.__hash__})()

    def copy(self, value: Any) -> Any:
        kind: Any = type(value)  # pyright: ignore[reportUnknownVariableType]
        if id(kind) in IMMUTABLE or id(value) in PURE_IDS:
            return value
        if id(value) in self._copies:
            return self._copies[id(value)][1]
        if kind is FunctionType:
            return self._function(value)
        if kind is MethodType:
            return partial(self.copy(value.__func__), self.copy(value.__self__))
        if kind is partial:
            return partial(self.copy(value.func), *self.copy(value.args))
        if kind is dict and len(value) <= MAX_ITEMS:
            entries = self._keep(value, {})
            entries.update((self.copy(key), self.copy(item)) for key, item in value.items())
            return entries
        if id(kind) in SEQUENCES and len(value) <= MAX_ITEMS:
            items = self._keep(value, [])
            items.extend(self.copy(item) for item in value)
            return self._keep(value, tuple(items)) if kind is tuple else items
        if issubclass(kind, type):
            return self._keep(value, type("Copy", (), {}))
        return self._keep(value, self._stand_in(value))

    def _keep(self, value: object, copy: Any) -> Any:
        self._copies[id(value)] = (value, copy)
        return copy

    def _function(self, function: FunctionType) -> Any:
        """Built when it is called, since most of what a module holds never is."""

        def call(*args: object, **kwargs: object) -> object:
            self._step()
            code, real = function_code(function), function_globals(function)
            namespace = {name: self.copy(real[name]) for name in code.co_names if name in real}
            namespace["__builtins__"] = BUILTINS | {"print": _silent}
            cells = tuple(CellType() for _ in code.co_freevars)
            for cell, original in zip(cells, function_cells(function) or (), strict=True):
                with suppress(ValueError):
                    cell.cell_contents = self.copy(original.cell_contents)
            # Under its own file name, the stepper would show it.
            code = code.replace(co_filename="<dry run>")
            defaults = self.copy(function.__defaults__)
            return FunctionType(code, namespace, None, defaults, cells)(*args, **kwargs)

        return self._keep(function, call)

    def member(self, value: object, name: str) -> Any:
        """What the class of `value` gives its instances under this name."""
        member = class_attribute(type(value), name, _ABSENT)
        kind: object = type(member)  # pyright: ignore[reportUnknownVariableType]
        if kind is FunctionType:
            return partial(self.copy(member), self.copy(value))
        if kind is property:
            return self.copy(member.fget)(self.copy(value))
        if kind is staticmethod:
            return self.copy(member.__func__)
        return self._give_up() if member is _ABSENT else self.copy(member)

    def _stand_in(self, value: object) -> object:
        written: dict[str, object] = {}

        def read(stand_in: object, name: str) -> object:
            if name == "__class__":
                return type(stand_in)
            if name in written:
                return written[name]
            own = own_attributes(value)
            return self.copy(own[name]) if name in own else self.member(value, name)

        def write(_: object, name: str, item: object) -> None:
            written[name] = item

        def forward(name: str) -> Any:
            def method(_: object, *args: object) -> object:
                if type(class_attribute(type(value), name)) is not FunctionType:
                    self._give_up()
                return self.member(value, name)(*args)

            return method

        members = {f"__{name}__": forward(f"__{name}__") for name in OPERATIONS}
        return type("StandIn", (), members | {"__getattribute__": read, "__setattr__": write})()


def equals_a_stranger(value: object) -> bool:
    """False when in doubt."""
    run = _DryRun()
    try:
        answer = run.member(value, "__eq__")(run.stranger())
        return answer is not NotImplemented and bool(answer) and run.conclusive
    except _Inconclusive, Exception:
        return False
