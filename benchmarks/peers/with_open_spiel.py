"""Random games of OpenSpiel's tic-tac-toe in Python, in turns as benchmarks/player.py plays."""

import json
import random
import sys
import time

import pyspiel
from open_spiel.python.games import tic_tac_toe  # noqa: F401 (importing it registers the game)

GAMES_FOR_ONE = 10
"""Its games are far shorter than ours."""

game = pyspiel.load_game("python_tic_tac_toe")
random.seed(1)
for line in sys.stdin:
    began, decisions = time.process_time(), 0
    for _ in range(GAMES_FOR_ONE * int(line.split()[1])):
        state = game.new_initial_state()
        while not state.is_terminal():
            state.apply_action(random.choice(state.legal_actions()))
            decisions += 1
    print(json.dumps({"cpu": time.process_time() - began, "decisions": decisions}), flush=True)
