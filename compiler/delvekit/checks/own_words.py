"""Whether a designer's own `text` says the numbers and names of the ability that plays."""

import re
from collections.abc import Iterator, Sequence

from delvekit.abilities import Ability
from delvekit.abilities.text.assembler import generated_text
from delvekit.diagnostics import Fault, series
from delvekit.games import Game
from delvekit.games.keywords import by_use
from delvekit.keyword_names import KEYWORDS, word_of
from delvekit.pack import Pack, forms
from delvekit.pack.keywords import MARK
from delvekit.pack.markup import parse, plain
from delvekit.pack.searching import spelt
from delvekit.regexes import regex

_COUNTING = (
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen "
    "fifteen sixteen seventeen eighteen nineteen twenty"
)
_SPELT = {word: str(n) for n, word in enumerate(_COUNTING.split())}
_ORDINALS = "first second third fourth fifth sixth seventh eighth ninth tenth"
# These may stand for a number, and are as often just English.
_LOOSE = {word: str(n) for n, word in enumerate(_ORDINALS.split(), 1)}
_LOOSE |= dict.fromkeys(("a", "an", "one", "once", "single", "each", "every", "another"), "1")
_LOOSE |= dict.fromkeys(("twice", "double", "doubles", "doubled", "both", "pair", "other"), "2")
_LOOSE |= dict.fromkeys(("thrice", "triple", "triples", "tripled"), "3")
_LOOSE |= dict.fromkeys(("no", "none", "nothing"), "0") | {"dozen": "12"}
_TOKEN = regex(r"(?<![a-z])\d*d\d+|\d+|[^\W\d]+")


def text_faults(game: Game, pack: Pack) -> Iterator[Fault]:
    own = [pack.own(kind) for kind in pack.pieces]
    if not (b'"text":' in spelt(own) and _has_text(own)) and not pack.of(KEYWORDS):
        return
    abilities = list(game.abilities(pack))
    for ability in abilities:
        kind, id, field = ability.source
        if ability.data.get("text") and pack.is_own(pack.piece(kind, id)):
            for message, hint in _disagreement(game, pack, ability.data["text"], [ability]):
                yield Fault(kind, id, (*field, "text"), "warning", "text-disagrees", message, hint)
    told = set()
    for group in by_use(abilities):
        marks = [each.data[MARK] for each in group]
        for id, text in {mark["worded_by"]: mark["text"] for mark in marks}.items():
            worded = [each for each in group if each.data[MARK]["worded_by"] == id]
            for message, hint in _disagreement(game, pack, text, worded) if text else ():
                if id not in told:
                    told.add(id)
                    yield Fault(KEYWORDS, id, ("text",), "warning", "text-disagrees", message, hint)


def _has_text(data: object) -> bool:
    if isinstance(data, dict):
        return ("text" in data and "stats" not in data) or any(map(_has_text, data.values()))
    return isinstance(data, list) and any(map(_has_text, data))


def _disagreement(
    game: Game, pack: Pack, text: str, abilities: Sequence[Ability]
) -> Iterator[tuple[str, str]]:
    played = " ".join(generated_text(game.voice(pack, each), named=False) for each in abilities)
    own, ours = _bare(text), _bare(played)
    piece = pack.piece(*abilities[0].source[:2])
    for name in filter(None, [piece["name"], *(each.name for each in abilities)]):
        own, ours = (_named(name, re.IGNORECASE).sub(" ", each) for each in (own, ours))
    about = _values({key: piece[key] for key in piece if key not in ("abilities", KEYWORDS)})
    meant = _values([each.data for each in abilities])
    lacking, added = [], []
    for name, value, flags in _nameable(pack):
        if value in meant and _named(name, re.IGNORECASE).search(ours):
            lacking += [name] * (not _named(name, re.IGNORECASE).search(own))
        elif value not in about and not _named(name, re.IGNORECASE).search(ours):
            found = _named(name, flags).search(own)
            # One word that starts a sentence has its capital anyway.
            starts = found and not flags and " " not in name and _starts(own, found.start())
            if found and not starts:
                added.append(name)
                own = _named(name, flags).sub(" ", own)  # It may hold a type, or a number.
    (said, may_say), (does, may_do) = _numbers(own), _numbers(ours)
    lacking += sorted(does - may_say)
    added += sorted(said - may_do)
    ways = [f"has {series(list(dict.fromkeys(added)))}"] if added else []
    ways += [f"lacks {series(list(dict.fromkeys(lacking)))}"] if lacking else []
    if ways:
        mine, plays = (" ".join(plain(forms.run_in(each)).split()) for each in (text, played))
        message = f'Its text {series(ways)}, unlike what plays. It says "{mine}"'
        yield message, f'It plays as "{plays}" Change the one that is wrong.'


def _bare(markup: str) -> str:
    return "".join(" " if span.icon else span.text for span in parse(forms.run_in(markup)))


def _starts(text: str, at: int) -> bool:
    return text[:at].rstrip()[-1:] in ("", ".", ":", "!", "?")


def _named(name: str, flags: int) -> re.Pattern[str]:
    """The name, or its plural: Elf, Elves, Mummies."""
    stem, end = re.escape(name[:-1]), re.escape(name[-1:])
    other = {"f": "|ves|ven", "y": "|ies"}.get(name[-1:], "")
    return re.compile(rf"(?<!\w){stem}(?:{end}(?:e?s)?{other})(?!\w)", flags)


def _nameable(pack: Pack) -> Iterator[tuple[str, str, int]]:
    """Each piece and type: its name, its value in an ability, and how a text would spell it."""
    for kind, pieces in pack.pieces.items():
        for piece in pieces:
            name = word_of(piece["name"]) if kind == KEYWORDS else piece["name"]
            yield name, piece["id"], 0
    for words in pack.words.values():
        for word in words:
            yield word, word, re.IGNORECASE


def _values(data: object) -> set[str]:
    if isinstance(data, dict | list):
        inside = data.values() if isinstance(data, dict) else data
        return {value for each in inside for value in _values(each)}
    if not isinstance(data, str):
        return set()
    return {data, re.sub(r" \d+$", "", data).casefold().replace(" ", "-")}


def _numbers(text: str) -> tuple[set[str], set[str]]:
    """The numbers and dice that a text surely says, and all that it may be read as saying."""
    sure, loose = set(), set()
    for token in _TOKEN.findall(text.casefold()):
        if token in _LOOSE:
            loose.add(_LOOSE[token])
        elif token in _SPELT:
            sure.add(_SPELT[token])
        elif token[-1].isdigit():
            sure.add(token.removeprefix("1") if token.startswith("1d") else token)
    return sure, sure | loose
