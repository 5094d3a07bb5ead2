"""The sets that come with delvekit."""

from pathlib import Path

GAMES = ["party", "fighter", "onedeck", "lords", "petz"]
_EXAMPLES = sorted((Path(__file__).parents[2] / "content" / "examples").glob("*.yaml"))
SETS = {game: game for game in GAMES} | {"box": "party/box"} | {p.stem: p for p in _EXAMPLES}
