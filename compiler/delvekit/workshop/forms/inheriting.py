"""A piece that extends another is shown whole, with what it takes from that one marked."""

from typing import Any

from delvekit.diagnostics import FieldPath
from delvekit.workshop.forms.known import Known
from delvekit.workshop.forms.slots import BadAction, Slot

_NOT_INHERITED = ("id", "name", "owned", "extends")


class Heritage:
    def __init__(self, known: Known, inherited: dict[str, Any] | None) -> None:
        given = {k: v for k, v in (inherited or {}).items() if k not in _NOT_INHERITED}
        self._parent = Slot(known, known.record, given)

    def at(self, path: FieldPath) -> Any:
        """The parent's value. A list is inherited whole, so its entries have none."""
        if not self._parent.value or any(isinstance(key, int) for key in path):
            return None
        try:
            return self._parent.at(path).value
        except BadAction:
            return None

    def state(self, slot: Slot) -> str:
        """Nothing, for a field that the parent lacks."""
        if (given := self.at(slot.path)) is None:
            return ""
        if slot.value is None:
            return "taken away"
        return "inherited" if given == slot.value else "changed"
