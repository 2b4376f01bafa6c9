"""Turns `setup_method`, `setUpClass` and their kin into automatic fixtures."""

from collections.abc import Callable, Iterator
from functools import partial
from inspect import signature
from types import ModuleType

from harness.running.fixtures import Fixture, FixtureRequest
from harness.running.unittest_cases import class_set_up, is_case_class

MODULE_HOOKS = [
    ("module", "setUpModule", "tearDownModule"),
    ("module", "setup_module", "teardown_module"),
    ("function", "setup_function", "teardown_function"),
]
CLASS_HOOKS = [
    ("class", "setup_class", "teardown_class"),
    ("function", "setup_method", "teardown_method"),
]


def _call(hook: Callable[..., object] | None, argument: object) -> None:
    if hook:
        hook(*[argument][: len(signature(hook).parameters)])


def _around(
    holder: type | ModuleType, scope: str, before: str, after: str, request: FixtureRequest
) -> Iterator[None]:
    per_test, in_class = scope == "function", isinstance(holder, type)
    if per_test and not in_class and request.instance is not None:
        yield
        return
    target = request.instance if per_test and in_class else holder
    argument = getattr(target, request.node.name.partition("[")[0]) if per_test else holder
    _call(getattr(target, before, None), argument)
    yield
    _call(getattr(target, after, None), argument)


def set_up_fixtures(holder: type | ModuleType) -> Iterator[Fixture]:
    if is_case_class(holder):
        yield Fixture(partial(class_set_up, holder), "@setUpClass", "class", autouse=True)
    for scope, before, after in CLASS_HOOKS if isinstance(holder, type) else MODULE_HOOKS:
        if hasattr(holder, before) or hasattr(holder, after):
            function = partial(_around, holder, scope, before, after)
            yield Fixture(function, f"@{before}", scope, autouse=True, needs=["request"])
