"""How a coaster's text refers to its bearer and the monster, and how its sentences open."""

from functools import lru_cache
from typing import Any, Final

from delvekit import abilities
from delvekit.abilities import Ability, Aimed, AnyVerb, Frame, Guarded, Verb, ability_text, any_kind
from delvekit.abilities.effects.hearing import hearing_of
from delvekit.abilities.language.declarations import S, V
from delvekit.abilities.language.words import AnyCondition
from delvekit.games.party.pieces import hears_all, hears_others, is_declared
from delvekit.games.party.words.triggers import ROUNDS
from delvekit.pack import Pack
from delvekit.pack.markup import plain
from delvekit.phrases import IT, THEY, YOU, Noun, Pattern, a, phrase, signed

THE_MONSTER: Final = Noun(Pattern("the monster"), own=Pattern("its"))
THIS_MONSTER: Final = Noun(Pattern("this monster"), own=Pattern("its"), pronoun=IT)
THAT_MONSTER: Final = Noun(Pattern("that monster"), own=Pattern("its"))
THE_HERO: Final = Noun(Pattern("the hero"))
THE_ATTACKER: Final = Noun(Pattern("the attacker"))
_ANYONE: Final = Noun(Pattern("a character"))
_ATTACKING: Final = ("before_bounce", "would_hit", "hits", "misses", "turn_ends")
_STRIKING: Final = ("would_strike", "strikes")
_AFTERWARDS: Final = ("between_encounters", "game_ends")
_FOR_ALL: Final = (
    "room_entered",
    "appears",
    "battle_starts",
    "battle_ends",
    *ROUNDS,
    *_AFTERWARDS,
)
_WHOSE: Final = {
    "ally": Pattern("another {character}"),
    "neighbour": Pattern("a neighbouring {character}"),
    "companion": Pattern("your companion"),
}
_WHICH: Final = {"any": Pattern("any {monster}"), "other_monster": Pattern("another {monster}")}


class Changing(Verb[S, V]):
    """A verb that may turn the monster into another, which a killing hit forestalls."""

    def replaces_monster(self) -> bool:
        return True


class Voice(abilities.Voice):
    def __init__(self, pack: Pack, ability: Ability) -> None:
        super().__init__(pack, ability)
        self.kind = ability.source.kind
        if ability.holder.is_granted:
            self.kind = "monsters" if ability.holder.bearer == "monster" else "characters"
        self.whose: str = ability.data.get("whose", "own")
        self.is_monsters = ability.holder.bearer == "monster"
        self.on_monster = (
            self.is_monsters and self.whose == "own" and not hears_others(ability, "monster")
        )
        """The monster that its events are about is its bearer."""
        self._it = IT
        """What a monster is called once it has been named."""
        self.bearer: Noun | None = None
        if ability.source.field[0] == "curse" and not ability.holder.is_granted:
            alone = self.when in _FOR_ALL or hears_all(ability) or ability.hearing is not None
            self.bearer = Noun(Pattern("the victim")) if alone else THEY
        elif "owner" in ability.holder.roles:
            self.bearer = Noun(Pattern("this companion")) if hears_all(ability) else IT
            self._it = THAT_MONSTER
        elif "bearer" in ability.holder.roles:
            self.bearer = THEY if self.kind == "rooms" else YOU
        self.hears_own = self.bearer is not None and not hears_all(ability)
        self.character = THEY
        if hears_others(ability, "character"):
            self.character = Noun(Pattern("that character"))
        elif self.bearer and (self.hears_own or self.when in _FOR_ALL):
            self.character = self.bearer
        elif self.when == "dies":
            self.character = Noun(Pattern("the slayer"))
        self.monster = self._it if self.on_monster or self.when in _STRIKING else THE_MONSTER
        if self.is_monsters and not self.on_monster:
            self.monster = self._it = THAT_MONSTER
        elif self.on_monster and (
            self.when in ("knocked_out", "fallen_turn", "turn_starts", "standing")
            or hears_others(ability, "character")
        ):
            self.monster = THIS_MONSTER  # "It" would be the character, or nobody.
            self.can_shorten = True
        if self.is_monsters:
            self.piece = self.itself()
        elif self.kind == "characters" and self.bearer is YOU:
            self.piece = YOU
        self._says_survival = (
            self.when == "hits"
            and not ability.manual
            and all(_needs_survival(verb) for verb in ability.steps.verbs)
        )

    def itself(self) -> Noun:
        """Whom `self`, or a missing `to`, means."""
        if self.is_monsters and not self.on_monster:
            return THIS_MONSTER
        return self.bearer or (self.monster if self.on_monster else self.character)

    def shorten(self) -> None:
        super().shorten()
        if self.can_shorten:
            self.monster = self.piece = IT

    def chooser(self) -> Noun:
        if self.bearer:
            return self.bearer
        return THE_HERO if self.is_for_all() or self.when is None else self.character

    def _says_defense(self, frame: Frame) -> bool:
        """Defense that its bearer gets in every battle is worded as a standing bonus."""
        ability, verbs = self.ability, self.ability.steps.verbs
        if self.when != "battle_starts" or self.bearer is not YOU or len(verbs) != 1:
            return False
        only = verbs[0]
        if frame.limit or ability.test.conditions or ability.costs or ability.manual:
            return False
        is_own = isinstance(only, Aimed) and only.target.name == "self"
        if not (is_own and only.name == "add_defense" and isinstance(only.value, int)):
            return False
        frame.steps = phrase("{n} Defense", n=signed(only.value))
        return True

    def attacker(self) -> Noun:
        return THE_ATTACKER if self.when in _STRIKING else self.character

    def is_for_all(self) -> bool:
        """Whether its event is about no one character."""
        if self.ability.hearing:
            return "character" not in self.ability.supplied
        return self.when in _FOR_ALL

    def is_for_next_battle(self) -> bool:
        is_after = self.when in ("battle_ends", "treasure_revealed", "between_encounters")
        return is_after or (self.when is None and self.kind == "treasures")

    def battle(self) -> str:
        """How long something lasts that ends with the battle."""
        return phrase("next battle") if self.is_for_next_battle() else phrase("this battle")

    def must_say_survival(self) -> bool:
        """Whether a step that a killing hit would skip has to say so itself."""
        return self.when == "hits" and not self._says_survival

    def frame(self) -> Frame:
        """ "When it strikes a Dwarf" reads better than "when it strikes, if they are a Dwarf"."""
        ability, frame = self.ability, Frame(self.ability)
        frame.leads = bool(ability.costs)  # The moment to pay comes before the price.
        if ability.hearing and ability.optional and not frame.limit:
            frame.terms = "offer"
        if ability.hearing or self._says_defense(frame):
            return frame
        who, foe = self._who(frame), self._foe(frame)
        face = _take(frame, "coin") if self.when in ("would_hit", "hits", "misses") else None
        if (
            self.when == "before_bounce"
            and not frame.conditions
            and not foe
            and self._is_a_manner()
        ):
            # Not "before they bounce, they bounce with eyes shut".
            self.character = Noun(Pattern("each character")) if who is _ANYONE else who
        elif self.when == "hits" and self._says_survival:
            frame.opening = self._survived(who, foe, face)
        elif self.when in ROUNDS:
            frame.opening = _in_rounds(self.when == "round_starts", frame)
        elif self.when == "battle_ends" and not foe and _value(frame, "won"):
            _take(frame, "won")
            is_once = self.on_monster or (self.kind == "rooms" and not self.bearer)
            frame.opening = phrase("after a victory") if is_once else phrase("after each victory")
        elif self.when is not None:
            frame.opening = _with_coin(self._opening(who, foe), face)
        if ability.optional and not frame.limit:
            frame.terms = "offer"
        if is_declared(ability) and self.when != "before_bounce":
            frame.aside = phrase("declared before the bounce")
        return frame

    def reframe(self, frame: Frame) -> None:
        """ "From your hit" reads better than "from you, if that is from a hit"."""
        hearing, tests = hearing_of(self.ability), self.ability.test.conditions
        if self.when == "standing" and len(tests) == 1 and _name(tests[0]) == "round":
            frame.opening = _during(tests[0].value) or frame.opening
        if not (hearing and hearing.kind and _value(frame, "blow")) or hearing.sort.source:
            return
        _take(frame, "blow")
        blow = phrase("hit") if hearing.kind == "monster" else phrase("strike")
        doer = hearing.doer(self)
        cause = phrase("{whose} {blow}", whose=doer.possessive, blow=blow) if doer else a(blow)
        frame.opening = str(hearing.said(self, cause))

    def _who(self, frame: Frame) -> Noun:
        if self.hears_own or self.when in _FOR_ALL or self.when is None:
            return self.character
        if self.when == "dies" and self.whose not in _WHOSE:
            return self.character
        if self.whose in _WHOSE:
            self.character = IT if self.whose == "companion" else THEY
            return Noun(_WHOSE[self.whose](character=phrase("character")))
        races: list[str] = _take(frame, "race") or []
        classes: list[str] = []
        # "An Elf or Dwarf Thief" would be unclear.
        if not races or len(races) + len(_value(frame, "class") or []) <= 2:
            classes = _take(frame, "class") or []
        noun = any_kind(races or classes)
        if races and classes:
            noun = phrase("{race} {calling}", race=noun, calling=any_kind(classes))
        if not noun and _value(frame, "hero"):
            _take(frame, "hero")
            return THE_HERO
        if _value(frame, "cursed"):
            _take(frame, "cursed")
            return Noun(
                phrase("a cursed {noun}", noun=noun) if noun else phrase("a cursed character")
            )
        return Noun(a(noun)) if noun else _ANYONE

    def _foe(self, frame: Frame) -> str:
        """The monster by its type, where the ability asks for one."""
        if (
            self.on_monster
            or self.when in ("knocked_out", "fallen_turn", "turn_starts", "battle_ends")
            or self.when in ROUNDS
        ):
            return ""
        types = _take(frame, "type")
        noun = phrase("{type} monster", type=any_kind(types)) if types else ""
        if self.is_monsters:
            return _WHICH[self.whose](monster=noun or phrase("monster"))
        if not types:
            return ""
        self.monster = self._it
        return a(noun)

    def _survived(self, who: Noun, foe: str, face: str | None) -> str:
        hit: object = phrase("a hit")
        if foe:
            hit = who.states("{who} lands a hit on {foe}", "{who} land a hit on {foe}", foe=foe)
        elif not (who is _ANYONE and self.on_monster):
            hit = who.states("{who} lands a hit", "{who} land a hit")
        survivor, self.monster = self.monster, self._it
        return phrase(
            "after {hit} that {monster} survives", hit=_with_coin(hit, face), monster=survivor
        )

    def _opening(self, who: Noun, typed: str) -> str:
        when, foe = self.when, str(IT) if self.on_monster else typed
        is_its_room = self.kind == "rooms" and not self.bearer
        if when == "turn_ends" and self.on_monster and who is _ANYONE:
            self.character = THE_ATTACKER
            return phrase("after each attack it survives")
        if when == "treasure_revealed":
            if self.kind == "treasures" and "whose" not in self.ability.data:
                return phrase("when this is revealed")
            return str(who.states("when {who} finds a treasure", "when {who} find a treasure"))
        if when == "between_encounters":
            return phrase("after this encounter") if is_its_room else phrase("between encounters")
        if when == "game_ends":
            return phrase("when gems are counted")
        if when in _ATTACKING:
            return _attacking(when, who, str(IT.object) if self.on_monster else typed)
        if when == "would_strike":
            return phrase("when {foe} strikes {whom}", foe=foe or THE_MONSTER, whom=who.object)
        if when == "strikes":
            return phrase("after {foe} strikes {whom}", foe=foe or THE_MONSTER, whom=who.object)
        if when == "knocked_out":
            return str(who.states("when {who} is knocked out", "when {who} are knocked out"))
        if when == "turn_starts":
            return phrase("at the start of {whose} turn", whose=who.possessive)
        if when == "fallen_turn" and who is _ANYONE:
            return phrase("on a knocked-out character's turn")
        if when == "fallen_turn":
            return phrase("on {whose} turn while knocked out", whose=who.possessive)
        some = foe or (THE_MONSTER if is_its_room else phrase("a monster"))
        if when == "dies" and (self.hears_own or self.whose in _WHOSE):
            return str(who.states("when {who} slays {foe}", "when {who} slay {foe}", foe=some))
        if when == "dies":
            return phrase("when {foe} dies", foe=some)
        if when == "appears":
            self.monster = self.monster if self.is_monsters else self._it
            return phrase("when {foe} appears", foe=foe or phrase("a monster"))
        if when == "battle_starts" and foe:
            return phrase("when {foe} appears", foe=foe)
        if when == "battle_starts":
            return (
                phrase("when the battle starts") if is_its_room else phrase("when a battle starts")
            )
        if when == "room_entered":
            return phrase("on entering") if is_its_room else phrase("on entering a room")
        is_once = is_its_room or self.on_monster
        return phrase("after the battle") if is_once else phrase("after each battle")

    def _is_a_manner(self) -> bool:
        """Whether all that the ability does is to handicap the bounce in hand."""
        verbs = self.ability.steps.verbs
        only = verbs[0] if len(verbs) == 1 and not self.ability.manual else None
        if not (isinstance(only, Aimed) and only.name == "handicap"):
            return False
        aim = only.target.name
        return aim in ("attacker", "character") or (aim == "self" and self.hears_own)


def _attacking(when: str | None, who: Noun, foe: str) -> str:
    if when == "before_bounce" and foe:
        said = who.states("before {who} bounces at {foe}", "before {who} bounce at {foe}", foe=foe)
    elif when == "before_bounce":
        said = who.states("before {who} bounces", "before {who} bounce")
    # With no foe to name, that place is left empty.
    elif when == "would_hit":
        said = who.states("when {who} hits {foe}", "when {who} hit {foe}", foe=foe)
    elif when == "hits":
        said = who.states("after {who} hits {foe}", "after {who} hit {foe}", foe=foe)
    elif when == "misses":
        said = who.states("when {who} misses {foe}", "when {who} miss {foe}", foe=foe)
    else:
        said = who.states("after {who} attacks {foe}", "after {who} attack {foe}", foe=foe)
    return str(said)


def _in_rounds(starts: bool, frame: Frame) -> str:
    """ "At the end of round 2" reads better than "each round, if it is round 2"."""
    wanted, which = _value(frame, "round"), phrase("each round")
    first = wanted.get("at_least") if isinstance(wanted, dict) and len(wanted) == 1 else None
    if isinstance(wanted, int):
        which = phrase("round {n}", n=_take(frame, "round"))
    elif isinstance(first, int):
        _take(frame, "round")
        which = phrase("each round from round {n} on", n=first)
    elif wanted in ("odd", "even", {"every": 2}):
        is_odd = _take(frame, "round") == "odd"
        which = phrase("each odd round") if is_odd else phrase("each even round")
    elif isinstance(wanted, dict) and wanted.keys() == {"every"} and wanted["every"] > 2:
        n = _take(frame, "round")["every"]
        which = phrase("rounds {n}, {twice}, {thrice} and so on", n=n, twice=2 * n, thrice=3 * n)
    if starts:
        return phrase("at the start of {round}", round=which)
    return phrase("at the end of {round}", round=which)


def _during(rounds: object) -> str:
    """ "In odd rounds" reads better than "while it is an odd round"."""
    if isinstance(rounds, int):
        return phrase("in round {n}", n=rounds)
    if rounds == "odd":
        return phrase("in odd rounds")
    return phrase("in even rounds") if rounds == "even" else ""


def _with_coin(bounce: object, face: str | None) -> str:
    if face == "heads":
        return phrase("{bounce} with heads", bounce=bounce)
    return phrase("{bounce} with tails", bounce=bounce) if face else str(bounce)


def _value(frame: Frame, name: str) -> Any:
    return next((each.value for each in frame.conditions if _name(each) == name), None)


def _name(condition: AnyCondition) -> str:
    """A comparison goes by its quantity."""
    return condition.name or str(condition.field[-1])


def _take(frame: Frame, name: str) -> Any:
    """A condition's value, which the opening now speaks for."""
    value = _value(frame, name)
    frame.conditions = [each for each in frame.conditions if _name(each) != name]
    return value


def _needs_survival(verb: AnyVerb) -> bool:
    if isinstance(verb, Guarded):
        return not verb.otherwise.verbs and _needs_survival(verb.then.verbs[0])
    if not (isinstance(verb, Aimed) and verb.name == "heal" and verb.target.kind == "monster"):
        return isinstance(verb, Changing) and verb.replaces_monster()
    return verb.target.name == "monster" or (
        verb.target.name == "self" and not hears_all(verb.ability)
    )


def power_text(pack: Pack, ability: Ability) -> str:
    text = ability_text(Voice(pack, ability))
    is_starred = ability.limit == "once_per_dungeon" and "keyword" not in ability.data
    return phrase("[star] {rule}", rule=text) if is_starred else text


@lru_cache(maxsize=1024)
def power_label(pack: Pack, ability: Ability, bearer: str = "") -> str:
    """An ability in a prompt or a transcript."""
    coaster = bearer or ability.holder.name
    heading = f"{ability.name} ({coaster})" if ability.name else coaster
    return f"{heading} – {plain(ability_text(Voice(pack, ability), named=False))}"
