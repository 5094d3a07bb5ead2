"""Where a game's files lie: among ours, or in another package that an entry point names.

Entry points are read only for a name that is not ours, or to list every game, since reading them
would slow each start.
"""

import re
from functools import cache
from importlib.util import find_spec
from pathlib import Path
from typing import NamedTuple

from delvekit.bundled import CONTENT, SCHEMA, TEMPLATES
from delvekit.diagnostics import UsageError, series

GROUP = "delvekit.games"
SHARED_SCHEMAS = ("abilities", "common", "layout", "pack")
_RESERVED = (*SHARED_SCHEMAS, "examples", "shared")
_ID = re.compile(r"[a-z][a-z0-9_]{0,39}")


class Home(NamedTuple):
    package: str
    """It defines `GAME`."""
    schema: Path
    content: Path
    """A folder for each bundled set."""
    layouts: Path
    starter: Path
    codes: Path


class Plugin(NamedTuple):
    id: str
    package: str
    distribution: str
    """What pip knows it as."""


class BrokenGame(UsageError):
    """Another package's game cannot be used. No other game is the worse for it."""

    def __init__(self, game: str, why: str | Exception) -> None:
        super().__init__(game, why if isinstance(why, str) else f"{type(why).__name__}: {why}")

    def __str__(self) -> str:
        game, why = self.args
        givers = series([each.distribution for each in plugins() if each.id == game])
        why = " ".join(why.split()).rstrip(".")
        return f"The game '{game}' of {givers} cannot be used: {why}. Mend or uninstall it."


@cache
def own_ids() -> list[str]:
    names = (path.name.removesuffix(".schema.json") for path in SCHEMA.glob("*.schema.json"))
    return sorted(name for name in names if name not in SHARED_SCHEMAS)


@cache
def plugins() -> list[Plugin]:
    from importlib.metadata import distributions

    found = set()
    for each in distributions():
        try:
            points = each.entry_points.select(group=GROUP)
        except (TypeError, ValueError):  # any package's list may be damaged
            continue
        found |= {Plugin(point.name, point.value, each.name) for point in points}
    return sorted(found)


def misnamed(id: str) -> str | None:
    """Why no other package's game can have this id."""
    if id in own_ids() or id in _RESERVED:
        return "delvekit has that name for its own"
    if not _ID.fullmatch(id):
        return "an id is a small letter and then up to 39 small letters, digits or underscores"
    return None


def game_ids() -> list[str]:
    """Ours and those of other packages, which may yet prove to be broken."""
    return sorted({*own_ids(), *(each.id for each in plugins() if not misnamed(each.id))})


def is_game(id: str) -> bool:
    return id in own_ids() or id in game_ids()


def is_plugin(id: str) -> bool:
    return not misnamed(id) and id in game_ids()


@cache
def home_of(game: str) -> Home:
    """For a name that is no game's, these are places that hold nothing."""
    if not is_plugin(game):
        return Home(
            f"delvekit.games.{game}",
            SCHEMA / f"{game}.schema.json",
            CONTENT / game,
            TEMPLATES / "layouts" / game,
            TEMPLATES / "starters" / game,
            Path(__file__).resolve().parent / "games" / game / "codes.yaml",
        )
    package, *others = (each.package for each in plugins() if each.id == game)
    if others:
        raise BrokenGame(game, "more than one package gives a game that id")
    try:
        spec = find_spec(package)
    except Exception as error:  # it imports the packages around this one
        raise BrokenGame(game, error) from error
    if spec is None or spec.origin is None or spec.submodule_search_locations is None:
        raise BrokenGame(game, f"its entry point must name a package, and '{package}' is none")
    folder = Path(spec.origin).resolve().parent
    names = ("schema.json", "content", "layouts", "starter", "codes.yaml")
    return Home(package, *(folder / name for name in names))
