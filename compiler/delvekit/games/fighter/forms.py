"""The forms of a boss: which pieces are met only when another becomes them (F90)."""

from collections.abc import Iterator

from delvekit.pack import Pack, Piece


def become(data: object) -> Iterator[str]:
    """The ids that some data's steps name in `become`."""
    if isinstance(data, dict):
        for key, value in data.items():
            yield from [value] if key == "become" and isinstance(value, str) else become(value)
    elif isinstance(data, list):
        for each in data:
            yield from become(each)


def later_forms(pack: Pack, boss: Piece) -> list[str]:
    """All that a boss can turn into, and whatever is on their backs."""
    found = [boss["id"]]
    for id in found:
        piece = pack.piece("bosses", id)
        named = [
            *become(piece.get("abilities")),
            *([piece["reverse"]] if "reverse" in piece else []),
        ]
        found += [each for each in dict.fromkeys(named) if each not in found]
    return found[1:]


def first_forms(pack: Pack) -> list[Piece]:
    """The bosses that can be drawn. Of two that become each other, it is the front."""
    later: set[str] = set()
    for boss in sorted(pack.of("bosses"), key=lambda each: "reverse" not in each):
        if boss["id"] not in later:
            later.update(later_forms(pack, boss))
    return [boss for boss in pack.of("bosses") if boss["id"] not in later]
