"""What this game declares in order to host events and effects (O82–O90)."""

from typing import Final

from delvekit.abilities import Ability
from delvekit.abilities.effects.hearing import hearing_of
from delvekit.abilities.effects.hosting import Deed, Hosting, Modifiable, damage, healing
from delvekit.games.onedeck.pieces import granted_power
from delvekit.games.onedeck.words.triggers import EVENTS
from delvekit.games.onedeck.words.voice import Voice
from delvekit.phrases import Pattern

BOXES: Final = frozenset(("boxes", "wide_boxes", "small_boxes"))
_HERO: Final = ("hero",)
_OF_A_HERO: Final = {
    *("damage", "heal", "drink", "use", "use_skill", "use_feat", "targeted", "gain", "roll"),
    *("store", "increase", "change", "flip", "recolor", "reroll", "discard", "item_to_xp", "grant"),
    *("keep", "save", "set_aside", "take_back"),
}
"""The events that always happen to some one hero."""


def has_a_hero(ability: Ability) -> bool:
    """Whether a foe's event or standing effect is sure to have a hero in question (O83)."""
    heard = hearing_of(ability)
    names = [heard.deed.name] if heard else ability.data.get("forbid", ())
    return BOXES.isdisjoint(ability.data.get("modify", ())) and _OF_A_HERO.issuperset(names)


HOSTING: Final = Hosting(
    like="placing",
    players="hero",
    durations={
        "after_roll": Pattern("until after the next roll"),
        "encounter_ends": Pattern("until the encounter ends"),
        "turn_ends": Pattern("until the turn ends"),
        "descends": Pattern("until you descend"),
    },
    voice=lambda pack, ability: Voice(pack, granted_power(ability)),
    modifiable=[
        Modifiable("strength", Pattern("{n}\u00a0[strength] per roll"), _HERO, 0.6, True),
        Modifiable("agility", Pattern("{n}\u00a0[agility] per roll"), _HERO, 0.6, True),
        Modifiable("magic", Pattern("{n}\u00a0[magic] per roll"), _HERO, 0.6, True),
        Modifiable("heroic", Pattern("{n}\u00a0[heroic] per roll"), _HERO, 0.6, True),
        Modifiable("max_hp", Pattern("{n} health"), _HERO, 0.3),
        Modifiable("healing", Pattern("{n} healing from potions"), _HERO, 0.4, True),
        Modifiable("boxes", Pattern("{n} to every box's number"), good=-1.0),
        Modifiable("wide_boxes", Pattern("{n} to every wide box's number"), good=-0.3),
        Modifiable("small_boxes", Pattern("{n} to every small box's number"), good=-0.7),
    ],
    deeds=[
        damage(),
        healing(),
        Deed("drink", Pattern("drink a potion"), Pattern("drinks a potion"), is_ruled=True),
        Deed("spend_time", Pattern("spend [time]"), Pattern("spends [time]"), -0.25, True, True),
        Deed("flee", Pattern("flee"), Pattern("flees"), 0.5, is_ruled=True),
        Deed("trade", Pattern("trade dice"), Pattern("trades dice"), 0.5, is_ruled=True),
        Deed("use_skill", Pattern("use a skill"), Pattern("uses a skill"), is_ruled=True),
        Deed("use_feat", Pattern("use a feat"), Pattern("uses a feat"), is_ruled=True),
        Deed("targeted", Pattern("be targeted by abilities"), Pattern("is targeted"), -1.0),
        Deed("gain", Pattern("gain dice"), Pattern("gains dice"), 0.6),
        Deed("roll", Pattern("roll extra dice"), Pattern("rolls extra dice"), 0.6),
        Deed("store", Pattern("store dice"), Pattern("stores dice"), 0.6),
        Deed("increase", Pattern("raise or lower dice"), Pattern("raises or lowers dice"), 0.3),
        Deed("change", Pattern("change dice"), Pattern("changes dice"), 0.3),
        Deed("flip", Pattern("flip dice"), Pattern("flips dice"), 0.3),
        Deed("recolor", Pattern("recolour dice"), Pattern("recolours dice"), 0.3),
        Deed("reroll", Pattern("reroll dice"), Pattern("rerolls dice"), 0.3),
        Deed("keep", Pattern("keep dice"), Pattern("keeps dice"), 0.6),
        Deed("save", Pattern("save dice"), Pattern("saves dice"), 0.6),
        Deed("set_aside", Pattern("set dice aside"), Pattern("sets dice aside"), -0.8),
        Deed("take_back", Pattern("take dice back"), Pattern("takes dice back"), 0.8),
        Deed("discard", Pattern("lose dice to a rule"), Pattern("loses dice to a rule"), -0.6),
        Deed("prevent", Pattern("prevent consequences"), Pattern("prevents consequences"), 1.0),
        Deed(
            "damage_to_time", Pattern("turn damage to time"), Pattern("turns damage to time"), 0.5
        ),
        Deed("add_door", Pattern("deal extra doors"), Pattern("deals extra doors"), 0.2),
        Deed("regain_time", Pattern("regain [time]"), Pattern("regains [time]"), 0.25),
        Deed("item_to_xp", Pattern("give up an item"), Pattern("gives up an item"), -1.0),
        Deed("gain_potion", Pattern("find potions"), Pattern("finds potions"), 2.0),
        Deed("lose_potion", Pattern("lose potions"), Pattern("loses potions"), -2.0, runs_out=True),
        Deed("skip_to_loot", Pattern("skip to the loot"), Pattern("skips to the loot"), 2.0),
        Deed(
            "return_to_deck", Pattern("shuffle a card back"), Pattern("shuffles a card back"), -1.0
        ),
        Deed("add_box", Pattern("add a box"), Pattern("adds a box"), -1.0),
        Deed("remove_box", Pattern("ignore a box"), Pattern("ignores a box"), 1.0),
        Deed("uncover", Pattern("uncover a box"), Pattern("uncovers a box"), -1.0),
        Deed("raise_boxes", Pattern("raise the boxes"), Pattern("raises the boxes"), -1.0),
        Deed("wound_boss", Pattern("deal extra wounds"), Pattern("deals extra wounds"), 1.0),
        Deed("become", Pattern("change the boss"), Pattern("changes the boss"), -1.0),
        Deed("refresh", Pattern("ready an ability"), Pattern("readies an ability"), 1.0),
    ],
    goods={
        "strength": Pattern("[strength]"),
        "agility": Pattern("[agility]"),
        "magic": Pattern("[magic]"),
    },
    heard_by={"hero": [when for when in EVENTS if when != "placing"]},
)
