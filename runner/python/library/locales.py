"""The C library accepts any locale, then formats as in `C`. A machine that lacks one says so."""

import locale
from collections.abc import Callable

INSTALLED = frozenset(["", "C", "POSIX", "C.UTF-8", "C.UTF8", "C.utf8"])


def refuse_missing_locales() -> None:
    original: Callable[[int, str | None], str] = vars(locale)["_setlocale"]

    def setlocale(category: int, name: str | None = None) -> str:
        # What a query of `LC_ALL` gave, to be put back, names one locale for each category.
        if name is not None and not INSTALLED.issuperset(name.split(";")):
            raise locale.Error("unsupported locale setting")
        return original(category, name)

    locale.__dict__["_setlocale"] = setlocale
