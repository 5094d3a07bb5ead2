"""Elements, compiled once: where each goes, and a memory of what it drew."""

from collections.abc import Mapping, Sequence
from math import ceil
from typing import Any, Protocol

from delvekit.diagnostics import series, suggest
from delvekit.press import geometry
from delvekit.press.faces import painters, room
from delvekit.press.faces.growth import Fits, Names
from delvekit.press.faces.surface import Drawing, Frame, Surface
from delvekit.press.geometry import Box
from delvekit.press.layout import fields
from delvekit.press.layout.bindings import (
    RESERVED,
    SAME_IN_A_FRAME,
    Repeat,
    Values,
    reserved,
    without,
)
from delvekit.press.layout.expressions import Read, Scope
from delvekit.press.layout.fingerprints import Fingerprint
from delvekit.press.layout.library import LayoutError, Node
from delvekit.press.layout.likeness import Likeness, Uses, together
from delvekit.press.layout.sandbox import too_much
from delvekit.press.marks import Group
from delvekit.press.units import PressError, one_of

MOST_ELEMENTS = 50_000
"""On one face, repeats counted."""
_OF_ANY = [*fields.PLACING, *fields.REPEAT, *fields.UNREAD]


Part = tuple[Names, list["Element"]]


class Parts(Protocol):
    def element(self, node: Node) -> "Element": ...

    def part(self, node: Node) -> Part: ...


class Element:
    def __init__(self, node: Node, parts: Parts) -> None:
        self.node, self.kind = node, _kind(node)
        readers = dict(fields.KINDS[self.kind])
        _refuse_unknown(node, [self.kind, *readers, *_OF_ANY])
        self._repeat, self._placing = Repeat(node), Values(node, fields.PLACING)
        self._is_grid = "for" in node and ("columns" in node or "rows" in node)
        self._defaults: Names | None = None
        self._children = [parts.element(child) for child in node.get("group", ())]
        self._paragraphs: list[tuple[Repeat, Values]] | None = None
        reads = self._placing.reads
        if self.kind == "use":
            self._defaults, self._children = parts.part(node)
            reads |= self._defaults.reads | {(name,) for name in self._defaults.names}
        if self.kind == "text" and isinstance(node["text"], list):
            del readers["text"]
            self._paragraphs = [_paragraph(paragraph) for paragraph in node["text"]]
            reads = reads.union(*(repeat.reads | own.reads for repeat, own in self._paragraphs))
        self._fields = Values(node, readers)
        self._clipping = Fingerprint(self._fields.reads if "clip" in node else ())
        reads |= self._fields.reads
        self.reads: frozenset[Read] = reads.union(
            self._repeat.reads, *(child.reads for child in self._children)
        )
        self.inputs: frozenset[Read] = self._repeat.inputs(
            reads.union(*(child.inputs for child in self._children))
        )
        """Those that come from outside it."""
        self.grows: frozenset[str] = self._named("grows").union(*(c.grows for c in self._children))
        self.runs_on: frozenset[str] = self._named("run_on").union(
            *(child.runs_on for child in self._children)
        )
        self._is_tried = self.kind == "text" and bool(self.grows) and not self.runs_on
        self.worded: frozenset[Read] = (
            self.reads
            if self.kind == "text" or "for" in node or "let" in node
            else frozenset[Read]().union(*(child.worded for child in self._children))
        )
        """What its texts may be made from."""
        self.uses: Uses = self._uses()
        varying = without(self.inputs, SAME_IN_A_FRAME)
        self._fingerprint = Fingerprint(varying)
        self._likeness = Likeness(varying, self.uses) if varying - self.uses.exact else None

    def _uses(self) -> Uses:
        if "curve" in self.node or "run_on" in self.node:
            return Uses(self.reads)
        within = together(child.uses for child in self._children)
        uses = [self._defaults.uses(self.reads, within) if self._defaults else within]
        uses += [Uses(self._repeat.reads | self._placing.reads), self._fields.uses]
        for repeat, own in self._paragraphs or ():
            uses += [Uses(repeat.reads), own.uses]
        return together(uses)

    def _named(self, key: str) -> frozenset[str]:
        if self.node.get(key) in RESERVED:
            raise LayoutError(self.node.where(key), reserved(self.node[key]))
        return frozenset([self.node[key]] if key in self.node else [])

    def draw(self, surface: Surface, out: Drawing, frame: Frame, scope: Scope) -> None:
        """Most elements look the same on many pieces, so each is drawn once for what it reads."""
        if surface.growing and surface.growing not in self.grows:
            return
        if self._likeness and not surface.sets_type:
            drawn = self._alike(self._likeness, surface, out, frame, scope)
        else:
            kept, key = surface.kept, (self, frame, self._fingerprint.of(scope))
            known: Drawing | None = kept.recent.get(key) or kept.get(key)
            drawn = known or kept.keep(key, self._anew(surface, frame, scope))
        out.marks += drawn.marks
        if drawn.problems or drawn.rest:
            out.problems += drawn.problems
            out.rest += drawn.rest
        out.work += drawn.work + 1
        if out.work > MOST_ELEMENTS:
            raise self._too_many()

    def _anew(self, surface: Surface, frame: Frame, scope: Scope) -> Drawing:
        drawn = Drawing()
        for inner in self._repeat.scopes(scope):
            self._draw_once(surface, drawn, frame, inner)
            drawn.work += 1
            if drawn.work > MOST_ELEMENTS:
                raise self._too_many()
        return drawn

    def _alike(
        self, likeness: Likeness, surface: Surface, out: Drawing, frame: Frame, scope: Scope
    ) -> Drawing:
        """Where plain texts clearly fitted, any others of the same widths do."""
        # What fitted unshrunk, as its length was grown, has nothing more to show.
        trial = kept = surface.kept
        if self._is_tried and not surface.growing:
            trial = surface.trial(self.node["grows"]).kept
        of, framed, scoped, found = trial.latest
        if not (of is self and framed is frame and scoped is scope) or found[0].problems:
            seen, texts = likeness.of(scope, surface.forms)
            key = (self, frame, "alike", seen)
            found = trial.recall(key, texts)
            if trial is not kept and (found is None or found[0].problems):
                found = kept.recall(key, texts)
            found = found or kept.note(key, texts, self._anew(surface, frame, scope))
            kept.latest = self, frame, scope, found
        drawn: Drawing = found[0]
        out.ruled += found[1]
        return drawn

    def _too_many(self) -> LayoutError:
        return LayoutError(self.node.here, too_much(f"More than {MOST_ELEMENTS:,} elements"))

    def _draw_once(self, surface: Surface, out: Drawing, parent: Frame, scope: Scope) -> None:
        placing = self._placing.get(scope)
        drawn = Drawing()
        try:
            if "ink" in placing:
                ink = one_of(placing["ink"], ("full", "low"), "an amount of ink")
                if (ink == "low") != surface.low_ink:
                    return
            box = placing.get("box") or placing.get("at") or (0, 0, parent.width, parent.height)
            x, y, width, height = _cell(box, placing, scope["loop"]) if self._is_grid else box
            if width < 0 or height < 0:
                raise PressError(f"Its box is {width:g} wide and {height:g} high.")
            matrix = geometry.shift(x, y)
            if angle := placing.get("rotate"):
                middle = (x + width / 2, y + height / 2)
                if angle % 180 == 90:  # a quarter turn still fills the box as written
                    width, height = height, width
                corner = geometry.shift(middle[0] - width / 2, middle[1] - height / 2)
                matrix = geometry.then(corner, geometry.turn(angle, *middle))
            frame = Frame(geometry.then(matrix, parent.matrix), width, height)
            clip = self._paint(surface, drawn, frame, scope)
        except PressError as error:
            if error.code != "unknown-color":
                raise LayoutError(self.node.here, error) from None
            # The colour may be the piece's own, and is then located there.
            drawn.problems.append(self.node.here.problem(error)._replace(subject=error.subject))
            clip = None
        if drawn.marks and (opacity := placing.get("opacity", 1)):
            out.marks.append(Group(matrix, tuple(drawn.marks), clip, opacity))
        out.rest += drawn.rest
        out.ruled += drawn.ruled
        for problem in drawn.problems:
            layout, path = self.node.here
            out.problems.append(
                problem if problem.layout else problem._replace(layout=layout, path=path)
            )
        out.work += drawn.work

    def _paint(
        self, surface: Surface, out: Drawing, frame: Frame, scope: Scope
    ) -> geometry.Path | None:
        values = self._fields.get(scope)
        if self.kind in ("group", "use"):
            inner = scope | {"w": frame.width, "h": frame.height}
            if self._defaults:
                inner = self._defaults.bind(inner, fits(self._children, surface, frame), True)
            for child in self._children:
                child.draw(surface, out, frame, inner)
            if not (clip := values.get("clip")):
                return None
            key = (self, frame, "clip", self._clipping.of(scope))
            known: geometry.Path | None = surface.kept.get(key)
            return known or surface.kept.keep(
                key, painters.figure(surface, frame, str(clip), values)
            )
        if self.kind in ("image", "icon", "icons") and min(frame.width, frame.height) < 0.01:
            return None
        if self.grows and values["grows"] not in scope:
            hint = f"Give the layout `grow: {{{values['grows']}: [20, 50]}}`, its least and most."
            error = PressError(f"No length called '{values['grows']}' grows.", hint)
            raise LayoutError(self.node.where("grows"), error)
        if self._paragraphs is not None:
            values["paragraphs"] = [
                values | own.get(inner)
                for repeat, own in self._paragraphs
                for inner in repeat.scopes(scope)
            ]
            out.work += len(values["paragraphs"])
        painters.PAINTERS[self.kind](surface, out, frame, values)
        out.work += len(out.marks)
        return None


def fits(elements: list[Element], surface: Surface, frame: Frame) -> Fits:
    def tried(name: str, scope: Scope) -> bool:
        drawn, trial = Drawing(), surface.trial(name)
        for element in elements:
            if name in element.grows:
                element.draw(trial, drawn, frame, scope)
        return not (drawn.problems and room.overflow_of(drawn))

    return tried


def _cell(box: Sequence[float], placing: Mapping[str, Any], loop: Mapping[str, int]) -> Box:
    """A repeat's share of a box that `columns` and `rows` divide."""
    columns, rows = (max(0, ceil(placing.get(key, 0))) for key in ("columns", "rows"))
    columns = columns or ceil(loop["length"] / (rows or 1))
    rows = max(rows, ceil(loop["length"] / columns))
    gutter = placing.get("gutter", 0)
    across, down = (box[2] + gutter) / columns, (box[3] + gutter) / rows
    row, column = divmod(loop["index0"], columns)
    return box[0] + column * across, box[1] + row * down, across - gutter, down - gutter


def _kind(node: Node) -> str:
    kinds = [kind for kind in fields.KINDS if kind in node]
    if len(kinds) == 1:
        return kinds[0]
    hint = f"Give it one of {series(list(fields.KINDS), 'or')}."
    if kinds:
        error = PressError(f"An element cannot be both {series(kinds)}.", "Make it two elements.")
    elif "id" in node:
        error = PressError(f"No element that this layout extends has the id '{node['id']}'.", hint)
    else:
        error = PressError("This element does not say what it draws.", hint)
    raise LayoutError(node.here, error)


def _paragraph(node: Node) -> tuple[Repeat, Values]:
    _refuse_unknown(node, [*fields.PARAGRAPH, *fields.REPEAT, *fields.UNREAD])
    if "text" not in node:
        raise LayoutError(node.here, PressError("This paragraph has no `text`."))
    return Repeat(node), Values(node, fields.PARAGRAPH)


def _refuse_unknown(node: Node, known: list[str]) -> None:
    for key in node:
        if key not in known:
            error = PressError(f"'{key}' is not a field of this element.", suggest(str(key), known))
            raise LayoutError(node.where(key), error)
    if "box" in node and "at" in node:
        raise LayoutError(node.where("at"), PressError("Give `box` or `at`, not both."))
    if node.get("as") in RESERVED:
        raise LayoutError(node.where("as"), reserved(node["as"]))
