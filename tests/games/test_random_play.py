"""Seeded random games of every game.

A game joins with `tests/games/<game>/harness.py`, which gives:

- `SETUPS`: keyword arguments for `delvekit.start`, each tried on the base set;
- `check_invariants(rules, state)`, which asserts what must hold at every request;
- `disguise(rules, state, seat, random)`, which changes all that the seat may not know;
- `secrets(rules, state, seat)`, names that the seat has not been shown.
"""

from dataclasses import replace
from importlib import import_module
from random import Random

import msgspec
import pytest

import delvekit
from delvekit.engine import Chance, Decision, RandomBot, Run, copy_of, play_out
from delvekit.engine.sitting import Seating, Sitting
from delvekit.games import game_ids, get_game
from tests.support import bundled

PLAYED = [id for id in game_ids() if get_game(id).play]
HARNESS = {id: import_module(f"tests.games.{id}.harness") for id in PLAYED}
SETUPS = [
    pytest.param(id, setup, id=f"{id}-{at}")
    for id in PLAYED
    for at, setup in enumerate(HARNESS[id].SETUPS)
]
LENGTH_CAP = 100_000


def requests(run, random):
    """Play at random, pausing at each request."""
    while run.request is not None:
        assert len(run.steps) < LENGTH_CAP, "the game does not end"
        yield run.request
        if isinstance(run.request, Chance):
            run.roll()
        else:
            run.answer(random.choice(list(run.request.options)))


def position(run):
    asked = run.request
    pending = asked and (asked.topic, asked.seat, asked.prompt, dict(asked.options))
    return msgspec.to_builtins(run.state), pending, run.outcome


def play_soundly(game, setup, seed):
    run = delvekit.start(bundled(game), seed=seed, **setup)
    for request in requests(run, Random(seed)):
        HARNESS[game].check_invariants(run.rules, run.state)
        assert request.prompt and request.options and all(request.options.values())
        if isinstance(request, Decision):
            assert 0 <= request.seat < run.rules.setup.players
            assert request.default is None or request.default in request.options
    HARNESS[game].check_invariants(run.rules, run.state)
    assert run.outcome.summary and run.status()
    assert all(event.text for event in run.events if event.template)


@pytest.mark.parametrize(("game", "setup"), SETUPS)
def test_random_games_end_and_keep_their_invariants(game, setup):
    for seed in range(3):
        play_soundly(game, setup, seed)


@pytest.mark.long
@pytest.mark.parametrize(("game", "setup"), SETUPS)
def test_many_random_games_end_and_keep_their_invariants(game, setup):
    for seed in range(3, 60):
        play_soundly(game, setup, seed)


@pytest.mark.parametrize(("game", "setup"), SETUPS)
def test_the_snapshot_and_steps_rebuild_the_game_at_every_decision(game, setup):
    run = delvekit.start(bundled(game), seed=5, **setup)
    for request in requests(run, Random(5)):
        if isinstance(request, Decision):
            stored = type(run.snapshot)(**msgspec.json.decode(msgspec.json.encode(run.snapshot)))
            again = Run(run.rules, run.seed, stored, run.steps[: stored.steps])
            again.replay(run.steps[stored.steps :])
            assert position(again) == position(run)


def resumes_identically(game, setup, path, stops):
    whole = delvekit.start(bundled(game), seed=7, **setup)
    for _ in requests(whole, Random(7)):
        pass
    decisions = [at for at, step in enumerate(whole.steps) if step.kind == "decision"]
    for at in Random(7).sample(decisions, min(stops, len(decisions))):
        run = Run(whole.rules, 7)
        run.replay(whole.steps[:at])
        delvekit.save(run, path)
        resumed, _, dropped = delvekit.resume(path)
        assert not dropped and position(resumed) == position(run)
        for step in whole.steps[at:]:
            if step.kind == "chance":
                assert resumed.roll() == step.answer
            else:
                resumed.answer(step.answer)
        assert position(resumed) == position(whole)


@pytest.mark.parametrize(("game", "setup"), SETUPS)
def test_a_resumed_save_continues_identically(game, setup, tmp_path):
    resumes_identically(game, setup, tmp_path / "game.json", stops=2)


@pytest.mark.long
@pytest.mark.parametrize("game", PLAYED)
def test_a_save_resumed_at_any_decision_continues_identically(game, tmp_path):
    whole, run = (delvekit.start(bundled(game), seed=7, **HARNESS[game].SETUPS[0]) for _ in "ab")
    for request in requests(whole, Random(7)):
        if whole.steps and whole.steps[-1].kind == "chance":
            assert run.roll() == whole.steps[-1].answer
        elif whole.steps:
            run.answer(whole.steps[-1].answer)
        if isinstance(request, Decision):
            delvekit.save(run, tmp_path / "game.json")
            run, _, dropped = delvekit.resume(tmp_path / "game.json")
            assert not dropped
        assert position(run) == position(whole)
    assert run.replay(whole.steps[-1:]) == 1 and position(run) == position(whole)


@pytest.mark.parametrize("game", PLAYED)
def test_undo_returns_to_each_earlier_decision(game):
    run = delvekit.start(bundled(game), seed=3, **HARNESS[game].SETUPS[0])
    seen = [
        (position(run), len(run.events))
        for request in requests(run, Random(3))
        if isinstance(request, Decision)
    ]
    for before in reversed(seen):
        assert run.undo()
        assert (position(run), len(run.events)) == before
    assert not run.undo()


@pytest.mark.parametrize(("game", "setup"), SETUPS)
def test_views_leak_nothing_hidden(game, setup):
    harness, random = HARNESS[game], Random(11)
    run = delvekit.start(bundled(game), seed=11, **setup)
    rules = run.rules
    for request in requests(run, Random(11)):
        seat = random.choice([None, *range(rules.setup.players)])
        view = msgspec.to_builtins(run.view(seat))
        disguised = copy_of(run.state, rules.state_type)
        harness.disguise(rules, disguised, seat, random)
        assert msgspec.to_builtins(rules.view(disguised, seat)) == view
        if isinstance(request, Decision):
            told = [event.text for event in run.events if event.is_seen_by(request.seat)]
            shown = repr([told, run.status(request.seat), request.prompt, request.options])
            assert not [s for s in harness.secrets(rules, run.state, request.seat) if s in shown]


@pytest.mark.parametrize("game", PLAYED)
@pytest.mark.parametrize("bot", ["smart", "random"])
def test_a_simulated_game_replays_from_its_seed_with_legal_answers(game, bot):
    play = get_game(game).played()
    run = delvekit.start(bundled(game), seed=13, **HARNESS[game].SETUPS[0])
    seats = (bot,) * run.rules.setup.players
    answered = [request for request, _ in Sitting(run, Seating(seats), play.bot).advance()]
    played = play_out(run.rules, [play.bot(name) for name in seats], 13)
    assert played.outcome == run.outcome
    unworded = [e for e in run.events if e.kind == "manual" or not e.template]
    for_people = {"why", "about", "summary", "toll"}
    assert played.events == [e for e in unworded if e.kind not in for_people]
    assert played.decisions == sum(isinstance(request, Decision) for request in answered)


@pytest.mark.parametrize("game", PLAYED)
def test_rules_keep_nothing_from_one_game_to_the_next(game):
    rules = delvekit.start(bundled(game), **HARNESS[game].SETUPS[0]).rules
    bots = [RandomBot] * rules.setup.players
    first = play_out(rules, bots, 1)
    assert play_out(rules, bots, 2) != first
    assert play_out(rules, bots, 1) == first


@pytest.mark.parametrize(("game", "setup"), SETUPS)
def test_a_new_bot_can_advise_at_any_decision_of_a_careless_game(game, setup):
    run, random = delvekit.start(bundled(game), seed=4, **setup), Random(4)
    sitting = Sitting(run, Seating(("human",) * run.rules.setup.players), get_game(game).play.bot)
    while run.request:
        if (hint := sitting.hint()) is None:
            run.roll()
            continue
        assert hint in run.request.options
        run.answer(hint if random.random() < 0.7 else random.choice(list(run.request.options)))


@pytest.mark.parametrize("game", PLAYED)
def test_a_kit_counts_the_pieces_that_come_from_the_designers_own_box(game):
    base, play = bundled(game), get_game(game).play
    setup = delvekit.start(base).rules.setup
    pieces = {**base.pieces, "dungeons": [d | {"owned": True} for d in base.of("dungeons")]}
    said = [
        repr(play.kit(pack, setup, False).sections) for pack in (base, replace(base, pieces=pieces))
    ]
    assert "own box" not in said[0] and "not printed here: 1 " in said[1]
