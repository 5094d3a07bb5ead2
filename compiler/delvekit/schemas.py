"""The bundled JSON Schemas, each gathered into one document so that nothing is ever fetched."""

import json
import re
from functools import cache, cached_property
from typing import Any

from delvekit.bundled import SCHEMA
from delvekit.homes import BrokenGame, home_of, is_plugin
from delvekit.validators import Validator, validator_of

Schema = dict[str, Any]
_HERE = "#/definitions/"
_REFERENCE = re.compile(r'"\$ref": "#/definitions/([^"]+)"')
_ONLY_NAMES = frozenset(("$ref", "description", "default"))
_NESTED = (dict, list)
_ABILITIES = "abilities.schema.json#"


class Document:
    """A schema with every definition that it refers to. Another file's are named `file.name`."""

    def __init__(self, name: str, root: Schema) -> None:
        self.name = name
        self.definitions: dict[str, Schema] = {}
        self._validators: dict[int, tuple[Schema, Validator]] = {}
        self._refers_to: dict[str, list[str]] = {}
        self._gathered: dict[tuple[int, str], tuple[Schema, Schema]] = {}
        """Each with its source, whose id no other can then take."""
        own = root.get("definitions", {})
        self.root = self._gather(_without(root, "definitions", "$id"), name)
        for key, definition in own.items():
            self.definitions[key] = self._gather(definition, name)

    def _gather(self, part: Any, file: str) -> Any:
        """A copy. What the source shares, such as the keys of every verb, it shares too."""
        if type(part) is list:
            return [self._gather(each, file) if type(each) in _NESTED else each for each in part]
        if type(part) is not dict:
            return part
        if known := self._gathered.get((id(part), file)):
            return known[1]
        gathered = part.copy()
        for key, each in part.items():
            if type(each) in _NESTED:
                gathered[key] = self._gather(each, file)
        if isinstance(part.get("$ref"), str):
            gathered["$ref"] = _HERE + self._import(part["$ref"], file)
        self._gathered[id(part), file] = part, gathered
        return gathered

    def _import(self, reference: str, file: str) -> str:
        target, _, pointer = reference.partition("#")
        file = target.removesuffix(".schema.json") or file
        name = pointer.removeprefix("/definitions/")
        if file == self.name and name != pointer and "/" not in name:
            return name
        key = ".".join([file, *filter(None, name.split("/"))])
        if key not in self.definitions:
            self.definitions[key] = {}  # a definition may refer to itself
            part: Any = _read(file)
            for step in filter(None, pointer.split("/")):
                part = part[int(step) if isinstance(part, list) else step]
            part = _without(part, "definitions", "$id", "$schema")
            self.definitions[key] = self._gather(part, file)
        return key

    def borrow(self, file: str, name: str) -> Schema:
        """A reference to a definition of another bundled schema."""
        return {"$ref": _HERE + self._import(f"#/definitions/{name}", file)}

    def target(self, part: Schema) -> Schema:
        return self.definitions[part["$ref"].removeprefix(_HERE)]

    def flat(self, part: Schema | bool) -> Schema:
        """`part` with its `$ref` and `allOf` folded in. Nearer keywords win."""
        if isinstance(part, bool):
            return {}
        if "$ref" not in part and "allOf" not in part:
            return part
        layers = [self.flat(self.target(part))] if "$ref" in part else []
        if layers and part.keys() <= _ONLY_NAMES:  # as most do
            return layers[0] | _without(part, "$ref")
        layers += [self.flat(each) for each in part.get("allOf", ())]
        layers.append(_without(part, "$ref", "allOf"))
        folded: Schema = {}
        for layer in layers:
            joined = {
                key: folded[key] + layer[key] if key == "required" else folded[key] | layer[key]
                for key in ("required", "properties")
                if key in folded and key in layer
            }
            if "if" in layer:  # `then` and `else` belong to one `if`
                folded = _without(folded, "then", "else")
            folded = folded | layer | joined
        return folded

    def whole(self, part: Schema) -> Schema:
        """`part` as a schema that stands alone, with only the definitions that it needs."""
        needed: dict[str, Schema] = {}
        waiting = _references(part)
        while waiting:
            if (name := waiting.pop()) not in needed:
                needed[name] = self.definitions[name]
                if name not in self._refers_to:
                    self._refers_to[name] = _references(needed[name])
                waiting += self._refers_to[name]
        return {"allOf": [part], "definitions": needed}

    def validator(self, part: Schema) -> Validator:
        if id(part) not in self._validators:
            self._validators[id(part)] = part, validator_of(self.whole(part))
        return self._validators[id(part)][1]

    def accepts(self, part: Schema, value: Any) -> bool:
        return self.validator(part).accepts(value)


class GameSchema(Document):
    """What a game's schema says of a set: its kinds, word lists, figures and options."""

    def __init__(self, game: str, root: Schema) -> None:
        super().__init__(game, root)
        self.properties: dict[str, Schema] = dict(self.root.get("properties", {}))
        for kind in ("cards", "coasters", "keywords"):
            self.properties.setdefault(kind, self.borrow("common", kind))
        nothing = {"type": "object", "properties": {}, "additionalProperties": False}
        self.figures: Schema = self.properties.get("figures", nothing)
        self.options: Schema = self.properties.get("options", nothing)
        self.print = self.borrow("layout", "print")
        for kind in self.kinds:
            self._let_art_be_placed(self.piece(kind))

    def _let_art_be_placed(self, piece: Schema) -> None:
        piece = self.target(piece) if "$ref" in piece else piece
        fields: Schema = {}
        for name, part in piece.get("properties", {}).items():
            fields[name] = part
            for added in ("focus", "art_zoom") if name == "art" else ():
                if added not in piece["properties"]:
                    fields[added] = self.borrow("common", added)
        if "art" in fields:
            piece["properties"] = fields

    @cached_property
    def kinds(self) -> dict[str, str]:
        """Each plural kind, and its singular."""
        return {key: part["x-kind"] for key, part in self._flat_properties if "x-kind" in part}

    @cached_property
    def words(self) -> dict[str, list[str]]:
        """Each word list, and the game's own words in it."""
        lists = self._flat_properties
        return {key: part.get("default", []) for key, part in lists if part.get("x-words")}

    @property
    def _flat_properties(self) -> list[tuple[str, Schema]]:
        return [(key, self.flat(part)) for key, part in self.properties.items()]

    def piece(self, kind: str) -> Schema:
        items: Schema = self.flat(self.properties[kind])["items"]
        return items

    def accepts(self, part: Schema, value: Any) -> bool:
        """The kinds share one validator, since most of each is the same: the abilities."""
        if kind := self._kinds_by_part.get(id(part)):
            return self._of_pieces.accepts({kind: value})
        return super().accepts(part, value)

    @cached_property
    def _of_pieces(self) -> Validator:
        return self.validator(self._any_piece)

    @cached_property
    def _any_piece(self) -> Schema:
        return {"properties": {kind: self.piece(kind) for kind in self.kinds}}

    @cached_property
    def _kinds_by_part(self) -> dict[int, str]:
        return {id(part): kind for kind, part in self._any_piece["properties"].items()}


def alternatives(part: Schema) -> list[Schema]:
    return list(part.get("oneOf") or part.get("anyOf") or ())


@cache
def game_schema(game: str) -> GameSchema:
    if not is_plugin(game):
        return GameSchema(game, game_source(game))
    try:
        schema = GameSchema(game, game_source(game))
        for part in [schema.root, *map(schema.piece, schema.kinds)]:
            schema.validator(part)
    except BrokenGame:
        raise
    except Exception as error:
        why = f"{type(error).__name__}: {str(error)[:200]}"
        raise BrokenGame(game, f"its schema.json is not a game's schema ({why})") from error
    return schema


@cache
def game_source(game: str) -> Schema:
    """A game's schema file, with its folder of fragments and the words of every game joined."""
    text = json.dumps([_read(game), *_fragments(game)])
    if _ABILITIES not in text:
        return _read(game)
    parts: list[Schema] = json.loads(text.replace(_ABILITIES, "#"))
    root, *fragments = parts
    own = root["definitions"]
    has_effects = any("duration" in part["definitions"] for part in parts)
    hosted = _fragments("hosted") if has_effects else []
    for fragment in [*fragments, _read("abilities"), *_fragments("words"), *hosted]:
        for name, part in fragment.get("properties", {}).items():
            root.setdefault("properties", {}).setdefault(name, part)
        for name, shared in fragment["definitions"].items():
            own[name] = _joined(own.get(name, {}), shared)
    _add_keywords(own)
    if has_effects:
        _add_effects(own)
    for name, definition in own.items():
        if "x-joins" in definition:
            own[name] = _joined(_without(definition, "x-joins"), own[definition["x-joins"]])
    _allow_tags(root)
    step = own["step"]
    each = step.pop("x-each")
    verbs: dict[str, Schema] = {}
    for verb in step["oneOf"]:
        if verb.get("x-needs", "step") in own:
            verbs.setdefault(verb["required"][0], _joined(verb, each))
    step["oneOf"] = list(verbs.values())
    if has_effects:
        today = [
            name
            for name, verb in verbs.items()
            if verb["properties"][name].get("x-older") is not True
        ]
        own["event"] = _joined({"enum": today}, own["event"])
    return root


def _add_effects(own: dict[str, Schema]) -> None:
    """An ability may hear an event or stand in force, unless its definition is `x-timed`."""
    for definition in list(own.values()):  # A keyword is never bound to such a moment.
        use = definition.get("properties", {}).get("keywords", {}).get("items", {})
        if (timed := own.get(use.get("x-keyword", ""), {})).get("x-timed"):
            use["x-keyword"] += "_of_keyword"
            own[use["x-keyword"]] = _without(timed, "x-timed")
    for name, ability in own.items():
        if ability.get("x-joins") != "any_ability" or ability.get("x-timed"):
            continue
        ability = own[name] = _joined(ability, own["standing"])
        when = ability["properties"].get("when", {})
        triggers = [_without(when, "description", "default")] if when else []
        ability["properties"]["when"] = _without(when, "enum", "type", "$ref") | {
            "description": when.get("description", "The event that it hears."),
            "oneOf": [*triggers, {"$ref": f"{_HERE}hearing"}],
        }
        if "anyOf" in ability:
            ability["anyOf"] = [
                *ability["anyOf"],
                {"required": ["modify"]},
                {"required": ["forbid"]},
                *own["standing"].get("x-stands", ()),
            ]
    for name in ("price", "gains", "losses"):
        goods = [each for each in own.get(name, {}).get("properties", ()) if each != "counters"]
        own["goods_named"] = _joined(own["goods_named"], {"enum": goods})


def _allow_tags(root: Schema) -> None:
    """On every piece of the game's own kinds. A free-form card's `Tags` column is a field."""
    for part in root["properties"].values():
        name = part.get("items", {}).get("$ref", "") if "x-kind" in part else ""
        if name.startswith(_HERE) and part["x-kind"] != "keyword":
            fields = root["definitions"][name.removeprefix(_HERE)].setdefault("properties", {})
            fields.setdefault("tags", {"$ref": f"{_HERE}piece_tags"})


def _add_keywords(own: dict[str, Schema]) -> None:
    """Whatever takes `abilities` takes `keywords`, which may hold any of the game's abilities."""
    widest: Schema = {"description": "One ability of a keyword.", "x-joins": "any_ability"}
    widest |= {"type": "object", "properties": {}, "additionalProperties": False}
    for ability in [each for each in own.values() if each.get("x-joins") == "any_ability"]:
        for key, part in ability["properties"].items():
            had = widest["properties"].get(key, part)
            is_listed = "enum" in had and "enum" in part
            wider = _joined(had, part) if is_listed else had if "$ref" in had else part
            widest["properties"][key] = wider
        widest |= {key: ability[key] for key in ("anyOf", "x-message", "x-borne") if key in ability}
    own["keyword_ability"] = widest
    for definition in own.values():
        fields = definition.get("properties", {})
        if "do" in fields and "manual" in fields:  # such as a skill, or a trap that is one ability
            fields.setdefault("text", own["any_ability"]["properties"]["text"])
        if "abilities" in fields and "keywords" not in fields:
            abilities = fields["abilities"]
            abilities = own.get(abilities.get("$ref", "").removeprefix(_HERE), abilities)
            one: Schema = next(iter(abilities.get("properties", {}).values()), {})  # as by colour
            each = abilities.get("items", one).get("$ref", "keyword_ability").removeprefix(_HERE)
            fields["keywords"] = {
                "description": "The set's keywords that it has, such as Regenerate 2.",
                "type": "array",
                "items": own["keyword_use"] | {"x-keyword": each},
                "maxItems": 10,
            }


@cache
def _fragments(folder: str) -> list[Schema]:
    return [json.loads(path.read_bytes()) for path in sorted((SCHEMA / folder).glob("*.json"))]


def _joined(own: Schema, shared: Schema) -> Schema:
    joined = shared | own
    for key in shared.keys() & own.keys():
        if key in ("properties", "dependencies"):
            joined[key] = own[key] | shared[key] | own[key]
        elif key == "x-each":
            joined[key] = _joined(own[key], shared[key])
        elif key in ("oneOf", "anyOf", "enum"):
            joined[key] = own[key] + [each for each in shared[key] if each not in own[key]]
    return joined


@cache
def document(name: str) -> Document:
    return Document(name, _read(name))


@cache
def _read(name: str) -> Schema:
    schema: Schema = json.loads(home_of(name).schema.read_bytes())
    return schema


def _references(part: Schema) -> list[str]:
    return _REFERENCE.findall(json.dumps(part))


def _without(part: Schema, *keys: str) -> Schema:
    kept = part.copy()
    for key in keys:
        kept.pop(key, None)
    return kept
