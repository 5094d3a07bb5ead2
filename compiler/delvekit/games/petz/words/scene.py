"""What an ability sees as it resolves: its tile, its owner, and the pet whose need it is."""

from collections.abc import Iterable, Mapping

from delvekit import abilities
from delvekit.abilities import Ability, Aimed, AnyVerb, Chooser, InPlay, Seat, Subject, ability_text
from delvekit.abilities.language.words import Watcher
from delvekit.engine import Decision, Flow, Log, PieceRef
from delvekit.games.petz.state import Pet, Player, Table, Tile
from delvekit.games.petz.words.former_way_keys import sentence_key
from delvekit.games.petz.words.voice import Voice
from delvekit.pack import Pack
from delvekit.phrases import Noun

YES_OR_NO = {"yes": "Yes", "no": "No"}


class Moves:
    """The table, and what a word may have done to it. The referee carries these out."""

    def __init__(self, pack: Pack, table: Table, names: list[str], log: Log) -> None:
        self.pack, self.table, self.names, self.log = pack, table, names, log
        self._seats: dict[int, Seat] = {}

    def seat(self, player: Player) -> Seat:
        """The player as someone to whom things happen."""
        if player.seat not in self._seats:
            self._seats[player.seat] = Seat(self.names[player.seat])
        return self._seats[player.seat]

    def tell(
        self, player: Player, kind: str, template: str, /, only: int | None = None, **data: object
    ) -> None:
        """An event about a player, whom the template calls `{who}`."""
        if self.log.is_read:
            self.log(kind, template, only, who=self.names[player.seat], seat=player.seat, **data)

    def score(self, player: Player, reason: str, points: float) -> None:
        """Reputation may go below zero (Z81)."""
        if points:
            player.reputation += points
            self.log.scored(player.seat, reason, points)

    def stage(self, player: Player) -> Watcher | None:
        raise NotImplementedError

    def guests(self) -> list[PieceRef]:
        raise NotImplementedError

    def wall(self, player: Player, pet: Pet, name: str) -> int:
        raise NotImplementedError

    def price(self, player: Player, pet: Pet) -> int | None:
        raise NotImplementedError

    def diet(self, pet: Pet) -> str:
        raise NotImplementedError

    def draw_needs(self, player: Player, colors: Iterable[str]) -> Flow[None]:
        raise NotImplementedError

    def redraw(self, player: Player, most: int) -> Flow[None]:
        raise NotImplementedError

    def preserve(self, player: Player, tile: Tile) -> Flow[None]:
        raise NotImplementedError

    def suffer(self, player: Player, pet: Pet, suffering: int, why: str) -> None:
        raise NotImplementedError

    def mutate(self, player: Player, pet: Pet, mutations: int) -> None:
        raise NotImplementedError

    def grow(self, player: Player, pet: Pet, by: int) -> None:
        raise NotImplementedError

    def soil(self, player: Player, pet: Pet, manure: int) -> None:
        raise NotImplementedError

    def next_face_down(self, kind: str) -> int | None:
        """The round of the next such tile that is still to be revealed."""
        raise NotImplementedError

    def look_at(self, player: Player, kind: str) -> Flow[None]:
        raise NotImplementedError

    def can_swap(self, row: str, is_hidden: bool) -> bool:
        raise NotImplementedError

    def swap(self, player: Player, row: str, is_hidden: bool) -> Flow[None]:
        raise NotImplementedError


class Occasion:
    """What a moment's abilities work on, one after another."""

    def __init__(
        self, player: Player, pet: Pet | None = None, unmet: int = 0, need: str = ""
    ) -> None:
        self.need = need
        self.player = player
        self.pet = pet
        self.unmet = unmet
        """What is left of the need that is being resolved."""
        self.pair: tuple[Pet, ...] = ()
        """The two that have been entered in an exhibition for pairs."""
        self.bonuses: list[tuple[str, float]] = []
        """What is added to the score in an exhibition, each with its artifact's name."""


class Scene(abilities.Scene):
    way_topic = "one of"
    way_key = "way {}"
    former_way_key = sentence_key

    def __init__(self, moves: Moves, ability: Ability, tile: InPlay, occasion: Occasion) -> None:
        super().__init__(ability, moves.log)
        self.moves, self.tile, self.occasion, self.player = moves, tile, occasion, occasion.player
        self.stage = moves.stage(self.player)

    @property
    def pet(self) -> Pet:
        """For words that the lint allows only in a cage."""
        assert self.occasion.pet is not None
        return self.occasion.pet

    @property
    def artifact(self) -> Tile:
        """For words that the lint allows only on one."""
        assert isinstance(self.tile, Tile)
        return self.tile

    def piece(self) -> InPlay:
        return self.tile

    def chooser(self) -> Chooser:
        return Chooser(self.player.seat, self.moves.names[self.player.seat])

    def voice(self) -> Voice:
        return Voice(self.moves.pack, self.ability)

    def stream(self, purpose: str) -> str:
        return f"{purpose} {self.player.seat}"

    def _text(self) -> str:
        voice = self.voice()
        return voice.spoken(ability_text(voice))

    def offer(self) -> Flow[bool]:
        prompt = f"Use {self.ability.holder.name}? {self._text()}" if self.log.is_read else ""
        if prompt and self.heard and self.heard.amount and self.heard.who:
            what = self.heard.name.replace("_", " ")
            prompt += f" ({self.heard.who.name}: {what} {self.heard.amount}.)"
        asked = Decision(self.player.seat, "use", prompt, YES_OR_NO, self.ability)
        return (yield asked) == "yes"

    def announce(self) -> None:
        """Other steps name their tile as they happen, but not a coin, a die or a changed event."""
        is_quiet = self.log.is_read and self.ability.uses("toss", "table", "cancel", "amount")
        if is_quiet and not self.ability.optional:
            name, text = self.ability.holder.name, self._text()
            self.moves.tell(self.player, "ability", "{who}'s {name}: {text}", name=name, text=text)

    def whom(self, verb: AnyVerb, able: Mapping[str, Subject]) -> Decision:
        prompt, options = "", dict.fromkeys(able, "")
        if self.log.is_read and isinstance(verb, Aimed):
            asked = self.voice().spoken(str(verb.tell(Noun("which pet"), self.voice())))
            prompt = f"{self.ability.holder.name}: {asked}?"
            options = {
                pet.key: f"{pet.name} (size {pet.size}, {pet.suffering} suffering)"
                for pet in self.player.pets
                if pet.key in able
            }
        return Decision(self.player.seat, "choose", prompt, options, verb)
