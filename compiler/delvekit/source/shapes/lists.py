"""Lists. A lone value is a list of one."""

from collections.abc import Iterable
from typing import Any

from delvekit.schemas import Schema
from delvekit.source.nodes import Fields, Items, Node, Scalar
from delvekit.source.shapes.base import BAD, Compile, Fit, Reading, Shape
from delvekit.source.shapes.scalars import Listed, Number, Word


class ListOf(Shape):
    def __init__(self, schema: Schema, compile: Compile) -> None:
        super().__init__(schema)
        self._compile = compile
        self.fewest: int = schema.get("minItems", 0)
        self.most: int | None = schema.get("maxItems")
        self._is_unique = bool(schema.get("uniqueItems"))
        self._known_shapes: list[Shape] | None = None

    @property
    def _shapes(self) -> list[Shape]:
        """The shape at each position; the last goes on for ever."""
        if self._known_shapes is None:
            items = self.schema.get("items", True)
            rest = self.schema.get("additionalItems", {})
            parts = [*items, rest] if isinstance(items, list) else [items]
            self._known_shapes = [self._compile(each) for each in parts]
        return self._known_shapes

    @property
    def item(self) -> Shape:
        return self._shapes[0]

    def read(self, node: Node, field: str, reading: Reading) -> Any:
        if type(node) is not Items and self._is_no_entry(node, reading):
            hint = f"Write: [{node.text[:200]}]" if isinstance(node, Scalar) else ""
            return self.mismatch(node, field, reading, hint)
        nodes = node.items if type(node) is Items else [node]
        shapes = self._known_shapes or self._shapes
        shape, last = shapes[0], len(shapes) - 1
        values: list[Any] = []
        for each in nodes:
            if last:
                shape = shapes[min(len(values), last)]
            if type(each) is Scalar and not each.text and each.plain:
                message = f"{field} has an empty entry."
                values.append(
                    reading.fault(each, "wrong-type", message, "Fill it in or remove it.")
                )
            else:
                values.append(shape.read(each, field, reading))
        if BAD in values:
            return BAD
        if len(values) < self.fewest or (self.most is not None and len(values) > self.most):
            count = self.fewest if len(values) < self.fewest else self.most
            bound = "at least " if len(values) < self.fewest else "at most "
            bound = "" if self.fewest == self.most else bound
            entries = "entry" if count == 1 else "entries"
            message = f"{field} must have {bound}{count} {entries}, not {len(values)}."
            return reading.fault(node, "out-of-range", message)
        if len(values) > 1 and self._is_unique:
            seen: set[str] = set()
            for at, shown in enumerate(map(repr, values)):
                if shown in seen:
                    message = f"{field} has this entry twice."
                    return reading.fault(nodes[at], "duplicate-key", message, "Keep one.")
                seen.add(shown)
        return values

    def _is_no_entry(self, node: Node, reading: Reading) -> bool:
        """Whether it is a list mistyped, such as `2, 2, 1`, and not one wrong entry."""
        if type(node) is Scalar:
            return (
                "," in node.text
                and self.item.fit(node, reading) is Fit.NO
                and all(
                    self.item.fit(Scalar(node.span, part.strip()), reading)
                    for part in node.text.split(",")
                )
            )
        return type(node) is Fields and isinstance(self._shapes[0], (Listed, Number, Word))

    def fit(self, node: Node, reading: Reading) -> Fit:
        if not isinstance(node, Items):
            return min(self.item.fit(node, reading), Fit.WRAPPED)
        first = self.item.fit(node.items[0], reading) if node.items else Fit.EXACT
        return Fit.EXACT if first > Fit.WRAPPED else max(first, Fit.WRAPPED)

    def expects(self) -> str:
        return "a list"

    def spellings(self, reading: Reading) -> Iterable[str]:
        return self.item.spellings(reading)

    def has_field(self, key: str) -> bool:
        return self.item.has_field(key)

    def stand_in(self) -> Any:
        item = self.item.stand_in() if self.fewest else None
        return BAD if item is BAD else [item] * self.fewest
