"""A bot that keeps its pets alive, and raises them for the coming exhibitions and customers."""

from collections.abc import Callable
from itertools import permutations
from random import Random
from typing import ClassVar, Final

from delvekit.abilities import Ways
from delvekit.engine import Decision
from delvekit.games.petz.bot.estimates import HARM, larder_of, lore_of
from delvekit.games.petz.bot.judge import Judge
from delvekit.games.petz.bot.keeper import Keeper
from delvekit.games.petz.bot.shopper import Shopper
from delvekit.games.petz.rules.business import Bid
from delvekit.games.petz.rules.needs import RELEASE
from delvekit.games.petz.setup import Facts
from delvekit.games.petz.state import EATS, PLOTS, Group, Pet, Player, Table, plot_key
from delvekit.games.petz.words import cards
from delvekit.games.petz.words.need_changes import OnNeeds
from delvekit.games.petz.words.programme import Swap
from delvekit.games.petz.words.spaces import HOME
from delvekit.games.petz.words.triggers import GUESTS

_FAIR_SCORE: Final = 2.0
_WORST_FIRST = {"disease": 0, "anger": 1, "magic": 2, "poop": 3, "hunger": 4, "play": 5}


class SmartBot:
    only_looks: ClassVar[bool] = True

    def __init__(self, facts: Facts, random: Random) -> None:
        self.facts, self.random, self.lore = facts, random, lore_of(facts.pieces)
        self._script: list[tuple[str, object, str]] = []
        """The rest of a plan: the topic, facts and answer of each decision that it expects."""
        self._thinkers: dict[str, Callable[[Decision, Table, Player], str]] = {
            "group imps": self._groups,
            "group gold": self._groups,
            "space": self._space,
            "take pet": self._take,
            "take cage": self._take,
            "take add-on": self._take,
            "place cage": self._place_cage,
            "place add-on": self._place_add_on,
            "rehouse": self._rehouse,
            "house": self._house,
            "assign": self._assign,
            "feed": self._feed,
            "play": self._play,
            "shovel": self._shovel,
            "sell": self._sell,
            "clean": self._clean,
            "choose": self._choose,
            "swap": self._swap,
            "gain food": self._food,
            "lose food": self._food,
        }

    def answer(self, decision: Decision, look: Callable[[], Table]) -> str:
        if self._script:
            topic, about, key = self._script.pop(0)
            if (topic, about) == (decision.topic, decision.about) and key in decision.options:
                return key
            self._script = []
        if decision.topic == "feed" and len(decision.options) == 2:
            return next(iter(decision.options))
        if thinker := self._thinkers.get(decision.topic):
            table = look()
            return thinker(decision, table, table.players[decision.seat])
        if decision.topic == "redraw":
            return next((key for key in decision.options if key.endswith("disease")), "done")
        if decision.topic == "discard":
            return min(decision.options, key=lambda key: _WORST_FIRST.get(key.split()[1], 2.5))
        if decision.topic == "group":
            # The one with least gold first, so that a cage can come before its pet.
            return max(decision.options, key=lambda key: int(key.partition("+")[0]))
        if decision.topic == "one of":
            return self._way(decision.about, self._judge(decision.seat, look))
        if decision.topic == "use":
            return "yes" if self._judge(decision.seat, look).net(decision.about) >= 0 else "no"
        if decision.topic == "tend":
            return self._tend(decision, look().players[decision.seat])
        return decision.default or next(iter(decision.options))

    def _follow(self, decision: Decision, script: list[tuple[str, object, str]]) -> str:
        """Give a plan's answer to this decision, and keep the answers that come after it."""
        for at, (topic, about, key) in enumerate(script):
            if (topic, about) == (decision.topic, decision.about) and key in decision.options:
                self._script = script[at + 1 :]
                return key
        return next(iter(decision.options))

    def _judge(self, seat: int, look: Callable[[], Table]) -> Judge:
        def swapping(verb: Swap) -> float:
            """A tile is swapped if the bot knows it, and its pets would do badly there."""
            table = look()
            if verb.row not in GUESTS:
                return 0.2
            known = [each for each in table.face_down if each.kind == verb.row and each.id]
            tiles = known[-1:] if verb.is_hidden else getattr(table, verb.row)
            ids = [each.id for each in tiles if each.round > table.round]
            appeals = [self._appeal(table.players[seat], verb.row, id) for id in ids]
            return 0.5 * (_FAIR_SCORE - min(appeals)) if appeals else 0.0

        def easing(verb: OnNeeds) -> float:
            me = look().players[seat]
            return max([self._ease(verb, me, pet) for pet in me.pets], default=0.0) - 0.05

        return Judge(swapping, easing)

    def _ease(self, verb: OnNeeds, me: Player, pet: Pet) -> float:
        """What a change of needs saves. Only those count that the cage does not take care of."""
        old, new = verb.ids(self.facts.pieces.pack)
        if pet.plot is None or (old and not cards.count(pet.cards, old)):
            return -9.0
        held = self.lore.held_for(me, pet)

        def harm(need: str, more: int) -> float:
            is_over = need and cards.count(pet.cards, need) + more > held.get(need, 0)
            return HARM.get(need, 1.0) if is_over else 0.0

        return harm(old, 0) - harm(new, 1)

    def _appeal(self, me: Player, kind: str, id: str) -> float:
        formula, breed = self.facts.pieces.taste(kind, id).formula, self.facts.pieces.breed
        grown = [(pet.id, breed(pet.id).grows_to[pet.size]) for pet in me.pets]
        return max([self.lore.appeal(*pet, formula) for pet in grown], default=_FAIR_SCORE)

    def _swap(self, decision: Decision, table: Table, me: Player) -> str:
        """What it wants least."""
        shopper, row = Shopper(self.facts, table, me.seat), decision.about
        if row in GUESTS:
            return min(decision.options, key=lambda id: self._appeal(me, row, id))
        if row == "artifacts":
            return min(decision.options, key=lambda id: shopper.powers(row, id))
        return min(decision.options, key=shopper.worth_in(row))

    def _food(self, decision: Decision, table: Table, me: Player) -> str:
        def spare(food: str) -> int:
            diets = [EATS[self.facts.pieces.breed(pet.id).diet] for pet in me.pets]
            return me.larder(food) - 2 * diets.count((food,))

        return (min if decision.topic == "gain food" else max)(decision.options, key=spare)

    def _tend(self, decision: Decision, me: Player) -> str:
        id, name = decision.about
        need = self.facts.pieces.needs[id]
        is_frail = any(pet.name == name and pet.suffering + 1 >= pet.size for pet in me.pets)
        is_urgent = is_frail and need.unmet.uses("suffer")
        return "yes" if is_urgent or Judge().tending(need) > 0 else "no"

    def _way(self, ways: Ways, judge: Judge) -> str:
        worth = ways.worths(judge)
        return self.random.choice([key for key in worth if worth[key] == max(worth.values())])

    def _choose(self, decision: Decision, table: Table, me: Player) -> str:
        able = [pet for pet in me.pets if pet.key in decision.options]
        if isinstance(decision.about, OnNeeds):
            return max(able, key=lambda pet: self._ease(decision.about, me, pet)).key
        return max(able, key=lambda pet: Judge().target(decision.about, pet)).key

    def _groups(self, decision: Decision, table: Table, me: Player) -> str:
        groups = Shopper(self.facts, table, me.seat).groups(self.random)
        script: list[tuple[str, object, str]] = []
        gold = me.gold
        for at, group in enumerate(groups):
            script.append(("group imps", at, str(group.imps)))
            script += [("group gold", at, str(group.gold))] * bool(gold)
            gold -= group.gold
        return self._follow(decision, [*script, ("group imps", len(groups), "0")])

    def _space(self, decision: Decision, table: Table, me: Player) -> str:
        shopper = Shopper(self.facts, table, me.seat)
        return shopper.best_space(Group(*decision.about), decision.options) or HOME

    def _take(self, decision: Decision, table: Table, me: Player) -> str:
        shopper = Shopper(self.facts, table, me.seat)
        return max(decision.options, key=shopper.worth_in(decision.about))

    def _place_cage(self, decision: Decision, table: Table, me: Player) -> str:
        def loss(key: str) -> float:
            plot = me.plots[PLOTS.index(key)]
            if plot.cage is None:
                return -bool(plot.add_on)
            old = self.facts.pieces.gear("cages", plot.cage.id)
            return 1 + old.strength + old.antimagic + len(old.abilities) / 2

        return min(decision.options, key=loss)

    def _place_add_on(self, decision: Decision, table: Table, me: Player) -> str:
        shopper = Shopper(self.facts, table, me.seat)
        caged = [PLOTS[at] for at, plot in enumerate(me.plots) if plot.cage]

        def worth(key: str) -> float:
            gain = shopper.add_on_worth(decision.about, caged.index(key)) if key in caged else 0
            return gain - 9 * bool(me.plots[PLOTS.index(key)].add_on)

        return max(decision.options, key=worth)

    def _rehouse(self, decision: Decision, table: Table, me: Player) -> str:
        lore, pets = self.lore, self.lore.charges(me.pets)
        now = sum(map(lore.risk, pets, [lore.home_on(me.plot_of(pet)) for pet in me.pets]))
        best, _ = lore.housing(pets, tuple([lore.home_on(plot) for plot in me.plots if plot.cage]))
        return "move" if best < now - 0.05 else "stay"

    def _house(self, decision: Decision, table: Table, me: Player) -> str:
        free = [key for key in decision.options if key != RELEASE]
        homeless = [pet for pet in me.pets if pet.plot is None]
        kept = sorted(homeless, key=lambda pet: pet.suffering - pet.size)[: len(free)]
        cages = tuple([self.lore.home_on(me.plots[PLOTS.index(key)]) for key in free])
        _, homes = self.lore.housing(self.lore.charges(kept), cages)
        found = {pet.name: free[at] for pet, at in zip(kept, homes, strict=True)}
        return found.get(decision.about, RELEASE)

    def _assign(self, decision: Decision, table: Table, me: Player) -> str:
        keeper, hand, potions = Keeper(self.facts, table, me.seat), list(me.hand), me.potions
        script: list[tuple[str, object, str]] = []
        for at, card in list(enumerate(keeper.plan()))[decision.about[0] :]:
            color, _, key = card.partition(" ")
            held = {each for each in hand if each.startswith(color)}
            can_double = keeper.dominant and held != {f"{color} {keeper.dominant[color]}"}
            if len(held) > 1 or potions or can_double:  # otherwise nobody is asked
                script.append(("assign", (at, color), key))
            if key == cards.POTION:
                potions -= 1
            else:
                hand.remove(card.partition("+")[0])
        return self._follow(decision, script)

    def _feed(self, decision: Decision, table: Table, me: Player) -> str:
        """What spoils first, but not what a fussier pet is still waiting for."""
        spare = larder_of(self.facts, me)
        names = [pet.name for pet in me.pets]
        for pet in me.pets[names.index(decision.about) + 1 :]:
            food, *others = EATS[self.facts.pieces.breed(pet.id).diet]
            spare[food] -= 0 if others else cards.count(pet.cards, "hunger")
        meals = [key for key in decision.options if key != "starve"]
        return max(meals, key=lambda key: any(spare.get(word, 0) > 0 for word in key.split()))

    def _play(self, decision: Decision, table: Table, me: Player) -> str:
        """The pets nearest to being lost first, keeping back the imps that anger will need."""
        pets, unmet = {plot_key(pet): pet for pet in me.pets}, decision.about
        margin = {key: pets[key].size - pets[key].suffering - play for key, play in unmet.items()}
        catchers = [
            max(0, cards.count(pet.cards, "anger") - self.lore.held_for(me, pet)["anger"])
            for pet in me.pets
        ]
        is_urgent = any(margin[key] <= 0 for key in unmet if unmet[key])
        if 0 < me.idle <= sum(n for n in catchers if n <= me.idle) and not is_urgent:
            return "done"
        games = [key for key in decision.options if key != "done"]
        return max(games, key=lambda game: sum(20 + unmet[k] - margin[k] for k in game.split("+")))

    def _shovel(self, decision: Decision, table: Table, me: Player) -> str:
        manure = {PLOTS[at]: plot.manure for at, plot in enumerate(me.plots) if plot.manure}
        if decision.about == "before disease":
            for pet in me.pets:
                disease, key = cards.count(pet.cards, "disease"), plot_key(pet)
                limit = self.facts.figures["care"]["disease"]
                if disease and key in manure and disease + manure[key] >= limit:
                    return key if key in decision.options else "done"
            return "done"
        dirtiest = max(decision.options, key=lambda key: manure.get(key, 0))
        return dirtiest if me.scoops or sum(manure.values()) >= 2 else "done"

    def _sell(self, decision: Decision, table: Table, me: Player) -> str:
        """The first sale of the best pairing, unless the pet is better kept for the next round."""
        bids: dict[str, Bid] = decision.about
        pairs = [
            (one, other)
            for one, other in permutations(bids, 2)
            if bids[one].customer != bids[other].customer and bids[one].plot != bids[other].plot
        ]
        key, *_ = max(
            [*pairs, *((key,) for key in bids)],
            key=lambda keys: (sum(bids[key].match for key in keys), bids[keys[0]].match),
        )
        pet = me.pet_on(PLOTS.index(bids[key].plot))
        assert pet is not None
        buyers = table.customers_in(table.round + 1)
        grown = self.facts.pieces.breed(pet.id).grows_to[pet.size]
        hopes = [
            self.lore.appeal(pet.id, grown, self.facts.pieces.taste("customers", id).formula)
            for id in buyers
        ]
        is_wanted = len(me.pets) <= len(buyers) and max(hopes) - pet.suffering > bids[key].match + 1
        return "done" if is_wanted else key

    def _clean(self, decision: Decision, table: Table, me: Player) -> str:
        manure = {k: me.plots[PLOTS.index(k)].manure for k in decision.options if k != "done"}
        pays = decision.about or sum(manure.values()) >= 2 or table.round == self.facts.rounds
        return max(manure, key=manure.__getitem__) if pays or me.gold > 2 else "done"
