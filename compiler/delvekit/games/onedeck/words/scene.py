"""What an ability can see and change as it resolves."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, ClassVar, NamedTuple, TypeAlias

from delvekit import abilities
from delvekit.abilities import AnyVerb, Chooser, Holder, InPlay, Subject
from delvekit.abilities.runtime.events import Event
from delvekit.engine import Decision, Flow, Log, PieceRef, decide
from delvekit.games.onedeck.pieces import Cards, Encounter, Power
from delvekit.games.onedeck.state import ANY, COLORS, Die, Hero, Table, Uncovered
from delvekit.games.onedeck.words.nouns import item_text
from delvekit.games.onedeck.words.party import Party
from delvekit.games.onedeck.words.voice import Voice, power_label
from delvekit.phrases import capital


@dataclass
class Terms:
    """What the standing rules make of a turn or an encounter."""

    doors: int
    heroic: int
    trade_dice: int
    armored: set[str] = field(default_factory=set)
    skulls: set[str] = field(default_factory=set)
    apart: bool = False


class Toll:
    """What an encounter's uncovered boxes come to."""

    def __init__(self, left: Uncovered, hearts: int, time: int) -> None:
        self.left, self.hearts, self.time = left, hearts, time
        self.loot, self.returns = True, False
        self.boss_heals = self.xp = 0


class Happening:
    """The facts of one trigger, shared by all the abilities that hear it."""

    die: Die | None = None
    discarded = False
    damage = 0
    excess = 0
    skips = False
    terms: Terms
    toll: Toll


class Offer(NamedTuple):
    """What a bot is told of a feat or a skill that its hero may use."""

    hero: str
    power: Power


class DieChoice(NamedTuple):
    """What a bot is told of the dice that a hero may pay with or alter."""

    hero: str
    dice: dict[str, Die]
    asker: Any
    """The verb, or the resource that is being paid."""
    owed: int
    """What is still to pay, or the verb's own number."""


class Moves(Party):
    """The table, and what a word may have done to it. The referee does what sets off abilities."""

    def __init__(self, cards: Cards, table: Table, log: Log) -> None:
        super().__init__(cards, table)
        self.log = log

    def label(self, power: Power) -> str:
        return power_label(self.cards.pack, power) if self.log.is_read else ""

    def item(self, card: Encounter) -> str:
        """What a card gives as an item, for a prompt."""
        return "; ".join(filter(None, [item_text(card.item), *map(self.label, card.traits)]))

    def hero_question(
        self, purpose: str, prompt: str, heroes: Iterable[Subject], seat: int = 0
    ) -> Decision:
        return Decision(seat, "hero", prompt, {hero.key: hero.name for hero in heroes}, purpose)

    def pick_card(self, hero: Hero, what: str, ids: Sequence[str]) -> Flow[str]:
        labels = dict.fromkeys(ids, "")
        for card in map(self.card, ids if self.log.is_read else ()):
            use = self.label(card.skill) if what == "skill" and card.skill else self.item(card)
            labels[card.id] = f"{card.name}, {self.next_xp(card.id)} XP: {use}"
        prompt = self.log.words("Which {what} becomes XP?", what=what)
        return decide(Decision(hero.seat, f"give up {what}", prompt, labels, hero.id))

    def to_xp(self, held: list[str], id: str) -> None:
        held.remove(id)
        self.log("xp", "{name} becomes {xp} XP.", name=self.card(id).name, xp=self.next_xp(id))
        self.table.xp.append(id)

    def heal(self, hero: Hero, amount: int, cause: "Cause | None" = None) -> Flow[None]:
        def mend(n: int) -> int:
            if healed := min(n, hero.damage):
                hero.damage -= healed
                self.log("healed", "{name} heals {healed}.", name=hero.name, healed=healed)
            return healed

        if self.stage is None:
            mend(amount)
        elif hero.damage:
            yield from self.stage.simply(self.event("heal", hero, amount, cause), mend)

    def event(self, name: str, hero: Hero | None, n: int | None, cause: "Cause | None") -> Event:
        if isinstance(cause, Scene) and self.stage:
            return self.stage.event(name, cause, hero, n)
        return Event(name, hero, n, None, [piece_behind(cause)] if cause else [])

    def discard(self, hero: Hero, die: Die, verb: str = "discards") -> None:
        hero.dice.remove(die)
        if self.log.is_read:
            self.log("discarded", "{name} {verb} {die}.", name=hero.name, verb=verb, die=die.label)

    def offer(self, hero: Hero, power: Power) -> Flow[bool]:
        raise NotImplementedError

    def roll(self, hero: Hero, colors: Sequence[str]) -> Flow[list[Die]]:
        raise NotImplementedError

    def reroll(self, hero: Hero, dice: Sequence[Die]) -> Flow[None]:
        raise NotImplementedError

    def spend_time(self, time: int, cause: "Cause | None" = None) -> Flow[None]:
        raise NotImplementedError

    def introduce(self, powers: Sequence[Power]) -> None:
        raise NotImplementedError

    def regain_time(self, time: int) -> None:
        raise NotImplementedError

    def regainable(self) -> int:
        raise NotImplementedError

    def vacancies(self) -> int:
        raise NotImplementedError

    def deal_doors(self, most: int) -> None:
        raise NotImplementedError

    def split_damage(self, damage: int, cause: "Cause") -> Flow[None]:
        raise NotImplementedError

    def hurt(
        self, shares: Sequence[tuple[Hero, int]], cause: "Cause", is_paid: bool = False
    ) -> Flow[None]:
        raise NotImplementedError

    def survive(self) -> Flow[None]:
        raise NotImplementedError


class Scene(abilities.Scene):
    way_key: ClassVar[str] = "way {}"

    def __init__(self, moves: Moves, power: Power, hero: Hero | None, event: Happening) -> None:
        super().__init__(power.ability, moves.log)
        self.moves, self.table = moves, moves.table
        self.stage = moves.stage
        self.power, self.event = power, event
        self.hero = hero
        """The power's owner, or else the hero to whom the event happened."""
        self._piece: InPlay | None = None

    @property
    def owner(self) -> Hero:
        assert self.hero is not None
        return self.hero

    def colors_for(self, wanted: str) -> list[str]:
        """A die that the supply lacks is not gained (O22)."""
        return [c for c in (COLORS if wanted == ANY else (wanted,)) if self.moves.supply(c)]

    def pick_color(self, hero: Hero, wanted: str) -> Flow[str | None]:
        colors = {c: capital(c) if self.log.is_read else "" for c in self.colors_for(wanted)}
        if not colors:
            self.log("supply", "The supply has no such die left.")
            return None
        prompt = self.log.words("{name}: a die of which colour?", name=self.power.name)
        return (yield from decide(Decision(hero.seat, "color", prompt, colors)))

    def pick_die(
        self,
        hero: Hero,
        question: str,
        dice: Sequence[Die],
        asker: object,
        owed: int = 0,
        may_stop: bool = False,
    ) -> Flow[Die | None]:
        by_key = {die.key: die for die in sorted(dice)}
        labels = {key: die.label if self.log.is_read else "" for key, die in by_key.items()}
        labels |= {"stop": "No more"} if may_stop else {}
        prompt = self.log.words("{name}: {question}", name=self.power.name, question=question)
        about = DieChoice(hero.id, by_key, asker, owed)
        return by_key.get((yield from decide(Decision(hero.seat, "die", prompt, labels, about))))

    # What the shared words ask of a host.

    def piece(self) -> InPlay:
        # Looking changes nothing: the table lists a piece only once it has been used.
        key = self.power.key_for(self.hero)
        self._piece = self.table.pieces.get(key) or self._piece or InPlay(key)
        return self._piece

    def chooser(self) -> Chooser:
        return Chooser(self.hero.seat, self.hero.name) if self.hero else Chooser(0, "The party")

    def hand_to(self, who: Subject | None) -> Subject | None:
        before, self.hero = self.hero, who if isinstance(who, Hero) else None
        return before

    def pieces_of(self, who: Subject | None) -> Sequence[tuple[InPlay, Holder]]:
        hero = who if isinstance(who, Hero) else self.hero
        powers = self.moves.powers(hero) if hero else []
        if who is None:
            powers = [p for p in [*powers, *self.moves.effects()] if p.piece == self.power.piece]
        lying = [(self.table.pieces.get(p.key_for(hero)), p.ability.holder) for p in powers]
        return [(piece, holder) for piece, holder in lying if piece]

    def voice(self) -> Voice:
        return Voice(self.moves.cards.pack, self.power)

    def stream(self, purpose: str) -> str:
        return f"{purpose} {self.table.bouts}"

    def offer(self) -> Flow[bool]:
        return self.moves.offer(self.owner, self.power)

    def taken_up(self) -> None:
        if self.ability.limit != "always" or self.ability.holder.counters:
            piece = self.piece()
            self.table.pieces[piece.id] = piece
        if self.log.is_read and self.ability.steps.verbs:
            self.log("ability", "{text}", text=self.moves.label(self.power), name=self.power.name)

    def whom(self, verb: AnyVerb, able: Mapping[str, Subject]) -> Decision:
        prompt = self.log.words("{name}: which hero?", name=self.power.name)
        return self.moves.hero_question(verb.name, prompt, able.values(), self.chooser().seat)

    def about(self) -> Power:
        return self.power


Cause: TypeAlias = Scene | PieceRef
"""The ability that does something, or the piece for whose sake the rules do."""


def piece_behind(cause: Cause) -> PieceRef:
    return cause.power.piece if isinstance(cause, Scene) else cause
