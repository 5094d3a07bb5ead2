"""The PDF, with the common print options."""

from dataclasses import replace
from textwrap import shorten
from typing import cast
from urllib.parse import quote

from starlette.responses import Response

from delvekit.api.printing import Printed, Request, print_pdf
from delvekit.diagnostics import ContentError, UsageError
from delvekit.games import get_game
from delvekit.press.settings import Settings, themes
from delvekit.web.live.faces import PRESS
from delvekit.web.pages import Visit, download, explained

_CHOICES = {
    "paper": {"a4": "A4", "letter": "US Letter"},
    "backs": {"duplex": "On the reverse", "fold": "Beside the front, to fold", "none": "None"},
    "flip": {"long": "On the long edge", "short": "On the short edge"},
    "bleed": {"0": "None", "2mm": "2 mm", "3mm": "3 mm", "0.125in": "1/8 inch"},
    "ink": {"full": "Full colour", "low": "Low ink"},
    "shape": {"square": "Square", "round": "Round"},
    "theme": {name: name.capitalize() for name in themes()},
}
_USUAL = {name: next(iter(values.values())) for name, values in _CHOICES.items()}
_USUAL |= {"shape": "As each layout has it", "theme": Settings.theme.capitalize()}
_HINTS = {"left-out-of-kit": "To print them too, choose “all that it could draw” under Pieces."}
"""In place of hints that name a flag."""
_MOST_WARNINGS, _LONGEST_WARNING = 5, 1000  # They travel in a header.


def form(visit: Visit, notice: str = "") -> Response:
    pack = visit.version.good and visit.version.pack
    return visit.page(
        "print.html",
        400 if notice else 200,
        choices=_CHOICES,
        usual_of=_USUAL,
        settings=pack.print["settings"] if pack else {},
        dungeons=pack.of("dungeons") if pack and get_game(pack.game).play else [],
        notice=notice,
    )


def pdf(visit: Visit) -> Response:
    request: dict[str, object] = {name: visit.text(name) for name in _CHOICES if visit.text(name)}
    pieces, _, dungeon = visit.text("pieces").partition(":")
    request |= {"pool": pieces == "pool", "dungeon": dungeon or None}
    try:
        pack = visit.version.pack
        # The set says which warnings it silences. Those of its check are in the gallery already.
        checked = replace(visit.version.usable.checked, compiled=pack, diagnostics=[])
        with PRESS:
            printed = print_pdf(checked, **cast(Request, request))
    except UsageError as error:
        return form(visit, str(error))
    except ContentError as error:
        return form(visit, explained(error))
    if not printed.data:
        return form(visit, "There is nothing to print: these pieces are owned, or there are none.")
    response = download(printed.data, f"{pack.id}.pdf", "application/pdf")
    response.headers["Delvekit-Advice"] = _advice(printed)
    response.headers["Delvekit-Warnings"] = quote(_warnings(printed), errors="replace")
    return response


def _advice(printed: Printed) -> str:
    sides = f"on both sides, flipping on the {printed.flip} edge" if printed.flip else "on one side"
    return f"Pieces: {printed.pieces}. Sheets: {printed.sheets}. Print at actual size, {sides}."


def _warnings(printed: Printed) -> str:
    lines = [
        shorten(f"{found.message} {_HINTS.get(found.code, found.hint)}", _LONGEST_WARNING)
        for found in printed.warnings[:_MOST_WARNINGS]
    ]
    if more := len(printed.warnings[_MOST_WARNINGS:]):
        lines.append(f"`delvekit print` lists these warnings and {more:,} more.")
    return "\n".join(lines)
