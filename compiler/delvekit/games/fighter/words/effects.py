"""What this game declares in order to host events and effects (F74–F92)."""

from delvekit.abilities.effects.hosting import TARGETED, Deed, Hosting, Modifiable, damage, healing
from delvekit.games.fighter.pieces import card_for
from delvekit.games.fighter.words.voice import Voice
from delvekit.phrases import Pattern

_BOTH = ("hero", "monster")

HOSTING = Hosting(
    like="any_time",
    players="hero",
    durations={
        "fight_starts": Pattern("until the next fight has started"),
        "throws": Pattern("until after the next throw"),
        "hits": Pattern("until after the next hit"),
        "misses": Pattern("until after the next miss"),
        "clean_up": Pattern("until clean-up"),
    },
    voice=lambda pack, ability: Voice(pack, card_for(ability), ability),
    modifiable=[
        Modifiable("max_hp", Pattern("{n} maximum HP"), _BOTH, good=0.5),
        Modifiable("damage", Pattern("{n} Damage"), _BOTH, is_used=True),
        Modifiable("defense", Pattern("{n} Defense"), _BOTH, good=0.7, is_used=True),
    ],
    deeds=[
        damage(),
        healing(),
        Deed(TARGETED, Pattern("be targeted by abilities"), Pattern("is targeted"), -1.0),
        Deed("rethrow", Pattern("rethrow"), Pattern("rethrows")),
        Deed("throw_again", Pattern("throw once more"), Pattern("throws once more")),
        Deed("add_damage", Pattern("add to a throw"), Pattern("adds to a throw")),
        Deed("multiply_damage", Pattern("multiply a section"), Pattern("multiplies a section")),
        Deed("set_section", Pattern("raise a section"), Pattern("raises a section")),
        Deed("prevent", Pattern("prevent damage"), Pattern("prevents damage"), has_amount=True),
        Deed("reflect", Pattern("deal damage back"), Pattern("deals damage back"), has_amount=True),
        Deed("capture", Pattern("capture a monster"), Pattern("captures a monster")),
        Deed("party_damage", Pattern("strengthen all hits"), Pattern("strengthens all hits")),
        Deed("weaken", Pattern("weaken the monster"), Pattern("weakens the monster")),
        Deed("immune", Pattern("become immune"), Pattern("becomes immune")),
        Deed("cancel_abilities", Pattern("cancel abilities"), Pattern("cancels abilities")),
        Deed("destroy_equipment", Pattern("destroy equipment"), Pattern("destroys equipment")),
        Deed("strike_everyone", Pattern("strike everyone"), Pattern("strikes everyone")),
        Deed("counts_as_miss", Pattern("turn hits to misses"), Pattern("turns hits to misses")),
        Deed("dare", Pattern("be dared"), Pattern("is dared"), kinds=("hero",)),
        Deed("ban", Pattern("ban a die"), Pattern("bans a die")),
        Deed("set_damage", Pattern("fix a throw's damage"), Pattern("fixes a throw's damage")),
        Deed("steal", Pattern("steal"), Pattern("steals"), 2.0, kinds=("monster",)),
        Deed("become", Pattern("change form"), Pattern("changes form"), 5.0, kinds=("monster",)),
        Deed("escape", Pattern("end a fight by flight"), Pattern("ends a fight by flight")),
        Deed("revive", Pattern("wake"), Pattern("wakes"), 2.0, True),
        Deed("skip_turn", Pattern("miss a turn"), Pattern("misses a turn"), -0.5, kinds=("hero",)),
        Deed("regain_die", Pattern("take back a die"), Pattern("takes back a die"), 2.0),
        Deed(
            "impose_throw",
            Pattern("be given a special throw"),
            Pattern("is given a special throw"),
            -2.0,
            kinds=("hero",),
        ),
        Deed(
            "cancel_throw",
            Pattern("be spared a special throw"),
            Pattern("is spared a special throw"),
            kinds=("hero",),
        ),
    ],
    goods={
        "hp": Pattern("HP"),
        "gold": Pattern("gold"),
        "white_dice": Pattern("white dice"),
        "equipment": Pattern("equipment"),
    },
    anyone={"hero": {"each": "hero"}, "monster": "monster"},
    usual_when={"hero": "hits"},
    heard_by={
        "hero": ("fight_starts", "throws", "hits", "misses", "struck", "clean_up"),
        "monster": ("hits", "misses"),
    },
)
HOSTING.stands += ("impose_throw", "cancel_throw")
