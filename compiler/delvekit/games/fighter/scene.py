"""What an ability can see and change as it resolves."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any

from delvekit.dialect import Acting, OneOf
from delvekit.engine import Flow
from delvekit.games.fighter.state import Held, Table

if TYPE_CHECKING:
    from delvekit.games.fighter.cards import Card
    from delvekit.games.fighter.referee import Referee
    from delvekit.games.fighter.words import FighterAbility

ALL = 10**6
"""More than any monster's damage."""


@dataclass(slots=True)
class Blow:
    """A miss's damage, on its way to one hero."""

    hero: int
    prevented: int = 0
    reflected: int = 0

    def amount(self, table: Table) -> int:
        if table.fight.immune == self.hero:
            return 0
        return max(0, table.miss_damage() - self.prevented)


@dataclass(slots=True)
class Throw:
    """A die that has come to rest. A miss has section 0."""

    hero: int
    die: str
    weapons: tuple[Card, ...]
    section: int
    icon: bool
    blow: Blow
    color: str | None = None
    """The colour of the ability that the icon triggers."""
    multiplier: int = 1
    flat: int = 0
    again: bool = False
    void: bool = False
    afterwards: list[Callable[[int], Acting]] = field(default_factory=list)
    """What waits for the damage that it deals."""

    def damage(self, table: Table) -> int:
        """Multiply first, then add (F41)."""
        bonus = sum(weapon.data["damage"] for weapon in self.weapons) + table.fight.party_damage
        return max(0, self.section * self.multiplier + self.flat + (bonus if self.section else 0))


@dataclass(slots=True, eq=False)
class Scene:
    """One ability of one card in play, at one moment."""

    referee: Referee
    card: Card
    held: Held
    key: str
    bearer: int | None
    """The hero who has the card. A monster has none."""
    throw: Throw | None = None
    blow: Blow | None = None

    @property
    def table(self) -> Table:
        return self.referee.table

    @property
    def ability(self) -> FighterAbility:
        return self.card.abilities[self.key]

    @property
    def owner(self) -> int:
        assert self.bearer is not None
        return self.bearer

    @property
    def seat(self) -> int:
        """Who makes its choices: the bearer, or for a monster the thrower or the leader."""
        at = self.bearer
        if at is None:
            at = self.throw.hero if self.throw else self.table.leader
        return self.table.heroes[at].seat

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

    def is_ready(self) -> bool:
        ability = self.ability
        return (
            self.key not in self.held.spent
            and ability.test.holds(self)
            and ability.affordable(self)
            and (bool(ability.manual) or ability.steps.matters(self))
        )

    def pick(self, choice: OneOf[Any, Any]) -> Flow[int]:
        return self.referee.pick_way(self, choice)
