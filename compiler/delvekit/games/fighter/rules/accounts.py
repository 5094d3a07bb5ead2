"""What people are told beside the transcript: what a miss costs, and how a fight went."""

from delvekit.diagnostics import several
from delvekit.engine import Event, Log, Panel, Row
from delvekit.games.fighter.state import Table
from delvekit.games.fighter.words.moves import Blow


def explain_miss(log: Log, table: Table, blow: Blow) -> None:
    """In the order of `Blow.amount`."""
    monster, hero = table.monster, table.heroes[blow.hero]
    assert monster is not None
    if table.fight.immune == blow.hero:
        log.why("{name} is immune in this fight.", name=hero.name)
        return
    less = {
        "weakened": table.fight.weakened,
        "Defense": hero.raised.get("defense", 0),
        "prevented": blow.prevented,
    }
    parts = "".join([f", {-n:+} {why}".replace("-", "−") for why, n in less.items() if n])
    said = "{name} strikes back: damage {n}{parts}."
    log.why(said, name=monster.name, n=monster.full_damage, parts=parts)


def sum_up_fight(log: Log, table: Table, title: str, notes: list[str]) -> None:
    """From the round's events, so that the state keeps nothing for it."""
    if not log.is_read:
        return
    totals = {hero.name: [0, 0, 0, 0] for hero in table.heroes}
    causes: dict[str, int] = {}
    instead = ""
    for event in _this_round(log.events):
        kind, data = event.kind, event.data
        if kind == "throw":
            instead = ""
            totals[data["name"]][0] += int(data["section"] > 0)
            totals[data["name"]][1] += 1
        elif kind == "reclaim" or kind == "swap" or kind == "monster":
            instead = {"reclaim": "taking back the dice", "swap": "backing away"}.get(kind, "")
        elif kind == "damage" and "dealer" in data:
            totals.setdefault(data["dealer"], [0, 0, 0, 0])[2] += data["n"]
        elif kind == "hurt" and "cause" in data:
            totals[data["name"]][3] += data["n"]
            cause = instead or data["cause"]
            causes[cause] = causes.get(cause, 0) + data["n"]
    rows = [
        Row((name, f"{n[0]} of {n[1]}" if n[1] else "–", str(n[2]), str(n[3])))
        for name, n in totals.items()
        if any(n)
    ]
    harm = ", ".join([f"{amount} from {cause}" for cause, amount in causes.items()])
    notes = [f"The party took {harm}." if harm else "Nobody was hurt.", *notes]
    log.summary(Panel(title, rows, ("", "Hits", "Dealt", "Took"), notes))


def sum_up_gains(log: Log, table: Table, gold: int, white: int) -> None:
    """A fight that is over, with what it paid (F48, F54)."""
    monster, unused = table.monster, len(table.unused_dice())
    assert monster is not None
    dice = several(white, "white die", "white dice")
    earned = (
        f"The party earns {dice}, for {several(unused, 'unused hero die', 'unused hero dice')}."
    )
    if table.defeated:
        earned = "The party earns no white die, since the hero dice were taken back."
    elif not unused:
        earned = "The party earns no white die, since no hero die is unused."
    ending = "has fled" if monster.fled else "is beaten"
    sum_up_fight(log, table, f"{monster.name} {ending}", [f"It pays {gold} gold. {earned}"])


def _this_round(events: list[Event]) -> list[Event]:
    at = len(events)
    while at and events[at - 1].kind != "heading":
        at -= 1
    return events[at:]
