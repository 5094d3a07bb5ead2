"""The printed words for icons, boxes, items and talents."""

from collections.abc import Mapping, Sequence
from functools import reduce
from typing import Final

from delvekit import abilities
from delvekit.games.onedeck.pieces import KINDS, Option, Power, Printed, Talent
from delvekit.games.onedeck.state import Box
from delvekit.pack import Pack
from delvekit.phrases import Pattern, Plural, all_of, any_of, commas, phrase, plural

# A line must not break between a number and its icon.
HEARTS: Final = Plural("{n}\u00a0[heart]", "{n}\u00a0[heart]")
TIME: Final = Plural("{n}\u00a0[time]", "{n}\u00a0[time]")
DICE: Final = Plural("{n} die", "{n} dice")
NAMES: Final = {
    "strength": Pattern("strength"),
    "agility": Pattern("agility"),
    "magic": Pattern("magic"),
    "any": Pattern("grey"),
    "health": Pattern("health"),
    "combat": Pattern("combat"),
    "peril": Pattern("peril"),
    "feat": Pattern("feat"),
    "skill": Pattern("skill"),
    "potion": Pattern("potion"),
    "solo": Pattern("solo"),
    "paired": Pattern("paired"),
}


def icon(name: str) -> str:
    return f"[{name}]"


def icons(n: int | str, name: str) -> str:
    return phrase("{n}\u00a0{icon}", n=n, icon=icon(name))


def stakes(hearts: int, time: int, skulls: int = 0) -> str:
    """`2 damage, 1 time`."""
    parts = [
        phrase("{n} damage", n=hearts) if hearts else "",
        phrase("{n} time", n=time) if time else "",
        plural("{n} skull", "{n} skulls", skulls) if skulls else "",
    ]
    return commas(parts)


_NEEDS: Final = {
    "exact": Pattern("exactly {n}"),
    "at_most": Pattern("{n} or less"),
    "odd": Pattern("odd"),
    "even": Pattern("even"),
    "pair": Pattern("pair"),
    "triple": Pattern("triple"),
    "run": Pattern("run of {dice}"),
}


def need_text(box: Box) -> str:
    """`exactly 3`, `pair`, `run of 3 from 2+`."""
    said = _NEEDS[box.needs](n=box.number, dice=box.dice)
    if box.number == 1 or box.needs in ("exact", "at_most"):
        return said
    if box.needs == "run":
        return phrase("{run} from {n}+", run=said, n=box.number)
    return phrase("{pair} {n}+", pair=said, n=box.number)


def need_mark(box: Box) -> str:
    """What stands in a box on the screen, beside its whole label."""
    marks = {"": "{n}", "exact": "={n}", "at_most": "≤{n}", "pair": "××", "triple": "×××"}
    return marks.get(box.needs, box.needs).format(n=box.number)


def box_label(box: Box, numbered: bool = True) -> str:
    said = NAMES[box.color]()
    if numbered:
        said = phrase("{color} {n}", color=said, n=need_text(box) if box.needs else box.number)
    said = phrase("{box} wide", box=said) if box.wide else said
    said = phrase("{box} armor", box=said) if box.armor else said
    return phrase("{box} again", box=said) if box.again else said


def box_text(pack: Pack, printed: Printed) -> str:
    """`agility 8 wide (1 damage, 1 time)`, or `magic wide, 6 + 1 for each wound on the boss`."""
    box, amount = printed.box, printed.amount
    said = box_label(box, numbered=amount.per is None)
    if amount.per:
        voice = abilities.Voice(pack, amount.per.ability)
        said = commas([said, amount.each(plus(printed.plus, amount.times), voice)])
    cost = stakes(box.hearts, box.time, box.skulls)
    return phrase("{box} ({stakes})", box=said, stakes=cost) if cost else said


def plus(n: int, more: object) -> str:
    return phrase("{n} + {more}", n=n, more=more) if n else str(more)


def boxes_text(pack: Pack, boxes: Sequence[Printed]) -> str:
    said = [box_text(pack, box) for box in boxes]
    return reduce(lambda first, next: phrase("{first}; {next}", first=first, next=next), said)


def option_text(pack: Pack, option: Option) -> str:
    box = box_text(pack, option.printed)
    if option.cost:
        return phrase(
            "{name}: spend {n} time, then {box}", name=option.name, n=option.cost, box=box
        )
    return phrase("{name}: {box}", name=option.name, box=box)


def item_text(item: Mapping[str, int]) -> str:
    return commas([phrase("+{n} {what}", n=n, what=NAMES[what]) for what, n in item.items()])


def kinds_text(power: Power) -> str:
    return any_of([NAMES[kind] for kind in KINDS if kind in power.kinds])


def grants(pack: Pack, talent: Talent) -> str:
    """What a talent gives, as plain text."""
    said = []
    if talent.health:
        said.append(phrase("+{n} health", n=talent.health))
    if n := talent.potions:
        said.append(plural("start with {n} more potion", "start with {n} more potions", n))
    if talent.basic_skill:
        skill = pack.piece("basic_skills", talent.basic_skill)["name"]
        said.append(phrase("start with {skill}", skill=skill))
    if talent.healing:
        said.append(phrase("healing potions heal you {n} more", n=talent.healing))
    if talent.rest:
        said.append(phrase("heal {n} when you descend", n=talent.rest))
    return all_of(said)
