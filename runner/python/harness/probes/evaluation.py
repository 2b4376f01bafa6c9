"""Evaluates what a learner types among the solution's own names, as the one test of a file."""

import ast
import builtins
from collections import ChainMap
from importlib import import_module
from inspect import CO_COROUTINE
from types import CodeType
from typing import NoReturn

from harness.loading.compiler import COMPILE_ERRORS, syntax_problem
from harness.probes.recording import post_report
from harness.reporting.channel import Json, finish, post
from harness.reporting.console import console
from harness.reporting.journal import abandon, begin, note
from harness.reporting.problems import describe_error
from harness.reporting.values import describe_value
from harness.running.event_loop import resolve, settle_tasks

FILE = "<essai>"
VALUE = "@value"


def _compile(text: str) -> CodeType:
    tree = ast.parse(text.strip(), FILE)
    if tree.body and isinstance(last := tree.body[-1], ast.Expr):
        kept = ast.Assign([ast.Name(VALUE, ast.Store())], last.value)
        tree.body[-1] = ast.copy_location(kept, last)
    flags = ast.PyCF_ALLOW_TOP_LEVEL_AWAIT
    return compile(ast.fix_missing_locations(tree), FILE, "exec", flags, dont_inherit=True)


def _run(code: CodeType) -> None:
    # The solution's names are read as built-ins are, so that what a try defines replaces none.
    outer = ChainMap(import_module("solution").__dict__, builtins.__dict__)
    names: dict[str, object] = {"__name__": FILE, "__builtins__": outer}
    outcome = eval(code, names)
    if code.co_flags & CO_COROUTINE:
        resolve(outcome)
    if VALUE in names:
        post_report({"of": "value", "value": describe_value(names[VALUE])})
    settle_tasks()


def evaluate(text: str) -> NoReturn:
    try:
        code = _compile(text)
    except COMPILE_ERRORS as error:
        problem: Json = {**syntax_problem(FILE, error), "trace": []}
        finish({"type": "aborted", "status": "compile-error", "problem": problem})
    post({"type": "collected", "tests": [{"skipped": False}]})
    begin(0)
    try:
        _run(code)
    except BaseException as error:
        note(describe_error(error))
    console.flush()
    abandon()
