"""For each verb, the smart bot takes a plainly good use and declines a plainly bad one."""

import pytest

from delvekit.games.onedeck.words import VOCABULARY
from tests.games.onedeck.tables import boss_fight, fight, game, power, say, skill
from tests.games.onedeck.test_effects import HARD, smart
from tests.games.verbs import own_verbs

NOTHING, RUIN = "{add_counter: {wax: 1}}", "{damage: 9}"
BOONS = {
    "gain": "{strength: 6}", "roll": "{heroic: 1}", "store": "1", "increase": "4, dice: all",
    "change": "6, dice: all", "flip": "all", "recolor": "heroic, dice: all", "reroll": "all",
    "prevent": "{hearts: 2}", "damage_to_time": "2, time_each: 1", "heal": "2", "regain_time": "2",
    "gain_potion": "1", "add_door": "1", "skip_to_loot": "true", "remove_box": "1",
    "wound_boss": "2", "return_to_deck": "true", "keep": "1", "save": "1", "take_back": "all",
}  # fmt: skip
HARMS = {
    "discard": "1", "damage": "1", "spend_time": "2", "lose_potion": "1", "item_to_xp": "true",
    "add_box": "{strength: 5, hearts: 2}", "become": "Ghost",
    "raise_boxes": "2", "uncover": "1", "set_aside": "1",
    "increase": "-1, dice: all", "change": "1, dice: all",
}  # fmt: skip
AT_THE_BOSS = {"wound_boss", "become"}
GHOST = "bosses: [{name: Ghost, health: 9, boxes: [{magic: 6, hearts: 3, skulls: 1}]}]"


def prefers(verb, step, other):
    """Whether it takes the step rather than the other, whichever is written first."""
    picks = []
    for ways, key in (((step, other), "way 1"), ((other, step), "way 2")):
        choice = "do: {{one_of: [{}, {}]}}".format(*ways)
        moments = VOCABULARY.verbs[verb].triggers or ["placing"]
        pieces, answers = {"ogre": HARD, "more": GHOST}, "2 2 2 2"
        hero = "damage: 2"
        if verb == "take_back":
            hero, answers = "aside: [magic]", "2 2 2"
        if "placing" in moments:
            pieces["ash"] = f"counters: {{wax: 0}}, {skill(choice)}"
            answers += ", use ash knack"
        else:
            when = "flees" if "flees" in moments else "faced"
            foe = "king" if verb in AT_THE_BOSS else "ogre"
            pieces[foe] = f"counters: {{wax: 0}}, {power(f'when: {when}, {choice}')}"
            answers = "door, ogre, flee" if when == "flees" else ""
        start = boss_fight if verb in AT_THE_BOSS else game if "flee" in answers else fight
        run = say(start(heroes=[hero], **pieces), answers)
        assert list(run.request.options) == ["way 1", "way 2"]
        picks.append(smart(run) == key)
    assert picks[0] == picks[1], "they are worth the same"
    return picks[0]


def test_every_verb_that_can_be_chosen_is_put_to_the_bot():
    verbs = own_verbs(VOCABULARY)
    reckoned = {name for name, moment in VOCABULARY.game.triggers.items() if moment.only_reckons}
    standing = {name for name, verb in verbs.items() if set(verb.triggers or "?") <= reckoned}
    assert {*BOONS, *HARMS} == verbs.keys() - standing - {"lose"}  # It has no goods to lose.


@pytest.mark.parametrize("verb", BOONS)
def test_it_takes_a_boon_unless_that_is_ruinous(verb):
    step = f"{{{verb}: {BOONS[verb]}}}"
    assert prefers(verb, step, NOTHING)
    assert not prefers(verb, f"[{step}, {RUIN}]", NOTHING)


@pytest.mark.parametrize("verb", HARMS)
def test_it_declines_a_harm_but_prefers_it_to_ruin(verb):
    step = f"{{{verb}: {HARMS[verb]}}}"
    assert not prefers(verb, step, NOTHING)
    assert prefers(verb, step, RUIN)
