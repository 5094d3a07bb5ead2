"""Writes docs/reference/<game>.md from the game's schema, vocabulary and base set."""

import json
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import yaml

import delvekit
from delvekit.abilities import Spellings
from delvekit.bundled import SCHEMA
from delvekit.diagnostics import series
from delvekit.games import game_ids, get_game
from delvekit.schemas import game_source

FOLDER = Path(__file__).parent.parent / "reference"
SHARED = {"id", "name", "count", "icon", "art", "flavor", "layout", "owned", "origin"}
SHARED |= {"focus", "art_zoom"}
Schema = dict[str, Any]


def read(name: str) -> Schema:
    schema: Schema = json.loads((SCHEMA / name).read_bytes())
    return schema


def cell(text: object) -> str:
    return str(text).replace("|", "\\|").replace("*", "\\*").replace("<", "&lt;")


def code(value: object) -> str:
    text = yaml.safe_dump([value], default_flow_style=True, sort_keys=False, width=10**6)
    return f"`{text.strip()[1:-1]}`"


def as_written(value: Any) -> Any:
    """Normalised data as a designer would type it, with no lists of one."""
    if isinstance(value, list):
        items = [as_written(item) for item in value]
        return items[0] if len(items) == 1 else items
    if isinstance(value, dict):
        return {key: as_written(item) for key, item in value.items()}
    return value


def table(heads: list[str], rows: list[list[str]]) -> str:
    return "\n".join(f"| {' | '.join(row)} |" for row in [heads, ["---"] * len(heads), *rows])


def older_spellings(older: Spellings) -> Iterator[list[str]]:
    for name, respell in [*older.verbs.items(), *older.tests.items()]:
        value = older.examples.get(name, 2)
        yield [code({name: value}), code(as_written(respell(value)))]
    for key, table in (("to", older.targets), ("per", older.quantities), ("limit", older.limits)):
        for name, today in table.items():
            yield [code({key: name}), code({key: today})]


class Page:
    def __init__(self, game: str) -> None:
        self.game = get_game(game)
        self.schema = game_source(game)
        self.definitions: dict[str, Schema] = self.schema.get("definitions", {})
        self.common = read("common.schema.json")["definitions"]

    def followed(self, node: Schema) -> Schema:
        """The node with its reference filled in."""
        while "$ref" in node:
            name = node["$ref"].rpartition("/")[2]
            own = node["$ref"].startswith("#") and name in self.definitions
            target = (self.definitions if own else self.common)[name]
            node = target | {key: value for key, value in node.items() if key != "$ref"}
        return node

    def shape(self, node: Schema) -> str:
        """What may be written, in a few words."""
        name = node.get("$ref", "").rpartition("/")[2]
        if node.get("$ref", "").startswith("#") and name in self.definitions:
            return f"[{name}](#{name})"
        node = self.followed(node)
        if branches := node.get("oneOf") or ("properties" not in node and node.get("anyOf")):
            return "; or ".join(self.shape(branch) for branch in branches)
        if "enum" in node or "const" in node:
            values = node.get("enum", [node.get("const")])
            return ", ".join(code(each) for each in values if each not in node.get("x-older", ()))
        if node.get("type") in ("integer", "number"):
            if "minimum" in node and "maximum" in node:
                return f"{node['minimum']} to {node['maximum']}"
            return "a number"
        if node.get("type") == "array":
            items = node.get("items")
            return f"a list of: {self.shape(items)}" if isinstance(items, dict) else "a list"
        if node.get("type") == "object":
            keys = ", ".join(node.get("properties", ()))
            return f"`{{{keys}}}`" if keys else "names, each with its value"
        among = node.get("x-ref") or node.get("x-word")
        if among:
            return f"one of the {among if isinstance(among, str) else series(among, 'or')}"
        return "true or false" if node.get("type") == "boolean" else "text"

    def fields(self, node: Schema, skip: set[str], prefix: str = "") -> Iterator[list[str]]:
        needed = {*node.get("required", ()), *node.get("else", {}).get("required", ())}
        for key, written in node.get("properties", {}).items():
            if key in skip or written.get("x-older") is True:
                continue
            field = self.followed(written)
            default = code(field["default"]) if field.get("default", {}) != {} else ""
            about = cell(field.get("description", ""))
            nested = "$ref" not in written and "properties" in written
            shape = "" if nested else self.shape(written)
            yield [f"`{prefix}{key}`", shape, "required" if key in needed else default, about]
            if nested:
                yield from self.fields(written, set(), f"{prefix}{key}.")

    def definition(self, name: str, node: Schema) -> Iterator[str]:
        yield f"### {name}"
        yield cell(self.followed(node).get("description", ""))
        heads = ["Field", "Takes", "Default", "Meaning"]
        if name == "step" and self.game.vocabulary:
            yield "The verbs are [listed below](#verbs)."
        elif "properties" in node:
            skip = SHARED if "origin" in node["properties"] else set()
            if rows := list(self.fields(node, skip)):
                yield table(heads, rows)
        else:
            yield f"It is {self.shape(node)}."
            rows = [row for branch in node.get("oneOf", ()) for row in self.fields(branch, set())]
            if rows:
                yield table(heads, [row for at, row in enumerate(rows) if row not in rows[:at]])

    def examples(self) -> dict[str, str]:
        """For each word, the base set's shortest piece that uses it, with its printed text."""
        pack = delvekit.load(self.game.id)
        found: dict[str, str] = {}
        for ability in self.game.abilities(pack):
            kind, id, _ = ability.source
            rules = pack.print["faces"].get(kind, {}).get(id, {}).get("rules")
            if rules and ability.data and ability.source.field[-1:] != ("trap",):
                name, data = pack.piece(kind, id)["name"], dict(ability.data)
                if "origin" in data:  # The ability is written on the piece itself.
                    data = {key: data[key] for key in ("if", "pay", "do") if key in data}
                written = code(as_written(data))
                example = f"{written}\n\n> {cell(name)}: {' '.join(rules)}"
                for word in ability.words():
                    found[word.name] = min(found.get(word.name, example), example, key=len)
        return found

    def vocabulary(self) -> Iterator[str]:
        words = self.game.vocabulary
        if words is None:
            return
        yield "## Triggers"
        rows = [
            [f"`{each.name}`", cell(each.about), ", ".join(sorted(each.roles))]
            for each in words.game.triggers.values()
        ]
        yield table(["`when`", "The moment", "What is there"], rows)
        yield "## Verbs"
        examples = self.examples()
        for branch in map(self.followed, self.definitions["step"]["oneOf"]):
            name = branch["required"][0]
            written = branch["properties"][name]
            if written.get("x-older") is True:
                continue
            said = [self.followed(written).get("description") or branch.get("description", "")]
            said = [cell(said[0]), f"It takes {self.shape(written)}."]
            if others := [f"`{k}`" for k in branch["properties"] if k not in (name, "if", "else")]:
                said.append(f"It goes with {series(others)}.")
            if triggers := words.verbs[name].triggers:
                said.append(f"Only at {series([f'`{each}`' for each in triggers], 'or')}.")
            yield f"#### `{name}`"
            yield " ".join(said)
            yield examples.get(name, "")
        if rows := list(older_spellings(words.game.spellings)):
            yield "## Older spellings"
            yield "These stay valid in this game, and mean just what the newer ones do."
            yield table(["Older", "Today"], rows)

    def parts(self) -> Iterator[str]:
        yield f"# {self.game.title}: reference"
        yield (
            "Generated from the schema by `make docs`. [Sets](../sets.md) covers the keys of a set "
            "and the fields that every piece has. One value may stand where a list is wanted."
        )
        top = self.schema["properties"]
        yield "## Keys of a set"
        rows = list(self.fields({"properties": top}, {"figures", "options"}))
        yield table(["Key", "Takes", "Default", "Meaning"], rows)
        for key in ("options", "figures"):
            if rows := list(self.fields(self.followed(top.get(key, {})), set())):
                yield f"## {key.capitalize()}"
                yield table(["Name", "Takes", "Default", "Meaning"], rows)
        yield "## Pieces and their parts"
        written = json.dumps(self.schema)
        for name, node in self.definitions.items():
            if f'"#/definitions/{name}"' in written:  # A game may not use every shared part.
                yield from self.definition(name, node)
        yield from self.vocabulary()


def page(game: str) -> str:
    return "\n\n".join(part for part in Page(game).parts() if part) + "\n"


def games() -> list[str]:
    return [id for id in game_ids() if get_game(id).play]


if __name__ == "__main__":
    for id in sys.argv[1:] or games():
        (FOLDER / f"{id}.md").write_text(page(id), "utf-8", newline="\n")
