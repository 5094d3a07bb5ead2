"""Publishing: every part of a release in turn, and then all of it into its folder, or none."""

import os
from collections.abc import Callable
from pathlib import Path
from tempfile import TemporaryFile
from typing import NamedTuple
from urllib.parse import urlsplit
from zipfile import ZipFile

from delvekit.balance.runner.batches import open_runner
from delvekit.balance.runner.match import MOST_GAMES
from delvekit.checks import Checked, open_set
from delvekit.checks.run import ordered
from delvekit.diagnostics import ContentError, Diagnostic, Fault, UsageError
from delvekit.games import get_game
from delvekit.pack import Pack
from delvekit.phrases import phrase, title
from delvekit.press import PrintError, selection
from delvekit.press.credits import credits_of
from delvekit.press.export.images import file_name
from delvekit.press.job import Job, Progress
from delvekit.release import difficulty, gallery
from delvekit.release.downloads import Downloads, Link
from delvekit.release.folder import INDEX, Destination, Staged
from delvekit.release.scrubbing import scrubbed
from delvekit.release.site import Site

Report = Callable[[str, int, int], object]
"""Told what is being done, and how much of how much of that is: 0 of 0 as it begins."""


class Published(NamedTuple):
    index: Path
    """The site's front page."""
    zip: Path
    files: list[Path]
    warnings: list[Diagnostic]
    notes: list[str]
    """What the release lacks, and why."""


def publish(
    source: Pack | str | os.PathLike[str],
    output: str | os.PathLike[str],
    *,
    base_url: str | None = None,
    games: int | None = None,
    jobs: int | None = 1,
    progress: Report | None = None,
) -> Published:
    """Check a set and write its whole release into a folder. The keywords are `publish`'s flags.

    Raises `ContentError` or `UsageError`, and changes nothing, if any part cannot be made.
    """
    _check_choices(base_url, games)
    destination = Destination(Path(output))
    work = _Work(progress or (lambda *told: None), base_url, games, jobs)
    work.begin("Checking the set")
    checked = Checked(source.id, compiled=source) if isinstance(source, Pack) else open_set(source)
    stem = file_name(checked.pack.id)
    with scrubbed(checked.pack) as pack, TemporaryFile() as file, ZipFile(file, "w") as zipped:
        staged = Staged(file, zipped)
        try:
            site = work.site(pack, stem, staged)
        except PrintError as error:
            raise ContentError(checked.locate(error.faults)) from None
        work.begin("Writing the release")
        whole = Link(f"{stem}.zip", phrase("The whole release"), staged.close(site.page()))
        written = destination.write(staged.files(whole.file, site.page(whole)), checked.sources)
    found = dict.fromkeys([*checked.diagnostics, *checked.locate(work.faults), *written.warnings])
    warnings = ordered(each for each in found if each.severity == "warning")
    folder = destination.path
    return Published(folder / INDEX, folder / whole.file, written.files, warnings, work.notes)


def _check_choices(base_url: str | None, games: int | None) -> None:
    if games is not None and not 0 <= games <= MOST_GAMES:
        raise UsageError(f"--games is from 0, which leaves the difficulty out, to {MOST_GAMES:,}.")
    if base_url is not None and not _is_folder_address(base_url):
        raise UsageError(
            "--base-url is the address that the release will have, like https://HOST/game/, "
            "with no password, ? or # in it."
        )


def _is_folder_address(url: str) -> bool:
    try:
        parts = urlsplit(url)
    except ValueError:
        return False
    is_plain = url.isprintable() and not {*url} & {*"?# "} and "@" not in parts.netloc
    return is_plain and parts.scheme in ("http", "https") and bool(parts.hostname)


class _Work:
    def __init__(
        self, report: Report, base_url: str | None, games: int | None, jobs: int | None
    ) -> None:
        self._report, self._base_url, self._games, self._jobs = report, base_url, games, jobs
        self._doing = ""
        self.faults: list[Fault] = []
        self.notes: list[str] = []

    def begin(self, doing: str) -> Progress:
        self._doing = doing
        self._tell(0, 0)
        return self._tell

    def _tell(self, done: int, total: int) -> None:
        self._report(self._doing, done, total)

    def site(self, pack: Pack, stem: str, staged: Staged) -> Site:
        is_playable = bool(get_game(pack.game).play and any(difficulty.setups(pack)))
        if not is_playable:
            self.notes.append(
                "The set makes no game by itself, so the site neither plays it nor rates it."
            )
        downloads = Downloads(pack, stem, staged, self.begin, self.faults)
        offers = [*downloads.pieces(), *downloads.table(self._base_url), downloads.data()]
        if not self._base_url:
            self.notes.append(
                "With --base-url, Tabletop Simulator would fetch its pictures from your site. "
                "Without it, each player unpacks them."
            )
        job = Job(pack, {"bleed": "0", "backs": "duplex", "ink": "full"})
        shown = gallery.draw(
            job, selection.own(pack), staged.add, self.begin("Drawing the gallery")
        )
        staged.add(".nojekyll", b"")  # or GitHub Pages hides some of the files
        return Site(
            pack,
            offers,
            {title(kind): pieces for kind, pieces in shown.items()},
            self._difficulty(pack) if is_playable else None,
            credits_of(pack),
            None,
            self._base_url,
        )

    def _difficulty(self, pack: Pack) -> difficulty.Difficulty | None:
        with open_runner(self._jobs, None, lambda at: self._tell(at.done, at.total)) as runner:
            return difficulty.measure(
                pack, runner, self._games, lambda name: self.begin(f"Simulating {name}")
            )
