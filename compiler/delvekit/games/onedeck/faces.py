"""What each card shows, generated from the same data that is played."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Any

from delvekit.diagnostics import series
from delvekit.dialect.english import capital, title
from delvekit.games.onedeck.cards import (
    SIDES_OF_A_HERO,
    Dungeon,
    Encounter,
    HeroCard,
    Power,
    Printed,
    Side,
    basic_skill,
    is_playable,
)
from delvekit.games.onedeck.talents import grants, group_of
from delvekit.games.onedeck.wording import box_text, item_text, kinds_text, option_text, power_text
from delvekit.games.onedeck.words.triggers import BETWEEN_ENCOUNTERS
from delvekit.pack import Pack, Piece
from delvekit.pack.markup import escape

Face = dict[str, Any]
_SHORT_COUNTS = {"open_door": "open door", "wound": "wound", "floor": "floor", "level": "level"}


def face(pack: Pack, kind: str, piece: Piece) -> Face:
    if kind == "encounters":
        return _encounter(Encounter(pack, piece))
    if kind == "heroes":
        return _hero(pack, piece)
    if kind == "dungeons" and is_playable(piece):
        return dungeon_face(piece, "solo")
    if kind == "basic_skills":
        skill = basic_skill(piece)
        return {"subtitle": "Basic skill", "rules": [_usable(skill)], "strip": _strip(skill)}
    return _campaign(pack, piece) if kind == "campaigns" else {}


def _box(printed: Printed) -> Face:
    box, per = printed.box, printed.amount.per
    number = str(box.number)
    if per:
        times = f"{box.number} × " * (box.number > 1)
        number = f"{printed.plus} + " * bool(printed.plus) + f"{times}{_SHORT_COUNTS[per.name]}s"
        number = number.removesuffix("s") if per.name in ("floor", "level") else number
    marks = ["heart"] * box.hearts + ["time"] * box.time + ["skull"] * box.skulls
    shown = {"color": box.color, "number": number, "wide": box.wide, "armor": box.armor}
    return shown | {"counted": per is not None, "marks": marks}


@lru_cache(maxsize=256)
def _rows_of(spans: tuple[int, ...], columns: int, rows: int) -> tuple[int, ...]:
    """The row of each box. Of the ways that fill the rows alike, only the first is followed."""
    ways: dict[tuple[tuple[int, int], ...], tuple[int, ...]] = {((0, 0),) * rows: ()}
    for span in spans:
        before, ways = ways, {}
        for filled, row_of in before.items():
            for row, (count, width) in enumerate(filled):
                more = (*filled[:row], (count + 1, width + span), *filled[row + 1 :])
                ways.setdefault(more, (*row_of, row))

    def awkwardness(filled: tuple[tuple[int, int], ...]) -> tuple[int, ...]:
        counts, widths = zip(*filled, strict=True)
        squeezed = sum(max(0, width - columns) for width in widths)
        return max(counts) > columns, squeezed, max(3, *widths), sum(map(bool, widths))

    return ways[min(ways, key=awkwardness)]


def laid_out(boxes: Sequence[Printed], columns: int, rows: int) -> list[Face]:
    """Boxes on a grid of cells that each hold a die. A wide box takes two, or what room is left.

    Each gets its `row`, and its `x` and `span` in cells. Armor comes first, as it does in play.
    """
    boxes = sorted(boxes, key=lambda printed: not printed.box.armor)
    row_of = _rows_of(tuple(1 + printed.box.wide for printed in boxes), columns, rows)
    placed = []
    for row in range(rows):
        here = [printed for printed, at in zip(boxes, row_of, strict=True) if at == row]
        wide = sum(printed.box.wide for printed in here)
        extra = min(1, (columns - len(here)) / wide) if wide else 0
        x = (columns - len(here) - extra * wide) / 2
        for printed in here:
            span = 1 + extra * printed.box.wide
            placed.append(_box(printed) | {"row": row, "x": round(x, 3), "span": round(span, 3)})
            x += span
    return placed


def _usable(power: Power) -> str:
    if power.role == "feat" or power.ability.when != "placing":
        return power_text(power)
    return f"{power_text(power)} ({capital(kinds_text(power))}.)"


def _strip(power: Power) -> Face:
    # A skill that works outside encounters has no kind of encounter to show.
    is_outside = power.ability.when in BETWEEN_ENCOUNTERS
    kinds = [] if is_outside else [kind for kind in ("combat", "peril") if kind in power.kinds]
    return {"role": power.role, "kinds": kinds, "text": power_text(power)}


@lru_cache(maxsize=256)
def summary(card: Encounter) -> Sequence[str]:
    """A card in words, as markup: for the terminal."""
    said = [f"Boxes: {'; '.join(map(box_text, card.boxes))}."] * bool(card.boxes)
    said += [escape(f"{option_text(way)}.") for way in card.options]
    said += [power_text(power) for power in card.powers]
    said.append(
        f"Loot: {card.xp} XP" + f", or an item with {item_text(card.item)}" * bool(card.item) + "."
    )
    return said + [f"Or a {p.role}: {_usable(p)}" for p in (card.skill, card.potion) if p]


def _encounter(card: Encounter) -> Face:
    use = card.skill or card.potion
    return {
        "subtitle": f"{capital(card.kind)} · {card.xp} XP",
        "rules": summary(card),
        "kind": card.kind,
        "abilities": [power_text(power) for power in card.powers],
        "boxes": laid_out(card.boxes, columns=5, rows=2),
        "options": [{"name": o.name, "cost": o.cost, "box": _box(o.printed)} for o in card.options],
        "item": [
            icon for what, n in card.item.items() for icon in [what.replace("health", "heart")] * n
        ],
        "strip": _strip(use) if use else {},
    }


def _hero(pack: Pack, piece: Piece) -> Face:
    made: Face = {"subtitle": "Hero", "rules": []}
    for side in SIDES_OF_A_HERO:
        card = HeroCard(pack, piece, side)
        made[side] = {
            "dice": [{"color": color, "count": n} for color, n in card.dice.items()],
            "health": card.health,
            "feat": power_text(card.feat[0]) if card.feat else "",
            "strip": _strip(card.skill) if card.skill else {},
        }
        dice = series([f"{n} {color}" for color, n in card.dice.items() if n]) or "no"
        said = [f"{capital(side)}: {dice} dice, {card.health} health."]
        said += [f"{capital(p.role)}: {_usable(p)}" for p in (*card.feat[:1], card.skill) if p]
        made["rules"] += [line for line in said if line not in made["rules"]]
    return made


def dungeon_face(piece: Piece, side: Side) -> Face:
    dungeon = Dungeon(piece, side)
    boss, said, floors = dungeon.boss, [], []
    for number, floor in enumerate(dungeon.floors, 1):
        effects = [power_text(power) for power in floor.powers]
        added = [
            f"Each {k} gains {box_text(b)}." for k, boxes in floor.boxes.items() for b in boxes
        ]
        said.append(" ".join([f"Floor {number}.", *added, *effects]))
        boxes = {kind: laid_out(boxes, columns=2, rows=1) for kind, boxes in floor.boxes.items()}
        floors.append({"effects": " ".join(effects), **boxes})
    abilities = [power_text(power) for power in boss.powers]
    boxes_said = "; ".join(map(box_text, boss.boxes))
    said += [f"{escape(boss.name)}, {boss.health} health: {boxes_said}.", *abilities]
    shown = {key: boss.data.get(key, "") for key in ("name", "health", "icon", "art", "flavor")}
    heroes = "" if "paired" not in piece else "One hero" if side == "solo" else "Two heroes"
    return {
        "subtitle": f"Dungeon · difficulty {dungeon.difficulty}",
        "rules": said,
        "heroes": heroes,
        "floors": floors,
        "boss": shown | {"abilities": abilities, "boxes": laid_out(boss.boxes, columns=4, rows=3)},
    }


def _campaign(pack: Pack, piece: Piece) -> Face:
    groups: dict[str, list[Face]] = {}
    said = []
    for talent in piece.get("talents", ()):
        slots = [at + 1 for at, count in enumerate(talent["slots"]) for _ in range(count)]
        gives = capital(grants(pack, talent))
        groups.setdefault(group_of(talent), []).append(
            {"name": talent["name"], "grants": gives, "slots": slots}
        )
        said.append(escape(f"{talent['name']} ({group_of(talent)}, {len(slots)} slots): {gives}."))
    lines: list[Face] = []
    for group in sorted(groups, key=lambda group: group != "basic"):
        note = "always apply" if group == "basic" else "bring one group to each game"
        lines += [{"heading": title(group), "note": note}, *groups[group]]
    return {"subtitle": "Campaign sheet", "rules": said, "lines": lines}
