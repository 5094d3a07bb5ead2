"""The copiers of each game's state, written out so that they can be compiled with it."""

from collections.abc import Sequence
from importlib import import_module
from pathlib import Path

from delvekit.engine.codec import copiers_name, copiers_source
from delvekit.engine.fields import is_record


def write(games: Sequence[str], folder: Path) -> list[Path]:
    folder.mkdir(exist_ok=True)
    files = []
    for name in (f"delvekit.games.{game}.state" for game in games):
        found = vars(import_module(name)).values()
        records = [each for each in found if is_record(each) and each.__module__ == name]
        files.append(folder / f"{copiers_name(name)}.py")
        files[-1].write_text(copiers_source(records), "utf-8")
    return files
