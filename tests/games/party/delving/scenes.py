"""Shorthand for scenarios outside the battle. The Ogre and the King each fall to one hit."""

import delvekit
from tests.games.party.tables import game, set_text
from tests.script import feed
from tests.support import pack_of

SPARES = (
    "treasures: [{name: Ring, kind: valuable, gems: 3}, {name: Axe, kind: weapon, gems: 2,"
    " abilities: [{when: would_hit, do: {add_damage: 1}}]}]"
)
IMP = "monsters: [{name: Imp, level: 2, hp: 1, damage: 1}], rooms: [{name: Attic, level: 2}]"
HEX = (
    "rooms: [{name: Shrine, level: 1, set_aside: true, curse: {lasts: until_removed, abilities: ["
    "{when: before_bounce, do: {damage: 1}}, {when: hits, do: {pass_curse: left}}]}}]"
)
WIN = ("hit", "ash")
"""Ash slays the monster, and keeps the treasure."""


def does(when, steps, more=""):
    return f"abilities: [{{when: {when}, do: {steps}, {more}}}]"


def delve(*characters, **pieces):
    return game(*characters, **{"ogre": "hp: 1", "king": "hp: 1"} | pieces)


def rich(*characters, **pieces):
    """Ash has the Purse, and is about to bounce at the King, or to do as the Hall says."""
    return feed(delve(*characters, **pieces), *WIN)


def pack(*characters, **pieces):
    return pack_of(set_text(*characters, **pieces))


def gems(run):
    table = run.state.table
    return [run.rules.coasters.gems_of(who, table) for who in table.characters]


def curses(run):
    return [[held.id for held in who.curses] for who in run.state.table.characters]


def foe(run):
    return run.state.table.monster.name


def advice(run):
    asked = run.request
    maker = delvekit.games.get_game("party").play.smart_bot
    return maker(run.rules.facts(), None).answer(asked, lambda: run.view(asked.seat))
