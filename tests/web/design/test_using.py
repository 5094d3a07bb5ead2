from io import BytesIO
from zipfile import ZipFile

import pdfplumber
import pytest

import delvekit
from delvekit.table.panels import everything_in
from delvekit.workshop.using.trying import trial_of
from tests.support import write_files
from tests.web.workbench import SET

BOSS = """
game: party
name: Attic
uses: [base]
keywords: [{name: Dusty, abilities: [{when: strikes, do: {heal: 1}}]}, {name: Idle, text: Wait.}]
monsters: [{name: Moth Queen, level: boss, hp: 9, damage: 1, keywords: [Dusty]}]
cards: [{name: Note}]
"""
DECK = "game: custom\nname: Deck\ncards: [{name: Ace}]"


def on_the_table(sitting):
    seat = sitting.seating.humans[0]
    return {each.piece for each in everything_in(sitting.run.status(seat))}


def played(visitor, kind, id):
    """The page that describes the game, and the game as its file has it."""
    page = visitor.see("/design/play", kind=kind, id=id, seed=1)
    form = {tag["name"]: tag["value"] for tag in page.all(type="hidden")}
    name = visitor.post("/design/play", data=form).url.path.removeprefix("/play/")
    visitor.site.shelf._open.clear()
    with visitor.site.shelf.held(name) as saved:
        assert not saved.dropped
        return page, saved.sitting


def test_a_drawn_monster_is_on_the_table_when_the_person_takes_over(visit):
    page, sitting = played(visit(), "monsters", "cork-golem")
    assert "Bots play until Cork Golem comes up" in page.text
    assert ("monsters", "cork-golem") in on_the_table(sitting) and sitting.run.request


def test_a_boss_of_no_dungeon_takes_anothers_place_and_brings_its_keyword(visit, tmp_path):
    visitor = visit(write_files(tmp_path / "attic", {"set.yaml": BOSS}))
    page, sitting = played(visitor, "keywords", "dusty")
    assert "with Moth Queen" in page.text and "takes the place of" in page.text
    assert ("monsters", "moth-queen") in on_the_table(sitting)
    for kind, id, why in [("keywords", "idle", "Give it to one"), ("cards", "note", "no rules")]:
        refused = visitor.send_form("/design/play", kind=kind, id=id)
        assert why in refused.text and not refused.all(type="hidden")
    assert visitor.get("/design/play?kind=monsters&id=gone").status_code == 404


@pytest.mark.long
@pytest.mark.parametrize(
    ("game", "kinds"),
    [
        ("party", "characters monsters rooms treasures"),
        ("fighter", "heroes monsters bosses equipment"),
        ("onedeck", "heroes encounters"),
        ("lords", "creatures rooms traps adventurers events"),
        ("petz", "pets cages artifacts exhibitions customers"),
    ],
)
def test_the_last_piece_of_each_kind_comes_up_in_its_game(game, kinds):
    pack = delvekit.load(game)
    for kind in kinds.split():
        piece = pack.of(kind)[-1]
        sitting = trial_of(pack, kind, piece["id"], seed=2).sitting()
        is_told = any(piece["name"] in event.text for event in sitting.run.events[-40:])
        assert sitting.run.request and (is_told or (kind, piece["id"]) in on_the_table(sitting))


def test_one_piece_is_printed_alone(visit):
    visitor = visit()
    page = visitor.see("/print", pieces="one:monsters:damp-newt")
    assert page.shown("pieces") == "Damp Newt alone"
    answer = visitor.post("/print", data=page.choices)
    assert answer.headers["Delvekit-Advice"].startswith("Pieces: 1.")
    assert "cellar-damp-newt.pdf" in answer.headers["Content-Disposition"]
    with pdfplumber.open(BytesIO(answer.content)) as pdf:
        assert "Newt" in pdf.pages[0].extract_text()
    assert visitor.post("/print", data={"pieces": "one:monsters:gone"}).status_code == 400


@pytest.mark.long
def test_a_set_is_published_into_its_own_folder_and_served_from_there(visit, tmp_path):
    folder = write_files(tmp_path / "deck", {"set.yaml": DECK})
    visitor = visit(folder)
    assert "Publishing…" in visitor.send_form("/publish").text
    assert visitor.post("/publish").status_code == 400
    visitor.site.publisher.wait()
    assert "The release is ready" in visitor.see("/publish").text
    site = visitor.see("/publish/site/index.html")
    assert "script" not in site.response.headers["content-security-policy"]
    assert visitor.get(f"/publish/site/{site.all(tag='img')[0]['src']}").status_code == 200
    zipped = visitor.get("/publish/site/deck.zip").content
    assert zipped == (folder / "output/deck-release/deck.zip").read_bytes()
    assert "index.html" in ZipFile(BytesIO(zipped)).namelist()
    (folder / "output/deck-release/other.html").write_text("Not ours.")
    for name in ("other.html", "..%2F..%2Fset.yaml"):
        assert visitor.get(f"/publish/site/{name}").status_code == 404


def test_publishing_that_is_stopped_writes_nothing(visit, folder):
    visitor = visit()
    visitor.post("/publish")
    assert "You stopped it" in visitor.send_form("/publish", do="stop").text
    assert not (folder / "output").exists()


def test_nothing_is_published_out_of_the_set_or_with_errors(visit, folder, tmp_path):
    visitor = visit()
    (tmp_path / "elsewhere").mkdir()
    (folder / "output").symlink_to(tmp_path / "elsewhere")
    assert "leads out of the set" in visitor.send_form("/publish").text
    (folder / "output").unlink()
    (folder / "set.yaml").write_text(SET.replace("hp: 4", "hp: lots"))
    visitor.site.live.reload()
    assert "has errors" in visitor.send_form("/publish").text
    assert visitor.site.publisher.latest is None
