"""Saves: a pack, the latest snapshot, and every answer by its key."""

import os
from contextlib import suppress
from dataclasses import dataclass, replace
from hashlib import file_digest, sha256
from pathlib import Path
from typing import Any
from weakref import WeakKeyDictionary

import msgspec
from mypy_extensions import mypyc_attr

from delvekit.diagnostics import ContentError
from delvekit.engine.codec import decode, encode
from delvekit.engine.rules import Rules, Setup
from delvekit.engine.run import Run, Snapshot, Step, TakenBack
from delvekit.engine.sitting import Seating
from delvekit.engine.stored import read_stored
from delvekit.files import free_path, taking_turns, write_whole
from delvekit.pack import to_data

FORMAT = 2
SIZE_LIMIT = 256 * 2**20
_OPTIONAL = ("kit", "taken_back")


@mypyc_attr(native_class=False)
@dataclass(frozen=True)
class Save:
    save_format: int
    setup: Setup
    seating: Seating
    seed: int
    snapshot: Snapshot
    steps: list[Step]
    """From the very start, so that undo and a table's record reach back past the snapshot."""
    seal: str
    """A hash of what replaying cannot check."""
    pack: dict[str, Any]
    kit: bool = False
    """Whether the game draws only from its dungeon's kit. The pack is whole either way."""
    taken_back: tuple[TakenBack, ...] = ()


def _seal(setup: Setup, seating: Seating, snapshot: Snapshot) -> str:
    """Over the values alone, so that a field added later with a default leaves it true."""
    skill = [float(chance) for chance in setup.skill]
    sealed: list[object] = [setup.dungeon, setup.party, setup.players, skill, setup.options]
    sealed += [setup.carried, seating.seats, snapshot.steps, snapshot.state, snapshot.luck]
    return sha256(msgspec.json.encode(sealed)).hexdigest()


class SaveFile:
    """Where one writer keeps a game. A terminal, a browser and a script may all have it open."""

    def __init__(self, path: Path) -> None:
        self.path, self._seen = path, _digest(path)

    def write(self, run: Run, seating: Seating) -> None:
        """If another has changed the file since we saw it, theirs stays and `path` moves on."""
        data = encoded(run, seating)
        written = sha256(data).digest()
        with taking_turns(self.path):
            is_taken = _digest(self.path) not in (None, self._seen, written)
            path = free_path(self.path) if is_taken else self.path
            write_whole(path, data)
        self.path, self._seen = path, written


_FILES: WeakKeyDictionary[Run, dict[str, SaveFile]] = WeakKeyDictionary()


def save_file(run: Run, path: Path, opened: SaveFile | None = None) -> SaveFile:
    """The game's own hold on a file: as it `opened` or last wrote it, or else as it is now."""
    files, key = _FILES.setdefault(run, {}), os.path.realpath(path)
    if key not in files:
        files[key] = opened or SaveFile(path.absolute())
    return files[key]


def write_save(path: Path, run: Run, seating: Seating) -> Path:
    """Returns where it went: `path`, unless another writer has changed that meanwhile."""
    file = save_file(run, path)
    file.write(run, seating)
    is_there = os.path.realpath(file.path) == os.path.realpath(path)
    went = path if is_there else path.with_name(file.path.name)
    save_file(run, went, file)
    return went


def kept_both(theirs: Path, ours: Path) -> str:
    return (
        f"{theirs} was changed by another program meanwhile, and is left as it is. "
        f"This game is now saved in {ours}."
    )


def _digest(path: Path) -> bytes | None:
    with suppress(OSError):
        if path.is_file():
            with path.open("rb") as file:
                return file_digest(file, "sha256").digest()
    return None


def encoded(run: Run, seating: Seating) -> bytes:
    setup, snapshot = run.rules.setup, run.snapshot
    whole = run.rules.pack.whole
    seal, pack = _seal(setup, seating, snapshot), to_data(whole or run.rules.pack)
    save = Save(FORMAT, setup, seating, run.seed, snapshot, run.steps, seal, pack, bool(whole))
    steps = encode(run.steps)
    for step in steps:
        if not step["flicked"]:
            del step["flicked"]
    fields = vars(save) | {"steps": steps, "taken_back": run.taken_back}
    stored = {name: value for name, value in fields.items() if value or name not in _OPTIONAL}
    return msgspec.json.encode(stored) + b"\n"


def damaged(path: Path, why: str) -> ContentError:
    hint = "Resume from an earlier copy, or start a new game."
    return ContentError.in_file(path, "damaged-save", f"This save cannot be read: {why}.", hint)


def read_save(path: Path) -> Save:
    data = read_stored(path, "save", FORMAT, SIZE_LIMIT, damaged)
    try:
        save = decode(data, Save, skip_unknown=True)
        is_whole = save.seal == _seal(save.setup, save.seating, save.snapshot)
    except (ValueError, RecursionError, OverflowError) as error:
        raise damaged(path, f"part of it is wrong ({error})") from error
    if not is_whole or not 0 <= save.snapshot.steps <= len(save.steps):
        raise damaged(path, "it has been changed since it was written")
    return save


def restore(save: Save, rules: Rules[Any, Any]) -> tuple[Run, int]:
    """The saved game, and how many of its last steps the rules no longer agree with."""
    done, snapshot = save.snapshot.steps, save.snapshot
    if save.save_format == 1:
        snapshot = replace(snapshot, state=rules.upgraded(snapshot.state))
    try:
        run = Run(rules, save.seed, snapshot, save.steps[:done])
    except msgspec.ValidationError:
        # The program keeps its state in another shape now; the answers still hold.
        run, done = Run(rules, save.seed), 0
    run.taken_back = save.taken_back
    left = save.steps[done:]
    return run, len(left) - run.replay(left)
