"""A layout's own words, as whole patterns: `phrase('Level {n}', n=item.level)`, and `plural`."""

import re
from collections.abc import Callable, Iterator, Mapping

from jinja2 import Undefined, nodes

from delvekit import phrases
from delvekit.pack import markup
from delvekit.press.layout.sandbox import MOST_WORK, Markup, as_text, literal, too_much
from delvekit.press.units import PressError

_PLACE = re.compile(r"\{([^\W\d]\w*)\}")
_USAGE = "Write phrase('Level {n}', n=piece.level) or plural('{n} coin', '{n} coins', piece.cost)."


def _phrase(pattern: str, /, **places: object) -> str:
    return _filled([pattern], places, lambda texts: phrases.phrase(pattern, **texts))


def _plural(one: str, many: str, n: object, /, **places: object) -> str:
    if not isinstance(n, int | float) or n != int(n):
        raise PressError(f"'{many}' needs a whole number.", "Say what stands in, as in `or 0`.")
    count = int(n)
    return _filled(
        [one, many], {"n": n, **places}, lambda texts: phrases.plural(one, many, count, **texts)
    )


FUNCTIONS: dict[str, Callable[..., str]] = {"phrase": _phrase, "plural": _plural}


def _filled(
    patterns: list[str], places: Mapping[str, object], fill: Callable[[dict[str, str]], str]
) -> str:
    """A pattern's icons and bold are meant; what fills its places prints as it is."""
    values = {name: _items(value) for name, value in places.items()}
    is_markup = any(
        markup.escape(_PLACE.sub("", each)) != _PLACE.sub("", each) for each in patterns
    )
    is_markup |= any(isinstance(item, Markup) for items in values.values() for item in items)
    write = literal if is_markup else as_text
    texts = {name: phrases.commas(map(write, items)) for name, items in values.items()}
    if sum(len(texts[name]) for name in _PLACE.findall(" ".join(patterns))) > MOST_WORK:
        raise too_much("The length of this text")
    return Markup(fill(texts)) if is_markup else fill(texts)


def _items(value: object) -> list[object]:
    if isinstance(value, Undefined):
        return []
    return list(value) if isinstance(value, list | tuple | Iterator) else [value]


def deck_pattern(kind: str) -> tuple[str, str]:
    """The context and the pattern of a deck's name, which its layout's file is named after."""
    words = re.sub(r"_(?=(on|up)s$)", "-", kind).replace("_", " ")  # add-ons, power-ups
    return "deck", re.sub(r"[{}]", r"\g<0>\g<0>", words.capitalize())


def deck_name(kind: str) -> str:
    return phrases.phrase_in(*deck_pattern(kind))


def called(node: nodes.Node) -> str:
    """`phrase` or `plural`, if this is a call of one."""
    name = node.node.name if isinstance(node, nodes.Call) and type(node.node) is nodes.Name else ""
    return name if name in FUNCTIONS else ""


def patterns(tree: nodes.Node) -> Iterator[tuple[str, tuple[str, ...]]]:
    """Each function that an expression calls, with its patterns. Raises PressError on a bad one."""
    for call in (tree, *tree.find_all(nodes.Call)):
        if isinstance(call, nodes.Call) and (name := called(call)):
            yield name, _checked(call, name)


def _checked(call: nodes.Call, name: str) -> tuple[str, ...]:
    forms, given = (2, {"n"}) if name == "plural" else (1, set())
    written = [getattr(each, "value", None) for each in call.args[:forms]]
    texts = tuple(each for each in written if isinstance(each, str) and each)
    if len(texts) != forms or len(call.args) != forms + len(given):
        raise PressError(f"`{name}` takes its words written out, in quotes.", _USAGE)
    given |= {each.key for each in call.kwargs}
    for text in texts:
        # Python's own places can reach attributes, and pad to any length.
        if {"{", "}"} & set(_PLACE.sub("", text)):
            raise PressError(f"Braces in '{text}' must hold one name.", _USAGE)
        for place in _PLACE.findall(text):
            if place not in given:
                raise PressError(f"Nothing fills {{{place}}} in '{text}'.", f"Add {place}=VALUE.")
    return texts
