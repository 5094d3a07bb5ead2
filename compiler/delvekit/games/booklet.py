"""A booklet's chapters on play, made from the same sheets as the set's kits."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import Any

from delvekit.diagnostics import UsageError
from delvekit.engine import Setup
from delvekit.games.components import counted
from delvekit.games.definition import Game, Play
from delvekit.games.kits import Kit
from delvekit.keyword_names import KEYWORDS
from delvekit.pack import Pack
from delvekit.pack.blocks import Block, chapter, heading, paragraphs
from delvekit.pack.markup import escape, plain
from delvekit.phrases import Pattern, all_of, commas, own_word, phrase, plural, sentences, title
from delvekit.phrases.patterns import decimal, own_names
from delvekit.schemas import GameSchema, Schema, game_schema
from delvekit.source.sets.loader import usual

Section = tuple[str, tuple[str, ...]]


class Chapters:
    def __init__(self, game: Game, pack: Pack) -> None:
        self.pack, self.play, self.labels = pack, game.play, game.labels
        self.kits = list(_kits(game.play, pack)) if game.play else []

    def story(self, own: Sequence[Block]) -> list[Block]:
        """The set's own, then each dungeon's."""
        blocks = list(own)
        for dungeon in self.pack.own("dungeons"):
            if told := dungeon.get("story") or dungeon.get("flavor"):
                blocks += [heading(escape(dungeon["name"])), *paragraphs([told])]
        return chapter(phrase("The story"), blocks)

    def set_up(self) -> list[Block]:
        """Dungeons that are set up alike share a heading, and no section is given twice."""
        stories = [dungeon.get("story") for dungeon in self.pack.own("dungeons")]
        kits = [kit for _, kit in self.kits]
        alike: dict[tuple[Section, ...], list[str]] = {}
        for kit in [*kits[:1], *self._for_other_tables(), *kits[1:]]:
            told = [each for each in _sections(kit, False) if not {*each[1]} <= {*stories}]
            alike.setdefault(tuple(told), []).append(escape(kit.title))
        blocks: list[Block] = []
        first: dict[Section, str] = {}
        for sections, titles in alike.items():
            blocks.append(heading(all_of(titles)))
            for name, lines in sections:
                earlier = first.setdefault((name, lines), titles[0])
                if earlier != titles[0]:
                    lines = (phrase("As for **{dungeon}**.", dungeon=earlier),)
                blocks += [heading(escape(name), 3)] * (len(sections) > 1) + paragraphs(lines)
        return chapter(phrase("Set-up"), blocks)

    def in_brief(self) -> list[Block]:
        blocks: list[Block] = []
        sections = [each for _, kit in self.kits[:1] for each in _sections(kit, of_play=True)]
        for name, lines in sections:
            blocks += [heading(escape(name))] * (len(sections) > 1) + paragraphs(lines)
        if self.play and self.kits and not blocks:
            said = {line for _, kit in self.kits for _, lines in kit.sections for line in lines}
            printed = self.play.help(self.pack, self.kits[0][0]).printed
            blocks = paragraphs(line for line in printed if line not in said)
        return chapter(phrase("The rules in brief"), blocks)

    def added(self) -> list[Block]:
        kits = [*(kit for _, kit in self.kits), *self._with_other_heroes()]
        lines = [*(line for kit in kits for line in kit.added), *_changes(self.pack, self.labels)]
        lines += _displaced(self.pack)
        return chapter(phrase("What this set adds or changes"), paragraphs(dict.fromkeys(lines)))

    def glossary(self) -> list[Block]:
        faces = self.pack.print["faces"].get(KEYWORDS, {})
        entries = [line for face in faces.values() for line in face.get("rules", ())]
        icons: list[str] = []
        if self.play and self.kits:
            help = self.play.help(self.pack, self.kits[0][0])
            entries += [
                phrase("**{term}:** {meaning}", term=term, meaning=meaning)
                for term, meaning in help.terms.items()
            ]
            icons = [sentences([f"[{icon}]", meaning]) for icon, meaning in help.icons.items()]
        entries.sort(key=lambda entry: plain(entry).casefold())
        return chapter(phrase("Glossary"), paragraphs([*entries, *icons]))

    def _for_other_tables(self) -> Iterator[Kit]:
        """The first dungeon again, in a game whose sheets go by the number of players."""
        for setup, kit in self.kits[:1]:
            for players in range(setup.players - 1, 0, -1):
                with suppress(UsageError):
                    assert self.play
                    asked = Setup(setup.dungeon, players=players, options=setup.options)
                    other = self.play.kit(self.pack, self.play.setup(self.pack, asked), True)
                    if other.title == kit.title:
                        return
                    yield other

    def _with_other_heroes(self) -> Iterator[Kit]:
        """The usual party may leave out some of the set's own, whose rules belong here too."""
        if not (self.play and self.kits and (setup := self.kits[0][0]).party):
            return
        kinds = (kind for kind, ids in self.pack.names.items() if ids.keys() >= {*setup.party})
        for piece in self.pack.own(next(kinds, "")):
            if piece["id"] not in setup.party:
                party = (piece["id"], *setup.party[1:])
                with suppress(UsageError):
                    other = self.play.setup(self.pack, replace(setup, party=party))
                    yield self.play.kit(self.pack, other, True)


def _kits(play: Play, pack: Pack) -> Iterator[tuple[Setup, Kit]]:
    """One for each of the set's dungeons or campaigns, or else that of an ordinary game."""
    own = [dungeon["id"] for dungeon in pack.own("dungeons") if not dungeon.get("owned")]
    covered: set[str | None] = set()
    for id in own or [next(iter(pack.names.get("dungeons", ())), None)]:
        # `check` warns of a dungeon that cannot be played.
        with suppress(UsageError):
            if id not in covered:
                setup = play.setup(pack, Setup(id, options=dict(pack.options)))
                kit = play.kit(pack, setup, True)
                covered |= {each for kind, each, _ in kit.pieces if kind == "dungeons"}
                yield setup, kit


def _sections(kit: Kit, of_play: bool) -> Iterator[Section]:
    for name, lines in kit.sections:
        kept = tuple(line for line in lines if line not in kit.added)
        if kept and (name in kit.of_play) == of_play:
            yield name, kept


def _changes(pack: Pack, labels: Mapping[str, Pattern]) -> Iterator[str]:
    schema = game_schema(pack.game)
    for part, values in ((schema.figures, pack.figures), (schema.options, pack.options)):
        before = own_names(usual(schema, part))  # To translate a figure is not to change it.
        for path, now, was, meaning in _differences(schema, part, values, before):
            if labels and path[0] not in labels:
                continue
            name = escape(commas([labels.get(path[0]) or title(path[0]), *map(title, path[1:])]))
            if part is schema.options and isinstance(now, str):
                now, was = own_word(now), was and own_word(was)
            said = phrase("**{name}:** {now}.", name=name, now=_shown(now))
            if was is not None:
                places = {"name": name, "now": _shown(now), "was": _shown(was)}
                said = phrase("**{name}:** {now}, in place of {was}.", **places)
            # The schema explains itself in English only.
            is_english = pack.language.partition("-")[0] == "en"
            yield sentences([said, escape(meaning.replace("`", "")) * is_english])


def _displaced(pack: Pack) -> Iterator[str]:
    """What players must take out of the sets that this one uses."""
    dropped: dict[str, list[str]] = {}
    replaced = []
    for each in pack.print.get("displaced", ()):
        old, new = each["name"], pack.names.get(each["kind"], {}).get(each["id"])
        if new is None:
            dropped.setdefault(each["kind"], []).append(escape(old))
        elif new == old:
            replaced.append(escape(new))
        else:
            replaced.append(phrase("{new} (for {old})", new=escape(new), old=escape(old)))
    if replaced:
        yield plural(
            "**Replaced:** play with this set's {names}, and put the original away.",
            "**Replaced:** play with this set's {names}, and put the originals away.",
            len(replaced),
            names=all_of(replaced),
        )
    for kind, names in dropped.items():
        if kind != KEYWORDS:
            pieces = counted(kind, len(names))
            yield phrase("**Play without {pieces}:** {names}.", pieces=pieces, names=all_of(names))


def _differences(
    schema: GameSchema, part: Schema, now: Mapping[str, Any], was: Mapping[str, Any]
) -> Iterator[tuple[tuple[str, ...], Any, Any, str]]:
    for key, value in now.items():
        if value == was.get(key):
            continue
        own = schema.flat(part).get("properties", {}).get(key, {})
        meaning = schema.flat(own).get("description", "")
        if isinstance(value, dict) and isinstance(was.get(key), dict):
            for path, new, old, inner in _differences(schema, own, value, was[key]):
                yield (key, *path), new, old, inner or meaning
        else:
            yield (key,), value, was.get(key), meaning


def _shown(value: Any) -> str:
    if isinstance(value, bool):
        return phrase("yes") if value else phrase("no")
    if isinstance(value, dict):
        pairs = [(escape(title(str(key))), _shown(each)) for key, each in value.items()]
        return f"({commas(phrase('{name}: {value}', name=k, value=v) for k, v in pairs)})"
    if isinstance(value, list):
        return f"({commas(map(_shown, value))})"
    return decimal(value) if isinstance(value, float) else escape(str(value))
