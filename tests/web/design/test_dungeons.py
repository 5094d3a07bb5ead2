"""The dungeon builder's pages, with no browser."""

import time
from urllib.parse import urlencode

import pytest

import delvekit
from delvekit.workshop.drafts import Draft
from delvekit.workshop.measuring.gauge import Gauge
from tests.support import write_files

SET = """\
game: party
name: Cellar
uses: [base]
monsters:
  - {name: Cork <Golem>, level: boss, hp: 9, damage: 2}  # the only one of ours
dungeons:
  - name: Larder
    levels:
      - - {monster: Guard Snail}  # slow
        - {room: The Welcome Mat}
      - 1
    boss: Cork <Golem>  # for now
    expect: {win_rate: [0, 0.01]}
"""
LARDER = "/arrange/dungeons/larder"
GAMES = 20


@pytest.fixture
def folder(tmp_path):
    return write_files(tmp_path / "cellar", {"set.yaml": SET})


@pytest.fixture
def idle(visit):
    """A workbench that plays no games."""

    def start(*path):
        visitor = visit(*path)
        visitor.site.gauge.close()
        return visitor

    return start


def act(visitor, op, at, text="", address=LARDER, stamp=None, **more):
    stamp = stamp or visitor.see(address).all(name="stamp")[0]["value"]
    said = urlencode({"op": op, "at": at, "text": text, **more})
    return visitor.send_form(address, stamp=stamp, act=said)


def settled(visitor, address):
    while "data-busy" in (page := visitor.see(address)).response.text:
        time.sleep(0.1)
    return page


def state(page, id="figures"):
    return page.all(id=id)[0]["data-state"]


def test_each_act_is_one_edit_that_undo_takes_back(idle, folder):
    visitor, file = idle(), folder / "set.yaml"
    page = act(visitor, "pick", "boss-monster", "the-head-chef")
    assert page.all(**{"aria-label": "The Boss, Monster: The Head Chef"})
    assert file.read_text() == SET.replace("boss: Cork <Golem>", "boss: The Head Chef")
    act(visitor, "move", "levels-0", "0", to="levels-0", place="1")
    assert file.read_text().index("Welcome Mat") < file.read_text().index("Guard Snail}  # slow")
    labels = [visitor.site.desk.undo().label for _ in range(2)]
    assert labels == ["Move Encounter 1 to place 2", "The Boss: pick The Head Chef"]
    assert file.read_text() == SET


def test_an_act_on_a_page_that_a_text_editor_has_outdated_does_nothing(idle, folder):
    visitor, file = idle(), folder / "set.yaml"
    stamp = visitor.see(LARDER).all(name="stamp")[0]["value"]
    file.write_text(theirs := SET.replace("      - 1\n", "      - 3\n"))
    page = act(visitor, "remove", "levels-0", "0", stamp=stamp)
    assert "has changed since this page was drawn" in page.text and "Encounter 5" in page.text
    assert file.read_text() == theirs


def test_a_dungeon_with_an_error_is_told_of_it_and_can_be_mended_in_place(idle):
    visitor = idle()
    page = act(visitor, "pick", "boss-monster", "leftovers")
    assert "Error Its Boss, Leftovers, is a level 1 monster." in page.text
    assert "arr-error" in page.all(id="at-boss-monster")[0]["class"]
    assert "The games wait until" in page.text and "Give Leftovers “Level: boss”" in page.text
    assert "Error" not in act(visitor, "pick", "boss-monster", "cork-golem").text


def test_a_used_dungeon_is_changed_through_extends(idle, folder):
    visitor = idle()
    page = act(visitor, "add", "levels-0", address="/arrange/dungeons/trouble-in-the-cellar")
    assert "Encounter 6" in page.text
    assert "extends: " in (folder / "set.yaml").read_text()


def test_a_dungeon_in_a_sheet_is_changed_in_its_cell(idle, tmp_path):
    text = SET.partition("dungeons:")[0] + "dungeons: {from: ours.csv}\n"
    sheet = 'name,levels,boss\nLarder,"2, 1",Cork <Golem>\n'
    folder = write_files(tmp_path / "sheets", {"set.yaml": text, "ours.csv": sheet})
    act(idle(folder), "add", "levels-1")
    assert (folder / "ours.csv").read_text() == sheet.replace("2, 1", "2, 2")


def test_the_picker_finds_by_a_word_of_the_rules_and_keeps_names_as_text(idle):
    visitor = idle()
    page = visitor.see(f"{LARDER}/pick", at="boss-monster")
    assert "Cork <Golem>" in page.text and not page.all(tag="golem")
    page = visitor.see(f"{LARDER}/pick", at="levels-0-1-monster", q="SHELL")
    assert [each["id"] for each in page.all(tag="li")] == ["found-guard-snail"]


@pytest.mark.parametrize(
    ("game", "way"),
    [
        ("party", {"generate": "yes", "difficulty": "simple", "picked": "yes"}),
        ("fighter", {}),
        ("onedeck", {"generate": "yes", "difficulty": "1"}),
        ("lords", {"sort": "A combat scenario"}),
        ("petz", {"generate": "yes", "difficulty": "easy"}),
    ],
)
def test_a_new_dungeon_is_begun_empty_or_generated(idle, tmp_path, game, way):
    text = f"game: {game}\nname: Ours\nuses: [base]\n"
    visitor = idle(folder := write_files(tmp_path / game, {"set.yaml": text}))
    page = visitor.send_form("/arrange", name="First / Last", **way)
    assert page.response.url.path == "/arrange/dungeons/first-last"
    assert page.all(name="act") and not visitor.site.live.version.is_broken
    visitor.site.desk.undo()
    visitor.site.live.reload()
    assert visitor.see("/arrange/dungeons/first-last").response.url.path == "/arrange"
    assert (folder / "set.yaml").read_text() == text


def test_figures_are_those_of_sim_and_are_stale_from_a_change_until_they_are_played(visit, folder):
    visitor, file = visit(), folder / "set.yaml"
    gauge = visitor.site.gauge = Gauge(GAMES)
    page = settled(visitor, f"{LARDER}/figures")
    result = delvekit.simulate(visitor.site.live.version.pack, games=GAMES, seed=1)
    low, high = result.win_rate_ci
    assert f"{result.win_rate:.0%} likely {low:.0%} to {high:.0%}" in page.text
    assert f"{result.stages[-1].lost.value:.1f} health lost" in page.text
    assert "above the expected 0% to 1%" in page.text and state(page) == "fresh"

    file.write_text(SET.replace("hp: 9", "hp: 90"))
    visitor.site.live.reload()
    page = visitor.see(LARDER)
    assert state(page) == state(page, "danger-Boss") == "stale" and "Out of date" in page.text
    page = settled(visitor, f"{LARDER}/figures")
    assert f"Before the last change it was {result.win_rate:.0%}" in page.text

    # Beside a piece, they follow its draft.
    began = visitor.site.desk.open("monsters", "cork-golem").value
    visitor.site.drafting.drafts.keep(Draft("monsters", "cork-golem", began | {"hp": 9}, began))
    page = settled(visitor, "/arrange/piece?kind=monsters&key=cork-golem")
    assert f"with your changes Larder {result.win_rate:.0%} won" in page.text
    assert "Larder" not in visitor.see("/arrange/piece?kind=monsters&key=the-head-chef").text

    process = gauge._worker._process
    visitor.site.close()
    assert process.poll() is not None


def test_a_boss_that_is_in_no_dungeon_leads_on_to_them(idle, folder):
    spare = "monsters:\n  - {name: Spare, level: boss, hp: 9, damage: 2}\n"
    (folder / "set.yaml").write_text(SET.replace("monsters:\n", spare))
    visitor = idle()
    assert visitor.see("/arrange/piece", kind="monsters", key="spare").all(id="unplaced")
    assert not visitor.see("/arrange/piece", kind="monsters", key="cork-golem").all(id="unplaced")


def test_a_draft_of_a_used_piece_with_art_is_played(idle, tmp_path):
    from tests.web.design.test_looks import picture

    theirs = SET.replace("damage: 2}", "damage: 2, art: golem.png}")
    ours = "game: party\nname: Ours\nuses: [../theirs]\n"
    write_files(
        tmp_path, {"theirs/set.yaml": theirs, "theirs/golem.png": picture(), "ours/set.yaml": ours}
    )
    visitor = idle(tmp_path / "ours")
    began = visitor.site.desk.open("monsters", "cork-golem").value
    visitor.site.drafting.drafts.keep(Draft("monsters", "cork-golem", began | {"hp": 5}, began))
    page = visitor.see("/arrange/piece", kind="monsters", key="cork-golem")
    assert "with your changes Larder Working it out" in page.text


@pytest.mark.long
def test_a_puzzle_is_searched_and_a_suggestion_that_solves_it_is_applied(visit, tmp_path):
    text = """\
game: lords
name: Ours
uses: [base]
dungeons:
  - name: Larder
    combat: {party: [big-osric], combat_cards: [sticky-fingers], goal: {tiles_lost: 0}}
"""
    visitor = visit(folder := write_files(tmp_path / "lords", {"set.yaml": text}))
    visitor.send_form(f"{LARDER}/tune")
    page = settled(visitor, f"{LARDER}/figures")
    assert "There is no way to lose no tile" in page.text
    offer = page.all(name="apply")[0]["value"]
    assert "The change is made" in visitor.send_form(f"{LARDER}/tune", apply=offer).text
    assert "can be met" in settled(visitor, f"{LARDER}/figures").text
    assert "The set has changed since" in visitor.send_form(f"{LARDER}/tune", apply=offer).text
    visitor.site.desk.undo()
    assert (folder / "set.yaml").read_text() == text


def test_a_search_ends_with_its_process_once_the_set_changes(idle):
    visitor = idle()
    assert "a whole number from 0 to 100" in visitor.send_form(f"{LARDER}/tune", target="½").text
    visitor.send_form(f"{LARDER}/tune", target="50")
    search = visitor.site.tuner._search
    assert "the search was stopped" in act(visitor, "add", "levels-1").text
    assert search.worker._process is None or search.worker._process.poll() is not None


def test_only_those_who_may_edit_reach_the_builder(visit):
    visitor = visit(token="x")
    visitor.get("/?token=x")
    assert visitor.post(LARDER, data={"act": "op=add&at=levels-1"}).status_code == 403
