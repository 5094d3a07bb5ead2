"""Publishing: every part of a release in turn, and then all of it into its folder, or none."""

import os
from collections.abc import Callable
from dataclasses import dataclass, replace
from pathlib import Path
from tempfile import TemporaryFile
from typing import NamedTuple
from urllib.parse import urlsplit
from zipfile import ZipFile

from delvekit.api.booklet import THICKNESS, box_flags
from delvekit.balance.runner.batches import MOST_JOBS, open_runner
from delvekit.balance.runner.match import MOST_GAMES
from delvekit.checks import Checked, open_set
from delvekit.checks.run import ordered
from delvekit.diagnostics import ContentError, Diagnostic, UsageError, series
from delvekit.games import get_game
from delvekit.languages import in_language
from delvekit.pack import Pack
from delvekit.pack.speech import speaking
from delvekit.phrases import phrase
from delvekit.player import files as player
from delvekit.player.runtime import check as check_runtime
from delvekit.press import PrintError
from delvekit.press.booklet.pages import glyphs
from delvekit.press.credits import credits_of
from delvekit.press.export.images import file_name
from delvekit.press.job import Progress
from delvekit.release import difficulty
from delvekit.release.downloads import Downloads, Link
from delvekit.release.folder import INDEX, Destination, Staged
from delvekit.release.gallery import Gallery
from delvekit.release.scrubbing import scrubbed
from delvekit.release.site import Site

Report = Callable[[str, int, int], object]
"""Told what is being done, and how much of how much of that is: 0 of 0 as it begins."""
_ABOUT = ("author", "license", "description")


class Published(NamedTuple):
    page: Path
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
    language: str | None = None,
    base_url: str | None = None,
    thickness: str | None = None,
    games: int | None = None,
    runtime: str | os.PathLike[str] | None = None,
    jobs: int | None = 1,
    progress: Report | None = None,
) -> Published:
    """Check a set and write its whole release into a folder. The keywords are `publish`'s flags.

    Raises `ContentError` or `UsageError`, and changes nothing, if any part cannot be made.
    """
    work = _Work(progress or (lambda *told: None), base_url, thickness or THICKNESS, games, jobs)
    work.runtime = None if runtime is None else Path(runtime)
    work.check_choices()
    destination = Destination(Path(output))
    work.begin("Checking the set")
    checked = Checked(source.id, compiled=source) if isinstance(source, Pack) else open_set(source)
    checked = in_language(checked, language)
    stem = file_name(checked.pack.id) + (f"-{checked.pack.language}" if language else "")
    with (
        scrubbed(checked.pack) as pack,
        speaking(pack),
        TemporaryFile() as file,
        ZipFile(file, "w") as zipped,
    ):
        staged = Staged(file, zipped)
        downloads = Downloads(replace(checked, compiled=pack), stem, staged, work.begin)
        try:
            site = work.site(downloads)
        except PrintError as error:
            raise ContentError(checked.locate(error.faults)) from None
        work.begin("Writing the release")
        whole = Link(f"{stem}.zip", phrase("The whole release"), staged.close(site.page()))
        written = destination.write(staged.files(whole.file, site.page(whole)), checked.sources)
    found = dict.fromkeys([*checked.diagnostics, *downloads.found, *written.warnings])
    warnings = ordered(each for each in found if each.severity == "warning")
    folder = destination.path
    return Published(folder / INDEX, folder / whole.file, written.files, warnings, downloads.notes)


@dataclass
class _Work:
    report: Report
    base_url: str | None
    thickness: str
    games: int | None
    jobs: int | None
    runtime: Path | None = None
    doing: str = ""

    def check_choices(self) -> None:
        box_flags("tuck", self.thickness)
        if self.games is not None and not 0 <= self.games <= MOST_GAMES:
            raise UsageError(f"--games is from 0, for no simulation, to {MOST_GAMES:,}.")
        if self.jobs is not None and not 1 <= self.jobs <= MOST_JOBS:
            raise UsageError(f"--jobs is from 1 to {MOST_JOBS}.")
        if self.base_url is not None and not _is_folder_address(self.base_url):
            raise UsageError(
                "--base-url is the address that the release will have, like https://HOST/game/, "
                "with no password, ? or # in it."
            )
        if self.runtime is not None:
            check_runtime(self.runtime)

    def begin(self, doing: str) -> Progress:
        self.doing = doing
        self._tell(0, 0)
        return self._tell

    def _tell(self, done: int, total: int) -> None:
        self.report(self.doing, done, total)

    def site(self, downloads: Downloads) -> Site:
        pack, staged = downloads.pack, downloads.staged
        offers = [
            *downloads.pieces(),
            downloads.booklet(),
            *downloads.box(self.thickness),
            *downloads.table(self.base_url),
            downloads.data(),
        ]
        gallery = Gallery(pack, staged.add)
        shown = gallery.own_pieces(self.begin("Drawing the gallery"))
        play = measured = None
        if get_game(pack.game).play and any(difficulty.setups(pack)):
            play = self._player(downloads, gallery)
            measured = self._difficulty(pack)
        else:
            downloads.notes.append(
                "The set makes no game by itself, so the site neither plays it nor rates it."
            )
        if lacking := [f"`{key}`" for key in _ABOUT if key not in pack.about]:
            downloads.notes.append(
                f"The set gives no {series(lacking, 'or')} for the site to show."
            )
        staged.add(".nojekyll", b"")  # or GitHub Pages hides some of the files
        credits = credits_of(pack, glyphs=glyphs(pack, {}))
        return Site(pack, offers, shown, measured, credits, play, self.base_url)

    def _player(self, downloads: Downloads, gallery: Gallery) -> str | None:
        if why := player.obstacle(downloads.pack):
            downloads.notes.append(why)
            return None
        files = player.files(
            downloads.pack,
            lambda face: f"../{gallery.picture(face).file}",
            self.runtime,
            self.begin("Packing the game"),
        )
        downloads.staged.add_all("play", files)
        return f"play/{INDEX}"

    def _difficulty(self, pack: Pack) -> difficulty.Difficulty | None:
        with open_runner(self.jobs, None, lambda at: self._tell(at.done, at.total)) as runner:
            return difficulty.measure(
                pack, runner, self.games, lambda name: self.begin(f"Simulating {name}")
            )


def _is_folder_address(url: str) -> bool:
    try:
        parts = urlsplit(url)
    except ValueError:
        return False
    is_plain = url.isprintable() and not {*url} & {*"?# "} and "@" not in parts.netloc
    return is_plain and parts.scheme in ("http", "https") and bool(parts.hostname)
