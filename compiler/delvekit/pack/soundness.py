"""Whether stored data is a pack that `check` could have made. The engine and the press trust it."""

from collections.abc import Iterator
from copy import deepcopy
from typing import Any

from delvekit import limits
from delvekit.homes import is_game
from delvekit.keyword_names import KEYWORDS, parted
from delvekit.pack.keywords import MARK, Glossary
from delvekit.pack.speech import TRANSLATION, is_sound
from delvekit.schemas import (
    Document,
    Schema,
    alternatives,
    document,
    game_schema,
)

_ANY: Schema = {}


def flaw(data: dict[str, Any]) -> str | None:
    """The first thing that is wrong, if any."""
    if _depth(data) > 2 * limits.NESTING.most:  # a lone value gains a list around it
        return "it is nested too deeply"
    envelope = document("pack")
    if reason := _invalid(envelope, envelope.root, data, ""):
        return reason
    if not is_game(data["game"]):
        return f"there is no game '{data['game'][:60]}'"
    if TRANSLATION in data["print"] and not is_sound(data["print"][TRANSLATION]):
        return "its translation cannot be used"
    schema = game_schema(data["game"])
    walk = _Walk(schema, data)
    for kind, pieces in data["pieces"].items():
        if kind not in schema.kinds:
            return f"the game has no '{kind[:60]}'"
        if len(walk.ids[kind]) != len(pieces):
            return f"two of its {kind} have one id"
        if any(p["id"] not in data["print"]["faces"].get(kind, {}) for p in pieces):
            return f"one of its {kind} has no printed text"
    for name, words in schema.words.items():
        data["words"].setdefault(name, list(words))
    parts = [(kind, schema.properties[kind], pieces) for kind, pieces in data["pieces"].items()]
    parts += [("figures", schema.figures, data["figures"])]
    parts += [("options", schema.options, data["options"])]
    parts += [("print/settings", schema.print, data["print"]["settings"])]
    for name, part, value in parts:
        if reason := _invalid(schema, part, value, name) or next(walk.flaws(part, value), None):
            return reason
    if not _is_whole(data["print"].get("booklet", {}), walk.assets):
        return "its booklet lacks a picture or a table's cells"
    return next(walk.keyword_flaws(data["pieces"].get(KEYWORDS, [])), None)


def _is_whole(booklet: dict[str, Any], assets: set[str]) -> bool:
    blocks = [b for page in (booklet.get("story", ()), *booklet.get("pages", ())) for b in page]
    pictures = {block.get("asset") for block in blocks if block["kind"] == "picture"}
    pictures |= {booklet["art"]} if "art" in booklet else set()
    return pictures <= assets and all("cells" in b for b in blocks if b["kind"] == "row")


def _invalid(schema: Document, part: Schema, value: Any, name: str) -> str | None:
    if schema.accepts(part, value):
        return None
    path = "/".join(filter(None, [name, *schema.validator(part).first_flaw(value)]))
    return f"{path or 'its outline'} does not fit the schema"


def _depth(data: Any) -> int:
    depth, level = 0, [data]
    while level:
        depth += 1
        inside = (each.values() if isinstance(each, dict) else each for each in level)
        level = [each for values in inside for each in values if isinstance(each, dict | list)]
    return depth


class _Walk:
    """Follows valid data through its schema for what a schema cannot say: what its names mean.

    It also fills absent defaults, so that a pack opens after its game has gained a field.
    """

    def __init__(self, schema: Document, data: dict[str, Any]) -> None:
        self.schema = schema
        self.ids = {kind: {p["id"] for p in pieces} for kind, pieces in data["pieces"].items()}
        self.words = data["words"]
        self.assets = set(data["assets"])
        self._keywords: dict[tuple[str, str], None] = {}
        self._flat: dict[int, Schema] = {}

    def flaws(self, part: Schema | bool, value: Any) -> Iterator[str]:
        if id(part) not in self._flat:
            self._flat[id(part)] = self.schema.flat(part)
        flat = self._flat[id(part)]
        for branch in alternatives(flat):
            if self.schema.accepts(branch, value):
                yield from self.flaws(branch, value)
                break
        if isinstance(value, str):
            yield from self._name(flat, value)
        elif isinstance(value, float) and flat.get("type") == "integer":
            yield f"{value} stands where a whole number belongs"
        elif isinstance(value, list) and isinstance(flat.get("items"), dict):
            for each in value:
                yield from self.flaws(flat["items"], each)
        elif isinstance(value, dict):
            known = flat.get("properties", {})
            for key in (key for key in known if key not in value):
                if "default" in (absent := self.schema.flat(known[key])):
                    value[key] = deepcopy(absent["default"])
            for key, each in value.items():
                yield from self.flaws(known.get(key, flat.get("additionalProperties", True)), each)

    def keyword_flaws(self, keywords: list[dict[str, Any]]) -> Iterator[str]:
        """Once all else is valid: whether each use that was met gives sound abilities."""
        glossary = Glossary(keywords)
        for text, definition in self._keywords:
            try:
                abilities = glossary.use(text).abilities
            except (LookupError, TypeError):
                yield f"it names '{text[:60]}', which its keywords do not explain"
                continue
            for ability in abilities:
                own = {key: each for key, each in ability.items() if key not in (MARK, "limit")}
                if not self.schema.accepts(self.schema.definitions.get(definition, _ANY), own):
                    yield f"its keyword '{text[:60]}' does not fit the schema"

    def _name(self, flat: Schema, text: str) -> Iterator[str]:
        if (ability := flat.get("x-keyword")) and (ability is not True or parted(text)[1] != "N"):
            self._keywords[text, "keyword_ability" if ability is True else ability] = None
        if "x-ref" in flat and text not in self.ids.get(flat["x-ref"], ()):
            yield f"it names '{text[:60]}', which is not among its {flat['x-ref']}"
        is_family = flat.get("x-family") and "." not in text
        if flat.get("x-file") and not is_family and text not in self.assets:
            yield f"it names the file '{text[:60]}', which is not among its assets"
