"""What a person types at a prompt."""

import re
from collections.abc import Mapping
from itertools import count

from delvekit.diagnostics import UsageError, series


def shortcuts(options: Mapping[str, str]) -> dict[str, str]:
    """What to type for each key: 1, 2, 3. A key that is a number, as on a die, stays itself."""
    own = {key for key in options if key.isdecimal()}
    free = (str(n) for n in count(max((int(key) for key in own if len(key) < 4), default=0) + 1))
    return {key: key if key in own else next(n for n in free if n not in own) for key in options}


def meant(typed: str, options: Mapping[str, str]) -> str | None:
    """The option that has this number, key or label, or alone has a word that starts so."""
    wanted = typed.casefold()
    for names in (shortcuts(options), {key: key for key in options}, options):
        for key, name in names.items():
            if name.casefold() == wanted:
                return key
    if not wanted or wanted.isdecimal():
        return None
    found = [key for key in options if key.casefold().startswith(wanted)]
    word_start = re.compile(rf"(?<![\w']){re.escape(wanted)}")
    found = found or [key for key, label in options.items() if word_start.search(label.casefold())]
    if len(found) > 1:
        raise UsageError(f"That could be {series([options[key] for key in found[:4]], 'or')}.")
    return found[0] if found else None
