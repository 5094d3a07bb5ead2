"""Treasures that are held and encounters to come, as things to pick from and count."""

from typing import Final

from delvekit.abilities import Pool, Role, Selector
from delvekit.games.party.setup import level_name
from delvekit.games.party.state import Character, Held, Stop
from delvekit.games.party.words.scene import Scene
from delvekit.games.party.words.triggers import TRIGGERS
from delvekit.games.party.words.voice import Voice
from delvekit.phrases import Noun, phrase

PERSONAL: Final = [each.name for each in TRIGGERS if "character" in each.roles]
"""The triggers that are about one character."""


class Owned:
    """A treasure, in its owner's hands."""

    def __init__(self, owner: Character, held: Held, name: str) -> None:
        self.owner, self.held, self.name = owner, held, name
        twins = [each for each in owner.treasures if each.id == held.id]
        key = f"{owner.key}/treasures/{held.id}"
        self.key = key if held is twins[0] else f"{key}/{twins.index(held) + 1}"


class Ahead:
    """An encounter to come."""

    def __init__(self, stop: Stop, number: int, name: str) -> None:
        self.stop, self.name = stop, name
        self.key = f"encounter {number}"


def _treasures(scene: Scene) -> list[Owned]:
    """The bearer's, or else those of the event's character, or else the whole party's."""
    table, who = scene.table, scene.bearer or scene.character
    owners = [table.character_behind(who)] if who else table.clockwise(table.the_hero())
    template = "{name}" if who else "{name} ({owner})"
    return [
        Owned(owner, held, scene.log.words(template, name=name, owner=owner.name))
        for owner in owners
        for held, name in [(each, scene.moves.coaster(each).name) for each in owner.treasures]
    ]


def _holder(voice: Voice) -> Noun | None:
    is_personal = voice.when in PERSONAL or "character" in voice.ability.supplied
    return voice.bearer or (voice.character if is_personal else None)


def out_of_holdings(voice: Voice, ranked: Noun) -> str:
    """`the treasure with the most gems that they hold`."""
    who = _holder(voice) or Noun(phrase("the party"))
    return str(
        who.states("{treasure} that {who} holds", "{treasure} that {who} hold", treasure=ranked)
    )


def treasure_noun(voice: Voice, selector: Selector, noun: str = "") -> Noun:
    noun, whose = noun or phrase("treasure"), _holder(voice)
    held = phrase("{treasure} that the party holds", treasure=noun)
    if whose:
        held = str(whose.states("{treasure} {who} holds", "{treasure} {who} hold", treasure=noun))
    return _picked(selector, held, phrase("that treasure"))


def _picked(selector: Selector, noun: str, known: str) -> Noun:
    if selector == "each":
        return Noun(phrase("each {noun}", noun=noun))
    if selector == "random":
        return Noun(phrase("a random {noun}", noun=noun), known_as=known)
    return Noun(phrase("any one {noun}", noun=noun), known_as=known)


def _to_come(scene: Scene) -> list[Ahead]:
    moves, found = scene.moves, []
    for at, stop in enumerate(moves.course()):
        if at > scene.table.encounter:
            name = ""
            if scene.log.is_read:
                seen = [
                    moves.coasters.get(k, id, scene.table.unlisted) for k, id in stop.seen.items()
                ]
                about = ", ".join([level_name(stop.level), *[each.name for each in seen]])
                name = f"Encounter {at + 1} ({about})"
            found.append(Ahead(stop, at + 1, name))
    return found


def _encounter_noun(voice: Voice, selector: Selector) -> Noun:
    return _picked(selector, phrase("encounter to come"), phrase("that encounter"))


ROLES: Final[list[Role[Scene, Voice]]] = [
    Role(
        "next_encounter",
        "encounter",
        lambda scene: _to_come(scene)[:1],
        lambda _: Noun(phrase("the next encounter")),
    )
]
POOLS: Final[list[Pool[Scene, Voice]]] = [
    Pool("treasure", "treasure", _treasures, lambda voice, how: treasure_noun(voice, how)),
    Pool("encounter", "encounter", _to_come, _encounter_noun),
]
