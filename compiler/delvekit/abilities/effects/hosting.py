"""What a game declares in order to host events and effects."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Final

from mypy_extensions import mypyc_attr

from delvekit.abilities.language.words import Ability
from delvekit.abilities.text.voice import Voice
from delvekit.pack import Pack
from delvekit.pack.markup import plain
from delvekit.phrases import Noun, Pattern, phrase, title

WOULD: Final = "would"
AFTER: Final = "after"
STANDING: Final = "standing"
"""These three are the `when` of abilities that wait for none of the game's triggers."""
TARGETED: Final = "targeted"
FOES: Final = "monster"
"""The kind of subject that the players fight, in a game that has one."""
_ANYTHING: Final = Pattern("anything")
_FROM: Final = Pattern("{act} from {source}")


class Deed:
    """A verb as an event. Its patterns may have the place `{what}`, for its argument."""

    def __init__(
        self,
        name: str,
        act: Pattern,
        acts: Pattern,
        good: float = 1.0,
        has_amount: bool = False,
        is_ruled: bool = False,
        runs_out: bool = False,
        what: Pattern = _ANYTHING,
        has_piece: bool = False,
        kinds: Sequence[str] = (),
        caused: Pattern = _FROM,
        averted: Pattern | None = None,
    ) -> None:
        self.name = name
        self.act, self.acts = act, acts
        """`take damage` and `takes damage`, said of the one to whom it happens."""
        self.good = good
        """What one of it is worth to them, in HP."""
        self.has_amount = has_amount
        self.is_ruled = is_ruled
        """The game's rules raise it, for steps too, so that no step raises it again."""
        self.runs_out = runs_out
        """It takes away, and so cannot go on for ever by itself."""
        self.what = what
        self.has_piece = has_piece
        """Its argument is a piece, which `which` can ask about."""
        self.kinds = kinds
        """The only kinds of subject that it happens to, if it is not for all."""
        self.caused = caused
        """It joins the clause to its cause: `{act} by {source}`."""
        self.averted = averted
        """What `cancel` says, where there is something plainer than "cancel that"."""

    def said(self, what: str = "", who: Noun | None = None) -> str:
        """It agrees with `who`, if that is given."""
        pattern = self.acts if who and who.person == "one" else self.act
        return pattern(what=what or self.what)


def damage(is_ruled: bool = True) -> Deed:
    act, acts = Pattern("take damage"), Pattern("takes damage")
    return Deed("damage", act, acts, -1.0, True, is_ruled, True)


def healing(is_ruled: bool = True) -> Deed:
    return Deed("heal", Pattern("heal"), Pattern("heals"), 1.0, True, is_ruled)


_SHARED: Final = (
    Deed("gain", Pattern("gain {what}"), Pattern("gains {what}"), 1.0, True),
    Deed("lose", Pattern("lose {what}"), Pattern("loses {what}"), -1.0, True, runs_out=True),
    Deed("pay", Pattern("pay {what}"), Pattern("pays {what}"), -1.0, True, runs_out=True),
    Deed(
        "use",
        Pattern("use {what}"),
        Pattern("uses {what}"),
        2.0,
        what=Pattern("an ability"),
        has_piece=True,
    ),
    Deed(TARGETED, Pattern("be targeted"), Pattern("is targeted"), -1.0),
    Deed("add_counter", Pattern("gain or lose counters"), Pattern("gains or loses counters"), 0.1),
    Deed("set_counter", Pattern("have counters reset"), Pattern("has counters reset"), 0.1),
    Deed("refresh", Pattern("refresh an ability"), Pattern("refreshes an ability")),
    Deed("modify", Pattern("have a number changed"), Pattern("has a number changed")),
    Deed("forbid", Pattern("be forbidden something"), Pattern("is forbidden something"), -1.0),
    Deed("grant", Pattern("be granted an ability"), Pattern("is granted an ability")),
)


class Modifiable:
    """A quantity that `modify` can change. Its pattern has the place `{n}`, which is signed."""

    def __init__(
        self,
        name: str,
        amount: Pattern,
        kinds: Sequence[str] = (),
        good: float = 1.0,
        is_used: bool = False,
    ) -> None:
        self.name = name
        self.amount = amount
        self.kinds = kinds
        """The kinds of subject that have one each. With none, it is the table's."""
        self.good = good
        self.is_used = is_used
        """The rules call `Stage.used` whenever it counts, so that it can last so many `times`."""


@mypyc_attr(allow_interpreted_subclasses=True)
class Hosting:
    def __init__(
        self,
        like: str,
        players: str,
        durations: Mapping[str, Pattern],
        voice: Callable[[Pack, Ability], Voice],
        modifiable: Iterable[Modifiable] = (),
        deeds: Iterable[Deed] = (),
        goods: Mapping[str, Pattern] | None = None,
        usual_when: Mapping[str, str] | None = None,
        heard_by: Mapping[str, Sequence[str]] | None = None,
        anyone: Mapping[str, object] | None = None,
    ) -> None:
        self.like = like
        """The trigger whose words and roles are allowed at an event, and in a standing effect."""
        self.players = players
        """The kind of subject that the players are, and the name of their pool."""
        self.durations = durations
        """The clause for each `until`. The rules call `Stage.ending` for every one."""
        self.voice = voice
        """For an ability that is granted, and so is written on no piece."""
        self.spoken: Callable[[str], str] = plain
        """Markup as a transcript shows it. A game whose text has icons gives its own."""
        self.modifiable = {each.name: each for each in modifiable}
        self.deeds = {each.name: each for each in [*_SHARED, *deeds]}
        self.goods = goods or {}
        """The bare noun for each resource."""
        self.usual_when = usual_when or {}
        """By kind of bearer, the trigger of a granted ability that names none."""
        self.stands: tuple[str, ...] = ("modify", "forbid")
        """The effects that can stand in place of `do`. A game may add its own."""
        self.heard_by = heard_by or {}
        """By kind of bearer, the triggers at which the rules ask `Stage.granted`."""
        self.anyone = anyone or {}
        """By kind of subject, the target that covers them all."""

    def usual_target(self, kinds: Sequence[str], bearer: str) -> object:
        """What a missing `to` means: the bearer, unless the thing is only for other kinds."""
        return self.anyone.get(kinds[0], "self") if kinds and bearer not in kinds else "self"

    def deed(self, name: str) -> Deed:
        """A verb for which the game has no clause goes by its name."""
        if name in self.deeds:
            return self.deeds[name]
        what = Pattern(title(name))
        return Deed(name, Pattern("use {what}"), Pattern("uses {what}"), what=what)

    def duration(self, until: str, kind: str, who: Noun | None) -> str:
        """The clause for an effect on this kind of subject. The status names nobody."""
        return str(self.durations[until])

    def noun(self, resource: str) -> str:
        return str(self.goods.get(resource, "")) or phrase("{goods}", goods=resource)
