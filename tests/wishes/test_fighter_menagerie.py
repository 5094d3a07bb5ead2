"""A menagerie for Dungeon Fighter, and the words that it called for."""

from functools import partial

import pytest

from tests.games.fighter.tables import game, hp, monster_hp, power, set_text, throw
from tests.script import feed
from tests.support import diagnostics_of
from tests.wishes.menagerie import fields_of, sentences_of

rule = pytest.mark.rule
like = partial(fields_of, "fighter")
TOLL = "do: {may: [], pay: {gold: 1}, otherwise: {damage: 2, to: thrower}}"


def test_every_sentence_is_ours(snapshot):
    assert sentences_of("fighter") == snapshot


def at_the_toll(health):
    run = game(
        ogre="hp: 30, " + power(f"when: before_throw, if: {{die: white}}, {TOLL}"), health=health
    )
    for die in ("red", "blue", "green"):
        throw(run, die, 1)
    return feed(run, "white")


@rule("F95")
@pytest.mark.parametrize(("answer", "gold", "left"), [("yes", 1, 5), ("no", 2, 3)])
def test_a_toll_is_asked_before_a_white_die_is_thrown(answer, gold, left):
    run = feed(at_the_toll([5]), answer)
    assert (run.state.table.gold, hp(run)[0]) == (gold, left)
    assert "Ash throws the white die" in run.request.prompt


@rule("F95")
def test_a_hero_who_faints_at_the_toll_makes_no_throw():
    run = feed(at_the_toll([2]), "no")
    assert (hp(run)[0], monster_hp(run), run.state.table.white) == (0, 27, 0)


@rule("F96")
@pytest.mark.parametrize(
    ("zone", "icon", "weapons", "gold"),
    [(5, False, "charm", 2), (10, False, "charm", 3), (10, True, "charm", 0), (10, False, "", 0)],
)
def test_a_hatchet_earns_gold_for_what_its_kill_had_to_spare(zone, icon, weapons, gold):
    hatchet = like("Hatchet", "kind", "damage", "abilities") + ", throw: hop"
    run = game(ogre="hp: 2, gold: 0", charm=hatchet, carry={"ash": "charm"})
    assert throw(run, "red", zone, icon, weapons).state.table.gold == 2 + gold


def test_an_ogre_ignores_a_hit_where_the_last_one_was():
    run = game(ogre=like("Chameleon Ogre"))
    assert monster_hp(throw(throw(throw(run, "red", 3), "blue", "miss"), "green", 3)) == 11


@pytest.mark.parametrize(
    "ability",
    [f"when: before_throw, if: {{icon_up: true}}, {TOLL}", "when: hits, do: {heal: {per: excess}}"],
)
def test_what_is_not_known_yet_cannot_be_asked(ability):
    assert "misplaced-verb" in [each.code for each in diagnostics_of(set_text(ogre=power(ability)))]
