"""Expands `parametrize` marks and fixtures' `params` into cases, named as pytest names them."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from enum import Enum
from itertools import islice
from typing import Any

from harness.collecting.marks import Mark, ParameterSet, mark, param
from harness.reporting.channel import channel

type Ids = Iterable[object] | Callable[[Any], object] | None


@dataclass
class Case:
    ids: list[str] = field(default_factory=list[str])
    arguments: dict[str, object] = field(default_factory=dict[str, object])
    # What each fixture finds in `request.param`.
    params: dict[str, object] = field(default_factory=dict[str, object])
    marks: list[Mark] = field(default_factory=list[Mark])

    def __add__(self, other: Case) -> Case:
        return Case(
            self.ids + other.ids,
            self.arguments | other.arguments,
            self.params | other.params,
            self.marks + other.marks,
        )


def within_limit[T](tests: Iterable[T]) -> list[T]:
    """Stops at the first one too many: listing a great many would end in a time-out."""
    return list(islice(tests, channel.limits["testsPerFile"] + 1))


def _value_id(value: object) -> str | None:
    if isinstance(value, bytes):
        return value.decode("ascii", "backslashreplace")
    if value is None or isinstance(value, str | int | float | complex | Enum):
        return "".join(c if c.isprintable() else repr(c)[1:-1] for c in str(value))
    name = getattr(value, "__name__", None)
    return name if isinstance(name, str) else None


def _case_ids(names: Sequence[str], rows: list[ParameterSet], ids: Ids) -> list[str]:
    given = [] if ids is None or callable(ids) else list(ids)

    def part(name: str, value: object, index: int) -> str:
        chosen = ids(value) if callable(ids) else None
        text = _value_id(value if chosen is None else chosen)
        return f"{name}{index}" if text is None else text

    def row_id(index: int, row: ParameterSet) -> str:
        chosen = row.id if row.id is not None or not given else given[index]
        if chosen is not None:
            return str(chosen)
        return "-".join(part(*pair, index) for pair in zip(names, row.values, strict=True))

    texts = [row_id(index, row) for index, row in enumerate(rows)]
    counts, seen = Counter(texts), Counter[str]()
    for index, text in enumerate(texts):
        if counts[text] > 1:
            texts[index] = f"{text}{seen[text]}"
            seen[text] += 1
    return texts


def parametrize(
    argnames: str | Sequence[str],
    argvalues: Iterable[Any],
    indirect: bool | Sequence[str] = False,
    ids: Ids = None,
    scope: str | None = None,
) -> list[Case]:
    """Takes the arguments of `mark.parametrize`."""
    names = argnames.replace(",", " ").split() if isinstance(argnames, str) else list(argnames)
    bare = isinstance(argnames, str) and len(names) == 1
    rows = [
        row if isinstance(row, ParameterSet) else param(row) if bare else param(*row)
        for row in within_limit(argvalues)
    ]
    if not rows:
        return [Case(["NOTSET"], marks=[mark.skip])]
    for row in rows:
        if len(row.values) != len(names):
            raise ValueError(f"parametrize: {names} do not match the values {row.values}")

    through_fixtures = names if indirect is True else indirect or ()
    cases: list[Case] = []
    for row, text in zip(rows, _case_ids(names, rows, ids), strict=True):
        case = Case([text], marks=row.marks)
        for name, value in zip(names, row.values, strict=True):
            (case.params if name in through_fixtures else case.arguments)[name] = value
        cases.append(case)
    return cases
