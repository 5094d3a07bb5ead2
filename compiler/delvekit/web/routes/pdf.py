"""The PDF, with the common print options."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from hashlib import sha256
from textwrap import shorten
from typing import Any, cast
from urllib.parse import quote

from starlette.responses import Response

from delvekit.api.printing import Printed, Request, print_pdf
from delvekit.diagnostics import ContentError, UsageError
from delvekit.games import get_game
from delvekit.lobby import parties, setups
from delvekit.pack import Pack, Piece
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
_LONGEST_PARTY = 60
_ONE = "one"
"""Before a piece's kind and id, it asks for that piece alone."""


def form(visit: Visit, notice: str = "") -> Response:
    good = visit.version.good
    pack = good and good.cards.pack
    dungeons = pack.of("dungeons") if pack and get_game(pack.game).play else []
    found = good.checked.diagnostics if good else []
    return visit.page(
        "print.html",
        400 if notice else 200,
        choices=_CHOICES,
        usual_of=_USUAL,
        settings=pack.print["settings"] if pack else {},
        dungeons=dungeons,
        warnings=[each for each in found if each.severity == "warning"],
        notice=notice,
        **_kit_offer(visit, dungeons),
    )


def _kit_offer(visit: Visit, dungeons: Sequence[Piece]) -> dict[str, Any]:
    """A kit whose dungeon has gone gives way to another kit, and never to the whole set."""
    pieces, _, named = visit.text("pieces").partition(":")
    values: dict[str, Any] = {"pieces": pieces, "news": "", "usual": None, "one": None}
    if not (named and visit.version.good):
        return values
    if pieces == _ONE:
        kind, _, id = named.partition(":")
        name = visit.pack.names.get(kind, {}).get(id)
        values["pieces"] = f"{_ONE}:{named}"
        return values | {"one": f"{name} alone" if name else "A piece that is no longer in the set"}
    dungeon, values["news"] = setups.dungeon_now(visit, named)
    if dungeons:
        dungeon = dungeon or dungeons[0]["id"]
        values["pieces"] = f"{pieces}:{dungeon}"
        with suppress(UsageError):  # The download says why.
            values |= parties.offered(visit, parties.parties_of(visit.version.pack, dungeon))
    return values


def pdf(visit: Visit) -> Response:
    request: dict[str, Any] = {name: visit.text(name) for name in _CHOICES if visit.text(name)}
    pieces, _, named = visit.text("pieces").partition(":")
    request["pool"] = pieces == "pool"
    try:
        pack = visit.version.pack
        if pieces == _ONE:
            kind, _, id = named.partition(":")
            request |= {"kinds": [kind], "ids": [id]}
        elif named:
            request |= _kit(visit, setups.dungeon_now(visit, named).dungeon or named)
        # The set says which warnings it silences. Those of its check are on the page already.
        checked = replace(visit.version.usable.checked, compiled=pack, diagnostics=[])
        with PRESS:
            printed = print_pdf(checked, **cast(Request, request))
    except UsageError as error:
        return form(visit, str(error))
    except ContentError as error:
        return form(visit, explained(error))
    if not printed.data:
        return form(visit, "There is nothing to print: these pieces are owned, or there are none.")
    response = download(printed.data, _file_name(pack, request), "application/pdf")
    response.headers["Delvekit-Advice"] = _advice(printed)
    response.headers["Delvekit-Warnings"] = quote(_warnings(printed), errors="replace")
    return response


def _kit(visit: Visit, dungeon: str) -> dict[str, Any]:
    """The dungeon, and only as much of the table as differs from its own."""
    allowed = parties.parties_of(visit.version.pack, dungeon)
    setup, kit = parties.asked(visit, allowed), dict[str, Any](dungeon=dungeon)
    if setup != allowed.settle():
        kit["players"] = setup.players
        if setup.party != allowed.settle().party:
            kit["party"] = setup.party
    return kit


def _file_name(pack: Pack, request: dict[str, Any]) -> str:
    """It says what was chosen, so that two PDFs can be told apart in a folder."""
    words = [pack.id]
    if dungeon := request.get("dungeon"):
        words += [dungeon] * (dungeon != pack.id) + ["kit"] * (not request["pool"])
    words += request.get("ids", ())
    words += ["all"] * request["pool"]
    if "players" in request:
        words.append(f"for-{request['players']}")
    if party := "-".join(request.get("party", ())):
        is_short = len(party) <= _LONGEST_PARTY
        words.append(party if is_short else f"party-{sha256(party.encode()).hexdigest()[:6]}")
    words += [f"{name}-{request[name]}" for name in _CHOICES if name in request]
    return "-".join(words) + ".pdf"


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
