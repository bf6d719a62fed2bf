"""Empties the process's caches of text, which may be a patient's."""

import re
import sys
from functools import lru_cache

_CACHE = type(lru_cache(int))


def forget_texts() -> None:
    """A cache with a limit is keyed by whatever was read. One without holds Vade's own lists."""
    for name, module in list(sys.modules.items()):
        for value in list(vars(module).values()) if name.startswith("vade.") else ():
            if isinstance(value, _CACHE) and value.cache_info().maxsize:
                value.cache_clear()
    re.purge()
