from collections import Counter

import pytest

import delvekit
from delvekit.games import get_game
from tests.games.party.tables import set_text
from tests.support import bundled, pack_of

DUNGEONS = {dungeon["id"]: dungeon["difficulty"] for dungeon in bundled("party").of("dungeons")}


def test_the_base_set_is_a_whole_game():
    base = bundled("party")
    monsters = Counter(each["level"] for each in base.of("monsters") if not each.get("set_aside"))
    rooms = Counter(each["level"] for each in base.of("rooms"))
    assert all(monsters[level] >= 6 and rooms[level] >= 5 for level in range(1, 6))
    assert (monsters["boss"], rooms["boss"]) == (6, 6)
    assert (len(base.of("characters")), len(base.of("treasures"))) == (12, 40)
    assert list(DUNGEONS.values()) == ["simple", "simple", "medium", "medium", "hard", "hard"]
    assert all("icon" in piece for pieces in base.pieces.values() for piece in pieces)


def test_the_base_set_uses_every_word_of_the_published_games_battle():
    game = get_game("party")
    abilities, words = list(game.abilities(bundled("party"))), game.vocabulary
    used = {type(word) for ability in abilities for word in ability.words()}
    known = {*words.verbs.values(), *words.conditions.values(), *words.costs.values()}
    modules = tuple(f".party.words.{each}" for each in ("conditions", "fighting", "plights"))
    known.remove(words.conditions["won"])  # only our own rules let a party escape
    assert {word for word in known if word.__module__.endswith(modules)} <= used
    assert {ability.when for ability in abilities} >= {
        *("room_entered", "battle_starts", "before_bounce", "would_hit", "hits", "misses"),
        *("would_strike", "strikes", "turn_ends", "knocked_out", "dies", "battle_ends"),
    }


def test_the_box_set_is_all_owned_and_a_simulation_says_so():
    dungeon = "{name: Mine, levels: [3, 3, 3, 3, 3], boss: {name: Mine Too, owned: true}}"
    pack = pack_of(f"game: party\nname: Mine\nuses: [box]\ndungeons: [{dungeon}]")
    printed = [p["id"] for pieces in pack.pieces.values() for p in pieces if not p.get("owned")]
    assert printed == ["mine"]
    assert delvekit.simulate(pack, games=5, seed=1).to_data()["stand_ins"]


def test_the_smart_bot_beats_the_random_one():
    smart, random = (
        delvekit.simulate(bundled("party"), bots=[bot], games=400, seed=1)
        for bot in ("smart", "random")
    )
    assert smart.win_rate > random.win_rate + 0.04


@pytest.mark.bulk
def test_two_plain_fights_converge_on_their_exact_odds():
    pack = pack_of(set_text("", "", "", "", king="hp: 10"))
    result = delvekit.simulate(pack, skill=0.3, games=40_000, seed=1)
    assert result.win_rate == pytest.approx(0.550096**2, abs=0.007)
