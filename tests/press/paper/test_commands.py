"""Choosing what to print, and what a run leaves behind."""

import os
import shutil
import subprocess
import sys

import pytest
from PIL import Image

import delvekit
from delvekit.cli.flags.press import progress
from delvekit.press.job import Job
from delvekit.press.paper.notes import Notes
from delvekit.press.pdf import raster
from tests.press.pdfs import (
    RED,
    block_font,
    labelled,
    make_set,
    pages,
    pdf_of,
    plain_deck,
    saved,
    text_of,
)
from tests.support import bundled, run_cli, write_files

CELLAR = """
game: party
name: Cellar
uses: [base]
monsters:
  - {name: Cork Golem, level: 1, hp: 6, damage: 1, count: 2}
  - {name: Borrowed Bat, level: 1, owned: true}
rooms:
  - {name: Wine Rack, level: 1}
dungeons:
  - {name: Downstairs, story: Mind your head., levels: [2, 1, 1],
     boss: {name: Landlord, owned: true}}
"""


def printed(folder, *flags):
    result = run_cli("print", folder, "-o", folder / "out.pdf", "--backs", "none", *flags)
    assert result.exit_code == 0, result.stderr
    return "".join(text_of(page) for page in pages((folder / "out.pdf").read_bytes()))


@pytest.fixture
def cellar(tmp_path):
    return write_files(tmp_path, {"set.yaml": CELLAR})


def test_a_set_prints_its_own_pieces_and_no_owned_one(cellar):
    text = printed(cellar)
    assert [
        text.count(name) for name in ("CorkGolem", "WineRack", "Downstairs", "BorrowedBat")
    ] == [2, 1, 1, 0]
    assert delvekit.print_pdf(cellar).pieces == 4


def test_pieces_are_chosen_by_kind_or_by_id(cellar):
    assert delvekit.print_pdf(cellar, kinds=["Room", "dungeons"]).pieces == 2
    used = bundled("party").of("characters")[0]
    text = printed(cellar, "--id", f"wine-rack,{used['id']}")
    assert "WineRack" in text
    assert used["name"].replace(" ", "") in text
    assert "CorkGolem" not in text


def test_a_dungeon_prints_its_kit_with_a_setup_sheet_on_a_front(cellar):
    kit = delvekit.print_pdf(cellar, dungeon="downstairs")
    last = pages(kit.data)[-1]
    assert last.page_number % 2 == 1
    assert text_of(last).startswith("Downstairs")
    counts = [
        delvekit.print_pdf(cellar, dungeon="downstairs", kinds=[kind]).pieces
        for kind in ("characters", "rooms")
    ]
    assert counts == [4, 5]
    assert delvekit.print_pdf(cellar, dungeon="downstairs", pool=True, kinds=["rooms"]).pieces > 15


def test_only_what_changed_since_a_pack_is_printed(tmp_path):
    deck = plain_deck(tmp_path / "deck", "ABCDEFGHIJKL")
    earlier = delvekit.compile(deck, tmp_path / "before")
    result = run_cli("print", deck, "--since", earlier, "-o", tmp_path / "none.pdf")
    assert "Nothing has changed" in result.stdout
    assert not (tmp_path / "none.pdf").exists()
    text = (
        (deck / "set.yaml")
        .read_text()
        .replace("back: b", "back: new")
        .replace("back: d", "back: d\n  count: 2")
    )
    (deck / "set.yaml").write_text(
        text.replace("back: e", "back: e\n  flavor: Not shown.") + "- name: M\n"
    )
    front, _ = pages(pdf_of(deck, since=earlier))
    assert list(labelled(front, RED)) == ["B", "D", "M"]


def test_a_flag_beats_the_sets_setting(tmp_path):
    deck = plain_deck(tmp_path, "A", print={"paper": "letter", "backs": "none"})
    assert [round(page.width) for page in pages(pdf_of(deck))] == [612]
    assert [round(page.width) for page in pages(pdf_of(deck, paper="a4", backs="duplex"))] == [
        595
    ] * 2


def test_the_bytes_are_the_same_from_any_folder_process_or_the_pack(tmp_path):
    files = {"a.png": saved(Image.new("RGB", (600, 450), "red")), "f.ttf": block_font("龍")}
    cards = [{"name": "龍 Ж", "art": "a.png", "stats": {"z": 1, "a": 2}, "text": "[gem] **b**"}]
    first = make_set(tmp_path / "one", files, cards=cards, print={"fonts": {"fallback": "f.ttf"}})
    data = pdf_of(first)
    pack = delvekit.compile(shutil.copytree(first, tmp_path / "elsewhere"), tmp_path / "built")
    environment = os.environ | {
        "PYTHONHASHSEED": "7",
        "PYTHONPATH": os.pathsep.join(sys.path),
        "TZ": "Asia/Tokyo",
    }
    command = [sys.executable, "-m", "delvekit", "print", pack, "-o", tmp_path / "again.pdf"]
    subprocess.run(command, env=environment, check=True, capture_output=True)
    assert (tmp_path / "again.pdf").read_bytes() == data == pdf_of(first)


def test_a_failed_print_leaves_the_earlier_file_whole(tmp_path):
    folder = make_set(tmp_path, cards=[{"name": "A", "text": "word " * 900}])
    (tmp_path / "out.pdf").write_bytes(b"earlier")
    result = run_cli("print", folder, "-o", tmp_path / "out.pdf")
    assert result.exit_code == 1
    assert "set.yaml:5" in result.stderr
    assert (tmp_path / "out.pdf").read_bytes() == b"earlier"
    assert run_cli("export", "png", folder, "-o", tmp_path / "pictures").exit_code == 1
    assert not (tmp_path / "pictures").exists()


def test_an_interrupted_export_leaves_the_earlier_files_whole(tmp_path, monkeypatch):
    deck, output = plain_deck(tmp_path / "deck", "AB"), tmp_path / "pictures"
    run_cli("export", "png", deck, "-o", output, "--dpi", 20)
    before = {file: file.read_bytes() for file in output.rglob("*") if file.is_file()}
    encoded = iter([b"one", b"two"])

    def interrupted(*_):
        for data in encoded:
            return data
        raise KeyboardInterrupt

    monkeypatch.setattr(raster, "png", interrupted)
    assert run_cli("export", "png", deck, "-o", output).exit_code != 0
    assert {file: file.read_bytes() for file in output.rglob("*") if file.is_file()} == before


@pytest.mark.parametrize(
    ("flags", "says"),
    [
        ("print . -o set.yaml", "does not end in .pdf"),
        ("print . -o a.pdf --paper a44", "Did you mean 'a4'?"),
        ("print . -o a.pdf --bleed 3", "Write 3mm or 3in."),
        ("print . -o a.pdf --backs both", "duplex, fold or none"),
        ("print . -o a.pdf --kind crads", "Did you mean 'cards'?"),
        ("print . -o a.pdf --id nobody", "no piece 'nobody'"),
        ("print . -o a.pdf --players 3", "--dungeon"),
        ("print . -o a.pdf --dungeon crypt", "no rules to play"),
        ("print . -o a.pdf --since party", "the game party"),
        ("print . -o set.yaml/a.pdf", "Cannot write"),
        ("export png . -o out --vendor ppp", "no vendor"),
        ("export png . -o out --vendor tgc --bleed 1mm", "its own bleed"),
        ("export png . -o out --dpi 0", "--dpi"),
        ("export tts . -o out --base-url here", "--base-url"),
    ],
)
def test_a_misused_flag_exits_2_and_says_what_is_right(tmp_path, flags, says):
    result = run_cli(*flags.split(), cwd=plain_deck(tmp_path, "A"))
    assert result.exit_code == 2
    assert says in result.stderr


def test_progress_speaks_only_once_a_job_is_long(tmp_path, capsys):
    steps = []
    delvekit.print_pdf(plain_deck(tmp_path, "ABCD"), progress=lambda *step: steps.append(step))
    for seconds in (0, 0.4):
        now = [0]
        report = progress("Laid out", lambda now=now: now[0])
        for step in steps:
            now[0] += seconds
            report(*step)
    assert capsys.readouterr().err == "Laid out 3 of 4 pieces\nLaid out 4 of 4 pieces\n"


def test_icons_are_listed_as_they_must_be_written(tmp_path):
    lines = run_cli("icons", "Key").stdout.splitlines()
    assert [line.split()[0] for line in lines[:2]] == ["key", "mdi:key"]
    assert "Did you mean 'dragon'?" in run_cli("icons", "dragno").stdout
    run_cli("icons", "potion", "-o", tmp_path / "icons.pdf")
    (page,) = pages((tmp_path / "icons.pdf").read_bytes())
    assert text_of(page) == "potionbubbling-potion"
    assert page.curves


def test_a_long_setup_sheet_runs_on_over_pages_and_loses_no_line(tmp_path):
    lines = [f"Step {number}: fetch it." for number in range(70)]
    job = Job(delvekit.load(plain_deck(tmp_path, "A")))
    found = pages(job.pdf([], Notes("*Title*", [("First", lines[:40]), ("Then", lines[40:])])).data)
    assert len(found) == 2
    expected = "".join(["*Title*", "First", *lines[:40], "Then", *lines[40:]]).replace(" ", "")
    assert "".join(map(text_of, found)) == expected
