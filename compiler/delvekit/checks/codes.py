"""Every diagnostic code, from the `codes.yaml` of each part that raises some."""

from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

import yaml

from delvekit.diagnostics import Severity
from delvekit.homes import BrokenGame, game_ids, home_of, is_plugin

_PACKAGE = Path(__file__).resolve().parent.parent
_CHECK = "check {}"
_Loader: Any = getattr(yaml, "CSafeLoader", yaml.SafeLoader)

Example = dict[str, str | bytes]
"""The text of each file, or the bytes of a picture. A workbook is given as CSV."""


class Code(NamedTuple):
    code: str
    part: str
    """The folder whose `codes.yaml` explains it: `source`, `press`, a game and so on."""
    severity: Severity
    summary: str
    explanation: str
    failing: Example
    mended: Example
    counts: bool | list[str] = False
    """The kinds that it finds too few of, or True for any. An invalid piece holds it back."""
    encoding: str = "utf-8"
    """How the failing example is saved."""
    command: str = _CHECK
    """What reports it, with `{}` for the example's first file."""
    mended_command: str = ""
    """What to run on the mended example, if not the same."""

    @property
    def failing_title(self) -> str:
        saved = "" if self.encoding == "utf-8" else f", saved as {self.encoding}"
        command = self.command.format(next(iter(self.failing)))
        run = "" if self.command == _CHECK else f", with `delvekit {command}`"
        return f"Failing{saved}{run}"


@cache
def codes() -> dict[str, list[Code]]:
    """By code. Games may share a code, each with its own explanation."""
    found: dict[str, list[Code]] = {}
    shared = [_PACKAGE / part / "codes.yaml" for part in ("source", "source/sheets", "checks")]
    paths = dict.fromkeys([*shared, *sorted(_PACKAGE.glob("*/codes.yaml"))])
    entries = [entry for path in paths for entry in _read(path, path.parent.name)]
    for game in game_ids():
        with suppress(BrokenGame):  # Whoever uses that game is told.
            entries += codes_of(game)
    for entry in entries:
        found.setdefault(entry.code, []).append(entry)
    return found


@cache
def codes_of(game: str) -> list[Code]:
    path = home_of(game).codes
    try:
        return _read(path, game) if path.is_file() else []
    except Exception as error:
        if not is_plugin(game):
            raise
        why = f"its codes.yaml cannot be read ({type(error).__name__}: {error})"
        raise BrokenGame(game, why) from error


def _read(path: Path, part: str) -> list[Code]:
    return [
        Code(code, part, **entry | {key: _files(entry[key]) for key in ("failing", "mended")})
        for code, entry in (yaml.load(path.read_bytes(), _Loader) or {}).items()
    ]


def _files(example: str | Example) -> Example:
    return {"set.yaml": example} if isinstance(example, str) else example
