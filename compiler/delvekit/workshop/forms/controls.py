"""Makes a form's controls, and fills in the one menu that is open."""

import hashlib
import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field

from delvekit.diagnostics import FieldPath
from delvekit.source.names import fold
from delvekit.source.shapes.scalars import Number
from delvekit.workshop.forms import habits, seeds
from delvekit.workshop.forms.judging import Judge
from delvekit.workshop.forms.labels import Labels, advice, as_text, capital, plain
from delvekit.workshop.forms.notes import Notes
from delvekit.workshop.forms.options import Option, Options
from delvekit.workshop.forms.slots import Slot
from delvekit.workshop.forms.view import Action, Block, Entry, Menu, Part

_MOST_ENTRIES = 80
_SEARCHED_FROM = 9
_PLAIN_KEY = re.compile(r"[a-z0-9_]{1,40}")
Offer = Callable[[], Iterable[Option]]


@dataclass
class Asked:
    """What the last action asks of the next drawing."""

    opener: str = ""
    query: str = ""
    focus: FieldPath | None = None
    is_new: bool = False
    """What is at `focus` has just been chosen."""
    is_picked: bool = False
    """So has its value."""
    blanks: set[FieldPath] = field(default_factory=set)
    """Empty fields that are to stay on show."""


class Controls:
    def __init__(self, name: str, root: Slot, notes: Notes, asked: Asked) -> None:
        self.name, self.notes, self.asked = name, notes, asked
        self.labels = Labels(root.known.game)
        self.options = Options(self.labels)
        self.judge = Judge(root.known, root.value)
        self.made: list[Part] = []

    def id(self, slot: Slot, role: str = "") -> str:
        steps = [
            text
            if _PLAIN_KEY.fullmatch(text)
            else hashlib.sha256(ascii(text).encode()).hexdigest()[:8]
            for text in map(str, slot.route)
        ]
        return "-".join([self.name, *steps]) + (f"--{role}" if role else "")

    def block(self, sort: str, slot: Slot, label: str = "", role: str = "") -> Block:
        return Block(sort, self.id(slot, role or sort), label)

    def close(self, block: Block, slot: Slot) -> Block:
        """Give it the notes that nothing within it has taken."""
        block.notes += self.notes.take(slot.path)
        told_by = [f"{block.id}-help"] * bool(block.help) + [f"{block.id}-notes"] * bool(
            block.notes
        )
        for part in block.parts:
            part.told_by = " ".join(told_by) if part.id else ""
        return block

    def _made(self, part: Part, slot: Slot) -> Part:
        part.path = slot.path
        self.made.append(part)
        return part

    def button(self, slot: Slot, role: str, text: str, label: str, **action: object) -> Part:
        whole: Action = {"op": role, "path": slot.route} | action
        return self._made(Part("button", text, self.id(slot, role), label, whole, role), slot)

    def input(self, slot: Slot, label: str, is_long: bool = False) -> Part:
        text, shape = as_text(slot.value), slot.shape
        sort = "area" if is_long or "\n" in text else "input"
        part = Part(sort, text, self.id(slot), label, {"op": "set", "path": slot.route})
        is_short = isinstance(shape, Number) or seeds.is_dice(shape) or type(slot.value) is int
        part.style = "number" if is_short else "text"
        part.hint = as_text(shape.schema.get("default"))
        part.is_wrong = self.notes.is_wrong(slot.path)
        part.choices = [(each, each) for each in habits.suggestions(slot, text)]
        return self._made(part, slot)

    def key_input(self, slot: Slot, label: str) -> Part:
        action = {"op": "rename", "path": slot.route}
        part = Part("input", str(slot.key), self.id(slot, "key"), label, action, "key", hint=label)
        if not part.text.strip():
            self.notes.add_blank(slot.path)
        if slot.parent and seeds.names_counter(slot.parent):
            part.choices = [(name, name) for name in seeds.counters_at(slot)]
        return self._made(part, slot)

    def select(self, slot: Slot, label: str, text: str, choices: list[tuple[str, str]]) -> Part:
        part = Part("select", text, self.id(slot), label, {"op": "set", "path": slot.route})
        part.choices, part.is_wrong = choices, self.notes.is_wrong(slot.path)
        return self._made(part, slot)

    def chip(
        self,
        block: Block,
        slot: Slot,
        role: str,
        text: str,
        title: str,
        offer: Offer,
        style: str = "",
        removes: Slot | None = None,
        help: str = "",
    ) -> Part:
        """A button that opens a menu under its block."""
        id = self.id(slot, role)
        part = Part("chip", text, id, title, {"op": "open", "at": id}, style)
        part.is_wrong = self.notes.is_wrong(slot.path)
        if id == self.asked.opener:
            part.is_open = True
            block.menu = menu = Menu(id, capital(title), self.asked.query, help)
            self._fill(menu, list(offer()), text)
            if removes is not None and removes.value is not None:
                action = {"op": "remove", "path": removes.route}
                menu.tools.append(Entry("Take this out", "", action))
        return self._made(part, slot)

    def _fill(self, menu: Menu, options: list[Option], current: str) -> None:
        menu.has_search = len(options) >= _SEARCHED_FROM or bool(menu.query)
        options = _found(options, fold(menu.query)) if menu.query.strip() else options
        menu.left_out = max(0, len(options) - _MOST_ENTRIES)
        for option in options[:_MOST_ENTRIES]:
            if verdict := self.judge.verdict(option):
                is_current = option.label == current or option.values[0] is option.slot.value
                entry = Entry(
                    capital(option.label), capital(option.help), option.action, is_current
                )
                if verdict.catch:
                    entry.help = capital(
                        plain(advice(verdict.catch.message, option.slot.known.game))
                    )
                    menu.catches.append(entry)
                else:
                    menu.groups.setdefault(option.group, []).append(entry)

    def tools(self, slot: Slot, noun: str, copies: bool = False) -> list[Part]:
        """Buttons that move an entry within its list, and take it out."""
        parts, parent = [], slot.parent
        if parent and isinstance(slot.key, int):
            if slot.key > 0:
                parts.append(self.button(slot, "up", "↑", f"Move {noun} up"))
            if slot.key < len(parent.body) - 1:
                parts.append(self.button(slot, "down", "↓", f"Move {noun} down"))
            if copies:
                parts.append(self.button(slot, "copy", "Copy", f"Copy {noun}"))
        if slot.value is not None and not slot.is_needed:
            parts.append(self.button(slot, "remove", "✕", f"Remove {noun}"))
        return parts

    def focus(self) -> tuple[str, bool]:
        """Where a change leaves the focus, and whether the choice there is the next to make."""
        asked, path = self.asked, self.asked.focus
        if path is None:
            return "", False
        within = [part for part in self.made if part.path[: len(path)] == path]
        words = [part for part in within if part.sort != "button" and not _is_adder(part)]
        values = [part for part in words if not part.id.endswith(("--word", "--form"))]
        if blanks := [part for part in words if "blank" in part.style or not part.text]:
            return blanks[0].id, asked.is_new
        if found := values or words or [part for part in within if _is_adder(part)]:
            return found[0].id, asked.is_new and bool(values) and not asked.is_picked
        while path:  # It has gone, and the nearest way to add another takes its place.
            path = path[:-1]
            near = [part for part in self.made if part.path[: len(path)] == path]
            if found := [part for part in near if _is_adder(part) and "recipe" not in part.style]:
                return min(
                    found[::-1], key=lambda part: len(part.path) - part.id.endswith("--add")
                ).id, False
        return "", False


def _is_adder(part: Part) -> bool:
    return not {"add", "more"}.isdisjoint(part.style.split())


def _found(options: list[Option], query: str) -> list[Option]:
    """Those whose words begin as the query's do; or else those that hold them anywhere."""
    words = query.split()
    starts = [re.compile(rf"(?<![^\W_]){re.escape(word)}") for word in words]
    names = [(each, f"{each.label} {each.key}".casefold()) for each in options]
    found = [each for each, name in names if all(start.search(name) for start in starts)]
    found.sort(key=lambda each: query not in (each.label.casefold(), each.key.rpartition(":")[2]))
    return found or [
        each for each, name in names if all(w in f"{name} {each.help.casefold()}" for w in words)
    ]
