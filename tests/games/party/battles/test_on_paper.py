"""Bigger battles as they are worded, checked and printed."""

import pytest

import delvekit
from delvekit.games import get_game
from delvekit.games.party.print.faces import rules_of
from delvekit.games.party.setup import piles_of
from delvekit.games.party.words import coasters_of
from delvekit.pack.markup import plain
from delvekit.press import selection
from delvekit.press.job import Job
from tests.games.party.battles.fights import fight_text
from tests.games.party.tables import power
from tests.support import diagnostics_of, pack_of

KINDS = {"ogre": "monsters", "wolf": "monsters", "porch": "rooms", "purse": "treasures"}
PHASES = "reverse: Imp, " + power("when: dies, do: {become: Imp}")
SENTENCES = [
    (
        "ogre",
        "when: round_ends, if: {round: even}, do: {heal: 1}",
        "At the end of each even round, it heals 1 HP.",
    ),
    ("ogre", "when: round_ends, do: {heal: 1}", "At the end of each round, it heals 1 HP."),
    (
        "ogre",
        "when: round_ends, if: {round: 2}, do: {escape: monster, with: treasure}",
        "At the end of round 2, it flees with the treasure.",
    ),
    (
        "porch",
        "when: round_ends, if: {round: {at_least: 4}}, do: {damage: 1, to: {each: party}}",
        "At the end of each round from round 4 on, each character and companion takes 1 damage.",
    ),
    (
        "ogre",
        "when: round_starts, do: {summon: Eel, up_to: 3}",
        "At the start of each round, it summons an Eel (at most 3 in play).",
    ),
    (
        "ogre",
        "when: appears, do: {summon: Imp, count: 4, as: underling}",
        "When it appears, it summons 4 copies of Imp as underlings.",
    ),
    (
        "ogre",
        "when: hits, limit: single_use, do: {summon: {copy: self}, count: 2, hp: 3, instead: true}",
        "Single use: after a hit that it survives, it splits into 2 copies of "
        "itself, each with 3 HP.",
    ),
    (
        "ogre",
        "when: dies, whose: other_monster, do: {heal: 2}",
        "When another monster dies, this monster heals 2 HP.",
    ),
    (
        "ogre",
        "when: would_hit, whose: other_monster, do: {redirect: self}",
        "When a character hits another monster, this monster takes the hit instead.",
    ),
    (
        "ogre",
        "when: hits, whose: any, do: {add_defense: 1, to: monster}",
        "After a character hits any monster, that monster gets +1 Defense this battle.",
    ),
    (
        "ogre",
        "when: dies, do: {damage: 3, to: leader}",
        "When it dies, the monsters' leader takes 3 damage.",
    ),
    (
        "ogre",
        "when: would_strike, do: {add_damage: {per: monsters}}",
        "When it strikes a character, it deals +1 damage for each monster in the battle.",
    ),
    (
        "ogre",
        "when: would_hit, if: {monsters: {at_least: 2}}, do: {prevent: all}",
        "When a character hits it, if the battle has 2 monsters or more, the damage is prevented.",
    ),
    (
        "ogre",
        "when: round_ends, do: {heal: 1, to: {each: other_monster}}",
        "At the end of each round, each other monster heals 1 HP.",
    ),
    (
        "ogre",
        "when: strikes, do: {damage: 1, to: {each: neighbour}}",
        "After it strikes a character, each character next to them takes 1 damage.",
    ),
    (
        "ogre",
        "when: round_starts, do: {summon: {copy: last_defeated}}",
        "At the start of each round, it raises the last monster defeated.",
    ),
    (
        "porch",
        "when: room_entered, do: {summon: Eel, count: 2}",
        "On entering, summon 2 copies of Eel for the coming battle.",
    ),
    (
        "porch",
        "when: room_entered, do: {summon: Wolf}",
        "On entering, summon a Wolf as the hero's companion.",
    ),
    (
        "porch",
        "when: appears, if: {level: {at_least: 3, of: monster}}, do: {add_defense: 1, to: monster}",
        "When a monster appears, if its level is 3 or more, it gets +1 Defense this battle.",
    ),
    (
        "purse",
        "limit: once_per_dungeon, do: {summon: {copy: last_defeated}}",
        "[star] Once per dungeon: before you bounce, raise the last monster "
        "defeated as your companion.",
    ),
    (
        "purse",
        "limit: single_use, do: {summon: Wolf, stays: true}",
        "Single use: before you bounce, summon a Wolf as your companion, until it falls.",
    ),
    (
        "purse",
        "when: would_strike, whose: neighbour, limit: once_per_encounter, do: {redirect: self}",
        "Once per encounter: when the monster strikes a neighbouring character, "
        "take the strike instead.",
    ),
    (
        "purse",
        "when: would_hit, whose: companion, do: {add_damage: 1}",
        "When your companion hits, it deals +1 damage.",
    ),
    (
        "purse",
        "when: would_hit, do: {add_damage: {per: wounds}}",
        "When you hit, deal +1 damage for each HP you have lost.",
    ),
    (
        "purse",
        "limit: single_use, do: [{damage: 1, to: {choose: monster}}, {lose_turn: same}]",
        "Single use: before you bounce, a monster of your choice takes 1 damage "
        "and loses its next strike.",
    ),
    (
        "purse",
        "limit: single_use, do: {revive: 2, to: {each: fallen}}",
        "Single use: before you bounce, each knocked-out character gets back up with 2 HP.",
    ),
    (
        "wolf",
        "when: round_ends, do: {heal: 1, to: owner}",
        "At the end of each round, its owner heals 1 HP.",
    ),
    (
        "wolf",
        "when: would_hit, if: {type: undead}, do: {add_damage: 2}",
        "When it hits an Undead monster, it deals +2 damage.",
    ),
    (
        "wolf",
        "when: strikes, do: {damage: 1, to: monster}",
        "After the monster strikes it, that monster takes 1 damage.",
    ),
]


@pytest.mark.parametrize(("piece", "ability", "sentence"), SENTENCES)
def test_it_reads_as_a_person_would_write_it(piece, ability, sentence):
    pack = pack_of(fight_text(**{piece: power(ability)}))
    assert plain(rules_of(pack, coasters_of(pack).get(KINDS[piece], piece))[0]) == sentence


@pytest.mark.parametrize(
    ("pieces", "code", "severity"),
    [
        ({"ogre": power("when: dies, do: {summon: {copy: self}}")}, "trigger-loop", "error"),
        ({"ogre": power("when: appears, do: {summon: Ogre}")}, "trigger-loop", "error"),
        ({"ogre": power("when: dies, do: {become: Wolf}")}, "misplaced-role", "error"),
        ({"ogre": power("when: hits, do: {summon: Imp, stays: true}")}, "misplaced-role", "error"),
        (
            {"ogre": power("when: hits, do: {escape: hero, with: treasure}")},
            "misplaced-role",
            "error",
        ),
        ({"ogre": power("when: hits, do: {heal: 1, to: owner}")}, "misplaced-role", "error"),
        (
            {"ogre": power("when: hits, do: {heal: 1, to: {each: fallen}}")},
            "does-nothing",
            "warning",
        ),
        ({"ogre": power("when: would_hit, do: {redirect: self}")}, "does-nothing", "warning"),
        ({"porch": power("when: hits, whose: any, do: {summon: Imp}")}, "misplaced-role", "error"),
        (
            {"porch": power("when: room_entered, if: {round: 1}, do: {summon: Imp}")},
            "misplaced-role",
            "error",
        ),
        (
            {"purse": power("do: {summon: Imp}"), "imp": power("when: hits, do: {heal: 1}")},
            "does-nothing",
            "warning",
        ),
        ({"beside": "Wolf"}, "misplaced-role", "error"),
        ({"ogre": "reverse: Imp"}, "does-nothing", "warning"),
        ({"ogre": PHASES, "imp": "reverse: King"}, "two-backs", "error"),
    ],
)
def test_a_misuse_is_reported(pieces, code, severity):
    found = diagnostics_of(fight_text(**pieces), fit=False)
    assert (code, severity) in [(each.code, each.severity) for each in found]


def kit_of(*characters, **pieces):
    pack = pack_of(fight_text(*characters, **pieces))
    return pack, get_game("party").played().kit(pack, delvekit.start(pack).rules.setup)


@pytest.mark.parametrize(
    ("pieces", "aside"),
    [
        ({}, {}),
        ({"beside": "Eel, Eel"}, {"eel": 2}),
        ({"ogre": power("when: appears, do: {summon: Eel, count: 4}")}, {"eel": 4}),
        ({"ogre": power("when: round_starts, do: {summon: Eel}")}, {"eel": 8}),
        ({"ogre": power("when: round_starts, do: {summon: Eel, up_to: 3}")}, {"eel": 3}),
        (
            {
                "ogre": power(
                    "when: hits, limit: single_use, do: {summon: {copy: self}, "
                    "count: 2, instead: true}"
                )
            },
            {"ogre": 1},
        ),
        (
            {"beside": "Imp, Imp", "imp": power("when: dies, do: {summon: Eel, count: 2}")},
            {"imp": 2, "eel": 4},
        ),
        (
            {"beside": "Imp, Imp", "imp": power("when: dies, do: {become: Eel}")},
            {"imp": 2, "eel": 2},
        ),
        ({"ogre": PHASES}, {}),
        (
            {
                "ogre": power("when: round_starts, do: {summon: Eel, up_to: 3}"),
                "porch": power("when: battle_starts, do: {summon: Eel}"),
            },
            {"eel": 4},
        ),
    ],
)
def test_the_kit_holds_enough_of_what_is_called_for(pieces, aside):
    assert {id: n for _, id, n in kit_of(**pieces)[1].aside} == aside


@pytest.mark.parametrize(
    ("pieces", "headings"),
    [
        ({}, []),
        ({"ogre": power("when: round_ends, do: {heal: 1}")}, ["Rounds."]),
        ({"beside": "Imp", "imp": "defense: 1"}, ["Several monsters.", "A monster's Defense"]),
        ({"purse": power("do: {summon: Wolf}")}, ["A companion"]),
        (
            {"ogre": PHASES, "imp": power("when: hits, do: {escape: self}")},
            ["A monster that flees", "Two forms."],
        ),
    ],
)
def test_the_sheet_explains_just_the_additions_in_use(pieces, headings):
    paragraphs = dict(kit_of(**pieces)[1].sections)["Play"][4:]
    assert [each.split("**")[1] for each in paragraphs] == headings


def test_the_sheet_counts_what_is_set_aside_and_speaks_of_underlings_only_if_there_are_any():
    sections = dict(kit_of(beside="Eel, Eel, Imp")[1].sections)
    assert sections["Build the stack"][0].startswith("Set aside **Imp** and 2 copies of **Eel**,")
    assert sections["Play"][4].endswith("they leave once only they remain.")
    assert dict(kit_of(beside="Imp")[1].sections)["Play"][4].endswith("in play at once.")


@pytest.mark.rule("P105")
def test_a_reverse_is_printed_on_the_back_and_never_drawn():
    pack = pack_of(
        fight_text(ogre="reverse: King", king="level: 1", dungeon="levels: [1], boss: Imp")
    )
    assert piles_of(pack, pack.of("dungeons")[0])["monsters", 1].odds() == {"ogre": 1}
    job = Job(pack)
    faces = {order.piece["id"]: back for order, _, back in job.faces(selection.own(pack))}
    assert "king" not in faces
    assert faces["ogre"] == job.compositor.compose("monsters", pack.piece("monsters", "king")).front
    apart = Job(pack, {"backs": "none"}).faces(selection.own(pack))
    assert "ogre-back" in [order.piece["id"] for order, _, _ in apart]
