"""The tables of docs/speed.md. Each part yields its heading, and then its rows."""

import json
import sys
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from statistics import median
from typing import NamedTuple

from benchmarks import workloads
from benchmarks.builds import ROOT, Build
from benchmarks.cost import Cost, measure
from benchmarks.turns import Program, at_once, in_turns

HERE = Path(__file__).resolve().parent
GAMES = {"party": 2_000, "fighter": 300, "onedeck": 160, "lords": 160, "petz": 160}
"""How many smart games of each are timed."""
RANDOM_GAMES = {"party": 3_000, "fighter": 1_000, "onedeck": 3_000, "lords": 600, "petz": 1_000}
EQUAL_PRECISION = ("--games", 1_000, "--sweep", 66, "--worth", 500)
"""What the release plays by default on its starter set."""
Rows = Iterator[Sequence[object]]


class Bench(NamedTuple):
    builds: list[Build]
    peers: Path
    folder: Path
    games: list[str]
    is_quick: bool

    @property
    def ours(self) -> list[Build]:
        return self.builds[1:]

    def share(self, games: int) -> int:
        return games // 4 if self.is_quick else games

    def cost(self, build: Build, *words: object, runs: int = 1) -> Cost:
        return measure(*build.command(*words), runs=1 if self.is_quick else runs, env=build.env)

    def peer(self, script: str, runs: int, cwd: Path) -> Cost:
        return measure(self.peers / "python", HERE / "peers" / script, runs=runs, cwd=cwd)

    def sim(self, build: Build, game: str, *flags: object) -> Cost:
        return self.cost(build, "sim", game, *flags, "--quick", "--seed", 1, "--format", "json")

    def players(self, builds: list[Build], game: str, bot: str) -> list[Program]:
        """All play the base set of the first build, whatever has been added to it since."""
        base = self.builds[0].root / "content" / game / "base"
        return [([sys.executable, HERE / "player.py", base, bot], each.env) for each in builds]


def _beside_the_first(times: Sequence[float], unit: str, places: int = 2) -> list[str]:
    first, *others = times
    beside = [f"{time:.{places}f} {unit}, {first / time:.2f}× as fast" for time in others]
    return [f"{first:.{places}f} {unit}", *beside]


def games(bench: Bench) -> Rows:
    yield "A smart game of", *(build.name for build in bench.builds), "Same endings"
    for game in bench.games:
        count = bench.share(GAMES[game])
        spent = in_turns(bench.players(bench.builds, game, "smart"), count)
        if any(each.ends != spent[1].ends for each in spent[2:]):
            sys.exit(f"The plain and the compiled build play {game} differently.")
        times = _beside_the_first([1000 * each.cpu / count for each in spent], "ms")
        yield f"`{game}`", *times, "yes" if spent[0].ends == spent[1].ends else "no"


def answers(bench: Bench) -> Rows:
    yield "On Party's starter set", *(build.name for build in bench.builds)
    starter = bench.folder / "starter"
    bench.builds[0].says("new", starter, "--game", "party")
    for work, words in {
        "`sim`, at equal precision": ("sim", starter, *EQUAL_PRECISION),
        "`sim`, with each build's own defaults": ("sim", starter),
        "`tune --win-rate 0.5`": ("tune", starter, "--win-rate", 0.5),
    }.items():
        programs = [(b.command(*words, "--seed", 1, "--jobs", 1), b.env) for b in bench.builds]
        yield work, *_beside_the_first(at_once(programs, repeats=not bench.is_quick), "s")


def random(bench: Bench) -> Rows:
    yield "Random play, decisions a second", "OpenSpiel", *(build.name for build in bench.ours)
    peer = [bench.peers / "python", HERE / "peers" / "with_open_spiel.py"], None
    for game in bench.games:
        players = [peer, *bench.players(bench.ours, game, "random")]
        spent = in_turns(players, bench.share(RANDOM_GAMES[game]))
        theirs, *ours = (each.decisions / each.cpu for each in spent)
        yield f"`{game}`", f"{theirs:,.0f}", *(f"{r:,.0f}, {r / theirs:.1f}× as many" for r in ours)


def waiting(bench: Bench) -> Rows:
    yield "A win rate to ±2 points, by the clock", "Games", *(build.name for build in bench.ours)
    for game in bench.games:
        costs = [bench.sim(build, game, "--precision", 0.04) for build in bench.ours]
        played = json.loads(costs[0].output)["games"]
        yield f"`{game}`", f"{played:,}", *(f"{cost.clock:.0f} s" for cost in costs)


def scaling(bench: Bench) -> Rows:
    yield "`sim party --quick`", *(build.name for build in bench.ours)
    for count, jobs in ((500, 1), (5_000, 1), (5_000, 2)):
        costs = [bench.sim(b, "party", "--games", count, "--jobs", jobs) for b in bench.ours]
        cells = [f"{cost.clock:.1f} s by the clock, {cost.mib:.0f} MiB" for cost in costs]
        yield f"{count:,} games, `--jobs {jobs}`", *cells


def printing(bench: Bench) -> Rows:
    yield "YAML to PDF", "Plain Python", "Beside", "Result"
    for cards, name, script, runs in (
        (540, "protograf", "with_protograf.py", 1),
        (5_400, "bare reportlab", "with_reportlab.py", 3),
    ):
        deck = workloads.deck(bench.folder / f"deck{cards}", cards)
        ours = bench.cost(bench.ours[0], "print", deck, "-o", deck.with_suffix(".pdf"), runs=3)
        yield f"{cards:,} cards", *_compared(ours, name, bench.peer(script, runs, deck.parent))


def checking(bench: Bench) -> Rows:
    yield "`check`", "check-jsonschema", *(build.name for build in bench.ours)
    plain, schema = bench.ours[0], bench.folder / "party.schema.json"
    schema.write_text(plain.says("schema", "party"), "utf-8")
    sets = {"one small dungeon": (ROOT / "content" / "examples" / "lighthouse.yaml", 5)}
    for count in (2_500,) if bench.is_quick else (1_000, 10_000):
        sets[f"{count:,} monsters"] = workloads.bestiary(bench.folder / f"set{count}", count), 1
    for work, (path, runs) in sets.items():
        peer = [bench.peers / "check-jsonschema", "--schemafile", schema, path], None
        programs = [(build.command("check", path), build.env) for build in bench.ours]
        rounds = [at_once([peer, *programs], repeats=True) for _ in range(runs)]
        theirs, *ours = (median(each) for each in zip(*rounds, strict=True))
        yield work, *_beside_the_first([theirs, *ours], "s")


def examples(bench: Bench) -> Rows:
    yield "`check` of the release's", *(build.name for build in bench.builds)
    content = bench.builds[0].root / "content"
    sets = {f"`{path.name}`": path for path in sorted((content / "examples").glob("*.yaml"))}
    sets |= {f"`{game}` base set": content / game / "base" for game in bench.games}
    for work, path in sets.items():
        programs = [(build.command("check", path), build.env) for build in bench.builds]
        rounds = [at_once(programs, repeats=False) for _ in range(15)]
        times = [1000 * median(each) for each in zip(*rounds, strict=True)]
        yield work, *_beside_the_first(times, "ms", places=0)


def _compared(ours: Cost, peer: str, theirs: Cost) -> tuple[object, ...]:
    return ours, f"{peer}: {theirs}", f"{theirs.cpu / ours.cpu:.1f}× as fast"


PARTS: dict[str, Callable[[Bench], Rows]] = {
    part.__name__: part
    for part in (games, answers, random, waiting, scaling, printing, checking, examples)
}
QUICK_PARTS = ["games", "answers", "random"]
