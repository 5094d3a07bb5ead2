"""The coasters that one dungeon needs, and the sheet that says how to set them out."""

from collections import Counter

from delvekit.engine import Setup
from delvekit.games.kits import Kit, bold_name, dungeon_of, from_your_box
from delvekit.games.party.pieces import KINDS
from delvekit.games.party.print.battles import added_rules, called_for
from delvekit.games.party.print.coin import corner_margin
from delvekit.games.party.print.faces import DRINKING_WARNING
from delvekit.games.party.setup import STACKED, encounters_of, level_name, piles_of, reserved_by
from delvekit.pack import Pack, Piece
from delvekit.phrases import Pattern, Plural, all_of, commas, phrase, plural

_NOUNS = {
    "characters": Plural("{n} character", "{n} characters"),
    "monsters": Plural("{n} monster", "{n} monsters"),
    "rooms": Plural("{n} room", "{n} rooms"),
    "treasures": Plural("{n} treasure", "{n} treasures"),
    "dungeons": Plural("{n} dungeon", "{n} dungeons"),
}
_DRAWN = {
    "rooms": Pattern("any room"),
    "monsters": Pattern("any monster"),
    "treasures": Pattern("any treasure"),
}


def kit(pack: Pack, setup: Setup, pool: bool = False) -> Kit:
    dungeon = dungeon_of(pack, setup)
    copies = {"dungeons": Counter([dungeon["id"]]), "characters": Counter(setup.party)}
    copies |= reserved_by(dungeon)
    for (kind, _), pile in piles_of(pack, dungeon).items():
        copies[kind] += pile.to_print(pool)
    encounters = encounters_of(dungeon)
    aside = called_for(pack, copies, encounters)
    copies["monsters"] += aside
    pieces = [(kind, id, n) for kind in KINDS for id, n in copies[kind].items()]
    sections = [
        (phrase("You need"), _needs(pack, setup, pieces)),
        (phrase("Build the stack"), _stack(pack, dungeon, aside)),
        (phrase("Play"), _play(pack, setup) + added_rules(pack, pieces, encounters)),
    ]
    if setup.options["drinking"]:
        sections.append((phrase("Drinking rules"), [_DRINKING(), f"**{DRINKING_WARNING}**"]))
    waiting = [("monsters", id, n) for id, n in aside.items()]
    return Kit(pieces, dungeon["name"], sections, list(STACKED), waiting)


def _needs(pack: Pack, setup: Setup, pieces: list[tuple[str, str, int]]) -> list[str]:
    party = all_of([bold_name(pack, "characters", id) for id in setup.party])
    return [
        phrase(
            "A coin about {mm} mm across for each player, a hard table, "
            "and a d20 or some d6 for each character and the monster, to count HP.",
            mm=round(pack.figures["coin_mm"]),
        ),
        phrase("The party: {party}. Each player's characters sit side by side.", party=party),
        *from_your_box(pack, pieces, _NOUNS),
    ]


def _copies(pack: Pack, monsters: Counter[str]) -> str:
    """Single ones first, lest "3 copies of Eel and Otter" be read as three otters."""
    said = []
    for id, n in sorted(monsters.items(), key=lambda each: each[1] > 1):
        name = bold_name(pack, "monsters", id)
        several = plural("{n} copy of {name}", "{n} copies of {name}", n, name=name)
        said.append(name if n == 1 else several)
    return all_of(said)


def _stack(pack: Pack, dungeon: Piece, aside: Counter[str]) -> list[str]:
    encounters = encounters_of(dungeon)
    said = []
    if aside:
        names = _copies(pack, aside)
        said.append(phrase("Set aside {names}, until another coaster calls for it.", names=names))
    said.append(
        phrase(
            "Take out the coasters named below, and shuffle the rest face down by kind and level. "
            "The stack has {encounters}, {coasters}. "
            "Each encounter is a room on a monster on a treasure. From the top:",
            encounters=plural("{n} encounter", "{n} encounters", len(encounters)),
            coasters=plural("{n} coaster", "{n} coasters", len(encounters) * len(STACKED)),
        )
    )
    for number, encounter in enumerate(encounters, 1):
        picked, level = encounter.picked, level_name(encounter.level)
        parts = [bold_name(pack, k, picked[k]) if k in picked else _DRAWN[k] for k in STACKED]
        if encounter.escorts:
            beside = _copies(pack, Counter(encounter.escorts))
            parts.append(phrase("with {monsters} beside the monster", monsters=beside))
        said.append(
            phrase("{n}. {level}: {coasters}.", n=number, level=level, coasters=commas(parts))
        )
    return [
        *said,
        phrase("Three piles in that order, one of each kind, play just the same."),
    ]  # P17


_DRINKING = Pattern(
    "Drink when your character is struck. Make a toast when you slay a monster. After a battle, "
    "a player whose character was knocked out may take a big drink. Not for playing alone."
)


def _play(pack: Pack, setup: Setup) -> list[str]:
    distance = phrase("Bounce from anywhere; once that is easy, from a coaster's length away.")
    if setup.options["experienced"]:
        distance = phrase("Bounce from at least a coaster's length away.")
    return [
        phrase(
            "**A bounce** counts if the coin strikes the table first and stops at least half on "
            "the coaster: its centre on the edge or inside it, or {mm} mm inside both edges at a "
            "corner. {distance}",
            mm=corner_margin(pack.figures["coin_mm"]),
            distance=distance,
        ),
        phrase(
            "**The room.** Pick the first hero at random. Turn up the room and follow it: its "
            "effect, then its trap (one character bounces; a Thief tries twice), then its curse "
            "(all bounce, hero first, until one misses)."
        ),
        phrase(
            "**The battle.** Turn up the monster and attack clockwise from the hero. Declare "
            "powers before you bounce. A hit deals your Damage and any Bonus. A miss costs you the "
            "monster's Damage less your Defense, at least 1. At 0 HP you sit out; if all do, "
            "everyone loses."
        ),
        phrase(
            "**The treasure.** The slayer is the new hero, and everyone returns to full HP. The "
            "hero keeps the treasure or gives it away. Beat the Boss, and the player with most "
            "[gem] wins."
        ),
    ]
