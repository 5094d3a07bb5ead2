"""The folder of a site in which its game is played."""

import json
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from hashlib import sha256
from importlib.metadata import distribution
from io import BytesIO
from pathlib import Path
from urllib.parse import urlsplit
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

import msgspec

from delvekit.api.play import setup_for
from delvekit.bundled import TEMPLATES
from delvekit.diagnostics import UsageError
from delvekit.games import get_game
from delvekit.homes import is_plugin
from delvekit.pack import Pack, to_data
from delvekit.player import runtime as pyodide
from delvekit.player.pictures import Drawn
from delvekit.player.program import LIBRARIES, program
from delvekit.press import icons, selection
from delvekit.press.faces.compositor import Compositor, Face
from delvekit.press.job import Progress
from delvekit.press.type.fonts import package_file
from delvekit.press.units import PressError
from delvekit.table.glossary import Glossary
from delvekit.table.pictures import Picture, Sides
from delvekit.table.templates import PAGES

Files = Iterator[tuple[str, bytes]]
_WEB = TEMPLATES / "web"
_FONT = "fontpkg_alegreya_sans"
_SHARED = ("workbench.css", "table.css", "board.css", "flick.css", "icon.svg")
_SHARED_SCRIPTS = ("show.js", "morph.js", "table.js", "flick.js", "reading.js", "peek.js")
"""Of the workbench's files, those that the table needs."""


def obstacle(pack: Pack) -> str:
    """Why the set cannot be played in a browser, or nothing."""
    if get_game(pack.game).play is None:
        return "This set has no rules to play: it is checked and printed."
    if is_plugin(pack.game):
        return (
            f"The game '{pack.game}' comes from another package, and only delvekit's own games "
            "are played in a browser."
        )
    return ""


def files(
    pack: Pack,
    address_of: Callable[[Face], str],
    runtime: Path | None = None,
    progress: Progress = lambda done, total: None,
) -> Files:
    """By their names in the folder, whose page is index.html and links to the one above it.

    `address_of` says where that page finds a face. Without `runtime` it fetches its makers' own.
    """
    if why := obstacle(pack):
        raise UsageError(why)
    if runtime is not None:
        pyodide.check(runtime)
    return _files(pack, _drawn(pack, address_of, progress), runtime)


def _files(pack: Pack, pictures: Drawn, runtime: Path | None) -> Files:
    code = _zipped(program(pack.game))
    data = msgspec.json.encode(to_data(pack))
    drawn = msgspec.json.encode(pictures)
    pieces = _zipped([("pack.json", data), ("pictures.json", drawn)])
    # Named by what they hold, so that a browser never mixes two releases.
    archives = {
        f"{name}-{sha256(held).hexdigest()[:12]}.zip": held
        for name, held in [("program", code), ("set", pieces)]
    }
    settings = {
        "runtime": pyodide.ADDRESS if runtime is None else "runtime/",
        "archives": list(archives),
        "size": pyodide.SIZE + len(code) + len(pieces),
        "version": pyodide.VERSION,
        "game": pack.game,
        "id": pack.id,
        "language": pack.language,
    }
    page = PAGES.get_template("player.html").render(
        set_name=pack.name,
        game=get_game(pack.game),
        settings=json.dumps(settings),
        version=pyodide.VERSION,
        elsewhere=urlsplit(pyodide.ADDRESS).hostname if runtime is None else "",
    )
    yield "index.html", page.encode()
    yield from archives.items()
    yield "licences.txt", _licences(runtime)
    shared = [_WEB / "static" / name for name in (*_SHARED, *_SHARED_SCRIPTS)]
    for path in sorted([*shared, *(_WEB / "player").iterdir()]):
        if path.suffix in (".js", ".css", ".svg"):
            yield f"static/{path.name}", path.read_bytes()
    yield "static/heading.ttf", package_file(_FONT, "files/AlegreyaSans-ExtraBold.ttf").read_bytes()
    for name, held in pyodide.runtime_files(runtime) if runtime else ():
        yield f"runtime/{name}", held


def _drawn(pack: Pack, address_of: Callable[[Face], str], progress: Progress) -> Drawn:
    def picture(face: Face | None) -> Picture | None:
        return face and Picture(address_of(face), face.stock.width, face.stock.height)

    press, drawn = Compositor(pack), Drawn({}, {})
    by_kind = selection.everything_by_kind(pack)
    printed = [(kind, each) for kind in by_kind for each in by_kind[kind] if not each.get("owned")]
    for done, (kind, piece) in enumerate(printed, 1):
        composed = press.compose(kind, piece)
        sides = Sides(picture(composed.front), picture(composed.back))
        drawn.sides.setdefault(kind, {})[piece["id"]] = sides
        progress(done, len(printed))
    for name in sorted(_icons_of(pack)):
        with suppress(PressError):
            if glyph := press.icons.find(name).glyph:
                drawn.icons[name] = icons.svg_path(glyph)
    return drawn


def _icons_of(pack: Pack) -> set[str]:
    """A game's help, with its icons, may differ by dungeon."""
    found = set(icons.symbols(pack.game))
    for dungeon in [None, *(each["id"] for each in pack.of("dungeons"))]:
        with suppress(UsageError):
            found |= Glossary(pack, setup_for(pack, dungeon=dungeon)).icons
    return found


def _zipped(members: Iterable[tuple[str, bytes]]) -> bytes:
    packed = BytesIO()
    with ZipFile(packed, "w") as archive:
        for name, data in sorted(members):
            member = ZipInfo(name)
            member.create_system = 3  # It would differ on Windows.
            archive.writestr(member, data, ZIP_DEFLATED)
    return packed.getvalue()


def _licences(runtime: Path | None) -> bytes:
    held = {title: _licence(name) for name, title in {**LIBRARIES, _FONT: "Alegreya Sans"}.items()}
    if runtime is not None:
        with ZipFile(runtime / pyodide.WHEEL) as wheel:
            name = next(each for each in wheel.namelist() if each.endswith("/LICENSE"))
            held["msgspec"] = wheel.read(name).decode()
    text = PAGES.get_template("player/licences.txt").render(version=pyodide.VERSION)
    parts = [text, *(f"{title}\n{'=' * len(title)}\n\n{words}" for title, words in held.items())]
    return "\n\n".join(each.strip() + "\n" for each in parts).encode("utf-8-sig")


def _licence(package: str) -> str:
    installed = distribution(package)
    for path in sorted(installed.files or ()):
        if path.name.upper().startswith("LICENSE"):
            return path.read_text("utf-8")
    return f"See the package {package} {installed.version} for its licence."
