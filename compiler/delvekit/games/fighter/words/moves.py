"""The table with the throw in hand, and what a word may have done to them."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from delvekit.abilities import InPlay
from delvekit.abilities.effects.stage import Stage
from delvekit.abilities.runtime.events import Event
from delvekit.diagnostics import several
from delvekit.engine import Flow, Log, PieceRef
from delvekit.games.fighter.pieces import Card, combined
from delvekit.games.fighter.state import Hero, Monster, Table
from delvekit.games.fighter.words.facts import Facts

ALL = 10**6
"""More than any monster's damage."""


@dataclass(slots=True)
class Blow:
    """A miss's damage, on its way to one hero."""

    hero: int
    prevented: int = 0
    reflected: int = 0
    reflectors: tuple[PieceRef, ...] = ()

    def amount(self, table: Table) -> int:
        if table.fight.immune == self.hero:
            return 0
        defense = table.heroes[self.hero].raised.get("defense", 0)
        return max(0, table.miss_damage() - defense - self.prevented)


@dataclass(slots=True)
class Throw:
    """A die that has come to rest. A miss has section 0."""

    hero: int
    die: str
    weapons: tuple[Card, ...]
    section: int
    icon: bool
    blow: Blow
    color: str | None = None
    """The colour of the ability that the icon triggers."""
    multiplier: int = 1
    flat: int = 0
    again: bool = False
    void: bool = False
    helpers: tuple[PieceRef, ...] = ()
    """The cards that have added to it."""
    fixed: int | None = None
    """All that it deals, whatever else would count (F85)."""
    as_called: bool = False
    """It hit the section that was called before it (F86)."""
    special: tuple[str, ...] = ()
    is_regained: bool = False
    is_outright: bool = False
    """It has killed by the bullseye and the icon (F35)."""
    excess: int = 0
    """What it dealt beyond the monster's last HP (F96)."""

    def damage(self, table: Table) -> int:
        """Multiply first, then add (F41)."""
        if self.fixed is not None:
            return self.fixed
        bonus = sum(weapon.damage for weapon in self.weapons) + table.fight.party_damage
        dealt = self.base(table) * self.multiplier + self.flat + (bonus if self.section else 0)
        defense = table.monster.raised.get("defense", 0) if table.monster else 0
        return max(0, dealt - defense) if dealt > 0 else 0

    def base(self, table: Table) -> int:
        raised = table.heroes[self.hero].raised.get("damage", 0)
        return max(0, self.section + raised) if self.section else 0


class Moves:
    """The referee adds the moves that ask something. A bot makes one over its view, to read it."""

    def __init__(self, facts: Facts, table: Table, log: Log) -> None:
        self.facts, self.table, self.log = facts, table, log
        self.pack, self.figures = facts.pack, facts.pack.figures
        self.afterwards: list[tuple[Throw, Callable[[int], Flow[None]]]] = []
        """What waits for the damage that a throw deals."""
        self.stage: Stage | None = None

    def card(self, kind: str, id: str) -> Card:
        return self.facts.cards.get(kind, id, self.table.unlisted)

    def sheet(self, at: int) -> Card:
        return self.facts.cards.get("heroes", self.table.heroes[at].sheet.id)

    def gear(self, at: int) -> list[Card]:
        cards, unlisted = self.facts.cards, self.table.unlisted
        return [cards.get("equipment", held.id, unlisted) for held in self.table.heroes[at].gear]

    def monster_card(self) -> Card:
        assert self.table.monster is not None
        return self.card(self.table.monster.kind, self.table.monster.card.id)

    def imposed(self, at: int | None = None, weapons: Sequence[Card] = ()) -> tuple[str, ...]:
        """The special throws that are asked of a hero, by default the one whose turn it is."""
        hero = self.table.heroes[self.table.fight.turn if at is None else at]
        room, monsters = self.facts.room(self.table), self.monster_card().throws
        rooms, wielded = room.throws if room else (), [id for w in weapons for id in w.throws]
        if hero.dared:  # F93
            return combined(self._required(hero, rooms, monsters, wielded), hero.dared)
        return self._required(hero, rooms, monsters, wielded)

    def _required(
        self, hero: Hero, rooms: Sequence[str], monsters: Sequence[str], wielded: list[str]
    ) -> tuple[str, ...]:
        if not hero.excused:
            return combined(rooms, monsters, hero.imposed, wielded)
        asked = {"room": rooms, "monster": [*monsters, *hero.imposed], "weapon": wielded}
        return combined(  # F84
            id
            for whose, throws in asked.items()
            for id in throws
            if {"all", whose, f"throw {id}"}.isdisjoint(hero.excused)
        )

    # The treasury. Gains stop at the supply (F56).

    @property
    def gold_in_supply(self) -> int:
        return int(self.figures["supply"]["gold"] - self.table.gold - self.table.stolen("gold"))

    @property
    def white_in_supply(self) -> int:
        out = self.table.white + self.table.fight.white_thrown + self.table.stolen("white_dice")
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
        if self.log.is_charted:
            self.log.lost(amount, self.table.health())
        said = "{name} loses {n} HP: {hp} left."
        self.log("hurt", said, name=hero.name, n=amount, hp=hero.hp, cause=cause.name)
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

    def wound_monster(self, amount: int, dealer: str) -> None:
        if amount and (foe := self.table.foe):
            foe.hp = max(0, foe.hp - amount)
            said = "{name} takes {n}: {hp} HP left."
            self.log("damage", said, name=foe.name, n=amount, hp=foe.hp, dealer=dealer)

    def heal_monster(self, amount: int) -> None:
        if (foe := self.table.foe) and (amount := min(amount, foe.full_hp - foe.hp)):
            foe.hp += amount
            self.log("heal", "{name} heals {n} HP: {hp}.", name=foe.name, n=amount, hp=foe.hp)

    # The same as events (F74), for whoever is listening.

    def happen(self, event: Event, do: Callable[[int], int | None]) -> Flow[None]:
        if self.stage:
            yield from self.stage.simply(event, do)
        else:
            do(event.amount or 0)

    def harm(self, event: Event, cause: Card) -> Flow[None]:
        """Damage from any source. What is heard afterwards is the HP lost."""
        who = event.who
        assert isinstance(who, (Hero, Monster))

        def do(n: int) -> int:
            had = who.hp
            if isinstance(who, Monster):
                by = event.by
                is_heros = cause.kind == "heroes" and isinstance(by, Hero)
                self.wound_monster(n, by.name if by and is_heros else cause.name)
            else:
                self.hurt(self.table.place_of(who), n, cause)
            return had - who.hp

        if who.hp:
            yield from self.happen(event, do)

    def monster_harms(self, at: int, amount: int) -> Flow[None]:
        card, hero = self.monster_card(), self.table.heroes[at]
        sources = [(card.kind, card.id)]
        return self.harm(Event("damage", hero, amount, self.table.monster, sources), card)

    def mend(self, event: Event) -> Flow[None]:
        who = event.who
        assert isinstance(who, (Hero, Monster))

        def do(n: int) -> int:
            had = who.hp
            if isinstance(who, Monster):
                self.heal_monster(n)
            else:
                self.heal(self.table.place_of(who), n)
            return who.hp - had

        if 0 < who.hp < who.full_hp:
            yield from self.happen(event, do)

    def earn(self, what: str, amount: int, cause: Card | None = None) -> Flow[None]:
        """What the rules give to the treasury."""
        sources = [(cause.kind, cause.id)] if cause else []
        gain = self.gain_gold if what == "gold" else self.gain_white
        return self.happen(Event("gain", None, amount, None, sources, what), gain)

    def pay_gold(self, amount: int) -> Flow[None]:
        return self.happen(Event("pay", None, amount, what="gold"), self.lose_gold)

    def appear(self) -> Flow[None]:
        """The monster has come into play, or has taken another form."""
        raise NotImplementedError

    def strike(self, at: int) -> Flow[None]:
        raise NotImplementedError

    def lose_equipment(self, at: int) -> Flow[None]:
        raise NotImplementedError

    def use_up(self, at: int, held: InPlay) -> None:
        """A hero's card goes to the discards."""
        raise NotImplementedError
