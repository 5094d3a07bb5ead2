"""The text of each piece, generated from the same data that is played."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from typing import TypeAlias

from delvekit.abilities import Ability, starts_with
from delvekit.games.lords.pieces import Box, places
from delvekit.games.lords.print.rule_sheet import battle_rules
from delvekit.games.lords.setup import opening_table, pins_of
from delvekit.games.lords.state import PALADIN, SKILLS, Invader
from delvekit.games.lords.words import box_of
from delvekit.games.lords.words.prices import GOODS, price_text
from delvekit.games.lords.words.quantities import HOLDINGS
from delvekit.games.lords.words.voice import (
    NUMERALS,
    goal_text,
    passive_rules,
    room_rules,
    rule_text,
)
from delvekit.pack import Pack, Piece
from delvekit.pack.markup import escape
from delvekit.phrases import (
    Pattern,
    all_of,
    capital,
    commas,
    phrase,
    plural,
    sentence,
    sentences,
    title,
)

Face: TypeAlias = dict[str, object]

_NAMES = {
    "warrior": Pattern("Warrior"),
    "thief": Pattern("Thief"),
    "priest": Pattern("Priest"),
    "wizard": Pattern("Wizard"),
    PALADIN: Pattern("Paladin"),
}
_SKILLS = {
    "thief": ("disarm", Pattern("**Disarm {n}:** cancels that much trap damage each round.")),
    "priest": ("heal", Pattern("**Heal {n}:** mends that many wounds after a creature attacks.")),
    "wizard": ("magic", Pattern("**Magic {n}:** a spell fires if the total reaches the round.")),
    PALADIN: ("power", Pattern("**Disarm {n}, heal {n} and magic {n}.** Has no class.")),
}
"""The icon of each one's power, and its rule."""
_POWERS = {
    "thief": Pattern("disarm {n}"),
    "priest": Pattern("heal {n}"),
    "wizard": Pattern("magic {n}"),
}
_ZONES = {
    "upper": Pattern("upper"),
    "lower": Pattern("lower"),
    "core": Pattern("core"),
    "rim": Pattern("rim"),
}
_SPEEDS = {"fast": Pattern("Fast spell"), "slow": Pattern("Slow spell")}
_LASTING = {
    "creatures": None,
    "adventurers": None,
    "paladins": None,
    "traps": Pattern("*From its springing to the battle's end:*"),
    "combat_cards": Pattern("*In each battle, with or without magic:*"),
    "events": Pattern("*All through its season:*"),
    "locations": Pattern("*For every player, all game:*"),
}
_JOINING = {
    True: Pattern("Joins at the front, behind any paladin."),
    False: Pattern("Joins at the rear."),
}
_PLAIN_BLOW = {"damage", "to", "except"}
_MOST_BLOWS = 2
_UNCOUNTED = ("evil", "gold", "food", "wealth")
_GOODS_AT_START = ("gold", "food", "imps", "evil")


def face(pack: Pack, kind: str, piece: Piece) -> Face:
    if kind not in _FACES:
        return {}
    box = box_of(pack)
    made = _FACES[kind](box, piece)
    if kind in _LASTING and (more := _passives(box, kind, piece["id"])):
        printed = made.get("rules", [])
        assert isinstance(printed, list)
        made["rules"] = [*filter(None, printed), *more]
    return made


def _passives(box: Box, kind: str, id: str) -> list[str]:
    """With the heading that says how long such a piece is in force (L103)."""
    rules, heading = passive_rules(box, (kind, id)), _LASTING[kind]
    if kind in ("adventurers", "paladins"):
        rules = [*starts_with(box.holder(kind, box.pack.piece(kind, id))), *rules]
    return [heading(), *rules] if heading and rules else rules


def _dotted(*parts: object) -> str:
    return " · ".join([str(part) for part in parts if part])


def _rules(box: Box, ability: Ability) -> list[str]:
    return [*starts_with(ability.holder), rule_text(box.pack, ability)]


def _modes(box: Box, id: str) -> list[str]:
    breed = box.creatures[id]
    first, *others = [rule_text(box.pack, mode) for mode in breed.modes.values()]
    return [*starts_with(breed.holder), first, *(phrase("*or* {mode}", mode=m) for m in others)]


def _blows(attacks: Iterable[Ability]) -> Face:
    """The damage that each attack starts with, if there are few and all start with a sure one."""
    blows = []
    for attack in attacks:
        steps = attack.data.get("do") or [{}]
        first, *later = steps if isinstance(steps, list) else [steps]
        if "if" in attack.data or not isinstance(first, dict) or first.keys() - _PLAIN_BLOW:
            return {}
        if first.get("damage") not in range(1, 100):
            return {}
        aim = first.get("to")
        each = isinstance(aim, dict) and "each" in aim
        more = any(isinstance(step, dict) and "damage" in step for step in later)
        blows.append({"damage": first["damage"], "each": each, "more": more})
    return {"blows": blows} if len(blows) <= _MOST_BLOWS else {}


def _creature(box: Box, piece: Piece) -> Face:
    breed = box.creatures[piece["id"]]
    rules = [phrase("**Wage:** {wage}.", wage=price_text(breed.wage)), *_modes(box, piece["id"])]
    rules += [phrase("Does one imp's production work each season.")] * breed.labourer
    what = phrase("Ghost") if breed.ghost else phrase("Monster")
    return {
        "subtitle": _dotted(what, title(breed.kind), breed.labourer and phrase("Labourer")),
        "rules": rules,
        "ghost": breed.ghost,
        "wage": [{"text": breed.wage[what], "icon": what} for what in GOODS if what in breed.wage],
        **_blows(breed.modes.values()),
    }


def _room(box: Box, piece: Piece) -> Face:
    zones, grid = box.rooms[piece["id"]].zones, box.grid
    return {
        "subtitle": capital(all_of([_ZONES[zone] for zone in zones])) or phrase("Anywhere"),
        "rules": room_rules(box, piece["id"]),
        "map": [grid.in_zones(place, zones) for place in grid.places] if zones else [],
    }


def _trap(box: Box, piece: Piece) -> Face:
    first, second = box.traps[piece["id"]]
    rules = _rules(box, first)
    if second is not first:
        rules[-1:] = [
            phrase("**Year {year}.** {rule}", year=year, rule=rule_text(box.pack, trap))
            for year, trap in ((1, first), (2, second))
        ]
    years = [first] if second is first else [first, second]
    return {"subtitle": phrase("Trap"), "rules": rules, **_blows(years)}


def _invader(box: Box, invader: Invader, details: str = "", *more_rules: str) -> Face:
    role = invader.role
    name = _NAMES.get(role) or title(role)
    roles = [role] if role == PALADIN else [r for r in SKILLS.values() if invader.acts_as(r)]
    icons = [_SKILLS[each][0] for each in roles]
    power = icons[0] if len(icons) == 1 else "power" if icons or invader.power else ""
    numbers = {"rank": invader.rank, "hp": invader.hp, "power": invader.power}
    rules = [*(_SKILLS[each][1](n=invader.power) for each in roles), *more_rules]
    if role != PALADIN and ((in_front := box.joins_in_front(invader)) or not roles):
        rules.insert(0, _JOINING[in_front]())
    text = {"subtitle": _dotted(name, details), "rules": rules, "skill": power}
    if invader.skills or role not in _NAMES:  # For a puzzle sheet, which words the usual ones.
        powers = [_POWERS[each](n=invader.power) for each in roles]
        text["told"] = commas([str(name), phrase("{n} hp", n=invader.hp), *powers])
    return {"name": invader.name, "role": invader.role, **numbers, **text}


def _adventurer(box: Box, piece: Piece) -> Face:
    each = box.adventurer(piece["id"])
    return _invader(
        box, each, _dotted(phrase("Rank {n}", n=each.rank), phrase("{n} hp", n=each.hp))
    )


def _paladin(box: Box, piece: Piece) -> Face:
    paladin, evil = box.paladin(piece["id"]), box.figures["evil"]["paladin"]
    rival = phrase("anyone who is more evil")
    if box.pack.options["paladin_follows"] == "threshold":
        rival = phrase("anyone who is more evil and at {evil} or more", evil=evil)
    rule = phrase(
        "Fronts the party of the first player to reach evil {evil}, then moves to {rival}.",
        evil=evil,
        rival=rival,
    )
    return _invader(box, paladin, phrase("{n} hp", n=paladin.hp), rule)


def _combat_card(box: Box, piece: Piece) -> Face:
    card = box.cards[piece["id"]]
    spell = _SPEEDS[card.speed] if card.spell else phrase("No spell")
    rules = _rules(box, card.spell) if card.spell else [phrase("Nothing happens.")]
    if not card.spell and box.passives_of(("combat_cards", card.id)):
        rules = []
    subtitle = _dotted(spell, phrase("Fatigue {n}", n=card.fatigue))
    return {"subtitle": subtitle, "rules": rules, "fatigue": card.fatigue, "speed": card.speed}


def _event(box: Box, piece: Piece) -> Face:
    rules = _rules(box, box.events[piece["id"]])
    return {"subtitle": phrase("Each player, in turn"), "rules": rules}


def spaces_of(box: Box, id: str) -> list[str]:
    spaces = box.locations[id].surcharged[box.pack.options["hire_surcharge"]]
    return [rule_text(box.pack, space) for space in spaces]


def location_note(box: Box, id: str) -> str:
    location = box.locations[id]
    notes = starts_with(location.spaces[0].holder)
    notes += [phrase("The last space acts first.")] * location.reverse
    if location.hires and box.pack.options["early_hire_fee"]:
        fee = GOODS["gold"](box.figures["early_hire_fee"])
        notes.append(phrase("As a first order, costs {fee} when revealed.", fee=fee))
    return sentences(notes)


def _location(box: Box, piece: Piece) -> Face:
    if piece["id"] not in box.locations:
        return {}
    spaces = zip(NUMERALS, spaces_of(box, piece["id"]), strict=False)
    rules = [phrase("**{n}.** {rule}", n=numeral, rule=text) for numeral, text in spaces]
    rules += [f"*{note}*"] if (note := location_note(box, piece["id"])) else []
    return {"subtitle": phrase("Order"), "rules": rules}


def _title(box: Box, piece: Piece) -> Face:
    if (held := box.titles.get(piece["id"])) is None:
        return {}
    what, points = HOLDINGS[held.quantity].many(), box.figures["points"]
    if held.quantity == "conquered" and box.pack.options["defence_title"] != "tiles":
        what = phrase("conquered rooms")
    if held.most:
        claim = phrase("**For the most {what}.**", what=what)
    elif held.quantity in _UNCOUNTED:
        claim = phrase("**For the least {what}.**", what=what)
    else:
        claim = phrase("**For the fewest {what}.**", what=what)
    alone, shared = points["title"]["alone"], points["title"]["shared"]
    worth = plural(
        "{n} point alone, {shared} if shared",
        "{n} points alone, {shared} if shared",
        alone,
        shared=shared,
    )
    if box.pack.options["duel_titles"] == "reduced":
        duel = points["duel_title"]
        worth = phrase("{worth}; with two players, {alone} and {shared}", worth=worth, **duel)
    return {"subtitle": phrase("Title"), "rules": [claim, sentence(worth)]}


def _dungeon(box: Box, piece: Piece) -> Face:
    if "combat" in piece:
        return _scenario(box, piece["combat"])
    start = box.figures["start"] | piece.get("start", {})
    rules = [
        phrase(
            "Each player starts with {goods}, and tunnels at {places}.",
            goods=price_text({what: start[what] for what in _GOODS_AT_START}),
            places=all_of(places(start["tunnels"])),
        )
    ]
    if n := len(list(pins_of(piece))):
        rules.append(
            plural("Its setup sheet pins {n} piece.", "Its setup sheet pins {n} pieces.", n)
        )
    players = phrase("2 to 4 players")
    if "players" in piece:
        players = plural("{n} player", "{n} players", piece["players"])
    return {"subtitle": _dotted(phrase("Two years"), players), "rules": rules}


def _scenario(box: Box, combat: Piece) -> Face:
    table = opening_table(box, combat)
    lord, goal = table.lords[0], sentence(goal_text(combat["goal"]))
    cells = [
        {
            "place": place,
            "dug": place in lord.tiles,
            "room": box.rooms[room].name if (room := lord.tiles.get(place)) else "",
            "conquered": place in lord.conquered,
            "entrance": place == box.grid.entrance,
        }
        for place in box.grid.places
    ]
    rounds = plural("{n} round", "{n} rounds", len(table.cards))
    return {
        "subtitle": _dotted(phrase("Combat scenario"), phrase("Year {n}", n=table.year), rounds),
        "rules": [phrase("**Goal.** {goal}", goal=goal)],
        "cells": cells,
        "stock": [
            {"icon": what, "text": GOODS[what](getattr(lord, what))} for what in _GOODS_AT_START
        ],
        "party": [_invader(box, each) for each in lord.party],
        "defences": [
            *(list(_defences(box, combat)) or [phrase("Nothing but the walls.")]),
            *_against(box, lord.party),
        ],
        "cards": [
            face(box.pack, "combat_cards", box.pack.piece("combat_cards", id))
            | {"name": box.cards[id].name}
            for id in table.cards
        ],
        "reminder": battle_rules(box),
    }


def _against(box: Box, party: list[Invader]) -> Iterator[str]:
    for piece, name in {each.piece: each.name for each in party}.items():
        if piece and (rules := _passives(box, *piece)):
            yield phrase(
                "*Against you:* **{name}.** {rules}", name=escape(name), rules=sentences(rules)
            )


def _defences(box: Box, combat: Piece) -> Iterator[str]:
    def entry(icon: str, name: str, copies: int, what: str, rules: list[str]) -> str:
        piece = f"[{icon}] **{escape(name)}**"
        piece = phrase("{piece} ×{n}", piece=piece, n=copies) if copies > 1 else piece
        return phrase("{piece} ({what}). {rules}", piece=piece, what=what, rules=sentences(rules))

    for id, copies in Counter[str](combat.get("creatures", ())).items():
        breed = box.creatures[id]
        what = commas(
            [phrase("ghost") if breed.ghost else phrase("monster"), escape(title(breed.kind))]
        )
        about = phrase("{what}; wage {wage}", what=what, wage=price_text(breed.wage))
        yield entry(
            "monsters",
            breed.name,
            copies,
            about,
            [*_modes(box, id), *_passives(box, "creatures", id)],
        )
    for id, copies in Counter(combat.get("traps", ())).items():
        rules = [*_rules(box, box.trap(id, combat["year"])), *_passives(box, "traps", id)]
        yield entry("traps", box.name("traps", id), copies, phrase("trap"), rules)
    for built in combat.get("rooms", ()):
        where, id = phrase("room at {place}", place=built["at"].lower()), built["room"]
        yield entry("room", box.rooms[id].name, 1, where, room_rules(box, id))


_FACES: dict[str, Callable[[Box, Piece], Face]] = {
    "creatures": _creature,
    "rooms": _room,
    "traps": _trap,
    "adventurers": _adventurer,
    "paladins": _paladin,
    "combat_cards": _combat_card,
    "events": _event,
    "locations": _location,
    "titles": _title,
    "dungeons": _dungeon,
}
