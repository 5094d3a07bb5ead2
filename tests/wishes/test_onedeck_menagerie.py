"""A menagerie for One Deck Dungeon, and the words that it called for."""

import json
from functools import partial
from itertools import combinations, product
from random import Random

import pytest

from delvekit.games.onedeck.rules.solver import Solver
from delvekit.games.onedeck.state import Box, Die
from tests.games.onedeck.tables import (
    ash,
    boss_fight,
    damage,
    fight,
    floors,
    offered,
    pool,
    say,
    table,
    topic,
)
from tests.games.onedeck.test_counters import smart
from tests.games.onedeck.test_solver import accepts, assert_legal
from tests.wishes.menagerie import fields_of, pieces_of, sentences_of

rule = pytest.mark.rule
like = partial(fields_of, "onedeck")
STAIR = pieces_of("onedeck")["The Guttering Stair"]
KNIGHT = like("Echo Knight", "xp", "boxes", "abilities")


def test_every_sentence_is_ours(snapshot):
    assert sentences_of("onedeck") == snapshot


@rule("O98")
def test_a_knight_takes_no_value_twice():
    run = fight("4 4 4 2", ogre=KNIGHT)
    assert "s3b" not in offered(say(run.fork(), "s3")) and "g7" not in offered(run)
    assert damage(say(run, "best")) == [1]


@rule("O99")
@pytest.mark.parametrize(("dice", "xp"), [("3 4 5 6", 5), ("3 4 1 1", 4)])
def test_a_knight_who_is_wholly_beaten_is_worth_more(dice, xp):
    run = fight(f"{dice}, best", ogre=KNIGHT)
    assert run.request.options["xp"].startswith(f"XP: {xp},")


@rule("O99")
def test_extra_xp_is_spent_with_its_card():
    run = say(fight("3 4 5 6, best", ogre=KNIGHT, at="xp: [fog]"), "xp")
    assert (table(run).level, table(run).xp, table(run).extra_xp) == (2, [], {"ogre": []})


def fewest_left(boxes, dice):
    """By trying every trade of two dice, and every place for every die."""
    pools = [dice]
    for one, other in combinations(range(len(dice)), 2):
        rest = [die for at, die in enumerate(dice) if at not in (one, other)]
        pools.append([*rest, Die("heroic", min(dice[one].value, dice[other].value))])
    most = 0
    for each in pools:
        for places in product(range(len(boxes) + 1), repeat=len(each)):
            laid = [
                [d for d, at in zip(each, places, strict=True) if at == n]
                for n in range(len(boxes))
            ]
            values = [die.value for on in laid for die in on]
            if len(set(values)) == len(values):
                most = max(
                    most,
                    sum(bool(on and accepts(b, on)) for b, on in zip(boxes, laid, strict=True)),
                )
    return len(boxes) - most


@rule("O98")
def test_the_suggestion_is_the_best_with_different_values():
    random, colors = Random(1), ["strength", "magic"]
    for _ in range(40):
        boxes = [Box(random.choice(colors), random.randint(1, 4), apart=True) for _ in range(2)]
        boxes.append(Box("any", random.randint(3, 8), wide=True, apart=True))
        dice = [Die(random.choice(colors), random.randint(2, 5)) for _ in range(4)]
        placement = Solver(boxes, lambda left: left.boxes).solve(dice, 1)
        assert_legal(placement, boxes, dice, 1, 2)
        units = [unit for units in placement.covers.values() for unit in units]
        assert len({min(dice[at].value for at in unit) for unit in units}) == len(units)
        assert placement.cost == fewest_left(boxes, dice)


@rule("O96")
def test_a_tinker_saves_a_die_until_it_is_wanted():
    run = fight("4 1 6 1, best, yes, a6", ash=like("Wren", "feat"))
    assert ash(run).saved == [6] and "saved: heroic 6" in repr(run.status(0))
    say(run, "xp, door, ogre, face")
    assert smart(say(run.fork(), "4 1 1 1")) == "keep" and smart(say(run, "1 1 1 1")) == "add 6"
    assert "h6" in pool(say(run, "add 6")) and ash(run).saved == []


@rule("O96")
def test_a_tinker_saves_no_more_than_two():
    run = fight("4 1 6 1, keep, best", ash=like("Wren", "feat"), heroes=["saved: [2, 3]"])
    assert (topic(run), ash(run).saved) == ("loot", [2, 3])


@pytest.mark.parametrize(("doors", "numbers"), [("[pit]", [3, 3, 7]), ("[pit, pit]", [3, 3, 9])])
def test_a_stair_raises_only_the_wide_boxes(doors, numbers):
    keep = floors(json.dumps(STAIR["floors"][0])[1:-1])
    run = fight("1 1 1 1", ogre=like("Echo Knight", "boxes"), keep=keep, at=f"open: {doors}")
    assert [box.number for box in table(run).bout.boxes] == numbers


@rule("O97")
def test_a_colossus_takes_dice_until_three_skulls_are_covered():
    run = boss_fight(
        "1 1 1 1, done",
        king=json.dumps(STAIR["boss"])[1:-1],
        ash="solo: {strength: 2, agility: 1, magic: 1, health: 30}",
    )
    assert offered(run) == ["strength", "agility", "magic"] and smart(run) != "magic"
    assert pool(say(run, "agility, 6 1 6")) == "m6 s1 s6"
    assert ash(say(run.fork(), "s5, done")).aside == ["agility"]
    assert ash(say(run, "best")).aside == []
