"""Printing a set, and exporting it."""

import os
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from itertools import chain
from pathlib import Path
from tempfile import TemporaryFile
from typing import NamedTuple, Unpack
from urllib.parse import quote

from delvekit.api import outputs
from delvekit.api.content import translation
from delvekit.bundled import CONTENT
from delvekit.checks import Checked, open_set
from delvekit.diagnostics import ContentError, Diagnostic, Fault, UsageError, series, suggest
from delvekit.engine import Setup
from delvekit.files import write_whole
from delvekit.games import get_game
from delvekit.games.keywords import with_glossary
from delvekit.games.kits import Kit
from delvekit.games.tokens import tokens_for
from delvekit.homes import home_of
from delvekit.pack import Pack, storage
from delvekit.pack.speech import speaking
from delvekit.press import PrintError, PrintOptions, changes, selection
from delvekit.press.job import Job, Progress
from delvekit.press.job import Printed as Made
from delvekit.press.paper.notes import Notes
from delvekit.press.selection import Order

Source = Pack | Checked | str | os.PathLike[str]
_MOST_NAMED = 24


class Request(PrintOptions, total=False):
    """How to print, and which pieces: the set's own, unless one of these says otherwise."""

    kinds: Sequence[str]
    ids: Sequence[str]
    dungeon: str | None
    party: Sequence[str]
    players: int | None
    pool: bool
    since: Source | None
    language: str | None


class Printed(NamedTuple):
    """What `print_pdf` made. With nothing to print, `data` is empty and no file is written."""

    data: bytes
    pieces: int
    sheets: int
    pages: int
    flip: str | None
    """The edge to flip on, if the pages are to be printed on both sides."""
    warnings: list[Diagnostic]


class Exported(NamedTuple):
    files: list[Path]
    warnings: list[Diagnostic]


def print_pdf(
    source: Source,
    output: str | os.PathLike[str] | None = None,
    *,
    progress: Progress | None = None,
    **request: Unpack[Request],
) -> Printed:
    """One PDF of a pack, a set or a bundled name. The keywords are the flags of `print`.

    Raises `ContentError`, and writes nothing, if a piece cannot be printed whole.
    """
    with opened(source, request) as work:
        made = work.job.pdf(work.orders, work.setup, progress)
    if output is not None and made.data:
        write_whole(Path(output), made.data, work.sources)
    return work.printed(made)


def write_pdf(
    source: Source, output: Path, *, progress: Progress | None = None, **request: Unpack[Request]
) -> Printed:
    """`print_pdf` without the `data`, which for many photographs outweighs all else in memory."""
    with TemporaryFile() as file, opened(source, request) as work:
        made = work.job.pdf(work.orders, work.setup, progress, into=file)
        if made.pages:
            write_whole(output, file, work.sources)
    return work.printed(made)


def export_png(
    source: Source,
    folder: str | os.PathLike[str],
    *,
    dpi: int = 300,
    vendor: str | None = None,
    prune: bool = False,
    progress: Progress | None = None,
    **request: Unpack[Request],
) -> Exported:
    """A PNG of each face, and `pieces.csv`, which pairs fronts with backs."""
    from delvekit.press.export import images

    if not 10 <= dpi <= 2400:
        raise UsageError("--dpi is from 10 to 2400.")
    if vendor:
        request["bleed"] = images.vendor_bleed(vendor.lower(), request)
    with opened(source, request) as work:
        made = images.files(work.job, work.orders, dpi, (vendor or "").lower(), progress)
        kinds = map(images.file_name, selection.everything_by_kind(work.job.pack))
        return work.export(outputs.Folder(Path(folder), outputs.pictures(kinds), made), prune)


def export_tts(
    source: Source,
    folder: str | os.PathLike[str],
    *,
    base_url: str | None = None,
    seed: int = 0,
    prune: bool = False,
    progress: Progress | None = None,
    **request: Unpack[Request],
) -> Exported:
    """Sheets and a save, which finds them in the folder or else at `base_url`.

    `seed` settles how its piles are shuffled.
    """
    from delvekit.api.tables import setting_for
    from delvekit.press.export import images, tabletop

    if base_url is not None and not base_url.lower().startswith(("http://", "https://")):
        raise UsageError(
            "--base-url is where you will upload the pictures, like https://HOST/game/."
        )

    def url(name: str) -> str:
        if base_url is None:
            return Path(folder, name).resolve().as_uri()
        return f"{base_url.rstrip('/')}/{quote(name)}"

    request["bleed"], request["backs"] = "0", "duplex"
    with opened(source, request) as work:
        pack = work.job.pack
        is_whole = not (request.get("kinds") or request.get("ids") or request.get("since"))
        setting = setting_for(pack, work.orders, _setup(pack, request), is_whole, seed)
        made = tabletop.files(work.job, work.orders, url, progress, setting)
        made = chain(made, images.credits(pack) if work.orders else ())
        output = outputs.tabletop(tabletop.object_name(pack))
        return work.export(outputs.Folder(Path(folder), output, made), prune)


def export_cut(
    source: Source,
    folder: str | os.PathLike[str],
    *,
    prune: bool = False,
    progress: Progress | None = None,
    **request: Unpack[Request],
) -> Exported:
    """An SVG of cut lines for each sheet that `print_pdf` makes of the same request."""
    from delvekit.press.export import cutting

    with opened(source, request) as work:
        made = cutting.files(work.job, work.orders, progress)
        return work.export(outputs.Folder(Path(folder), outputs.cut_lines(), made), prune)


class Work(NamedTuple):
    checked: Checked
    job: Job
    orders: list[Order]
    setup: Notes | None
    sources: frozenset[Path]

    def printed(self, made: Made) -> Printed:
        settings = self.job.settings
        flip = settings.flip if made.is_duplex and not settings.single else None
        return Printed(made.data, made.pieces, made.sheets, made.pages, flip, self.warnings())

    def export(self, folder: outputs.Folder, prune: bool) -> Exported:
        written = outputs.write_folders([folder], self.sources, prune)
        return Exported(written.files, self.warnings() + written.warnings)

    def warnings(self) -> list[Diagnostic]:
        read = [found for found in self.checked.diagnostics if found.severity == "warning"]
        return read + self.checked.locate(self.job.faults)


@contextmanager
def opened(source: Source, request: Request) -> Iterator[Work]:
    for key in request.keys() - Request.__optional_keys__:
        raise TypeError(f"There is no option '{key}'. {suggest(key, Request.__optional_keys__)}")
    checked = translation(_open(source), request.get("language"), fit=False)
    with speaking(checked.pack):
        job = Job(checked.pack, request)
    since = request.get("since")
    before = None if since is None else _open(since)
    if before and before.resolved:  # A pack is already in its language.
        before = translation(before, request.get("language"), fit=False)
    earlier = before.pack if before else None
    sources = job.pack.sources.union(earlier.sources if earlier else ())
    try:
        with speaking(job.pack):
            yield Work(checked, job, *_choose(job, request, earlier), sources)
    except PrintError as error:
        raise ContentError(checked.locate(error.faults)) from None


def _open(source: Source) -> Checked:
    if isinstance(source, Checked):
        return source
    if isinstance(source, Pack):
        return Checked(source.id, compiled=source)
    checked = open_set(source, fit=False)
    if checked.resolved is None:
        storage.check_assets(checked.pack)
    return checked


def _setup(pack: Pack, request: Request) -> Setup | None:
    if request.get("dungeon") is None:
        return None
    from delvekit.api.play import setup_for

    party, players = request.get("party", ()), request.get("players")
    return setup_for(pack, dungeon=request.get("dungeon"), party=party, players=players)


def _choose(job: Job, request: Request, earlier: Pack | None) -> tuple[list[Order], Notes | None]:
    pack, setup = job.pack, None
    kinds, ids = request.get("kinds"), request.get("ids")
    if chosen := _setup(pack, request):
        kit_of = partial(get_game(pack.game).played().kit, pack, chosen)
        kit = with_glossary(pack, kit_of(request.get("pool", False)))
        if not (ids or request.get("pool") or _is_bundled(pack)):
            job.faults += _left_out(pack, str(chosen.dungeon), kit, kit_of(True), kinds)
        orders = selection.listed(pack, [*kit.pieces, *tokens_for(pack, kit.pieces)])
        setup = None if kinds or ids or earlier else Notes(kit.title, kit.sections)
    elif request.get("party") or request.get("players") is not None:
        raise UsageError("--party and --players choose the kit of a --dungeon. Name one.")
    else:
        orders = selection.pool(pack) if request.get("pool") or ids else selection.own(pack)
    if kinds:
        orders = selection.of_kinds(pack, orders, kinds)
    if ids:
        orders = selection.named(pack, orders, ids)
    if earlier is not None:
        if earlier.game != pack.game:
            raise UsageError(f"--since names a pack of the game {earlier.game}, not {pack.game}.")
        orders = changes.since(job, earlier, orders)
    return orders, setup


def _is_bundled(pack: Pack) -> bool:
    """Then no piece is the designer's own, and a kit is meant to be a choice from many."""
    homes = {CONTENT.resolve(), home_of(pack.game).content.resolve()}
    return bool(pack.sources) and all(homes & {*path.resolve().parents} for path in pack.sources)


def _left_out(
    pack: Pack, dungeon: str, kit: Kit, pool: Kit, kinds: Sequence[str] | None
) -> Iterator[Fault]:
    """The set's own pieces, and copies of them, that the dungeon could draw and its kit lacks."""
    held = kit.copies()
    lacking = selection.listed(pack, ((*key, n) for key, n in (pool.copies() - held).items()))
    names = [
        f"{copies} more of {piece['name']}" if held[kind, piece["id"]] else piece["name"]
        for kind, piece, copies in (selection.of_kinds(pack, lacking, kinds) if kinds else lacking)
        if pack.is_own(piece)
    ]
    if len(names) > _MOST_NAMED + 1:
        names[_MOST_NAMED:] = [f"{len(names) - _MOST_NAMED:,} others"]
    if names:
        message = f"The kit holds just enough to play, and leaves out {series(names)}."
        hint = "--pool prints all that the dungeon could draw. `sim --kit` plays just this kit."
        at = ("dungeons", dungeon) if pack.is_own(pack.piece("dungeons", dungeon)) else ("", "")
        yield Fault(*at, (), "warning", "left-out-of-kit", message, hint)
