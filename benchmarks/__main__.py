"""Measures delvekit beside its peers, and prints the table of docs/speed.md. Run `make bench`."""

import argparse
import json
import os
import platform
import tempfile
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import NamedTuple

from benchmarks import workloads
from benchmarks.cost import Cost, measure

HERE = Path(__file__).resolve().parent
GAMES = {"party": 8_000, "fighter": 3_000, "onedeck": 10_000, "lords": 3_000, "petz": 8_000}
"""Enough random games of each that start-up is a small part."""


class Row(NamedTuple):
    work: str
    ours: object
    peer: object
    result: str
    target: str
    met: bool


class Bench(NamedTuple):
    delvekit: Path
    peers: Path
    folder: Path

    def peer_script(self, name: str, *words: object, runs: int, cwd: Path | None = None) -> Cost:
        return measure(self.peers / "python", HERE / "peers" / name, *words, runs=runs, cwd=cwd)

    def sim(self, game: str, *flags: object, runs: int = 1) -> Cost:
        flags = (*flags, "--quick", "--seed", 1, "--format", "json")
        return measure(self.delvekit, "sim", game, *flags, runs=runs)


def printing(bench: Bench) -> Iterator[Row]:
    small, large = (workloads.deck(bench.folder / f"deck{n}", n) for n in (540, 5_400))
    few, many = (
        measure(bench.delvekit, "print", deck, "-o", deck.with_suffix(".pdf"), runs=3)
        for deck in (small, large)
    )
    peer = bench.peer_script("with_protograf.py", runs=1, cwd=small.parent)
    times = peer.cpu / few.cpu
    yield Row(
        "YAML to PDF, 540 cards",
        few,
        f"protograf: {peer}",
        f"{times:.0f}× faster",
        "25× faster, under 150 MiB",
        times >= 25 and few.mib < 150,
    )
    peer = bench.peer_script("with_reportlab.py", runs=3, cwd=large.parent)
    times = many.cpu / peer.cpu
    yield Row(
        "YAML to PDF, 5,400 cards",
        many,
        f"bare reportlab: {peer}",
        f"{times:.2f}× its time",
        "within 2×, under 300 MiB",
        times <= 2 and many.mib < 300,
    )
    yield scaling("cards", many, few)


def checking(bench: Bench) -> Iterator[Row]:
    schema = bench.folder / "party.schema.json"
    schema.write_text(measure(bench.delvekit, "schema", "party").output, "utf-8")
    theirs = (bench.peers / "check-jsonschema", "--schemafile", schema)
    small, large = (workloads.bestiary(bench.folder / f"set{n}", n) for n in (1_000, 10_000))
    many, peer = measure(bench.delvekit, "check", large, runs=3), measure(*theirs, large)
    times = peer.cpu / many.cpu
    yield Row(
        "`check`, 10,000 monsters",
        many,
        f"check-jsonschema: {peer}",
        f"{times:.1f}× faster",
        "12× faster, under 400 MiB",
        times >= 12 and many.mib < 400,
    )
    dungeon = HERE.parent / "content" / "examples" / "lighthouse.yaml"
    ours = measure(bench.delvekit, "check", dungeon, runs=9)
    peer = measure(*theirs, dungeon, runs=9)
    yield Row(
        "`check`, one small dungeon",
        ours,
        f"check-jsonschema: {peer}",
        f"{ours.cpu / peer.cpu:.2f}× its time",
        "no slower",
        ours.cpu <= peer.cpu,
    )
    yield scaling("monsters", many, measure(bench.delvekit, "check", small, runs=3))


def playing(bench: Bench) -> Iterator[Row]:
    peer = rate(bench.peer_script("with_open_spiel.py", 25_000, runs=3))
    for game, games in GAMES.items():
        ours = rate(bench.sim(game, "--bot", "random", "--games", games, "--jobs", 1))
        wanted = 5 if game == "party" else 2
        yield Row(
            f"random play, `{game}`",
            f"{ours:,.0f} decisions/s",
            f"OpenSpiel: {peer:,.0f}",
            f"{ours / peer:.1f}× as many",
            f"{wanted}×",
            ours >= wanted * peer,
        )


def simulating(bench: Bench) -> Iterator[Row]:
    one, two = (bench.sim("party", "--games", 5_000, "--jobs", jobs, runs=3) for jobs in (1, 2))
    yield Row(
        "`sim party --jobs 2`, 5,000 games",
        f"{two.clock:.1f} s by the clock",
        f"`--jobs 1`: {one.clock:.1f} s",
        f"{one.clock / two.clock:.2f}× faster",
        "1.8× faster",
        one.clock >= 1.8 * two.clock,
    )
    yield scaling("games", one, bench.sim("party", "--games", 500, "--jobs", 1, runs=3))


def waiting(bench: Bench) -> Iterator[Row]:
    for game in GAMES:
        cost = bench.sim(game, "--precision", 0.04)
        yield Row(
            f"smart bot to ±2 points, `{game}`",
            f"{cost.clock:.0f} s by the clock",
            "",
            f"{json.loads(cost.output)['games']:,} games",
            "about a minute",
            cost.clock <= 75,
        )


def scaling(what: str, many: Cost, few: Cost) -> Row:
    times = many.cpu / few.cpu
    tenth = f"a tenth of them: {few}"
    return Row(f"ten times the {what}", many, tenth, f"{times:.1f}× the time", "11×", times <= 11)


def rate(cost: Cost) -> float:
    return json.loads(cost.output)["decisions"] / cost.cpu


PARTS: dict[str, Callable[[Bench], Iterator[Row]]] = {
    part.__name__: part for part in (printing, checking, playing, simulating, waiting)
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("delvekit", type=Path, help="the installed command")
    parser.add_argument("peers", type=Path, help="the bin folder of the peers' environment")
    parser.add_argument("parts", nargs="*", choices=[[], *PARTS], help="all, unless named")
    given = parser.parse_args()
    print(f"{platform.machine()}, {os.cpu_count()} cores, Python {platform.python_version()}\n")
    print("| Work | delvekit | Beside | Result | Target | Met |", "| --- " * 6 + "|", sep="\n")
    with tempfile.TemporaryDirectory() as folder:
        bench = Bench(given.delvekit.absolute(), given.peers.absolute(), Path(folder))
        for part in given.parts or PARTS:
            for *cells, met in PARTS[part](bench):
                cells.append("yes" if met else "**no**")
                print(f"| {' | '.join(map(str, cells))} |", flush=True)


if __name__ == "__main__":
    main()
