"""What can be read off the table: the party's strength, the supply, and the rules in force."""

from collections.abc import Sequence

from delvekit.abilities import Data
from delvekit.abilities.effects.stage import Stage
from delvekit.abilities.runtime.events import Event
from delvekit.games.onedeck.pieces import Boss, Cards, Encounter, Power
from delvekit.games.onedeck.state import HEROIC, Bout, Hero, Table

_AT_ANY_TIME = ("damaged", "skill_used", "would", "after", "standing")


class Party:
    """A table, read by the rules. Nothing here changes it."""

    def __init__(self, cards: Cards, table: Table) -> None:
        self.cards, self.table = cards, table
        self.figures, self.options = cards.pack.figures, cards.setup.options
        self.stage: Stage | None = None
        """Only in a game with events or effects."""

    def number(self, name: str, hero: Hero | None, base: int) -> int:
        """With the effects that are in force."""
        if self.stage is None or name not in self.cards.modified:
            return base
        return self.stage.number(name, hero, base)

    def may(self, deed: str, hero: Hero | None = None) -> bool:
        return self.stage is None or not self.stage.is_forbidden(Event(deed, hero))

    def may_heal(self, hero: Hero) -> bool:
        """With a potion."""
        return self.stage is None or (self.may("drink", hero) and self.may("heal", hero))

    @property
    def boss(self) -> Boss:
        form = self.table.form
        return self.cards.forms[form] if form else self.cards.dungeon.boss

    @property
    def has_dice_out(self) -> bool:
        """An event may be heard at any time, and dice are of use only in an encounter (O84)."""
        return self.table.bout is not None and self.table.bout.stage in ("opening", "placing")

    @property
    def bout(self) -> Bout:
        assert self.table.bout is not None
        return self.table.bout

    @property
    def at_boss(self) -> bool:
        return self.table.stage == "boss"

    @property
    def level(self) -> Data:
        level: Data = self.figures["levels"][self.table.level - 1]
        return level

    def limit(self, what: str) -> int:
        return int(self.level[self.cards.side][what])

    def card(self, id: str) -> Encounter:
        return self.cards.encounter(id, self.table.unlisted)

    def foe(self) -> Encounter | None:
        bout = self.table.bout
        return None if bout is None or bout.card is None else self.card(bout.card)

    def xp(self) -> int:
        if self.table.extra_xp:
            return sum(self.xp_values())
        return sum(self.card(id).xp for id in self.table.xp)

    def xp_values(self) -> list[int]:
        """What each card that is held as XP is worth."""
        held = self.table.xp
        return [self._xp_of(id, held[:at].count(id)) for at, id in enumerate(held)]

    def next_xp(self, id: str) -> int:
        """What a card would be worth, if it became XP now."""
        return self._xp_of(id, self.table.xp.count(id))

    def _xp_of(self, id: str, copy: int) -> int:
        return self.card(id).xp + sum(self.table.extra_xp.get(id, ())[copy : copy + 1])

    def health(self, hero: Hero) -> int:
        items = sum(self.card(id).item.get("health", 0) for id in hero.items)
        return self.cards.heroes[hero.id].health + hero.extra_health + items + hero.raised

    def spare(self, hero: Hero) -> int:
        """The damage that the hero can still take. Below 0 they are out of health (O49)."""
        return self.health(hero) - hero.damage - int(self.options["death"] == "reaches")

    def healing(self, hero: Hero) -> int:
        """What a healing potion would remove now (O48, O61)."""
        when = "boss" if self.at_boss else "turn_start" if self.table.turn_start else "otherwise"
        printed = self.figures["healing"][when] + hero.extra_healing
        return max(1, self.number("healing", hero, printed))

    def dice(self, hero: Hero) -> dict[str, int]:
        """The hero's own dice and their items' (O20)."""
        items = [self.card(id).item for id in hero.items]
        dice = {
            color: own + sum(item.get(color, 0) for item in items)
            for color, own in self.cards.heroes[hero.id].dice.items()
        }
        for color in hero.aside:  # O97
            dice[color] = max(0, dice[color] - 1)
        if self.stage is None:
            return dice
        return {color: max(0, self.number(color, hero, n)) for color, n in dice.items()}  # O79

    def supply(self, color: str) -> int:
        """Counted from where the dice are, so that none can be lost or made (O22)."""
        left: int = self.figures["dice"][color]
        for hero in self.table.heroes:
            left -= hero.stored + len(hero.saved) if color == HEROIC else 0
            left -= [die.color for die in hero.dice].count(color)
            if hero.kept:
                left -= [die.color for die in hero.kept].count(color)
        if self.table.bout:
            left -= [die.color for dice in self.table.bout.placed for die in dice].count(color)
        return left

    def skills(self, hero: Hero) -> list[Power]:
        skills = [self.cards.heroes[hero.id].skill]
        skills += [self.cards.basic_skills[id] for id in hero.basic_skills]
        skills += [self.card(id).skill for id in hero.skills]
        return [skill for skill in skills if skill]

    def suits(self, power: Power) -> bool:
        bout = self.table.bout
        if bout and bout.has_begun:
            return bout.kind in power.kinds  # O44
        # These also come between encounters, where a skill for one kind does not work.
        return power.suits_any or power.ability.when not in _AT_ANY_TIME

    def has_feat(self, hero: Hero) -> bool:
        return not self.at_boss or self.cards.heroes[hero.id].feat_at_boss  # O56

    def traits(self, hero: Hero) -> list[Power]:
        """The hero's own abilities, and those of their items (O95)."""
        own = self.cards.heroes[hero.id].traits
        if not self.cards.has_item_traits:
            return own
        return own + [power for id in dict.fromkeys(hero.items) for power in self.card(id).traits]

    def powers(self, hero: Hero) -> list[Power]:
        feat = self.cards.heroes[hero.id].feat
        return feat * self.has_feat(hero) + self.traits(hero) + self.skills(hero)

    def potions(self) -> list[Power]:
        return [potion for id in self.table.identified if (potion := self.card(id).potion)]

    def effects(self) -> Sequence[Power]:
        """The foe's abilities once it is faced (O67), then those of every floor so far (O24)."""
        dungeon, bout = self.cards.dungeon, self.table.bout
        if self.at_boss:
            return self.boss.powers  # O57
        floors = dungeon.in_force[min(self.table.floor, len(dungeon.floors))]
        if bout is None or bout.card is None:
            return floors
        own = self.card(bout.card).powers
        return (own if bout.has_begun else [p for p in own if p.at_the_door]) + floors
