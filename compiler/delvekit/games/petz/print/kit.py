"""What one scenario needs on the table, and the sheet that says how to set it out."""

from itertools import chain

from delvekit.engine import Setup
from delvekit.games.kits import Kit, bold_name, from_your_box
from delvekit.games.petz.pieces import BEARERS, NOUNS, pieces_of, stands_of
from delvekit.games.petz.print.additions import additions
from delvekit.games.petz.print.extras import extras
from delvekit.games.petz.print.summary import summary
from delvekit.games.petz.setup import ROWS, Plan, plan_of
from delvekit.games.petz.words.nouns import IMPS, goods, semicolons
from delvekit.games.petz.words.spaces import space_name
from delvekit.pack import Pack, Piece
from delvekit.pack.markup import escape
from delvekit.phrases import Plural, all_of, phrase, plural, sentences

_SPARES = 3
_COUNTED = {
    "pets": Plural("{n} pet", "{n} pets"),
    "cages": Plural("{n} cage", "{n} cages"),
    "add_ons": Plural("{n} add-on", "{n} add-ons"),
    "artifacts": Plural("{n} artifact", "{n} artifacts"),
    "exhibitions": Plural("{n} exhibition", "{n} exhibitions"),
    "customers": Plural("{n} customer", "{n} customers"),
    "dungeons": Plural("{n} scenario", "{n} scenarios"),
}
_DRAWN = {
    "young": Plural("{n} drawn young pet", "{n} drawn young pets"),
    "older": Plural("{n} drawn older pet", "{n} drawn older pets"),
    "cages": Plural("{n} drawn cage", "{n} drawn cages"),
    "add_ons": Plural("{n} drawn add-on", "{n} drawn add-ons"),
    "artifacts": Plural("{n} drawn artifact", "{n} drawn artifacts"),
    "exhibitions": Plural("{n} drawn exhibition", "{n} drawn exhibitions"),
    "customers": Plural("{n} drawn customer", "{n} drawn customers"),
}


def kit(pack: Pack, setup: Setup, pool: bool = False) -> Kit:
    plan = plan_of(pack, setup)
    copies = {kind: plan.reserved[kind] + pile.to_print(pool) for kind, pile in plan.piles.items()}
    for kind in sorted({ROWS.get(row, row) for row in pieces_of(pack).swapped}):  # Z113
        pile = plan.piles[kind].copy()
        pile.size += _SPARES
        copies[kind] = plan.reserved[kind] + pile.to_print(pool)
    copies["exhibitions"].update(plan.finals)
    pieces = [("dungeons", setup.dungeon, 1)] if setup.dungeon else []
    pieces += [(kind, id, n) for kind in NOUNS for id, n in copies[kind].items()]
    pieces += [("need_types", each["id"], 1) for each in pack.of("need_types")]
    made = extras(pack)
    pieces += [
        (kind, piece["id"], n)
        for kind, found in made.items()
        for piece in found
        if (n := _copies(plan, piece))
    ]
    fittings = [phrase("boards, need cards and tokens")] * any(b["owned"] for b in made["boards"])
    table = (
        _table(plan) + _counters(pack, pieces) + from_your_box(pack, pieces, _COUNTED, *fittings)
    )
    sections = [
        (phrase("The table"), table),
        (phrase("Each player"), _player(pack)),
        (phrase("Each round"), [*chain(*summary(pack.figures, setup.options, setup.players))]),
    ]
    if added := additions(pack, pieces):
        sections.append((phrase("What this set adds"), added))
    name = plan.dungeon["name"] if setup.dungeon else phrase("An ordinary game")
    title = phrase("{name}, for {n} players", name=name, n=setup.players)
    return Kit(pieces, title, sections, list(plan.piles), (), [phrase("Each round")], added)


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
    named = [bold_name(plan.pack, kind, id) for id in slots if id]
    return all_of(named + [_DRAWN[row](slots.count(None))] * (None in slots))


def _table(plan: Plan) -> list[str]:
    pack, blocked = plan.pack, plan.blocked[1]
    said = [
        phrase(
            "Lay out the central, market, progress and reputation boards. Set aside those named "
            "below, and shuffle the rest face down by kind, and the need cards by colour. The "
            "potions and tokens are the supply. The game lasts {rounds}. On the progress board, "
            "face down:",
            rounds=plural("{n} round", "{n} rounds", plan.rounds),
        )
    ]
    for round in range(1, plan.rounds + 1):
        if tiles := semicolons([_dealt(plan, row, round) for row in ("exhibitions", "customers")]):
            said.append(phrase("Round {n}: {tiles}.", n=round, tiles=tiles))
    if finals := all_of([bold_name(pack, "exhibitions", id) for id in plan.finals]):
        said.append(phrase("At the end, face up: {tiles}.", tiles=finals))
    rows = semicolons([_dealt(plan, row, 1) for row in ROWS])
    stands = [
        goods(each) for name, each in stands_of(pack.figures, {}).items() if not blocked[name]
    ]
    said.append(phrase("On the market boards, face up: {pieces}.", pieces=rows))
    said.append(phrase("On the open food stands: {goods}.", goods=semicolons(stands)))
    if blocked:
        said.append(
            phrase(
                "Blockers start on {spaces}. Nobody may use a blocked space, and a blocked stand "
                "holds no food. From round 2 they take one step along the arrows before the "
                "refresh.",
                spaces=all_of(map(space_name, blocked.elements())),
            )
        )
    return said


def _counters(pack: Pack, pieces: list[tuple[str, str, int]]) -> list[str]:
    held = [pieces_of(pack).gear(kind, id) for kind, id, _ in pieces if kind in BEARERS]
    names = all_of(sorted({escape(name) for gear in held for name in gear.holder.counters}))
    said = phrase("Have some beads or coins ready, as {names} counters.", names=names)
    return [said] * bool(names)


def _player(pack: Pack) -> list[str]:
    start = pack.figures["start"]
    taken = phrase(
        "Take a pet display, a burrow, a screen, {imps}, {gold} gold, and {cards} of each colour, "
        "kept secret. Put {manure} manure in the printed cage, and your marker on {reputation} "
        "reputation.",
        imps=IMPS(start["imps"]),
        gold=start["gold"],
        cards=plural("{n} need card", "{n} need cards", start["cards"]),
        manure=start["manure"],
        reputation=start["reputation"],
    )
    rounds = all_of(start["waiting"])
    waiting = phrase("Put an imp on the progress board at each of rounds {rounds}.", rounds=rounds)
    return [
        sentences([taken, waiting]) if rounds else taken,
        phrase(
            "Player 1 takes the starting flag, and the others sit clockwise. Put the hourglass on "
            "round 1. When you buy a pet, put a marker on its size: the bars up to the marker are "
            "active. Tokens are not limited; use anything if they run out."
        ),
    ]
