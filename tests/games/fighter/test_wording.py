from pathlib import Path

import pytest

from delvekit.games import get_game
from delvekit.pack.markup import plain
from tests.games.fighter.tables import game, power, set_text, throw
from tests.games.verbs import own_verbs
from tests.script import transcript
from tests.support import pack_of

KINDS = {"ogre": "monsters", "charm": "equipment"}


def test_the_base_set_and_the_wishes_use_every_verb_and_cost():
    fighter = get_game("fighter")
    files = (Path(__file__).parents[2] / "wishes").glob("fighter*.yaml")
    packs = [pack_of(file.read_text("utf-8")) for file in files]
    words = [word for pack in packs for each in fighter.abilities(pack) for word in each.words()]
    assert {word.name for word in words} >= own_verbs(fighter.vocabulary).keys()
    goods = {word.resource.name for word in words if hasattr(word, "resource")}
    assert goods == fighter.vocabulary.game.resources.keys()


@pytest.mark.parametrize(
    ("piece", "ability", "text"),
    [
        ("ogre", "do: {take_gold: 2}", "When it appears, the treasury loses 2 gold."),
        ("ogre", "when: hits, do: {add_damage: -1}", "On a hit, it takes 1 less damage."),
        (
            "ogre",
            "when: misses, if: {die: [red, white]}, do: [{heal: 1}, {ban: red}]",
            "On a miss, if the die is red or white, it heals 1 HP and the red die cannot be thrown "
            "from then on.",
        ),
        (
            "charm",
            "limit: once_per_fight, if: {not: {boss: true}}, pay: {gold: 1}, do: {add_damage: 2}",
            "Once per fight: on a hit, if this is not the boss, you may pay 1 gold; if so, "
            "deal 2 more damage.",
        ),
        (
            "ogre",
            "do: {toss: {heads: {gain: {gold: 1}}, tails: {ban: red}}}",
            "When it appears, toss a coin: on heads, the treasury gains 1 gold; on tails, the red "
            "die cannot be thrown.",
        ),
        (
            "charm",
            "if: {hp: {at_most: half, of: monster}}, do: {add_damage: {per: white_dice}}",
            "On a hit, if the monster has half its HP or less, deal 1 more damage for each white "
            "die in the treasury.",
        ),
        (
            "charm",
            "when: fight_starts, do: [{immune: {random: hero}}, {heal: 2, to: same}]",
            "When a fight starts, a hero picked at random takes no damage from misses this fight "
            "and that hero heals 2 HP.",
        ),
        ("charm", "when: clean_up, manual: Take a bow.", "At clean-up: take a bow."),
    ],
)
def test_an_ability_reads_as_english(piece, ability, text):
    faces = pack_of(set_text(**{piece: power(ability)})).print["faces"]
    assert faces[KINDS[piece]][piece]["rules"] == [text]


def test_names_stay_text():
    odd = "*{0}* [heart] {x}"
    pieces = {
        "more": f"throws: [{{id: odd, name: '{odd}', how: Wave., penalty: 1}}]",
        "ogre": f"id: ogre, name: '{odd}', throw: odd",
        "porch": f"name: '{odd}'",
    }
    (text,) = pack_of(set_text(**pieces)).print["faces"]["monsters"]["ogre"]["rules"]
    assert plain(text) == f"{odd}. Wave." and "\\[heart]" in text
    told = transcript(throw(game(**pieces), "red", 1))
    assert f"Round 1: {odd}" in told and f"{odd} takes 1" in told
