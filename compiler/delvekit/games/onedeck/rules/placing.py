"""Placing, trading and discarding dice, and using skills and potions, in any order (O25)."""

from collections.abc import Callable, Sequence
from functools import partial

from delvekit.engine import Decision, Flow, decide
from delvekit.games.onedeck.pieces import Power
from delvekit.games.onedeck.rules.advice import Advice
from delvekit.games.onedeck.rules.menu import Menu
from delvekit.games.onedeck.rules.referee import Referee
from delvekit.games.onedeck.rules.solver import Placement
from delvekit.games.onedeck.state import HEROIC, Bout, Box, Die, Hero, listed
from delvekit.games.onedeck.words.nouns import box_label, stakes
from delvekit.games.onedeck.words.scene import Happening, Scene

Held = tuple[Hero, Die]
Move = Callable[[], Flow[None]]
_SKILLS_FIRST = " The suggestion uses no skill or potion: use those first."


def place_dice(referee: Referee) -> Flow[None]:
    moves: dict[str, Move] = {}
    is_read = referee.log.is_read
    accepted, advice = False, Advice(referee)

    def menu() -> Menu:
        nonlocal advice
        moves.clear()
        options, advice = {}, Advice(referee)
        if not accepted:
            options["best"] = advice.label() if is_read else ""
        options["done"] = advice.label_as_it_stands() if is_read else ""
        powers = _powers(referee)
        for key, (label, move) in (powers | _placings(referee) | _shuffles(referee)).items():
            options[key], moves[key] = label, move
        prompt = "Place your dice." + _SKILLS_FIRST * bool(powers and not accepted)
        return Menu("place", prompt, options, next(iter(options)), pauses=accepted)

    while (key := (yield from referee.ask(menu))) != "done":
        accepted = key == "best"
        if not accepted:
            yield from moves[key]()
            continue
        if referee.cards.counts_covered or referee.is_heard("covered"):
            yield from _accept_box_by_box(referee)
        else:
            _accept(referee, advice.placement)
        toll = advice.toll_as_it_stands()
        # Spare dice may still buy something; if they cannot, there is nothing more to ask.
        is_clean = not (toll.hearts or toll.left.skulls or (toll.time and not referee.at_boss))
        if (is_clean and toll.loot) or not (power_moves(referee) or referee.invisibility()):
            return


def is_open(bout: Bout, at: int) -> bool:
    """Whether dice may go on the box now. Armor comes first (O31)."""
    box = bout.boxes[at]
    if bout.placed[at] or (box.again and not bout.placed[at - 1]):
        return False
    return box.armor or all(
        dice for each, dice in zip(bout.boxes, bout.placed, strict=True) if each.armor
    )


def _can_cover(box: Box, pool: Sequence[Held], shown: set[int] | None) -> bool:
    if box.needs or shown is not None:
        return bool(box.wants((), [die for _, die in pool], shown))
    return sum(die.value for _, die in pool if box.takes(die)) >= box.number


def _placings(referee: Referee) -> dict[str, tuple[str, Move]]:
    bout, pool = referee.bout, referee.table.pool()
    keys, shown = bout.box_keys(), bout.shown()
    moves: dict[str, tuple[str, Move]] = {}
    for at, box in enumerate(bout.boxes):
        if is_open(bout, at) and _can_cover(box, pool, shown):
            label = ""
            if referee.log.is_read:
                cost = stakes(box.hearts, box.time, box.skulls)
                label = f"Cover {box_label(box)}" + f" ({cost})" * bool(cost)
            moves[keys[at]] = label, partial(_cover, referee, at)
    return moves


def power_moves(referee: Referee, wanted: str = "") -> dict[str, tuple[Power, Move]]:
    """The skills and potions that can be used now. Invisibility is offered with every menu.

    If one key is `wanted`, the others may be left out.
    """
    moves: dict[str, tuple[Power, Move]] = {}
    for hero in referee.table.heroes:
        for power in referee.powers(hero):
            if power.ability.when == "placing":
                if wanted and not wanted.startswith(power.use_key(hero)):
                    continue
                scene = Scene(referee, power, hero, Happening())
                if referee.is_ready(scene):
                    key = power.use_key(hero)
                    if key in moves:  # A feat may have the name of a skill.
                        moves[f"{key} (feat)"] = moves[key]
                    moves[key] = power, partial(referee.use, scene)
    for potion in () if wanted in moves else referee.potions():  # O70
        if not potion.is_invisibility and referee.drinkers(potion):
            moves[f"drink {potion.piece[1]}"] = potion, partial(referee.drink, potion)
    return moves


def _powers(referee: Referee) -> dict[str, tuple[str, Move]]:
    heroes = referee.table.heroes
    moves = {}
    for key, (power, move) in power_moves(referee).items():
        verb = ""
        if referee.log.is_read:
            owners = [f"{hero.name}'s " for hero in heroes if key.startswith(power.use_key(hero))]
            verb = f"Use {owners[0] * (len(heroes) > 1)}" if owners else "Drink "
        moves[key] = verb + referee.label(power), move
    return moves


def _shuffles(referee: Referee) -> dict[str, tuple[str, Move]]:
    pool, size = referee.table.pool(), referee.bout.trade_dice
    moves: dict[str, tuple[str, Move]] = {}
    tradable = [die for _, die in pool if not die.armor_only]
    if (
        len(tradable) >= size
        and referee.may("trade")
        and (referee.supply(HEROIC) or any(d.color == HEROIC for d in tradable))
    ):
        moves["trade"] = f"Trade {size} dice for a heroic die", partial(_trade, referee)
    if pool:
        moves["discard"] = "Discard a die", partial(_discard, referee)
    return moves


def _pick(
    referee: Referee, verb: str, prompt: str, dice: Sequence[Held], default: Held | None = None
) -> Flow[Held]:
    several = len(referee.table.heroes) > 1

    def key(held: Held) -> str:
        return referee.table.die_key(*held)

    by_key = {key(held): held for held in sorted(dice, key=lambda held: held[1])}
    labels = {
        key: die.label + f" ({hero.name})" * several if referee.log.is_read else ""
        for key, (hero, die) in by_key.items()
    }
    asked = Decision(0, "pool die", prompt, labels, verb, default and key(default))
    picked = yield from decide(asked)
    referee.bout.lifted.append(picked)
    return by_key[picked]


def _cover(referee: Referee, at: int) -> Flow[None]:
    """One die for a small box (O26); for a wide one, dice of either hero that add up (O27)."""
    box = referee.bout.boxes[at]
    left = [held for held in referee.table.pool() if box.takes(held[1])]
    picked: list[Held] = []
    referee.bout.lifted_to = at
    shown = referee.bout.shown()
    is_fussy = bool(box.needs) or shown is not None  # O77, O98
    while is_fussy and (values := box.wants([d for _, d in picked], [d for _, d in left], shown)):
        able = [held for held in left if held[1].value in values]
        thrifty = min(able, key=lambda held: (held[1].color == HEROIC, held[1].value))
        prompt = f"Which die goes on {box_label(box)}?" if referee.log.is_read else ""
        picked.append((yield from _pick(referee, "cover", prompt, able, thrifty)))
        left.remove(picked[-1])
    while not is_fussy and (short := box.number - sum(die.value for _, die in picked)) > 0:
        enough = [held for held in left if held[1].value >= short]
        thrifty = min(
            enough or left, key=lambda held: (held[1].color == HEROIC, abs(held[1].value - short))
        )
        prompt = ""
        if referee.log.is_read:
            prompt = f"Which die goes on {box_label(box)}?" + f" It needs {short} more." * bool(
                picked
            )
        picked.append((yield from _pick(referee, "cover", prompt, left, thrifty)))
        left.remove(picked[-1])
    referee.bout.lifted, referee.bout.lifted_to = [], -1
    _put(referee, at, picked)
    if referee.is_heard("covered"):
        yield from _tell_covered(referee, at, picked[0][0])


def _tell_covered(referee: Referee, at: int, hero: Hero) -> Flow[None]:
    """O91."""
    bout, event = referee.bout, Happening()
    box = bout.boxes[at]
    if not box.was_covered:
        bout.boxes[at] = box._replace(was_covered=True)
        event.excess = 0 if box.needs else sum([die.value for die in bout.placed[at]]) - box.number
        yield from referee.fire("covered", hero, event)


def _put(referee: Referee, at: int, dice: Sequence[Held]) -> None:
    bout = referee.bout
    for hero, die in dice:
        hero.dice.remove(die)
        bout.placed[at].append(die)  # O73
    if referee.log.is_read:
        label, shown = box_label(bout.boxes[at]), listed(bout.placed[at])
        referee.log("placed", "Covered {box} with {dice}.", box=label, dice=shown)
    if referee.stage and referee.cards.counts_covered:
        referee.stage.changed()


def _trade(referee: Referee) -> Flow[None]:
    left = [held for held in referee.table.pool() if not held[1].armor_only]
    picked: list[Held] = []
    while len(picked) < referee.bout.trade_dice:
        # With no heroic die in the supply, the trade must hand one in (O22).
        must = not picked and not referee.supply(HEROIC)
        dice = [held for held in left if held[1].color == HEROIC or not must]
        picked.append((yield from _pick(referee, "trade", "Trade which die?", dice)))
        left.remove(picked[-1])
    hero = yield from referee.pick_hero("traded", "Who takes the heroic die?", referee.table.heroes)
    referee.bout.lifted = []
    _swap(referee, picked, hero)


def _swap(referee: Referee, dice: Sequence[Held], owner: Hero) -> Held:
    for hero, die in dice:
        hero.dice.remove(die)
    heroic = Die(HEROIC, min(die.value for _, die in dice))  # O30
    owner.dice.append(heroic)
    if referee.log.is_read:
        traded = listed(die for _, die in dice)
        referee.log("traded", "Traded {dice} for {die}.", dice=traded, die=heroic.label)
    return owner, heroic


def _discard(referee: Referee) -> Flow[None]:
    hero, die = yield from _pick(referee, "discard", "Discard which die?", referee.table.pool())
    referee.bout.lifted = []
    referee.discard(hero, die)


def _accept_box_by_box(referee: Referee) -> Flow[None]:
    """Each box may set off an ability that changes the rest, so the suggestion is made afresh."""
    while (placement := Advice(referee).placement).covers:
        ((at, hero),) = _accept(referee, placement, 1)
        yield from _tell_covered(referee, at, hero)


def _accept(
    referee: Referee, placement: Placement, most: int | None = None
) -> list[tuple[int, Hero]]:
    """Carry out the suggested placement as a player would, and say who covered each box."""
    pool, boxes = referee.table.pool(), referee.bout.boxes
    wanted = placement.dice()
    unwanted = [
        held for at, held in enumerate(pool) if at not in wanted and held[1].color == HEROIC
    ]
    # A trade that hands a heroic die in comes first, since a later one may need that die.
    traded = {
        unit: _swap(referee, [pool[each] for each in unit], pool[unit[0]][0])
        for units in placement.covers.values()
        for unit in units
        if len(unit) > 1 and any(pool[each][1].color == HEROIC for each in unit)
    }
    covered = []
    for at in sorted(placement.covers, key=lambda at: not boxes[at].armor)[:most]:
        dice = []
        for first, *others in placement.covers[at]:
            if (first, *others) in traded:
                dice.append(traded[first, *others])
                continue
            if others and not referee.supply(HEROIC):
                referee.discard(*unwanted.pop())
            unit = [pool[each] for each in (first, *others)]
            dice.append(_swap(referee, unit, unit[0][0]) if others else unit[0])
        _put(referee, at, dice)
        covered.append((at, dice[0][0]))
    return covered
