"""Level cards, the stairs, the reference card and tokens: printed from the figures and options."""

from delvekit.games.onedeck.pieces import SIDES_OF_A_HERO, Dungeon, is_playable
from delvekit.games.onedeck.print.faces import boss_face, dungeon_face
from delvekit.games.onedeck.words import VOCABULARY
from delvekit.games.onedeck.words.nouns import DICE
from delvekit.pack import Pack, Piece
from delvekit.phrases import Pattern, phrase, sentences


def extras(pack: Pack) -> dict[str, list[Piece]]:
    figures = pack.figures
    # An expansion is played with the fittings of the set that it uses.
    borrowed = [
        p["origin"] for pieces in pack.pieces.values() for p in pieces if not pack.is_own(p)
    ]
    origin = borrowed[-1] if borrowed else pack.id

    def extra(id: str, name: str, count: int = 1, **data: object) -> Piece:
        return {"id": id, "name": name, "count": count, "origin": origin, **data}

    levels = figures["levels"]
    first_forms = _first_forms(pack)
    return ({"boss_cards": first_forms} if first_forms else {}) | {
        "paired_dungeons": [
            {key: dungeon[key] for key in _SHARED if key in dungeon}
            | {"face": dungeon_face(pack, dungeon, "paired")}
            for dungeon in pack.of("dungeons")
            if "paired" in dungeon and is_playable(dungeon) and not dungeon.get("owned")
        ],
        "levels": [
            extra(
                f"level-{n}", phrase("Level {n}", n=n), number=n, is_top=n == len(levels), **level
            )
            for n, level in enumerate(levels, 1)
        ],
        "stairs": [extra("stairs", phrase("The Stairs"), rules=_stairs(pack))],
        "references": [
            extra(
                "reference",
                phrase("Reference"),
                turn=turn_rules(pack),
                encounter=encounter_rules(pack),
            )
        ],
        "tokens": [
            extra(f"{kind}-token", _TOKENS[kind](), count, token=kind)
            for kind, count in figures["tokens"].items()
            if count
        ],
    }


def _first_forms(pack: Pack) -> list[Piece]:
    """A boss with a `reverse` gets a card, since the dungeon's other side holds the floors."""
    cards: dict[str, Piece] = {}
    for piece in pack.of("dungeons"):
        for side in SIDES_OF_A_HERO if is_playable(piece) and not piece.get("owned") else ():
            data = piece.get(side, {}).get("boss", piece["boss"])
            if "reverse" in data:
                id = piece["id"] if data is piece["boss"] else f"{piece['id']}-paired"
                face = boss_face(pack, Dungeon(VOCABULARY, piece, side).boss)
                card = {"id": id, "name": data["name"], "count": 1, "origin": piece["origin"]}
                cards[id] = card | {"face": face}
    return list(cards.values())


_SHARED = ("id", "name", "count", "origin", "icon", "art", "focus", "art_zoom", "difficulty")


_TOKENS = {"damage": Pattern("Damage token"), "potion": Pattern("Potion token")}
_DESCENDING = {
    "any-time": Pattern("You may descend at any time outside an encounter."),
    "turn-end": Pattern(
        "You may descend at the end of a turn, or at once if its opening [time] uncovers them."
    ),
}
_SKIPPING = {
    "any-time": Pattern("Skipping to the loot works until the consequences."),
    "before": Pattern("Skipping to the loot works only before an encounter begins."),
}
_LOSING = {
    "exceeds": Pattern(
        "**You lose** if a hero's damage exceeds their health, after a chance to heal."
    ),
    "reaches": Pattern(
        "**You lose** if a hero's damage reaches their health, after a chance to heal."
    ),
}


def _stairs(pack: Pack) -> list[str]:
    afterwards = phrase(
        "Clear the tokens, shuffle every card that you have not claimed onto this one, and uncover "
        "the next floor."
    )
    return [
        phrase(
            "Each [time] now puts a token here. At {n} tokens, clear them, and one hero takes "
            "1 [heart].",
            n=pack.figures["stairs_time"],
        ),
        sentences([_DESCENDING[pack.options["descend"]], afterwards]),
    ]


def turn_rules(pack: Pack) -> list[str]:
    figures = pack.figures
    potions = phrase(
        "**Potions** cost a token each; start with {n}. Healing removes {turn_start} [heart] at a "
        "turn's start, otherwise {otherwise} ({boss} at the boss).",
        n=figures["potions"],
        **figures["healing"],
    )
    return [
        phrase(
            "**Spend {n} [time]**: each discards the top card. Then do one:", n=figures["turn_time"]
        ),
        phrase("**Explore.** Deal doors until there are {n}.", n=figures["doors"]),
        phrase("**Enter.** Open a closed door, then face it or flee. An open door must be faced."),
        sentences([potions, _SKIPPING[pack.options["invisibility"]]]),
        _LOSING[pack.options["death"]](),
        phrase(
            "**The boss** is fought in rounds, without floors or [time]. Suffer the consequences, "
            "then deal 1 wound for each covered [skull]."
        ),
    ]


def encounter_rules(pack: Pack) -> list[str]:
    return [
        phrase("**1.** Apply the foe's ability, or pick a peril's option and pay its [time]."),
        phrase("**2.** Use feats, then roll. A peril rolls only its colour and [heroic]."),
        phrase(
            "**3.** Cover boxes, the floors' too, [armor] first. A small box takes one die, a wide "
            "box (8+) a total. [heroic] match every colour, and every die matches [any]."
        ),
        phrase(
            "Trade {dice} for a [heroic] of the lowest value. Use potions, and each skill once.",
            dice=DICE(pack.figures["trade_dice"]),
        ),
        phrase("**4.** Suffer the [heart] and [time] left uncovered. Two heroes split the damage."),
        phrase(
            "**5.** Take the card as an item, a skill, XP, or a new potion with a token. What you "
            "replace becomes XP."
        ),
    ]
