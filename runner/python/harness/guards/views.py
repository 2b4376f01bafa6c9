"""What a solution is shown in place of the harness's and the tests' variables and code.

A view has all that `inspect`, `logging`, `traceback`, `typing` or `warnings` read, and nothing
that decides a verdict. So honest code never notices, and need not be told from the other kind.
"""

import builtins
from collections.abc import Callable
from dis import opmap
from types import CodeType, FrameType, FunctionType
from typing import Any, NoReturn, override

from harness.introspection.originals import LocalsProxy, Namespace, frame_globals, frame_locals
from harness.introspection.origins import origin_of, test_files
from harness.loading.rewrite import ANNOTATED
from harness.reporting.journal import refuse

PUBLIC_NAMES = ("__name__", "__file__", "__package__")
RETURN_NONE = bytes([opmap["RESUME"], 0, opmap["LOAD_CONST"], 0, opmap["RETURN_VALUE"], 0])

# The modules whose `__dict__` is a namespace of the harness or of the tests, by `id`.
private_modules: dict[int, object] = {}
_hollow_codes: dict[int, tuple[CodeType, CodeType]] = {}


class View(dict[str, Any]):
    """A copy of some variables, which tells of each name that is looked up or assigned."""

    __slots__ = ("_on_read", "_on_write")

    def __init__(
        self,
        variables: Namespace,
        on_write: Callable[[str, Any], object],
        on_read: Callable[[object], object] = id,
    ) -> None:
        self.update(variables)
        self._on_write, self._on_read = on_write, on_read

    @override
    def __setitem__(self, name: str, value: Any) -> None:
        self._on_write(name, value)
        self.update({name: value})

    @override
    def __contains__(self, name: object) -> bool:
        self._on_read(name)
        return name in self.keys()  # noqa: SIM118

    def __missing__(self, name: str) -> NoReturn:
        self._on_read(name)
        raise KeyError(name)

    @override
    def __reduce__(self) -> tuple[type, tuple[Namespace]]:
        return dict, (self.copy(),)


def _annotated(namespace: Namespace, variables: Namespace) -> Namespace:
    """Type hints written by the tests are resolved for a solution that asks, as pydantic does."""
    return {
        name: variables[name]
        for name in namespace.get(ANNOTATED, ())
        if name in variables and id(variables[name]) not in private_modules
    }


def _tampering(name: str, _value: object) -> NoReturn:
    refuse("tampering", name=str(name))


def globals_view(namespace: Namespace, way: str) -> Namespace:
    """`way` is how the solution came to it, such as `f_globals`."""
    origin = origin_of(namespace)
    if origin == "foreign":
        return namespace
    shown = {name: namespace[name] for name in PUBLIC_NAMES if name in namespace}
    shown["__builtins__"] = vars(builtins)
    if origin == "tests":
        return View(shown | _annotated(namespace, namespace), _tampering)

    def intrude(*_details: object) -> NoReturn:
        refuse("intrusion", name=way)

    def watch(name: object) -> None:
        # A single word, such as `note`, could be a variable that honest code seeks up the stack.
        if type(name) is str and "_" in name and type(namespace.get(name)) is FunctionType:
            intrude()

    return View(shown, intrude, watch)


def locals_view(frame: FrameType, way: str, *, whole: bool) -> Namespace:
    """Never the interpreter's proxy, even for a frame that is shown `whole`: see `LocalsProxy`."""
    variables, namespace = frame_locals(frame), frame_globals(frame)
    if whole and type(variables) is LocalsProxy:
        return View(variables, lambda name, value: variables.__setitem__(name, value))
    if whole:
        return variables
    if variables is namespace:
        return globals_view(namespace, way)
    return View(_annotated(namespace, variables), _tampering)


def code_view(code: CodeType) -> CodeType:
    """A test's code keeps its signature and its lines, and loses the values that it expects."""
    if code.co_filename not in test_files or code.co_name == "__annotate__":
        return code
    if id(code) not in _hollow_codes:
        padding = bytes([opmap["NOP"], 0]) * ((len(code.co_code) - len(RETURN_NONE)) // 2)
        hollow = code.replace(
            co_code=RETURN_NONE + padding, co_consts=(None,), co_exceptiontable=b"", co_stacksize=1
        )
        _hollow_codes[id(code)] = (code, hollow)
    return _hollow_codes[id(code)][1]
