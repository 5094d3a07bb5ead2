"""The coasters that one dungeon needs, and the sheet that says how to set them out."""

from collections import Counter

from delvekit.abilities import walk
from delvekit.diagnostics import UsageError, series
from delvekit.engine import Setup
from delvekit.games.kits import Kit, bold_name, from_your_box
from delvekit.games.party.coasters import KINDS, compile_coaster
from delvekit.games.party.coin import corner_margin
from delvekit.games.party.faces import DRINKING_WARNING
from delvekit.games.party.plan import STACKED, encounters_of, level_name, piles_of, reserved_by
from delvekit.games.party.words.fighting import Become
from delvekit.pack import Pack, Piece


def kit(pack: Pack, setup: Setup, pool: bool = False) -> Kit:
    if setup.dungeon is None:
        raise UsageError("A kit is that of one dungeon: name it with --dungeon.")
    dungeon = pack.piece("dungeons", setup.dungeon)
    copies = {"dungeons": Counter([setup.dungeon]), "characters": Counter(setup.party)}
    copies |= reserved_by(dungeon)
    for (kind, _), pile in piles_of(pack, dungeon).items():
        copies[kind] += pile.to_print(pool)
    aside = _forms(pack, copies)
    for id in aside:
        copies["monsters"][id] += 1
    pieces = [(kind, id, n) for kind in KINDS for id, n in copies[kind].items()]
    sections = [
        ("You need", _needs(pack, setup, pieces)),
        ("Build the stack", _stack(pack, dungeon, aside)),
        ("Play", _play(pack, setup)),
    ]
    if setup.options["drinking"]:
        sections.append(("Drinking rules", [_DRINKING, f"**{DRINKING_WARNING}**"]))
    return Kit(
        pieces, dungeon["name"], sections, list(STACKED), [("monsters", id, 1) for id in aside]
    )


def _forms(pack: Pack, copies: dict[str, Counter[str]]) -> list[str]:
    """The monsters that something in the kit can `become`, and those that they can."""
    waiting = [(kind, id) for kind, ids in copies.items() for id in ids]
    forms: list[str] = []
    for kind, id in waiting:
        for ability in compile_coaster(pack, kind, pack.piece(kind, id)).abilities():
            for word in walk(ability.words()):
                if isinstance(word, Become) and word.value not in forms:
                    forms.append(word.value)
                    waiting.append(("monsters", word.value))
    return forms


def _needs(pack: Pack, setup: Setup, pieces: list[tuple[str, str, int]]) -> list[str]:
    party = series([bold_name(pack, "characters", id) for id in setup.party])
    said = [
        f"A coin about {pack.figures['coin_mm']:.0f} mm across for each player, a hard table, "
        "and a d20 or some d6 for each character and the monster, to count HP.",
        f"The party: {party}. Each player's characters sit side by side.",
    ]
    return said + from_your_box(pack, pieces)


def _stack(pack: Pack, dungeon: Piece, aside: list[str]) -> list[str]:
    encounters = encounters_of(dungeon)
    said = []
    if aside:
        names = series([bold_name(pack, "monsters", id) for id in aside])
        said.append(f"Set aside {names}, until another coaster calls for it.")
    said.append(
        "Take out the coasters named below, and shuffle the rest face down by kind and level. "
        f"The stack has {len(encounters)} encounters, {len(encounters) * len(STACKED)} coasters. "
        "Each encounter is a room on a monster on a treasure. From the top:"
    )
    for number, encounter in enumerate(encounters, 1):
        parts = [
            bold_name(pack, kind, encounter.picked[kind])
            if kind in encounter.picked
            else f"any {noun}"
            for kind, noun in STACKED.items()
        ]
        said.append(f"{number}. {level_name(encounter.level)}: {', '.join(parts)}.")
    said.append("Three piles in that order, one of each kind, play just the same.")  # P17
    return said


_DRINKING = (
    "Drink when your character is struck. Make a toast when you slay a monster. After a battle, "
    "a player whose character was knocked out may take a big drink. Not for playing alone."
)


def _play(pack: Pack, setup: Setup) -> list[str]:
    margin = corner_margin(pack.figures["coin_mm"])
    distance = "Bounce from anywhere; once that is easy, from a coaster's length away."
    if setup.options["experienced"]:
        distance = "Bounce from at least a coaster's length away."
    return [
        "**A bounce** counts if the coin strikes the table first and stops at least half on the "
        f"coaster: its centre on the edge or inside it, or {margin} mm inside both edges at a "
        f"corner. {distance}",
        "**The room.** Pick the first hero at random. Turn up the room and follow it: its effect, "
        "then its trap (one character bounces; a Thief tries twice), then its curse (all bounce, "
        "hero first, until one misses).",
        "**The battle.** Turn up the monster and attack clockwise from the hero. Declare powers "
        "before you bounce. A hit deals your Damage and any Bonus. A miss costs you the monster's "
        "Damage less your Defense, at least 1. At 0 HP you sit out; if all do, everyone loses.",
        "**The treasure.** The slayer is the new hero, and everyone returns to full HP. The hero "
        "keeps the treasure or gives it away. Beat the Boss, and the player with most [gem] wins.",
    ]
