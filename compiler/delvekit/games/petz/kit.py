"""What one scenario needs on the table, and the sheet that says how to set it out."""

from itertools import chain

from delvekit.diagnostics import series
from delvekit.dialect.english import several
from delvekit.dialect.kits import from_your_box
from delvekit.engine import Setup
from delvekit.games.kits import Kit, bold_name
from delvekit.games.petz.extras import extras
from delvekit.games.petz.pieces import NOUNS, stands_of
from delvekit.games.petz.plan import ROWS, Plan
from delvekit.games.petz.setup import plan_of
from delvekit.games.petz.spaces import space_name
from delvekit.games.petz.stalls import goods
from delvekit.games.petz.summary import summary
from delvekit.pack import Pack, Piece


def kit(pack: Pack, setup: Setup, pool: bool = False) -> Kit:
    plan = plan_of(pack, setup)
    copies = {kind: plan.reserved[kind] + pile.to_print(pool) for kind, pile in plan.piles.items()}
    copies["exhibitions"].update(plan.finals)
    pieces = [("dungeons", setup.dungeon, 1)] if setup.dungeon else []
    pieces += [(kind, id, n) for kind in NOUNS for id, n in copies[kind].items()]
    made = extras(pack)
    pieces += [
        (kind, piece["id"], n)
        for kind, found in made.items()
        for piece in found
        if (n := _copies(plan, piece))
    ]
    fittings = ["boards, need cards and tokens"] * any(each["owned"] for each in made["boards"])
    sections = [
        ("The table", _table(plan) + from_your_box(pack, pieces, *fittings)),
        ("Each player", _player(pack)),
        ("Each round", [*chain(*summary(pack.figures, setup.options, setup.players))]),
    ]
    return Kit(
        pieces, f"{plan.dungeon['name']}, for {setup.players} players", sections, list(plan.piles)
    )


def _copies(plan: Plan, piece: Piece) -> int:
    if piece["id"].startswith(("display", "burrow", "screen")):
        return plan.players
    if piece["id"] == "blocker":
        return plan.blocked[1].total()
    if piece["id"] == "size":
        return int(piece["count"]) * plan.players // 4
    return piece["count"] if piece.get("player", 1) <= plan.players else 0


def _dealt(plan: Plan, row: str, round: int) -> str:
    kind, slots = ROWS.get(row, row), plan.slots[row, round]
    noun = f"{row} pet" if kind == "pets" else NOUNS[kind]
    named = [bold_name(plan.pack, kind, id) for id in slots if id]
    drawn = [several(slots.count(None), f"drawn {noun}")] * (None in slots)
    return series(named + drawn)


def _table(plan: Plan) -> list[str]:
    pack, blocked = plan.pack, plan.blocked[1]
    said = [
        "Lay out the central, market, progress and reputation boards. Set aside those named below, "
        "and shuffle the rest face down by kind, and the need cards by colour. The potions and "
        f"tokens are the supply. The game lasts {several(plan.rounds, 'round')}. On the progress "
        "board, face down:"
    ]
    for round in range(1, plan.rounds + 1):
        if tiles := list(
            filter(None, (_dealt(plan, k, round) for k in ("exhibitions", "customers")))
        ):
            said.append(f"Round {round}: {'; '.join(tiles)}.")
    finals = [bold_name(pack, "exhibitions", id) for id in plan.finals]
    said += [f"At the end, face up: {series(finals)}."] * bool(finals)
    rows = filter(None, (_dealt(plan, row, 1) for row in ROWS))
    stands = [
        goods(each) for name, each in stands_of(pack.figures, {}).items() if not blocked[name]
    ]
    said.append(f"On the market boards, face up: {'; '.join(rows)}.")
    said.append(f"On the open food stands: {'; '.join(stands)}.")
    if blocked:
        spaces = series([space_name(space) for space in blocked.elements()])
        said.append(
            f"Blockers start on {spaces}. Nobody may use a blocked space, and a blocked stand "
            "holds no food. From round 2 they take one step along the arrows before the refresh."
        )
    return said


def _player(pack: Pack) -> list[str]:
    start = pack.figures["start"]
    rounds = series([str(round) for round in start["waiting"]])
    return [
        f"Take a pet display, a burrow, a screen, {several(start['imps'], 'imp')}, {start['gold']} "
        f"gold, and {several(start['cards'], 'need card')} of each colour, kept secret. Put "
        f"{start['manure']} manure in the printed cage, and your marker on {start['reputation']} "
        "reputation."
        + f" Put an imp on the progress board at each of rounds {rounds}."
        * bool(rounds),
        "Player 1 takes the starting flag, and the others sit clockwise. Put the hourglass on "
        "round 1. When you buy a pet, put a marker on its size: the bars up to the marker are "
        "active. Tokens are not limited; use anything if they run out.",
    ]
