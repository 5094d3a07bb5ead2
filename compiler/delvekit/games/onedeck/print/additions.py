"""The forms that a kit's boss can take, and its rule sheet's lines on what its cards use."""

from collections.abc import Iterable, Iterator, Sequence

from delvekit.abilities.effects.granting import with_granted
from delvekit.abilities.effects.lasting import Effect, Modify
from delvekit.games.onedeck.pieces import Boss, Power, Printed, forms_of
from delvekit.games.onedeck.words import VOCABULARY
from delvekit.games.onedeck.words.effects import BOXES
from delvekit.pack import Pack
from delvekit.phrases import Pattern

_LINES = {
    "exact": Pattern("A box marked **exactly** takes just that value, or if wide just that total."),
    "pair": Pattern("A **pair** is two dice that show one value, each of the box's colour."),
    "triple": Pattern("A **triple** is three dice that show one value, each of the box's colour."),
    "run": Pattern("A **run** is dice whose values follow on, such as 2, 3 and 4."),
    "return_to_deck": Pattern(
        "A card that is **shuffled back** keeps its counters. Open closed doors in the order in "
        "which they were dealt."
    ),
    "regain_time": Pattern("To **regain** [time], put that many discards back on the deck."),
    "remove_box": Pattern("A box that you **ignore** costs nothing, and its [skull] do not count."),
    "covered": Pattern(
        "A rule about **covering a box** works at once, and only the first time that each box is "
        "covered in an encounter."
    ),
    "raise_boxes": Pattern(
        "When the boxes are **raised**, discard the dice from any that they no longer reach. A "
        "small box stops at 6, and one that asks for certain values is spared."
    ),
    "keep": Pattern(
        "A die that you **keep** waits on your hero. Add it, unrolled, to your next roll."
    ),
    "save": Pattern(
        "To **save** a die, swap it for a heroic die of its value, which waits on your hero. Add "
        "any of those, unrolled, just before you place dice."
    ),
    "set_aside": Pattern(
        "A die that is **set aside** is one that you would roll. It is not rolled."
    ),
    "values": Pattern(
        "Where **no two dice** may be alike, that holds across all the boxes in play."
    ),
    "add_xp": Pattern("Mark a card that is **worth more XP**. It is so whenever it becomes XP."),
    "item": Pattern(
        "An **item** marked [star] has an ability. Tuck it so that its text shows. A second copy "
        "adds only its dice and health."
    ),
    "become": Pattern(
        "When the boss **becomes** another, use that card's health, boxes and rules from then on."
    ),
    "boxes": Pattern(
        "A change **to every box's number** leaves a small box between 1 and 6, and spares boxes "
        "that are covered or that ask for certain values."
    ),
    "max_hp": Pattern("When a hero's **health** falls, they keep just enough to stay standing."),
    "would": Pattern(
        "A rule about what **would** happen comes just before it. Paying [heart] is not damage."
    ),
    "lasting": Pattern(
        "An effect that **lasts** ends after the rules of the moment that it names. Against the "
        "boss, each round is an encounter and a turn."
    ),
}


def later_forms(pack: Pack, boss: Boss) -> dict[str, Boss]:
    """Every form that it can come to, and those on their backs."""
    forms, found, waiting = forms_of(pack, VOCABULARY), {}, [boss]
    for each in waiting:
        verbs = [verb for power in each.powers for verb in power.ability.verbs()]
        for id in [*(verb.value for verb in verbs if verb.name == "become"), each.reverse]:
            if id and id not in found:
                found[id] = forms[id]
                waiting.append(forms[id])
    return found


def added_rules(pack: Pack, powers: Sequence[Power], boxes: Iterable[Printed]) -> list[str]:
    used = {printed.box.needs for printed in boxes} | set(_words(pack, powers))
    return [line() for name, line in _LINES.items() if name in used]


def _words(pack: Pack, powers: Sequence[Power]) -> Iterator[str]:
    for ability in with_granted(pack, [power.ability for power in powers]):
        yield ability.when or ""
        if ability.source.field[:1] == ("item",):
            yield "item"
        for verb in ability.verbs():
            yield verb.name
            for name in verb.amounts if isinstance(verb, Modify) else ():
                yield "boxes" if name in BOXES else name
            if isinstance(verb, Effect) and verb.until:
                yield "lasting"
