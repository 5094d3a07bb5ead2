"""The places of a dungeon, and where tunnels and rooms may lie."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from functools import lru_cache
from string import ascii_lowercase

from delvekit.abilities import Data
from delvekit.games.lords.state import Lord


class Grid:
    """The places of a dungeon, named by column and row: a1 is the top left."""

    def __init__(self, figures: Data) -> None:
        self.columns: str = ascii_lowercase[: figures["columns"]]
        self.rows = [[f"{c}{row + 1}" for c in self.columns] for row in range(figures["rows"])]
        self.entrance: str = figures["entrance"].lower()
        self.zones = {zone: set(places(listed)) for zone, listed in figures["zones"].items()}
        at = {(x, y): place for y, row in enumerate(self.rows) for x, place in enumerate(row)}
        self.places = list(at.values())
        self.beside = {
            place: [at[p] for p in ((x, y - 1), (x - 1, y), (x + 1, y), (x, y + 1)) if p in at]
            for (x, y), place in at.items()
        }
        self._blocks = {
            place: [
                (at[x + dx, y], at[x, y + dy], at[x + dx, y + dy])
                for dx in (-1, 1)
                for dy in (-1, 1)
                if (x + dx, y + dy) in at
            ]
            for (x, y), place in at.items()
        }
        # The same few shapes are asked about again and again.
        self._diggable = lru_cache(maxsize=4096)(self._find_diggable)
        self._distances = lru_cache(maxsize=4096)(self._find_distances)

    def completes_block(self, tiles: Collection[str], place: str) -> bool:
        return any(a in tiles and b in tiles and c in tiles for a, b, c in self._blocks[place])

    def diggable(self, tiles: Collection[str]) -> Sequence[str]:
        return self._diggable(frozenset(tiles))

    def _find_diggable(self, tiles: frozenset[str]) -> list[str]:
        """L27. Conquered tiles count like any other (L63)."""
        touching = {place for tile in tiles for place in self.beside[tile] if place not in tiles}
        return [place for place in sorted(touching) if not self.completes_block(tiles, place)]

    def in_zones(self, place: str, zones: Iterable[str]) -> bool:
        return all(place in self.zones[zone] for zone in zones)

    def sites(self, lord: Lord, zones: Collection[str]) -> list[str]:
        """Where a room may be built (L31, L32)."""
        sites = set(lord.open_tunnels())
        for zone in zones:
            sites &= self.zones[zone]
        for place, room in lord.tiles.items():
            if room:
                sites.difference_update(self.beside[place])
        return sorted(sites)

    def distances(self, tiles: Collection[str]) -> Mapping[str, int]:
        """How far each tile that can be reached is from the entrance on foot, nearest first."""
        return self._distances(frozenset(tiles))

    def _find_distances(self, tiles: frozenset[str]) -> dict[str, int]:
        walked = {self.entrance: 0} if self.entrance in tiles else {}
        queue = list(walked)
        for place in queue:
            for step in self.beside[place]:
                if step in tiles and step not in walked:
                    walked[step] = walked[place] + 1
                    queue.append(step)
        return walked

    def front_line(self, lord: Lord) -> list[str]:
        """The unconquered tiles nearest to the entrance (L50)."""
        walks = self.distances(lord.tiles)
        left = [at for at in walks if at not in lord.conquered]
        return sorted([at for at in left if walks[at] == walks[left[0]]])

    def collapsible(self, lord: Lord) -> list[str]:
        """The unconquered tunnels that the dungeon can lose and stay in one piece."""
        kept = (self.entrance, lord.battle and lord.battle.place)
        return [
            place
            for place in sorted(lord.open_tunnels())
            if place not in kept
            and len(self.distances(lord.tiles.keys() - {place})) == len(lord.tiles) - 1
        ]


def places(written: Iterable[str]) -> list[str]:
    return [place.lower() for place in written]
