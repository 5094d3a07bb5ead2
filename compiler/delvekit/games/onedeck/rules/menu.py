"""A decision at which the party may also stop to drink a potion."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from delvekit.engine import Decision


@dataclass
class Menu:
    topic: str
    prompt: str
    options: Mapping[str, str]
    default: str | None = None
    about: Any = None
    pauses: bool = False
    """Ask even with one option, if a potion is worth more now than later."""
    seat: int = 0
    """What the party decides together is answered by the first seat."""

    def decision(self, extras: Mapping[str, str]) -> Decision:
        options = {**self.options, **extras}
        return Decision(self.seat, self.topic, self.prompt, options, self.about, self.default)
