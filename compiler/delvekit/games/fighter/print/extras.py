"""The tokens, trackers and reference sheet, made from the figures (F1)."""

from delvekit.abilities import Data
from delvekit.games.fighter.pieces import MONSTERS, ratings
from delvekit.games.fighter.print.faces import DIFFICULTIES
from delvekit.games.fighter.state import MOST_HEROES
from delvekit.games.fighter.words.voice import GOODS
from delvekit.pack import Pack, Piece
from delvekit.pack.markup import escape
from delvekit.phrases import Pattern, any_of, commas, phrase, plural, signed

_POWERS = {
    "rally": Pattern("Rally"),
    "weak": Pattern("Weak"),
    "immune": Pattern("Immune"),
    "hushed": Pattern("Hushed"),
    "caught": Pattern("Caught"),
}
"""The token of each power that lasts for a fight, by its icon."""
_TRACK = 60
_LONGEST_TRACK = 100


def extras(pack: Pack) -> dict[str, list[Piece]]:
    """They are printed with the set that brings the target, unless that is owned."""
    if not pack.of("targets"):
        return {}
    target, supply = pack.of("targets")[0], pack.figures["supply"]

    def piece(id: str, name: str, count: int = 1, **data: object) -> Piece:
        home = {"origin": target["origin"], "owned": target["owned"]}
        return {"id": id, "name": name, "count": count} | home | data

    tokens = [
        piece("gold", GOODS["gold"](1), supply["gold"], icon="coin", color="yellow"),
        piece("scar", phrase("Scar"), supply["scars"], icon="scar", color="red"),
        *(piece(icon, name(), icon=icon, color="purple") for icon, name in _POWERS.items()),
        piece("party", phrase("Party"), icon="party", color="blue"),
    ]
    toughest = max((foe.get("hp", 0) for kind in MONSTERS for foe in pack.of(kind)), default=0)
    length = min(_LONGEST_TRACK, max(_TRACK, -(-toughest // 10) * 10))
    return {
        "tokens": [token for token in tokens if token["count"]],
        "markers": [piece("health", phrase("Health marker"), MOST_HEROES + 1, icon="heart")],
        "leaders": [piece("leader", phrase("Leader"))],
        "treasuries": [piece("treasury", phrase("Treasury"), spaces=_treasury_spaces(pack))],
        "trackers": [piece("monster-hp", phrase("Monster HP"), length=length)],
        "references": [piece("reference", phrase("How to play"), lines=_reference(pack))],
    }


def _treasury_spaces(pack: Pack) -> list[dict[str, str]]:
    start, supply = pack.figures["treasury"], pack.figures["supply"]
    note = Pattern("Start with {n}. At most {most}.")
    spaces = (("gold", phrase("Gold"), "coin"), ("white_dice", phrase("White dice"), "white"))
    return [
        {"name": name, "icon": icon, "note": note(n=start[key], most=supply[key])}
        for key, name, icon in spaces
    ]


def _reference(pack: Pack) -> list[dict[str, object]]:
    return [
        {"text": text, "heading": text == title}
        for title, paragraphs in how_to_play(pack, pack.options)
        for text in (title, *paragraphs)
    ]


def how_to_play(pack: Pack, options: Data) -> list[tuple[str, list[str]]]:
    return [
        (phrase("A round"), _round()),
        (phrase("A throw"), _throw(pack.figures, options)),
        (phrase("Clean-up"), _clean_up(pack.figures)),
        (phrase("The end"), _end(pack.figures, options)),
    ]


def _round() -> list[str]:
    return [
        phrase(
            "**Move** along one arrow; the leader has the last word. **Turn up** the top monster "
            "of the tower. **Fight** clockwise, each hero throwing one unused hero die."
        ),
        phrase(
            "With all three used, the next hero either throws a white die from the treasury, or "
            "takes the three back: every hero then loses the damage on the monster's card, which "
            "nothing reduces, and the leader token is turned to defeated."
        ),
    ]


def _throw(figures: Data, options: Data) -> list[str]:
    icon = phrase(
        "The hero icon (on plain dice, {faces}) triggers your ability of "
        "the die's colour; choose a white die's colour after the throw. On the bullseye "
        "it kills outright. Powers that last for a fight take a token, and do not stack.",
        faces=any_of(range(7 - figures["icon_faces"], 7)),
    )
    impossible = phrase(
        "If all agree that a throw is impossible, everyone loses {n} HP, the monster goes under "
        "its pile and you draw another. The dice stay as they are. The boss cannot be swapped.",
        n=figures["impossible_hp"],
    )
    return [
        phrase(
            "Choose any of your weapons. Their special throws, the room's and the monster's all "
            "apply. The die must strike the table first. A hit deals the section that holds most "
            "of the die, the lower on a tie. Multiply first, then add."
        ),
        phrase(
            "No bounce, a hole, a bone, off the target or a broken requirement is a miss, and "
            "costs you the monster's damage. At 0 HP you faint and are skipped."
        ),
        *[icon] * bool(figures["icon_faces"]),
        *[impossible] * options["impossible_throws"],
    ]


def _clean_up(figures: Data) -> list[str]:
    shop = figures["shop"]
    return [
        phrase(
            "Take the monster's gold. Each fainted hero revives with a scar, which costs an "
            "ability and {hp} maximum HP; scar number {fatal} "
            "eliminates them. Return thrown white dice. If the token is undefeated, gain a white "
            "die for each unused hero die; then reset it. Exchange equipment. The hero after the "
            "last thrower starts the next fight.",
            hp=figures["scar_hp"],
            fatal=figures["fatal_scar"],
        ),
        phrase(
            "A **fountain** heals everyone. A **treasure** room pays its reward. A **shop** shows "
            "{shown} and {cards_per_hero} more for each hero, "
            "and sells white dice at {white_die_price} gold and {healing} HP "
            "for everyone at {healing_price} gold. Unsold cards go under the deck.",
            shown=plural("{n} card", "{n} cards", shop["cards"]),
            **shop,
        ),
    ]


def _end(figures: Data, options: Data) -> list[str]:
    boss = phrase(
        "The boss follows the last room. You cannot take the dice back against it. Kill it "
        "to win. You lose if everyone is unconscious, or if no die is left for the boss."
    )
    return [boss, _score(figures, options), _ratings(figures)] if options["scoring"] else [boss]


def _score(figures: Data, options: Data) -> str:
    points, scars = figures["score"], figures["fatal_scar"] - (options["third_scar"] == "replaced")
    return phrase(
        "**Score:** {bonuses}; {player} a player; {white_die} a white die; +1 for every {gold} "
        "gold; {nobody_fainted} if nobody fainted; {scar} a scar; "
        "{eliminated} an eliminated hero, who also counts {scars}.",
        bonuses=commas(
            phrase("{difficulty} {n}", difficulty=DIFFICULTIES[name], n=row["bonus"])
            for name, row in figures["difficulties"].items()
        ),
        gold=points["gold_per_point"],
        scars=plural("{n} scar", "{n} scars", scars),
        **{reason: signed(n) for reason, n in points.items()},
    )


def _ratings(figures: Data) -> str:
    ranks = ""
    for low, name in ratings(figures):
        rank = phrase("{score}: {rating}", score=low, rating=escape(name))
        ranks = phrase("{first} · {next}", first=ranks, next=rank) if ranks else rank
    lowest = escape(figures["lowest_rating"])
    return phrase("**Ratings,** from {ranks}. Below these: {lowest}.", ranks=ranks, lowest=lowest)
