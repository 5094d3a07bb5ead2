"""What a draft would print as, and what is wrong with it, without checking the whole set again."""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple

from delvekit.checks import Checked
from delvekit.checks.codes import codes
from delvekit.checks.own_words import text_faults
from delvekit.checks.provisional import Provisional
from delvekit.checks.run import check_set
from delvekit.diagnostics import ContentError, Diagnostic, Fault, FieldPath, Severity
from delvekit.games import get_game
from delvekit.games.keywords import Reminders
from delvekit.keyword_names import KEYWORDS, takes_number, word_of
from delvekit.pack import Pack, forms
from delvekit.press.collecting import carried
from delvekit.press.faces.reverses import reverse_of
from delvekit.source.editing.tracing import Tracer
from delvekit.source.nodes import Fields, File
from delvekit.source.sets.catalog import Entry
from delvekit.source.sets.redraft import with_header, with_piece
from delvekit.source.sets.resolved import ResolvedSet
from delvekit.workshop.desk import SET

Key = tuple[str, str]
Proof = Callable[[Pack, Key | None], Iterable[Fault]]
"""The print check of one piece of a pack, or with None of its settings."""

_OF_A_KIND = 80
"""How many of a large set's pieces a draft is judged among, besides those that it names."""
_SAMPLE_N = 2
_ABSENT = re.compile(r"(\w+(?:, \w+)*(?: and \w+)?) (?:is|are) missing(?: from .*)?\.")


class Finding(NamedTuple):
    path: FieldPath
    severity: Severity
    code: str
    message: str
    hint: str


@dataclass
class Preview:
    findings: list[Finding] = field(default_factory=list)
    """What is wrong with the draft itself."""
    elsewhere: list[Diagnostic] = field(default_factory=list)
    """What it would newly make wrong in other pieces."""
    pack: Pack | None = None
    """One that holds the draft, if that could be compiled. A large set's is only a part."""
    id: str = ""
    shown: Key | None = None
    """The piece to draw: the draft, a bearer of a keyword, or a sample of the set."""
    rules: list[str] = field(default_factory=list)
    """Its printed rules, as markup."""

    @property
    def errors(self) -> list[Finding]:
        return [each for each in self.findings if each.severity == "error"]


class _Paths(Tracer):
    """Tells which field of a draft a diagnostic is about."""

    def __init__(self, beside: File) -> None:
        super().__init__(File("the draft", beside.path))

    def of(self, found: Diagnostic) -> FieldPath | None:
        return self.paths[found.place.line - 1] if found.place.file == self.file.name else None

    def findings(self, found: Diagnostic, subject: str, path: FieldPath) -> Iterator[Finding]:
        message = found.message.removeprefix(f"{subject}: ")
        absent = _ABSENT.fullmatch(message) if found.code == "missing-field" else None
        if absent is None:
            yield Finding(path, found.severity, found.code, message, found.hint)
            return
        holder = path[:-1] if path[-1:] == ("name",) else path
        for key in re.split(", | and ", absent[1]):
            yield Finding((*holder, key), "error", found.code, "This must be filled in.", "")


def preview(
    checked: Checked, kind: str, id: str | None, value: dict[str, Any], proof: Proof | None = None
) -> Preview:
    """`id` is that of the piece that the draft would replace. The kind "set" is the set itself."""
    resolved = checked.resolved
    assert resolved is not None
    if kind == SET:
        return _of_set(checked, resolved, value, proof)
    old = next((e for e in resolved.entries if (e.kind, e.id) == (kind, id)), None)
    home = old.written.file if old and old.root is resolved.root else resolved.header.file
    paths = _Paths(home)
    node = paths.node(value)
    assert isinstance(node, Fields)
    try:
        whole, entry = with_piece(resolved, kind, old, node)
    except ContentError as error:  # past a limit
        return _refused(error)
    result, subject = Preview(id=entry.id), entry.subject(resolved.schema.kinds[kind])
    for found in whole.found:
        is_silenced = found.severity != "error" and found.code in whole.silenced | entry.silenced
        path = paths.of(found)
        if found.code == "replaces" and (value.get("extends") or is_silenced):
            continue
        if path is None and not found.message.startswith(subject):
            result.elsewhere.append(found)
        elif not is_silenced:
            result.findings += paths.findings(found, subject, path or ())
    if entry.data is not None:
        # Errors in other pieces hold back the faults that may only be their echoes.
        others = [each for each in resolved.found if each.severity == "error"]
        is_elsewhere = any(e.broken or e.data is None for e in whole.entries) or whole.gaps.kinds
        whole = replace(whole, found=[*whole.found, *(others if is_elsewhere else ())])
        for fault, found in _compiled(whole, entry, result, proof):
            path = paths.of(found)
            if (fault.kind, fault.id) == (kind, entry.id):
                result.findings += paths.findings(found, subject, fault.field)
            elif path is not None:
                result.findings += paths.findings(found, subject, path)
            else:
                result.elsewhere.append(found)
    known = {_gist(each) for each in checked.diagnostics}
    result.findings = list(dict.fromkeys(result.findings))
    result.elsewhere = [each for each in result.elsewhere if _gist(each) not in known]
    return result


def _gist(found: Diagnostic) -> object:
    """Its words may name the draft, and so change with every letter of its name."""
    return found.place, found.code


def _refused(error: ContentError) -> Preview:
    return Preview([Finding((), "error", d.code, d.message, d.hint) for d in error.diagnostics])


def _compiled(
    whole: ResolvedSet, entry: Entry, result: Preview, proof: Proof | None
) -> Iterator[tuple[Fault, Diagnostic]]:
    key, game = (entry.kind, entry.id), get_game(whole.schema.name)
    resolved = _thinned(whole, entry)
    provisional = Provisional(resolved, game)
    faults = provisional.lint()
    if resolved is not whole:
        faults = [fault for fault in faults if (fault.kind, fault.id) == key]
        if any(entry.kind == "dungeons" or _counts(fault) for fault in faults):
            faults = [f for f in Provisional(whole, game).lint() if (f.kind, f.id) == key]
    pack = provisional.pack()
    if not provisional.faulty:
        faults += [f for f in text_faults(game, pack) if (f.kind, f.id) == key]
    if key in provisional.entries and not entry.broken:
        if resolved is not whole:  # for its number among the others
            pack = replace(pack, whole=replace(pack, pieces=_pieces(whole)))
        result.shown = _bearer(resolved, entry) if entry.kind == KEYWORDS else key
        result.rules = provisional.attempt(_rules, [], pack, entry)
        pack, of_icons = provisional.attempt(_with_icons, (pack, list[Fault]()), pack, result.shown)
        result.pack = pack
        if proof and not of_icons:
            faults += provisional.attempt(proof, list[Fault](), pack, key)
    located = Checked("", resolved=resolved, compiled=pack)
    for fault in faults:
        for found in located.locate([fault]):
            yield fault, found


def _counts(fault: Fault) -> bool:
    return any(code.counts for code in codes().get(fault.code, ()))


def _pieces(resolved: ResolvedSet) -> dict[str, list[dict[str, Any]]]:
    kinds = resolved.schema.kinds
    return {k: [e.data for e in resolved.entries if e.kind == k and e.data] for k in kinds}


def _thinned(resolved: ResolvedSet, entry: Entry) -> ResolvedSet:
    seen: Counter[object] = Counter()
    waiting = [entry]
    for each in resolved.entries:
        seen[each.kind, each.origin] += 1
        if seen[each.kind, each.origin] <= _OF_A_KIND or each.kind == KEYWORDS:
            waiting.append(each)
    if len(resolved.entries) <= len(waiting) + 2 * _OF_A_KIND:
        return resolved
    waiting += [each for each in resolved.entries if (entry.kind, entry.id) in each.names][:1]
    by_key = {(each.kind, each.id): each for each in resolved.entries}
    kept = set()
    while waiting:
        if (each := waiting.pop()) not in kept:
            kept.add(each)
            waiting += [by_key[name] for name in each.names if name in by_key]
    return replace(resolved, entries=[each for each in resolved.entries if each in kept])


def _bearer(resolved: ResolvedSet, keyword: Entry) -> Key | None:
    bearers = (e for e in resolved.entries if (KEYWORDS, keyword.id) in e.names and e.data)
    return next(((e.kind, e.id) for e in bearers if e.kind != KEYWORDS), None)


def _rules(pack: Pack, entry: Entry) -> list[str]:
    rules = pack.print["faces"].get(entry.kind, {}).get(entry.id, {}).get("rules")
    if entry.kind == KEYWORDS and not rules:  # No piece has it yet.
        label = word_of(entry.name) + f" {_SAMPLE_N}" * takes_number(entry.name)
        rules = [forms.run_in(Reminders(get_game(pack.game), pack).alone(label))]
    return [rule for rule in rules or () if isinstance(rule, str)]


def _with_icons(pack: Pack, shown: Key | None) -> tuple[Pack, list[Fault]]:
    """Finding which icons of a collection are used lays pieces out, so only these are."""
    if not (shown and pack.print["settings"].get("icon_collections")):
        return pack, []
    drawn = [(shown[0], pack.piece(*shown))]
    drawn += filter(None, [reverse_of(pack, *drawn[0])])
    few = {kind: [piece for of, piece in drawn if of == kind] for kind, _ in drawn}
    few[KEYWORDS] = pack.of(KEYWORDS)
    small, faults = carried(replace(pack, pieces=few, print={**pack.print, "extras": {}}))
    return replace(pack, print=small.print), [f for f in faults if f.severity == "error"]


def _of_set(
    checked: Checked, resolved: ResolvedSet, value: dict[str, Any], proof: Proof | None
) -> Preview:
    paths = _Paths(resolved.header.file)
    node = paths.node(value)
    assert isinstance(node, Fields)
    try:
        now = check_set(with_header(resolved, node), fit=False)
    except ContentError as error:
        return _refused(error)
    result, found = Preview(), now.diagnostics
    if (pack := now.compiled) and now.resolved and not now.resolved.broken_settings:
        pieces = [(kind, p) for kind in pack.pieces if kind != KEYWORDS for p in pack.of(kind)]
        pieces.sort(key=lambda each: not pack.is_own(each[1]))
        result.pack = pack
        result.shown = next(((kind, p["id"]) for kind, p in pieces if not p.get("owned")), None)
        found = [*found, *now.locate(proof(pack, None) if proof else ())]
    known = {_gist(each) for each in checked.diagnostics}
    for each in found:
        if (path := paths.of(each)) is not None:
            subject = path[0] if path and each.message.startswith(f"{path[0]}: ") else "the set"
            result.findings += paths.findings(each, str(subject), path)
        elif _gist(each) not in known:
            result.elsewhere.append(each)
    return result
