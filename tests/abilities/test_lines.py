"""Choices and tables are set out in lines where there is room."""

import json

from delvekit.pack.forms import Row, rows_of, shortest, with_forms
from delvekit.pack.markup import plain, plain_lines
from delvekit.press.faces.compositor import Compositor
from tests.abilities.test_general_words import DOWN, UP, printed, start
from tests.support import pack_of

ROWS = [Row(0, "", "Roll:"), Row(0, "1", "Pick:"), Row(1, "•", "Up."), Row(0, "2–6", "Down.")]


def test_a_paragraph_has_a_sentence_lines_and_a_shortest_form():
    text = "[star] " + with_forms("A sentence.", ROWS, "Short.")
    assert (plain(text), shortest(text)) == ("[star] A sentence.", "[star] Short.")
    assert plain_lines(text) == "[star] Roll:\n  1   | Pick:\n        • Up.\n  2–6 | Down."


def test_what_a_designer_types_is_never_a_list():
    assert rows_of("- a | b") == [Row(0, "", "- a | b")]
    assert plain_lines("• a\n  1 | b") == "• a\n  1 | b"


def test_a_choice_names_its_chooser_and_can_fall_back_to_the_released_sentence():
    run = start("party", do={"one_of": [UP, DOWN]})
    assert "when the battle starts, the hero chooses one: this gains" in printed(run)
    (marked,) = [each for each in run.rules.pack.print["forms"].values() if "wax" in each]
    assert shortest(marked).startswith("When the battle starts, either this gains")


def test_a_rule_for_people_follows_one_colon():
    run = start("party", when="before_bounce", limit="once_per_game", manual="Raise the fallen.")
    faces = repr(run.rules.pack.print["faces"])
    assert "Once per dungeon, before a character bounces: raise the fallen." in faces


def test_a_rule_for_people_that_starts_with_a_name_keeps_its_capital():
    rule = {"when": "misses", "limit": "once_per_game", "manual": "Shout hides under the table."}
    imp = {"name": "Shout", "level": 1, "hp": 5, "damage": 1, "abilities": [rule]}
    pack = pack_of(json.dumps({"game": "party", "name": "Set", "monsters": [imp]}))
    assert pack.print["faces"]["monsters"]["shout"]["rules"][0].endswith(f": {rule['manual']}")


def test_the_press_falls_back_to_a_sentence_when_lines_overflow():
    def marks(rows):
        table = {
            "table": "d20",
            "rows": {f"{n}{'+' * (n == rows)}": {"heal": n} for n in range(1, rows + 1)},
        }
        ogre = {"name": "Ogre", "level": 1, "hp": 5, "damage": 1}
        ogre["abilities"] = [{"when": "misses", "do": table}]
        pack = pack_of(json.dumps({"game": "fighter", "name": "Set", "monsters": [ogre]}))
        composed = Compositor(pack).compose("monsters", pack.piece("monsters", "ogre"))
        assert not composed.problems
        return repr(composed.front.marks)

    assert ";" not in marks(2)
    assert ";" in marks(14)
