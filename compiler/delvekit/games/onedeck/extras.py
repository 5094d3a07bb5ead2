"""Level cards, the stairs, the reference card and tokens: printed from the figures and options."""

from typing import Any

from delvekit.dialect.english import several
from delvekit.games.onedeck.cards import is_playable
from delvekit.games.onedeck.faces import dungeon_face
from delvekit.pack import Pack, Piece


def extras(pack: Pack) -> dict[str, list[Piece]]:
    figures = pack.figures
    # An expansion is played with the fittings of the set that it uses.
    borrowed = [
        p["origin"] for pieces in pack.pieces.values() for p in pieces if not pack.is_own(p)
    ]
    origin = borrowed[-1] if borrowed else pack.id

    def extra(id: str, name: str, count: int = 1, **data: Any) -> Piece:
        return {"id": id, "name": name, "count": count, "origin": origin, **data}

    levels = figures["levels"]
    return {
        "paired_dungeons": [
            {key: dungeon[key] for key in _SHARED if key in dungeon}
            | {"face": dungeon_face(dungeon, "paired")}
            for dungeon in pack.of("dungeons")
            if "paired" in dungeon and is_playable(dungeon) and not dungeon.get("owned")
        ],
        "levels": [
            extra(f"level-{n}", f"Level {n}", number=n, is_top=n == len(levels), **level)
            for n, level in enumerate(levels, 1)
        ],
        "stairs": [extra("stairs", "The Stairs", rules=_stairs(pack))],
        "references": [
            extra("reference", "Reference", turn=turn_rules(pack), encounter=encounter_rules(pack))
        ],
        "tokens": [
            extra(f"{kind}-token", f"{kind.title()} token", count, token=kind)
            for kind, count in figures["tokens"].items()
            if count
        ],
    }


_SHARED = ("id", "name", "count", "origin", "icon", "art", "difficulty")


def _descending(pack: Pack) -> str:
    if pack.options["descend"] == "any-time":
        return "at any time outside an encounter"
    return "at the end of a turn, or at once if its opening [time] uncovers them"


def _stairs(pack: Pack) -> list[str]:
    return [
        f"Each [time] now puts a token here. At {pack.figures['stairs_time']} tokens, clear them, "
        "and one hero takes 1 [heart].",
        f"You may descend {_descending(pack)}. Clear the tokens, shuffle every card that you have "
        "not claimed onto this one, and uncover the next floor.",
    ]


def turn_rules(pack: Pack) -> list[str]:
    figures, healing = pack.figures, pack.figures["healing"]
    out = "exceeds" if pack.options["death"] == "exceeds" else "reaches"
    unseen = "until the consequences"
    if pack.options["invisibility"] == "before":
        unseen = "only before an encounter begins"
    return [
        f"**Spend {figures['turn_time']} [time]**: each discards the top card. Then do one:",
        f"**Explore.** Deal doors until there are {figures['doors']}.",
        "**Enter.** Open a closed door, then face it or flee. An open door must be faced.",
        f"**Potions** cost a token each; start with {figures['potions']}. Healing removes "
        f"{healing['turn_start']} [heart] at a turn's start, otherwise {healing['otherwise']} "
        f"({healing['boss']} at the boss). Skipping to the loot works {unseen}.",
        f"**You lose** if a hero's damage {out} their health, after a chance to heal.",
        "**The boss** is fought in rounds, without floors or [time]. Suffer the consequences, then "
        "deal 1 wound for each covered [skull].",
    ]


def encounter_rules(pack: Pack) -> list[str]:
    trade = several(pack.figures["trade_dice"], "die", "dice")
    return [
        "**1.** Apply the foe's ability, or pick a peril's option and pay its [time].",
        "**2.** Use feats, then roll. A peril rolls only its colour and [heroic].",
        "**3.** Cover boxes, the floors' too, [armor] first. A small box takes one die, a wide box "
        "(8+) a total. [heroic] match every colour, and every die matches [any].",
        f"Trade {trade} for a [heroic] of the lowest value. Use potions, and each skill once.",
        "**4.** Suffer the [heart] and [time] left uncovered. Two heroes split the damage.",
        "**5.** Take the card as an item, a skill, XP, or a new potion with a token. What you "
        "replace becomes XP.",
    ]
