"""The games, and each one's part in the suites that all of them pass.

Beyond what `test_random_play.py` lists, `tests/games/<game>/harness.py` gives:

- `hosting(ability, counters)`, a new game with a piece that has those counters and that ability
  (`if`, `pay`, `do`), whose moment surely comes in random play;
- `HOST`: a `verb` that takes an amount and a `to` there, a `pool` of at least two whom it
  changes, and a `quantity` that is above 0;
- `other_secrets(pack)`, the base set's kinds with all changed that a dungeon keeps face down at
  the start.
"""

from importlib import import_module

from delvekit.games import game_ids, get_game

HOSTS = [id for id in game_ids() if get_game(id).play]
HARNESS = {id: import_module(f"tests.games.{id}.harness") for id in HOSTS}
