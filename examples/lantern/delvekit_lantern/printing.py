"""What is printed: each card's rules, from the abilities that are played, and a dungeon's kit."""

from collections import Counter

from delvekit.abilities import ability_text, starts_with
from delvekit.engine import Setup
from delvekit.engine.choices import pick_dungeon
from delvekit.games.kits import Kit, bold_name, from_your_box
from delvekit.pack import Pack, Piece
from delvekit.phrases import Plural, commas, phrase
from delvekit_lantern.state import FULL_HP, STUMBLE
from delvekit_lantern.words import Voice, abilities_of, holder_of

_NOUNS = {
    "rooms": Plural("{n} room", "{n} rooms"),
    "dungeons": Plural("{n} dungeon", "{n} dungeons"),
}


def rules_of(pack: Pack, room: Piece) -> list[str]:
    said = [ability_text(Voice(pack, ability)) for ability in abilities_of(room)]
    return [*starts_with(holder_of(room)), *said]


def face(pack: Pack, kind: str, piece: Piece) -> dict[str, object]:
    if kind == "dungeons":
        rooms = _NOUNS["rooms"](len(piece["rooms"]))
        return {"rules": [phrase("Cross {rooms} with {n} oil.", rooms=rooms, n=piece["oil"])]}
    return {"rules": rules_of(pack, piece)} if kind == "rooms" else {}


def kit(pack: Pack, setup: Setup, pool: bool) -> Kit:
    dungeon = pick_dungeon(pack, setup.dungeon)
    stack: list[str] = dungeon["rooms"]
    pieces = [("dungeons", dungeon["id"], 1)]
    pieces += [("rooms", id, n) for id, n in Counter(stack).items()]
    rooms = commas(bold_name(pack, "rooms", id) for id in stack)
    set_up = [
        phrase("Stack the rooms face down, from the top: {rooms}.", rooms=rooms),
        phrase("Take a die, {n} oil to share, and {hp} HP each.", n=dungeon["oil"], hp=FULL_HP),
        *from_your_box(pack, pieces, _NOUNS),
    ]
    play = phrase(
        "Turn over a room. In turn, each delver burns 1 oil, or rolls the die: below the room's "
        "danger, they stumble and lose {n} HP. All lose as soon as anyone has no HP left, and all "
        "win by leaving the last room.",
        n=STUMBLE,
    )
    return Kit(pieces, dungeon["name"], [(phrase("Set up"), set_up), (phrase("Play"), [play])])
