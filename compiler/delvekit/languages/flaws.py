"""What makes a translation unfit to print. A translator's text is a stranger's."""

import re
from collections.abc import Sequence

from delvekit import limits
from delvekit.diagnostics import CONTROLS, series
from delvekit.keyword_names import takes_number
from delvekit.phrases import grammar
from delvekit.phrases.catalogue import DESIGNERS, JOINS, TEXT, Key, joins_of, unmarked

_OURS = re.compile("[\ufff9-\ufffb]")
_ICON = re.compile(r"\[(?:\w[\w:-]*|\{\w+\})\]")
_N = re.compile(r"(?<![\w\[:])N(?![\w\]'’])")


def flaw(key: Key, written: Sequence[str], forms: Sequence[str]) -> str:
    """A sentence that says what is wrong, or nothing."""
    if not all(each.strip() for each in forms):
        return "One of its forms is empty."
    if any(CONTROLS.search(each) or _OURS.search(each) for each in forms):
        return "It holds a control character."
    if max(map(len, forms)) > limits.TEXT.most:
        return f"It is longer than {limits.TEXT.most:,} characters."
    if key == JOINS:
        try:
            joins_of(forms[0])
        except ValueError as error:
            return f"'{str(error)[:40]}' is not a rule such as 'de + le = du'."
        return ""
    if key[0] != TEXT and any("\n" in each for each in forms):
        return "It must be one line."
    if key[0] in DESIGNERS:
        return _in_words(key[0], written[0], unmarked(forms[0])[0])
    try:
        found = (_in_pattern(key[0], written, each, len(forms) > 1) for each in forms)
        return next(filter(None, found), "")
    except grammar.GrammarError as error:
        return str(error)


def _in_words(context: str, written: str, text: str) -> str:
    if not text.strip():
        return "It has a mark and no words."
    if "{#" in text and "{#" not in written:
        return "A mark such as {#f} goes at the very start."
    if context == TEXT:
        lacks_n = _N.search(written) and not _N.search(text)
        return "It lacks the N that stands for a number." if lacks_n else ""
    if takes_number(written) != takes_number(text):
        return "A name ends in N only if it takes a number, as its original does or does not."
    return ""


def _in_pattern(context: str, written: Sequence[str], text: str, has_others: bool) -> str:
    parts, english = grammar.parse(text), " ".join(written)
    given = set(re.findall(r"\{(\w+)\}", english))
    used = grammar.places(parts)
    if unknown := sorted(used - given - ({"n"} if len(written) > 1 else set())):
        offered = f"Its places are {_braced(sorted(given))}." if given else "It has no places."
        return f"Nothing fills {_braced(unknown)}. {offered}"
    # An order has no subject, and a form such as `une fois` spells its number out.
    spare = {"who"} if context == "order" else {"n"} if has_others else set()
    if lacking := sorted(given - used - spare):
        return f"It leaves out {_braced(lacking)}."
    for place in sorted(used):  # Patterns lie within one another, so repeats would multiply.
        if grammar.most_uses(parts, place) > max(1, *(w.count(f"{{{place}}}") for w in written)):
            return f"It prints {{{place}}} more often than the original does."
    return _in_markup(text, written)


def _in_markup(text: str, written: Sequence[str]) -> str:
    """What fills a place must never become an icon's name, or lose its own escapes."""
    each_has = [set(_ICON.findall(each)) for each in written]
    if not set.intersection(*each_has) <= set(_ICON.findall(text)) <= set.union(*each_has):
        return f"Its icons must be the original's: {series(sorted(each_has[-1])) or 'none'}."
    rest = _ICON.sub("", text)
    for sign in "[\\*":
        if sign in rest and sign not in _ICON.sub("", "".join(written)):
            return f"It has a {sign}, which is markup, where the original has none."
    return "Its stars do not pair up." if rest.count("*") % 2 > written[0].count("*") % 2 else ""


def _braced(names: Sequence[str]) -> str:
    return series([f"{{{name}}}" for name in names])
