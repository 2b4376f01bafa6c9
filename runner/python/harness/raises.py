"""`pytest.raises`."""

import re
from collections.abc import Callable
from types import TracebackType
from typing import Any

from harness.journal import Refusal
from harness.outcomes import Failed, Finding

type Pattern = str | re.Pattern[str]


class ExceptionInfo[E: BaseException]:
    value: E
    tb: TracebackType | None

    def __init__(self, expected: type[E] | tuple[type[E], ...], pattern: Pattern | None) -> None:
        self._expected, self._pattern = expected, pattern

    def __enter__(self) -> ExceptionInfo[E]:
        return self

    def __exit__(self, _: object, error: BaseException | None, tb: TracebackType | None) -> bool:
        if error is None:
            wanted = self._expected[0] if isinstance(self._expected, tuple) else self._expected
            raise Finding("toThrow", argument=wanted).explain(Failed(f"DID NOT RAISE {wanted}"))
        if isinstance(error, Refusal) or not isinstance(error, self._expected):
            return False
        self.value, self.tb = error, tb
        return self._pattern is None or self.match(self._pattern)

    def match(self, regexp: Pattern) -> bool:
        text = "\n".join([str(self.value), *getattr(self.value, "__notes__", [])])
        if not re.search(regexp, text):
            finding = Finding("raises.match", text, argument=re.compile(regexp).pattern)
            raise finding.explain(AssertionError("Regex pattern did not match"))
        return True

    def errisinstance(self, kind: type[BaseException]) -> bool:
        return isinstance(self.value, kind)

    def exconly(self) -> str:
        return f"{self.typename}: {self.value}"

    @property
    def typename(self) -> str:
        return self.value.__class__.__name__

    @property
    def type(self) -> Any:
        return self.value.__class__


def raises[E: BaseException](
    expected_exception: type[E] | tuple[type[E], ...],
    function: Callable[..., object] | None = None,
    *args: Any,
    **kwargs: Any,
) -> ExceptionInfo[E]:
    if function is None:
        return _context(expected_exception, **kwargs)
    with _context(expected_exception) as info:
        function(*args, **kwargs)
    return info


def _context[E: BaseException](
    expected: type[E] | tuple[type[E], ...], match: Pattern | None = None
) -> ExceptionInfo[E]:
    return ExceptionInfo(expected, match)
