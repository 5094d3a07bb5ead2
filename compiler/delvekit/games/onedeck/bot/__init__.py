"""The smart bot: the solver for its dice, and rules of thumb for doors and loot."""

from collections.abc import Callable
from random import Random
from typing import ClassVar, Final

from delvekit.abilities import Ways
from delvekit.engine import Decision
from delvekit.games.onedeck.bot.judge import Judge, pick_way
from delvekit.games.onedeck.bot.risk import option_risks, risk
from delvekit.games.onedeck.bot.tactics import EFFORT, Tactics, pick_hero
from delvekit.games.onedeck.pieces import Cards, Encounter, Power
from delvekit.games.onedeck.rules.advice import Advice
from delvekit.games.onedeck.rules.referee import Referee, reader
from delvekit.games.onedeck.state import HEROIC, Die, Hero, Table

# What loot is worth, in XP.
ITEM: Final = 5.0
HEALTH: Final = 1.5
SKILL: Final = 3.6
POTION: Final = 4.6
LEVEL: Final = 1.5
_WEIGHED = ("covered", "wounded", "dies", "encounter_ends", "loots", "levels_up", "turn_ends")
_MOST_POTIONS: Final = 10
"""In one encounter."""
_ON_BOXES = ("add_box", "remove_box", "uncover", "raise_boxes")
BOLDNESS, CAUTION = 1.2, 0.16
"""The bot faces a door whose likely damage is below the first, plus the second of its life."""


class SmartBot:
    only_looks: ClassVar[bool] = True
    uses_random: ClassVar[bool] = False

    def __init__(self, cards: Cards, random: Random) -> None:
        self.cards = cards
        self.tactics: Tactics | None = None
        """The reasoning behind the skill that is being used."""
        self._drunk: dict[int, int] = {}

    def answer(self, decision: Decision, look: Callable[[], Table]) -> str:
        if isinstance(decision.about, Ways):
            return pick_way(decision.about, reader(self.cards, look()))
        if decision.topic not in _POLICIES and decision.topic not in ("place", "die", "color"):
            return decision.default or next(iter(decision.options))
        referee = reader(self.cards, look())
        if decision.topic == "place":
            return self._place(decision, referee)
        if decision.topic in _POLICIES:
            if decision.topic != "hero":
                self.tactics = None
            return _POLICIES[decision.topic](decision, referee)
        return (self.tactics or Tactics(referee)).answer(decision, referee)

    def _place(self, decision: Decision, referee: Referee) -> str:
        move = None
        if any(key.startswith(("use ", "drink ")) for key in decision.options):
            self.tactics = Tactics(referee)
            move = self.tactics.best_move(decision)
        if move and move.startswith("drink "):  # A potion may give back its own token.
            bout = referee.table.bouts
            self._drunk = {bout: self._drunk.get(bout, 0) + 1}
            move = move if self._drunk[bout] <= _MOST_POTIONS else None
        if move is None:
            self.tactics = None
        return move or next(iter(decision.options))


def _life(referee: Referee) -> float:
    spare = [referee.spare(hero) for hero in referee.table.heroes]
    return min(spare) * len(spare) + 2.5 * referee.table.potions


def _nerve(referee: Referee) -> float:
    """The most damage that a card is worth."""
    life = _life(referee)
    return min(BOLDNESS + CAUTION * life, 0.55 * life)


def _action(decision: Decision, referee: Referee) -> str:
    table, options = referee.table, decision.options
    for hero in table.heroes:
        # A potion heals most at a turn's start: drink it as soon as none of it is wasted.
        if hero.damage >= referee.healing(hero) and f"heal {hero.id}" in options:
            return f"heal {hero.id}"
    risks = {f"enter {id}": risk(referee, referee.card(id)) for id in table.open}
    safest = min(risks, key=risks.__getitem__, default=None)
    if safest and risks[safest] <= _nerve(referee):
        return safest
    return next(key for key in ("door", "explore", "descend", safest) if key and key in options)


def _door(decision: Decision, referee: Referee) -> str:
    card, table = referee.foe(), referee.table
    assert card is not None
    if "flee" in decision.options and risk(referee, card) > _nerve(referee):
        is_last_room = not table.closed and len(table.open) >= referee.terms().doors
        others = [risk(referee, referee.card(id)) for id in table.open[:-1]]
        # With every door open, one of them must be faced.
        if not (is_last_room and table.deck and risk(referee, card) <= min(others, default=99)):
            return "flee"
    potions = [key for key in decision.options if key.startswith("drink ")]
    is_last_chance = referee.options["invisibility"] == "before"
    return potions[0] if potions and is_last_chance and risk(referee, card) > 3 else "face"


def _stairs(decision: Decision, referee: Referee) -> str:
    table, figures = referee.table, referee.figures
    is_last = table.floor == len(referee.cards.dungeon.floors)
    hurts = table.stairs + figures["turn_time"] >= figures["stairs_time"]
    has_door = table.closed or any(
        risk(referee, referee.card(id)) + hurts <= _nerve(referee) for id in table.open
    )
    if has_door and (not hurts or (not is_last and _life(referee) > 5)):
        return "stay"
    heals = table.potions and any(
        h.damage >= figures["healing"]["turn_start"] for h in table.heroes
    )
    may_leave = referee.options["descend"] == "any-time" or not (table.closed or table.open)
    return "stay" if is_last and heals and may_leave and not hurts else "descend"


def _option(decision: Decision, referee: Referee) -> str:
    card = referee.foe()
    assert card is not None
    risks = option_risks(referee, card)
    return min(risks, key=risks.__getitem__)


def _danger(referee: Referee) -> float:
    card = referee.foe()
    return risk(referee, card) if card else 9


def _power(decision: Decision, referee: Referee) -> str:
    power: Power = decision.about.power
    pay, is_scarce = power.price, power.ability.limit == "once_per_dungeon"
    if power.has_counters and not pay and not is_scarce:
        return "use" if Judge(referee, power).steps(power.ability.steps) > 0 else "pass"
    is_weighed = power.lasts or power.ability.hearing or power.ability.when in _WEIGHED
    if is_weighed or power.ability.uses("return_to_deck", *_ON_BOXES):
        judge = Judge(referee, power)
        price = sum(map(judge.cost, power.ability.costs)) + 2 * is_scarce
        return "use" if judge.steps(power.ability.steps) > price else "pass"
    if power.ability.when != "before_roll":
        return decision.default or "pass"
    price = 0.2 * pay.get("time", 0) * (1 if referee.table.deck else 2) + 2.5 * pay.get("damage", 0)
    return "use" if _danger(referee) > 0.3 + price + 3 * is_scarce else "pass"


def _stored(decision: Decision, referee: Referee) -> str:
    return next(iter(decision.options)) if _danger(referee) > 0.1 else "keep"


def _saved(decision: Decision, referee: Referee) -> str:
    """The lowest die that does most, if that spares more than time."""
    solver, supply = Advice(referee).solver(), referee.supply(HEROIC)
    dice = [die for _, die in referee.table.pool()]
    hero = next(hero for hero in referee.table.heroes if hero.id == decision.about)
    saved = [Die(HEROIC, n) for n in sorted(hero.saved)]
    now = solver.cost(dice, supply, EFFORT)
    costs = [solver.cost([*dice, die], supply, EFFORT) for die in saved]
    if min(costs) >= now and len(saved) > 1:  # They may help only together.
        costs[-1] = solver.cost([*dice, *saved], supply, EFFORT)
    return f"add {saved[costs.index(min(costs))].value}" if now - min(costs) > 1 else "keep"


def _set_aside(decision: Decision, referee: Referee) -> str:
    """The colour that it has most of, for the boxes that ask for it."""
    hero = next(hero for hero in referee.table.heroes if hero.id == decision.about)
    printed = referee.boss.boxes if referee.at_boss else []
    dice, asked = referee.dice(hero), [each.box.color for each in printed]
    return max(decision.options, key=lambda color: dice[color] - asked.count(color))


def _item_worth(referee: Referee, card: Encounter, hero: Hero) -> float:
    dice = referee.dice(hero)
    worth = HEALTH * card.item.get("health", 0)
    for power in card.traits:
        judge = Judge(referee, power)
        worth += max(-ITEM, min(ITEM, judge.steps(power.ability.steps)))
    # A die is worth more in a colour that the hero is short of.
    return worth + sum(card.item.get(c, 0) * (ITEM + 0.6 - 0.25 * n) for c, n in dice.items())


def _skill_worth(referee: Referee, card: Encounter) -> float:
    assert card.skill is not None
    ability = card.skill.ability
    if not ability.steps.verbs:
        return 0
    if ability.hearing or card.skill.lasts:
        worth = Judge(referee, card.skill).steps(ability.steps)
        return min(ITEM + 1, SKILL - 1 + worth / 5) if worth > 0 else 0
    if ability.when != "placing":
        return SKILL - (0.6 if ability.uses("heal", "store") else 1.5)
    return SKILL + 0.5 * (not ability.costs) - 1.0 * ("combat" not in card.skill.kinds)


def _loot(decision: Decision, referee: Referee) -> str:
    card, table = referee.card(decision.about), referee.table
    is_top = table.level == len(referee.figures["levels"])

    def as_xp(xp: int) -> float:
        return xp * (0.7 if is_top else 1) + LEVEL * bool(referee.xp() + xp >= referee.level["xp"])

    def worth(key: str) -> float:
        use, _, id = key.partition(" ")
        if use not in ("item", "skill"):
            return {"xp": as_xp(referee.next_xp(card.id)), "potion": POTION}.get(use, -1)
        hero = next(hero for hero in table.heroes if hero.id == id)
        held = hero.items if use == "item" else hero.skills
        gain = _worth(referee, use, card, hero) - 0.01 * len(held)
        if len(held) < referee.limit(f"{use}s"):
            return gain
        olds = map(referee.card, held)
        return gain + max(as_xp(old.xp) - _worth(referee, use, old, hero) for old in olds) - 0.3

    return max(decision.options, key=worth)


def _worth(referee: Referee, use: str, card: Encounter, hero: Hero) -> float:
    return _item_worth(referee, card, hero) if use == "item" else _skill_worth(referee, card)


def _give_up(decision: Decision, referee: Referee) -> str:
    use = decision.topic.removeprefix("give up ")
    hero = next(hero for hero in referee.table.heroes if hero.id == decision.about)
    cards = [referee.card(id) for id in decision.options]
    return max(cards, key=lambda card: card.xp - _worth(referee, use, card, hero)).id


def _mark(decision: Decision, referee: Referee) -> str:
    """The talent that is nearest to done, of those that this dungeon can finish."""
    difficulty = referee.cards.dungeon.difficulty
    needs: dict[str, list[int]] = decision.about
    return min(needs, key=lambda key: (sum(needs[key][difficulty:]), sum(needs[key])))


_POLICIES: dict[str, Callable[[Decision, Referee], str]] = {
    "action": _action,
    "door": _door,
    "stairs": _stairs,
    "option": _option,
    "feat": _power,
    "skill": _power,
    "trait": _power,
    "stored": _stored,
    "saved": _saved,
    "set aside": _set_aside,
    "hero": pick_hero,
    "loot": _loot,
    "give up item": _give_up,
    "give up skill": _give_up,
    "mark": _mark,
}
