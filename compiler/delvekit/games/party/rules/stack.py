"""Turning up the next coaster, which at a real table may be one that the pack does not list."""

from typing import Any

from delvekit.engine import Blank, Chance, Flow, draw_from, unlisted_values
from delvekit.games.party.pieces import Coaster, typical_monster
from delvekit.games.party.rules.referee import Referee
from delvekit.games.party.setup import STACKED, level_name, pile_name
from delvekit.pack import Piece

_OWNED = "Turn up {name}. Play it with typical numbers, or type its own."


def turn_up(referee: Referee, kind: str) -> Flow[Coaster]:
    encounter, coasters = referee.encounter, referee.coasters
    noun = STACKED[kind]
    if kind in encounter.picked:
        coaster = coasters.get(kind, encounter.picked[kind])
        if not coaster.stands_in:
            return coaster
        # People who own the coaster can give its real numbers.
        answer = yield Chance(
            f"owned {noun}",
            referee.log.words(_OWNED, name=coaster.name),
            {coaster.id: referee.log.words("{name}, with typical numbers", name=coaster.name)},
            stream=referee.stream(kind),
            unlisted=_blanks(referee, kind, coaster.name),
        )
    else:
        is_levelled = referee.log.is_read and kind != "treasures"
        which = f"{level_name(encounter.level)} {noun}" if is_levelled else noun
        answer = yield from draw_from(
            referee.piles[pile_name(kind, encounter.level)],
            referee.pack,
            kind,
            referee.log.words("Turn up the {which}. Which is it?", which=which),
            referee.stream(kind),
            _blanks(referee, kind, f"The {noun}") if referee.log.is_read else (),
        )
    typed = unlisted_values(answer)
    if typed is None:
        return coasters.get(kind, answer)
    unlisted = referee.table.unlisted
    # No id from a pack has a space in it.
    id = f"unlisted {len(unlisted) + 1}"
    unlisted[id] = _piece(kind, typed) | {"id": id, "origin": ""}
    return coasters.get(kind, id, unlisted)


def _blanks(referee: Referee, kind: str, name: str) -> tuple[Blank, ...]:
    named = Blank("name", "Name", name)
    if kind == "monsters":
        typical = typical_monster(referee.pack, referee.level())
        return (
            named,
            Blank("hp", "HP", typical["hp"], least=1),
            Blank("damage", "Damage", typical["damage"]),
            Blank("types", "Types, with commas", (), words=tuple(referee.pack.words["types"])),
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
    if typed.get("trap_damage"):
        piece["trap"] = [{"damage": typed["trap_damage"]}]
    elif typed.get("trapped"):
        piece["trap"] = True
    if typed.get("cursed"):
        rule = {"manual": "Follow the curse on the coaster."}
        piece["curse"] = {"lasts": "encounter", "abilities": [rule]}
    return piece
