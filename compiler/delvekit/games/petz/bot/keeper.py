"""Which need card goes on which bar: what keeps the pets alive and pleases those who judge."""

from collections.abc import Mapping
from typing import Final

from delvekit.engine import Log
from delvekit.games.petz.bot.estimates import KEPT, SUFFERING, larder_of, lore_of
from delvekit.games.petz.bot.judge import Judge
from delvekit.games.petz.pieces import Breed
from delvekit.games.petz.rules.reckoner import Reckoner
from delvekit.games.petz.setup import Facts
from delvekit.games.petz.state import EATS, Pet, Table
from delvekit.games.petz.words import cards
from delvekit.games.petz.words.formulas import Formula, count_cards

_LOST: Final = 30.0
_SHOW_POINT: Final = 0.9
_POTION: Final = 1.6
_KEEPING = {"disease": -0.5, "poop": 0.1, "anger": -0.2, "magic": -0.2, "hunger": 0.1, "play": 0.1}
"""What a card is worth in hand next round, before anyone's taste is counted."""


class Demands:
    """What one pet's cards ask beyond its cage, and what they score before any tokens."""

    def __init__(self, counts: dict[str, int], holds: dict[str, int], manure: int) -> None:
        self.hunger = _beyond(counts, holds, "hunger")
        self.play = _beyond(counts, holds, "play")
        self.anger = _beyond(counts, holds, "anger")
        self.magic = _beyond(counts, holds, "magic")
        self.manure = manure + _beyond(counts, holds, "poop")
        self.sickness = 0
        self.scores: list[float] = []
        self.burden = 0.0
        """What the set's own needs cost."""


def _beyond(counts: dict[str, int], holds: dict[str, int], need: str) -> int:
    more = counts[need] - holds[need] if need in counts else 0
    return more if more > 0 else 0


class Ward:
    """One pet, and how it would fare with the cards that are being tried."""

    def __init__(self, at: int, pet: Pet, breed: Breed, holds: Mapping[str, int]) -> None:
        self.at, self.pet, self.holds = at, pet, dict(holds)
        self.meals = EATS[breed.diet]
        self.is_for_sale = pet.size in breed.prices
        self.known: dict[tuple[str, ...], Demands] = {}
        self.hand: list[str] | None = None
        self.wants = _NO_DEMANDS
        self.suffering = self.mutations = 0
        self.has_escaped = False


class Jury:
    """A customer or an exhibition: what it makes of tokens, and where its scores are kept."""

    def __init__(self, place: int, formula: Formula) -> None:
        self.place, self.formula, weight = place, formula, formula.weights.get
        self.size, self.manure = float(weight("size", 0)), float(weight("manure", 0))
        self.suffering = float(weight("suffering", 0))
        self.mutations = float(weight("mutations", 0))

    def score(self, ward: Ward, bonuses: dict[tuple[int, int], float]) -> float:
        return (
            ward.wants.scores[self.place]
            + self.suffering * ward.suffering
            + self.mutations * ward.mutations
            + self.manure * ward.wants.manure
            + (bonuses.get((self.place, ward.at), 0.0) if bonuses else 0.0)
        )


_NO_DEMANDS: Final = Demands({}, {}, 0)
_NO_BONUSES: Final[dict[tuple[int, int], float]] = {}


class Keeper:
    def __init__(self, facts: Facts, table: Table, seat: int) -> None:
        self.figures, self.me = facts.figures, table.players[seat]
        me, lore, taste = self.me, lore_of(facts.pieces), facts.pieces.taste
        self.dominant = facts.dominant if facts.options["double_needs"] else {}
        breeds = [facts.pieces.breed(pet.id) for pet in me.pets]
        self.lore, self.reckoner = lore, Reckoner(facts, table, Log(is_read=False))
        self.wards = [Ward(at, pet, breeds[at], self._held(pet)) for at, pet in enumerate(me.pets)]
        self.fussy_first = sorted(self.wards, key=lambda ward: len(ward.meals))
        self.burdens = {id: Judge().burden(need) for id, need in facts.pieces.needs.items()}
        self.guards, self.later = lore.guards(me), facts.rounds - table.round
        self.larder = larder_of(facts, me)
        self.sick_at: int = self.figures["care"]["disease"]
        self.lost_at: int = self.figures["care"]["mutations"]
        self.times = float(self.figures["sale"]["platform" if me.platform else "reputation"])
        self.bars = [
            (at, color) for at, pet in enumerate(me.pets) for color in breeds[at].bars[: pet.size]
        ]
        show = table.exhibition_in(table.round)
        self.tastes = [taste("customers", id) for id in table.customers_in(table.round)]
        self.tastes += [taste("exhibitions", show)] if show else []
        self.juries = [Jury(place, each.formula) for place, each in enumerate(self.tastes)]
        self.show = self.juries[-1] if show else None
        self.buyers = self.juries[:-1] if show else self.juries
        self.has_bonuses = any(each.bonuses for each in self.tastes)
        keeping = _KEEPING | {id: -0.2 * burden for id, burden in self.burdens.items()}
        self.keeping = {need: worth * bool(self.later) for need, worth in keeping.items()}
        for id in table.customers_in(table.round + 1):
            for need in self.keeping:
                self.keeping[need] += 0.35 * taste("customers", id).formula.weights.get(need, 0)
        self.kept = {card: self.keeping[cards.read(card).needs[0]] for card in me.hand}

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
            chosen.append(next((card for card in held if not card.endswith("disease")), held[0]))
            spare.remove(chosen[-1])
        best, improved = self._value(chosen, spare), True
        while improved:
            improved = False
            for at in range(fixed, len(chosen)):
                is_repeated = at > fixed and chosen[at] == chosen[at - 1]
                if is_repeated and self.bars[at] == self.bars[at - 1]:
                    continue
                for other, others_spare in self._swaps(chosen, spare, at, fixed):
                    if (value := self._value(other, others_spare)) > best + 0.01:
                        best, chosen, spare, improved = value, other, others_spare, True
        return chosen

    def _swaps(
        self, chosen: list[str], spare: list[str], at: int, fixed: int
    ) -> list[tuple[list[str], list[str]]]:
        (pet, color), now = self.bars[at], chosen[at]
        plain, potion = now.partition("+")[0], f"{color} {cards.POTION}"
        returned = [] if now == potion else [plain]
        swaps: list[tuple[list[str], list[str]]] = []
        tried = [plain]
        for place, card in enumerate(spare):
            if card.startswith(color) and card not in tried:
                tried.append(card)
                left = spare + returned
                left.pop(place)
                swaps.append((_with(chosen, at, card), left))
        if self.me.potions and now != potion and _potions(chosen[fixed:]) < self.me.potions:
            swaps.append((_with(chosen, at, potion), spare + returned))
        if self.dominant and now != potion and not plain.endswith(self.dominant[color]):
            flipped = f"{plain}+{self.dominant[color]}" if now == plain else plain
            swaps.append((_with(chosen, at, flipped), spare))
        for far in range(at + 1, len(chosen)):
            others_pet, others_color = self.bars[far]
            if others_color == color and others_pet != pet and chosen[far] != now:
                swapped = _with(chosen, at, chosen[far])
                swapped[far] = now
                swaps.append((swapped, spare))
        return swaps

    def _demands_of(self, ward: Ward, hand: tuple[str, ...]) -> Demands:
        counts = count_cards(hand)
        wants = Demands(counts, ward.holds, self.me.plot_of(ward.pet).manure)
        disease = _beyond(counts, ward.holds, "disease")
        if disease and disease + wants.manure >= self.sick_at:
            wants.sickness = disease + wants.manure - 1
        for jury in self.juries:
            wants.scores.append(jury.formula.best(counts) + jury.size * len(hand))
        for need, burden in self.burdens.items():
            wants.burden += burden * _beyond(counts, ward.holds, need)
        return wants

    def _value(self, chosen: list[str], spare: list[str]) -> float:
        start = 0
        for ward in self.wards:
            hand = chosen[start : start + ward.pet.size]
            start += ward.pet.size
            if hand != ward.hand:
                key = tuple(sorted(hand))
                wants = ward.known.get(key)
                if wants is None:
                    wants = ward.known[key] = self._demands_of(ward, key)
                ward.hand, ward.wants = hand, wants
        cost, survivors = self._care()
        if self.me.potions or self.me.owed:
            cost += _POTION * _potions(chosen)
        kept = 0.0
        for card in spare:
            kept += self.kept[card]
        bonuses = self._bonuses(chosen) if self.has_bonuses else _NO_BONUSES
        return kept - cost + self._acclaim(survivors, bonuses)

    def _care(self) -> tuple[float, list[Ward]]:
        """What looking after them costs, and who survives. Each ward is left with its tokens."""
        idle, guards, cost = self.me.idle, self.guards, 0.0
        for ward in self.wards:
            wants, guarded = ward.wants, 0
            hurt, ward.mutations = wants.anger, wants.magic
            if guards:
                guarded = min(min(guards, idle), wants.anger + wants.magic)
                hurt = max(0, wants.anger - guarded)
                ward.mutations -= max(0, guarded - wants.anger)
                idle, guards = idle - guarded, guards - guarded
            ward.has_escaped = hurt > idle
            if not ward.has_escaped:
                idle -= hurt
            cost += 0.7 * guarded + (2 + 0.4 * self.later) * hurt + 0.4 * wants.manure
            cost += wants.burden
        games, larder, survivors = 2 * idle, self.larder, []
        for ward in self.fussy_first:
            wants, pet = ward.wants, ward.pet
            hunger, played = wants.hunger, min(min(wants.play, idle), games) if wants.play else 0
            games -= played
            if hunger:
                larder = larder.copy()
                for food in ward.meals:
                    hunger -= _eat(larder, food, hunger)
                hunger -= _eat(larder, KEPT, hunger)
            suffering = hunger + wants.play - played + wants.sickness
            cost += 0.4 * (wants.hunger + played) + SUFFERING * suffering + 3.5 * ward.mutations
            ward.suffering = suffering + pet.suffering
            ward.mutations += pet.mutations
            if ward.has_escaped or ward.suffering >= pet.size or ward.mutations >= self.lost_at:
                cost += _LOST
            else:
                survivors.append(ward)
        return cost, survivors

    def _acclaim(self, survivors: list[Ward], bonuses: dict[tuple[int, int], float]) -> float:
        value, show = 0.0, self.show
        if show and survivors:
            scores, scope = [show.score(ward, bonuses) for ward in survivors], show.formula.scope
            if scope == "display":
                value += _SHOW_POINT * float(sum(scores))
            else:
                scores.sort()
                if scope != "pair":
                    value += _SHOW_POINT * scores[-1]
                elif len(scores) > 1:
                    value += _SHOW_POINT * (scores[-2] + scores[-1])
        sold: list[Ward] = []
        for buyer in self.buyers:
            match, best = 0.0, None
            for ward in survivors:
                if ward.is_for_sale and ward not in sold:
                    score = buyer.score(ward, bonuses)
                    if score > match or (best and score == match and ward.at > best.at):
                        match, best = score, ward
            if best:
                value += self.times * match + 2
                sold.append(best)
        return value


def _with(chosen: list[str], at: int, card: str) -> list[str]:
    changed = chosen.copy()
    changed[at] = card
    return changed


def _potions(chosen: list[str]) -> int:
    return len([card for card in chosen if card.endswith(cards.POTION)])


def _eat(larder: dict[str, int], food: str, hunger: int) -> int:
    eaten = hunger if hunger < larder[food] else larder[food]
    larder[food] -= eaten
    return eaten
