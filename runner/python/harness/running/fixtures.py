"""`pytest.fixture`: sets fixtures up when a test asks for them, and tears them down by scope."""

import inspect
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from functools import partial
from types import AsyncGeneratorType, CoroutineType, GeneratorType
from typing import Any, NoReturn, cast, overload

from harness.collecting.cases import Case, Ids
from harness.reporting.journal import refuse
from harness.running.event_loop import resolve

SCOPES = ("session", "package", "module", "class", "function")
NO_PARAM = object()


def argument_names(function: Callable[..., object], bound: bool) -> list[str]:
    """The parameters that fixtures must fill: not `self`, nor those that `mock.patch` fills."""
    names = [
        parameter.name
        for parameter in inspect.signature(function).parameters.values()
        if parameter.kind in (parameter.POSITIONAL_OR_KEYWORD, parameter.KEYWORD_ONLY)
        and parameter.default is parameter.empty
    ]
    patches = getattr(function, "patchings", ())
    patched = sum(not p.attribute_name and repr(p.new) == "sentinel.DEFAULT" for p in patches)
    return names[bound + patched :]


@dataclass(eq=False)
class Fixture:
    function: Callable[..., Any]
    name: str
    scope: str = "function"
    params: list[Any] | None = None
    autouse: bool = False
    ids: Ids = None
    needs: list[str] = field(default_factory=list[str])
    # Defined in a class, and so called on the test's instance.
    bound: bool = False
    # The fixture of the same name that this one overrides, and may ask for.
    overridden: Fixture | None = None

    def __call__(self, *args: object, **kwargs: object) -> NoReturn:
        raise TypeError(f'Fixture "{self.name}" called directly: name it as a parameter instead')


@overload
def fixture(function: Callable[..., Any], /) -> Fixture: ...
@overload
def fixture(**options: Any) -> Callable[[Callable[..., Any]], Fixture]: ...
def fixture(
    function: Callable[..., Any] | None = None,
    /,
    *,
    scope: str = "function",
    params: Iterable[Any] | None = None,
    autouse: bool = False,
    ids: Ids = None,
    name: str | None = None,
    **unknown: Any,
) -> Any:
    for option in unknown:
        refuse("unsupported", name=f"fixture({option}=…)")
    if scope not in SCOPES:
        refuse("unsupported", name=f"fixture(scope={scope!r})")
    rows = None if params is None else list(params)

    def define(function: Callable[..., Any]) -> Fixture:
        needs = argument_names(function, bound=False)
        return Fixture(function, name or function.__name__, scope, rows, autouse, ids, needs)

    return define(function) if function else define


@dataclass
class Node:
    """The running test, as its fixtures see it."""

    name: str
    fixtures: dict[str, Fixture]
    case: Case
    instance: object


@dataclass(eq=False)
class SetUp:
    param: object
    arguments: list[object]
    value: object = None
    finalizers: list[Callable[[], object]] = field(default_factory=list[Callable[[], object]])


class FixtureRequest:
    def __init__(self, stage: Stage, node: Node, set_up: SetUp) -> None:
        self.node, self.instance = node, node.instance
        self.addfinalizer = set_up.finalizers.append
        self.getfixturevalue = partial(stage.value, node)
        if set_up.param is not NO_PARAM:
            self.param: Any = set_up.param

    def __getattr__(self, name: str) -> NoReturn:
        if name == "param" or name.startswith("_"):
            raise AttributeError(name)
        refuse("unsupported", name=f"request.{name}")


def _advance(generator: Any) -> object:
    if type(generator) is AsyncGeneratorType:
        return resolve(anext(cast(Any, generator), None))
    return next(generator, None)


class Stage:
    """The fixtures that are set up, oldest first. `attempt` runs a step of their teardown."""

    def __init__(self, attempt: Callable[[Callable[[], object]], object]) -> None:
        self._attempt = attempt
        self._active: dict[Fixture, SetUp] = {}

    def value(self, node: Node, name: str) -> object:
        if name in node.case.arguments:
            return node.case.arguments[name]
        if name not in node.fixtures:
            refuse("unknown-fixture", name=name)
        return self._set_up(node, node.fixtures[name])

    def _set_up(self, node: Node, fixture: Fixture) -> object:
        arguments = {
            name: self._set_up(node, fixture.overridden)
            if name == fixture.name and fixture.overridden
            else self.value(node, name)
            for name in fixture.needs
            if name != "request"
        }
        set_up = SetUp(node.case.params.get(fixture.name, NO_PARAM), [*arguments.values()])
        if known := self._active.get(fixture):
            pairs = zip(
                [known.param, *known.arguments], [set_up.param, *set_up.arguments], strict=True
            )
            if all(old is new for old, new in pairs):
                return known.value
            self._tear_down(fixture)

        if "request" in fixture.needs:
            arguments["request"] = FixtureRequest(self, node, set_up)
        self._active[fixture] = set_up
        try:
            result = fixture.function(*[node.instance][: fixture.bound], **arguments)
            kind: object = type(result)  # pyright: ignore[reportUnknownVariableType]
            if kind is GeneratorType or kind is AsyncGeneratorType:
                set_up.value = _advance(result)
                set_up.finalizers.append(partial(_advance, result))
            else:
                set_up.value = resolve(result) if kind is CoroutineType else result
        except BaseException:
            self._tear_down(fixture)
            raise
        return set_up.value

    def _tear_down(self, fixture: Fixture) -> None:
        for finalizer in reversed(self._active.pop(fixture).finalizers):
            self._attempt(finalizer)

    def leave(self, scope: str) -> None:
        """Tears down the fixtures of this scope and of the narrower ones."""
        for ending in reversed(SCOPES[SCOPES.index(scope) :]):
            for fixture in reversed([*self._active]):
                if fixture.scope == ending:
                    self._tear_down(fixture)
