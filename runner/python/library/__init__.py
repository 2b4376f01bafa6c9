"""Makes the standard library behave as it does on an ordinary computer, or fail aloud."""

from library.cache import cache_without_c_stack
from library.hashes import add_key_derivation
from library.locales import refuse_missing_locales
from library.word_size import widen_maxsize
from library.zones import provide_time_zones


def complete_library() -> None:
    cache_without_c_stack()
    add_key_derivation()
    refuse_missing_locales()
    provide_time_zones()
    widen_maxsize()
