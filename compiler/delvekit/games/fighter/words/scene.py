"""What an ability sees as it resolves: its card, and the throw or the blow in hand."""

from collections.abc import Mapping, Sequence
from typing import ClassVar, NamedTuple

from mypy_extensions import mypyc_attr, trait

from delvekit import abilities
from delvekit.abilities import AnyVerb, Chooser, Holder, InPlay, Subject
from delvekit.abilities.runtime.events import Event
from delvekit.engine import Decision
from delvekit.games.fighter.pieces import CAPTIVE, Card
from delvekit.games.fighter.words.moves import Blow, Moves, Throw
from delvekit.games.fighter.words.voice import Voice, ability_label, in_full


class Use(NamedTuple):
    """An ability on offer, as a bot is told of it."""

    card: Card
    key: str
    counters: dict[str, int]
    bearer: int | None
    throw: Throw | None = None
    blow: Blow | None = None
    amount: int | None = None
    """That of the event which it has heard."""
    chosen: str = ""
    """The key of `same`."""
    spent: dict[str, str] | None = None


class Pick(NamedTuple):
    """A step that asks whom it is aimed at, as a bot is told of it."""

    verb: AnyVerb
    use: Use


class Scene(abilities.Scene):
    way_topic: ClassVar[str] = "way"
    way_key: ClassVar[str] = "way {}"

    def __init__(
        self,
        moves: Moves,
        card: Card,
        held: InPlay,
        key: str,
        bearer: int | None,
        throw: Throw | None = None,
        blow: Blow | None = None,
    ) -> None:
        super().__init__(card.abilities[key], moves.log)
        self.moves, self.table = moves, moves.table
        self.stage = moves.stage
        self.card, self.held, self.key = card, held, key
        self.bearer = bearer
        """The hero who has the card. A monster has none."""
        self.throw, self.blow = throw, blow
        self.dealt = 0
        """The damage of its throw, once that has been dealt."""
        self.named = ""
        """The special throw that has been named for a dare."""

    @property
    def owner(self) -> int:
        assert self.bearer is not None
        return self.bearer

    @property
    def thrown(self) -> Throw:
        assert self.throw is not None
        return self.throw

    @property
    def struck(self) -> Blow:
        return self.blow or self.thrown.blow

    def threat(self) -> int:
        """The damage that is still coming to a hero."""
        return 0 if self.throw and self.throw.section else self.struck.amount(self.table)

    def causes(self, name: str, who: Subject, amount: int) -> Event:
        stage = self.moves.stage
        return stage.event(name, self, who, amount) if stage else Event(name, who, amount)

    # What the shared words ask of a host.

    def piece(self) -> InPlay:
        return self.held

    def chooser(self) -> Chooser:
        """The bearer, or for a monster the thrower or the leader."""
        at = self.bearer
        if at is None:
            at = self.throw.hero if self.throw else self.table.leader
        return Chooser(self.table.heroes[at].seat, self.table.heroes[at].name)

    def takes_part(self, who: Subject) -> bool:
        return any(hero is who and hero.conscious for hero in self.table.heroes)

    def hand_to(self, who: Subject | None) -> Subject | None:
        heroes = self.table.heroes
        before = None if self.bearer is None else heroes[self.bearer]
        self.bearer = next((at for at, hero in enumerate(heroes) if hero is who), None)
        return before

    def pieces_of(self, who: Subject | None) -> Sequence[tuple[InPlay, Holder]]:
        hero = next((hero for hero in self.table.heroes if hero is who), None)
        if hero is None:
            return [(self.held, self.ability.holder)]
        get = self.moves.facts.cards.get
        gear = [(held, get("equipment", held.id, self.table.unlisted).holder) for held in hero.gear]
        return [(hero.sheet, get("heroes", hero.sheet.id).holder), *gear]

    def voice(self) -> Voice:
        return Voice(self.moves.pack, self.card, self.ability)

    def stream(self, purpose: str) -> str:
        return f"{purpose} round {self.table.rounds}"

    def label(self) -> str:
        return ability_label(self.moves.pack, self.card, self.key) if self.log.is_read else ""

    def taken_up(self) -> None:
        if self.ability.steps.verbs:
            pack, is_read = self.moves.pack, self.log.is_read
            self.log(
                "ability", "{label}", label=in_full(pack, self.card, self.key) if is_read else ""
            )
        if self.card.kind == CAPTIVE:
            captives = self.table.heroes[self.owner].captives
            # Of two alike, the last is the one on offer. The other may still be used.
            captives.remove(next(each for each in captives[::-1] if each.id == self.held.id))
        elif self.card.is_spent_by(self.ability):
            self.moves.use_up(self.owner, self.held)

    def whom(self, verb: AnyVerb, able: Mapping[str, Subject]) -> Decision:
        names = {key: who.name for key, who in able.items()}
        prompt = verb.question(self) if isinstance(verb, Asking) and self.log.is_read else ""
        prompt = prompt or self.log.words("{piece}: whom?", piece=self.card.name)
        return Decision(self.chooser().seat, verb.name, prompt, names, Pick(verb, self.about()))

    def about(self) -> Use:
        counters = dict(self.held.counters)
        amount = self.heard.amount if self.heard else None
        chosen = self.chosen.key if self.chosen else ""
        card, spent = self.card, dict(self.held.spent)
        return Use(
            card, self.key, counters, self.bearer, self.throw, self.blow, amount, chosen, spent
        )


@trait
@mypyc_attr(allow_interpreted_subclasses=True)
class Asking:
    """A verb that may ask whom it is aimed at. Its name is the question's topic."""

    def question(self, scene: Scene) -> str:
        raise NotImplementedError
