"""How a coaster's text refers to its bearer and the monster, and how its sentences open."""

from functools import lru_cache
from typing import Any, Final

from delvekit import abilities
from delvekit.abilities import Ability, Aimed, AnyVerb, Frame, Guarded, ability_text, any_kind
from delvekit.games.party.pieces import hears_all, is_declared
from delvekit.pack import Pack
from delvekit.pack.markup import plain
from delvekit.phrases import IT, THEY, YOU, Noun, Pattern, a, phrase

THE_MONSTER: Final = Noun(Pattern("the monster"), own=Pattern("its"))
THE_HERO: Final = Noun(Pattern("the hero"))
THE_ATTACKER: Final = Noun(Pattern("the attacker"))
_ANYONE: Final = Noun(Pattern("a character"))
_ATTACKING: Final = ("before_bounce", "would_hit", "hits", "misses", "turn_ends")
_STRIKING: Final = ("would_strike", "strikes")
_FOR_ALL: Final = ("room_entered", "battle_starts", "battle_ends")


class Voice(abilities.Voice):
    def __init__(self, pack: Pack, ability: Ability) -> None:
        super().__init__(pack, ability)
        self.kind = ability.source.kind
        self.on_monster = self.kind == "monsters"
        self.bearer: Noun | None = None
        if ability.source.field[0] == "curse":
            alone = self.when in _FOR_ALL or hears_all(ability)
            self.bearer = Noun(Pattern("the victim")) if alone else THEY
        elif "bearer" in ability.holder.roles:
            self.bearer = THEY if self.kind == "rooms" else YOU
        self.hears_own = self.bearer is not None and not hears_all(ability)
        self.character = THEY
        if self.bearer and (self.hears_own or self.when in _FOR_ALL):
            self.character = self.bearer
        elif self.when == "dies":
            self.character = Noun(Pattern("the slayer"))
        self.monster = IT if self.on_monster or self.when in _STRIKING else THE_MONSTER
        if self.on_monster:
            self.piece = IT
        self._says_survival = (
            self.when == "hits"
            and not ability.manual
            and all(_needs_survival(verb) for verb in ability.steps.verbs)
        )

    def itself(self) -> Noun:
        """Whom `self`, or a missing `to`, means."""
        return self.bearer or (self.monster if self.on_monster else self.character)

    def attacker(self) -> Noun:
        return THE_ATTACKER if self.when in _STRIKING else self.character

    def is_for_next_battle(self) -> bool:
        return self.when == "battle_ends" or (self.when is None and self.kind == "treasures")

    def battle(self) -> str:
        """How long something lasts that ends with the battle."""
        return phrase("next battle") if self.is_for_next_battle() else phrase("this battle")

    def must_say_survival(self) -> bool:
        """Whether a step that a killing hit would skip has to say so itself."""
        return self.when == "hits" and not self._says_survival

    def frame(self) -> Frame:
        """ "When it strikes a Dwarf" reads better than "when it strikes, if they are a Dwarf"."""
        ability, frame = self.ability, Frame(self.ability)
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
        elif self.when is not None:
            frame.opening = _with_coin(self._opening(who, foe), face)
        if ability.optional and not frame.limit:
            frame.terms = "offer"
        if is_declared(ability) and self.when != "before_bounce":
            frame.aside = phrase("declared before the bounce")
        return frame

    def _who(self, frame: Frame) -> Noun:
        if self.hears_own or self.when in _FOR_ALL or self.when in (None, "dies"):
            return self.character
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
        if self.on_monster or self.when in ("knocked_out", "battle_ends"):
            return ""
        types = _take(frame, "type")
        if not types:
            return ""
        self.monster = IT
        return a(phrase("{type} monster", type=any_kind(types)))

    def _survived(self, who: Noun, foe: str, face: str | None) -> str:
        hit: object = phrase("a hit")
        if foe:
            hit = who.states("{who} lands a hit on {foe}", "{who} land a hit on {foe}", foe=foe)
        elif not (who is _ANYONE and self.on_monster):
            hit = who.states("{who} lands a hit", "{who} land a hit")
        survivor, self.monster = self.monster, IT
        return phrase(
            "after {hit} that {monster} survives", hit=_with_coin(hit, face), monster=survivor
        )

    def _opening(self, who: Noun, typed: str) -> str:
        when, foe = self.when, str(IT) if self.on_monster else typed
        is_its_room = self.kind == "rooms" and not self.bearer
        if when == "turn_ends" and self.on_monster and who is _ANYONE:
            self.character = THE_ATTACKER
            return phrase("after each attack it survives")
        if when in _ATTACKING:
            return _attacking(when, who, str(IT.object) if self.on_monster else typed)
        if when == "would_strike":
            return phrase("when {foe} strikes {whom}", foe=foe or THE_MONSTER, whom=who.object)
        if when == "strikes":
            return phrase("after {foe} strikes {whom}", foe=foe or THE_MONSTER, whom=who.object)
        if when == "knocked_out":
            return str(who.states("when {who} is knocked out", "when {who} are knocked out"))
        some = foe or (THE_MONSTER if is_its_room else phrase("a monster"))
        if when == "dies" and self.hears_own:
            return str(who.states("when {who} slays {foe}", "when {who} slay {foe}", foe=some))
        if when == "dies":
            return phrase("when {foe} dies", foe=some)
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


def _with_coin(bounce: object, face: str | None) -> str:
    if face == "heads":
        return phrase("{bounce} with heads", bounce=bounce)
    return phrase("{bounce} with tails", bounce=bounce) if face else str(bounce)


def _value(frame: Frame, name: str) -> Any:
    return next((each.value for each in frame.conditions if each.name == name), None)


def _take(frame: Frame, name: str) -> Any:
    """A condition's value, which the opening now speaks for."""
    value = _value(frame, name)
    frame.conditions = [each for each in frame.conditions if each.name != name]
    return value


def _needs_survival(verb: AnyVerb) -> bool:
    if isinstance(verb, Guarded):
        return not verb.otherwise.verbs and _needs_survival(verb.then.verbs[0])
    heals_it = isinstance(verb, Aimed) and verb.name == "heal" and verb.target.kind == "monster"
    return heals_it or verb.name == "become"


def power_text(pack: Pack, ability: Ability) -> str:
    text = ability_text(Voice(pack, ability))
    return phrase("[star] {rule}", rule=text) if ability.limit == "once_per_dungeon" else text


@lru_cache(maxsize=1024)
def power_label(pack: Pack, ability: Ability) -> str:
    """An ability in a prompt or a transcript."""
    coaster = ability.holder.name
    heading = f"{ability.name} ({coaster})" if ability.name else coaster
    return f"{heading} – {plain(ability_text(Voice(pack, ability), named=False))}"
