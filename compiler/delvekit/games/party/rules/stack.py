"""Turning up the next coaster, which at a real table may be one that the pack does not list."""

from typing import Any, Final

from delvekit.engine import Blank, Chance, Flow, Pile, draw_from, unlisted_values
from delvekit.games.party.pieces import Coaster, Level, typical_monster
from delvekit.games.party.rules.referee import Referee
from delvekit.games.party.setup import STACKED, Encounter, level_name, pile_name, pile_of
from delvekit.games.party.words.outside import Wanted
from delvekit.pack import Piece

_NO_BLANKS: Final[tuple[Blank, ...]] = ()
_OWNED: Final = "Turn up {name}. Play it with typical numbers, or type its own."


def turn_up(referee: Referee, kind: str, encounter: Encounter) -> Flow[Coaster | None]:
    """None where an added encounter finds no spare, or a campaign has kept the last treasure."""
    level, noun = encounter.level, STACKED[kind]
    if kind in encounter.picked:
        coaster = referee.coasters.get(kind, encounter.picked[kind], referee.table.unlisted)
        if not coaster.stands_in:
            return coaster
        # People who own the coaster can give its real numbers.
        answer = yield Chance(
            f"owned {noun}",
            referee.log.words(_OWNED, name=coaster.name),
            {coaster.id: referee.log.words("{name}, with typical numbers", name=coaster.name)},
            stream=referee.stream(kind),
            unlisted=_blanks(referee, kind, level, coaster.name),
        )
    elif encounter.is_added:
        return (yield from draw_spare(referee, kind, level, None))
    else:
        pile = referee.piles[pile_name(kind, level)]
        if not pile.size:
            return None
        prompt, blanks = "", _NO_BLANKS
        if referee.log.is_read:
            prompt = f"Turn up the {_which(referee, kind, level)}. Which is it?"
            blanks = _blanks(referee, kind, level, f"The {noun}")
        stream = referee.stream(kind)
        answer = yield from draw_from(pile, referee.pack, kind, prompt, stream, blanks)
    return _drawn(referee, kind, answer)


def spares(referee: Referee, kind: str, level: Level, wanted: Wanted) -> dict[str, float]:
    """How many copies of each coaster are likely to be left out of the stack (P110)."""
    left = _pile(referee, kind, level).left_over()
    if wanted is None:
        return left
    return {id: copies for id, copies in left.items() if wanted(referee.pack.piece(kind, id))}


def draw_spare(referee: Referee, kind: str, level: Level, wanted: Wanted) -> Flow[Coaster | None]:
    left = spares(referee, kind, level, wanted)
    if not left:
        referee.log("no_spare", "No spare {which} is left.", which=_which(referee, kind, level))
        return None
    answer = yield Chance(
        f"draw {kind}",
        referee.log.words(
            "Turn up a spare {which}. Which is it?", which=_which(referee, kind, level)
        ),
        {id: referee.pack.names[kind][id] for id in left},
        list(left.values()),
        referee.stream(f"spare {kind}"),
        draw=True,
        unlisted=_blanks(referee, kind, level, f"The {STACKED[kind]}")
        if referee.log.is_read
        else (),
    )
    _pile(referee, kind, level).remove(answer)
    return _drawn(referee, kind, answer)


def _pile(referee: Referee, kind: str, level: Level) -> Pile:
    """That of a level which the stack never draws from is all spares."""
    name, dungeon = pile_name(kind, level), referee.table.dungeon
    if name not in referee.piles:
        assert dungeon is not None
        piece = referee.pack.piece("dungeons", dungeon.id)
        referee.piles[name] = pile_of(referee.pack, piece, kind, level)
    return referee.piles[name]


def _which(referee: Referee, kind: str, level: Level) -> str:
    is_levelled = referee.log.is_read and kind != "treasures"
    return f"{level_name(level)} {STACKED[kind]}" if is_levelled else STACKED[kind]


def _drawn(referee: Referee, kind: str, answer: str) -> Coaster:
    typed = unlisted_values(answer)
    if typed is None:
        return referee.coasters.get(kind, answer)
    unlisted = referee.table.unlisted
    # No id from a pack has a space in it.
    id = f"unlisted {len(unlisted) + 1}"
    unlisted[id] = _piece(kind, typed) | {"id": id, "origin": ""}
    return referee.coasters.get(kind, id, unlisted)


def _blanks(referee: Referee, kind: str, level: Level, name: str) -> tuple[Blank, ...]:
    named = Blank("name", "Name", name)
    if kind == "monsters":
        typical = typical_monster(referee.pack, level)
        defense = Blank("defense", "Defense", 0, is_optional=True)
        is_armored = any(each.get("defense") for each in referee.pack.of("monsters"))
        return (
            named,
            Blank("hp", "HP", typical["hp"], least=1),
            Blank("damage", "Damage", typical["damage"]),
            Blank("types", "Types, with commas", (), words=tuple(referee.pack.words["types"])),
            *([defense] if is_armored else []),
        )
    trapped = Blank("trapped", "Is it trapped", False)
    damage = Blank("trap_damage", "The trap's damage, if any", 0)
    if kind == "rooms":
        return (named, trapped, damage, Blank("cursed", "Is it cursed", False))
    gems = referee.pack.figures["typical"]["treasures"]["gems"]
    return (named, Blank("gems", "Gems", gems, least=1, most=5), trapped, damage)


def _piece(kind: str, typed: dict[str, Any]) -> Piece:
    piece: Piece = {
        key: typed[key] for key in ("name", "hp", "damage", "types", "gems") if key in typed
    }
    if typed.get("defense"):
        piece["defense"] = typed["defense"]
    if typed.get("trap_damage"):
        piece["trap"] = [{"damage": typed["trap_damage"]}]
    elif typed.get("trapped"):
        piece["trap"] = True
    if typed.get("cursed"):
        rule = {"manual": "Follow the curse on the coaster."}
        piece["curse"] = {"lasts": "encounter", "abilities": [rule]}
    return piece
