"""A piece as labelled fields: those that it needs or has, and the rest behind one button."""

from collections.abc import Collection, Iterator
from dataclasses import replace
from json import dumps

from delvekit.keyword_names import KEYWORDS
from delvekit.limits import ART_UPLOAD
from delvekit.source.shapes import BAD, ListOf, Record, Shape
from delvekit.source.shapes.scalars import Listed, Number, Text, Truth
from delvekit.workshop.desk import SET
from delvekit.workshop.forms import habits, recipes, seeds
from delvekit.workshop.forms.abilities import Cards
from delvekit.workshop.forms.controls import Controls
from delvekit.workshop.forms.inheriting import Heritage
from delvekit.workshop.forms.known import FIXED
from delvekit.workshop.forms.labels import about, as_text, capital, spaced
from delvekit.workshop.forms.mending import needed
from delvekit.workshop.forms.options import ADD, Option, rule_keys
from delvekit.workshop.forms.sentences import Line, is_typed
from delvekit.workshop.forms.slots import (
    Slot,
    branches,
    is_ability,
    is_free,
    is_steps,
    is_test,
    leads,
)
from delvekit.workshop.forms.view import Block

SHOW = "show"
"""The menu of fields that are not on show. Picking one writes nothing."""
_COMMON = ("abilities", "modes", "text", "story", "type", "types", "stats", "icon", "art")
_OF_SETS = ("author", "description", "uses", "tags", "options", "figures", "print")
_LOOKS = ("icon", "art", "focus", "art_zoom", "color", "flavor", "layout", "back")
_PLACING = ("focus", "art_zoom")
_RARE = ("id", "extends", "owned", "silence", "tags", "expect")
_UPLOAD = {"most": str(ART_UPLOAD.most), "too_large": f"{ART_UPLOAD.message} {ART_UPLOAD.hint}"}


class Sheet:
    def __init__(self, controls: Controls, root: Slot, heritage: Heritage) -> None:
        self.controls, self.labels, self.root = controls, controls.labels, root
        self.heritage = heritage
        self.cards = Cards(controls, root)

    def whole(self, only: Collection[str] | None) -> Block:
        block = self.controls.block("section", self.root)
        self._fill(block, self.root, only)
        return self.controls.close(block, self.root)

    def _fill(self, block: Block, slot: Slot, only: Collection[str] | None = None) -> None:
        record = slot.shape
        assert isinstance(record, Record)
        rules = rule_keys(record) if is_ability(record) else []
        must = needed(slot)
        keys = dict.fromkeys([*record.offered, *slot.filled()])
        keys = {key: None for key in keys if key not in rules and (only is None or key in only)}
        if slot.known.kind == SET and not slot.path:
            keys = {key: None for key in keys if key not in FIXED}
        if {*_PLACING} <= keys.keys():
            keys = {key: None for key in keys if key not in _PLACING or self._is_stray(slot, key)}
        shown = [key for key in keys if key in must or self._is_shown(slot, key)]
        fields = [self._field(slot.child(key), key in must) for key in shown]
        is_look = [key in _LOOKS and not slot.path for key in shown]
        rest = [each for each, look in zip(fields, is_look, strict=True) if not look]
        block.blocks += [each for each in rest if each.sort == "field"]
        if rules and (only is None or not set(rules).isdisjoint(only)):
            section = self.controls.block("section", slot, "What it does", "rules")
            section.blocks += [self.cards.card(slot), *self._recipes(slot)]
            block.blocks.append(section)
        block.blocks += [each for each in rest if each.sort != "field"]
        if looks := [each for each, look in zip(fields, is_look, strict=True) if look]:
            block.blocks.append(
                replace(self.controls.block("section", slot, "Look", "look"), blocks=looks)
            )
        if hidden := [key for key in keys if key not in shown]:
            adders = self.controls.block("adders", slot, role="fields")
            title = f"Add to {block.label}" if block.label else "Add a field"
            text = "More" if slot.path else "Add a field"
            offer = lambda: self._hidden(slot, hidden)  # noqa: E731
            adders.parts.append(self.controls.chip(adders, slot, "show", text, title, offer, "add"))
            block.blocks.append(adders)

    def _is_stray(self, slot: Slot, key: str) -> bool:
        """A picture's widget places it, so these fields show only where that cannot help."""
        return slot.has(key) and (
            not slot.has("art") or self.controls.notes.is_wrong((*slot.path, key))
        )

    def _is_shown(self, slot: Slot, key: str) -> bool:
        path = (*slot.path, key)
        if slot.has(key) or any(each[: len(path)] == path for each in self.controls.asked.blanks):
            return True
        return self._is_usual(slot, key)

    def _is_usual(self, slot: Slot, key: str) -> bool:
        assert isinstance(slot.shape, Record)
        if self.heritage.at((*slot.path, key)) is not None:
            return True
        if key not in (*_RARE, "count", "layout") and habits.is_usual(slot, key):
            return True
        if slot.path:
            is_few = len(slot.shape.offered) <= 4 and key not in ("counters", KEYWORDS)
            return is_few or key == "abilities"
        if key == KEYWORDS:
            return bool(slot.known.pieces(KEYWORDS)) and slot.known.kind != KEYWORDS
        return key in (_OF_SETS if slot.known.kind == SET else _COMMON)

    def _hidden(self, slot: Slot, keys: list[str]) -> Iterator[Option]:
        assert isinstance(slot.shape, Record)
        rivals, only_one = leads(slot.shape)
        is_led = only_one and bool(slot.shape.one_of) and any(map(slot.has, rivals))
        for key in sorted(keys, key=lambda key: (key in _RARE, key in _LOOKS)):
            if not (is_led and key in rivals):
                child = slot.child(key)
                group = "Seldom needed" if key in _RARE else "Look" if key in _LOOKS else ""
                label, help = self.labels.field(child), about(child.declared)
                yield Option(SHOW, slot, key, label, [slot.value], help, group, (key,))

    def _field(self, slot: Slot, is_required: bool) -> Block:
        controls, shape, label = self.controls, slot.declared, self.labels.field(slot)
        if slot.fits and _is_section(shape):
            block = controls.block("section", slot, label)
            self._section(block, slot)
        else:
            block = controls.block("field", slot, label)
            self._control(block, slot, label, is_required)
        block.help = about(shape) if slot.key != "name" else ""
        state = self.heritage.state(slot)
        assert slot.parent
        is_usual = is_required or self._is_usual(slot.parent, str(slot.key))
        if state in ("changed", "taken away"):
            block.tools.append(controls.button(slot, "inherit", "Reset", f"inherit {label}"))
        block.tag = state
        is_whole = block.sort == "section" and isinstance(shape, Record) and slot.value is not None
        if not is_required and (not is_usual or is_whole or state) and block.tag != "taken away":
            block.tools.append(controls.button(slot, "remove", "✕", f"Remove {label}"))
        if slot.value is None and not is_usual:
            block.blank = slot.path
        return controls.close(block, slot)

    def _control(self, block: Block, slot: Slot, label: str, is_required: bool) -> None:
        controls, shape = self.controls, slot.declared
        if slot.fits and isinstance(shape, Listed | Truth):
            block.parts.append(controls.select(slot, "", *self._choices(slot)))
        elif slot.fits and len(branches(shape)) == 1 and is_typed(slot):
            is_long = shape.schema.get("x-markup") or slot.key in ("description", "story")
            part = controls.input(slot, "", bool(is_long))
            block.parts.append(part)
            block.style = "" if isinstance(shape, Number) else "wide" if is_long else "half"
            if slot.key in ("icon", "art") and isinstance(shape, Text):
                field = {
                    "id": part.id,
                    "text": part.text,
                    "label": label,
                    "path": dumps(slot.route),
                }
                block.widget = field | {"name": str(slot.key)} | _UPLOAD | _placing(slot)
                if slot.key == "art":
                    block.style, part.hint = "wide", part.hint or "No picture yet"
        else:
            line = Line(controls, block, self.cards.card)
            line.value(slot, label)
            line.close(slot, label)
            for part in block.parts if slot.value is None and not is_required else ():
                part.style = part.style.replace("blank", "blank optional")
            block.style = "group wide" if block.blocks or len(block.parts) > 4 else "group half"
            if is_steps(slot.shape):
                self.cards.print(block, slot)

    def _choices(self, slot: Slot) -> tuple[str, list[tuple[str, str]]]:
        shape = slot.declared
        values = seeds.offered(shape) if isinstance(shape, Listed) else [True, False]
        choices = {as_text(each): capital(self.labels.value(slot, each)) for each in values}
        read = BAD if slot.value is None else slot.known.value(shape, slot.value)
        text = as_text(slot.value if read is BAD else read)
        usual = shape.schema.get("default")
        empty = "Choose…" if slot.parent and slot.key in needed(slot.parent) else "—"
        if usual is not None:
            is_sure = shape.schema.get("x-rulebook", usual) == usual
            empty = f"As usual ({self.labels.value(slot, usual)})" if is_sure else "As usual"
        choices = {"": empty} | choices
        choices.setdefault(text, text)
        return text, list(choices.items())

    def _section(self, block: Block, slot: Slot) -> None:
        controls, shape = self.controls, slot.shape
        if is_ability(shape):
            block.blocks.append(self.cards.card(slot))
        elif isinstance(shape, ListOf):
            noun = self.labels.find("entries", slot.word) or spaced(slot.word).removesuffix("s")
            for each in slot.children():
                block.blocks.append(self._entry(each, f"{capital(noun)} {int(each.key) + 1}"))
            adders = controls.block("adders", slot)
            new, text = (
                slot.child(len(slot.body)),
                f"Add {'an' if noun[0] in 'aeiou' else 'a'} {noun}",
            )
            if shape.most is not None and len(slot.body) >= shape.most:
                return
            if is_ability(shape.item):
                adders.parts.append(self.cards.starter(adders, new, text, "add"))
            else:
                button = controls.button(slot, "add", text, "", op="choose", menu=ADD, key="")
                adders.parts.append(button)
            block.blocks.append(adders)
            if slot.parent is self.root and is_ability(shape.item):
                self._recipes(self.root, adders)
        else:
            self._fill(block, slot)

    def _entry(self, slot: Slot, title: str) -> Block:
        if slot.fits and is_ability(slot.shape):
            card = self.cards.card(slot, title)
        else:
            card = self.controls.block("card", slot, title)
            if slot.fits:
                self._fill(card, slot)
            else:
                Line(self.controls, card, self.cards.card).value(slot, title)
            self.controls.close(card, slot)
        card.tools = self.controls.tools(slot, title.lower(), copies=True)
        return card

    def _recipes(self, root: Slot, within: Block | None = None) -> list[Block]:
        controls, known = self.controls, root.known
        is_offered = any(part.id == controls.id(root, "recipe") for part in controls.made)
        if is_offered or not recipes.has_any(known):
            return []
        block = within or controls.block("adders", root, role="recipes")
        offer = lambda: recipes.options(root)  # noqa: E731
        text = "Start from a recipe"
        block.parts.append(controls.chip(block, root, "recipe", text, text, offer, "add recipe"))
        return [block]


def _is_section(shape: Shape) -> bool:
    """A mapping has fields of its own. So has each entry of a list, if a line would not hold it."""
    if isinstance(shape, ListOf):
        item = shape.item
        return is_ability(item) or (isinstance(item, Record) and _is_large(item))
    return isinstance(shape, Record) and not is_free(shape) and not is_test(shape)


def _is_large(record: Record) -> bool:
    fields = [record.field(key) for key in record.names]
    return any(each and _is_section(each) and isinstance(each, ListOf) for each in fields) or (
        sum(isinstance(each, ListOf) for each in fields) > 2
    )


def _placing(art: Slot) -> dict[str, str]:
    """How a picture is placed, for the widget that does it."""
    piece, keys = art.parent, _PLACING
    if piece is None or not isinstance(piece.shape, Record):
        return {}
    can_be_placed = {*keys} <= {*piece.shape.offered}
    return {key: as_text(piece.child(key).value) for key in keys if can_be_placed}
