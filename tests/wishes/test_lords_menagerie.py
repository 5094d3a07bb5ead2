"""A menagerie for Dungeon Lords, and the words that it called for."""

from functools import partial

import pytest

from tests.games.lords.tables import Game, ids, rule, wounds
from tests.support import diagnostics_of
from tests.wishes.menagerie import fields_of, pieces_of, sentences_of
from tests.wishes.test_lords_unseen import smart

like = partial(fields_of, "lords")


def beast(name):
    return Game(beast=like(name, "modes").partition("[")[2][:-1])


def test_every_sentence_is_ours(snapshot):
    assert sentences_of("lords") == snapshot


@pytest.mark.parametrize(("rooms", "dealt"), [({}, 4), ({"c1": "farm"}, 2)])
def test_a_badger_bites_harder_in_a_tunnel(rooms, dealt):
    game = beast("Tunnel Badger").give(creatures="beast", party="giant", rooms=rooms)
    assert wounds(game.fight("creature beast").me) == [dealt]


def whispering():
    game = beast("Whispering Widow").give(creatures="beast", party="knight warrior thief wizard")
    game.me.party[1].wounds = 1
    return game.fight("creature beast")


@rule("L123")
@pytest.mark.parametrize(("picked", "prison"), [("thief", "warrior"), ("wizard", "")])
def test_a_widow_turns_an_adventurer_on_the_one_ahead(picked, prison):
    game = whispering()
    assert game.options == ["warrior", "thief", "wizard"] and smart(game) == "thief"
    me = game.say(picked).me
    assert (ids(me.prison), me.creatures[0].ready) == (prison, bool(prison))


@rule("L124")
def test_a_revolving_floor_gets_past_the_thieves():
    game = Game(gadget=like("Revolving Floor", "do")).give(traps="gadget", party="giant thief")
    me = game.fight("trap gadget").me
    assert (ids(me.party), wounds(me)) == ("thief giant", [2, 0])


@rule("L125")
@pytest.mark.parametrize(("sent", "left"), [("creature shade", [0, 3]), ("creature sulk", [1, 1])])
def test_a_hymn_sends_ghosts_home_or_else_heals(sent, left):
    spell = like("Hymn of Dawn", "speed", "do") + ", fatigue: 0"
    game = Game(spell=spell).give(creatures=sent.split()[1], party="giant wizard")
    game.me.party[1].wounds = 3
    me = game.fight(sent, card="spell").me
    assert (wounds(me), me.creatures[0].ready) == (left, "shade" in sent)


def test_an_inspector_takes_food_and_then_imps():
    game = Game(upset=str(pieces_of("lords")["The Inspector Calls"]["do"])).evil(1, 5, 5, 5)
    me = game.give(imps=9, food=1, gold=0).event("special").me
    assert (me.food, me.imps, me.gold) == (0, 7, 2)


@pytest.mark.parametrize(
    ("steps", "message"),
    [
        ("{damage: 1, to: ahead}", "Nobody has been picked"),
        ("{pick: front}", "Nothing follows"),
        ("[{pick: {each: adventurer}}, {damage: 1}]", "is for one adventurer"),
        ("{damage: 1, disarmable: false}", "Only a trap's damage"),
    ],
)
def test_a_misplaced_word_is_reported(steps, message):
    creature = f"{{name: Bat, wage: {{food: 1}}, modes: [{{do: {steps}}}]}}"
    text = f"{{game: lords, name: Bats, uses: [base], creatures: [{creature}]}}"
    assert any(message in each.message for each in diagnostics_of(text))
