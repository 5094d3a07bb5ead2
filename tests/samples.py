"""How much the seeded searches for faults try."""

import os


def sample(usual, deep):
    """`make test-long` takes the usual size, and `make test-deep` goes on from there."""
    return deep if os.environ.get("DELVEKIT_DEEP") else usual
