"""What lies on the table, for filters and counters."""

from collections.abc import Sequence

from delvekit import abilities
from delvekit.abilities import Holder, Lying, Marked, Subject, lying
from delvekit.games.party.state import Character, Held, Monster
from delvekit.games.party.words.delving.pools import Owned
from delvekit.games.party.words.scene import Scene


def _lying(scene: Scene, held: Held) -> Lying:
    """A curse is printed on its room."""
    kind = "rooms" if held.kind == "curses" else held.kind
    piece = lying(scene.moves.pack, kind, held.id).piece or scene.table.unlisted.get(held.id, {})
    return Lying(held.kind, piece)


def _coaster(who: Subject) -> Held | None:
    if isinstance(who, Owned):
        return who.held
    return who.coaster if isinstance(who, (Character, Monster)) else None


def _held_by(who: Subject) -> list[Held]:
    if isinstance(who, Monster):
        return [each.treasure for each in who.stolen]
    return [*who.treasures, *who.curses] if isinstance(who, Character) else []


class Contents(abilities.Contents[Scene]):
    def usual_holder(self, holder: Holder) -> str:
        return "self" if "self" in holder.roles else "character"

    def in_play(self, scene: Scene) -> Sequence[Lying]:
        table = scene.table
        found = [each for each in (table.dungeon, table.room) if each]
        for who in table.characters:
            found += [who.coaster, *_held_by(who)]
        found += [each.coaster for each in table.companions if each.stands]
        found += [each.coaster for each in table.monsters() if each.hp]
        return [_lying(scene, each) for each in found]

    def held_by(self, scene: Scene, who: Subject) -> Sequence[Lying]:
        return [_lying(scene, each) for each in _held_by(who)]

    def piece_of(self, scene: Scene, who: Subject) -> Lying | None:
        held = _coaster(who)
        return _lying(scene, held) if held else None

    def marked(self, scene: Scene, who: Subject) -> Marked | None:
        return _coaster(who)

    def bears_counters(self, kind: str) -> bool:
        return kind != "encounter"

    def is_active(self, scene: Scene, pool: str, who: Subject) -> bool:
        return pool == "fallen" or not isinstance(who, (Character, Monster)) or who.stands

    def tie_breaker(self, scene: Scene) -> int | None:
        return scene.table.the_hero().seat
