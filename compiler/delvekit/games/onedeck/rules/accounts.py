"""What people are told beside the transcript: where damage, time and wounds came from."""

from collections.abc import Sequence

from delvekit.diagnostics import series, several
from delvekit.engine import Event, Panel, Row
from delvekit.games.onedeck.words.nouns import box_label, stakes
from delvekit.games.onedeck.words.party import Party
from delvekit.games.onedeck.words.scene import Cause, Moves, Scene, Toll

BOXES = "Open boxes"
TURNS = "Opening a turn"
STAIRS = "The stairs"
WAY = "The way through"
_OPEN = "Left open: "
_MOST_SOURCES = 6


def source_of(party: Party, cause: Cause | None, is_time: bool = False) -> str:
    if isinstance(cause, Scene):
        return cause.power.name
    if cause is None:
        return TURNS
    if cause[0] == "dungeons" and not party.at_boss:
        return STAIRS
    return WAY if is_time and party.bout.stage != "over" else BOXES


def explain_toll(moves: Moves, toll: Toll, since: int) -> None:
    """In the order of O34. The events after `since` name the abilities that added to it."""
    bout, log = moves.bout, moves.log
    parts: list[tuple[str, int, int]] = []
    bare = [box for box, dice in zip(bout.boxes, bout.placed, strict=True) if not dice]
    for label in dict.fromkeys([box_label(box) for box in bare]):
        like = [box for box in bare if box_label(box) == label]
        name = f"{_OPEN}{label}" + f" ×{len(like)}" * (len(like) > 1)
        parts.append((name, sum([box.hearts for box in like]), sum([box.time for box in like])))
    hearts = max(0, toll.left.hearts - bout.prevented_hearts)
    converted = sorted(bout.conversions)[:hearts]
    time = toll.left.time + sum(converted)
    saved = min(time, bout.prevented_time)
    parts.append(("Prevented", hearts - toll.left.hearts, -saved))
    parts.append(("Turned into time", -len(converted), sum(converted)))
    names = [event.data["name"] for event in log.events[since:] if event.kind == "ability"]
    added = series(list(dict.fromkeys(names))) if names else "Abilities"
    parts.append((added, toll.hearts - hearts + len(converted), toll.time - time + saved))
    parts = [(name, h, 0 if moves.at_boss else t) for name, h, t in parts]
    parts = [part for part in parts if part[1] or part[2]]
    covered = f"{len(bout.covered())} of {several(len(bout.boxes), 'box', 'boxes')} covered."
    log("toll", "", parts=parts, covered=covered)
    if parts:
        said = "; ".join([f"{name} ({stakes(h, t)})" for name, h, t in parts])
        said = said.replace(f"; {_OPEN}", ", ")
        log.why("{said}.", said=said.replace("(-", "(−").replace(", -", ", −"))


def sum_up(moves: Moves, title: str, wounds: Sequence[tuple[str, int]] = ()) -> None:
    """An encounter or a boss round, from its events, so that the state keeps nothing for it."""
    if not moves.log.is_read:
        return
    events = moves.log.events
    at = len(events)
    while at and events[at - 1].kind not in ("heading", "summary"):
        at -= 1
    sums: dict[str, list[int]] = {}
    notes: list[str] = []
    for event in events[at:]:
        if event.kind == "toll":
            notes.append(event.data["covered"])
            for name, hearts, time in event.data["parts"]:
                _add(sums, name, hearts, time)
                _add(sums, BOXES, -hearts, -time)
        else:
            _count(sums, event)
    # What is left of the boxes' toll is what effects made of it, or what a fall cut short.
    changed = sums.pop(BOXES, [0, 0])
    is_fallen = moves.table.result == "lost"
    _add(sums, "Cut short by the fall" if is_fallen else "Changed by effects", *changed)
    for name, n in wounds:
        _add(sums, name, 0, n)
    for hero in moves.table.heroes:
        health = moves.health(hero)
        notes.append(f"{hero.name} has {max(0, health - hero.damage)} of {health} health left.")
    if moves.at_boss:
        boss = moves.boss
        left = max(0, boss.health - moves.table.wounds)
        notes.append(f"{boss.name} has {left} of {boss.health} left.")
    rows = _rows(sums)
    said = " ".join(notes if rows else ["It cost nothing.", *notes])
    columns = ("", "Damage", "Boss's wounds" if moves.at_boss else "Time")
    moves.log.summary(Panel(title, rows, columns, [said]))


def looking_back(party: Party, events: Sequence[Event]) -> Panel:
    """The whole game's damage and time. The rarer sources share a row."""
    sums: dict[str, list[int]] = {}
    last, place = "", ""
    for event in events:
        _count(sums, event)
        if event.kind == "heading":
            place = event.text
        elif event.kind == "damage":
            source = event.data["source"]
            named = f"open boxes ({place})" if source == BOXES else source.replace("The s", "the s")
            last = f"The last blow was {event.data['damage']} damage from {named}."
    ranked = sorted(sums, key=lambda name: (-abs(sums[name][0]), -abs(sums[name][1])))
    usual = [name for name in (BOXES, STAIRS, TURNS, "Healed") if name in sums]
    for name in [name for name in ranked if name not in usual][_MOST_SOURCES - len(usual) :]:
        _add(sums, "All else", *sums.pop(name))
    table = party.table
    fought = several(table.bouts - table.round, "encounter")
    notes = [f"The party faced {fought}, and reached level {table.level}."]
    notes += [last] if last and table.result == "lost" else []
    return Panel("Damage and time, by source", _rows(sums), ("", "Damage", "Time"), notes)


def _count(sums: dict[str, list[int]], event: Event) -> None:
    data = event.data
    if event.kind == "damage":
        _add(sums, data["source"], data["damage"], 0)
    elif event.kind == "healed":
        _add(sums, "Healed", -data["healed"], 0)
    elif event.kind == "time" and "source" in data:
        _add(sums, data["source"], 0, data["time"])
    elif event.kind == "time":
        _add(sums, "Time regained", 0, -data["time"])


def _add(sums: dict[str, list[int]], name: str, first: int = 0, second: int = 0) -> None:
    own = sums.setdefault(name, [0, 0])
    own[0] += first
    own[1] += second


def _rows(sums: dict[str, list[int]]) -> list[Row]:
    rows = [Row((name, _shown(n[0]), _shown(n[1]))) for name, n in sums.items() if any(n)]
    totals = [str(sum([n[at] for n in sums.values()])).replace("-", "−") for at in (0, 1)]
    return [*rows, Row(("Total", *totals), active=True)] if rows else []


def _shown(n: int) -> str:
    return str(n).replace("-", "−") if n else ""
