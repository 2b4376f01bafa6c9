"""`pytest.raises`."""

from collections.abc import Callable
from re import Pattern, search
from traceback import format_exception_only, walk_tb
from types import TracebackType
from typing import Any, get_origin, override

from harness.reporting.journal import Refusal
from harness.reporting.outcomes import Failed, Finding
from harness.reporting.values import value_text

type Regex = str | Pattern[str]
type Expected[E] = type[E] | tuple[type[E], ...]


def _classes(expected: Any) -> tuple[type[BaseException], ...]:
    listed: Any = () if expected is None else expected if type(expected) is tuple else (expected,)  # pyright: ignore[reportUnknownVariableType]
    # `ExceptionGroup[Exception]` stands for `ExceptionGroup`.
    classes = tuple(get_origin(kind) or kind for kind in listed)
    for kind in classes:
        if not isinstance(kind, type):
            raise TypeError(f"Expected a BaseException type, but got {type(kind).__name__!r}")
        if not issubclass(kind, BaseException):
            raise ValueError(f"Expected a BaseException type, but got {kind.__name__!r}")
    return classes


class ExceptionInfo[E: BaseException]:
    value: E
    tb: TracebackType | None

    def __init__(
        self,
        expected: Expected[E] | None,
        match: Regex | None = None,
        check: Callable[[E], object] | None = None,
    ) -> None:
        self._expected, self._pattern, self._check = _classes(expected), match, check
        if not self._expected and match is None and check is None:
            raise ValueError("You must specify at least one parameter to match on.")

    def __enter__(self) -> ExceptionInfo[E]:
        return self

    def __exit__(self, _: object, error: Any, tb: TracebackType | None) -> bool:
        if error is None:
            finding = Finding("toThrow", argument=(*self._expected, Exception)[0])
            raise finding.explain(Failed(f"DID NOT RAISE {value_text(finding.argument)}"))
        if isinstance(error, Refusal) or not isinstance(error, self._expected or BaseException):
            return False
        self.value, self.tb = error, tb  # pyright: ignore[reportAttributeAccessIssue]
        if self._pattern is not None:
            self.match(self._pattern)
        if self._check is not None and not self._check(self.value):
            raise Finding("raises.check", error).explain(
                AssertionError("check did not return True")
            )
        return True

    @override
    def __repr__(self) -> str:
        if not hasattr(self, "value"):
            return "<ExceptionInfo for raises contextmanager>"
        return f"<ExceptionInfo {value_text(self.value)} tblen={len([*walk_tb(self.tb)])}>"

    def match(self, regexp: Regex) -> bool:
        text = "\n".join([str(self.value), *getattr(self.value, "__notes__", [])])
        if not search(regexp, text):
            wanted = regexp.pattern if isinstance(regexp, Pattern) else regexp
            finding = Finding("raises.match", text, argument=wanted)
            raise finding.explain(AssertionError("Regex pattern did not match"))
        return True

    def errisinstance(self, kind: Expected[BaseException]) -> bool:
        return isinstance(self.value, kind)

    def exconly(self, tryshort: bool = False) -> str:
        return "".join(format_exception_only(self.value)).rstrip()

    @property
    def typename(self) -> str:
        return self.value.__class__.__name__

    @property
    def type(self) -> Any:
        return self.value.__class__


def raises[E: BaseException](
    expected_exception: Expected[E] | None = None,
    func: Callable[..., object] | None = None,
    *args: Any,
    **kwargs: Any,
) -> ExceptionInfo[E]:
    if func is None:
        return ExceptionInfo(expected_exception, **kwargs)
    if not callable(func):
        raise TypeError(f"{func!r} object (type: {type(func)}) must be callable")
    with ExceptionInfo(expected_exception) as info:
        func(*args, **kwargs)
    return info
