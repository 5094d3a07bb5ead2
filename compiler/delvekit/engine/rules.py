"""What a game's rules offer the engine."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Sequence
from dataclasses import dataclass, field, replace
from typing import TYPE_CHECKING, Any, ClassVar, Generic, Literal, TypeVar

from mypy_extensions import mypyc_attr

from delvekit.engine.events import Event, PieceRef
from delvekit.engine.log import Log
from delvekit.engine.requests import Flow, Request
from delvekit.pack import Pack

if TYPE_CHECKING:
    from delvekit.engine.status import Briefing, Gauge, Panel

State = TypeVar("State")
View = TypeVar("View")


@dataclass(frozen=True)
class Setup:
    """What is settled before a game. The game fills in whatever is left empty."""

    dungeon: str | None = None
    party: tuple[str, ...] = ()
    players: int = 0
    skill: tuple[float, ...] = ()
    """The chance that a bounce or throw lands, one a player."""
    options: dict[str, Any] = field(default_factory=dict)
    """Every option of the game, the set's own values overridden by the players'."""
    carried: dict[str, Any] = field(default_factory=dict)
    """Plain data brought from earlier games, such as a campaign's talents."""


@dataclass(frozen=True)
class Outcome:
    """How a game ended. Competitive games are `finished`; the length cap is a `stalemate`."""

    result: Literal["won", "lost", "finished", "stalemate"]
    summary: str
    where: str = ""
    """The stage that was reached, such as `Level 3`."""
    length: int = 0
    """In the game's own `Rules.length_unit`."""
    scores: tuple[float, ...] = ()
    winners: tuple[int, ...] = ()


@mypyc_attr(allow_interpreted_subclasses=True)
class Rules(ABC, Generic[State, View]):
    """One pack and setup, compiled once and good for any number of games. It keeps no state.

    A state is a tree of dataclasses, lists and string-keyed dicts that shares no object. A
    shuffled deck is kept unordered and drawn by chance, so that there is no order to leak.
    """

    state_type: ClassVar[type[Any]]
    length_unit: ClassVar[str] = "turns"
    loss_unit: ClassVar[str] = "Health lost"
    """What `Log.lost` counts, as the heading of a column."""
    has_secrets: ClassVar[bool] = False
    """Whether seats know things that other seats may not."""
    follow_ups: ClassVar[tuple[str, ...]] = ()
    """Topics that only complete the seat's answer before. Undo takes back both."""
    asked_afresh: ClassVar[tuple[str, ...]] = ()
    """Topics whose options any correction may change. The rules must catch `Corrected`."""

    def __init__(self, pack: Pack, setup: Setup) -> None:
        self.pack = pack
        # An older save knows nothing of an option that was added since.
        self.setup = replace(setup, options={**pack.options, **setup.options})

    def borrow_from(self, other: "Rules[Any, Any]") -> None:
        """Their pack differs only in a piece, so what they compile of the rest may be shared."""

    def seat_name(self, seat: int) -> str:
        return f"Player {seat + 1}"

    def facts(self) -> object:
        """What every seat knows before the game begins. A bot is made with this, and no more."""
        return None

    def upgraded(self, state: dict[str, Any]) -> dict[str, Any]:
        """The plain data of a state in a save of format 1, in today's shape."""
        return state

    @abstractmethod
    def begin(self) -> State:
        """The state before anything has been drawn or decided."""

    @abstractmethod
    def phase(self, state: State, log: Log) -> Flow[None]:
        """Play from one boundary to the next. At a boundary, `state` holds everything."""

    @abstractmethod
    def outcome(self, state: State) -> Outcome | None:
        """Asked at each boundary; None while the game goes on."""

    @abstractmethod
    def view(self, state: State, seat: int | None) -> View:
        """A copy of what the seat may see, at any moment. None is an onlooker."""

    def glance(self, state: State, seat: int) -> View:
        """The view for a bot that `only_looks`. It need not be a copy."""
        return self.view(state, seat)

    @abstractmethod
    def status(self, view: View) -> "Sequence[Panel]":
        """The view at a glance."""

    def briefing(self, view: View, request: Request) -> "Briefing":
        """The numbers and reasons that go with a question. Only people ask for it."""
        from delvekit.engine.status import Briefing

        return Briefing()

    def reckoning(self, view: View) -> "Panel | None":
        """The game's end, by source. Without one, it is added up from `Log.scored`."""
        return None

    def looking_back(self, view: View, events: Sequence[Event]) -> "Panel | None":
        """A `reckoning` that needs the whole game's events."""
        return None

    def button(self, request: Request, key: str) -> str:
        """An answer's label for someone who presses it, and so needs no word to type."""
        return request.options[key]

    def pointing(self, view: View, request: Request, key: str) -> Sequence[str]:
        """The keys of the things that a player points at to give this answer: a die and a box."""
        return (key,)

    def piece_for(self, view: View, request: Request, key: str) -> PieceRef | None:
        """The piece whose face stands for this answer."""
        label = request.options[key]
        for kind, pieces in self.pack.pieces.items():
            if any(piece["id"] == key and piece["name"] in label for piece in pieces):
                return kind, key
        return None

    def carry_on(self, state: State) -> dict[str, Any]:
        """Once a campaign's game is over: what `Setup.carried` is for the next one."""
        return self.setup.carried

    def gauges(self, state: State) -> "Sequence[Gauge]":
        return ()

    def correct(self, state: State, gauge: str, value: int) -> bool:
        """Set a gauge. True voids the pending request: the rules must catch `Corrected`."""
        raise KeyError(gauge)


def public_part(pack: Pack, secrets: Collection[str] | None = None) -> Pack:
    """The pack for a game's `facts`, with nothing printed.

    Its dungeons lack the fields that `secrets` names. Unless it is given, there are no dungeons.
    """
    dungeons = []
    if secrets is not None:
        dungeons = [{k: v for k, v in d.items() if k not in secrets} for d in pack.of("dungeons")]
    return Pack(
        pack.game, pack.id, pack.name, pack.version, {**pack.pieces, "dungeons": dungeons},
        pack.words, pack.figures, pack.options, {},
    )  # fmt: skip
