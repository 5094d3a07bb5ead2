"""Placing, trading and discarding dice, and using skills and potions, in any order (O25)."""

from collections.abc import Callable, Sequence
from functools import partial

from delvekit.engine import Decision, Flow, decide
from delvekit.games.onedeck import rolling
from delvekit.games.onedeck.advice import Advice, covered, pool_of
from delvekit.games.onedeck.dice import HEROIC, Box, Die, listed, stakes
from delvekit.games.onedeck.happening import Happening
from delvekit.games.onedeck.menu import Label, Menu
from delvekit.games.onedeck.referee import Referee
from delvekit.games.onedeck.scene import Scene
from delvekit.games.onedeck.state import Bout, Hero
from delvekit.games.onedeck.wording import power_label

Held = tuple[Hero, Die]
Move = Callable[[], Flow[None]]


def box_keys(boxes: Sequence[Box]) -> list[str]:
    """What to type for each box: `s4`, and `s4b` for a second one like it."""
    keys: list[str] = []
    stems: list[str] = []
    for box in boxes:
        stem = f"{'g' if box.color == 'any' else box.color[0]}{box.number}"
        keys.append(stem + (chr(ord("a") + stems.count(stem)) if stem in stems else ""))
        stems.append(stem)
    return keys


def place_dice(referee: Referee) -> Flow[None]:
    moves: dict[str, Move] = {}
    keys = box_keys(referee.bout.boxes)
    accepted = False

    def menu() -> Menu:
        moves.clear()
        options: dict[str, Label] = {}
        advice = Advice(referee)
        if not accepted:
            options["best"] = advice.label
        options["done"] = advice.label_as_it_stands
        for key, (label, move) in (_placings(referee, keys) | _powers(referee)).items():
            options[key], moves[key] = label, move
        for key, (label, move) in _shuffles(referee).items():
            options[key], moves[key] = label, move
        return Menu("place", "Place your dice.", options, next(iter(options)), pauses=accepted)

    while (key := (yield from referee.ask(menu))) != "done":
        accepted = key == "best"
        if not accepted:
            yield from moves[key]()
            continue
        _accept(referee)
        toll = Advice(referee).toll_as_it_stands()
        # Spare dice may still buy something; if they cannot, there is nothing more to ask.
        is_clean = not (toll.hearts or toll.left.skulls or (toll.time and not referee.at_boss))
        if (is_clean and toll.loot) or not (_powers(referee) or referee.invisibility()):
            return


def is_open(bout: Bout, at: int) -> bool:
    """Whether dice may go on the box now. Armor comes first (O31)."""
    box = bout.boxes[at]
    if bout.placed[at] or (box.again and not bout.placed[at - 1]):
        return False
    return box.armor or all(dice for each, dice in zip(bout.boxes, bout.placed, strict=True) if each.armor)


def _placings(referee: Referee, keys: Sequence[str]) -> dict[str, tuple[str, Move]]:
    bout, pool = referee.bout, pool_of(referee.table)
    moves: dict[str, tuple[str, Move]] = {}
    for at, box in enumerate(bout.boxes):
        if is_open(bout, at) and sum(die.value for _, die in pool if box.takes(die)) >= box.number:
            cost = stakes(box.hearts, box.time, box.skulls)
            label = f"Cover {box.label}" + f" ({cost})" * bool(cost)
            moves[keys[at]] = label, partial(_cover, referee, at)
    return moves


def _powers(referee: Referee) -> dict[str, tuple[str, Move]]:
    table = referee.table
    moves: dict[str, tuple[str, Move]] = {}
    for hero in table.heroes:
        for power in referee.cards.heroes[hero.id].feat * referee.has_feat(hero) + referee.skills(hero):
            scene = Scene(referee, power, hero, Happening())
            if power.ability.when == "placing" and referee.is_ready(scene):
                whose = f"{hero.name}'s " * (len(table.heroes) > 1)
                key = f"use {hero.id} {power.name.casefold()}"
                moves[key] = f"Use {whose}{power_label(power)}", partial(referee.use, scene)
    for potion in referee.potions():  # O70
        if not potion.is_invisibility and referee.drinkers(potion):
            key = f"drink {potion.piece[1]}"
            moves[key] = f"Drink {power_label(potion)}", partial(referee.drink, potion)
    return moves


def move_for(referee: Referee, key: str) -> Move:
    """The skill or potion of that option, for a bot to try out on its own copy of the table."""
    return _powers(referee)[key][1]


def _shuffles(referee: Referee) -> dict[str, tuple[str, Move]]:
    pool, size = pool_of(referee.table), referee.bout.trade_dice
    moves: dict[str, tuple[str, Move]] = {}
    tradable = [die for _, die in pool if not die.armor_only]
    if len(tradable) >= size and (referee.supply(HEROIC) or any(d.color == HEROIC for d in tradable)):
        moves["trade"] = f"Trade {size} dice for a heroic die", partial(_trade, referee)
    if pool:
        moves["discard"] = "Discard a die", partial(_discard, referee)
    return moves


def _pick(referee: Referee, verb: str, prompt: str, dice: Sequence[Held], default: Held | None = None) -> Flow[Held]:
    several = len(referee.table.heroes) > 1

    def key(held: Held) -> str:
        return held[1].key + f" {held[0].id}" * several

    by_key = {key(held): held for held in sorted(dice, key=lambda held: held[1])}
    labels = {key: die.label + f" ({hero.name})" * several for key, (hero, die) in by_key.items()}
    asked = Decision(0, "pool die", prompt, labels, verb, default and key(default))
    return by_key[(yield from decide(asked))]


def _cover(referee: Referee, at: int) -> Flow[None]:
    """One die for a small box (O26); for a wide one, dice of either hero until they add up (O27)."""
    box = referee.bout.boxes[at]
    left = [held for held in pool_of(referee.table) if box.takes(held[1])]
    picked: list[Held] = []
    while (short := box.number - sum(die.value for _, die in picked)) > 0:
        enough = [held for held in left if held[1].value >= short]
        thrifty = min(enough or left, key=lambda held: (held[1].color == HEROIC, abs(held[1].value - short)))
        prompt = f"Which die goes on {box.label}?" + f" It needs {short} more." * bool(picked)
        picked.append((yield from _pick(referee, "cover", prompt, left, thrifty)))
        left.remove(picked[-1])
    _put(referee, at, picked)


def _put(referee: Referee, at: int, dice: Sequence[Held]) -> None:
    bout = referee.bout
    for hero, die in dice:
        hero.dice.remove(die)
        bout.placed[at].append(die)  # O73
    label, shown = bout.boxes[at].label, listed(bout.placed[at])
    referee.log("placed", "Covered {box} with {dice}.", box=label, dice=shown)


def _trade(referee: Referee) -> Flow[None]:
    left = [held for held in pool_of(referee.table) if not held[1].armor_only]
    picked: list[Held] = []
    while len(picked) < referee.bout.trade_dice:
        # With no heroic die in the supply, the trade must hand one in (O22).
        must = not picked and not referee.supply(HEROIC)
        dice = [held for held in left if held[1].color == HEROIC or not must]
        picked.append((yield from _pick(referee, "trade", "Trade which die?", dice)))
        left.remove(picked[-1])
    hero = yield from referee.pick_hero("traded", "Who takes the heroic die?", referee.table.heroes)
    _swap(referee, picked, hero)


def _swap(referee: Referee, dice: Sequence[Held], owner: Hero) -> Held:
    for hero, die in dice:
        hero.dice.remove(die)
    heroic = Die(HEROIC, min(die.value for _, die in dice))  # O30
    owner.dice.append(heroic)
    traded = listed(die for _, die in dice)
    referee.log("traded", "Traded {dice} for {die}.", dice=traded, die=heroic.label)
    return owner, heroic


def _discard(referee: Referee) -> Flow[None]:
    hero, die = yield from _pick(referee, "discard", "Discard which die?", pool_of(referee.table))
    rolling.discard(referee, hero, die)


def _accept(referee: Referee) -> None:
    """Carry out the suggested placement, with the moves that a player would make."""
    pool, boxes = pool_of(referee.table), referee.bout.boxes
    placement = Advice(referee).placement
    wanted = placement.dice()
    unwanted = [held for at, held in enumerate(pool) if at not in wanted and held[1].color == HEROIC]
    for at in sorted(placement.covers, key=lambda at: not boxes[at].armor):
        dice = []
        for first, *others in placement.covers[at]:
            if others and not referee.supply(HEROIC):
                rolling.discard(referee, *unwanted.pop())
            unit = [pool[each] for each in (first, *others)]
            dice.append(_swap(referee, unit, unit[0][0]) if others else unit[0])
        _put(referee, at, dice)
