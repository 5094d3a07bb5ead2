"""Whether a game's decks last, and whether they hold enough variety."""

from collections import Counter
from collections.abc import Iterator

from delvekit.diagnostics import Fault, several
from delvekit.games.lords.pieces import YEARS, Box
from delvekit.games.lords.setup import deck_of, pins_of, year_of
from delvekit.games.lords.words import box_of
from delvekit.pack import Pack, Piece


def pool_of(pack: Pack, dungeon: Piece, kind: str, year: int | None) -> Counter[str]:
    """Every copy that could come up, drawn or pinned."""
    pinned = [pin.id for pin in pins_of(dungeon) if pin.kind == kind and year in (None, pin.year)]
    return deck_of(pack, dungeon, kind, year).pool() + Counter(pinned)


def changes_power(box: Box) -> bool:
    """Whether effects can alter magic, so that printed numbers prove nothing."""
    laid = box.effects.by_key.values() if box.effects else ()
    return any(each.name == "modify" and "power" in each.value for each in laid)


def most_magic(pack: Pack, dungeon: Piece, year: int) -> int:
    """Of any party: a wizard from every season that sends one, and the paladin."""
    box = box_of(pack)
    invaders = map(box.adventurer, pool_of(pack, dungeon, "adventurers", year).elements())
    wizards = sorted((each.power for each in invaders if each.acts_as("wizard")), reverse=True)
    paladins = [box.paladin(id).power for id in pool_of(pack, dungeon, "paladins", year)]
    return sum(wizards[: box.seasons - 1]) + max(paladins, default=0)


def supply_faults(pack: Pack, dungeon: Piece) -> Iterator[Fault]:
    def warning(code: str, message: str, hint: str, *field: str | int) -> Fault:
        return Fault("dungeons", dungeon["id"], field or ("draw",), "warning", code, message, hint)

    if short := list(_shortages(pack, dungeon)):
        message = f"The decks are too small for the seasons: {'; '.join(short)}."
        hint = "Add pieces, raise their `count`, or borrow the rest with `uses: [base]`."
        yield warning("deck-too-small", message, hint)
    box = box_of(pack)
    for year in YEARS:
        pool = pool_of(pack, dungeon, "adventurers", year)
        if pool.total() > 1 and len(ranks := {box.adventurer(id).rank for id in pool}) == 1:
            message = f"Every adventurer of year {year} has rank {ranks.pop()}."
            hint = "Vary their `rank`, so that the evilest player draws the strongest."
            yield warning("one-rank", message, hint)
        magic = most_magic(pack, dungeon, year)
        spells = [id for id in pool_of(pack, dungeon, "combat_cards", year) if box.cards[id].spell]
        # An own card says this for itself.
        if (
            spells
            and not magic
            and not changes_power(box)
            and not any(pack.is_own(pack.piece("combat_cards", id)) for id in spells)
        ):
            message = f"No party of year {year} has any magic, so no spell is ever cast."
            yield warning("uncastable-spell", message, "Add a wizard to that year.")
        for at, id in enumerate(year_of(dungeon, year).get("combat_cards", ())):
            if box.cards[id].spell and 0 < magic <= at and not changes_power(box):
                message = (
                    f"{box.cards[id].name} takes magic {at + 1} in round {at + 1}, "
                    f"and no party can have more than {magic}."
                )
                field = ("years", year - 1, "combat_cards", at)
                yield warning("uncastable-spell", message, "Pin it to an earlier round.", *field)


def _shortages(pack: Pack, dungeon: Piece) -> Iterator[str]:
    figures, seasons = pack.figures, box_of(pack).seasons
    yearly = {
        "creatures": figures["offer"]["creatures"] * seasons,
        "rooms": figures["offer"]["rooms"] * seasons,
        "adventurers": figures["offer"]["adventurers"] * (seasons - 1),
        "combat_cards": figures["rounds"],
        "paladins": 1,
    }
    specials = figures["events"].count("special") * pack.options["special_events"]
    shared = {"events": specials * len(YEARS), "traps": seasons * len(YEARS)}
    needs: list[tuple[str, int | None, int]]
    needs = [(kind, year, n) for year in YEARS for kind, n in yearly.items()]
    needs += [(kind, None, n) for kind, n in shared.items()]
    for kind, year, needed in needs:
        pinned = sum(pin.kind == kind and year in (None, pin.year) for pin in pins_of(dungeon))
        held = deck_of(pack, dungeon, kind, year).size + pinned
        if held < needed:
            when = f" in year {year}" if year else ""
            yield f"{held} of {several(needed, kind[:-1].replace('_', ' '))}{when}"
