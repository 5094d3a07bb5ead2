"""All that a set prints, as the entries of a catalogue."""

import io
import os
import re
import unicodedata
from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cache
from importlib import import_module
from pathlib import Path

from delvekit.bundled import TEMPLATES
from delvekit.checks.provisional import Provisional
from delvekit.diagnostics import Place, UsageError
from delvekit.engine import Setup
from delvekit.games import get_game
from delvekit.games.booklet import Chapters
from delvekit.games.keywords import with_glossary
from delvekit.homes import home_of
from delvekit.languages.shelves import is_same
from delvekit.languages.texts import Text, texts_of
from delvekit.phrases import extraction, translated
from delvekit.phrases.catalogue import JOINS, WORD, Catalogue, Key
from delvekit.press.layout import extraction as of_layouts
from delvekit.press.layout.labels import deck_pattern
from delvekit.source.nodes import descend
from delvekit.source.sets.resolved import ResolvedSet

_PACKAGE = Path(__file__).resolve().parent.parent
_OF_NO_SET = {_PACKAGE / "press" / "paper" / name for name in ("calibration.py", "specimens.py")}
_CALL = re.compile(rb"\b(phrase|phrase_in|plural|Pattern|Plural|states|does)\(")
_JOINS = "Optional: words that run together, one rule a line, as `de + le = du` or `de + * = d’`."
_WORD = "One of the set's own words: a race, a type, a counter or the like."
_PERSONS = {"you": "Said to the reader.", "order": "An order to the reader, with no subject."}


@dataclass
class Wanted:
    written: tuple[str, ...]
    """One text, or a singular and a plural."""
    notes: list[str] = field(default_factory=list)
    texts: list[Text] = field(default_factory=list)
    """Where a designer wrote it."""


class _Listening(Catalogue):
    """Translates nothing, and notes what it is asked for."""

    def __init__(self) -> None:
        super().__init__({}, {})
        self.asked: dict[Key, str] = {}
        """Each with the first thing that was made of it."""

    def word(self, written: str) -> None:
        self.asked[WORD, written.casefold()] = ""

    def fill(self, key: Key, english: str, places: Mapping[str, object], n: int = 1) -> str:
        said = super().fill(key, english, places, n)
        self.asked.setdefault(key, said if places else "")
        return said


def wanted_by(resolved: ResolvedSet, language: str, every: bool = False) -> dict[Key, Wanted]:
    """The designer's words, then our patterns. Of those for abilities, only the ones that the
    set needs, unless `every` is asked for."""
    wanted: dict[Key, Wanted] = {}
    asked, is_native = _asked_by(resolved), is_same(language, resolved.language)
    for text in texts_of(resolved):
        if not (is_native and text.is_of(resolved)):
            key = text.context, unicodedata.normalize("NFC", text.written)
            wanted.setdefault(key, Wanted(key[1:])).texts.append(text)
    for each in wanted.values():
        each.notes = list(dict.fromkeys(map(label_of, each.texts)))
    if not is_native:
        wanted |= {key: Wanted(key[1:], [_WORD]) for key in sorted(asked) if key[0] == WORD}
    if is_same(language, "en"):
        return wanted
    wanted[JOINS] = Wanted(JOINS[1:], [_JOINS])
    for is_of_abilities, call in _calls(resolved):
        if every or not is_of_abilities or any(key in asked for key, _ in call):
            for key, written in call:
                notes = [_PERSONS.get(key[0], ""), _example(asked.get(key, ""))]
                if key not in wanted or len(written) > len(wanted[key].written):
                    wanted[key] = Wanted(written, list(filter(None, notes)))
    return wanted


def label_of(text: Text) -> str:
    """What a text is, in words that outlast a change to it: `monsters/bog-troll: flavor`."""
    whose = f"{text.entry.kind}/{text.entry.id}" if text.entry else "set"
    return f"{whose}: {'.'.join(map(str, text.field))}"


def place_of(resolved: ResolvedSet, text: Text) -> Place:
    node = text.entry.node if text.entry else resolved.header
    blocks = (resolved.blocks.get(text.field[:n]) for n in (3, 4) if text.entry is None)
    return (next(filter(None, blocks), None) or descend(node, text.field) or node).place


def _example(said: str) -> str:
    is_plain = said.isprintable() and len(said) < 120
    return f"As in: {said.strip()}" if said.strip() and is_plain else ""


def _asked_by(resolved: ResolvedSet) -> dict[Key, str]:
    game, listening = get_game(resolved.schema.name), _Listening()
    with translated(listening):
        pack = Provisional(resolved, game).pack()
        for dungeon in pack.of("dungeons") if game.play else ():
            with suppress(UsageError):  # One that cannot be set up has no kit.
                setup = game.played().setup(pack, Setup(dungeon["id"], options=dict(pack.options)))
                with_glossary(pack, game.played().kit(pack, setup, True))
        chapters = Chapters(game, pack)
        for chapter in (chapters.set_up, chapters.in_brief, chapters.added, chapters.glossary):
            list(chapter())
    return listening.asked


Call = list[tuple[Key, tuple[str, ...]]]
"""The entries that one line of source asks for, such as a clause in each person."""


def _calls(resolved: ResolvedSet) -> Iterator[tuple[bool, Call]]:
    game = resolved.schema.name
    own = _folder_of(game)
    for path in sorted({*_PACKAGE.rglob("*.py"), *own.rglob("*.py")} - _OF_NO_SET):
        is_own = path.is_relative_to(own)
        folders = path.relative_to(own if is_own else _PACKAGE).parts[:-1]
        if is_own or folders[:1] != ("games",) or len(folders) == 1:
            is_of_abilities = folders[:1] == (("words",) if is_own else ("abilities",))
            yield from ((is_of_abilities, call) for call in _calls_in(path))
    for folder in (TEMPLATES / "layouts", home_of(game).layouts):
        for path in sorted(folder.glob("*.yaml")):
            yield from ((False, call) for call in _calls_in(path))
    for name, (_, data) in resolved.layouts.items():
        yield False, [(deck_pattern(name), deck_pattern(name)[1:])]
        yield False, [(("", each[0]), each) for each in of_layouts.patterns_in(data)]


def _folder_of(game: str) -> Path:
    """Where a game's Python lies."""
    return Path(import_module(home_of(game).package).__file__ or "").resolve().parent


@cache
def _calls_in(path: Path) -> list[Call]:
    source = path.read_bytes()
    if path.suffix == ".py" and not _CALL.search(source):
        return []
    file = io.BytesIO(source)
    file.name = os.fspath(path)
    extract = extraction.extract if path.suffix == ".py" else of_layouts.extract
    lines: dict[int, Call] = {}
    for line, function, strings, _ in extract(file, (), (), {}):
        context, written = (strings[0], strings[1:]) if function == "pgettext" else ("", strings)
        lines.setdefault(line, []).append(((context, written[0]), written))
    return [lines[line] for line in sorted(lines)]
