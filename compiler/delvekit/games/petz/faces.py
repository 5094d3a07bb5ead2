"""What is printed on each piece, generated from the same data that is played."""

from collections.abc import Mapping
from typing import Any

from delvekit.diagnostics import series
from delvekit.dialect.english import several
from delvekit.games.petz.formulas import TERMS, number
from delvekit.games.petz.pieces import GEAR, NOUNS, Breed, Judge, ability_text, pieces_of
from delvekit.games.petz.spaces import NAMES
from delvekit.games.petz.stalls import goods
from delvekit.games.petz.state import EATS
from delvekit.games.petz.words import one_food
from delvekit.pack import Pack, Piece

_SCOPES = {"pet": "One pet", "display": "Whole display", "business": "Your business"}


def face(pack: Pack, kind: str, piece: Piece) -> dict[str, Any]:
    pieces = pieces_of(pack)
    if kind == "pets":
        return _pet(pieces.breed(piece["id"]))
    if kind in GEAR:
        gear, subtitle = pieces.gear(kind, piece["id"]), NOUNS[kind].capitalize()
        if kind == "cages":
            subtitle += f" · strength {gear.strength} · antimagic {gear.antimagic}"
        rules = [ability_text(each) for each in gear.abilities]
        keeps_food = any(each.uses("hold", "preserve") for each in gear.abilities)
        if keeps_food and pack.options["kept_food"] == "either":  # Z98
            rules.append("Any pet can eat it.")
        return {"subtitle": subtitle, "rules": rules}
    if kind in ("exhibitions", "customers"):
        return _judge(pack, pieces.judge(kind, piece["id"]), piece)
    return _scenario(piece) if kind == "dungeons" else {}


def _pet(breed: Breed) -> dict[str, Any]:
    steps = {size: grown - size for size, grown in breed.grows_to.items() if grown > size}
    left = "nothing" if breed.leaves == "nothing" else f"1 {one_food(breed.leaves)}"
    leaves = f"Optional: unsold, it leaves {left}." * (breed.leaves != "meat")
    rules = [
        f"Bars: {', '.join(breed.bars)}.",
        f"Price: {', '.join(f'{gold} at size {size}' for size, gold in breed.prices.items())}.",
        f"Grows: {', '.join(f'+{step} at size {size}' for size, step in steps.items()) or 'no'}.",
        *filter(None, [leaves]),
    ]
    track = [
        {
            "size": size,
            "color": color,
            "price": str(breed.prices.get(size, "")),
            "grows": steps.get(size, 0),
        }
        for size, color in enumerate(breed.bars, 1)
    ]
    subtitle = breed.diet.capitalize()
    diet = " ".join([subtitle, *(f"[{food}]" for food in EATS[breed.diet])])
    return {"subtitle": subtitle, "rules": rules, "track": track, "diet": diet, "leaves": leaves}


def _judge(pack: Pack, tile: Judge, piece: Piece) -> dict[str, Any]:
    terms = [
        {
            "weight": number(weight, True),
            "liked": weight > 0,
            "icon": TERMS[term].icon,
            "text": f"each {TERMS[term].each}",
        }
        for term, weight in tile.formula.weights.items()
    ]
    rules = [f"**{term['weight']}** for {term['text']}." for term in terms]
    made: dict[str, Any] = {"terms": terms, "rules": rules, "stands": []}
    if tile.formula.scope == "customer":
        sale = pack.figures["sale"]
        made["subtitle"] = f"Customer · size {pack.figures['sizes']['sale']}+"
        made["footer"] = (
            f"A match above 0 gives {sale['reputation']}× in reputation, or {sale['platform']}× "
            "from the platform."
        )
        return made
    final = piece["final"]
    made["subtitle"] = f"{'Final' if final else 'Exhibition'} · {_SCOPES[tile.formula.scope]}"
    if final:
        made["footer"] = "Held when the game ends, with no bonuses."
    else:
        made["stands"] = [stock_marks(stand) for stand in tile.stands.values()]
        rules += [f"{NAMES[name]}: {goods(stand)}." for name, stand in tile.stands.items()]
    return made


def stock_marks(stand: Mapping[str, int]) -> str:
    return " ".join(f"{n} [{food}]" for food, n in stand.items())


def _scenario(dungeon: Piece) -> dict[str, Any]:
    """Counts alone: the face must spoil no tile that is still face down."""
    rounds = dungeon.get("rounds", ())
    pinned = {
        "exhibition": sum("exhibition" in entry for entry in rounds),
        "customer": sum(len(entry.get("customers", ())) for entry in rounds),
        "final exhibition": len(dungeon.get("finals", ())),
        "market piece": sum(map(len, dungeon.get("market", {}).values())),
    }
    said = series([several(n, noun) for noun, n in pinned.items() if n])
    rule = f"Chosen beforehand: {said}. The rest is drawn." if said else "Everything is drawn."
    return {"subtitle": f"Scenario · {dungeon.get('players', '2–4')} players", "rules": [rule]}
