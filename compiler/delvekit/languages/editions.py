"""A set's pack in another language, and all that is wrong with that translation."""

import os
import unicodedata
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, replace

from delvekit.bundled import CONTENT
from delvekit.checks.codes import codes
from delvekit.checks.run import Checked, check_set, has_errors, ordered
from delvekit.diagnostics import ContentError, Diagnostic, Fault, Place, UsageError, series, several
from delvekit.languages.shelves import OURS, Shelf, files_of, is_same, path_for, shelf_for, tag_of
from delvekit.languages.texts import Text, reworded, texts_of
from delvekit.languages.wanted import Wanted, place_of, wanted_by
from delvekit.pack import speech
from delvekit.phrases import translated
from delvekit.phrases.catalogue import JOINS, NAME, TEXT, Catalogue, Key
from delvekit.source.nodes import quoted
from delvekit.source.roots import shown
from delvekit.source.sets.resolved import ResolvedSet

_OF_WORDS = ("text-overflow", "small-type", "missing-glyph", "unsupported-script", "unknown-icon")
_MOST_NAMED = 3
_MOST_LISTED = 10


def in_language(checked: Checked, language: str | None, fit: bool = True) -> Checked:
    """The same set, translated. One that has errors, or no language to go to, is given back."""
    if language is None or has_errors(checked.diagnostics):
        return checked
    language, pack, resolved = tag_of(language), checked.pack, checked.resolved
    if resolved is None:
        if language == tag_of(pack.language):
            return checked
        raise UsageError(
            f"{checked.file} is a pack in '{pack.language}'. To translate it, name its set."
        )
    try:
        shelf = shelf_for(resolved, language)
    except ContentError as error:
        return replace(checked, diagnostics=ordered([*checked.diagnostics, *error.diagnostics]))
    if not shelf.files and is_same(language, pack.language):
        return checked
    if not shelf.files:
        known = f" It has {series(list(files))}." if (files := files_of(resolved.root)) else ""
        raise UsageError(
            f"{checked.file} has no translation into '{language}'.{known} "
            f"Start one with `{_command(resolved, language)}`."
        )
    return _Edition(checked, resolved, language, shelf).checked(fit)


def check_languages(results: Iterable[Checked], language: str | None = None) -> None:
    """Adds what is wrong in one language or else, as warnings, in each that a set has."""
    for checked in results:
        if language is not None:
            checked.diagnostics = in_language(checked, language).diagnostics
            continue
        root = checked.resolved.root if checked.resolved else None
        if root is None or root.key.is_relative_to(CONTENT.resolve()):
            continue
        before = set(checked.diagnostics)
        found = [
            replace(each, severity="warning")
            for tag in files_of(root)
            for each in in_language(checked, tag).diagnostics
            if each not in before
        ]
        checked.diagnostics = ordered([*checked.diagnostics, *found])


def _command(resolved: ResolvedSet, language: str) -> str:
    root = resolved.root
    path = shown(root.folder if root.is_folder else root.main)
    return f"delvekit translate {path} --language {language}"


@dataclass
class _Translated(Checked):
    moved: Callable[[Diagnostic], Diagnostic] = lambda found: found

    def locate(self, faults: Iterable[Fault]) -> list[Diagnostic]:
        """What printing finds in the words is likely to be the translation's."""
        found = super().locate(faults)
        return [self.moved(each) if each.code in _OF_WORDS else each for each in found]


class _Edition:
    def __init__(self, original: Checked, resolved: ResolvedSet, tag: str, shelf: Shelf) -> None:
        self.original, self.resolved, self.tag, self.shelf = original, resolved, tag, shelf
        self.texts = texts_of(resolved)
        names = [text for text in self.texts if text.context == NAME and text.entry]
        shelf.part_namesakes(list(dict.fromkeys(_key(text)[1] for text in names)))
        self.wanted: dict[Key, Wanted] = wanted_by(resolved, tag)

    def checked(self, fit: bool) -> Checked:
        shelf, catalogue = self.shelf, Catalogue(self.shelf.entries, self.shelf.rules)

        def say(text: Text) -> str:
            return catalogue.own(*_key(text)) if _key(text) in shelf.entries else text.written

        with translated(catalogue):
            made = check_set(replace(reworded(self.resolved, say), language=self.tag), fit)
        assert made.compiled is not None
        kept = {key: forms for key, forms in shelf.entries.items() if self._is_carried(key)}
        carried = speech.to_data(kept, shelf.rules, shelf.translators())
        read = [file.path for file in shelf.files if file.path.parent != OURS]
        made.compiled = replace(
            made.compiled,
            print={**made.compiled.print, speech.TRANSLATION: carried},
            sources=made.compiled.sources.union(read),
        )
        found = [*self._of_entries(), *self._of_pieces(made.diagnostics)]
        found = [d for d in found if d.severity == "error" or d.code not in self.resolved.silenced]
        found = ordered([*self.original.diagnostics, *found])
        return _Translated(made.file, found, made.resolved, made.compiled, self.moved)

    def _is_carried(self, key: Key) -> bool:
        """A pack is published, so it holds no words of pieces that the set has since lost."""
        return key[0] != TEXT and (key[0] != NAME or key in self.wanted)

    def _of_entries(self) -> Iterator[Diagnostic]:
        shelf, own = self.shelf, self.shelf.own
        yield from (found for file in shelf.files for found in file.found)
        listed = own.messages if own else {}
        yield from (d for key, d in shelf.broken.items() if key in self.wanted or key in listed)
        update = f"`{_command(self.resolved, self.tag)}`"
        doubtful = [key for key in self.wanted if key in listed and listed[key].fuzzy]
        gone = [key for key in listed if key[0] in (NAME, TEXT) and key not in self.wanted]
        for key in [*doubtful, *gone] if own else ():
            assert own is not None
            message = f"The translation of {quoted(key[1])} is marked fuzzy, and is not printed."
            hint = "See that it still holds, and take the mark off."
            if key not in self.wanted:
                message = f"The set no longer says {quoted(key[1])}."
                hint = f"{update} brings this file up to date."
            yield Diagnostic(own.place(key), "warning", "stale-translation", message, hint)
        settled = {*shelf.entries, *shelf.broken, *doubtful, JOINS}
        missing = [key for key in self.wanted if key not in settled]
        empty = [key for key in missing if key in listed]
        for group in [[key] for key in empty] if len(empty) <= _MOST_LISTED else [empty]:
            yield self._missing(group, "Fill in each empty msgstr.")
        if unlisted := [key for key in missing if key not in listed]:
            path = shown(path_for(self.resolved.root, self.tag))
            yield self._missing(unlisted, f"{update} adds what is missing to {path}.")

    def _missing(self, keys: list[Key], hint: str) -> Diagnostic:
        named = [quoted(key[1]) for key in keys[:_MOST_NAMED]]
        named += [f"{several(len(keys) - len(named), 'more text')}"] * (len(keys) > len(named))
        message = f"There is no translation into {self.tag} of {series(named)}."
        own, header = self.shelf.own, self.resolved.header
        place = own.place(keys[0]) if own else header.values.get("name", header).place
        hint = f"What is missing is printed as it was written. {hint}"
        return Diagnostic(place, "warning", "missing-translation", message, hint)

    def _of_pieces(self, found: list[Diagnostic]) -> Iterator[Diagnostic]:
        """What the translation has made worse. The lint's advice is for the original's words."""
        known = {(each.place, each.code) for each in self.original.diagnostics}
        for each in found:
            is_of_print = any(code.part == "press" for code in codes().get(each.code, ()))
            if (each.place, each.code) not in known and (each.severity == "error" or is_of_print):
                yield self.moved(each)

    def moved(self, found: Diagnostic) -> Diagnostic:
        """To the catalogue, where it can be mended."""
        moved = replace(found, message=f"In {self.tag}, {found.message}")
        place = self._to_mend(found.place)
        return (
            replace(moved, place=place, related=((found.place, "written here"),))
            if place
            else moved
        )

    def _to_mend(self, fault: Place) -> Place | None:
        """The translation of the field at fault, or else the piece's that has grown the most."""
        own = self.shelf.own
        if own is None:
            return None
        texts = [
            text
            for text in self.texts
            if _holds(
                text.entry.written.place if text.entry else place_of(self.resolved, text), fault
            )
            if self.shelf.homes.get(_key(text)) is own and _key(text) in self.shelf.entries
        ]

        def blame(text: Text) -> tuple[bool, int]:
            is_it = place_of(self.resolved, text) == fault
            return is_it, len(self.shelf.entries[_key(text)][0]) - len(text.written)

        return own.place(_key(max(texts, key=blame))) if texts else None


def _key(text: Text) -> Key:
    return text.context, unicodedata.normalize("NFC", text.written)


def _holds(outer: Place, inner: Place) -> bool:
    start, end = (outer.line, outer.column), (outer.end_line, outer.end_column)
    is_same_file = os.path.normpath(outer.file) == os.path.normpath(inner.file)
    return is_same_file and start <= (inner.line, inner.column) <= end
