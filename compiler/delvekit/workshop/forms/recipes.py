"""The cookbook's recipes, as ways to begin a piece or add to it."""

from collections.abc import Iterator
from functools import cache
from typing import Any, NamedTuple

import yaml

from delvekit.bundled import TEMPLATES
from delvekit.diagnostics import FieldPath
from delvekit.keyword_names import KEYWORDS
from delvekit.pack import markup
from delvekit.source.shapes import ListOf
from delvekit.source.shapes.keywords import KeywordUse
from delvekit.source.shapes.scalars import Reference
from delvekit.workshop.forms.known import Known
from delvekit.workshop.forms.options import Option
from delvekit.workshop.forms.slots import Slot, is_ability
from delvekit.workshop.forms.trials import Trial

RECIPE = "recipe"


class Recipe(NamedTuple):
    want: str
    piece: dict[str, Any]
    keywords: dict[str, dict[str, Any]]
    """Those that it defines, by name."""


@cache
def _recipes(game: str, kind: str) -> list[Recipe]:
    path = TEMPLATES / "recipes" / f"{game}.yaml"
    found = []
    for recipe in yaml.safe_load(path.read_text("utf-8")) if path.is_file() else ():
        written = yaml.safe_load(recipe["write"])
        keywords = {each["name"]: each for each in written.get(KEYWORDS, ())}
        if next(iter(written)) == kind:
            found.append(Recipe(recipe["want"], _with_text_keys(written[kind][0]), keywords))
    return found


def _with_text_keys(value: Any) -> Any:
    if isinstance(value, dict):
        return {str(key): _with_text_keys(each) for key, each in value.items()}
    return [_with_text_keys(each) for each in value] if isinstance(value, list) else value


def has_any(known: Known) -> bool:
    return bool(_recipes(known.game, known.kind))


def options(root: Slot) -> Iterator[Option]:
    """Each adds its abilities and counters, and fills in only the fields that are still empty."""
    for recipe in _recipes(root.known.game, root.known.kind):
        value = dict(root.body)
        within: FieldPath = ()
        for new in root.holding(recipe.piece).children():
            key, old, own = str(new.key), root.child(new.key), _alone(new, recipe)
            if isinstance(new.shape, ListOf) and is_ability(new.shape.item):
                value[key] = [*old.body, *new.holding(own).body]
                within = (key, len(old.body))
            elif key == "counters" and old.fits:
                value[key] = own | old.body
            elif key == "do" and old.value:
                value[key] = [*old.body, *new.holding(own).body]
            elif old.value is None and key not in ("name", "reverse"):
                value[key] = own
        help = _words(root.known, value, within)
        yield Option(RECIPE, root, recipe.want, recipe.want, [value], help, within=within)


def _words(known: Known, value: dict[str, Any], first: FieldPath) -> str:
    """What the recipe's first ability would print."""
    said = Trial(known, value).said().get(first) if Trial.is_possible(known) else None
    return markup.plain(said.text) if said else ""


def _alone(slot: Slot, recipe: Recipe) -> Any:
    """Without the recipe's other pieces: a name is left blank, and a keyword is spelt out."""
    shape, value = slot.shape, slot.value
    if isinstance(shape, Reference):
        return value if slot.known.knows(shape.kind, value) else ""
    if shape.schema.get("x-names") is True and not slot.known.called(value):
        return ""
    if isinstance(shape, KeywordUse) and not slot.known.keyword_in(value)[0]:
        return {"name": value} | recipe.keywords[value]["abilities"][0]
    for child in slot.children():
        slot = slot.holding(slot.with_child(child.key, _alone(child, recipe)))
    return slot.value
