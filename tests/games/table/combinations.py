"""The table itself: every place for steps, moment, verb and target that a game's schema allows."""

import json
from functools import cache
from typing import NamedTuple

from delvekit.games import get_game
from delvekit.schemas import game_schema
from tests.games.table.stages import STAGES

MARK = {"add_counter": {"wax": 1}}
"""A step for the verbs that hold others."""
_TWINS = {"solo", "paired", "reverse", "blue", "green"}
_OF_AN_ABILITY = {"when", "if", "pay", "limit", "do", "manual", "modify", "forbid", "to", "text"}


class Place(NamedTuple):
    """Where a kind of piece holds steps. A 0 in its path stands for a list."""

    kind: str
    path: tuple
    definition: str
    """The ability's in the schema, or nothing where the steps stand bare."""

    def __str__(self):
        return ".".join([self.kind, *(key for key in self.path if key != 0)])


class Words:
    def __init__(self, game):
        self.game, self.stage = game, STAGES[game]
        self.vocabulary = get_game(game).vocabulary
        self.schema = game_schema(game)
        self.definitions = dict(self.schema.definitions)

    def accepts(self, name):
        return self.schema.validator(self.definitions[name]).accepts

    def _opened(self, part):
        name = part.get("$ref", "").rpartition("/")[2] if isinstance(part, dict) else ""
        return name, self.schema.flat(part)

    def places(self):
        """Without the twins of one: on a card's other side, or under another colour."""
        found = [
            Place(kind, path, definition)
            for kind in self.schema.kinds
            if kind != "keywords"
            for path, definition in dict(self._places(self.schema.piece(kind), (), ())).items()
        ]
        return [place for place in found if not set(place.path) & _TWINS]

    def _places(self, part, path, within):
        name, part = self._opened(part)
        if name == "steps":
            yield path, ""
        elif name not in within:
            within += (name,) if name else ()
            properties = part.get("properties", {})
            if "do" in properties:
                name = name or ".".join(map(str, path))
                self.definitions.setdefault(name, part)
                yield path, name
            for key, inner in properties.items():
                if key not in _OF_AN_ABILITY:
                    yield from self._places(inner, (*path, key), within)
            for way in part.get("oneOf", ()):
                yield from self._places(way, path, within)
            if isinstance(part.get("items"), dict):
                yield from self._places(part["items"], (*path, 0), within)

    def moments(self, place):
        """Each `when` that the schema allows there. None is for a place that has no `when`."""
        properties = self.schema.flat(self.definitions.get(place.definition, {})).get(
            "properties", {}
        )
        if "when" not in properties:
            return [None]
        events = [{at: name} for name in self.vocabulary.hosting.deeds for at in ("would", "after")]
        accepts = self.accepts(place.definition)
        return [
            when
            for when in [*self.vocabulary.game.triggers, *events]
            if accepts(self.ability(place, when, [MARK]))
        ]

    def ability(self, place, when, steps, old=None):
        """As a pack holds it. `old` is what stood there, whose other fields are kept."""
        if not place.definition:
            return steps
        kept = {k: v for k, v in old.items() if k not in _OF_AN_ABILITY} if old else None
        made = dict(kept or self._plain(place.definition)) | {"do": steps}
        if when is not None:
            made |= {"when": when} | self.stage.beside.get(str(when), {})
        return made

    @cache  # noqa: B019 (there is one for each game)
    def _plain(self, name):
        return self.sample(self.definitions[name], may_be_empty=True)

    def sample(self, part, may_be_empty=False):
        """The plainest value that fits a part of the schema, with its defaults filled in."""
        name, part = self._opened(part)
        if name == "steps":
            return [MARK]
        if "x-ref" in part:
            return self.stage.named.get(part["x-ref"], "")
        if "const" in part or "enum" in part:
            return part["const"] if "const" in part else part["enum"][0]
        if "oneOf" in part and "properties" not in part:
            return self.sample(part["oneOf"][0])
        if "properties" in part:
            fields = part["properties"]
            keys = part.get("required") or ([] if may_be_empty else list(fields)[:1])
            usual = {key: each["default"] for key, each in fields.items() if "default" in each}
            made = usual | {key: self.sample(fields[key]) for key in keys}
            return {key: made[key] for key in fields if key in made}
        if part.get("type") == "array":
            return [self.sample(part["items"])] * max(1, part.get("minItems", 1))
        if part.get("type") in ("integer", "number"):
            return min(max(2, part.get("minimum", 0)), part.get("maximum", 2))
        return True if part.get("type") == "boolean" else "Probe"

    def targets(self):
        declared = self.vocabulary.game
        found = [*declared.roles, {"contest": "the slowest"}]
        for pool in declared.pools:
            found += [{way: pool} for way in ("each", "choose", "random")]
        return found + [{way: self.stage.rank} for way in ("most", "least")]

    def steps(self):
        """By verb: its plain step, and then one for each target that the schema lets it take."""
        accepts, found = self.accepts("step"), {}
        for branch in self.definitions["step"]["oneOf"]:
            verb = branch["required"][0]
            if verb not in self.vocabulary.verbs:
                continue
            plain = self.sample(branch) | _VALUES.get(verb, {}) | self.stage.values.get(verb, {})
            assert accepts(plain), f"give {self.game}'s stage a value for {plain}"
            by_value = getattr(self.vocabulary.verbs[verb], "aimed_by_value", False)
            keys = [verb] * by_value + [k for k in ("to", "by") if k in branch["properties"]]
            aimed = [plain | {key: each} for key in keys for each in self.targets()]
            steps = [plain, *filter(accepts, aimed)]
            found[verb] = list({json.dumps(each): each for each in steps}.values())
        return found


_VALUES = {
    "add_counter": MARK,
    "set_counter": {"set_counter": {"wax": 7}},
    "table": {"table": "d6", "rows": {"1-3": [MARK], "4-6": [MARK]}},
    "toss": {"toss": {"heads": [MARK], "tails": [MARK]}},
    "one_of": {"one_of": [[MARK], [{"add_counter": {"wax": 2}}]]},
    "may": {"may": [MARK]},
    "do": {"if": {"counter": "wax", "at_most": 900}},
    "amount": {"amount": {"more": 1}},
    "grant": {"grant": {"when": {"after": "use"}, "do": [MARK | {"to": "self"}]}},
}
words_of = cache(Words)
