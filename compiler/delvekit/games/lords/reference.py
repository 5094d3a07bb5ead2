"""The rules in brief, with the set's own figures and options, for printed sheets."""

from collections.abc import Mapping
from typing import Any

from delvekit.dialect.english import several, signed
from delvekit.games.lords.box import Box
from delvekit.games.lords.prices import amount_of


def season_rules(box: Box, options: Mapping[str, Any]) -> list[str]:
    figures, offer = box.figures, box.figures["offer"]
    fewer = " (one fewer with under four players)" * (options["adventurer_draw"] == "three")
    special = "follow its card" if options["special_events"] else "nothing happens"
    runs = [{1: "once", 2: "twice"}.get(n, f"{n} times") for n in figures["room_runs"]]
    traps = "".join(
        f" In year {year} a trap buyer draws {extra} more, then discards {extra}."
        for year, extra in enumerate(figures["extra_traps"], 1)
        if extra
    )
    return [
        f"**1. Offer.** Replace the offer with {several(offer['creatures'], 'creature')} and "
        f"{several(offer['rooms'], 'room')}. Except in the last season, turn up next season's "
        f"event, and {several(offer['adventurers'], 'adventurer')}{fewer}, sorted by rank. While "
        "all share a rank, put the last under the deck and draw again.",
        f"**2. Orders.** Secretly line up {figures['start']['minions']} of your unlocked orders. "
        "Reveal all first orders, then all second, and so on, each minion taking the lowest free "
        "space in turn order. Resolve the order board from the top. An order fails if it finds no "
        f"space, or you do not pay in full. To spy is to look at a combat card.{traps}",
        "**Building.** Each tunnel dug, gold mined or supervisor busies an imp for the season. A "
        "new tunnel touches your dungeon along a side, and completes no 2 × 2 block. Each gold "
        "needs its own unconquered tunnel. A room replaces an unconquered tunnel in its zone, "
        "never side by side with another room.",
        f"**3. Production.** Idle imps work your unconquered rooms, each {runs[0]} in year 1 and "
        f"{runs[1]} in year 2. New imps can work at once.",
        "**4. Retrieval.** Take back your locked orders, and either your first order or one that "
        "failed. The rest lock, face up.",
        "**5. Event** (not in season 1). *Pay day:* pay each creature's wage, or dismiss it and "
        f"gain {figures['unpaid_evil']} evil. *Tax:* 1 gold for each {figures['tiles_per_gold']} "
        f"tiles, rounded up; each unpaid gold is a debt mark. *Special event:* {special}.",
        "**6. Adventurers** (not in season 1). The weakest goes to the least evil player, and so "
        "on; earlier in turn order counts as less evil. Warriors join at the front, others at the "
        "rear. Then imps become idle and, but for the last season, the start passes clockwise.",
    ]


def battle_rules(box: Box) -> list[str]:
    tunnel, room = (box.figures["holds"][tile] for tile in ("tunnel", "room"))

    def held(holds: Mapping[str, int]) -> str:
        extra = f", each trap costing {holds['surcharge']} more gold" * bool(holds["surcharge"])
        traps, monsters = (amount_of(what, holds[what]) for what in ("traps", "monsters"))
        return f"{traps} and {monsters}{extra}"

    unable = ", even if they cannot act," * (box.pack.options["unable_creatures"] == "exhausted")
    return [
        "**Plan.** Pick an unconquered tile nearest the entrance. Commit any ghosts, and up to "
        f"{held(tunnel)}; in a room, {held(room)}. With no tile left, free a prisoner instead.",
        "**Fight.** (1) Traps are paid for and discarded; total disarm cancels their damage, "
        "front first. (2) A fast spell fires if total magic reaches the round's number. "
        f"(3) Creatures act, in your order, and are exhausted for the year{unable} unless they "
        "stay ready; withdrawn ones do neither. (4) A slow spell, "
        "likewise by magic. (5) If a creature attacked, total heal mends wounds, front first. "
        "(6) Unless the party is stalled, fatigue hits whoever leads, point by point; then any "
        f"survivor conquers the tile, and you lose {box.figures['conquest_relief']} evil. "
        "Wounds that reach hit points capture at once, and the last capture ends the battle.",
    ]


def year_rules(box: Box, options: Mapping[str, Any]) -> list[str]:
    figures, points = box.figures, box.figures["points"]
    passes, evil = figures["year_pass"], figures["evil"]
    only = f", if at {evil['paladin']} or more" * (options["paladin_follows"] == "threshold")
    return [
        f"**Evil** runs from {evil['least']} to {evil['most']}. Evil in a wage or price is gained, "
        "and cannot be paid past the top. The paladin fronts the party of the first to reach "
        f"{evil['paladin']}. Until captured, he moves with his wounds to the evilest player who is "
        f"more evil than his host{only}; of several, the latest in turn order.",
        "**Between years.** Survivors and an uncaptured paladin leave, and creatures become ready. "
        f"The start moves {passes[2]}, {passes[1]} or {passes[0]} seats with four, three or two "
        f"players. The year-2 paladin joins the evilest player at {evil['paladin']} or more.",
        f"**Score.** {signed(points['room'])} an unconquered room, {signed(points['monster'])} a "
        f"monster, {signed(points['prisoner'])} a prisoner ({signed(points['paladin'])} a "
        f"paladin), {signed(points['conquered'])} a conquered tile, {signed(points['debt'])} a "
        "debt mark, and rooms' bonuses and titles. The highest score wins, and any "
        f"over {figures['licence']} earns a licence.",
    ]


def dummy_rules(box: Box, options: Mapping[str, Any]) -> list[str]:
    dummy, neutral = box.figures["dummies"], box.figures["neutral"]
    said = [
        f"**Empty seats** are dummies, with {dummy['locks']} random orders locked. They block "
        "spaces and take nothing, and the orders that they play replace their locked ones. "
        f"*Three players:* before planning, the dummy draws {dummy['orders']} orders and blocks "
        f"space II of each. *Two players:* each dummy draws {dummy['orders'] - 1}, blocking II "
        "(III if doubled); each player secretly picks their dummy's last, which blocks I (II if "
        "doubled) before any minion arrives."
    ]
    if options["adventurer_draw"] == "three":
        said.append(
            f"**The neutral marker** (two players) starts at evil {neutral['start']}. It rises "
            f"{neutral['rise']} before adventurers are assigned, takes one and discards it, and is "
            f"lowest in ties. It falls {neutral['fall']} between years. The paladin ignores it."
        )
    return said


def setup_rules(box: Box, options: Mapping[str, Any]) -> list[str]:
    figures = box.figures
    locks = figures["start"]["locks"]
    locked = f"locks {locks} of them at random"
    if options["first_locks"] == "chosen":
        locked = f"draws {locks + 1} of them and secretly picks {locks} to lock"
    starter = "Choose" if options["starting_player"] == "chosen" else "Draw"
    return [
        f"**Players.** Each takes a dungeon board, what the dungeon card lists, "
        f"{several(figures['start']['minions'], 'minion')} and one of each order card, and "
        f"{locked}. {starter} a starting player. Shuffle the traps, and the special events.",
        "**Each year.** Shuffle that year's creatures, rooms and adventurers apart, and set out "
        f"its paladin. Deal {figures['rounds']} of its combat cards face down in a row. Shuffle "
        "the event tiles face down on to the seasons, from the second on. Play the seasons, then "
        "a combat round for each card: all plan, the card is turned up, and all fight in turn.",
    ]
