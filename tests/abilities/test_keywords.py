"""A set's keywords and a designer's own words, from YAML to print and play."""

import json

import pytest
from jsonschema import Draft7Validator

from delvekit.api.play import setup_for
from delvekit.checks import open_set
from delvekit.games import get_game
from delvekit.games.keywords import with_glossary
from delvekit.pack import from_data, to_data
from delvekit.pack.keywords import keyword_of
from delvekit.press.faces.compositor import Compositor
from delvekit.press.paper.notes import Notes, pages
from delvekit.schemas import game_schema
from delvekit.source.editor_schema import authoring_schema

MEND = {
    "name": "Mend N",
    "icon": "heart",
    "abilities": [{"when": "turn_ends", "do": {"heal": "N"}}],
}
TROLL = {"name": "Troll", "level": "boss", "hp": 12, "damage": 1}
BOG = {"name": "Bog", "levels": [1], "boss": "Troll", "party": ["Human Doorman", "Dwarf Almoner"]}


@pytest.fixture
def checked(tmp_path):
    def check(game="party", file="set", fit=False, **keys):
        path = tmp_path / f"{file}.yaml"
        path.write_text(json.dumps({"game": game, "name": file, **keys}, indent=1))
        return open_set(path, fit=fit)

    return check


def errors(result):
    return [found for found in result.diagnostics if found.severity == "error"]


def troll(*keywords, **more):
    return [TROLL | {"keywords": list(keywords)} | more]


def face(pack, kind, id):
    return pack.print["faces"][kind][id]


def given(pack):
    return [each for each in get_game(pack.game).abilities(pack) if "keyword" in each.data]


def test_a_use_gives_its_name_number_and_abilities(checked):
    outer = {"name": "Trollish N", "keywords": ["Mend N"]}
    use = keyword_of(checked(keywords=[MEND, outer]).pack, "Trollish 3")
    assert (use.id, use.n) == ("trollish", 3)
    assert [(each["name"], each["do"][0]["heal"]) for each in use.abilities] == [("Trollish 3", 3)]


def test_a_keyword_that_comes_twice_keeps_the_higher_number(checked):
    pack = checked(keywords=[MEND], monsters=troll("mend 1", "Mend 3", "Mend 2")).pack
    assert [each.name for each in given(pack)] == ["Mend 3"]


BEARERS = [
    ("party", "characters", "Human Doorman", {"when": "hits", "do": {"heal": "N"}}),
    ("fighter", "heroes", None, {"when": "hits", "do": {"add_damage": "N"}}),
    ("fighter", "equipment", None, {"when": "hits", "do": {"add_damage": "N"}}),
    ("fighter", "monsters", None, {"when": "misses", "do": {"heal": "N"}}),
    ("onedeck", "encounters", None, {"when": "faced", "do": {"spend_time": "N"}}),
    ("lords", "rooms", None, {"do": {"gain": {"gold": "N"}}}),
    ("petz", "artifacts", None, {"when": "acquired", "do": {"gain": {"gold": "N"}}}),
]


@pytest.mark.parametrize(("game", "kind", "parent", "ability"), BEARERS)
def test_every_game_compiles_prints_and_stores_keywords(checked, game, kind, parent, ability):
    base = checked(game, "plain", uses=["base"]).pack.of(kind)
    parent = parent or next((each for each in base if each.get("single_use")), base[0])["id"]
    piece = {"name": "Bearer", "extends": parent, "keywords": ["Knack 2"]}
    keyword = {"name": "Knack N", "abilities": [ability]}
    pack = checked(game, uses=["base"], keywords=[keyword], **{kind: [piece]}).pack
    (compiled,) = given(pack)
    assert (compiled.name, compiled.limit, compiled.optional) == ("Knack 2", "always", False)
    (entry,) = face(pack, kind, "bearer")["keywords"]
    assert entry.startswith("**Knack 2** (")
    assert entry in face(pack, kind, "bearer")["rules"]
    assert from_data(to_data(pack), "stored").pieces == pack.pieces


@pytest.mark.parametrize(
    ("use", "code", "hint"),
    [
        ("Mendd 4", "unknown-keyword", "Did you mean 'Mend 4'?"),
        ("Mend4", "unknown-keyword", "Did you mean 'Mend 4'?"),
        ("Mend", "keyword-number", "Write: Mend 2"),
        ("Mend N", "keyword-number", "Write: Mend 2"),
        ("Shy 2", "keyword-number", "Write: Shy"),
    ],
)
def test_a_wrong_use_is_told_the_right_spelling(checked, use, code, hint):
    result = checked(keywords=[MEND, {"name": "Shy", "text": "Look away."}], monsters=troll(use))
    assert [(found.code, found.hint) for found in errors(result)] == [(code, hint)]


@pytest.mark.parametrize(
    ("ability", "use", "code"),
    [
        ({"when": "turn_ends", "do": {"heal": "N"}}, "Odd 99999", "out-of-range"),
        ({"when": "battle_ends", "do": {"multiply_damage": "N"}}, "Odd 2", "misplaced-verb"),
    ],
)
def test_a_fault_is_reported_once_at_the_keyword_with_a_use(checked, ability, use, code):
    monsters = troll(use) + troll(use, name="Ogre")
    (found,) = errors(
        checked(keywords=[{"name": "Odd N", "abilities": [ability]}], monsters=monsters)
    )
    ((place, label),) = found.related
    assert (found.code, label) == (code, "monster 'Troll' uses it here")
    assert found.message.startswith("keyword 'Odd N'")
    assert found.place.line < place.line


def test_circles_and_deep_nesting_are_refused(checked):
    circle = [{"name": "A", "keywords": ["B"]}, {"name": "B", "keywords": ["A"]}]
    (found,) = errors(checked(keywords=circle, monsters=troll("A")))
    assert "A → B → A" in found.message
    chain = [
        {"name": name, "keywords": [inner]} for name, inner in zip("ABCDE", "BCDEF", strict=True)
    ]
    chain.append({"name": "F", "text": "Nod."})
    assert not errors(checked(keywords=chain[1:], monsters=troll("B")))
    assert [each.code for each in errors(checked(keywords=chain, monsters=troll("A")))] == ["limit"]


def test_keywords_come_through_uses_and_can_be_redefined(checked):
    checked(file="lent", keywords=[MEND], monsters=troll("Mend 2"))
    pack = checked(uses=["lent.yaml"], monsters=troll("Mend 1", name="Ogre")).pack
    assert sorted(each.name for each in given(pack)) == ["Mend 1", "Mend 2"]
    mine = MEND | {"abilities": [{"when": "strikes", "do": {"heal": "N"}}]}
    assert [each.when for each in given(checked(uses=["lent.yaml"], keywords=[mine]).pack)] == [
        "strikes"
    ]


def test_one_cell_gives_several_and_a_free_form_column_needs_them_declared(checked, tmp_path):
    (tmp_path / "m.csv").write_text('Name,Level,HP,Damage,Keywords\nTroll,1,5,1,"mend 2, Shy"\n')
    (tmp_path / "c.csv").write_text("Name,Keywords\nWisp,Shy\n")
    shy, cards = {"name": "Shy", "text": "Look away."}, {"from": "c.csv"}
    pack = checked(keywords=[MEND, shy], monsters={"from": "m.csv"}).pack
    assert pack.piece("monsters", "troll")["keywords"] == ["Mend 2", "Shy"]
    assert checked("custom", cards=cards).pack.of("cards")[0]["fields"] == {"keywords": "Shy"}
    pack = checked("custom", keywords=[shy], cards=cards).pack
    assert face(pack, "cards", "wisp")["keywords"] == ["**Shy** (Look away.)"]


def test_the_editor_takes_n_only_within_a_keyword():
    editor = Draft7Validator(authoring_schema(game_schema("party")))
    assert editor.is_valid({"keywords": [MEND]})
    assert not editor.is_valid({"monsters": [TROLL | {"abilities": MEND["abilities"]}]})


def test_a_reminder_is_printed_only_where_it_fits(checked):
    def printed(text):
        pack = checked(keywords=[{"name": "Shy", "text": text}], monsters=troll("Shy")).pack
        composed = Compositor(pack).compose("monsters", pack.piece("monsters", "troll"))
        assert not composed.problems
        return repr(composed.front.marks)

    assert "Blink" in printed("Blink.")
    crowded = printed("Blink. " * 200)
    assert "Shy" in crowded
    assert "Blink" not in crowded


def test_a_kit_explains_its_own_keywords(checked):
    keywords = [MEND, {"name": "Shy", "text": "Look away."}]
    pack = checked(uses=["base"], keywords=keywords, monsters=troll("Mend 2"), dungeons=[BOG]).pack
    kit = get_game("party").played().kit(pack, setup_for(pack, dungeon="bog"), False)
    heading, (entry,) = with_glossary(pack, kit).sections[-1]
    assert heading == "Keywords"
    assert entry.startswith("[heart]\N{NO-BREAK SPACE}**Mend 2** (")
    assert entry.endswith("it heals 2 HP.)")


@pytest.mark.parametrize(
    ("text", "wrong"),
    [
        ("Undead or not, it knits two wounds.", "has undead"),
        ("The Troll knits two wounds after every attack.", ""),
        ("It heals twice.", ""),
        ("One attack later, it heals 2 [heart].", ""),
        ("It heals three HP.", "has 3 and lacks 2"),
        ("It heals.", "lacks 2"),
        ("It heals 2 HP, like the Human Doorman.", "has Human Doorman"),
    ],
)
def test_own_words_are_printed_and_held_to_what_plays(checked, text, wrong):
    ability = {"when": "turn_ends", "do": {"heal": 2}, "text": text}
    result = checked(uses=["base"], monsters=[TROLL | {"abilities": [ability]}])
    assert face(result.pack, "monsters", "troll")["rules"] == [text]
    found = [each for each in result.diagnostics if each.code == "text-disagrees"]
    assert [each.message.partition("Its text ")[2].partition(",")[0] for each in found] == [
        wrong
    ] * bool(wrong)
    assert all("it heals 2 HP" in each.hint for each in found)


def test_a_keywords_words_are_checked_once_with_its_number(checked):
    monsters = troll("Mend 2") + troll("Mend 3", name="Ogre")
    right = checked(keywords=[MEND | {"text": "It knits N wounds."}], monsters=monsters)
    assert face(right.pack, "monsters", "ogre")["rules"][0].endswith("(It knits 3 wounds.)")
    wrong = checked(keywords=[MEND | {"text": "It knits 5 wounds."}], monsters=monsters)
    counts = [[e.code for e in r.diagnostics].count("text-disagrees") for r in (right, wrong)]
    assert counts == [0, 1]


@pytest.mark.parametrize(("game", "kind"), [("lords", "traps"), ("onedeck", "basic_skills")])
def test_a_piece_that_is_one_ability_takes_own_words(checked, game, kind):
    parent = checked(game, "plain", uses=["base"]).pack.of(kind)[0]["id"]
    piece = {"name": "Mine", "extends": parent, "text": "Count to 77."}
    result = checked(game, uses=["base"], **{kind: [piece]})
    assert "Count to 77." in " ".join(face(result.pack, kind, "mine")["rules"])
    assert "text-disagrees" in [each.code for each in result.diagnostics]


def test_a_long_glossary_goes_on_to_another_page_whole(checked):
    keywords = [{"name": f"Shy{at}", "text": f"Blink{at}. " * 150} for at in "ABCDEFGH"]
    pack = checked(keywords=keywords, monsters=troll(*(each["name"] for each in keywords))).pack
    sheet = Notes("Bog", [("Keywords", face(pack, "monsters", "troll")["keywords"])])
    printed = [repr(page) for page in pages(Compositor(pack), sheet, [])]
    assert len(printed) > 1
    assert all(f"Blink{at}" in "".join(printed) for at in "ABCDEFGH")


def test_a_keyword_that_nothing_uses_is_reported_unless_the_set_is_a_glossary(checked):
    def unused(**keys):
        found = checked(**keys).diagnostics
        return [each.message.split("'")[1] for each in found if each.code == "unused-keyword"]

    keywords = [MEND, {"name": "Tough", "keywords": ["Mend 1"]}, {"name": "Shy", "text": "Hide."}]
    assert unused(keywords=keywords, monsters=troll("Tough")) == ["Shy"]
    assert unused(keywords=keywords) == []


def test_a_granted_keyword_is_explained_on_the_face_and_in_the_glossary(checked):
    stung = {"name": "Stung N", "abilities": [{"when": "throws", "do": {"damage": "N"}}]}
    sting = {"when": "misses", "do": {"grant": "Stung 2", "to": "thrower", "until": "clean_up"}}
    wasp = {"name": "Wasp", "hp": 9, "damage": 1, "abilities": [sting]}
    nest = {"name": "Nest", "boss": "Wasp"}
    pack = checked("fighter", uses=["base"], keywords=[stung], bosses=[wasp], dungeons=[nest]).pack
    explained = ["**Stung 2** (Hit or miss, take 2 damage.)"]
    assert face(pack, "bosses", "wasp")["keywords"] == explained
    kit = get_game("fighter").played().kit(pack, setup_for(pack, dungeon="nest"), False)
    assert with_glossary(pack, kit).sections[-1] == ("Keywords", explained)
