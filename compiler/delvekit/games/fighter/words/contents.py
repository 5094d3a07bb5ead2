"""What lies on the table, for filters and counters."""

from collections.abc import Sequence

from delvekit import abilities
from delvekit.abilities import Lying, Marked, Subject, lying
from delvekit.games.fighter.state import Hero, Monster
from delvekit.games.fighter.words.scene import Scene


def _lying(scene: Scene, kind: str, id: str) -> Lying:
    return Lying(kind, lying(scene.moves.pack, kind, id).piece or scene.table.unlisted.get(id, {}))


class Contents(abilities.Contents[Scene]):
    def in_play(self, scene: Scene) -> Sequence[Lying]:
        table = scene.table
        found = [_lying(scene, table.foe.kind, table.foe.card.id)] if table.foe else []
        for hero in table.heroes:
            if not hero.eliminated:
                found += [_lying(scene, "heroes", hero.sheet.id), *self.held_by(scene, hero)]
        return found

    def held_by(self, scene: Scene, who: Subject) -> Sequence[Lying]:
        gear = who.gear if isinstance(who, Hero) else []
        return [_lying(scene, "equipment", each.id) for each in gear]

    def piece_of(self, scene: Scene, who: Subject) -> Lying | None:
        if isinstance(who, Monster):
            return _lying(scene, who.kind, who.card.id)
        return _lying(scene, "heroes", who.sheet.id) if isinstance(who, Hero) else None

    def marked(self, scene: Scene, who: Subject) -> Marked | None:
        if isinstance(who, Monster):
            return who.card
        return who.sheet if isinstance(who, Hero) else None

    def is_active(self, scene: Scene, pool: str, who: Subject) -> bool:
        return not isinstance(who, Hero) or who.hp > 0 or pool == "fainted"
