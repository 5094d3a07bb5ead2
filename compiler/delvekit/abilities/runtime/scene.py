"""The host's protocol: all that the shared words ask of a game as one ability resolves."""

from collections.abc import Callable, Mapping, Sequence
from typing import ClassVar, NamedTuple

from mypy_extensions import mypyc_attr

from delvekit.abilities.language.declarations import Holder, Subject
from delvekit.abilities.language.words import Ability, AnyVerb, Data, Watched
from delvekit.abilities.runtime.events import Event
from delvekit.abilities.runtime.pieces import InPlay, Lasting
from delvekit.abilities.text.voice import Voice
from delvekit.engine import Decision, Flow, Log


class Chooser(NamedTuple):
    seat: int
    name: str


@mypyc_attr(allow_interpreted_subclasses=True)
class Scene(Watched):
    """One ability of one piece at one moment. A game's scene adds what its own words need."""

    way_topic: ClassVar[str] = "one_of"
    way_key: ClassVar[str] = "way-{}"
    """How `one_of` asks. Saves and programs hold each game's released topic and keys."""
    former_way_key: ClassVar[Callable[[Sequence[Data]], str] | None] = None
    """A way's key in saves of format 1, if it was another. Ways that shared one are one way."""
    hides_idle_ways: ClassVar[bool] = False
    """A way that cannot be taken in full is no way out of the others."""
    spends_in_vain: ClassVar[bool] = False
    """An ability that leaves no choice is used up even when it can do nothing."""

    def __init__(self, ability: Ability, log: Log) -> None:
        self.stage = None
        self.ability = ability
        self.log = log
        self.chosen: Subject | None = None
        """The last one that a step picked: `same`."""
        self.repeats: int | None = None
        """How many passes the `repeat` under way has made."""
        self.candidate: Subject | None = None
        """The one whom a `where` is testing."""
        self.rolls: Mapping[object, int] | None = None
        """What its steps' dice have shown."""
        self.heard: Event | None = None
        """The one that it has heard."""
        self.lasting: Lasting | None = None
        """What granted the ability."""
        self.granter: Subject | None = None
        self.changed: tuple[object, int] | None = None
        """The amount of the step in hand, as those who heard of it have left it."""

    def piece(self) -> InPlay:
        """The copy whose ability it is."""
        raise NotImplementedError

    def chooser(self) -> Chooser:
        """Who makes its choices and tosses its coins."""
        raise NotImplementedError

    def voice(self) -> Voice:
        raise NotImplementedError

    def stream(self, purpose: str) -> str:
        """The random stream for a chance that it asks for."""
        return purpose

    def offer(self) -> Flow[bool]:
        """Ask whether an optional ability is used."""
        raise NotImplementedError

    def taken_up(self) -> None:
        """It is being used, and is about to be paid for."""

    def announce(self) -> None:
        """Its steps are about to run."""

    def whom(self, verb: AnyVerb, able: Mapping[str, Subject]) -> Decision:
        """The question for a `choose`, whose answer is one of these keys."""
        prompt = self.log.words("{piece}: whom?", piece=self.ability.holder.name)
        options = {key: who.name for key, who in able.items()}
        return Decision(self.chooser().seat, "choose", prompt, options, verb)

    def takes_part(self, who: Subject) -> bool:
        """Whether they are in a state to be asked."""
        return True

    def hand_to(self, who: Subject | None) -> Subject | None:
        """Let this player pay in the bearer's place. Says who it was before."""
        raise NotImplementedError

    def pieces_of(self, who: Subject | None) -> Sequence[tuple[InPlay, Holder]]:
        """All that a player has in play or, for nobody, the piece whose ability this is."""
        return [(self.piece(), self.ability.holder)]

    def about(self) -> object:
        """What a bot needs in order to weigh its steps, and its seat may know."""
        return None
