"""The scenario table, with an Eel, an Imp and a Wolf to be summoned."""

from tests.games.party.tables import game, set_text


def _more(eel="", imp="", wolf=""):
    return f"""monsters: [
        {{name: Eel, hp: 2, damage: 1, underling: true, {eel}}},
        {{name: Imp, hp: 4, damage: 2, set_aside: true, {imp}}},
        {{name: Wolf, hp: 4, damage: 1, companion: true, {wolf}}}]"""


def _pieces(eel="", imp="", wolf="", beside="", **pieces):
    if beside:
        first = f"monster: ogre, room: porch, treasure: purse, with: [{beside}]"
        pieces["dungeon"] = f"levels: [[{{{first}}}]], {pieces.get('dungeon', '')}"
    return pieces | {"more": _more(eel, imp, wolf)}


def fight(*characters, **pieces):
    """`beside` names the monsters that start beside the Ogre."""
    return game(*characters, **_pieces(**pieces))


def fight_text(*characters, **pieces):
    return set_text(*characters, **_pieces(**pieces))


def foes(run):
    return [(each.name, each.hp) for each in run.state.table.monsters()]


def friends(run):
    return [(each.name, each.hp) for each in run.state.table.companions if each.hp]


def powers(*texts):
    return "abilities: [" + ", ".join(f"{{{text}}}" for text in texts) + "]"


OGRE, SECOND, THIRD = "the monster", "monster 2", "monster 3"
