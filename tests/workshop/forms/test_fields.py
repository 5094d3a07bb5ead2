"""A form keeps what is typed and what it does not touch, and says what is wrong where it is."""

import copy
import random
import re
from dataclasses import replace
from html import unescape

import pytest

from delvekit.bundled import CONTENT
from delvekit.schemas import game_schema
from delvekit.workshop.forms import BadAction, Form, Note
from tests.samples import sample
from tests.support import pack_of
from tests.workshop.forms.hands import Hands, NotOffered, opened

GAMES = ["party", "fighter", "onedeck", "lords", "petz"]
TROLL = {"name": "Bog Troll", "level": 1, "hp": 5, "damage": 1}
HEALS = TROLL | {"abilities": [{"when": "hits", "do": {"heal": 1}}]}


def base(game="party"):
    return opened(CONTENT / game / "base")[0]


def monster(value=TROLL, inherited=None):
    return Hands(base(), "monsters", value, inherited)


def labels(html):
    return re.findall(r'class="f-label"[^>]*>([^<]*)', html)


def block(html, id):
    """From the start of a field or a line to the start of the next."""
    return re.split(r'<div id="[^"]*--(?:field|line|section|adders)"', html.split(f'id="{id}"')[1])[
        0
    ]


def focus(hands):
    return re.search(r'data-focus="form-([^"]*)"', hands.html)[1]


def test_needed_and_usual_fields_show_and_the_rest_are_behind_a_button():
    hands = monster({})
    assert labels(hands.html)[:4] == ["Name", "Level", "HP", "Damage"]
    assert "Starting HP, typically 5 to 20." in hands.html
    assert "Copies" not in labels(hands.html)
    hands.pick("Add a field", "Copies")
    assert hands.value == {} and focus(hands) == "count"
    assert hands.type("Name", "Newt").type("Copies", "3").value == {"name": "Newt", "count": 3}


@pytest.mark.parametrize("text", ["1x", "007", "1.50", " 5", "1e3", "٣", "true", "[1, 2]", "null"])
def test_what_is_no_plain_number_stays_as_it_was_typed(text):
    hands = monster().type("HP", text)
    assert hands.value["hp"] == text and f'value="{text}"' in hands.html


def test_a_name_that_looks_like_a_number_stays_text():
    assert monster().type("Name", "12").value["name"] == "12"


def test_typed_text_is_never_markup():
    text = "<script>'\"{{ 7*7 }}"
    piece = {"name": text, "counters": {text: 1}, "abilities": [{"manual": text}], text: text}
    html = Form("party", "monsters", base()).render(piece, [Note((), "error", text)], address="/")
    assert "<script" not in html and "49" not in html and html.count("&lt;script&gt;") >= 5


def test_an_emptied_field_is_unwritten_and_an_emptied_blank_stays():
    hands = monster(HEALS | {"flavor": "Wet."}).type("Flavour text", "").type("heal … HP", "")
    assert "flavor" not in hands.value and "Flavour text" in labels(hands.html)
    assert hands.value["abilities"][0]["do"] == {"heal": ""} and hands.printed() == []


def test_shorthands_and_older_spellings_stay_as_they_are_written():
    ability = {"when": "Hits", "if": {"hp_at_most": "+2"}, "do": {"heal": 1}}
    piece = TROLL | {"types": "Undead", "abilities": ability, "odd": {"a": [1]}}
    before = copy.deepcopy(piece)
    hands = monster(piece).type("heal … HP", "2")
    assert repr(hands.value) == repr(before | {"abilities": ability | {"do": {"heal": 2}}})
    assert piece == before


def test_a_shorthand_is_spelt_out_only_when_it_must_hold_more():
    first, second = (each["name"] for each in base().of("monsters")[:2])
    room = base().of("rooms")[0]["name"]
    hands = Hands(base(), "dungeons", {"boss": first}).pick(f"{first} (Monster)", second)
    assert hands.value == {"boss": second}
    assert hands.pick("choose… (Room)", room).value == {"boss": {"monster": second, "room": room}}


def test_another_verb_keeps_the_number_the_target_and_the_test():
    step = {"heal": 3, "to": "character", "if": {"race": "elf"}}
    hands = monster(TROLL | {"abilities": [{"when": "hits", "do": step}]})
    hands.pick("heal (what happens)", "Deal … damage")
    assert hands.value["abilities"][0]["do"] == {"damage": 3, "to": "character", "if": step["if"]}


def test_a_counter_is_not_renamed_over_another():
    hands = monster(TROLL | {"counters": {"wax": 1, "wick": 2}})
    hands.do({"op": "rename", "path": ["counters", 1], "text": "wax"})
    assert hands.value["counters"] == {"wax": 1, "wick": 2} and "already a “wax”" in hands.html


def test_a_counter_that_a_step_names_is_put_on_the_piece_with_a_click():
    hands = monster(TROLL | {"abilities": [{"when": "hits", "do": {"add_counter": {"rage": 1}}}]})
    assert hands.click("Put “rage” counters on this piece").value["counters"] == {"rage": 0}
    assert "counters on this piece" not in hands.html


def test_inherited_fields_are_marked_and_can_be_reset():
    hands = monster(TROLL | {"name": "Big Troll", "hp": 9}, inherited=TROLL)
    assert ">inherited<" in block(hands.html, "form-damage--field")
    assert ">changed<" in block(hands.html, "form-hp--field")
    assert "f-tag" not in block(hands.html, "form-name--field")
    assert hands.click("Reset (inherit HP)").value["hp"] == 5


def test_each_note_stands_beside_its_field_in_plain_words():
    notes = [
        Note(
            ("hp",), "error", "monster 'Bog Troll': hp must be a number, not 'a_{b}'.", "Write: 1"
        ),
        Note(("abilities", 0, "do", "heal"), "warning", "`add_damage` is idle."),
        Note(("nowhere", 3), "error", "It is lost."),
    ]
    html = Form("party", "monsters", base()).render(HEALS, notes, address="/")
    hp = unescape(block(html, "form-hp--field"))
    assert "HP must be a number, not 'a_{b}'." in hp and "Write" not in hp
    assert 'aria-invalid="true"' in hp and "form-hp--field-notes" in hp.split("<input")[1]
    assert "“add … damage” is idle." in block(html, "form-abilities-0-do-0--line")
    assert html.count("It is lost.") == 1


def test_references_are_searched_among_thousands():
    rat = base().of("monsters")[0]
    many = [rat | {"id": f"rat-{n}", "name": f"Rat {n}"} for n in range(2000)]
    pack = replace(base(), pieces={**base().pieces, "monsters": many})
    hands = Hands(pack, "monsters", TROLL | {"abilities": [{"when": "dies", "do": {"become": ""}}]})
    assert len(hands.click("choose… (turn into)").entries()) <= 80 and "1,921 more" in hands.html
    hands.do(hands.type("Search these choices", "rat 1999").entries()["Rat 1999"])
    assert (
        hands.value["abilities"][0]["do"] == {"become": "Rat 1999"}
        and "Rat 1999" in hands.printed()[0]
    )


def test_a_box_for_a_pieces_name_suggests_those_that_fit_what_is_typed():
    name = base().of("treasures")[0]["name"]
    hands = monster(TROLL | {"abilities": [{"when": "hits", "if": {"has": name[1:]}}]})
    assert re.findall('<option value="([^"]*)"></option>', unescape(hands.html)) == [name]


def test_focus_goes_to_the_next_blank_and_after_a_removal_to_the_way_to_add():
    hands = monster().pick("Add an ability (When does it work?)", "A character hits")
    assert focus(hands) == "abilities-0-do-0"
    assert focus(hands.pick("choose… (what happens)", "Heal … HP")) == "abilities-0-do-0-heal"
    hands.pick("Step (Add to the steps)", "Add … Defense")
    assert focus(hands.click("Remove step 1")) == "abilities-0-do-1--add"
    assert focus(hands.click("Remove ability 1")) == "abilities-0--start"
    assert hands.value == TROLL


def test_abilities_are_copied_and_moved():
    hands = (
        monster(HEALS).click("Copy ability 1").type("heal … HP", "2").click("Move ability 1 down")
    )
    assert [each["do"] for each in hands.value["abilities"]] == [{"heal": 1}, {"heal": 2}]


def test_the_sets_own_form_has_its_figures_and_leaves_its_game_alone():
    hands = Hands(base(), "set", {"game": "party", "name": "Bog"}).type("Drinking", "true")
    hands.pick("More (Add to Figures)", "Encounter leeway").type("Encounter leeway", "3")
    assert hands.value == {
        "game": "party",
        "name": "Bog",
        "options": {"drinking": True},
        "figures": {"encounter_leeway": 3},
    }
    with pytest.raises(NotOffered):
        hands.named("Game")


def test_a_free_form_card_takes_stats_of_its_own():
    hands = Hands(pack_of("{game: custom, name: Fair}"), "cards").click("Stat (Add to Stats)")
    assert hands.type("stat", "Cost").type("Stats: Cost", "2+").value == {"stats": {"Cost": "2+"}}


@pytest.mark.parametrize(
    "action",
    [
        None,
        {"op": "explode", "path": []},
        {"op": "set", "path": "hp", "text": "1"},
        {"op": "set", "path": ["hp"], "text": 1},
        {"op": "set", "path": ["abilities"], "text": "1"},
        {"op": "set", "path": ["abilities", 7, "name"], "text": "1"},
        {"op": "remove", "path": []},
        {"op": "up", "path": ["hp"]},
        {"op": "rename", "path": ["hp"], "text": "x"},
        {"op": "choose", "path": ["hp"], "menu": "form", "key": "nothing"},
    ],
)
def test_an_action_that_fits_nothing_is_refused(action):
    with pytest.raises(BadAction):
        Form("party", "monsters", base()).apply(HEALS, action)


@pytest.mark.parametrize("game", [*GAMES, "custom"])
def test_every_field_of_every_kind_shows_whatever_is_written_in_it(game):
    for kind in [*game_schema(game).kinds, "set"]:
        form = Form(game, kind)
        for odd in ("zqx", ["zqx"], {"zqx": [{"zqx": None}]}):
            piece = {key: odd for key in form.fields if key not in ("focus", "art_zoom")}
            assert form.render(piece, address="/").count("zqx") >= len(piece)


@pytest.mark.long
@pytest.mark.parametrize("game", GAMES)
def test_no_run_of_clicks_and_typing_breaks_a_form(game):
    chance = random.Random(game)
    for kind in [*game_schema(game).kinds, "set"]:
        hands = Hands(base(game), kind)
        for _ in range(sample(6, 40)):
            ids = re.findall(r' id="([^"]*)"', hands.html)
            assert len(ids) == len(set(ids)), hands.value
            action = chance.choice(list(hands.entries(True).values()) or hands.controls())
            texts = ["", "e", "a"] if action["op"] == "open" else ["", "2", "d6", "wax", "N"]
            hands.do(action | {"text": chance.choice(texts)})
