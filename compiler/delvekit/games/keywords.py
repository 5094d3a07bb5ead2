"""Keywords in print, the same in every game: on a face, and in a kit's glossary."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from functools import cached_property
from typing import Any

from delvekit.abilities import Ability, ability_faults, ability_text
from delvekit.abilities.effects.granting import Grant
from delvekit.diagnostics import Fault
from delvekit.games.definition import Game
from delvekit.games.kits import Kit
from delvekit.keyword_names import KEYWORDS, parted, word_of
from delvekit.pack import Pack, Piece, forms
from delvekit.pack.keywords import MARK, Use, bearers, keyword_of, with_abilities
from delvekit.phrases import phrase, sentence, sentences
from delvekit.schemas import game_schema

Face = dict[str, Any]
_FREE_FORM = ("cards", "coasters")


def by_use(abilities: Iterable[Ability]) -> list[list[Ability]]:
    """The abilities that keywords gave, in a group for each use."""
    groups: dict[object, dict[object, Ability]] = {}
    for ability in abilities:
        if mark := ability.data.get(MARK):
            kind, id, field = ability.source
            # What a keyword grants in play is compiled where it is granted, and is no use.
            if field[-2:-1] == ("abilities",):
                groups.setdefault((kind, id, field[:-1], mark["use"]), {})[field] = ability
    return [list(group.values()) for group in groups.values()]


class Reminders:
    """Puts each keyword on its bearer's face as one paragraph, whose shortest form is its name.

    A face's `keywords` explain all that the piece has or grants.
    """

    def __init__(self, game: Game, pack: Pack) -> None:
        self.game, self.pack = game, pack
        self._apart: dict[str, str] = {}

    @cached_property
    def _groups(self) -> dict[tuple[str, str], list[list[Ability]]]:
        groups: dict[tuple[str, str], list[list[Ability]]] = {}
        for group in by_use(self.game.abilities(self.pack)):
            groups.setdefault(group[0].source[:2], []).append(group)
        return groups

    def face(self, kind: str, piece: Piece) -> Face:
        if kind == KEYWORDS:
            return {"subtitle": phrase("Keyword"), "rules": self._explained(piece)}
        face = self.game.face(self.pack, kind, piece)
        if not self.pack.of(KEYWORDS):
            return face
        said = {}
        for group in self._groups.get((kind, piece["id"]), ()):
            label = group[0].data[MARK]["use"]
            said[label] = self._paragraph(self.pack, group)
            old = [ability_text(self.game.voice(self.pack, each)) for each in group]
            face = _replaced(face, old, said[label])
        for label in self._named(piece):
            if label not in said:
                said[label] = self.alone(label)
                face = _footnoted(face, keyword_of(self.pack, label), said[label])
        return face | {KEYWORDS: list(said.values())} if said else face

    def _paragraph(self, pack: Pack, group: Sequence[Ability]) -> str:
        texts = [ability_text(self.game.voice(pack, each), named=False) for each in group]
        return _reminded(keyword_of(pack, group[0].data[MARK]["use"]), texts)

    def _named(self, piece: Piece) -> list[str]:
        """The keywords that a piece lists or grants, and those that they grant."""
        labels = list(dict.fromkeys([*piece.get(KEYWORDS, ()), *_granted(piece)]))
        for label in labels:
            granted = dict.fromkeys(_granted(keyword_of(self.pack, label).abilities))
            labels += [each for each in granted if each not in labels]
        return labels

    def _explained(self, keyword: Piece) -> list[str]:
        """A paragraph for each number that the set gives it."""
        pack = self.pack
        pieces = [piece for kind in pack.pieces if kind != KEYWORDS for piece in pack.of(kind)]
        labels = {label for piece in pieces for label in self._named(piece)}
        marks = [g[0].data[MARK] for groups in self._groups.values() for g in groups]
        labels |= {mark["use"] for mark in marks}
        uses = [keyword_of(pack, label) for label in labels]
        uses = [use for use in uses if use.id == keyword["id"]]
        return [self.alone(use.label) for use in sorted(uses, key=lambda use: use.n or 0)]

    def alone(self, label: str) -> str:
        """A use of a keyword explained, as in a glossary."""
        if label not in self._apart:
            self._apart[label] = self._as_borne(label)
        return self._apart[label]

    def _as_borne(self, label: str) -> str:
        """As it reads on a piece that has it or is granted it, or else on the first that could."""
        use, vocabulary = keyword_of(self.pack, label), self.game.vocabulary
        for group in (group for groups in self._groups.values() for group in groups):
            if group[0].data[MARK]["use"] == label:
                return self._paragraph(self.pack, group)
        for ability in self.game.abilities(self.pack):
            for verb in ability.verbs():
                if isinstance(verb, Grant) and verb.keyword == label:
                    voices = [verb.hosting.voice(self.pack, a) for a in verb.abilities(self.pack)]
                    return _reminded(use, [ability_text(each, named=False) for each in voices])
        for pack in self._trials(use) if vocabulary and not use.text else ():
            for group in by_use(self.game.abilities(pack)):
                if vocabulary and group[0].data[MARK]["use"] == label:
                    faults = ability_faults(pack, vocabulary.game, group)
                    if all(fault.severity != "error" for fault in faults):
                        return self._paragraph(pack, group)
        return _reminded(use, [use.text and sentence(use.text)])

    def _trials(self, use: Use) -> Iterator[Pack]:
        """The pack with one piece given the keyword, for each kind that could bear it."""
        pack, schema = self.pack, game_schema(self.pack.game)
        own = [
            {k: v for k, v in each.items() if k not in (MARK, "limit")} for each in use.abilities
        ]
        for kind in [kind for kind in schema.kinds if kind not in (KEYWORDS, *_FREE_FORM)]:
            field = schema.flat(schema.piece(kind))["properties"].get(KEYWORDS)
            ability = schema.definitions[field["items"]["x-keyword"]] if field else None
            hosts = [piece for piece in pack.of(kind) if KEYWORDS not in piece]
            if ability and hosts and all(schema.accepts(ability, each) for each in own):
                host = hosts[0] | {KEYWORDS: [use.label], "origin": pack.id}
                host = with_abilities({kind: [host], KEYWORDS: pack.of(KEYWORDS)})[kind][0]
                pieces = [host if each is hosts[0] else each for each in pack.of(kind)]
                yield replace(pack, pieces={**pack.pieces, kind: pieces})


def _reminded(use: Use, texts: Iterable[str]) -> str:
    reminder = sentences(list(dict.fromkeys(filter(None, texts))))
    if not reminder:
        return use.markup
    whole = phrase("{keyword} ({reminder})", keyword=use.markup, reminder=reminder)
    lines = forms.rows_of(phrase("{keyword}: {reminder}", keyword=use.markup, reminder=reminder))
    return forms.with_forms(forms.run_in(whole), lines if len(lines) > 1 else [], use.markup)


def _footnoted(face: Face, use: Use, explained: str) -> Face:
    """The reminder of a granted keyword follows the first rule that names it, if there is room."""
    rules, reminder = (
        face.get("rules"),
        forms.run_in(explained).removeprefix(use.markup).strip()[1:-1],
    )
    if not (isinstance(rules, list) and reminder):
        return face
    note = phrase("({keyword}: {reminder})", keyword=use.markup, reminder=reminder)
    for at, rule in enumerate(rules):
        if isinstance(rule, str) and use.markup in rule and rule != use.markup:
            rows = forms.rows_of(rule)
            rows = [*rows, forms.Row(0, "", note)] if rows[1:] else []
            noted = forms.with_forms(
                sentences([forms.run_in(rule), note]), rows, forms.shortest(rule)
            )
            return face | {"rules": [*rules[:at], noted, *rules[at + 1 :]]}
    return face


def _granted(data: object) -> Iterator[str]:
    if isinstance(data, dict):
        for key, each in data.items():
            if key == "grant" and isinstance(each, str):
                yield each
            elif key not in ("data", "fields", "stats", "labels", "headings", "counters"):
                yield from _granted(each)
    elif isinstance(data, list):
        for each in data:
            yield from _granted(each)


def unused_keywords(pack: Pack) -> list[Fault]:
    """A set of nothing but keywords is a glossary for others to use."""
    kinds = [kind for kind in pack.pieces if kind != KEYWORDS]
    if not (pack.of(KEYWORDS) and any(pack.own(kind) for kind in kinds)):
        return []
    named = list(_words([pack.of(kind) for kind in kinds]))
    for word in named:
        within = _words([each for each in pack.of(KEYWORDS) if word in _called(each)])
        named += [each for each in within if each not in named]
    message = "No piece has it or grants it."
    hint = "List it under a piece's `keywords`, or `grant` it."
    return [
        Fault(KEYWORDS, each["id"], (), "warning", "unused-keyword", message, hint)
        for each in pack.own(KEYWORDS)
        if _called(each).isdisjoint(named)
    ]


def _called(keyword: Piece) -> set[str]:
    return {word_of(keyword["name"]).casefold(), parted(keyword["name"])[0].casefold()}


def _words(data: object) -> Iterator[str]:
    """Each keyword that is listed or granted, with and without its number."""
    listed = [use for _, bearer in bearers(data) for use in bearer[KEYWORDS]]
    for use in [*listed, *_granted(data)]:
        yield from (str(use).casefold(), parted(str(use))[0].casefold())


def _replaced(value: Any, old: Sequence[str], new: str) -> Any:
    """A face with one paragraph in place of those of a keyword's several abilities."""
    if isinstance(value, dict):
        return {key: _replaced(each, old, new) for key, each in value.items()}
    if isinstance(value, list):
        changed = [(each, _replaced(each, old, new)) for each in value]
        kept: list[Any] = []
        for was, now in changed:
            if was == now or (now and now not in kept):
                kept.append(now)
        return kept
    if not isinstance(value, str) or not any(each in value for each in old):
        return value
    head, found, tail = value.partition(old[0])
    for each in old:
        head, tail = (part.replace(each, "") for part in (head, tail))
    if not found:
        return ""
    return (head + new + tail).strip()


def with_glossary(pack: Pack, kit: Kit) -> Kit:
    """The kit, with a last section on the keywords of its pieces."""
    faces = pack.print.get("faces", {})
    met = [faces.get(kind, {}).get(id, {}) for kind, id, copies in kit.pieces if copies]
    entries = {entry for face in met for entry in face.get(KEYWORDS, ())}
    if not entries:
        return kit
    section = phrase("Keywords"), sorted(entries, key=_heading)
    return replace(kit, sections=[*kit.sections, section])


def _heading(entry: str) -> tuple[str, int, str]:
    word, number = parted("".join(entry.split("**")[1:2]))
    return word.casefold(), int(number) if number.isdigit() else 0, entry
