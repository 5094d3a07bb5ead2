"""`oneOf` and `anyOf`. One branch is chosen and read alone, so one mistake gives one error."""

from collections import Counter
from collections.abc import Iterable
from typing import Any

from delvekit.diagnostics import series
from delvekit.regexes import regex
from delvekit.schemas import Schema
from delvekit.source.names import mapping_hint, nearest, nearest_field
from delvekit.source.nodes import Fields, Node, Scalar, is_reported, quoted
from delvekit.source.shapes.base import BAD, Compile, Fit, Reading, Shape
from delvekit.source.shapes.keywords import ONLY_IN_KEYWORDS
from delvekit.source.shapes.lists import ListOf
from delvekit.source.shapes.records import Record, listing, report_several
from delvekit.source.shapes.scalars import Listed

_SIGNS = {">=": "at_least", "<=": "at_most", ">": "more_than", "<": "less_than"}
_COMPARISON = regex(r"([<>]=?) *(\d{1,3})")


class Choice(Shape):
    def __init__(self, schema: Schema, branches: list[Schema], compile: Compile) -> None:
        super().__init__(schema)
        self._parts = branches
        self._compile = compile
        self._by_keys: dict[tuple[str, ...], list[Record]] = {}
        self._only_fits: dict[tuple[str, ...], Record | None] = {}
        self._known_branches: list[Shape] | None = None
        self._known_records: list[Record] | None = None
        self._known_telling: dict[str, Record] | None = None

    @property
    def branches(self) -> list[Shape]:
        if self._known_branches is None:
            self._known_branches = self._branches_of(self._parts)
        return self._known_branches

    def _branches_of(self, parts: list[Schema]) -> list[Shape]:
        shapes = [self._compile(part) for part in parts]
        return [each for s in shapes for each in (s.branches if isinstance(s, Choice) else [s])]

    @property
    def records(self) -> list[Record]:
        if self._known_records is None:
            self._known_records = [shape for shape in self.branches if isinstance(shape, Record)]
        return self._known_records

    @property
    def _telling(self) -> dict[str, Record]:
        """The keys that belong to one mapping branch alone."""
        if self._known_telling is None:
            counts = Counter(key for record in self.records for key in record.names)
            self._known_telling = {
                key: r for r in self.records for key in r.names if counts[key] == 1
            }
        return self._known_telling

    @property
    def _offered(self) -> list[str]:
        return [key for key, record in self._telling.items() if key in record.offered]

    def read(self, node: Node, field: str, reading: Reading) -> Any:
        if type(node) is Fields and (record := self._only_fit(node)):
            return record.read(node, field, reading)
        if type(node) is Fields and self.records and not self._is_reference(node):
            return self._read_mapping(node, field, reading)
        if is_reported(node):
            return BAD
        branches = self.branches
        best, fit = branches[0], Fit.NO
        for shape in branches:
            if (each := shape.fit(node, reading)) > fit:
                best, fit = shape, each
                if fit is Fit.EXACT:
                    break
        if fit is Fit.WRONG_VALUE and isinstance(node, Scalar):
            near = nearest(node.text, self.spellings(reading), cutoff=0.75)
            if near and near not in best.spellings(reading):
                fit = Fit.NO
        if not fit:
            return self._refuse(node, field, reading)
        is_first = fit is Fit.EXACT and best is branches[0]  # so no other has a say
        if is_first and type(node) is Scalar and node.text in best.known:
            self.known[node.text] = best.known[node.text]
        return best.read(node, field, reading)

    def _only_fit(self, node: Fields) -> Record | None:
        """The one branch that has just these keys, found without compiling a hundred others."""
        keys = tuple(node.values)
        if keys not in self._only_fits:
            written = set(keys)
            parts = [part for part in self._parts if written.issuperset(part.get("required", ()))]
            fits = [
                each
                for each in (self._branches_of(parts) if "name" not in written else [])
                if isinstance(each, Record)
                and written.issuperset(each.required)
                and all(map(each.may_have, keys))
            ]
            is_sure = len(fits) == 1 and fits[0].properties.keys() >= written
            self._only_fits[keys] = fits[0] if is_sure else None
        return self._only_fits[keys]

    def _is_reference(self, node: Fields) -> bool:
        return "name" in node.values and all("name" not in r.properties for r in self.records)

    def _refuse(self, node: Node, field: str, reading: Reading) -> Any:
        hint = ""
        if isinstance(node, Scalar):
            if near := nearest(node.text, self.spellings(reading)):
                message = f"{field} must be {self.expects()}, not {quoted(node.text)}."
                return reading.fault(node, "unknown-value", message, f"Did you mean '{near}'?")
            if near := nearest_field(node.text, self._offered):
                hint = mapping_hint(near, node.text)
            if node.text in ("N", "-N") and reading.n is None:
                hint = ONLY_IN_KEYWORDS
            hint = self._comparison(node.text) or hint
        return self.mismatch(node, field, reading, hint)

    def _comparison(self, text: str) -> str:
        """For `>3`, where a test takes a mapping."""
        found = _COMPARISON.fullmatch(text)
        if found and self.has_field(key := _SIGNS[found[1]]):
            return f"Write {{{key}: {found[2]}}}."
        return ""

    def _read_mapping(self, node: Fields, field: str, reading: Reading) -> Any:
        if len(records := self.records) == 1:
            return records[0].read(node, field, reading)
        keys = tuple(node.values)
        if keys not in self._by_keys:
            self._by_keys[keys] = self._candidates(keys)
        candidates = self._by_keys[keys]
        if not candidates:
            return self._refuse_mapping(node, field, reading)
        record = candidates[0]
        if len(candidates) > 1:
            record = max(candidates, key=lambda each: _values_fit(each, node, reading))
        if record.closed and not record.properties.keys() >= node.values.keys():
            leading = {k: r for k in keys if (r := self._telling.get(k)) and r.required == [k]}
            if len(leading) > 1:
                return report_several(node, list(leading), field, reading)
        return record.read(node, field, reading)

    def _candidates(self, keys: tuple[str, ...]) -> list[Record]:
        """The branches that suit these keys best."""

        def score(record: Record) -> tuple[bool, int, int, int]:
            unknown = len([key for key in keys if not record.may_have(key)])
            lacking = len([key for key in record.required if key not in keys])
            given = len(record.required) - lacking
            return not unknown and not lacking, given, told.count(record), -unknown - lacking

        told = [self._telling.get(key) for key in keys]
        scores = [score(record) for record in self.records]
        best = max(scores)
        if not any(best[:3]):
            return []
        return [record for record, each in zip(self.records, scores, strict=True) if each == best]

    def _refuse_mapping(self, node: Fields, field: str, reading: Reading) -> Any:
        leading = [key for record in self.records for key in record.required[:1] or record.names]
        offered = {key for record in self.records for key in record.offered}
        leading = [key for key in dict.fromkeys(leading) if key in offered]
        for key in node.values:
            if all(key not in record.properties for record in self.records):
                near = nearest_field(key, leading) or nearest_field(key, self._offered)
                hint = f"Did you mean '{near}'?" if near else f"Choose from {listing(leading)}."
                if key.partition(":")[0] in self._telling:
                    hint = f"Put a space after the colon: {key.replace(':', ': ', 1)}"
                message = f"{field} has no field {quoted(key)}."
                return reading.fault(node.keys[key], "unknown-field", message, hint)
        return reading.fault(node, "missing-field", f"{field} needs one of {listing(leading)}.")

    def fit(self, node: Node, reading: Reading) -> Fit:
        if type(node) is Fields and (self._only_fit(node) or self.records):
            return Fit.EXACT
        return max(shape.fit(node, reading) for shape in self.branches)

    def expects(self) -> str:
        if "x-expects" in self.schema:
            return str(self.schema["x-expects"])
        shapes = [each for each in self.branches if each not in self.records[1:]]
        return series(list(dict.fromkeys(shape.expects() for shape in shapes)), "or")

    def spellings(self, reading: Reading) -> Iterable[str]:
        return [word for shape in self.branches for word in shape.spellings(reading)]

    def merge(self, parent: Node, child: Node) -> Node:
        if isinstance(parent, Fields) and isinstance(child, Fields) and self.records:
            for record in self._candidates(tuple(parent.values)):
                if all(record.field(key) for key in child.values):
                    return record.merge(parent, child)
        return child

    def has_field(self, key: str) -> bool:
        return any(shape.has_field(key) for shape in self.branches)

    def stand_in(self) -> Any:
        values = (each.stand_in() for each in self.branches if not isinstance(each, ListOf))
        return next((value for value in values if value is not BAD), BAD)

    def takes_null(self, node: Scalar) -> bool:
        return any(shape.takes_null(node) for shape in self.branches)


def _values_fit(record: Record, node: Fields, reading: Reading) -> tuple[int, int]:
    """Among branches with the same keys, a listed value such as `kind: weapon` decides."""
    shapes = [(record.field(key), each) for key, each in node.values.items()]
    fits = [(shape, shape.fit(each, reading)) for shape, each in shapes if shape]
    return sum(fit for shape, fit in fits if isinstance(shape, Listed)), sum(f for _, f in fits)
