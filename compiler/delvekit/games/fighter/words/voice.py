"""How a card's text refers to things, and how its sentences open."""

from collections.abc import Mapping
from functools import lru_cache
from typing import ClassVar

from delvekit import abilities
from delvekit.abilities import Ability, Frame, ability_text, paragraph
from delvekit.games.fighter.pieces import CAPTIVE, PLACE, Card, Room, throw_names
from delvekit.pack import Pack
from delvekit.pack.markup import escape, plain, plain_lines
from delvekit.phrases import IT, YOU, Noun, Pattern, Plural, all_of, commas, phrase

THE_MONSTER = Noun(Pattern("the monster"), own=Pattern("its"))
DICE = {
    "red": Pattern("red"),
    "blue": Pattern("blue"),
    "green": Pattern("green"),
    "white": Pattern("white"),
}
GOODS = {
    "gold": Plural("{n} gold", "{n} gold"),
    "white_dice": Plural("{n} white die", "{n} white dice"),
    "equipment": Plural("{n} equipment card", "{n} equipment cards"),
}
ROOMS = {
    "plain": Pattern("plain"),
    "dangerous": Pattern("dangerous"),
    "shop": Pattern("shop"),
    "fountain": Pattern("fountain"),
    "treasure": Pattern("treasure"),
}
_OWN = {
    "fight_starts": Pattern("when a fight starts"),
    "before_throw": Pattern("before each throw"),
    "kills": Pattern("when your throw kills"),
    "throws": Pattern("hit or miss"),
    "hits": Pattern("on a hit"),
    "misses": Pattern("on a miss"),
    "struck": Pattern("when a miss would hurt you"),
    "clean_up": Pattern("at clean-up"),
    "any_time": Pattern("at any time"),
}
_ANYONES = _OWN | {
    "kills": Pattern("when any hero's throw kills"),
    "throws": Pattern("after any hero's throw"),
    "hits": Pattern("on any hero's hit"),
    "misses": Pattern("on any hero's miss"),
    "struck": Pattern("when a miss would hurt any hero"),
}
_WIELDED = _OWN | {
    "kills": Pattern("on a kill with it"),
    "throws": Pattern("hit or miss with it"),
    "hits": Pattern("on a hit with it"),
    "misses": Pattern("on a miss with it"),
}


class Voice(abilities.Voice):
    periods: ClassVar[Mapping[str, Pattern]] = {"once_per_encounter": Pattern("fight")}

    def __init__(self, pack: Pack, card: Card, ability: Ability) -> None:
        super().__init__(pack, ability)
        self.card = card
        self.bearer = IT if card.is_monster else THE_MONSTER if card.is_place else YOU
        self.monster = IT if card.is_monster else THE_MONSTER
        if card.kind not in ("equipment", PLACE):
            self.piece = self.bearer

    def chooser(self) -> Noun:
        if not self.card.acts_alone:
            return YOU
        is_thrown = self.when in ("before_throw", "throws", "hits", "misses")
        return Noun(phrase("the thrower") if is_thrown else phrase("the leader"))

    def frame(self) -> Frame:
        ability, card, frame = self.ability, self.card, Frame(self.ability, self.periods)
        frame.opening = self._opening()
        if ability.costs and not card.acts_alone:
            frame.terms = "bargain"
        elif ability.key in card.rethrows and not card.single_use:
            frame.terms = "purpose" if ability.steps.verbs[0].name == "rethrow" else "demand"
        return frame

    def _opening(self) -> str:
        card = self.card
        if card.is_monster and self.when == "fight_starts":
            # Whatever else it does then holds for the whole fight, and reads as a standing rule.
            return phrase("when it appears") if self._is_deed() else ""
        if self.when == "dies":
            return phrase("when {who} dies", who=self.monster)
        if card.kind == CAPTIVE:
            return phrase("discard it")
        is_anyones = card.is_spent_by(self.ability)
        moments = _WIELDED if card.is_weapon else _ANYONES if is_anyones else _OWN
        return str(moments.get(self.when or "", ""))

    def _is_deed(self) -> bool:
        verbs = self.ability.verbs()
        return bool(self.ability.costs) or any(v.changes_table or v.name == "damage" for v in verbs)


def card_text(pack: Pack, card: Card, key: str, named: bool = True) -> str:
    return ability_text(Voice(pack, card, card.abilities[key]), named)


def throw_text(pack: Pack, id: str) -> str:
    throw = pack.piece("throws", id)
    return paragraph(throw["name"], [], throw["how"]) if "how" in throw else escape(throw["name"])


def reward_text(room: Room) -> str:
    return all_of([noun(room.reward[key]) for key, noun in GOODS.items() if key in room.reward])


def room_label(pack: Pack, room: Room) -> str:
    notes = commas([ROOMS[room.kind], reward_text(room), throw_names(pack, room.throws)])
    return phrase("{room} ({notes})", room=room.name, notes=notes)


@lru_cache(maxsize=2048)
def ability_label(pack: Pack, card: Card, key: str) -> str:
    """An ability in a prompt or a transcript."""
    name = card.abilities[key].name or card.name
    return f"{name} – {plain(card_text(pack, card, key, named=False))}"


def in_full(pack: Pack, card: Card, key: str) -> str:
    """The same for a transcript, which has room for a table's rows and an offer's lines."""
    ability = card.abilities[key]
    if not ability.uses("table", "may", "repeat"):
        return ability_label(pack, card, key)
    lines = plain_lines(card_text(pack, card, key, named=False)).split("\n")
    return "\n  ".join([f"{ability.name or card.name} – {lines[0]}", *lines[1:]])


@lru_cache(maxsize=2048)
def gear_label(pack: Pack, card: Card) -> str:
    """An equipment card on one line."""
    said = [plain(card_text(pack, card, key)) for key in card.abilities]
    if card.is_weapon:
        throws = f" with {throw_names(pack, card.throws)}" * bool(card.throws)
        said.insert(0, f"+{card.damage} damage{throws}.")
    kind = f"{'single-use ' * card.single_use}{card.slot}"
    return f"{card.name} ({kind}){' – ' * bool(said)}{' '.join(said)}"
