"""The frozen samples. A release wrote them: never edit or regenerate one."""

from pathlib import Path

FORMAT_1 = Path(__file__).with_name("format1")
FORMAT_2 = Path(__file__).with_name("format2")  # only saves have reached it

# Between them, a set's games make nearly every one of its abilities happen.
SEEDED = {
    "party": {seed: {"players": 4, "skill": 0.55} for seed in (18, 3, 1)},
    "fighter": {seed: {"players": 3, "skill": 0.75} for seed in (4, 6, 3, 7)},
    "onedeck": {
        12: {"players": 2},
        24: {"players": 1, "party": ["lamplighter"]},
        3: {"players": 1, "party": ["ferryman"]},
    },
    "lords": {
        **{seed: {"players": 3} for seed in (16, 26, 51)},
        5: {"players": 2},
        1: {"dungeon": "the-viewing"},
    },
    "petz": {56: {"players": 3}, 58: {"players": 3}, 3: {"players": 2}, 10: {"players": 2}},
}


def set_path(name):
    return next((FORMAT_1 / "sets").glob(f"{name}*"))


def pack_path(name):
    return FORMAT_1 / "packs" / name / f"{name}.pack.json"
