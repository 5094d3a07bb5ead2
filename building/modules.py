"""Which modules are compiled."""

from collections.abc import Sequence
from pathlib import Path

from delvekit.compiled import PACKAGE

SHARED = ["engine/*.py", "abilities/**/*.py", "balance/runner/tally.py"]
# What `check` does for every value and every piece.
SHARED += ["source/nodes.py", "source/names.py", "source/syntax/composer.py", "pack/markup.py"]
SHARED += [f"source/shapes/{name}.py" for name in ("base", "choice", "keywords", "lists")]
SHARED += ["source/shapes/records.py", "source/shapes/scalars.py"]
SHARED += [f"press/layout/{name}.py" for name in ("bindings", "fingerprints", "likeness")]
SHARED += [f"press/faces/{name}.py" for name in ("compositor", "elements", "growth", "surface")]
SHARED += [f"press/faces/{name}.py" for name in ("lettering", "paragraphs", "room")]
SHARED += ["press/type/fitting.py", "press/type/measuring.py"]
SHARED += [f"source/sets/{name}.py" for name in ("catalog", "pieces")]
SHARED += [f"press/faces/{name}.py" for name in ("columns", "layouts", "reverses")]
SHARED += ["press/proofing.py", "pack/forms.py", "pack/searching.py", "games/party/print/faces.py"]
OF_A_GAME = ["state.py", "pieces.py", "words/**/*.py", "rules/**/*.py", "bot/**/*.py"]
LEFT_PLAIN = ["engine/events.py"]  # mypyc cannot compile a struct,
# nor a class with two bases, which many of Dungeon Fighter's verbs have.
LEFT_PLAIN += [f"games/fighter/words/{name}.py" for name in ("aid", "attack", "monsters", "turns")]
LEFT_PLAIN += ["games/fighter/words/targets.py"]
LEFT_PLAIN += ["engine/__init__.py"]  # It only gathers names, some on first use.
# These only word things for people, so no simulation would gain.
LEFT_PLAIN += [f"games/{game}/rules/accounts.py" for game in ("lords", "petz")]
LEFT_PLAIN += [f"games/{game}/rules/briefing.py" for game in ("lords", "petz")]
BUSIEST = [f"engine/{name}.py" for name in ("bots", "log", "luck", "piles", "requests")]
BUSIEST += ["abilities/runtime/*.py", "abilities/language/words.py"]
BUSIEST += [f"games/party/rules/{name}.py" for name in ("audience", "battle", "declarations")]
BUSIEST += [f"games/party/rules/{name}.py" for name in ("encounter", "listening", "referee")]
BUSIEST += ["games/party/bot/__init__.py", "games/party/bot/judge.py", "games/party/pieces.py"]
BUSIEST += ["games/party/state.py", "games/party/words/scene.py"]
BUSIEST += ["games/onedeck/rules/solver.py", "games/onedeck/rules/units.py"]
"""Their time goes on their own code more than on Python's, so they are optimised harder."""


def games() -> list[str]:
    return sorted(state.parent.name for state in PACKAGE.glob("games/*/state.py"))


def busiest() -> set[str]:
    found = [path for pattern in BUSIEST for path in PACKAGE.glob(pattern)]
    parts = [path.relative_to(PACKAGE.parent).with_suffix("").parts for path in found]
    return {".".join(each).removesuffix(".__init__") for each in parts}


def sources(of_games: Sequence[str]) -> list[Path]:
    """Less the `__init__` files that only gather names."""
    patterns = SHARED + [f"games/{game}/{part}" for game in of_games for part in OF_A_GAME]
    found = {path for pattern in patterns for path in PACKAGE.glob(pattern)}
    found -= {PACKAGE / name for name in LEFT_PLAIN}
    return sorted(p for p in found if p.name != "__init__.py" or b"def " in p.read_bytes())
