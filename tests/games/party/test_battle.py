import pytest

from tests.games.party.tables import (
    ASH_POWER,
    PURSE_POWER,
    asks,
    game,
    hero_of,
    hp,
    monster_hp,
    offered,
    power,
    treasures,
)
from tests.odds import odds_of
from tests.script import feed, transcript

rule = pytest.mark.rule
FIERY = "types: [fire, demon]"
BONUS = "bonus: {against: fire, damage: 2}"
PLUS_THREE = power("do: {add_damage: 3}")


@rule("P23")
@pytest.mark.parametrize(("face", "left"), [("heads", 7), ("tails", 8)])
def test_the_face_is_asked_only_when_it_matters(face, left):
    run = game(porch=power("when: would_hit, if: {coin: heads}, do: {add_damage: 1}"))
    assert asks(feed(run, "miss")) == "Birch bounces at Ogre."
    assert monster_hp(feed(run, "hit", face)) == left


@rule("P36")
def test_attacks_circle_clockwise_from_the_hero():
    run = game("", "", "", hero="birch", setup={"players": 1})
    order = []
    for bounce in ("hit", "miss", "hit", "miss"):
        order.append((asks(run).split()[0], run.request.seat))
        feed(run, bounce)
    assert order == [("Birch", 0), ("Cedar", 0), ("Ash", 0), ("Birch", 0)]


@rule("P36", "P53")
def test_the_slayer_becomes_hero_takes_the_treasure_and_starts_the_next_battle():
    run = feed(game(ogre="hp: 4"), "hit", "hit", "birch")
    assert (hero_of(run), treasures(run, "birch")) == ("birch", ["purse"])
    assert asks(run) == "Birch bounces at King."


@rule("P37")
@pytest.mark.parametrize(
    "ability",
    [
        "do: {add_damage: 3}",
        "when: would_hit, do: {add_damage: 3}",
        "when: hits, do: {damage: 3, to: monster}",
    ],
)
@pytest.mark.parametrize(("declared", "left"), [(ASH_POWER, 5), ("bounce", 8)])
def test_whatever_raises_damage_is_declared_before_the_bounce(ability, declared, left):
    run = game(power(ability), "")
    assert offered(run) == ["bounce", ASH_POWER]
    assert monster_hp(feed(run, declared, "hit")) == left
    assert asks(run) == "Birch bounces at Ogre."


@rule("P37")
def test_a_power_that_cannot_apply_to_this_monster_is_not_offered():
    slayer = power("when: would_hit, if: {type: fire}, do: {add_damage: 3}")
    assert game(slayer, king=FIERY).request.topic == "bounce"
    assert game(slayer, ogre=FIERY).request.topic == "declare"


@rule("P38")
@pytest.mark.parametrize(("limit", "back"), [("", True), (", limit: once_per_dungeon", False)])
def test_a_power_returns_each_encounter_unless_it_is_starred(limit, back):
    run = feed(game(power(f"do: {{add_damage: 6}}{limit}")), ASH_POWER, "hit")
    assert run.request.topic == "bounce"
    assert (feed(run, "hit").request.topic == "declare") is back


@rule("P38", "P44")
def test_a_monsters_power_adds_to_every_strike_unasked():
    ogre = power("when: would_strike, if: {race: dwarf}, do: {add_damage: 1}")
    run = game("race: dwarf, hp: 9", "", ogre=ogre)
    assert hp(feed(run, "miss", "miss", "miss")) == [1, 5]


@rule("P39")
@pytest.mark.parametrize("when", ["before_bounce", "would_hit"])
def test_a_declared_power_is_spent_on_a_miss(when):
    run = feed(game(power(f"when: {when}, do: {{add_damage: 3}}")), ASH_POWER, "miss")
    assert monster_hp(feed(run, "hit")) == 8


@rule("P40", "P43")
@pytest.mark.parametrize("order", [(1, 2), (2, 1)])
def test_several_powers_are_declared_together_and_multiplying_comes_first(order):
    both = "abilities: [{do: {add_damage: 3}}, {do: {multiply_damage: 2}}]"
    run = feed(game(f"{both}, {BONUS}", ogre=FIERY), *(f"characters/ash/{n}" for n in order))
    assert monster_hp(feed(run, "hit")) == 10 - (2 * 2 + 3 + 2)


@rule("P38", "P41")
def test_a_hit_deals_damage_and_bonus_and_what_was_declared():
    assert monster_hp(feed(game(BONUS), "hit")) == 8
    assert monster_hp(feed(game(BONUS, ogre=FIERY), "hit")) == 6
    assert monster_hp(feed(game(f"{BONUS}, {PLUS_THREE}", ogre=FIERY), ASH_POWER, "hit")) == 3


@rule("P42")
def test_a_bonus_counts_once_however_many_types_match():
    run = game("bonus: {against: [fire, demon], damage: 2}", ogre=FIERY)
    assert monster_hp(feed(run, "hit")) == 6


@rule("P43")
def test_damage_never_falls_below_zero():
    run = feed(game(ogre=power("when: would_hit, if: {hero: false}, do: {add_damage: -9}")), "hit")
    assert monster_hp(feed(run, "hit")) == 8


@rule("P44", "P45")
@pytest.mark.parametrize(("damage", "left"), [(3, [6, 4, 2, 0]), (1, [7, 6, 5, 4]), (0, [8] * 4)])
def test_defense_comes_off_each_strike_leaving_at_least_one(damage, left):
    run = game("defense: 1", ogre=f"damage: {damage}")
    assert [hp(feed(run, "miss"))[0] for _ in range(4)] == left


@rule("P41", "P45", "P46")
@pytest.mark.parametrize(("defense", "wins"), [(0, 0.550096), (1, 0.762492)])
def test_the_exact_odds_of_four_plain_characters(defense, wins):
    run = game(*[f"defense: {defense}"] * 4, setup={"skill": 0.3})
    odds = odds_of(run, lambda run: "lost" if run.outcome else run.request.topic == "gift")
    assert odds[True] == pytest.approx(wins, abs=1e-6)


@rule("P46", "P52")
def test_the_knocked_out_are_skipped_and_return_at_full_hp_after_a_victory():
    run = feed(game("hp: 3", "", ogre="hp: 4"), "miss", "miss", "hit")
    assert hp(run) == [0, 5] and asks(run) == "Birch bounces at Ogre."
    assert hp(feed(run, "hit")) == [3, 8]


@rule("P47")
def test_a_monster_at_zero_is_defeated_and_leaves_play():
    run = feed(game(ogre="hp: 1, " + power("when: hits, do: {heal: 5}")), "hit")
    assert run.state.table.monster is None and run.request.topic == "gift"


@rule("P48", "P49")
def test_regeneration_follows_each_attack_survived_and_stops_at_starting_hp():
    run = game("damage: 3", ogre="damage: 0, " + power("when: turn_ends, do: {heal: 2}"))
    assert [monster_hp(feed(run, b)) for b in ("miss", "hit", "hit", "miss")] == [10, 9, 8, 10]


@rule("P48")
def test_a_character_heals_only_to_starting_hp():
    assert hp(feed(game(power("do: {heal: 9}")), "miss", ASH_POWER)) == [8]


@rule("P49")
def test_a_monster_that_died_has_no_end_of_turn():
    run = feed(game(ogre="hp: 2, " + power("when: turn_ends, do: {damage: 1, to: hero}")), "hit")
    assert "Ash takes" not in transcript(run)


@rule("P49")
def test_a_thousand_bounces_are_a_stalemate():
    run = feed(game(ogre="damage: 0"), *["miss"] * 999)
    assert run.outcome is None
    assert feed(run, "miss").outcome.result == "stalemate"


@rule("P49")
def test_a_battle_of_lost_turns_is_a_stalemate_too():
    run = game(porch=power("when: before_bounce, do: {lose_turn: attacker}"))
    assert run.outcome.result == "stalemate"


@rule("P50")
@pytest.mark.parametrize("verb", ["escape", "petrify"])
def test_a_removed_character_skips_the_battle_and_is_back_for_the_next(verb):
    ogre = "hp: 4, " + power(f"when: misses, if: {{coin: tails}}, do: {{{verb}: attacker}}")
    run = feed(game(ogre=ogre), "miss", "tails", "hit")
    assert hp(run) == [8, 8] and asks(run) == "Birch bounces at Ogre."
    assert asks(feed(run, "hit", "birch", "miss")) == "Ash bounces at King."


@rule("P51")
def test_with_everyone_petrified_the_party_loses():
    run = game(ogre=power("when: misses, do: {petrify: attacker}"))
    assert feed(run, "miss", "miss").outcome.result == "lost"


@rule("P51")
def test_one_escape_carries_the_party_on_with_its_hero_and_no_treasure():
    run = feed(game(power("do: {escape: true}"), "hp: 3", hero="birch"), "miss", ASH_POWER)
    assert asks(run) == "Birch bounces at King."
    assert hp(run) == [8, 3] and treasures(run, "ash") == treasures(run, "birch") == []


@rule("P51")
def test_escaping_the_boss_loses():
    assert feed(game(power("do: {escape: true}")), ASH_POWER, ASH_POWER).outcome.result == "lost"


@rule("P54")
def test_an_indirect_kill_goes_to_the_effects_owner():
    ally = power("when: misses, whose: any, limit: always, do: {damage: 10, to: monster}")
    assert hero_of(feed(game("", ally), "miss")) == "birch"


@rule("P54")
def test_a_kill_by_the_room_goes_to_the_attacker_or_else_stays_with_the_hero():
    run = game(porch=power("when: misses, do: {damage: 10, to: monster}"))
    assert hero_of(feed(run, "hit", "miss")) == "birch"
    at_once = power("when: battle_starts, do: {damage: 10, to: monster}")
    assert game(porch=at_once, hero="birch").request.prompt.startswith("Birch has Purse")


@rule("P64")
def test_everyone_loses_when_all_are_knocked_out():
    outcome = feed(game("hp: 3", "hp: 3"), "miss", "miss").outcome
    assert (outcome.result, outcome.winners, outcome.where) == ("lost", (), "Level 1")


@rule("P75")
@pytest.mark.parametrize("when", ["hits", "dies"])
def test_a_kill_that_also_fells_the_last_character_wins_the_battle(when):
    ogre = "hp: 2, " + power(f"when: {when}, do: {{damage: 8, to: character}}")
    run = feed(game("", ogre=ogre), "hit")
    assert "Ash is knocked out" in transcript(run)
    assert treasures(run, "ash") == ["purse"] and asks(run) == "Ash bounces at King."


@rule("P76")
def test_a_power_without_a_trigger_is_used_on_its_owners_turn_before_the_bounce():
    run = feed(game("", power("do: {heal: 2, to: {choose: ally}}")), "miss")
    assert (run.request.topic, run.request.seat) == ("declare", 1)
    assert hp(feed(run, "characters/birch/1")) == [7, 8]
    assert asks(run) == "Birch bounces at Ogre."


@rule("P76")
def test_a_power_with_a_trigger_is_offered_then():
    run = feed(game(power("when: would_strike, do: {prevent: all}")), "miss")
    assert offered(run) == ["use", "keep"]
    assert hp(feed(run, "keep", "miss", "use")) == [5]


def test_abilities_resolve_from_dungeon_to_treasures():
    says = power("when: hits, limit: always, manual: Mine.")
    run = game(
        says, ogre="hp: 2", dungeon=says, king=says, purse=says, hall=f"{says}, curse: {{{says}}}"
    )
    feed(run, "hit", "miss")
    told = len(run.events)
    feed(run, "hit")
    order = [event.data["name"] for event in run.events[told:] if event.kind == "manual"]
    assert order == ["Keep", "Hall", "King", "Ash", "Curse of Hall", "Purse"]


def test_an_ability_hears_only_its_bearer_unless_it_says_any():
    for whose, left in (("own", 8), ("any", 7)):
        aura = power(f"when: would_hit, limit: always, whose: {whose}, do: {{add_damage: 1}}")
        assert monster_hp(feed(game("", aura), "hit")) == left


def test_an_ally_may_declare_for_the_attacker():
    run = game("", power("whose: any, do: {add_damage: 3}"))
    assert run.request.seat == 1
    assert monster_hp(feed(run, "characters/birch/1", "hit")) == 5


def test_two_copies_of_a_treasure_are_used_apart():
    run = game(
        "",
        ogre="hp: 2, count: 2",
        king="hp: 10",
        porch="count: 2",
        purse=f"count: 2, kind: spell, {PLUS_THREE}",
        dungeon="levels: [2]",
    )
    feed(run, "hit", "bounce", "hit")
    assert monster_hp(feed(run, f"{PURSE_POWER}/2", PURSE_POWER, "hit")) == 2
