"""What one command costs, as a whole process with its children."""

import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Mapping
from pathlib import Path
from statistics import median
from typing import NamedTuple

_RSS_A_MIB = 1 << (20 if sys.platform == "darwin" else 10)


class Cost(NamedTuple):
    cpu: float
    clock: float
    mib: float
    output: str

    def __str__(self) -> str:
        return f"{self.cpu:.2f} s, {self.mib:.0f} MiB"


def measure(
    *command: object, runs: int = 1, cwd: Path | None = None, env: Mapping[str, str] | None = None
) -> Cost:
    """The median times of some runs, and their greatest memory. A failure ends the benchmark."""
    costs = [_once([str(word) for word in command], cwd, env) for _ in range(runs)]
    cpu, clock = median(cost.cpu for cost in costs), median(cost.clock for cost in costs)
    return Cost(cpu, clock, max(cost.mib for cost in costs), costs[0].output)


def _once(command: list[str], cwd: Path | None, env: Mapping[str, str] | None) -> Cost:
    with tempfile.TemporaryFile("w+") as output, tempfile.TemporaryFile("w+") as errors:
        started = time.perf_counter()
        process = subprocess.Popen(command, stdout=output, stderr=errors, cwd=cwd, env=env)
        _, status, usage = os.wait4(process.pid, 0)
        clock = time.perf_counter() - started
        process.returncode = os.waitstatus_to_exitcode(status)
        output.seek(0)
        errors.seek(0)
        if process.returncode:
            sys.exit(f"{' '.join(command)} failed:\n{output.read()[-2000:]}{errors.read()[-2000:]}")
        return Cost(
            usage.ru_utime + usage.ru_stime, clock, usage.ru_maxrss / _RSS_A_MIB, output.read()
        )
