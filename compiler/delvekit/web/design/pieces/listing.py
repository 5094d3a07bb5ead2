"""Every piece that can be changed, a page at a time."""

from collections import Counter
from typing import NamedTuple
from urllib.parse import urlencode

from starlette.responses import Response

from delvekit.diagnostics import Diagnostic
from delvekit.source.sets.catalog import Entry
from delvekit.web.live.drafting import readable
from delvekit.web.live.faces import Card
from delvekit.web.live.search import folded
from delvekit.web.live.versions import Version
from delvekit.web.pages import Visit
from delvekit.workshop.desk import SET
from delvekit.workshop.preview import Key

PAGE = 48


class Tile(NamedTuple):
    entry: Entry
    card: Card | None
    is_own: bool
    has_draft: bool
    diagnostics: list[Diagnostic]


def listing(visit: Visit) -> Response:
    resolved, good = readable(visit.version).resolved, visit.version.good
    assert resolved is not None
    cards, kinds = good and good.cards, resolved.schema.kinds
    own = [entry for entry in resolved.entries if entry.root is resolved.root]
    used = [entry for entry in resolved.entries if entry.root is not resolved.root]
    whose = visit.text("from") if used else ""
    listed = {"used": used, "all": resolved.entries}.get(whose, own)
    words = folded(visit.text("q")).split()

    def matching(entries: list[Entry]) -> list[Entry]:
        def text(entry: Entry) -> str:
            return folded(entry.name) + (cards.searched(entry.kind, entry.id) if cards else "")

        return [entry for entry in entries if all(word in text(entry) for word in words)]

    kind = visit.text("kind") if visit.text("kind") in kinds else ""
    matches = matching(listed)
    order = {each: at for at, each in enumerate(kinds)}
    found = sorted((e for e in matches if kind in ("", e.kind)), key=lambda e: order[e.kind])
    pages = max(1, -(-len(found) // PAGE))
    page = min(pages, visit.number("page", "A page", 1, 10**6) or 1)
    drafts = visit.site.drafting.drafts.changed()
    drafted, concerned = {(each.kind, each.key) for each in drafts}, visit.version.by_piece()
    tiles = [
        Tile(
            entry,
            cards.get(entry.kind, entry.id) if cards else None,
            entry.root is resolved.root,
            (entry.kind, entry.id) in drafted,
            concerned.get((entry.kind, entry.id), []),
        )
        for entry in found[(page - 1) * PAGE : page * PAGE]
    ]

    def address(**changed: object) -> str:
        query = {"q": visit.text("q"), "from": whose, "kind": kind} | changed
        return "/design?" + urlencode({key: each for key, each in query.items() if each})

    elsewhere = matching(used) if listed is own else []
    about = resolved.schema.flat(resolved.schema.piece(kind)) if kind else {}
    return visit.page(
        "design/list.html",
        kinds={key: singular.replace("_", " ") for key, singular in kinds.items()},
        kind=kind,
        about=about.get("description", "").replace("`", ""),
        counts=Counter(entry.kind for entry in matches),
        tiles=tiles,
        found=len(found),
        has_own=bool(own),
        uses_others=bool(used),
        among_used=sum(kind in ("", entry.kind) for entry in elsewhere),
        set_names={id: each.name for id, each in resolved.used.items()},
        drafts=[each for each in drafts if each.kind in (*kinds, "set")],
        errors=_errors(visit.version, concerned),
        discarded=visit.site.drafting.discarded,
        page=page,
        pages=pages,
        address=address,
    )


def _errors(
    version: Version, concerned: dict[Key, list[Diagnostic]]
) -> list[tuple[Diagnostic, Key | None]]:
    """Each with the page on which it can be mended, if there is one."""
    errors = [each for each in version.diagnostics if each.severity == "error"]
    resolved = version.checked.resolved
    there = {(entry.kind, entry.id) for entry in resolved.entries} if resolved else set()
    pages = {found: key for key, each in concerned.items() for found in each if key in there}
    for place in (node.place for node in resolved.header.values.values()) if resolved else ():
        for found in errors:
            if found.place.file == place.file and place.line <= found.place.line <= place.end_line:
                pages.setdefault(found, (SET, ""))
    return [(found, pages.get(found)) for found in errors]
