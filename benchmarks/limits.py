"""How soon `check` refuses a set past each limit, in a process capped at 1 GiB of memory.

Run from the checkout, on Linux: python -m benchmarks.limits
"""

import os
import resource
import subprocess
import sys
import tempfile
import time

from tests.check.excess import CASES, files_of
from tests.support import write_files

GIB = 1 << 30


def cap_memory() -> None:
    resource.setrlimit(resource.RLIMIT_AS, (GIB, GIB))


def main() -> None:
    print(f"{'case':<24}{'CPU s':>8}{'clock s':>9}")
    for case in CASES:
        with tempfile.TemporaryDirectory() as folder:
            write_files(folder, files_of(case))
            before, started = sum(os.times()[2:4]), time.perf_counter()
            command = [sys.executable, "-m", "delvekit", "check", folder]
            done = subprocess.run(command, capture_output=True, preexec_fn=cap_memory, check=False)
            cpu, clock = sum(os.times()[2:4]) - before, time.perf_counter() - started
        refused = done.returncode == 1 and b"error[limit]" in done.stdout
        print(f"{case:<24}{cpu:>8.2f}{clock:>9.2f}{'' if refused else '  NOT REFUSED'}")


if __name__ == "__main__":
    main()
