"""Noticing that a file of the set has been saved."""

import os
from collections import deque
from collections.abc import Iterable, Iterator
from contextlib import suppress
from pathlib import Path
from threading import Event

from watchfiles import Change, watch

from delvekit.source.roots import bundled_set
from delvekit.source.sheets.grid import SUFFIXES
from delvekit.web.live.versions import LiveSet, Version

_MOST_FOLDERS = 500
"""A one-file set may lie in a home folder, all of which is too much to watch."""
_SKIPPED = ("output", "node_modules", "__pycache__")
_READ = ("", ".yaml", ".yml", ".ttf", ".otf", *SUFFIXES)
_READ_AS_ART = (".png", ".jpg", ".jpeg", ".svg", ".webp", ".gif", ".bmp", ".tif", ".tiff")


class Watcher:
    def __init__(self, live: LiveSet) -> None:
        self.live = live
        self._homes: set[Path] = set()
        self._named: set[Path] = set()
        self._polls: bool | None = None

    def run(self, stop: Event) -> None:
        while not stop.is_set():
            try:
                self._watch(self._folders(), stop)
            except FileNotFoundError:
                stop.wait(0.1)
            except OSError:  # the system has no watches left
                self._polls = True
                stop.wait(0.1)

    def _watch(self, folders: dict[Path, int], stop: Event) -> None:
        """Until other folders matter. What was saved before the watch stood is caught up on."""
        changes = watch(
            *folders,
            watch_filter=self._matters,
            step=20,
            debounce=300,
            stop_event=stop,
            rust_timeout=500,
            yield_on_timeout=True,
            recursive=False,
            force_polling=self._polls,
            poll_delay_ms=100,
            ignore_permission_denied=True,
        )
        seen = None
        self.live.survey = lambda: self._stamps(folders)
        for changed in changes:
            # Polling compares times in whole seconds, and so misses a second save within one.
            stamps = self._stamps(folders)
            if changed or stamps != seen:
                seen = stamps
                self.live.reload(unless_read=True)
            if self._folders() != folders:
                return

    def _stamps(self, folders: Iterable[Path]) -> dict[str, tuple[int, int]]:
        stamps = {}
        for folder in folders:
            with suppress(OSError), os.scandir(folder) as entries:
                for entry in entries:
                    if entry.is_file() and self._matters(Change.modified, entry.path):
                        stamps[entry.path] = entry.stat().st_mtime_ns, entry.stat().st_size
        return stamps

    def _matters(self, change: Change, name: str) -> bool:
        path = Path(name)
        if path.name.startswith((".", "~$")) or path.name.endswith(".save.json"):
            return False
        is_read = path.suffix.lower() in (*_READ, *_READ_AS_ART)
        return (is_read and path.name not in _SKIPPED) or path in self._named

    def _folders(self) -> dict[Path, int]:
        """With their identities, since a folder that is deleted and made again is another."""
        self._learn(self.live.version)
        folders = {}
        for folder in [*(path.parent for path in self._named), *self._below()]:
            with suppress(OSError):
                folders[folder] = folder.stat().st_ino
        return folders

    def _learn(self, version: Version) -> None:
        checked, given = version.checked, Path(self.live.path)
        if not given.exists() and (root := bundled_set(self.live.path)):
            given = root.main
        mains = [given, *(checked.resolved.origins.values() if checked.resolved else ())]
        self._homes |= {_real(main if main.is_dir() else main.parent) for main in mains}
        named = [Path(found.place.file) for found in checked.diagnostics]
        named += checked.compiled.assets.values() if checked.compiled else ()
        # A pack holds the icons that it uses, and not their collection or the credit beside it.
        sources = checked.compiled.sources if checked.compiled else ()
        for collection in (path for path in sources if path.suffix.lower() == ".json"):
            named += [collection, collection.with_name("info.json")]
        entries = checked.resolved.entries if checked.resolved else ()
        named += {entry.written.file.path for entry in entries if entry.written.file.is_sheet}
        self._named |= {_real(path) for path in named if not path.is_dir()}

    def _below(self) -> Iterator[Path]:
        waiting = deque(sorted(self._homes))
        for _ in range(_MOST_FOLDERS):
            if not waiting:
                return
            yield (folder := waiting.popleft())
            with suppress(OSError), os.scandir(folder) as entries:
                inside = {entry.name: entry.is_dir(follow_symlinks=False) for entry in entries}
                if "pyvenv.cfg" not in inside:
                    names = [name for name in sorted(inside) if inside[name] and name[0] != "."]
                    waiting += [folder / name for name in names if name not in _SKIPPED]


def _real(path: Path) -> Path:
    return Path(os.path.realpath(path))
