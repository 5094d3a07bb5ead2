"""Pauses, reasons, numbers and Undo."""

import re
from itertools import pairwise

import pytest

import delvekit
from delvekit.engine import Log, Panel
from delvekit.engine.sitting import Seating, Sitting
from delvekit.games import get_game
from delvekit.table.pace import PacedSitting
from delvekit.table.scene import numbers_of, scene_for
from tests.support import bundled
from tests.table.sittings import asks, click_until, seated, send


@pytest.fixture(scope="module")
def whole():
    """A game of Party for two, and every scene of it."""
    sitting, scenes = seated("party", ("human", "human")), []
    click_until(sitting, lambda scene: scenes.append(scene) or scene.outcome)
    return sitting, scenes


def test_pauses_change_nothing_of_the_game(whole):
    run = delvekit.start(bundled("party"), seed=3, players=2)
    plain = Sitting(run, Seating(("human", "human")), get_game("party").played().bot)
    list(plain.advance())
    while run.request:
        run.answer(run.request.default or next(iter(run.request.options)))
        list(plain.advance())
    assert run.steps == whole[0].run.steps and run.outcome == whole[0].run.outcome


def test_each_battle_pauses_once_on_a_summary_that_adds_up(whole):
    sitting, scenes = whole
    battles = [scene for scene in scenes if scene.summary and not scene.outcome]
    events = sitting.run.events
    assert len(battles) == sum(event.kind in ("victory", "defeat") for event in events) > 1
    assert not any(scene.ask or "Treasure:" in scene.log[-1].text for scene in battles)
    for column, kind in ((2, "wound"), (3, "hurt")):
        summed = sum(int(row.cells[column]) for each in battles for row in each.summary.rows)
        assert summed == sum(event.data["amount"] for event in events if event.kind == kind)


def test_the_end_gives_each_players_gems_and_the_table_says_whose_is_whose(whole):
    sitting, scenes = whole
    totals = [tuple(row.cells) for row in scenes[-1].summary.rows if row.active]
    scores = sitting.run.outcome.scores
    assert totals == [("Player 1", str(scores[0])), ("Player 2", str(scores[1]))]
    party = scenes[-1].panels[-1]
    assert f"Player 2: {scores[1]} gem" in party.notes[0]
    owners = [row.cells[-2] for row in party.rows]
    assert owners[0] == "Player 1" and owners[-1] == "Player 2"


def test_a_blows_reason_adds_up_to_its_damage(whole):
    events, checked = [e for e in whole[0].run.events if e.template or e.kind == "why"], 0
    for why, then in pairwise(events):
        if why.kind == "why" and then.kind in ("hurt", "wound"):
            words = why.data["words"].replace("−", "-")
            if "×" not in words and "never below" not in words:
                parts = re.findall(r"(?:Damage |, )([+-]?\d+)", words)
                assert sum(map(int, parts)) == then.data["amount"], words
                checked += 1
    assert checked > 10


def test_a_spent_power_is_said_to_be_missing():
    sitting = seated("party")
    scene = click_until(sitting, asks(sitting, "declare"))
    assert not scene.ask.briefing.reasons
    name = scene.ask.options[1].label.split(" (")[0]
    sitting.answer(scene.ask.options[1].key)
    scene = click_until(sitting, lambda scene: scene.ask and scene.ask.briefing.reasons)
    assert scene.ask.briefing.reasons[0].startswith(f"{name} is used up")


def test_a_simulation_keeps_no_reason_or_summary():
    log = Log(is_read=False)
    log.why("{unknown}")
    log.about(1)
    log.summary(Panel("Sale"))
    assert not log.events


def test_a_restart_at_a_summary_shows_it_again():
    sitting = seated("party")
    scene = click_until(sitting, lambda scene: scene.summary)
    assert scene_for(PacedSitting.retold(sitting.run, sitting.seating), 0).summary == scene.summary


def test_bots_moves_are_stepped_through_or_skipped_to_the_same_question():
    quick, slow = (seated("lords", ("human", "random", "random")) for _ in range(2))
    send(slow, do="watch")
    stops = []
    for sitting in (quick, slow):
        seen = []

        def is_next_season(scene, seen=seen):
            seen.append(not scene.ask.options if scene.ask else True)
            return not seen[-1] and any("season 2" in line.text for line in scene.log)

        click_until(sitting, is_next_season)
        stops.append(sum(seen))
    assert quick.run.steps == slow.run.steps and stops[0] < 2 < stops[1]


def test_rivals_lines_stay_out_of_what_has_just_happened_to_me():
    sitting = seated("lords", ("human", "random", "random"))
    scene = click_until(sitting, asks(sitting, "space"))
    left_out = [line for line in scene.log if line.is_new and line not in scene.news]
    assert left_out and all(re.search("Player [23]", line.text) for line in left_out)


def test_last_rounds_combat_card_does_not_stand_over_this_rounds_choice():
    sitting = seated("lords", ("human", "random", "random", "random"), seed=2)
    scene = click_until(
        sitting, lambda s: s.ask and any("combat round 2" in line.text for line in s.log)
    )
    assert scene.ask.options and scene.turned_up is None


def test_undo_says_how_far_it_goes_and_leaves_a_trace_that_is_saved(tmp_path):
    sitting = seated("party")
    scene = click_until(sitting, lambda s: s.undo and "throws" in s.undo[1])
    steps = len(sitting.run.steps)
    assert f"and {scene.undo[1]}" in send(sitting).text
    assert "took back an answer after seeing" in send(sitting, do="undo").text
    assert steps - len(sitting.run.steps) == 1 + int(scene.undo[1].split()[0])
    run, seating, _ = delvekit.resume(delvekit.save(sitting.run, tmp_path / "game.json"))
    assert "took back an answer" in send(PacedSitting.retold(run, seating)).text


def test_in_hot_seat_only_an_undo_after_the_reveal_is_told_to_the_other():
    sitting = seated("lords", ("human", "human"))
    first = sitting.awaited
    sitting.answer(next(iter(sitting.run.request.options)))
    assert send(sitting, first, do="undo").reply.is_changed and not sitting.run.taken_back
    told = len(sitting.run.events)
    while not any(e.template and e.only is None for e in sitting.run.events[told:]):
        last = sitting.awaited
        sitting.answer(next(iter(sitting.run.request.options)))
    send(sitting, last, do="undo")
    assert f"Player {last + 1} took back an answer" in send(sitting, 1 - last).text


def test_undo_takes_back_a_box_with_its_die_and_a_refused_die_leaves_no_half():
    sitting = seated("onedeck")
    click_until(sitting, asks(sitting, "place"))
    before = list(sitting.run.steps)
    assert send(sitting, answer="discard", die="none").reply.refusal
    assert sitting.run.steps == before
    sitting.answer("discard")
    sitting.answer(next(iter(sitting.run.request.options)))
    assert "Undo “Discard a die”" in send(sitting).text
    send(sitting, do="undo")
    assert sitting.run.steps == before


@pytest.mark.parametrize(
    ("options", "numbers"),
    [
        ({"done": "No more groups", "1": "1 imp", "2": "2 imps"}, {"1": "1", "2": "2"}),
        ({"2": "Pay 2 gold", "0": "Pay 0 gold, and take 2 marks"}, {"2": "2", "0": "0"}),
        ({"a": "2 gold: a die", "b": "2 gold: a hat", "c": "Leave"}, {}),
        ({"roll 2": "Roll 2", "roll 1": "Roll 1", "keep": "Keep"}, {"roll 2": "2", "roll 1": "1"}),
        ({"keep": "Keep it", "give": "Give it away"}, {"keep": "1", "give": "2"}),
    ],
)
def test_a_number_key_means_the_number_that_is_shown(options, numbers):
    assert numbers_of(options) == numbers
