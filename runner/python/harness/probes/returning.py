"""Reads whether a function hands a value back, as `Returning` in runner/probes/probe.ts has it."""

import ast
from collections.abc import Iterator
from types import CodeType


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


def _defines(node: ast.FunctionDef | ast.AsyncFunctionDef, code: CodeType) -> bool:
    """False under a decorator that may change what the function gives."""
    first = [*node.decorator_list, node][0]
    return (
        {ast.unparse(item) for item in node.decorator_list} <= {"staticmethod", "classmethod"}
        and node.name == code.co_name
        and first.lineno == code.co_firstlineno
    )


def returning(code: CodeType, source: str) -> str:
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef) and _defines(node, code):
            if not any(map(_returns_value, _own_nodes(node))):
                return "never"
            return "sometimes" if _may_fall_through(node.body) else "always"
    return "always"
