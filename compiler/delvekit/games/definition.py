"""What a game hands to the shared code, which never names one."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, NamedTuple

from delvekit.abilities import Ability, Vocabulary, Voice
from delvekit.diagnostics import Fault, UsageError, suggest
from delvekit.engine import Chance, Rules, Setup
from delvekit.pack import Pack, Piece
from delvekit.phrases import Pattern

if TYPE_CHECKING:  # A check would wait for these, and uses none.
    from delvekit.engine import BotMaker, Step
    from delvekit.engine.campaigns import RecordReader
    from delvekit.games.aim import Aim
    from delvekit.games.design import Designer
    from delvekit.games.help import Help
    from delvekit.games.kits import Kit
    from delvekit.pack.tables import Supply, Table


def _no_help(pack: Pack, setup: Setup) -> Help:
    from delvekit.games.help import Help

    return Help()


@dataclass(frozen=True)
class Play:
    """How a game is played."""

    cooperative: bool
    setup: Callable[[Pack, Setup], Setup]
    """Fills in what the players left open, and raises UsageError for what cannot be."""
    rules: Callable[[Pack, Setup], Rules[Any, Any]]
    smart_bot: BotMaker
    kit: Callable[[Pack, Setup, bool], Kit]
    """The smallest kit that plays the setup or, given True, all that it could draw."""
    peers: Callable[[str, Piece], object] = lambda kind, piece: kind
    """Pieces of one kind that give equal values can take one another's place, as the monsters of
    one level can. That is how a piece's worth is measured. None is a piece that has no peer."""
    landed: Callable[[Step], bool | None] | None = None
    """In a game of skill: whether a step was an attempt that landed, or None if it was no attempt
    whose chance is exactly the player's skill."""
    campaign: RecordReader | None = None
    """In a game with a campaign: reads the record that `Setup.carried` then holds."""
    usual_games: int = 1000
    """How many games `sim` plays unless told: about ten seconds' work for one core."""
    designer: Designer | None = None
    """In a game whose dungeons can be generated and tuned."""
    sweep_games: int = 300
    """The most that `sim` then gives each other party and skill. 280 bring any within 6 points."""
    rejoins: bool = False
    """Whether two games that differed in one piece often come to the same state again."""
    table: Callable[[Pack, Setup, Supply], Table] | None = None
    """Sets a game out from a supply that holds its kit. What it leaves is sorted into piles."""
    split: Callable[[str, Piece], str] = lambda kind, piece: ""
    """Names the part of its kind that a piece is piled with, if not by year, level and back."""
    help: Callable[[Pack, Setup], Help] = _no_help
    """How to play, and what the game's words and icons mean."""
    aim: Callable[[Pack, str | None, Chance], Aim | None] | None = None
    """In a game of skill: the target of a chance in this dungeon, if a person can flick at it."""

    @property
    def is_of_skill(self) -> bool:
        return self.landed is not None

    def kit_alone(self, pack: Pack, setup: Setup) -> Pack:
        """The pack that plays as the setup's printed kit does."""
        return self.kit(pack, setup, False).cut_from(pack)

    def bot(self, name: str) -> BotMaker:
        from delvekit.engine import RandomBot

        bots: Mapping[str, BotMaker] = {"smart": self.smart_bot, "random": RandomBot}
        if name not in bots:
            raise UsageError(f"There is no bot '{name}'. {suggest(name, bots)}")
        return bots[name]


class Deferred(NamedTuple):
    """A `Play` that is imported on first use, with the little of it that a check asks for."""

    load: Callable[[], Play]
    setup: Callable[[Pack, Setup], Setup]
    is_of_skill: bool = False


class _OnFirstUse:
    """A field that may be given a `Deferred`, and is read as its `Play`."""

    def __set__(self, game: Game, given: Play | Deferred | None) -> None:
        vars(game)["_play"] = given

    def __get__(self, game: Game | None, owner: type) -> Play | None:
        given = game.start if game else None
        return given.load() if isinstance(given, Deferred) else given


@dataclass(frozen=True)
class Game:
    """A game's definition. Its schema, layouts and bundled sets are found by its id."""

    id: str
    title: str
    lint: Callable[[Pack], Iterable[Fault]] = lambda pack: ()
    """Faults of the set's own pieces, judged against all that it uses."""
    face: Callable[[Pack, str, Piece], dict[str, Any]] = lambda pack, kind, piece: {}
    """What is generated for a piece's layout: `subtitle`, `rules` (paragraphs) and so on."""
    extras: Callable[[Pack], dict[str, list[Piece]]] = lambda pack: {}
    """Boards, tokens and reference cards, by kind: printed from the content, never written."""
    vocabulary: Vocabulary | None = None
    abilities: Callable[[Pack], Iterable[Ability]] = lambda pack: ()
    """Every ability in a pack, compiled."""
    play: _OnFirstUse = _OnFirstUse()
    search: Callable[[Pack], Iterable[Fault]] = lambda pack: ()
    """Slow checks of the set's own pieces, which run only under `check --balance`."""
    voice: Callable[[Pack, Ability], Voice] = Voice
    """The point of view from which one of its abilities is worded."""
    copies: Callable[[Pack], dict[str, dict[str, int]]] = lambda pack: {}
    """By kind and id, how many to print of those that abilities need more of than their `count`."""
    labels: Mapping[str, Pattern] = field(default_factory=dict)
    """By key, the names of the figures and options that players need to know of. With none, a
    booklet lists all that a set changes, by their keys."""

    @property
    def start(self) -> Play | Deferred | None:
        """As much of `play` as sets a game up, which is had without its rules and bots."""
        given: Play | Deferred | None = vars(self)["_play"]
        return given

    def played(self) -> Play:
        if self.play is None:
            raise UsageError(f"`game: {self.id}` has no rules to play: it is checked and printed.")
        return self.play

    def designed(self) -> Designer:
        if (designer := self.played().designer) is None:
            raise UsageError(f"{self.title}'s dungeons cannot be generated or tuned.")
        return designer
