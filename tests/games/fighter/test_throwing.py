import pytest

from tests.games.fighter.tables import (
    game,
    gear,
    hp,
    monster_hp,
    odds,
    offered,
    slay,
    throw,
)
from tests.script import feed, transcript

rule = pytest.mark.rule
DOUBLER = "red: {do: {multiply_damage: 2}}"


@rule("F29", "F30", "F31")
@pytest.mark.parametrize("zone", ["fly", "miss", "hole", "bone"])
def test_each_kind_of_miss_costs_the_thrower_the_monsters_damage(zone):
    run = throw(game(ogre="damage: 3"), "red", zone)
    assert (hp(run), monster_hp(run)) == ([6, 9, 9], 7)


@rule("F32")
@pytest.mark.parametrize("section", [1, 2, 3, 4, 5, 10])
def test_a_hit_deals_the_sections_number(section):
    run = throw(game(ogre="hp: 20"), "red", section)
    assert (hp(run), monster_hp(run)) == ([9, 9, 9], 20 - section)


@rule("F33")
@pytest.mark.parametrize(
    ("sides", "left", "health"), [(("3", "2"), 18, 9), (("5", "10"), 15, 9), (("1", "miss"), 20, 8)]
)
def test_a_die_evenly_on_a_line_takes_the_lower_side(sides, left, health):
    run = feed(game(ogre="hp: 20"), "red")
    assert "where most of it lies" in run.request.prompt
    feed(run, "line", *sides, "no")
    assert (monster_hp(run), hp(run)[0]) == (left, health)


@rule("F34")
@pytest.mark.parametrize(
    ("die", "icon", "scars", "left"),
    [("red", True, 0, 3), ("red", False, 0, 5), ("blue", True, 0, 5), ("red", True, 1, 5)],
)
def test_the_icon_triggers_the_unscarred_ability_of_the_dies_colour(die, icon, scars, left):
    assert monster_hp(throw(game(DOUBLER, "", scars=[scars]), die, 2, icon)) == left


@rule("F34")
@pytest.mark.parametrize(
    ("when", "gained"), [("hits", [2, 0]), ("misses", [0, 2]), ("throws", [2, 2])]
)
def test_each_ability_says_whether_it_needs_a_hit(when, gained):
    ash = f"red: {{when: {when}, do: {{gain_gold: 2}}}}"
    runs = [throw(game(ash, ""), "red", zone, icon=True) for zone in (1, "miss")]
    assert [run.state.table.gold - 2 for run in runs] == gained


@rule("F35")
def test_the_bullseye_kills_outright_only_with_the_icon():
    assert monster_hp(throw(game(ogre="hp: 40"), "red", 10)) == 30
    assert throw(game(ogre="hp: 40"), "red", 10, icon=True).state.table.room == "yard"


@rule("F36")
def test_a_weapon_adds_damage_to_hits_for_a_special_throw_and_is_kept():
    run = feed(game("", ogre="hp: 20", carry={"ash": "sword"}), "red", "wield sword")
    assert "Hop. Stand on one leg." in run.request.prompt
    assert monster_hp(feed(run, "2", "no")) == 15
    assert monster_hp(throw(run, "blue", "miss", weapons="sword")) == 15
    assert monster_hp(throw(run, "green", 1, weapons="sword")) == 11
    assert gear(run, "ash") == ["sword"]


@rule("F37")
@pytest.mark.parametrize(("weapons", "left"), [("", 19), ("club", 18), ("club sword", 15)])
def test_any_number_of_weapons_may_be_used(weapons, left):
    run = game(ogre="hp: 20", carry={"ash": "sword club"})
    assert monster_hp(throw(run, "red", 1, weapons=weapons)) == left


@rule("F38")
def test_the_rooms_the_monsters_and_the_weapons_throws_all_apply():
    run = game(porch="throw: hop", ogre="throw: blind", carry={"ash": "club"})
    feed(run, "red", "wield club")
    assert run.request.prompt.splitlines()[1:4] == [
        "  Hop. Stand on one leg.",
        "  Blind. Shut your eyes.",
        "  Lefty. Use your left hand.",
    ]
    assert odds(run)["miss"] == pytest.approx(1 - 0.4 * 0.8 * 0.5 * 0.9)


@rule("F38")
def test_a_weapon_that_needs_a_busy_hand_is_warned_of_and_never_lands_in_simulation():
    run = feed(game(ogre="throw: righty", carry={"ash": "club"}), "red")
    assert "Righty and Lefty both need the throwing hand" in run.request.options["wield club"]
    assert odds(feed(run, "wield club")) == {"miss": 1}


@rule("F39")
def test_the_same_throw_counts_once():
    run = game(porch="throw: hop", ogre="throw: hop", carry={"ash": "sword"})
    feed(run, "red", "wield sword")
    assert run.request.prompt.count("Hop.") == 1
    assert odds(run)["miss"] == pytest.approx(1 - 0.4 * 0.8)


@rule("F40")
def test_breaking_a_requirement_is_a_miss():
    assert "foul" not in offered(feed(game(), "red"))
    run = throw(game(ogre="throw: blind"), "red", "foul")
    assert (hp(run)[0], monster_hp(run)) == (8, 7)


@rule("F41")
def test_worked_example_multiplying_comes_before_adding():
    run = game(DOUBLER, "", ogre="hp: 20", carry={"ash": "sword"})
    assert monster_hp(throw(run, "red", 3, icon=True, weapons="sword")) == 20 - 9
    assert "Damage: 3 × 2 + 3 = 9." in transcript(run)


@rule("F41")
def test_multiplying_comes_first_however_the_steps_are_written():
    ash = "red: {do: [{add_damage: 1}, {multiply_damage: 3}]}"
    assert monster_hp(throw(game(ash, "", ogre="hp: 20"), "red", 2, icon=True)) == 20 - 7


@rule("F46")
def test_a_simulated_throw_follows_its_players_skill_and_the_targets_odds():
    run = feed(game("", "", setup={"skill": [0.7, 0.35]}), "red")
    wanted = {"1": 0.2, "2": 0.2, "3": 0.15, "4": 0.1, "5": 0.04, "10": 0.01, "miss": 0.3}
    assert odds(run) == pytest.approx(wanted)
    assert odds(feed(run, "miss", "no", "blue"))["3"] == pytest.approx(0.075)


def test_each_round_has_its_own_random_streams():
    run = feed(game(), "red")
    first = run.request.stream
    assert feed(run, "1").request.stream != first
    assert feed(slay(feed(run, "no")), "red").request.stream != first


def chance_of_a_kill(hit_points, dice=("red", "blue", "green")):
    """By following every way that the throws can fall, with the engine's own odds."""
    start = game(ogre=f"hp: {hit_points}, damage: 0", setup={"skill": 0.7})
    lines, killed = {hit_points: (start, 1.0)}, 0.0
    for die in dice:
        onward = {}
        for run, chance in lines.values():
            if run.request.topic == "turn":
                feed(run, die)
            for zone, share in odds(run).items():
                for face, likelihood in odds(feed(run, zone)).items():
                    fork = run.fork()
                    weight = chance * share * likelihood
                    if feed(fork, face).state.table.room != "porch":
                        killed += weight
                    else:
                        so_far = onward.get(monster_hp(fork), (fork, 0))[1]
                        onward[monster_hp(fork)] = (fork, so_far + weight)
                run.undo()
        lines = onward
    return killed


@rule("F46")
@pytest.mark.parametrize(("hit_points", "chance"), [(7, 0.298050), (40, 0.009967)])
def test_worked_example_the_exact_odds_of_three_throws(hit_points, chance):
    assert chance_of_a_kill(hit_points) == pytest.approx(chance, abs=5e-7)
