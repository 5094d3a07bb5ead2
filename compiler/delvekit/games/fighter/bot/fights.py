"""The bot's choices in a fight: dice, weapons, abilities, and when to pay for more dice."""

from itertools import permutations
from math import ceil, inf

from delvekit.abilities import Ways
from delvekit.engine import Decision
from delvekit.games.fighter.bot.judge import (
    DAMAGE,
    Judge,
    Moment,
    ability_worth,
    expected_worth,
    moment_of,
    one_use_worth,
    scene_of,
    usual_moment,
)
from delvekit.games.fighter.bot.outlook import Outlook
from delvekit.games.fighter.pieces import combined
from delvekit.games.fighter.rules.attack import THROW
from delvekit.games.fighter.rules.fight import GIVE_UP, IMPOSSIBLE, RECLAIM
from delvekit.games.fighter.rules.referee import PASS
from delvekit.games.fighter.state import COLORS, WHITE
from delvekit.games.fighter.words.scene import Pick, Use


def best_use(outlook: Outlook, decision: Decision) -> str | None:
    """The ability on offer that is worth most now, if that beats keeping it."""
    best, most = None, 0.05
    for answer, use in decision.about.items():
        ability = use.card.abilities[use.key]
        worth = ability_worth(outlook, ability, moment_of(outlook, use))
        if not outlook.table.at_boss and (use.card.single_use or "dungeon" in ability.limit):
            worth -= one_use_worth(outlook, use.card, use.bearer)
        if worth > most:
            best, most = answer, worth
    return best


def use(outlook: Outlook, decision: Decision) -> str:
    return best_use(outlook, decision) or PASS


def color(outlook: Outlook, decision: Decision) -> str:
    def worth(answer: str) -> float:
        use: Use = decision.about[answer]
        return ability_worth(outlook, use.card.abilities[use.key], moment_of(outlook, use))

    return max(decision.options, key=worth)


def way(outlook: Outlook, decision: Decision) -> str:
    ways: Ways = decision.about
    assert isinstance(ways.about, Use)
    return ways.best(Judge(outlook, moment_of(outlook, ways.about)))


def whom(outlook: Outlook, decision: Decision) -> str:
    pick: Pick = decision.about
    table, verb = outlook.table, pick.verb
    able = {hero.key: hero for hero in table.heroes if hero.key in decision.options}
    judge = Judge(outlook, moment_of(outlook, pick.use))
    if verb.name == "effect" and not verb.shields() and judge.steps(verb.ability.steps) > 0:
        # A boon to throwing goes to whoever throws soonest.
        order = table.awake(table.fight.turn + (pick.use.throw is not None))
        soonest = [table.heroes[at].key for at in order if table.heroes[at].key in able]
        if soonest:
            return soonest[0]
    if verb.name == "skip_turn":  # The frailest is kept out of harm's way.
        return min(able, key=lambda key: able[key].hp)
    if verb.name == "revive":  # A scar costs most to whoever has some.
        return max(able, key=lambda key: able[key].scars)
    return judge.pick(verb, able)


def call(outlook: Outlook, decision: Decision) -> str:
    """The section with the most to gain: its odds times its number."""
    shares, least = outlook.facts.target.shares, outlook.table.misses_up_to()
    return max(decision.options, key=lambda key: shares[int(key)] * int(key) * (int(key) > least))


def easiest_throw(outlook: Outlook, decision: Decision) -> str:
    chance = outlook.facts.hit_chance
    return max(decision.options, key=lambda id: chance(0, combined(outlook.imposed, [id])))


def dare(outlook: Outlook, decision: Decision) -> str:
    """Taken if its reward makes up for the hits that become misses."""
    chance, at = outlook.facts.hit_chance, outlook.table.fight.turn
    plain = chance(decision.seat, outlook.imposed)
    dared = chance(decision.seat, combined(outlook.imposed, [decision.about.throw]))
    reward = ability_worth(outlook, decision.about.reward, usual_moment(outlook, at))
    hit = DAMAGE * outlook.mean_section + outlook.table.miss_damage()
    return "yes" if dared * reward > (plain - dared) * hit else "no"


def is_hopeless(outlook: Outlook) -> bool:
    """Whether the throw is so hard that an unknown monster is worth everyone's HP."""
    table = outlook.table
    cost = outlook.moves.figures["impossible_hp"]
    room = outlook.facts.room(table)
    ease = outlook.facts.hit_chance(0, room.throws if room else ())
    is_safe = any(hero.hp > cost for hero in table.heroes)
    return is_safe and outlook.facts.hit_chance(0, outlook.imposed) < 0.25 * ease


def turn(outlook: Outlook, decision: Decision) -> str:
    options = decision.options
    if IMPOSSIBLE in options and is_hopeless(outlook):
        return IMPOSSIBLE
    if answer := best_use(outlook, decision):
        return answer
    if dice := [color for color in COLORS if color in options]:
        return _die(outlook, dice)
    if WHITE in options and RECLAIM in options:
        return WHITE if _white_is_cheaper(outlook) else RECLAIM
    return next(answer for answer in (WHITE, RECLAIM, GIVE_UP) if answer in options)


def _die(outlook: Outlook, dice: list[str]) -> str:
    """Share the dice out among the next heroes, the present one counting most."""
    if len(dice) == 1:
        return dice[0]
    table = outlook.table
    order = (table.awake(table.fight.turn) * len(dice))[: len(dice)]
    worths = {at: _icon_worths(outlook, at, dice) for at in set(order)}
    best, most = dice[0], -inf
    for shared in permutations(dice):
        worth, weight = 0.0, 1.0
        for place, die in enumerate(shared):
            worth += worths[order[place]][die] * weight
            weight *= 0.75
        if worth > most:
            best, most = shared[0], worth
    return best


def _icon_worths(outlook: Outlook, at: int, dice: list[str]) -> dict[str, float]:
    hero, foe = outlook.table.heroes[at], outlook.table.foe
    sheet, hp = outlook.moves.sheet(at), foe.hp if foe else 0
    worths = dict.fromkeys(dice, 0.0)
    worth_a_point, most = 1.0 + outlook.table.miss_damage(), hp - 1.0
    for die in dice:
        if die in sheet.abilities and die not in hero.scarred:
            scene = scene_of(outlook, Use(sheet, die, hero.sheet.counters, at))
            moment = Moment(
                at, outlook.mean_section, 0, lambda n: worth_a_point * min(n, most), 0, hp, scene
            )
            worths[die] = expected_worth(outlook, sheet.abilities[die], moment)
    return worths


def _white_is_cheaper(outlook: Outlook) -> bool:
    table, foe = outlook.table, outlook.table.foe
    assert foe is not None
    awake = table.awake()
    if all(table.heroes[at].hp <= foe.damage for at in awake):
        return True
    race = outlook.race(table.fight.turn).priced(0, 1)
    throws = race.to_finish(foe.hp)
    reclaim = sum(outlook.pain(at, foe.damage) for at in awake)
    return throws * outlook.white_die < reclaim * (ceil(throws / 3) + 0.2)


def weapon(outlook: Outlook, decision: Decision) -> str:
    table = outlook.table
    at, hp = table.fight.turn, table.foe.hp if table.foe else 0
    race = outlook.race(at)
    race = race.priced(round(outlook.pain(at, race.miss)), race.die)
    loadouts = outlook.loadouts(at, outlook.weapons(at), outlook.imposed)
    best = min(loadouts, key=lambda cards: race.after(loadouts[cards], hp))
    wanted, chosen = [card.id for card in best], [card.id for card in decision.about]
    missing = [id for id in wanted if wanted.count(id) > chosen.count(id)]
    return f"wield {missing[0]}" if missing else THROW
