"""The pieces that one dungeon needs, and the sheet that says how to set them out."""

from collections import Counter

from delvekit.diagnostics import UsageError, series
from delvekit.dialect.english import several
from delvekit.dialect.kits import from_your_box
from delvekit.engine import Setup
from delvekit.games.fighter.boards import BOARD_KINDS, sides
from delvekit.games.fighter.extras import extras, how_to_play
from delvekit.games.fighter.faces import set_out
from delvekit.games.fighter.plan import DRAWN, Plan
from delvekit.games.kits import Kit, bold_name
from delvekit.pack import Pack


def kit(pack: Pack, setup: Setup, pool: bool = False) -> Kit:
    if setup.dungeon is None:
        raise UsageError("A kit is that of one dungeon: name it with --dungeon.")
    plan = Plan(pack, pack.piece("dungeons", setup.dungeon))
    copies = _copies(plan, setup, pool)
    pieces = [(kind, id, n) for kind, ids in copies.items() for id, n in ids.items()]
    # The setup sheet has the rules, so the reference sheet stays out.
    made = {kind: each for kind, each in extras(pack).items() if kind != "references"}
    pieces += [(kind, each["id"], each["count"]) for kind in made for each in made[kind]]
    sections = [
        ("You need", [_needs(pack, setup), *from_your_box(pack, pieces)]),
        ("Set up", [*set_out(plan), _table(pack)]),
        *how_to_play(pack, setup.options),
    ]
    return Kit(pieces, plan.dungeon["name"], sections, DRAWN)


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
    # Cards spell their throws out; a room has space only for the name.
    boards = [b for k in BOARD_KINDS for id in copies[k] for b in sides(pack, k, pack.piece(k, id))]
    throws = (id for board in boards for room in board.rooms.values() for id in room.throws)
    return copies | {"throws": Counter(dict.fromkeys(throws, 1))}


def _needs(pack: Pack, setup: Setup) -> str:
    white = several(pack.figures["supply"]["white_dice"], "white die", "white dice")
    party = series([bold_name(pack, "heroes", id) for id in setup.party])
    return f"A red, a blue and a green die, {white} and a hard table. The party: {party}."


def _table(pack: Pack) -> str:
    treasury = pack.figures["treasury"]
    dice = several(treasury["white_dice"], "white die", "white dice")
    return (
        "Join the target's pages and put it in the middle. Lay the boards exit to entrance. "
        "Shuffle each level apart, level I uppermost, and keep other level IV monsters for when "
        f"the tower is empty. Shuffle the equipment. Put {treasury['gold']} gold and {dice} in the "
        "treasury. Choose a leader, who starts with the hero dice and the token undefeated."
    )
