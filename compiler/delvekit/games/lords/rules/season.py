"""A season, but for its orders: the offer, production, the event and the adventurers."""

from collections import Counter
from collections.abc import Mapping
from functools import lru_cache

from delvekit.abilities.runtime.resolving import is_ready, use
from delvekit.diagnostics import series
from delvekit.engine import Blank, Chance, Decision, Flow, unlisted_values
from delvekit.games.lords.pieces import Box
from delvekit.games.lords.rules.accounts import idle_rooms, sum_up_arrivals
from delvekit.games.lords.rules.referee import Referee, happen
from delvekit.games.lords.setup import season_of, year_of
from delvekit.games.lords.state import (
    CLASSES,
    PALADIN,
    SHUT,
    SKILLS,
    Forecast,
    Invader,
    Lord,
    fresh_key,
)
from delvekit.games.lords.words import dues
from delvekit.games.lords.words.rivalry import take_standings
from delvekit.games.lords.words.scene import Scene
from delvekit.games.lords.words.voice import EVENTS, event_name, passives_label
from delvekit.pack import Piece


@lru_cache(maxsize=16)
def _blanks(box: Box) -> tuple[Blank, ...]:
    """What is asked about an adventurer that the set does not list."""
    classes = tuple(box.pack.words["classes"])
    skills = Blank(
        "skills", "Skills, beyond its class's", (), words=tuple(SKILLS), is_optional=True
    )
    return (
        Blank("name", "Name", "An adventurer"),
        Blank("class", "Class", ("warrior",), words=classes, places=1),
        Blank("rank", "Rank", 2, 1, 9),
        Blank("hp", "Hit points", 4, 1, 99),
        Blank("power", "Disarm, heal or magic", 0, 0, 99),
        *([skills] if len(classes) > len(CLASSES) else []),
    )


def make_offer(referee: Referee, dungeon: Piece, under: list[Invader]) -> Flow[None]:
    """L16, L17."""
    table = referee.table
    referee.log.heading("Year {year}, season {season}", year=table.year, season=table.season)
    referee.log.scenery()
    pinned = season_of(dungeon, table.year, table.season)
    for kind, offer in (("creatures", table.creatures), ("rooms", table.rooms)):
        offer[:] = pinned.get(kind, ())
        prompt = referee.log.words("Which {what} is on offer?", what=kind[:-1])
        for _ in range(referee.figures["offer"][kind] - len(offer)):
            if id := (yield from referee.draw(kind, prompt)):
                offer.append(id)
        for id in offer:
            referee.meet(kind, id)
        if referee.log.is_read:
            names = series([referee.box.name(kind, id) for id in offer]) or "none"
            referee.log("offer", "The {what} on offer: {names}.", what=kind, names=names)
    table.now, table.next = table.next, None
    if table.season < referee.box.seasons:
        table.next = coming = Forecast()
        yield from _reveal_event(referee, dungeon, coming)
        coming.adventurers = yield from _reveal_adventurers(referee, pinned, under)
        if referee.log.is_read:
            names = series([each.name for each in coming.adventurers]) or "no adventurers"
            said = "Next season: {event}, then {names}."
            referee.log("forecast", said, event=event_name(referee.box, coming), names=names)
    referee.log.about(None)


def _reveal_event(referee: Referee, dungeon: Piece, coming: Forecast) -> Flow[None]:
    """L13."""
    table, pinned = referee.table, year_of(dungeon, referee.table.year)
    left = Counter(table.events_left[:1] if "events" in pinned else table.events_left)
    options = {event: str(EVENTS[event]) if referee.log.is_read else "" for event in left}
    prompt = "Which event comes next season?"
    stream, weights = f"calendar/{table.year}", list(left.values())
    coming.event = yield Chance("draw event", prompt, options, weights, stream, draw=True)
    table.events_left.remove(coming.event)
    if coming.event == "special" and referee.options["special_events"]:
        coming.special = pinned.get("special_event") or (
            yield from referee.draw("events", "Which is the special event?")
        )
        if coming.special:
            referee.meet("events", coming.special)


def adventurers_drawn(referee: Referee) -> int:
    fewer = referee.options["adventurer_draw"] == "three" and len(referee.lords) < 4
    return int(referee.figures["offer"]["adventurers"] - fewer)


def _reveal_adventurers(
    referee: Referee, pinned: Mapping[str, list[str]], under: list[Invader]
) -> Flow[list[Invader]]:
    box, number = referee.box, adventurers_drawn(referee)
    drawn = [box.adventurer(id) for id in pinned.get("adventurers", ())[:number]]
    named = len(drawn)
    for _ in range(number - named):
        drawn += yield from _next_adventurer(referee, under)
    while len(drawn) > max(1, named) and len({each.rank for each in drawn}) == 1:  # L19
        deck = [*map(box.adventurer, referee.piles["adventurers"].pool()), *under]
        if all(each.rank == drawn[0].rank for each in deck):
            break
        under.append(drawn.pop())
        referee.log("redraw", "All are of one rank: {name} goes under.", name=under[-1].name)
        drawn += yield from _next_adventurer(referee, under)
    for each in drawn:
        if each.id:
            referee.meet("adventurers", each.id)
    return sorted(drawn, key=lambda each: each.rank)  # L18


def _next_adventurer(referee: Referee, under: list[Invader]) -> Flow[list[Invader]]:
    id = yield from referee.draw("adventurers", "Which adventurer is drawn?", _blanks(referee.box))
    if typed := unlisted_values(id):
        role, numbers = (typed["class"] or CLASSES)[0], (typed["rank"], typed["hp"], typed["power"])
        skills = " ".join([SKILLS[skill] for skill in typed.get("skills", ())])
        return [Invader("", "unlisted", typed["name"], role, *numbers, skills=skills)]
    if id:
        return [referee.box.adventurer(id)]
    return [under.pop(0)] if under else []


def produce(referee: Referee) -> Flow[None]:
    """L33, L34. Whatever a room makes is there for the next."""
    most = referee.figures["room_runs"][referee.table.year - 1]
    for seat in referee.turn_order():
        referee.log.about(seat)
        runs: list[str] = []
        for place, room in referee.lords[seat].marks.items():
            if room.spent.pop(SHUT, ""):  # L122
                runs += [place] * most
        while jobs := _jobs(referee, seat, runs, most):
            options = {key: _job_label(job) for key, job in jobs.items()}
            options["done"] = "Finish production"
            about = {key: job.ability for key, job in jobs.items()}
            key = yield Decision(seat, "produce", "Run which room?", options, about)
            if key == "done":
                break
            runs.append(jobs[key].place)
            referee.tell(seat, "run", "runs {name}.", name=about[key].holder.name)
            yield from use(jobs[key])
        if referee.log.is_read and not jobs:
            for why in idle_rooms(referee, seat, runs):
                referee.log.why("{why}", why=why)
    referee.log.about(None)


def _jobs(referee: Referee, seat: int, runs: list[str], most: int) -> dict[str, Scene]:
    return {
        f"{place} job-{at + 1}" if at else place: scene
        for place, id in referee.lords[seat].open_rooms().items()
        if runs.count(place) < most
        for at, job in enumerate(referee.box.rooms[id].at("production"))
        if is_ready(scene := Scene(referee, job, seat, place=place))
    }


def _job_label(job: Scene) -> str:
    name, text = job.ability.holder.name, job.moves.text(job.ability)
    return job.log.words("{name} ({place}): {text}", name=name, place=job.place, text=text)


def hold_event(referee: Referee) -> Flow[None]:
    """L36."""
    now = referee.table.now
    assert now is not None
    special = referee.box.events.get(now.special)
    if referee.log.is_read:
        referee.log("event", "Event: {name}.", name=event_name(referee.box, now))
    if special:
        take_standings(referee, special.words())
        text = referee.text(special) + passives_label(referee.box, ("events", now.special))
        referee.log("text", "{text}", text=text.strip() or "Nothing.")
    if now.event == "pay_day":
        yield from referee.moment("pay_day", referee.turn_order())
    for seat in referee.turn_order():
        referee.log.about(seat)
        if now.event == "pay_day":
            yield from dues.pay_day(referee, seat)
        elif now.event == "tax":
            yield from dues.tax(referee, seat)
        elif special:
            yield from happen(Scene(referee, special, seat))
    referee.log.about(None)
    referee.put_away("events", now.special)


def assign_adventurers(referee: Referee) -> None:
    """L40. Those left over, the strongest, are discarded (L17)."""
    table = referee.table
    assert table.now is not None
    takers: list[tuple[int, int | None]] = []
    if table.neutral_evil is not None:  # L76, L77
        move_neutral_marker(referee, referee.figures["neutral"]["rise"])
        takers.append((table.neutral_evil, None))
    takers += [(referee.lords[seat].evil, seat) for seat in referee.turn_order()]
    takers.sort(key=lambda taker: taker[0])
    for (_, seat), adventurer in zip(takers, table.now.adventurers, strict=False):
        if seat is None:
            referee.log("assign", "The neutral marker takes {name}.", name=adventurer.name)
        else:
            _join(referee.lords[seat], adventurer, referee.box.joins_in_front(adventurer))
            referee.tell(seat, "assign", "attracts {name}.", name=adventurer.name)
    if referee.log.is_read:
        paired = zip(takers, table.now.adventurers, strict=False)
        sum_up_arrivals(referee, [(evil, seat, who) for (evil, seat), who in paired])
    table.now = None


def move_neutral_marker(referee: Referee, by: int) -> None:
    """It is no player, so the paladin never hears of it (L78)."""
    table, track = referee.table, referee.figures["evil"]
    if table.neutral_evil is not None:
        table.neutral_evil = min(max(table.neutral_evil + by, track["least"]), track["most"])


def _join(lord: Lord, adventurer: Invader, in_front: bool) -> None:
    """L41."""
    adventurer.key = fresh_key(adventurer.key, [each.key for each in lord.party + lord.prison])
    if in_front:
        lord.party.insert(sum(each.role == PALADIN for each in lord.party), adventurer)
    else:
        lord.party.append(adventurer)
