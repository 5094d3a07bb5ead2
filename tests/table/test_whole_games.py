"""What holds at every question and pause of a whole game, in all five."""

import re
from functools import cache

import pytest

from delvekit.engine import Decision
from delvekit.games.lords.state import Creature
from delvekit.table.panels import everything_in
from tests.table.sittings import asks, click_until, seated

SEATS = {"lords": ("human", "random"), "petz": ("human", "random")}
GAMES = ["party", "fighter", "onedeck", "lords", "petz"]
NOUNS = "artifact|cage|card|colour|gem|imp|miss|monster|mutation|need type|pet|potion|trap|wound"
SLIPS = re.compile(
    rf"(?<!Player )(?<![\d.])1 (white dice|dice|({NOUNS})e?s)\b"
    r"|\b[a-z]+_[a-z]+\b|Cover [a-z]\d|has \d+ against|\b0 imps and"
)


@cache
def scenes_of(game):
    sitting, scenes = seated(game, SEATS.get(game, ("human",)), seed=2), []
    click_until(sitting, lambda scene: scenes.append(scene) or scene.outcome)
    return scenes


def pauses(game):
    return [scene for scene in scenes_of(game) if scene.summary and not scene.outcome]


@pytest.mark.parametrize("game", GAMES)
def test_numbers_agree_with_their_nouns_and_no_id_is_shown(game):
    said = {line.text for line in scenes_of(game)[-1].log}
    for ask in filter(None, (scene.ask for scene in scenes_of(game))):
        said |= {ask.prompt, *ask.briefing.reasons, *ask.briefing.notes.values()}
        said |= {option.label for option in ask.options}
        said |= {f"{fact.label}: {fact.value}" for fact in ask.briefing.facts}
    assert len(said) > 50 and not [words for words in said if SLIPS.search(words)]


def test_a_battles_summary_in_lords_has_that_round_on_the_board():
    battles = [each for each in pauses("lords") if each.summary.title.startswith("Round")]
    for scene in battles:
        (row,) = (r for p in scene.panels for r in p.rows if r.cells[0] == "Combat round")
        assert scene.summary.title.startswith(f"Round {row.cells[1].value}:")
    assert len(battles) > 3


def test_an_encounters_summary_in_one_deck_has_its_boxes_on_the_board():
    for scene in pauses("onedeck")[:-1]:  # The last may be a fall.
        (boxes,) = (panel for panel in scene.panels if panel.title == "The boxes")
        assert all(thing.label in scene.summary.title for thing in boxes.things)
    assert len(pauses("onedeck")) > 1


def test_an_exhibitions_summary_in_petz_has_that_exhibition_on_the_board():
    shows = [each for each in pauses("petz") if each.summary.title.startswith("Exhibition: ")]
    for scene in shows:
        on_board = [str(each) for each in everything_in(scene.panels)]
        assert any(scene.summary.title.partition(": ")[2] in each for each in on_board)
    assert len(shows) > 2


def test_whoever_forms_groups_in_petz_is_told_what_the_market_holds():
    sitting = seated("petz", ("human", "random", "random", "random"), seed=2)
    scene = click_until(sitting, asks(sitting, "group imps"))
    (market,) = (panel for panel in scene.panels if panel.title == "Market")
    wares = [getattr(row.cells[1], "label", row.cells[1]) for row in market.rows[:-1]]
    told = " ".join(fact.text for fact in scene.ask.briefing.facts)
    assert len(wares) > 10 and not [each for each in wares if each not in told]


def test_the_board_of_a_pause_keeps_rivals_secrets_and_cannot_be_corrected():
    sitting = seated("lords", ("human", "random"), seed=2)
    scene = click_until(sitting, lambda scene: scene.summary)
    view = sitting.run.view_at(sitting.unread(0), 0)
    assert view.viewer == 0 and not all(view.cards) and not scene.gauges


def test_an_order_that_hires_or_builds_says_what_is_on_offer():
    sitting = seated("lords", ("human", "random"), seed=2)
    scene = click_until(sitting, asks(sitting, "order"))
    (offer,) = (panel for panel in scene.panels if panel.title == "On offer")
    notes = scene.ask.briefing.notes
    for row in offer.rows:
        order = "hire" if row.piece[0] == "creatures" else "room"
        assert order not in notes or row.cells[0] in notes[order]
    assert {"hire", "room"} <= set(notes) and "On offer" not in notes.get("food", "")


def test_an_event_that_holds_a_pay_day_in_lords_says_what_the_wages_are():
    sitting = seated("lords", ("human", "random"), seed=4)
    click_until(sitting, asks(sitting, "order"))
    sitting.answer("hire")
    click_until(sitting, asks(sitting, "hire"))
    wage = sitting.run.request.options[key := next(iter(sitting.run.request.options))]
    sitting.answer(key)
    scene = click_until(sitting, asks(sitting, "order"))
    facts = {fact.label: fact.value for fact in scene.ask.briefing.facts}
    assert facts["This season"] == "Gain 1 food and hold a pay day."
    assert wage.endswith(f"for {facts['Its wages']}")


def test_orders_in_lords_are_listed_as_they_are_carried_out_and_say_so():
    orders = [s for s in scenes_of("lords") if s.ask and s.ask.prompt == "Your first order?"]
    for scene in orders:
        (board,) = (panel for panel in scene.panels if panel.title == "Orders")
        keys = [each.key for each in everything_in([board]) if each.key in scene.pointable]
        assert [scene.pointable[key][0] for key in keys] == list(scene.ask.options)
        assert "carried out as listed" in scene.ask.briefing.reasons[-1]
    assert len(orders) == 8


def test_a_creature_that_may_be_given_up_in_lords_shows_its_wage_and_attacks():
    sitting = seated("lords", ("human", "random"), seed=4)
    rules, table = sitting.run.rules, sitting.run.view(0)
    table.lords[0].creatures.append(Creature("hedge-hag", "hag"))
    asked = Decision(0, "give up", "Give up which monster?", {"hag": "Hedge Hag"})
    note = rules.briefing(table, asked).notes["hag"]
    assert note.startswith("Wage: 2 food and 1 evil. Deal 4 damage to the front adventurer.")
