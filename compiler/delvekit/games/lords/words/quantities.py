"""The numbers that an ability can test and count and a title can go by, and scoring points."""

from collections.abc import Callable, Mapping
from typing import ClassVar

from delvekit import abilities
from delvekit.abilities import Bound, Measure, Measured, Quantity, Subject, Words, any_kind
from delvekit.games.lords.pieces import SEATS, YEARS
from delvekit.games.lords.state import Lord
from delvekit.games.lords.words.prices import GOODS
from delvekit.games.lords.words.scene import Moves, Scene
from delvekit.games.lords.words.voice import Voice
from delvekit.pack import Pack, Source
from delvekit.phrases import Clause, Noun, Pattern, Plural, Said, phrase

_HAVING = {
    "at_least": Pattern("you have at least {amount}"),
    "under": Pattern("you do not have at least {amount}"),
    "at_most": Pattern("you have at most {amount}"),
    "over": Pattern("you have more than {amount}"),
    "is": Pattern("you have exactly {amount}"),
    "is_not": Pattern("you do not have exactly {amount}"),
}
_PLAYERS = {
    "at_least": Pattern("there are at least {amount}"),
    "under": Pattern("there are fewer than {amount}"),
    "at_most": Pattern("there are at most {amount}"),
    "over": Pattern("there are more than {amount}"),
    "is": Pattern("there are exactly {amount}"),
    "is_not": Pattern("there are not exactly {amount}"),
}
_YEAR = {
    "at_least": Pattern("it is {amount} or later"),
    "under": Pattern("it is before {amount}"),
    "at_most": Pattern("it is {amount} or earlier"),
    "over": Pattern("it is after {amount}"),
    "is": Pattern("it is {amount}"),
    "is_not": Pattern("it is not {amount}"),
}
_PARTY_HAS = {
    "at_least": Pattern("the party has at least {amount}"),
    "under": Pattern("the party has less than {amount}"),
    "at_most": Pattern("the party has at most {amount}"),
    "over": Pattern("the party has more than {amount}"),
    "is": Pattern("the party has exactly {amount}"),
    "is_not": Pattern("the party does not have exactly {amount}"),
}


class Number(Quantity[Scene, Voice]):
    """`amount` says so many of it, `each` follows "for each", and `tests` compare it."""

    def __init__(
        self,
        name: str,
        count: Callable[[Scene], int],
        amount: Plural,
        each: Pattern,
        tests: Mapping[str, Pattern] = _HAVING,
        roles: tuple[str, ...] = (),
    ) -> None:
        super().__init__(name, roles=roles)
        self._count, self._amount, self._each, self._tests = count, amount, each, tests

    def read(self, scene: Scene, who: Subject | None) -> int:
        return self._count(scene)

    def each(self, voice: Voice, who: Noun | None) -> str:
        return self._each()

    def compared(self, voice: Voice, who: Noun | None, bound: Bound) -> Said:
        amount = self._amount(bound.number or 0)
        said = self._tests[bound.relation](amount=amount)
        is_having = self._tests is _HAVING and bound.relation == "at_least"
        return Clause(said, amount, "have") if is_having else said

    def never(self, bound: Bound, pack: Pack, source: Source) -> str | None:
        evil, n = pack.figures["evil"], bound.number or 0
        ranges = {"evil": (evil["least"], evil["most"]), "year": YEARS, "players": (1, SEATS)}
        least, most = ranges.get(self.name, (n, n))
        if bound.needs_over(most):
            return f"{self.name} {'stop' if self.name == 'players' else 'stops'} at {most}"
        if bound.needs_under(least):
            return f"{self.name} cannot be below {least}"
        return None


class Holding(Number):
    """Something that a player has, and that a title can be given for. `many` is its bare name."""

    def __init__(
        self,
        name: str,
        count: Callable[[Moves, Lord], int],
        amount: Plural,
        each: Pattern,
        many: Pattern,
    ) -> None:
        super().__init__(name, lambda scene: count(scene.moves, scene.lord), amount, each)
        self.count, self.many = count, many
        self.style = "mass" if name in ("gold", "food", "evil", "wealth") else "count"

    def things(self, voice: Voice, who: Noun | None) -> str:
        return phrase("your {things}", things=self.many)


def _stock(name: str, each: Pattern, many: Pattern) -> Holding:
    return Holding(name, lambda moves, lord: moves.stock(lord, name), GOODS[name], each, many)


def _total(name: str, role: str, amount: Plural, each: Pattern, whole: Pattern) -> Number:
    total = Number(name, lambda scene: scene.lord.power(role), amount, each, _PARTY_HAS)
    total.called(whole)
    return total


def _rooms(moves: Moves, lord: Lord) -> int:
    return sum(map(bool, lord.tiles.values()))


_HOLDINGS = [
    _stock("gold", Pattern("gold you have"), Pattern("gold")),
    _stock("food", Pattern("food you have"), Pattern("food")),
    _stock("imps", Pattern("imp you have"), Pattern("imps")),
    _stock("traps", Pattern("trap you hold"), Pattern("traps")),
    _stock("monsters", Pattern("monster you have"), Pattern("monsters")),
    _stock("evil", Pattern("point of your evil"), Pattern("evil")),
    _stock("debt", Pattern("debt mark you have"), Pattern("debt marks")),
    Holding(
        "ghosts",
        lambda moves, lord: len(lord.creatures) - moves.stock(lord, "monsters"),
        Plural("{n} ghost", "{n} ghosts"),
        Pattern("ghost you have"),
        Pattern("ghosts"),
    ),
    Holding(
        "prisoners",
        lambda moves, lord: len(lord.prison),
        Plural("{n} prisoner", "{n} prisoners"),
        Pattern("prisoner you hold"),
        Pattern("prisoners"),
    ),
    Holding(
        "rooms",
        _rooms,
        Plural("{n} room (conquered or not)", "{n} rooms (conquered or not)"),
        Pattern("room you have, conquered or not"),
        Pattern("rooms, conquered or not"),
    ),
    Holding(
        "tunnels",
        lambda moves, lord: len(lord.tiles) - _rooms(moves, lord),
        Plural("{n} tunnel (conquered or not)", "{n} tunnels (conquered or not)"),
        Pattern("tunnel you have, conquered or not"),
        Pattern("tunnels, conquered or not"),
    ),
    Holding(
        "wealth",
        lambda moves, lord: lord.gold + lord.food + len(lord.traps),
        Plural("{n} gold, food or trap", "{n} gold, food and traps together"),
        Pattern("gold, food and trap you have"),
        Pattern("gold, food and traps together"),
    ),
    Holding(
        "conquered",
        lambda moves, lord: len(lord.conquered),
        Plural("{n} conquered tile", "{n} conquered tiles"),
        Pattern("of your conquered tiles"),
        Pattern("conquered tiles"),
    ),
]
HOLDINGS = {each.name: each for each in _HOLDINGS}
QUANTITIES = [
    *_HOLDINGS,
    Number(
        "sole_titles",
        lambda scene: scene.sole_titles,
        Plural("{n} title alone", "{n} titles alone"),
        Pattern("title you hold alone"),
        roles=("titles",),
    ),
    Number(
        "players",
        lambda scene: len(scene.moves.lords),
        Plural("{n} player", "{n} players"),
        Pattern("player"),
        _PLAYERS,
    ),
    Number(
        "year",
        lambda scene: scene.moves.table.year,
        Plural("year {n}", "year {n}"),
        Pattern("year that has begun"),
        _YEAR,
    ),
    Number(
        "season",
        lambda scene: scene.moves.table.season,
        Plural("season {n}", "season {n}"),
        Pattern("season of this year that has begun"),
        _YEAR,
    ),
    Number(
        "round",
        lambda scene: scene.moves.table.round,
        Plural("combat round {n}", "combat round {n}"),
        Pattern("combat round that has begun this year"),
        _YEAR,
    ).called(Pattern("the combat round's number")),
    _total(
        "disarm",
        "thief",
        Plural("{n} disarm", "{n} disarm"),
        Pattern("point of the party's disarm"),
        Pattern("the party's disarm"),
    ),
    _total(
        "healing",
        "priest",
        Plural("{n} heal", "{n} heal"),
        Pattern("point of the party's heal"),
        Pattern("the party's heal"),
    ),
    _total(
        "magic",
        "wizard",
        Plural("{n} magic", "{n} magic"),
        Pattern("point of the party's magic"),
        Pattern("the party's magic"),
    ),
]


class OfKind(Measure):
    name: ClassVar[str] = "kind"

    def read(self, scene: abilities.Scene) -> int:
        assert isinstance(scene, Scene)
        breeds = scene.moves.box.creatures
        return sum(breeds[creature.id].kind in self.value for creature in scene.lord.creatures)

    def each(self, voice: abilities.Voice) -> str:
        return phrase("{kind} you have", kind=any_kind(self.value))

    def things(self, voice: abilities.Voice) -> str:
        return phrase("your {kind} creatures", kind=any_kind(self.value))


class Score(Measured[Scene, Voice]):
    name = "score"
    triggers = ("scoring",)

    def act(self, scene: Scene) -> None:
        scene.points += self.amount.of(scene)

    def say(self, voice: Voice) -> str:
        n = self.amount.lead
        points = self.amount.each(self.amount.plural("{n} point", "{n} points"), voice)
        if n < 0:
            return phrase("lose {points}", points=points)
        return phrase("score {points}", points=points)


WORDS: Words = (OfKind, Score)
