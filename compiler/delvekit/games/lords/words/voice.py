"""How this game's sentences open, and the rules text of its pieces."""

from collections.abc import Mapping
from functools import lru_cache
from typing import ClassVar

from delvekit import abilities
from delvekit.abilities import Ability, Data, Frame, Payment, ability_text, starts_with
from delvekit.games.lords.pieces import Box, CombatCard, places
from delvekit.games.lords.state import PALADIN, Forecast
from delvekit.games.lords.words.prices import GOODS, demands, price_text
from delvekit.pack import Pack
from delvekit.pack.markup import escape, plain
from delvekit.phrases import Pattern, a, all_of, capital, phrase, plural, sentences

NUMERALS = ("I", "II", "III", "IV")
EVENTS = {"pay_day": Pattern("Pay day"), "tax": Pattern("Tax"), "special": Pattern("Special event")}
_ONE_OF_CLASS = {
    "warrior": Pattern("a warrior"),
    "thief": Pattern("a thief"),
    "priest": Pattern("a priest"),
    "wizard": Pattern("a wizard"),
    PALADIN: Pattern("a paladin"),
}
_OPENINGS = {
    "battle": Pattern("in a battle here"),
    "scoring": Pattern("at the end, if unconquered"),
    "season_starts": Pattern("at the start of each season"),
    "season_ends": Pattern("at the end of each season"),
    "pay_day": Pattern("on pay day, before wages"),
    "round_starts": Pattern("before you plan each battle"),
    "battle_starts": Pattern("at the start of each battle"),
    "battle_ends": Pattern("after each battle"),
    "round_ends": Pattern("at the end of each combat round"),
    "year_ends": Pattern("at the end of each year"),
}
_OWN_OPENINGS = {
    ("creature", "appears"): Pattern("when hired"),
    ("adventurer", "appears"): Pattern("on first joining a party"),
    ("player", "appears"): Pattern("when built"),
    ("creature", "scoring"): Pattern("at the end"),
    ("adventurer", "scoring"): Pattern("at the end, if your prisoner"),
}


def one_of_class(role: str) -> str:
    return _ONE_OF_CLASS[role]() if role in _ONE_OF_CLASS else a(escape(role))


class Voice(abilities.Voice):
    periods: ClassVar[Mapping[str, Pattern]] = {
        "once_per_encounter": Pattern("year"),
        "once_per_dungeon": Pattern("game"),
    }

    def frame(self) -> Frame:
        ability, frame = self.ability, Frame(self.ability, self.periods)
        when = self.when or ""
        opening = _OWN_OPENINGS.get((ability.holder.bearer, when)) or _OPENINGS.get(when)
        is_bare_rule = not (ability.steps.verbs or "when" in ability.data)
        frame.opening, frame.leads = "" if is_bare_rule else str(opening or ""), True
        counters = [cost.say(self) for cost in ability.costs if not isinstance(cost, Payment)]
        frame.cost = all_of([*demands(ability.price), *counters])
        if ability.data.get("stays_ready"):
            frame.notes.append(phrase("Stays ready."))
        return frame


def rule_text(pack: Pack, ability: Ability) -> str:
    """A paragraph of markup; none, for an owned piece whose rule was left unwritten."""
    return ability_text(Voice(pack, ability)) if ability.steps.verbs or ability.manual else ""


@lru_cache(maxsize=4096)
def label(pack: Pack, ability: Ability) -> str:
    """The same, for a prompt or a transcript."""
    return capital(plain(rule_text(pack, ability)))


def modes_label(box: Box, id: str) -> str:
    modes = " Or: ".join([label(box.pack, mode) for mode in box.creatures[id].modes.values()])
    return modes + passives_label(box, ("creatures", id))


def passive_rules(box: Box, piece: tuple[str, str] | None) -> list[str]:
    return [rule_text(box.pack, each) for each in box.passives_of(piece)]


def passives_label(box: Box, piece: tuple[str, str] | None) -> str:
    """To follow the rest of a piece's label."""
    return "".join([f" {label(box.pack, each)}" for each in box.passives_of(piece)])


def card_label(box: Box, card: CombatCard) -> str:
    pack, more = box.pack, passives_label(box, ("combat_cards", card.id))
    spell = f"{capital(card.speed)} spell: {label(pack, card.spell)}" if card.spell else "No spell."
    return f"{card.name}. Fatigue {card.fatigue}. {spell}{more}"


def event_name(box: Box, forecast: Forecast) -> str:
    if forecast.event != "special":
        return str(EVENTS[forecast.event])
    return box.name("events", forecast.special) if forecast.special else "No event"


@lru_cache(maxsize=256)
def room_text(box: Box, id: str) -> str:
    """A room's rules on one line, for the table."""
    return plain(" ".join(room_rules(box, id)))


def room_rules(box: Box, id: str) -> list[str]:
    room, usual = box.rooms[id], box.figures["holds"]["room"]
    said = [*starts_with(room.holder), *(rule_text(box.pack, each) for each in room.abilities)]
    others = [each for each in box.passives_of(("rooms", id)) if each not in room.abilities]
    said += [rule_text(box.pack, each) for each in others]
    if room.holds != usual:
        traps, monsters = (GOODS[what](room.holds[what]) for what in ("traps", "monsters"))
        held = [phrase("Holds {traps} and {monsters}.", traps=traps, monsters=monsters)]
        if (n := room.holds["surcharge"]) != usual["surcharge"]:
            more = plural("Traps cost {n} extra gold here.", "Traps cost {n} extra gold here.", n)
            held.append(more if n else phrase("Traps cost no extra gold here."))
        said.append(sentences(held))
    return said


def goal_text(goal: Data) -> str:
    said = []
    if "tiles_lost" in goal:
        most = plural("lose at most {n} tile", "lose at most {n} tiles", goal["tiles_lost"])
        said.append(most if goal["tiles_lost"] else phrase("lose no tile"))
    if "hold" in goal:
        said.append(phrase("hold {places}", places=all_of(places(goal["hold"]))))
    if goal.get("capture") == "all":
        said.append(phrase("capture the whole party"))
    elif "capture" in goal:
        said.append(phrase("capture at least {n}", n=goal["capture"]))
    if "keep" in goal:
        said.append(phrase("keep at least {goods}", goods=price_text(goal["keep"])))
    if "evil_at_most" in goal:
        said.append(phrase("end at evil {n} or less", n=goal["evil_at_most"]))
    return all_of(said)
