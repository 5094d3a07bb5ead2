"""A form: an action turns one draft into the next, and a draft is drawn as HTML."""

import re
from collections.abc import Collection, Iterable, Mapping
from dataclasses import replace
from typing import Any

from markupsafe import Markup

from delvekit.diagnostics import FieldPath
from delvekit.keyword_names import KEYWORDS, takes_number, word_of
from delvekit.pack import Pack
from delvekit.source.shapes import ListOf
from delvekit.source.shapes.base import ANY_NUMBER
from delvekit.source.shapes.keywords import KeywordUse
from delvekit.source.shapes.scalars import Anything, Listed, Number, Truth
from delvekit.table.templates import PAGES
from delvekit.workshop.desk import Value
from delvekit.workshop.forms import recipes
from delvekit.workshop.forms.controls import Asked, Controls
from delvekit.workshop.forms.fields import SHOW, Sheet
from delvekit.workshop.forms.inheriting import Heritage
from delvekit.workshop.forms.judging import Judge
from delvekit.workshop.forms.known import Known
from delvekit.workshop.forms.labels import Labels, as_text
from delvekit.workshop.forms.notes import Note, Notes
from delvekit.workshop.forms.options import ADD, FORM, START, Options
from delvekit.workshop.forms.slots import (
    BadAction,
    Slot,
    branches,
    is_ability,
    is_free,
    is_step,
)

_DEEPEST = 60
_WHOLE = re.compile(r"0|-?[1-9][0-9]{0,14}")
_FRACTION = re.compile(r"-?(0|[1-9][0-9]{0,8})\.[0-9]{0,5}[1-9]")
_GONE = "That part of the form is no longer there."


class Form:
    """For one request: `render` shows the menu that `apply` opened, and says where focus goes."""

    def __init__(
        self, game: str, kind: str, pack: Pack | None = None, inherited: Value | None = None
    ) -> None:
        self._known = Known(game, kind, pack)
        self._heritage = Heritage(self._known, inherited)
        self._asked = Asked()
        self._refused: list[Note] = []

    @property
    def fields(self) -> list[str]:
        """All that can be written on a piece of this kind."""
        return self._known.record.names

    def _root(self, value: Value) -> Slot:
        known = self._known
        is_numbered = known.kind == KEYWORDS and takes_number(as_text(value.get("name")))
        known.n = ANY_NUMBER if is_numbered else None
        return Slot(known, known.record, value)

    def apply(self, value: Value, action: object) -> Value:
        """The draft after one of the form's own actions. `value` is left as it is."""
        if not isinstance(action, Mapping):
            raise BadAction("An action is a mapping.")
        op, text = _text(action, "op"), _text(action, "text")
        blanks = action.get("blanks")
        asked = self._asked = replace(self._asked, opener="", query="", is_new=op == "choose")
        asked.blanks |= {_path(each) for each in blanks} if isinstance(blanks, list) else set()
        if op == "open":
            asked.opener, asked.query, asked.focus = _text(action, "at"), text, None
            return value
        root = self._root(value)
        slot = root.at(_path(action.get("path")))
        if op == "inherit":
            asked.focus = slot.path
            given = self._heritage.at(slot.path) if slot.path else None
            whole: Value = value if given is None else slot.put(given)
        elif op == "set":
            whole = self._set(slot, text)
        elif op == "rename":
            whole = self._renamed(slot, text)
        elif op == "declare":
            counters = slot.child("counters")
            if not counters.fits:
                raise BadAction(_GONE)
            whole = counters.put({**counters.body, _text(action, "name"): 0} | counters.body)
            asked.focus = (*counters.path, _text(action, "name"))
        elif op == "choose":
            whole = self._chosen(slot, action)
        elif op == "remove":
            asked.blanks = {each for each in asked.blanks if each[: len(slot.path)] != slot.path}
            asked.focus = (*slot.path[:-1], "")
            whole = root.value if slot.value is None and slot.path else slot.removed()
        elif op in ("up", "down", "copy"):
            whole = self._moved(slot, op)
        else:
            raise BadAction(f"There is no action '{op}'.")
        return whole

    def _set(self, slot: Slot, text: str) -> Any:
        if slot.parent is None or isinstance(slot.value, dict | list):
            raise BadAction(_GONE)
        if isinstance(slot.shape, KeywordUse):
            keyword, _ = slot.known.keyword_in(as_text(slot.value))
            return slot.put(f"{word_of(keyword['name'])} {text}" if keyword else text)
        if text or _is_in_a_line(slot):
            return slot.put(_typed(slot, text))
        self._asked.blanks.add(slot.path)
        return slot.parent.put(slot.parent.value) if slot.value is None else slot.removed()

    def _renamed(self, slot: Slot, text: str) -> Any:
        parent = slot.parent
        if parent is None or not is_free(parent.shape) or slot.key not in parent.body:
            raise BadAction(_GONE)
        if text != slot.key and parent.has(text):
            message = f"There is already a “{text}” here, so this one is still “{slot.key}”."
            self._refused = [Note(slot.path, "warning", message)]
            return parent.put(parent.value)
        self._refused = []
        entries = (
            (key, each) for key, each in parent.body.items() if key != text or key == slot.key
        )
        return parent.put({text if key == slot.key else key: each for key, each in entries})

    def _chosen(self, slot: Slot, action: Mapping[str, object]) -> Any:
        menu, key, lead = (_text(action, each) for each in ("menu", "key", "lead"))
        *_, root = slot.upward()
        if menu == SHOW:
            self._asked.focus = slot.child(key).path
            self._asked.blanks.add(self._asked.focus)
            return root.value
        if menu not in (FORM, ADD, START, recipes.RECIPE) or (menu == FORM and slot is root):
            raise BadAction(_GONE)
        options = Options(Labels(slot.known.game))
        found = recipes.options(root) if menu == recipes.RECIPE else options.of(menu, slot, lead)
        option = next((each for each in found if each.key == key), None)
        verdict = Judge(slot.known, root.value).verdict(option) if option else None
        if option is None or (verdict is None and key):
            raise BadAction("That is no longer on offer.")
        is_whole = menu == START or (is_step(slot.declared) and menu == FORM)
        self._asked.focus = slot.path if is_whole else option.point
        is_moment = menu == START and not isinstance(option.values[0].get("when", {}), dict)
        self._asked.is_picked = is_moment or menu == recipes.RECIPE or not option.within
        if menu == START and "when" in option.within and not is_moment:
            self._asked.focus = option.point
        return option.slot.put(verdict.value if verdict else option.values[0])

    def _moved(self, slot: Slot, op: str) -> Any:
        parent, at = slot.parent, slot.key
        if parent is None or not isinstance(at, int) or at >= len(parent.body):
            raise BadAction(_GONE)
        items = list(parent.body)
        to = max(0, at - 1) if op == "up" else at + 1
        items.insert(to, items[at] if op == "copy" else items.pop(at))
        self._asked.focus = (*parent.path, min(to, len(items) - 1))
        return parent.put(parent.spelt(items))

    def render(
        self,
        value: Value,
        notes: Iterable[Note] = (),
        *,
        address: str,
        name: str = "form",
        only: Collection[str] | None = None,
    ) -> Markup:
        """The form, whose actions are posted to `address`. `only` names the fields to show."""
        root = self._root(value)
        controls = Controls(name, root, Notes(root, [*notes, *self._refused]), self._asked)
        whole = Sheet(controls, root, self._heritage).whole(only)
        focus, opens = controls.focus()
        template = PAGES.get_template("design/form.html")
        return Markup(
            template.render(whole=whole, name=name, address=address, focus=focus, opens=opens)
        )


def _text(action: Mapping[str, object], key: str) -> str:
    text = action.get(key, "")
    if not isinstance(text, str) or re.search("[\ud800-\udfff]", text):
        raise BadAction(f"An action's {key} is text.")
    return text


def _path(path: object) -> FieldPath:
    is_list = isinstance(path, list | tuple) and len(path) <= _DEEPEST
    if isinstance(path, list | tuple) and is_list and all(type(key) in (str, int) for key in path):
        return tuple(path)
    raise BadAction("An action's path is a list of keys.")


def _is_in_a_line(slot: Slot) -> bool:
    """There an emptied box stays as a blank. An emptied field is no longer written."""
    holders = list(slot.upward())[1:]
    if isinstance(slot.key, int) or is_free(holders[0].shape) or len(branches(slot.declared)) > 1:
        return True
    if is_ability(holders[0].shape) and (holders[0].path or slot.key in ("manual", "text")):
        return True
    return any(isinstance(each.shape, ListOf) or each.key in _RULES for each in holders) or any(
        len(branches(each.declared)) > 1 or each.shape is not each.declared for each in holders
    )


_RULES = ("if", "pay", "limit", "modify", "when")


def _typed(slot: Slot, text: str) -> Any:
    """A number only where one is wanted, and only if it is written back just as it was typed."""
    for shape in branches(slot.declared):
        if isinstance(shape, Listed | Truth):
            values = shape.values if isinstance(shape, Listed) else (True, False)
            for value in values:
                if as_text(value) == text:
                    return value
        elif isinstance(shape, Number | Anything):
            if _WHOLE.fullmatch(text):
                return int(text)
            if _FRACTION.fullmatch(text) and str(float(text)) == text:
                return float(text)
    return text
