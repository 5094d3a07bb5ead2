"""What to print for one dungeon, and the sheet that says how to set it out."""

from collections import Counter
from collections.abc import Iterator

from delvekit.diagnostics import series
from delvekit.dialect.kits import from_your_box
from delvekit.engine import Setup
from delvekit.engine.choices import pick_dungeon
from delvekit.games.kits import Kit
from delvekit.games.lords import reference
from delvekit.games.lords.box import SEATS, YEARS, Box, box_of
from delvekit.games.lords.decks import SHARED, YEARLY, deck_of, pins_of, year_of
from delvekit.games.lords.extras import extras
from delvekit.games.lords.puzzle import opening_table
from delvekit.games.lords.season import EVENTS
from delvekit.pack import Pack, Piece
from delvekit.pack.markup import escape


def kit(pack: Pack, setup: Setup, pool: bool = False) -> Kit:
    box, dungeon = box_of(pack), pick_dungeon(pack, setup.dungeon)
    copies = Counter([("dungeons", dungeon["id"]), *(pin[:2] for pin in pins_of(dungeon))])
    if "combat" in dungeon:
        party = opening_table(box, dungeon["combat"]).lords[0].party
        copies["tokens", "wound"] = sum(each.hp - 1 for each in party)
        said = "The puzzle sheet says everything. To move pieces instead of using a pencil, lay "
        sections = [("Set out", [f"{said}out the party front first, and every card face up."])]
    else:
        copies += _game(box, dungeon, setup.players, pool)
        sections = [("Set out", reference.setup_rules(box, setup.options))]
        if pinned := list(_pinned(box, dungeon)):
            sections.append(("Take these out before shuffling", pinned))
        if setup.players < SEATS:
            sections.append(("Empty seats", reference.dummy_rules(box, setup.options)))
    kinds = [*pack.pieces, *extras(pack)]
    pieces = sorted(((*key, n) for key, n in copies.items()), key=lambda p: kinds.index(p[0]))
    if owned := from_your_box(pack, pieces):
        sections.append(("You also need", owned))
    return Kit(pieces, dungeon["name"], sections, YEARLY + SHARED)


def _game(box: Box, dungeon: Piece, players: int, pool: bool) -> Counter[tuple[str, str]]:
    copies: Counter[tuple[str, str]] = Counter()
    decks: list[tuple[str, int | None]] = [(kind, year) for kind in YEARLY for year in YEARS]
    for kind, year in [*decks, *((kind, None) for kind in SHARED)]:
        pile = deck_of(box.pack, dungeon, kind, year)
        copies.update({(kind, id): n for id, n in pile.to_print(pool).items()})
    copies.update({("locations", id): SEATS for id in box.locations})  # Dummies need theirs too.
    copies.update(("titles", id) for id in box.titles)
    for kind, pieces in extras(box.pack).items():
        for piece in pieces:
            copies[kind, piece["id"]] = players if kind == "dungeon_boards" else piece["count"]
    return copies


def _pinned(box: Box, dungeon: Piece) -> Iterator[str]:
    groups: dict[str, list[str]] = {}
    for kind, id, year, field in pins_of(dungeon):
        season = f", season {int(field[3]) + 1}" if "seasons" in field else ""
        what = {"combat_cards": "combat cards, from round 1", "events": "special event"}
        heading = f"Year {year}{season}, {what.get(kind, kind)}"
        groups.setdefault(heading, []).append(escape(box.name(kind, id)))
    for year in YEARS:
        if events := year_of(dungeon, year).get("events"):
            groups[f"Year {year}, events from season 2"] = [EVENTS[event] for event in events]
    for heading in sorted(groups):
        yield f"**{heading}:** {series(groups[heading])}."
