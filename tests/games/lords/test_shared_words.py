"""What the words of every game mean at this table: where counters lie, limits, and older words."""

import pytest

from delvekit.games import get_game
from tests.games.lords.tables import Game, goods, wounds

WAX = "counters: {wax: 1}, "
BURN = "pay: {counters: {wax: 1}}, "


def rules_of(game, kind, id):
    return game.rules.pack.print["faces"][kind][id]["rules"]


def ways(game):
    """The modes that a lone Beast is offered in a battle."""
    game.me.conquered, game.me.creatures[0].ready = [], True
    game.give(party="giant").fight("creature beast")
    offered = game.options if game.asked else ["beast mode-2"]
    game.finish()
    return offered


@pytest.mark.parametrize(
    ("limit", "said", "next_year"),
    [("once_per_encounter", "Once per year", 2), ("once_per_dungeon", "Once per game", 1)],
)
def test_a_limited_mode_is_spent_for_the_year_or_the_game(limit, said, next_year):
    game = Game(beast=f"{{limit: {limit}, do: {{damage: 2}}}}, {{do: {{damage: 1}}}}")
    assert rules_of(game, "creatures", "beast")[1].startswith(f"{said}: deal 2")
    game.give(creatures="beast")
    assert [len(ways(game)), len(ways(game))] == [2, 1]
    assert ", ability 1 used" in repr(game.rules.status(game.rules.view(game.state, 0)))
    assert len(ways(game.play("year's end"))) == next_year


def test_each_copy_of_a_room_has_counters_of_its_own():
    game = Game(hall=WAX + "abilities: {" + BURN + "do: {gain: {gold: 1}}}")
    game.give(rooms={"c1": "hall", "c3": "hall"}, gold=0).play("production", "c3, done")
    assert game.play("production").options == ["c1", "done"] and game.me.gold == 1


def test_a_locations_counters_serve_all_its_spaces():
    spaces = ", ".join(["{" + BURN + "do: {gain: {gold: 5}}}"] * 3)
    game = Game(more=f"locations: [{{name: Seam, position: 0, {WAX}spaces: [{spaces}]}}]")
    game.visit("seam", 1, "use")
    assert game.visit("seam", 2).asked is None and game.me.failed == ["seam"]
    assert "Starts with 1 wax counter" in rules_of(game, "locations", "seam")[-1]


def test_a_combat_card_keeps_its_counters_through_the_round_and_no_longer():
    game = Game(spell="fatigue: 0, " + WAX + BURN + "do: {gain: {debt: 1}}")
    game.give(0, party="wizard").give(1, party="wizard")
    for debts in ([1, 0], [2, 0]):
        game.fight(card="spell")
        assert [lord.debt for lord in game.lords[:2]] == debts


def test_a_kit_asks_for_something_to_use_as_counters():
    game = Game(gadget=WAX + "do: {damage: {per: {counter: wax}}}")
    kit = get_game("lords").play.kit(game.rules.pack, game.rules.setup, False)
    assert dict(kit.sections)["You also need"] == ["Coins or cubes, to use as wax counters."]


def test_a_way_that_picks_someone_and_then_hits_the_same_one_is_offered():
    twice = "[{damage: 1, to: {choose: adventurer}}, {damage: 2, to: same}]"
    game = Game(beast=f"{{do: {{one_of: [{twice}, {{stall: true}}]}}}}")
    game.give(creatures="beast", party="warrior giant").fight("creature beast, way-1, giant")
    assert wounds(game.me) == [0, 3]


def test_a_taunt_turns_a_random_blow_on_the_front():
    game = Game(
        beast="{do: {damage: 2, to: {random: adventurer}}}", spell="fatigue: 0, do: {taunt: true}"
    )
    game.give(creatures="beast", party="warrior wizard").fight("creature beast", card="spell")
    assert wounds(game.me) == [2, 0]


def test_a_step_after_a_demand_is_not_read_as_part_of_its_penalty():
    game = Game(upset="[{pay_monsters: wage, or: discard}, {gain: {debt: 1}}]")
    assert rules_of(game, "events", "upset") == [
        "For each monster, pay its wage or discard it. Then gain 1 debt mark."
    ]


@pytest.mark.parametrize(
    ("older", "today"),
    [
        ("to: all", "to: {each: adventurer}"),
        ("to: chosen", "to: {choose: adventurer}"),
        ("if: {has: {gold: 2, food: 1}}", "if: {gold: {at_least: 2}, food: {at_least: 1}}"),
        ("if: {not: {players_at_least: 3}}", "if: {not: {players: {at_least: 3}}}"),
    ],
)
def test_an_older_spelling_reads_and_plays_as_todays(older, today):
    def played(spelt):
        game = Game(gadget=f"do: {{damage: 1, {spelt}}}")
        game.give(traps="gadget", party="warrior giant").fight("trap gadget").finish()
        return rules_of(game, "traps", "gadget"), game.told(), goods(game.me)

    assert played(older) == played(today)
