import json
from contextlib import closing
from io import BytesIO

import openpyxl
import pytest
from PIL import Image

import delvekit
from delvekit import limits
from delvekit.web import server, start
from delvekit.web.bench import Bench
from tests.support import run_cli, write_files
from tests.web.conftest import Visitor
from tests.web.workbench import SET, Page

MONSTERS = b"Name,Level,Health,Damage\nMoth,1,4,1\nSlug,2,7,2\n"


@pytest.fixture
def home(tmp_path):
    (folder := tmp_path / "home").mkdir()
    return folder


@pytest.fixture
def visitor(home, tmp_path):
    with closing(Bench(home, tmp_path / "saves")) as bench:
        visitor = Visitor(bench)
        visitor.follow_redirects = False
        yield visitor


def files_in(folder):
    return {p.relative_to(folder).as_posix(): p.read_bytes() for p in folder.rglob("*.*")}


def drop(visitor, data, name="vermin.csv"):
    return visitor.post("/start/sheet", params={"name": name}, content=data)


def preview(visitor, data, name="vermin.csv", **choices):
    address = drop(visitor, data, name).json()["address"]
    return address, visitor.see(address, **choices)


def selected(page):
    return [tag["value"] for tag in page.all(tag="option") if "selected" in tag]


def test_with_no_set_open_every_page_leads_to_the_start(visitor):
    for address in ("/", "/play"):
        assert visitor.get(address).headers["location"] == "/start"
    games = [tag["value"] for tag in visitor.see("/start").all(name="game")]
    assert games[0] == "party" and games[-1] == "custom" and "petz" in games
    assert visitor.get("/static/start.js").status_code == 200
    assert "no such page" in visitor.see("/nowhere").text


def test_a_begun_set_is_what_new_writes_and_replaces_nothing(visitor, home, tmp_path):
    write_files(home / "rat-run", {"notes.txt": "mine"})
    assert visitor.post("/start/new", data={"game": "custom", "name": "Rat Run"}).is_redirect
    run_cli("new", tmp_path / "rat-run", "--game", "custom")
    assert files_in(home / "rat-run-2") == files_in(tmp_path / "rat-run")
    assert files_in(home / "rat-run") == {"notes.txt": b"mine"}
    assert "Rat Run" in visitor.see("/").text


@pytest.mark.parametrize("name", ["../../Out", "", "null", "Output", "a: #b <i id=x>", "🐀"])
def test_any_name_makes_a_sound_set_inside_the_folder(visitor, home, name):
    visitor.post("/start/new", data={"game": "custom", "name": name})
    (folder,) = home.iterdir()
    assert delvekit.load(folder).name in (name, "My Set")
    page = visitor.see("/start")
    assert [tag["value"] for tag in page.all(name="set")] == [str(folder)] and not page.all(id="x")


def test_only_the_sets_that_are_listed_can_be_opened(visitor, home, tmp_path):
    one_file = "game: custom\nname: Loose\ncards: [{name: Ace}]"
    write_files(home, {"games/cellar/set.yaml": SET, "loose.yaml": one_file, "ci.yaml": "a: b"})
    outside = write_files(tmp_path / "outside", {"set.yaml": SET})
    (home / "link").symlink_to(outside)
    listed = [tag["value"] for tag in visitor.see("/start").all(name="set")]
    assert listed == [str(home / "loose.yaml"), str(home / "games/cellar")]
    for path in (outside, home / "link", home / "../outside", "party"):
        assert visitor.post("/start/open", data={"set": str(path)}).status_code == 400
    sites = []
    for path, piece in zip([*listed, listed[0]], ["Ace", "Damp Newt", "Ace"], strict=True):
        visitor.post("/start/open", data={"set": path})
        assert piece in visitor.see("/").text
        sites.append(visitor.site.site)
    assert sites[0] is sites[2]


def test_with_no_path_in_a_sets_folder_that_set_is_open(folder, monkeypatch):
    monkeypatch.chdir(folder)
    workbench = server.Workbench(None, folder / "output", port=0)
    with closing(workbench.bench), workbench.listener:
        assert workbench.links[0].endswith("/start")
        assert "Damp Newt" in Visitor(workbench.bench).see("/").text


def test_a_sheet_is_previewed_as_its_likeliest_kind_and_then_imported(visitor, home):
    address, page = preview(visitor, MONSTERS)
    assert selected(page)[:2] == ["party", "monsters"] and "2 monsters" in page.text
    assert visitor.get(next(iter(page.faces.values()))).content.startswith(b"\x89PNG")
    assert "HP, at a guess" in page.text and files_in(home) == {}
    assert visitor.post(address, data={"name": "Pests"}).is_redirect
    pack = delvekit.load(home / "pests")
    assert pack.piece("monsters", "slug")["hp"] == 7 and pack.of("characters")


def test_a_column_that_fits_no_field_waits_to_be_given_a_use(visitor, home):
    data = b"Beast,Level,Toughness,Damage,Notes\nMoth,1,4,1,later\n"
    choices = {"game": "party", "kind": "monsters"}
    address, page = preview(visitor, data, **choices)
    assert "No set can be made yet" in page.text and "--map" not in page.text
    assert visitor.post(address, data=choices).status_code == 400 and files_in(home) == {}
    choices |= {"use.beast": "name", "use.toughness": "hp", "use.notes": "ignore"}
    assert visitor.post(address, data=choices).is_redirect
    assert delvekit.load(home / "vermin").piece("monsters", "moth")["hp"] == 4


def test_a_sheet_with_no_names_is_still_shown_so_that_a_column_can_give_them(visitor):
    address, page = preview(visitor, b"Cost,Text\n1,Draw.\n")
    assert "no name column" in page.text
    assert "1 card" in visitor.see(address, **{"use.text": "name"}).text


def test_a_sheet_that_shares_only_a_word_with_a_game_stays_free_form(visitor):
    _, page = preview(visitor, b"Name,Level,Mana,Effect,Rarity\nZap,1,2,Draw.,rare\n")
    assert selected(page)[:2] == ["custom", "cards"]


def test_free_form_columns_say_how_they_print(visitor):
    rows = [{"name": "Ace", "cost": 2, "effect": "Draw.", "artist": "Somebody or other"}]
    _, page = preview(visitor, json.dumps(rows).encode(), "deck.json")
    usual = [tag["words"] for tag in page.all(tag="option", value="")]
    assert usual == ["Name", "A badge", "Text", "A line under the text"]


def test_a_workbook_is_known_by_its_content_and_offers_its_sheets(visitor):
    book, file = openpyxl.Workbook(), BytesIO()
    for sheet, name in ((book.active, "Ace"), (book.create_sheet("Later"), "Deuce")):
        sheet.append(["Name", "Cost"])
        sheet.append([name, 1])
    book.save(file)
    address, page = preview(visitor, file.getvalue(), "..\\..\\misnamed.csv")
    assert list(page.offered("tab")) == ["Sheet", "Later"] and "Ace" in page.text
    assert "Deuce" in visitor.see(address, tab="Later").text


def test_the_pictures_that_a_sheet_names_go_with_it(visitor, home):
    (home / "art").mkdir()
    Image.new("RGB", (900, 900)).save(home / "art/ace.png")
    write_files(home, {"secret.txt": "not a picture"})
    data = b"Name,Art\nAce,art/ace.png\nSpy,secret.txt\n"
    address, page = preview(visitor, data)
    assert "there is no file 'secret.txt'" in page.text
    visitor.post(address)
    assert set(files_in(home / "vermin")) == {"set.yaml", "art/ace.png"}


@pytest.mark.parametrize(
    "data", [b"", b"Name,Cost\n", b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0", b"PK\x03\x04cut", b"[{]"]
)
def test_what_is_no_spreadsheet_is_refused_in_words(visitor, data):
    answer = drop(visitor, data, "deck.json" if b"[" in data else "deck.csv")
    assert answer.status_code == 400 and "cannot be used" in Page(answer).text


def test_a_sheet_past_the_limit_is_refused(home, monkeypatch):
    monkeypatch.setattr(start.limits, "SHEET_UPLOAD", limits.SHEET_UPLOAD._replace(most=10))
    answer = drop(Visitor(Bench(home, home)), MONSTERS)
    assert answer.status_code == 413 and "a dropped spreadsheet" in answer.text
