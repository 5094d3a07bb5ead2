"""A workbook's value as text: what its number format shows, and what it holds."""

import datetime
import re
from contextlib import suppress
from functools import lru_cache
from typing import Any

from xlfmt import format_value

_ESCAPE = re.compile(r"_x(00[01][0-9A-Fa-f])_")
_LITERAL = re.compile(r'"[^"]*"|[\\_*].|\[[^\]]*\]')
# Each computer shows these dates in its own country's order.
_LOCAL_DATES = ("mm-dd-yy", "m/d/yy h:mm")
_LONGEST_FORMAT = 255


@lru_cache(maxsize=4096, typed=True)
def shown(value: Any, style: str) -> str:
    if isinstance(value, str):
        value = held(value, style)
    # A narrow column shortens a long whole number too, and its digits are still meant.
    is_plain = style in ("General", "@") and isinstance(value, str | int)
    if not (is_plain or style in _LOCAL_DATES or len(style) > _LONGEST_FORMAT):
        if isinstance(value, datetime.timedelta):
            value = value / datetime.timedelta(days=1)
        with suppress(ArithmeticError, LookupError, TypeError, ValueError):
            text = str(format_value(value, style))
            return text if isinstance(value, str) else " ".join(text.split())
    return value if isinstance(value, str) else held(value, style)


def held(value: Any, style: str) -> str:
    """For a field that is played or looked up, which a unit or rounding must not change."""
    if isinstance(value, bool):
        return str(value).upper()
    if isinstance(value, int | float):
        if "%" in _LITERAL.sub("", style):
            return f"{value * 100:.15g}%"
        # A spreadsheet keeps 15 digits, so this hides only the noise of binary fractions.
        text = str(value) if isinstance(value, int) else f"{value:.15g}"
        return text.zfill(len(style)) if re.fullmatch("0+", style) else text
    if isinstance(value, datetime.datetime):
        return value.isoformat(" ").removesuffix(" 00:00:00")
    if isinstance(value, datetime.time):
        return f"{value.hour}:{value:%M:%S}".removesuffix(":00")
    return _ESCAPE.sub(lambda code: chr(int(code[1], 16)), str(value))
