"""A pack's pieces as the rules use them: numbers filled in, abilities compiled."""

import re
from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache
from typing import Final, TypeAlias

import msgspec

from delvekit.abilities import Ability, Aimed, Data, Holder, Vocabulary
from delvekit.abilities.effects.granting import with_granted
from delvekit.abilities.effects.hearing import hearing_of
from delvekit.abilities.effects.present import Effects, has_effects
from delvekit.diagnostics import FieldPath
from delvekit.games.party.state import Character, Fighter, Held, Table
from delvekit.pack import Pack, Piece, Source
from delvekit.pack.searching import spelt

Level: TypeAlias = int | str
KINDS: Final = ("characters", "monsters", "rooms", "treasures", "dungeons")
BORNE: Final = ("characters", "treasures", "curses")
_NUMBERS: Final = {
    "characters": ("hp", "damage"),
    "monsters": ("hp", "damage"),
    "treasures": ("gems",),
}
BEARERS: Final = ("self", "bearer", "character")
_PERSONAL: Final = (
    "appears", "before_bounce", "would_hit", "hits", "misses", "would_strike", "strikes",
    "turn_ends", "dies",
)  # fmt: skip
_OF_ROUNDS: Final = frozenset(("round", "round_starts", "round_ends", "once_per_round"))
_MAY_LULL: Final = re.compile(b"grant|treasure_revealed|between_encounters")


class Power:
    """An ability, with what its coaster makes of it."""

    def __init__(self, ability: Ability, at: int) -> None:
        self.ability = ability
        self.at = at
        self.hears_all = hears_all(ability)
        self.whose: str = ability.data.get("whose", "own")
        self.is_personal = ability.when in _PERSONAL
        """Among several monsters, its trigger is about one."""
        self.declared = is_declared(ability)
        names = [word.name for word in ability.words()]
        self.redirects = "redirect" in names
        paid = ability.data.get("pay", {})
        self.hp_paid: int = paid.get("hp", 0)
        self.is_scarce = ability.limit in ("once_per_dungeon", "single_use") or "counters" in paid
        """Using it spends what the next encounter does not bring back."""
        self.reads_coin = "coin" in names
        self.reads_round = b"round" in spelt(ability.data) and _mentions_rounds(ability.data)


def _mentions_rounds(written: object) -> bool:
    """As a trigger, a number, a limit or a duration."""
    if isinstance(written, dict):
        return "round" in written or any(map(_mentions_rounds, written.values()))
    if isinstance(written, list):
        return any(map(_mentions_rounds, written))
    return written in _OF_ROUNDS


def hears_all(ability: Ability) -> bool:
    """Whether it hears events that are not its bearer's."""
    return bool(ability.data.get("whose", "own") != "own")


def hears_others(ability: Ability, kind: str) -> bool:
    """Whether its event is about a character, or a monster, that need not be its bearer."""
    hearing = hearing_of(ability)
    if hearing is None:
        return False
    named = [each for each in (hearing.to, hearing.by) if each and each.kind == kind]
    if kind == ability.holder.bearer:
        return any(each.name not in ("self", kind) for each in named)
    return bool(named)


def is_declared(ability: Ability) -> bool:
    """It is chosen before the bounce, as anything that raises damage must be (P37)."""
    if not ability.optional or ability.when != "hits":
        return ability.optional and ability.when in ("before_bounce", "would_hit")
    return any(
        isinstance(word, Aimed) and word.name == "damage" and word.target.kind == "monster"
        for word in ability.words()
    )


class Coaster:
    """A coaster of any kind, or a room's curse. What its kind does not have is 0 or empty."""

    def __init__(self, kind: str, id: str, name: str, data: Data, is_listed: bool) -> None:
        self.kind, self.id, self.name = kind, id, name
        self.ref = ("rooms" if kind == "curses" else kind, id)
        roles = BEARERS if kind in BORNE else ("self",) * (kind == "monsters")
        bearer = "character" if kind in BORNE else "monster" * (kind == "monsters")
        self.is_companion: bool = data.get("companion", False)
        """It fights for the party, and its abilities are read as a character's are."""
        if self.is_companion:
            roles, bearer = (*BEARERS, "owner"), "character"
        self.reverse: str = data.get("reverse", "")
        self.underling: bool = data.get("underling", False)
        self.holder = Holder(name, roles, bearer, data.get("counters"), is_listed)
        self.level: Level | None = data.get("level")
        self.race: str = data.get("race", "")
        self.calling: str = data.get("class", "")
        self.hp: int | None = data.get("hp")
        """None on an owned monster that leaves it to the level at which it is met."""
        self.damage: int | None = data.get("damage")
        self.defense: int = data.get("defense", 0)
        self.bonus: int = data["bonus"]["damage"] if "bonus" in data else 0
        self.bonus_against: list[str] = data["bonus"]["against"] if "bonus" in data else []
        self.types: list[str] = data.get("types", [])
        self.gems: int = data.get("gems", 0)
        self.only: list[str] = data.get("only", [])
        self.story: str = data.get("story", "")
        self.lasts: str = data.get("lasts", "")
        self.powers: list[Power] = []
        self.greets: list[Power] = []
        """Those of a treasure that work when it is itself revealed."""
        self.staged: list[Ability] = []
        """Those that hear events or stand in force, and keywords', which a grant may outrank."""
        self.granted: list[Ability] = []
        """Those that its abilities can give to someone."""
        self.gates: dict[str, Ability] = {}
        """The `if`s in a dungeon's stack."""
        self.trap: Ability | None = None
        self.curse: Coaster | None = None
        self.heeds_lulls = False
        """It could hear of a treasure or an encounter's end, or grant what does."""
        self.stands_in = False
        """Its numbers are typical ones, in place of a coaster that the designer owns."""

    def held(self) -> Held:
        return Held(self.id, self.holder.starting.copy(), {}, self.kind)

    def abilities(self) -> list[Ability]:
        """All that it can bring into play."""
        return self.printed() + self.granted

    def printed(self) -> list[Ability]:
        own = [power.ability for power in self.powers]
        if self.trap:
            own.append(self.trap)
        if self.gates:
            own += self.gates.values()
        return own + self.curse.printed() if self.curse else own

    def is_any_of(self, words: list[str]) -> bool:
        return self.race in words or self.calling in words

    def suits(self, character: "Coaster") -> bool:
        """Whether a treasure works for this owner (P56)."""
        return not self.only or character.is_any_of(self.only)

    def bonus_on(self, monster: "Coaster") -> int:
        """Once, however many types match (P41, P42)."""
        for word in self.bonus_against:
            if word in monster.types:
                return self.bonus
        return 0


def _mentions_lulls(written: object) -> bool:
    """As a trigger or a duration. What is granted could wait for anything."""
    if isinstance(written, dict):
        return "grant" in written or any(map(_mentions_lulls, written.values()))
    if isinstance(written, list):
        return any(map(_mentions_lulls, written))
    return written in ("treasure_revealed", "between_encounters")


def gate_key(field: FieldPath) -> str:
    return "/".join([str(each) for each in field])


def _gated(listed: object, field: FieldPath) -> list[tuple[FieldPath, Data]]:
    """The encounters of a level that have an `if`."""
    found: list[tuple[FieldPath, Data]] = []
    for at, each in enumerate(listed if isinstance(listed, list) else []):
        if "if" in each:
            found.append(
                (
                    (*field, at),
                    {"if": each["if"], "name": f"The way into level {int(field[1]) + 1}"},
                )
            )
        found += _gated(each.get("encounters"), (*field, at, "encounters"))
    return found


def _greets(kind: str, written: Data) -> bool:
    is_revealed = written.get("when") == "treasure_revealed"
    return is_revealed and kind == "treasures" and "whose" not in written


def typical_monster(pack: Pack, level: Level) -> dict[str, int]:
    name = "boss" if level == "boss" else f"level_{level}"
    return dict(pack.figures["typical"][name])


class Coasters:
    """Compiles each of a pack's coasters once, when it is first needed."""

    def __init__(self, pack: Pack, vocabulary: Vocabulary) -> None:
        self.pack = pack
        self._vocabulary = vocabulary
        self._compiled: dict[str, dict[str, Coaster]] = {kind: {} for kind in (*KINDS, "curses")}
        self._by_id: dict[str, Coaster] = {}
        """A quicker way to most of those, though two kinds may share an id."""
        by_class = pack.figures["trap_attempts"]
        self.trap_attempts: dict[str, int] = {name.casefold(): n for name, n in by_class.items()}
        self.most_bounces: int = pack.figures["stalemate_bounces"]
        self.heeds_lulls = False
        """Whether any coaster so far could hear of a treasure or an encounter's end."""
        self.starts_turns = self.counts_defeats = self.heeds_strikes = False
        """Whether any coaster waits for a turn to start, and whether any asks who is defeated."""
        self.lender: Coasters | None = None
        """Those of a pack that shares most of its pieces with this one."""
        self.effects: Effects | None = None
        self._powers_of: dict[Ability, Power] = {}

    def host_effects(self) -> None:
        """For play. A pack that has none is left to compile its coasters as they come."""
        hosting, text = self._vocabulary.hosting, msgspec.json.encode(dict(self.pack.pieces))
        self.starts_turns, self.counts_defeats = b'"turn_starts"' in text, b'"defeated":' in text
        self.heeds_strikes = b'"strike"' in text
        if hosting and has_effects(self.pack):
            self.effects = Effects(self.pack, hosting, self.abilities())

    def power_of(self, ability: Ability) -> Power:
        """For an ability that is granted, hears an event or stands in force."""
        if ability not in self._powers_of:
            self._powers_of[ability] = Power(ability, -1)
        return self._powers_of[ability]

    def get(self, kind: str, id: str, unlisted: Mapping[str, Piece] | None = None) -> Coaster:
        found = self._compiled[kind].get(id)
        if found is not None:
            return found
        if kind == "curses":
            curse = self.get("rooms", id, unlisted).curse
            assert curse is not None
            return curse
        if unlisted and id in unlisted:
            # Not kept: in another game the same id is another coaster.
            return self._compile(kind, unlisted[id], False)
        piece = self.pack.piece(kind, id)
        found = self._borrowed(kind, piece) or self._compile(kind, piece, True)
        self._compiled[kind][id] = self._by_id[id] = found
        return found

    def _borrowed(self, kind: str, piece: Piece) -> Coaster | None:
        """Not one that may grant abilities, since those are read from its own pack."""
        lender = self.lender
        if lender is None or lender.pack.piece(kind, piece["id"]) is not piece:
            return None
        coaster = lender.get(kind, piece["id"])
        return None if coaster.heeds_lulls else coaster

    def of(self, held: Held, table: Table) -> Coaster:
        found = self._by_id.get(held.id)
        if found is not None and found.kind == held.kind:
            return found
        return self.get(held.kind, held.id, table.unlisted)

    def gems_of(self, who: Character, table: Table) -> int:
        """Spent and unusable treasures count too (P57, P63)."""
        return sum([self.worth(held, table) for held in who.treasures]) + who.purse

    def worth(self, treasure: Held, table: Table) -> int:
        return self.of(treasure, table).gems if treasure.gems is None else treasure.gems

    def damage_of(self, who: Fighter, table: Table) -> int:
        """Base Damage. Rules, bots and the status all read a fighter's numbers by these three."""
        damage = who.damage
        if damage is None:
            found = self._by_id.get(who.coaster.id)
            if found is None or found.kind != who.coaster.kind:
                found = self.of(who.coaster, table)
            damage = found.damage or 0
        return damage if who.altered is None else max(0, damage + who.altered.damage)

    def defense_of(self, who: Fighter, table: Table) -> int:
        found = self._by_id.get(who.coaster.id)  # Asked too often to call `of` each time.
        if found is None or found.kind != who.coaster.kind:
            found = self.of(who.coaster, table)
        defense = found.defense + who.extra_defense
        if who.altered is not None:
            defense += who.altered.defense
        return defense if defense > 0 else 0

    def max_hp_of(self, who: Fighter, table: Table) -> int:
        return who.full_hp if who.altered is None else who.full_hp + who.altered.max_hp

    def abilities(self) -> Iterator[Ability]:
        for kind in KINDS:
            for piece in self.pack.of(kind):
                yield from self.get(kind, piece["id"]).printed()

    def _compile(self, kind: str, piece: Piece, is_listed: bool) -> Coaster:
        id, name = piece["id"], piece["name"]
        is_blank = not all(map(piece.__contains__, _NUMBERS.get(kind, ())))
        typical = self.pack.figures["typical"][kind] if is_blank and kind != "monsters" else {}
        coaster = Coaster(kind, id, name, typical | piece, is_listed)
        coaster.stands_in = bool(piece.get("owned")) and (
            is_blank or piece["origin"] == "box" or (kind == "rooms" and "level" not in piece)
        )
        coaster.powers = self._powers(coaster, piece, ())
        if kind == "treasures":
            coaster.greets = [each for each in coaster.powers if _greets(kind, each.ability.data)]
        for at, level in enumerate(piece.get("levels", ())):
            for field, gate in _gated(level, ("levels", at)):
                coaster.gates[gate_key(field)] = self._vocabulary.ability(
                    gate, coaster.holder, Source(kind, id, field), "between_encounters"
                )
        if "curse" in piece:
            curse = coaster.curse = Coaster(
                "curses", id, f"Curse of {name}", piece["curse"], is_listed
            )
            curse.powers = self._powers(curse, piece["curse"], ("curse",))
        trap = piece.get("trap", False)
        if trap is not False:
            # What failing does to the disarmer, who is the bearer of its steps.
            disarmer = Holder(name, BEARERS, "character", piece.get("counters"), is_listed)
            steps, source = {"do": [] if trap is True else trap}, Source(kind, id, ("trap",))
            coaster.trap = self._vocabulary.ability(steps, disarmer, source, steps_at=source.field)
        printed = coaster.printed()
        written = [each.data for each in printed]
        if _MAY_LULL.search(spelt(written)) and _mentions_lulls(written):
            self.heeds_lulls = coaster.heeds_lulls = True
            coaster.granted = with_granted(self.pack, printed)[len(printed) :]
        return coaster

    def _powers(self, coaster: Coaster, data: Data, within: FieldPath) -> list[Power]:
        kind, id = coaster.ref
        limit = "always"
        if coaster.kind == "characters":
            limit = "once_per_encounter"
        elif data.get("kind") == "spell":
            limit = "single_use"
        powers = []
        for at, written in enumerate(data.get("abilities", ())):
            timed = coaster.kind in BORNE and any(
                k in written for k in ("do", "if", "pay", "limit")
            )
            comes_once = written.get("when") == "game_ends" or _greets(coaster.kind, written)
            ability = self._vocabulary.ability(
                written,
                coaster.holder,
                Source(kind, id, (*within, "abilities", at)),
                "before_bounce" if timed else None,  # P76
                limit if (timed or "when" in written) and not comes_once else "always",
            )
            is_saved = ability.limit != "always" or bool(ability.costs)
            ability.optional = is_saved and coaster.kind in ("characters", "treasures")
            powers.append(Power(ability, at))
            if ability.hearing or "keyword" in written:
                coaster.staged.append(ability)
        return powers


@lru_cache(maxsize=3)
def drawn_from(pack: Pack, kind: str) -> Sequence[Piece]:
    """The pieces that may lie in a pile. The others wait for a rule to call them."""
    pieces = pack.of(kind)
    reverses = {piece["reverse"] for piece in pieces if "reverse" in piece}
    return [piece for piece in pieces if not (_waits(piece) or piece["id"] in reverses)]


def _waits(piece: Piece) -> bool:
    return bool(piece.get("set_aside") or piece.get("companion"))


def peers(kind: str, piece: Piece) -> object:
    """Coasters of one level. A monster that is set aside is part of another's rules."""
    if _waits(piece) or (kind in ("monsters", "rooms") and "level" not in piece):
        return None
    return piece.get("level", kind)
