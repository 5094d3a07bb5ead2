"""A new set's name, its folder and its first files."""

import json
import os
import re
from collections.abc import Mapping
from pathlib import Path

from delvekit.diagnostics import UsageError
from delvekit.files import free_path, write_all
from delvekit.homes import home_of
from delvekit.schemas import game_schema
from delvekit.source.editor_schema import authoring_schema
from delvekit.source.names import slug
from delvekit.source.roots import is_searched

SCHEMA_FILE = "delvekit.schema.json"
LONGEST_NAME = 60


def set_name(file_name: str, game: str = "") -> str:
    """A name for a new set, from that of its file: `goblin-cave` gives Goblin Cave."""
    words = "".join(c if c.isprintable() and c not in "-_" else " " for c in file_name).split()
    return _unlike_ours(" ".join(word[0].upper() + word[1:] for word in words), game)


def typed_name(typed: str, game: str) -> str:
    name = " ".join("".join(c if c.isprintable() else " " for c in typed).split())
    if len(name) > LONGEST_NAME:
        raise UsageError(f"A new set's name has at most {LONGEST_NAME} characters.")
    return _unlike_ours(name, game)


def _unlike_ours(name: str, game: str) -> str:
    """It must not get the id of a bundled set, which it may well use."""
    id = slug(name)
    if id in ("", game) or os.path.isdir(home_of(game).content / id.removeprefix(f"{game}-")):
        return f"My {name if id else 'Set'}"
    return name


def schema_text(game: str) -> str:
    # ASCII, so that no code page can spoil it.
    return json.dumps(authoring_schema(game_schema(game)), indent=1) + "\n"


def starter_files(game: str, name: str) -> dict[Path, bytes]:
    starter = home_of(game).starter
    if not starter.is_dir():
        raise UsageError(f"There is no starter set for {game}.")
    files = {Path(SCHEMA_FILE): schema_text(game).encode()}
    for source in sorted(path for path in starter.rglob("*") if path.is_file()):
        path = source.relative_to(starter)
        files[path] = _personal(path, source.read_bytes(), name)
    return files


def folder_for(parent: Path, name: str) -> Path:
    """One that does not exist yet, so that nothing in it can be replaced."""
    stem = slug(name)[:LONGEST_NAME] or "my-set"
    return free_path(parent / (stem if is_searched(stem) else f"my-{stem}"))


def write_set(parent: Path, name: str, files: Mapping[Path, bytes]) -> Path:
    folder = folder_for(parent, name)
    write_all((folder / path, data) for path, data in files.items())
    return folder


def _personal(path: Path, data: bytes, name: str) -> bytes:
    """A starter's file with the set's name, and the line that points an editor at the schema."""
    if path.suffix != ".yaml" or "layouts" in path.parts:
        return data
    text = re.sub(r"\A# yaml-language-server:.*\n", "", data.decode())
    if path.name == "set.yaml":
        is_plain = re.fullmatch(r"\w[\w ]*", name) and name.lower() != "null"
        line = name if is_plain else json.dumps(name, ensure_ascii=False)
        text = re.sub(r"(?m)^name: .*?(?= +# |$)", lambda _: f"name: {line}", text, count=1)
    schema = "../" * (len(path.parts) - 1) or "./"
    return f"# yaml-language-server: $schema={schema}{SCHEMA_FILE}\n{text}".encode()
