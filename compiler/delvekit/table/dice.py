"""Rules ask for a box and then for its die. A hand takes the die first."""

from delvekit.diagnostics import UsageError
from delvekit.engine import Decision
from delvekit.table.pace import PacedSitting
from delvekit.table.panels import everything_in


def answer_with_die(sitting: PacedSitting, answer: str, die: str) -> None:
    """Give both answers. A UsageError may come between them."""
    run = sitting.run
    if not isinstance(run.request, Decision):
        raise UsageError("Nothing is being asked.")
    seat = run.request.seat

    def loose() -> int:
        return sum(thing.key == die for thing in everything_in(run.status(seat)))

    before = loose()
    sitting.answer(answer)
    request, view = run.request, run.view(seat)
    # Where only one die would do, the rules have taken it without asking.
    if loose() < before:
        return
    if isinstance(request, Decision) and request.seat == seat:
        for key in request.options:
            if list(run.rules.pointing(view, request, key)) == [die]:
                sitting.answer(key)
                return
    raise UsageError("That die cannot go there.")
