"""The table, with the boards laid and the tower built (F10 to F18)."""

from delvekit.engine import Pile, Setup
from delvekit.games.fighter.setup import Plan
from delvekit.games.kits import dungeon_of
from delvekit.pack import Pack
from delvekit.pack.tables import Dice, Ref, Room, Spot, Supply, Table, Thing, shared_out
from delvekit.phrases import phrase


def table(pack: Pack, setup: Setup, supply: Supply) -> Table:
    plan, figures = Plan(pack, dungeon_of(pack, setup)), pack.figures
    boss = _drawn(supply, "bosses", plan.bosses())
    route = [*supply.laid("tokens", "party"), *_route(plan, supply), supply.pile(boss)]
    named = [supply.take("monsters", *tier.named) for tier in plan.tower()]
    tower = [
        ref
        for tier, own in zip(plan.tower(), named, strict=True)
        for ref in supply.shuffled(own + _drawn(supply, "monsters", tier.pile))
    ]
    white = min(figures["treasury"]["white_dice"], figures["supply"]["white_dice"])
    middle: list[Thing] = [
        Spot(phrase("The tower"), tower, "face_down"),
        *supply.boards("trackers"),
        supply.stack("markers", "health", 1),
        Room(60, 0),
        *supply.boards("targets", plan.target["id"]),
        Room(60, 0),
        *supply.boards("treasuries"),
        supply.stack("tokens", "gold", figures["treasury"]["gold"]),
        Dice(phrase("White die"), white, "white"),
        supply.pile(_drawn(supply, "equipment", plan.deck())),
    ]
    route += [*supply.laid("dungeons", plan.dungeon["id"])]
    spare = Dice(phrase("White die"), figures["supply"]["white_dice"] - white, "white")
    seats: list[list[Thing]] = [
        [thing for id in heroes for thing in _hero(supply, id)]
        for heroes in shared_out(setup.party, setup.players)
    ]
    seats[0] += [
        *supply.laid("leaders", "leader"),
        Dice(phrase("Red die"), 1, "red"),
        Dice(phrase("Blue die"), 1, "blue"),
        Dice(phrase("Green die"), 1, "green"),
    ]
    return Table([[spare], route, middle], seats)


def _hero(supply: Supply, id: str) -> list[Spot]:
    return [*supply.laid("heroes", id), supply.stack("markers", "health", 1)]


def _drawn(supply: Supply, kind: str, pile: Pile) -> list[Ref]:
    return supply.draw(kind, pile.size, pile.first, pile.rest)


def _route(plan: Plan, supply: Supply) -> list[Spot]:
    """The maps, each on a random side unless the dungeon says, and then the boss board."""
    sides = [(ref, at.reverse) for at in plan.route for ref in supply.take(at.kind, at.id)]
    last = _drawn(supply, "boss_boards", plan.boss_boards())
    sides += [(ref, supply.toss()) for ref in _drawn(supply, "maps", plan.maps())]
    backs = plan.backs()  # F91
    backs.size = max(0, plan.drawn_maps - len(sides))
    sides += [(ref, True) for ref in _drawn(supply, "boss_boards", backs)]
    return [
        Spot("", [ref], "fixed", is_turned and "reverse" in plan.pack.piece(*ref))
        for ref, is_turned in [*sides, *((ref, False) for ref in last)]
    ]
