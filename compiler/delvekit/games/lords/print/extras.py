"""Boards, tiles and tokens, drawn from the content."""

from collections import Counter

from delvekit.games.lords.pieces import SEATS, Box
from delvekit.games.lords.print import rule_sheet
from delvekit.games.lords.print.faces import location_note, spaces_of
from delvekit.games.lords.words import box_of
from delvekit.games.lords.words.voice import EVENTS
from delvekit.pack import Pack, Piece
from delvekit.phrases import Pattern, phrase

_COLORS = ("red", "blue", "green", "purple")
_EVENT_ICONS = {"pay_day": "food", "tax": "gold", "special": "uncertainty"}
_TOKENS = (
    ("gold", Pattern("Gold"), "yellow", 32),
    ("food", Pattern("Food"), "green", 32),
    ("imps", Pattern("Imp"), "orange", 32),
    ("wound", Pattern("Wound"), "red", 40),
    ("debt", Pattern("Debt"), "grey", 16),
    ("conquered", Pattern("Lost"), "blue", 16),
)
"""The rules set no limit (L3): these are enough for most games."""
_TUNNELS = 36


def extras(pack: Pack) -> dict[str, list[Piece]]:
    """They come with the locations, so a set that only adds pieces does not print them again."""
    box = box_of(pack)
    sources = [pack.piece("locations", id) for id in box.locations]
    source = next((s for s in sources if not pack.is_own(s)), sources[0] if sources else None)
    common = {"origin": source["origin"], "owned": source["owned"]} if source else {"origin": ""}
    made = {
        "order_boards": [_order_board(box)] if sources else [],
        "progress_boards": [_piece("progress", phrase("The year"), 1, seasons=box.seasons)],
        "dungeon_boards": [_dungeon_board(box)],
        "rules_sheets": [_rules_sheet(box)],
        "event_tiles": [
            _piece(event, EVENTS[event], copies, icon=_EVENT_ICONS[event])
            for event, copies in Counter(box.figures["events"]).items()
        ],
        "tunnels": [_piece("tunnel", phrase("Tunnel"), _TUNNELS)],
        "tokens": _tokens(box),
    }
    made = {kind: [common | piece for piece in pieces] for kind, pieces in made.items()}
    if any(pack.is_own(each) and not each["owned"] for each in sources):
        made["order_boards"][0] |= {"origin": pack.id, "owned": False}
    return made


def _piece(id: str, name: str | Pattern, count: int, **data: object) -> Piece:
    return {"id": id, "name": str(name), "count": count, **data}


def _order_board(box: Box) -> Piece:
    rows = [
        {
            "name": location.name,
            "icon": box.pack.piece("locations", id).get("icon", "wooden-sign"),
            "note": location_note(box, id),
            "spaces": spaces_of(box, id),
        }
        for id, location in box.locations.items()
    ]
    widest = max(len(location.spaces) for location in box.locations.values())
    return _piece("orders", phrase("Orders"), 1, rows=rows, widest=widest)


def _dungeon_board(box: Box) -> Piece:
    grid = box.grid
    cells = [
        {
            "place": place,
            "entrance": place == grid.entrance,
            "zones": [zone for zone, places in grid.zones.items() if place in places],
        }
        for place in grid.places
    ]
    return _piece("dungeon", phrase("Your dungeon"), SEATS, cells=cells)


def _rules_sheet(box: Box) -> Piece:
    options = box.pack.options
    sections = {
        phrase("Setting up"): rule_sheet.setup_rules(box, options),
        **dict(rule_sheet.play_rules(box, options)),
        phrase("Fewer than four"): rule_sheet.dummy_rules(box, options),
    }
    lines = [
        {"text": text, "heading": text == heading}
        for heading, paragraphs in sections.items()
        for text in (heading, *paragraphs)
    ]
    return _piece("rules", phrase("The rules in brief"), 1, lines=lines)


def _tokens(box: Box) -> list[Piece]:
    tokens = [_piece(id, name, n, icon=id, color=color) for id, name, color, n in _TOKENS]
    for seat, color in enumerate(_COLORS, 1):
        minions = box.figures["start"]["minions"]
        minion, marker = phrase("Minion {n}", n=seat), phrase("Evil {n}", n=seat)
        tokens.append(_piece(f"minion-{seat}", minion, minions, icon="hood", color=color))
        tokens.append(_piece(f"evil-{seat}", marker, 1, icon="evil", color=color))
    return [
        *tokens,
        _piece("neutral", phrase("Neutral"), 1, icon="evil", color="grey"),
        _piece("starter", phrase("Start"), 1, icon="crown", color="teal"),
        _piece("now", phrase("Now"), 1, icon="hourglass", color="teal"),
    ]
