"""The pieces in play, as events and effects see them (F74–F82)."""

from collections.abc import Callable

from delvekit import abilities
from delvekit.abilities import Ability, InPlay, Subject
from delvekit.abilities.effects import stage
from delvekit.abilities.effects.lasting import Effect
from delvekit.abilities.effects.present import Effects, Present, refitted
from delvekit.abilities.runtime.pieces import Lasting
from delvekit.engine import Flow
from delvekit.games.fighter.pieces import Card, card_for
from delvekit.games.fighter.state import Hero, Monster
from delvekit.games.fighter.words.moves import Blow, Moves, Throw
from delvekit.games.fighter.words.scene import Scene
from delvekit.games.fighter.words.throws import CancelThrow, ImposeThrow, OnThrows


class Stage(stage.Stage):
    def __init__(self, effects: Effects, moves: Moves, play: Callable[[Scene], Flow[None]]) -> None:
        super().__init__(effects, moves.log)
        self.moves, self.table, self._play = moves, moves.table, play
        self._has_throws = any(isinstance(each, OnThrows) for each in effects.by_key.values())
        self._has_standing_throws = any(isinstance(each, OnThrows) for each in effects.standing)

    def present(self) -> list[Present]:
        table, card, found = self.table, self.moves.card, []
        if monster := table.monster:
            works = monster.hp > 0 and not table.fight.cancelled
            found.append(_present(self.moves.monster_card(), monster.card, monster, works))
        found += [_present(each, held, None, True) for each, held in self.moves.facts.places(table)]
        for hero in table.heroes:
            found.append(_present(card("heroes", hero.sheet.id), hero.sheet, hero, hero.conscious))
            for held in hero.gear:
                found.append(_present(card("equipment", held.id), held, hero, hero.conscious))
        return found

    def scene(self, ability: Ability, at: Present) -> Scene:
        is_granted, cards = ability.holder.is_granted, self.moves.facts.cards
        card = card_for(ability) if is_granted else cards.holding(ability.source)
        bearer = self.table.place_of(at.bearer) if isinstance(at.bearer, Hero) else None
        return Scene(self.moves, card, at.piece, ability.key, bearer)

    def home(self, who: Subject | None) -> InPlay:
        if who is None:  # Only a place's ability lays an effect on nobody.
            return next(iter(self.table.places.values()))
        assert isinstance(who, (Hero, Monster))
        return who.sheet if isinstance(who, Hero) else who.card

    def bearer(self, scene: abilities.Scene) -> Subject | None:
        assert isinstance(scene, Scene)
        if scene.bearer is None:
            return None if scene.card.is_place else self.table.monster
        return self.table.heroes[scene.bearer]

    def play(self, scene: abilities.Scene) -> Flow[None]:
        assert isinstance(scene, Scene)
        return self._play(scene)

    def changed(self) -> None:
        """The numbers are stored, so that the bot and the status read them off the table."""
        table = self.table
        everyone: list[Hero | Monster] = [*table.heroes, *([table.foe] if table.foe else [])]
        for who in everyone:
            raised = {name: self.number(name, who, 0) for name in self.effects.hosting.modifiable}
            printed = who.full_hp - who.raised.get("max_hp", 0)
            raised["max_hp"] = max(1 - printed, raised["max_hp"])
            if by := printed + raised["max_hp"] - who.full_hp:
                who.full_hp += by
                who.hp, who.owed = refitted(who.hp, who.owed, by)
                who.hp = min(who.hp, who.full_hp)
            who.raised = {name: n for name, n in raised.items() if n}
        for hero in table.heroes if self._has_throws else ():
            effects = self._on_throws(hero)
            hero.imposed = [id for e in effects if isinstance(e, ImposeThrow) for id in e.value]
            hero.excused = [id for e in effects if isinstance(e, CancelThrow) for id in e.excuses()]

    def _on_throws(self, hero: Hero) -> list[Effect]:
        effects = [self.effects.by_key[lasting.effect] for lasting in hero.sheet.effects]
        if not self._has_standing_throws:
            return effects
        self.is_blind = True
        try:
            return effects + [effect for effect, _ in self._standing(hero)]
        finally:
            self.is_blind = False

    def on_throws(self, hero: Hero) -> list[Lasting]:
        """The imposed and cancelled throws that have been laid on a hero."""
        by_key = self.effects.by_key
        return [each for each in hero.sheet.effects if isinstance(by_key[each.effect], OnThrows)]

    def count_throw(self, hero: Hero, under: list[Lasting]) -> None:
        for lasting in under:
            self._count(hero.sheet, lasting)

    def given(
        self,
        whens: tuple[str, ...],
        who: Subject,
        throw: Throw | None = None,
        blow: Blow | None = None,
    ) -> list[Scene]:
        scenes = [each for each in self.granted(whens, who) if isinstance(each, Scene)]
        # Only a dare has amounts, and it gives nothing until it is taken.
        scenes = [s for s in scenes if s.lasting is None or all(s.lasting.amounts.values())]
        for scene in scenes:
            scene.throw, scene.blow = throw, blow
        return scenes


def _present(card: Card, held: InPlay, bearer: Subject | None, works: bool) -> Present:
    return Present(held, list(card.abilities.values()), bearer, works)
