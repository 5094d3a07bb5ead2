"""The numbers and reasons that go with each question."""

from collections import Counter
from collections.abc import Iterator

from delvekit.diagnostics import series, several
from delvekit.engine import Briefing, Decision, Fact, Log, Meter, PieceRef, Request
from delvekit.games.petz.rules.accounts import price_parts, unsold
from delvekit.games.petz.rules.reckoner import Reckoner
from delvekit.games.petz.setup import Facts
from delvekit.games.petz.state import EATS, EITHER, FOODS, PLOTS, Pet, Table
from delvekit.games.petz.words import cards
from delvekit.games.petz.words.formulas import number
from delvekit.games.petz.words.nouns import goods
from delvekit.games.petz.words.spaces import ACTIONS, NAMES, ROW_OF, group_name, least_group
from delvekit.games.petz.words.voice import spoken

_PHASES = {
    "refresh": "Refresh",
    "groups": "Shopping",
    "shopping": "Shopping",
    "needs": "Needs",
    "care": "Care",
    "exhibition": "Exhibition",
    "losses": "Care",
    "sales": "Business",
    "chores": "Business",
    "ageing": "Ageing",
    "finals": "The end",
}
_NEEDS = {"feed": "Hunger", "play": "Play", "catch": "Anger"}


def briefing(facts: Facts, table: Table, request: Request) -> Briefing:
    if not isinstance(request, Decision):
        return Briefing()
    desk = _Desk(facts, table, request)
    notes = {key: note for key in request.options if (note := desk.note(key))}
    phase = _NEEDS.get(request.topic, _PHASES.get(table.step, ""))
    return Briefing(list(desk.numbers()), list(desk.reasons()), desk.piece(), phase, notes)


class _Desk:
    """One question, as the player who is asked sees it."""

    def __init__(self, facts: Facts, table: Table, asked: Decision) -> None:
        self.facts, self.pieces, self.table, self.asked = facts, facts.pieces, table, asked
        self.moves, self.player = Reckoner(facts, table, Log()), table.players[asked.seat]
        self.pet = self._pet_in_question()

    def _pet_in_question(self) -> Pet | None:
        topic, about, pets = self.asked.topic, self.asked.about, self.player.pets
        if topic == "assign":
            return next((pet for pet in pets if len(pet.cards) < pet.size), None)
        name = about[1] if topic == "tend" else about if topic in ("house", "feed", "catch") else ""
        return next((pet for pet in pets if pet.name == name), None)

    def piece(self) -> PieceRef | None:
        return ("pets", self.pet.id) if self.pet and self.pieces.is_listed(self.pet.id) else None

    def numbers(self) -> Iterator[Fact]:
        player, topic, step = self.player, self.asked.topic, self.table.step
        if step in ("groups", "shopping"):
            yield from self._shopping()
        elif step in ("needs", "care", "losses"):
            yield from self._care()
        else:
            yield Fact("Reputation", number(player.reputation))
            yield Fact("Gold", str(player.gold))
            yield Fact("Idle imps", str(player.idle))
            if step == "sales":
                yield Fact("Platform", several(player.platform, "imp"))
        if topic in ("assign", "redraw"):
            yield from self._judges()
        elif topic == "enter" and step == "exhibition":
            yield Fact("Prizes", ", ".join(map(str, self.facts.prizes)))

    def _food(self) -> Fact:
        held = {food: self.player.larder(food) for food in FOODS}
        either = self.player.larder(EITHER)
        return Fact("Food", goods(held) + f", and {either} of either" * bool(either))

    def _shopping(self) -> Iterator[Fact]:
        player, asked = self.player, self.asked
        cages = sum(bool(plot.cage) for plot in player.plots) + len(player.new_cages)
        diets = Counter(map(self.moves.diet, player.pets))
        yield Fact("Pets", ", ".join(several(n, diet) for diet, n in diets.items()) or "none")
        yield Fact("Cages", str(cages))
        yield self._food()
        groups = [group_name(each.imps, each.gold) for each in player.groups]
        if self.table.step == "shopping":
            if asked.topic == "space":
                groups.remove(group_name(*asked.about))
            yield from [Fact("Still to go", "; ".join(groups))] * bool(groups)
            return
        if asked.topic == "group gold":
            yield Fact("Gold left", str(player.spare_gold))
        yield from [Fact("Groups", "; ".join(groups))] * bool(groups)
        for other in self.table.in_order():
            if other is not player:
                has = f"{several(other.idle, 'imp')}, {other.gold} gold"
                yield Fact(self.facts.names[other.seat], has)
        yield from self._on_offer()

    def _on_offer(self) -> Iterator[Fact]:
        """What groups can buy this round, since a phone has no room for the board's market."""
        market, blocked = self.table.market, self.facts.blocked[self.table.round]
        for action, spaces in ACTIONS.items():
            if all(space in blocked for space in spaces):
                continue
            if action in market.stands:
                yield Fact(NAMES[action](), goods(market.stands[action]))
            elif action in (*ROW_OF, "artifacts"):
                row = ROW_OF.get(action, action)
                wares = [self._ware(row, id) for id in getattr(market, row)]
                yield Fact(NAMES[action](), ", ".join(wares) or "nothing")

    def _ware(self, row: str, id: str) -> str:
        if row in ("young", "older"):
            return f"{self.pieces.name('pets', id)} ({self.pieces.breed(id).diet})"
        return self.pieces.name(row, id)

    def _care(self) -> Iterator[Fact]:
        player, pet = self.player, self.pet
        yield Fact("Idle imps", str(player.idle))
        yield self._food()
        if pet is None:
            hurt = player.pets if self.asked.topic in ("play", "shovel") else []
            yield from (Fact(f"{e.name}'s suffering", Meter(e.suffering, e.size)) for e in hurt)
            return
        yield Fact("Suffering", f"{pet.suffering}, lost at {pet.size}")
        if self.asked.topic == "assign" and pet.cards:
            yield Fact("So far", ", ".join(" and ".join(cards.read(c).needs) for c in pet.cards))

    def _judges(self) -> Iterator[Fact]:
        table = self.table
        if show := table.exhibition_in(table.round):
            yield Fact("Exhibition", self.pieces.brief("exhibitions", show))
        is_for_sale = self.pet is None or self.pet.size in self.pieces.breed(self.pet.id).prices
        for id in table.customers_in(table.round) if is_for_sale else ():
            yield Fact("Customer", self.pieces.brief("customers", id))

    def reasons(self) -> Iterator[str]:
        asked, player, pet = self.asked, self.player, self.pet
        figures = self.facts.figures
        match asked.topic:
            case "group imps" | "group gold":
                imps, gold = least_group(figures, "cage")[0], least_group(figures, "young")[1]
                yield (
                    "Each group takes one market space, the largest first: imps and gold both "
                    f"count, and the gold is spent. A cage takes {several(imps, 'imp')}, and a pet "
                    f"{gold} gold."
                )
            case "space":
                yield from self._closed()
            case "house" if not any(len(key) == 1 for key in asked.options):
                yield "No cage is free."
            case "house" | "take pet":
                mostly = [f"{color} {need}" for color, need in self.facts.dominant.items()]
                yield f"A pet draws a need for each bar. The usual ones: {', '.join(mostly)}."
            case "catch" if pet:
                strength = self.moves.wall(player, pet, "strength")
                yield f"Its cage has strength {strength}. Imps stay in hospital until fetched."
            case "sell":
                buyers = dict.fromkeys(bid.customer for bid in asked.about.values())
                yield from unsold(self.moves, player, list(buyers))

    def _closed(self) -> Iterator[str]:
        """Z28."""
        (imps, gold), blocked = self.asked.about, self.facts.blocked[self.table.round]
        closed: dict[str, list[str]] = {}
        for action, spaces in ACTIONS.items():
            if action in self.asked.options:
                continue
            least_imps, least_gold = least_group(self.facts.figures, action)
            if all(space in blocked or space in self.table.taken for space in spaces):
                why = "Taken or blocked"
            elif imps < least_imps:
                why = f"Takes {several(least_imps, 'imp')}"
            else:
                why = f"Takes {least_gold} gold" if gold < least_gold else "Closed"
            closed.setdefault(why, []).append(NAMES[action]())
        if closed:
            yield " ".join(f"{why}: {series(names)}." for why, names in closed.items())

    def note(self, key: str) -> str:
        """What an answer's own words leave out."""
        asked, pet = self.asked, self.pet
        if asked.topic == "assign" and pet and key != cards.POTION:
            return " ".join(self._outlook(pet, e) + self._help(pet, e) for e in key.split("+"))
        if asked.topic == "sell" and key in asked.about:
            bid = asked.about[key]
            return self._worth(bid.customer, bid.plot, bid.match)
        return ""

    def _outlook(self, pet: Pet, need: str) -> str:
        """What one more card of a need asks for, before any ability (Z40 to Z46)."""
        player, n = self.player, cards.count(pet.cards, need) + 1
        manure = player.plot_of(pet).manure + cards.count(pet.cards, "poop")
        match need:
            case "hunger":
                foods = EATS[self.moves.diet(pet)]
                held = sum(map(player.larder, (*foods, EITHER)))
                return f"It eats {' or '.join(foods)}: {n} needed, {held} in store."
            case "poop":
                illness = self._illness(cards.count(pet.cards, "disease"), manure + 1)
                return f"Makes {manure + 1} manure" + (f": {illness}." if illness else ".")
            case "play":
                return f"Takes {several(n, 'idle imp')}, or it suffers."
            case "anger" | "magic":
                wall = "strength" if need == "anger" else "antimagic"
                holds = self.moves.wall(player, pet, wall)
                harm = "it tries to escape" if need == "anger" else "it mutates"
                return f"{n} against {wall} {holds}: {harm if n > holds else 'safe'}."
            case "disease":
                return f"{n} with {manure} manure: {self._illness(n, manure) or 'safe so far'}."
        return spoken(self.pieces.need_rule(need))

    def _illness(self, disease: int, manure: int) -> str:
        is_ill = disease and disease + manure >= self.facts.figures["care"]["disease"]
        return f"{disease + manure - 1} suffering from disease" if is_ill else ""

    def _help(self, pet: Pet, need: str) -> str:
        plot, said = self.player.plot_of(pet), ""
        for kind, piece in (("cages", plot.cage), ("add_ons", plot.add_on), ("pets", pet)):
            if piece and need in (gear := self.pieces.gear(kind, piece.id)).moments:
                said += f" But {gear.name}: {'; '.join(self.pieces.spoken_rules(kind, piece.id))}."
        return said

    def _worth(self, customer: str, plot: str, match: float) -> str:
        pet, sale = self.player.pet_on(PLOTS.index(plot)), self.facts.figures["sale"]
        assert pet is not None
        said = f"Wins {number(sale['reputation'] * match)} reputation."
        self.moves.focus = "customers", customer
        parts = price_parts(self.moves, pet, self.moves.price(self.player, pet) or 0)
        self.moves.focus = None
        if len(parts) > 1:
            said += " " + "; ".join(f"{why}: {number(n)}" for why, n in parts) + "."
        return said
