"""The final score, item by item (L79 to L84)."""

from collections.abc import Iterator
from typing import NamedTuple

from delvekit.engine import Flow
from delvekit.games.lords.referee import Referee
from delvekit.games.lords.scene import Scene
from delvekit.games.lords.state import PALADIN, Item


class Award(NamedTuple):
    title: str
    holders: list[int]


def awards(referee: Referee) -> Iterator[Award]:
    """L80. Dummies have no say (L81), and a tie at nothing is a tie like any other (L82)."""
    for title in referee.box.titles.values():
        counts = [title.count.for_title(Scene(referee, seat)) for seat in range(len(referee.lords))]
        best = max(counts) if title.most else min(counts)
        yield Award(title.name, [seat for seat, count in enumerate(counts) if count == best])


def title_points(referee: Referee, holders: int) -> int:
    reduced = len(referee.lords) == 2 and referee.options["duel_titles"] == "reduced"
    points = referee.figures["points"]["duel_title" if reduced else "title"]
    return int(points["alone" if holders == 1 else "shared"])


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
        for id in lord.open_rooms().values():
            scene, room = Scene(referee, seat), referee.box.rooms[id]
            scene.sole_titles = sum(award.holders == [seat] for award in awarded)
            for ability in room.at("scoring"):
                yield from scene.resolve(ability)
            if room.at("scoring"):
                lord.score.append(Item(f"Room: {room.name}", scene.points))
        lord.score += [
            Item(f"Title: {award.title}", title_points(referee, len(award.holders)))
            for award in awarded
            if seat in award.holders
        ]
        for item in lord.score:
            referee.log.scored(seat, item.reason, item.points)
        items = "; ".join(f"{item.reason} {item.points:+}" for item in lord.score if item.points)
        referee.tell(seat, "score", "scores {n}. {items}", n=lord.total, items=items)
