"""Saves: a pack, the latest snapshot, and every answer by its key."""

from dataclasses import dataclass
from hashlib import sha256
from pathlib import Path
from typing import Any

import msgspec

from delvekit.diagnostics import ContentError
from delvekit.engine.rules import Rules, Setup
from delvekit.engine.run import Run, Snapshot, Step
from delvekit.engine.sitting import Seating
from delvekit.engine.stored import read_stored
from delvekit.files import write_whole
from delvekit.pack import to_data

FORMAT = 1
SIZE_LIMIT = 256 * 2**20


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


def _seal(setup: Setup, seating: Seating, snapshot: Snapshot) -> str:
    """Over the values alone, so that a field added later with a default leaves it true."""
    skill = [float(chance) for chance in setup.skill]
    sealed: list[object] = [setup.dungeon, setup.party, setup.players, skill, setup.options]
    sealed += [setup.carried, seating.seats, snapshot.steps, snapshot.state, snapshot.luck]
    return sha256(msgspec.json.encode(sealed)).hexdigest()


def write_save(path: Path, run: Run, seating: Seating) -> None:
    setup, snapshot = run.rules.setup, run.snapshot
    seal, pack = _seal(setup, seating, snapshot), to_data(run.rules.pack)
    save = Save(FORMAT, setup, seating, run.seed, snapshot, run.steps, seal, pack)
    write_whole(path, msgspec.json.encode(save) + b"\n")


def damaged(path: Path, why: str) -> ContentError:
    hint = "Resume from an earlier copy, or start a new game."
    return ContentError.in_file(path, "damaged-save", f"This save cannot be read: {why}.", hint)


def read_save(path: Path) -> Save:
    data = read_stored(path, "save", FORMAT, SIZE_LIMIT, damaged)
    try:
        save = msgspec.convert(data, Save)
        is_whole = save.seal == _seal(save.setup, save.seating, save.snapshot)
    except (ValueError, RecursionError, OverflowError) as error:
        raise damaged(path, f"part of it is wrong ({error})") from error
    if not is_whole or not 0 <= save.snapshot.steps <= len(save.steps):
        raise damaged(path, "it has been changed since it was written")
    return save


def restore(save: Save, rules: Rules[Any, Any]) -> tuple[Run, int]:
    """The saved game, and how many of its last steps the rules no longer agree with."""
    done = save.snapshot.steps
    try:
        run = Run(rules, save.seed, save.snapshot, save.steps[:done])
    except msgspec.ValidationError:
        # The program keeps its state in another shape now; the answers still hold.
        run, done = Run(rules, save.seed), 0
    left = save.steps[done:]
    return run, len(left) - run.replay(left)
