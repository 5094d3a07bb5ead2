"""Acts on a dungeon, and what they make of it as it is written."""

import shutil
from collections import Counter
from random import Random

import pytest
import yaml

from delvekit import load, simulate
from delvekit.api.play import setup_for
from delvekit.bundled import TEMPLATES
from delvekit.checks.revising import Reviser
from delvekit.checks.trial import Trial
from delvekit.diagnostics import UsageError
from delvekit.games import get_game
from delvekit.games.arranging import Choice, Group, Hand, Number, Slot, Stack, Tick, Tiles
from delvekit.workshop.arranging import offers
from delvekit.workshop.arranging.acts import Act, done
from delvekit.workshop.arranging.board import Board, key_of
from delvekit.workshop.arranging.guidance import guidance
from delvekit.workshop.arranging.rewriting import rewritten
from delvekit.workshop.desk import Desk
from tests.support import bundled, checked_of

GAMES = ["party", "fighter", "onedeck", "lords", "petz"]
CHEF = {"boss": "The Head Chef"}


def checked(game, written):
    dungeons = [{"name": "Mine", **written}]
    whole = {"game": game, "name": "Test", "uses": ["base"], "dungeons": dungeons}
    found = checked_of(yaml.safe_dump(whole, sort_keys=False))
    entry = next(e for e in found.resolved.entries if (e.kind, e.id) == ("dungeons", "mine"))
    assert entry.data and not entry.broken, found.diagnostics
    return found, entry


def board_of(game, written):
    found, entry = checked(game, written)
    return Board(found.compiled, entry.data)


def after(game, written, *act):
    board = board_of(game, written)
    return rewritten(written, board.dungeon, done(board, Act(*act), Random(1)).dungeon)


@pytest.mark.parametrize(
    ("game", "written", "act", "expected"),
    [
        ("party", {"levels": [2, 1], **CHEF}, ("add", "levels-1"), {"levels": [2, 2], **CHEF}),
        (
            "party",
            {"levels": [2, [{}, {}]], **CHEF},
            ("pick", "levels-0-1-monster", "pickled-leech"),
            {"levels": [[{}, {"monster": "Pickled Leech"}], [{}, {}]], **CHEF},
        ),
        (
            "party",
            {"levels": [[{"monster": "pickled LEECH"}, {}], 1], **CHEF},
            ("move", "levels-0", "0", "levels-1", "1"),
            {"levels": [1, [{}, {"monster": "pickled LEECH"}]], **CHEF},
        ),
        (
            "party",
            {"levels": [1], **CHEF},
            ("pick", "boss-monster", "the-rat-alderman"),
            {"levels": [1], "boss": "The Rat Alderman"},
        ),
        (
            "party",
            {"levels": [1], **CHEF},
            ("pick", "boss-room", "the-pass"),
            {"levels": [1], "boss": {"monster": "The Head Chef", "room": "The Pass"}},
        ),
        (
            "party",
            {"levels": [1], "party": "elf-bard", **CHEF},
            ("remove", "party", "0"),
            {"levels": [1], **CHEF},
        ),
        ("fighter", {}, ("set", "difficulty", "easy"), {"difficulty": "easy"}),
        ("fighter", {}, ("set", "tower-3", "5"), {"tower": [4, 4, 4, 5]}),
        ("fighter", {"maps": 1}, ("set", "drawn_maps", "0"), {"maps": 0}),
        (
            "lords",
            {},
            ("pick", "years-0-seasons-1-creatures", "hedge-hag"),
            {"years": [{"seasons": [{}, {"creatures": ["Hedge Hag"]}]}]},
        ),
        ("lords", {"start": {"gold": 1}}, ("set", "start-gold", ""), {}),
        (
            "petz",
            {"rounds": [{"round": 3, "customers": "a retired ogre"}]},
            ("pick", "rounds-3-customers-0", "a-retired-ogre"),
            {"rounds": [{"round": 4, "customers": "A Retired Ogre"}]},
        ),
    ],
)
def test_an_act_changes_one_thing_and_keeps_how_the_rest_is_written(game, written, act, expected):
    assert after(game, written, *act) == expected


def test_a_floor_moves_whole_and_a_box_changes_its_colour():
    rule = {"abilities": [{"when": "explores", "do": {"spend_time": 1}}]}
    written = offers.empty(bundled("onedeck"), "") | {"floors": [rule, {}, {"peril": {"any": 3}}]}
    moved = after("onedeck", written, "move", "floors", "0", "floors", "2")
    assert moved["floors"] == [{}, {"peril": {"any": 3}}, rule]
    changed = after("onedeck", written, "set", "floors-2-peril-0-color", "magic")
    assert changed["floors"] == [rule, {}, {"peril": [{"magic": 3}]}]


def test_what_cannot_be_done_is_refused_in_words():
    board = board_of("party", {"levels": [1, 20], **CHEF})
    for act, words in [
        (("remove", "levels-0", "0"), "Level 1 needs at least one encounter"),
        (("move", "levels-1", "0", "party", "0"), "no room"),
        (("add", "levels-1"), "no more than 20"),
        (("clear", "boss-monster"), "cannot do without its monster"),
        (("pick", "boss-monster", "nobody"), "no longer in the set"),
        (("remove", "levels-1", "-1"), "has changed"),
        (("set", "difficulty", "odd"), "has changed"),
        (("__init__", "levels"), "has changed"),
    ]:
        with pytest.raises(UsageError, match=words):
            done(board, Act(*act), Random(1))


def test_a_draw_fills_each_open_place_with_a_spare_piece_that_belongs_there():
    written = after("party", {"levels": [4, 2, 2], **CHEF}, "deal", "", "0")
    assert all(len(each) == 3 for level in written["levels"] for each in level)
    assert {each.code for each in checked("party", written)[0].diagnostics} == {
        "nearest-difficulty"
    }


def test_a_step_earlier_or_later_crosses_into_the_next_level_but_empties_none():
    board = board_of("party", {"levels": [2, 1], **CHEF})
    first, second = board.controls["levels-0"], board.controls["levels-1"]
    assert [board.step(first, 0, -1), board.step(second, 0, -1)] == [None, None]
    assert [board.step(first, 0, 1), board.step(first, 1, 1)] == [(first, 1), (second, 0)]


def test_guidance_points_at_the_piece_that_it_is_about():
    found, entry = checked("party", {"levels": [[{}, {"room": "The Pass"}]], **CHEF})
    first, *_ = guidance(Board(found.compiled, entry.data), entry, found.diagnostics)
    assert (first.severity, first.key) == ("warning", "levels-0-1-room")
    assert first.message.startswith("The Pass is a Boss room")


def any_act(board, random):
    key, part = random.choice(list(board.controls.items()))
    if isinstance(part, Number):
        return Act("set", key, str(random.randint(part.least, min(part.most, part.least + 5))))
    if isinstance(part, Choice):
        value = random.choice(part.options)[0]
        return Act("set", key, "" if value is None else str(value))
    if isinstance(part, Tick):
        return Act("set", key, random.choice(["", "yes"]))
    if isinstance(part, Tiles):
        return Act("tile", key, random.choice(list(part.names)))
    if isinstance(part, Slot):
        return Act(random.choice(["draw", "draw", "clear"]), key)
    index = random.randrange(max(1, len(board.listed(part))))
    step = board.listed(part) and board.step(part, index, random.choice([-1, 1]))
    moves = [Act("move", key, str(index), key_of(step[0].field), str(step[1]))] if step else []
    more = Act("draw" if isinstance(part, Hand) else "add", key)
    return random.choice([more, more, Act("remove", key, str(index)), *moves])


def spelt(value, names):
    """With each piece by its name, and without a map's usual side."""
    if isinstance(value, dict):
        return {k: spelt(v, names) for k, v in value.items() if (k, v) != ("side", "front")}
    return [spelt(v, names) for v in value] if isinstance(value, list) else names.get(value, value)


def walk(game, sort, steps, seed):
    pack, random = bundled(game), Random(seed)
    names = {id: name for of_kind in pack.names.values() for id, name in of_kind.items()}
    written = offers.empty(pack, sort)
    board = board_of(game, written)
    assert not [each for each in checked(game, written)[0].diagnostics if each.severity == "error"]
    for _ in range(steps):
        try:
            new = done(board, any_act(board, random), random).dungeon
        except UsageError:
            continue
        written = rewritten(written, board.dungeon, new)
        if game == "lords" and not written.get("combat", {"goal": 1}).get("goal"):
            break
        board = board_of(game, written)
        assert spelt(board.dungeon, names) == spelt(new, names)


SORTS = [(game, "") for game in GAMES] + [("lords", "A whole game")]


@pytest.mark.parametrize(("game", "sort"), SORTS)
def test_an_empty_dungeon_is_legal_and_what_is_done_to_it_is_read_back(game, sort):
    walk(game, sort, 3, 1)


@pytest.mark.long
@pytest.mark.parametrize(("game", "sort"), SORTS)
def test_many_acts_are_read_back(game, sort):
    walk(game, sort, 40, 2)


def stages_of(parts):
    for part in parts:
        if isinstance(part, Group | Stack):
            yield from [part.stage] if isinstance(part, Group) and part.stage else []
            yield from stages_of(part.parts if isinstance(part, Group) else part.groups)


@pytest.mark.parametrize("name", [*GAMES, "party/fair"])
def test_every_bundled_dungeon_unfolds_and_folds_back_as_it_was(name):
    pack = bundled(name)
    for dungeon in pack.of("dungeons"):
        board = Board(pack, dungeon)
        assert board.groups
        assert board.arranger.fold(pack, dungeon, board.unfolded) == dungeon


@pytest.mark.parametrize("game", ["party", "fighter", "onedeck", "petz"])
def test_each_part_with_a_danger_is_a_stage_of_the_curve(game):
    pack = bundled(game)
    dungeon = pack.of("dungeons")[0]
    skill = {"skill": 0.9} if game in ("party", "fighter") else {}
    result = simulate(pack, dungeon=dungeon["id"], games=1, seed=1, **skill)
    named = set(stages_of(Board(pack, dungeon).groups))
    assert named and named <= {each.name for each in result.stages or result.rounds}


def test_the_picker_offers_what_belongs_a_page_at_a_time():
    board = board_of("party", {"levels": [[{"treasure": "Bar Stool"}, {}]], **CHEF})
    bosses = offers.offers(board, board.controls["boss-monster"], lambda piece: True, False, 1)
    assert {each.piece["level"] for each in bosses.shown} == {"boss"} and bosses.has_misfits
    slot = board.controls["levels-0-1-treasure"]
    last = offers.offers(board, slot, lambda piece: True, False, 9)
    assert (last.found, last.page, len(last.shown)) == (40, 2, 40 - offers.PAGE)
    (stool,) = offers.offers(board, slot, lambda piece: piece["id"] == "bar-stool", False, 1).shown
    assert stool.note == "Swaps with Encounter 1."


@pytest.mark.long
@pytest.mark.parametrize("game", GAMES)
def test_the_desk_makes_of_a_suggestion_the_set_that_tune_measured(game, tmp_path):
    folder = shutil.copytree(TEMPLATES / "starters" / game, tmp_path / game)
    trial, desk = Trial(folder), Desk(folder)
    reviser = Reviser(trial, setup_for(trial.pack))
    revisions = [reviser.revision((dial[-1],)) for dial in reviser.dials(None, Counter())[:3]]
    assert any(revisions)
    for revision in filter(None, revisions):
        planned = desk.plan_edits(revision.edits).checked.pack
        assert by_id(planned) == by_id(revision.checked.pack)


def by_id(pack):
    return {(kind, each["id"]): each for kind, pieces in pack.pieces.items() for each in pieces}


def test_the_scenario_that_a_new_lords_set_starts_with_has_a_solution():
    pack = load(TEMPLATES / "starters" / "lords")
    assert [each.code for each in get_game("lords").search(pack)] == ["goal-met"]
