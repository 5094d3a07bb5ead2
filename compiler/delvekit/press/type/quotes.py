"""Typographic quotes, and which printed sentences are ours and so always have them."""

from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property
from typing import Any

from delvekit.pack import Pack, forms
from delvekit.regexes import regex

_MARKS = {
    "„“‚‘": "bg cs de et is lt sk sl",
    "„”‚’": "hr hu pl ro",
    "«»“”": "ca el es fr it pt",
    "«»„“": "be ru uk",
    "«»‘’": "nb nn no",
    "””’’": "fi sv",
    "»«›‹": "da",
}
_BY_LANGUAGE = {tag: marks for marks, tags in _MARKS.items() for tag in tags.split()}
_QUOTE = regex("['\"]")
_QUOTED_WORD = regex(r"\w*['\"]\w*")
_CLOSED = regex(r"(?:(?!\s').){0,500}?\S'(?!\w)")
_BEFORE_OPENING = " \t\xa0([{—–/\x1f\ufff9\ufffa"


def has_straight(text: str) -> bool:
    return "'" in text or '"' in text


def curled(text: str, language: str) -> str:
    """Markup with the language's quotes. Feet and inches, as in 6'2", stay straight."""
    marks = _BY_LANGUAGE.get(language.partition("-")[0].lower(), "“”‘’")
    double, double_end, single, single_end = tuple(marks)
    chars, opened = list(text), set()
    for found in _QUOTE.finditer(text):
        at, mark = found.start(), found[0]
        before = text[max(0, at - 4) : at].rstrip("*")[-1:]
        after = text[at + 1 : at + 5].lstrip("*")[:1]
        starts = before in _BEFORE_OPENING or (before in opened and before != mark)
        # One that nothing closes stands for lost letters, as in 'tis.
        if starts and after.strip() and (mark == '"' or _CLOSED.match(text, at + 1)):
            chars[at] = double if mark == '"' else single
            opened.add(mark)
        elif mark in opened and not (mark == "'" and after.isalnum()):
            chars[at] = double_end if mark == '"' else single_end
            opened.remove(mark)
        elif not before.isdigit() or after.isalpha():
            chars[at] = double_end if mark == '"' else "’"
    return "".join(chars)


class Generated:
    """The sentences that a game wrote for a pack. A layout may have joined them to other text."""

    def __init__(self, pack: Pack) -> None:
        self._pack = pack

    def curled(self, line: str, language: str) -> str:
        if line in self._sentences or forms.MARK in line:
            return curled(line, language)
        for word in dict.fromkeys(_QUOTED_WORD.findall(line)):
            for sentence in self._by_word.get(word, ()):
                if sentence in line:
                    line = line.replace(sentence, curled(sentence, language))
        return line

    @cached_property
    def _sentences(self) -> dict[str, None]:
        pack = self._pack
        typed = set(_quoted(pack.pieces))
        shortest = [forms.shortest(marked) for marked in pack.print.get("forms", {}).values()]
        written = _quoted([pack.print.get("faces", {}), shortest])
        return dict.fromkeys(line for line in written if line not in typed)

    @cached_property
    def _by_word(self) -> Mapping[str, Sequence[str]]:
        found: dict[str, list[str]] = {}
        for sentence in sorted(self._sentences, key=len, reverse=True):
            found.setdefault(_QUOTED_WORD.findall(sentence)[0], []).append(sentence)
        return found


def _quoted(value: Any) -> Iterator[str]:
    if isinstance(value, str):
        if has_straight(value):
            yield from filter(has_straight, value.split("\n"))
    elif isinstance(value, dict | list):
        for each in value.values() if isinstance(value, dict) else value:
            yield from _quoted(each)
