"""What a kit's rule sheet says of our additions to the game: just those that its pieces use."""

from collections.abc import Iterable

from delvekit.abilities.effects.granting import with_granted
from delvekit.games.fighter.pieces import BOARD_KINDS
from delvekit.games.fighter.words import all_abilities
from delvekit.games.fighter.words.dares import Dare
from delvekit.games.fighter.words.voice import throw_text
from delvekit.pack import Pack
from delvekit.phrases import Pattern, phrase

_EXPLAINED = {
    ("modify",): Pattern(
        "**Damage and Defense.** A hero's Damage is added to the section before multiplying, and a "
        "monster's to what a miss costs. Defense comes off each miss, or each throw at the monster."
    ),
    ("modify", "forbid", "grant", "impose_throw", "cancel_throw"): Pattern(
        "**Effects** on a card hold while it is in play and its hero is conscious. One that lasts "
        "until some moment ends after the abilities of that moment."
    ),
    ("when",): Pattern(
        "**Would and after.** The monster's abilities come first, then the dungeon's and the "
        "room's, then the heroes'. Paying HP is not damage."
    ),
    ("set_damage",): Pattern(
        "**Fixed damage** ignores weapons, bonuses and Defense; of several, the lowest holds. The "
        "bullseye with the icon up still kills outright."
    ),
    ("called",): Pattern("**Calling.** Where a card asks for it, name a section before you throw."),
    ("dare",): Pattern(
        "**A dare** is taken or refused before the hero's next throw, and ends with that throw."
    ),
    ("before_throw",): Pattern(
        "**Before a throw** is once the die is in hand. A hero who faints then makes no throw, "
        "and the die is used."
    ),
    ("kills",): Pattern(
        "**A throw kills** when its own damage takes the last HP. The rest of that damage is "
        "excess, and a kill outright has none."
    ),
    ("steal",): Pattern(
        "**Stolen goods** lie on the monster. They come back when it dies, and are lost if it "
        "flees or is swapped."
    ),
    ("become",): Pattern(
        "**A new form** starts at its full HP, with no counters or effects, and keeps what was "
        "stolen. Used dice stay used. Keep later forms out of the draw."
    ),
}


def additions(pack: Pack, pieces: Iterable[tuple[str, str, int]]) -> list[tuple[str, list[str]]]:
    inside = {(kind, id) for kind, id, _ in pieces}
    own = [each for each in all_abilities(pack) if each.source[:2] in inside]
    words = [word for each in with_granted(pack, own) for word in each.words()]
    used = {word.name for word in words} | {word.ability.when for word in words}
    said = [text() for names, text in _EXPLAINED.items() if not used.isdisjoint(names)]
    imposed = (id for word in words if word.name == "impose_throw" for id in word.value)
    dared = (id for word in words if isinstance(word, Dare) for id in word.throws)
    said += [throw_text(pack, id) for id in dict.fromkeys([*imposed, *dared])]
    if any(kind == BOARD_KINDS[1] and "reverse" in pack.piece(kind, id) for kind, id in inside):
        said.append(
            phrase("**The back of a boss board** is a map. Lay the boss board before drawing maps.")
        )
    return [(phrase("Our additions"), said)] if said else []
