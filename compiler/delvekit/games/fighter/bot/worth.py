"""What an ability or a card is worth to the bot, in HP."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Any

from delvekit.dialect import Guarded, OneOf, Test, Verb
from delvekit.games.fighter.bot.outlook import BOSS_DIE, Outlook
from delvekit.games.fighter.cards import Card
from delvekit.games.fighter.referee import Use
from delvekit.games.fighter.scene import ALL, Scene
from delvekit.games.fighter.state import Held
from delvekit.games.fighter.words import FighterAbility
from delvekit.games.fighter.words.party import Heal

DAMAGE = 1.6
"""A point of damage in an average fight."""
_LIKELY = {"type": 0.2, "boss": 0.3}
_KNOWN_BEFORE_A_THROW = ("type", "boss", "hp_at_most")


@dataclass
class Moment:
    """The circumstances in which an ability is weighed."""

    at: int
    section: float
    threat: float
    """The damage that a miss is about to do."""
    gain: Callable[[float], float]
    """What more damage would be worth."""
    retry: float
    throws_left: float
    scene: Scene | None = None
    """None for a fight that is yet to come."""


def ability_worth(outlook: Outlook, ability: FighterAbility, moment: Moment) -> float:
    worth = steps_worth(outlook, ability.steps.verbs, moment)
    for cost in ability.costs:
        is_hp = cost.name == "hp"
        worth -= outlook.pain(moment.at, cost.value) if is_hp else outlook.gold * cost.value
    return worth * _likelihood(ability.test, moment)


def _likelihood(test: Test[Any, Any], moment: Moment) -> float:
    chance, scene = 1.0, moment.scene
    for condition in test.conditions:
        if scene and (scene.throw or scene.blow or condition.name in _KNOWN_BEFORE_A_THROW):
            chance *= condition.holds(scene)
        else:
            chance *= _LIKELY.get(condition.name, 0.4)
    return chance


def steps_worth(outlook: Outlook, verbs: Sequence[Verb[Any, Any]], moment: Moment) -> float:
    return sum(_verb_worth(outlook, verb, moment) for verb in verbs)


def _verb_worth(outlook: Outlook, verb: Verb[Any, Any], moment: Moment) -> float:
    if isinstance(verb, Guarded):
        chance = _likelihood(verb.test, moment)
        then, otherwise = (
            steps_worth(outlook, s.verbs, moment) for s in (verb.then, verb.otherwise)
        )
        return chance * then + (1 - chance) * otherwise
    if isinstance(verb, OneOf):
        return max(steps_worth(outlook, way.verbs, moment) for way in verb.ways)
    if isinstance(verb, Heal):
        return _healing_worth(outlook, verb, moment)
    value, at, gain = ALL if verb.value == "all" else verb.value, moment.at, moment.gain
    miss = outlook.table.miss_damage() if moment.scene else 1.5
    misses_left = (1 - outlook.chance) * moment.throws_left
    match verb.name:
        case "add_damage" | "damage":
            return gain(value)
        case "multiply_damage":
            return gain(moment.section * (value - 1))
        case "set_section":
            return gain(max(0, value - moment.section))
        case "throw_again":
            return outlook.chance * gain(outlook.mean_section) - (1 - outlook.chance) * miss
        case "rethrow":
            return moment.retry
        case "prevent":
            return outlook.pain(at, moment.threat) - outlook.pain(at, max(0, moment.threat - value))
        case "reflect":
            return gain(min(value, moment.threat))
    if moment.scene and not verb.matters(moment.scene):
        return 0
    is_cleaned_up = not outlook.table.at_boss if moment.scene else bool(outlook.rooms_ahead)
    worths: dict[str, Callable[[], float]] = {
        "gain_gold": lambda: (outlook.gold if moment.scene else outlook.later_gold) * value,
        "gain_white_dice": lambda: outlook.white_die * value,
        "gain_equipment": lambda: 6 * value * is_cleaned_up,
        "capture": lambda: DAMAGE * miss * is_cleaned_up,
        "party_damage": lambda: gain(value * outlook.chance * moment.throws_left),
        "weaken": lambda: min(value, miss) * misses_left,
        "immune": lambda: miss * misses_left / max(1, len(outlook.table.awake())),
        "cancel_abilities": lambda: 0.7 * moment.throws_left,
    }
    return worths[verb.name]() if verb.name in worths else 0


def _healing_worth(outlook: Outlook, heal: Heal, moment: Moment) -> float:
    amount = moment.section if heal.value == "dealt" else heal.value
    if moment.scene is None:
        return 0.7 * min(amount, 6) * (len(outlook.table.awake()) if heal.to == "everyone" else 1)
    reliefs = [outlook.relief(at, amount) for at in heal.patients(moment.scene)]
    return sum(reliefs) if heal.to == "everyone" else max(reliefs, default=0)


def scene_of(outlook: Outlook, use: Use) -> Scene:
    return Scene(outlook.referee, use.card, Held(""), use.key, use.bearer, use.throw, use.blow)


def moment_of(outlook: Outlook, use: Use) -> Moment:
    """The moment at which an ability is on offer."""
    table, throw, scene = outlook.table, use.throw, scene_of(outlook, use)
    blow = use.blow or (throw.blow if throw else None)
    at = blow.hero if blow else table.fight.turn if use.bearer is None else use.bearer
    race, hp = outlook.race(at), table.foe.hp if table.foe else 0
    left = hp - (throw.damage(table) if throw else 0)
    threat = scene.threat() if blow and left > 0 else 0

    def gain(damage: float) -> float:
        spared = outlook.pain(at, threat) * (damage >= left > 0 and throw is not None)
        return race.to_finish(left) - race.to_finish(left - damage) + spared

    retry = outlook.pain(at, threat) + race.to_finish(left) - (race.to_finish(hp) - race.die)
    throws_left = max(0, left) / max(0.1, race.pace())
    return Moment(at, throw.section if throw else 0, threat, gain, retry, throws_left, scene)


def expected_worth(outlook: Outlook, ability: FighterAbility, hit: Moment) -> float:
    """An ability's worth to a throw that is not yet made. `hit` is the moment if it lands."""
    miss = outlook.table.miss_damage() if hit.scene else 1.5
    retry = outlook.chance * (miss + hit.gain(outlook.mean_section))
    missed = replace(hit, section=0, threat=miss, retry=retry)
    chances = {"hits": (1, 0), "misses": (0, 1), "struck": (0, 1)}.get(ability.when or "", (1, 1))
    on_hit = max(0, ability_worth(outlook, ability, hit)) if chances[0] else 0
    on_miss = max(0, ability_worth(outlook, ability, missed)) if chances[1] else 0
    return outlook.chance * on_hit + (1 - outlook.chance) * on_miss


def usual_moment(outlook: Outlook, at: int, damage: float = DAMAGE) -> Moment:
    return Moment(at, outlook.mean_section, 0, lambda more: damage * more, 0, 4)


def one_use_worth(outlook: Outlook, card: Card, at: int) -> float:
    """What a single-use card is worth if it is kept for the right time, often the boss."""
    damage = BOSS_DIE / 2.5
    moment = replace(usual_moment(outlook, at, damage), threat=2, retry=BOSS_DIE)
    usable = [each for each in card.abilities.values() if _fights_with(outlook, each)]
    return max((ability_worth(outlook, each, moment) for each in usable), default=0)


def _fights_with(outlook: Outlook, ability: FighterAbility) -> int:
    """The fights to come in which it can work. There is no clean-up after the boss."""
    return len(outlook.rooms_ahead) + (ability.when != "clean_up")


def card_worth(outlook: Outlook, card: Card, at: int, others: Sequence[Card]) -> float:
    """What a card adds, from now to the end, to a hero who carries `others`."""
    fights = len(outlook.rooms_ahead) + 1
    heroes = len(outlook.table.survivors())
    throws, boss_throws = 4 * (fights - 1) / heroes, 10 / heroes
    worth = 0.0
    if card.is_weapon and not card.single_use:
        weapons = [other for other in others if other.is_weapon]
        more = outlook.pace(at, [*weapons, card]) - outlook.pace(at, weapons)
        worth = more * (DAMAGE * throws + BOSS_DIE / 2 * boss_throws)
    if (card, at) not in outlook.worths:
        chances = throws + 2 * boss_throws
        outlook.worths[card, at] = list(_ability_worths(outlook, card, at, chances))
    return sum(outlook.worths[card, at], worth)


def _ability_worths(outlook: Outlook, card: Card, at: int, throws: float) -> Iterator[float]:
    if card.single_use:
        yield one_use_worth(outlook, card, at)
        return
    moment = usual_moment(outlook, at)
    for ability in card.abilities.values():
        fights = _fights_with(outlook, ability)
        if ability.when in ("fight_starts", "clean_up", "any_time"):
            each, times = ability_worth(outlook, ability, moment), float(fights)
        else:
            each, times = expected_worth(outlook, ability, moment), throws
        most = {"once_per_fight": 1.5 * fights, "once_per_dungeon": 2}.get(ability.limit, times)
        yield each * min(times, most)
