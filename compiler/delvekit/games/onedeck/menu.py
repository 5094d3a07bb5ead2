"""A decision at which the party may also stop to drink a potion."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, replace
from typing import Any

from delvekit.engine import Decision
from delvekit.games.onedeck.state import Hero

Label = str | Callable[[], str]


class Labels(Mapping[str, str]):
    """Options of which some are worded only when read: bots never pay for a suggestion."""

    def __init__(self, labels: dict[str, Label]) -> None:
        self._labels = labels

    def __getitem__(self, key: str) -> str:
        label = self._labels[key]
        if not isinstance(label, str):
            label = self._labels[key] = label()
        return label

    def __contains__(self, key: object) -> bool:
        return key in self._labels

    def __iter__(self) -> Iterator[str]:
        return iter(self._labels)

    def __len__(self) -> int:
        return len(self._labels)


@dataclass
class Menu:
    topic: str
    prompt: str
    options: Mapping[str, Label]
    default: str | None = None
    about: Any = None
    pauses: bool = False
    """Ask even with one option, if a potion is worth more now than later."""
    seat: int = 0
    """What the party decides together is answered by the first seat."""

    def of(self, hero: Hero) -> "Menu":
        return replace(self, seat=hero.seat)

    def decision(self, extras: Mapping[str, str]) -> Decision:
        options = Labels({**self.options, **extras})
        return Decision(self.seat, self.topic, self.prompt, options, self.about, self.default)
