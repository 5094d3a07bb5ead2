"""What a piece, a keyword, an icon or a phase means, in the words of the print."""

import re
from collections.abc import Iterator
from functools import cached_property, lru_cache
from typing import Any, NamedTuple

from delvekit.engine import Rules, Setup
from delvekit.games import get_game
from delvekit.pack import Pack, Piece
from delvekit.pack.markup import icons, plain, plain_lines

_LEAD = re.compile(r"(?:\[\w+\] )?\*\*(?:\d+\.? )?([^*\d][^*]*?)[.:]?\*\*")
_ICON = re.compile(r"\[(\w[\w:-]*)\]")
_SIGNS = {"star": "★", "heart": "♥"}
_NUMBER_NAMES = {"hp": "HP", "xp": "XP"}


class Term(NamedTuple):
    name: str
    text: str
    """Markup."""
    icon: str = ""


class Reading(NamedTuple):
    name: str
    subtitle: str
    paragraphs: list[str]


class Glossary:
    def __init__(self, pack: Pack, setup: Setup) -> None:
        self._pack = pack
        self.help = get_game(pack.game).played().help(pack, setup)
        kinds = {**pack.print.get("extras", {}), **pack.pieces}
        self.pieces = {(kind, p["id"]): p for kind, pieces in kinds.items() for p in pieces}

    @cached_property
    def icons(self) -> set[str]:
        """Those that are printed. Any other word in brackets is somebody's text."""
        printed = [self._pack.print.get(part, {}) for part in ("faces", "extras")]
        texts = _strings([printed, self.help.printed, self.help.how_to_play])
        return {name for text in texts if "[" in text for name in icons(text)} | {*self.help.icons}

    @cached_property
    def terms(self) -> list[Term]:
        """The printed rules in their order, then the other words, the keywords and the icons."""
        terms = [
            Term(self.spelt(lead[1]) if (lead := _LEAD.match(text)) else "", text)
            for text in self.help.printed
        ]
        terms += [Term(name, f"**{name}.** {text}") for name, text in self.help.terms.items()]
        for keyword in self._pack.of("keywords"):
            rules = self._face("keywords", keyword).get("rules", ())
            terms += [Term(keyword["name"], text) for text in rules]
        return terms + [Term(name, text, name) for name, text in self.help.icons.items()]

    @cached_property
    def _places(self) -> dict[str, int]:
        named = reversed(list(enumerate(self.terms)))
        return {term.name.casefold(): at for at, term in named if term.name}

    def place_of(self, name: str) -> int | None:
        """Where among the terms a word is explained."""
        return self._places.get(name.casefold())

    def reading(self, kind: str, id: str) -> Reading | None:
        if (piece := self.pieces.get((kind, id))) is None:
            return None
        face, forms = self._face(kind, piece), self._pack.print.get("forms", {})
        numbers = [
            f"{_NUMBER_NAMES.get(field, field.replace('_', ' '))} {n}"
            for field, n in piece.items()
            if type(n) is int and field != "count"
        ]
        rules = list(face.get("rules", ()))
        rules += [each for each in face.get("keywords", ()) if each not in " ".join(rules)]
        met = dict.fromkeys(name for rule in rules for name in icons(rule))
        rules = [forms.get(rule, rule) for rule in rules]
        rules += [f"[{name}]: {self.help.icons[name]}" for name in met if name in self.help.icons]
        paragraphs = [", ".join(numbers)] * bool(numbers) + [*map(plain_lines, rules)]
        return Reading(piece["name"], plain(face.get("subtitle") or ""), paragraphs)

    def parted(self, text: str) -> Iterator[tuple[str, str]]:
        """Plain text as runs of words, each with the icon that follows it, if one does."""
        start = 0
        for found in _ICON.finditer(text):
            if found[1] in self.icons:
                yield text[start : found.start()], found[1]
                start = found.end()
        yield text[start:], ""

    def spelt(self, text: str) -> str:
        """For where no picture can stand: each icon as a sign or a word."""
        return "".join(words + sign_of(icon) for words, icon in self.parted(text))

    def _face(self, kind: str, piece: Piece) -> dict[str, Any]:
        face: dict[str, Any] = self._pack.print.get("faces", {}).get(kind, {}).get(piece["id"], {})
        return face


def sign_of(icon: str) -> str:
    return _SIGNS.get(icon, icon.rpartition(":")[2].replace("-", " ").replace("_", " "))


@lru_cache(maxsize=8)
def glossary_of(rules: Rules[Any, Any]) -> Glossary:
    return Glossary(rules.pack.whole or rules.pack, rules.setup)


def _strings(data: object) -> Iterator[str]:
    if isinstance(data, str):
        yield data
    elif isinstance(data, dict | list | tuple):
        for each in data.values() if isinstance(data, dict) else data:
            yield from _strings(each)
