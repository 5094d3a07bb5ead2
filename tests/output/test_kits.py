"""No face or piece goes missing in silence between a set, its print and its games."""

import csv
import io
import shutil
from pathlib import Path

import pdfplumber
import pytest

import delvekit
from delvekit.api.play import setup_for
from delvekit.bundled import CONTENT
from delvekit.games import get_game
from delvekit.press import selection
from delvekit.press.job import Job
from tests.support import bundled, diagnostics_of, pack_of, run_cli, write_files

SECOND_FACES = {
    "party": set(),
    "fighter": {"maps", "leaders"},
    "onedeck": {"heroes", "dungeons", "levels", "references"},
    "lords": {"tunnels"},
    "petz": set(),
}
GAMES = list(SECOND_FACES)
CROWDED = """
game: party
name: Crowded
uses: [base]
monsters:
  - {name: Gnat, level: 1, hp: 1, damage: 0}
  - {name: Ogre, level: 1, hp: 9, damage: 3}
  - {name: Midge, level: 1, hp: 1, damage: 0, count: 2}
dungeons: [{name: Den, difficulty: simple, levels: [2, 2, 1], boss: the-head-chef}]
"""


@pytest.fixture(autouse=True)
def here(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.mark.parametrize("game", GAMES)
def test_without_backs_second_faces_print_and_the_backs_of_decks_do_not(game):
    pack = bundled(game)
    faces = Job(pack, {"backs": "none"}).faces(selection.pool(pack))
    assert {o.kind for o, _, _ in faces if o.piece["name"].endswith(", back")} == SECOND_FACES[game]


def test_without_backs_a_boss_is_in_the_pdf_the_pictures_and_the_cut_lines():
    dungeon = bundled("onedeck").of("dungeons")[0]
    printed = delvekit.print_pdf("onedeck", ids=[dungeon["id"]], backs="none")
    with pdfplumber.open(io.BytesIO(printed.data)) as pdf:
        assert dungeon["boss"]["name"].lower() in pdf.pages[0].extract_text().lower()
    assert (printed.pieces, printed.pages, printed.flip) == (2, 1, None)
    flags = ["onedeck", "--id", dungeon["id"], "--backs", "none", "-o", "out"]
    run_cli("export", "png", *flags, "--dpi", 20)
    rows = csv.DictReader(Path("out/pieces.csv").read_text("utf-8-sig").splitlines())
    names = [f"dungeons/{dungeon['id']}{side}.png" for side in ("", "-back")]
    assert [(row["front"], row["back"]) for row in rows] == [(name, "") for name in names]
    run_cli("export", "cut", *flags)
    assert Path("out/sheet-01.svg").read_text().count("<path") == 2


@pytest.mark.parametrize(
    ("back", "pieces"),
    [
        ("back: [{text: '{{ piece.data.answer }}'}]", 6),
        ("let: {said: '{{ piece.data.answer }}'}\nback: [{text: '{{ said }}'}]", 6),
        ("back: [{text: Riddles}, {use: banner}]", 3),
        ("second_face: true\nback: [{text: Solved}]", 6),
        ("second_face: false\nback: [{text: '{{ piece.data.answer }}'}]", 3),
    ],
)
def test_a_designers_back_is_a_second_face_if_it_shows_what_the_front_does_not(back, pieces):
    cards = "game: custom\nname: Quiz\ncards: [{name: Why, count: 3, data: {answer: Tides}}]"
    layout = f"size: poker\nfront: [{{text: '{{{{ piece.name }}}}'}}]\n{back}"
    write_files("quiz", {"set.yaml": cards, "layouts/cards.yaml": layout})
    assert delvekit.print_pdf("quiz", backs="none").pieces == pieces


def test_a_kit_names_the_own_pieces_and_copies_that_it_leaves_out():
    write_files(".", {"set.yaml": CROWDED})
    said = run_cli("print", "set.yaml", "--dungeon", "den", "-o", "kit.pdf").stderr
    assert "set.yaml:8:" in said and "leaves out Ogre and 1 more of Midge." in said
    assert "--pool" in said and "sim --kit" in said
    for more in (["--pool"], ["--kind", "rooms"]):
        result = run_cli(
            "export", "cut", "set.yaml", "--dungeon", "den", "-o", more[-1].strip("-"), *more
        )
        assert result.exit_code == 0 and "left-out" not in result.stderr


def crowded(game):
    """A set that has three pieces of its own for each one of the base set that can be drawn."""
    base = bundled(game)
    setup = setup_for(base)
    text = f"game: {game}\nname: Twice\nuses: [base]\n"
    for kind in get_game(game).played().kit(base, setup, False).drawn:
        text += f"{kind}:\n" + "".join(
            f"  - {{name: Twin {n}, extends: {piece['id']}}}\n"
            for n, piece in enumerate(base.of(kind) * 3)
        )
    return pack_of(text)


@pytest.mark.parametrize("game", GAMES)
def test_a_simulation_of_a_kit_meets_only_what_is_printed(game):
    pack = crowded(game)
    kit = get_game(game).played().kit(pack, setup_for(pack), False)

    def strays(**how):
        seen = delvekit.simulate(pack, games=6, seed=1, bots=["random"], **how).tally.seen
        return {ref for ref in seen if ref[0] in kit.drawn and not kit.copies()[ref]}

    assert strays(kit=True) == set() != strays()
    printed = delvekit.print_pdf(pack, dungeon=setup_for(pack).dungeon, kinds=kit.drawn)
    assert "left-out-of-kit" in [warning.code for warning in printed.warnings]


@pytest.mark.parametrize("game", GAMES)
def test_a_game_of_a_kit_is_played_by_the_smart_bot_saved_and_resumed(game):
    words = ["play", game, "--kit", "--bot", "smart", "--seed", 1, "--save", "game.json"]
    assert run_cli(*words).exit_code == 0
    run, _, dropped = delvekit.resume("game.json")
    assert run.outcome and not dropped and run.rules.pack.whole.pieces == bundled(game).pieces


@pytest.mark.parametrize("game", ["party", "fighter", "petz"])  # The other two kits lack nothing.
def test_the_kit_of_a_bundled_set_prints_without_a_warning_and_that_of_a_copy_warns(game):
    pack = bundled(game)
    setup = setup_for(pack)
    how = {"dungeon": setup.dungeon, "kinds": get_game(game).played().kit(pack, setup, False).drawn}
    assert delvekit.print_pdf(game, **how).warnings == []
    copy = shutil.copytree(CONTENT / game / "base", "mine")
    assert [each.code for each in delvekit.print_pdf(copy, **how).warnings] == ["left-out-of-kit"]


def test_sim_says_that_it_plays_the_kit_and_weighs_its_pieces():
    write_files(".", {"set.yaml": CROWDED})
    words = "sim set.yaml --kit --games 40 --seed 1 --jobs 1 --against set.yaml"
    said = run_cli(*words.split()).stdout
    assert "the kit's pieces only" in said and "Gnat" in said and "Ogre" not in said


def test_a_form_that_is_set_aside_in_a_kit_is_not_drawn():
    gnat = "hp: 1, damage: 0, abilities: [{when: dies, do: {become: Ogre}}]}"
    pack = pack_of(CROWDED.replace("hp: 1, damage: 0}", gnat))
    play, setup = get_game("party").played(), setup_for(pack)
    assert play.kit(pack, setup, False).copies()["monsters", "ogre"] == 1
    assert play.kit_alone(pack, setup).piece("monsters", "ogre")["count"] == 0


def without_any(game, kind):
    ids = ", ".join(piece["id"] for piece in bundled(game).of(kind))
    return f"game: {game}\nname: Bare\nuses: [base]\nwithout: [{ids}]\n"


@pytest.mark.parametrize(
    ("game", "kind", "dungeon"),
    [
        ("party", "characters", "difficulty: simple, levels: [2, 2, 1], boss: the-head-chef"),
        ("fighter", "heroes", None),
        ("onedeck", "heroes", None),
        ("petz", "customers", None),
    ],
)
def test_check_is_not_silent_on_a_dungeon_that_play_refuses(game, kind, dungeon):
    dungeon = dungeon or f"extends: {bundled(game).of('dungeons')[0]['id']}, expect: null"
    text = without_any(game, kind) + f"dungeons: [{{name: Den, {dungeon}}}]"
    write_files(".", {"set.yaml": text})
    assert run_cli("play", "set.yaml", "--dungeon", "den").exit_code != 0
    found = [each for each in diagnostics_of(text) if each.place.line == 5]
    if kind in ("characters", "heroes"):
        assert [(each.severity, each.code) for each in found] == [("warning", "cannot-play")]
        assert f"no {kind} to play" in found[0].hint
    else:
        assert "error" in [each.severity for each in found]


@pytest.mark.parametrize(
    ("game", "settings"),
    [
        ("party", "{coaster: 50mm}"),
        ("party", "{grid: 9x9}"),
        ("fighter", "{card: 25mm x 35mm}"),
        ("onedeck", "{sizes: {encounters: 25mm x 35mm}}"),
        ("lords", "{sizes: {traps: 15mm x 20mm}}"),
        ("petz", "{sizes: {artifacts: 15mm}}"),
    ],
)
def test_check_warns_when_the_used_pieces_would_not_print(game, settings):
    text = f"game: {game}\nname: Small\nuses: [base]\nprint: {settings}"
    found = [(each.severity, each.code, each.place.line) for each in diagnostics_of(text)]
    assert found == [("warning", "cannot-print-used", 4)]
    with pytest.raises(delvekit.ContentError):
        delvekit.print_pdf(pack_of(text), pool=True)


def test_the_command_that_replays_a_game_of_a_kit_plays_the_kit():
    for kit in (False, True):
        result = delvekit.simulate(pack_of(CROWDED), games=1, seed=1, kit=kit)
        assert ("--kit" in result.replay_command(1).split()) == kit
