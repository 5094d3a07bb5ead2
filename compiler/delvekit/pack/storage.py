"""A pack as JSON: the same bytes from any folder or machine, and nothing damaged gets back in."""

import hashlib
import json
import os
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from delvekit import limits
from delvekit.diagnostics import ContentError, Diagnostic, Place
from delvekit.files import portable, write_together
from delvekit.pack.keywords import as_written, with_abilities
from delvekit.pack.model import Pack
from delvekit.pack.soundness import flaw

FORMAT = 1
ASSETS = "assets"
_REBUILD = "Build the pack again from its set. Packs are not meant to be edited."


def to_data(pack: Pack) -> dict[str, Any]:
    body = {
        "game": pack.game,
        "id": pack.id,
        "name": pack.name,
        "version": pack.version,
        "pieces": as_written(pack.pieces),
        "words": dict(pack.words),
        "figures": dict(pack.figures),
        "options": dict(pack.options),
        "print": dict(pack.print),
        "assets": sorted(pack.assets),
    }
    if pack.language != "en":  # so that an English set keeps the hash that its saves know
        body["language"] = pack.language
    if pack.about:
        body["about"] = dict(pack.about)
    # Through JSON and back, so that the caller shares nothing with the pack.
    body = json.loads(json.dumps(body))
    return {"format": FORMAT, "hash": digest({"format": FORMAT, **body}), **body}


def digest(data: dict[str, Any]) -> str:
    body = {key: value for key, value in data.items() if key != "hash"}
    text = json.dumps(
        body, ensure_ascii=False, allow_nan=False, sort_keys=True, separators=(",", ":")
    )
    return f"sha256:{hashlib.sha256(text.encode()).hexdigest()}"


def from_data(data: Any, file: object) -> Pack:
    """The pack that `data` holds. `file` is where it came from; its art lies beside that."""
    if not (isinstance(data, dict) and type(data.get("format")) is int):
        raise damaged(file, "it is not a delvekit pack")
    if data["format"] > FORMAT:
        message = f"This pack is in format {data['format']}, and this delvekit reads {FORMAT}."
        raise ContentError.in_file(file, "newer-format", message, "Upgrade delvekit.")
    try:
        if data.get("hash") != digest(data):
            raise damaged(file, "it has been changed since it was built")
        if reason := flaw(data):
            raise damaged(file, reason)
    except (ValueError, RecursionError) as error:
        raise damaged(file, "it holds a value that no pack has") from error
    return from_sound_data(data, file)


def from_sound_data(data: dict[str, Any], file: object) -> Pack:
    """Unchecked, and so only for what this very program has made with `to_data`."""
    folder = Path(str(file)).parent / ASSETS
    fields = ("game", "id", "name", "version", "words", "figures", "options", "print")
    assets = {name: folder / name for name in data["assets"]}
    sources = frozenset([Path(str(file)), *assets.values()])
    pieces = with_abilities(data["pieces"])
    kept = {key: data[key] for key in (*fields, "language", "about") if key in data}
    return Pack(**kept, pieces=pieces, assets=assets, sources=sources)


def to_bytes(pack: Pack) -> bytes:
    return (json.dumps(to_data(pack), ensure_ascii=False, indent=1) + "\n").encode()


def path_in(output: Path, pack: Pack) -> Path:
    """Under a name that Windows takes, unless the pack already lies under its bare id."""
    bare, safe = (output / name / f"{name}.pack.json" for name in (pack.id, portable(pack.id)))
    return bare if os.path.isfile(bare) else safe


def write(pack: Pack, path: Path) -> None:
    write_together(path.parent, files(pack, path))


def files(pack: Pack, path: Path) -> Iterator[tuple[str, bytes]]:
    """The art that a pack at `path` needs and then the pack, by their names in its folder."""
    data = to_bytes(pack)
    if len(data) > limits.PACK_SIZE.most:
        raise limits.PACK_SIZE.refusal(Place(path.as_posix()))
    for name, source in pack.assets.items():
        yield f"{ASSETS}/{name}", asset_bytes(source)
    yield path.name, data


def asset_bytes(path: Path) -> bytes:
    return _bytes(path, limits.ASSET_SIZE)


def read(path: Path) -> Pack:
    name = path.as_posix()
    data = _bytes(path, limits.PACK_SIZE)
    # Each list and mapping costs far more in memory than on disk.
    if data.count(b"[") + data.count(b"{") > 3 * limits.VALUES.most:
        raise damaged(name, "it holds more values than any pack has")
    try:
        return from_data(json.loads(data), name)
    except json.JSONDecodeError as error:
        place = Place(name, error.lineno, error.colno, error.lineno, error.colno + 1)
        message = f"This pack is damaged: it is not valid JSON ({error.msg})."
        raise ContentError(
            [Diagnostic(place, "error", "damaged-pack", message, _REBUILD)]
        ) from None
    except (ValueError, RecursionError):
        raise damaged(name, "it is not valid JSON") from None


def check_assets(pack: Pack) -> None:
    """Raise unless each file beside a stored pack is the one that it was built with."""
    for name, path in pack.assets.items():
        if path.is_symlink() or path.parent.is_symlink() or not path.is_file():
            message = "This file, which the pack beside it needs, is missing."
            raise ContentError.in_file(path.as_posix(), "damaged-pack", message, _REBUILD)
        if not hashlib.sha256(_bytes(path, limits.ASSET_SIZE)).hexdigest().startswith(name[:20]):
            message = "This file has been changed since its pack was built."
            raise ContentError.in_file(path.as_posix(), "damaged-pack", message, _REBUILD)


def damaged(file: object, reason: str) -> ContentError:
    return ContentError.in_file(file, "damaged-pack", f"This pack is damaged: {reason}.", _REBUILD)


def _bytes(path: Path, limit: limits.Limit) -> bytes:
    try:
        if path.stat().st_size > limit.most:
            raise limit.refusal(Place(path.as_posix()))
        return path.read_bytes()
    except OSError as error:
        message = f"This file cannot be read: {error.strerror}."
        raise ContentError.in_file(path.as_posix(), "unreadable-file", message) from error
