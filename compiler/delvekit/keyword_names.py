"""How a keyword is named and listed, for a set as it is written and for its pack."""

import re

KEYWORDS = "keywords"
_NUMBERED = re.compile(r"(.*\S)\s+(N|[0-9]{1,9})", re.DOTALL)


def parted(text: str) -> tuple[str, str]:
    """`Regenerate 2` as its word and its number. That may be `N`, or nothing."""
    found = _NUMBERED.fullmatch(text.strip())
    return (found[1], found[2]) if found else (text.strip(), "")


def takes_number(name: str) -> bool:
    return parted(name)[1] == "N"


def word_of(name: str) -> str:
    """A keyword's name without its N."""
    return parted(name)[0] if takes_number(name) else name.strip()
