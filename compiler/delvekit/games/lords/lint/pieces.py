"""Pieces that can never do what they say."""

from collections.abc import Iterator
from math import inf

from delvekit.abilities import Ability, Amount
from delvekit.diagnostics import Fault, FieldPath, series
from delvekit.games.lords.lint.supply import changes_power, most_magic
from delvekit.games.lords.pieces import YEARS, Box, Price, places
from delvekit.games.lords.setup import opening_table, pins_of
from delvekit.games.lords.state import CLASSES, DECOY, PALADIN
from delvekit.games.lords.words import box_of
from delvekit.games.lords.words.goods import Gain
from delvekit.games.lords.words.labour import BuyTraps, Hire, Mine
from delvekit.games.lords.words.prices import GOODS
from delvekit.pack import Pack, Piece

_BEFORE_CREATURES = ("withdraw", "discard", "weaken", "taunt", "pay_monsters")


def piece_faults(pack: Pack) -> Iterator[Fault]:
    box = box_of(pack)
    yield from _homeless_rooms(box)
    yield from _prices(box)
    yield from _spells(box)
    yield from _late_spells(box)
    for piece in pack.own("adventurers"):
        role = piece.get("class", "")
        if role in (PALADIN, DECOY, "front"):
            message, hint = f"'{role}' has a meaning already.", "Give the class another name."
            yield Fault(
                "adventurers", piece["id"], ("class",), "error", "idle-field", message, hint
            )
        if role == "warrior" and piece.get("power") and "skills" not in piece:
            message, hint = "A warrior has no power.", "Remove `power`, or change the class."
            yield Fault(
                "adventurers", piece["id"], ("power",), "error", "idle-field", message, hint
            )
        elif (
            role not in (*CLASSES, "")
            and piece.get("power")
            and "skills" not in piece
            and not any(
                each.uses("power") for each in box.passives_of(("adventurers", piece["id"]))
            )
        ):
            message = "Its power adds to nothing."
            hint = "Give it `skills`, such as `[heal]`, or count `power` in an ability."
            yield Fault(
                "adventurers", piece["id"], ("power",), "warning", "idle-field", message, hint
            )
    for piece in pack.own("combat_cards"):
        if "counters" in piece and not box.cards[piece["id"]].spell:
            message, hint = "A card with no spell has no counters.", "Remove them, or add `do`."
            yield Fault(
                "combat_cards", piece["id"], ("counters",), "error", "idle-field", message, hint
            )
    for piece in pack.own("titles"):
        if "most" in piece and "least" in piece:
            message, hint = "A title has `most` or `least`, not both.", "Remove one."
            yield Fault("titles", piece["id"], ("least",), "error", "idle-field", message, hint)


def _games(pack: Pack) -> list[Piece]:
    return [dungeon for dungeon in pack.of("dungeons") if "combat" not in dungeon]


def _starts(pack: Pack) -> list[Piece]:
    starts = [pack.figures["start"] | dungeon.get("start", {}) for dungeon in _games(pack)]
    return starts or [pack.figures["start"]]


def _homeless_rooms(box: Box) -> Iterator[Fault]:
    reached: set[str] = set()
    for start in _starts(box.pack):
        tiles = set(places(start["tunnels"])) & set(box.grid.places)
        free = {place for place in box.grid.places if not box.grid.completes_block(tiles, place)}
        reached |= box.grid.distances(tiles | free).keys()
    for piece in box.pack.own("rooms"):
        zones = box.rooms[piece["id"]].zones
        if not any(box.grid.in_zones(place, zones) for place in reached):
            message = f"It has no legal place: no tunnel can lie in the {series(zones)} zone"
            message += "s at once." if len(zones) > 1 else "."
            hint = "A room must lie in every zone that it lists. Leave `zone` out for anywhere."
            yield Fault("rooms", piece["id"], ("zone",), "warning", "no-legal-place", message, hint)


def _most(amount: Amount | None) -> float:
    return amount.times if amount and amount.is_fixed else inf


def _yield_of(ability: Ability, resource: str) -> float:
    """The most that using it once could bring."""
    total = inf if ability.manual else 0.0
    for word in ability.words():
        if isinstance(word, Gain):
            total += sum(_most(e.amount) for e in word.goods if e.resource.name == resource)
        elif isinstance(word, Mine) and resource == "gold":
            total += _most(word.up_to)
        elif isinstance(word, BuyTraps) and resource == "traps":
            total += _most(word.amount)
        elif isinstance(word, Hire) and resource == "monsters":
            total += 1
    return total


def _ceiling(box: Box, resource: str) -> float:
    """More than this nobody can hold, with every order and room given over to it all game."""
    pack, figures = box.pack, box.figures
    if resource == "evil":
        return int(figures["evil"]["most"] - figures["evil"]["least"])
    if not box.locations or box.effects or resource == "prisoners":
        return inf
    if resource == "work":
        return _ceiling(box, "imps") + _ceiling(box, "monsters")
    best = [max(_yield_of(s, resource) for s in at.spaces) for at in box.locations.values()]
    orders = sum(sorted(best, reverse=True)[: figures["start"]["minions"]])
    total: float = max(start.get(resource, 0) for start in _starts(pack))
    total += orders * box.seasons * len(YEARS)
    for ability in box.abilities:
        if ability.when != "order" and (once := _yield_of(ability, resource)):
            uses = box.seasons * sum(figures["room_runs"]) if ability.when == "production" else 0
            uses = uses or figures["rounds"] * len(YEARS)
            total += once * uses * pack.piece(ability.source.kind, ability.source.id)["count"]
    if resource == "traps":
        return min(total, figures["decks"]["traps"], sum(p["count"] for p in pack.of("traps")))
    if resource == "monsters":
        monsters = [p for p in pack.of("creatures") if not box.creatures[p["id"]].ghost]
        return min(total, sum(piece["count"] for piece in monsters))
    return total


def _prices(box: Box) -> Iterator[Fault]:
    pack, ceilings = box.pack, dict[str, float]()
    asked: list[tuple[str, str, FieldPath, Price]] = [
        ("creatures", id, ("wage",), breed.wage) for id, breed in box.creatures.items()
    ]
    for ability in box.abilities:
        kind, id, field = ability.source
        if pack.is_own(pack.piece(kind, id)) and ability.price:
            if ability.when in ("battle", "scoring"):
                message = "A room's ability is paid for only in production."
                hint = "Remove `pay`, or pay only `counters`."
                yield Fault(kind, id, (*field, "pay"), "error", "idle-field", message, hint)
            elif field != ("year_2",) or "pay" in pack.piece(kind, id)["year_2"]:
                asked.append((kind, id, (*field, "pay"), ability.price))
    for kind, id, field, price in asked:
        for resource, number in price.items() if pack.is_own(pack.piece(kind, id)) else ():
            if resource not in ceilings:
                ceilings[resource] = _ceiling(box, resource)
            most = ceilings[resource]
            if resource == "monsters" and kind == "creatures" and not box.creatures[id].ghost:
                most = max(0, most - 1)  # It cannot be its own wage.
            if number > most:
                what = "wage" if field == ("wage",) else "price"
                why = f"nobody can have more than {most:.0f} to spend"
                if resource == "evil":
                    why = f"the track has room for {most:.0f} at most"
                message = f"A {what} of {GOODS[resource](number)} can never be paid: {why}."
                goods = "imps' work" if resource == "work" else resource
                hint = f"Ask for less, or give players a way to get {goods}."
                hint = "Ask for less." if resource == "evil" else hint
                at = (*field, resource)
                yield Fault(kind, id, at, "warning", f"unpayable-{what}", message, hint)


def _spells(box: Box) -> Iterator[Fault]:
    """L56: a card's spell is easiest in the earliest round that the card can come in."""
    pack = box.pack
    if changes_power(box):
        return
    games = _games(pack) if pack.of("dungeons") else [{"draw": "own_first"}]
    magic = {year: [most_magic(pack, game, year) for game in games] for year in YEARS}
    uses: dict[str, list[tuple[int, int]]] = {}
    for dungeon in pack.of("dungeons"):
        for kind, id, year, field in pins_of(dungeon):
            if kind == "combat_cards" and "combat" in dungeon:
                power = opening_table(box, dungeon["combat"]).lords[0].power("wizard")
                uses.setdefault(id, []).append((power, int(field[-1]) + 1))
            elif kind == "combat_cards":
                uses.setdefault(id, []).append((most_magic(pack, dungeon, year), 1))
    for piece in pack.own("combat_cards"):
        chances = uses.get(piece["id"], []) + [(most, 1) for most in magic[piece["year"]]]
        if box.cards[piece["id"]].spell and chances and all(m < round for m, round in chances):
            most, round = max(chances)
            message = f"No party can cast it: it takes magic {round}, and they have {most} at most."
            hint = f"Add a wizard to the adventurers who face it, in year {piece['year']}."
            yield Fault(
                "combat_cards", piece["id"], ("do",), "warning", "uncastable-spell", message, hint
            )


def _late_spells(box: Box) -> Iterator[Fault]:
    """L53: a slow spell comes after the creatures have acted and left."""
    for piece in box.pack.own("combat_cards"):
        card = box.cards[piece["id"]]
        for word in card.spell.words() if card.spell and card.speed == "slow" else ():
            if word.name in _BEFORE_CREATURES:
                message = f"`{word.name}` does nothing here: the creatures have acted already."
                hint = "Make it `speed: fast`, or take monsters with `lose: {monsters: 1}`."
                place = "combat_cards", piece["id"], word.field
                yield Fault(*place, "warning", "does-nothing", message, hint)
