import contextlib
import json
import re
import shlex
import shutil
from dataclasses import replace
from hashlib import sha256
from io import BytesIO
from pathlib import Path

import pypdfium2
import pytest
import yaml
from PIL import Image

import delvekit
from delvekit.balance.runner.batches import Runner
from delvekit.bundled import CONTENT
from delvekit.release import difficulty
from delvekit.release.folder import LIST
from delvekit.release.site import Site
from tests.release.sites import files_in, local_links, page_of, unzipped
from tests.support import bundled, pack_of, run_cli, write_files
from tests.web.workbench import chromium

NAME = '<script>Ferry</script> & "co" {{ 7 }}'
SET = f"""
# a secret remark
game: custom
id: ferry
name: '{NAME}'
author: <b>The Club</b>
license: CC BY 4.0
description: Cross <i>the</i> river.
url: https://example.org/ferry?a=1&b=2
print: {{card: mini, offset: "3mm,3mm"}}
cards:
  - {{name: '"><img src=x>', text: Pay the ferryman., art: art/boat.jpg, count: 2}}
"""


def photograph():
    exif, packed = Image.Exif(), BytesIO()
    exif[0x010E] = "a secret place"
    Image.new("RGB", (600, 600), "teal").save(packed, "JPEG", exif=exif)
    return packed.getvalue()


@pytest.fixture(scope="module")
def home(tmp_path_factory):
    files = {"set.yaml": SET, "art/boat.jpg": photograph(), "art/draft.txt": "a secret draft"}
    folder = write_files(tmp_path_factory.mktemp("secret"), files)
    result = run_cli("publish", folder, "-o", folder / "site")
    assert result.exit_code == 0, result.output
    assert "Printing print/ferry-letter-low-ink.pdf\n" in result.stderr
    return folder


@pytest.fixture(scope="module")
def files(home):
    return files_in(home / "site")


@pytest.fixture
def copy(home, tmp_path):
    with contextlib.chdir(shutil.copytree(home, tmp_path / "copy")):
        yield Path("site")


def test_each_paper_gets_the_pieces_in_both_inks_the_booklet_and_a_box(files):
    for paper, size in [("a4", [595, 842]), ("letter", [612, 792])]:
        for name in ("{}", "{}-low-ink", "booklet-{}-fold", "box-{}"):
            pdf = pypdfium2.PdfDocument(files[f"print/ferry-{name.format(paper)}.pdf"])
            assert sorted(map(round, pdf[0].get_size())) == size
    assert b"DCTDecode" in files["print/ferry-a4.pdf"]
    assert b"DCTDecode" not in files["print/ferry-a4-low-ink.pdf"]


def test_every_link_is_relative_and_leads_to_a_file_in_the_folder_and_in_the_zip(home, files):
    offered = {name for name in files if name.endswith((".pdf", ".zip", ".pack.json", ".webp"))}
    assert local_links(files) == offered
    inside = unzipped(home / "site/ferry.zip")
    assert inside.keys() == files.keys() - {"ferry.zip"}
    assert local_links(inside) == offered - {"ferry.zip"}
    assert {name for name in inside if inside[name] != files[name]} == {"index.html", LIST}


def test_the_sets_text_stays_text(files):
    page = page_of(files)
    assert page.xpath("//h1")[0].text == page.xpath("//title")[0].text == NAME
    assert page.xpath("//script | //i | //img[@src='x']") == []
    for text in ("By <b>The Club</b>", "Cross <i>the</i> river.", '"><img src=x>'):
        assert text in page.text_content()
    assert "https://example.org/ferry?a=1&b=2" in page.xpath("//@href")
    assert "Pay the ferryman." in page.xpath("//figure//@alt")[0]


@pytest.mark.long
def test_the_site_fits_a_phone_and_is_accessible_from_a_disk(home):
    from axe_playwright_python.sync_playwright import Axe

    with chromium() as browser:
        page = browser.new_page(viewport={"width": 320, "height": 700})
        page.goto((home / "site/index.html").as_uri())
        assert page.evaluate("document.querySelector('.fan img').naturalWidth") > 0
        assert page.evaluate("document.documentElement.scrollWidth") == 320
        for scheme in ("light", "dark"):
            page.emulate_media(color_scheme=scheme)
            assert [found["id"] for found in Axe().run(page).response["violations"]] == []


def test_an_address_that_would_run_a_script_is_no_link():
    pack = pack_of("{game: custom, name: A, cards: [{name: B}]}")
    pack = replace(pack, about={"url": "javascript:alert(1)"})
    assert b"javascript" not in Site(pack, [], [], None, [], None, None).page()


def test_nothing_private_is_in_any_file(home, files):
    every = files | unzipped(home / "site/tabletop/ferry-tabletop.zip")
    assert [name for name, data in every.items() if re.search(rb"secret|file:/", data)] == []


def test_the_pack_opens_with_its_cleaned_art(home):
    assert delvekit.print_pdf(home / "site/pack/ferry.pack.json").pieces == 2


def addresses(save):
    return set(re.findall(r'URL": "([^"]+)"', save.decode()))


def test_with_no_address_the_tables_pictures_lie_where_the_program_caches_them(home):
    held = unzipped(home / "site/tabletop/ferry-tabletop.zip")
    wanted = addresses(held.pop("Saves/ferry.json"))
    cached = {"Mods/Images/" + "".join(filter(str.isalnum, url)) + ".png" for url in wanted}
    assert cached and cached == held.keys()


def test_another_folder_on_another_day_gives_the_same_bytes(copy, files, monkeypatch):
    monkeypatch.setattr("time.time", lambda: 2e9)
    delvekit.publish(".", "again")
    assert files_in(Path("again")) == files


def test_a_new_release_replaces_the_old_one_and_nothing_else(copy):
    write_files(".", {"site/CNAME": "mine", "site/print/errata.pdf": "mine", "kept.txt": "mine"})
    listed = json.loads((copy / LIST).read_text())
    listed["files"]["../kept.txt"] = sha256(b"mine").hexdigest()
    (copy / LIST).write_text(json.dumps(listed))
    write_files(".", {"set.yaml": SET.replace("art: art/boat.jpg, ", "")})
    made = delvekit.publish(".", copy, base_url="https://example.org/games/ferry/")
    after = files_in(copy)
    ours = {path.relative_to(copy).as_posix() for path in made.files}
    assert after.keys() - ours == {"CNAME", "print/errata.pdf"}
    assert Path("kept.txt").exists() and not (copy / "pack/assets").exists()
    pictures = {f"https://example.org/games/ferry/{name}" for name in after if ".png" in name}
    assert pictures and addresses(after["tabletop/ferry.json"]) == pictures


@pytest.mark.parametrize(
    "changed", ["index.html", pytest.param("ferry.zip", marks=pytest.mark.long), LIST]
)
def test_a_file_that_was_changed_stops_it_and_nothing_is_written(copy, changed):
    write_files(".", {f"site/{changed}": "mine", "set.yaml": SET.replace("count: 2", "count: 3")})
    before = files_in(copy)
    result = run_cli("publish", ".", "-o", copy)
    assert result.exit_code == 2 and f"{changed} is in the way" in result.stderr
    assert files_in(copy) == before


def test_a_stop_on_the_way_leaves_no_folder(copy):
    def stop(doing, done, total):
        if "letter" in doing:
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        delvekit.publish(".", "new", progress=stop)
    assert not Path("new").exists()


@pytest.mark.parametrize(
    ("flags", "said"),
    [
        ("--base-url example.org", "--base-url is the address"),
        ("--base-url https://me:word@example.org/", "no password"),
        ("--games -1", "--games is from 0"),
        ("--thickness thick", "--thickness"),
        ("--runtime art", "art does not hold the runtime"),
        ("--language de", "no translation"),
        ("-o set.yaml", "set.yaml is a file"),
    ],
)
def test_a_bad_flag_is_refused_before_anything_is_printed(copy, flags, said):
    result = run_cli("publish", ".", "-o", "new", *flags.split())
    assert result.exit_code == 2 and said in result.stderr and "Printing" not in result.stderr


def test_a_set_with_an_error_is_not_published(copy):
    write_files(".", {"set.yaml": SET.replace("boat", "raft")})
    result = run_cli("publish", ".", "-o", "new")
    assert result.exit_code == 1 and "set.yaml:" in result.output and not Path("new").exists()


def test_the_difficulty_is_what_sim_finds_at_the_table_that_the_dungeon_expects():
    pack = pack_of("""
        game: party
        name: Well
        uses: [base]
        monsters: [{name: Eel, level: boss, hp: 6, damage: 2}]
        dungeons:
          - name: Well
            levels: [1]
            boss: Eel
            expect: {win_rate: [0, 1], players: 2, skill: 0.15}
    """)
    measured = difficulty.measure(pack, Runner(), 20, str)
    rate = delvekit.simulate(pack, players=2, skill=0.15, games=20, seed=difficulty.SEED).win_rate
    assert [row[:3] for row in measured.rows] == [
        ("Well", "2 players, with 15% of throws on target", f"{rate:.0%} won")
    ]
    assert measured.method.startswith("This is a simulation: bots played 20 games")
    assert difficulty.measure(bundled("party"), Runner(), 0, str) is None


@pytest.mark.long
def test_rivals_get_a_mean_score_and_a_puzzle_a_share_of_wins():
    pack = delvekit.load(CONTENT / "examples/tidal-caves.yaml")
    game, *puzzles = difficulty.measure(pack, Runner(), 1, str).rows
    assert re.fullmatch(r"-?\d+ points? on average", game.figure) and game.share is None
    assert puzzles and all(row.figure == f"{row.share:.0%} won" for row in puzzles)


@pytest.mark.long
def test_the_sites_own_words_are_translated_and_a_translation_stays_text(copy):
    catalogue = """
        msgid ""
        msgstr "Language: de\\nContent-Type: text/plain; charset=UTF-8\\n"

        msgid "Downloads"
        msgstr "<i>Dateien</i>"
    """
    write_files(".", {"translations/de.po": catalogue})
    made = delvekit.publish(".", "site/de", language="de")
    page = page_of(files_in(made.page.parent))
    assert made.zip.name == "ferry-de.zip" and page.get("lang") == "de"
    assert page.xpath("//h2")[0].text == "<i>Dateien</i>"


def test_the_workflow_publishes_on_a_tag_with_flags_that_exist():
    workflow = yaml.safe_load((Path(__file__).parents[2] / "docs/publish.yml").read_text())
    assert workflow[True] == {"push": {"tags": ["v*"]}}  # YAML reads `on` as true
    runs = [step.get("run", "") for step in workflow["jobs"]["publish"]["steps"]]
    (command,) = [run for run in runs if run.startswith("delvekit")]
    assert "--base-url is the address" in run_cli(*shlex.split(command)[1:]).stderr
