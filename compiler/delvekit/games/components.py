"""Kinds of piece, counted in words, for a list of components."""

from delvekit.pack.markup import escape
from delvekit.phrases import Plural, phrase, title

_COUNTED = {
    "add_ons": Plural("{n} add-on", "{n} add-ons"),
    "adventurers": Plural("{n} adventurer", "{n} adventurers"),
    "artifacts": Plural("{n} artifact", "{n} artifacts"),
    "basic_skills": Plural("{n} basic skill", "{n} basic skills"),
    "boards": Plural("{n} board", "{n} boards"),
    "boss_boards": Plural("{n} boss board", "{n} boss boards"),
    "boss_cards": Plural("{n} boss card", "{n} boss cards"),
    "bosses": Plural("{n} boss", "{n} bosses"),
    "cages": Plural("{n} cage", "{n} cages"),
    "campaigns": Plural("{n} campaign sheet", "{n} campaign sheets"),
    "cards": Plural("{n} card", "{n} cards"),
    "characters": Plural("{n} character", "{n} characters"),
    "coasters": Plural("{n} coaster", "{n} coasters"),
    "combat_cards": Plural("{n} combat card", "{n} combat cards"),
    "counter_tokens": Plural("{n} counter", "{n} counters"),
    "creatures": Plural("{n} creature", "{n} creatures"),
    "customers": Plural("{n} customer", "{n} customers"),
    "dungeon_boards": Plural("{n} dungeon board", "{n} dungeon boards"),
    "dungeons": Plural("{n} dungeon", "{n} dungeons"),
    "encounters": Plural("{n} encounter", "{n} encounters"),
    "equipment": Plural("{n} equipment card", "{n} equipment cards"),
    "event_tiles": Plural("{n} event tile", "{n} event tiles"),
    "events": Plural("{n} event", "{n} events"),
    "exhibitions": Plural("{n} exhibition", "{n} exhibitions"),
    "gem_tokens": Plural("{n} gem token", "{n} gem tokens"),
    "heroes": Plural("{n} hero", "{n} heroes"),
    "leaders": Plural("{n} leader token", "{n} leader tokens"),
    "levels": Plural("{n} level card", "{n} level cards"),
    "locations": Plural("{n} order card", "{n} order cards"),
    "maps": Plural("{n} map", "{n} maps"),
    "markers": Plural("{n} marker", "{n} markers"),
    "monsters": Plural("{n} monster", "{n} monsters"),
    "need_types": Plural("{n} card that explains a need", "{n} cards that explain needs"),
    "needs": Plural("{n} need card", "{n} need cards"),
    "order_boards": Plural("{n} order board", "{n} order boards"),
    "paired_dungeons": Plural("{n} dungeon for two heroes", "{n} dungeons for two heroes"),
    "paladins": Plural("{n} paladin", "{n} paladins"),
    "pets": Plural("{n} pet", "{n} pets"),
    "potions": Plural("{n} potion", "{n} potions"),
    "progress_boards": Plural("{n} progress board", "{n} progress boards"),
    "references": Plural("{n} reference", "{n} references"),
    "rooms": Plural("{n} room", "{n} rooms"),
    "rules_sheets": Plural("{n} sheet of rules", "{n} sheets of rules"),
    "screens": Plural("{n} screen", "{n} screens"),
    "stairs": Plural("{n} stairs card", "{n} stairs cards"),
    "targets": Plural("{n} target", "{n} targets"),
    "throws": Plural("{n} throw card", "{n} throw cards"),
    "titles": Plural("{n} title", "{n} titles"),
    "tokens": Plural("{n} token", "{n} tokens"),
    "trackers": Plural("{n} tracker", "{n} trackers"),
    "traps": Plural("{n} trap", "{n} traps"),
    "treasures": Plural("{n} treasure", "{n} treasures"),
    "treasuries": Plural("{n} treasury", "{n} treasuries"),
    "tunnels": Plural("{n} tunnel", "{n} tunnels"),
}


def counted(kind: str, n: int) -> str:
    """Markup. A kind that a game from elsewhere brings goes by its own name."""
    if kind in _COUNTED:
        return _COUNTED[kind](n)
    return phrase("{name}\u00a0×{n}", name=escape(title(kind)), n=n)
