"""A game of Dungeon Petz that a test arranges by hand, and then plays one step at a time."""

from functools import cache

import delvekit
from delvekit.engine import Chance, Log
from delvekit.engine.luck import Luck
from delvekit.games.petz.state import STARTING_CAGE, Booking, Group, Pet, Tile
from tests.support import pack_of

KENNEL = """
game: petz
name: Kennel
uses: [base]
pets:
  - {name: Cow, diet: herbivore, bars: [green, green, red, yellow, purple, green, red]}
  - {name: Cat, diet: carnivore, bars: [red, yellow, green, purple, red, yellow, green]}
  - {name: Rat, diet: omnivore, bars: [yellow, purple, green, red, yellow, purple, green]}
cages:
  - {name: Fort, strength: 9, antimagic: 9}
exhibitions:
  - {name: Sulks, scope: pet, score: {anger: 1, suffering: -1}}
  - {name: Parade, scope: display, score: {pets: 2, manure: -1},
     food: {vegetables: 4, mixed: {vegetables: 0, meat: 3}, meat: 1}}
customers:
  - {name: Child, score: {play: 2, hunger: 1, anger: -1, suffering: -1}}
  - {name: Witch, score: {magic: 1, play: 1, suffering: -1}}
"""
DECK_OF = {"hunger": "green", "poop": "green", "play": "yellow", "anger": "red"}


@cache
def kennel(more=""):
    return pack_of(KENNEL + more)


class Shop:
    """Seat 0 starts, and is `me`. Hands begin empty, and nothing has been dealt."""

    def __init__(self, players=4, round=1, pack=None, dungeon=None, **options):
        run = delvekit.start(pack or kennel(), players=players, dungeon=dungeon, options=options)
        self.rules, self.state = run.rules, run.rules.begin()
        self.table, self.log, self.luck = self.state.table, Log(), Luck(0)
        self.table.round = round
        self.players, self.market = self.table.players, self.table.market
        self.market.stands = {"vegetables": {}, "mixed": {}, "meat": {}}
        self.me = self.players[0]
        self.me.plots[0].manure = 0
        self.asked = []

    def pet(self, id="rat", needs="", size=None, seat=0, cage=None, add_on=None, **tokens):
        """A pet on the next plot. A need is `poop`, or `red/poop` where its colour matters."""
        player = self.players[seat]
        at, held = len(player.pets), needs.split()
        plot = player.plots[at]
        plot.cage, plot.add_on = Tile(cage or STARTING_CAGE), add_on and Tile(add_on)
        plot.manure = tokens.pop("manure", 0)
        held = [
            n.replace("/", " ") if "/" in n else f"{DECK_OF.get(n, 'purple')} {n}" for n in held
        ]
        pet = Pet(id, id.capitalize(), size or max(4, len(held)), at, cards=held, **tokens)
        player.pets.append(pet)
        return pet

    def own(self, *artifacts):
        self.me.artifacts += [Tile(id) for id in artifacts]

    def book(self, exhibition=None, *customers):
        round = self.table.round
        self.table.exhibitions += [Booking(round, exhibition)] if exhibition else []
        self.table.customers += [Booking(round, id) for id in customers]

    def step(self, step, *answers, everyone=False):
        """Play a step with exactly these answers. One that starts with ! is for a chance."""
        self.table.step, self.table.turn, self.asked = step, 0, []
        left = list(answers)
        while True:
            self._phase(left)
            if not (everyone and self.table.turn):
                break
        assert not left, f"nobody asked for {left}"
        return self

    def _phase(self, left):
        flow = self.rules.phase(self.state, self.log)
        request = next(flow, None)
        while request is not None:
            if not isinstance(request, Chance):
                self.asked.append(request)
                assert left, f"no answer among {list(request.options)} for: {request.prompt}"
                answer = left.pop(0)
            elif left and left[0].startswith("!"):
                answer = left.pop(0)[1:]
            else:
                answer = self.luck.peek(request)
                self.luck.spend(request)
            assert answer in request.options or answer.startswith("{"), list(request.options)
            try:
                request = flow.send(answer)
            except StopIteration:
                return

    def send(self, action, *answers, imps=1, gold=0):
        """Shop with one group of mine."""
        self.me.groups = [Group(imps, gold)]
        return self.step("shopping", action, *answers)

    def offered(self, at=0):
        return list(self.asked[at].options)

    def told(self, kind):
        return [event for event in self.log.events if event.kind == kind]

    def said(self, kind):
        return [event.text for event in self.told(kind)]

    @property
    def reputations(self):
        return [player.reputation for player in self.players]
