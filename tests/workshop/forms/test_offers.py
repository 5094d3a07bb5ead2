"""What the builder offers is legal, by the check of a whole set and not by its own trials."""

import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

from delvekit.bundled import CONTENT
from delvekit.workshop.forms import BadAction
from tests.samples import sample
from tests.support import checked_of, pack_of, write_files
from tests.workshop.forms.hands import Hands, opened

ROOT = Path(__file__).parents[3]
NEW = "Add an ability (When does it work?)"
STEP = "choose… (what happens)"
MONSTER = {"name": "Bog Troll", "level": 1, "hp": 5, "damage": 1}
ROOM = {"name": "Low Beams", "level": 1}
TREASURE = {"name": "Ladle", "kind": "item", "gems": 1}
BEARERS = {
    "party": [("monsters", MONSTER), ("rooms", ROOM), ("treasures", TREASURE)],
    "fighter": [
        ("monsters", MONSTER),
        ("equipment", {"name": "Pan", "kind": "item", "price": 2}),
    ],
    "onedeck": [
        (
            "heroes",
            {
                "name": "Wren",
                "solo": {"strength": 7, "health": 5},
                "paired": {"strength": 4, "health": 3},
            },
        )
    ],
    "lords": [("rooms", {"name": "Larder"})],
    "petz": [("cages", {"name": "Hutch", "strength": 1, "antimagic": 1})],
}


def base(game="party"):
    return opened(CONTENT / game / "base")[0]


def begun(kind, piece, *abilities, pack=None):
    return Hands(pack or base(), kind, piece | {"abilities": list(abilities)})


def offered(hands, opener):
    return set(hands.click(opener).entries())


def test_a_step_that_names_nobody_asks_to_whom():
    whom = "to whom (Whom step 1 is for)"
    hands = begun("monsters", MONSTER, {"when": "strikes", "do": {"damage": 1}})
    assert {"Itself", "That character"} <= offered(hands, whom)
    hands.do(hands.entries()["The weakest"])
    assert hands.value["abilities"][0]["do"] == {"damage": 1, "to": "weakest"}
    assert whom not in hands.html


def test_steps_are_those_that_work_at_the_moment():
    before = offered(begun("monsters", MONSTER, {"when": "would_strike"}), STEP)
    after = offered(begun("monsters", MONSTER, {"when": "strikes"}), STEP)
    assert "Add … damage" in before - after
    assert "Heal … HP" in before & after
    assert "Cancel it" not in before | after


def test_targets_are_those_that_the_moment_has():
    def targets(when):
        hands = begun("monsters", MONSTER, {"when": when, "do": {"damage": 1, "to": "hero"}})
        return offered(hands, "the hero (to)")

    assert targets("hits") - targets("round_ends") == {
        "That character",
        "The attacker",
        "The one to the left",
        "The one to the right",
        "The next character",
    }


def test_a_step_that_must_say_whom_comes_with_a_target():
    hands = begun("rooms", ROOM, {"when": "room_entered"}).pick(STEP, "Deal … damage")
    assert hands.value["abilities"][0]["do"] == [{"damage": 1, "to": "hero"}]
    assert hands.printed() == ["On entering, the hero takes 1 damage."]


def test_a_moment_that_would_spoil_the_steps_is_set_apart_with_the_reason():
    hands = begun("monsters", MONSTER, {"when": "would_strike", "do": {"add_damage": 1}})
    hands.click("the monster is about to strike (When)")
    assert "A hit is about to land" in hands.entries()
    assert "A round ends" in hands.entries(with_catches=True).keys() - hands.entries().keys()
    assert "“add … damage” does not work at “a round ends”." in hands.html


def test_an_illegal_choice_is_refused_though_it_is_sent():
    hands = begun("monsters", MONSTER, {"when": "would_strike"})
    action = hands.click(STEP).entries()["Add … damage"]
    with pytest.raises(BadAction):
        begun("monsters", MONSTER, {"when": "round_ends"}).do(action)


def test_menus_work_while_the_piece_is_half_made():
    hands = begun(
        "monsters", {"hp": "lots"}, {"when": "hits", "do": {"summon": ""}}, {"when": "strikes"}
    )
    assert {"Heal … HP", "Add … damage"} & offered(hands, STEP) == {"Heal … HP"}


def test_older_spellings_are_shown_and_never_offered():
    hands = begun("monsters", MONSTER, {"when": "hits", "if": {"hp_at_most": 2}, "do": {"heal": 1}})
    tests = offered(hands, "HP at most (instead)")
    assert "HP" in tests and "HP at most" not in tests


def test_a_piece_is_offered_the_keywords_that_it_can_bear():
    pack = pack_of("""
        game: party
        name: Bog
        uses: [base]
        keywords:
          - {name: Regenerate N, abilities: [{when: round_ends, do: {heal: N}}]}
          - {name: Damp, abilities: [{when: room_entered, do: {damage: 1, to: hero}}]}
    """)
    assert offered(Hands(pack, "rooms", ROOM), "Add (Add to Keywords)") == {"Damp"}
    hands = Hands(pack, "monsters", MONSTER).pick("Add (Add to Keywords)", "Regenerate N")
    assert hands.type("Regenerate: its number", "3").value["keywords"] == ["Regenerate 3"]


def test_a_keyword_is_defined_with_its_number():
    hands = Hands(base(), "keywords").type("Name", "Thorns N")
    hands.pick(NEW, "A character hits", STEP, "Deal … damage").type("deal … damage", "N")
    assert hands.value["abilities"] == [{"when": "hits", "do": [{"damage": "N"}]}]
    assert "2 damage" in hands.printed()[0] and "with N as 2" in hands.html


def errors_in(game, drafts):
    """Of one set that holds them all, each under a name of its own."""
    written = {"game": game, "name": "Trial", "uses": ["base"]}
    for at, (kind, draft) in enumerate(drafts):
        written.setdefault(kind, []).append(draft | {"name": f"Draft {at}"})
    found = checked_of(json.dumps(written)).diagnostics
    errors = [each.message for each in found if each.severity == "error"]
    # A trial holds one piece, so a circle of two is told of only once the choice is made.
    return [each for each in errors if "set each other off" not in each]


def taking_each(hands, opener):
    """The draft after each entry of a menu, but for those that then wait for a blank."""
    for action in hands.click(opener).entries().values():
        taken = Hands(hands.pack, hands.kind, hands.value)
        taken.value = taken.form.apply(hands.value, action)
        if not any(blank in json.dumps(taken.value) for blank in ('""', "[]", "{}")):
            yield taken


@pytest.mark.parametrize(
    "game",
    [each if each == "party" else pytest.param(each, marks=pytest.mark.long) for each in BEARERS],
)
def test_all_that_is_offered_passes_the_check(game):
    drafts = []
    for kind, piece in BEARERS[game]:
        starts = list(taking_each(Hands(base(game), kind, piece), NEW))
        timed = [each for each in starts if "when" in each.value["abilities"][0]]
        drafts += [(kind, each.value) for each in starts if each not in timed]
        for start in timed[sample(slice(4, 5), slice(1, None, 5))]:
            steps = list(taking_each(start, STEP))
            more = [*taking_each(steps[1], "Only if"), *taking_each(steps[1], "Add to step 1")]
            drafts += [(kind, each.value) for each in (*steps, *more)]
    assert len(drafts) > 30
    assert errors_in(game, drafts) == []


@pytest.mark.parametrize(("game", "kind"), [("party", "treasures"), ("lords", "traps")])
def test_a_recipe_makes_a_sound_piece_of_a_name(game, kind):
    made = list(taking_each(Hands(base(game), kind, {"name": "Mine"}), "Start from a recipe"))
    assert made and all(each.value["name"] == "Mine" and each.printed() for each in made)
    assert errors_in(game, [(kind, each.value) for each in made]) == []


def test_a_recipe_adds_to_what_is_there_and_needs_no_other_piece():
    hands = begun("monsters", MONSTER, {"when": "hits", "do": {"heal": 1}})
    assert "At the end of each round, it heals 2 HP." in hands.click("Start from a recipe").html
    hands.pick("Start from a recipe", "A monster that poisons")
    assert hands.value | {"abilities": None} == MONSTER | {"abilities": None}
    assert len(hands.printed()) == 2 and "Poisoned" in hands.printed()[1]
    assert errors_in("party", [("monsters", hands.value)]) == []
    hands.pick("Start from a recipe", "A monster that has a second phase")
    assert hands.value["abilities"][2]["do"] == {"become": ""}


def test_a_game_from_another_package_gets_its_forms_with_no_page_code(tmp_path):
    points = "[delvekit.games]\nlantern = delvekit_lantern\n"
    about = "Metadata-Version: 2.1\nName: delvekit-lantern\nVersion: 1.0\n"
    write_files(
        tmp_path / "delvekit_lantern-1.0.dist-info", {"entry_points.txt": points, "METADATA": about}
    )
    script = """if True:
        from tests.workshop.forms.builder import Builder
        from tests.workshop.forms.hands import Hands, opened
        pack, own = opened("lantern")
        for kind, piece in own[1:4]:
            print(Hands(pack, kind, Builder(pack, kind, {}, piece).build()).printed())
    """
    path = os.pathsep.join(map(str, [ROOT / "compiler", ROOT, ROOT / "examples/lantern", tmp_path]))
    done = subprocess.run(
        [sys.executable, "-c", script],
        env=os.environ | {"PYTHONPATH": path},
        cwd=tmp_path,
        capture_output=True,
        encoding="utf-8",
    )
    assert done.returncode == 0, done.stderr
    assert len(done.stdout.splitlines()) == 3 and "When you stumble, toss a coin" in done.stdout
