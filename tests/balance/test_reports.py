import gc
import json
import shlex
import subprocess
import sys
import tracemalloc
from html.parser import HTMLParser
from pathlib import Path

import pytest

import delvekit
from delvekit.balance.runner import batches
from delvekit.engine import Chance
from delvekit.games import game_ids, get_game
from tests.balance.sets import DUEL, duel, duel_odds
from tests.support import bundled, pack_of, run_cli, write_files

ROOT = Path(__file__).parents[2]
PLANTED = """
game: party
name: Planted
uses: [base]
monsters:
  - name: Sleepy Newt
    level: 1
    hp: 4
    damage: 1
    abilities:
      - {name: Last Gasp, when: strikes, if: {hp_at_most: 1, not: {hp_at_most: 2}}, do: {heal: 1}}
      - {when: strikes, do: {heal: 1}}
      - {manual: Everyone yawns.}
treasures:
  - {name: Plain Pebble, kind: valuable, gems: 1}
  - {name: Doom Stick, kind: item, gems: 1, abilities: {when: would_hit, do: {add_damage: 30}}}
  - {name: Twig, kind: weapon, gems: 1, abilities: {when: would_hit, do: {add_damage: 1}}}
dungeons:
  - name: Test
    levels: [2, 1, 1]
    boss: the-final-auditor
    silence: [nearest-difficulty]
"""


@pytest.fixture(scope="module")
def planted():
    return delvekit.simulate(pack_of(PLANTED), games=120, worth=80, skill=0.25, seed=1)


def test_an_overpowered_treasure_tops_the_list_of_worth(planted):
    assert (planted.worth[0].name, planted.worth[0].stands_out) == ("Doom Stick", True)
    assert "Doom Stick" in " ".join(planted.to_data()["findings"])


def test_a_dead_ability_tops_the_list_of_those_that_never_fire(planted):
    own = [each.ability for each in planted.idle_abilities if each.name == "Sleepy Newt"]
    assert planted.idle_abilities[0].ability == "Last Gasp" and own == ["Last Gasp"]


def test_manual_rules_are_listed_as_unsimulated(planted):
    assert "Sleepy Newt: Everyone yawns." in planted.unsimulated


def test_a_treasure_that_only_winners_hold_is_worth_nothing():
    prize = "count: 2}\n  - {name: Cup, kind: valuable, gems: 5}\n"
    text = DUEL.replace("count: 2}\n", prize).replace(
        "Bully\n", "{monster: Bully, treasure: Cup}\n"
    )
    result = delvekit.simulate(pack_of(text), games=200, worth=50, seed=1)
    assert [each.effect.value for each in result.worth if each.name == "Cup"] == [0]


def test_where_runs_end_and_what_ends_them_add_up():
    data = delvekit.simulate(duel(), games=300, seed=1).to_data()
    (ending,) = data["endings"]
    assert ending["where"] == "Boss" and ending["share"]["value"] == pytest.approx(
        1 - data["win_rate"]
    )
    assert data["deadliest"][0]["name"] == "Bully" and data["deadliest"][0]["last_blow"]["n"] == 300


def test_the_win_rate_is_given_by_party_size_and_skill():
    cells = delvekit.simulate(duel(), games=200, sweep=200, seed=1).sweep
    assert {(c.size, c.skill) for c in cells} == {
        (n, s) for n in (1, 2, 3, 4) for s in (0.3, 0.4, 0.5, 0.6)
    }
    for cell in cells[:4]:
        assert cell.win_rate.value == pytest.approx(duel_odds(skill=cell.skill), abs=0.1)


@pytest.mark.parametrize("game", ["lords", "petz"])
def test_a_competitive_games_wins_and_points_add_up(game):
    data = delvekit.simulate(
        bundled(game), players=2, bots=["smart", "random"], games=6, seed=1
    ).to_data()
    seats = data["seats"]
    assert [seat["bot"] for seat in seats] == ["smart", "random"]
    assert sum(seat["win_rate"] for seat in seats) == pytest.approx(1)
    points = sum(each["points"]["value"] for each in data["points"])
    assert points == pytest.approx(sum(seat["mean_score"] for seat in seats) / 2, abs=0.01)


def test_a_piece_that_nobody_takes_is_named():
    dud = "creatures: [{name: Dud, count: 4, wage: {evil: 4}, modes: {do: {lose: {gold: 1}}}}]"
    pack = pack_of(f"game: lords\nname: X\nuses: [base]\n{dud}")
    assert delvekit.simulate(pack, players=2, games=4, seed=1).never_chosen[0].name == "Dud"


def test_a_game_at_the_length_cap_is_counted_with_a_command_that_replays_it(tmp_path):
    endless = DUEL.replace(
        "damage: 1\n", "damage: 0\n    abilities: {when: turn_ends, do: {heal: 9}}\n"
    )
    write_files(tmp_path, {"endless.yaml": endless + "figures: {stalemate_bounces: 30}\n"})
    report = run_cli(
        "sim", "endless.yaml", "--games", 5, "--quick", "--jobs", 1, cwd=tmp_path
    ).output
    assert "5 games hit the length cap" in report
    command = report[report.index("delvekit play") :].splitlines()[0]
    assert "stalemate" in run_cli(*shlex.split(command)[1:], cwd=tmp_path).output.lower()


@pytest.mark.parametrize(
    ("old", "new", "change", "is_real"),
    [("hp: 10", "hp: 8", duel_odds(8) - duel_odds(), True), ("hp: 10", "hp: 9", 0, False)],
)
def test_a_revision_is_told_from_noise_on_paired_seeds(old, new, change, is_real):
    revision = delvekit.simulate(duel(old, new), against=duel(), games=400, seed=1).revision
    shift = revision.shifts[0]
    assert revision.edits == [f"Bully: hp from 10 to {new[4:]}."]
    assert shift.beyond_noise == is_real and not shift.change.beyond(change)
    assert shift.change.width < shift.after.width


def test_a_precision_is_reached_and_not_much_overshot():
    assert 0.09 < delvekit.simulate(duel(), precision=0.1, seed=1).wins.width <= 0.1


def test_skill_is_taken_from_the_bounces_of_a_real_table(tmp_path):
    run, bounces = delvekit.start(duel(), seed=1), iter(["hit", "hit", "miss", "hit"])
    while len(run.steps) < 50 and isinstance(run.request, Chance):
        if run.request.topic != "bounce":
            run.roll()
        elif told := next(bounces, None):
            run.answer(told)
        else:
            run.roll()  # The program's own say nothing of the players.
    delvekit.save(run, tmp_path / "table.json")
    result = delvekit.simulate(duel(), skill_from=[tmp_path], games=10)
    assert (result.match.setup.skill, result.table_skill.overall.n) == ((0.75,), 4)


def peaks(*amounts):
    batches._MOST_A_BATCH = 20  # A batch's size follows the clock, and its memory follows its size.
    pack, found = duel("hp: 10", "hp: 2"), []
    for games in amounts:
        gc.collect()
        tracemalloc.start()
        delvekit.simulate(pack, games=games, seed=1)
        found.append(tracemalloc.get_traced_memory()[1])
        tracemalloc.stop()
    return found


@pytest.mark.long
def test_memory_does_not_grow_with_the_number_of_games():
    # In a new process, where no other test's threads or garbage are counted.
    script = "from tests.balance.test_reports import peaks; print(*peaks(100, 3000, 9000))"
    done = subprocess.run([sys.executable, "-c", script], cwd=ROOT, capture_output=True, check=True)
    _, few, many = map(int, done.stdout.split())
    assert many < few + 30_000


class Page(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.tags, self.links, self.text = set(), [], ""
        self.feed(html)

    def handle_starttag(self, tag, attributes):
        self.tags.add(tag)
        self.links += [value for name, value in attributes if name in ("src", "href")]

    def handle_data(self, data):
        self.text += data


def test_the_report_stands_alone_and_shows_content_as_text():
    name = "<script>x</script> {{ 7*7 }} & co"
    pack = pack_of(DUEL.replace("Bully", json.dumps(name)))
    result = delvekit.simulate(pack, games=200, details=True, seed=1)
    page = Page(result.to_html())
    assert name in page.text and "script" not in page.tags
    assert all(link.startswith(("#", "data:")) for link in page.links)
    assert all(finding in page.text for finding in result.to_data()["findings"])


@pytest.mark.parametrize("game", [id for id in game_ids() if get_game(id).play])
def test_every_game_has_a_report_led_by_three_or_four_findings(game):
    result = delvekit.simulate(bundled(game), bots=["random"], games=12, worth=10, seed=1)
    findings = result.to_data()["findings"]
    assert ("the order is mostly luck" in result.to_text()) == bool(result.worth)
    assert len(findings) in (3, 4) and findings[0] in Page(result.to_html()).text
    assert findings[0].split(":")[0] in " ".join(result.to_text().split())
