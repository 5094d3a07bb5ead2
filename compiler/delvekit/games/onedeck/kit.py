"""The cards that one dungeon needs, and the sheet that says how to set them out."""

from collections import Counter

from delvekit.diagnostics import series
from delvekit.dialect.english import several
from delvekit.dialect.kits import from_your_box
from delvekit.engine import Setup
from delvekit.games.kits import Kit, bold_name
from delvekit.games.onedeck.deck import deck_of
from delvekit.games.onedeck.extras import encounter_rules, extras, turn_rules
from delvekit.pack import Pack

_DICE = {"strength": "yellow", "agility": "pink", "magic": "blue", "heroic": "black"}


def kit(pack: Pack, setup: Setup, pool: bool = False) -> Kit:
    assert setup.dungeon is not None
    dungeon = pack.piece("dungeons", setup.dungeon)
    named, pile = deck_of(pack, dungeon)
    deck = Counter(named) + pile.to_print(pool)
    fittings = extras(pack)
    has_twin = any(twin["id"] == dungeon["id"] for twin in fittings.pop("paired_dungeons"))
    card = "paired_dungeons" if has_twin and len(setup.party) > 1 else "dungeons"
    pieces = [(card, dungeon["id"], 1), *(("heroes", id, 1) for id in setup.party)]
    pieces += [("encounters", id, copies) for id, copies in deck.items()]
    pieces += [(kind, each["id"], each["count"]) for kind, all in fittings.items() for each in all]

    heroes = series([bold_name(pack, "heroes", id) for id in setup.party])
    dice = [f"{pack.figures['dice'][color]} {hue} [{color}]" for color, hue in _DICE.items()]
    needs = [f"Six-sided dice of 12 mm: {series(dice)}.", *from_your_box(pack, pieces)]
    size = len(named) + pile.size
    shuffle = f"Shuffle the {several(size, 'encounter')}"
    if deck.total() > size:
        sure = Counter(named) + Counter(pile.first if sum(pile.first.values()) <= pile.size else ())
        names = [bold_name(pack, "encounters", id) for id in sure]
        start = f"Start with {series(names)}, and add" if names else "Take"
        shuffle = f"{start} encounters at random until there are {size}. Shuffle them"
    side = "1P" if len(setup.party) == 1 else "2P"
    setting_up = [
        f"Lay out {heroes} and the level 1 card, {side} side up, with "
        f"{several(pack.figures['potions'], 'potion token')}.",
        "Lay the reference card over the dungeon card so that only floor 1 shows. Slide it down "
        "as you descend, and after the last floor turn the dungeon over to meet the boss.",
        f"{shuffle}, doors up, onto the stairs.",
        "Tuck loot so that only its strip shows: items under the hero's left edge, skills under "
        "the hero's bottom edge, XP under the level card's right edge, and potions under its "
        "bottom edge.",
    ]
    sections = [
        ("You need", needs),
        ("Set up", setting_up),
        ("A turn", turn_rules(pack)),
        ("An encounter", encounter_rules(pack)),
    ]
    story = [("The story", [dungeon["story"]])] if "story" in dungeon else []
    return Kit(pieces, dungeon["name"], story + sections, ["encounters"])
