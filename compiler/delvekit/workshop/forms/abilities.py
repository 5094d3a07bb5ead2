"""One ability as a card: when, if, at what price, and what happens, over its printed words."""

from collections.abc import Iterator, Mapping
from functools import cached_property

from delvekit.diagnostics import FieldPath
from delvekit.pack import markup
from delvekit.source.shapes import Record
from delvekit.table.glossary import sign_of
from delvekit.workshop.forms.controls import Controls
from delvekit.workshop.forms.labels import UNDECIDED, about, capital
from delvekit.workshop.forms.notes import Note
from delvekit.workshop.forms.options import (
    ADD,
    AIMS,
    FIRST,
    FORM,
    LAST,
    START,
    Option,
    rule_keys,
    standing_keys,
)
from delvekit.workshop.forms.sentences import Line
from delvekit.workshop.forms.slots import Slot
from delvekit.workshop.forms.trials import SAMPLE_N, Said, Trial
from delvekit.workshop.forms.view import Block, Part

_QUICK = {"if": "Only if", "limit": "How often", "pay": "Cost"}


class Cards:
    def __init__(self, controls: Controls, root: Slot) -> None:
        self.controls, self.labels, self.root = controls, controls.labels, root

    @cached_property
    def said(self) -> Mapping[FieldPath, Said]:
        known = self.root.known
        return Trial(known, self.root.value).said() if Trial.is_possible(known) else {}

    def print(self, block: Block, slot: Slot) -> None:
        if (said := self.said.get(slot.path)) and said.text:
            spans = markup.parse(said.text)
            block.printed = [s._replace(text=sign_of(s.text)) if s.icon else s for s in spans]
            block.tag = f"with N as {SAMPLE_N}" if slot.known.n is not None else ""

    def starter(self, block: Block, slot: Slot, text: str, style: str) -> Part:
        controls = self.controls
        offer = lambda: controls.options.of(START, slot)  # noqa: E731
        return controls.chip(block, slot, "start", text, "When does it work?", offer, style)

    def card(self, slot: Slot, title: str = "") -> Block:
        record, controls = slot.shape, self.controls
        assert isinstance(record, Record)
        card = controls.block("card", slot, title)
        card.style = "ability"
        sheet = Line(controls, card, self.card)
        own = rule_keys(record) if not slot.path else [*record.names, *slot.filled()]
        stands = [key for key in standing_keys(record) if slot.has(key)]
        is_begun = any(map(slot.has, ("when", "do", "manual", *stands)))
        is_timed = is_begun and (slot.has("do") or not (stands or slot.has("manual")))
        middle = [key for key in own if key not in (*FIRST, *LAST, *stands)]
        for key in dict.fromkeys([*FIRST, *stands, *middle, *LAST]):
            if key not in own:
                continue
            if key == "do" and not is_begun:
                line = sheet.below(slot, "When", "start-line")
                line.block.parts.append(self.starter(line.block, slot, "choose…", "blank"))
            elif key == "do" and is_timed:
                sheet.steps(slot.child(key), "Do", has_adder=False)
            elif key == "when" and is_timed and not (slot.has(key) or slot.child(key).is_needed):
                self._usual_moment(sheet, slot)
            elif key == "when" and not is_begun:
                continue
            elif (slot.has(key) or slot.child(key).is_needed) and not (stands and key in AIMS):
                self._line(sheet, slot, key, stands)
        if is_begun:
            card.blocks.append(self._adders(sheet, slot, own, bool(stands)))
        self.print(card, slot)
        if not slot.path:
            card.notes = [note for key in own for note in controls.notes.take((key,))]
            return card
        controls.close(card, slot)
        if not is_begun or (is_timed and not slot.child("do").body):  # Its blank says as much.
            card.notes = [note for note in card.notes if not _is_about_a_blank(note)]
        return card

    def _line(self, sheet: Line, slot: Slot, key: str, stands: list[str]) -> None:
        assert isinstance(slot.shape, Record)
        child, label = slot.child(key), capital(self.labels.name(slot, slot.shape, key))
        label = "While" if key == "if" and stands else label
        line = sheet.below(child, label)
        line.value(child, label)
        if stands and key == stands[-1]:
            for aim in filter(slot.has, AIMS):
                line.pair(slot, aim)
            line.grows(slot, "", AIMS)
        line.block.tools = self.controls.tools(child, f"“{label}”")
        line.close(child, f"“{label}”")

    def _usual_moment(self, sheet: Line, slot: Slot) -> None:
        """An ability that names no moment may still have one."""
        controls, when = self.controls, slot.child("when")
        line, said = sheet.below(when, "When"), self.said.get(slot.path)
        is_usual = said and said.moment
        text = self.labels.value(when, said.moment) if said and is_usual else "as usual"
        offer = lambda: controls.options.of(FORM, when)  # noqa: E731
        chip = controls.chip(line.block, when, "", text, "When", offer, help=about(when.declared))
        line.block.parts += [chip, *[Part("word", "as usual", style="aside")] * bool(is_usual)]
        line.close(when, "“When”")

    def _adders(self, sheet: Line, slot: Slot, own: list[str], stands: bool) -> Block:
        controls = self.controls
        block = controls.block("adders", slot)
        steps = slot.child("do")
        if steps.body or (slot.has("manual") and not stands and not slot.has("do")):
            block.parts.append(sheet.adder(steps, block, "Step", "the steps"))
        quick = [key for key in _QUICK if key in own and (key == "if" or not stands)]
        for key in [key for key in quick if not slot.has(key)]:
            block.parts.append(self._quick(block, slot.child(key), _QUICK[key]))

        def rest() -> Iterator[Option]:
            for option in controls.options.of(ADD, slot):
                if option.key in own and option.key not in ("do", *quick, *AIMS):
                    yield option

        block.parts.append(controls.chip(block, slot, "add", "More", "More", rest, "add"))
        return block

    def _quick(self, block: Block, child: Slot, text: str) -> Part:
        controls = self.controls
        offer = lambda: controls.options.of(FORM, child)  # noqa: E731
        return controls.chip(block, child, "add", text, text, offer, "add")


def _is_about_a_blank(note: Note) -> bool:
    return note.severity == "blank" or note.message == UNDECIDED or "“Do”" in note.message
