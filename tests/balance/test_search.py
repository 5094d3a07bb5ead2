"""What the one search may change, and when it stops."""

from collections import Counter
from functools import cache
from math import comb
from random import Random
from statistics import fmean

import openpyxl
import pytest

import delvekit
from delvekit.api.play import setup_for
from delvekit.balance.measures.statistics import Estimate, rate
from delvekit.balance.runner.batches import Runner
from delvekit.balance.search.aim import Aim
from delvekit.balance.search.changes import Search
from delvekit.balance.search.kept import Kept
from delvekit.balance.search.target import CUT_SHORT, Measured, Result, Target
from delvekit.bundled import TEMPLATES
from delvekit.checks.revising import Reviser
from delvekit.checks.trial import Trial
from delvekit.engine import Chance, Luck
from delvekit.games import get_game
from tests.balance.sets import DUEL
from tests.support import run_cli, write_files

HEALS = "    damage: 1\n    abilities: [{when: strikes, do: {heal: 2}%s}]\n"
KEYWORD = """keywords:
  - name: Regrow N
    abilities: [{when: strikes, do: {heal: N}}, {when: dies, do: {damage: 3}}]
"""


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return tmp_path


def offered(folder, text, keep=()):
    """The first step of each dial that would make the duel easier, or might."""
    trial = Trial(write_files(folder, {"duel.yaml": text}) / "duel.yaml")
    reviser = Reviser(trial, setup_for(trial.pack), keep)
    firsts = [dial[0] for dial in reviser.dials(False, Counter())]
    return {each.words: reviser.revision((each,)) for each in firsts if reviser.match((each,))}


def healing(more=""):
    return DUEL.replace("    damage: 1\n", HEALS % more)


def test_which_way_a_number_in_an_ability_works_is_measured_and_its_text_follows(folder):
    write_files(folder, {"duel.yaml": healing(', text: "It gains 2 HP by striking."')})
    words = "tune duel.yaml --jobs 1 --seed 1 --win-rate 0.2 --apply 1"
    result = run_cli(*words.split(), "--keep", "Bully.hp", "--keep", "moth")
    assert "1. Bully: `heal` in its ability from 2 to 1, and in its text too." in result.output
    assert '{heal: 1}, text: "It gains 1 HP by striking."}' in (folder / "duel.yaml").read_text()
    assert result.exit_code == 0 and delvekit.check("duel.yaml") == []


@pytest.mark.parametrize(
    ("text", "steps"),
    [
        ("It gains two HP.", []),
        ("It gains 2 HP. Yes, 2.", []),
        ("It mends 2 wounds.", ["2 to 3"]),
        ("It gains **2** HP.", ["2 to 3", "2 to 1"]),
    ],
)
def test_a_number_stays_unless_its_text_would_still_read_rightly(folder, text, steps):
    said = [each for each in offered(folder, healing(f', text: "{text}"')) if "heal" in each]
    assert [each.partition("from ")[2] for each in said] == steps


def test_a_keywords_number_and_those_inside_it_may_change_unless_its_bearer_is_kept(folder):
    text = DUEL.replace("    damage: 1\n", "    damage: 1\n    keywords: [Regrow 2]\n") + KEYWORD
    found = offered(folder, text)
    (edited,) = found["Bully: Regrow from 2 to 1"].texts.texts.values()
    assert edited == text.lstrip().replace("Regrow 2", "Regrow 1")
    (edited,) = found["Regrow N: `damage` in its ability from 3 to 2"].texts.texts.values()
    assert edited == text.lstrip().replace("damage: 3", "damage: 2")
    assert list(offered(folder, text, ["Bully"])) == ["Moth: HP from 2 to 1"]


@pytest.mark.parametrize(
    ("keep", "left"),
    [
        ([], {"Mr. Big: HP", "Mr. Big: `heal` in its ability", "Moth: HP"}),
        (["Mr. Big.HP"], {"Mr. Big: `heal` in its ability", "Moth: HP"}),
        (["mr-big.abilities.do.heal", "Moth"], {"Mr. Big: HP"}),
        (["Mr. Big"], {"Moth: HP"}),
    ],
)
def test_what_is_kept_is_never_offered(folder, keep, left):
    found = offered(folder, healing().replace("Bully", "Mr. Big"), keep)
    assert {each.partition(" from ")[0] for each in found} == left


def test_a_workbooks_cell_is_named_and_left_to_the_designer(folder):
    start, end = DUEL.index("monsters:"), DUEL.index("rooms:")
    write_files(folder, {"duel.yaml": f"{DUEL[:start]}monsters: {{from: m.xlsx}}\n{DUEL[end:]}"})
    book = openpyxl.Workbook()
    for row in (["Name", "Level", "HP", "Damage"], ["Moth", 1, 2, 0], ["Bully", "boss", 10, 1]):
        book.active.append(row)
    book.save(folder / "m.xlsx")
    words = "tune duel.yaml --jobs 1 --seed 1 --win-rate 1 --keep Moth"
    said = run_cli(*words.split()).output
    assert "(row 3, column C): 6" in said and "make its changes yourself" in said


def test_a_cell_of_a_csv_is_tuned(folder):
    start, end = DUEL.index("monsters:"), DUEL.index("rooms:")
    sheet = "Name;Level;HP;Damage\r\nMoth;1;2;0\r\nBully;boss;10;1\r\n"
    write_files(folder, {"duel.yaml": f"{DUEL[:start]}monsters: {{from: m.csv}}\n{DUEL[end:]}"})
    (folder / "m.csv").write_bytes(sheet.encode())
    delvekit.tune("duel.yaml", win_rate=1, keep=["Moth"], seed=1).suggestions[0].apply()
    assert (folder / "m.csv").read_bytes() == sheet.replace(";10;", ";6;").encode()


@pytest.mark.parametrize("game", ["fighter", "onedeck", "lords", "petz"])
def test_what_a_game_offers_to_change_can_be_written_into_its_starter(game):
    trial = Trial(TEMPLATES / "starters" / game)
    reviser = Reviser(trial, setup_for(trial.pack))
    for dial in reviser.dials(game != "lords", Counter())[:3]:
        assert reviser.match((dial[0],)), dial[0].words


def test_rivals_are_tuned_to_the_scores_that_they_expect(folder):
    shop = """game: petz
name: Shop
uses: [base]
figures: {rounds: {two: 3}}
exhibitions: [{name: Parade, count: 2, scope: display, score: {pets: 1}}]
customers: [{name: Miser, count: 2, score: {hunger: 2, suffering: -1}}]
dungeons: [{name: Sale, players: 2, expect: {score: [38, 52], games: 20}}]
"""
    write_files(folder, {"shop.yaml": shop})
    keep = ["--keep", "Miser.score.suffering", "--keep", "Parade"]
    result = run_cli("tune", "shop.yaml", "--jobs", 1, "--seed", 1, *keep)
    assert result.exit_code == 0 and "To bring it to 38 to 52 points" in result.output
    assert "1. Miser: the points for hunger from 2 to " in result.output


def test_a_combat_scenario_is_tuned_until_it_has_a_solution(folder):
    puzzle = """game: lords
name: Porch
uses: [base]
traps: [{name: Rake, do: {damage: 2}}]
adventurers: [{name: Caller, class: warrior, rank: 1, hp: 3}]
combat_cards: [{name: Lull, fatigue: 0}]
dungeons:
  - name: Porch
    combat: {traps: [Rake], party: [Caller], combat_cards: [Lull], goal: {capture: all}}
"""
    write_files(folder, {"porch.yaml": puzzle})
    tuning = delvekit.tune("porch.yaml", keep=["Caller", "Lull"], seed=1)
    (suggestion,) = tuning.suggestions
    assert suggestion.changes == ["Rake: `damage` in its ability from 2 to 3"]
    assert tuning.reached and "Rake in the tunnel at c1" in suggestion.solution
    suggestion.apply()
    assert "goal-met" in [each.code for each in delvekit.check("porch.yaml", balance=True)]


@cache
def measured(won, games, among=1):
    return Measured((rate(won, games, among),), Estimate(0, None, games))


def endings(true, target):
    """Each way that a confirmation can end, with its exact chance."""
    aim, going, played = Aim(Runner(), target, 1, 1000), {0: 1.0}, 0
    for games in aim.looks():
        n, sums = games - played, Counter()
        odds = [(k, comb(n, k) * true**k * (1 - true) ** (n - k)) for k in range(n + 1)]
        odds = [each for each in odds if each[1] > 1e-5]
        for won, chance in going.items():
            for more, times in odds:
                sums[won + more] += chance * times
        going, played = {}, games
        for won, chance in sums.items():
            if target.is_settled(measured(won, games), 1000):
                yield measured(won, games, CUT_SHORT if games < 1000 else 1), chance
            else:
                going[won] = chance


@pytest.mark.parametrize("true", [0.5, 0.54, 0.56, 0.62])
def test_stopping_early_keeps_the_interval_honest_and_the_verdict_that_of_all_the_games(true):
    target = Target.near(0.5)
    ends = list(endings(true, target))
    assert sum(chance for found, chance in ends if not found.win_rate.beyond(true)) > 0.95
    whole = sum(comb(1000, k) * true**k * (1 - true) ** (1000 - k) for k in range(450, 551))
    assert sum(p for found, p in ends if target.is_met(found)) == pytest.approx(whole, abs=0.03)


def duel(random):
    """Six hits before nine misses, and before it a trap that is no part of the result."""
    luck, hits, misses = {"trap": (random.random() < 0.3) - 0.3}, 0, 0
    while hits < 6 and misses < 9:
        hits, misses = (hits + 1, misses) if random.random() < 0.4 else (hits, misses + 1)
    luck["attack"] = 0.6 * hits - 0.4 * misses
    return Result((float(hits == 6),), 0, luck=luck)


class Duels(Aim):
    def _play(self, stage, match, numbers, games, results):
        results += [duel(match) for _ in range(games - len(results))]


def test_allowing_for_luck_needs_fewer_games_and_keeps_the_interval_honest():
    true = sum(comb(14, k) * 0.4**k * 0.6 ** (14 - k) for k in range(6, 15))
    aim = Duels(Runner(), Target.near(0.5), 1, 1000)
    found = [aim.confirm(Random(seed)).win_rate for seed in range(100)]
    assert fmean(each.value for each in found) == pytest.approx(true, abs=0.005)
    assert sum(not each.beyond(true) for each in found) >= 92
    assert max(each.n for each in found) < 500


def test_a_games_surplus_is_its_hits_less_what_the_odds_promise():
    luck, bounce = Luck(1), Chance("bounce", "", {"hit": "", "miss": ""}, (0.4, 0.6), "attack")
    luck.surplus = {}
    hits = [luck.fall(bounce) for _ in range(9)].count("hit")
    assert luck.surplus == {"attack": pytest.approx(hits - 3.6)}


def test_every_seat_is_held_to_the_range_and_not_only_their_mean():
    even = Target(win_rate=(0.15, 0.35))
    seats = [
        Measured(tuple(rate(n, 100) for n in wins), rate(0, 100))
        for wins in ([25] * 4, [40, 20, 20, 20])
    ]
    assert [even.is_met(each) for each in seats] == [True, False]
    assert seats[1].win_rate.value == 0.4


@pytest.mark.parametrize(("game", "games"), [("party", 8), ("fighter", 2)])
def test_games_that_share_a_beginning_end_as_they_do_when_played_whole(game, games):
    trial = Trial(TEMPLATES / "starters" / game)
    reviser = Reviser(trial, setup_for(trial.pack))
    sharing, whole = (Aim(Runner(), Target.near(0.5), 1, 100) for _ in range(2))
    search, changes = Search(sharing, reviser), (reviser.dials(True, Counter())[0][-1],)
    before, after = (sharing.rough(search.match(each), games) for each in ((), changes))
    assert len(sharing.late) == 2 and before != after == whole.rough(search.match(changes), games)


def test_a_piece_is_not_swapped_out_from_under_a_field_that_is_kept(folder):
    text = """
game: party
name: Cave
uses: [base]
monsters: [{name: Troll, level: boss, hp: 40, damage: 5}]
dungeons: [{name: Cave, levels: [1], boss: Troll}]
"""
    (folder / "cave.yaml").write_text(text)
    pack = delvekit.load(folder / "cave.yaml")
    dials = get_game("party").played().designer.dials(pack, setup_for(pack), False)
    changes = [change for dial in dials for change in dial]
    swaps = [each for each in changes if each.field[0] == "boss"]
    assert swaps and all(map(Kept(pack, [], changes).allows, swaps))
    assert not any(map(Kept(pack, ["Troll.hp"], changes).allows, swaps))
