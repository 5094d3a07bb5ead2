"""A program that draws one SVG: a JSON request on standard input, a PNG on standard output.

resvg overflows its stack, or never returns, on parts that refer to one another in a long chain or
a circle. Here that ends this process only. It imports nothing of delvekit, so that it starts fast.
"""

import json
import sys
import threading
from contextlib import suppress

REFUSED = 3
"""The exit code when resvg says what is wrong, which is then the output."""
_STACK = 64 * 2**20
_MEMORY = 4 * 2**30


def _confine() -> None:
    if sys.platform != "win32":
        import resource

        for limit, most in ((resource.RLIMIT_CORE, 0), (resource.RLIMIT_AS, _MEMORY)):
            with suppress(ValueError, OSError):  # already lower, or not kept by this system
                resource.setrlimit(limit, (most, most))


def main() -> int:
    request = json.loads(sys.stdin.buffer.read())
    sys.path[:] = request["path"]
    import resvg_py

    code = 1

    def draw() -> None:
        nonlocal code
        try:
            output, code = bytes(resvg_py.svg_to_bytes(**request["arguments"])), 0
        except ValueError as error:
            output, code = str(error).encode(), REFUSED
        sys.stdout.buffer.write(output)

    _confine()
    threading.stack_size(_STACK)
    thread = threading.Thread(target=draw)
    thread.start()
    thread.join()
    return code


if __name__ == "__main__":
    sys.exit(main())
