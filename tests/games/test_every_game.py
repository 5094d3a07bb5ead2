"""What holds each game's rules page, schema, vocabulary and tests in step."""

import ast
import re
from pathlib import Path

import pytest

from delvekit.games import game_ids, get_game
from delvekit.schemas import game_source

ROOT = Path(__file__).parent.parent.parent
PLAYED = [id for id in game_ids() if get_game(id).play]
BESIDE_A_TEST = {"at_least", "at_most", "more_than", "less_than", "exactly", "every", "of"}
WORDED = [id for id in PLAYED if get_game(id).vocabulary]


def listed_rules(game):
    page = (ROOT / "docs" / "rules" / f"{game}.md").read_text("utf-8")
    return re.findall(r"^- \*\*([A-Z]\d+)\*\*", page, re.MULTILINE)


def pinned_rules(game):
    files = [*(ROOT / "tests" / "games" / game).rglob("test_*.py")]
    files += (ROOT / "tests" / "wishes").glob(f"test_{game}*.py")
    return {
        argument.value
        for file in files
        for node in ast.walk(ast.parse(file.read_text("utf-8")))
        if isinstance(node, ast.Call) and ast.unparse(node.func).rpartition(".")[2] == "rule"
        for argument in node.args
    }


@pytest.mark.parametrize("game", PLAYED)
def test_the_rules_page_skips_no_number_and_each_rule_has_a_scenario(game):
    listed = listed_rules(game)
    assert sorted(int(rule[1:]) for rule in listed) == list(range(1, len(listed) + 1))
    assert pinned_rules(game) == set(listed)


@pytest.mark.parametrize("game", PLAYED)
def test_the_code_cites_only_listed_rules(game):
    listed = listed_rules(game)
    files = (ROOT / "compiler" / "delvekit" / "games" / game).rglob("*.py")
    source = "".join(file.read_text("utf-8") for file in files)
    assert set(re.findall(rf"\b{listed[0][0]}\d+\b", source)) <= set(listed)


def spelt(properties):
    """Today's words, and the older ones."""
    older = {key for key, part in properties.items() if part.get("x-older") is True}
    return properties.keys() - older, older


def ways(part):
    return part.get("oneOf", [part])


def listed(part):
    return set(part["enum"]) - set(part.get("x-older", ())), set(part.get("x-older", ()))


@pytest.mark.parametrize("game", WORDED)
def test_the_schema_and_the_vocabulary_have_the_same_words(game):
    words, schema = get_game(game).vocabulary, game_source(game)["definitions"]
    declared, older = words.game, words.game.spellings
    verbs = {
        name: each["properties"][name]
        for each in schema["step"]["oneOf"]
        for name in each["required"][:1]
    }
    absent = {
        verb for verb, goods in [("gain", "gains"), ("lose", "losses")] if goods not in schema
    }
    assert spelt(verbs) == (words.verbs.keys() - (absent - verbs.keys()), older.verbs.keys())
    tests = words.conditions.keys() | BESIDE_A_TEST
    former = older.tests.keys() - words.conditions.keys()
    assert spelt(schema["condition"]["properties"]) == (tests, former)
    roles, former = listed(schema["role"])
    asked = {name for way in ways(schema["chooser"]) for name in way.get("enum", ())} - {"player"}
    assert (roles | asked, former) == (declared.roles.keys(), older.targets.keys())
    assert listed(schema["pool"]) == (declared.pools.keys(), set())
    assert listed(schema["quantity"]) == (declared.quantities.keys(), older.quantities.keys())
    assert listed(schema["limit_word"])[1] == older.limits.keys()
    assert set(schema["subject"]["enum"]) <= {*declared.roles, "player"} or not any(
        each.kinds for each in declared.quantities.values()
    )
    goods = [
        each["properties"]
        for name, each in schema.items()
        if name.endswith(("price", "gains", "losses"))
    ]
    assert set().union(*goods) == words.costs.keys()
    whens = [each.get("properties", {}).get("when", {}) for each in schema.values()]
    named = {name for when in whens for way in ways(when) for name in way.get("enum", ())}
    assert named <= declared.triggers.keys()


@pytest.mark.parametrize("game", [id for id in WORDED if get_game(id).vocabulary.hosting])
def test_every_verb_has_a_clause_as_an_event(game):
    words = get_game(game).vocabulary
    events = {name for name, verb in words.verbs.items() if not verb.branches}
    # What is only ever worked out beforehand is no event, and the lint says so.
    reckoned = {name for name, each in words.game.triggers.items() if each.only_reckons}
    events -= {n for n, v in words.verbs.items() if v.triggers and reckoned >= set(v.triggers)}
    assert events - {"cancel", "amount"} - words.hosting.deeds.keys() == set()
