"""The referee says whose abilities are due, and asks the players which they use."""

from collections.abc import Iterable, Mapping, Sequence

from delvekit.abilities import InPlay
from delvekit.abilities.runtime import resolving
from delvekit.abilities.runtime.events import Event
from delvekit.abilities.runtime.pieces import Lasting
from delvekit.engine import Corrected, Decision, Flow, Log, decide
from delvekit.games.fighter.pieces import LEVELS, Card, clashes
from delvekit.games.fighter.rules.accounts import explain_miss
from delvekit.games.fighter.rules.stage import Stage
from delvekit.games.fighter.setup import Plan
from delvekit.games.fighter.state import State
from delvekit.games.fighter.words.attack import Damage
from delvekit.games.fighter.words.facts import Facts
from delvekit.games.fighter.words.moves import Blow, Moves, Throw
from delvekit.games.fighter.words.scene import Scene
from delvekit.games.fighter.words.voice import ability_label, gear_label, in_full, throw_text
from delvekit.pack.markup import plain
from delvekit.phrases import title

PASS = "pass"
YES_OR_NO = {"yes": "Yes", "no": "No"}


class Referee(Moves):
    def __init__(self, facts: Facts, plan: Plan, state: State, log: Log) -> None:
        super().__init__(facts, state.table, log)
        self.plan, self.state = plan, state
        self.staged = Stage(facts.effects, self, self._hear) if facts.effects else None
        self.stage = self.staged  # Compiled, an attribute cannot narrow its base class's type.

    # Events and effects

    def _hear(self, scene: Scene) -> Flow[None]:
        if scene.ability.optional:
            yield from self.offer([scene], scene.owner)
        else:
            yield from resolving.resolve(scene)

    def ending(self, *triggers: str) -> list[tuple[InPlay, Lasting]]:
        return self.stage.ending(triggers) if self.stage else []

    def end(self, due: list[tuple[InPlay, Lasting]]) -> None:
        if self.stage:
            self.stage.end(due)

    # Cards

    def gear_label(self, card: Card) -> str:
        return gear_label(self.pack, card) if self.log.is_read else ""

    def color_label(self, sheet: Card, color: str) -> str:
        if not self.log.is_read:
            return ""
        return f"{color.title()}: {ability_label(self.pack, sheet, color)}"

    def meet(self, card: Card) -> None:
        """A card comes into play."""
        if card.ref:
            self.log.met(card.ref, stands_in=card.stands_in)
        for ability in card.abilities.values():
            if ability.when is None and ability.manual:
                resolving.prompt_manual(ability, self.log)

    def read_out(self, card: Card) -> None:
        """The abilities of a monster or a place. Those that begin a fight are told as they do."""
        for key, ability in card.abilities.items() if self.log.is_read else ():
            if ability.when != "fight_starts":
                self.log("text", "{text}", text=in_full(self.pack, card, key))

    def appear(self) -> Flow[None]:
        card = self.monster_card()
        self.meet(card)
        if self.stage:
            self.stage.changed()
        if self.log.is_read:
            self._introduce(card)
        yield from self._monsters_own("fight_starts")

    def _introduce(self, card: Card) -> None:
        assert self.table.monster is not None
        log, tier = self.log, self.table.monster.tier
        rank = "boss" if tier is None else f"level {LEVELS[min(tier, len(LEVELS) - 1)]}"
        log(
            "monster",
            "{name} appears ({what}): {hp} HP, damage {damage}{gold}.",
            name=card.name,
            what=f"{rank} {title(card.type)}".strip(),
            hp=card.hp,
            damage=card.damage,
            gold="" if tier is None else f", {card.gold} gold",
        )
        for id in self.imposed():
            log("text", "{text}", text=plain(throw_text(self.pack, id)))
        for clash in clashes(self.pack, self.imposed()):
            log.prompt("These throws cannot be combined: {clash}.", clash=str(clash))
        self.read_out(card)

    def use_up(self, at: int, held: InPlay) -> None:
        self.table.heroes[at].gear.remove(held)
        self.discard(held.id)

    def discard(self, id: str) -> None:
        self.state.discards.append(id)

    def lose_equipment(self, at: int) -> Flow[None]:
        hero = self.table.heroes[at]
        if hero.gear:
            cards = {card.id: self.gear_label(card) for card in self.gear(at)}
            prompt = self.log.words("Which card does {name} lose?", name=hero.name)
            id = yield from decide(Decision(hero.seat, "lose", prompt, cards, at))
            self.use_up(at, next(held for held in hero.gear if held.id == id))
            card = self.card("equipment", id)
            self.log("gear", "{name} loses {card}.", name=hero.name, card=card.name)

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
        if self.log.is_read:
            explain_miss(self.log, table, blow)
        if not amount:
            self.log("unhurt", "{name} takes no damage.", name=hero.name)
        had, foe = hero.hp, table.foe
        yield from self.monster_harms(at, amount)
        if self.stage:
            amount = amount if not hero.hp else max(0, had - hero.hp)
            self.stage.used("damage", foe)
            self.stage.used("defense", hero)
        if table.awake() and blow.reflected:
            back = Event("damage", foe, min(amount, blow.reflected), hero, blow.reflectors)
            yield from self.harm(back, self.sheet(at))

    def _could_spare(self, scene: Scene, blow: Blow) -> bool:
        """Whether a card for any time (F59) is better played before this blow than after it."""
        table, ability = self.table, scene.ability
        damage = sum(word.amount.of(scene) for word in ability.words() if isinstance(word, Damage))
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
                    if ability.when in whens and (bearer == at or card.is_spent_by(ability))
                ]
        if self.staged:
            scenes += self.staged.given(tuple(whens), self.table.heroes[at], throw, blow)
        return scenes

    def own_scenes(self, when: str, at: int) -> list[Scene]:
        get, unlisted, scenes = self.facts.cards.get, self.table.unlisted, []
        for held in self.table.heroes[at].gear:
            card = get("equipment", held.id, unlisted)
            if when in card.triggers:
                keys = [key for key, ability in card.abilities.items() if ability.when == when]
                scenes += [Scene(self, card, held, key, at) for key in keys]
        if self.staged:
            scenes += self.staged.given((when,), self.table.heroes[at])
        return scenes

    def any_time_scenes(self, first: int) -> list[Scene]:
        return [s for at in self.table.awake(first) for s in self.own_scenes("any_time", at)]

    def everyones_gear(self, when: str, first: int) -> Flow[None]:
        for at in self.table.awake(first):
            scenes = self.own_scenes(when, at)
            yield from self.resolve_certain(scenes)
            yield from self.offer(scenes, at)

    def monster_acts(self, when: str, throw: Throw | None = None) -> Flow[None]:
        yield from self._monsters_own(when, throw)
        if self.table.places:
            yield from self.places_act(when, throw)

    def places_act(self, when: str, throw: Throw | None = None) -> Flow[None]:
        for card, held in self.facts.places(self.table):
            for key, ability in card.abilities.items():
                if ability.when == when and self.table.awake():
                    yield from self.resolve_certain([Scene(self, card, held, key, None, throw)])

    def _monsters_own(self, when: str, throw: Throw | None = None) -> Flow[None]:
        table, monster = self.table, self.table.monster
        if monster is None or table.fight.cancelled or not (monster.hp or when == "dies"):
            return
        card, held = self.monster_card(), monster.card
        given = self.staged.given((when,), monster, throw) if self.staged else []
        for key, ability in card.abilities.items():
            if ability.when == when and table.awake():
                yield from self.resolve_certain([Scene(self, card, held, key, None, throw)])
        if given and table.awake():
            yield from self.resolve_certain(given)

    def resolve_certain(self, scenes: Iterable[Scene]) -> Flow[None]:
        """Resolve, in order, the abilities that leave no choice."""
        for scene in scenes:
            if not scene.ability.optional and self._is_in_play(scene):
                yield from resolving.resolve(scene)

    def _is_in_play(self, scene: Scene) -> bool:
        table = self.table
        if table.stage == "fight" and bool(table.foe) == (
            scene.ability.when in ("dies", "kills")
        ):  # F42
            return False
        if scene.card.is_monster:  # It may have become another.
            return table.monster is not None and table.monster.card is scene.held
        if scene.bearer is None or scene.card.kind == "heroes":
            return True
        hero = self.table.heroes[scene.bearer]
        return scene.held in hero.gear or scene.held in hero.captives

    def _is_ready(self, scene: Scene) -> bool:
        return self._is_in_play(scene) and resolving.is_ready(scene)

    def playable(self, scenes: Iterable[Scene]) -> dict[str, Scene]:
        """The optional abilities that could do something now, by the answer that uses each."""
        return {
            f"use {self.table.heroes[scene.owner].key}/{scene.card.id}/{scene.key}": scene
            for scene in scenes
            if scene.ability.optional and self._is_ready(scene)
        }

    def labels(self, playable: Mapping[str, Scene]) -> dict[str, str]:
        return {
            answer: self.log.words(
                "{name}: {label}", name=scene.chooser().name, label=scene.label()
            )
            for answer, scene in playable.items()
        }

    def offer(
        self, scenes: Sequence[Scene], at: int, throw: Throw | None = None, blow: Blow | None = None
    ) -> Flow[None]:
        """Let a hero use optional abilities, each once, until they pass."""
        hero, left = self.table.heroes[at], list(scenes)
        while not (throw and throw.void) and (playable := self.playable(left)):
            prompt = self._offering(hero.name, throw, blow) if self.log.is_read else ""
            event = left[0].heard
            if event and event.amount is not None and self.log.is_read:
                prompt = f"{event.name.replace('_', ' ').capitalize()} {event.amount}. {prompt}"
            options = {PASS: "No"} | self.labels(playable)
            about = {answer: scene.about() for answer, scene in playable.items()}
            answer = yield Decision(hero.seat, "use", prompt, options, about, PASS)
            if answer == PASS:
                return
            left.remove(playable[answer])
            yield from self.play(playable[answer], hero.seat)

    def _offering(self, name: str, throw: Throw | None, blow: Blow | None) -> str:
        if blow:
            return f"{name} is about to lose {blow.amount(self.table)} HP. Use anything?"
        if throw:
            return f"The throw deals {throw.damage(self.table)} so far. Use anything?"
        return f"Does {name} use anything?"

    def play(self, scene: Scene, asker: int) -> Flow[None]:
        """Use an ability at a seat's request. Another player's card needs their leave."""
        seat, name = scene.chooser()
        if seat != asker:
            prompt = self.log.words("Will {name} use this? {label}", name=name, label=scene.label())
            if (yield Decision(seat, "consent", prompt, YES_OR_NO, None, "yes")) == "no":
                return
        if self._is_ready(scene):  # A correction may have come in between.
            yield from resolving.use(scene)

    # Questions

    def pick_hero(
        self, seat: int, topic: str, prompt: str, heroes: Sequence[int], about: Card | None = None
    ) -> Flow[int]:
        keys = {self.table.heroes[at].key: at for at in heroes}
        names = {key: self.table.heroes[at].name for key, at in keys.items()}
        return keys[(yield from decide(Decision(seat, topic, prompt, names, about)))]

    def menu(self, decision: Decision) -> Flow[str | None]:
        """Ask what to do next. None means that a correction has changed what can be done."""
        self.state.in_menu = True
        try:
            answer: str | None = yield from decide(decision)
        except Corrected:
            answer = None
        self.state.in_menu = False
        return answer
