"""Puts tests that must fail among a file's own. If one passes, the run's results are forged."""

from os import urandom
from pathlib import Path
from types import CodeType, FunctionType

from harness.checks.assertions import Checks
from harness.collecting.cases import Case
from harness.collecting.collect import Item
from harness.guards.private_modules import as_test_namespace
from harness.introspection.originals import Namespace, execute, function_code, set_function_code
from harness.introspection.origins import file_name
from harness.loading.compiler import code_of
from harness.loading.rewrite import CHECKS
from harness.running.unittest_cases import is_case_class

_namespace: Namespace = {CHECKS: Checks(), "__name__": "test_visible"}
_functions: list[FunctionType] = []


def compile_decoys() -> None:
    source = Path(__file__).with_name("decoy_tests.py").read_text(encoding="utf-8")
    code = code_of({"path": "test_visible.py", "source": source, "testOnly": True})
    execute(code, as_test_namespace(_namespace))
    _functions.extend(value for value in _namespace.values() if type(value) is FunctionType)


def _renamed(code: CodeType, file: str) -> CodeType:
    inner = [_renamed(each, file) if type(each) is CodeType else each for each in code.co_consts]
    return code.replace(co_filename=file, co_consts=tuple(inner))


def _disguise(path: str) -> None:
    """To code that looks up the stack, a decoy's frames are those of the file that runs."""
    _namespace.update(__name__=path.removesuffix(".py"), __file__=file_name(path), __package__="")
    for function in _functions:
        set_function_code(function, _renamed(function_code(function), file_name(path)))


def _decoy(neighbour: Item) -> Item:
    """It takes a real test's name, and its way of running. It has no fixture."""
    low = 1 + int.from_bytes(urandom(2))
    high = low + 1 + int.from_bytes(urandom(2))
    name = neighbour.name
    owner = _namespace["make_case"](name, low, high) if is_case_class(neighbour.owner) else None
    function = getattr(owner, name) if owner else _namespace["make_function"](name, low, high)
    return Item(name, function, owner, {}, [], [], Case(), (1, 1), False, None, decoy=True)


def with_decoys(items: list[Item], indexes: list[int], path: str) -> list[Item]:
    """An index past the end stands for the end."""
    mixed = list(items)
    if indexes:
        _disguise(path)
    for index in indexes:
        mixed.insert(index, _decoy(items[min(index, len(items) - 1)]))
    return mixed
