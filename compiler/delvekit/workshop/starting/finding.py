"""The sets in a folder, and the games that one can be begun for."""

import os
from collections import deque
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from delvekit.diagnostics import ContentError
from delvekit.games import get_game
from delvekit.homes import BrokenGame, game_ids, home_of
from delvekit.source.roots import Files, Root, is_searched

_DEEPEST, _MOST_LOOKED_AT = 2, 1000
"""The folder may be a home folder, all of which is too much to search."""
_MAIN_GAME, _NO_RULES = "party", "custom"


class Found(NamedTuple):
    path: Path
    name: str
    game: str
    """Its id, as the file has it."""


def games() -> dict[str, str]:
    """Each one's title by its id: the main game first, and the one with no rules last."""
    titles = {}
    for id in sorted(game_ids(), key=lambda id: (id != _MAIN_GAME, id == _NO_RULES)):
        with suppress(BrokenGame):
            if home_of(id).starter.is_dir():
                titles[id] = get_game(id).title
    return titles


def sets_in(folder: Path) -> list[Found]:
    """The folder itself, and what lies a little way down. No link is followed."""
    files, found = Files(), []
    waiting = deque([(folder, 0)])
    for _ in range(_MOST_LOOKED_AT):
        if not waiting:
            break
        path, depth = waiting.popleft()
        with suppress(OSError, ContentError):
            root = files.set_at(path)
            if root and (root.main != path or not root.is_folder) and root.holds(root.main):
                found.append(_described(files, root, path))
            if os.path.isdir(path) and depth <= _DEEPEST and not (root and depth):
                waiting += [(each, depth + 1) for each in _below(path, depth < _DEEPEST)]
    return found


def _below(folder: Path, with_folders: bool) -> list[Path]:
    with os.scandir(folder) as entries:
        return sorted(
            folder / entry.name
            for entry in entries
            if is_searched(entry.name) and entry.name.isprintable() and not entry.is_symlink()
            if (with_folders if entry.is_dir() else entry.name.lower().endswith((".yaml", ".yml")))
        )


def _described(files: Files, root: Root, path: Path) -> Found:
    main = files.yaml(root.main)
    return Found(path, main.top_value("name") or path.absolute().stem, main.top_value("game"))
