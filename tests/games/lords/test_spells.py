import pytest

from tests.games.lords.tables import Game, goods, ids, rule, wounds

EITHER = "one_of: [{withdraw: all}, {gain: {evil: 2}}]"


def cast(spell, answers="", party="giant wizard", creature="brute", **holdings):
    game = Game(spell=f"fatigue: 0, do: {{{spell}}}")
    game.give(party=party, creatures=creature, **holdings)
    return game.fight(f"creature {creature}, {answers}", "spell").me


@rule("L97")
@pytest.mark.parametrize(
    ("spell", "held", "after"),
    [
        ("gain: {evil: 2}", {}, (3, 3, 3, 6)),
        ("lose: {imps: 1}", {}, (3, 3, 2, 4)),
        ("lose_first: [gold, food, traps]", {}, (2, 3, 3, 4)),
        ("lose_first: [gold, food, traps]", {"gold": 0}, (0, 2, 3, 4)),
    ],
)
def test_a_spell_can_cost_the_owner_goods(spell, held, after):
    assert goods(cast(spell, **held)) == after


@rule("L97", "L98")
@pytest.mark.parametrize(
    ("spell", "answers", "taken", "ready"),
    [
        ("shield: 1", "", 2, False),
        ("heal: 2", "", 1, False),
        ("decoy: 1", "", 0, False),
        ("weaken: 2", "", 1, False),
        ("withdraw: one", "", 0, True),
        ("pay_monsters: wage, or: withdraw", "pay", 3, False),
        ("pay_monsters: wage, or: withdraw", "refuse", 0, True),
        (EITHER, "way-1", 0, True),
        (EITHER, "way-2", 3, False),
    ],
)
def test_a_spell_can_blunt_an_attack_or_send_the_monster_home_ready(spell, answers, taken, ready):
    me = cast(spell, answers)
    assert (wounds(me), me.creatures[0].ready, me.prison) == ([taken, 0], ready, [])


@rule("L97")
def test_wizards_retreat_to_the_rear_and_are_immune():
    me = cast("retreat: wizard", party="wizard giant", creature="boiler-wyrm")
    assert (ids(me.party), wounds(me)) == ("giant wizard", [3, 0])


@rule("L97")
def test_an_extra_hit_point_keeps_an_adventurer_free():
    assert cast("toughen: 1", party="off-duty-bouncer wizard").party[0].left == 1


@rule("L8", "L98")
@pytest.mark.parametrize(("creature", "left"), [("brute", ""), ("shade", "shade")])
def test_a_spell_that_discards_a_monster_spares_a_ghost(creature, left):
    assert ids(cast("discard: one", creature=creature).creatures) == left


@rule("L98")
def test_a_taunt_turns_attacks_on_the_front():
    assert wounds(cast("taunt: true", creature="shade")) == [1, 0]


@rule("L9", "L99")
@pytest.mark.parametrize(
    ("card", "speed"),
    [
        ("do: {shield: 1}", "fast"),
        (f"do: {{{EITHER}}}", "fast"),
        ("do: {heal: 1}", "slow"),
        ("do: {gain: {evil: 1}}", "slow"),
        ("speed: fast, do: {gain: {evil: 1}}", "fast"),
    ],
)
def test_a_spell_that_alters_the_creatures_step_is_fast_unless_the_card_says(card, speed):
    assert Game(spell=f"fatigue: 0, {card}").box.cards["spell"].speed == speed


@rule("L101")
def test_a_spell_cannot_take_the_tunnel_that_is_being_fought_over():
    me = cast("lose: {tunnels: 1}", conquered=["c1", "c2"])
    assert list(me.tiles) == me.conquered == ["c1", "c2", "c3"]


@rule("L97", "L100")
@pytest.mark.parametrize("penalty", ["exhaust", "discard"])
def test_a_demand_for_wages_says_which_monsters_it_asks(penalty):
    step = f"{{pay_monsters: wage, or: {penalty}}}"
    game = Game(spell=f"fatigue: 0, do: {step}", upset=step)
    faces, rest = game.rules.pack.print["faces"], f"pay its wage or {penalty} it."
    assert f"For each monster in this battle, {rest}" in " ".join(
        faces["combat_cards"]["spell"]["rules"]
    )
    assert faces["events"]["upset"]["rules"] == [f"For each monster, {rest}"]
    game.give(party="giant wizard", creatures="brute sulk").fight("creature brute, pay", "spell")
    assert game.asked is None and [each.ready for each in game.me.creatures] == [False, True]


@rule("L97")
def test_a_choice_within_a_spell_says_which_monsters_it_asks():
    game = Game(
        spell="fatigue: 0, do: {one_of: [{pay_monsters: wage, or: exhaust}, {gain: {evil: 1}}]}"
    )
    game.give(party="giant wizard", creatures="brute").fight("creature brute", "spell")
    assert game.asked.options["way-1"].startswith("For each monster in this battle,")
