"""Crowded battles put together at random: whatever `check` lets through is played to its end."""

import json
from random import Random

import pytest

import delvekit
from delvekit.engine import Decision
from delvekit.games import get_game
from delvekit.games.party.bot import SmartBot
from delvekit.games.party.words import VOCABULARY
from tests.games.party.battles.fights import fight_text
from tests.support import diagnostics_of, pack_of

ROLES = ["self", "character", "attacker", "monster", "leader", "owner", "left", "right", "hero"]
POOLS = ["neighbour", "fallen", "companion", "party", "monster", "other_monster", "underling"]
TARGETS = ROLES + [{how: pool} for how in ("each", "choose", "random") for pool in POOLS]
CALLED = ["eel", "imp", "wolf", *({"copy": of} for of in ("self", "monster", "last_defeated"))]
TERMS = {"count": "d4", "hp": {"half": "hp"}, "as": "underling", "stays": True, "instead": True}
WHENS = [name for name, each in VOCABULARY.game.triggers.items() if name.isidentifier()]


def a_step(random):
    pick = random.choice
    return pick(
        [
            {"summon": pick(CALLED)} | {k: v for k, v in TERMS.items() if random.random() < 0.15},
            {"summon": pick(CALLED)},
            {"become": pick(["imp", "king"])},
            {pick(["damage", "damage", "heal", "revive", "add_defense"]): 3, "to": pick(TARGETS)},
            {pick(["escape", "lose_turn", "redirect", "petrify", "disable_powers"]): pick(TARGETS)},
            {pick(["lose_treasure", "lift_curse"]): pick(TARGETS)},
            {"add_damage": pick(["d6", {"count": {"each": pick(POOLS)}}])},
            {"damage": "d6", "to": {"least": "hp", "among": pick(POOLS)}},
            {pick(["extra_attack", "bounce_again"]): True},
        ]
    )


def a_sound_pack(random):
    data = json.loads(fight_text("", "", "", beside="Eel, Imp"))
    data["figures"] = {"stalemate_bounces": 30}
    holders = [
        each for kind in ("characters", "monsters", "rooms", "treasures") for each in data[kind]
    ]
    for holder in holders:
        holder["abilities"] = [
            {
                "when": random.choice(WHENS),
                "do": [a_step(random) for _ in range(random.choice([1, 2]))],
            }
            | ({"whose": "any"} if random.random() < 0.2 else {})
            for _ in range(4)
        ] + [{"manual": "Smile."}]
    written = [f"{json.dumps(each)}, " for holder in holders for each in holder["abilities"][:-1]]
    # One ability a line, so that a diagnostic's line says which to drop.
    text = json.dumps(data)
    for ability in written:
        text = text.replace(ability, f"\n{ability[:-1]}\n")
    while faulty := {
        d.place.line for d in diagnostics_of(text, fit=False) if d.severity == "error"
    }:
        text = "\n".join(line for n, line in enumerate(text.split("\n"), 1) if n not in faulty)
    return pack_of(text)


@pytest.mark.parametrize("seed", range(4))
def test_a_crowded_battle_is_printed_and_played_out(seed):
    random = Random(seed)
    pack = a_sound_pack(random)
    for game in range(4):
        run = delvekit.start(pack, seed=game, skill=0.6)
        bot = SmartBot(run.rules.facts(), random)
        while asked := run.request:
            table = run.state.table
            fighters = table.fighters()
            assert len({who.key for who in fighters}) == len(fighters)
            assert len([each for each in table.monsters() if each.hp]) <= 8
            assert run.status()
            if random.random() < 0.03 and (gauges := run.gauges()):
                run.correct(random.choice(gauges).key, random.choice([0, 1]))
            elif isinstance(asked, Decision) and game % 2:
                run.answer(bot.answer(asked, lambda run=run: run.rules.view(run.state, None)))
            else:
                run.answer(random.choice(list(asked.options)))
        assert run.fork().status() == run.status()
    assert get_game("party").played().kit(pack, run.rules.setup).pieces
