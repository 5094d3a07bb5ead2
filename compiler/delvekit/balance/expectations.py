"""What a dungeon's `expect` asks for, and whether it can be asked. No game is played here."""

from collections.abc import Iterator
from typing import NamedTuple

from delvekit.diagnostics import Fault, Severity, UsageError
from delvekit.engine import Setup
from delvekit.games import get_game
from delvekit.pack import Pack, Piece

MEASURES = ("win_rate", "score")


class Expectation(NamedTuple):
    pack: Pack
    dungeon: Piece
    place: int

    @property
    def stated(self) -> Piece:
        stated: Piece = self.dungeon["expect"][self.place]
        return stated

    def setup(self, *only: str) -> Setup:
        """The table that it holds for; or with `only` those of its fields."""
        said = {key: value for key, value in self.stated.items() if key in only or not only}
        asked = Setup(
            self.dungeon["id"],
            tuple(said.get("party", ())),
            said.get("players", 0),
            tuple(said.get("skill", ())),
            dict(self.pack.options),
        )
        game = get_game(self.pack.game)
        return (game.start or game.played()).setup(self.pack, asked)

    def fault(self, field: str, severity: Severity, code: str, message: str, hint: str) -> Fault:
        path = ("expect", self.place, field)
        return Fault("dungeons", self.dungeon["id"], path, severity, code, message, hint)


def expectations_of(pack: Pack) -> list[Expectation]:
    """Those of the set's own dungeons."""
    return [
        Expectation(pack, dungeon, place)
        for dungeon in pack.own("dungeons")
        for place in range(len(dungeon.get("expect", ())))
    ]


def expectation_faults(pack: Pack) -> Iterator[Fault]:
    for expectation in expectations_of(pack):
        for field, message, hint in _slips(expectation):
            yield expectation.fault(field, "error", "bad-expectation", message, hint)


def _slips(expectation: Expectation) -> Iterator[tuple[str, str, str]]:
    stated, game = expectation.stated, get_game(expectation.pack.game)
    for measure in MEASURES:
        low, high = stated.get(measure, (0, 0))
        if low > high:
            message = f"No {measure.replace('_', ' ')} is at least {low:g} and at most {high:g}."
            yield measure, message, f"Write the lowest first: [{high:g}, {low:g}]."
    if "skill" in stated and not (game.start or game.played()).is_of_skill:
        yield "skill", f"{game.title} has no bounces or throws.", "Leave `skill` out."
    elif why := _refusal(expectation):
        # The first field that the game refuses by itself, or else the last one written.
        written = [key for key in ("party", "players", "skill") if key in stated]
        alone = (key for key in written if _refusal(expectation, key) == why)
        field = next(alone, written[-1] if written else "")
        yield field, "This expectation's game cannot be set up.", why


def _refusal(expectation: Expectation, *only: str) -> str:
    try:
        expectation.setup(*only)
    except UsageError as error:
        return str(error)
    return ""
