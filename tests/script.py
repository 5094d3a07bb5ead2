"""Scripted play, for scenario tests of any game."""

from delvekit.engine import Chance, Run


def feed(run: Run, *answers: str) -> Run:
    """Give these answers in turn. A chance with only one outcome falls by itself."""
    _skip_certain(run)
    for answer in answers:
        asked = run.request
        assert asked is not None, f"the game ended before {answer!r}"
        assert answer in asked.options or answer.startswith("{"), (
            f"{answer!r} is not among {list(asked.options)} for: {asked.prompt}"
        )
        run.answer(answer)
        _skip_certain(run)
    return run


def _skip_certain(run: Run) -> None:
    while isinstance(run.request, Chance) and len(run.request.options) == 1:
        run.roll()


def transcript(run: Run, seat: int | None = None) -> str:
    return "\n".join(e.text for e in run.events if e.template and e.is_seen_by(seat))
