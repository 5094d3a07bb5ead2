"""The campaign: tiers, marks and talents (O62 to O65)."""

from collections.abc import Mapping, Sequence
from typing import Any

from delvekit.diagnostics import several
from delvekit.engine import Decision, Flow, decide
from delvekit.games.onedeck.pieces import BASIC, DIFFICULTIES, Talent, talents_of
from delvekit.games.onedeck.rules.deck import turn_over
from delvekit.games.onedeck.rules.referee import Referee
from delvekit.games.onedeck.state import Hero
from delvekit.games.onedeck.words.nouns import grants
from delvekit.pack import Pack
from delvekit.phrases import title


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
    pack, marks, log = referee.cards.pack, referee.table.marks[hero.id], referee.log
    earned = [talent for talent in talents_of(pack) if not any(talent.empty_slots(marks))]
    gives = {talent: grants(pack, talent) if log.is_read else "" for talent in earned}
    groups = {
        group: f"{title(group)}: " + "; ".join(gives[t] for t in earned if t.group == group)
        for group in (talent.group for talent in earned)
        if group != BASIC
    }
    chosen = BASIC
    if groups:
        prompt = log.words("Which group of talents does {name} bring?", name=hero.name)
        chosen = yield from decide(Decision(hero.seat, "group", prompt, groups))
    for talent in earned:
        if talent.group in (BASIC, chosen):
            hero.extra_health += talent.health
            hero.extra_healing += talent.healing
            hero.rest += talent.rest
            referee.table.potions += talent.potions
            if talent.basic_skill:
                skill = referee.cards.basic_skills[talent.basic_skill]
                if all(skill.name.casefold() != s.name.casefold() for s in referee.skills(hero)):
                    hero.basic_skills.append(talent.basic_skill)  # O37
            template = "{hero} has {name}: {grants}."
            log("talent", template, hero=hero.name, name=talent.name, grants=gives[talent])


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
    pack, earned = referee.cards.pack, marks_earned(referee)
    difficulty = referee.cards.dungeon.difficulty
    referee.log.heading("Each hero earns {marks}", marks=several(earned, "mark"))
    for hero in referee.table.heroes:
        marks, key = referee.table.marks[hero.id], ""
        for left in range(earned, 0, -1):
            fitting = {
                talent.key: talent
                for talent in talents_of(pack)
                if any(talent.empty_slots(marks)[:difficulty])
            }
            if not fitting:
                template = "{name} has no slot for the last {marks}: try a harder dungeon."
                referee.log("marks lost", template, name=hero.name, marks=several(left, "mark"))
                break
            labels = {
                key: _progress(pack, talent, marks, difficulty) if referee.log.is_read else ""
                for key, talent in fitting.items()
            }
            question = "{name} has {marks} to place. On which talent?"
            prompt = referee.log.words(question, name=hero.name, marks=several(left, "mark"))
            needs = {key: talent.empty_slots(marks) for key, talent in fitting.items()}
            default = key if key in labels else None
            key = yield from decide(Decision(hero.seat, "mark", prompt, labels, needs, default))
            # The hardest slot that it fits: any other mark that could go there fits the rest too.
            slot = max(at for at, empty in enumerate(needs[key][:difficulty]) if empty)
            marks.setdefault(key, [0] * DIFFICULTIES)[slot] += 1
            if sum(needs[key]) == 1:
                referee.log(
                    "talent", "{hero} earns {name}.", hero=hero.name, name=fitting[key].name
                )


def _progress(
    pack: Pack, talent: Talent, marks: Mapping[str, Sequence[int]], difficulty: int
) -> str:
    empty, slots = talent.empty_slots(marks), sum(talent.slots)
    harder = sum(empty[difficulty:])
    note = f", {harder} for a harder dungeon" * bool(harder)
    name = f"{talent.name} ({title(talent.group)})"
    return f"{name}: {grants(pack, talent)}. {slots - sum(empty)} of {slots}{note}"


def next_record(referee: Referee) -> dict[str, Any]:
    table, setup = referee.table, referee.cards.setup
    game = {
        "dungeon": setup.dungeon,
        "heroes": list(setup.party),
        "tier": table.tier,
        "result": table.result,
        "marks": marks_earned(referee),
    }
    record = setup.carried
    return record | {"marks": record["marks"] | table.marks, "games": [*record["games"], game]}
