"""The final score, item by item (L79 to L84)."""

from collections.abc import Iterator
from typing import NamedTuple

from delvekit.engine import Flow
from delvekit.games.lords.rules.referee import Referee, happen
from delvekit.games.lords.state import PALADIN, Item, Lord
from delvekit.games.lords.words.quantities import HOLDINGS
from delvekit.games.lords.words.scene import Scene


class Award(NamedTuple):
    title: str
    holders: list[int]


def awards(referee: Referee) -> Iterator[Award]:
    """L80. Dummies have no say (L81), and a tie at nothing is a tie like any other (L82)."""
    for title in referee.box.titles.values():
        counts = [_claim(referee, lord, title.quantity) for lord in referee.lords]
        best = max(counts) if title.most else min(counts)
        yield Award(title.name, [seat for seat, count in enumerate(counts) if count == best])


def _claim(referee: Referee, lord: Lord, quantity: str) -> int:
    if quantity == "conquered" and referee.options["defence_title"] != "tiles":
        return sum(bool(lord.tiles[place]) for place in lord.conquered)
    return HOLDINGS[quantity].count(referee, lord)


def title_points(referee: Referee, holders: int) -> int:
    reduced = len(referee.lords) == 2 and referee.options["duel_titles"] == "reduced"
    points = referee.figures["points"]["duel_title" if reduced else "title"]
    return int(points["alone" if holders == 1 else "shared"])


def _bonuses(referee: Referee, seat: int) -> Iterator[tuple[str, list[Scene]]]:
    """The abilities that wait for the scoring, piece by piece."""
    box, lord = referee.box, referee.lords[seat]
    for place, id in lord.open_rooms().items():
        room = box.rooms[id]
        yield (
            f"Room: {room.name}",
            [Scene(referee, a, seat, place=place) for a in room.at("scoring")],
        )
    for creature in lord.creatures:
        own = [a for a in box.passives_of(("creatures", creature.id)) if a.when == "scoring"]
        yield f"Creature: {creature.name}", [Scene(referee, a, seat, creature) for a in own]
    for prisoner in lord.prison:
        scenes = [
            Scene(referee, a, seat) for a in box.passives_of(prisoner.piece) if a.when == "scoring"
        ]
        for scene in scenes:
            scene.invader = prisoner
            scene.lay_on(prisoner.marked())
        yield f"Prisoner: {prisoner.name}", scenes


def score_game(referee: Referee) -> Flow[None]:
    referee.log.heading("Final score")
    awarded = list(awards(referee))
    for seat, lord in enumerate(referee.lords):
        paladins = sum(each.role == PALADIN for each in lord.prison)
        counted = {
            "room": ("Unconquered rooms", len(lord.open_rooms())),
            "monster": ("Monsters", referee.stock(lord, "monsters")),
            "prisoner": ("Prisoners", len(lord.prison) - paladins),
            "paladin": ("Paladins", paladins),
            "conquered": ("Conquered tiles", len(lord.conquered)),
            "debt": ("Debt marks", lord.debt),
        }
        points = referee.figures["points"]
        lord.score = [Item(reason, n * points[key]) for key, (reason, n) in counted.items()]
        for reason, scenes in list(_bonuses(referee, seat)):
            for scene in scenes:
                scene.sole_titles = sum(award.holders == [seat] for award in awarded)
                yield from happen(scene)
            if scenes:
                lord.score.append(Item(reason, sum(each.points for each in scenes)))
        lord.score += [
            Item(f"Title: {award.title}", title_points(referee, len(award.holders)))
            for award in awarded
            if seat in award.holders
        ]
        for item in lord.score:
            referee.log.scored(seat, item.reason, item.points)
        if referee.log.is_read:
            items = "; ".join(
                f"{each.reason} {each.points:+}" for each in lord.score if each.points
            )
            referee.tell(seat, "score", "scores {n}. {items}", n=lord.total, items=items)
