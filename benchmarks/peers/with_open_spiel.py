"""Random games of OpenSpiel's tic-tac-toe in Python. Prints how many decisions were made."""

import json
import random
import sys

import pyspiel
from open_spiel.python.games import tic_tac_toe  # noqa: F401 (importing it registers the game)

game, decisions = pyspiel.load_game("python_tic_tac_toe"), 0
random.seed(1)
for _ in range(int(sys.argv[1])):
    state = game.new_initial_state()
    while not state.is_terminal():
        state.apply_action(random.choice(state.legal_actions()))
        decisions += 1
print(json.dumps({"decisions": decisions}))
