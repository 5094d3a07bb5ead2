"""What a person types at a prompt."""

import re
from collections.abc import Mapping

from delvekit.diagnostics import UsageError, series


def shortcuts(options: Mapping[str, str]) -> dict[str, str]:
    """What to type for each key: 1, 2, 3, unless the keys are numbers themselves, as on a die."""
    if all(key.isdecimal() for key in options):
        return {key: key for key in options}
    return {key: str(number) for number, key in enumerate(options, 1)}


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
