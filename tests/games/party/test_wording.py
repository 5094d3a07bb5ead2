import pytest

from delvekit.pack.markup import plain
from tests.games.party.tables import power, set_text
from tests.support import pack_of

PIECES = {"ogre": "monsters", "porch": "rooms", "purse": "treasures"}


@pytest.mark.parametrize(
    ("piece", "ability", "text"),
    [
        ("ogre", "when: turn_ends, do: {heal: 1}", "After each attack it survives, it heals 1 HP."),
        (
            "ogre",
            "when: would_strike, if: {race: elf, class: thief}, do: {multiply_damage: 2}",
            "When it strikes an Elf Thief, its Damage is doubled.",
        ),
        (
            "porch",
            "when: would_strike, if: {not: {type: undead, boss: true}}, do: {prevent: 1}",
            "When the monster strikes a character, if it is not Undead or this is not the Boss "
            "encounter, 1 damage is prevented.",
        ),
        (
            "porch",
            "when: before_bounce, do: {handicap: eyes_shut, to: attacker}",
            "Each character bounces with eyes shut.",
        ),
        (
            "purse",
            "when: hits, limit: once_per_dungeon, do: [{heal: 1}, {heal: 2, to: left}]",
            "[star] Once per dungeon: after you hit, heal 1 HP, and the character to your left "
            "heals 2 HP.",
        ),
        (
            "purse",
            "when: hits, do: [{damage: 1, to: monster}, {heal: 1}]",
            "After you hit, the monster takes 1 damage and you heal 1 HP.",
        ),
        (
            "ogre",
            "when: dies, do: [{toss: {tails: {damage: 1, to: hero}}}, {lose_turn: hero}]",
            "When it dies, toss a coin: on tails, the hero takes 1 damage. "
            "Then the hero loses their next turn.",
        ),
        ("purse", "when: dies, manual: Gloat.", "When you slay a monster: Gloat."),
    ],
)
def test_an_ability_reads_as_english(piece, ability, text):
    faces = pack_of(set_text(**{piece: power(ability)})).print["faces"]
    assert faces[PIECES[piece]][piece]["rules"] == [text]


def test_names_stay_text_in_generated_rules():
    ability = "name: '*[gem]*', when: dies, do: {become: king}"
    pack = pack_of(set_text(ogre=power(ability), king="id: king, name: 'The **[heart]** {0}'"))
    (text,) = pack.print["faces"]["monsters"]["ogre"]["rules"]
    assert plain(text) == "*[gem]*. When it dies, it becomes The **[heart]** {0}."
    assert "\\[gem]" in text and "\\[heart]" in text
