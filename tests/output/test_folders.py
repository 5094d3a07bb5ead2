"""An output folder may hold anything. Only our own earlier files there are ever replaced."""

import io
import json
import shutil
from pathlib import Path

import pytest
from PIL import Image

import delvekit
from tests.support import run_cli, write_files

EARLIER = Path(__file__).parent / "earlier"
"""A set, and the folders that the first release made of it."""
COMMANDS = {
    "png": "export png chits -o png",
    "tts": "export tts chits -o tts --base-url https://example.org/chits/",
    "cut": "export cut chits -o cut",
    "build": "build chits -o build",
}
HEAD = "game: custom\nname: Chits\n"


@pytest.fixture(autouse=True)
def here(tmp_path, monkeypatch):
    shutil.copytree(EARLIER, tmp_path, dirs_exist_ok=True)
    monkeypatch.chdir(tmp_path)


def run(command):
    return run_cli(*command.split())


def contents(folder="."):
    return {p.as_posix(): p.is_file() and p.read_bytes() for p in Path(folder).rglob("*")}


def painting(color="green"):
    file = io.BytesIO()
    Image.new("RGB", (300, 300), color).save(file, "PNG", dpi=(300, 300))
    return file.getvalue()


def refused(command, why):
    before, result = contents(), run(command)
    assert result.exit_code == 2 and why in result.stderr
    assert contents() == before


def cards(*written):
    write_files(".", {"chits/set.yaml": f"{HEAD}cards: [{', '.join(written)}]"})


@pytest.mark.parametrize("folder", COMMANDS)
def test_a_folder_of_the_first_release_is_written_again_and_again(folder):
    for size in (13, 14):
        layout = Path("chits/layouts/cards.yaml")
        layout.write_text(layout.read_text().replace(f"{size - 1}mm", f"{size}mm"))
        before = contents(folder)
        assert run(COMMANDS[folder]).exit_code == 0
        assert contents(folder) != before


def test_a_large_picture_of_ours_is_replaced():
    for _ in range(2):
        assert run("export png party --id the-head-chef -o big").exit_code == 0
    assert Path("big/monsters/the-head-chef.png").stat().st_size > 2**16
    assert run("export png party --id the-head-chef -o big --dpi 50").exit_code == 0


@pytest.mark.parametrize(
    "files",
    [
        {"own.yaml": HEAD + "cards: {from: pieces.csv}", "pieces.csv": "name\nEel\n"},
        {
            "own.yaml": HEAD + "cards: [{name: Eel, art: cards/eel.png}]",
            "cards/eel.png": painting(),
        },
    ],
    ids=["sheet", "art"],
)
def test_an_export_never_replaces_what_the_set_reads(files):
    write_files(".", files)
    refused("export png own.yaml -o . --dpi 20", "files that this command reads")


def test_an_exported_picture_that_the_set_now_uses_is_neither_replaced_nor_pruned():
    write_files(".", {"own.yaml": HEAD + "cards: [{name: Tide, art: png/cards/tide.png}]"})
    refused("export png own.yaml -o png --dpi 20", "files that this command reads")
    write_files(".", {"own.yaml": HEAD + "cards: [{name: Eel, art: png/cards/tide.png}]"})
    assert run("export png own.yaml -o png --dpi 20 --prune").exit_code == 0
    assert Path("png/cards/tide.png").exists() and not Path("png/cards/ember.png").exists()


@pytest.mark.parametrize(
    "command",
    [
        "print duel.yaml --id pickled-leech -o link.pdf",
        "print party --id pickled-leech --since duel.yaml -o link.pdf",
        "sim duel.yaml --games 1 --jobs 1 --report link.html",
        "generate duel.yaml --difficulty simple -o link.yaml --force",
    ],
)
def test_a_named_output_is_no_way_round_to_a_file_that_is_read(command):
    leech = "monsters: [{name: Pickled Leech, extends: pickled-leech, hp: 11}]"
    write_files(".", {"duel.yaml": f"game: party\nname: Duel\nuses: [base]\n{leech}"})
    for ending in ("pdf", "html", "yaml"):
        Path(f"link.{ending}").symlink_to("duel.yaml")
    refused(command, "link.")


def test_generate_does_not_replace_a_part_of_the_set_even_by_force():
    part = "monsters: [{name: Eel, level: 1, hp: 3, damage: 1}]"
    write_files("den", {"set.yaml": "game: party\nname: Den\nuses: [base]", "eels.yaml": part})
    refused("generate den --difficulty simple -o den/eels.yaml --force", "a file of its own")


@pytest.mark.parametrize(
    ("folder", "name", "data"),
    [
        ("png", "cards/ember.png", painting()),
        ("png", "pieces.csv", "name,price\nEel,2\n"),
        ("tts", "chits.json", json.dumps({"SaveName": "Night", "Date": "", "ObjectStates": []})),
        ("tts", "chits.json", (EARLIER / "build/chits/chits.pack.json").read_bytes()),
        ("cut", "sheet-01.svg", '<svg xmlns="http://www.w3.org/2000/svg"><circle r="4"/></svg>'),
        ("build", "chits/chits.pdf", "%PDF-1.4 the rulebook"),
        ("build", "chits/chits.pack.json", '{"notes": "mine"}'),
    ],
    ids=lambda value: str(value)[:14],
)
def test_a_file_that_is_not_ours_stops_the_whole_output(folder, name, data):
    cards("{name: Tide, color: green}", "{name: Ember, color: red}")
    write_files(folder, {name: data})
    refused(COMMANDS[folder], f"{name} is in the way")


def test_a_saved_game_is_neither_a_saved_object_nor_a_pack():
    game = delvekit.start(delvekit.load("party"), seed=1)
    delvekit.save(game, "tts/chits.json")
    refused(COMMANDS["tts"], "is in the way")
    delvekit.save(game, "build/chits/chits.pack.json")
    with pytest.raises(delvekit.UsageError, match="is in the way"):
        delvekit.compile("chits", "build")


def test_a_link_to_nowhere_in_a_folder_is_not_written_through():
    Path("cut/sheet-01.svg").unlink()
    Path("cut/sheet-01.svg").symlink_to("../elsewhere.svg")
    refused(COMMANDS["cut"], "is in the way")


def test_a_file_that_is_named_is_replaced_whatever_it_holds():
    write_files(".", {"old.pdf": "anything"})
    assert run("print chits -o old.pdf").exit_code == 0
    assert Path("old.pdf").read_bytes().startswith(b"%PDF")


def test_a_pack_that_is_cut_short_is_built_again():
    pack = Path("build/chits/chits.pack.json")
    pack.write_bytes(pack.read_bytes()[:40])
    assert run(COMMANDS["build"]).exit_code == 0 and delvekit.load(pack).id == "chits"


def test_a_pack_is_built_where_it_lies_and_stays_as_it_is():
    pack = Path("build/chits/chits.pack.json")
    pack.write_text(stored := json.dumps(json.loads(pack.read_text())))
    Path("build/chits/chits.pdf").unlink()
    result = run(f"build {pack} -o build")
    assert result.stdout.split() == [pack.as_posix(), "build/chits/chits.pdf"]
    assert pack.read_text() == stored


@pytest.mark.parametrize(
    ("folder", "before", "after", "left"),
    [
        ("png", "{name: Ember, color: red}", "{name: Tide, color: blue}", "cards/ember.png"),
        ("tts", "{name: Ember, color: red}", "{name: Tide, color: blue}", "cards-"),
        (
            "cut",
            "{name: Ember, color: red, count: 500}",
            "{name: Tide, color: red}",
            "sheet-02.svg",
        ),
        ("build", "{name: Tide, color: red, art: a.png}", "{name: Tide, color: red}", "assets/"),
        ("build", "{name: Tide, color: red}", "{name: Tide, owned: true}", "chits.pdf"),
    ],
)
def test_what_is_left_of_a_larger_set_is_named_and_can_be_pruned(folder, before, after, left):
    strangers = {f"{folder}/{name}": painting() for name in ("cards/mine.png", "cover.png")}
    write_files(".", {"chits/a.png": painting(), **strangers})
    cards(before)
    run(COMMANDS[folder])
    cards(after)
    said = run(COMMANDS[folder]).stderr
    assert "warning[left-over]" in said and left in said and "mine.png" not in said
    assert "left-over" not in run(COMMANDS[folder] + " --prune").stderr
    assert run(COMMANDS[folder].replace(f"-o {folder}", "-o fresh")).exit_code == 0
    kept = {name.partition("/")[2] for name, data in contents(folder).items() if data}
    fresh = {name.partition("/")[2] for name, data in contents("fresh").items() if data}
    assert kept == fresh | {"cards/mine.png", "cover.png"}


def test_pictures_that_another_set_or_a_kept_pack_needs_are_not_left_over():
    write_files(".", {"other.yaml": "game: custom\nname: Other\ncards: [{name: Eel}]"})
    before = contents("tts")
    assert "left-over" not in run("export tts other.yaml -o tts --prune").stderr
    assert before.items() <= contents("tts").items()
    write_files(".", {"chits/a.png": painting()})
    cards("{name: Tide, color: red, art: a.png}")
    run(COMMANDS["build"])
    shutil.copy("build/chits/chits.pack.json", "build/chits/printed.pack.json")
    cards("{name: Tide, color: red}")
    assert "left-over" not in run(COMMANDS["build"] + " --prune").stderr
    assert run("check build/chits/printed.pack.json").exit_code == 0


def test_one_set_in_the_way_stops_a_build_of_several():
    write_files(".", {"a.yaml": "game: custom\nname: A", "build/chits/chits.pdf": "mine"})
    refused("build a.yaml chits -o build", "is in the way")


def test_a_set_named_as_a_device_gets_files_that_windows_takes():
    write_files(
        ".", {"chits/set.yaml": "game: custom\nname: Con\ncards: [{name: Aux, color: red}]"}
    )
    assert run("build chits").stdout.split() == [
        "output/con-/con-.pack.json",
        "output/con-/con-.pdf",
    ]
    run("export tts chits -o out")
    run("export png chits -o out")
    assert Path("out/con-.json").exists() and Path("out/cards/aux-.png").exists()


def test_a_pack_already_built_under_a_devices_name_is_kept_up_to_date():
    write_files(".", {"con.yaml": "game: custom\nname: Con"})
    Path("output/con").mkdir(parents=True)
    shutil.copy("build/chits/chits.pack.json", "output/con/con.pack.json")
    assert delvekit.compile("con.yaml") == Path("output/con/con.pack.json")


def test_import_does_not_replace_its_sheet_even_by_force():
    write_files(".", {"rows.csv": "name\nEel\n"})
    Path("rows.yaml").symlink_to("rows.csv")
    refused("import rows.csv --game custom --kind cards -o rows.yaml --force", "command reads")
