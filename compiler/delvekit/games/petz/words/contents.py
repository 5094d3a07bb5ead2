"""What lies on the table, for filters and counters."""

from collections.abc import Sequence
from typing import Final

from delvekit import abilities
from delvekit.abilities import Lying, Marked, Role, Seat, Subject, lying
from delvekit.games.petz.state import Pet, Player
from delvekit.games.petz.words.scene import Scene
from delvekit.games.petz.words.voice import Voice
from delvekit.phrases import YOU


def _owned(scene: Scene, player: Player) -> list[Lying]:
    pack = scene.moves.pack
    found = [lying(pack, "pets", pet.id) for pet in player.pets]
    found += [lying(pack, "artifacts", tile.id) for tile in player.artifacts]
    found += [lying(pack, "cages", plot.cage.id) for plot in player.plots if plot.cage]
    return found + [lying(pack, "add_ons", plot.add_on.id) for plot in player.plots if plot.add_on]


class Contents(abilities.Contents[Scene]):
    def in_play(self, scene: Scene) -> Sequence[Lying]:
        """All that any player has, and the round's tiles. What is for sale is not in play."""
        found = [each for player in scene.moves.table.players for each in _owned(scene, player)]
        return found + [lying(scene.moves.pack, kind, id) for kind, id in scene.moves.guests()]

    def held_by(self, scene: Scene, who: Subject) -> Sequence[Lying]:
        """A pet has its cage and its add-on."""
        if not isinstance(who, Pet):
            return _owned(scene, scene.player)
        if who.plot is None:
            return ()
        plot = scene.player.plots[who.plot]
        tiles = {"cages": plot.cage, "add_ons": plot.add_on}
        return [lying(scene.moves.pack, kind, tile.id) for kind, tile in tiles.items() if tile]

    def piece_of(self, scene: Scene, who: Subject) -> Lying | None:
        return lying(scene.moves.pack, "pets", who.id) if isinstance(who, Pet) else None

    def marked(self, scene: Scene, who: Subject) -> Marked | None:
        return who if isinstance(who, Pet) else scene.player


def _player(scene: Scene) -> list[Seat]:
    return [scene.moves.seat(scene.player)]


PLAYER: Final[Role[Scene, Voice]] = Role("player", "player", _player, lambda _: YOU)
CONTENTS: Final = Contents(PLAYER)
