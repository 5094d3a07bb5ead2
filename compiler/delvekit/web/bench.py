"""All that one running workbench holds: the sets that it has opened, and the one in front."""

import os
from pathlib import Path
from threading import Event, RLock, Thread

from delvekit.web.dropped import Dropped
from delvekit.web.live.watcher import Watcher
from delvekit.web.site import Site


class Bench:
    """A set stays open behind the next, so that its drafts, undoing and runs are not lost."""

    def __init__(self, folder: Path, saves: Path, site: Site | None = None) -> None:
        self.folder, self.saves = folder, saves
        """Where sets are looked for and begun, and where games are saved."""
        self.site = site
        self.sites = {_key(site.live.path): site} if site else {}
        self.dropped = Dropped()
        self.stopping = Event()
        self.lock = RLock()
        self._watchers: list[Thread] | None = None

    def open(self, path: str) -> Site:
        """Raises UsageError if the path does not mean one set."""
        with self.lock:
            if (key := _key(path)) not in self.sites:
                self.sites[key] = Site(path, self.saves)
                self._follow(self.sites[key])
            self.site = self.sites[key]
            return self.site

    def site_at(self, path: Path) -> Site | None:
        return self.sites.get(_key(str(path)))

    def watch(self) -> None:
        """From now on, every set follows its files."""
        with self.lock:
            self._watchers = []
            for site in self.sites.values():
                self._follow(site)

    def _follow(self, site: Site) -> None:
        if self._watchers is not None:
            self._watchers.append(Thread(target=Watcher(site.live).run, args=[self.stopping]))
            self._watchers[-1].start()

    def close(self) -> None:
        self.stopping.set()
        with self.lock:
            for watcher in self._watchers or ():
                watcher.join()
            for site in self.sites.values():
                site.close()
            self.dropped.close()


def _key(path: str) -> str:
    real = Path(os.path.realpath(path))
    return str(real.parent if real.name.lower() in ("set.yaml", "set.yml") else real)
