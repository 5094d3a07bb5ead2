"""What each card shows, generated from the same data that is played."""

from collections.abc import Sequence
from functools import lru_cache
from typing import TypeAlias

from delvekit.abilities import starts_with
from delvekit.games.onedeck.pieces import (
    BASIC,
    KINDS,
    SIDES_OF_A_HERO,
    BasicSkill,
    Boss,
    Card,
    Dungeon,
    Encounter,
    HeroCard,
    Power,
    Printed,
    Side,
    Talent,
    is_playable,
)
from delvekit.games.onedeck.words import VOCABULARY
from delvekit.games.onedeck.words.nouns import (
    NAMES,
    box_text,
    boxes_text,
    grants,
    item_text,
    kinds_text,
    need_text,
    option_text,
    plus,
)
from delvekit.games.onedeck.words.triggers import BETWEEN_ENCOUNTERS
from delvekit.games.onedeck.words.voice import power_text
from delvekit.pack import Pack, Piece, Source
from delvekit.pack.markup import escape
from delvekit.phrases import Pattern, all_of, capital, own_word, phrase, sentences, title

Face: TypeAlias = dict[str, object]
_SHORT_COUNTS = {
    "open_door": Pattern("open doors"),
    "wound": Pattern("wounds"),
    "floor": Pattern("floor"),
    "level": Pattern("level"),
}
_HEROES = {"solo": Pattern("One hero"), "paired": Pattern("Two heroes")}


def face(pack: Pack, kind: str, piece: Piece) -> Face:
    if kind == "encounters":
        return _encounter(pack, Encounter(pack, VOCABULARY, piece))
    if kind == "heroes":
        return _hero(pack, piece)
    if kind == "dungeons" and is_playable(piece):
        return dungeon_face(pack, piece, "solo")
    if kind == "bosses":
        return boss_face(pack, Boss(VOCABULARY, piece, Source(kind, piece["id"], ())))
    if kind == "basic_skills":
        card = BasicSkill(VOCABULARY, piece)
        rules = [*starts_with(card.holder), _usable(pack, card.skill)]
        return {
            "subtitle": phrase("Basic skill"),
            "rules": rules,
            "strip": _strip(pack, card.skill),
        }
    return _campaign(pack, piece) if kind == "campaigns" else {}


def _box(printed: Printed) -> Face:
    box, number = printed.box, str(printed.box.number)
    if printed.counted:
        count = _SHORT_COUNTS[printed.counted]()
        count = phrase("{n} × {count}", n=box.number, count=count) if box.number > 1 else count
        number = plus(printed.plus, count)
    marks = ["heart"] * box.hearts + ["time"] * box.time + ["skull"] * box.skulls
    shown: Face = {"color": box.color, "number": number, "wide": box.wide, "armor": box.armor}
    if box.needs:
        shown["needs"] = need_text(box)
    return shown | {"counted": bool(printed.counted), "marks": marks}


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


def _is_broad(printed: Printed) -> bool:
    return printed.box.wide or printed.box.dice > 1


def laid_out(boxes: Sequence[Printed], columns: int, rows: int) -> list[Face]:
    """Boxes on a grid of cells that each hold a die. A wide box takes two, or what room is left.

    Each gets its `row`, and its `x` and `span` in cells. Armor comes first, as it does in play.
    """
    boxes = sorted(boxes, key=lambda printed: not printed.box.armor)
    row_of = _rows_of(tuple(1 + _is_broad(printed) for printed in boxes), columns, rows)
    placed = []
    for row in range(rows):
        here = [printed for printed, at in zip(boxes, row_of, strict=True) if at == row]
        wide = sum(map(_is_broad, here))
        extra = min(1, (columns - len(here)) / wide) if wide else 0
        x = (columns - len(here) - extra * wide) / 2
        for printed in here:
            span = 1 + extra * _is_broad(printed)
            placed.append(_box(printed) | {"row": row, "x": round(x, 3), "span": round(span, 3)})
            x += span
    return placed


def _usable(pack: Pack, power: Power) -> str:
    text = power_text(pack, power)
    if power.role == "feat" or power.ability.when != "placing":
        return text
    return phrase("{rule} ({kinds}.)", rule=text, kinds=capital(kinds_text(power)))


def _strip(pack: Pack, power: Power) -> Face:
    # A skill that works outside encounters has no kind of encounter to show.
    is_outside = power.ability.when in BETWEEN_ENCOUNTERS
    kinds = [] if is_outside else [kind for kind in KINDS if kind in power.kinds]
    # The strip is all that shows of a tucked card.
    counts = power.has_counters and power.piece[0] != "heroes"
    text = sentences([power_text(pack, power), *starts_with(power.ability.holder) * counts])
    return {"role": power.role, "kinds": kinds, "text": text}


def _effects(pack: Pack, card: Card) -> list[str]:
    return [*starts_with(card.holder), *(power_text(pack, power) for power in card.powers)]


def _as_an_item(pack: Pack, card: Encounter) -> list[str]:
    return [phrase("*As an item:* {rule}", rule=power_text(pack, power)) for power in card.traits]


@lru_cache(maxsize=256)
def summary(pack: Pack, card: Encounter) -> Sequence[str]:
    """A card in words, as markup: for the terminal."""
    said = [phrase("Boxes: {boxes}.", boxes=boxes_text(pack, card.boxes))] if card.boxes else []
    said += [escape(phrase("{sentence}.", sentence=option_text(pack, o))) for o in card.options]
    said += _effects(pack, card)
    if card.item:
        item = item_text(card.item)
        said.append(phrase("Loot: {xp} XP, or an item with {item}.", xp=card.xp, item=item))
    else:
        said.append(phrase("Loot: {xp} XP.", xp=card.xp))
    said += _as_an_item(pack, card)
    if card.skill:
        said.append(phrase("Or a skill: {rule}", rule=_usable(pack, card.skill)))
    if card.potion:
        said.append(phrase("Or a potion: {rule}", rule=_usable(pack, card.potion)))
    return said


def _encounter(pack: Pack, card: Encounter) -> Face:
    use = card.skill or card.potion
    counts_on_strip = use and use.has_counters and not any(p.has_counters for p in card.powers)
    effects = (
        [power_text(pack, p) for p in card.powers] if counts_on_strip else _effects(pack, card)
    )
    return {
        "subtitle": phrase("{kind} · {xp} XP", kind=capital(NAMES[card.kind]), xp=card.xp),
        "rules": summary(pack, card),
        "kind": card.kind,
        "abilities": effects + _as_an_item(pack, card),
        "boxes": laid_out(card.boxes, columns=5, rows=2),
        "options": [{"name": o.name, "cost": o.cost, "box": _box(o.printed)} for o in card.options],
        "item": [
            "heart" if what == "health" else what for what, n in card.item.items() for _ in range(n)
        ]
        + ["star"] * bool(card.traits),
        "strip": _strip(pack, use) if use else {},
    }


def _hero(pack: Pack, piece: Piece) -> Face:
    rules: list[str] = []
    made: Face = {"subtitle": phrase("Hero"), "rules": rules}
    for side in SIDES_OF_A_HERO:
        card = HeroCard(pack, VOCABULARY, piece, side)
        counters = starts_with(card.holder)
        made[side] = {
            "dice": [{"color": color, "count": n} for color, n in card.dice.items()],
            "health": card.health,
            "feat": sentences(
                [*(power_text(pack, p) for p in card.feat[:1] + card.traits), *counters]
            ),
            "strip": _strip(pack, card.skill) if card.skill else {},
        }
        colors = [phrase("{n} {color}", n=n, color=NAMES[c]) for c, n in card.dice.items() if n]
        numbers = phrase(
            "{side}: {dice}, {health} health.",
            side=capital(NAMES[side]),
            dice=phrase("{colors} dice", colors=all_of(colors)) if colors else phrase("no dice"),
            health=card.health,
        )
        powers = [
            phrase("{heading}: {body}", heading=capital(NAMES[p.role]), body=_usable(pack, p))
            for p in filter(None, (*card.feat[:1], card.skill))
        ]
        powers += [power_text(pack, trait) for trait in card.traits]
        rules += [line for line in (numbers, *counters, *powers) if line not in rules]
    return made


def dungeon_face(pack: Pack, piece: Piece, side: Side) -> Face:
    dungeon = Dungeon(VOCABULARY, piece, side)
    said, floors = [], []
    for number, floor in enumerate(dungeon.floors, 1):
        effects = _effects(pack, floor)
        added = [
            phrase("Each {kind} gains {box}.", kind=NAMES[kind], box=box_text(pack, box))
            for kind, boxes in floor.boxes.items()
            for box in boxes
        ]
        said.append(sentences([phrase("Floor {n}.", n=number), *added, *effects]))
        boxes = {kind: laid_out(boxes, columns=2, rows=1) for kind, boxes in floor.boxes.items()}
        floors.append({"effects": sentences(effects), **boxes})
    return {
        "subtitle": phrase("Dungeon · difficulty {n}", n=dungeon.difficulty),
        "rules": said + _boss_rules(pack, dungeon.boss),
        "heroes": _HEROES[side]() if "paired" in piece else "",
        "floors": floors,
        "boss": _boss(pack, dungeon.boss),
    }


def boss_face(pack: Pack, boss: Boss) -> Face:
    """A form on a card of its own, which may have another on its back."""
    made: Face = {"subtitle": phrase("Boss"), "rules": _boss_rules(pack, boss)}
    back = {"other_side": {"kind": "bosses", "id": boss.reverse}} if boss.reverse else {}
    return {**made, "boss": _boss(pack, boss), **back}


def _boss_rules(pack: Pack, boss: Boss) -> list[str]:
    numbers = phrase(
        "{boss}, {health} health: {boxes}.",
        boss=escape(boss.name),
        health=boss.health,
        boxes=boxes_text(pack, boss.boxes),
    )
    return [numbers, *_effects(pack, boss)]


def _boss(pack: Pack, boss: Boss) -> Face:
    return {
        "name": boss.name,
        "health": boss.health,
        **boss.looks,
        "abilities": _effects(pack, boss),
        "boxes": laid_out(boss.boxes, columns=4, rows=3),
    }


def _campaign(pack: Pack, piece: Piece) -> Face:
    groups: dict[str, list[Face]] = {}
    said = []
    for talent in map(Talent, piece.get("talents", ())):
        slots = [at + 1 for at, count in enumerate(talent.slots) for _ in range(count)]
        gives = capital(grants(pack, talent))
        row: Face = {"name": talent.name, "grants": gives, "slots": slots}
        groups.setdefault(talent.group, []).append(row)
        line = phrase(
            "{name} ({group}, {n} slots): {grants}.",
            name=talent.name,
            group=own_word(talent.group),
            n=len(slots),
            grants=gives,
        )
        said.append(escape(line))
    lines: list[Face] = []
    for group in sorted(groups, key=lambda group: group != BASIC):
        note = phrase("always apply") if group == BASIC else phrase("bring one group to each game")
        lines += [{"heading": title(group), "note": note}, *groups[group]]
    return {"subtitle": phrase("Campaign sheet"), "rules": said, "lines": lines}
