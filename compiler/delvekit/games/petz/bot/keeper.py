"""Which need card goes on which bar: what keeps the pets alive and pleases those who judge."""

from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple

from delvekit.engine import Log
from delvekit.games.petz.bot.estimates import KEPT, SUFFERING, larder_of, lore_of
from delvekit.games.petz.bot.judge import Judge
from delvekit.games.petz.rules.reckoner import Reckoner
from delvekit.games.petz.setup import Facts
from delvekit.games.petz.state import EATS, Pet, Table
from delvekit.games.petz.words import cards
from delvekit.games.petz.words.formulas import Formula, count_cards

_LOST, _SHOW_POINT, _POTION = 30.0, 0.9, 1.6
_KEEPING = {"disease": -0.5, "poop": 0.1, "anger": -0.2, "magic": -0.2, "hunger": 0.1, "play": 0.1}
"""What a card is worth in hand next round, before anyone's taste is counted."""


class Demands(NamedTuple):
    """What one pet's cards ask beyond its cage, and what they score before any tokens."""

    hunger: int
    play: int
    anger: int
    magic: int
    manure: int
    sickness: int
    scores: list[float]
    burden: float
    """What the set's own needs cost."""


@lru_cache(maxsize=1 << 16)
def _score(formula: Formula, hand: tuple[str, ...]) -> float:
    return formula.best(count_cards(hand)) + formula.weights.get("size", 0) * len(hand)


class Keeper:
    def __init__(self, facts: Facts, table: Table, seat: int) -> None:
        self.figures, self.me = facts.figures, table.players[seat]
        me, lore, taste = self.me, lore_of(facts.pieces), facts.pieces.taste
        self.dominant = facts.dominant if facts.options["double_needs"] else {}
        self.breeds = [facts.pieces.breed(pet.id) for pet in me.pets]
        self.lore, self.reckoner = lore, Reckoner(facts, table, Log(is_read=False))
        self.holds = [self._held(pet) for pet in me.pets]
        self.burdens = {id: Judge().burden(need) for id, need in facts.pieces.needs.items()}
        self.guards, self.later = lore.guards(me), facts.rounds - table.round
        self.larder = larder_of(facts, me)
        self.meals = [
            (*EATS[breed.diet], *[KEPT] * bool(self.larder[KEPT])) for breed in self.breeds
        ]
        self.bars = [
            (at, color)
            for at, pet in enumerate(me.pets)
            for color in self.breeds[at].bars[: pet.size]
        ]
        show = table.exhibition_in(table.round)
        self.show = taste("exhibitions", show).formula if show else None
        self.buyers = [taste("customers", id).formula for id in table.customers_in(table.round)]
        self.formulas = [*self.buyers, *filter(None, [self.show])]
        self.tastes = [taste("customers", id) for id in table.customers_in(table.round)]
        self.tastes += [taste("exhibitions", show)] if show else []
        self.has_bonuses = any(each.bonuses for each in self.tastes)
        keeping = _KEEPING | {id: -0.2 * burden for id, burden in self.burdens.items()}
        self.keeping = {need: worth * bool(self.later) for need, worth in keeping.items()}
        for id in table.customers_in(table.round + 1):
            for need in self.keeping:
                self.keeping[need] += 0.35 * taste("customers", id).formula.weights.get(need, 0)
        self.kept = {card: self.keeping[cards.read(card).needs[0]] for card in me.hand}
        self.fussy_first = sorted(
            range(len(me.pets)), key=lambda n: self.breeds[n].diet == "omnivore"
        )
        self._demands: dict[tuple[int, tuple[str, ...]], Demands] = {}

    def _held(self, pet: Pet) -> Mapping[str, int]:
        held, reckoner = self.lore.held_for(self.me, pet), self.reckoner
        if not reckoner.is_wide:
            return held
        lying = [
            each for each in reckoner.bearings(self.me) if each.pet is None or each.tile is pet
        ]
        abilities = [
            a for kind, tile, _ in lying for a in reckoner.pieces.gear(kind, tile.id).abilities
        ]
        more = self.lore.helps(abilities, reckoner.diet(pet))
        for need, wall in (("anger", "strength"), ("magic", "antimagic")):
            more[need] += reckoner.modified(self.me, wall, pet, 0)
        return {need: max(0, n + more[need]) for need, n in held.items()}

    def _bonuses(self, chosen: list[str]) -> dict[tuple[int, int], float]:
        """By tile and pet, with the cards tried out on the bot's own copy of the table."""
        me, start = self.me, 0
        assigned, revealed, me.revealed = [pet.cards for pet in me.pets], me.revealed, True
        for pet in me.pets:
            pet.cards, start = chosen[start : start + pet.size], start + pet.size
        found = {}
        for place, taste in enumerate(self.tastes):
            is_shared = taste.formula.scope == "display"
            for at, pet in enumerate(me.pets[: 1 if is_shared else None]):
                found[place, at] = self.reckoner.bonus(me, taste, None if is_shared else pet)
        me.revealed = revealed
        for pet, held in zip(me.pets, assigned, strict=True):
            pet.cards = held
        return found

    def plan(self) -> list[str]:
        """A card for each bar, found by swapping cards for as long as that helps."""
        chosen = [card for pet in self.me.pets for card in pet.cards]
        fixed, spare = len(chosen), list(self.me.hand)
        for _, color in self.bars[fixed:]:
            held = [card for card in spare if card.startswith(color)]
            chosen.append(min(held, key=lambda card: card.endswith("disease")))
            spare.remove(chosen[-1])
        best, improved = self._value(chosen, spare), True
        while improved:
            improved = False
            for at in range(fixed, len(chosen)):
                is_alike = self.bars[at] == self.bars[at - 1] and chosen[at] == chosen[at - 1]
                if at > fixed and is_alike:
                    continue
                for other, others_spare in list(self._swaps(chosen, spare, at, fixed)):
                    if (value := self._value(other, others_spare)) > best + 0.01:
                        best, chosen, spare, improved = value, other, others_spare, True
        return chosen

    def _swaps(
        self, chosen: list[str], spare: list[str], at: int, fixed: int
    ) -> Iterator[tuple[list[str], list[str]]]:
        (pet, color), now = self.bars[at], chosen[at]
        plain, potion = now.partition("+")[0], f"{color} {cards.POTION}"
        returned = [] if now == potion else [plain]
        before, after = chosen[:at], chosen[at + 1 :]
        for card in dict.fromkeys(spare):
            if card.startswith(color) and card != plain:
                left = spare + returned
                left.remove(card)
                yield [*before, card, *after], left
        used = sum(card.endswith(cards.POTION) for card in chosen[fixed:])
        if used < self.me.potions and now != potion:
            yield [*before, potion, *after], spare + returned
        if self.dominant and now != potion and not plain.endswith(self.dominant[color]):
            flipped = f"{plain}+{self.dominant[color]}" if now == plain else plain
            yield [*before, flipped, *after], spare
        for far in range(at + 1, len(chosen)):
            if self.bars[far][1] == color and self.bars[far][0] != pet and chosen[far] != now:
                swapped = list(chosen)
                swapped[at], swapped[far] = chosen[far], now
                yield swapped, spare

    def _demands_of(self, at: int, hand: tuple[str, ...]) -> Demands:
        if (at, hand) not in self._demands:
            counts, holds = count_cards(hand), self.holds[at]
            hunger, poop, play, anger, magic, disease = [
                max(0, counts.get(need, 0) - holds[need]) for need in cards.NEEDS
            ]
            manure = self.me.plot_of(self.me.pets[at]).manure + poop
            is_sick = disease and disease + manure >= self.figures["care"]["disease"]
            scores = [_score(formula, hand) for formula in self.formulas]
            sickness = disease + manure - 1 if is_sick else 0
            burden = 0.0
            for need in self.burdens:
                burden += self.burdens[need] * max(0, counts.get(need, 0) - holds[need])
            wants = Demands(hunger, play, anger, magic, manure, sickness, scores, burden)
            self._demands[at, hand] = wants
        return self._demands[at, hand]

    def _value(self, chosen: list[str], spare: list[str]) -> float:
        pets, demands, start = self.me.pets, [], 0
        for at, pet in enumerate(pets):
            demands.append(self._demands_of(at, tuple(sorted(chosen[start : start + pet.size]))))
            start += pet.size
        cost, tokens = self._care(demands)
        if self.me.potions or self.me.owed:
            cost += _POTION * sum([card.endswith(cards.POTION) for card in chosen])
        kept = sum(map(self.kept.__getitem__, spare))
        bonuses = self._bonuses(chosen) if self.has_bonuses else {}
        return kept - cost + self._acclaim(demands, tokens, bonuses)

    def _care(self, demands: Sequence[Demands]) -> tuple[float, dict[int, tuple[int, int]]]:
        """What looking after them costs, and each survivor's suffering and mutations."""
        idle, guards, larder, cost = self.me.idle, self.guards, dict(self.larder), 0.0
        mutations, escaped = {}, set()
        for at, wants in enumerate(demands):
            guarded = min(guards, idle, wants.anger + wants.magic)
            hurt = max(0, wants.anger - guarded)
            mutations[at] = wants.magic - max(0, guarded - wants.anger)
            idle, guards = idle - guarded, guards - guarded
            if hurt > idle:
                escaped.add(at)
            else:
                idle -= hurt
            cost += 0.7 * guarded + (2 + 0.4 * self.later) * hurt + 0.4 * wants.manure
            cost += wants.burden
        games, tokens = 2 * idle, {}
        for at in self.fussy_first:
            wants, pet = demands[at], self.me.pets[at]
            hunger, played = wants.hunger, min(wants.play, idle, games)
            games -= played
            for food in self.meals[at]:
                eaten = min(hunger, larder[food])
                hunger, larder[food] = hunger - eaten, larder[food] - eaten
            suffering = hunger + wants.play - played + wants.sickness
            cost += 0.4 * (wants.hunger + played) + SUFFERING * suffering + 3.5 * mutations[at]
            suffering, mutated = suffering + pet.suffering, mutations[at] + pet.mutations
            if (
                at in escaped
                or suffering >= pet.size
                or mutated >= self.figures["care"]["mutations"]
            ):
                cost += _LOST
            else:
                tokens[at] = suffering, mutated
        return cost, tokens

    def _acclaim(
        self,
        demands: Sequence[Demands],
        tokens: dict[int, tuple[int, int]],
        bonuses: dict[tuple[int, int], float],
    ) -> float:
        def score(formula: Formula, place: int, at: int) -> float:
            weight, (suffering, mutations) = formula.weights.get, tokens[at]
            return (
                demands[at].scores[place]
                + weight("suffering", 0) * suffering
                + weight("mutations", 0) * mutations
                + weight("manure", 0) * demands[at].manure
                + (bonuses.get((place, at), 0) if bonuses else 0)
            )

        value = 0.0
        if self.show and tokens:
            scores = [score(self.show, len(self.buyers), at) for at in tokens]
            if self.show.scope == "pair":
                scores = [sum(sorted(scores)[-2:]) if len(scores) > 1 else 0.0]
            value += _SHOW_POINT * (sum(scores) if self.show.scope == "display" else max(scores))
        unsold = [at for at in tokens if self.me.pets[at].size in self.breeds[at].prices]
        times = self.figures["sale"]["platform" if self.me.platform else "reputation"]
        for place, buyer in enumerate(self.buyers):
            match, at = max([(score(buyer, place, at), at) for at in unsold], default=(0, 0))
            if match > 0:
                value += times * match + 2
                unsold.remove(at)
        return value
