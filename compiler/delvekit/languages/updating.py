"""Writing a set's catalogue, or bringing it up to date. No translator's work is dropped."""

import io
import os
from pathlib import Path
from typing import NamedTuple

from babel.messages import Catalog, Message
from babel.messages.pofile import write_po

from delvekit.bundled import CONTENT
from delvekit.diagnostics import UsageError, one_line
from delvekit.files import write_whole
from delvekit.languages import po
from delvekit.languages.shelves import Shelf, path_for, shelf_for, tag_of
from delvekit.languages.wanted import Wanted, place_of, wanted_by
from delvekit.phrases.catalogue import DESIGNERS, JOINS, Key
from delvekit.source.sets.resolved import ResolvedSet

_HEADING = """\
# Fill in each msgstr. Keep the places in {braces}, and move them as the language needs.
# An entry that is empty or marked fuzzy is not printed."""
_FORMATS = {"python-format", "python-brace-format"}


class Updated(NamedTuple):
    """What `translate` wrote. All but the path are counts of entries."""

    path: Path
    translated: int
    missing: int
    stale: int
    """Marked fuzzy: they need a second look."""
    inherited: int
    """Translated by delvekit's own catalogue, or by a set that this one uses."""
    retired: int
    """No longer printed, and kept as comments at the end of the file."""


def update(resolved: ResolvedSet, language: str, every: bool = False) -> Updated:
    language, root = tag_of(language), resolved.root
    if root.key.is_relative_to(CONTENT.resolve()):
        raise UsageError(
            "A bundled set cannot be changed. Translate a set of your own that `uses` it: "
            "its catalogue lists the bundled pieces too."
        )
    path = path_for(root, language)
    if not root.holds(path):
        raise UsageError(f"{path} leads out of the set's folder, so nothing was written.")
    shelf, wanted = shelf_for(resolved, language), wanted_by(resolved, language, every)
    is_begun = shelf.own is not None and any(shelf.own.lines)
    catalog = shelf.own.catalog if shelf.own and is_begun else _new(resolved, language, shelf)
    old = {po.key_of(each): each for each in [*catalog.obsolete.values(), *catalog] if each.id}
    active = set(shelf.own.messages if shelf.own else ())
    inherited = {
        key for key in wanted if key in shelf.entries and shelf.homes[key] is not shelf.own
    }
    left = {key: each for key, each in old.items() if key not in wanted and any(po.forms_of(each))}
    by_note = {(key[0], note): key for key in left for note in left[key].auto_comments}
    for message in [each for each in catalog if each.id]:
        catalog.delete(message.id, message.context)
    for key, each in wanted.items():
        if every or key not in inherited or (key in old and any(po.forms_of(old[key]))):
            message = _entry(resolved, catalog, key, each, old.get(key))
            earlier = (by_note.get((key[0], note)) for note in each.notes if each.texts)
            if key in inherited:
                message.auto_comments.append(f"If empty: {one_line(shelf.entries[key][0])}")
            elif not any(po.forms_of(message)) and (was := next(filter(None, earlier), None)):
                message.string, message.previous_id = old[was].string, [was[1]]
                message.user_comments = old[was].user_comments
                message.flags.add("fuzzy")
                left.pop(was, None)
            catalog[message.id] = message
    # A pattern that this set does not need may serve a set that uses it.
    for key in [key for key in left if key in active and key[0] not in DESIGNERS]:
        catalog[left[key].id] = left.pop(key)
    catalog.obsolete = {(key[1], key[0]): each for key, each in left.items()}
    write_whole(path, to_bytes(catalog))
    listed = {po.key_of(each): each for each in catalog if each.id}
    stale = sum(each.fuzzy for each in listed.values())
    done = {key for key, each in listed.items() if any(po.forms_of(each))}
    missing = wanted.keys() - done - inherited - {JOINS}
    return Updated(path, len(done) - stale, len(missing), stale, len(inherited - done), len(left))


def to_bytes(catalog: Catalog) -> bytes:
    for message in [*catalog, *catalog.obsolete.values()]:
        message.flags -= _FORMATS  # Editors would refuse marks and choices as bad Python.
    catalog.charset = "utf-8"
    file = io.BytesIO()
    write_po(file, catalog, width=100, include_previous=True)
    return file.getvalue()


def _new(resolved: ResolvedSet, language: str, shelf: Shelf) -> Catalog:
    root = resolved.root
    catalog = Catalog(
        locale=language.replace("-", "_"),
        header_comment=_HEADING,
        project=resolved.id if root.is_folder else root.main.name,
        version=resolved.version or "1",
        fuzzy=False,
    )
    for count, rule in shelf.rules.items():
        catalog.mime_headers = [("Plural-Forms", f"nplurals={count}; plural={rule};")]
    return catalog


def _entry(
    resolved: ResolvedSet, catalog: Catalog, key: Key, wanted: Wanted, old: Message | None
) -> Message:
    forms, is_plural = po.forms_of(old) if old else [""], len(wanted.written) > 1
    flags = set(old.flags if old else ())
    if old and old.pluralizable != is_plural and any(forms):
        flags.add("fuzzy")
    own = [t for t in wanted.texts if t.is_of(resolved)]
    places = dict.fromkeys(place_of(resolved, text) for text in own)
    folder = os.path.abspath(resolved.root.folder)  # noqa: PTH100 - as the places name files
    return Message(
        wanted.written if is_plural else wanted.written[0],
        tuple([*forms, *[""] * catalog.num_plurals][: catalog.num_plurals])
        if is_plural
        else forms[0],
        [(Path(os.path.relpath(at.file, folder)).as_posix(), at.line) for at in places if at.file],
        flags,
        [one_line(note) for note in wanted.notes],
        old.user_comments if old else (),
        context=key[0] or None,
    )
