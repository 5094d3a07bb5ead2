"""The checks in order: source, the game's lint, print fit."""

import gc
import os
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from pathlib import Path

from delvekit import limits
from delvekit.balance.expectations import expectation_faults
from delvekit.checks import readiness
from delvekit.checks.codes import codes, codes_of
from delvekit.checks.own_words import text_faults
from delvekit.checks.provisional import Provisional
from delvekit.diagnostics import ContentError, Diagnostic, Fault, Place, UsageError, series, suggest
from delvekit.games import get_game
from delvekit.games.keywords import unused_keywords
from delvekit.homes import BrokenGame, is_plugin
from delvekit.keyword_names import KEYWORDS
from delvekit.pack import Pack, storage
from delvekit.pack.keywords import given_at
from delvekit.pack.speech import speaking
from delvekit.schemas import game_schema
from delvekit.source.names import fold
from delvekit.source.nodes import Node, descend, quoted
from delvekit.source.roots import shown
from delvekit.source.sets.catalog import Entry
from delvekit.source.sets.loader import Loader
from delvekit.source.sets.resolved import ResolvedSet

AnyPath = str | os.PathLike[str]


@dataclass
class Checked:
    """A set, or a stored pack, and all that is wrong with it."""

    file: str
    diagnostics: list[Diagnostic] = field(default_factory=list)
    resolved: ResolvedSet | None = None
    compiled: Pack | None = None

    @property
    def pack(self) -> Pack:
        """Raises ContentError if there are errors."""
        if self.compiled is None or has_errors(self.diagnostics):
            raise ContentError(self.diagnostics)
        return self.compiled

    @property
    def sources(self) -> set[Path]:
        """The files that were read. One that is too broken to give a piece has a diagnostic."""
        named = [self.file, *(found.place.file for found in self.diagnostics)]
        return {*map(Path, named), *(self.compiled.sources if self.compiled else ())}

    def locate(self, faults: Iterable[Fault]) -> list[Diagnostic]:
        """Each fault at its source line, less those that the set silences."""
        if self.resolved is None:
            return [self._in_pack(fault) for fault in faults]
        entries = {(entry.kind, entry.id): entry for entry in self.resolved.entries}
        found = (self._in_set(self.resolved, entries, fault) for fault in faults)
        return ordered(each for each in found if each)

    def _in_set(
        self, resolved: ResolvedSet, entries: dict[tuple[str, str], Entry], fault: Fault
    ) -> Diagnostic | None:
        """A fault in a keyword lies where that is defined, and shows the use that met it."""
        pack, entry = self.compiled, entries.get((fault.kind, fault.id))
        found = _in_source(resolved, entry, fault)
        if not (found and entry and pack and fault.id in pack.names.get(fault.kind, ())):
            return found
        if (given := given_at(pack.piece(fault.kind, fault.id), fault.field)) is None:
            return found
        steps, mark = given
        keyword = entries[KEYWORDS, mark["id"]]
        if fault.severity != "error" and fault.code in keyword.silenced:
            return None
        node = descend(keyword.node, ("abilities", mark["at"], *fault.field[steps:]))
        use = descend(entry.node, (*fault.field[: steps - 2], KEYWORDS)) or entry.label
        label = f"{entry.subject(resolved.schema.kinds[entry.kind])} uses it here"
        message = f"{keyword.subject('keyword')}: {fault.message}"
        where = node or keyword.label
        return where.report(fault.code, message, fault.hint, fault.severity, [(use, label)])

    def _in_pack(self, fault: Fault) -> Diagnostic:
        kinds = game_schema(self.compiled.game).kinds if self.compiled else {}
        subject = f"{kinds.get(fault.kind, fault.kind)} {quoted(fault.id)}: " if fault.kind else ""
        message = subject + fault.message
        return Diagnostic(Place(self.file), fault.severity, fault.code, message, fault.hint)


def has_errors(diagnostics: Iterable[Diagnostic], strict: bool = False) -> bool:
    failing = ("error", "warning") if strict else ("error",)
    return any(found.severity in failing for found in diagnostics)


def ordered(diagnostics: Iterable[Diagnostic]) -> list[Diagnostic]:
    """By place. A value that several pieces inherit, or a set that several use, is blamed once."""
    first: dict[tuple[Place, str, str], Diagnostic] = {}
    for found in diagnostics:
        subject, _, rest = found.message.partition("': ")
        first.setdefault((found.place, found.code, rest or subject), found)
    return sorted(first.values(), key=lambda found: found.place)


def check_paths(
    paths: Iterable[AnyPath], fit: bool = True, loader: Loader | None = None
) -> list[Checked]:
    """Every set that the paths mean, each once."""
    loader, seen, results = loader or Loader(), set(), []
    with without_collection():
        for path in paths:
            if is_pack(path):
                results.append(_check_pack(Path(path), fit))
                continue
            try:
                roots = loader.files.sets(path)
            except ContentError as error:
                results.append(Checked(shown(Path(path)), list(error.diagnostics)))
                continue
            for root in roots:
                if root.key in seen:
                    continue
                seen.add(root.key)
                try:
                    results.append(check_set(loader.resolve(root), fit))
                except ContentError as error:
                    results.append(Checked(shown(root.main), ordered(error.diagnostics)))
                except BrokenGame as error:
                    results.append(_of_broken_game(root.main, error))
    return results


def _of_broken_game(path: Path, error: BrokenGame) -> Checked:
    found = Diagnostic(Place(shown(path)), "error", "unknown-game", str(error))
    return Checked(shown(path), [found])


def open_set(path: AnyPath, fit: bool = True, loader: Loader | None = None) -> Checked:
    """The one set or pack that a path means."""
    first, *others = check_paths([path], fit, loader)
    if others:
        files = series([each.file for each in [first, *others][:5]], "or")
        raise UsageError(f"{os.fspath(path)} holds several sets. Name one, such as {files}.")
    return first


def shared_ids(results: Iterable[Checked]) -> Iterator[Diagnostic]:
    """Sets that would be built into one folder."""
    first: dict[str, Checked] = {}
    for each in results:
        other = first.setdefault(fold(each.compiled.id), each) if each.compiled else each
        if each.compiled and other is not each and not has_errors(each.diagnostics):
            message = f"This set has the id '{each.compiled.id}', and so has {other.file}."
            hint = "Give one another name or an id, so that each has its own output folder."
            yield from each.locate([Fault("", "", ("id",), "error", "clash", message, hint)])


@contextmanager
def without_collection() -> Iterator[None]:
    """Loading makes many objects and little garbage: collecting would take a third of its time."""
    was_on = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_on:
            gc.enable()


def is_pack(path: AnyPath) -> bool:
    return os.fspath(path).lower().endswith(".json") and os.path.isfile(path)


def _check_pack(path: Path, fit: bool) -> Checked:
    checked = Checked(shown(path))
    try:
        pack = checked.compiled = storage.read(path)
        faults = [f for f in get_game(pack.game).lint(pack) if f.severity == "error"]
        if fit and not faults:
            storage.check_assets(pack)
            faults = _print_faults(pack)
        checked.diagnostics = checked.locate(faults)
    except ContentError as error:
        checked.diagnostics = list(error.diagnostics)
    except BrokenGame as error:
        return _of_broken_game(path, error)
    return checked


def check_set(resolved: ResolvedSet, fit: bool) -> Checked:
    if is_plugin(resolved.schema.name):
        codes_of(resolved.schema.name)  # Ours are known to be sound, and are slow to read.
    provisional = Provisional(resolved, get_game(resolved.schema.name))
    faults = provisional.lint()
    pack = replace(provisional.pack(), sources=_sources(resolved))
    if not provisional.faulty:
        faults += [*text_faults(provisional.game, pack), *unused_keywords(pack)]
    unusable = "print" in resolved.broken_settings or any(
        data is None for _, data in resolved.layouts.values()
    )
    if pack.print["settings"].get("icon_collections") and not unusable:
        from delvekit.press.collecting import carried

        pack, of_icons = provisional.attempt(carried, (pack, list[Fault]()), pack)
        faults += of_icons
        unusable = any(fault.severity == "error" for fault in of_icons)
    if fit and not unusable:
        unfit: list[Fault] = provisional.attempt(_print_faults, [], pack)
        faults += [
            fault
            for fault in unfit
            if not _is_on_stand_in(provisional.entries.get((fault.kind, fault.id)), fault)
        ]
    if fit and not provisional.faulty:
        faults += expectation_faults(provisional.plain)
        if not any(fault.severity == "error" for fault in faults):
            faults += [*readiness.unplayable(pack), *readiness.unprintable(pack, resolved)]
    checked = Checked(shown(resolved.root.main), resolved=resolved, compiled=pack)
    found = [*_unsilenced(resolved), *_silence_faults(resolved), *checked.locate(faults)]
    checked.diagnostics = ordered(found)
    return checked


def _sources(resolved: ResolvedSet) -> frozenset[Path]:
    """The YAML, sheets, art and fonts of the set and of those that it uses."""
    nodes = [*resolved.header.values.values(), *(node for node, _ in resolved.layouts.values())]
    files = {node.file for node in nodes} | {entry.written.file for entry in resolved.entries}
    paths = {*resolved.origins.values(), *resolved.assets.values(), *(f.path for f in files)}
    return frozenset(
        paths.union(resolved.pages, *(entry.assets.values() for entry in resolved.entries))
    )


def _print_faults(pack: Pack) -> list[Fault]:
    from delvekit import press

    with speaking(pack):
        faults = press.faults(pack)
    if "booklet" in pack.print:
        from delvekit.press.booklet import pages

        faults += pages.faults(pack)
    own = (piece for kind in pack.pieces for piece in pack.own(kind))
    if sum(piece["count"] for piece in own if not piece.get("owned")) > limits.COPIES.most:
        past = limits.COPIES.passed(Place(""))
        faults.append(Fault("", "", (), "error", past.code, past.message, past.hint))
    return faults


def _is_on_stand_in(entry: Entry | None, fault: Fault) -> bool:
    return bool(entry and not entry.broken.isdisjoint(("layout", "owned", *fault.field[:1])))


def _in_source(resolved: ResolvedSet, entry: Entry | None, fault: Fault) -> Diagnostic | None:
    silenced = resolved.silenced | (entry.silenced if entry else frozenset())
    is_used = entry is not None and entry.root is not resolved.root
    if fault.severity != "error" and (fault.code in silenced or is_used):
        return None
    header = resolved.header
    node: Node
    if entry:
        subject = entry.subject(resolved.schema.kinds[entry.kind])
        node = descend(entry.node, fault.field) or entry.label
    elif fault.kind == "layouts" and fault.id in resolved.layouts:
        subject, layout = f"layout {quoted(fault.id)}", resolved.layouts[fault.id][0]
        node = descend(layout, fault.field) or layout
    else:
        subject = f"{fault.kind} {quoted(fault.id)}" if fault.kind and fault.id else ""
        written = None if subject else descend(header, fault.field)
        node = resolved.blocks.get(fault.field) or written or header.values.get("name", header)
    message = f"{subject}: {fault.message}" if subject else fault.message
    return node.report(fault.code, message, fault.hint, fault.severity)


def _unsilenced(resolved: ResolvedSet) -> Iterator[Diagnostic]:
    """What reading found. It lies in a piece if it lies on that piece's lines."""
    quiet: dict[tuple[str, int], frozenset[str]] = {}
    for entry in (entry for entry in resolved.entries if entry.silenced):
        place = entry.written.place
        for line in range(place.line, place.end_line + 1):
            quiet[place.file, line] = entry.silenced
    for found in resolved.found:
        silenced = resolved.silenced.union(quiet.get((found.place.file, found.place.line), ()))
        if found.severity == "error" or found.code not in silenced:
            yield found


def _silence_faults(resolved: ResolvedSet) -> Iterator[Diagnostic]:
    for node in resolved.silences:
        known = codes().get(fold(node.text), [])
        if not any(code.severity != "error" for code in known):
            quiet = [c for c, all in codes().items() if any(e.severity != "error" for e in all)]
            what = "an error, which cannot be silenced" if known else "no diagnostic's code"
            hint = "Mend what it reports." if known else suggest(node.text[:100], quiet)
            yield node.report("unknown-code", f"{quoted(node.text)} is {what}.", hint)
