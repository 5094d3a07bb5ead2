"""Keywords as a set writes them: which one a use means, and whether it suits its bearer."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any, NamedTuple

from delvekit import limits
from delvekit.diagnostics import FieldPath, suggest
from delvekit.keyword_names import KEYWORDS, parted, takes_number, word_of
from delvekit.schemas import GameSchema
from delvekit.source.names import nearest, slug
from delvekit.source.nodes import Items, Node, Scalar, quoted
from delvekit.source.sets.catalog import Catalog, Entry
from delvekit.source.shapes import BAD, Reading, read_checked
from delvekit.source.shapes.base import ANY_NUMBER
from delvekit.source.shapes.keywords import ONLY_IN_KEYWORDS, Blank, BlankUse


class Listing(NamedTuple):
    """One use of a keyword."""

    keyword: Entry
    n: int | None
    """ANY_NUMBER for the N of a keyword that holds it."""
    node: Node
    ability: str
    """The definition that its abilities must meet."""


def keyword_meant(
    catalog: Catalog, node: Scalar, reading: Reading
) -> tuple[Entry, int | None] | None:
    """The keyword and the number in `Regenerate 2`, or else a fault."""
    text = node.text.strip()
    word, number = parted(text)
    keyword = catalog.get(KEYWORDS, slug(text))
    if keyword and takes_number(keyword.name):
        message = f"the keyword {quoted(keyword.name)} needs a number."
        reading.fault(node, "keyword-number", message, f"Write: {word_of(keyword.name)} 2")
    elif keyword:
        return keyword, None
    elif not (keyword := catalog.get(KEYWORDS, slug(word))):
        if not reading.may_be_lost(word):
            message = f"there is no keyword {quoted(text)}."
            reading.fault(node, "unknown-keyword", message, _instead(catalog, word, number))
    elif not takes_number(keyword.name):
        message = f"the keyword {quoted(keyword.name)} takes no number."
        reading.fault(node, "keyword-number", message, f"Write: {keyword.name}")
    elif number == "N" and reading.n is None:
        reading.fault(node, "keyword-number", ONLY_IN_KEYWORDS, f"Write: {word_of(keyword.name)} 2")
    else:
        return keyword, reading.n if number == "N" else int(number)
    return None


def _instead(catalog: Catalog, word: str, number: str) -> str:
    names = {word_of(each.name): each.name for each in catalog.of(KEYWORDS)}
    if near := nearest(word[:100], names):
        typed = number or "".join(filter(str.isdigit, word))[:9] or "2"
        return f"Did you mean '{f'{near} {typed}' if takes_number(names[near]) else near}'?"
    if 0 < len(names) <= 12:
        return suggest(word[:100], list(names.values()))
    return "Define it under the set's keywords, or name the set that has it under uses."


def spelt(keyword: Entry, n: int | None) -> str:
    word = word_of(keyword.name)
    if n is None:
        return word
    return BlankUse(f"{word} N") if n == ANY_NUMBER else f"{word} {n}"


def note_blanks(values: dict[str, Any]) -> None:
    """Record where a keyword has N, and leave plain values there."""
    blanks = []
    for field, value in list(_blanks(values, ())):
        plain = int(value) if isinstance(value, Blank) else str(value)
        holder: Any = values
        for step in field[:-1]:
            holder = holder[step]
        holder[field[-1]] = plain
        blanks.append({"field": list(field), "sign": value.sign})
    values.pop("blanks", None)
    if blanks:
        values["blanks"] = blanks


def _blanks(data: object, field: FieldPath) -> Iterator[tuple[FieldPath, Blank | BlankUse]]:
    if isinstance(data, Blank | BlankUse):
        yield field, data
    elif isinstance(data, dict | list):
        for key, each in data.items() if isinstance(data, dict) else enumerate(data):
            yield from _blanks(each, (*field, key))


class Trial:
    """Reads each keyword again as its uses need it: with their number, and for their piece."""

    def __init__(self, schema: GameSchema, catalog: Catalog, reading: Reading) -> None:
        self.schema, self.catalog, self.reading = schema, catalog, reading
        self._sizes: dict[Entry, tuple[int, int]] = {}
        self._suits: dict[tuple[Entry, int | None, str], bool] = {}

    def run(self, own: list[Entry]) -> None:
        for entry in own:
            if entry.kind == KEYWORDS:
                self._refuse_changed_number(entry)
                self._size(entry, [])
        redefines = any(entry.kind == KEYWORDS and entry.replaces for entry in own)
        for entry in self.catalog.all() if redefines else ():
            # The pieces of used sets have the new meaning too.
            for use in self._within(entry) if entry not in own else ():
                if use.keyword in own and not self._fits(use, use, entry):
                    use.keyword.data = None
            if entry.kind == KEYWORDS:
                self._size(entry, [])
        for entry in own:
            if not all([self._fits(use, use, entry) for use in entry.keywords]):  # noqa: C419
                entry.data, entry.broken = None, frozenset([""])

    def _refuse(self, keyword: Entry, node: Node, code: str, message: str, hint: str) -> None:
        self.reading.subject = keyword.subject("keyword")
        self.reading.fault(node, code, message, hint)
        keyword.data, keyword.broken = None, frozenset([""])

    def _refuse_changed_number(self, keyword: Entry) -> None:
        for old in keyword.replaces[:1]:
            if takes_number(old.name) != takes_number(keyword.name):
                message = f"it replaces {quoted(old.name)}, and only one of them takes a number."
                hint = f"Call it {quoted(old.name)}, or give it another word."
                self._refuse(keyword, keyword.label, "keyword-number", message, hint)

    def _within(self, keyword: Entry) -> list[Listing]:
        """The keywords that it lists or grants, as this set defines them."""
        found = [(use, self.catalog.get(KEYWORDS, use.keyword.id)) for use in keyword.keywords]
        return [use._replace(keyword=now) for use, now in found if now]

    def _size(self, keyword: Entry, way: list[Entry]) -> tuple[int, int]:
        """How deep it goes, and how many abilities it comes to."""
        if keyword in self._sizes or keyword.data is None:
            return self._sizes.get(keyword, (0, 0))
        depth, abilities = 1, len(keyword.data.get("abilities", ()))
        listed, way = _listed(keyword.node.get(KEYWORDS)), [*way, keyword]
        for use in (use for use in self._within(keyword) if use.node in listed):
            if use.keyword in way:
                names = " → ".join(e.name for e in [*way[way.index(use.keyword) :], use.keyword])
                message = f"keywords go round in a circle: {names}."
                self._refuse(keyword, use.node, "cycle", message, "Take one out of the other.")
            elif len(way) > limits.KEYWORD_NESTING.most:
                depth = len(way)
            else:
                below, more = self._size(use.keyword, way)
                depth, abilities = max(depth, below + 1), abilities + more
        self._sizes[keyword] = depth, abilities
        for limit, n in ((limits.KEYWORD_NESTING, depth), (limits.KEYWORD_ABILITIES, abilities)):
            if n > limit.most and keyword.data is not None:
                self._refuse(keyword, keyword.label, "limit", limit.message, limit.hint)
                self._sizes[keyword] = 0, 0
        return self._sizes[keyword]

    def _fits(self, use: Listing, shown: Listing, user: Entry) -> bool:
        key = use.keyword, use.n, use.ability
        if use.n == ANY_NUMBER or use.keyword.data is None or use.keyword.broken:
            return use.n == ANY_NUMBER
        if key not in self._suits:
            self._suits[key] = True  # A keyword may grant itself.
            listed = _listed(use.keyword.node.get(KEYWORDS))
            inner = [
                each._replace(
                    n=use.n if each.n == ANY_NUMBER else each.n,
                    ability=use.ability if each.node in listed else each.ability,
                )
                for each in self._within(use.keyword)
            ]
            self._suits[key] = self._reads(use, shown, user) and all(
                self._fits(each, shown, user) for each in inner
            )
        return self._suits[key]

    def _reads(self, use: Listing, shown: Listing, user: Entry) -> bool:
        reading, part = self.reading, self.schema.definitions.get(use.ability, {})
        kept, reading.found = reading.found, []
        reading.subject, reading.n = use.keyword.subject("keyword"), use.n
        values = [
            read_checked(self.schema, part, node, "abilities", reading)
            for node in _listed(use.keyword.node.get("abilities"))
        ]
        label = f"{user.subject(self.schema.kinds[user.kind])} uses it here"
        related = ((shown.node.place, label),)
        reading.found = kept + [replace(each, related=related) for each in reading.found]
        reading.n = None
        return BAD not in values


def _listed(node: Node | None) -> list[Node]:
    return node.items if isinstance(node, Items) else [node] if node else []
