"""How a coaster's text refers to its bearer, the monster and everyone else."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from delvekit.abilities import Ability
from delvekit.abilities.english import Clause, Order
from delvekit.pack import Pack

CHOSEN = "that character"
_THIRD_PERSON = {"are": "is", "have": "has", "miss": "misses"}


class Noun(NamedTuple):
    subject: str
    object: str
    possessive: str
    singular: bool = True
    fresh: bool = False
    """Each mention may be someone else, so two clauses cannot share it."""

    @classmethod
    def named(cls, name: str, fresh: bool = False) -> "Noun":
        return cls(name, name, f"{name}'s", fresh=fresh)

    def verb(self, verb: str) -> str:
        return _THIRD_PERSON.get(verb, f"{verb}s") if self.singular else verb

    def does(self, verb: str, rest: str = "") -> str:
        """A step: `it heals 2`, or for the reader plain `heal 2`."""
        predicate = f"{self.verb(verb)} {rest}".strip()
        if self is YOU and verb != "are":
            return Order(predicate)
        return Clause(self.subject, predicate, CHOSEN if self.fresh else "")

    def states(self, verb: str, rest: str) -> str:
        """A condition: `you have 3 HP or less`."""
        return Clause(self.subject, f"{self.verb(verb)} {rest}")

    @property
    def own(self) -> str:
        """`your`, `its` or `their`, once the noun has been said."""
        if self is YOU:
            return "your"
        return "its" if self in (IT, THE_MONSTER) else "their"


YOU = Noun("you", "you", "your", singular=False)
THEY = Noun("they", "them", "their", singular=False)
IT = Noun("it", "it", "its")
THE_MONSTER = Noun.named("the monster")


class Voice:
    """The point of view of one ability's text."""

    def __init__(self, pack: Pack, ability: Ability[Any, Any]) -> None:
        self.pack = pack
        self.ability = ability
        self.when = ability.when
        self.kind = ability.source.kind
        hears_all = ability.data.get("whose") == "any"
        self.bearer: Noun | None = None
        if ability.source.field[0] == "curse":
            alone = self.when in ("room_entered", "battle_starts", "battle_ends") or hears_all
            self.bearer = Noun.named("the victim") if alone else THEY
        elif "bearer" in ability.roles:
            self.bearer = THEY if self.kind == "rooms" else YOU
        self.hears_own = self.bearer is not None and not hears_all
        self.character = THEY
        if self.bearer and (
            self.hears_own or self.when in ("room_entered", "battle_starts", "battle_ends")
        ):
            self.character = self.bearer
        elif self.when == "dies":
            self.character = Noun.named("the slayer")
        strikes = self.when in ("would_strike", "strikes")
        self.monster = IT if self.kind == "monsters" or strikes else THE_MONSTER
        steps = ability.data.get("do", ())
        self.says_survival = (
            self.when == "hits"
            and not ability.manual
            and all(self._needs_survival(step) for step in steps)
        )
        """Whether the opening can say, for every step, that a killing hit does not count."""

    def _needs_survival(self, step: Mapping[str, Any]) -> bool:
        at_monster = step.get("to", "self") in ("monster", "self" * (self.kind == "monsters"))
        return "else" not in step and ("become" in step or ("heal" in step and at_monster))

    @property
    def if_it_survives(self) -> str:
        """What a step that a killing hit would skip must say for itself."""
        return " if it survives" if self.when == "hits" and not self.says_survival else ""

    @property
    def itself(self) -> Noun:
        """Whom `self`, or a missing `to`, means."""
        return self.bearer or (self.monster if self.kind == "monsters" else self.character)

    @property
    def attacker(self) -> Noun:
        struck = self.when in ("would_strike", "strikes")
        return Noun.named("the attacker") if struck else self.character

    @property
    def choice(self) -> str:
        return "of your choice" if self.bearer is YOU else "of the party's choice"

    @property
    def for_battle(self) -> str:
        """How long something lasts that ends with the battle."""
        over = self.when == "battle_ends" or (self.when is None and self.kind == "treasures")
        return "next battle" if over else "this battle"
