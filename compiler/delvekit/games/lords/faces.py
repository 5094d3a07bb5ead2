"""The text of each piece, generated from the same data that is played."""

from collections import Counter
from collections.abc import Callable, Iterator
from typing import Any

from delvekit.diagnostics import series
from delvekit.dialect.english import capital, sentence, several, title
from delvekit.games.lords.box import Box, box_of
from delvekit.games.lords.decks import pins_of
from delvekit.games.lords.orders import NUMERALS
from delvekit.games.lords.prices import NOUNS, Price, amount_of, price_text
from delvekit.games.lords.puzzle import goal_text, opening_table
from delvekit.games.lords.reference import battle_rules
from delvekit.games.lords.state import PALADIN, Invader
from delvekit.games.lords.wording import effect_text, room_rules
from delvekit.pack import Pack, Piece
from delvekit.pack.markup import escape

Face = dict[str, Any]

_ROLES = {
    "warrior": ("", "Joins at the front, behind any paladin."),
    "thief": ("disarm", "**Disarm {n}:** cancels that much trap damage each round."),
    "priest": ("heal", "**Heal {n}:** mends that many wounds after a creature attacks."),
    "wizard": ("magic", "**Magic {n}:** a spell fires if the total reaches the round."),
    PALADIN: ("power", "**Disarm {n}, heal {n} and magic {n}.** Has no class."),
}


def face(pack: Pack, kind: str, piece: Piece) -> Face:
    return _FACES[kind](box_of(pack), piece) if kind in _FACES else {}


def _badges(price: Price) -> list[dict[str, Any]]:
    return [{"text": price[what], "icon": what} for what in NOUNS if price.get(what)]


def _creature(box: Box, piece: Piece) -> Face:
    breed = box.creatures[piece["id"]]
    modes = [effect_text(mode) for mode in breed.modes.values()]
    rules = [modes[0], *(f"*or* {mode}" for mode in modes[1:])]
    rules += ["Does one imp's production work each season."] * breed.labourer
    tags = ["Ghost" if breed.ghost else "Monster", title(breed.kind), "Labourer" * breed.labourer]
    return {
        "subtitle": " · ".join(tag for tag in tags if tag),
        "rules": [f"**Wage:** {price_text(breed.wage)}.", *rules],
        "ghost": breed.ghost,
        "wage": _badges(breed.wage),
    }


def _room(box: Box, piece: Piece) -> Face:
    zones, grid = box.rooms[piece["id"]].zones, box.grid
    return {
        "subtitle": capital(series(zones)) or "Anywhere",
        "rules": room_rules(box, piece["id"]),
        "map": [grid.in_zones(place, zones) for place in grid.places] if zones else [],
    }


def _trap(box: Box, piece: Piece) -> Face:
    first, second = box.traps[piece["id"]]
    rules = [effect_text(first)]
    if second is not first:
        rules = [f"**Year 1.** {rules[0]}", f"**Year 2.** {effect_text(second)}"]
    return {"subtitle": "Trap", "rules": rules}


def _invader(invader: Invader, subtitle: str) -> Face:
    power, rule = _ROLES[invader.role]
    numbers = {"rank": invader.rank, "hp": invader.hp, "power": invader.power}
    text = {"subtitle": subtitle, "rules": [rule.format(n=invader.power)], "skill": power}
    return {"name": invader.name, "role": invader.role, **numbers, **text}


def _adventurer(box: Box, piece: Piece) -> Face:
    each = box.adventurer(piece["id"])
    return _invader(each, f"{title(each.role)} · Rank {each.rank} · {each.hp} hp")


def _paladin(box: Box, piece: Piece) -> Face:
    paladin, evil = box.paladin(piece["id"]), box.figures["evil"]["paladin"]
    made = _invader(paladin, f"Paladin · {paladin.hp} hp")
    further = f" and at {evil} or more" * (box.pack.options["paladin_follows"] == "threshold")
    made["rules"].append(
        f"Fronts the party of the first player to reach evil {evil}, "
        f"then moves to anyone who is more evil{further}."
    )
    return made


def _combat_card(box: Box, piece: Piece) -> Face:
    card = box.cards[piece["id"]]
    spell = f"{capital(card.speed)} spell" if card.spell else "No spell"
    rules = [effect_text(card.spell) if card.spell else "Nothing happens."]
    subtitle = f"{spell} · Fatigue {card.fatigue}"
    return {"subtitle": subtitle, "rules": rules, "fatigue": card.fatigue, "speed": card.speed}


def _event(box: Box, piece: Piece) -> Face:
    return {"subtitle": "Each player, in turn", "rules": [effect_text(box.events[piece["id"]])]}


def spaces_of(box: Box, id: str) -> list[str]:
    location = box.locations[id]
    return [
        effect_text(space, box.space_price(location, at, box.pack.options))
        for at, space in enumerate(location.spaces)
    ]


def location_note(box: Box, id: str) -> str:
    location = box.locations[id]
    notes = ["The last space acts first."] * location.reverse
    if location.hires and box.pack.options["early_hire_fee"]:
        notes.append(f"As a first order, costs {box.figures['early_hire_fee']} gold when revealed.")
    return " ".join(notes)


def _location(box: Box, piece: Piece) -> Face:
    if piece["id"] not in box.locations:
        return {}
    rules = [f"**{NUMERALS[at]}.** {text}" for at, text in enumerate(spaces_of(box, piece["id"]))]
    rules += [f"*{note}*"] if (note := location_note(box, piece["id"])) else []
    return {"subtitle": "Order", "rules": rules}


def _title(box: Box, piece: Piece) -> Face:
    if (held := box.titles.get(piece["id"])) is None:
        return {}
    what = held.count.plural(box.pack.options)
    least = "least" if what.startswith(("evil", "gold", "food")) else "fewest"
    points = box.figures["points"]
    worth = "{alone} points alone, {shared} if shared".format_map(points["title"])
    if box.pack.options["duel_titles"] == "reduced":
        worth += "; with two players, {alone} and {shared}".format_map(points["duel_title"])
    rules = [f"**For the {'most' if held.most else least} {what}.**", sentence(worth)]
    return {"subtitle": "Title", "rules": rules}


def _dungeon(box: Box, piece: Piece) -> Face:
    if "combat" in piece:
        return _scenario(box, piece["combat"])
    start = box.figures["start"] | piece.get("start", {})
    goods = price_text({what: start[what] for what in ("gold", "food", "imps", "evil")})
    rules = [f"Each player starts with {goods}, and tunnels at {series(start['tunnels']).lower()}."]
    if pinned := len(list(pins_of(piece))):
        rules.append(f"Its setup sheet pins {several(pinned, 'piece')}.")
    return {"subtitle": f"Two years · {piece.get('players', '2 to 4')} players", "rules": rules}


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
    return {
        "subtitle": f"Combat scenario · Year {table.year} · {several(len(table.cards), 'round')}",
        "rules": [f"**Goal.** {goal}"],
        "cells": cells,
        "stock": [
            {"icon": what, "text": amount_of(what, getattr(lord, what))}
            for what in ("gold", "food", "imps", "evil")
        ],
        "party": [_invader(each, title(each.role)) for each in lord.party],
        "defences": list(_defences(box, combat)) or ["Nothing but the walls."],
        "cards": [
            _combat_card(box, box.pack.piece("combat_cards", id)) | {"name": box.cards[id].name}
            for id in table.cards
        ],
        "reminder": battle_rules(box),
    }


def _defences(box: Box, combat: Piece) -> Iterator[str]:
    def entry(icon: str, name: str, copies: int, what: str, rules: str) -> str:
        return f"[{icon}] **{escape(name)}**{f' ×{copies}' * (copies > 1)} ({what}). {rules}"

    for id, copies in Counter[str](combat.get("creatures", ())).items():
        breed = box.creatures[id]
        what = ["ghost" if breed.ghost else "monster", escape(title(breed.kind))]
        about = f"{', '.join(filter(None, what))}; wage {price_text(breed.wage)}"
        modes = " *or* ".join(map(effect_text, breed.modes.values()))
        yield entry("monsters", breed.name, copies, about, modes)
    for id, copies in Counter(combat.get("traps", ())).items():
        text = effect_text(box.trap(id, combat["year"]))
        yield entry("traps", box.name("traps", id), copies, "trap", text)
    for built in combat.get("rooms", ()):
        room, rules = box.rooms[built["room"]], " ".join(room_rules(box, built["room"]))
        yield entry("room", room.name, 1, f"room at {built['at'].lower()}", rules)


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
