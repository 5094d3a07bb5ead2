"""What every phase needs: asking, drawing, discarding, losing a pet and using abilities."""

from bisect import insort
from collections.abc import Callable, Iterable, Mapping
from functools import lru_cache

from delvekit.abilities import Ability, InPlay
from delvekit.abilities.runtime.events import Event
from delvekit.abilities.runtime.resolving import carry_out, resolve
from delvekit.diagnostics import several
from delvekit.engine import Chance, Decision, Flow, Log, decide
from delvekit.games.petz.rules.programme import Dealer
from delvekit.games.petz.setup import Facts, Plan
from delvekit.games.petz.state import PLOTS, Pet, Player, State, Tile
from delvekit.games.petz.words import cards
from delvekit.games.petz.words.cages import Meet
from delvekit.games.petz.words.nouns import one_food
from delvekit.games.petz.words.scene import Occasion, Scene
from delvekit.games.petz.words.triggers import OWN_NEED, WHILE_EMPTY
from delvekit.games.petz.words.voice import MOST_GOLD
from delvekit.phrases import capital

Bonuses = list[tuple[str, float]]


@lru_cache(maxsize=1024)
def _need_options(*needs: str) -> dict[str, str]:
    return {need: capital(need) for need in needs}


def _stored(food: str, held: int, left: int) -> str:
    keeps = "this round only" if left == 1 else several(left - 1, "more round")
    return f"{capital(one_food(food))} ({held} that will keep for {keeps})"


class Referee(Dealer):
    def __init__(self, facts: Facts, plan: Plan, state: State, log: Log) -> None:
        super().__init__(facts, plan, state, log)
        self.dominant = facts.dominant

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

    def received(self, player: Player, what: str, n: int) -> Flow[int]:
        """Gold, food or a potion from the rules: how much of it was left to take (Z116)."""
        taken = [0]

        def take(n: int) -> int:
            if what == "gold":
                n = min(n, max(0, MOST_GOLD - player.gold)) if self.effects else n  # Z104
                player.gold += n
            elif what == "potions":
                n = min(n, self.table.potions)
                self.table.potions, player.potions = self.table.potions - n, player.potions + n
            else:
                player.food[what][0] += n
            taken[0] = n
            return n

        if self.effects is None:
            return take(n)
        yield from self.befall(player, Event("gain", self.seat(player), n, what=what), take)
        return taken[0]

    def award(self, player: Player, reason: str, points: float) -> Flow[float]:
        """The same for reputation, up or down. Abilities hear only its whole points."""
        if self.effects is None or abs(points) < 1:
            self.score(player, reason, points)
            return points
        sign, name, given = (1, "gain", [0.0]) if points > 0 else (-1, "lose", [0.0])

        def give(n: int) -> None:
            given[0] = sign * (n + abs(points) % 1)
            self.score(player, reason, given[0])

        event = Event(name, self.seat(player), int(abs(points)), what="reputation")
        yield from self.befall(player, event, give)
        return given[0]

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
        self.discard(pet.assigned or pet.cards)

    def lose(self, player: Player, pet: Pet, how: str) -> None:
        if not player.keeps(pet):
            return
        self.part_with(player, pet)
        player.lost.append(pet.id)
        self.tell(player, "lost", "{who} loses {pet}: {how}.", pet=pet.name, how=how)

    def suffer(self, player: Player, pet: Pet, suffering: int, why: str) -> None:
        if not player.keeps(pet):
            return
        pet.suffering += suffering
        if self.log.is_charted:
            self.log.lost(suffering)
        template = "{pet} gains {n} suffering: {why}."
        self.log("suffering", template, pet=pet.name, n=suffering, why=why)
        if pet.suffering >= pet.size:  # Z47
            self.lose(player, pet, "it has suffered too much")

    def neglect(self, player: Player, pet: Pet, suffering: int, why: str) -> Flow[None]:
        """A need has gone unmet."""
        pet.is_content = False
        event = Event("suffer", pet, suffering)
        yield from self.befall(player, event, lambda n: self.suffer(player, pet, n, why))

    def mutate(self, player: Player, pet: Pet, mutations: int) -> None:
        if not player.keeps(pet):
            return
        pet.mutations += mutations
        self.log("mutation", "{pet} gains {n}.", pet=pet.name, n=several(mutations, "mutation"))
        if self.log.is_read:
            less, most = self.figures["sale"]["mutant_discount"], self.figures["care"]["mutations"]
            said = "A mutated pet sells for {less} gold less, and is lost at {most} mutations."
            self.log.why(said, less=less, most=most)
        if pet.mutations >= self.figures["care"]["mutations"]:  # Z47
            self.lose(player, pet, "it mutates out of this world")

    def grow(self, player: Player, pet: Pet, by: int) -> None:
        pet.size = min(self.figures["sizes"]["full"], pet.size + by)
        template = "{who}'s {pet} grows to size {size}."
        self.tell(player, "grew", template, pet=pet.name, size=pet.size)

    def soil(self, player: Player, pet: Pet, manure: int) -> None:
        player.plot_of(pet).manure += manure
        self.log("poop", "{pet} adds {n} manure to its cage.", pet=pet.name, n=manure)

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

    def at(
        self, player: Player, when: str, pet: Pet | None = None, pair: tuple[Pet, ...] = ()
    ) -> Flow[Bonuses]:
        """A moment of the round, which may be about one pet. Says what it adds to a score."""
        occasion = Occasion(player, pet)
        if self.is_wide:
            occasion.pair = pair
            yield from self._use_all(occasion, when)
            if self.pieces.works_empty and when in WHILE_EMPTY:
                yield from self._use_empty(player, when)
            return occasion.bonuses
        for tile in player.artifacts:
            if when in self.pieces.gear("artifacts", tile.id).moments:
                yield from self.use(occasion, "artifacts", tile, when)
        return occasion.bonuses

    def use_cage(self, player: Player, pet: Pet, need: str, unmet: int) -> Flow[int]:
        """How much of a need is left once the cage and then its add-on have worked (Z83)."""
        if self.is_wide:
            occasion = Occasion(player, pet, unmet, need)
            yield from self._use_all(occasion, OWN_NEED if need in self.pieces.needs else need)
            return occasion.unmet if player.keeps(pet) else 0
        plot = player.plot_of(pet)
        for kind, tile in (("cages", plot.cage), ("add_ons", plot.add_on)):
            if tile and need in self.pieces.gear(kind, tile.id).moments:
                occasion = Occasion(player, pet, unmet, need)
                yield from self.use(occasion, kind, tile, need)
                unmet = occasion.unmet if player.keeps(pet) else 0
        return unmet

    def _use_all(self, occasion: Occasion, when: str) -> Flow[None]:
        """Z105. In a final exhibition, nothing but that tile has a say in the score (Z97)."""
        player, about, stage = occasion.player, occasion.pet, self.stage(occasion.player)
        is_alone = when == "exhibition" and self.table.step == "finals"
        due = stage.ending([when]) if stage else []
        given = stage.granted([when]) if stage and not is_alone else []
        for kind, tile, pet in self.bearings(player):
            if (pet and about and pet is not about) or (is_alone and kind != "exhibitions"):
                continue
            if when in self.pieces.gear(kind, tile.id).moments:
                occasion.pet = pet or about
                yield from self.use(occasion, kind, tile, when)
        for scene in given:
            assert isinstance(scene, Scene)
            if (pet := scene.occasion.pet) is None or about is None or pet is about:
                occasion.pet, scene.occasion = pet or about, occasion
                yield from self._resolve(scene)
        if stage:
            stage.end(due)

    def _use_empty(self, player: Player, when: str) -> Flow[None]:
        """Z121."""
        for at, plot in enumerate(player.plots):
            if plot.cage is None or player.pet_on(at):
                continue
            occasion = Occasion(player, Pet("", f"Plot {PLOTS[at].upper()}", 0, at))
            for kind, tile in (("cages", plot.cage), ("add_ons", plot.add_on)):
                for ability in self.pieces.gear(kind, tile.id).abilities if tile else ():
                    if tile and ability.when == when and ability.data.get("even_if_empty"):
                        yield from resolve(Scene(self, ability, tile, occasion))

    def use(self, occasion: Occasion, kind: str, tile: InPlay, when: str | None) -> Flow[None]:
        """With no moment, this prompts the manual rules that have none."""
        for ability in self.pieces.gear(kind, tile.id).abilities:
            if ability.when == when:
                yield from self._resolve(Scene(self, ability, tile, occasion))

    def _resolve(self, scene: Scene) -> Flow[None]:
        ability, occasion = scene.ability, scene.occasion
        pet, unmet = occasion.pet, occasion.unmet
        if pet and "pet" in ability.holder.roles and not occasion.player.keeps(pet):
            return
        if pet and occasion.pair and not any(each is pet for each in occasion.pair):  # Z122
            return
        if ability.when is None:
            if ability.test.holds(scene):
                yield from carry_out(scene)
        elif ability.when != OWN_NEED or self._is_for(ability, occasion.need):
            yield from resolve(scene)
        if pet and (met := unmet - occasion.unmet):
            template, name = "{gear} takes care of {n} {need} for {pet}.", ability.holder.name
            self.log("ability", template, gear=name, n=met, need=occasion.need, pet=pet.name)

    def _is_for(self, ability: Ability, need: str) -> bool:
        meets = [verb for verb in ability.verbs() if isinstance(verb, Meet)]
        return not meets or any(verb.is_for(self.pack, need) for verb in meets)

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
