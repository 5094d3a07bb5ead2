"""What each space is worth to a player, and the groups that follow from it."""

from collections.abc import Callable, Iterable, Mapping
from math import ceil
from random import Random
from typing import Final

from delvekit.games.petz.bot.estimates import (
    GOLD,
    KEPT,
    Charges,
    Homes,
    larder_of,
    lore_of,
)
from delvekit.games.petz.bot.judge import piece_worth
from delvekit.games.petz.setup import Facts
from delvekit.games.petz.state import EATS, Group, Table
from delvekit.games.petz.words.spaces import ACTIONS, least_group

_IMP: Final = 0.8
"""What an imp earns by staying at home, in reputation."""
_USELESS: Final = -9.0


class Shopper:
    """Every worth is a rough guess at reputation."""

    def __init__(self, facts: Facts, table: Table, seat: int) -> None:
        self.facts, self.table, self.me = facts, table, table.players[seat]
        self.lore, self.figures = lore_of(facts.pieces), facts.figures
        self.is_wide = facts.pieces.is_wide
        self.later = max(0, facts.rounds - table.round)
        """How many rounds follow this one."""
        self.buyers_now = len(table.customers_in(table.round))
        coming = [facts.buyers[round] for round in range(table.round + 1, facts.rounds + 1)]
        self.buyers_later = sum(coming)
        homes = [self.lore.home_on(plot) for plot in self.me.plots if plot.cage]
        homes += [self.lore.home(id) for id in self.me.new_cages]
        self.homes = tuple(homes[-len(self.me.plots) :])
        self.pets = self.lore.charges(self.me.pets[: len(self.homes)])
        self._known_risk: float | None = None
        self.wants_a_pet = self._wants_a_pet(sum(coming[:2]))
        self.larder = larder_of(facts, self.me)
        self._holds: list[Mapping[str, int]] = []
        self._keepers: int | None = None
        self._known_hunger: dict[str, float] | None = None
        self._unfed_now: tuple[float, float] | None = None

    def _wants_a_pet(self, buyers_soon: int) -> bool:
        """While customers are coming for it, and there are imps to look after it."""
        sale: int = self.figures["sizes"]["sale"]
        ripe = len([pet for pet in self.pets if pet.size >= sale])
        unsold = len(self.pets) - min(ripe, self.buyers_now)
        most = 2 + (self.me.idle + self.me.busy >= 8 and self.later == 1)
        return unsold < buyers_soon and len(self.pets) < most

    @property
    def risk(self) -> float:
        """As things stand."""
        if self._known_risk is None:
            self._known_risk = self._risk(self.pets, self.homes)
        return self._known_risk

    def _risk(self, pets: Charges, homes: Homes) -> float:
        return self.lore.outlook(pets, homes, bool(self.later))

    def powers(self, kind: str, id: str) -> float:
        """What its less usual abilities add. A pet is seldom kept for more than two rounds."""
        rounds = 1 + self.later
        return piece_worth(
            self.facts.pieces, kind, id, min(2, rounds) if kind == "pets" else rounds
        )

    def pet_worth(self, id: str, row: str, homes: Homes = ()) -> float:
        homes, breed = homes or self.homes, self.facts.pieces.breed(id)
        if len(homes) <= len(self.pets):
            return _USELESS
        size = self.figures["sizes"][row]
        risk = self._risk((*self.pets, self.lore.charge(id, size)), homes) - self.risk
        if self.is_wide:
            risk -= self.powers("pets", id)
        if not self.wants_a_pet:
            return (3.0 if not self.later else 0.0) + 3 * (not self.pets) - risk
        taste, grown = self.facts.pieces.taste, breed.grows_to[size]
        matches = [
            self.lore.appeal(id, grown, taste("customers", each.id).formula)
            for each in self.table.customers
            if each.round > self.table.round
        ]
        shows = [
            self.lore.appeal(id, grown, taste("exhibitions", each.id).formula)
            for each in self.table.exhibitions
            if each.round >= self.table.round
        ]
        is_fed = self.larder[KEPT] != 0 or any(self.larder[food] for food in EATS[breed.diet])
        return (
            7 + 1.5 * (_most(matches) if matches else 2.0) + 0.3 * sum(shows) + is_fed - 0.8 * risk
        )

    def cage_worth(self, id: str) -> float:
        homes, is_full = (*self.homes, self.lore.home(id)), len(self.homes) >= len(self.me.plots)
        gear = self.facts.pieces.gear("cages", id)
        worth = 1.2 * (not is_full) + 1.3 * (self.risk - self._risk(self.pets, homes))
        if self.later:
            worth += 0.3 * min(gear.strength, 2) + 0.6 * min(gear.antimagic, 1)
            worth += 7 * (len(self.homes) < 2) + 4 * (len(self.homes) <= len(self.pets) < 3)
        return worth + self.powers("cages", id) if self.is_wide else worth

    def add_on_worth(self, id: str, at: int | None = None) -> float:
        """On the best of the player's cages, or on the one given."""
        best = 0.0
        for place, home in enumerate(self.homes):
            if place == at or (at is None and not home.add_on):
                fitted = self.lore.home(home.cage, id, home.manure)
                homes = (*self.homes[:place], fitted, *self.homes[place + 1 :])
                best = max(best, self.risk - self._risk(self.pets, homes))
        worth = 1.2 + 0.3 * self.later + 1.3 * best
        return worth + self.powers("add_ons", id) if self.is_wide else worth

    def worth_in(self, row: str) -> Callable[[str], float]:
        if row in ("young", "older"):
            return lambda id: self.pet_worth(id, row)
        return self.cage_worth if row == "cages" else self.add_on_worth

    def _beyond(self, need: str) -> list[float]:
        """For each pet, how much of a need its cage will leave to the player."""
        lore, left = self.lore, []
        if self.pets and not self._holds:
            homes = [self.homes[at] for at in lore.housing(self.pets, self.homes)[1]]
            for at, home in enumerate(homes):
                self._holds.append(lore.holds(home.cage, home.add_on, self.pets[at].diet))
        for at, pet in enumerate(self.pets):
            left.append(lore.beyond(pet.breed, pet.size, need, self._holds[at][need] - 1))
        return left

    @property
    def _expects_a_pet(self) -> bool:
        return self.wants_a_pet and self.me.gold >= self.figures["shopping"]["pet_gold"]

    @property
    def keepers(self) -> int:
        """The imps to keep at home for play and for anger."""
        if self._keepers is None:
            play = [*self._beyond("play"), 0.7 * self._expects_a_pet]
            self._keepers = ceil(
                max(max(play), sum(play) / 2) + 0.7 * sum(self._beyond("anger")) - 0.3
            )
        return self._keepers

    @property
    def _hunger(self) -> dict[str, float]:
        if self._known_hunger is None:
            wanted = dict.fromkeys(EATS, 0.0)
            for at, hunger in enumerate(self._beyond("hunger")):
                wanted[self.pets[at].diet] += hunger
            wanted["omnivore"] += 0.7 * self._expects_a_pet
            self._known_hunger = wanted
        return self._known_hunger

    def _unfed(self, more_vegetables: int, more_meat: int, rounds: float) -> float:
        hunger, larder = self._hunger, self.larder
        vegetables = larder["vegetables"] + more_vegetables - rounds * hunger["herbivore"]
        meat = larder["meat"] + more_meat - rounds * hunger["carnivore"]
        spare = max(0.0, vegetables) + max(0.0, meat) - rounds * hunger["omnivore"]
        return max(0.0, -(min(0.0, vegetables) + min(0.0, meat) + min(0.0, spare)) - larder[KEPT])

    def _food_worth(self, stand: dict[str, int]) -> float:
        ahead = 2.2 if self.later else 1.3
        if self._unfed_now is None:
            self._unfed_now = self._unfed(0, 0, 1.0), self._unfed(0, 0, ahead)
        now, soon = self._unfed_now
        vegetables, meat = stand.get("vegetables", 0), stand.get("meat", 0)
        return (
            3.2 * (now - self._unfed(vegetables, meat, 1.0))
            + 1.0 * (soon - self._unfed(vegetables, meat, ahead))
            + (0.2 if self.later else 0.6) * (vegetables + meat)
        )

    def worth(self, action: str, imps: int = 1) -> float:
        market, me, later = self.table.market, self.me, self.later
        if action in market.stands:
            return self._food_worth(market.stands[action])
        match action:
            case "young" | "older":
                return _most([self.pet_worth(id, action) for id in getattr(market, action)])
            case "cage":
                return _most([self.cage_worth(id) for id in market.cages])
            case "add_on":
                return _most([self.add_on_worth(id) for id in market.add_ons])
            case "artifacts":
                unusual = market.artifacts if self.is_wide else []
                powers = sum([self.powers("artifacts", id) for id in unusual])
                return len(market.artifacts) * (0.8 + 0.4 * later) + powers
            case "immigration":
                ready = me.arrived(self.table.round)
                return ready * (1.2 + 0.25 * later)
            case "hospital":
                return me.hospital * (1.2 + 0.5 * later) + 1.8 * bool(self.table.potions)
            case "judging":
                return 2.6 if self.table.exhibition_in(self.table.round) and me.pets else 0
        sales = min(len(me.pets), self.buyers_now) + min(1, self.buyers_later) - me.platform
        used = max(0, min(imps, sales))
        return used * (4.2 if self.buyers_now else 1.5) - 2.5 * (imps - used)

    def best_space(self, group: Group, actions: Iterable[str]) -> str | None:
        """None if the group is better off at home."""
        at_home = self.me.idle - sum(each.imps for each in self.me.groups)
        wanted = max(0, min(group.imps, self.keepers - at_home))
        staying = _IMP * group.imps + GOLD * group.gold + 2 * wanted
        best, most = None, staying
        for action in actions:
            if action in ACTIONS and (worth := self.worth(action, group.imps)) > most:
                best, most = action, worth
        return best

    def groups(self, random: Random) -> list[Group]:
        """One for each wish that can be afforded. Spare gold goes to the dearest wishes."""
        imps, gold, planned = self.me.idle - self.keepers, self.me.gold, []
        for worth, action in self._wishes(random):
            needs = Group(*least_group(self.figures, action))
            if needs.imps <= imps and needs.gold <= gold and worth > _IMP * needs.imps + 0.4:
                imps, gold = imps - needs.imps, gold - needs.gold
                planned.append((worth, needs))
        planned = planned[: self.figures["shopping"]["groups"]]
        for _ in range(gold if planned else 0):
            worth, group = max(planned, key=lambda each: each[0] / (each[1].size + 0.5))
            group.gold += worth / group.size > (0.7 if self.later else 1.5)
        return [group for _, group in planned]

    def _wishes(self, random: Random) -> list[tuple[float, str]]:
        blocked, market = self.facts.blocked[self.table.round], self.table.market
        worths = {
            action: self.worth(action) * random.uniform(0.9, 1.1)
            for action, spaces in ACTIONS.items()
            if any(space not in blocked for space in spaces)
        }
        if len(self.homes) <= len(self.pets) and worths.get("cage", 0) > 0:
            # A pet can follow the cage that is bought for it.
            homes = (*self.homes, self.lore.home(max(market.cages, key=self.cage_worth)))
            for row in {"young", "older"} & set(worths):
                worth = _most([self.pet_worth(id, row, homes) for id in getattr(market, row)])
                worths[row] = min(worth, worths["cage"] - 0.1)
        for alike in (("young", "older"), tuple(market.stands)):
            offered = sorted(filter(worths.__contains__, alike), key=worths.__getitem__)
            for action in offered[:-1]:
                worths[action] *= 0.3 * (action in market.stands)
        return sorted(((worth, action) for action, worth in worths.items()), reverse=True)


def _most(worths: list[float]) -> float:
    most = worths[0] if worths else _USELESS
    for worth in worths:
        if worth > most:
            most = worth
    return most
