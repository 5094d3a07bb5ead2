"""What lies on the table, for filters and counters."""

from collections.abc import Sequence
from typing import Final

from delvekit import abilities
from delvekit.abilities import Lying, Marked, Role, Subject, lying
from delvekit.games.lords.state import PALADIN, Creature, Invader
from delvekit.games.lords.words.scene import PLAYERS, Scene
from delvekit.games.lords.words.voice import Voice
from delvekit.phrases import YOU


class Contents(abilities.Contents[Scene]):
    def in_play(self, scene: Scene) -> Sequence[Lying]:
        """What lies face up in the player's dungeon, and the party at its door."""
        pack, lord = scene.moves.box.pack, scene.lord
        found = [lying(pack, "creatures", each.id) for each in lord.creatures]
        found += [lying(pack, "rooms", id) for id in lord.tiles.values() if id]
        return found + [_invader(scene, each) for each in lord.party]

    def held_by(self, scene: Scene, who: Subject) -> Sequence[Lying]:
        """A player's creatures, rooms, traps and prisoners."""
        if isinstance(who, Invader | Creature):
            return ()
        pack, lord = scene.moves.box.pack, scene.lord
        found = [each for each in self.in_play(scene) if each.kind in ("creatures", "rooms")]
        found += [lying(pack, "traps", id) for id in lord.traps]
        return found + [_invader(scene, each) for each in lord.prison]

    def piece_of(self, scene: Scene, who: Subject) -> Lying | None:
        if isinstance(who, Creature):
            return lying(scene.moves.box.pack, "creatures", who.id)
        return _invader(scene, who) if isinstance(who, Invader) else None

    def marked(self, scene: Scene, who: Subject) -> Marked | None:
        if isinstance(who, Creature):
            return scene.lord.marked(who.spot, who.id)
        return who.marked() if isinstance(who, Invader) else scene.lord


def _invader(scene: Scene, who: Invader) -> Lying:
    return lying(scene.moves.box.pack, "paladins" if who.role == PALADIN else "adventurers", who.id)


def _player(scene: Scene) -> list[Subject]:
    return [PLAYERS[scene.seat]]


THE_PLAYER: Final[Role[Scene, Voice]] = Role("player", "player", _player, lambda _: YOU)
CONTENTS: Final = Contents(THE_PLAYER)
