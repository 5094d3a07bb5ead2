"""The moves that every rule shares: asking, time, damage, potions and dice."""

from collections.abc import Callable, Sequence
from functools import partial

from delvekit.diagnostics import several
from delvekit.engine import Corrected, Decision, Flow, Log, decide
from delvekit.games.onedeck.pieces import Cards, Power
from delvekit.games.onedeck.rules.accounts import source_of
from delvekit.games.onedeck.rules.firing import Firing
from delvekit.games.onedeck.rules.menu import Menu
from delvekit.games.onedeck.rules.rolling import throw
from delvekit.games.onedeck.state import Die, Hero, Returned, State, Table
from delvekit.games.onedeck.words.scene import (
    Cause,
    Happening,
    Offer,
    Scene,
    piece_behind,
)

LAST_RETURN = 300
"""After this turn nothing goes back into the deck, so that every game ends."""


class Defeat(Exception):
    """A hero is out of health, and the game is lost."""


class Referee(Firing):
    def __init__(self, cards: Cards, state: State, log: Log) -> None:
        super().__init__(cards, state.table, log)
        self.state = state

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
                yield from self.drink_healing(chosen)
            else:
                yield from self.drink(chosen)

    def _potions_at_hand(self) -> dict[str, tuple[str, Hero | Power]]:
        if not self.table.potions:
            return {}
        extras: dict[str, tuple[str, Hero | Power]] = {}
        for hero in self.table.heroes:
            if hero.damage and self.may_heal(hero):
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
        is_heard = self.stage or "rolled" in self.cards.heard
        if is_heard or any(p.ability.when == "rolled" for p in self.effects()):
            for die in dice:
                event = Happening()
                event.die = die
                yield from self.fire("rolled", hero, event)

    # Time and doors.

    def spend_time(self, time: int, cause: Cause | None = None) -> Flow[None]:
        if self.stage is None or self.at_boss or time <= 0:
            return self._pass_time(cause, time)
        passing = partial(self._pass_time, cause)
        return self.stage.happen(self.event("spend_time", None, time, cause), passing)

    def _pass_time(self, cause: Cause | None, time: int) -> Flow[None]:
        table = self.table
        if self.at_boss or time <= 0:  # O58
            return
        source = source_of(self, cause, is_time=True) if self.log.is_read else ""
        discarded = min(time, table.deck)  # O13
        table.deck -= discarded
        table.discards += discarded
        if discarded and self.log.is_read:
            left = f"{several(table.deck, 'card')} left" if table.deck else "the stairs show"
            self.log(
                "time", "{time} time passes: {left}.", time=discarded, left=left, source=source
            )
        if time > discarded:  # O51
            damage, table.stairs = divmod(
                table.stairs + time - discarded, self.figures["stairs_time"]
            )
            self.log(
                "time", "{time} time passes on the stairs.", time=time - discarded, source=source
            )
            if damage:
                self.log.why(
                    "Every {n} time on the stairs deals 1 damage.", n=self.figures["stairs_time"]
                )
            for _ in range(damage):
                prompt = "The stairs deal 1 damage. Who takes it?"
                hero = yield from self.pick_hero("damage", prompt, table.heroes)
                yield from self.hurt([(hero, 1)], self.cards.dungeon.ref)

    def regainable(self) -> int:
        """The cards that time has discarded on this floor."""
        return 0 if self.at_boss or self.table.turn > LAST_RETURN else self.table.discards

    def regain_time(self, time: int) -> None:
        if back := min(time, self.regainable()):  # O81
            self.table.deck += back
            self.table.discards -= back
            left = several(self.table.deck, "card")
            self.log("time", "{time} time is regained: {left} left.", time=back, left=left)

    def shuffle_back(self, id: str) -> None:
        table, name = self.table, self.card(id).name
        if table.turn > LAST_RETURN:
            self.state.forfeited.append(id)
            self.log("no loot", "{name} is discarded.", name=name)
            return
        table.deck += 1  # O78
        self.state.returned.append(Returned(id, table.deck, table.closed))
        self.log("returned", "{name} is shuffled back into the deck.", name=name)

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

    def split_damage(self, damage: int, cause: Cause) -> Flow[None]:
        """As evenly as possible (O33)."""
        heroes, odd = self.table.heroes, None
        each, over = divmod(damage, len(heroes))
        if over:
            odd = yield from self.pick_hero("damage", "Who takes the odd damage?", heroes)
        yield from self.hurt([(hero, each + (hero is odd)) for hero in heroes], cause)

    def hurt(
        self, shares: Sequence[tuple[Hero, int]], cause: Cause, is_paid: bool = False
    ) -> Flow[None]:
        taken: list[tuple[Hero, int]] = []

        def take(hero: Hero, damage: int) -> None:
            taken.append((hero, damage))
            hero.damage += damage  # O50, O76
            if self.log.is_charted:
                self.log.lost(damage, self.weakest())
            if self.log.is_read:
                template = "{name} takes {damage} damage, and has {left} of {health} health left."
                facts = {"damage": damage, "total": hero.damage, "health": self.health(hero)}
                facts["left"] = max(0, facts["health"] - hero.damage)
                source = source_of(self, cause)
                self.log("damage", template, None, name=hero.name, source=source, **facts)
            if (piece := piece_behind(cause))[1] not in self.table.unlisted:
                self.log.harmed(piece, damage)

        for hero, damage in shares:
            if damage <= 0:
                continue
            if self.stage is None or is_paid:  # O85
                take(hero, damage)
            else:
                harm = self.event("damage", hero, damage, cause)
                yield from self.stage.simply(harm, partial(take, hero))
        for hero, damage in taken:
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
                fell = not (self.table.potions and self.may_heal(hero)) or (yield rescue) == "fall"
                if self.spare(hero) >= 0:  # People corrected the damage meanwhile.
                    break
                if fell or not self.table.potions:
                    self.log("fallen", "{name} falls.", name=hero.name)
                    if not self.table.potions:
                        self.log.why("No potion is left.")
                    raise Defeat
                yield from self.drink_healing(hero)

    def drink_healing(self, hero: Hero) -> Flow[None]:
        self.table.potions -= 1
        self.log("potion", "{name} drinks a healing potion.", name=hero.name)
        healing = self.healing(hero)
        if self.stage is None:
            yield from self.heal(hero, healing)
            return
        self.stage.used("healing", hero)
        event = self.event("drink", hero, None, None)
        yield from self.stage.happen(event, lambda n: self.heal(hero, healing))

    def drinkers(self, potion: Power) -> list[Hero]:
        if self.bout.kind not in potion.kinds or not self.table.potions:
            return []
        heroes = [hero for hero in self.table.heroes if self.may("drink", hero)]
        return [h for h in heroes if self.is_ready(Scene(self, potion, h, Happening()))]

    def drink(self, potion: Power) -> Flow[None]:
        heroes = self.drinkers(potion)
        if not potion.is_personal:
            del heroes[1:]
        self.table.potions -= 1
        prompt = self.log.words("Who drinks {name}?", name=potion.name)
        hero = yield from self.pick_hero("drink", prompt, heroes)
        scene = Scene(self, potion, hero, Happening())
        if self.stage is None:
            yield from self.use(scene)
        else:
            event = self.event("drink", hero, None, scene)
            yield from self.stage.happen(event, lambda n: self.use(scene))


def reader(cards: Cards, view: Table) -> Referee:
    """A referee for a copy of the table, on which things can be tried out."""
    return Referee(cards, State(view), Log(is_read=False, is_counted=False))
