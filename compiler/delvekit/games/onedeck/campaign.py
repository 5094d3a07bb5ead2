"""The campaign: tiers, marks and talents (O62 to O65)."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Annotated, Any

import msgspec

from delvekit.dialect.english import several, title
from delvekit.engine import Decision, Flow, decide
from delvekit.games.onedeck.deck import turn_over
from delvekit.games.onedeck.referee import Referee
from delvekit.games.onedeck.state import Hero
from delvekit.games.onedeck.talents import (
    BASIC,
    DIFFICULTIES,
    Talent,
    empty_slots,
    grants,
    group_of,
    talent_key,
    talents_of,
)
from delvekit.pack import Pack

Filled = Annotated[
    list[Annotated[int, msgspec.Meta(ge=0)]],
    msgspec.Meta(min_length=DIFFICULTIES, max_length=DIFFICULTIES),
]


@dataclass
class Record:
    """What a campaign file keeps."""

    marks: dict[str, dict[str, Filled]]
    """By hero and talent, the filled slots of each difficulty. Those of other sets are kept too."""
    games: list[dict[str, Any]] = field(default_factory=list)


def read_record(data: Mapping[str, Any] | None) -> dict[str, Any]:
    """A campaign's record, checked; a new one for None."""
    if data is None:
        return {"marks": {}, "games": []}
    return {**data, **msgspec.to_builtins(msgspec.convert(data, Record))}


def prepare(referee: Referee) -> Flow[None]:
    """Before the first floor: the tier (O62), then each hero's talents (O65)."""
    table, bonus = referee.table, referee.figures["marks"]
    tiers = {
        "gentle": "Gentle: start at level 2",
        "standard": "Standard: start with one card as XP",
        "unaided": "Unaided: start with nothing",
    }
    options = {key: f"{said} (+{several(bonus[key], 'mark')})" for key, said in tiers.items()}
    table.tier = yield Decision(0, "tier", "Which tier?", options, None, "standard")
    if table.tier == "gentle":
        table.level = _first_level(referee)
    elif table.tier == "standard":
        card = yield from turn_over(referee, "Draw a card as XP. Which is it?")
        referee.to_xp([card.id], card.id)
    for hero in table.heroes:
        yield from _apply_talents(referee, hero)


def _first_level(referee: Referee) -> int:
    return min(2, len(referee.figures["levels"])) if referee.table.tier == "gentle" else 1


def _apply_talents(referee: Referee, hero: Hero) -> Flow[None]:
    pack, marks = referee.rules.pack, referee.table.marks[hero.id]
    earned = [talent for talent in talents_of(pack) if not any(empty_slots(talent, marks))]
    groups = {
        group: f"{title(group)}: "
        + "; ".join(grants(pack, t) for t in earned if group_of(t) == group)
        for group in map(group_of, earned)
        if group != BASIC
    }
    chosen = BASIC
    if groups:
        prompt = f"Which group of talents does {hero.name} bring?"
        chosen = yield from decide(Decision(hero.seat, "group", prompt, groups))
    for talent in earned:
        if group_of(talent) in (BASIC, chosen):
            hero.extra_health += talent.get("health", 0)
            hero.extra_healing += talent.get("healing", 0)
            hero.rest += talent.get("rest", 0)
            referee.table.potions += talent.get("potions", 0)
            if "basic_skill" in talent:
                skill = referee.cards.basic_skills[talent["basic_skill"]]
                if all(skill.name.casefold() != s.name.casefold() for s in referee.skills(hero)):
                    hero.basic_skills.append(talent["basic_skill"])  # O37
            template = "{hero} has {name}: {grants}."
            referee.log(
                "talent", template, hero=hero.name, name=talent["name"], grants=grants(pack, talent)
            )


def marks_earned(referee: Referee) -> int:
    """O62, O63."""
    table, worth = referee.table, referee.figures["marks"]
    return int(
        worth["floor"] * (table.floor - 1)
        + worth["level"] * (table.level - _first_level(referee))
        + worth["victory"] * (table.result == "won")
        + worth.get(table.tier, 0)
    )


def award_marks(referee: Referee) -> Flow[None]:
    """Each mark fills a slot that asks for no harder a dungeon than this one (O64)."""
    pack, earned = referee.rules.pack, marks_earned(referee)
    difficulty = referee.cards.dungeon.difficulty
    referee.log.heading("Each hero earns {marks}", marks=several(earned, "mark"))
    for hero in referee.table.heroes:
        marks, key = referee.table.marks[hero.id], ""
        for left in range(earned, 0, -1):
            fitting = {
                talent_key(talent): talent
                for talent in talents_of(pack)
                if any(empty_slots(talent, marks)[:difficulty])
            }
            if not fitting:
                template = "{name} has no slot for the last {marks}: try a harder dungeon."
                referee.log("marks lost", template, name=hero.name, marks=several(left, "mark"))
                break
            labels = {
                key: _progress(pack, talent, marks, difficulty) for key, talent in fitting.items()
            }
            prompt = f"{hero.name} has {several(left, 'mark')} to place. On which talent?"
            needs = {key: empty_slots(talent, marks) for key, talent in fitting.items()}
            default = key if key in labels else None
            key = yield from decide(Decision(hero.seat, "mark", prompt, labels, needs, default))
            # The hardest slot that it fits: any other mark that could go there fits the rest too.
            slot = max(at for at, empty in enumerate(needs[key][:difficulty]) if empty)
            marks.setdefault(key, [0] * DIFFICULTIES)[slot] += 1
            if sum(needs[key]) == 1:
                referee.log(
                    "talent", "{hero} earns {name}.", hero=hero.name, name=fitting[key]["name"]
                )


def _progress(
    pack: Pack, talent: Talent, marks: Mapping[str, Sequence[int]], difficulty: int
) -> str:
    empty, slots = empty_slots(talent, marks), sum(talent["slots"])
    harder = sum(empty[difficulty:])
    note = f", {harder} for a harder dungeon" * bool(harder)
    name = f"{talent['name']} ({title(group_of(talent))})"
    return f"{name}: {grants(pack, talent)}. {slots - sum(empty)} of {slots}{note}"


def next_record(referee: Referee) -> dict[str, Any]:
    table, setup = referee.table, referee.rules.setup
    game = {
        "dungeon": setup.dungeon,
        "heroes": list(setup.party),
        "tier": table.tier,
        "result": table.result,
        "marks": marks_earned(referee),
    }
    record = setup.carried
    return record | {"marks": record["marks"] | table.marks, "games": [*record["games"], game]}
