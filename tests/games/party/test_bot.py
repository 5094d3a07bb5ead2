import re
from pathlib import Path
from random import Random

import pytest

from delvekit.games import get_game
from delvekit.games.party.words import VOCABULARY
from tests.games.party.tables import ASH_POWER, game, power
from tests.games.verbs import own_verbs
from tests.script import feed

BLAST = power("limit: once_per_dungeon, do: {damage: 4, to: monster}")
TRIPLE = power("whose: any, limit: single_use, do: {multiply_damage: 3}")
SUMP = power("when: turn_ends, do: {damage: 1, to: attacker}")


def pick(run):
    return (
        get_game("party").play.smart_bot(run.rules.facts(), Random(0)).answer(run.request, run.view)
    )


@pytest.mark.parametrize(
    ("ash", "porch", "answer"),
    [("hp: 3", "", ASH_POWER), ("hp: 6", "", "bounce"), ("hp: 4", SUMP, ASH_POWER)],
)
def test_it_keeps_a_sure_kill_only_while_its_owner_is_sure_of_another_turn(ash, porch, answer):
    run = game(f"{ash}, {BLAST}", "hp: 9", ogre="hp: 4", porch=porch)
    assert pick(run) == answer


def test_it_keeps_a_sure_kill_for_the_boss_when_the_battle_is_as_good_as_won():
    assert pick(game(f"hp: 3, {BLAST}", "hp: 60", ogre="hp: 4")) == "bounce"


def test_it_counts_a_handicap_in_its_odds():
    blind = power("when: battle_starts, do: {handicap: eyes_shut, to: {each: character}}")
    ash, birch = f"hp: 9, {BLAST}", "hp: 20"
    assert pick(game(ash, birch, ogre="hp: 5")) == "bounce"
    assert pick(game(ash, birch, ogre="hp: 5", porch=blind)) == ASH_POWER


def test_it_triples_the_hardest_hit():
    run = game(f"damage: 1, {TRIPLE}", "damage: 3", ogre="hp: 12")
    assert pick(run) == "bounce"
    assert pick(feed(run, "bounce", "miss")) == ASH_POWER


@pytest.mark.parametrize(("ash", "ogre"), [("hp: 3", "hp: 12"), ("hp: 4", "hp: 3, damage: 3")])
def test_it_triples_a_weak_hit_when_waiting_could_gain_nothing(ash, ogre):
    run = game(f"{ash}, damage: 1, {TRIPLE}", "hp: 3, damage: 3", ogre=ogre)
    assert pick(run) == ASH_POWER


WAYS = [
    ("add_damage: 2", "add_damage: -1"),
    ("multiply_damage: 2", "multiply_damage: 0"),
    ("damage: 2, to: monster", "damage: 2, to: left"),
    ("heal: 2", "heal: 2, to: monster"),
    ("add_defense: 1", "add_defense: 1, to: monster"),
    ("lose_turn: monster", "lose_turn: left"),
    ("escape: monster", "escape: self"),
    ("summon: King", "summon: King, as: monster"),
    ("extra_attack: true", "petrify: left"),
    ("become: King", "handicap: eyes_shut"),
    ("disable_powers: monster", "disable_powers: self"),
]


@pytest.mark.parametrize(("good", "bad"), WAYS)
def test_it_takes_the_good_way_of_a_battles_verb_and_not_the_bad(good, bad):
    ways = f"[{{{bad}}}, {{forfeit: bow}}]", f"[{{forfeit: bow}}, {{{good}}}]"
    ash = ", ".join(f"{{limit: always, if: {{round: 2}}, do: {{one_of: {each}}}}}" for each in ways)
    run = feed(game(f"hp: 20, abilities: [{ash}]", "hp: 20"), "miss", "hit")
    assert pick(run) == "way-2" and pick(feed(run, "way-2")) == "way-2"


ODD_WAYS = [
    ("would_strike", ["miss"], "prevent: 2", True),
    ("would_hit", ["hit"], "prevent: 2", False),
    ("would_strike", ["miss"], "redirect: left", True),
    ("would_strike", ["miss"], "redirect: right", False),
    ("misses", ["miss"], "bounce_again: true", True),
    ("misses", ["miss"], "hit_instead: true", True),
    ("misses", ["miss"], "extra_strike: self", False),
    ("room_entered", [], "add_trap_attempts: 1", True),
]


@pytest.mark.parametrize(("when", "answers", "step", "is_good"), ODD_WAYS)
@pytest.mark.parametrize("is_ruinous", [False, True])
def test_it_takes_a_good_way_at_its_moment_unless_ruinous(when, answers, step, is_good, is_ruinous):
    steps = f"[{{{step}}}{', {damage: 99, to: {each: character}}' * is_ruinous}]"
    ways = [steps, "{forfeit: bow}"][:: -1 if is_good and not is_ruinous else 1]
    ash = power(f"when: {when}, limit: always, do: {{one_of: [{', '.join(ways)}]}}")
    assert pick(feed(game(f"hp: 8, {ash}", "hp: 40", "hp: 1"), *answers)) == "way-2"


@pytest.mark.parametrize("step", ["revive: 3, to: {choose: fallen}", "lift_curse: left"])
def test_it_helps_those_who_need_it(step):
    """Where nobody does, it is not asked."""
    curse = f"curse: {{{power('when: before_bounce, do: {damage: 1}')}}}"
    birch, porch = ("hp: 1", "") if "revive" in step else ("", curse)
    run = game(power(f"do: {{{step}}}"), birch, ogre="hp: 30", porch=porch)
    assert pick(feed(run, "hit", "miss")) == ASH_POWER


@pytest.mark.parametrize(("whom", "answer"), [("monster", "yes"), ("self", "no")])
def test_it_starts_over_only_what_is_good(whom, answer):
    steps = f"[{{damage: 2, to: {whom}}}, {{may: {{start_over: true}}}}]"
    assert pick(game(power(f"when: battle_starts, limit: always, do: {steps}"), "")) == answer


@pytest.mark.parametrize(("birch", "answer"), [(1, ASH_POWER), (5, "bounce")])
def test_it_reverses_play_towards_the_harder_hitter(birch, answer):
    assert pick(game(power("do: {reverse_play: true}"), f"damage: {birch}", "damage: 3")) == answer


@pytest.mark.parametrize(("dealt", "answer"), [(4, "use"), (0, "keep")])
def test_it_gives_up_a_treasures_use_only_for_something_better(dealt, answer):
    blow = f", {{damage: {dealt}, to: monster}}" * bool(dealt)
    ash = power(f"when: misses, do: [{{disable_treasure: self}}{blow}]")
    run = game(ash, "", hero=None, purse=power("when: would_hit, do: {add_damage: 1}"))
    run.state.table.characters[0].treasures.append(
        run.rules.coasters.get("treasures", "purse").held()
    )
    assert pick(feed(run, "ash", "miss")) == answer


def test_every_verb_is_put_to_the_bot():
    """Those of the stack and of treasure are in `delving/test_bot.py`."""
    sources = [Path(__file__), Path(__file__).parent / "delving" / "test_bot.py"]
    written = set(re.findall(r'[{"](\w+): ', "".join(each.read_text() for each in sources)))
    assert own_verbs(VOCABULARY).keys() - written == set()
