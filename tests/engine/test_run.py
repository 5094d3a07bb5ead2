import pytest

import delvekit
from delvekit.diagnostics import UsageError
from delvekit.engine import Blank, Branch, Chance, Luck
from delvekit.engine.codec import decode, encode
from tests.games.party.tables import game, hp, monster_hp
from tests.released.bundle import GAMES
from tests.script import feed
from tests.support import bundled


def test_an_illegal_answer_is_refused_and_changes_nothing():
    run = game()
    for wrong in ("hti", '{"hp": 1}'):
        with pytest.raises(UsageError):
            run.answer(wrong)
    assert monster_hp(feed(run, "hit")) == 8


def test_undo_cannot_reroll():
    run = delvekit.start(bundled("party"), seed=2)
    while isinstance(run.request, Chance):
        run.roll()
    key, tries = next(iter(run.request.options)), []
    for _ in range(2):
        run.answer(key)
        while isinstance(run.request, Chance):
            run.roll()
        tries.append(list(run.steps))
        assert run.undo()
    assert tries[0] == tries[1]


def test_undo_takes_back_a_correction():
    run = game()
    run.correct("ash", 2)
    assert hp(run) == [2, 8]
    assert run.undo() and hp(run) == [8, 8]


def test_a_correction_must_name_a_gauge_and_keep_to_its_range():
    for key, value in (("ash", -1), ("nobody", 1)):
        with pytest.raises(UsageError):
            game().correct(key, value)


def played(run, steps):
    for _ in range(steps):
        run.roll() if isinstance(run.request, Chance) else run.answer([*run.request.options][-1])
    return run


def standing(run):
    return encode(run.state), run.request.prompt, list(run.steps), list(run.events)


@pytest.mark.parametrize("name", GAMES)
def test_a_fork_plays_on_as_its_run_would_and_leaves_it_alone(name):
    run = played(delvekit.start(bundled(name), seed=2), 12)
    before, fork = standing(run), run.fork()
    assert standing(fork) == before
    later = standing(played(fork, 40))
    assert standing(run) == before != later
    assert standing(played(run, 40)) == later
    assert standing(run.fork(12)) == before
    assert run.undo() and standing(fork) == later
    assert fork.undo() and standing(fork) == standing(run)


def test_a_fork_keeps_a_correction_and_an_ending():
    run = game()
    run.correct("ash", 2)
    assert hp(run.fork()) == [2, 8] and hp(run.fork(len(run.steps) - 1)) == [8, 8]
    while run.request:
        played(run, 1)
    assert (run.fork().request, run.fork().outcome) == (None, run.outcome)


def test_an_unread_fork_and_its_forks_play_the_same_game_without_its_lines():
    run = played(delvekit.start(bundled("party"), seed=2), 5)
    fork = played(run.fork(unread=True).fork(), 20)
    told = len(run.events)
    assert encode(fork.state) == encode(played(run, 20).state)
    assert not [event for event in fork.events[told:] if event.template]
    assert [event for event in run.events[told:] if event.template]


@pytest.mark.parametrize("steps", [-1, 1000])
def test_a_fork_cannot_start_where_the_game_has_not_been(steps):
    with pytest.raises(UsageError, match="can be forked after 0 to 3 steps"):
        played(delvekit.start(bundled("party"), seed=2), 3).fork(steps)


@pytest.mark.parametrize("name", GAMES)
def test_a_branch_plays_one_phase_as_a_run_does_and_leaves_its_start_alone(name):
    run = delvekit.start(bundled(name), seed=2)
    first = run.snapshot
    while run.snapshot is first:
        played(run, 1)
    done, start = len(run.steps), decode(first.state, run.rules.state_type)
    keys = [step.answer for step in played(run, 3).steps]
    branch = Branch(run.rules, start, keys[: done - 1])
    assert branch.request.topic == run.steps[done - 1].topic
    branch.answer(keys[done - 1])
    assert branch.request is None and encode(start) == first.state != encode(branch.state)
    assert Branch(run.rules, start, keys).answers == branch.answers == keys[:done]


def test_one_stream_does_not_disturb_another():
    def die(stream):
        return Chance("die", "Roll.", {str(n): str(n) for n in range(1000)}, None, stream)

    quiet, busy = Luck(1), Luck(1)
    busy.spend(die("other"))
    assert quiet.peek(die("mine")) == busy.peek(die("mine"))
    assert quiet.peek(die("other")) != busy.peek(die("other"))


@pytest.mark.parametrize(
    ("blank", "typed", "value"),
    [
        (Blank("hp", "HP", 6, least=1), "", 6),
        (Blank("hp", "HP", 6, least=1), " 12 ", 12),
        (Blank("trap", "Trapped", False), "Yes", True),
        (Blank("types", "Types", (), words=("fire", "slow")), "Slow, fire", ["slow", "fire"]),
    ],
)
def test_a_blank_reads_what_people_type(blank, typed, value):
    assert blank.read(typed) == value and blank.holds(value)


@pytest.mark.parametrize("typed", ["0", "lots", "1.5", "9" * 5000])
def test_a_blank_refuses_what_is_not_its_number(typed):
    with pytest.raises(UsageError, match="from 1 to 999"):
        Blank("hp", "HP", 6, least=1).read(typed)
