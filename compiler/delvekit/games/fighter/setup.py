"""What is settled before a game: the dungeon's makings, and the party."""

from collections import Counter
from collections.abc import Callable
from dataclasses import replace

from delvekit.diagnostics import UsageError, several
from delvekit.engine import Pile, Setup, build_pile
from delvekit.engine.choices import (
    party_size,
    pick_dungeon,
    pick_party,
    players_given,
    skill_of_each,
)
from delvekit.games.fighter.pieces import (
    Board,
    first_forms,
    level_of,
    sides,
)
from delvekit.games.fighter.state import MOST_HEROES, Placed, Stack
from delvekit.pack import Pack, Piece

DRAWN = ("monsters", "bosses", "equipment", "maps", "boss_boards")


class Plan:
    """What a dungeon is made from: its boards, tower, equipment, boss and target (F10–F16)."""

    def __init__(self, pack: Pack, dungeon: Piece) -> None:
        self.pack, self.dungeon = pack, dungeon
        difficulty = pack.figures["difficulties"][dungeon["difficulty"]]
        self.bonus: int = difficulty["bonus"]
        self.sizes: list[int] = dungeon.get("tower", difficulty["tower"])
        self.named = Counter[str](dungeon.get("monsters", ()))
        maps = dungeon.get("maps", pack.figures["maps"])
        self.named_maps: list[tuple[str, bool]] = []
        """Each named map's id, and whether its reverse is up."""
        self.route: list[Placed] = []
        """The same in order, with the backs of boss boards among them."""
        for each in () if isinstance(maps, int) else maps:
            if "back_of" in each:
                self.route.append(Placed("boss_boards", each["back_of"], True))
            else:
                self.route.append(Placed("maps", each["map"], each["side"] == "reverse"))
                self.named_maps.append((each["map"], each["side"] == "reverse"))
        self.drawn_maps: int = 0 if self.route else maps
        self.named_backs = Counter(each.id for each in self.route if each.kind != "maps")

    @property
    def target(self) -> Piece:
        named = self.dungeon.get("target")
        return self.pack.piece("targets", named) if named else self.pack.of("targets")[0]

    def tower(self) -> list[Stack]:
        tiers = []
        for level, size in enumerate(self.sizes, 1):
            pieces = [piece for piece in self.pack.of("monsters") if level_of(piece) == level]
            named = [piece["id"] for piece in pieces for _ in range(self.named[piece["id"]])]
            left = max(0, size - len(named))
            pile = build_pile(self.pack, "monsters", pieces, left, self.dungeon["draw"], self.named)
            tiers.append(Stack(pile, named))
        return tiers

    def _pile(self, kind: str, size: int, named: str | None = None) -> Pile:
        if named:
            return Pile({named: 1}, {}, 1)
        return build_pile(self.pack, kind, self.pack.of(kind), size, self.dungeon["draw"])

    def deck(self) -> Pile:
        pile = self._pile("equipment", self.pack.figures["equipment_deck"])
        pile.size = min(pile.size, pile.supply)
        return pile

    def maps(self) -> Pile:
        return self._pile("maps", self.drawn_maps)

    def boss_boards(self) -> Pile:
        pile = self._pile("boss_boards", 1, self.dungeon.get("boss_board"))
        for id in () if "boss_board" in self.dungeon else self.named_backs.elements():
            pile.remove(id)
        return pile

    def backs(self) -> Pile:
        """The boss boards whose backs can be drawn as maps (F91)."""
        pack, draw = self.pack, self.dungeon["draw"]
        pile = build_pile(pack, "boss_boards", pack.of("boss_boards"), self.drawn_maps, draw)
        is_limited = not isinstance(draw, str) and any(pack.find("maps", each) for each in draw)
        for part in (pile.first, pile.rest):
            for id in list(part):
                is_listed = not is_limited or any(
                    pack.find("boss_boards", each) is pack.piece("boss_boards", id) for each in draw
                )
                if not (
                    self.drawn_maps and is_listed and "reverse" in pack.piece("boss_boards", id)
                ):
                    del part[id]
        pile.remove(self.dungeon.get("boss_board", ""))
        return pile

    def spare_maps(self) -> int:
        """How many maps there surely are to draw, once the boss board is laid."""
        return self.maps().supply + max(0, self.backs().supply - ("boss_board" not in self.dungeon))

    def bosses(self) -> Pile:
        if "boss" in self.dungeon:
            return self._pile("bosses", 1, self.dungeon["boss"])
        return build_pile(self.pack, "bosses", first_forms(self.pack), 1, self.dungeon["draw"])

    def _drawn(self) -> tuple[list[list[Board]], list[list[Board]]]:
        """The sides that each map can show, and each boss board."""
        backs = [both[1:] for both in self._sides("boss_boards", self.backs())]
        fronts = [both[:1] for both in self._sides("boss_boards", self.boss_boards())]
        return self._sides("maps", self.maps()) + backs, fronts

    def _sides(self, kind: str, pile: Pile) -> list[list[Board]]:
        copies = pile.pool().elements() if pile.supply else ()
        return [list(sides(self.pack, kind, self.pack.piece(kind, id))) for id in copies]

    def _named_boards(self) -> list[Board]:
        pieces = [(each, self.pack.piece(each.kind, each.id)) for each in self.route]
        return [Board(self.pack, at.kind, p, at.reverse and "reverse" in p) for at, p in pieces]

    def boards(self) -> list[Board]:
        """Every side that could be face up."""
        maps, last = self._drawn()
        return self._named_boards() + [board for both in maps + last for board in both]

    def longest_route(self) -> int:
        rooms = sum(board.route_lengths()[1] for board in self._named_boards())
        for drawn, size in zip(self._drawn(), (self.drawn_maps, 1), strict=True):
            longest = [max(b.route_lengths()[1] for b in both) for both in drawn]
            rooms += sum(sorted(longest, reverse=True)[:size])
        return rooms


def settle_setup(refuse_faulty: Callable[[Plan], None], pack: Pack, setup: Setup) -> Setup:
    dungeon = pick_dungeon(pack, setup.dungeon)
    refuse_faulty(Plan(pack, dungeon))
    return settle_party(pack, dungeon, setup)


def settle_party(pack: Pack, dungeon: Piece, setup: Setup) -> Setup:
    """Who plays which heroes (F13–F15)."""
    players = players_given(setup)
    if players > MOST_HEROES:
        raise UsageError(f"Dungeon Fighter is for 1 to {MOST_HEROES} players.")
    named = setup.party or dungeon.get("party", ())
    party = pick_party(pack, "heroes", named, _party_size(pack, setup, players))
    players = players or len(party)
    if len(party) > MOST_HEROES:
        raise UsageError(f"A party has at most {MOST_HEROES} heroes.")
    if players > len(party):
        raise UsageError(
            f"{players} players need a hero each, and the party has {len(party)}. "
            "Name more with --party."
        )
    for id, wanted in Counter(party).items():
        hero = pack.piece("heroes", id)
        if wanted > hero["count"]:
            sheets = several(hero["count"], "sheet")
            raise UsageError(f"{hero['name']} is named {wanted} times, and has {sheets}.")
    skill = skill_of_each(setup.skill, players)
    return replace(setup, dungeon=dungeon["id"], party=party, players=players, skill=skill)


def _party_size(pack: Pack, setup: Setup, players: int) -> int:
    if not players:
        return int(pack.figures["party_size"])
    each: list[int] = pack.figures["heroes_each"] if setup.options["extra_heroes"] else []  # F14
    return party_size(each, players)
