"""The tokens, trackers and reference sheet, made from the figures (F1)."""

from collections.abc import Mapping
from typing import Any

from delvekit.diagnostics import series
from delvekit.dialect.english import several, signed
from delvekit.games.fighter.score import ratings
from delvekit.games.fighter.setup import MOST_HEROES
from delvekit.games.fighter.words.triggers import MONSTERS
from delvekit.pack import Pack, Piece
from delvekit.pack.markup import escape

POWERS = {
    "party_damage": ("Rally", "rally"),
    "weaken": ("Weak", "weak"),
    "immune": ("Immune", "immune"),
    "cancel_abilities": ("Hushed", "hushed"),
    "capture": ("Caught", "caught"),
}
"""The power token of each verb that lasts for a fight: its word and its icon."""
_TRACK = 60
_LONGEST_TRACK = 100


def extras(pack: Pack) -> dict[str, list[Piece]]:
    """They are printed with the set that brings the target, unless that is owned."""
    if not pack.of("targets"):
        return {}
    target, supply = pack.of("targets")[0], pack.figures["supply"]

    def piece(id: str, name: str, count: int = 1, **data: Any) -> Piece:
        home = {"origin": target["origin"], "owned": target["owned"]}
        return {"id": id, "name": name, "count": count} | home | data

    tokens = [
        piece("gold", "1 gold", supply["gold"], icon="coin", color="yellow"),
        piece("scar", "Scar", supply["scars"], icon="scar", color="red"),
        *(piece(icon, name, icon=icon, color="purple") for name, icon in POWERS.values()),
        piece("party", "Party", icon="party", color="blue"),
    ]
    toughest = max((foe.get("hp", 0) for kind in MONSTERS for foe in pack.of(kind)), default=0)
    length = min(_LONGEST_TRACK, max(_TRACK, -(-toughest // 10) * 10))
    return {
        "tokens": [token for token in tokens if token["count"]],
        "markers": [piece("health", "Health marker", MOST_HEROES + 1, icon="heart")],
        "leaders": [piece("leader", "Leader")],
        "treasuries": [piece("treasury", "Treasury", spaces=_treasury_spaces(pack))],
        "trackers": [piece("monster-hp", "Monster HP", length=length)],
        "references": [piece("reference", "How to play", lines=_reference(pack))],
    }


def _treasury_spaces(pack: Pack) -> list[dict[str, str]]:
    start, supply = pack.figures["treasury"], pack.figures["supply"]
    return [
        {"name": name, "icon": icon, "note": f"Start with {start[key]}. At most {supply[key]}."}
        for key, name, icon in (("gold", "Gold", "coin"), ("white_dice", "White dice", "white"))
    ]


def _reference(pack: Pack) -> list[dict[str, Any]]:
    return [
        {"text": text, "heading": text == title}
        for title, paragraphs in how_to_play(pack, pack.options)
        for text in (title, *paragraphs)
    ]


def how_to_play(pack: Pack, options: Mapping[str, Any]) -> list[tuple[str, list[str]]]:
    figures, shop = pack.figures, pack.figures["shop"]
    faces = [str(face) for face in range(7 - figures["icon_faces"], 7)]
    impossible = (
        "If all agree that a throw is impossible, everyone loses "
        f"{figures['impossible_hp']} HP, the monster goes under its pile and you draw another. "
        "The dice stay as they are. The boss cannot be swapped."
    )
    return [
        ("A round", [
            "**Move** along one arrow; the leader has the last word. **Turn up** the top monster "
            "of the tower. **Fight** clockwise, each hero throwing one unused hero die.",
            "With all three used, the next hero either throws a white die from the treasury, or "
            "takes the three back: every hero then loses the damage on the monster's card, which "
            "nothing reduces, and the leader token is turned to defeated.",
        ]),
        ("A throw", [
            "Choose any of your weapons. Their special throws, the room's and the monster's all "
            "apply. The die must strike the table first. A hit deals the section that holds most "
            "of the die, the lower on a tie. Multiply first, then add.",
            "No bounce, a hole, a bone, off the target or a broken requirement is a miss, and "
            "costs you the monster's damage. At 0 HP you faint and are skipped.",
            *[
                f"The hero icon (on plain dice, {series(faces, 'or')}) triggers your ability of "
                "the die's colour; choose a white die's colour after the throw. On the bullseye "
                "it kills outright. Powers that last for a fight take a token, and do not stack."
            ] * bool(faces),
            *[impossible] * options["impossible_throws"],
        ]),
        ("Clean-up", [
            "Take the monster's gold. Each fainted hero revives with a scar, which costs an "
            f"ability and {figures['scar_hp']} maximum HP; scar number {figures['fatal_scar']} "
            "eliminates them. Return thrown white dice. If the token is undefeated, gain a white "
            "die for each unused hero die; then reset it. Exchange equipment. The hero after the "
            "last thrower starts the next fight.",
            "A **fountain** heals everyone. A **treasure** room pays its reward. A **shop** shows "
            f"{several(shop['cards'], 'card')} and {shop['cards_per_hero']} more for each hero, "
            f"and sells white dice at {shop['white_die_price']} gold and {shop['healing']} HP "
            f"for everyone at {shop['healing_price']} gold. Unsold cards go under the deck.",
        ]),
        ("The end", [
            "The boss follows the last room. You cannot take the dice back against it. Kill it "
            "to win. You lose if everyone is unconscious, or if no die is left for the boss.",
            *_scoring(pack, options) * options["scoring"],
        ]),
    ]  # fmt: skip


def _scoring(pack: Pack, options: Mapping[str, Any]) -> list[str]:
    figures, points = pack.figures, pack.figures["score"]
    bonuses = [f"{name.title()} {row['bonus']}" for name, row in figures["difficulties"].items()]
    scars = several(figures["fatal_scar"] - (options["third_scar"] == "replaced"), "scar")
    ranks = [f"{low}: {escape(name)}" for low, name in ratings(figures)]
    return [
        f"**Score:** {', '.join(bonuses)}; {signed(points['player'])} a player; "
        f"{signed(points['white_die'])} a white die; +1 for every {points['gold_per_point']} gold; "
        f"{signed(points['nobody_fainted'])} if nobody fainted; {signed(points['scar'])} a scar; "
        f"{signed(points['eliminated'])} an eliminated hero, who also counts {scars}.",
        f"**Ratings,** from {' · '.join(ranks)}. Below these: {escape(figures['lowest_rating'])}.",
    ]
