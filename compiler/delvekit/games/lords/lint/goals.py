"""The slow check: can each combat scenario's goal be met?"""

from collections.abc import Iterator

from delvekit.diagnostics import Fault, Severity, several
from delvekit.engine import Run, Setup
from delvekit.games.lords.bot import quick_solution
from delvekit.games.lords.bot.solver import solve
from delvekit.games.lords.rules.scenario import PuzzleRules
from delvekit.games.lords.setup import pins_of
from delvekit.pack import Pack, Piece


def goal_verdicts(pack: Pack) -> Iterator[Fault]:
    for dungeon in pack.own("dungeons"):
        if "combat" in dungeon:
            yield _verdict(pack, dungeon)


def _verdict(pack: Pack, dungeon: Piece) -> Fault:
    rules = PuzzleRules(pack, Setup(dungeon["id"], players=1, options=dict(pack.options)))
    verdict, goal = solve(rules.facts()), rules.goal
    tried = several(verdict.tried, "round")
    severity: Severity = "warning"
    if verdict.result == "solved":
        severity, code, message = "note", "goal-met", f"The goal, to {goal}, can be met."
        hint = one_way(rules, verdict.answers)
        hint += " `play --bot smart` shows every step." * bool(quick_solution(rules.facts()))
    elif verdict.result == "lucky":
        code = "goal-needs-luck"
        message = f"The goal, to {goal}, can be met only if a toss or a random pick falls well."
        hint = f"{one_way(rules, verdict.answers)} Ease the goal, if good play should always win."
    elif verdict.result == "cut off":
        code = "search-cut-off"
        message = f"The search was cut off after {tried}: it is not known whether one can {goal}."
        hint = "Raise `figures.search_limit`, or give it fewer creatures, traps or rounds."
    else:
        code = "goal-impossible"
        message = f"There is no way to {goal}. The search was complete, after playing {tried}."
        hint = "Give the dungeon more to fight with, weaken the party, or ease the goal."
        severity = "error"
    message += _caveat(rules)
    return Fault("dungeons", dungeon["id"], ("combat", "goal"), severity, code, message, hint)


def one_way(rules: PuzzleRules, answers: list[str]) -> str:
    run = Run(rules)
    for answer in answers:
        run.answer(answer)
    plans = [event.data for event in run.events if event.kind == "plan"]
    said = [f"({n}) {plan['sent']} in {plan['tile']}" for n, plan in enumerate(plans, 1)]
    is_luck = any(step.kind == "chance" for step in run.steps)
    return f"One way{', on one run of luck' * is_luck}: {'; '.join(said) or 'do nothing'}."


def _caveat(rules: PuzzleRules) -> str:
    named = {(pin.kind, pin.id) for pin in pins_of(rules.dungeon)}
    said = ""
    if any(e.manual and (e.source.kind, e.source.id) in named for e in rules.box.abilities):
        said += " Its manual rules were not searched."
    if named & rules.box.stand_ins:
        said += " Typical numbers stood in for its owned pieces."
    return said
