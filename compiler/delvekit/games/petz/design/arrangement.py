"""What is arranged: each round's exhibition and customers, the finals and the opening market."""

from delvekit.games.arranging import Arranger, Choice, Group, Hand, Part, Slot, without_empty
from delvekit.games.petz.setup import FREE_PLAY, ROWS, Plan
from delvekit.games.petz.words.spaces import COUNTS
from delvekit.pack import Pack, Piece

_ROWS = {"young": "Young pets", "older": "Older pets", "cages": "Cages", "add_ons": "Add-ons"}
_ROWS |= {"artifacts": "Artifacts"}


def _plan(pack: Pack, dungeon: Piece) -> Plan:
    return Plan(pack, FREE_PLAY, dungeon.get("players", max(COUNTS)))


def _is_final(exhibition: Piece) -> bool:
    return bool(exhibition.get("final"))


def _groups(pack: Pack, dungeon: Piece) -> list[Group]:
    plan = _plan(pack, dungeon)
    players = [(None, f"Any number, usually {max(COUNTS)}"), *((n, str(n)) for n in COUNTS)]
    season: list[Part] = [Choice("Players", ("players",), players)]
    rounds = (_round(plan, at, pinned) for at, pinned in enumerate(dungeon["rounds"]))
    season += [each for each in rounds if each.parts]
    finals = Hand("Exhibitions", "exhibitions", ("finals",), _is_final)
    finals = finals._replace(
        most=pack.figures["schedule"]["finals"],
        note="Any that you leave out are your own finals, and then those of the sets you use.",
    )
    market = [
        Hand(label, ROWS[row], ("market", row), most=plan.dealt(row, 1))
        for row, label in _ROWS.items()
        if plan.dealt(row, 1) or row in dungeon.get("market", ())
    ]
    return [
        Group("The season", season),
        Group("The finals", [finals], stage="Final exhibitions"),
        Group("The opening market", market, "What you do not pin is drawn."),
    ]


def _round(plan: Plan, at: int, pinned: Piece) -> Group:
    """What is pinned is shown even where the round has no room for it, so that it can be moved."""
    round, here = at + 1, ("rounds", at)
    shows, buyers = (
        plan.dealt(kind, round) if round <= plan.rounds else 0
        for kind in ("exhibitions", "customers")
    )
    slots = []
    if shows or "exhibition" in pinned:
        field = (*here, "exhibition")
        slots.append(Slot("Exhibition", "exhibitions", field, lambda each: not _is_final(each)))
    buyers = max(buyers, len(pinned["customers"]))
    labels = [f"Customer {n + 1}" for n in range(buyers)] if buyers != 1 else ["Customer"]
    slots += [
        Slot(label, "customers", (*here, "customers", str(n))) for n, label in enumerate(labels)
    ]
    return Group(f"Round {round}", slots, stage=f"Round {round}" * (round <= plan.rounds))


def _unfold(pack: Pack, dungeon: Piece) -> Piece:
    pinned = {each["round"]: each for each in dungeon.get("rounds", ())}
    last = max([_plan(pack, dungeon).rounds, *pinned])
    rounds = [pinned.get(round, {"round": round}) for round in range(1, last + 1)]
    for at, each in enumerate(rounds):
        customers = {str(n): id for n, id in enumerate(each.get("customers", ()))}
        rounds[at] = each | {"customers": customers}
    return dungeon | {"rounds": rounds}


def _fold(pack: Pack, old: Piece, new: Piece) -> Piece:
    rounds = []
    for each in new["rounds"]:
        customers = [id for _, id in sorted(each.get("customers", {}).items())]
        if len(entry := without_empty(each | {"customers": customers})) > 1:
            rounds.append(entry)
    order = [each["round"] for each in old.get("rounds", ())]
    if order != sorted(order):
        rounds.sort(key=lambda each: [*order, each["round"]].index(each["round"]))
    return without_empty(new | {"rounds": rounds})


ARRANGER = Arranger(_groups, lambda pack: {"A season": {}}, _unfold, _fold)
