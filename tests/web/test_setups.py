"""The forms that choose a game: in the lobby, for a simulation and for a printed kit."""

import re
from contextlib import ExitStack, closing
from functools import cache
from io import BytesIO

import pdfplumber
import pytest

import delvekit
from delvekit.web.site import Site
from tests.support import bundled, run_cli, write_files
from tests.web.conftest import Visitor
from tests.web.test_gallery import edit
from tests.web.test_play import PLAYED
from tests.web.workbench import SET

DUNGEONS = """dungeons:
  - {name: Larder, levels: [1], boss: The Rat Alderman}
  - {name: Pantry, levels: [1, 1], boss: The Rat Alderman}
"""


@pytest.fixture(scope="module")
def bundled_visit(tmp_path_factory):
    """One workbench for each bundled set, since opening one checks all its pieces."""
    with ExitStack() as stack:

        @cache
        def start(game):
            saves = tmp_path_factory.mktemp("saves")
            return Visitor(stack.enter_context(closing(Site(game, saves))))

        yield start


def started(visitor, page, **changes):
    table = visitor.send_form("/play", **page.choices | changes)
    assert table.response.status_code == 200, table.text
    name = table.response.url.path.removeprefix("/play/")
    return delvekit.resume(visitor.site.shelf.folder / name).run


def places(page):
    return [page.shown(name) for name in page.choices if name.startswith("party.")]


def board(page):
    return page.text.partition("Log")[2].partition("How to play")[0]


def names(run):
    return [run.rules.pack.piece("heroes", id)["name"] for id in run.rules.setup.party]


@pytest.mark.long
def test_extra_heroes_have_their_places_and_no_pick_names_one_twice(bundled_visit):
    visitor, extra = bundled_visit("fighter"), {"players": 1, "option.extra_heroes": "true"}
    page = visitor.see("/play", **extra)
    run = started(visitor, page)
    assert len(places(page)) == 3 and names(run) == places(page)
    first, second, third = run.rules.setup.party
    page = visitor.see("/play", **extra, **{"party.0": third})
    assert third not in page.offered("party.1")
    run = started(visitor, page)
    assert run.rules.setup.party == (third, second, first) and names(run) == places(page)


@pytest.mark.long
@pytest.mark.parametrize(("game", "size"), [("party", 6), ("fighter", 5), ("onedeck", 2)])
def test_the_size_of_the_party_is_chosen(bundled_visit, game, size):
    visitor = bundled_visit(game)
    page = visitor.see("/play", players=1, size=size)
    setup = started(visitor, page).rules.setup
    assert len(places(page)) == len(set(setup.party)) == size and setup.players == 1
    assert ("12" in page.offered("size")) == (game == "party")


@pytest.mark.long
@pytest.mark.parametrize(("game", "size"), [("party", 5), ("fighter", 3), ("onedeck", 2)])
def test_each_place_says_whose_it_is(bundled_visit, game, size):
    visitor = bundled_visit(game)
    page = visitor.see("/play", players=2, size=size)
    table = started(visitor, page).state.table
    members = table.characters if game == "party" else table.heroes
    labelled = re.findall(r"Player (\d)'s (?:character|hero)", page.text)
    assert labelled == [str(each.seat + 1) for each in members]


@pytest.mark.long
@pytest.mark.parametrize("game", PLAYED)
def test_a_random_dungeon_is_one_that_suits_the_players(bundled_visit, game):
    visitor = bundled_visit(game)
    page = visitor.see("/play", dungeon="random", players=2)
    assert page.shown("dungeon") == "A random dungeon"
    setups = [started(visitor, page, seed=seed).rules.setup for seed in (1, 5)]
    assert [setup.players for setup in setups] == [2, 2]
    # Dungeon Party draws its own, in play, and a puzzle of Dungeon Lords is for one.
    assert len({setup.dungeon for setup in setups}) == (1 if game in ("party", "lords") else 2)
    assert ("random" in visitor.see("/simulate").offered("dungeon")) == (game == "party")


def test_an_option_follows_the_set_unless_it_was_picked(visit, folder):
    visitor = visit()
    sent = visitor.see("/play").choices
    edit(visitor, folder, "uses:", "options: {drinking: true}\nuses:")
    page = visitor.see("/play", **sent)
    assert page.shown("option.drinking") == "As in the set: yes"
    assert started(visitor, page).rules.setup.options["drinking"]
    page = visitor.see("/play", **{"option.drinking": "false"})
    assert "Drinking: no." in page.text
    assert not started(visitor, page).rules.setup.options["drinking"]


def test_an_option_that_cannot_be_played_can_be_taken_back(visit, folder):
    write_files(folder, {"set.yaml": SET + DUNGEONS})
    page = visit().see("/play", dungeon="larder", **{"option.campaign": "true"})
    assert "has no campaign" in page.text and page.choices["option.campaign"] == "true"


def test_a_form_follows_a_renamed_dungeon_and_says_when_one_has_gone(visit, folder):
    write_files(folder, {"set.yaml": SET + DUNGEONS})
    visitor = visit()
    edit(visitor, folder, "Pantry", "Scull")
    edit(visitor, folder, "Scull", "Scullery")
    forms = [visitor.see(address, dungeon="pantry") for address in ("/play", "/simulate")]
    kit = visitor.see("/print", pieces="kit:pantry")
    assert [page.choices["dungeon"] for page in forms] == ["scullery"] * 2
    assert kit.choices["pieces"] == "kit:scullery"
    assert all("Pantry is now called Scullery." in page.text for page in [*forms, kit])

    write_files(folder, {"set.yaml": SET + DUNGEONS.rpartition("  - ")[0]})
    visitor.site.live.reload()
    page = visitor.see("/simulate", dungeon="pantry")
    assert "Pantry is no longer in the set" in page.text and "Run the simulation" in page.text
    assert visitor.see("/print", pieces="kit:pantry").choices["pieces"] == "kit:larder"
    assert visitor.post("/print", data={"pieces": "kit:pantry"}).status_code == 400
    assert visitor.post("/simulate", data={"dungeon": "pantry"}).status_code == 400


def test_a_kit_is_printed_for_the_chosen_party_under_a_name_that_says_so(visit, folder):
    write_files(folder, {"set.yaml": SET + DUNGEONS})
    visitor, picks = visit(), {"players": 1, "size": 1, "party.0": "elf-bard"}
    page = visitor.see("/print", pieces="kit:larder", backs="none", **picks)
    kit = visitor.post("/print", data=page.choices)
    assert kit.headers["content-disposition"].endswith(
        "''cellar-larder-kit-for-1-elf-bard-backs-none.pdf"
    )
    with pdfplumber.open(BytesIO(kit.content)) as pdf:
        assert "Elf Bard" in pdf.pages[-1].extract_text()


def test_saved_games_say_what_they_are_and_other_sets_are_kept_apart(visit, tmp_path):
    visitor, saves = visit(), tmp_path / "saves"
    visitor.send_form("/play", players=2, chance="deal", seed=3, **{"seat.1": "smart"})
    run_cli("play", "petz", "--bot", "human,random", "--players", 2, "--seed", 1,
            "--save", saves / "pets.json", input="quit\n")  # fmt: skip
    run_cli("play", "onedeck", "--seed", 1, "--save", saves / "deck.json", input="quit\n")
    (saves / "torn.json").write_text('{"save_format": 2, "se')
    own, _, others = visitor.see("/play").text.partition("Other sets’ saved games (3)")
    assert "Saved games of Cellar Trouble in the Cellar" in own
    assert "1 person and 1 bot, at a real table. Encounter 1" in own and "pets.json" not in own
    assert "(Dungeon Petz) 1 person and 1 bot. Round 1 of" in others
    assert "(One Deck Dungeon) 1 person. Floor 1" in others
    assert "torn.json It cannot be read" in others


@pytest.mark.long
def test_a_puzzle_is_tried_again_from_its_start_and_the_first_try_is_kept(bundled_visit):
    visitor = bundled_visit("lords")
    puzzle = next(each for each in bundled("lords").of("dungeons") if "combat" in each)
    page = visitor.send_form("/play", dungeon=puzzle["id"])
    opening = page
    while "Try again" not in page.text:
        form = {"answer": page.answers[0]} if page.answers else {"do": "skip"}
        page = visitor.click(page, **form)
    again = visitor.send_form(page.all(tag="form", **{"data-leaves": None})[-1]["action"])
    assert again.response.url != page.response.url
    assert again.answers == opening.answers
    assert board(again) == board(opening)
    assert len(visitor.see("/play").all(name="again")) == 1
