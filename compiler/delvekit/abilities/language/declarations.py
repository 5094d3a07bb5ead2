"""What a game declares, from which the words of every game get their meaning in it."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any, Final, Generic, Literal, NamedTuple, Protocol, TypeAlias, TypeVar

from mypy_extensions import mypyc_attr

from delvekit.abilities.language.limits import Limited
from delvekit.abilities.language.spellings import Spellings
from delvekit.engine import Flow
from delvekit.pack import Pack, Piece, Source
from delvekit.phrases import Clause, Noun, Pattern, Plural, Said, own_word, phrase

S = TypeVar("S")
V = TypeVar("V")
BEARER: Final = "bearer"
"""As a role's kind: whatever kind the ability's own holder says."""


class Subject(Protocol):
    """Someone on the table whom a step can be aimed at."""

    @property
    def key(self) -> str: ...

    @property
    def name(self) -> str: ...


class Holder:
    """What a piece gives to each ability that is written on it."""

    def __init__(
        self,
        name: str,
        roles: Iterable[str] = (),
        bearer: str = "",
        counters: Mapping[str, int] | None = None,
        is_listed: bool = True,
        piece_name: str = "",
    ) -> None:
        self.name = name
        """What prompts and transcripts call its abilities."""
        self.piece_name = piece_name or name
        """What its counters lie on, in a game whose abilities go by names of their own."""
        self.roles = frozenset(roles)
        """The roles that it supplies, beyond the trigger's."""
        self.bearer = bearer
        """The kind of subject that `self` is, if there is one."""
        self.counters = dict(counters) if counters else {}
        """Those that it starts with, as they were written."""
        self.starting = {name.casefold(): n for name, n in counters.items()} if counters else {}
        self.limited: dict[str, Limited] = {}
        """Its limited abilities by key, each listed as it is compiled."""
        self.is_listed = is_listed
        """False for a piece that people typed in at a table, which no report counts."""
        self.is_granted = False
        """Its abilities are written on no piece, and given by another's."""
        self.granted_by = ""
        """The kind of subject that gave them."""
        self.runs_out = False
        """They were granted for only so many `times`."""
        self.abilities: dict[object, object] = {}
        """Each as it is compiled, so that a bot can see what a counter or a refresh leads to."""


class Trigger:
    """A moment at which abilities resolve, and the roles that exist at that moment."""

    def __init__(
        self, name: str, about: str, roles: Iterable[str] = (), only_reckons: bool = False
    ) -> None:
        self.name = name
        self.about = about
        self.roles = frozenset(roles)
        self.only_reckons = only_reckons
        """Its abilities only adjust numbers, so that they can be tried out beforehand."""


class Role(Generic[S, V]):
    """A name for one subject: the first of `members` whom a step suits."""

    def __init__(
        self,
        name: str,
        kind: str,
        members: Callable[[S], Sequence[Subject]],
        noun: Callable[[V], Noun],
        needs: str = "",
    ) -> None:
        self.name = name
        self.kind = kind
        self.members = members
        self.noun = noun
        self.needs = needs
        """What the trigger or the holder must supply."""


Selector: TypeAlias = Literal["each", "choose", "random"]


_BARE: Final = {
    "character": Plural("character", "characters"),
    "ally": Plural("other character", "other characters"),
    "monster": Plural("monster", "monsters"),
    "other_monster": Plural("other monster", "other monsters"),
    "fallen": Plural("knocked-out character", "knocked-out characters"),
    "encounter": Plural("encounter to come", "encounters to come"),
    "hero": Plural("hero", "heroes"),
    "adventurer": Plural("adventurer", "adventurers"),
    "pet": Plural("pet of yours", "pets of yours"),
}


class Pool(Generic[S, V]):
    """Subjects to pick from, in the order in which they are offered and affected."""

    def __init__(
        self,
        name: str,
        kind: str,
        members: Callable[[S], Sequence[Subject]],
        noun: Callable[[V, Selector], Noun],
        needs: str = "",
    ) -> None:
        self.bare = _BARE.get(name, Plural(name.replace("_", " "), f"{name.replace('_', ' ')}s"))
        """Its members with no article, as in "the hero with the most HP" and "2 heroes"."""
        self.foremost: Plural | None = None
        """Those at an `{extreme}` of a quantity, as in "your largest pet"."""
        self.whole: Pattern | None = None
        """All of them, where "the" and the bare noun would be clumsy."""
        self.name = name
        self.kind = kind
        self.members = members
        self.noun = noun
        self.needs = needs


Relation: TypeAlias = Literal["at_least", "under", "at_most", "over", "is", "is_not"]
_RELATIONS: Final = {
    "at_least": Pattern("{amount} or more"),
    "under": Pattern("under {amount}"),
    "at_most": Pattern("{amount} or less"),
    "over": Pattern("more than {amount}"),
    "is": Pattern("exactly {amount}"),
    "is_not": Pattern("anything but {amount}"),
}


class Bound:
    """One side of a comparison. As text, it is a bare number: `3 or more`."""

    def __init__(self, relation: Relation, number: int | None) -> None:
        self.relation = relation
        self.number = number
        """None for half of the most that there can be."""

    def needs_over(self, most: int) -> bool:
        """Whether only a greater number could meet it, as it is written."""
        return self.relation != "at_most" and (self.number or 0) > most

    def needs_under(self, least: int) -> bool:
        return self.relation != "at_least" and (self.number or 0) < least

    def of(self, amount: object) -> str:
        """The same with the number's noun: `3 HP or more`."""
        return _RELATIONS[self.relation](amount=amount)

    def __str__(self) -> str:
        return self.of(phrase("half") if self.number is None else self.number)


Style: TypeAlias = Literal["count", "mass", "scale"]
"""One has the fewest treasures, the least gold and the lowest level."""
WHO: Final = Noun(Pattern("who"))
THAT: Final = Noun(Pattern("that"), own=Pattern("its"))
"""The candidate of a `where`, whose test is worded as a relative clause."""


def owned(who: Noun, things: object) -> str:
    """`the monster's HP`, `your treasures`, `whose size`."""
    if who is WHO or who is THAT:
        return phrase("whose {things}", things=things)
    return phrase("{whose} {things}", whose=who.possessive, things=things)


@mypyc_attr(allow_interpreted_subclasses=True)
class Quantity(Generic[S, V]):
    """A number on the table. Declared once, it can be tested, used as an amount and ranked by."""

    def __init__(
        self,
        name: str,
        triggers: Sequence[str] | None = None,
        roles: Sequence[str] = (),
        kinds: Sequence[str] = (),
    ) -> None:
        self.name = name
        self.triggers = triggers
        self.roles = roles
        self.kinds = kinds
        """The kinds of subject that have one each. With none, it is the table's."""
        self.noun: Pattern | None = None
        self.extremes: tuple[Pattern, Pattern] | None = None
        """Its own adjectives for having the most and the least of it."""
        self.style: Style = "count" if name.endswith("s") else "mass"

    def called(self, noun: Pattern, style: Style = "mass") -> "Quantity[S, V]":
        """A subject's is a bare noun, `treasures`. The table's is whole: `your gold`."""
        self.noun, self.style = noun, style
        return self

    def ranging(self, most: Pattern, least: Pattern) -> "Quantity[S, V]":
        self.extremes = (most, least)
        return self

    def bare(self) -> str:
        return self.noun() if self.noun else own_word(self.name.replace("_", " "))

    def things(self, voice: V, who: Noun | None) -> str:
        """`the monster's HP`."""
        if who is not None:
            return owned(who, self.bare())
        return self.bare() if self.noun else phrase("the {things}", things=self.bare())

    def usual_role(self, holder: Holder) -> str:
        """Whose it is, where no `of` says."""
        return "self"

    def read(self, scene: S, who: Subject | None) -> int | None:
        """None where there is no such number just now, so that no comparison holds."""
        raise NotImplementedError

    def most(self, scene: S, who: Subject | None) -> int:
        """What `half` is half of, where the schema allows that word."""
        raise NotImplementedError

    def cycles(self, every: int, is_odd: bool, negated: bool) -> str:
        """Its own way to say `every`, `odd` and `even`, if it has one."""
        return ""

    def each(self, voice: V, who: Noun | None) -> str:
        """What follows "for each"."""
        raise NotImplementedError

    def compared(self, voice: V, who: Noun | None, bound: Bound) -> Said:
        raise NotImplementedError

    def never(self, bound: Bound, pack: Pack, source: Source) -> str | None:
        """Why nothing in the set can meet the bound where it is written, if that is so."""
        return None


@mypyc_attr(allow_interpreted_subclasses=True)
class Tally(Quantity[S, V]):
    """A quantity that is read off the scene.

    `test` has the place `{bound}`, or is one pattern for each relation, with the place `{n}`.
    """

    def __init__(
        self,
        name: str,
        count: Callable[[S], int | None],
        each: Pattern,
        test: Pattern | Mapping[str, Pattern],
        triggers: Sequence[str] | None = None,
        roles: Sequence[str] = (),
        kinds: Sequence[str] = (),
    ) -> None:
        super().__init__(name, triggers, roles, kinds)
        self._count, self._each, self._test = count, each, test

    def read(self, scene: S, who: Subject | None) -> int | None:
        return self._count(scene)

    def each(self, voice: V, who: Noun | None) -> str:
        return self._each()

    def compared(self, voice: V, who: Noun | None, bound: Bound) -> Said:
        if isinstance(self._test, Pattern):
            return self._test(bound=bound)
        return self._test[bound.relation](n=bound.number)


@mypyc_attr(allow_interpreted_subclasses=True)
class Resource(Generic[S, V]):
    """Something to `pay`, `gain` or `lose`. The game's schema says which of those it allows."""

    def __init__(
        self,
        name: str,
        amount: Plural,
        triggers: Sequence[str] | None = None,
        roles: Sequence[str] = (),
    ) -> None:
        self.name = name
        self.amount = amount
        self.triggers = triggers
        self.roles = roles

    def can_pay(self, scene: S, n: int) -> bool:
        raise NotImplementedError

    def pay(self, scene: S, n: int) -> Flow[None] | None:
        return self.lose(scene, n)

    def can_gain(self, scene: S, n: int) -> bool:
        return True

    def gain(self, scene: S, n: int) -> Flow[None] | None:
        raise NotImplementedError

    def can_lose(self, scene: S, n: int) -> bool:
        return self.can_pay(scene, n)

    def lose(self, scene: S, n: int) -> Flow[None] | None:
        raise NotImplementedError

    def held(self, scene: S) -> int:
        """How many there are to lose half of, where the schema allows that word."""
        raise NotImplementedError

    def half(self) -> str:
        raise NotImplementedError

    def paid(self, voice: V, goods: str) -> Said:
        return Clause(phrase("pay {goods}", goods=goods), goods, "pay")

    def gained(self, voice: V, goods: str) -> Said:
        return Clause(phrase("gain {goods}", goods=goods), goods, "gain")

    def lost(self, voice: V, goods: str) -> Said:
        return Clause(phrase("lose {goods}", goods=goods), goods, "lose")


AnyRole: TypeAlias = Role[Any, Any]
AnyPool: TypeAlias = Pool[Any, Any]
AnyQuantity: TypeAlias = Quantity[Any, Any]
AnyResource: TypeAlias = Resource[Any, Any]


class Lying(NamedTuple):
    """A piece on the table: its plural kind, and its data in the pack."""

    kind: str
    piece: Piece


class Marked(Protocol):
    """Whatever counters lie on."""

    counters: dict[str, int]


class Seat:
    """A player as a subject, in a game where no one piece stands for them."""

    def __init__(self, name: str) -> None:
        self.key, self.name = "player", name


@mypyc_attr(allow_interpreted_subclasses=True)
class Contents(Generic[S]):
    """What lies on a game's table, for filters and counters."""

    def __init__(self, player: AnyRole | None = None) -> None:
        self.player = player
        """The role `player`, whose member is a `Seat`."""

    def usual_holder(self, holder: Holder) -> str:
        """Whom `has` and `is` are about, where no `of` says."""
        return "player" if self.player else "self"

    def in_play(self, scene: S) -> Sequence[Lying]:
        return ()

    def held_by(self, scene: S, who: Subject) -> Sequence[Lying]:
        return ()

    def piece_of(self, scene: S, who: Subject) -> Lying | None:
        """The piece that a subject is."""
        return None

    def marked(self, scene: S, who: Subject) -> Marked | None:
        """Where a subject's counters lie."""
        return None

    def bears_counters(self, kind: str) -> bool:
        return True

    def is_active(self, scene: S, pool: str, who: Subject) -> bool:
        """False for a member of a pool who is out of the game for now, and is not counted."""
        return True

    def tie_breaker(self, scene: S) -> int | None:
        """The seat that breaks ties, if that is not the scene's chooser."""
        return None


def lying(pack: Pack, kind: str, id: str) -> Lying:
    """A piece that was typed in at a table is known only by its kind."""
    return Lying(kind, pack.piece(kind, id) if id in pack.names.get(kind, ()) else {})


class Declarations:
    """All that a game tells the shared words about itself."""

    def __init__(
        self,
        triggers: Iterable[Trigger],
        supplies: Mapping[str, str],
        roles: Iterable[AnyRole] = (),
        pools: Iterable[AnyPool] = (),
        quantities: Iterable[AnyQuantity] = (),
        resources: Iterable[AnyResource] = (),
        spellings: Spellings | None = None,
        contents: Contents[Any] | None = None,
    ) -> None:
        self.triggers = {each.name: each for each in triggers}
        self.supplies = supplies
        """What a trigger or a holder can supply, each in words that fit "there is no ..."."""
        self.roles = {each.name: each for each in roles}
        self.pools = {each.name: each for each in pools}
        self.quantities = {each.name: each for each in quantities}
        self.resources = {each.name: each for each in resources}
        self.spellings = spellings or Spellings()
        self.contents: Contents[Any] = contents or Contents()

    def role(self, name: str) -> AnyRole | None:
        return self.contents.player if name == "player" else self.roles.get(name)
