"""What holds each game's rules page, schema, vocabulary and tests in step."""

import ast
import json
import re
from pathlib import Path

import pytest

from delvekit.bundled import SCHEMA
from delvekit.games import game_ids, get_game

ROOT = Path(__file__).parent.parent.parent
PLAYED = [id for id in game_ids() if get_game(id).play]
WORDED = [id for id in PLAYED if get_game(id).vocabulary]


def listed_rules(game):
    page = (ROOT / "docs" / "rules" / f"{game}.md").read_text("utf-8")
    return re.findall(r"^- \*\*([A-Z]\d+)\*\*", page, re.MULTILINE)


def pinned_rules(game):
    files = (ROOT / "tests" / "games" / game).rglob("test_*.py")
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


def definitions(game):
    return json.loads((SCHEMA / f"{game}.schema.json").read_bytes())["definitions"]


@pytest.mark.parametrize("game", WORDED)
def test_the_schema_and_the_vocabulary_have_the_same_words(game):
    vocabulary, schema = get_game(game).vocabulary, definitions(game)
    verbs = {branch["required"][0] for branch in schema["step"]["oneOf"]}
    assert verbs | {"one_of"} == set(vocabulary.verbs)
    conditions = set(schema.get("condition", {}).get("properties", ()))
    assert conditions | {"not", "any"} == set(vocabulary.conditions)
    whens = [each.get("properties", {}).get("when", {}) for each in schema.values()]
    assert {name for when in whens for name in when.get("enum", ())} <= set(vocabulary.triggers)
