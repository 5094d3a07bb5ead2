"""The schema that editors get accepts what the loader accepts, and underlines real mistakes."""

import json

import jsonschema_rs
import pytest
import yaml
from jsonschema import Draft7Validator

from delvekit.bundled import CONTENT, SCHEMA, TEMPLATES
from delvekit.homes import own_ids
from delvekit.schemas import game_schema
from delvekit.source.editor_schema import authoring_schema
from tests.check.starters import paths, value_at
from tests.source.helpers import PARTY, monster
from tests.support import pack_of, run_cli

PARTY_SCHEMA = jsonschema_rs.Draft7Validator(authoring_schema(game_schema("party")))


class Editor(yaml.CSafeLoader):
    """Reads keys as text, as an editor does."""

    def construct_mapping(self, node, deep=False):
        self.flatten_mapping(node)
        return {key.value: self.construct_object(value, True) for key, value in node.value}


@pytest.mark.parametrize("path", sorted(SCHEMA.glob("*.json")), ids=lambda path: path.name)
def test_each_bundled_schema_is_draft_07(path):
    assert jsonschema_rs.meta.is_valid(json.loads(path.read_bytes()))


@pytest.mark.parametrize("game", own_ids())
def test_the_schema_stands_alone_and_accepts_the_bundled_files(game):
    schema = json.loads(run_cli("schema", game).stdout)
    references = {value_at(schema, path) for path in paths(schema) if path[-1] == "$ref"}
    assert references <= {f"#/definitions/{name}" for name in schema["definitions"]}
    validator = jsonschema_rs.Draft7Validator(schema)
    files = [*(CONTENT / game).rglob("*.yaml"), *(TEMPLATES / "starters" / game).glob("*.yaml")]
    for file in (file for file in files if "layouts" not in file.parts):
        errors = validator.iter_errors(yaml.load(file.read_bytes(), Editor))
        assert [(file.name, error.instance_path) for error in errors] == []


@pytest.mark.parametrize("game", own_ids())
def test_every_field_of_a_piece_has_a_description(game):
    definitions = authoring_schema(game_schema(game))["definitions"]
    pieces = [each for name, each in definitions.items() if name.startswith("piece.")]
    fields = [field for piece in pieces for field in piece["properties"].items()]
    assert [name for name, field in fields if not field.get("description")] == []


@pytest.mark.parametrize(
    "text",
    [
        monster(
            name=1984, level="Boss", hp='"7"', types="Undead", flavor="null", silence="replaces"
        ),
        monster() + "  - {name: Big, extends: rat, hp: 9}",
        monster(abilities="{when: Strikes, do: {heal: 1}}"),
        PARTY + "owned: true\nmonsters: [{name: Ogre}]\nrooms:\nx-parts: [1]",
        PARTY + "uses: base\ndungeons: [{name: D, levels: 1, boss: {name: X, owned: true}}]",
        PARTY
        + "figures: {difficulties: {hard: {levels: 4}}}\nrules: Rulebook\nprint: {card: poker}",
    ],
)
def test_what_the_loader_accepts_is_not_underlined(text):
    pack_of(text)
    assert PARTY_SCHEMA.is_valid(yaml.safe_load(text))
    assert Draft7Validator(authoring_schema(game_schema("party"))).is_valid(yaml.safe_load(text))


@pytest.mark.parametrize("text", ["", "monsters: [{name: Ogre, hp: 3}]", "rooms: {from: r.csv}"])
def test_a_file_of_pieces_alone_is_not_underlined(text):
    assert PARTY_SCHEMA.is_valid(yaml.safe_load(text))


@pytest.mark.parametrize(
    "fields",
    [
        {"hp": "lots"},
        {"hp": 0},
        {"hp": None},
        {"name": None},
        {"helth": 3},
        {"level": "bos"},
        {"abilities": "[{when: strikes, do: {hael: 1}}]"},
    ],
)
def test_a_real_mistake_is_underlined(fields):
    assert not PARTY_SCHEMA.is_valid(yaml.safe_load(monster(**fields)))
