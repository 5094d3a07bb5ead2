"""Our additions to the game: special throws as effects, theft, forms, backs and rules of places."""

import json
from functools import partial
from random import Random

import pytest

import delvekit
from delvekit.api.play import setup_for
from delvekit.games import get_game
from delvekit.games.fighter.bot import SmartBot
from delvekit.games.fighter.words import VOCABULARY
from delvekit.pack.markup import plain
from tests.games.fighter.tables import (
    game,
    hp,
    monster_hp,
    offered,
    power,
    set_text,
    slay,
    throw,
    thrower,
    treasury,
    unplayed,
    who,
)
from tests.games.verbs import own_verbs
from tests.script import feed, transcript
from tests.support import diagnostics_of, pack_of

rule = pytest.mark.rule
ASH = {"ash": "charm"}
GIANT = "monsters: [{name: Giant, level: 4, hp: 9, damage: 3}]"
GHOST = "bosses: [{name: Ghost, hp: 5, damage: 3, abilities: [{do: {ban: green}}]}]"
FORMS = {"king": "reverse: Ghost, " + power("when: dies, do: {become: Ghost}"), "more": GHOST}
BACK = """boss_boards: [{name: Roof, rooms: [{name: Tiles, to: exit}],
  reverse: {name: Crypt, rooms: [{name: Tomb, to: exit}]}}]"""


def pick(run):
    return SmartBot(run.rules.facts(), Random(0)).answer(run.request, partial(run.view, 0))


def sheet(**pieces):
    pack = pack_of(set_text(**pieces))
    play = get_game("fighter").play
    kit = play.kit(pack, setup_for(pack), False)
    return kit, plain(" ".join(text for _, texts in kit.sections for text in texts))


@rule("F83")
def test_an_imposed_throw_lasts_for_the_fight_and_leaves_with_a_swapped_monster():
    ogre = power("do: {impose_throw: Blind}")
    run = game(ogre=ogre, dungeon="tower: [1, 0, 0, 2]", more=GIANT.replace("}", ", count: 2}"))
    assert "must use the Blind throw" in repr(run.status(0))
    feed(run, "impossible", "yes", "yes")
    assert run.state.table.monster.name == "Giant" and not who(run, "birch").imposed


@rule("F84")
@pytest.mark.parametrize(
    ("what", "left"),
    [
        ("all", ""),
        ("room", "Blind Hop"),
        ("monster", "Lefty Hop"),
        ("weapon", "Lefty Blind"),
        ("{throw: [Hop, Lefty]}", "Blind"),
    ],
)
def test_a_cancelled_throw_is_not_asked_for(what, left):
    how = {"porch": "throw: lefty", "ogre": "throw: blind", "carry": {"ash": "charm sword"}}
    run = feed(game(charm=power(f"cancel_throw: {what}"), **how), "red", "wield sword")
    assert [n for n in ("Lefty", "Blind", "Hop") if n in run.request.prompt] == left.split()


@rule("F85")
def test_the_lowest_fixed_damage_holds_and_the_bullseye_still_kills():
    ogre = "abilities: [{when: hits, do: {set_damage: 2}}, {modify: {defense: 1}}]"
    run = game("red: {do: {set_damage: 6}}", "", "", ogre=ogre)
    assert monster_hp(throw(run, "red", 5, icon=True)) == 5
    assert slay(run).state.table.rounds == 2


@rule("F86")
def test_a_section_is_called_only_where_an_ability_could_ask():
    ash = "red: {if: {called: true}, do: {add_damage: 1}}"
    assert feed(game(ash, "", ""), "blue").request.topic == "throw"
    run = feed(game(ash, "", ""), "red")
    assert run.request.topic == "call" and pick(run) == "3"


@rule("F87", "F88")
def test_a_thief_that_flees_keeps_its_haul_and_pays_nothing():
    ogre = power("when: misses, do: [{steal: {gold: 9, white_dice: 1}}, {escape: monster}]")
    run = throw(game(ogre=ogre, table={"gold": 3, "white": 1}), "red", "miss")
    assert "Ogre steals 3 gold." in transcript(run) and "Ogre flees." in transcript(run)
    assert treasury(run) == (0, 2)  # for the two unused hero dice


@rule("F89")
def test_when_everyone_misses_a_turn_play_comes_round_again():
    run = throw(game(ogre=power("when: misses, do: {skip_turn: {each: hero}}")), "red", "miss")
    assert thrower(run) == "birch" and transcript(run).count("Birch misses a turn.") == 1


@rule("F90")
def test_a_new_form_starts_whole_appears_and_is_never_drawn():
    run = slay(game(**FORMS), 3)
    assert run.rules.plan.bosses().pool() == {"king": 1}
    throw(throw(run, "red", 5), "blue", 5)
    feed(run, "5", "no")
    assert (monster_hp(run), run.state.table.banned()) == (5, ["green"])
    assert "throws the white die" in run.request.prompt


def test_two_forms_print_as_one_card_and_the_sheet_explains_only_what_is_used():
    kit, said = sheet(**FORMS)
    assert {id for kind, id, _ in kit.pieces if kind == "bosses"} == {"king", "ghost"}
    assert "A new form" in said and "Stolen" not in said
    faces = pack_of(set_text(**FORMS)).print["faces"]["bosses"]
    assert faces["king"]["other_side"] == {"kind": "bosses", "id": "ghost"}


@rule("F91")
@pytest.mark.parametrize(("last", "maps"), [("top", ["Hall", "Crypt"]), ("roof", None)])
def test_the_back_of_a_spare_boss_board_is_drawn_as_a_map(last, maps):
    run = feed(unplayed(more=BACK))
    assert offered(run) == ["top", "roof"]
    feed(run, last)
    if maps:
        assert list(run.request.options.values()) == maps
        feed(run, offered(run)[1])
    assert f"The dungeon: {'Crypt, then Top' if maps else 'Hall, then Roof'}." in transcript(run)


@rule("F91")
def test_one_board_cannot_lie_both_ways_up():
    text = set_text(more=BACK, dungeon="maps: [{back_of: Roof}], boss_board: Roof")
    assert "named-too-often" in [each.code for each in diagnostics_of(text, fit=False)]


@rule("F92")
def test_a_rooms_rules_hold_there_and_a_dungeons_everywhere():
    porch = power("modify: {defense: 1}, to: monster")
    run = game(porch=porch, dungeon=power("when: misses, do: {damage: 1, to: leader}"))
    assert monster_hp(throw(run, "red", 3)) == 5
    assert "Porch: The monster has +1 Defense." in repr(run.status(0))
    assert monster_hp(throw(slay(run), "red", 3)) == 4
    assert hp(throw(run, "blue", "miss")) == [7, 9, 9]


def test_a_limit_by_the_round_is_ready_in_the_next_room():
    charm = power("limit: once_per_round, do: {add_damage: 1}")
    run = game(ogre="hp: 20", charm=charm, carry=ASH, setup={"party": ["ash"]})
    feed(throw(run, "red", 1), "use ash/charm/0")
    assert throw(run, "blue", 1).request.topic != "use"
    assert throw(slay(run), "red", 1).request.topic == "use"


@pytest.mark.parametrize(
    ("amount", "dealt"),
    [("{equal_to: damage, of: monster}", 3), ("{equal_to: max_hp}", 9), ("{per: hero_dice}", 2)],
)
def test_a_section_is_raised_to_an_amount(amount, dealt):
    run = game(f"red: {{do: {{set_section: {amount}}}}}", "", "", ogre="hp: 20, damage: 3")
    assert monster_hp(throw(run, "red", 1, icon=True)) == 20 - dealt


def test_a_transcript_sets_a_table_out_in_rows():
    ogre = power("when: misses, do: {table: d6, rows: {1-3: {heal: 1}, 4+: {ban: red}}}")
    assert any(line.strip().startswith("4–6") for line in transcript(game(ogre=ogre)).split("\n"))


def test_a_monster_that_granted_an_ability_is_its_granter():
    leech = "{when: hits, do: {damage: 2, to: granter}}"
    run = game(ogre=power(f"do: {{grant: {leech}, to: {{each: hero}}, until: clean_up}}"))
    assert monster_hp(throw(run, "red", 1)) == 4


def test_whoever_has_the_most_chooses():
    ogre = power("do: {one_of: [{ban: red}, {ban: blue}], by: {most: hp}}")
    assert game(ogre=ogre, health=(4, 5, 9)).request.prompt == "Ogre: Cedar chooses."
    run = game(ogre=ogre, health=(4, 9, 9))
    assert offered(run) == ["birch", "cedar"]
    assert feed(run, "birch").request.prompt == "Ogre: Birch chooses."


# The bot

BOONS = {
    "add_damage": 3, "multiply_damage": 3, "set_section": 5, "set_damage": 6, "throw_again": True,
    "damage": 3, "heal": 4, "revive": 4, "gain": {"white_dice": 1}, "capture": True,
    "party_damage": 2, "weaken": 2, "immune": "self", "cancel_abilities": True,
    "regain_die": "all", "escape": "monster", "cancel_throw": "all", "modify": {"damage": 2},
}  # fmt: skip
MISSED = {"prevent": 2, "reflect": 2, "rethrow": True}
HARMS = {
    "destroy_equipment": 1, "strike_everyone": True, "ban": "green", "steal": {"gold": 2},
    "skip_turn": "thrower", "lose": {"gold": 2}, "impose_throw": "Blind", "heal": 2,
}  # fmt: skip


def test_every_verb_of_the_game_is_put_to_the_bot():
    apart = ("counts_as_miss", "become", "dare")
    assert own_verbs(VOCABULARY).keys() <= {*BOONS, *MISSED, *HARMS, *apart}


@pytest.mark.parametrize("verb", [*BOONS, *MISSED])
@pytest.mark.parametrize("is_free", [True, False])
def test_the_bot_takes_a_boon_unless_it_costs_the_party_its_life(verb, is_free):
    steps = [{verb: (BOONS | MISSED)[verb]}]
    steps += [] if is_free else [{"damage": 99, "to": {"each": "hero"}}, {"lose": {"gold": 99}}]
    when = "misses" if verb in MISSED else "hits"
    charm = power(f"when: {when}, limit: once_per_turn, do: {json.dumps(steps)}")
    ogre = f"hp: 12, damage: 2, gold: 0, throw: hop, {power('when: misses, do: {heal: 1}')}"
    run = game(ogre=ogre, charm=charm, carry=ASH, health=(5, 9, 9), setup={"skill": 0.8})
    run.correct("birch", 0)
    throw(run, "red", "miss" if verb in MISSED else 2)
    assert (pick(run) != "pass") == is_free


@pytest.mark.parametrize("verb", HARMS)
def test_the_bot_declines_a_monsters_harm_but_prefers_it_to_a_worse(verb):
    def chosen(other):
        ways = json.dumps([{verb: HARMS[verb]}, other])
        run = game(ogre=power(f"when: misses, do: {{one_of: {ways}}}"), carry={"birch": "coat"})
        return pick(throw(throw(run, "red", 3), "blue", "miss"))

    assert chosen({"damage": {"per": "stolen"}, "to": "thrower"}) == "way 2"
    assert chosen({"damage": 9, "to": {"each": "hero"}}) == "way 1"


def test_the_bot_picks_the_lesser_of_a_monsters_harms():
    ogre = power("do: {one_of: [{counts_as_miss: 4}, {counts_as_miss: 1}]}")
    assert pick(game(ogre=ogre)) == "way 2"
    king = power("when: dies, do: {one_of: [{become: King}, {become: Ghost}]}")
    assert pick(slay(slay(game(king=king, more=GHOST), 3))) == "way 2"


@pytest.mark.parametrize(
    ("effect", "key"),
    [
        ("modify: {defense: 2}", "cedar"),
        ("modify: {damage: 2}", "birch"),
        ("forbid: [heal]", "ash"),
    ],
)
def test_the_bot_lays_an_effect_where_it_does_most_good(effect, key):
    charm = power(f"do: {{{effect}, to: {{choose: hero}}, until: clean_up}}")
    assert pick(throw(game(charm=charm, carry=ASH, health=(9, 6, 2)), "red", 1)) == key


@pytest.mark.parametrize(("does", "way"), [("damage: 4", "way 1"), ("lose: {gold: 4}", "way 2")])
def test_the_bot_weighs_a_counter_by_what_it_leads_to(does, way):
    choice = "{when: hits, do: {one_of: [{add_counter: {wax: 1}}, {heal: 1}]}}"
    leads = f"{{when: throws, if: {{counter: wax}}, do: {{{does}}}}}"
    charm = f"counters: {{wax: 0}}, abilities: [{choice}, {leads}]"
    assert pick(throw(game(charm=charm, carry=ASH, health=(8, 9, 9)), "red", 1)) == way


@pytest.mark.parametrize(("health", "answer"), [((2, 9, 9), "yes"), ((9, 3, 9), "no")])
def test_an_offer_to_each_is_weighed_by_the_one_who_pays(health, answer):
    offer = "do: {may: {damage: 1}, pay: {hp: 2}, by: {each: ally}}"
    run = game(ogre="hp: 20", charm=power(offer), carry=ASH, health=health)
    assert pick(throw(run, "red", 1)) == answer


@pytest.mark.parametrize(("most", "way"), [(1, "way 2"), (9, "way 1")])
def test_the_bot_counts_those_who_pass_a_where(most, way):
    to = f"{{each: hero, where: {{hp: {{at_most: {most}}}}}}}"
    ways = f"[{{modify: {{damage: 1}}, to: {to}, until: clean_up}}, {{add_damage: 1}}]"
    assert pick(throw(game(charm=power(f"do: {{one_of: {ways}}}"), carry=ASH), "red", 1)) == way


# Saves


def test_counters_on_others_effects_and_a_pending_choice_outlive_a_save_and_an_undo(tmp_path):
    mark = "{add_counter: {slime: 2}, to: thrower}, {impose_throw: Blind}, {steal: {gold: 1}}"
    ogre = power(f"when: misses, do: [{mark}, {{one_of: [{{ban: blue}}, {{ban: green}}]}}]")
    run = delvekit.start(pack_of(set_text(ogre=ogre)), seed=1)
    before = repr(feed(run, "ash", "red").status(0))
    asking = repr(feed(run, "miss", "no").status(0))
    assert run.request.topic == "way" and "2 slime" in asking and "Blind" in asking
    delvekit.save(run, tmp_path / "game.json")
    opened = delvekit.resume(tmp_path / "game.json").run
    assert (repr(opened.status(0)), opened.request.prompt) == (asking, run.request.prompt)
    assert feed(opened, "way 1").state.table.banned() == ["blue"]
    opened.undo()
    assert repr(opened.status(0)) == asking
    opened.undo()
    opened.undo()
    assert repr(opened.status(0)) == before


@pytest.mark.parametrize(("used", "way"), [("use ash/charm/0", "way 1"), ("pass", "way 2")])
def test_the_bot_refreshes_only_what_has_been_used(used, way):
    once = "{when: fight_starts, limit: once_per_game, do: {damage: 4}}"
    choice = "{when: hits, do: {one_of: [{refresh: all}, {heal: 1}]}}"
    charm = f"abilities: [{once}, {choice}]"
    run = feed(game(ogre="hp: 20", charm=charm, carry=ASH, health=(8, 9, 9)), used)
    assert pick(throw(run, "red", 1)) == way


@pytest.mark.parametrize("step", ["heal: 1", "become: King"])
def test_a_boss_that_can_never_die_is_refused(step):
    text = set_text(king=power(f"when: dies, do: {{{step}}}"))
    assert "endless-loop" in [each.code for each in diagnostics_of(text, fit=False)]
