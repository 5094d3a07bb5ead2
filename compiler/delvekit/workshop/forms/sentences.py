"""Any value as a line of words and blanks, with the steps within it on lines below."""

from collections.abc import Callable, Iterator
from dataclasses import replace

from delvekit.keyword_names import takes_number, word_of
from delvekit.source.shapes import BAD, ListOf, Record
from delvekit.source.shapes.keywords import KeywordUse
from delvekit.source.shapes.scalars import Listed, Number, Reference, Truth, Word
from delvekit.workshop.forms.controls import Controls
from delvekit.workshop.forms.labels import about, as_text, capital, spaced
from delvekit.workshop.forms.options import ADD, FORM, Option, lead_of
from delvekit.workshop.forms.seeds import lacking_counter, names_counter, offered_leads
from delvekit.workshop.forms.slots import (
    Slot,
    branches,
    is_ability,
    is_free,
    is_step,
    is_steps,
    is_test,
    leads,
)
from delvekit.workshop.forms.view import Block, Part

_CHOOSE = "choose…"


class Line:
    """Writes into one block. All that can be added to it is behind one button at its end."""

    def __init__(self, controls: Controls, block: Block, card: Callable[[Slot], Block]) -> None:
        self.controls, self.labels, self.block, self.card = controls, controls.labels, block, card
        self._growing: list[tuple[Slot, str, tuple[str, ...] | None]] = []

    def below(self, slot: Slot, label: str, role: str = "") -> "Line":
        line = Line(self.controls, self.controls.block("line", slot, label, role), self.card)
        self.block.blocks.append(line.block)
        return line

    def grows(self, slot: Slot, group: str, only: tuple[str, ...] | None = None) -> None:
        self._growing.append((slot, group, only))

    def close(self, slot: Slot, noun: str) -> Block:
        _drop_last_brackets(self.block.parts)
        if any(_has_room(each, only) for each, _, only in self._growing):
            title = f"Add to {noun}"
            more = self.controls.chip(self.block, slot, "more", "+", title, self._more, "more")
            self.block.parts.append(more)
        return self.controls.close(self.block, slot)

    def _more(self) -> Iterator[Option]:
        for slot, group, only in self._growing:
            for option in self.controls.options.of(ADD, slot):
                if only is None or option.key in only:
                    yield replace(option, group=capital(group))

    def say(self, text: str) -> None:
        if text:
            self.block.parts.append(Part("word", text))

    def _chip(
        self, slot: Slot, text: str, name: str, style: str = "", removes: Slot | None = None
    ) -> None:
        """For the value that stands here."""
        controls, removes = self.controls, removes or _removable(slot)
        style, help = (
            style if text else "blank",
            "" if is_step(slot.declared) else about(slot.declared),
        )
        part = controls.chip(
            self.block, slot, "form" if style == "arrow" else "", text or _CHOOSE, name,
            lambda: controls.options.of(FORM, slot), style, removes, help,
        )  # fmt: skip
        self.block.parts.append(part)

    def value(self, slot: Slot, name: str) -> None:
        shape = slot.shape
        has_forms = len(branches(slot.declared)) > 1
        if not slot.fits:
            self._chip(slot, _summary(slot.value), name, "odd")
        elif isinstance(shape, ListOf | Record) and slot.value is not None:
            is_led = isinstance(shape, Record) and not (is_ability(shape) or is_free(shape))
            if has_forms and not is_led:
                sort = "steps" if is_steps(shape) else "ability" if is_ability(shape) else "list"
                self._chip(slot, self.labels.find("sorts", f"{slot.word}.{sort}", sort) or "", name)
            self._holder(slot, name)
        elif isinstance(shape, ListOf) or is_free(shape):
            self._holder(slot, name)
        elif isinstance(shape, KeywordUse):
            self._keyword(slot, name)
        elif is_typed(slot):
            is_long = bool(shape.schema.get("x-markup")) and slot.word in ("manual", "text")
            self.block.parts.append(self.controls.input(slot, name, is_long))
            self._undeclared(slot, as_text(slot.value))
            if has_forms:
                self._chip(slot, "▾", f"{name}: other ways to say it", "arrow")
            elif isinstance(slot.key, int) and _removable(slot):
                self.block.parts.append(self.controls.button(slot, "remove", "✕", f"Remove {name}"))
        else:
            self._chip(slot, self._shown(slot), name)

    def _undeclared(self, slot: Slot, name: str) -> None:
        """A counter that is named here is one click from lying on the piece."""
        is_name = not (slot.parent and is_free(slot.parent.shape)) and names_counter(slot)
        if is_name and name.strip() and (holder := lacking_counter(slot, name)):
            block = self.controls.block("adders", slot, role=f"declare-{len(self.block.blocks)}")
            text = f"Put “{name}” counters on this piece"
            part = self.controls.button(holder, "declare", text, "", name=name)
            block.parts.append(replace(part, id=f"{block.id}-button", style="add mend"))
            self.block.blocks.append(block)

    def _shown(self, slot: Slot) -> str:
        shape, value = slot.shape, slot.value
        if value in (None, ""):
            return ""
        if isinstance(shape, Reference):
            piece = slot.known.find(shape.kind, as_text(value))
            return str(piece["name"]) if piece else as_text(value)
        read = slot.known.value(shape, value) if isinstance(shape, Listed | Truth) else BAD
        return as_text(value) if read is BAD else self.labels.value(slot, read)

    def _keyword(self, slot: Slot, name: str) -> None:
        keyword, number = slot.known.keyword_in(as_text(slot.value))
        self._chip(slot, word_of(keyword["name"]) if keyword else as_text(slot.value), name)
        if keyword and takes_number(keyword["name"]):
            part = self.controls.input(slot, f"{word_of(keyword['name'])}: its number")
            part.id, part.text, part.style = f"{part.id}--number", number, "number"
            self.block.parts.append(part)

    def _holder(self, slot: Slot, name: str) -> None:
        shape = slot.shape
        if is_ability(shape):
            self.block.blocks.append(self.card(slot))
        elif is_steps(shape):
            self.steps(slot, "")
        elif isinstance(shape, ListOf):
            if any(isinstance(each, Record | ListOf) for each in branches(shape.item)):
                self.entries(slot, name)
            else:
                self._series(slot, name)
        elif is_free(shape):
            self._own_keys(slot, name)
        else:
            self._mapping(slot, name)

    def _series(self, slot: Slot, name: str) -> None:
        """A short list, within the line."""
        is_field = self.block.sort == "field"
        for each in slot.children() or ([] if is_field else [slot.child(0)]):
            if each.key and not is_field:
                self.say("and" if slot.word in ("forbid", "skip", "except", "also") else "or")
            self.value(each, f"{name} {int(each.key) + 1}" if len(slot.body) > 1 else name)
        if is_field and _has_room(slot, None):
            self.block.parts.append(self.adder(slot, self.block, "Add", name))
        elif slot.body:
            self.grows(slot, name)

    def adder(self, slot: Slot, block: Block, text: str, name: str) -> Part:
        """The control that makes one more entry of a list."""
        controls, new = self.controls, slot.child(len(slot.body))
        title = f"Add to {name}"
        is_bare = isinstance(new.declared, ListOf) or is_typed(new)
        is_bare = is_bare or (
            isinstance(new.declared, Record) and not _leads_anywhere(new.declared)
        )
        if is_bare and len(branches(new.declared)) == 1:
            return controls.button(slot, "add", text, title, op="choose", menu=ADD, key="")
        offer = lambda: controls.options.of(FORM, new)  # noqa: E731
        return controls.chip(block, new, "add", text, title, offer, "add")

    def _adders(self, slot: Slot, text: str, name: str) -> None:
        if _has_room(slot, None):
            block = self.controls.block("adders", slot)
            block.parts.append(self.adder(slot, block, text, name))
            self.block.blocks.append(block)

    def steps(self, slot: Slot, label: str, has_adder: bool = True) -> None:
        assert isinstance(slot.shape, ListOf)
        is_idle = slot.key == "may" and slot.parent and not slot.parent.has("otherwise")
        is_blank = not slot.body and (slot.shape.fewest or is_idle)
        for each in [slot.child(0)] if is_blank else slot.children():
            line = self.below(each, "then" if each.key else label)
            noun = f"step {int(each.key) + 1}"
            line.value(each, "what happens")
            line._whom(each, noun)
            line.block.tools = self.controls.tools(each, noun)
            line.close(each, noun)
        if not slot.body and not is_blank:
            self.say("nothing happens" if self.block.sort == "line" and not label else "")
        if has_adder and not is_blank:
            self._adders(slot, "Step", label or self.block.label or "the steps")

    def _whom(self, step: Slot, noun: str) -> None:
        """Kept in sight, since a monster's damage with nobody named is its own."""
        if isinstance(step.shape, Record) and step.value and step.fits and not step.has("to"):
            to = step.child("to") if "to" in step.shape.offered else None
            if to and len(branches(to.declared)) > 1:
                offer = lambda: self.controls.options.of(FORM, to)  # noqa: E731
                title, help = f"Whom {noun} is for", about(to.declared)
                self.block.parts.append(
                    self.controls.chip(
                        self.block, to, "add", "to whom", title, offer, "add", None, help
                    )
                )

    def entries(self, slot: Slot, name: str) -> None:
        """A list of mappings or of lists, one to a line."""
        is_either = slot.word in ("any", "one_of")
        for each in slot.children():
            number = int(each.key) + 1
            line = self.below(each, ("or" if each.key else "either") if is_either else f"{number}.")
            line.value(each, f"{name} {number}")
            line.block.tools = self.controls.tools(each, f"{name} {number}")
            line.close(each, f"{name} {number}")
        self._adders(slot, "Or" if is_either else "Add", name)

    def _own_keys(self, slot: Slot, name: str) -> None:
        what = self.labels.find("keys", slot.word) or "name"
        is_inline = self.block.sort == "line" and slot.word != "rows"
        for at, each in enumerate(slot.children()):
            line = self if is_inline else self.below(each, "on" if slot.word == "rows" else "")
            line.say("and" if is_inline and at else "")
            key = self.controls.key_input(each, what)
            if is_inline and slot.word != "set_counter":
                line.value(each, f"how many: {each.key}")
            line.block.parts.append(key)
            if is_inline and slot.word == "set_counter":
                line.say("to")
                line.value(each, f"how many: {each.key}")
            if is_inline:
                self._undeclared(slot, str(each.key))
            else:
                line.block.style = "row" if is_steps(each.shape) and each.body else ""
                line.value(each, f"{name}: {each.key}")
                line.block.tools = self.controls.tools(each, f"{what} {each.key}")
                line.close(each, f"{what} {each.key}")
            if is_inline and len(slot.body) > 1:
                line.block.parts += self.controls.tools(each, f"{what} {each.key}")
        if is_inline:
            self.grows(slot, name)
        else:
            block = self.controls.block("adders", slot)
            add = self.controls.button(
                slot, "add", capital(what), f"Add to {name}", op="choose", menu=ADD, key=""
            )
            block.parts.append(add)
            self.block.blocks.append(block)

    def _mapping(self, slot: Slot, name: str) -> None:
        record, lead = slot.shape, lead_of(slot)
        assert isinstance(record, Record)
        is_whole_line = self.block.id == self.controls.id(slot, "line") or not self.block.parts
        keys = _in_order(slot, record, lead)
        is_bracketed = not is_whole_line and sum(not _is_below(slot.child(k)) for k in keys) > 1
        if not lead and (not keys or len(branches(slot.declared)) > 1 or record.one_of):
            self._chip(slot, "" if not keys or record.one_of else "▾", name, "arrow" * bool(keys))
        self.block.parts += [Part("word", "(", style="open")] * is_bracketed
        group = self.labels.name(slot, record, lead) if lead and not is_whole_line else ""
        self.grows(slot, f"for “{group}”" if group and not is_test(record) else "")
        for key in keys:
            is_lead = key in leads(record)[0]
            self.say("and" if is_lead and key != lead and not _is_below(slot.child(key)) else "")
            self.pair(slot, key, is_lead)
        self.block.parts += [Part("word", ")", style="close")] * is_bracketed

    def pair(self, slot: Slot, key: str, is_lead: bool = False) -> None:
        """One key of a mapping, with its value."""
        record, child = slot.shape, slot.child(key)
        assert isinstance(record, Record)
        before, after = self.labels.word(slot, record, key)
        name = self.labels.name(slot, record, key) or spaced(key)
        is_verb = is_lead and is_step(slot.declared)
        if _is_below(child) and not is_verb:
            self._part_below(child, name)
            return
        is_flag = child.value is True and (_is_only_true(child) or not is_lead)
        if is_lead and isinstance(child.declared, Truth) and isinstance(child.value, bool):
            if not child.value:
                self._chip(child, "not:", f"{name}: yes or no")
            self._key_word(slot, child, name, is_lead)
            if child.value:
                self._chip(child, "▾", f"{name}: yes or no", "arrow")
            return
        if before or is_flag:
            self._key_word(slot, child, before or after, is_lead)
        if is_verb and key == "do" and slot.has("if"):
            self._part_below(slot.child("if"), "if")
            self._part_below(child, "then")
        elif not is_flag:
            self.value(child, name)
            if before:
                self.say(after)
            else:
                self._key_word(slot, child, after, is_lead)

    def _part_below(self, child: Slot, name: str) -> None:
        line = self.below(child, name, "part")
        line.value(child, name)
        if not (is_steps(child.shape) and child.body):  # It goes with its last step.
            line.block.tools = self.controls.tools(child, f"“{name}”")
        line.close(child, f"“{name}”")

    def _key_word(self, slot: Slot, child: Slot, text: str, is_lead: bool) -> None:
        controls, key = self.controls, str(child.key)
        assert isinstance(slot.shape, Record)
        has_rivals = len(branches(slot.declared)) > 1 or len(leads(slot.shape)[0]) > 1
        removes = _removable(slot if child.is_needed and is_lead else child)
        if is_lead and has_rivals:
            title = "what happens" if is_step(slot.declared) else "instead"
            offer = lambda: controls.options.of(FORM, slot, key)  # noqa: E731
            style = "verb" if is_step(slot.declared) else ""
            part = controls.chip(self.block, child, "word", text, title, offer, style, removes)
        elif removes:
            is_flag = isinstance(child.declared, Truth) and child.value is True
            offer = lambda: controls.options.of(FORM, child) if is_flag else iter(())  # noqa: E731
            help = about(child.declared)
            part = controls.chip(
                self.block, child, "word", text, text, offer, "soft", removes, help
            )
        else:
            part = Part("word", text)
        self.block.parts.append(part)


def is_typed(slot: Slot) -> bool:
    """Whether its value is typed into a box, and not picked."""
    shape = slot.shape
    if isinstance(shape, Word):
        return bool(shape.declares)
    if type(slot.value) is int and any(isinstance(s, Number) for s in branches(slot.declared)):
        return True
    is_picked = isinstance(shape, Listed | Truth | Reference | KeywordUse | Record | ListOf)
    return isinstance(shape, Number) or not (is_picked or len(branches(shape)) > 1)


def _drop_last_brackets(parts: list[Part]) -> None:
    """Brackets only say where a phrase ends, which is plain at the end of a line."""
    while parts and parts[-1].style == "close":
        parts.pop()
        depth = 1
        for at in reversed(range(len(parts))):
            depth += (parts[at].style == "close") - (parts[at].style == "open")
            if not depth:
                del parts[at]
                break


def _leads_anywhere(record: Record) -> bool:
    return len(offered_leads(record)) > 1


def _is_only_true(slot: Slot) -> bool:
    return isinstance(slot.declared, Listed) and slot.declared.values == [True]


def _is_below(slot: Slot) -> bool:
    """Steps, and a step's own test, have lines of their own."""
    return is_steps(slot.shape) or (slot.key == "if" and is_test(slot.shape))


def _in_order(slot: Slot, record: Record, lead: str) -> list[str]:
    """The lead first. What only completes a key, such as its bounds, follows that key."""
    written, (keys, only_one) = slot.filled(), leads(record)
    if is_step(slot.declared) and lead == "do":
        written = [key for key in written if key != "if"]
    rank = {key: at for at, key in enumerate(record.names)} | {"if": 900, "else": 901}
    rest = sorted((key for key in written if key not in keys), key=lambda k: rank.get(k, 999))
    first = [key for key in written if key in keys]
    if not only_one:
        first.sort(key=lambda key: key in ("counter", "has", "in_play", "is", "number", "defeated"))
    return [*first, *rest]


def _has_room(slot: Slot, only: tuple[str, ...] | None) -> bool:
    shape = slot.shape
    if isinstance(shape, ListOf):
        return shape.most is None or len(slot.body) < shape.most
    assert isinstance(shape, Record)
    keys, only_one = leads(shape)
    free = (key for key in shape.offered if not slot.has(key) and not (only_one and key in keys))
    return is_free(shape) or any(only is None or key in only for key in free)


def _removable(slot: Slot) -> Slot | None:
    """The only entry of a list that is needed goes with the word that needs it."""
    parent = slot.parent
    if parent and isinstance(slot.key, int) and len(parent.body) == 1 and parent.is_needed:
        return slot if is_step(slot.declared) else None
    return None if slot.is_needed else slot


def _summary(value: object) -> str:
    if isinstance(value, dict):
        return ", ".join(f"{spaced(key)} {_summary(each)}" for key, each in value.items()) or "…"
    if isinstance(value, list):
        return ", ".join(map(_summary, value)) or "…"
    return as_text(value)
