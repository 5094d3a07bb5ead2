"""A form that was filled in, and the set that it is about."""

from abc import ABC, abstractmethod
from collections.abc import Mapping

from delvekit.diagnostics import UsageError
from delvekit.pack import Pack


class Form(ABC):
    @abstractmethod
    def text(self, name: str) -> str:
        """Empty if it was not sent."""

    @property
    @abstractmethod
    def pack(self) -> Pack: ...

    @property
    def has_pack(self) -> bool:
        return True

    @property
    def former(self) -> Mapping[str, tuple[str, str]]:
        """By id, the dungeons that the set no longer has: the name of each, and its new id."""
        return {}

    def number(self, name: str, label: str, least: int, most: int) -> int | None:
        """None if it was left empty."""
        if not (typed := self.text(name)):
            return None
        is_whole = len(typed) < 20 and typed.removeprefix("-").isdecimal()
        if not (is_whole and least <= int(typed) <= most):
            raise UsageError(f"{label} is a whole number from {least:,} to {most:,}.")
        return int(typed)
