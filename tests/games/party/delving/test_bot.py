"""The smart bot takes a plainly good use of each word, and declines a plainly bad one."""

import pytest

from delvekit.games.party.bot.delving import Delver
from delvekit.games.party.pieces import typical_monster
from tests.games.party.delving.scenes import HEX, IMP, SPARES, advice, delve, does, gems, rich
from tests.script import feed

BRUTE = "{name: Brute, level: 5, hp: 60, damage: 8}, "
MORE = f"{IMP}, {SPARES}".replace("monsters: [", f"monsters: [{BRUTE}").replace(
    "rooms: [", HEX[:-1] + ", "
)
NOTHING = "{forfeit: bow, to: hero}"
FIRST = "[{monster: ogre, room: porch, treasure: purse}]"


def takes(step, **pieces):
    """Whether it prefers the step to doing nothing, whichever is written first."""
    picks = []
    for ways, key in (((step, NOTHING), "way-1"), ((NOTHING, step), "way-2")):
        porch = does("room_entered", "{{one_of: [{}, {}]}}".format(*ways))
        picks.append(advice(delve(porch=porch, more=MORE, **pieces)) == key)
    assert picks[0] == picks[1], "it is worth nothing"
    return picks[0]


@pytest.mark.parametrize(
    ("step", "is_good"),
    [
        ("{gain: {gems: 2}}", True),
        ("{lose: {gems: 2}}", False),
        ("{gain_treasure: 1}", True),
        ("{add_treasure: 1}", True),
        ("{lay_curse: Shrine}", False),
        ("{bounce: {hit: {gain_treasure: 1}}}", True),
        ("{bounce: {miss: {damage: 3, to: hero}}}", False),
        ("{fight: Brute}", False),
        ("{swap_monster: Brute}", False),
        ("{swap_monster: Imp}", True),
        ("{add_encounter: {monster: Imp}}", True),
        ("{add_encounter: {monster: Brute}}", False),
        ("{skip: treasure}", False),
        ("{skip: monster}", True),
        ("{look_at: next_encounter}", True),
    ],
)
def test_it_weighs_a_step(step, is_good):
    assert takes(step) is is_good


@pytest.mark.parametrize(("strength", "is_good"), [("hp: 3, damage: 1", True), ("hp: 90", False)])
def test_it_skips_an_encounter_only_where_the_danger_outweighs_the_treasure(strength, is_good):
    porch = does("room_entered", f"{{one_of: [{NOTHING}, {{skip_encounter: next_encounter}}]}}")
    run = delve(strength, strength, porch=porch, dungeon=f"levels: [{FIRST}, 1]", more=MORE)
    assert (advice(run) == "way-2") is is_good


@pytest.mark.parametrize(
    ("first", "second", "is_good"), [("brute", "imp", True), ("imp", "brute", False)]
)
def test_it_brings_an_encounter_forward_only_if_that_is_the_milder(first, second, is_good):
    steps = "[{look_at: {each: encounter}}, {put_next: {choose: encounter}}]"
    stops = f"[{{monster: {first}, room: attic}}], [{{monster: {second}, room: porch}}]"
    porch = "count: 2, " + does("room_entered", steps)
    run = delve(porch=porch, dungeon=f"levels: [{FIRST}, {stops}]", more=MORE)
    assert (advice(run) == "encounter 3") is is_good


@pytest.mark.parametrize(("which", "bought"), [("weapon", "axe"), ("valuable", "buy nothing")])
def test_it_buys_a_weapon_and_not_a_loss_of_gems(which, bought):
    hall = does("room_entered", f"{{shop: 1, which: {{kind: {which}}}}}")
    assert advice(rich(purse="gems: 5", hall=hall, more=SPARES)) == bought


@pytest.mark.parametrize(
    ("price", "key"), [("gems: 1", "use"), ("gems: 5", "keep"), ("treasure: 1", "keep")]
)
def test_it_counts_what_it_pays(price, key):
    ash = does("battle_starts", "{gain: {gems: 2}}", f"pay: {{{price}}}")
    assert advice(rich(ash, "", purse="gems: 5")) == key


@pytest.mark.parametrize(("only", "key"), [("wizard", "use"), ("fighter", "keep")])
def test_it_gives_a_treasure_to_someone_who_can_use_it(only, key):
    purse = f"only: [{only}], " + does("would_hit", "{add_damage: 1}")
    run = rich(does("battle_starts", "{give_treasure: left}"), "class: wizard", purse=purse)
    assert advice(run) == key


@pytest.mark.parametrize(("damage", "key"), [(1, "use"), (5, "keep")])
def test_it_passes_a_curse_to_a_weaker_fighter(damage, key):
    ash = does("before_bounce", "{pass_curse: left}")
    run = delve(
        ash, f"damage: {damage}", porch=does("room_entered", "{lay_curse: Shrine}"), more=HEX
    )
    assert (advice(run) != "bounce") == (key == "use")


def test_it_steals_for_itself_and_gives_up_its_least_treasure():
    assert advice(rich("", does("battle_starts", "{steal_treasure: {choose: ally}}"))) == "use"
    hall = does("room_entered", "[{gain_treasure: Axe}, {lose_treasure: {choose: treasure}}]")
    assert advice(rich(hall=hall, more=SPARES)) == "ash/treasures/purse"


@pytest.mark.parametrize(("worth", "left"), [(1, 4), (5, 5)])
def test_it_trades_a_treasure_only_for_more_than_it_is_worth(worth, left):
    hall = does("room_entered", "{may: {gain: {gems: 4}}, pay: {treasure: 1}}")
    run = rich(purse=f"gems: {worth}", hall=hall)
    assert gems(feed(run, advice(run))) == [left, 0]


def test_it_fears_an_unseen_monster_more_than_one_of_typical_numbers():
    run = delve()
    judge = Delver(run.rules.facts(), run.view())
    judge.monster_hp, judge.strike = map(typical_monster(run.rules.pack, 2).get, ("hp", "damage"))
    assert judge.danger(2) > 1 + 100 * (1 - judge.odds())


@pytest.mark.parametrize(("worth", "answer"), [(5, "use"), (0, "keep")])
def test_it_raises_a_treasures_worth_and_never_lowers_it(worth, answer):
    purse = does("misses", f"{{set_gems: {worth}}}", "limit: once_per_encounter")
    assert advice(feed(rich(purse=purse), "miss")) == answer


@pytest.mark.parametrize(("step", "is_good"), [("{add_damage: 3}", True), ("{damage: 3}", False)])
def test_it_borrows_only_a_good_power(step, is_good):
    lender, borrower = (does("before_bounce", each) for each in (step, "{borrow_power: left}"))
    run = feed(delve(lender, borrower, ogre="hp: 9"), "characters/ash/1", "miss")
    assert (advice(run) != "bounce") is is_good
