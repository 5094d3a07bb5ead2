"""Dungeons that lead on to others: in a file, as one game, and in a kit."""

import json

import pytest

import delvekit
from delvekit.games import get_game
from tests.games.party.delving.scenes import HEX, WIN, curses, does, gems, pack
from tests.games.party.tables import offered, treasures
from tests.script import feed

rule = pytest.mark.rule
LATER = (
    "dungeons: [{name: Crypt, levels: [[{monster: ogre, room: porch}]],"
    " boss: {monster: king, room: hall, treasure: orb}}],"
    " treasures: [{name: Orb, kind: item, gems: 5}, {name: Ring, kind: item, gems: 3}]"
)
WHOLE = {"campaign": True}


def linked(keep="{treasures: 1, curses: all}", dungeon="", **pieces):
    pieces = {"ogre": "hp: 1", "king": "hp: 1", "more": f"{LATER}, {HEX}"} | pieces
    return pack(dungeon=f"next: Crypt, keep: {keep}, {dungeon}", **pieces)


def through_the_keep(run):
    return feed(run, "ash", *WIN, *WIN)


@rule("P126", "P128")
def test_as_one_game_the_party_goes_on_and_each_gem_scores_once():
    run = through_the_keep(delvekit.start(linked(), options=WHOLE))
    assert offered(run) == ["purse", "crown"]
    feed(run, "purse", "birch")
    assert (run.state.table.dungeon.id, gems(run)) == ("crypt", [1, 0])
    feed(run, "hit", "ring", "birch", "hit", "birch")
    assert (run.outcome.scores, run.outcome.length) == ((3, 8), 4)


@rule("P126")
def test_played_alone_a_dungeon_ends_with_its_boss():
    assert through_the_keep(delvekit.start(linked())).outcome.summary.endswith("3 gems.")


@rule("P128")
def test_gems_that_are_kept_can_still_be_spent():
    run = through_the_keep(delvekit.start(linked("{gems: true}"), options=WHOLE))
    assert (gems(run), treasures(run, "ash")) == ([3, 0], [])


@rule("P127")
def test_what_is_kept_is_not_drawn_again_and_single_use_stays_used():
    purse = (
        "abilities: [{when: battle_starts, limit: single_use, do: {add_defense: 1}},"
        " {when: battle_starts, limit: once_per_dungeon, do: {add_defense: 1}}]"
    )
    run = delvekit.start(linked(purse=purse), options=WHOLE)
    feed(run, "ash", *WIN, "use", "use", *WIN, "purse", "ash", "use")
    assert run.request.topic == "bounce"
    assert offered(feed(run, "hit")) == ["crown", "ring"]


@rule("P129")
def test_a_file_keeps_the_campaign_through_a_defeat_and_to_its_end(tmp_path):
    file = tmp_path / "saga.json"
    saga = linked(dungeon=does("game_ends", "{lay_curse: Shrine}"), ogre="hp: 1, damage: 9")
    run = feed(through_the_keep(delvekit.start(saga, campaign=file)), "crown")
    assert "The campaign goes on in Crypt." in run.outcome.summary
    delvekit.record_game(run, file)
    for answers in (["ash", "miss", "miss"], ["birch", "hit", "ring", "birch", "hit", "birch"]):
        run = delvekit.start(saga, campaign=file)
        assert (treasures(run, "ash"), curses(run)) == (["crown"], [["shrine"], []])
        run = delvekit.resume(
            delvekit.save(feed(run, *answers[:2]), tmp_path / f"{len(answers)}")
        ).run
        delvekit.record_game(feed(run, *answers[2:]), file)
    assert run.outcome.scores == (3, 8)
    games = json.loads(file.read_text())["record"]["games"]
    assert [each["result"] for each in games] == ["won", "lost", "won"]
    with pytest.raises(delvekit.UsageError, match="has been won"):
        delvekit.start(saga, campaign=file)


@pytest.mark.parametrize(
    ("record", "asked", "said"),
    [
        ({"dungeon": "crypt", "party": ["ash"]}, {"dungeon": "keep"}, "goes on in Crypt"),
        ({"dungeon": "crypt", "party": ["ash"]}, {"party": ["birch"]}, "keeps its party"),
        ({"dungeon": "gone"}, {}, "no 'gone' among its dungeons"),
        ({"dungeon": "crypt", "kept": {"ash": {"curses": [{"id": "hall"}]}}}, {}, "it is none"),
        ({"kept": 3}, {}, "part of it is wrong"),
    ],
)
def test_a_record_that_does_not_fit_is_refused(record, asked, said, tmp_path):
    file = tmp_path / "saga.json"
    file.write_text(json.dumps({"campaign_format": 1, "game": "party", "record": record}))
    with pytest.raises((delvekit.UsageError, delvekit.ContentError), match=said):
        delvekit.start(linked(), campaign=file, **asked)


def test_a_simulation_of_the_whole_says_in_which_dungeon_parties_fall():
    saga = linked(king="hp: 6")
    result = delvekit.simulate(saga, options=WHOLE, games=40, seed=1)
    assert {"Keep, Boss", "Crypt, Boss"} <= result.tally.defeats.keys()
    assert "campaign=true" in result.replay_command(1)


def test_the_kit_of_a_campaign_plays_all_of_it():
    saga = linked("{treasures: all}")
    kit = get_game("party").play.kit(saga, delvekit.start(saga).rules.setup, False)
    assert {
        ("dungeons", "crypt"),
        ("treasures", "orb"),
        ("treasures", "ring"),
    } <= kit.copies().keys()
    assert kit.copies()["monsters", "ogre"] == 1
    assert "The stack of Crypt" in dict(kit.sections)
    run = through_the_keep(delvekit.start(saga, options=WHOLE, kit=True))
    assert feed(run, "ash", *WIN, *WIN).outcome.scores == (11, 0)
