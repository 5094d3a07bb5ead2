"""The moves that every rule shares: abilities, time, damage, potions and dice."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING

from delvekit.dialect.english import several
from delvekit.engine import Corrected, Decision, Flow, Log, PieceRef, decide
from delvekit.games.onedeck.cards import Power
from delvekit.games.onedeck.dice import Die
from delvekit.games.onedeck.happening import Happening, Terms, Toll
from delvekit.games.onedeck.menu import Menu
from delvekit.games.onedeck.party import Party
from delvekit.games.onedeck.scene import Scene
from delvekit.games.onedeck.solver import Uncovered
from delvekit.games.onedeck.state import Hero, State
from delvekit.games.onedeck.wording import item_text, power_label
from delvekit.pack.markup import plain

if TYPE_CHECKING:
    from delvekit.games.onedeck.rules import DeckRules

CHAIN_DEPTH = 8
CHAINED_A_TURN = 500


class Defeat(Exception):
    """A hero is out of health, and the game is lost."""


class Skipped(Exception):
    """The encounter ends here, and its loot is taken."""


class Referee(Party):
    def __init__(self, rules: DeckRules, state: State, log: Log) -> None:
        super().__init__(rules, state.table)
        self.state, self.log = state, log
        self._depth = self._chained = 0

    # Asking.

    def ask(self, build: Callable[[], Menu]) -> Flow[str]:
        """Put a menu, with the potions that may be drunk meanwhile (O47), until it is answered."""
        while True:
            menu = build()
            extras = self._potions_at_hand()
            if len(menu.options) == 1 and not (extras and menu.pauses):
                return next(iter(menu.options))
            self.state.at_menu = True
            try:
                key = yield menu.decision({key: label for key, (label, _) in extras.items()})
            except Corrected:
                self.state.at_menu = False
                yield from self.survive()
                continue
            self.state.at_menu = False
            if key not in extras:
                return key
            chosen = extras[key][1]
            if isinstance(chosen, Hero):
                self.drink_healing(chosen)
            else:
                yield from self.drink(chosen)

    def _potions_at_hand(self) -> dict[str, tuple[str, Hero | Power]]:
        if not self.table.potions:
            return {}
        extras: dict[str, tuple[str, Hero | Power]] = {}
        for hero in self.table.heroes:
            if hero.damage:
                healed = min(hero.damage, self.healing(hero))
                extras[f"heal {hero.id}"] = f"Drink a potion: {hero.name} heals {healed}", hero
        for potion in self.invisibility():
            extras[f"drink {potion.piece[1]}"] = f"Drink {power_label(potion)}", potion
        return extras

    def invisibility(self) -> list[Power]:
        bout = self.table.bout
        if bout is None or bout.stage in ("fled", "over") or self.at_boss:
            return []
        if self.options["invisibility"] == "before" and bout.stage != "door":
            return []
        return [p for p in self.potions() if p.is_invisibility and self.drinkers(p)]

    def pick_hero(
        self, topic: str, prompt: str, heroes: Sequence[Hero], chooser: Hero | None = None
    ) -> Flow[Hero]:
        names = {hero.id: hero.name for hero in heroes}
        seat = chooser.seat if chooser else 0
        id = yield from decide(Decision(seat, "hero", prompt, names, topic))
        return next(hero for hero in heroes if hero.id == id)

    def pick_card(self, hero: Hero, what: str, prompt: str, ids: Sequence[str]) -> Flow[str]:
        labels = {}
        for id in ids:
            card = self.card(id)
            use = (
                power_label(card.skill) if what == "skill" and card.skill else item_text(card.item)
            )
            labels[id] = f"{card.name}, {card.xp} XP: {use}"
        return (yield from decide(Decision(hero.seat, f"give up {what}", prompt, labels, hero.id)))

    def pick_die(
        self, hero: Hero, verb: str, prompt: str, dice: Sequence[Die], about: object, may_stop: bool
    ) -> Flow[Die | None]:
        by_key = {die.key: die for die in sorted(dice)}
        labels = {key: die.label for key, die in by_key.items()}
        labels |= {"stop": "No more"} if may_stop else {}
        facts = verb, hero.id, by_key, about
        return by_key.get((yield from decide(Decision(hero.seat, "die", prompt, labels, facts))))

    # Abilities.

    def fire(
        self, when: str, hero: Hero | None = None, event: Happening | None = None
    ) -> Flow[None]:
        """The foe or boss, then the floors from the top, then each hero's feat and skills."""
        hearing = [(power, hero) for power in self.effects() if power.ability.when == when]
        if when in self.cards.heard:
            for owner in [hero] if hero else self.table.heroes:
                hearing += [(p, owner) for p in self.powers(owner) if p.ability.when == when]
        if not hearing:
            return
        self._chained += self._depth > 0
        if self._depth and (self._depth >= CHAIN_DEPTH or self._chained > CHAINED_A_TURN):
            self.log("capped", "A chain of abilities is cut short.")
            return
        event = event or Happening()
        self._depth += 1
        try:
            for power, owner_or_none in hearing:
                scene = Scene(self, power, owner_or_none, event)
                if self.is_ready(scene) and (yield from self._is_wanted(scene)):
                    yield from self.use(scene)
        finally:
            self._depth -= 1

    def is_ready(self, scene: Scene) -> bool:
        power, ability, bout = scene.power, scene.power.ability, self.table.bout
        if bout and bout.has_begun and bout.kind not in power.kinds:  # O44
            return False
        if ability.limit != "always":
            key = self._use_key(scene)
            if key in self.table.used or key in self.table.spent:
                return False
        if not (ability.test.holds(scene) and ability.affordable(scene)):
            return False
        return bool(ability.manual) or ability.steps.matters(scene)

    def _use_key(self, scene: Scene) -> str:
        return f"{scene.owner.id if scene.power.is_heros else ''}/{scene.power.key}"

    def _is_wanted(self, scene: Scene) -> Flow[bool]:
        """Effects just happen, and so does a feat that only stores dice for free."""
        power, ability = scene.power, scene.power.ability
        is_choice = power.role == "skill" or ability.costs or ability.when == "before_roll"
        if not (power.is_heros and is_choice):
            return True
        hero, free = scene.owner, power.role == "skill" and not ability.costs
        options = {"use": f"Use {power_label(power)}", "pass": "Do without it"}
        prompt = f"Does {hero.name} use {power.name}?"
        menu = Menu(power.role, prompt, options, "use" if free else "pass", (hero.id, power))
        return (yield from self.ask(lambda: menu.of(hero))) == "use" and self.is_ready(scene)

    def use(self, scene: Scene) -> Flow[None]:
        power, ability = scene.power, scene.power.ability
        if ability.limit != "always":
            uses = self.table.spent if ability.limit == "once_per_dungeon" else self.table.used
            uses.append(self._use_key(scene))
        self.report(power)
        yield from ability.pay(scene)
        yield from ability.steps.run(scene)
        if power.role == "skill" and ability.when != "skill_used":
            yield from self.fire("skill_used", scene.hero)
        if scene.event.skips:
            raise Skipped

    def report(self, power: Power) -> None:
        ability = power.ability
        is_listed = power.piece[1] not in self.table.unlisted
        if is_listed:
            self.log.fired(ability.source)
        if ability.steps.verbs:
            self.log("ability", "{text}", text=power_label(power))
        if ability.manual and is_listed:
            self.log.manual(ability.source, power.name, plain(ability.manual))
        elif ability.manual:
            self.log.prompt("{name}: {text}", name=power.name, text=ability.manual)

    def reveal(self, powers: Sequence[Power]) -> None:
        """Prompt the manual rules that have no trigger."""
        for power in powers:
            if power.ability.when is None:
                self.report(power)

    def _reckon(self, when: str, event: Happening, told: bool) -> None:
        for power in self.effects():
            if power.ability.when == when:
                scene = Scene(self, power, None, event)
                if power.ability.test.holds(scene):
                    # Lint keeps choices out of these triggers, so the steps ask nothing.
                    next(power.ability.steps.run(scene), None)
                    if told:
                        self.report(power)

    def terms(self, told: bool = False) -> Terms:
        event = Happening()
        event.terms = Terms(self.figures["doors"], self.level["heroic"], self.figures["trade_dice"])
        self._reckon("always", event, told)
        return event.terms

    def toll(self, left: Uncovered, told: bool = False) -> Toll:
        """Prevention first, then the extras of the foe and the floors (O32, O34)."""
        bout, event = self.bout, Happening()
        hearts = max(0, left.hearts - bout.prevented_hearts)
        converted = sorted(bout.conversions)[:hearts]
        time = max(0, left.time + sum(converted) - bout.prevented_time)
        event.toll = Toll(left, hearts - len(converted), time)
        self._reckon("consequences", event, told)
        return event.toll

    # Time and doors.

    def spend_time(self, time: int) -> Flow[None]:
        table = self.table
        if self.at_boss or time <= 0:  # O58
            return
        discarded = min(time, table.deck)  # O13
        table.deck -= discarded
        if discarded:
            left = f"{several(table.deck, 'card')} left" if table.deck else "the stairs show"
            self.log("time", "{time} time passes: {left}.", time=discarded, left=left)
        if time > discarded:  # O51
            damage, table.stairs = divmod(
                table.stairs + time - discarded, self.figures["stairs_time"]
            )
            self.log("time", "{time} time passes on the stairs.", time=time - discarded)
            for _ in range(damage):
                prompt = "The stairs deal 1 damage. Who takes it?"
                hero = yield from self.pick_hero("damage", prompt, table.heroes)
                yield from self.hurt([(hero, 1)], self.cards.dungeon.ref)

    def vacancies(self) -> int:
        """The doors that could be dealt now (O14, O15)."""
        table = self.table
        if self.at_boss:
            return 0
        return max(0, min(table.deck, self.terms().doors - table.closed - len(table.open)))

    def deal_doors(self, most: int) -> None:
        if dealt := min(most, self.vacancies()):
            self.table.deck -= dealt
            self.table.closed += dealt
            template = "The party finds {doors}." + " The stairs show." * (not self.table.deck)
            self.log("doors", template, doors=several(dealt, "door"))

    # Damage and potions.

    def split_damage(self, damage: int, cause: PieceRef) -> Flow[None]:
        """As evenly as possible (O33)."""
        heroes, odd = self.table.heroes, None
        each, over = divmod(damage, len(heroes))
        if over:
            odd = yield from self.pick_hero("damage", "Who takes the odd damage?", heroes)
        yield from self.hurt([(hero, each + (hero is odd)) for hero in heroes], cause)

    def hurt(self, shares: Sequence[tuple[Hero, int]], cause: PieceRef) -> Flow[None]:
        shares = [(hero, damage) for hero, damage in shares if damage > 0]
        for hero, damage in shares:
            hero.damage += damage  # O50, O76
            template = "{name} takes {damage} damage, and has {total} against {health} health."
            facts = {"damage": damage, "total": hero.damage, "health": self.health(hero)}
            self.log("damage", template, None, name=hero.name, **facts)
            if cause[1] not in self.table.unlisted:
                self.log.harmed(cause, damage)
        for hero, damage in shares:
            event = Happening()
            event.damage = damage
            yield from self.fire("damaged", hero, event)
        yield from self.survive()

    def survive(self) -> Flow[None]:
        """A hero out of health has a chance to heal (O49, O50)."""
        for hero in self.table.heroes:
            while self.spare(hero) < 0:
                options = {
                    "drink": f"Drink a potion, and heal {self.healing(hero)}",
                    "fall": "Fall",
                }
                prompt = f"{hero.name} is out of health."
                rescue = Decision(hero.seat, "rescue", prompt, options, None, "drink")
                fell = not self.table.potions or (yield rescue) == "fall"
                if self.spare(hero) >= 0:  # People corrected the damage meanwhile.
                    break
                if fell or not self.table.potions:
                    self.log("fallen", "{name} falls.", name=hero.name)
                    raise Defeat
                self.drink_healing(hero)

    def heal(self, hero: Hero, amount: int) -> None:
        if healed := min(amount, hero.damage):
            hero.damage -= healed
            self.log("healed", "{name} heals {healed}.", name=hero.name, healed=healed)

    def drink_healing(self, hero: Hero) -> None:
        self.table.potions -= 1
        self.log("potion", "{name} drinks a healing potion.", name=hero.name)
        self.heal(hero, self.healing(hero))

    def drinkers(self, potion: Power) -> list[Hero]:
        if self.bout.kind not in potion.kinds or not self.table.potions:
            return []
        return [h for h in self.table.heroes if self.is_ready(Scene(self, potion, h, Happening()))]

    def drink(self, potion: Power) -> Flow[None]:
        heroes = self.drinkers(potion)
        if not potion.is_personal:
            del heroes[1:]
        self.table.potions -= 1
        hero = yield from self.pick_hero("drink", f"Who drinks {potion.name}?", heroes)
        yield from self.use(Scene(self, potion, hero, Happening()))

    def to_xp(self, held: list[str], id: str) -> None:
        held.remove(id)
        self.table.xp.append(id)
        self.log("xp", "{name} becomes {xp} XP.", name=self.card(id).name, xp=self.card(id).xp)
