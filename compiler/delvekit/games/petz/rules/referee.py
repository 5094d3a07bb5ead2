"""What every phase needs: asking, drawing, discarding, losing a pet and using abilities."""

from bisect import insort
from collections.abc import Callable, Iterable, Mapping
from functools import lru_cache

from delvekit.abilities.runtime.resolving import carry_out, resolve
from delvekit.diagnostics import several
from delvekit.engine import Chance, Decision, Flow, Log, decide, draw_from
from delvekit.games.petz.pieces import NOUNS, blanks
from delvekit.games.petz.setup import Facts, Plan
from delvekit.games.petz.state import Pet, Player, State, Tile
from delvekit.games.petz.words import cards
from delvekit.games.petz.words.nouns import one_food
from delvekit.games.petz.words.scene import Moves, Occasion, Scene
from delvekit.phrases import capital


@lru_cache(maxsize=1024)
def _need_options(*needs: str) -> dict[str, str]:
    return {need: capital(need) for need in needs}


def _stored(food: str, held: int, left: int) -> str:
    keeps = "this round only" if left == 1 else several(left - 1, "more round")
    return f"{capital(one_food(food))} ({held} that will keep for {keeps})"


class Referee(Moves):
    def __init__(self, facts: Facts, plan: Plan, state: State, log: Log) -> None:
        super().__init__(plan.pack, state.table, facts.names, log)
        self.state, self.plan, self.pieces = state, plan, facts.pieces
        self.figures, self.options, self.dominant = facts.figures, facts.options, facts.dominant

    def ask(
        self,
        player: Player,
        topic: str,
        prompt: str,
        options: Mapping[str, str],
        about: object = None,
        default: str | None = None,
        secret: bool = False,
    ) -> Flow[str]:
        return decide(Decision(player.seat, topic, prompt, options, about, default, secret))

    def labelled(self, keys: Iterable[str], label: Callable[[str], str]) -> dict[str, str]:
        """Options, with labels if anyone will read them."""
        return {key: label(key) for key in keys} if self.log.is_read else dict.fromkeys(keys, "")

    def score(self, player: Player, reason: str, points: float) -> None:
        """Reputation may go below zero (Z81)."""
        if points:
            player.reputation += points
            self.log.scored(player.seat, reason, points)

    def deal(self, row: str, kind: str, round: int) -> Flow[list[str]]:
        """A row's new pieces: those that the scenario pins, and draws while the pile lasts."""
        dealt, pile = [], self.state.piles[kind]
        for id in self.plan.slots[row, round]:
            if id is None and pile.supply:
                prompt = ""
                if self.log.is_read:
                    noun = NOUNS[kind] if row == kind else f"{row} pet"
                    prompt = f"Turn up the next {noun}, for round {round}. Which is it?"
                id = yield from draw_from(pile, self.pack, kind, prompt, kind, blanks(kind))
            if id is not None:
                dealt.append(id)
                self.meet(kind, id)
        return dealt

    def meet(self, kind: str, id: str) -> None:
        if self.pieces.is_listed(id):
            self.log.met((kind, id), stands_in=self.pieces.is_stand_in(kind, id))

    def draw_needs(self, player: Player, colors: Iterable[str]) -> Flow[None]:
        drawn = []
        for color in colors:
            drawn.append(f"{color} {(yield from self._draw_need(player, color))}")
            insort(player.hand, drawn[-1])
        if drawn and self.log.is_read:
            said = ", ".join(drawn)
            self.tell(player, "draw", "{who} draws {cards}.", only=player.seat, cards=said)

    def _draw_need(self, player: Player, color: str) -> Flow[str]:
        deck = self.state.decks[color]
        if not deck.cards and deck.discards:  # Z3
            deck.cards, deck.discards = dict(sorted(deck.discards.items())), {}
            self.log("reshuffle", "The {color} discards are shuffled into a new deck.", color=color)
        if not deck.cards:
            deck.substitutes += 1
            need = self.dominant[color]
            template = "The {color} cards have run out: {who} takes a substitute for {need}."
            self.tell(player, "substitute", template, color=color, need=need)
            return need
        who = self.names[player.seat]
        need = yield Chance(
            "need",
            f"{who}, draw a {color} need card. Which is it?" if self.log.is_read else "",
            _need_options(*deck.cards),
            list(deck.cards.values()),
            f"need {color} {player.seat}",
            player.seat,
            secret=True,
            draw=True,
        )
        deck.cards[need] -= 1
        if not deck.cards[need]:
            del deck.cards[need]
        return need

    def discard(self, discarded: Iterable[str]) -> None:
        for card in map(cards.read, discarded):
            deck, need = self.state.decks[card.color], card.needs[0]
            if card.is_potion:
                self.table.potions += 1
            elif deck.substitutes and need == self.dominant[card.color]:
                deck.substitutes -= 1
            else:
                deck.discards[need] = deck.discards.get(need, 0) + 1

    def part_with(self, player: Player, pet: Pet) -> None:
        """Its cards and tokens go with it, and its manure stays (Z35, Z49)."""
        player.pets = [other for other in player.pets if other is not pet]
        self.discard(pet.cards)

    def lose(self, player: Player, pet: Pet, how: str) -> None:
        self.part_with(player, pet)
        player.lost.append(pet.id)
        self.tell(player, "lost", "{who} loses {pet}: {how}.", pet=pet.name, how=how)

    def suffer(self, player: Player, pet: Pet, suffering: int, why: str) -> None:
        pet.suffering += suffering
        if self.log.is_charted:
            self.log.lost(suffering)
        template = "{pet} gains {n} suffering: {why}."
        self.log("suffering", template, pet=pet.name, n=suffering, why=why)
        if pet.suffering >= pet.size:  # Z47
            self.lose(player, pet, "it has suffered too much")

    def diet(self, pet: Pet) -> str:
        return self.pieces.breed(pet.id).diet

    def stored_food(self, player: Player, foods: Iterable[str]) -> dict[str, str]:
        """Options for taking one food from the store, the nearest to spoiling first."""
        found = [
            (len(player.food[food]) - age, food, age, held)
            for food in foods
            for age, held in enumerate(player.food[food])
            if held
        ]
        return {
            f"{food} {age}": _stored(food, held, left) if self.log.is_read else ""
            for left, food, age, held in sorted(found)
        }

    def take_food(self, player: Player, key: str) -> str:
        food, age = key.split()
        player.food[food][int(age)] -= 1
        return food

    def use_artifacts(self, player: Player, when: str) -> Flow[list[tuple[str, float]]]:
        """The bonuses that they give, if any."""
        occasion = Occasion(player)
        for tile in player.artifacts:
            if when in self.pieces.gear("artifacts", tile.id).moments:
                yield from self.use(occasion, "artifacts", tile, when)
        return occasion.bonuses

    def use_cage(self, player: Player, pet: Pet, need: str, unmet: int) -> Flow[int]:
        """How much of a need is left once the cage and then its add-on have worked (Z83)."""
        plot = player.plot_of(pet)
        for kind, tile in (("cages", plot.cage), ("add_ons", plot.add_on)):
            if tile and need in self.pieces.gear(kind, tile.id).moments:
                occasion = Occasion(player, pet, unmet)
                yield from self.use(occasion, kind, tile, need)
                unmet = occasion.unmet if player.keeps(pet) else 0
        return unmet

    def use(self, occasion: Occasion, kind: str, tile: Tile, when: str | None) -> Flow[None]:
        """With no moment, this prompts the manual rules that have none."""
        gear, pet = self.pieces.gear(kind, tile.id), occasion.pet
        for ability in gear.abilities:
            if ability.when != when or (pet and not occasion.player.keeps(pet)):
                continue
            scene, unmet = Scene(self, ability, tile, occasion), occasion.unmet
            if when:
                yield from resolve(scene)
            elif ability.test.holds(scene):
                yield from carry_out(scene)
            if pet and (met := unmet - occasion.unmet):
                template = "{gear} takes care of {n} {need} for {pet}."
                self.log("ability", template, gear=gear.name, n=met, need=when, pet=pet.name)

    def redraw(self, player: Player, most: int) -> Flow[None]:
        """All are put down before any is drawn (Z93)."""
        colors: list[str] = []
        while (left := most - len(colors)) and player.hand:
            options = self.labelled(player.hand, capital) | {"done": "No more"}
            prompt = self.log.words("Exchange a need card? You may exchange {n} more.", n=left)
            card = yield from self.ask(player, "redraw", prompt, options, None, "done", True)
            if card == "done":
                break
            player.hand.remove(card)
            self.discard([card])
            colors.append(cards.read(card).color)
        if colors and self.log.is_read:
            self.tell(player, "ability", "{who} exchanges {n}.", n=several(len(colors), "card"))
        yield from self.draw_needs(player, colors)

    def preserve(self, player: Player, tile: Tile) -> Flow[None]:
        name = self.pieces.name("artifacts", tile.id)
        options = self.stored_food(player, player.food) | {"no": "Nothing"}
        prompt = self.log.words("Put a food in {name}?", name=name)
        key = yield from self.ask(player, "preserve", prompt, options, None, next(iter(options)))
        if key != "no":
            tile.food = self.take_food(player, key)
            food = one_food(tile.food)
            self.tell(player, "ability", "{who} puts 1 {food} in {name}.", food=food, name=name)
