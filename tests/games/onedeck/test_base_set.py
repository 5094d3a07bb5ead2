from collections import Counter

import pytest

import delvekit
from delvekit.games import get_game
from tests.games.verbs import own_verbs
from tests.support import bundled

rule = pytest.mark.rule
BASE = bundled("onedeck")
COLORS = ("strength", "agility", "magic")


@rule("O1", "O2")
def test_the_base_set_is_a_whole_box():
    pieces = BASE.pieces | get_game("onedeck").extras(BASE)
    counts = {kind: sum(each["count"] for each in all) for kind, all in pieces.items() if all}
    assert counts == {
        "heroes": 5, "encounters": 44, "levels": 4, "dungeons": 5, "basic_skills": 2, "stairs": 1,
        "references": 1, "tokens": 15 + 6, "campaigns": 1,
    }  # fmt: skip
    assert BASE.figures["dice"] == {"strength": 8, "agility": 8, "magic": 8, "heroic": 6}


@rule("O3", "O4")
@pytest.mark.parametrize(
    ("side", "total", "each", "health"),
    [("solo", 7, range(1, 5), (5, 6)), ("paired", 4, range(4), (3, 4))],
)
def test_heroes_have_the_usual_dice_and_health_a_feat_and_a_skill(side, total, each, health):
    for hero in BASE.of("heroes"):
        dice = [hero[side][color] for color in COLORS]
        assert sum(dice) == total and all(n in each for n in dice)
        assert hero[side]["health"] in health and hero["feat"] and hero["skill"]


@rule("O5", "O6")
def test_the_deck_has_24_combats_and_20_perils_of_the_usual_make():
    cards = BASE.of("encounters")
    assert Counter("boxes" in card for card in cards) == {True: 24, False: 20}
    for card in cards:
        assert 2 <= card["xp"] <= 4 and ("skill" in card) != ("potion" in card)
        assert sum(card["item"].get(color, 0) for color in COLORS) == 1
        assert card["item"].get("health", 1) == 1
        if "boxes" in card:
            assert len(card["boxes"]) in (5, 6)
        else:
            assert all(6 <= max(way.get(c, 0) for c in COLORS) <= 14 for way in card["options"])


@rule("O8")
def test_the_dungeons_rise_in_difficulty_and_have_the_usual_floors_and_bosses():
    assert [dungeon["difficulty"] for dungeon in BASE.of("dungeons")] == [1, 1, 2, 2, 3]
    for dungeon in BASE.of("dungeons"):
        assert [bool(floor["combat"] and floor["peril"]) for floor in dungeon["floors"]] == [
            True
        ] * 3
        boss = dungeon["boss"]
        assert 5 <= boss["health"] <= 10 and 6 <= len(boss["boxes"]) <= 8 and boss["abilities"]


@rule("O64")
def test_the_campaign_sheet_has_15_talents_of_6_to_14_marks():
    (sheet,) = BASE.of("campaigns")
    assert [6 <= sum(talent["slots"]) <= 14 for talent in sheet["talents"]] == [True] * 15


def test_the_base_set_uses_every_verb_but_our_additions():
    game = get_game("onedeck")
    used = {word.name for ability in game.abilities(BASE) for word in ability.words()}
    assert own_verbs(game.vocabulary).keys() - used == {
        *("lose", "flip", "regain_time", "gain_potion", "lose_potion", "add_box", "remove_box"),
        *("return_to_deck", "wound_boss", "become", "keep", "uncover", "raise_boxes"),
        *("save", "set_aside", "take_back", "values", "add_xp"),
    }


def win_rate(bot, dungeon, games):
    id = BASE.of("dungeons")[dungeon]["id"]
    return delvekit.simulate(BASE, dungeon=id, bots=[bot], games=games, seed=1).win_rate


def test_the_random_bot_almost_never_wins():
    assert win_rate("random", 0, 100) <= 0.01
