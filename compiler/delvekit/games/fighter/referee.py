"""The referee moves health, gold and dice, and resolves abilities."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from typing import TYPE_CHECKING, Any, NamedTuple

from delvekit.dialect import OneOf, walk
from delvekit.dialect.english import capital, several
from delvekit.engine import Corrected, Decision, Flow, Log, decide
from delvekit.games.fighter.cards import CAPTIVE, Card
from delvekit.games.fighter.scene import Blow, Scene, Throw
from delvekit.games.fighter.state import Held, State
from delvekit.games.fighter.text import ability_label, gear_label, voice_of
from delvekit.pack.markup import plain

if TYPE_CHECKING:
    from delvekit.games.fighter.rules import FighterRules

PASS = "pass"


class Use(NamedTuple):
    """An ability on offer, as a bot is told of it."""

    card: Card
    key: str
    bearer: int | None
    throw: Throw | None
    blow: Blow | None

    @classmethod
    def of(cls, scene: Scene) -> Use:
        return cls(scene.card, scene.key, scene.bearer, scene.throw, scene.blow)


class Referee:
    def __init__(self, rules: FighterRules, state: State, log: Log) -> None:
        self.rules, self.state, self.log = rules, state, log
        self.table, self.pack, self.figures = state.table, rules.pack, rules.pack.figures

    # Cards

    def card(self, kind: str, id: str) -> Card:
        return self.rules.cards.get(kind, id, self.table.unlisted)

    def gear(self, at: int) -> list[Card]:
        known, gear = self.rules.cards.equipment, self.table.heroes[at].gear
        return [known.get(held.id) or self.card("equipment", held.id) for held in gear]

    def monster_card(self) -> Card:
        assert self.table.monster is not None
        return self.card(self.table.monster.kind, self.table.monster.card.id)

    def meet(self, card: Card) -> None:
        """A card comes into play."""
        if card.ref:
            self.log.met(card.ref)
            if card.stands_in:
                self.log.stood_in(card.ref)
        for ability in card.abilities.values():
            if ability.when is None and ability.manual:
                self.log.manual(ability.source, card.name, plain(ability.manual))

    def discard(self, id: str) -> None:
        self.state.discards.append(id)

    def lose_equipment(self, at: int) -> Flow[None]:
        hero = self.table.heroes[at]
        if hero.gear:
            cards = {card.id: gear_label(self.pack, card) for card in self.gear(at)}
            prompt = f"Which card does {hero.name} lose?"
            id = yield from decide(Decision(hero.seat, "lose", prompt, cards, at))
            hero.gear.remove(next(held for held in hero.gear if held.id == id))
            self.discard(id)
            card = self.card("equipment", id)
            self.log("gear", "{name} loses {card}.", name=hero.name, card=card.name)

    # The treasury. Gains stop at the supply (F56).

    @property
    def gold_in_supply(self) -> int:
        return int(self.figures["supply"]["gold"] - self.table.gold)

    @property
    def white_in_supply(self) -> int:
        out = self.table.white + self.table.fight.white_thrown
        return int(self.figures["supply"]["white_dice"] - out)

    def gain_gold(self, amount: int) -> None:
        if amount := min(amount, self.gold_in_supply):
            self.table.gold += amount
            self.log("gold", "The treasury gains {n} gold: {now}.", n=amount, now=self.table.gold)

    def lose_gold(self, amount: int) -> None:
        if amount := min(amount, self.table.gold):
            self.table.gold -= amount
            self.log("gold", "The treasury pays {n} gold: {now}.", n=amount, now=self.table.gold)

    def gain_white(self, amount: int) -> None:
        if amount := min(amount, self.white_in_supply):
            self.table.white += amount
            dice = several(amount, "white die", "white dice")
            self.log("white", "The treasury gains {dice}: {now}.", dice=dice, now=self.table.white)

    # Health

    def hurt(self, at: int, amount: int, cause: Card) -> None:
        hero = self.table.heroes[at]
        amount = min(amount, hero.hp)
        if not amount:
            return
        hero.hp -= amount
        self.log("hurt", "{name} loses {n} HP: {hp} left.", name=hero.name, n=amount, hp=hero.hp)
        if cause.ref:
            self.log.harmed(cause.ref, amount)
        if not hero.hp:  # F23
            self.table.anyone_fainted = True
            self.log("faint", "{name} faints.", name=hero.name)

    def heal(self, at: int, amount: int) -> None:
        hero = self.table.heroes[at]
        if hero.conscious and (amount := min(amount, hero.full_hp - hero.hp)):
            hero.hp += amount
            self.log("heal", "{name} heals {n} HP: {hp}.", name=hero.name, n=amount, hp=hero.hp)

    def wound_monster(self, amount: int) -> None:
        if amount and (foe := self.table.foe):
            foe.hp = max(0, foe.hp - amount)
            self.log(
                "damage", "{name} takes {n}: {hp} HP left.", name=foe.name, n=amount, hp=foe.hp
            )

    def heal_monster(self, amount: int) -> None:
        if (foe := self.table.foe) and (amount := min(amount, foe.full_hp - foe.hp)):
            foe.hp += amount
            self.log("heal", "{name} heals {n} HP: {hp}.", name=foe.name, n=amount, hp=foe.hp)

    def strike(self, at: int, blow: Blow | None = None) -> Flow[None]:
        """A miss's damage falls on a hero (F31)."""
        table, hero, blow = self.table, self.table.heroes[at], blow or Blow(at)
        if table.foe and blow.amount(table):
            scenes = self.gear_scenes(("struck",), at, blow=blow)
            yield from self.resolve_certain(scenes)
            scenes += [s for s in self.any_time_scenes(at) if self._could_spare(s, blow)]
            yield from self.offer(scenes, at, blow=blow)
        if not table.foe:
            return
        amount = blow.amount(table)
        if not amount:
            self.log("unhurt", "{name} takes no damage.", name=hero.name)
        self.hurt(at, amount, self.monster_card())
        if table.awake():
            self.wound_monster(min(amount, blow.reflected))

    def _could_spare(self, scene: Scene, blow: Blow) -> bool:
        """Whether a card for any time (F59) is better played before this blow than after it."""
        table, ability = self.table, scene.ability
        damage = sum(word.value for word in walk(ability.words()) if word.name == "damage")
        return (
            blow.amount(table) >= table.heroes[blow.hero].hp
            or ability.uses("weaken", "immune", "cancel_abilities")
            or (table.foe is not None and damage >= table.foe.hp)
        )

    # Abilities

    def gear_scenes(
        self, whens: Sequence[str], at: int, throw: Throw | None = None, blow: Blow | None = None
    ) -> list[Scene]:
        """A hero's equipment for this moment, then everyone's single-use cards (F59)."""
        scenes = []
        wielded = list(throw.weapons) if throw else []
        for bearer in self.table.awake(at):
            for held in self.table.heroes[bearer].gear:
                card = self.card("equipment", held.id)
                if not card.abilities or not (bearer == at or card.single_use):
                    continue
                if throw and card.is_weapon:
                    if card not in wielded:
                        continue
                    wielded.remove(card)
                scenes += [
                    Scene(self, card, held, key, bearer, throw, blow)
                    for key, ability in card.abilities.items()
                    if ability.when in whens
                ]
        return scenes

    def own_scenes(self, when: str, at: int) -> list[Scene]:
        known, scenes = self.rules.cards.equipment, []
        for held in self.table.heroes[at].gear:
            # A card that was typed in at the table has no abilities.
            if (card := known.get(held.id)) and when in card.triggers:
                keys = [key for key, ability in card.abilities.items() if ability.when == when]
                scenes += [Scene(self, card, held, key, at) for key in keys]
        return scenes

    def any_time_scenes(self, first: int) -> list[Scene]:
        return [s for at in self.table.awake(first) for s in self.own_scenes("any_time", at)]

    def everyones_gear(self, when: str, first: int) -> Flow[None]:
        for at in self.table.awake(first):
            scenes = self.own_scenes(when, at)
            yield from self.resolve_certain(scenes)
            yield from self.offer(scenes, at)

    def monster_acts(self, when: str, throw: Throw | None = None) -> Flow[None]:
        table = self.table
        if not table.foe or table.fight.cancelled:
            return
        card, held = self.monster_card(), table.foe.card
        for key, ability in card.abilities.items():
            if ability.when == when and table.awake():
                yield from self.resolve_certain([Scene(self, card, held, key, None, throw)])

    def resolve_certain(self, scenes: Iterable[Scene]) -> Flow[None]:
        """Resolve, in order, the abilities that leave no choice."""
        for scene in scenes:
            if not scene.card.is_optional(scene.key) and self._is_ready(scene):
                yield from self.resolve(scene)

    def _is_ready(self, scene: Scene) -> bool:
        if self.table.stage == "fight" and not self.table.foe:  # F42
            return False
        if scene.bearer is not None and scene.card.kind != "heroes":
            hero = self.table.heroes[scene.bearer]
            if not any(held is scene.held for held in hero.gear + hero.captives):
                return False
        return scene.is_ready()

    def playable(self, scenes: Iterable[Scene]) -> dict[str, Scene]:
        """The optional abilities that could do something now, by the answer that uses each."""
        return {
            f"use {self.table.heroes[scene.owner].key}/{scene.card.id}/{scene.key}": scene
            for scene in scenes
            if scene.card.is_optional(scene.key) and self._is_ready(scene)
        }

    def labels(self, playable: Mapping[str, Scene]) -> dict[str, str]:
        heroes = self.table.heroes
        return {
            answer: f"{heroes[scene.owner].name}: {ability_label(scene.card, scene.key)}"
            for answer, scene in playable.items()
        }

    def offer(
        self, scenes: Sequence[Scene], at: int, throw: Throw | None = None, blow: Blow | None = None
    ) -> Flow[None]:
        """Let a hero use optional abilities, each once, until they pass."""
        hero, left = self.table.heroes[at], list(scenes)
        while not (throw and throw.void) and (playable := self.playable(left)):
            prompt = f"Does {hero.name} use anything?"
            if blow:
                prompt = f"{hero.name} is about to lose {blow.amount(self.table)} HP. Use anything?"
            elif throw:
                prompt = f"The throw deals {throw.damage(self.table)} so far. Use anything?"
            options = {PASS: "No"} | self.labels(playable)
            about = {answer: Use.of(scene) for answer, scene in playable.items()}
            answer = yield Decision(hero.seat, "use", prompt, options, about, PASS)
            if answer == PASS:
                return
            left.remove(playable[answer])
            yield from self.play(playable[answer], hero.seat)

    def play(self, scene: Scene, asker: int) -> Flow[None]:
        """Use an ability at a seat's request. Another player's card needs their leave."""
        if scene.seat != asker:
            name = self.table.heroes[scene.owner].name
            prompt = f"Will {name} use this? {ability_label(scene.card, scene.key)}"
            options = {"yes": "Yes", "no": "No"}
            if (yield Decision(scene.seat, "consent", prompt, options, None, "yes")) == "no":
                return
        if self._is_ready(scene):  # A correction may have come in between.
            yield from self.resolve(scene)

    def resolve(self, scene: Scene) -> Flow[None]:
        card, ability = scene.card, scene.ability
        if card.kind != CAPTIVE:
            self.log.fired(ability.source)
        if ability.steps.verbs:
            self.log("ability", "{label}", label=ability_label(card, scene.key))
        if ability.limit != "always":
            scene.held.spent[scene.key] = ability.limit
        if card.single_use:
            self._use_up(scene.owner, card, scene.held)
        yield from ability.pay(scene)
        yield from ability.steps.run(scene)
        if ability.manual:
            self.log.manual(ability.source, card.name, plain(ability.manual))

    def _use_up(self, at: int, card: Card, held: Held) -> None:
        hero = self.table.heroes[at]
        if card.kind == CAPTIVE:
            hero.captives.remove(held)
        else:
            hero.gear[:] = [other for other in hero.gear if other is not held]
            self.discard(held.id)

    # Questions

    def pick_hero(
        self, seat: int, topic: str, prompt: str, heroes: Sequence[int], about: Any = None
    ) -> Flow[int]:
        keys = {self.table.heroes[at].key: at for at in heroes}
        names = {key: self.table.heroes[at].name for key, at in keys.items()}
        return keys[(yield from decide(Decision(seat, topic, prompt, names, about)))]

    def pick_way(self, scene: Scene, choice: OneOf[Any, Any]) -> Flow[int]:
        voice = voice_of(scene.card, scene.key)
        ways = {f"way {n}": way for n, way in enumerate(choice.ways, 1)}
        options = {key: capital(plain(way.say(voice))) for key, way in ways.items()}
        prompt, about = f"{scene.card.name}: which?", (Use.of(scene), ways)
        answer = yield Decision(scene.seat, "way", prompt, options, about)
        return list(ways).index(answer)

    def menu(self, decision: Decision) -> Flow[str | None]:
        """Ask what to do next. None means that a correction has changed what can be done."""
        self.state.in_menu = True
        try:
            answer: str | None = yield from decide(decision)
        except Corrected:
            answer = None
        self.state.in_menu = False
        return answer
