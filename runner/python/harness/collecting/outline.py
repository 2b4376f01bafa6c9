"""Describes collected tests as runner/suite.ts plans them: title, group, lines and hint."""

import ast
import inspect
import re
from collections.abc import Iterator

from harness.collecting.collect import Item
from harness.introspection.origins import file_name
from harness.loading.compiler import SourceFile
from harness.reporting.channel import Json, clip

HINT = re.compile(r"^hint\s*:(.*)", re.IGNORECASE | re.MULTILINE | re.DOTALL)
WRAP = re.compile(r" *\n\s*")


def _statements(node: ast.AST) -> Iterator[ast.AST]:
    """As `ast.walk`, without going into expressions, which are most of a tree."""
    for field in ("body", "orelse", "finalbody", "handlers", "cases"):
        for child in getattr(node, field, ()):
            yield child
            yield from _statements(child)


def _spans(source: str) -> dict[int, int]:
    """The last line of each function, by its first, which is that of its first decorator."""
    return {
        min(part.lineno for part in (node, *node.decorator_list)): node.end_lineno or node.lineno
        for node in _statements(ast.parse(source))
        if isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef)
    }


def _hint_above(lines: list[str], line: int) -> str:
    start = line - 1
    while start > 0 and lines[start - 1].lstrip().startswith("#"):
        start -= 1
    comment = "\n".join(text.lstrip()[1:].strip() for text in lines[start : line - 1])
    found = HINT.search(comment)
    return found[1] if found else ""


def outline(items: list[Item], file: SourceFile) -> list[Json]:
    spans, lines = _spans(file["source"]), file["source"].split("\n")

    def describe(item: Item) -> Json:
        title, _, rest = inspect.cleandoc(item.function.__doc__ or "").partition("\n")
        title = clip(title.strip() or item.name)
        code = getattr(inspect.unwrap(item.function), "__code__", None)
        first = code.co_firstlineno if code and code.co_filename == file_name(file["path"]) else 0
        span = [first, spans[first]] if first in spans else [1, len(lines)]
        test: Json = {"title": title, "skipped": item.skipped, "lines": span}
        # Lines are wrapped for the source file's sake. Other white space may be a no-break space.
        if hint := WRAP.sub(" ", (rest.strip() or _hint_above(lines, span[0])).strip()):
            test["hint"] = clip(hint)
        if item.case.ids:
            test["title"] = clip(f"{title} [{'-'.join(item.case.ids)}]")
            test["group"] = {"title": title, "index": item.rank[0], "count": item.rank[1]}
        return test

    return [describe(item) for item in items]
