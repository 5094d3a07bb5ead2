"""What to print for one dungeon, and the sheet that says how to set it out."""

from collections import Counter
from collections.abc import Iterator

from delvekit.engine import Setup
from delvekit.engine.choices import pick_dungeon
from delvekit.games.kits import Kit, from_your_box
from delvekit.games.lords.pieces import SEATS, YEARS, Box
from delvekit.games.lords.print import rule_sheet
from delvekit.games.lords.print.extras import extras
from delvekit.games.lords.setup import SHARED, YEARLY, deck_of, opening_table, pins_of, year_of
from delvekit.games.lords.words import box_of
from delvekit.games.lords.words.voice import EVENTS
from delvekit.pack import Pack, Piece
from delvekit.pack.markup import escape
from delvekit.phrases import Pattern, Plural, all_of, phrase

_NOUNS = {
    "creatures": Plural("{n} creature", "{n} creatures"),
    "rooms": Plural("{n} room", "{n} rooms"),
    "traps": Plural("{n} trap", "{n} traps"),
    "adventurers": Plural("{n} adventurer", "{n} adventurers"),
    "paladins": Plural("{n} paladin", "{n} paladins"),
    "combat_cards": Plural("{n} combat card", "{n} combat cards"),
    "events": Plural("{n} event", "{n} events"),
    "locations": Plural("{n} location", "{n} locations"),
    "titles": Plural("{n} title", "{n} titles"),
    "dungeons": Plural("{n} dungeon", "{n} dungeons"),
}
_PINNED = {
    "creatures": Pattern("{when}, creatures"),
    "rooms": Pattern("{when}, rooms"),
    "traps": Pattern("{when}, traps"),
    "adventurers": Pattern("{when}, adventurers"),
    "paladins": Pattern("{when}, paladins"),
    "combat_cards": Pattern("{when}, combat cards, from round 1"),
    "events": Pattern("{when}, special event"),
}


def kit(pack: Pack, setup: Setup, pool: bool = False) -> Kit:
    box, dungeon = box_of(pack), pick_dungeon(pack, setup.dungeon)
    copies = Counter([("dungeons", dungeon["id"]), *(pin[:2] for pin in pins_of(dungeon))])
    if "combat" in dungeon:
        party = opening_table(box, dungeon["combat"]).lords[0].party
        copies["tokens", "wound"] = sum(each.hp - 1 for each in party)
        said = phrase(
            "The puzzle sheet says everything. To move pieces instead of using a pencil, lay "
            "out the party front first, and every card face up."
        )
        sections = [(phrase("Set out"), [said])]
    else:
        copies += _game(box, dungeon, setup.players, pool)
        sections = [(phrase("Set out"), rule_sheet.setup_rules(box, setup.options))]
        if pinned := list(_pinned(box, dungeon)):
            sections.append((phrase("Take these out before shuffling"), pinned))
        if setup.players < SEATS:
            sections.append((phrase("Empty seats"), rule_sheet.dummy_rules(box, setup.options)))
    if additions := rule_sheet.addition_rules(box, copies):
        sections.append((phrase("Our additions to the rules"), additions))
    kinds = [*pack.pieces, *extras(pack)]
    pieces = sorted(((*key, n) for key, n in copies.items()), key=lambda p: kinds.index(p[0]))
    if needs := [*from_your_box(pack, pieces, _NOUNS), *_counters(box, copies)]:
        sections.append((phrase("You also need"), needs))
    played = [] if "combat" in dungeon else rule_sheet.play_rules(box, setup.options)
    return Kit(
        pieces, dungeon["name"], sections, YEARLY + SHARED, added=additions, on_pieces=played
    )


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


def _counters(box: Box, copies: Counter[tuple[str, str]]) -> list[str]:
    held = [each.holder for each in box.abilities if copies[each.source.kind, each.source.id]]
    names = all_of(dict.fromkeys(escape(name) for holder in held for name in holder.counters))
    return [phrase("Coins or cubes, to use as {names} counters.", names=names)] * bool(names)


def _pinned(box: Box, dungeon: Piece) -> Iterator[str]:
    groups: dict[str, list[str]] = {}
    for kind, id, year, field in pins_of(dungeon):
        when = phrase("Year {n}", n=year)
        if "seasons" in field:
            when = phrase("Year {year}, season {season}", year=year, season=int(field[3]) + 1)
        groups.setdefault(_PINNED[kind](when=when), []).append(escape(box.name(kind, id)))
    for year in YEARS:
        if events := year_of(dungeon, year).get("events"):
            heading = phrase("Year {year}, events from season 2", year=year)
            groups[heading] = [EVENTS[event]() for event in events]
    for heading in sorted(groups):
        yield phrase("**{heading}:** {pieces}.", heading=heading, pieces=all_of(groups[heading]))
