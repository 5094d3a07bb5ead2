"""What would print and do nothing is a warning, whose hint names what to write."""

import pytest

from tests.games.fighter import tables as fighter
from tests.games.onedeck import tables as onedeck
from tests.games.onedeck.tables import floors, power, skill
from tests.support import diagnostics_of


def deck(**abilities):
    written = {piece: power(text) for piece, text in abilities.items()}
    if "keep" in written:
        written["keep"] = floors(written["keep"])
    return onedeck.set_text(**written)


def knack(text):
    return onedeck.set_text(ash=skill(text))


def foe(piece, text):
    return fighter.set_text(**{piece: power(text)})


def hero(steps):
    return fighter.set_text(f"red: {{when: throws, do: {steps}}}", "")


def spell(speed, step):
    card = f"{{name: Hex, fatigue: 1, speed: {speed}, do: {{{step}}}}}"
    return f"game: lords\nname: Test\nuses: [base]\ncombat_cards: [{card}]"


def year_end(steps):
    room = f"{{name: Exit, abilities: [{{when: year_ends, do: {steps}}}]}}"
    return f"game: lords\nname: Test\nuses: [base]\nrooms: [{room}]"


def artifact(steps):
    piece = f"{{name: Chest, abilities: [{{do: {steps}}}]}}"
    return f"game: petz\nname: Test\nuses: [base]\nartifacts: [{piece}]"


def found(text):
    return [each for each in diagnostics_of(text, fit=False) if each.severity != "note"]


IDLE = {
    "boss-spends-time": (deck(king="when: faced, do: {spend_time: 2}"), "`damage`"),
    "boss-adds-time": (deck(king="when: consequences, do: {add_time: 2}"), "`add_hearts`"),
    "boss-prevents-time": (deck(king="when: faced, do: {prevent: {time: 1}}"), "`hearts`"),
    "boss-counts-doors": (deck(king="when: faced, do: {damage: {per: open_door}}"), "`wound`"),
    "time-on-a-wound": (deck(ash="when: wounded, do: {spend_time: 1}"), "`damage`"),
    "foe-counts-wounds": (deck(ogre="when: faced, do: {damage: {per: wound}}"), "`floor`"),
    "foe-limits-doors": (deck(ogre="do: {doors: 3}"), "on a floor"),
    "door-after-exploring": (knack("when: explores, do: {add_door: 1}"), "`doors`"),
    "door-on-the-stairs": (deck(keep="when: descends, do: {add_door: 1}"), "floor_starts"),
    "partners-die": (deck(ogre="when: rolled, do: {discard: it, to: partner}"), "`discard: 1`"),
    "monster-adds-to-a-miss": (foe("ogre", "when: misses, do: {add_damage: 2}"), "`when: hits`"),
    "rethrow-and-add": (hero("[{rethrow: true}, {add_damage: 2}]"), "`damage`"),
    "rethrow-and-prevent": (hero("[{prevent: 1}, {rethrow: true}]"), "of its own"),
    "slow-withdraw": (spell("slow", "withdraw: all"), "`speed: fast`"),
    "slow-discard": (spell("slow", "discard: one"), "`lose: {monsters: 1}`"),
    "slow-weaken": (spell("slow", "weaken: 1"), "`speed: fast`"),
    "slow-taunt": (spell("slow", "taunt: true"), "`speed: fast`"),
    "slow-wages": (spell("slow", "pay_monsters: wage, or: exhaust"), "`speed: fast`"),
    "late-poison": (year_end("[{poison: 1}, {damage: 1}]"), "round_ends"),
    "late-healing": (year_end("{heal: 1}"), "round_ends"),
    "late-reordering": (year_end("{reorder: reverse}"), "round_ends"),
    "late-effect": (year_end("{modify: {power: -1}, to: front, until: year_ends}"), "round_ends"),
    "two-foods": (artifact("[{hold: meat}, {hold: vegetables}]"), "`one_of`"),
}
HURT = "when: faced, do: {damage: 1}, if: "
ROB = "do: {take_gold: 1}, if: "
NEVER = {
    "combat-as-peril": (deck(ogre=HURT + "{in: peril}"), "only in a combat"),
    "peril-as-combat": (deck(pit=HURT + "{in: combat}"), "only in a peril"),
    "floor-at-the-boss": (deck(keep=HURT + "{in: boss}"), "boss's own rules"),
    "boss-as-peril": (deck(king=HURT + "{in: peril}"), "only in a combat"),
    "boss-xp": (deck(king=HURT + "{xp_at_least: 2}"), "no XP"),
    "boss-doors": (deck(king=HURT + "{open_doors_at_least: 1}"), "no doors"),
    "monster-as-boss": (foe("ogre", ROB + "{boss: true}"), "it is not a boss"),
    "boss-as-monster": (foe("king", ROB + "{boss: false}"), "it is a boss"),
    "another-type": (foe("ogre", ROB + "{type: ooze}"), "not ooze itself"),
    "hurt-on-arrival": (foe("ogre", ROB + "{hp_at_most: 3}"), "appears with 7 HP"),
}
SOUND = {
    "foe-spends-time": deck(ogre="when: faced, do: {spend_time: {per: open_door}}"),
    "boss-counts-wounds": deck(king="when: faced, if: {in: boss}, do: {damage: {per: wound}}"),
    "door-on-fleeing": knack("when: flees, do: {add_door: 1}"),
    "hurt-later": foe("ogre", "when: hits, if: {hp_at_most: 3}, do: {add_damage: -1}"),
    "rethrow-or-add": hero("{one_of: [{rethrow: true}, {add_damage: 2}]}"),
    "rethrow-and-damage": hero("[{rethrow: true}, {damage: 2}]"),
    "fast-withdraw": spell("fast", "withdraw: all"),
    "slow-shield": spell("slow", "shield: 1"),
    "parting-shot": year_end("[{reorder: reverse}, {damage: 1}]"),
    "either-food": artifact("{one_of: [{hold: meat}, {hold: vegetables}]}"),
}


@pytest.mark.parametrize(("text", "hint"), IDLE.values(), ids=IDLE)
def test_a_step_that_would_do_nothing_is_a_warning(text, hint):
    [said] = found(text)
    assert (said.severity, said.code) == ("warning", "does-nothing")
    assert hint in said.hint


@pytest.mark.parametrize(("text", "why"), NEVER.values(), ids=NEVER)
def test_a_condition_that_its_own_piece_cannot_meet_is_a_warning(text, why):
    [said] = found(text)
    assert (said.severity, said.code) == ("warning", "impossible-condition")
    assert why in said.message


@pytest.mark.parametrize("text", SOUND.values(), ids=SOUND)
def test_the_same_words_pass_where_they_work(text):
    assert found(text) == []
