"""A table that a scenario arranges by hand, and then plays one phase at a time."""

from functools import cache

import pytest

import delvekit
from delvekit.engine import Chance, Decision, Log
from delvekit.engine.luck import Luck
from delvekit.games.lords.rules.orders import resolve_orders
from delvekit.games.lords.state import FREE, TUNNEL, Forecast, fresh_key
from tests.support import pack_of

rule = pytest.mark.rule

SET = """
game: lords
name: Test
uses: [base]
creatures:
  - {name: Brute, kind: brute, wage: {food: 1}, modes: [{do: {damage: 3}}]}
  - {name: Sulk, wage: {evil: 2}, modes: [{do: {damage: 1}}]}
  - {name: Shade, tags: [ghost], wage: {evil: 1}, modes: [{do: {damage: 1, to: rear}}]}
  - {name: Porter, tags: [labourer], wage: {food: 2}, modes: [{do: {damage: 1}}]}
  - {name: Glutton, wage: {evil: 1, monsters: 1}, modes: [{do: {damage: 7}}]}
  - {name: Dawdler, wage: {food: 1}, modes: [{do: {stall: true}}]}
  - {name: Beast, wage: {food: 1, gold: 2}, modes: [BEAST]}
traps:
  - {name: Rock, do: {damage: 4}}
  - {name: Gas, do: [{damage: 1, to: all}, {damage: 1, to: rear}]}
  - {name: Gadget, GADGET}
rooms:
  - {name: Farm, abilities: {pay: {work: 3}, do: {gain: {food: 1}}}}
  - {name: Nest, abilities: {pay: {work: 2, food: 1}, do: {gain: {imps: 1}}}}
  - {name: Gallery, holds: {traps: 2, monsters: 1, surcharge: 0}}
  - {name: Hall, HALL}
adventurers:
  - {name: Warrior, class: warrior, rank: 1, hp: 4}
  - {name: Giant, class: warrior, rank: 4, hp: 6}
  - {name: Thief, class: thief, rank: 2, hp: 5, power: 3}
  - {name: Priest, class: priest, rank: 2, hp: 5, power: 1}
  - {name: Wizard, class: wizard, rank: 3, hp: 5, power: 1}
ADVENTURERS
paladins:
  - {name: Knight, year: 1}
  - {name: Dame, year: 2}
combat_cards:
  - {name: Calm, fatigue: 0}
  - {name: Slog, fatigue: 2}
  - {name: Spell, SPELL}
events:
  - {name: Upset, do: UPSET}
dungeons:
  - {name: Test, DUNGEON}
"""
BLANKS = {
    "adventurers": "",
    "beast": "{do: {damage: 1}}",
    "gadget": "do: {damage: 1}",
    "hall": "year: 1",
    "spell": "fatigue: 0, do: {gain: {evil: 2}}",
    "upset": "{lose: {food: 1}}",
    "dungeon": "draw: own_first",
}
_pack = cache(pack_of)


class Game:
    """Keywords fill the set's blanks, or set options."""

    def __init__(self, players=4, more="", pack=None, **settings):
        text = SET + more
        for blank, usual in BLANKS.items():
            text = text.replace(blank.upper(), settings.pop(blank, usual))
        self.rules = delvekit.start(pack or _pack(text), players=players, options=settings).rules
        self.state, self.log, self.luck = self.rules.begin(), Log(), Luck(0)
        self.table, self.box = self.state.table, self.rules.box
        self.lords, self.me = self.table.lords, self.table.lords[0]
        self.referee, self.asked = self.rules.referee(self.table), None

    def play(self, stage, answers="", luck=False):
        """Begin a phase. With `luck`, chances fall by themselves."""
        self.table.stage = stage
        self._flow, self._lucky = self.rules.phase(self.state, self.log), luck
        self._send(None)
        return self.say(answers)

    def say(self, answers):
        for answer in filter(None, answers.split(", ")):
            assert self.asked, f"the phase ended before {answer!r}"
            assert answer in self.options, f"{answer!r} is not in {self.options}"
            self._send(answer)
        return self

    def finish(self, answer=lambda asked: next(iter(asked.options))):
        while self.asked:
            self._send(answer(self.asked))
        return self

    def finish_until(self, topic):
        while self.asked.topic != topic:
            self._send(self.options[0])
        return self

    def _send(self, answer):
        try:
            asked = self._flow.send(answer)
            while isinstance(asked, Chance) and (self._lucky or len(asked.options) == 1):
                asked = self._flow.send(self.luck.fall(asked))
        except StopIteration:
            asked = None
        self.asked = asked

    @property
    def options(self):
        return list(self.asked.options)

    def told(self, kind=None, seat=None):
        events = [e for e in self.log.events if e.template and e.is_seen_by(seat)]
        return [event.text for event in events if kind in (None, event.kind)]

    def give(self, seat=0, creatures="", traps="", party="", tunnels="", rooms=None, **goods):
        lord = self.lords[seat]
        for id in creatures.split():
            lord.creatures.append(self.box.creature(id, lord))
        lord.traps += traps.split()
        for id in party.split():
            each = self.box.paladin(id) if id in ("knight", "dame") else self.box.adventurer(id)
            each.key = fresh_key(each.key, [other.key for other in lord.party])
            lord.party.append(each)
        lord.tiles |= dict.fromkeys(tunnels.split(), TUNNEL) | (rooms or {})
        for what, number in goods.items():
            setattr(lord, what, number)
        return self

    def evil(self, *levels):
        for lord, level in zip(self.lords, levels, strict=True):
            lord.evil = level
        return self

    def send(self, *orders, answers=""):
        """Send minions out, a string of orders for each seat."""
        self.table.spaces = {id: [FREE] * 3 for id in self.box.locations}
        for lord, given in zip(self.lords, orders, strict=True):
            lord.orders = given.split()
        return self.play("minions", answers)

    def visit(self, location, space, answers=""):
        """The first player's minion stands on a space, 1 to 3, and nobody else's is out."""
        self.table.spaces = {id: [FREE] * 3 for id in self.box.locations}
        self.table.spaces[location][space - 1] = 0
        self.table.cards = self.table.cards or ["calm", "slog", "spell", "calm"]
        referee = self.rules.referee(self.table)
        referee.log, referee.piles = self.log, self.state.piles
        self._flow, self._lucky = resolve_orders(referee), False
        self._send(None)
        return self.say(answers)

    def event(self, event, answers=""):
        self.table.now = Forecast(event, "upset" * (event == "special"))
        return self.play("event", answers)

    def assign(self, adventurers):
        self.table.now = Forecast("tax", "", list(map(self.box.adventurer, adventurers.split())))
        return self.play("adventurers")

    def fight(self, answers="", card="calm", round=1):
        self.table.cards, self.table.round = [card] * 4, round
        return self.play("combat", answers)

    def score(self):
        return [lord.total for lord in self.play("scoring").lords]

    def items(self, seat=0):
        return {item.reason: item.points for item in self.lords[seat].score if item.points}


def declining(asked):
    return "decline" if isinstance(asked, Decision) else next(iter(asked.options))


def ids(pieces):
    return " ".join(piece.id for piece in pieces)


def wounds(lord):
    return [each.wounds for each in lord.party]


def goods(lord):
    return lord.gold, lord.food, lord.imps, lord.evil
