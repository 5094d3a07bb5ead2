"""Parting with a treasure: it is lost, stolen, given, or paid with (P112, P113)."""

from collections.abc import Iterable, Sequence
from typing import ClassVar

from delvekit.abilities import Acting, Cost, Data, Problem, Subject, Words, Written
from delvekit.abilities.language.filters import Filter
from delvekit.diagnostics import FieldPath
from delvekit.engine import Decision, Flow, decide
from delvekit.games.party.state import Character, Fighter, Held, Stolen
from delvekit.games.party.words.delving.ahead import Picking
from delvekit.games.party.words.delving.cursing import to_another
from delvekit.games.party.words.delving.holdings import (
    Deed,
    as_events,
    gain_treasure,
    lose_treasure,
)
from delvekit.games.party.words.delving.pools import Owned, out_of_holdings, treasure_noun
from delvekit.games.party.words.scene import Scene
from delvekit.games.party.words.targets import Aimed, a_character
from delvekit.games.party.words.voice import Voice
from delvekit.pack import Pack
from delvekit.phrases import Noun, Said, phrase, plural


class Which:
    """The treasures that a step means: any, `this`, or those that a filter fits."""

    def __init__(self, value: str | Data | None, field: FieldPath, on_a_treasure: bool) -> None:
        self.field = field
        self.is_this = value == "this"
        self.filter = None if value is None or self.is_this else Filter(value, field)
        self._on_a_treasure = on_a_treasure

    def fits(self, scene: Scene, held: Held) -> bool:
        if self.filter is None:
            return not self.is_this or held is scene.listener.held
        piece = scene.table.unlisted.get(held.id) or scene.moves.pack.piece("treasures", held.id)
        return self.filter.matches("treasures", piece)

    def of(self, scene: Scene, who: Character) -> list[Held]:
        return [held for held in who.treasures if self.fits(scene, held)]

    def pick(
        self, scene: Scene, owner: Character, question: str, among: Sequence[Held] = ()
    ) -> Flow[Held]:
        """Its owner chooses."""
        held = {each.id: each for each in among or self.of(scene, owner)}
        coasters = {id: scene.moves.coaster(each) for id, each in held.items()}
        options = {id: coaster.name for id, coaster in coasters.items()}
        prompt, about = scene.log.words(question, name=owner.name), (owner.key, coasters)
        id = yield from decide(Decision(owner.seat, "lose_treasure", prompt, options, about))
        return held[id]

    def noun(self, voice: Voice) -> str:
        usual = phrase("treasure")
        return self.filter.noun(voice.pack, usual) if self.filter else usual

    def some(self, voice: Voice) -> str:
        if self.filter:
            return self.filter.some(voice.pack, phrase("treasure"))
        return phrase("this") if self.is_this else phrase("a treasure")

    def problems(self, pack: Pack) -> list[Problem]:
        if self.is_this and not self._on_a_treasure:
            message, hint = "`this` is for a treasure's own abilities.", "Name the treasure."
            return [Problem(self.field, "misplaced-role", message, hint)]
        return treasure_problems(self.filter, pack) if self.filter else []


def treasure_problems(wanted: Filter, pack: Pack) -> list[Problem]:
    found = wanted.problems(pack)
    if found or wanted.among(pack, "treasures"):
        return found
    hint = "Say a treasure's name, its `kind` or a `tag` that it has."
    return [Problem(wanted.field, "does-nothing", "No treasure fits this.", hint, "warning")]


def is_on_a_treasure(written: Written) -> bool:
    source = written.reader.ability.source
    return (
        source.kind == "treasures"
        and source.field[0] != "trap"
        and not written.reader.ability.holder.is_granted
    )


def _which(written: Written) -> Which:
    return Which(written.data.get("which"), written.beside("which"), is_on_a_treasure(written))


class Taking(Aimed):
    """It is aimed at a character, who picks the treasure, or at the treasure itself."""

    aimed_by_value: ClassVar[bool] = True
    kinds: ClassVar[tuple[str, ...]] = ("character", "treasure")
    question: ClassVar[str] = "Which treasure does {name} lose?"

    def __init__(self, written: Written) -> None:
        super().__init__(written)
        self.which = _which(written)
        self._direct = _Direct(written, self) if self.target.kind == "treasure" else None

    def can_take(self, scene: Scene, owner: Character) -> bool:
        return owner.away is None

    def able(self, scene: Scene, owner: Character) -> list[Held]:
        return self.which.of(scene, owner) if self.can_take(scene, owner) else []

    def take(self, scene: Scene, owner: Character, held: Held) -> None:
        raise NotImplementedError

    def deeds(self, scene: Scene, owner: Character) -> list[Deed]:
        return [("lose_treasure", owner)]

    def taking(self, scene: Scene, owner: Character, held: Held) -> Acting:
        def take() -> None:
            if held in owner.treasures and self.can_take(scene, owner):
                scene.parted = held
                self.take(scene, owner, held)

        yield from as_events(scene.moves, held, scene, self.deeds(scene, owner), take)

    def tell_of(self, treasure: Noun, voice: Voice) -> Said:
        raise NotImplementedError

    def fits(self, who: Character) -> bool:
        return bool(who.treasures) and who.away is None

    def suits(self, scene: Scene, who: Fighter) -> bool:
        return isinstance(who, Character) and bool(self.able(scene, who))

    def apply(self, scene: Scene, who: Fighter) -> Acting:
        owner = a_character(who)
        held = yield from self.which.pick(scene, owner, self.question, self.able(scene, owner))
        yield from self.taking(scene, owner, held)

    def act(self, scene: Scene) -> Acting | None:
        scene.parted = None
        return self._direct.act(scene) if self._direct else super().act(scene)

    def matters(self, scene: Scene) -> bool:
        return self._direct.matters(scene) if self._direct else super().matters(scene)

    def singles_out(self) -> bool:
        return self._direct is None and super().singles_out()

    def say(self, voice: Voice) -> Said:
        return self._direct.say(voice) if self._direct else super().say(voice)

    def problems(self, pack: Pack) -> Iterable[Problem]:
        return [*super().problems(pack), *self.which.problems(pack)]


class _Direct(Picking):
    def __init__(self, written: Written, verb: Taking) -> None:
        super().__init__(written)
        self.verb = verb

    def event(self) -> str:
        """The events are its owner's."""
        return ""

    def suits(self, scene: Scene, who: Subject) -> bool:
        assert isinstance(who, Owned)
        return who.held in self.verb.able(scene, who.owner)

    def apply(self, scene: Scene, who: Subject) -> Acting:
        assert isinstance(who, Owned)
        return self.verb.taking(scene, who.owner, who.held)

    def say(self, voice: Voice) -> Said:
        which, selector = self.verb.which, self.target.selector
        if self.target.ranks:
            some, among = self.target.noun(voice), treasure_noun(voice, "choose", which.noun(voice))
            if which.filter is None:
                return self.tell(Noun(out_of_holdings(voice, some)), voice)
            said = phrase("{someone} (out of {anyone})", someone=some, anyone=among)
            return self.tell(Noun(said), voice)
        if which.filter is None or selector is None:
            return super().say(voice)
        return self.tell(
            self.target.narrowed(treasure_noun(voice, selector, which.noun(voice)), voice), voice
        )

    def tell(self, who: Noun, voice: Voice) -> Said:
        return self.verb.tell_of(who, voice)


class LoseTreasure(Taking):
    name: ClassVar[str] = "lose_treasure"

    def take(self, scene: Scene, owner: Character, held: Held) -> None:
        lose_treasure(scene.moves, owner, held)
        name = scene.moves.coaster(held).name
        scene.log("lost_treasure", "{who} loses {name}.", who=owner.name, name=name)

    def tell(self, who: Noun, voice: Voice) -> Said:
        some = self.which.some(voice)
        return who.does("{who} loses {treasure}", "{who} lose {treasure}", treasure=some)

    def tell_of(self, treasure: Noun, voice: Voice) -> Said:
        return phrase("{treasure} is lost", treasure=treasure)


class StealTreasure(Taking):
    """The thief is the bearer of a power, a treasure or a curse, and otherwise the monster."""

    name: ClassVar[str] = "steal_treasure"

    def __init__(self, written: Written) -> None:
        super().__init__(written)
        self.is_bounty = written.data.get("goes_to") == "slayer"

    def is_borne(self) -> bool:
        return "bearer" in self.ability.holder.roles

    def can_take(self, scene: Scene, owner: Character) -> bool:
        if scene.bearer:
            return owner.away is None and owner is not scene.table.character_behind(scene.bearer)
        thief = scene.listener.monster or scene.monster
        return owner.away is None and thief is not None and thief.stands

    def deeds(self, scene: Scene, owner: Character) -> list[Deed]:
        deeds = [("steal_treasure", owner), ("lose_treasure", owner)]
        thieves = [scene.table.character_behind(scene.bearer)] if scene.bearer else []
        return deeds + [("gain_treasure", each) for each in thieves]

    def take(self, scene: Scene, owner: Character, held: Held) -> None:
        thief: Fighter | None = scene.bearer or scene.listener.monster or scene.monster
        assert thief is not None
        lose_treasure(scene.moves, owner, held)
        if isinstance(thief, Character):
            gain_treasure(scene.moves, scene.table.character_behind(thief), held)
        else:
            thief.stolen.append(Stolen(held, scene.table.characters.index(owner), self.is_bounty))
        template, name = "{thief} steals {name} from {who}.", scene.moves.coaster(held).name
        scene.log("stolen", template, thief=thief.name, name=name, who=owner.name)

    def tell(self, who: Noun, voice: Voice) -> Said:
        some = phrase("{treasure} from {whom}", treasure=self.which.some(voice), whom=who.object)
        return self.tell_of(Noun(some), voice)

    def tell_of(self, treasure: Noun, voice: Voice) -> Said:
        if voice.bearer:
            return voice.bearer.does("{who} steals {what}", "{who} steal {what}", what=treasure)
        thief = voice.itself() if voice.is_monsters else voice.monster
        if self.is_bounty:
            return thief.does(
                "{who} steals {what}, to be won by its slayer",
                "{who} steal {what}, to be won by their slayer",
                what=treasure,
            )
        return thief.does(
            "{who} steals {what} until it is defeated",
            "{who} steal {what} until they are defeated",
            what=treasure,
        )

    def needs(self) -> Sequence[tuple[FieldPath, str]]:
        return [*super().needs(), *([] if self.is_borne() else [(self.field, "monster")])]

    def problems(self, pack: Pack) -> Iterable[Problem]:
        found, when = list(super().problems(pack)), self.ability.when
        if self.is_borne() and (self.target.name == "self" or self.target.kind == "treasure"):
            message = "The thief is its bearer, who would steal from themselves."
            hint = "Name the victim, as in `steal_treasure: {choose: ally}`."
            found.append(Problem(self.field, "misplaced-role", message, hint))
        elif not self.is_borne() and when in ("dies", "battle_ends"):
            message = "The monster has fallen by then, and steals nothing."
            found.append(Problem(self.field, "misplaced-verb", message, "Use `lose_treasure`."))
        if self.is_borne() and self.is_bounty:
            field, message = (*self.field[:-1], "goes_to"), "What a character steals is theirs."
            found.append(Problem(field, "misplaced-role", message, "Remove `goes_to`."))
        return found


class GiveTreasure(Aimed):
    """From the bearer, or else the event's character."""

    name: ClassVar[str] = "give_treasure"
    aimed_by_value: ClassVar[bool] = True
    changes_table: ClassVar[bool] = True

    def __init__(self, written: Written) -> None:
        super().__init__(written)
        self.which = _which(written)

    def fits(self, who: Character) -> bool:
        return who.owner is None and who.away is None

    def suits(self, scene: Scene, who: Fighter) -> bool:
        if not isinstance(who, Character) or who is scene.user:
            return False
        return self.fits(who) and bool(self.which.of(scene, scene.user))

    def apply(self, scene: Scene, who: Fighter) -> Acting:
        giver = scene.user
        if not self.which.of(scene, giver):
            return
        held = yield from self.which.pick(scene, giver, "Which treasure does {name} give?")

        def give() -> None:
            if held in giver.treasures:
                lose_treasure(scene.moves, giver, held)
                gain_treasure(scene.moves, a_character(who), held)
                template, name = "{giver} gives {name} to {who}.", scene.moves.coaster(held).name
                scene.log("given", template, giver=giver.name, name=name, who=who.name)

        deeds = [("lose_treasure", giver), ("gain_treasure", a_character(who))]
        yield from as_events(scene.moves, held, scene, deeds, give)

    def tell(self, who: Noun, voice: Voice) -> Said:
        return (voice.bearer or voice.character).does(
            "{who} gives {treasure} to {whom}",
            "{who} give {treasure} to {whom}",
            treasure=self.which.some(voice),
            whom=who.object,
        )

    def needs(self) -> Sequence[tuple[FieldPath, str]]:
        return [*super().needs(), (self.field, "character")]

    def problems(self, pack: Pack) -> Iterable[Problem]:
        return [*super().problems(pack), *to_another(self), *self.which.problems(pack)]


class PayTreasure(Cost[Scene, Voice]):
    name: ClassVar[str] = "treasure"

    def __init__(self, written: Written) -> None:
        super().__init__(written)
        is_number = isinstance(self.value, int)
        self.number: int = self.value if is_number else 1
        self.which = Which(None if is_number else self.value, self.field, is_on_a_treasure(written))

    def affordable(self, scene: Scene) -> bool:
        stage = scene.moves.stage
        if stage and stage.is_forbidden(stage.event("pay", scene, scene.user, None, self.name)):
            return False
        return len(self.which.of(scene, scene.user)) >= self.number

    def act(self, scene: Scene) -> Acting:
        stage = scene.moves.stage
        if stage is None:
            return self._discard(scene, self.number)
        event = stage.event("pay", scene, scene.user, self.number, self.name)
        return stage.happen(event, lambda n: self._discard(scene, n))

    def _discard(self, scene: Scene, number: int) -> Acting:
        owner = scene.user
        for _ in range(number):
            if self.which.of(scene, owner):
                held = yield from self.which.pick(
                    scene, owner, "Which treasure does {name} discard?"
                )
                lose_treasure(scene.moves, owner, held)
                name = scene.moves.coaster(held).name
                scene.log("lost_treasure", "{who} discards {name}.", who=owner.name, name=name)

    def say(self, voice: Voice) -> Said:
        some = self.which.some(voice)
        if self.number > 1:
            some = plural("{n} treasure", "{n} treasures", self.number)
        return phrase("discard {treasure}", treasure=some)

    def problems(self, pack: Pack) -> Iterable[Problem]:
        return self.which.problems(pack)


WORDS: Words = (LoseTreasure, StealTreasure, GiveTreasure, PayTreasure)
