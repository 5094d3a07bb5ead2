"""What is printed on each piece, generated from the same data that is played."""

from collections.abc import Mapping

from delvekit.games.petz.pieces import GEAR, Breed, Gear, Taste, pieces_of
from delvekit.games.petz.state import EATS
from delvekit.games.petz.words.formulas import TERMS, number
from delvekit.games.petz.words.nouns import COLOR_NAMES, DIET_NAMES, goods
from delvekit.games.petz.words.spaces import NAMES
from delvekit.pack import Pack, Piece
from delvekit.phrases import Pattern, Plural, all_of, capital, commas, phrase
from delvekit.phrases.casing import continuing

_GEAR = {
    "cages": Pattern("Cage · strength {strength} · antimagic {antimagic}"),
    "add_ons": Pattern("Add-on"),
    "artifacts": Pattern("Artifact"),
}
_SCOPES = {
    "pet": Pattern("One pet"),
    "pair": Pattern("Two pets"),
    "display": Pattern("Whole display"),
    "business": Pattern("Your business"),
}


def face(pack: Pack, kind: str, piece: Piece) -> dict[str, object]:
    pieces = pieces_of(pack)
    if kind == "pets":
        return _with_prose(_pet(pieces.breed(piece["id"])), piece, _rules(pack, kind, piece))
    if kind == "need_types":
        return _need(pack, piece)
    if kind in GEAR:
        return _gear(pack, kind, pieces.gear(kind, piece["id"]))
    if kind in ("exhibitions", "customers"):
        taste = pieces.taste(kind, piece["id"])
        prose = [*pieces.bonus_rules(taste), *_rules(pack, kind, piece)]
        if taste.takes_offers:
            prose.append(
                phrase("Buys one pet in all: the best match offered. Less reputation wins a tie.")
            )
        return _with_prose(_taste(pack, taste, piece), piece, prose)
    return _scenario(piece) if kind == "dungeons" else {}


def _rules(pack: Pack, kind: str, piece: Piece) -> list[str]:
    return pieces_of(pack).rules(pieces_of(pack).gear(kind, piece["id"]))


def _with_prose(made: dict[str, object], piece: Piece, prose: list[str]) -> dict[str, object]:
    """`drawn` are the rules that the layout shows as tracks and badges. It prints the others."""
    drawn = made["rules"]
    assert isinstance(drawn, list)
    if not (prose or piece.get("tags") or piece.get("keywords")):
        return made
    return made | {"drawn": drawn, "rules": [*drawn, *prose]}


def _need(pack: Pack, piece: Piece) -> dict[str, object]:
    held = [phrase("{n} {pieces}", n=n, pieces=COLOR_NAMES[c]) for c, n in piece["cards"].items()]
    rules = [
        phrase("For each card: {rule}", rule=continuing(pieces_of(pack).need_rule(piece["id"]))),
        phrase("It is resolved after disease. Cards: {cards}.", cards=commas(held)),
    ]
    return {"subtitle": phrase("Need"), "rules": rules}


def _pet(breed: Breed) -> dict[str, object]:
    steps = {size: grown - size for size, grown in breed.grows_to.items() if grown > size}
    at_size, leaves = Pattern("{n} at size {size}"), ""
    prices = commas(at_size(n=gold, size=size) for size, gold in breed.prices.items())
    growth = commas(at_size(n=f"+{step}", size=size) for size, step in steps.items())
    rules = [
        phrase("Bars: {colors}.", colors=commas(COLOR_NAMES[color] for color in breed.bars)),
        phrase("Price: {prices}.", prices=prices),
        phrase("Grows: {steps}.", steps=growth) if growth else phrase("Grows: no."),
    ]
    if breed.leaves != "meat":
        left = goods({breed.leaves: int(breed.leaves != "nothing")})
        rules.append(leaves := phrase("Optional: unsold, it leaves {goods}.", goods=left))
    track = [
        {
            "size": size,
            "color": color,
            "price": str(breed.prices.get(size, "")),
            "grows": steps.get(size, 0),
        }
        for size, color in enumerate(breed.bars, 1)
    ]
    subtitle = capital(DIET_NAMES[breed.diet])
    diet = " ".join([subtitle, *(f"[{food}]" for food in EATS[breed.diet])])
    return {"subtitle": subtitle, "rules": rules, "track": track, "diet": diet, "leaves": leaves}


def _gear(pack: Pack, kind: str, gear: Gear) -> dict[str, object]:
    rules = pieces_of(pack).rules(gear)
    keeps_food = any(each.uses("hold", "preserve") for each in gear.abilities)
    if keeps_food and pack.options["kept_food"] == "either":  # Z98
        rules.append(phrase("Any pet can eat it."))
    subtitle = _GEAR[kind](strength=gear.strength, antimagic=gear.antimagic)
    return {"subtitle": subtitle, "rules": rules}


def _taste(pack: Pack, tile: Taste, piece: Piece) -> dict[str, object]:
    terms = [
        {
            "weight": number(weight, True),
            "liked": weight > 0,
            "icon": TERMS[term].icon,
            "text": TERMS[term].printed(),
        }
        for term, weight in tile.formula.weights.items()
    ]
    rules = [phrase("**{n}** for {each}.", n=term["weight"], each=term["text"]) for term in terms]
    made: dict[str, object] = {"terms": terms, "rules": rules, "stands": []}
    if tile.formula.scope == "customer":
        made["subtitle"] = phrase("Customer · size {n}+", n=pack.figures["sizes"]["sale"])
        made["footer"] = phrase(
            "A match above 0 gives {reputation}× in reputation, or {platform}× from the platform.",
            **pack.figures["sale"],
        )
    elif piece["final"]:
        made["subtitle"] = phrase("Final · {scope}", scope=_SCOPES[tile.formula.scope])
        made["footer"] = phrase("Held when the game ends, with no bonuses.")
        if tile.bonuses:
            made["footer"] = phrase("Held when the game ends. Nothing else adds to its score.")
    else:
        made["subtitle"] = phrase("Exhibition · {scope}", scope=_SCOPES[tile.formula.scope])
        made["stands"] = [stock_marks(stand) for stand in tile.stands.values()]
        for name, stand in tile.stands.items():
            rules.append(phrase("{stand}: {goods}.", stand=NAMES[name], goods=goods(stand)))
    return made


def stock_marks(stand: Mapping[str, int]) -> str:
    return " ".join(f"{n} [{food}]" for food, n in stand.items())


def _scenario(dungeon: Piece) -> dict[str, object]:
    """Counts alone: the face must spoil no tile that is still face down."""
    rounds, market = dungeon.get("rounds", ()), dungeon.get("market", {})
    pinned = {
        Plural("{n} exhibition", "{n} exhibitions"): sum("exhibition" in each for each in rounds),
        Plural("{n} customer", "{n} customers"): sum(len(r.get("customers", ())) for r in rounds),
        Plural("{n} final exhibition", "{n} final exhibitions"): len(dungeon.get("finals", ())),
        Plural("{n} market piece", "{n} market pieces"): sum(map(len, market.values())),
    }
    rule = phrase("Everything is drawn.")
    if said := all_of([noun(n) for noun, n in pinned.items() if n]):
        rule = phrase("Chosen beforehand: {pieces}. The rest is drawn.", pieces=said)
    subtitle = phrase("Scenario · {n} players", n=dungeon.get("players", "2–4"))
    return {"subtitle": subtitle, "rules": [rule]}
