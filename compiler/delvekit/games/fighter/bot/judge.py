"""What an ability or a card is worth to the bot, in HP."""

from collections.abc import Callable, Sequence
from typing import Final, cast

from delvekit import abilities
from delvekit.abilities import (
    Ability,
    Aimed,
    Amount,
    AnyCost,
    AnyVerb,
    AnyWord,
    Comparison,
    Gain,
    InPlay,
    Lose,
    OfQuantity,
    Payment,
    Steps,
    Test,
    walk,
)
from delvekit.abilities.effects.hosting import STANDING
from delvekit.abilities.effects.lasting import amount_of
from delvekit.abilities.language.words import AnyCondition
from delvekit.abilities.runtime.events import Event
from delvekit.abilities.worth import GeneralVerb
from delvekit.games.fighter.bot.outlook import BOSS_DIE, FAINTING, Outlook
from delvekit.games.fighter.pieces import Card, combined
from delvekit.games.fighter.state import Hero
from delvekit.games.fighter.words.aid import Heal
from delvekit.games.fighter.words.attack import Damage, Numbered
from delvekit.games.fighter.words.monsters import Steal
from delvekit.games.fighter.words.scene import Scene, Use
from delvekit.games.fighter.words.throws import CancelThrow, OnThrows
from delvekit.games.fighter.words.turns import RegainDie

DAMAGE: Final = 1.6
"""A point of damage in an average fight."""
_LIKELY = {"type": 0.2, "boss": 0.3, "called": 0.3}


class Moment:
    """The circumstances in which an ability is weighed."""

    def __init__(
        self,
        at: int,
        section: float,
        threat: float,
        gain: Callable[[float], float],
        retry: float,
        throws_left: float,
        scene: Scene | None = None,
    ) -> None:
        self.at, self.section, self.retry, self.throws_left = at, section, retry, throws_left
        self.threat = threat
        """The damage that a miss is about to do."""
        self.gain = gain
        """What more damage would be worth."""
        self.scene = scene
        """None for a fight that is yet to come."""

    def for_hero(self, at: int) -> "Moment":
        return Moment(
            at, self.section, self.threat, self.gain, self.retry, self.throws_left, self.scene
        )

    def missed(self, threat: float, retry: float) -> "Moment":
        return Moment(self.at, 0, threat, self.gain, retry, self.throws_left, self.scene)


def ability_worth(outlook: Outlook, ability: Ability, moment: Moment) -> float:
    judge = Judge(outlook, moment)
    worth = judge.steps(ability.steps)
    for cost in ability.costs:
        worth -= judge.cost(cost)
    return worth * judge.chance(ability.test)


def _is_of_a_throw(word: AnyWord) -> bool:
    return isinstance(word, OfQuantity) and (
        word.quantity.name in ("section", "weapons") or word.of == "thrower"
    )


def _is_known_before_a_throw(condition: AnyCondition) -> bool:
    if isinstance(condition, Comparison) or condition.name in ("counter", "has", "in_play"):
        return not any(_is_of_a_throw(word) for word in walk([condition]))
    return condition.name in ("type", "boss", "room")


class Judge(abilities.Judge):
    def __init__(self, outlook: Outlook, moment: Moment) -> None:
        self.outlook, self.moment = outlook, moment

    def cost(self, cost: AnyCost) -> float:
        if not isinstance(cost, Payment):
            return self.counter()
        if cost.resource.name == "hp":
            return self.outlook.pain(self.moment.at, cost.number)
        is_gold = cost.resource.name == "gold"
        return (self.outlook.gold if is_gold else self.outlook.white_die) * cost.number

    def asked_of(self, key: str) -> "Judge":
        keys = [hero.key for hero in self.outlook.table.heroes]
        return Judge(self.outlook, self.moment.for_hero(keys.index(key)))

    def matters(self, verb: AnyVerb) -> bool:
        return self.moment.scene is None or verb.matters(self.moment.scene)

    def reach(self, verb: AnyVerb, usual: float) -> float:
        scene = self.moment.scene
        if not (isinstance(verb, Aimed) and verb.target.pool):
            return usual
        if scene is None or any(_is_of_a_throw(word) for word in walk(verb.target.parts)):
            return usual
        many = sum(who.hp > 0 for who in verb.candidates(scene))
        return min(many, verb.target.number) if verb.target.picks else many

    def steps(self, steps: Steps) -> float:
        """A special throw is weighed by how much harder it is."""
        total = 0.0
        for verb in steps.verbs:
            if isinstance(verb, OnThrows):
                total += self._on_throws(verb)
            else:
                total += verb.worth(self) if isinstance(verb, GeneralVerb) else self.verb(verb)
        return total

    def _on_throws(self, verb: OnThrows) -> float:
        outlook, scene = self.outlook, self.moment.scene
        if scene is None or not outlook.table.foe:
            return verb.worth(self)
        now, at = outlook.imposed, outlook.table.fight.turn
        if isinstance(verb, CancelThrow):
            hero, weapons = outlook.table.heroes[at], outlook.weapons(at)
            now, had = outlook.moves.imposed(at, weapons), hero.excused
            hero.excused = had + verb.excuses()  # Put back at once.
            then, hero.excused = outlook.moves.imposed(at, weapons), had
        else:
            then = combined(now, verb.value)
        more = outlook.facts.hit_chance(0, then) - outlook.facts.hit_chance(0, now)
        share = 1 if verb.target and verb.target.is_several else 1 / len(outlook.table.heroes)
        throws = verb.times or (
            1 if "throws" in verb.endings() else max(1, share * self.moment.throws_left)
        )
        return more * throws * (outlook.table.miss_damage() + DAMAGE * outlook.mean_section)

    def chance(self, test: Test) -> float:
        chance, scene = 1.0, self.moment.scene
        for condition in test.conditions:
            if scene and (scene.throw or scene.blow or _is_known_before_a_throw(condition)):
                chance *= condition.holds(scene)
            else:
                chance *= _LIKELY.get(condition.name, 0.4)
        return chance

    def side(self, is_players: bool) -> float:
        return 1.0 if is_players else -DAMAGE

    def occasions(self, until: str) -> float:
        return super().occasions(until) if until in ("", "clean_up", "fight_starts") else 1.0

    def event_amount(self) -> int:
        event = self.moment.scene and self.moment.scene.heard
        return event.amount if event and event.amount else super().event_amount()

    def _number(self, amount: Amount) -> float:
        if amount.is_fixed:
            return amount.times
        if amount.counts("section"):
            return amount.times * self.moment.section
        return amount.expected(self.moment.scene) if self.moment.scene else amount.guess()

    def verb(self, verb: AnyVerb) -> float:
        if isinstance(verb, Heal):
            return self._healing(verb)
        outlook, moment = self.outlook, self.moment
        amount = verb.number if isinstance(verb, Numbered) else amount_of(verb)
        value = self._number(amount) if amount else 0
        if isinstance(verb, Damage) and verb.target.kind == "hero":
            return -self._pain(verb, value)
        gain, threat = moment.gain, moment.threat
        miss = outlook.table.miss_damage() if moment.scene else 1.5
        match verb.name:
            case "add_damage" | "damage":
                return gain(value)
            case "multiply_damage":
                return gain(moment.section * (value - 1))
            case "set_section":
                return gain(max(0, value - moment.section))
            case "set_damage":
                throw = moment.scene.throw if moment.scene else None
                return gain(value - (throw.damage(outlook.table) if throw else moment.section))
            case "throw_again":
                return outlook.chance * gain(outlook.mean_section) - (1 - outlook.chance) * miss
            case "rethrow":
                return moment.retry
            case "prevent":
                left = max(0, threat - value)
                return outlook.pain(moment.at, threat) - outlook.pain(moment.at, left)
            case "reflect":
                return gain(min(value, threat))
        if moment.scene and not verb.matters(moment.scene) and verb.name != "become":
            return 0
        if isinstance(verb, (Gain, Lose)):
            return self._goods(verb)
        misses_left = (1 - outlook.chance) * moment.throws_left
        match verb.name:
            case "capture":
                return DAMAGE * miss * self._is_cleaned_up()
            case "party_damage":
                return gain(value * outlook.chance * moment.throws_left)
            case "weaken":
                return min(value, miss) * misses_left
            case "immune":
                return miss * misses_left / max(1, len(outlook.table.awake()))
            case "cancel_abilities":
                return 0.7 * moment.throws_left
            case "revive":
                return (FAINTING + value) * (1 if moment.scene else 0.5)
            case "regain_die":
                assert isinstance(verb, RegainDie)
                dice = len(verb.dice(moment.scene)) if moment.scene else 1 + (verb.value == "all")
                return dice * (outlook.race(moment.at).die if moment.scene else 2)
        return -self._harm(verb, value, miss, misses_left)

    def _harm(self, verb: AnyVerb, value: float, miss: float, misses_left: float) -> float:
        """What the party loses by one of a monster's verbs."""
        outlook, scene, foe = self.outlook, self.moment.scene, self.outlook.table.foe
        race = outlook.race(self.moment.at) if scene and foe else None
        to_finish = race.to_finish(foe.hp) if race and foe else DAMAGE * 4
        match verb.name:
            case "destroy_equipment":
                return 5 * value
            case "strike_everyone":
                return miss * max(0, len(outlook.table.awake()) - 1)
            case "counts_as_miss":
                shares = outlook.facts.target.shares.items()
                return to_finish * sum(share for section, share in shares if section <= value)
            case "ban":
                return race.die if race else 2
            case "skip_turn":  # The next hero throws the same die, so little is lost.
                return 0.2
            case "steal":  # It will most likely come back.
                return 0.3 * sum(
                    abs(self._number(each)) for each in cast("Steal", verb).amounts.values()
                )
            case "become":
                return DAMAGE * outlook.moves.card("bosses", verb.value).hp - to_finish * bool(foe)
            case "escape":
                gold = outlook.moves.monster_card().gold if race else 2
                return outlook.gold * (gold + outlook.table.stolen("gold")) - to_finish
        raise NotImplementedError(verb.name)

    def _pain(self, verb: Damage, damage: float) -> float:
        outlook, scene = self.outlook, self.moment.scene
        if (
            scene is None
            or verb.awaits_pick(scene)
            or (verb.target.needs == "die" and not scene.throw)
        ):
            return damage * verb.target.reach()
        able = [
            outlook.table.place_of(who) for who in verb.candidates(scene) if isinstance(who, Hero)
        ]
        pains = sorted(outlook.pain(at, damage) for at in able)
        return sum(pains[: verb.target.number] if verb.target.picks else pains)

    def _is_cleaned_up(self) -> bool:
        outlook = self.outlook
        return not outlook.table.at_boss if self.moment.scene else bool(outlook.rooms_ahead)

    def _goods(self, verb: Gain | Lose) -> float:
        outlook, total = self.outlook, 0.0
        for goods in verb.goods:
            assert goods.amount is not None
            if goods.resource.name == "gold":
                each = outlook.gold if self.moment.scene else outlook.later_gold
            elif goods.resource.name == "white_dice":
                each = outlook.white_die
            else:
                each = 6.0 * self._is_cleaned_up()
            total += each * self._number(goods.amount)
        if isinstance(verb, Gain):
            return total
        return -total

    def _healing(self, heal: Heal) -> float:
        outlook, scene, how = self.outlook, self.moment.scene, heal.target.name
        amount = self.moment.section if heal.is_dealt else self._number(heal.amount)
        if heal.target.kind == "monster":
            foe = outlook.table.foe if scene else None
            return -DAMAGE * (min(amount, foe.full_hp - foe.hp) if foe else amount)
        if scene is None:
            return 0.7 * min(amount, 6) * (len(outlook.table.awake()) if how == "each" else 1)
        heroes = outlook.table.heroes
        able = heroes if heal.awaits_pick(scene) else heal.candidates(scene)
        reliefs = [
            outlook.relief(outlook.table.place_of(who), amount)
            for who in able
            if isinstance(who, Hero)
        ]
        return sum(reliefs if how == "each" else sorted(reliefs)[-heal.target.number :])


def scene_of(outlook: Outlook, use: Use) -> Scene:
    held = InPlay(use.card.id, use.counters, use.spent or {})
    scene = Scene(outlook.moves, use.card, held, use.key, use.bearer, use.throw, use.blow)
    scene.chosen = next((hero for hero in outlook.table.heroes if hero.key == use.chosen), None)
    if use.amount is not None:
        scene.heard = Event("", None, use.amount)
    return scene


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


def expected_worth(outlook: Outlook, ability: Ability, hit: Moment) -> float:
    """An ability's worth to a throw that is not yet made. `hit` is the moment if it lands."""
    if ability.when == "kills":  # About one throw in four.
        return outlook.chance * max(0, ability_worth(outlook, ability, hit)) / 4
    chance, on_hit, on_miss = outlook.chance, 0.0, 0.0
    if ability.when not in ("misses", "struck"):
        on_hit = max(0.0, ability_worth(outlook, ability, hit))
    if ability.when != "hits":
        miss = outlook.table.miss_damage() if hit.scene else 1.5
        missed = hit.missed(miss, chance * (miss + hit.gain(outlook.mean_section)))
        on_miss = max(0.0, ability_worth(outlook, ability, missed))
    return chance * on_hit + (1 - chance) * on_miss


def usual_moment(outlook: Outlook, at: int, damage: float = DAMAGE) -> Moment:
    return Moment(at, outlook.mean_section, 0, lambda more: damage * more, 0, 4)


def one_use_worth(outlook: Outlook, card: Card, at: int) -> float:
    """What a single-use card is worth if it is kept for the right time, often the boss."""
    damage = BOSS_DIE / 2.5
    moment = usual_moment(outlook, at, damage)
    moment.threat, moment.retry = 2.0, BOSS_DIE
    usable = [each for each in card.abilities.values() if _fights_with(outlook, each)]
    worths = [ability_worth(outlook, each, moment) for each in usable]
    return worths[0] if len(worths) == 1 else max(worths, default=0.0)


def _fights_with(outlook: Outlook, ability: Ability) -> int:
    """The fights to come in which it can work. There is no clean-up after the boss."""
    return len(outlook.rooms_ahead) + (ability.when != "clean_up")


def card_worth(outlook: Outlook, card: Card, at: int, others: Sequence[Card]) -> float:
    """What a card adds, from now to the end, to a hero who carries `others`."""
    heroes = outlook.survivors
    throws, boss_throws = 4 * len(outlook.rooms_ahead) / heroes, 10 / heroes
    worth = 0.0
    if card.is_weapon and not card.single_use:
        weapons = [other for other in others if other.is_weapon]
        more = outlook.pace(at, [*weapons, card]) - outlook.pace(at, weapons)
        worth = more * (DAMAGE * throws + BOSS_DIE / 2 * boss_throws)
    if not card.abilities:
        return worth
    worths = outlook.worths.get((card, at))
    if worths is None:
        chances = throws + 2 * boss_throws
        worths = outlook.worths[card, at] = _ability_worths(outlook, card, at, chances)
    for each in worths:
        worth += each
    return worth


def _ability_worths(outlook: Outlook, card: Card, at: int, throws: float) -> list[float]:
    if card.single_use:
        return [one_use_worth(outlook, card, at)]
    moment, worths = usual_moment(outlook, at), []
    for ability in card.abilities.values():
        fights = _fights_with(outlook, ability)
        if ability.when in ("fight_starts", "clean_up", "any_time", STANDING):
            each, times = ability_worth(outlook, ability, moment), float(fights)
        else:
            each, times = expected_worth(outlook, ability, moment), throws
        if ability.limit == "once_per_encounter":
            times = min(times, 1.5 * fights * ability.times)
        elif ability.limit == "once_per_dungeon":
            times = min(times, 2.0 * ability.times)
        worths.append(each * times)
    return worths
