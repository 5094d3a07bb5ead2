"""The files that a release offers, each group with the words that introduce it."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from pathlib import Path
from tempfile import TemporaryFile
from typing import NamedTuple
from urllib.parse import quote

from delvekit.api.booklet import box_flags, print_booklet, print_box
from delvekit.api.tables import setting_for
from delvekit.checks import Checked
from delvekit.diagnostics import Diagnostic, UsageError
from delvekit.pack import Pack, storage
from delvekit.phrases import Pattern, phrase, plural, sentences
from delvekit.phrases.patterns import decimal
from delvekit.press import PrintOptions, selection
from delvekit.press.export import images, tabletop
from delvekit.press.job import Job, Progress
from delvekit.press.selection import Order
from delvekit.release import archive
from delvekit.release.folder import Staged

PAPERS = {"a4": Pattern("A4"), "letter": Pattern("US Letter")}
_INKS = {
    "full": ("", Pattern("{paper}, in colour")),
    "low": ("-low-ink", Pattern("{paper}, low ink")),
}
_BOOKLETS = {
    False: ("", Pattern("{paper}, as pages")),
    True: ("-fold", Pattern("{paper}, to fold")),
}
_ANY_PRINTER: PrintOptions = {"offset": "0,0", "single": False}
"""An offset corrects the designer's own printer, and would spoil anyone else's backs."""
_NOWHERE = "https://delvekit.invalid"


class Link(NamedTuple):
    file: str
    label: str
    size: int
    pages: int = 0


class Offer(NamedTuple):
    title: str
    text: str
    links: list[Link]


@dataclass
class Downloads:
    checked: Checked
    stem: str
    """What each file's name begins with."""
    staged: Staged
    begin: Callable[[str], Progress]
    found: list[Diagnostic] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)

    @property
    def pack(self) -> Pack:
        return self.checked.pack

    def pieces(self) -> Iterator[Offer]:
        """The whole game as it is simulated and played, and an expansion's own part of it."""
        whole, own = selection.pool(self.pack), selection.own(self.pack)
        if own and len(own) < len(whole):
            text = phrase("Only what this set adds, for those who have the sets that it builds on.")
            yield from self._printed(self.stem, own, phrase("The new pieces"), text)
        stem = f"{self.stem}-complete" if len(own) < len(whole) else self.stem
        if any(piece.get("owned") for kind in self.pack.pieces.values() for piece in kind):
            text = phrase("Every printed piece, except for those that come from your own box.")
        else:
            text = phrase("Every printed piece that a game can call for.")
        yield from self._printed(stem, whole, phrase("The whole game"), text)

    def _printed(self, stem: str, orders: list[Order], title: str, text: str) -> Iterator[Offer]:
        links, sides = [], ""
        for paper, paper_name in PAPERS.items():
            for ink, (ending, label) in _INKS.items():
                name = f"print/{stem}-{paper}{ending}.pdf"
                job = Job(self.pack, {**_ANY_PRINTER, "paper": paper, "ink": ink})
                with TemporaryFile() as file:
                    made = job.pdf(orders, progress=self.begin(f"Printing {name}"), into=file)
                    if not made.pages:
                        return
                    self.staged.add(name, file)
                self.found += self.checked.locate(job.faults)
                links.append(self._link(name, label(paper=paper_name), made.pages))
                sides = _sides(made.is_duplex, job.settings.flip)
        count = plural("It holds {n} piece.", "It holds {n} pieces.", made.pieces)
        yield Offer(title, sentences([text, count, sides]), links)

    def booklet(self) -> Offer:
        links = []
        for fold, (ending, label) in _BOOKLETS.items():
            for paper, paper_name in PAPERS.items():
                name = f"print/{self.stem}-booklet-{paper}{ending}.pdf"
                self.begin(f"Printing {name}")
                made = print_booklet(self.checked, fold=fold, paper=paper, ink="full", offset="0,0")
                self.staged.add(name, made.data)
                self.found += made.warnings
                links.append(self._link(name, label(paper=paper_name), made.pages))
        text = phrase(
            "The story, the set-up and what this set adds to the rules. "
            "To fold it, print on both sides, flipping on the short edge."
        )
        return Offer(phrase("The booklet"), text, links)

    def box(self, thickness: str) -> Iterator[Offer]:
        links, size = [], box_flags("tuck", thickness)[1]
        for paper, paper_name in PAPERS.items():
            name = f"print/{self.stem}-box-{paper}.pdf"
            self.begin(f"Printing {name}")
            try:
                made = print_box(self.checked, thickness=thickness, paper=paper, ink="full")
            except UsageError as error:
                self.notes.append(f"There is no {name}. {error}")
                continue
            if made.data:
                self.staged.add(name, made.data)
                self.found += made.warnings
                links.append(self._link(name, str(paper_name), made.sheets))
                text = plural(
                    "For {n} piece that is {size} mm thick.",
                    "For {n} pieces that are each {size} mm thick.",
                    made.pieces,
                    size=decimal(size),
                )
        if links:
            yield Offer(phrase("A tuck box"), text, links)

    def table(self, base_url: str | None) -> Iterator[Offer]:
        """A save finds its pictures only by whole addresses, or in the program's own cache."""
        home = f"{base_url.rstrip('/')}/tabletop" if base_url else _NOWHERE
        job = Job(self.pack, {"bleed": "0", "backs": "duplex", "ink": "full"})
        orders, save = selection.pool(self.pack), f"{self.stem}.json"
        setting = setting_for(self.pack, orders, None, True, 0)
        progress = self.begin("Setting the table for Tabletop Simulator")

        def address(name: str) -> str:
            return f"{home}/{quote(name)}"

        def files(saves: str, picture: Callable[[str], str]) -> Iterator[tuple[str, bytes]]:
            for name, data in tabletop.files(job, orders, address, progress, setting):
                yield picture(name) if name.endswith(".png") else saves + save, data
            yield from images.credits(self.pack)

        if not any(True for _ in job.faces(orders)):
            return
        if base_url:
            name = f"tabletop/{save}"
            self.staged.add_all("tabletop", files("", str))
            text = phrase("Put this save in the program's Saves folder, and load it from Games.")
        else:
            name = f"tabletop/{self.stem}-tabletop.zip"
            with TemporaryFile() as file:
                archive.zip_into(file, files("Saves/", lambda name: _cached(address(name))))
                self.staged.add(name, file)
            self.notes.append(
                "With --base-url, Tabletop Simulator would fetch its pictures from your site. "
                "Without it, each player unpacks them."
            )
            text = phrase(
                "Each player unpacks this into the folder that holds the program's Saves and Mods. "
                "Then load it from Games."
            )
        link = self._link(name, phrase("The table, ready to play"))
        yield Offer(phrase("Tabletop Simulator"), text, [link])

    def data(self) -> Offer:
        name = f"pack/{self.stem}.pack.json"
        self.begin(f"Writing {name}")
        self.staged.add_all("pack", storage.files(self.pack, Path(name)))
        text = phrase("The set as data, which delvekit can play and simulate.")
        art = phrase("To print from it you also need its art, which is in the zip of everything.")
        link = self._link(name, phrase("The pack"))
        return Offer(
            phrase("For delvekit"), sentences([text, art * bool(self.pack.assets)]), [link]
        )

    def _link(self, name: str, label: str, pages: int = 0) -> Link:
        return Link(name, label, self.staged.size(name), pages)


def _sides(is_duplex: bool, flip: str) -> str:
    if not is_duplex:
        return phrase("Print at actual size, on one side.")
    if flip == "long":
        return phrase("Print at actual size, on both sides, flipping on the long edge.")
    return phrase("Print at actual size, on both sides, flipping on the short edge.")


def _cached(address: str) -> str:
    """Where the program looks for a picture before it asks for it."""
    return f"Mods/Images/{re.sub('[^A-Za-z0-9]', '', address)}.png"
