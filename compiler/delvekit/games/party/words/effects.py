"""What this game declares in order to host events and effects (P130 to P143)."""

from typing import Final

from delvekit import abilities
from delvekit.abilities import Ability, Data, Holder
from delvekit.abilities.effects import hosting
from delvekit.abilities.effects.hearing import hearing_of
from delvekit.abilities.effects.hosting import STANDING, Deed, Modifiable, damage, healing
from delvekit.diagnostics import FieldPath
from delvekit.games.party.pieces import BEARERS
from delvekit.games.party.words.triggers import OUTSIDE, TRIGGERS
from delvekit.games.party.words.voice import Voice
from delvekit.pack import Source
from delvekit.phrases import THEY, Noun, Pattern

_BOTH: Final = ("character", "monster")
_DURATIONS: Final = {
    "room_entered": Pattern("until the next room has been entered"),
    "battle_starts": Pattern("until the next battle has started"),
    "round_starts": Pattern("until the next round has started"),
    "turn_starts": Pattern("until {their} next turn has started"),
    "hits": Pattern("until after {their} next hit"),
    "misses": Pattern("until after {their} next miss"),
    "strikes": Pattern("until after {their} next wound from a strike"),
    "turn_ends": Pattern("until the end of {their} turn"),
    "round_ends": Pattern("until the end of the round"),
    "knocked_out": Pattern("until knocked out"),
    "dies": Pattern("until a monster dies"),
    "battle_ends": Pattern("until the battle ends"),
    "between_encounters": Pattern("until the encounter ends"),
    "game_ends": Pattern("for the rest of the dungeon"),
}
_ON_A_MONSTER: Final = {
    "turn_starts": Pattern("until the next turn has started"),
    "hits": Pattern("until after it is next hit"),
    "misses": Pattern("until after it is next missed"),
    "strikes": Pattern("until after its next strike that does damage"),
    "turn_ends": Pattern("until the end of a turn spent on it"),
    "knocked_out": Pattern("until a character is knocked out"),
}
_ON_THE_TABLE: Final = {
    "turn_starts": Pattern("until the next turn has started"),
    "hits": Pattern("until after the next hit"),
    "misses": Pattern("until after the next miss"),
    "strikes": Pattern("until after the next strike that does damage"),
    "turn_ends": Pattern("until the end of the turn"),
    "knocked_out": Pattern("until a character is knocked out"),
}
_TREASURE: Final = Pattern("a treasure")


class Hosting(hosting.Hosting):
    def duration(self, until: str, kind: str, who: Noun | None) -> str:
        own = _ON_A_MONSTER if kind == "monster" else _DURATIONS if kind else _ON_THE_TABLE
        return own.get(until, _DURATIONS[until])(their=(who or THEY).own)


def _with_treasure(name: str, act: Pattern, acts: Pattern, good: float) -> Deed:
    return Deed(name, act, acts, good, False, True, good < 0, _TREASURE, True)


_DEEDS: Final = [
    damage(),
    healing(),
    Deed("gain", Pattern("gain gems"), Pattern("gains gems"), 0.3, True, True),
    Deed("lose", Pattern("lose gems"), Pattern("loses gems"), -0.3, True, True, True),
    _with_treasure("gain_treasure", Pattern("gain {what}"), Pattern("gains {what}"), 2.0),
    _with_treasure("lose_treasure", Pattern("lose {what}"), Pattern("loses {what}"), -2.0),
    _with_treasure(
        "steal_treasure", Pattern("have {what} stolen"), Pattern("has {what} stolen"), -2.0
    ),
    _with_treasure(
        "disable_treasure", Pattern("have {what} disabled"), Pattern("has {what} disabled"), -1.0
    ),
    Deed(
        "fail_trap",
        Pattern("fail to disarm a trap"),
        Pattern("fails to disarm a trap"),
        -3.0,
        is_ruled=True,
        kinds=("character",),
        caused=Pattern("{act} on {source}"),
        averted=Pattern("it counts as disarmed"),
    ),
    Deed(
        "strike",
        Pattern("strike"),
        Pattern("strikes"),
        2.0,
        is_ruled=True,
        kinds=("monster",),
        averted=Pattern("it does not"),
    ),
    Deed("set_gems", Pattern("change a treasure's worth"), Pattern("changes a treasure's worth")),
    Deed("borrow_power", Pattern("have a power borrowed"), Pattern("has a power borrowed"), 1.0),
    Deed("reverse_play", Pattern("reverse play"), Pattern("reverses play"), 0.1),
    Deed(
        "give_treasure", Pattern("get a treasure as a gift"), Pattern("gets a treasure as a gift")
    ),
    Deed("lay_curse", Pattern("take a curse"), Pattern("takes a curse"), -3.0, is_ruled=True),
    Deed("pass_curse", Pattern("take over a curse"), Pattern("takes over a curse"), -3.0),
    Deed("lift_curse", Pattern("get free of curses"), Pattern("gets free of curses"), 3.0),
    Deed("revive", Pattern("get back up"), Pattern("gets back up"), 2.0, True),
    Deed("add_damage", Pattern("add to a blow"), Pattern("adds to a blow"), 1.0, True),
    Deed("multiply_damage", Pattern("multiply Damage"), Pattern("multiplies Damage"), 2.0),
    Deed("prevent", Pattern("prevent damage"), Pattern("prevents damage"), 1.0, True),
    Deed("redirect", Pattern("take another's blow"), Pattern("takes another's blow"), -1.0),
    Deed("bounce_again", Pattern("bounce again"), Pattern("bounces again"), 2.0),
    Deed("extra_attack", Pattern("give an extra attack"), Pattern("gives an extra attack"), 2.0),
    Deed("hit_instead", Pattern("turn a miss into a hit"), Pattern("turns a miss into a hit"), 3.0),
    Deed("extra_strike", Pattern("take an extra strike"), Pattern("takes an extra strike"), -2.0),
    Deed("start_over", Pattern("start an ability over"), Pattern("starts an ability over"), 1.0),
    Deed("add_defense", Pattern("get extra Defense"), Pattern("gets extra Defense"), 1.0, True),
    Deed("add_trap_attempts", Pattern("get extra attempts"), Pattern("gets extra attempts")),
    Deed("escape", Pattern("escape"), Pattern("escapes")),
    Deed("petrify", Pattern("turn to stone"), Pattern("turns to stone"), -5.0),
    Deed("lose_turn", Pattern("lose a turn"), Pattern("loses a turn"), -2.0),
    Deed("disable_powers", Pattern("lose all powers"), Pattern("loses all powers"), -2.0),
    Deed("handicap", Pattern("get a handicap"), Pattern("gets a handicap"), -1.0),
    Deed("forfeit", Pattern("owe a forfeit"), Pattern("owes a forfeit"), -0.1),
    Deed("become", Pattern("cause a change of form"), Pattern("causes a change of form"), 3.0),
    Deed("summon", Pattern("summon"), Pattern("summons"), 3.0),
    Deed("look_at", Pattern("look ahead"), Pattern("looks ahead"), 0.1, is_ruled=True),
    Deed(
        "skip_encounter", Pattern("skip an encounter"), Pattern("skips an encounter"), is_ruled=True
    ),
    Deed(
        "put_next", Pattern("reorder the stack"), Pattern("reorders the stack"), 0.1, is_ruled=True
    ),
    Deed("skip", Pattern("skip part of an encounter"), Pattern("skips part of an encounter")),
    Deed("fight", Pattern("start a fight"), Pattern("starts a fight"), -3.0),
    Deed("swap_monster", Pattern("swap the monster"), Pattern("swaps the monster")),
    Deed(
        "add_treasure",
        Pattern("add treasure to an encounter"),
        Pattern("adds treasure to an encounter"),
        1.5,
        True,
    ),
    Deed("add_encounter", Pattern("add an encounter"), Pattern("adds an encounter"), -1.0),
    Deed("refresh", Pattern("refresh an ability"), Pattern("refreshes an ability"), 2.0),
]
HOSTING: Final = Hosting(
    like="round_starts",
    players="character",
    durations=_DURATIONS,
    voice=Voice,
    modifiable=[
        Modifiable("max_hp", Pattern("{n} maximum HP"), _BOTH, good=0.3),
        Modifiable("damage", Pattern("{n} Damage"), _BOTH, is_used=True),
        Modifiable("defense", Pattern("{n} Defense"), _BOTH, good=0.5, is_used=True),
    ],
    deeds=_DEEDS,
    goods={"hp": Pattern("HP"), "gems": Pattern("gems"), "treasure": _TREASURE},
    usual_when={"character": "before_bounce"},
    anyone={"monster": {"each": "monster"}},
    heard_by={
        "character": [each.name for each in TRIGGERS],
        "monster": [each.name for each in TRIGGERS if each.name not in OUTSIDE],
    },
)


class Vocabulary(abilities.Vocabulary):
    def ability(
        self,
        data: Data,
        holder: Holder,
        source: Source,
        when: str | None = None,
        limit: str = "always",
        steps_at: FieldPath | None = None,
    ) -> Ability:
        """A granted ability is read as its bearer's own, and an event may have a character."""
        is_borne = holder.bearer == "character"
        if holder.is_granted:
            holder.roles |= frozenset(BEARERS if is_borne else ["self"])
        if "modify" in data or "forbid" in data:
            limit = "always"
        ability = super().ability(data, holder, source, when, limit, steps_at)
        if holder.is_granted and is_borne and ability.when != STANDING:
            ability.optional = ability.limit != "always" or bool(ability.costs)
        hearing = hearing_of(ability)
        if hearing and "character" in (hearing.kind, hearing.by.kind if hearing.by else ""):
            ability.supplied |= frozenset(["character"])
        return ability
