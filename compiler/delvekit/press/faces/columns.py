"""Printing what a sheet's extra columns hold: stats under labels, and texts under headings.

Such a column fills `fields` for layouts, whatever else it fills. So a stat or the text can be a
copy of a field, and gives way to a layout that places the field itself.
"""

from collections.abc import Iterator
from typing import Any

from delvekit.diagnostics import series
from delvekit.pack import Piece
from delvekit.press.layout.expressions import Read, Scope
from delvekit.press.marks import Problem

Reads = frozenset[Read]

_OF_FIT = ("text-overflow", "missing-glyph", "unsupported-script", "unknown-icon")


def has_columns(piece: Piece) -> bool:
    return "labels" in piece or "headings" in piece


def scope_of(piece: Piece, reads: Reads) -> Scope:
    """The piece as a layout sees it, and what the layout has not placed itself."""
    if not has_columns(piece):
        return {"piece": piece, "headed": [], "badge_words": []}
    fields, labels = piece.get("fields", {}), piece.get("labels", {})
    placed = {key for key in fields if _is_read(reads, "fields", key)}
    piece = _without_copies(piece, placed)
    headed = [
        {"heading": heading, "text": fields[key]}
        for key, heading in piece.get("headings", {}).items()
        if key in fields and key not in placed
    ]
    stats = [(labels[key], value) for key, value in piece.get("stats", {}).items() if key in labels]
    words = [word for label, value in stats for word in (*label.split(), str(value))]
    return {"piece": piece, "headed": headed, "badge_words": words}


def left_off(piece: Piece, reads: Reads, layout: str) -> Iterator[Problem]:
    """The columns of which one of the set's layouts prints nothing."""
    fields = piece.get("fields", {})
    missed: dict[str, str] = {}
    if ("headed",) not in reads:
        missed |= {key: f"fields.{key}" for key in piece.get("headings", {}) if key in fields}
    for key in piece.get("labels", {}).keys() & piece.get("stats", {}).keys():
        if not _is_read(reads, "stats", key):
            missed[key] = f"stats.{key}"
    if not _is_read(reads, "text"):
        missed |= {key: f"fields.{key}" for key in _sources_of_text(piece)}
    for key, field in sorted(missed.items()):
        if not (key in fields and _is_read(reads, "fields", key)):
            header = piece.get("labels", {}).get(key) or piece.get("headings", {}).get(key) or key
            ways = [f"Print {{{{ piece.{field} }}}} in the layout", "map the column to `ignore`"]
            message = f"It does not print the column '{header}'."
            hint = f"{series(ways, 'or')}."
            yield Problem("unprinted-column", message, hint, "", "warning", layout, ("headed", key))


def without_columns(piece: Piece) -> Piece:
    """The piece with nothing that a sheet's extra columns could make too long."""
    bare, labels = _without_copies(piece, set(piece.get("fields", {}))), piece.get("labels", {})
    stats = {
        key: value[:2] if key in labels and isinstance(value, str) else value
        for key, value in bare.get("stats", {}).items()
    }
    kept = {key: value for key, value in bare.items() if key not in ("labels", "headings")}
    return kept | {"stats": stats}


def do_not_fit(problems: list[Problem]) -> bool:
    return any(each.code in _OF_FIT and each.severity == "error" for each in problems)


def softened(problems: list[Problem], without: list[Problem]) -> list[Problem]:
    """Nobody asked for these columns to be printed, so what only they cause is a warning."""
    anyway = {(each.code, each.layout, each.path) for each in without}
    more = " To leave a column of a sheet off, map it to `ignore`."
    return [
        each._replace(severity="warning", hint=each.hint + more)
        if each.code in _OF_FIT and (each.code, each.layout, each.path) not in anyway
        else each
        for each in problems
    ]


def _is_read(reads: Reads, *path: str) -> bool:
    """By itself, or with all that holds it."""
    whole = ("piece", *path)
    return any(whole[:length] in reads for length in range(1, len(whole) + 1))


def _sources_of_text(piece: Piece) -> list[str]:
    if "headings" not in piece:
        return []
    fields = piece.get("fields", {}).items()
    return [k for k, text in fields if text == piece.get("text") and k not in piece["headings"]]


def _without_copies(piece: Piece, keys: set[str]) -> dict[str, Any]:
    left = dict(piece)
    if keys.intersection(_sources_of_text(piece)):
        del left["text"]
    if copied := keys.intersection(piece.get("labels", {}), piece.get("stats", {})):
        left["stats"] = {
            key: value
            for key, value in piece["stats"].items()
            if not (key in copied and str(value) == piece["fields"][key])
        }
    return left
