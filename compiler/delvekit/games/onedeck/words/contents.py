"""What lies on the table, for filters and counters."""

from collections.abc import Sequence

from delvekit import abilities
from delvekit.abilities import Lying, Marked, Subject, lying
from delvekit.games.onedeck.state import Hero
from delvekit.games.onedeck.words.scene import Scene


class Contents(abilities.Contents[Scene]):
    def in_play(self, scene: Scene) -> Sequence[Lying]:
        """The open doors, the card that is being met, and the heroes with all that they hold."""
        table, pack = scene.table, scene.moves.cards.pack
        met = table.bout.card if table.bout else None
        cards = [*table.open, *([met] if met and met not in table.open else [])]
        found = [lying(pack, "encounters", id) for id in cards]
        for hero in table.heroes:
            found += [lying(pack, "heroes", hero.id), *self.held_by(scene, hero)]
        if scene.moves.at_boss and table.form:
            found.append(lying(pack, "bosses", table.form))
        return found

    def held_by(self, scene: Scene, who: Subject) -> Sequence[Lying]:
        assert isinstance(who, Hero)
        pack = scene.moves.cards.pack
        cards = [lying(pack, "encounters", id) for id in [*who.items, *who.skills]]
        return cards + [lying(pack, "basic_skills", id) for id in who.basic_skills]

    def piece_of(self, scene: Scene, who: Subject) -> Lying | None:
        assert isinstance(who, Hero)
        return lying(scene.moves.cards.pack, "heroes", who.id)

    def marked(self, scene: Scene, who: Subject) -> Marked | None:
        """They lie on the hero's own card, where its feat and its skill read them."""
        assert isinstance(who, Hero)
        powers = scene.moves.cards.heroes[who.id].powers
        key = powers[0].key_for(who) if powers else who.id
        return _Card(scene.table.pieces, key)


class _Card:
    """Looking changes nothing: the table lists a piece only once something lies on it."""

    def __init__(self, pieces: dict[str, abilities.InPlay], key: str) -> None:
        self._pieces, self._key = pieces, key

    @property
    def counters(self) -> dict[str, int]:
        return self._pieces[self._key].counters if self._key in self._pieces else {}

    @counters.setter
    def counters(self, counters: dict[str, int]) -> None:
        self._pieces.setdefault(self._key, abilities.InPlay(self._key)).counters = counters
