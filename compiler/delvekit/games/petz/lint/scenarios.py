"""Whether a set's scenarios can be set up: their pins, and enough tiles for the rounds."""

from collections import Counter
from collections.abc import Iterator

from delvekit.diagnostics import Fault, FieldPath, series, several
from delvekit.engine import draw_faults
from delvekit.games.petz.pieces import NOUNS
from delvekit.games.petz.setup import FREE_PLAY, ROWS, Plan, Shortage
from delvekit.games.petz.words.spaces import COUNTS
from delvekit.pack import Pack, Piece


def scenario_faults(pack: Pack) -> Iterator[Fault]:
    for dungeon in pack.own("dungeons"):
        faults = [*draw_faults(pack, dungeon, list(NOUNS))]
        plans = _plans(pack, dungeon)
        for field, message, hint in _bad_pins(pack, dungeon, plans):
            faults.append(
                Fault("dungeons", dungeon["id"], field, "error", "bad-pin", message, hint)
            )
        yield from faults or _shortages(plans, "dungeons", dungeon["id"])
        yield from () if faults else _unused_pins(dungeon, plans)
    if not pack.own("dungeons"):
        # What `play` would start. A set that stands alone may be a few pieces to print.
        plans = _plans(pack, next(iter(pack.of("dungeons")), FREE_PLAY))
        yield from _shortages(plans, "", "")
    yield from _unheld_finals(pack)


def _plans(pack: Pack, dungeon: Piece) -> list[Plan]:
    counts = [dungeon["players"]] if "players" in dungeon else COUNTS
    return [Plan(pack, dungeon, players) for players in counts]


def _shortages(plans: list[Plan], kind: str, id: str) -> Iterator[Fault]:
    """One fault for each kind of tile. It is an error in a scenario that nobody can play."""
    short: dict[str, list[tuple[int, Shortage]]] = {}
    for plan in plans:
        for shortage in plan.shortages():
            short.setdefault(shortage.noun, []).append((plan.players, shortage))
    for noun, found in short.items():
        _, needed, held, is_fatal = max((each for _, each in found), key=lambda s: s.needed)
        is_hopeless = bool(kind) and is_fatal and len(found) == len(plans)
        players = series([str(players) for players, _ in found], "or")
        end = "It cannot be set up" if is_fatal else "The market will run out"
        message = (
            f"A game needs up to {several(needed, noun)} for its rounds, and there "
            f"{'is' if held == 1 else 'are'} {held}. {end} with {players} players."
        )
        listed = not isinstance(plans[0].dungeon["draw"], str)
        hint = f"Add {needed - held} more" + (
            " to the set or to `draw`." if listed else ", raise a `count`, or `uses: [base]`."
        )
        field = ("draw",) if listed and kind else ("name",)
        if is_hopeless:
            yield Fault(kind, id, field, "error", "unplayable-scenario", message, hint)
        else:
            yield Fault(kind, id, field, "warning", "too-few-tiles", message, hint)


def _bad_pins(
    pack: Pack, dungeon: Piece, plans: list[Plan]
) -> Iterator[tuple[FieldPath, str, str]]:
    pins: list[tuple[FieldPath, str, str]] = []
    seen = set()
    for at, entry in enumerate(dungeon.get("rounds", ())):
        round, here = entry["round"], ("rounds", at)
        playing = [plan for plan in plans if round <= plan.rounds]
        if round in seen:
            yield (*here, "round"), f"Round {round} is listed twice.", "Join the two entries."
        elif not playing:
            last = max(plan.rounds for plan in plans)
            yield (*here, "round"), f"There is no round {round}.", f"The last is round {last}."
        seen.add(round)
        shows = [entry["exhibition"]] if "exhibition" in entry else []
        for key, kind, ids in (
            ("exhibition", "exhibitions", shows),
            ("customers", "customers", entry.get("customers", [])),
        ):
            pins += [((*here, key), kind, id) for id in ids]
            room = max((plan.dealt(kind, round) for plan in playing), default=len(ids))
            if len(ids) > room:
                first = pack.figures["schedule"][f"first_{NOUNS[kind]}"]
                message = f"Round {round} has room for {several(room, NOUNS[kind])}."
                hint = "Pin fewer." if room else f"They come from round {first}."
                yield (*here, key), message, hint
        if shows and pack.piece("exhibitions", shows[0]).get("final"):
            yield (*here, "exhibition"), "That is a final exhibition.", "List it under `finals`."
    for row, ids in dungeon.get("market", {}).items():
        pins += [(("market", row, at), ROWS[row], id) for at, id in enumerate(ids)]
        if len(ids) > (room := max(plan.dealt(row, 1) for plan in plans)):
            message = f"The opening market has room for {room} of these."
            yield ("market", row), message, "Pin fewer."
    for at, id in enumerate(dungeon.get("finals", ())):
        pins.append((("finals", at), "exhibitions", id))
        if not pack.piece("exhibitions", id).get("final"):
            yield ("finals", at), "That is not a final exhibition.", "Give it `final: true`."
        elif at == pack.figures["schedule"]["finals"]:
            yield ("finals", at), f"A game has {several(at, 'final exhibition')}.", "Pin fewer."
    used: Counter[tuple[str, str]] = Counter()
    for field, kind, id in pins:
        used[kind, id] += 1
        piece = pack.piece(kind, id)
        if used[kind, id] == piece["count"] + 1:
            message = f"{piece['name']} is pinned more often than its count of {piece['count']}."
            yield field, message, "Pin another, or raise its `count`."


def _unused_pins(dungeon: Piece, plans: list[Plan]) -> Iterator[Fault]:
    """Pins that have room with some numbers of players, and not with others."""
    pins: list[tuple[FieldPath, str, int, int]] = []
    for at, entry in enumerate(dungeon.get("rounds", ())):
        round = entry["round"]
        pins.append((("rounds", at, "exhibition"), "exhibitions", round, "exhibition" in entry))
        pins.append(
            (("rounds", at, "customers"), "customers", round, len(entry.get("customers", ())))
        )
    pins += [(("market", row), row, 1, len(ids)) for row, ids in dungeon.get("market", {}).items()]
    for field, row, round, count in pins:
        short = [
            str(plan.players) for plan in plans if len(plan.slots.get((row, round), ())) < count
        ]
        if short:
            left_out = "this is" if count == 1 else "not all of these fit, and the rest are"
            message = f"With {series(short, 'or')} players, {left_out} left out of round {round}."
            hint = "Say which number the scenario is for with `players`, or pin less."
            yield Fault("dungeons", dungeon["id"], field, "warning", "unused-pin", message, hint)


def _unheld_finals(pack: Pack) -> Iterator[Fault]:
    dungeons = pack.of("dungeons") or [FREE_PLAY]
    held = {id for dungeon in dungeons for id in Plan(pack, dungeon, max(COUNTS)).finals}
    for piece in pack.own("exhibitions"):
        if piece.get("final") and piece["id"] not in held:
            room = several(pack.figures["schedule"]["finals"], "final exhibition")
            message = f"It is never held: a game has {room}, and others come first."
            hint = "Name it under a scenario's `finals`."
            yield Fault(
                "exhibitions", piece["id"], ("final",), "warning", "unheld-final", message, hint
            )
