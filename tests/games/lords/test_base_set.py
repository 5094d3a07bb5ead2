from collections import Counter

import pytest

import delvekit
from delvekit.engine import RandomBot, play_out
from delvekit.games import get_game
from tests.games.verbs import own_verbs
from tests.press.pdfs import pages, pdf_of, text_of
from tests.support import bundled, pack_of

LORDS = get_game("lords")
SMART = LORDS.play.smart_bot


def test_the_base_set_uses_every_verb_of_the_published_game():
    used = {word.name for each in LORDS.abilities(bundled("lords")) for word in each.words()}
    ours = {"move", "reorder", "exhaust", "ready", "dismiss", "defect", "bid", "release", "shut"}
    assert used >= {*own_verbs(LORDS.vocabulary), "one_of"} - ours - {"pick"}


def test_a_kit_has_every_deck_and_a_board_for_each_player():
    setup = delvekit.start(bundled("lords"), players=3).rules.setup
    kit, copies = LORDS.play.kit(bundled("lords"), setup, False), Counter()
    for kind, _, count in kit.pieces:
        copies[kind] += count
    decks = {"creatures": 24, "rooms": 16, "adventurers": 32, "combat_cards": 18, "traps": 27}
    assert copies.items() >= (decks | {"locations": 32, "dungeon_boards": 3}).items()
    assert "Empty seats" in dict(kit.sections)


def test_a_puzzle_sheet_says_all_that_is_needed_to_solve_it():
    (sheet,) = pages(pdf_of("lords", ids=["the-induction-day"], backs="none"))
    for said in ("Losenotile", "BigOsric", "GrandPiano", "Deal4damage", "CareersAdvice"):
        assert said in text_of(sheet)


@pytest.mark.bulk
def test_the_smart_bot_wins_four_games_in_five_against_three_random_bots():
    rules, wins = delvekit.start(bundled("lords")).rules, 0
    for seed in range(300):
        bots = [SMART if seat == seed % 4 else RandomBot for seat in range(4)]
        wins += play_out(rules, bots, seed).outcome.winners == (seed % 4,)
    assert wins >= 0.8 * 300


@pytest.mark.bulk
@pytest.mark.parametrize("players", [2, 3, 4])
def test_in_its_own_company_it_nearly_always_earns_its_licence(players):
    rules = delvekit.start(bundled("lords"), players=players).rules
    scores = [
        n for seed in range(100) for n in play_out(rules, [SMART] * players, seed).outcome.scores
    ]
    assert sum(score > 0 for score in scores) >= 0.95 * len(scores)


def test_the_smart_bot_can_weigh_a_room_that_builds_rooms():
    room = "rooms: [{name: Yard, count: 8, abilities: {pay: {work: 1}, do: {build: true}}}]"
    rules = delvekit.start(pack_of(f"game: lords\nname: X\nuses: [base]\n{room}"), players=2).rules
    assert play_out(rules, [SMART] * 2, 1).outcome.result == "finished"
