"""What people are told beside the transcript: how a blow adds up, and how a battle went."""

from delvekit.engine import Event, Panel, Row
from delvekit.games.party.rules.referee import Referee
from delvekit.games.party.state import Fighter, Monster
from delvekit.games.party.words.scene import Blow


def explain_blow(referee: Referee, blow: Blow, by: Fighter, on: Fighter, bonus: int) -> None:
    """In the order of `Blow.total`."""
    damage, defense = referee.damage_of(by), referee.defense_of(on)
    raw = damage * blow.factor + blow.extra
    parts = [f"Damage {damage}"]
    if blow.factor != 1:
        parts.append(f"×{blow.factor} by powers")
    if bonus:
        parts.append(f"{bonus:+} Bonus")
    if blow.extra != bonus:
        parts.append(f"{blow.extra - bonus:+} by powers")
    if defense and raw > 0:
        parts.append(f"-{defense} Defense" + (" (never below 1)" if raw <= defense else ""))
    if blow.prevented:
        parts.append(f"-{blow.prevented} prevented")
    if blow.cancelled:
        parts.append("all cancelled")
    said = "{name} strikes back: {sum}." if isinstance(by, Monster) else "{sum}."
    referee.log.why(said, name=by.name, sum=", ".join(parts).replace("-", "−"))


def sum_up_battle(referee: Referee, title: str, note: str = "") -> None:
    """From the encounter's events, so that the state keeps nothing for it."""
    if not referee.log.is_read:
        return
    table = referee.table
    totals = {who.name: [0, 0, 0, 0] for who in table.characters}
    causes: dict[str, int] = {}
    for event in _since_last_summary(referee.log.events):
        kind, data = event.kind, event.data
        if kind == "hit" or kind == "miss":
            own = totals.setdefault(data["name"], [0, 0, 0, 0])
            own[0] += int(kind == "hit")
            own[1] += 1
        elif kind == "wound" and "cause" in data:
            dealer = data["dealer"] or f"{data['cause']}'s rules"
            totals.setdefault(dealer, [0, 0, 0, 0])[2] += data["amount"]
        elif kind == "hurt" and "cause" in data:
            totals.setdefault(data["name"], [0, 0, 0, 0])[3] += data["amount"]
            causes[data["cause"]] = causes.get(data["cause"], 0) + data["amount"]
    rows = [
        Row((name, f"{n[0]} of {n[1]}" if n[1] else "–", str(n[2]), str(n[3])))
        for name, n in totals.items()
    ]
    harm = ", ".join([f"{amount} from {cause}" for cause, amount in causes.items()])
    notes = [f"The party took {harm}." if harm else "Nobody was hurt."] + ([note] if note else [])
    referee.log.summary(Panel(title, rows, ("", "Hits", "Dealt", "Took"), notes))


def _since_last_summary(events: list[Event]) -> list[Event]:
    at = len(events)
    while at and events[at - 1].kind not in ("heading", "summary"):
        at -= 1
    return events[at:]
