"""Sentences that must do what they say, or be warned of."""

import pytest

from tests.games.party.tables import (
    ASH_POWER,
    game,
    hero_of,
    hp,
    monster_hp,
    offered,
    power,
    set_text,
    who,
)
from tests.script import feed, transcript
from tests.support import diagnostics_of, pack_of

rule = pytest.mark.rule
COVER = "{when: would_strike, whose: any, do: {redirect: self}}"
HIDE = "{when: would_strike, limit: always, do: {prevent: 2}}"
DWARFBANE = power("when: would_strike, if: {race: dwarf}, do: {add_damage: 1}")
BLESS = power("do: {lift_curse: {choose: character}}")


@rule("P78")
def test_a_redirected_strike_forgets_the_attackers_race_and_abilities():
    run = game(f"race: dwarf, abilities: [{HIDE}]", f"abilities: [{COVER}]", ogre=DWARFBANE)
    assert hp(feed(run, "miss", "use")) == [8, 5]


@rule("P78")
def test_a_redirected_strike_counts_the_victims_race_and_abilities():
    run = game("", f"race: dwarf, abilities: [{HIDE}, {COVER}]", ogre=DWARFBANE)
    assert hp(feed(run, "miss", "use")) == [8, 6]


@rule("P78")
def test_whoever_is_handed_a_strike_may_pass_it_on_once():
    passes = power("when: would_strike, limit: always, do: {redirect: left}")
    assert hp(feed(game(passes, passes, "", hero="birch"), "miss")) == [8, 8, 5]
    assert hp(feed(game(passes, passes, hero="birch"), "miss")) == [8, 5]


def cursed_birch(steps, **pieces):
    """Birch is cursed, and Ash is about to bounce, with a blessing in hand."""
    curse = f"curse: {{abilities: [{{when: battle_starts, do: {steps}}}]}}"
    birch = power("do: {add_damage: 3}")
    return feed(game(BLESS, birch, porch=curse, **pieces), "hit", "miss")


def plights(character):
    return (
        character.powerless,
        character.handicaps,
        character.extra_defense,
        character.lost_turns,
        character.away,
    )


@rule("P77")
@pytest.mark.parametrize(
    "step",
    [
        "disable_powers: true",
        "handicap: eyes_shut",
        "add_defense: -1",
        "lose_turn: true",
        "petrify: true",
    ],
)
def test_lifting_a_curse_ends_what_it_did(step):
    run = cursed_birch(f"{{{step}}}")
    assert plights(who(run, "birch")) != plights(who(run, "ash"))
    feed(run, ASH_POWER)
    assert plights(who(run, "birch")) == plights(who(run, "ash"))
    assert "characters/birch/1" in offered(feed(run, "hit"))


@rule("P77")
@pytest.mark.parametrize("when", ["battle_starts", "before_bounce"])
def test_lifting_a_curse_leaves_what_the_monster_did(when):
    humans = "{each: character, only: human}"
    steps = f"[{{disable_powers: {humans}}}, {{handicap: eyes_shut, to: {humans}}}]"
    ogre = power(f"when: {when}, do: {steps}")
    both = power("when: battle_starts, do: [{disable_powers: true}, {handicap: eyes_shut}]")
    curse = f"curse: {{{both}}}"
    run = feed(
        game(f"race: elf, {BLESS}", power("do: {heal: 1}"), porch=curse, ogre=ogre), "hit", "miss"
    )
    feed(run, ASH_POWER)
    assert not who(run, "birch").curses
    assert plights(who(run, "birch"))[:2] == (True, ["eyes_shut"])


@rule("P77")
@pytest.mark.parametrize(
    "effect",
    ["modify: {damage: -1}", "forbid: [heal], to: {each: character}", "grant: {forbid: [heal]}"],
)
def test_lifting_a_curse_ends_the_lasting_effects_that_it_laid_and_no_others(effect):
    def lasting():
        return [each.effect for name in ("ash", "birch") for each in who(run, name).coaster.effects]

    ogre = power("when: battle_starts, do: {modify: {defense: 1}, to: {each: character}}")
    run = cursed_birch(f"{{{effect}}}", ogre=ogre)
    others = [key for key in lasting() if key.startswith("monsters/")]
    assert len(lasting()) > len(others) == 2
    feed(run, ASH_POWER)
    assert lasting() == others


@rule("P79")
def test_a_monster_that_heals_as_it_dies_fights_on_and_its_last_slayer_is_the_hero():
    run = game(ogre="hp: 2, " + power("when: dies, limit: once_per_encounter, do: {heal: 5}"))
    assert monster_hp(feed(run, "hit")) == 2
    assert hero_of(feed(run, "hit")) == "birch"


@rule("P79")
def test_a_character_who_heals_on_falling_gets_up():
    run = game("hp: 3, " + power("when: knocked_out, do: {heal: 2}"), "")
    assert hp(feed(run, "miss", "use")) == [2, 8]


@rule("P79")
def test_a_character_who_escapes_on_falling_saves_the_party():
    run = game("hp: 1, " + power("when: knocked_out, limit: always, do: {escape: true}"))
    assert "The party gets away" in transcript(feed(run, "miss"))


@rule("P79")
def test_a_healing_for_everyone_passes_over_the_fallen():
    ogre = power("when: knocked_out, do: {heal: 2, to: {each: character}}")
    assert hp(feed(game("hp: 1", "", ogre=ogre), "miss")) == [0, 8]


@rule("P80")
def test_a_second_form_appears_and_nothing_else_starts_again():
    roar = power("when: battle_starts, do: {damage: 1, to: {each: character}}")
    run = game(
        ogre="hp: 2, " + power("when: dies, do: {become: ghost}"),
        porch=power("when: battle_starts, do: {damage: 2, to: hero}"),
        more=f"monsters: [{{name: Ghost, level: 1, hp: 3, damage: 1, set_aside: true, {roar}}}]",
    )
    assert hp(run) == [6, 8]
    assert hp(feed(run, "hit")) == [5, 7]


LAST_BLOW = power("when: knocked_out, limit: always, do: {damage: 3, to: monster}")


@rule("P81")
def test_a_falling_character_hurts_the_monster_and_may_slay_it():
    assert monster_hp(feed(game(f"hp: 1, {LAST_BLOW}", ""), "miss")) == 7
    assert hero_of(feed(game("", f"hp: 1, {LAST_BLOW}", ogre="hp: 5"), "hit", "miss")) == "birch"


@rule("P81")
@pytest.mark.parametrize("test", ["", "if: {type: fire},", "if: {monster_hp_at_most: 99},"])
def test_a_fall_to_a_trap_hurts_no_monster(test):
    blow = LAST_BLOW.replace("do:", f"{test} do:")
    run = game(f"hp: 1, {blow}", "", porch="trap: {damage: 1}", ogre="types: fire")
    assert monster_hp(feed(run, "ash", "miss")) == 10


@pytest.mark.parametrize(
    ("piece", "ability", "text"),
    [
        (
            "ogre",
            "when: hits, do: {become: king}",
            "After a hit that it survives, it becomes **King**.",
        ),
        ("ogre", "when: hits, do: {heal: 1}", "After a hit that it survives, it heals 1 HP."),
        (
            "ogre",
            "when: hits, do: [{damage: 1, to: character}, {become: king}]",
            "After a character hits it, they take 1 damage and it becomes **King** if it survives.",
        ),
        (
            "purse",
            "when: hits, do: {heal: 1, to: monster}",
            "After you land a hit that the monster survives, it heals 1 HP.",
        ),
        (
            "ogre",
            "when: would_strike, do: {damage: 1, to: attacker}",
            "When it strikes a character, the attacker takes 1 damage.",
        ),
    ],
)
def test_the_text_says_whom_and_when_as_it_is_played(piece, ability, text):
    pack = pack_of(set_text(**{piece: power(ability)}))
    kind = "monsters" if piece == "ogre" else "treasures"
    assert pack.print["faces"][kind][piece]["rules"] == [text]


def warnings(**pieces):
    found = diagnostics_of(set_text(**pieces), fit=False)
    return [(each.severity, each.code, each.hint) for each in found if each.severity != "note"]


@pytest.mark.parametrize(
    ("piece", "ability", "advice"),
    [
        ("ogre", "when: battle_starts, do: {heal: 3}", "`hp`"),
        ("purse", "when: battle_ends, do: {damage: 3, to: monster}", "`when: battle_starts`"),
        ("purse", "when: battle_ends, do: {heal: 3}", "`add_defense`"),
        ("purse", "when: dies, do: {damage: 3, to: monster}", "`when: hits`"),
        ("purse", "when: dies, do: {disable_powers: monster}", "`when: battle_starts`"),
        ("purse", "when: dies, do: {lose_turn: true}", "`when: battle_ends`"),
        ("ogre", "when: dies, do: {handicap: eyes_shut, to: character}", "`when: battle_ends`"),
        ("purse", "when: knocked_out, do: {add_defense: 1}", "`revive`"),
        ("purse", "when: hits, do: {revive: 1}", "`heal`"),
        ("purse", "when: would_strike, do: {redirect: self}", "`whose: any`"),
    ],
)
def test_a_step_that_would_do_nothing_is_warned_of_with_what_to_use(piece, ability, advice):
    ((severity, code, hint),) = warnings(**{piece: power(ability)})
    assert (severity, code) == ("warning", "does-nothing") and advice in hint


def test_a_curse_that_ends_before_its_trigger_is_warned_of():
    abilities = power("when: room_entered, do: {damage: 1}")
    assert [code for _, code, _ in warnings(porch=f"curse: {{{abilities}}}")] == ["does-nothing"]
    assert warnings(porch=f"curse: {{lasts: until_removed, {abilities}}}") == []


@pytest.mark.parametrize(
    "ability",
    [
        "when: knocked_out, limit: single_use, do: [{revive: 1}, {add_defense: 1}]",
        "when: battle_ends, do: [{damage: 2}, {heal: 1}]",
        "when: would_strike, whose: any, do: {redirect: self}",
    ],
)
def test_a_step_that_an_earlier_one_makes_room_for_is_left_alone(ability):
    assert warnings(purse=power(ability)) == []


@pytest.mark.parametrize(
    "ability", ["when: dies, do: {heal: 1}", "when: battle_starts, do: {become: ogre}"]
)
def test_a_monster_that_comes_back_for_ever_is_warned_of(ability):
    assert [code for _, code, _ in warnings(ogre=power(ability))] == ["trigger-loop"]
