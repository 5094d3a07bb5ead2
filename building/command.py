"""Compiles the engine, the abilities, the games and the busiest of the check. Run `make fast`."""

import argparse
import json
import shutil
import sys
from importlib.machinery import EXTENSION_SUFFIXES
from pathlib import Path

from building import copiers, modules, native
from building.slips import slips_in
from delvekit.compiled import FOLDER, PACKAGE, RECORD, examine, stamp

WORK = PACKAGE.parents[1] / "build"


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m building", description=__doc__)
    parser.add_argument("--check", action="store_true", help="only see that mypyc takes the source")
    parser.add_argument("--level", default="1", choices="0123", help="how hard to optimise the C")
    parser.add_argument("--into", type=Path, default=FOLDER, help="where the build goes")
    parser.add_argument("--work", type=Path, default=WORK, help="where the C is kept")
    given = parser.parse_args()
    games, work = modules.games(), given.work.resolve()
    sources = modules.sources(games)
    if slips := slips_in(sources):
        sys.exit("\n".join(slips))
    work.mkdir(parents=True, exist_ok=True)
    if given.check:
        native.translate([*sources, *copiers.write(games, work / "copiers")], work, given.level)
        print(f"mypyc takes all {len(sources)} modules.")
    elif not _is_built(given.level):
        native.need_compiler(work)
        print(f"Compiling {len(sources)} modules. This takes a few minutes.", flush=True)
        _build(games, given.level, work, given.into)
        print("Compiled.")
    elif given.into != FOLDER:
        shutil.copytree(FOLDER, given.into)
    else:
        print("The compiled build is up to date.")


def _is_built(level: str) -> bool:
    if examine(FOLDER)[1]:
        return False
    record = json.loads((FOLDER / RECORD).read_bytes())
    return bool(record["level"] == level and record["games"] == modules.games())


def _build(games: list[str], level: str, work: Path, into: Path) -> None:
    # Stamped first, so that an edit during the build leaves it stale.
    stamps = {p.relative_to(PACKAGE).as_posix(): stamp(p) for p in sorted(PACKAGE.rglob("*.py"))}
    sources = [*modules.sources(games), *copiers.write(games, work / "copiers")]
    extensions, made = native.translate(sources, work, level), work / f"level{level}"
    native.compile_c(extensions, work, made)
    files = [each.name.replace(".", "/") + EXTENSION_SUFFIXES[0] for each in extensions]
    if into.exists():
        shutil.rmtree(into)
    for file in files:
        (into / file).parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(made / file, into / file)
    record = {"games": games, "level": level, "suffix": EXTENSION_SUFFIXES[0], "files": files}
    record |= {"modules": [each.name.removesuffix(".__init__") for each in extensions]}
    (into / RECORD).write_text(json.dumps(record | {"sources": stamps}), "utf-8")
