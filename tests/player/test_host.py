"""The host that runs in a browser, here with a dictionary for the browser's database."""

from copy import deepcopy
from dataclasses import replace
from urllib.parse import parse_qs, urlencode

import msgspec
import pytest

import delvekit
from delvekit.pack import to_data
from delvekit.player.host import Player, Visit
from delvekit.player.pictures import Drawn
from delvekit.table.pictures import Picture, Sides
from tests.support import bundled, pack_of, write_files

WELL = """
game: party
name: <script>Well</script>
uses: [base]
monsters:
  - {name: Newt, level: boss, hp: 9, damage: 1}
dungeons:
  - {name: <b>Deep</b>, levels: [1], boss: Newt, party: [Human Doorman, Dwarf Almoner]}
"""


class Tab:
    def __init__(self, pack, folder, kept=None):
        sides = {
            kind: {each["id"]: Sides(Picture(f"{each['id']}.webp", 90, 90)) for each in pieces}
            for kind, pieces in pack.pieces.items()
        }
        files = {"pack.json": to_data(pack), "pictures.json": Drawn(sides, {})}
        write_files(folder, {name: msgspec.json.encode(data) for name, data in files.items()})
        self.player, self.kept = Player(folder), {} if kept is None else kept

    def go(self, query="", **form):
        name = parse_qs(query).get("game", [""])[0]
        games = [entry for entry, _ in self.kept.values()]
        save = self.kept[name][1] if name in self.kept else ""
        self.page = self.player.visit(Visit(query, urlencode(form) if form else None, games, save))
        if self.page.entry:
            self.kept[self.page.entry.name] = self.page.entry, self.page.save
        return self.page

    def click(self, **form):
        stamp = self.page.html.split('name="stamp" value="')[1].split('"')[0]
        return self.go(self.page.query, stamp=stamp, **form)


@pytest.fixture(scope="module")
def well():
    return pack_of(WELL)


@pytest.fixture
def tab(well, tmp_path):
    return Tab(well, tmp_path)


def test_the_form_seats_people_and_bots_and_its_save_opens_anywhere(tab, tmp_path):
    page = tab.go(players=2, seed=5, **{"seat.1": "random"})
    (tmp_path / "game.json").write_text(page.save, "utf-8")
    run, seating, _ = delvekit.resume(tmp_path / "game.json")
    assert (page.query, run.seed, seating.seats) == ("game=1", 5, ("human", "random"))
    assert "1 person and 1 bot" in tab.go().html


def test_the_sets_text_stays_text(tab):
    for page in [tab.go(seed=1), tab.go()]:
        assert "<script>" not in page.html and "<b>Deep" not in page.html
        assert "&lt;b&gt;Deep" in page.html


@pytest.mark.parametrize(
    ("query", "form", "said"),
    [("", {"seed": "x"}, "A seed is a whole number"), ("game=7", {}, "not saved in this browser")],
)
def test_what_cannot_be_done_is_said_in_the_lobby(tab, query, form, said):
    page = tab.go(query, **form)
    assert said in page.html and "Start the game" in page.html and not tab.kept


def test_a_damaged_save_is_left_as_it_is(well, tab, tmp_path):
    kept = {"1": (tab.go(seed=1).entry, "{")}
    assert "This save cannot be read" in Tab(well, tmp_path, kept).go("game=1").html
    assert kept["1"][1] == "{"


def test_a_second_tab_cannot_answer_a_question_that_has_passed(well, tab, tmp_path):
    other = Tab(well, tmp_path, tab.kept)
    tab.go(seed=1)
    other.go("game=1")
    moved = tab.click(do="skip")
    late = other.click(do="skip")
    assert "The game had moved on" in late.html and tab.kept["1"][1] == moved.save
    assert other.click(do="aim").entry


def test_trying_again_keeps_the_old_game(tab):
    first = tab.go(seed=4)
    tab.click(do="skip")
    assert tab.go("game=1&again=1", go=1).save == first.save
    assert tab.kept.keys() == {"1", "2"} and tab.kept["1"][1] != first.save


def test_a_game_outlives_a_new_release_and_shows_no_face_that_has_changed(well, tab, tmp_path):
    assert "human-doorman.webp" in tab.go(seed=1).html
    pieces = deepcopy(dict(well.pieces))
    next(each for each in pieces["characters"] if each["id"] == "human-doorman")["hp"] += 1
    page = Tab(replace(well, pieces=pieces), tmp_path, tab.kept).go("game=1")
    assert "dwarf-almoner.webp" in page.html and "human-doorman.webp" not in page.html


def test_in_hot_seat_a_view_has_its_own_address(tmp_path):
    tab = Tab(bundled("lords"), tmp_path)
    assert "Pass to" in tab.go(players=2, seed=1, **{"seat.1": "human"}).html
    assert tab.go("game=1&seat=2").query == "game=1&seat=2"
    assert tab.go("game=1&seat=9").query == "game=1"
