"""The pieces that one dungeon needs, and the sheet that says how to set them out."""

from collections import Counter

from delvekit.engine import Setup
from delvekit.games.fighter.pieces import BOARD_KINDS, KINDS, later_forms, sides
from delvekit.games.fighter.print.additions import additions
from delvekit.games.fighter.print.extras import extras, how_to_play
from delvekit.games.fighter.print.faces import dungeon_rules, set_out
from delvekit.games.fighter.setup import DRAWN, Plan
from delvekit.games.fighter.words.voice import GOODS
from delvekit.games.kits import Kit, bold_name, dungeon_of, from_your_box
from delvekit.pack import Pack
from delvekit.phrases import Plural, all_of, phrase

_NOUNS = {
    "heroes": Plural("{n} hero", "{n} heroes"),
    "monsters": Plural("{n} monster", "{n} monsters"),
    "bosses": Plural("{n} boss", "{n} bosses"),
    "equipment": Plural("{n} equipment card", "{n} equipment"),
    "throws": Plural("{n} throw", "{n} throws"),
    "targets": Plural("{n} target", "{n} targets"),
    "maps": Plural("{n} map", "{n} maps"),
    "boss_boards": Plural("{n} boss board", "{n} boss boards"),
    "dungeons": Plural("{n} dungeon", "{n} dungeons"),
}


def kit(pack: Pack, setup: Setup, pool: bool = False) -> Kit:
    plan = Plan(pack, dungeon_of(pack, setup))
    copies = _copies(plan, setup, pool)
    pieces = [(kind, id, n) for kind, ids in copies.items() for id, n in ids.items()]
    # The setup sheet has the rules, so the reference sheet stays out.
    made = {kind: each for kind, each in extras(pack).items() if kind != "references"}
    pieces += [(kind, each["id"], each["count"]) for kind in made for each in made[kind]]
    rules, new = list(how_to_play(pack, setup.options)), list(additions(pack, pieces))
    sections = [
        (phrase("You need"), [*_needs(pack, setup, copies), *from_your_box(pack, pieces, _NOUNS)]),
        (phrase("Set up"), [*set_out(plan), _table(pack), *dungeon_rules(pack, plan.dungeon)]),
        *rules,
        *new,
    ]
    of_play, added = [name for name, _ in rules], [line for _, lines in new for line in lines]
    return Kit(pieces, plan.dungeon["name"], sections, DRAWN, of_play=of_play, added=added)


def _copies(plan: Plan, setup: Setup, pool: bool) -> dict[str, Counter[str]]:
    pack, tower = plan.pack, plan.tower()
    beyond = max(0, plan.longest_route() - sum(plan.sizes))  # F21
    last = tower[-1].pile
    last.size = last.supply if pool and beyond else last.size + beyond
    copies = {
        "dungeons": Counter([plan.dungeon["id"]]),
        "heroes": Counter(setup.party),
        "monsters": sum((tier.pile.to_print(pool) for tier in tower), plan.named),
        "bosses": plan.bosses().to_print(pool),
        "equipment": plan.deck().to_print(pool),
        "maps": plan.maps().to_print(pool) + Counter(id for id, _ in plan.named_maps),
        "boss_boards": plan.boss_boards().to_print(pool),
        "targets": Counter([plan.target["id"]]),
    }
    for id in list(copies["bosses"]):
        copies["bosses"] |= Counter(later_forms(pack, pack.piece("bosses", id)))
    copies["boss_boards"] += plan.named_backs
    backs = plan.backs()
    if pool or plan.maps().supply < plan.drawn_maps:
        copies["boss_boards"] += Counter(backs.first | backs.rest)
        for id in copies["boss_boards"]:
            copies["boss_boards"][id] = min(
                copies["boss_boards"][id], pack.piece("boss_boards", id)["count"]
            )
    # Cards spell their throws out; a room has space only for the name.
    boards = [b for k in BOARD_KINDS for id in copies[k] for b in sides(pack, k, pack.piece(k, id))]
    throws = (id for board in boards for room in board.rooms.values() for id in room.throws)
    return copies | {"throws": Counter(dict.fromkeys(throws, 1))}


def _needs(pack: Pack, setup: Setup, copies: dict[str, Counter[str]]) -> list[str]:
    said = [
        phrase(
            "A red, a blue and a green die, {white} and a hard table. The party: {party}.",
            white=GOODS["white_dice"](pack.figures["supply"]["white_dice"]),
            party=all_of([bold_name(pack, "heroes", id) for id in setup.party]),
        )
    ]
    if any("counters" in pack.piece(kind, id) for kind in KINDS for id in copies[kind]):
        said.append(phrase("Some beads or coins, for the counters that cards name."))
    return said


def _table(pack: Pack) -> str:
    treasury = pack.figures["treasury"]
    return phrase(
        "Join the target's pages and put it in the middle. Lay the boards exit to entrance. "
        "Shuffle each level apart, level I uppermost, and keep other level IV monsters for when "
        "the tower is empty. Shuffle the equipment. Put {gold} and {dice} in the "
        "treasury. Choose a leader, who starts with the hero dice and the token undefeated.",
        gold=GOODS["gold"](treasury["gold"]),
        dice=GOODS["white_dice"](treasury["white_dice"]),
    )
