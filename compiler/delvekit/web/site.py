"""All that the workbench holds for one set."""

from pathlib import Path
from threading import Event

from delvekit.web.live.drafting import Drafting
from delvekit.web.live.versions import LiveSet
from delvekit.web.runs import Runs
from delvekit.web.shelf import Shelf
from delvekit.workshop.desk import Desk
from delvekit.workshop.measuring.gauge import Gauge
from delvekit.workshop.measuring.tuner import Tuner
from delvekit.workshop.using.publishing import Publisher


class Site:
    def __init__(self, path: str, saves: Path) -> None:
        self.live = LiveSet(path)
        self.shelf = Shelf(saves, self.live)
        self.runs = Runs()
        self.desk = Desk(path)
        self.publisher = Publisher()
        self.drafting = Drafting(self.live, saves)
        self.gauge, self.tuner = Gauge(), Tuner()
        self.stopping = Event()

    def stamp(self, subject: str) -> str:
        """Differs whenever a page about the subject would."""
        sort, _, name = subject.partition(":")
        if sort == "publishing":
            return self.live.version.stamp + self.publisher.stamp()
        if sort == "game":
            return self.shelf.stamp(name)
        return self.live.version.stamp + (self.runs.stamp() if sort == "runs" else "")

    def close(self) -> None:
        self.stopping.set()
        self.runs.close()
        self.publisher.stop()
        self.drafting.drafts.close()
        self.gauge.close()
        self.tuner.close()
        self.live.settled()
        self.live.art.close()
