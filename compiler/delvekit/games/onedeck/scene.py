"""What an ability can see and change as it resolves."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, Any

from delvekit.dialect import OneOf
from delvekit.dialect.english import capital
from delvekit.engine import Decision, Flow, decide
from delvekit.games.onedeck.cards import Encounter, Power
from delvekit.games.onedeck.dice import ANY, COLORS, Die
from delvekit.games.onedeck.happening import Happening
from delvekit.games.onedeck.state import Hero
from delvekit.games.onedeck.wording import spoken, voice_of
from delvekit.games.onedeck.words.triggers import Aimed

if TYPE_CHECKING:
    from delvekit.games.onedeck.referee import Referee


_QUESTIONS = {
    "pay": "Pay with which die?",
    "increase": "Which die changes?",
    "change": "Change which die?",
    "recolor": "Recolour which die?",
    "reroll": "Reroll which die?",
    "discard": "Discard which die?",
}


class Scene:
    def __init__(self, referee: Referee, power: Power, hero: Hero | None, event: Happening) -> None:
        self.referee, self.table, self.log = referee, referee.table, referee.log
        self.power, self.event = power, event
        self.hero = hero
        """The power's owner, or else the hero to whom the event happened."""

    @property
    def owner(self) -> Hero:
        assert self.hero is not None
        return self.hero

    @property
    def card(self) -> Encounter | None:
        return self.referee.foe()

    def candidates(self, to: str | None) -> list[Hero]:
        """A hero's rule reaches the partner only if it says so (O69)."""
        if to == "partner":
            return [hero for hero in self.table.heroes if hero is not self.hero]
        return [self.hero] if self.hero and to in (None, "self") else self.table.heroes

    def heroes(self, verb: Aimed, fits: Callable[[Hero], bool] | None = None) -> Flow[list[Hero]]:
        heroes = [hero for hero in self.candidates(verb.to) if fits is None or fits(hero)]
        if verb.to == "each" or len(heroes) < 2:
            return heroes
        prompt = f"{self.power.name}: which hero?"
        return [(yield from self.referee.pick_hero(verb.name, prompt, heroes, self.hero))]

    def colors_for(self, wanted: str) -> list[str]:
        """A die that the supply lacks is not gained (O22)."""
        return [c for c in (COLORS if wanted == ANY else (wanted,)) if self.referee.supply(c)]

    def pick_color(self, hero: Hero, wanted: str) -> Flow[str | None]:
        colors = {color: capital(color) for color in self.colors_for(wanted)}
        if not colors:
            self.log("supply", "The supply has no such die left.")
            return None
        prompt = f"{self.power.name}: a die of which colour?"
        return (yield from decide(Decision(hero.seat, "color", prompt, colors)))

    def pick_die(
        self, hero: Hero, verb: str, dice: Sequence[Die], about: object, may_stop: bool = False
    ) -> Flow[Die | None]:
        prompt = f"{self.power.name}: {_QUESTIONS[verb]}"
        return (yield from self.referee.pick_die(hero, verb, prompt, dice, about, may_stop))

    def pick(self, choice: OneOf[Any, Any]) -> Flow[int]:
        voice = voice_of(self.power)
        ways = {
            f"way {at + 1}": capital(spoken(way.say(voice))) for at, way in enumerate(choice.ways)
        }
        seat = self.hero.seat if self.hero else 0
        key = yield Decision(seat, "one_of", f"{self.power.name}: which?", ways, choice)
        return list(ways).index(key)
