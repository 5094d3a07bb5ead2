"""The tiles to come: turning them up, looking at them and swapping them (Z112, Z113)."""

from delvekit.engine import Decision, Flow, Log, decide, draw_from
from delvekit.games.petz.pieces import NOUNS, blanks
from delvekit.games.petz.rules.reckoner import Reckoner
from delvekit.games.petz.setup import ROWS, Facts, Plan
from delvekit.games.petz.state import Booking, FaceDown, Player, State


class Dealer(Reckoner):
    def __init__(self, facts: Facts, plan: Plan, state: State, log: Log) -> None:
        super().__init__(facts, state.table, log)
        self.state, self.plan, self.options, self.pack = state, plan, facts.options, plan.pack

    def deal(self, row: str, kind: str, round: int) -> Flow[list[str]]:
        """A row's new pieces: those that the scenario pins, and draws while the pile lasts."""
        dealt, pile, slots = [], self.state.piles[kind], self.plan.slots[row, round]
        if self.table.face_down and (known := self._face_down(row, round)):
            self.table.face_down.remove(known)
            slots = [known.id or None, *slots[1:]]
        for id in slots:
            if id is None and pile.supply:
                prompt = ""
                if self.log.is_read:
                    noun = NOUNS[kind] if row == kind else f"{row} pet"
                    prompt = f"Turn up the next {noun}, for round {round}. Which is it?"
                id = yield from draw_from(pile, self.pack, kind, prompt, kind, blanks(kind))
            if id is not None:
                dealt.append(id)
                self.meet(kind, id)
        return dealt

    def meet(self, kind: str, id: str) -> None:
        if self.pieces.is_listed(id):
            self.log.met((kind, id), stands_in=self.pieces.is_stand_in(kind, id))

    def last_revealed(self, kind: str) -> int:
        ahead: int = self.figures["schedule"][f"{kind}_ahead"] + self.options["foresight"]
        return self.table.round + ahead

    def next_face_down(self, kind: str) -> int | None:
        later = range(self.last_revealed(kind) + 1, self.plan.rounds + 1)
        return next((round for round in later if self.plan.slots[kind, round]), None)

    def _face_down(self, kind: str, round: int) -> FaceDown | None:
        known = self.table.face_down
        return next((each for each in known if (each.kind, each.round) == (kind, round)), None)

    def _handled(self, kind: str, round: int) -> FaceDown:
        if (tile := self._face_down(kind, round)) is None:
            tile = FaceDown(kind, round, self.plan.slots[kind, round][0] or "")
            self.table.face_down.append(tile)
        return tile

    def look_at(self, player: Player, kind: str) -> Flow[None]:
        if (round := self.next_face_down(kind)) is None:
            return
        tile, seat, noun = self._handled(kind, round), player.seat, NOUNS[kind]
        self.tell(player, "look", "{who} looks at the {noun} for round {n}.", noun=noun, n=round)
        if not tile.id:
            question = "Look at the {noun} for round {n}. Which is it?"
            prompt, pile = self.log.words(question, noun=noun, n=round), self.state.piles[kind]
            tile.id = yield from draw_from(pile, self.pack, kind, prompt, kind, blanks(kind), seat)
        tile.seen_by = sorted({*tile.seen_by, seat})
        if self.log.is_read:
            label = self.pieces.label(kind, tile.id)
            self.tell(player, "look", "It is {tile}.", only=seat, tile=label)

    def _later(self, kind: str) -> list[Booking]:
        booked: list[Booking] = getattr(self.table, kind)
        return [each for each in booked if each.round > self.table.round]

    def can_swap(self, row: str, is_hidden: bool) -> bool:
        pile = self.state.piles[ROWS.get(row, row)]
        if pile.supply <= max(0, pile.size):
            return False
        if is_hidden:
            return self.next_face_down(row) is not None
        return bool(getattr(self.table.market, row) if row in ROWS else self._later(row))

    def swap(self, player: Player, row: str, is_hidden: bool) -> Flow[None]:
        kind = ROWS.get(row, row)
        pile, noun = self.state.piles[kind], NOUNS[kind]
        if is_hidden and (round := self.next_face_down(kind)):
            tile = self._handled(kind, round)
            pile.size += bool(tile.id)
            tile.id, tile.seen_by = "", []
            template = "{who} swaps the face-down {noun} for round {n} for a spare one."
            self.tell(player, "swap", template, noun=noun, n=round)
            return
        booked = [] if row in ROWS else self._later(kind)
        stock: list[str] = getattr(self.table.market, row, [each.id for each in booked])
        options = {id: self.pieces.label(kind, id) if self.log.is_read else "" for id in stock}
        prompt = self.log.words("Which {noun} do you swap?", noun=noun)
        old = yield from decide(Decision(player.seat, "swap", prompt, options, row))
        pile.size = max(0, pile.size) + 1
        prompt = self.log.words("Draw a spare {noun}. Which is it?", noun=noun)
        new = yield from draw_from(pile, self.pack, kind, prompt, kind, blanks(kind))
        self.meet(kind, new)
        if booked:
            booked[stock.index(old)].id = new
        else:
            stock[stock.index(old)] = new
        if self.log.is_read:
            gone, label = self.pieces.name(kind, old), self.pieces.label(kind, new)
            self.tell(player, "swap", "{who} swaps {old} for {new}.", old=gone, new=label)
