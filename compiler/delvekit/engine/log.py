"""How rules tell what happens, and word what they ask."""

from typing import TYPE_CHECKING, Any

from delvekit.engine.codec import copy_of
from delvekit.engine.events import Event, PieceRef
from delvekit.pack import Source

if TYPE_CHECKING:
    from delvekit.engine.status import Panel


class Log:
    """Collects a game's events. The named methods are those that every game's reports count."""

    def __init__(
        self, is_read: bool = True, is_charted: bool = False, is_counted: bool = True
    ) -> None:
        self.events: list[Event] = []
        self.is_read = is_read
        """False where only bots play: then rules build no line, prompt or label."""
        self.is_charted = is_charted
        """True where the curve is measured: only then do rules tell `stage` and `lost`."""
        self.is_counted = is_counted
        """False where only the result is wanted: then the commonest events are left out."""
        self.state: Any = None
        """The game that is being told, if it is to be kept as it stands at each summary."""
        self.summed_up: dict[int, Any] = {}
        """Those states, by the summary's place among the events."""

    def words(self, template: str, /, **data: object) -> str:
        """A prompt or a label, if anyone will read it."""
        return template.format_map(data) if self.is_read else ""

    def __call__(self, _kind: str, template: str, /, only: int | None = None, **data: Any) -> None:
        # mypyc ignores the slash, and `data` may have a `kind` of its own.
        if self.is_read:
            self.events.append(Event(_kind, template, data, only))

    def heading(self, template: str, /, **data: Any) -> None:
        """A new encounter, round or season."""
        if self.is_read:
            self.events.append(Event("heading", template, data))

    def prompt(self, template: str, /, **data: Any) -> None:
        """Something for people to do, which changes nothing that the program tracks."""
        if self.is_read:
            self.events.append(Event("prompt", template, data))

    def why(self, template: str, /, only: int | None = None, **data: Any) -> None:
        """The reason for the line before, or for something that does not happen."""
        if self.is_read:
            self.events.append(Event("why", "", {"words": template.format_map(data)}, only))

    def about(self, seat: int | None) -> None:
        """The lines from here to the next heading concern this seat. None is everyone."""
        if self.is_read:
            self.events.append(Event("about", "", {"seat": seat}))

    def scenery(self) -> None:
        """The lines from here to the next `about` only say what now lies on the table."""
        self.about(-1)

    def summary(self, panel: "Panel", seat: int | None = None, only: int | None = None) -> None:
        """A result by its sources. Play pauses on it for the seat, or else for everyone."""
        if self.is_read:
            if self.state is not None:
                self.summed_up[len(self.events)] = copy_of(self.state, type(self.state))
            self.events.append(Event("summary", "", {"panel": panel, "seat": seat}, only))

    def manual(self, source: Source, name: str, text: str) -> None:
        """A rule that only people can carry out."""
        data = {"source": source, "name": name, "text": text}
        self.events.append(Event("manual", "{name}: {text}", data))

    def fired(self, source: Source, only: int | None = None) -> None:
        if self.is_counted:
            self.events.append(Event("fired", "", {"source": source}, only))

    def met(self, piece: PieceRef, only: int | None = None, stands_in: bool = False) -> None:
        """The piece came into play."""
        if self.is_counted:
            self.events.append(Event("met", "", {"piece": piece}, only))
        if stands_in:
            self.stood_in(piece)

    def stood_in(self, piece: PieceRef) -> None:
        """Typical numbers were used in place of a piece that the designer owns."""
        self.events.append(Event("stood_in", "", {"piece": piece}))

    def offered(self, piece: PieceRef, only: int | None = None) -> None:
        """A player could have bought, hired or taken the piece."""
        self.events.append(Event("offered", "", {"piece": piece}, only))

    def chosen(self, piece: PieceRef, only: int | None = None) -> None:
        self.events.append(Event("chosen", "", {"piece": piece}, only))

    def harmed(self, piece: PieceRef, amount: int) -> None:
        """The piece cost the players this much health, or its like."""
        if self.is_counted:
            self.events.append(Event("harmed", "", {"piece": piece, "amount": amount}))

    def scored(self, seat: int, reason: str, points: float) -> None:
        self.events.append(Event("scored", "", {"seat": seat, "reason": reason, "points": points}))

    def stage(self, place: tuple[int, ...], name: str, health: float = 1.0) -> None:
        """An encounter, floor or round begins. Stages are listed by `place`, the least first.

        `health` is the share of it that stands between the party and defeat.
        """
        self.events.append(Event("stage", "", {"stage": (place, name), "health": health}))

    def lost(self, amount: int, health: float = 1.0) -> None:
        """So much of what `Rules.loss_unit` names is gone, which leaves this share of health."""
        self.events.append(Event("setback", "", {"amount": amount, "health": health}))
