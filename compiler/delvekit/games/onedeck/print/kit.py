"""The cards that one dungeon needs, and the sheet that says how to set them out."""

from collections import Counter

from delvekit.engine import Pile, Setup
from delvekit.games.help import as_played
from delvekit.games.kits import Kit, bold_name, dungeon_of, from_your_box
from delvekit.games.onedeck.pieces import SIDES_OF_A_HERO, Dungeon, Encounter, all_powers
from delvekit.games.onedeck.print.additions import added_rules, later_forms
from delvekit.games.onedeck.print.extras import encounter_rules, extras, turn_rules
from delvekit.games.onedeck.setup import deck_of
from delvekit.games.onedeck.words import VOCABULARY
from delvekit.pack import Pack
from delvekit.pack.markup import escape
from delvekit.phrases import Pattern, Plural, all_of, phrase, plural, sentences

_DICE = {
    "strength": Pattern("{n} yellow [strength]"),
    "agility": Pattern("{n} pink [agility]"),
    "magic": Pattern("{n} blue [magic]"),
    "heroic": Pattern("{n} black [heroic]"),
}
_NOUNS = {
    "heroes": Plural("{n} hero", "{n} heroes"),
    "encounters": Plural("{n} encounter", "{n} encounters"),
    "dungeons": Plural("{n} dungeon", "{n} dungeons"),
}


def kit(pack: Pack, setup: Setup, pool: bool = False) -> Kit:
    dungeon = dungeon_of(pack, setup)
    named, pile = deck_of(pack, dungeon)
    deck = Counter(named) + pile.to_print(pool)
    fittings = extras(pack)
    has_twin = any(twin["id"] == dungeon["id"] for twin in fittings.pop("paired_dungeons"))
    card = "paired_dungeons" if has_twin and len(setup.party) > 1 else "dungeons"
    pieces = [(card, dungeon["id"], 1), *(("heroes", id, 1) for id in setup.party)]
    played = Dungeon(VOCABULARY, dungeon, SIDES_OF_A_HERO[len(setup.party) > 1])
    forms = later_forms(pack, played.boss)
    fittings.pop("boss_cards", None)
    if played.boss.reverse and not dungeon.get("owned"):
        pieces.append(
            ("boss_cards", dungeon["id"] + "-paired" * ("paired" in played.boss.field), 1)
        )
    pieces += [("bosses", id, 1) for id in forms]
    pieces += [("encounters", id, copies) for id, copies in deck.items()]
    pieces += [(kind, each["id"], each["count"]) for kind, all in fittings.items() for each in all]

    sections = [
        (phrase("You need"), _needs(pack, setup, pieces)),
        (phrase("Set up"), _setting_up(pack, setup, _shuffle(pack, named, pile, deck.total()))),
        (phrase("A turn"), turn_rules(as_played(pack, setup))),
        (phrase("An encounter"), encounter_rules(pack)),
    ]
    cards = [Encounter(pack, VOCABULARY, pack.piece("encounters", id)) for id in deck]
    boxes = [box for each in cards for box in each.boxes]
    boxes += [box for boss in (played.boss, *forms.values()) for box in boss.boxes]
    boxes += [option.printed for each in cards for option in each.options]
    boxes += [box for floor in played.floors for more in floor.boxes.values() for box in more]
    held = {played.ref, *((kind, id) for kind, id, _ in pieces)}
    powers = [power for power in all_powers(pack, VOCABULARY) if power.piece in held]
    if added := added_rules(pack, powers, boxes):
        sections.append((phrase("Our additions to the rules"), added))
    story = [(phrase("The story"), [dungeon["story"]])] if "story" in dungeon else []
    of_play = [phrase("A turn"), phrase("An encounter")]
    return Kit(pieces, dungeon["name"], story + sections, ["encounters"], (), of_play, added)


def _needs(pack: Pack, setup: Setup, pieces: list[tuple[str, str, int]]) -> list[str]:
    dice = all_of([said(n=pack.figures["dice"][color]) for color, said in _DICE.items()])
    needs = [phrase("Six-sided dice of 12 mm: {dice}.", dice=dice)]
    held = {("dungeons", setup.dungeon), *((kind, id) for kind, id, _ in pieces)}
    holders = [each.ability.holder for each in all_powers(pack, VOCABULARY) if each.piece in held]
    if names := sorted({escape(name) for holder in holders for name in holder.starting}):
        needs.append(phrase("Coins or beads for the {names} counters.", names=all_of(names)))
    return needs + from_your_box(pack, pieces, _NOUNS)


def _shuffle(pack: Pack, named: list[str], pile: Pile, printed: int) -> str:
    size = len(named) + pile.size
    if printed <= size:
        return plural(
            "Shuffle the {n} encounter, doors up, onto the stairs.",
            "Shuffle the {n} encounters, doors up, onto the stairs.",
            size,
        )
    sure = Counter(named) + Counter(pile.first if sum(pile.first.values()) <= pile.size else ())
    taking = phrase("Take encounters at random until there are {n}.", n=size)
    if sure:
        taking = phrase(
            "Start with {names}, and add encounters at random until there are {n}.",
            names=all_of([bold_name(pack, "encounters", id) for id in sure]),
            n=size,
        )
    return sentences([taking, phrase("Shuffle them, doors up, onto the stairs.")])


def _setting_up(pack: Pack, setup: Setup, shuffle: str) -> list[str]:
    return [
        phrase(
            "Lay out {heroes} and the level 1 card, {side} side up, with {potions}.",
            heroes=all_of([bold_name(pack, "heroes", id) for id in setup.party]),
            side=phrase("1P") if len(setup.party) == 1 else phrase("2P"),
            potions=plural("{n} potion token", "{n} potion tokens", pack.figures["potions"]),
        ),
        phrase(
            "Lay the reference card over the dungeon card so that only floor 1 shows. Slide it "
            "down as you descend, and after the last floor turn the dungeon over to meet the boss."
        ),
        shuffle,
        phrase(
            "Tuck loot so that only its strip shows: items under the hero's left edge, skills "
            "under the hero's bottom edge, XP under the level card's right edge, and potions under "
            "its bottom edge."
        ),
    ]
