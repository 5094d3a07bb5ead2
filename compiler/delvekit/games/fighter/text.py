"""Rules text, generated from the same abilities that are played."""

from functools import lru_cache

from delvekit.diagnostics import series
from delvekit.dialect.english import paragraph
from delvekit.games.fighter.boards import Room
from delvekit.games.fighter.cards import CAPTIVE, Card
from delvekit.games.fighter.throws import throw_names
from delvekit.games.fighter.words.triggers import MONSTERS, Voice
from delvekit.pack import Pack
from delvekit.pack.markup import escape, plain

_LIMITS = {"once_per_fight": "Once per fight", "once_per_dungeon": "Once per dungeon"}
_OWN = {
    "fight_starts": "when a fight starts",
    "throws": "hit or miss",
    "hits": "on a hit",
    "misses": "on a miss",
    "struck": "when a miss would hurt you",
    "clean_up": "at clean-up",
    "any_time": "at any time",
}
_ANYONES = _OWN | {
    "throws": "after any hero's throw",
    "hits": "on any hero's hit",
    "misses": "on any hero's miss",
    "struck": "when a miss would hurt any hero",
}
_WIELDED = _OWN | {
    "throws": "hit or miss with it",
    "hits": "on a hit with it",
    "misses": "on a miss with it",
}


def voice_of(card: Card, key: str) -> Voice:
    return Voice(card.abilities[key].when, card.kind in MONSTERS)


def _moment(card: Card, key: str) -> str:
    ability = card.abilities[key]
    if card.kind in MONSTERS and ability.when == "fight_starts":
        return "when it appears" if ability.uses("take_gold", "one_of") else ""
    if card.kind == CAPTIVE:
        return "discard it"
    moments = _WIELDED if card.is_weapon else _ANYONES if card.single_use else _OWN
    return moments.get(ability.when or "", "")


def ability_text(card: Card, key: str, named: bool = True) -> str:
    ability, voice = card.abilities[key], voice_of(card, key)
    steps = ability.steps.say(voice)
    if ability.costs:
        cost = series([cost.say(voice) for cost in ability.costs])
        steps = f"you may pay {cost}: {steps}" if steps else f"you may pay {cost}"
    elif key in card.rethrows and steps.startswith("rethrow") and not card.single_use:
        steps = f"you may {steps}"
    test = f"if {ability.test.say(voice)}" if ability.test.conditions else ""
    body = ", ".join(clause for clause in (_moment(card, key), test, steps) if clause)
    if ability.manual:
        stop = ". " if ability.steps.verbs else ": "
        body = f"{body}{stop}{ability.manual}" if body else ability.manual
    terms = [_LIMITS[ability.limit]] if ability.limit in _LIMITS else []
    return paragraph(ability.data.get("name") if named else None, terms, body)


def throw_text(pack: Pack, id: str) -> str:
    throw = pack.piece("throws", id)
    return paragraph(throw["name"], [], throw["how"]) if "how" in throw else escape(throw["name"])


def room_label(pack: Pack, room: Room) -> str:
    notes = [room.kind, room.reward_text(), throw_names(pack, room.throws)]
    return f"{room.name} ({', '.join(note for note in notes if note)})"


def rules_of(pack: Pack, card: Card) -> list[str]:
    """A card's rules, as paragraphs of markup."""
    if card.kind == "heroes":
        return [f"{color.title()}: {ability_text(card, color)}" for color in card.abilities]
    said = []
    if card.is_weapon and "damage" in card.data:
        ending = ", if you throw like this:" if card.throws else "."
        said.append(f"A hit deals {card.data['damage']} more damage{ending}")
    said += [throw_text(pack, id) for id in card.throws]
    return said + [ability_text(card, key) for key in card.abilities]


@lru_cache(maxsize=2048)
def ability_label(card: Card, key: str) -> str:
    """An ability in a prompt or a transcript."""
    name = card.abilities[key].data.get("name", card.name)
    return f"{name} – {plain(ability_text(card, key, named=False))}"


@lru_cache(maxsize=2048)
def gear_label(pack: Pack, card: Card) -> str:
    """An equipment card on one line."""
    said = [plain(ability_text(card, key)) for key in card.abilities]
    if card.is_weapon:
        throws = f" with {throw_names(pack, card.throws)}" * bool(card.throws)
        said.insert(0, f"+{card.data['damage']} damage{throws}.")
    kind = f"{'single-use ' * card.single_use}{card.data['kind']}"
    return f"{card.name} ({kind}){' – ' * bool(said)}{' '.join(said)}"
