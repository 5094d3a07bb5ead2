"""The one way in which each treasure, gem and curse comes to a character, or leaves them."""

from collections.abc import Callable, Sequence
from typing import TypeAlias

from delvekit.abilities.effects.stage import Stage
from delvekit.abilities.runtime.events import Event
from delvekit.abilities.runtime.pieces import InPlay, Lasting
from delvekit.diagnostics import several
from delvekit.engine import Flow
from delvekit.games.party.state import Character, Held, Monster
from delvekit.games.party.words.curses import lift_curses
from delvekit.games.party.words.scene import Moves, Scene

Deed: TypeAlias = tuple[str, Character]
"""An event's name, and to whom it happens."""


def as_events(
    moves: Moves, held: Held, cause: Scene | None, deeds: Sequence[Deed], do: Callable[[], None]
) -> Flow[bool]:
    """Move a treasure or a curse, unless one of the events that this makes is stopped (P134)."""
    stage = moves.stage
    if stage is None or not deeds:
        do()
        return True
    (name, who), piece = deeds[0], moves.coaster(held).ref
    event = stage.event(name, cause, who) if cause else Event(name, who, sources=[piece])
    event.piece = piece
    done: list[bool] = []

    def inner(n: int) -> Flow[int | None]:
        is_done = yield from as_events(moves, held, cause, deeds[1:], do)
        done.append(is_done)
        return None if is_done else 0

    yield from stage.happen(event, inner)
    return any(done)


def gain_treasure(moves: Moves, who: Character, held: Held) -> None:
    who.treasures.append(held)
    moves.changed()


def lose_treasure(moves: Moves, who: Character, held: Held) -> None:
    who.treasures.remove(held)
    moves.changed()


def return_stolen(moves: Moves, thief: Monster) -> None:
    """Each treasure goes back to whoever it was taken from (P113), or to the slayer (P161)."""
    for stolen in thief.stolen:
        slayer = thief.slayer if stolen.is_bounty and thief.defeated else None
        owner = moves.table.characters[stolen.owner if slayer is None else slayer]
        gain_treasure(moves, owner, stolen.treasure)
        name = moves.coaster(stolen.treasure).name
        template = "{who} gets {name} back." if slayer is None else "{who} takes {name}."
        moves.log("returned", template, who=owner.name, name=name)
    thief.stolen = []


def gems_of(moves: Moves, who: Character) -> int:
    """What they have to spend."""
    return max(0, moves.coasters.gems_of(moves.table.character_behind(who), moves.table))


def change_gems(moves: Moves, who: Character, change: int, deed: str) -> None:
    """Treasures give no change, so this is in gem and debt tokens (P109)."""
    who = moves.table.character_behind(who)
    who.purse += change
    if change and moves.log.is_read:
        gems, left = several(abs(change), "gem"), moves.coasters.gems_of(who, moves.table)
        template = "{who} {deed} {gems}, and has {left}."
        moves.log("gems", template, who=who.name, deed=deed, gems=gems, left=left)


def move_gems(scene: Scene, name: str, who: Character, n: int) -> Flow[None]:
    """As the event `gain`, `lose` or `pay`. Nobody parts with more than they have."""
    moves, stage = scene.moves, scene.moves.stage

    def do(gems: int) -> int:
        gems = max(0, gems) if name == "gain" else min(max(0, gems), gems_of(moves, who))
        change_gems(moves, who, gems if name == "gain" else -gems, f"{name}s")
        return gems

    if stage is None:
        do(n)
    else:
        yield from stage.simply(stage.event(name, scene, who, max(0, n), "gems"), do)


def gain_curse(moves: Moves, who: Character, curse: Held) -> None:
    who.curses.append(curse)
    moves.changed()


def _laid_by(stage: Stage, victim: Character, curses: list[Held]) -> list[tuple[InPlay, Lasting]]:
    """The lasting effects that these curses have laid, on anyone."""
    places = [("rooms", curse.id, "curse") for curse in curses]
    found = []
    for at in stage.present():
        for lasting in at.piece.effects:
            source = stage.effects.by_key[lasting.effect].ability.source
            if (
                lasting.granter == victim.key
                and (source.kind, source.id, source.field[0]) in places
            ):
                found.append((at.piece, lasting))
    return found


def lose_curses(moves: Moves, who: Character, curses: list[Held]) -> None:
    if moves.stage is not None:
        moves.stage.end(_laid_by(moves.stage, who, curses))  # P77
    lift_curses(moves.table, who, curses)
    moves.changed()
