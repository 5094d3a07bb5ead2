"""The pieces in play, as events and effects see them (O82–O90)."""

from collections.abc import Callable, Sequence

from delvekit import abilities
from delvekit.abilities import Ability, Acting, InPlay, Subject
from delvekit.abilities.effects import stage
from delvekit.abilities.effects.hosting import STANDING
from delvekit.abilities.effects.present import Effects, Present, refitted
from delvekit.abilities.runtime.events import Event
from delvekit.engine import Flow
from delvekit.games.onedeck.pieces import Power
from delvekit.games.onedeck.state import SIDES, TABLE, Hero
from delvekit.games.onedeck.words.effects import BOXES
from delvekit.games.onedeck.words.scene import Happening, Moves, Scene

_USES = {"skill": "use_skill", "feat": "use_feat"}


class Stage(stage.Stage):
    def __init__(self, effects: Effects, moves: Moves, play: Callable[[Scene], Flow[None]]) -> None:
        super().__init__(effects, moves.log)
        self.moves, self.table, self._play = moves, moves.table, play
        self._asked: Subject | None = None
        """The hero for whom standing effects are being read."""

    def present(self) -> list[Present]:
        moves = self.moves
        found = [Present(self.home(None), (), None), *self._lying(moves.effects(), None)]
        for hero in self.table.heroes:
            found += self._lying(list(filter(moves.suits, moves.powers(hero))), hero)
        return found

    def bearers(self) -> Sequence[Subject]:
        return self.table.heroes

    def _lying(self, powers: Sequence[Power], hero: Hero | None) -> list[Present]:
        by_key: dict[str, list[Ability]] = {hero.card: []} if hero else {}
        for power in powers:
            by_key.setdefault(power.key_for(hero), []).append(power.ability)
        return [Present(self._piece(key), held, hero) for key, held in by_key.items()]

    def _piece(self, key: str) -> InPlay:
        if key not in self.table.pieces:
            self.table.pieces[key] = InPlay(key)
        return self.table.pieces[key]

    def scene(self, ability: Ability, at: Present) -> Scene:
        who = at.bearer or (self._asked if ability.when == STANDING else None)
        hero = who if isinstance(who, Hero) else None
        return Scene(self.moves, self.moves.cards.power_of(ability), hero, Happening())

    def home(self, who: Subject | None) -> InPlay:
        return self._piece(who.card if isinstance(who, Hero) else TABLE)

    def bearer(self, scene: abilities.Scene) -> Hero | None:
        assert isinstance(scene, Scene)
        return scene.hero if scene.power.is_heros else None

    def play(self, scene: abilities.Scene) -> Flow[None]:
        assert isinstance(scene, Scene) and scene.heard is not None
        if scene.hero is None and isinstance(scene.heard.who, Hero):  # O83
            scene.hero = scene.heard.who
        return self._play(scene)

    def _read_for(self, who: Subject | None) -> None:
        if not self.is_blind:
            self._asked = who or self.table.heroes[0]

    def number(self, name: str, who: Subject | None, base: int) -> int:
        self._read_for(who)
        return super().number(name, who, base)

    def is_forbidden(self, event: Event) -> bool:
        if event.name not in self.moves.cards.forbidden:
            return False
        self._read_for(event.who)
        return super().is_forbidden(event)

    def event(
        self,
        name: str,
        scene: abilities.Scene,
        who: Subject | None,
        n: int | None = None,
        what: str = "",
    ) -> Event:
        """Only heroes use abilities. A foe's rules just happen (O82)."""
        is_foes = name == "use" and self.bearer(scene) is None
        return super().event("rule" if is_foes else name, scene, who, n, what)

    def allows(self, scene: object) -> bool:
        assert isinstance(scene, Scene)
        use = _USES.get(scene.power.role)
        if use and self.is_forbidden(self.event(use, scene, scene.hero)):
            return False
        return super().allows(scene)

    def using(self, scene: object) -> Acting:
        assert isinstance(scene, Scene)
        use, using = _USES.get(scene.power.role), super().using
        if use is None or scene.ability.hearing:
            return using(scene)
        return self.happen(self.event(use, scene, scene.hero), lambda n: using(scene))

    def changed(self) -> None:
        """Health and boxes are stored, so that the solver and the status read them as they are."""
        moves, bout = self.moves, self.table.bout
        for hero in self.table.heroes if "max_hp" in moves.cards.modified else ():
            printed = moves.health(hero) - hero.raised
            if by := max(1 - printed, self.number("max_hp", hero, 0)) - hero.raised:
                left = moves.spare(hero) + 1
                hero.raised += by
                if left > 0:  # O87
                    left, hero.owed = refitted(left, hero.owed, by)
                    hero.damage = max(0, hero.damage + moves.spare(hero) + 1 - left)
        if bout and not BOXES.isdisjoint(moves.cards.modified):
            every = self.number("boxes", None, 0)
            wide, small = self.number("wide_boxes", None, 0), self.number("small_boxes", None, 0)
            for at, box in enumerate(bout.boxes):
                if not (box.needs or bout.placed[at]):  # O88
                    printed, by = box.printed or box.number, every + (wide if box.wide else small)
                    most = printed + by if box.wide else max(SIDES, printed)
                    number = max(1, min(most, printed + by))
                    bout.boxes[at] = box._replace(number=number, printed=printed)
