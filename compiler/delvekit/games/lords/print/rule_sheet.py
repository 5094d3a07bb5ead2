"""The rules in brief, with the set's own figures and options, for printed sheets."""

from collections.abc import Container, Mapping

from delvekit.abilities import Data
from delvekit.abilities.effects.hearing import hearing_of
from delvekit.games.lords.pieces import Box
from delvekit.games.lords.words.prices import GOODS
from delvekit.games.lords.words.rivalry import Leads
from delvekit.phrases import Pattern, phrase, plural, sentences, signed


def _times(n: int) -> str:
    return {1: phrase("once"), 2: phrase("twice")}.get(n) or plural("{n} time", "{n} times", n)


def play_rules(box: Box, options: Data) -> list[tuple[str, list[str]]]:
    return [
        (phrase("A season"), season_rules(box, options)),
        (phrase("A combat round"), battle_rules(box)),
        (phrase("Evil, the years and the score"), year_rules(box, options)),
    ]


def season_rules(box: Box, options: Data) -> list[str]:
    figures, offer = box.figures, box.figures["offer"]
    adventurers = plural("{n} adventurer", "{n} adventurers", offer["adventurers"])
    if options["adventurer_draw"] == "three":
        adventurers = phrase("{drawn} (one fewer with under four players)", drawn=adventurers)
    special = phrase("follow its card") if options["special_events"] else phrase("nothing happens")
    orders = phrase(
        "**2. Orders.** Secretly line up {n} of your unlocked orders. "
        "Reveal all first orders, then all second, and so on, each minion taking the lowest free "
        "space in turn order. Resolve the order board from the top. An order fails if it finds no "
        "space, or you do not pay in full. To spy is to look at a combat card.",
        n=figures["start"]["minions"],
    )
    traps = [
        phrase("In year {year} a trap buyer draws {n} more, then discards {n}.", year=year, n=n)
        for year, n in enumerate(figures["extra_traps"], 1)
        if n
    ]
    return [
        phrase(
            "**1. Offer.** Replace the offer with {creatures} and {rooms}. Except in the last "
            "season, turn up next season's event, and {adventurers}, sorted by rank. While "
            "all share a rank, put the last under the deck and draw again.",
            creatures=plural("{n} creature", "{n} creatures", offer["creatures"]),
            rooms=plural("{n} room", "{n} rooms", offer["rooms"]),
            adventurers=adventurers,
        ),
        sentences([orders, *traps]),
        phrase(
            "**Building.** Each tunnel dug, gold mined or supervisor busies an imp for the season. "
            "A new tunnel touches your dungeon along a side, and completes no 2 × 2 block. Each "
            "gold needs its own unconquered tunnel. A room replaces an unconquered tunnel in its "
            "zone, never side by side with another room."
        ),
        phrase(
            "**3. Production.** Idle imps work your unconquered rooms, each {first} in year 1 and "
            "{second} in year 2. New imps can work at once.",
            first=_times(figures["room_runs"][0]),
            second=_times(figures["room_runs"][1]),
        ),
        phrase(
            "**4. Retrieval.** Take back your locked orders, and either your first order or one "
            "that failed. The rest lock, face up."
        ),
        phrase(
            "**5. Event** (not in season 1). *Pay day:* pay each creature's wage, or dismiss it "
            "and gain {evil}. *Tax:* 1 gold for each {tiles}, rounded up; each unpaid gold is a "
            "debt mark. *Special event:* {special}.",
            evil=GOODS["evil"](figures["unpaid_evil"]),
            tiles=plural("tile", "{n} tiles", figures["tiles_per_gold"]),
            special=special,
        ),
        phrase(
            "**6. Adventurers** (not in season 1). The weakest goes to the least evil player, and "
            "so on; earlier in turn order counts as less evil. Warriors join at the front, others "
            "at the rear. Then imps become idle and, but for the last season, the start passes "
            "clockwise."
        ),
    ]


def _held(holds: Mapping[str, int]) -> str:
    traps, monsters = (GOODS[what](holds[what]) for what in ("traps", "monsters"))
    held = phrase("{traps} and {monsters}", traps=traps, monsters=monsters)
    dearer = phrase("{held}, each trap costing {n} more gold", held=held, n=holds["surcharge"])
    return dearer if holds["surcharge"] else held


def battle_rules(box: Box) -> list[str]:
    creatures = phrase(
        "Creatures act, in your order, and are exhausted for the year unless they stay ready; "
        "withdrawn ones do neither."
    )
    if box.pack.options["unable_creatures"] == "exhausted":
        creatures = phrase(
            "Creatures act, in your order, and are exhausted for the year, even if they cannot "
            "act, unless they stay ready; withdrawn ones do neither."
        )
    return [
        phrase(
            "**Plan.** Pick an unconquered tile nearest the entrance. Commit any ghosts, and up to "
            "{tunnel}; in a room, {room}. With no tile left, free a prisoner instead.",
            tunnel=_held(box.figures["holds"]["tunnel"]),
            room=_held(box.figures["holds"]["room"]),
        ),
        phrase(
            "**Fight.** (1) Traps are paid for and discarded; total disarm cancels their damage, "
            "front first. (2) A fast spell fires if total magic reaches the round's number. "
            "(3) {creatures} (4) A slow spell, likewise by magic. "
            "(5) If a creature attacked, total heal mends wounds, front first. "
            "(6) Unless the party is stalled, fatigue hits whoever leads, point by point; then any "
            "survivor conquers the tile, and you lose {evil}. "
            "Wounds that reach hit points capture at once, and the last capture ends the battle.",
            creatures=creatures,
            evil=GOODS["evil"](box.figures["conquest_relief"]),
        ),
    ]


def year_rules(box: Box, options: Data) -> list[str]:
    figures, evil = box.figures, box.figures["evil"]
    two, three, four = figures["year_pass"][:3]
    rival = phrase("the evilest player who is more evil than his host")
    if options["paladin_follows"] == "threshold":
        rival = phrase("{rival}, if at {n} or more", rival=rival, n=evil["paladin"])
    scored = ("room", "monster", "prisoner", "paladin", "conquered", "debt")
    return [
        phrase(
            "**Evil** runs from {least} to {most}. Evil in a wage or price is gained, "
            "and cannot be paid past the top. The paladin fronts the party of the first to reach "
            "{paladin}. Until captured, he moves with his wounds to {rival}; of several, the "
            "latest in turn order.",
            rival=rival,
            **evil,
        ),
        phrase(
            "**Between years.** Survivors and an uncaptured paladin leave, and creatures become "
            "ready. The start moves {four}, {three} or {two} seats with four, three or two "
            "players. The year-2 paladin joins the evilest player at {evil} or more.",
            two=two,
            three=three,
            four=four,
            evil=evil["paladin"],
        ),
        phrase(
            "**Score.** {room} an unconquered room, {monster} a monster, {prisoner} a prisoner "
            "({paladin} a paladin), {conquered} a conquered tile, {debt} a debt mark, and rooms' "
            "bonuses and titles. The highest score wins, and any over {licence} earns a licence.",
            licence=figures["licence"],
            **{what: signed(figures["points"][what]) for what in scored},
        ),
    ]


def dummy_rules(box: Box, options: Data) -> list[str]:
    dummy = box.figures["dummies"]
    dummies = phrase(
        "**Empty seats** are dummies, with {locked} locked. They block "
        "spaces and take nothing, and the orders that they play replace their locked ones. "
        "*Three players:* before planning, the dummy draws {orders} and blocks "
        "space II of each. *Two players:* each dummy draws {fewer}, blocking II "
        "(III if doubled); each player secretly picks their dummy's last, which blocks I (II if "
        "doubled) before any minion arrives.",
        locked=plural("{n} random order", "{n} random orders", dummy["locks"]),
        orders=plural("{n} order", "{n} orders", dummy["orders"]),
        fewer=dummy["orders"] - 1,
    )
    neutral = phrase(
        "**The neutral marker** (two players) starts at evil {start}. It rises "
        "{rise} before adventurers are assigned, takes one and discards it, and is "
        "lowest in ties. It falls {fall} between years. The paladin ignores it.",
        **box.figures["neutral"],
    )
    return [dummies, neutral] if options["adventurer_draw"] == "three" else [dummies]


def setup_rules(box: Box, options: Data) -> list[str]:
    start = box.figures["start"]
    n = start["locks"]
    locks = phrase("locks {n} of them at random", n=n)
    if options["first_locks"] == "chosen":
        locks = phrase("draws {drawn} of them and secretly picks {n} to lock", drawn=n + 1, n=n)
    starter = phrase("Draw a starting player.")
    if options["starting_player"] == "chosen":
        starter = phrase("Choose a starting player.")
    return [
        phrase(
            "**Players.** Each takes a dungeon board, what the dungeon card lists, {minions} and "
            "one of each order card, and {locks}. {starter} Shuffle the traps, and the special "
            "events.",
            minions=plural("{n} minion", "{n} minions", start["minions"]),
            locks=locks,
            starter=starter,
        ),
        phrase(
            "**Each year.** Shuffle that year's creatures, rooms and adventurers apart, and set "
            "out its paladin. Deal {n} of its combat cards face down in a row. Shuffle the event "
            "tiles face down on to the seasons, from the second on. Play the seasons, then a "
            "combat round for each card: all plan, the card is turned up, and all fight in turn.",
            n=box.figures["rounds"],
        ),
    ]


def addition_rules(box: Box, pieces: Container[tuple[str, str]]) -> list[str]:
    """Our own rulings, for just those additions that these pieces use."""
    every = box.effects.abilities if box.effects else box.abilities
    used = [a for a in every if a.source[:2] in pieces or a.source.kind == "keywords"]
    verbs = [verb for each in used for verb in each.verbs()]
    names = {verb.name for verb in verbs} | {e.deed.name for a in used if (e := hearing_of(a))}
    names |= {name for verb in verbs if verb.name == "modify" for name in verb.value}
    names |= {word.name for each in used for word in each.words() if isinstance(word, Leads)}
    names |= {"passive" for piece in box.passives if piece in pieces}
    names |= {"hearing" for each in used if hearing_of(each)}
    return [rule() for words, rule in _ADDITIONS if not names.isdisjoint(words)]


_ADDITIONS = (
    (
        ("passive",),
        Pattern(
            "**Abilities** work by themselves, in their own dungeon: a creature's even while it "
            "is exhausted, a room's until it is conquered, and an adventurer's until captured. "
            "Resolve the party's from the front, then the creatures', then the rooms'."
        ),
    ),
    (
        ("hearing",),
        Pattern(
            "**“When ... would”** comes before the thing, and **“after”** follows it. Each point "
            "of fatigue is damage on its own. Nothing can change or prevent poison as it works."
        ),
    ),
    (
        ("modify", "forbid", "grant"),
        Pattern(
            "**Effects** add up, but a keyword does not stack. A round is a season, or a round of "
            "combat. An adventurer whose HP is lowered keeps at least 1."
        ),
    ),
    (
        ("defense",),
        Pattern(
            "**Defense** comes off each blow, after disarm and before a shield. It does not stop "
            "fatigue or poison."
        ),
    ),
    (
        ("attack",),
        Pattern(
            "**An attack** is any use of a creature's mode. One that is cancelled costs nothing, "
            "and exhausts the creature all the same."
        ),
    ),
    (
        ("move", "reorder"),
        Pattern("**A party's new order** lasts. A paladin is moved like anyone else."),
    ),
    (
        ("has_most", "has_least"),
        Pattern("**An event compares the players** as they were before it reached any of them."),
    ),
    (
        ("release",),
        Pattern(
            "**A released prisoner** who joins a party does so at the rear, unwounded. A released "
            "paladin goes home instead."
        ),
    ),
    (
        ("shut",),
        Pattern("**A shut room** cannot be run in the next production. All else about it works."),
    ),
    (
        ("defect",),
        Pattern(
            "**A creature that changes sides** keeps its counters, and its new owner pays its "
            "wage. It stays if its owner ties for the place."
        ),
    ),
)
