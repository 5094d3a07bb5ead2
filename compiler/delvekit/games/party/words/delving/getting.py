"""Coming by a treasure outside the stack: gaining one, and buying one (P111, P114)."""

from collections.abc import Iterable
from functools import partial
from typing import ClassVar, Final

from delvekit.abilities import Acting, Amount, Problem, Verb, Words, Written
from delvekit.abilities.language.filters import Filter
from delvekit.diagnostics import several
from delvekit.engine import Decision, Flow
from delvekit.games.party.pieces import Coaster
from delvekit.games.party.state import Character, Fighter, Held
from delvekit.games.party.words.delving.encounters import DURING_PLAY, bold
from delvekit.games.party.words.delving.gems import GEMS, Bestowing
from delvekit.games.party.words.delving.holdings import as_events, gain_treasure, gems_of, move_gems
from delvekit.games.party.words.delving.parting import treasure_problems
from delvekit.games.party.words.outside import Wanted
from delvekit.games.party.words.scene import Scene
from delvekit.games.party.words.targets import a_character
from delvekit.games.party.words.voice import Voice
from delvekit.pack import Pack
from delvekit.phrases import Noun, Plural, Said, any_of, phrase, plural, title

_TREASURES: Final = Plural("{n} treasure", "{n} treasures")


def _filter(written: Written) -> Filter | None:
    which = written.data.get("which")
    return None if which is None else Filter(which, written.beside("which"))


def _wanted(which: Filter | None) -> Wanted:
    return partial(which.matches, "treasures") if which else None


class GainTreasure(Bestowing):
    """So many spare treasures, or one by name."""

    name: ClassVar[str] = "gain_treasure"

    def __init__(self, written: Written) -> None:
        super().__init__(written)
        self.which = _filter(written)
        self.named: str = self.value if isinstance(self.value, str) else ""
        self.amount = Amount(1 if self.named else self.value, self.field, written.reader)
        self.parts = [*self.parts, *self.amount.parts]

    def fits(self, who: Character) -> bool:
        return who.away is None

    def matters(self, scene: Scene) -> bool:
        moves = scene.moves
        if self.named:
            return moves.can_fetch(self.named) and super().matters(scene)
        return moves.has_spare("treasures", 0, _wanted(self.which)) and super().matters(scene)

    def apply(self, scene: Scene, who: Fighter) -> Acting:
        moves, finder = scene.moves, scene.table.character_behind(a_character(who))
        if self.named:
            if moves.can_fetch(self.named):
                yield from moves.find(moves.fetch(self.named), finder)
            return
        for _ in range(self.amount.of(scene)):
            treasure = yield from moves.draw_spare("treasures", 0, _wanted(self.which))
            if treasure is None:
                return
            yield from moves.find(treasure, finder)

    def tell(self, who: Noun, voice: Voice) -> Said:
        if self.named:
            name = bold(voice.pack, "treasures", self.named)
            return who.does("{who} gains {treasure}", "{who} gain {treasure}", treasure=name)
        usual = phrase("treasure")
        some = self.amount.say(_TREASURES, voice)
        if self.value == 1:
            some = self.which.some(voice.pack, usual) if self.which else phrase("a treasure")
        elif self.which:
            only = self.which.some(voice.pack, usual)
            some = phrase("{treasures} (each {treasure})", treasures=some, treasure=only)
        return who.does("{who} draws {treasure}", "{who} draw {treasure}", treasure=some)

    def problems(self, pack: Pack) -> Iterable[Problem]:
        found = list(super().problems(pack))
        if self.which and self.named:
            message, hint = "It names its treasure already.", "Leave out `which`."
            found.append(Problem(self.which.field, "misplaced-role", message, hint))
        return found + (treasure_problems(self.which, pack) if self.which else [])


class Wares:
    """What a bot is told of a shop: who is buying, and each treasure with its price."""

    def __init__(self, buyer: str, prices: dict[str, tuple[Coaster, int]]) -> None:
        self.buyer = buyer
        self.prices = prices


class Shop(Verb[Scene, Voice]):
    name: ClassVar[str] = "shop"
    branches: ClassVar[bool] = True
    triggers: ClassVar[tuple[str, ...] | None] = DURING_PLAY
    changes_table: ClassVar[bool] = True

    def __init__(self, written: Written) -> None:
        super().__init__(written)
        self.which = _filter(written)
        self.markup: int = written.data.get("markup", 1)

    def matters(self, scene: Scene) -> bool:
        return scene.moves.has_spare("treasures", 0, _wanted(self.which))

    def act(self, scene: Scene) -> Acting:
        moves, table, wares = scene.moves, scene.table, []
        for _ in range(self.value):
            treasure = yield from moves.draw_spare("treasures", 0, _wanted(self.which))
            if treasure is None:
                break
            wares.append(treasure.held())
            table.loose.append(wares[-1])
            table.prices[treasure.id] = max(0, treasure.gems + self.markup)
            moves.show(treasure)
        stock = 0
        while len(wares) != stock:
            stock = len(wares)
            for who in table.clockwise(table.the_hero()):
                if who.stands:
                    yield from _serve(scene, who, wares)
        for held in wares:
            table.loose.remove(held)
        table.prices = {}
        scene.log("shop", "The shop closes.")

    def say(self, voice: Voice) -> Said:
        some = _TREASURES(self.value)
        if self.which:
            noun = self.which.noun(voice.pack, phrase("treasure"))
            some = plural("{n} {treasure}", "{n} {treasure} coasters", self.value, treasure=noun)
        price = phrase("its worth in gems")
        if self.markup > 0:
            price = phrase("{gems} more than its worth", gems=GEMS(self.markup))
        elif self.markup < 0:
            price = phrase("{gems} less than its worth", gems=GEMS(-self.markup))
        return phrase("a shop offers {treasures}, each for {price}", treasures=some, price=price)

    def problems(self, pack: Pack) -> Iterable[Problem]:
        return treasure_problems(self.which, pack) if self.which else []


def _serve(scene: Scene, who: Character, wares: list[Held]) -> Flow[None]:
    """They may buy one."""
    moves, log, purse = scene.moves, scene.log, gems_of(scene.moves, who)
    if moves.stage and moves.stage.is_forbidden(moves.stage.event("pay", scene, who, None, "gems")):
        purse = 0
    able = {held.id: held for held in wares if scene.table.prices[held.id] <= purse}
    if not able:
        if wares:
            log("shop", "{name} cannot afford anything.", name=who.name)
        return
    prices = {id: (moves.coaster(held), scene.table.prices[id]) for id, held in able.items()}
    # No id from a pack has a space in it.
    options = {"buy nothing": "Buy nothing"}
    for id, (treasure, price) in prices.items():
        is_usable = treasure.suits(moves.coaster(who.coaster))
        label = "{name}, for {price}"
        label = label if is_usable else "{name}, for {price} (cannot use it: {only} only)"
        only = any_of([title(word) for word in treasure.only]) if treasure.only else ""
        options[id] = log.words(label, name=treasure.name, price=several(price, "gem"), only=only)
        if treasure.holder.is_listed:
            log.offered(treasure.ref)
    question = "{name} has {gems}. Buy anything?"
    prompt = log.words(question, name=who.name, gems=several(purse, "gem"))
    id = yield Decision(who.seat, "buy", prompt, options, Wares(who.key, prices), "buy nothing")
    if id not in able:
        return
    treasure, price = prices[id]

    def buy() -> None:
        wares.remove(able[id])
        scene.table.loose.remove(able[id])
        log("bought", "{who} buys {name}.", who=who.name, name=treasure.name)
        if treasure.holder.is_listed:
            log.chosen(treasure.ref)
        gain_treasure(moves, who, able[id])
        moves.reveal(treasure)

    if (yield from as_events(moves, able[id], scene, [("gain_treasure", who)], buy)):
        yield from move_gems(scene, "pay", who, price)


WORDS: Words = (GainTreasure, Shop)
