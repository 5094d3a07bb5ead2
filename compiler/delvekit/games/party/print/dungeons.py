"""What a dungeon's coaster says of its stack, and of the campaign that it is in."""

from delvekit.games.party.pieces import Coaster
from delvekit.games.party.setup import STACKED, before_the_boss, draw_filters
from delvekit.games.party.words.voice import Voice
from delvekit.pack import Pack, Piece
from delvekit.pack.markup import escape
from delvekit.phrases import Pattern, all_of, any_of, phrase, plural, sentence

_NOUNS = {
    "rooms": Pattern("room"),
    "monsters": Pattern("monster"),
    "treasures": Pattern("treasure"),
}


def dungeon_rules(pack: Pack, coaster: Coaster) -> list[str]:
    dungeon = pack.piece("dungeons", coaster.id)
    return [*_drawn(pack, dungeon), *_gates(pack, coaster, dungeon), *onward(pack, dungeon)]


def _drawn(pack: Pack, dungeon: Piece) -> list[str]:
    said = []
    for kind in STACKED:
        noun = _NOUNS[kind]()
        allowed = [
            each.some(pack, noun) for each in draw_filters(dungeon) if each.among(pack, kind)
        ]
        if allowed:
            named = [pack.find(kind, each) for each in dungeon["draw"] if isinstance(each, str)]
            allowed += [escape(piece["name"]) for piece in named if piece]
            some = any_of(allowed)
            said.append(phrase("Each {piece} that is drawn must be {some}.", piece=noun, some=some))
    return said


def _gates(pack: Pack, coaster: Coaster, dungeon: Piece) -> list[str]:
    said = []
    encounters = before_the_boss(dungeon) if coaster.gates else []
    for key, gate in coaster.gates.items():
        behind = [at for at, each in enumerate(encounters) if key in each.gates]
        if not behind:
            continue
        level, test = encounters[behind[0]].level, gate.test.say(Voice(pack, gate))
        if len(behind) == len([each for each in encounters if each.level == level]):
            rule = phrase("enter level {n} only if {test}", n=level, test=test)
        else:
            rule = plural(
                "enter encounter {numbers} only if {test}",
                "enter encounters {numbers} only if {test}",
                len(behind),
                numbers=all_of([at + 1 for at in behind]),
                test=test,
            )
        said.append(sentence(rule))
    return said


def onward(pack: Pack, dungeon: Piece) -> list[str]:
    if "next" not in dungeon:
        return []
    keep, name = dungeon.get("keep", {}), escape(pack.names["dungeons"][dungeon["next"]])
    most = keep.get("treasures", 0)
    kept = []
    if most == "all":
        kept.append(phrase("all their treasures"))
    elif most:
        kept.append(plural("{n} treasure", "{n} treasures", most))
    kept += [phrase("their curses")] if keep.get("curses") else []
    kept += [phrase("their gems")] if keep.get("gems") else []
    kept += [phrase("their counters")] if keep.get("counters") else []
    if not kept:
        return [phrase("**Next:** {dungeon}.", dungeon=name)]
    return [phrase("**Next:** {dungeon}. Everyone keeps {kept}.", dungeon=name, kept=all_of(kept))]
