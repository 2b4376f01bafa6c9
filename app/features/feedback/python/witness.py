"""Runs in the sandbox, between the tests and the solution. See ../inquiry.ts."""

import ast
import functools
import inspect
import json
import sys
from collections.abc import Callable, Iterator
from typing import Any

_prints = 0


def _print(*values: object, **options: Any) -> None:
    global _prints
    _prints += 1
    print(*values, **options)


def _report(**note: object) -> None:
    print("@witness", json.dumps(note))


def _own_nodes(node: ast.AST) -> Iterator[ast.AST]:
    for child in ast.iter_child_nodes(node):
        if not isinstance(child, ast.FunctionDef | ast.AsyncFunctionDef | ast.ClassDef):
            yield child
            yield from _own_nodes(child)


def _returns_value(node: ast.AST) -> bool:
    match node:
        case ast.Return(None | ast.Call(ast.Name("print"))):
            return False
        case _:
            return isinstance(node, ast.Return)


def _may_fall_through(block: list[ast.stmt]) -> bool:
    """False when in doubt."""
    match block[-1:]:
        case [ast.If(_, body, orelse)]:
            return _may_fall_through(body) or _may_fall_through(orelse)
        case [] | [ast.Expr() | ast.Assign() | ast.AugAssign() | ast.For(orelse=[])]:
            return True
        case _:
            return False


def _defines(node: ast.FunctionDef | ast.AsyncFunctionDef, function: Any) -> bool:
    """False under a decorator that may change what the function gives."""
    first = [*node.decorator_list, node][0]
    return (
        {ast.unparse(item) for item in node.decorator_list} <= {"staticmethod", "classmethod"}
        and node.name == function.__name__
        and first.lineno == function.__code__.co_firstlineno
    )


def _returning(function: Any) -> str:
    with open(function.__code__.co_filename, encoding="utf-8") as file:
        tree = ast.parse(file.read())
    for node in ast.walk(tree):
        if isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef) and _defines(node, function):
            if not any(map(_returns_value, _own_nodes(node))):
                return "never"
            return "sometimes" if _may_fall_through(node.body) else "always"
    return "always"


def _stand_in(function: Any, printed: bool) -> object:
    def used(*_: object) -> Any:
        _report(name=function.__qualname__, printed=printed, evidence=_returning(function))
        raise AssertionError

    uses = ("getattr", "getitem", "iter", "len", "contains", "call", "eq", "repr", "bool", "str")
    operators = ("lt", "le", "gt", "ge", "add", "sub", "mul", "radd", "rsub", "rmul", "round")
    return type("StandIn", (), {f"__{name}__": used for name in uses + operators})()


def _copy(value: Any, copies: dict[int, Any]) -> Any:
    """Copies plain data. Anything else, such as an instance or a mock, is passed as it is."""
    if id(value) in copies:
        return copies[id(value)]
    kind: Any = value.__class__
    if kind not in (list, dict, set):
        return value
    copy = copies[id(value)] = value.copy()
    for key in range(len(value)) if kind is list else value if kind is dict else ():
        copy[key] = _copy(value[key], copies)
    return copy


def _watched(function: Any, experiment: str) -> Callable[..., Any]:
    @functools.wraps(function)
    def watched(*values: Any, **named: Any) -> Any:
        if sys._getframe(1).f_globals is function.__globals__:  # pyright: ignore[reportPrivateUsage]
            return function(*values, **named)
        before = _prints
        given = inspect.signature(function).bind(*values, **named)
        originals = dict(given.arguments)
        if experiment == "copy":
            given.arguments.update({name: _copy(value, {}) for name, value in originals.items()})

        def conclude(result: object) -> object:
            if experiment == "stand-in":
                return _stand_in(function, _prints > before) if result is None else result
            for name, value in given.arguments.items():
                if value is not originals[name] and value != originals[name]:
                    _report(name=function.__qualname__, parameter=name)
            return result

        async def conclude_later() -> object:
            return conclude(await result)

        result = function(*given.args, **given.kwargs)
        return conclude_later() if inspect.iscoroutine(result) else conclude(result)

    return watched


def _is_own(value: object, namespace: dict[str, Any]) -> bool:
    return inspect.isfunction(value) and value.__globals__ is namespace


def _watch_methods(owner: type, namespace: dict[str, Any], experiment: str) -> None:
    for name, member in list(vars(owner).items()):
        # Python itself calls the special methods, and wants nothing back from `__init__`.
        if name.startswith("__") and (name, experiment) != ("__init__", "copy"):
            continue
        kind: Any = member.__class__
        if kind in (staticmethod, classmethod) and _is_own(member.__func__, namespace):
            setattr(owner, name, kind(_watched(member.__func__, experiment)))
        elif _is_own(member, namespace):
            setattr(owner, name, _watched(member, experiment))


def watch(namespace: dict[str, Any], experiment: str) -> None:
    namespace.setdefault("print", _print)
    for name, value in list(namespace.items()):
        if _is_own(value, namespace):
            namespace[name] = _watched(value, experiment)
        elif inspect.isclass(value) and value.__module__ == namespace["__name__"]:
            _watch_methods(value, namespace, experiment)
