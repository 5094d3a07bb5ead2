"""Measures delvekit beside a release and its peers, and prints the tables of docs/speed.md."""

import argparse
import os
import platform
import tempfile
from pathlib import Path

from benchmarks.builds import RELEASE, ROOT, builds
from benchmarks.parts import GAMES, PARTS, QUICK_PARTS, Bench


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks", description=__doc__)
    parser.add_argument("parts", nargs="*", choices=[[], *PARTS], help="all, unless named")
    parser.add_argument("--quick", action="store_true", help=f"less of {', '.join(QUICK_PARTS)}")
    parser.add_argument("--game", action="append", choices=GAMES, help="all, unless named")
    parser.add_argument("--beside", default=RELEASE, help="the commit to measure against")
    peers = ROOT / ".venv" / "peers" / "bin"
    parser.add_argument("--peers", type=Path, default=peers, help="the peers' programs")
    given = parser.parse_args()
    print(f"{platform.machine()}, {os.cpu_count()} cores, Python {platform.python_version()}")
    with tempfile.TemporaryDirectory() as folder:
        found = builds(given.beside, Path(folder, "beside"))
        games = given.game or [*GAMES]
        bench = Bench(found, given.peers.absolute(), Path(folder), games, given.quick)
        for part in given.parts or (QUICK_PARTS if given.quick else PARTS):
            rows = PARTS[part](bench)
            heading = next(rows)
            print(f"\n| {' | '.join(map(str, heading))} |\n{'| --- ' * len(heading)}|")
            for row in rows:
                print(f"| {' | '.join(map(str, row))} |", flush=True)


if __name__ == "__main__":
    main()
