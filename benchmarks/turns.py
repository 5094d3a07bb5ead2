"""Several programs sharing one core, so that a change in the machine's pace falls on all alike."""

import json
import os
import subprocess
import sys
from collections.abc import Iterator, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass, field
from statistics import fmean

from benchmarks.cost import measure

Program = tuple[Sequence[object], Mapping[str, str] | None]
"""A command and its environment."""
_TURNS = 20


@dataclass
class Spent:
    cpu: float = 0
    decisions: int = 0
    ends: list[int] = field(default_factory=list)
    """A checksum of how each turn's games ended."""


@contextmanager
def one_core() -> Iterator[None]:
    """For the processes that are started in here, where the system allows it."""
    if not hasattr(os, "sched_setaffinity"):
        yield
        return
    cores = os.sched_getaffinity(0)
    os.sched_setaffinity(0, {max(cores)})
    try:
        yield
    finally:
        os.sched_setaffinity(0, cores)


def in_turns(players: Sequence[Program], games: int) -> list[Spent]:
    """Each plays the same games, a few at a turn. One turn beforehand is not counted."""
    size, spent = max(1, games // _TURNS), [Spent() for _ in players]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True, "bufsize": 1}
    with one_core(), ExitStack() as stack:
        running = [
            stack.enter_context(subprocess.Popen([*map(str, words)], env=env, **pipes))
            for words, env in players
        ]
        for process in running:
            _turn(process, games, size)
        for first in range(0, games, size):
            for process, total in zip(running, spent, strict=True):
                turn = _turn(process, first, min(size, games - first))
                total.cpu += turn["cpu"]
                total.decisions += int(turn["decisions"])
                total.ends.append(int(turn.get("ends", 0)))
    return spent


def _turn(process: subprocess.Popen[str], first: int, count: int) -> dict[str, float]:
    assert process.stdin and process.stdout
    print(first, count, file=process.stdin)
    return json.loads(process.stdout.readline() or sys.exit(f"{process.args} failed."))


def at_once(programs: Sequence[Program], repeats: bool) -> list[float]:
    """Each whole command's CPU time. With `repeats`, it is run until the slowest is done."""
    times: list[list[float]] = [[] for _ in programs]
    ended: set[int] = set()

    def run(at: int) -> None:
        words, env = programs[at]
        while at not in ended or (repeats and len(ended) < len(programs)):
            try:
                times[at].append(measure(*words, env=env).cpu)
            finally:
                ended.add(at)

    with one_core(), ThreadPoolExecutor(len(programs)) as pool:
        list(pool.map(run, range(len(programs))))
    return [fmean(each) for each in times]
