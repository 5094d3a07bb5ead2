"""What is generated for each piece's layout."""

from typing import Any

from delvekit.diagnostics import series
from delvekit.dialect.english import several, title
from delvekit.games.fighter.board_lint import is_sound
from delvekit.games.fighter.boards import BOARD_KINDS, sides
from delvekit.games.fighter.cards import KINDS, LEVELS, Card, compile_card, level_of
from delvekit.games.fighter.diagrams import board_diagram, board_size, target_diagram
from delvekit.games.fighter.plan import Plan
from delvekit.games.fighter.state import SLOTS
from delvekit.games.fighter.text import ability_text, room_label, rules_of
from delvekit.games.kits import bold_name
from delvekit.pack import Pack, Piece
from delvekit.pack.markup import escape


def face(pack: Pack, kind: str, piece: Piece) -> dict[str, Any]:
    if kind in KINDS:
        return _card(pack, compile_card(pack, kind, piece))
    if kind in BOARD_KINDS:
        return _board(pack, kind, piece)
    if kind == "throws":
        needs = f"Needs: {', '.join(piece['needs'])}" if piece.get("needs") else "Special throw"
        return {"subtitle": needs, "rules": [piece["how"]] if "how" in piece else []}
    if kind == "targets":
        return {"subtitle": "Target", "rules": []} | target_diagram(pack, piece)
    return _dungeon(pack, piece) if kind == "dungeons" else {}


def _card(pack: Pack, card: Card) -> dict[str, Any]:
    data = card.data
    made: dict[str, Any] = {"rules": rules_of(pack, card)}
    made["throw_icons"] = [pack.piece("throws", id).get("icon", "dangerous") for id in card.throws]
    if card.kind == "heroes":
        made["abilities"] = [{"color": c, "text": ability_text(card, c)} for c in card.abilities]
        made["hp"] = data["hp"]
        made["slots"] = [{"kind": k, "count": n} for k in SLOTS if (n := data["slots"][k])]
        lost = [pack.figures["scar_hp"] * n for n in range(1, pack.figures["fatal_scar"])]
        made["scarred_hp"] = [max(1, data["hp"] - hp) for hp in lost]
        parts = ["Hero"]
    elif card.kind == "equipment":
        parts = [title(data["kind"]), "Single use" * card.single_use]
    else:
        made["level"] = LEVELS[level_of(data) - 1] if card.kind == "monsters" else ""
        parts = [f"Level {made['level']}" if made["level"] else "Boss", title(data.get("type", ""))]
    return made | {"subtitle": " · ".join(filter(None, parts))}


def _board(pack: Pack, kind: str, piece: Piece) -> dict[str, Any]:
    boards = list(sides(pack, kind, piece))
    made: dict[str, Any] = {"subtitle": "Map" if kind == "maps" else "Boss board", "rules": []}
    if not all(is_sound(board) for board in boards):
        return made | {"sides": []}
    for board in boards:
        made["rules"] += [f"**{escape(board.name)}**"] * (len(boards) > 1)
        for room in board.rooms.values():
            onward = [
                board.rooms[key].name if key in board.rooms else "the exit" for key in room.to
            ]
            made["rules"].append(escape(f"{room_label(pack, room)}, to {series(onward, 'or')}."))
    size = board_size(boards)
    return made | {"size": size, "sides": [board_diagram(pack, board, size) for board in boards]}


def set_out(plan: Plan) -> list[str]:
    """How to lay a dungeon's boards, tower and boss."""
    pack, dungeon = plan.pack, plan.dungeon
    boards = [
        f"the reverse of {bold_name(pack, 'maps', id)}" if reverse else bold_name(pack, "maps", id)
        for id, reverse in plan.named_maps
    ]
    boards += [several(plan.drawn_maps, "random map")] * bool(plan.drawn_maps)
    last = dungeon.get("boss_board")
    boards.append(bold_name(pack, "boss_boards", last) if last else "a random boss board")
    boss = bold_name(pack, "bosses", dungeon["boss"]) if "boss" in dungeon else "one at random"
    tower = f"Tower: {series([str(size) for size in plan.sizes])} monsters of levels I to IV"
    if plan.named:
        names = [
            bold_name(pack, "monsters", id) + f" ×{n}" * (n > 1) for id, n in plan.named.items()
        ]
        tower += f", among them {series(names)}"
    return [f"Boards: {', then '.join(boards)}.", f"{tower}.", f"Boss: {boss}, face down."]


def _dungeon(pack: Pack, piece: Piece) -> dict[str, Any]:
    story = [piece["story"]] if "story" in piece else []
    return {
        "subtitle": f"{title(piece['difficulty'])} dungeon",
        "rules": story + set_out(Plan(pack, piece)),
    }
