"""What is generated for each piece's layout."""

from delvekit.abilities import starts_with
from delvekit.games.fighter.lint.boards import is_sound
from delvekit.games.fighter.pieces import BOARD_KINDS, KINDS, LEVELS, Board, Card, clashes, sides
from delvekit.games.fighter.print.diagrams import board_diagram, board_size, target_diagram
from delvekit.games.fighter.setup import Plan
from delvekit.games.fighter.state import SLOTS
from delvekit.games.fighter.words import cards_of
from delvekit.games.fighter.words.voice import DICE, card_text, room_label, throw_text
from delvekit.games.kits import bold_name
from delvekit.pack import Pack, Piece, Source
from delvekit.pack.markup import escape, plain
from delvekit.phrases import (
    Pattern,
    all_of,
    any_of,
    capital,
    phrase,
    plural,
    sentences,
    title,
)

DIFFICULTIES = {"easy": Pattern("Easy"), "normal": Pattern("Normal"), "hellish": Pattern("Hellish")}
_NOTE_LINE = 5
"""The height of a line of a room's rules, in mm."""
_SLOTS = {"weapon": Pattern("Weapon"), "armor": Pattern("Armor"), "item": Pattern("Item")}


def face(pack: Pack, kind: str, piece: Piece) -> dict[str, object]:
    if kind in KINDS:
        made = _card(pack, cards_of(pack).get(kind, piece["id"]))
        if kind == "bosses" and "reverse" in piece:
            made["other_side"] = {"kind": kind, "id": piece["reverse"]}
        return made
    if kind in BOARD_KINDS:
        return _board(pack, kind, piece)
    if kind == "throws":
        return _throw(pack, piece)
    if kind == "targets":
        return {"subtitle": phrase("Target"), "rules": [], **target_diagram(pack, piece)}
    return _dungeon(pack, piece) if kind == "dungeons" else {}


def _throw(pack: Pack, piece: Piece) -> dict[str, object]:
    rules = [piece["how"]] if "how" in piece else []
    made: dict[str, object] = {"subtitle": phrase("Special throw"), "rules": rules}
    others = [each for each in pack.of("throws") if any(clashes(pack, [piece["id"], each["id"]]))]
    if names := [escape(each["name"]) for each in others]:
        made["clashes"] = phrase("Cannot be combined with {throws}.", throws=any_of(names))
    return made


def _rules(pack: Pack, card: Card) -> list[str]:
    """A card's rules, as paragraphs of markup."""
    said = []
    if card.is_weapon and card.damage and card.throws:
        said.append(phrase("A hit deals {n} more damage, if you throw like this:", n=card.damage))
    elif card.is_weapon and card.damage:
        said.append(phrase("A hit deals {n} more damage.", n=card.damage))
    said += [throw_text(pack, id) for id in card.throws] + starts_with(card.holder)
    for key in card.abilities:
        rule = card_text(pack, card, key)
        if card.kind == "heroes" and key in DICE:
            rule = phrase("{color}: {rule}", color=capital(DICE[key]), rule=rule)
        said.append(rule)
    return said


def _card(pack: Pack, card: Card) -> dict[str, object]:
    made: dict[str, object] = {"rules": _rules(pack, card)}
    made["throw_icons"] = [pack.piece("throws", id).get("icon", "throw") for id in card.throws]
    if card.kind == "heroes":
        colors = [key for key in card.abilities if key in DICE]
        made["abilities"] = [{"color": c, "text": card_text(pack, card, c)} for c in colors]
        made["hp"] = card.hp
        made["slots"] = [{"kind": k, "count": n} for k in SLOTS if (n := card.slots[k])]
        lost = [pack.figures["scar_hp"] * n for n in range(1, pack.figures["fatal_scar"])]
        made["scarred_hp"] = [max(1, card.hp - hp) for hp in lost]
        keywords = [card_text(pack, card, key) for key in card.abilities if key not in DICE]
        if always := starts_with(card.holder) + keywords:
            made["starts_with"] = sentences(always)
        what, more = phrase("Hero"), ""
    elif card.kind == "equipment":
        what, more = _SLOTS[card.slot](), phrase("Single use") * card.single_use
    else:
        made["level"] = level = LEVELS[card.level - 1] if card.kind == "monsters" else ""
        what = phrase("Level {level}", level=level) if level else phrase("Boss")
        more = title(card.type)
    made["subtitle"] = phrase("{first} · {next}", first=what, next=more) if more else what
    return made


def _board(pack: Pack, kind: str, piece: Piece) -> dict[str, object]:
    boards, subtitle = list(sides(pack, kind, piece)), phrase("Map")
    if kind != "maps":
        subtitle = phrase("Boss board")
    if not all(is_sound(board) for board in boards):
        return {"subtitle": subtitle, "rules": [], "sides": []}
    rules = []
    for board in boards:
        rules += [f"**{escape(board.name)}**"] * (len(boards) > 1) + _arrows(pack, board)
    size = board_size(boards)
    drawn = [board_diagram(pack, board, size) for board in boards]
    notes = [_room_rules(pack, board) for board in boards]
    if not any(notes):
        return {"subtitle": subtitle, "rules": rules, "size": size, "sides": drawn}
    # The rooms are too small for their rules, which go in a strip along the foot.
    lines = max(sum(1 + len(plain(note)) * 2 // size[0] for note in each) for each in notes)
    strip = _NOTE_LINE * lines + 2
    return {
        "subtitle": subtitle,
        "rules": rules + [note for each in notes for note in each],
        "size": [size[0], size[1] + strip],
        "sides": [
            side | {"notes": each, "strip": strip} for side, each in zip(drawn, notes, strict=True)
        ],
    }


def _room_rules(pack: Pack, board: Board) -> list[str]:
    cards = [cards_of(pack).place(*room.rules) for room in board.rooms.values() if room.rules]
    return [
        phrase("**{name}:** {text}", name=escape(card.name), text=rule)
        for card in cards
        for rule in _rules(pack, card)
    ]


def _arrows(pack: Pack, board: Board) -> list[str]:
    said = []
    for room in board.rooms.values():
        onward = [board.rooms[k].name if k in board.rooms else phrase("the exit") for k in room.to]
        line = phrase("{room}, to {onward}.", room=room_label(pack, room), onward=any_of(onward))
        said.append(escape(line))
    return said


def set_out(plan: Plan) -> list[str]:
    """How to lay a dungeon's boards, tower and boss."""
    pack, dungeon = plan.pack, plan.dungeon
    boards = []
    for placed in plan.route:
        name = bold_name(pack, placed.kind, placed.id)
        boards.append(phrase("the reverse of {map}", map=name) if placed.reverse else name)
    if plan.drawn_maps:
        boards.append(plural("{n} random map", "{n} random maps", plan.drawn_maps))
    last = dungeon.get("boss_board")
    route = bold_name(pack, "boss_boards", last) if last else phrase("a random boss board")
    for board in reversed(boards):
        route = phrase("{first}, then {next}", first=board, next=route)
    sizes = all_of(plan.sizes)
    tower = phrase("Tower: {sizes} monsters of levels I to IV.", sizes=sizes)
    if plan.named:
        names = [(bold_name(pack, "monsters", id), n) for id, n in plan.named.items()]
        tower = phrase(
            "Tower: {sizes} monsters of levels I to IV, among them {names}.",
            sizes=sizes,
            names=all_of(
                phrase("{name} ×{n}", name=name, n=n) if n > 1 else name for name, n in names
            ),
        )
    boss = phrase("Boss: one at random, face down.")
    if "boss" in dungeon:
        boss = phrase("Boss: {name}, face down.", name=bold_name(pack, "bosses", dungeon["boss"]))
    return [phrase("Boards: {route}.", route=route), tower, boss]


def dungeon_rules(pack: Pack, dungeon: Piece) -> list[str]:
    return _rules(pack, cards_of(pack).place(Source("dungeons", dungeon["id"], ()), dungeon))


def _dungeon(pack: Pack, piece: Piece) -> dict[str, object]:
    story = [piece["story"]] if "story" in piece else []
    plan = Plan(pack, piece)
    return {
        "subtitle": phrase("{difficulty} dungeon", difficulty=DIFFICULTIES[piece["difficulty"]]),
        "rules": story + set_out(plan) + dungeon_rules(pack, piece),
        "tower": list(plan.sizes),
    }
