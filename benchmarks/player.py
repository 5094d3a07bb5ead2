"""Plays a set's games in whichever build it is started in: python player.py SET BOT

Each line that it reads gives a first game and a count. It answers with what those games cost.
"""

import gc
import json
import sys
import time
from zlib import crc32

import delvekit
from delvekit.api.play import setup_for
from delvekit.api.simulate import match_of

gc.set_threshold(100_000)  # as the command line does
pack = delvekit.load(sys.argv[1])
match = match_of(pack, setup_for(pack), [sys.argv[2]])
for line in sys.stdin:
    first, count = map(int, line.split())
    began, decisions, ends = time.process_time(), 0, []
    for number in range(first, first + count):
        played = match.game(1, number)
        decisions += played.decisions
        ends.append(played.outcome)
    cpu = time.process_time() - began
    told = repr([(end.result, end.length, [*map(float, end.scores)]) for end in ends])
    print(
        json.dumps({"cpu": cpu, "decisions": decisions, "ends": crc32(told.encode())}), flush=True
    )
