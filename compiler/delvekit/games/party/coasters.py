"""A pack's pieces as the rules use them: numbers filled in, abilities compiled."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from functools import cached_property, lru_cache
from typing import Any

from delvekit.abilities import Ability, Source, Test, walk
from delvekit.diagnostics import FieldPath
from delvekit.games.party.state import Held
from delvekit.games.party.words import VOCABULARY, PartyAbility
from delvekit.games.party.words.fighting import Damage
from delvekit.pack import Pack, Piece

KINDS = ("characters", "monsters", "rooms", "treasures", "dungeons")
BORNE = ("characters", "treasures", "curses")
_NUMBERS = {"characters": ("hp", "damage"), "monsters": ("hp", "damage"), "treasures": ("gems",)}
_ROLES = {"monsters": ("self",)} | dict.fromkeys(BORNE, ("self", "bearer", "character"))


@dataclass(frozen=True, eq=False)
class Power:
    """An ability, with what its coaster makes of it."""

    ability: PartyAbility
    at: int
    optional: bool
    """Its owner chooses whether to use it."""

    @cached_property
    def hears_all(self) -> bool:
        return bool(self.ability.data.get("whose") == "any")

    @cached_property
    def declared(self) -> bool:
        """It is chosen before the bounce, as anything that raises damage must be (P37)."""
        when = self.ability.when
        if not self.optional or when != "hits":
            return self.optional and when in ("before_bounce", "would_hit")
        verbs = walk(self.ability.steps.verbs)
        return any(isinstance(verb, Damage) and verb.target.role == "monster" for verb in verbs)

    @cached_property
    def redirects(self) -> bool:
        return self.ability.uses("redirect")

    @cached_property
    def reads_coin(self) -> bool:
        return self.ability.uses("coin")


@dataclass(frozen=True, eq=False)
class Coaster:
    kind: str
    id: str
    name: str
    data: Mapping[str, Any]
    powers: list[Power] = field(default_factory=list)
    trap: PartyAbility | None = None
    curse: "Coaster | None" = None
    stands_in: bool = False
    """Its numbers are typical ones, in place of a coaster that the designer owns."""

    @property
    def ref(self) -> tuple[str, str]:
        return ("rooms" if self.kind == "curses" else self.kind, self.id)

    def held(self) -> Held:
        counters = self.data.get("counters", {})
        return Held(self.kind, self.id, {name.casefold(): n for name, n in counters.items()})

    def abilities(self) -> Iterator[PartyAbility]:
        yield from (power.ability for power in self.powers)
        if self.trap:
            yield self.trap
        if self.curse:
            yield from self.curse.abilities()

    def suits(self, character: "Coaster") -> bool:
        """Whether a treasure works for this owner (P56)."""
        only = self.data.get("only")
        return not only or character.data.get("race") in only or character.data.get("class") in only


def compile_coaster(pack: Pack, kind: str, piece: Piece) -> Coaster:
    missing = [number for number in _NUMBERS.get(kind, ()) if number not in piece]
    stands_in = bool(piece.get("owned")) and (
        bool(missing) or piece["origin"] == "box" or (kind == "rooms" and "level" not in piece)
    )
    if missing and kind != "monsters":
        piece = pack.figures["typical"][kind] | piece
    curse = None
    if "curse" in piece:
        powers = _powers("curses", piece["curse"], Source(kind, piece["id"], ("curse",)))
        curse = Coaster("curses", piece["id"], f"Curse of {piece['name']}", piece["curse"], powers)
    powers = _powers(kind, piece, Source(kind, piece["id"], ()))
    return Coaster(
        kind, piece["id"], piece["name"], piece, powers, _trap(kind, piece), curse, stands_in
    )


def typical_monster(pack: Pack, level: int | str) -> dict[str, int]:
    name = "boss" if level == "boss" else f"level_{level}"
    return dict(pack.figures["typical"][name])


def _powers(kind: str, data: Mapping[str, Any], holder: Source) -> list[Power]:
    limit = "always"
    if kind == "characters":
        limit = "once_per_encounter"
    elif data.get("kind") == "spell":
        limit = "single_use"
    powers = []
    for at, written in enumerate(data.get("abilities", ())):
        timed = kind in BORNE and not written.keys().isdisjoint(("do", "if", "pay", "limit"))
        ability = VOCABULARY.ability(
            written,
            holder._replace(field=(*holder.field, "abilities", at)),
            "before_bounce" if timed else None,  # P76
            limit if timed or "when" in written else "always",
            _ROLES.get(kind, ()),
        )
        chosen = ability.limit != "always" or bool(ability.costs)
        powers.append(Power(ability, at, chosen and kind in ("characters", "treasures")))
    return powers


def _trap(kind: str, piece: Piece) -> PartyAbility | None:
    """What failing does to the disarmer, who is the bearer of its steps."""
    trap = piece.get("trap", False)
    if trap is False:
        return None
    place: FieldPath = ("trap",)
    steps = VOCABULARY.steps([] if trap is True else trap, place)
    source, roles = Source(kind, piece["id"], place), frozenset(_ROLES["characters"])
    return Ability(source, {}, None, "always", Test([]), (), steps, roles)


def all_abilities(pack: Pack) -> Iterator[PartyAbility]:
    coasters = coasters_of(pack)
    for kind in KINDS:
        for piece in pack.of(kind):
            yield from coasters.get(kind, piece["id"]).abilities()


class Coasters:
    """Compiles each of a pack's coasters once, when it is first needed."""

    def __init__(self, pack: Pack) -> None:
        self.pack = pack
        self._compiled: dict[tuple[str, str], Coaster] = {}

    def get(self, kind: str, id: str, unlisted: Mapping[str, Piece] | None = None) -> Coaster:
        found = self._compiled.get((kind, id))
        if found is not None:
            return found
        if kind == "curses":
            curse = self.get("rooms", id, unlisted).curse
            assert curse is not None
            return curse
        if unlisted and id in unlisted:
            # Not kept: in another game the same id is another coaster.
            return compile_coaster(self.pack, kind, unlisted[id])
        found = compile_coaster(self.pack, kind, self.pack.piece(kind, id))
        self._compiled[kind, id] = found
        return found


@lru_cache(maxsize=1)
def coasters_of(pack: Pack) -> Coasters:
    """Shared by the lint and the faces, which go through one pack in turn."""
    return Coasters(pack)
