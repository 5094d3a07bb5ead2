from itertools import product
from random import Random

import pytest

import delvekit
from delvekit.engine import Chance, RandomBot, Run, play_out
from delvekit.games import get_game
from delvekit.games.lords import bot
from delvekit.games.lords.bot.solver import solve
from delvekit.games.lords.bot.tactics import promise
from tests.support import bundled, pack_of, run_cli, write_files

PUZZLES = [dungeon["id"] for dungeon in bundled("lords").of("dungeons") if "combat" in dungeon]
TRAPS = [trap["id"] for trap in bundled("lords").of("traps")][:6]
SET = """
game: lords
name: Test
uses: [base]
figures: {{search_limit: {limit}}}
dungeons:
  - name: Callers
    combat:
      creatures: [doormat-kobold, odd-job-ogre]
      traps: [grand-piano]
      party: [{party}]
      combat_cards: [sticky-fingers, careers-advice]
      goal: {{{goal}}}
"""


def puzzle(party="big-osric, trainee-verger", goal="tiles_lost: 0", limit=5000):
    return SET.format(party=party, goal=goal, limit=limit)


def rules_of(id):
    return delvekit.start(bundled("lords"), dungeon=id).rules


@pytest.mark.parametrize("id", PUZZLES)
def test_the_smart_bot_solves_each_bundled_scenario(id):
    assert play_out(rules_of(id), [get_game("lords").play.smart_bot], 0).outcome.result == "won"


def test_the_smart_bot_soon_gives_up_searching_a_lost_cause(monkeypatch):
    text = puzzle(", ".join(["big-osric"] * 12), "keep: {food: 9}", limit=100_000)
    text = text.replace("[grand-piano]", f"[{', '.join(TRAPS)}]")
    text = text.replace("odd-job-ogre]", "odd-job-ogre, boiler-wyrm]\n      gold: 5\n      food: 5")
    text = text.replace("careers-advice]", "careers-advice, sticky-fingers, careers-advice]")
    rules, verdicts = delvekit.start(pack_of(text)).rules, []

    def noted(*asked):
        verdicts.append(solve(*asked))
        return verdicts[-1]

    monkeypatch.setattr(bot, "solve", noted)
    assert play_out(rules, [bot.smart_bot], 0).outcome.result == "lost"
    assert [(each.result, each.tried) for each in verdicts] == [("cut off", 10_000)]


def test_following_the_best_ends_first_finds_the_hardest_solution_sooner():
    rules = rules_of("the-final-inspection")
    guided, plain = solve(rules.facts(), promise=promise), solve(rules.facts())
    assert guided.result == plain.result == "solved" and guided.tried * 3 < plain.tried


def test_each_of_the_four_is_harder_to_stumble_through_than_the_last():
    wins = [
        sum(play_out(rules, [RandomBot], seed).outcome.result == "won" for seed in range(1500))
        for rules in map(rules_of, PUZZLES)
    ]
    assert len(wins) == 4 and wins == sorted(set(wins), reverse=True)


@pytest.mark.parametrize(
    ("text", "status", "said"),
    [
        (puzzle(), 0, "note[goal-met]"),
        (puzzle(party="big-osric, big-osric, big-osric"), 1, "error[goal-impossible]"),
        (puzzle(party="big-osric, big-osric, big-osric", limit=3), 0, "warning[search-cut-off]"),
    ],
)
def test_check_says_at_the_goal_whether_it_can_be_met(tmp_path, text, status, said):
    write_files(tmp_path, {"set.yaml": text})
    result = run_cli("check", "--balance", "set.yaml", cwd=tmp_path)
    assert result.exit_code == status and f"set.yaml:12:13: {said}" in result.output
    assert said not in run_cli("check", "set.yaml", cwd=tmp_path).output


def can_be_won(rules, answers=()):
    run = Run(rules)
    for answer in answers:
        run.answer(answer)
    if run.request is None:
        return run.outcome.result == "won"
    return any(can_be_won(rules, (*answers, answer)) for answer in run.request.options)


def test_the_search_agrees_with_trying_every_answer():
    random, verdicts = Random(1), []
    invaders = ["big-osric", "keen-nephew", "quiet-tam", "sister-poultice", "gifted-pupil"]
    goals = ["tiles_lost: 0", "capture: all", "capture: 2, keep: {traps: 1}", "evil_at_most: 3"]
    for goal in goals * 3:
        rules = delvekit.start(pack_of(puzzle(", ".join(random.sample(invaders, 3)), goal))).rules
        verdicts.append(solve(rules.facts()).result)
        assert verdicts[-1] == ("solved" if can_be_won(rules) else "impossible")
        assert solve(rules.facts(), promise=promise).result == verdicts[-1]
    assert set(verdicts) == {"solved", "impossible"}


LUCK = """
game: lords
name: Test
uses: [base]
traps: [{name: Anvil, count: 2, do: STEP}]
adventurers: [{name: Squire, class: warrior, rank: 1, hp: 4}]
combat_cards: [{name: Calm, count: 2, fatigue: 0}]
dungeons:
  - name: Callers
    combat:
      traps: [Anvil, Anvil]
      creatures: [odd-job-ogre]
      party: [Squire, Squire]
      combat_cards: [Calm, Calm]
      goal: {GOAL}
"""


def is_sure(run, settle):
    """Whether it can be won, where `settle` says if `all` falls of a chance must do, or `any`."""
    if run.request is None:
        return run.outcome.result == "won"
    forks = {key: run.fork(unread=True) for key in run.request.options}
    for key, fork in forks.items():
        fork.answer(key)
    judge = settle if isinstance(run.request, Chance) else any
    return judge(is_sure(fork, settle) for fork in forks.values())


def test_with_chance_the_search_agrees_with_trying_every_answer_and_every_fall():
    steps = [
        "{toss: {heads: {damage: 4}}}",
        "{toss: {heads: {damage: 4}, tails: {damage: 4, to: rear}}}",
        "{toss: {heads: {stall: true}, tails: {damage: 1}}}",
        "{damage: 2, to: {random: adventurer}}",
    ]
    verdicts = set()
    for step, goal in product(steps, ["tiles_lost: 0", "capture: all", "capture: 1"]):
        run = delvekit.start(pack_of(LUCK.replace("STEP", step).replace("GOAL", goal)))
        truth = "solved" if is_sure(run, all) else "lucky" if is_sure(run, any) else "impossible"
        assert {solve(run.rules.facts(), promise=each).result for each in (None, promise)} == {
            truth
        }
        if truth == "solved":
            played = [play_out(run.rules, [bot.smart_bot], seed) for seed in range(6)]
            assert {each.outcome.result for each in played} == {"won"}
        verdicts.add(truth)
    assert verdicts == {"solved", "lucky", "impossible"}


def test_a_failed_scenario_says_how_it_fell_short():
    run = delvekit.start(pack_of(puzzle()))
    run.answer("done")
    assert run.outcome.summary == "Not solved: the goal was to lose no tile, and you lost 1 tile."
