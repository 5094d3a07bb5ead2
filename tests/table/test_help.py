from dataclasses import replace
from pathlib import Path

import pytest

import delvekit
from delvekit.engine import Setup
from delvekit.games import get_game
from delvekit.table.glossary import glossary_of
from delvekit.table.pictures import Pictures
from delvekit.table.wording import Wording
from tests.support import bundled, run_cli

RULES = Path(__file__).parents[2] / "docs" / "rules"


def glossary(game):
    return glossary_of(delvekit.start(bundled(game)).rules)


@pytest.mark.parametrize("game", ["party", "fighter", "onedeck", "lords", "petz"])
def test_the_help_is_the_text_of_the_rules_page_and_of_the_print(game):
    known, page = glossary(game), " ".join((RULES / f"{game}.md").read_text("utf-8").split())
    assert known.help.how_to_play and sum(bool(term.name) for term in known.terms) >= 4
    for text in (*known.help.how_to_play, *known.help.terms.values()):
        assert text in page


@pytest.mark.parametrize(
    ("game", "figures", "options", "said", "unsaid"),
    [
        ("party", {"trap_attempts": {"thief": 1, "elf": 3}}, {}, "an Elf tries 3 times", "Thief"),
        ("fighter", {"scar_hp": 0}, {}, "loses one ability", "fewer HP"),
        ("fighter", {}, {"impossible_throws": False}, "A hit deals", "is impossible"),
        ("onedeck", {"floors": 1, "turn_time": 0}, {}, "one floor to", "Each turn costs"),
        ("onedeck", {}, {"death": "reaches"}, "reaches their health", "exceeds"),
        ("lords", {}, {"special_events": False}, "nothing happens", "follow its card"),
        ("petz", {}, {"shared_play": "adjacent"}, "share a side", "of two pets."),
    ],
)
def test_the_help_follows_the_figures_and_the_players_options(game, figures, options, said, unsaid):
    pack = replace(bundled(game), figures={**bundled(game).figures, **figures})
    play = get_game(game).played()
    help = play.help(pack, play.setup(pack, Setup(None, options={**pack.options, **options})))
    text = " ".join([*help.how_to_play, *help.printed, *help.terms.values()])
    assert said in text and unsaid not in text


def test_an_icon_is_drawn_and_any_other_text_stays_text():
    say = Wording(glossary("party"), Pictures())
    assert say("[star] <b>[cellar]") == "★ &lt;b&gt;[cellar]"
    assert "★: This power works once in the dungeon." in say.piece("characters", "elf-postgraduate")


def test_the_terminal_has_the_same_help_numbers_reasons_and_summaries(tmp_path):
    typed = "rules\nlook defense\n" + "1\n" * 25 + "quit\n"
    out = run_cli("play", "party", "--seed", 3, input=typed, cwd=tmp_path).stdout
    for words in (
        "you fight by bouncing a coin",
        "Defense comes off each strike",
        "a hit deals",
        "strikes back: Damage",
        "The battle is won",
    ):
        assert words in " ".join(out.split())
