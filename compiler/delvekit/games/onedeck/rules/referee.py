"""The moves that every rule shares: abilities, time, damage, potions and dice."""

from collections.abc import Callable, Sequence

from delvekit.abilities.runtime.resolving import at_once, carry_out, is_ready, reckon, resolve, use
from delvekit.diagnostics import several
from delvekit.engine import Corrected, Decision, Flow, Log, PieceRef, decide
from delvekit.games.onedeck.pieces import Cards, Power
from delvekit.games.onedeck.rules.menu import Menu
from delvekit.games.onedeck.rules.rolling import throw
from delvekit.games.onedeck.state import Die, Hero, State, Table, Uncovered
from delvekit.games.onedeck.words.scene import Happening, Moves, Offer, Scene, Terms, Toll

CHAIN_DEPTH = 8
CHAINED_A_TURN = 500


class Defeat(Exception):
    """A hero is out of health, and the game is lost."""


class Skipped(Exception):
    """The encounter ends here, and its loot is taken."""


class Referee(Moves):
    def __init__(self, cards: Cards, state: State, log: Log) -> None:
        super().__init__(cards, state.table, log)
        self.state = state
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
                label = self.log.words("Drink a potion: {name} heals {n}", name=hero.name, n=healed)
                extras[f"heal {hero.id}"] = label, hero
        for potion in self.invisibility():
            label = self.log.words("Drink {potion}", potion=self.label(potion))
            extras[f"drink {potion.piece[1]}"] = label, potion
        return extras

    def invisibility(self) -> list[Power]:
        bout = self.table.bout
        if bout is None or bout.stage in ("fled", "over") or self.at_boss:
            return []
        if self.options["invisibility"] == "before" and bout.stage != "door":
            return []
        return [p for p in self.potions() if p.is_invisibility and self.drinkers(p)]

    def pick_hero(self, purpose: str, prompt: str, heroes: Sequence[Hero]) -> Flow[Hero]:
        id = yield from decide(self.hero_question(purpose, prompt, heroes))
        return next(hero for hero in heroes if hero.id == id)

    def offer(self, hero: Hero, power: Power) -> Flow[bool]:
        words, is_free = self.log.words, power.role == "skill" and not power.ability.costs
        options = {"use": words("Use {power}", power=self.label(power)), "pass": "Do without it"}
        prompt = words("Does {hero} use {name}?", hero=hero.name, name=power.name)
        default, about = "use" if is_free else "pass", Offer(hero.id, power)
        menu = Menu(power.role, prompt, options, default, about, seat=hero.seat)
        return (yield from self.ask(lambda: menu)) == "use"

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
                if self._suits(power) and (yield from resolve(scene)):
                    yield from self._follow_up(scene)
        finally:
            self._depth -= 1

    def _suits(self, power: Power) -> bool:
        bout = self.table.bout
        if bout and bout.has_begun:
            return bout.kind in power.kinds  # O44
        # These two also come between encounters, where a skill for one kind does not work.
        return power.ability.when not in ("damaged", "skill_used") or power.suits_any

    def is_ready(self, scene: Scene) -> bool:
        return self._suits(scene.power) and is_ready(scene)

    def use(self, scene: Scene) -> Flow[None]:
        """A skill or a potion that the players have picked from a menu."""
        yield from use(scene)
        yield from self._follow_up(scene)

    def _follow_up(self, scene: Scene) -> Flow[None]:
        if scene.power.role == "skill" and scene.ability.when != "skill_used":
            yield from self.fire("skill_used", scene.hero)
        if scene.event.skips:
            raise Skipped

    def reveal(self, powers: Sequence[Power]) -> None:
        """Prompt the manual rules that have no trigger."""
        for power in powers:
            if power.ability.when is None:
                at_once(carry_out(Scene(self, power, None, Happening())))

    def _reckon(self, when: str, event: Happening, told: bool) -> None:
        for power in self.effects():
            if power.ability.when == when:
                reckon(Scene(self, power, None, event), told)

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

    # Dice.

    def roll(self, hero: Hero, colors: Sequence[str]) -> Flow[list[Die]]:
        """Roll what the supply can give (O22), and say how the dice fell."""
        counts = {c: min(colors.count(c), self.supply(c)) for c in dict.fromkeys(colors)}
        if sum(counts.values()) < len(colors):
            self.log("supply", "The supply is {n} short.", n=len(colors) - sum(counts.values()))
        handful = [Die(color, 0) for color, n in counts.items() for _ in range(n)]
        rolled = yield from throw(self, hero, handful)
        yield from self._land(hero, rolled)
        return rolled

    def reroll(self, hero: Hero, dice: Sequence[Die]) -> Flow[None]:
        rolled = yield from throw(self, hero, dice)
        for die in dice:
            hero.dice.remove(die)
        yield from self._land(hero, rolled)  # O71

    def _land(self, hero: Hero, dice: list[Die]) -> Flow[None]:
        hero.dice += dice
        if "rolled" in self.cards.heard or any(p.ability.when == "rolled" for p in self.effects()):
            for die in dice:
                event = Happening()
                event.die = die
                yield from self.fire("rolled", hero, event)

    # Time and doors.

    def spend_time(self, time: int) -> Flow[None]:
        table = self.table
        if self.at_boss or time <= 0:  # O58
            return
        discarded = min(time, table.deck)  # O13
        table.deck -= discarded
        if discarded and self.log.is_read:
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
            if self.log.is_charted:
                self.log.lost(damage, self.weakest())
            if self.log.is_read:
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

    def weakest(self) -> float:
        """The least share of health that a hero has left, since one who falls ends the game."""
        return max(0, min([1 - hero.damage / self.health(hero) for hero in self.table.heroes]))

    def survive(self) -> Flow[None]:
        """A hero out of health has a chance to heal (O49, O50)."""
        for hero in self.table.heroes:
            while self.spare(hero) < 0:
                drink = self.log.words("Drink a potion, and heal {n}", n=self.healing(hero))
                options = {"drink": drink, "fall": "Fall"}
                prompt = self.log.words("{name} is out of health.", name=hero.name)
                rescue = Decision(hero.seat, "rescue", prompt, options, None, "drink")
                fell = not self.table.potions or (yield rescue) == "fall"
                if self.spare(hero) >= 0:  # People corrected the damage meanwhile.
                    break
                if fell or not self.table.potions:
                    self.log("fallen", "{name} falls.", name=hero.name)
                    raise Defeat
                self.drink_healing(hero)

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
        prompt = self.log.words("Who drinks {name}?", name=potion.name)
        hero = yield from self.pick_hero("drink", prompt, heroes)
        yield from self.use(Scene(self, potion, hero, Happening()))


def reader(cards: Cards, view: Table) -> Referee:
    """A referee for a copy of the table, on which things can be tried out."""
    return Referee(cards, State(view), Log(is_read=False))
