"""How to print: a flag beats the set's own setting, which beats the default."""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any, TypedDict

from delvekit.bundled import TEMPLATES
from delvekit.diagnostics import Fault, UsageError
from delvekit.press import units
from delvekit.press.units import PressError, Size, one_of


class PrintOptions(TypedDict, total=False):
    """Choices for one print, written as on the command line. None keeps the set's setting."""

    paper: str | None
    orientation: str | None
    margin: str | None
    gap: str | None
    grid: str | None
    bleed: str | None
    backs: str | None
    flip: str | None
    offset: str | None
    ink: str | None
    shape: str | None
    theme: str | None
    single: bool | None
    proof: bool | None


@dataclass(frozen=True)
class Settings:
    """The choices in force, in millimetres."""

    paper: Size = units.PAPERS["a4"]
    orientation: str = "auto"
    margin: tuple[float, float, float, float] = (6.35, 6.35, 6.35, 6.35)
    """Top, right, bottom, left."""
    gap: float = 0
    grid: tuple[int, int] | None = None
    bleed: float = 0
    backs: str = "duplex"
    flip: str = "long"
    offset: tuple[float, float] = (0, 0)
    ink: str = "full"
    shape: str | None = None
    theme: str = "tavern"
    single: bool = False
    proof: bool = False
    art_dpi: float = units.ART_DPI


def themes() -> tuple[str, ...]:
    return tuple(sorted(file.stem for file in (TEMPLATES / "themes").glob("*.yaml")))


def resolve(written: Mapping[str, Any], options: Mapping[str, Any]) -> tuple[Settings, list[Fault]]:
    """The settings, and the faults of the set's own. A bad flag is a UsageError."""
    values: dict[str, Any] = {}
    faults = []
    for key, reader in _READERS.items():
        flag = options.get(key)
        try:
            if flag is not None:
                values[key] = reader(flag)
            elif key in written:
                values[key] = reader(written[key])
        except PressError as error:
            if flag is not None:
                raise UsageError(f"--{key}: {error.message} {error.hint}".strip()) from None
            faults.append(setting_fault(error, key))
    return Settings(**values), faults


def setting_fault(error: PressError, *field: str | int) -> Fault:
    code = error.code or "bad-print-setting"
    return Fault("", "", ("print", *field), "error", code, error.message, error.hint)


def _within(value: float, most: float, what: str, least: float = 0) -> float:
    if not least <= value <= most:
        raise PressError(f"{what} is from {least:g} mm to {most:g} mm, not {value:g} mm.")
    return value


def _paper(text: object) -> Size:
    width, height = sorted(units.size(str(text), units.PAPERS))
    return width, height


def _margin(text: object) -> tuple[float, ...]:
    sides = [_within(side, 100, "A margin") for side in units.lengths(str(text))]
    if len(sides) not in (1, 4):
        hint = "Give one length, or top, right, bottom and left, with commas between."
        raise PressError(f"'{text}' is not a margin.", hint)
    return tuple(sides * (4 // len(sides)))


def _offset(text: object) -> tuple[float, ...]:
    moves = [_within(move, 20, "An offset", -20) for move in units.lengths(str(text))]
    if len(moves) != 2:
        raise PressError(f"'{text}' is not an offset.", "Give right and down, like 1.5mm,-1mm.")
    return tuple(moves)


def _grid(text: object) -> tuple[int, int]:
    match = re.fullmatch(r"\s*([1-9]\d{0,2})\s*[x×]\s*([1-9]\d{0,2})\s*", str(text).lower())
    if not match:
        raise PressError(f"'{text}' is not a grid.", "Give columns x rows, like 3x2.")
    return int(match[1]), int(match[2])


_READERS: dict[str, Callable[[Any], Any]] = {
    "paper": _paper,
    "orientation": lambda v: one_of(v, ("auto", "portrait", "landscape"), "an orientation"),
    "margin": _margin,
    "gap": lambda v: _within(units.length(str(v)), 100, "A gap"),
    "grid": _grid,
    "bleed": lambda v: _within(units.length(str(v)), 20, "Bleed"),
    "backs": lambda v: one_of(v, ("duplex", "fold", "none"), "a way to print backs"),
    "flip": lambda v: one_of(v, ("long", "short"), "an edge to flip on"),
    "offset": _offset,
    "ink": lambda v: one_of(v, ("full", "low"), "an amount of ink"),
    "shape": lambda v: one_of(v, units.SHAPES, "a shape"),
    "theme": lambda v: one_of(v, themes(), "a bundled theme"),
    "single": bool,
    "proof": bool,
    "art_dpi": float,
}
