"""What every phase needs: asking, drawing, discarding, losing a pet and using abilities."""

from __future__ import annotations

from bisect import insort
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from functools import lru_cache
from typing import TYPE_CHECKING, Any

from delvekit.dialect import OneOf
from delvekit.dialect.english import capital, several
from delvekit.engine import Chance, Decision, Event, Flow, Log, decide, draw_from
from delvekit.games.petz import cards
from delvekit.games.petz.old_keys import sentence_key
from delvekit.games.petz.pieces import NOUNS, ability_text, blanks, spoken
from delvekit.games.petz.state import Pet, Player, State, Tile
from delvekit.games.petz.words import PetzAbility, one_food
from delvekit.pack.markup import plain

if TYPE_CHECKING:
    from delvekit.games.petz.rules import PetzRules

YES_OR_NO = {"yes": "Yes", "no": "No"}
_NO_TILE = Tile("")


@lru_cache(maxsize=1024)
def _need_options(*needs: str) -> dict[str, str]:
    return {need: capital(need) for need in needs}


@lru_cache(maxsize=256)
def _ways(choice: OneOf[Scene, None]) -> tuple[dict[str, str], dict[str, str]]:
    """The label of each way, and its key in older saves. One that is written twice is one way."""
    labels, former = {}, {}
    for at, way in enumerate(choice.value):
        if way not in choice.value[:at]:
            labels[f"way {at + 1}"] = capital(spoken(choice.ways[at].say(None)))
            former[sentence_key(way)] = f"way {at + 1}"
    return labels, former


class Referee:
    def __init__(self, rules: PetzRules, state: State, log: Log) -> None:
        self.rules, self.state, self.table, self.log = rules, state, state.table, log
        self.pieces, self.plan = rules.pieces, rules.plan
        self.figures, self.options = rules.pack.figures, rules.setup.options

    def ask(
        self,
        player: Player,
        topic: str,
        prompt: str,
        options: Mapping[str, str],
        about: Any = None,
        default: str | None = None,
        secret: bool = False,
    ) -> Flow[str]:
        return decide(Decision(player.seat, topic, prompt, options, about, default, secret))

    def tell(
        self, player: Player, kind: str, template: str, /, only: int | None = None, **data: Any
    ) -> None:
        """An event about a player, whom the template calls `{who}`."""
        data["who"], data["seat"] = self.rules.names[player.seat], player.seat
        self.log.events.append(Event(kind, template, data, only))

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
                noun = NOUNS[kind] if row == kind else f"{row} pet"
                prompt = f"Turn up the next {noun}, for round {round}. Which is it?"
                id = yield from draw_from(pile, self.rules.pack, kind, prompt, kind, blanks(kind))
            if id is not None:
                dealt.append(id)
                self.meet(kind, id)
        return dealt

    def meet(self, kind: str, id: str) -> None:
        if self.pieces.is_listed(id):
            self.log.met((kind, id))
            if self.pieces.is_stand_in(kind, id):
                self.log.stood_in((kind, id))

    def draw_needs(self, player: Player, colors: Iterable[str]) -> Flow[None]:
        drawn = []
        for color in colors:
            drawn.append(f"{color} {(yield from self._draw_need(player, color))}")
            insort(player.hand, drawn[-1])
        if drawn:
            said = ", ".join(drawn)
            self.tell(player, "draw", "{who} draws {cards}.", only=player.seat, cards=said)

    def _draw_need(self, player: Player, color: str) -> Flow[str]:
        deck = self.state.decks[color]
        if not deck.cards and deck.discards:  # Z3
            deck.cards, deck.discards = dict(sorted(deck.discards.items())), {}
            self.log("reshuffle", "The {color} discards are shuffled into a new deck.", color=color)
        if not deck.cards:
            deck.substitutes += 1
            need = self.rules.dominant[color]
            template = "The {color} cards have run out: {who} takes a substitute for {need}."
            self.tell(player, "substitute", template, color=color, need=need)
            return need
        need = yield Chance(
            "need",
            f"{self.rules.names[player.seat]}, draw a {color} need card. Which is it?",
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
            elif deck.substitutes and need == self.rules.dominant[card.color]:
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

    def stored_food(self, player: Player, foods: Iterable[str]) -> dict[str, str]:
        """Options for taking one food from the store, the nearest to spoiling first."""
        found = [
            (len(player.food[food]) - age, food, age, held)
            for food in foods
            for age, held in enumerate(player.food[food])
            if held
        ]
        return {
            f"{food} {age}": f"{capital(one_food(food))} ({held} that will keep for "
            f"{'this round only' if left == 1 else several(left - 1, 'more round')})"
            for left, food, age, held in sorted(found)
        }

    def take_food(self, player: Player, key: str) -> str:
        food, age = key.split()
        player.food[food][int(age)] -= 1
        return food

    def use_artifacts(self, player: Player, when: str) -> Flow[list[tuple[str, float]]]:
        """The bonuses that they give, if any."""
        bonuses: list[tuple[str, float]] = []
        for tile in player.artifacts:
            if when in self.pieces.gear("artifacts", tile.id).moments:
                yield from self.use(Scene(self, player, bonuses=bonuses), "artifacts", tile, when)
        return bonuses

    def use_cage(self, player: Player, pet: Pet, need: str, unmet: int) -> Flow[int]:
        """How much of a need is left once the cage and then its add-on have worked (Z83)."""
        plot = player.plot_of(pet)
        for kind, tile in (("cages", plot.cage), ("add_ons", plot.add_on)):
            if tile and need in self.pieces.gear(kind, tile.id).moments:
                scene = Scene(self, player, pet, self.pieces.breed(pet.id).diet, unmet)
                yield from self.use(scene, kind, tile, need)
                unmet = scene.unmet
        return unmet

    def use(self, scene: Scene, kind: str, tile: Tile, when: str | None) -> Flow[None]:
        """With no moment, this prompts the manual rules that have none."""
        gear, scene.tile = self.pieces.gear(kind, tile.id), tile
        for at, ability in enumerate(gear.abilities):
            if ability.when != when or at in tile.spent or not ability.test.holds(scene):
                continue
            if not (ability.manual or ability.steps.matters(scene)):
                continue
            if (ability.costs or ability.limit != "always") and when:
                if not (yield from self._agrees(scene, gear.name, ability)):
                    continue
                yield from ability.pay(scene)
                tile.spent += [at] * (ability.limit == "single_use")
            if self.pieces.is_listed(tile.id):
                self.log.fired(ability.source)
            if ability.manual:
                self.log.manual(ability.source, gear.name, plain(ability.manual))
            unmet = scene.unmet
            yield from ability.steps.run(scene)
            if scene.pet and scene.unmet < unmet:
                template = "{gear} takes care of {n} {need} for {pet}."
                met, pet = unmet - scene.unmet, scene.pet.name
                self.log("ability", template, gear=gear.name, n=met, need=when, pet=pet)

    def _agrees(self, scene: Scene, name: str, ability: PetzAbility) -> Flow[bool]:
        if not ability.affordable(scene):
            return False
        prompt = f"Use {name}? {spoken(ability_text(ability))}"
        return (yield from self.ask(scene.player, "use", prompt, YES_OR_NO)) == "yes"


@dataclass
class Scene:
    """What an ability can see and change."""

    referee: Referee
    player: Player
    pet: Pet | None = None
    diet: str = "omnivore"
    unmet: int = 0
    """What is left of the need that is being resolved."""
    tile: Tile = field(default_factory=lambda: _NO_TILE)
    bonuses: list[tuple[str, float]] = field(default_factory=list)

    def pick(self, choice: OneOf[Scene, None]) -> Flow[int]:
        options, former = _ways(choice)
        asked = Decision(self.player.seat, "one of", "Choose one.", options, former=former)
        at = int((yield from decide(asked)).removeprefix("way ")) - 1
        way = spoken(choice.ways[at].say(None))
        self.referee.tell(self.player, "ability", "{who} chooses: {way}.", way=way)
        return at

    def redraw(self, most: int) -> Flow[None]:
        """All are put down before any is drawn (Z93)."""
        referee, player = self.referee, self.player
        colors: list[str] = []
        while len(colors) < most and player.hand:
            options = {card: capital(card) for card in player.hand} | {"done": "No more"}
            prompt = f"Exchange a need card? You may exchange {most - len(colors)} more."
            card = yield from referee.ask(player, "redraw", prompt, options, None, "done", True)
            if card == "done":
                break
            player.hand.remove(card)
            referee.discard([card])
            colors.append(cards.read(card).color)
        if colors:
            referee.tell(player, "ability", "{who} exchanges {n}.", n=several(len(colors), "card"))
        yield from referee.draw_needs(player, colors)

    def preserve(self) -> Flow[None]:
        referee, player = self.referee, self.player
        name = referee.pieces.name("artifacts", self.tile.id)
        options = referee.stored_food(player, player.food) | {"no": "Nothing"}
        prompt = f"Put a food in {name}?"
        key = yield from referee.ask(player, "preserve", prompt, options, None, next(iter(options)))
        if key != "no":
            self.tile.food = referee.take_food(player, key)
            food = one_food(self.tile.food)
            referee.tell(player, "ability", "{who} puts 1 {food} in {name}.", food=food, name=name)
