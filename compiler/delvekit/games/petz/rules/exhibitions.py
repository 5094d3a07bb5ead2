"""Exhibitions: each round's, and the final ones."""

from collections.abc import Sequence

from delvekit.engine import Flow
from delvekit.games.petz.pieces import Taste
from delvekit.games.petz.rules.accounts import Showing, sum_up_exhibition
from delvekit.games.petz.rules.care import pay_for_losses, shovel
from delvekit.games.petz.rules.referee import Referee
from delvekit.games.petz.rules.refresh import prompt_rules
from delvekit.games.petz.state import Player, plot_key
from delvekit.games.petz.words.formulas import Entry, number


def prizes_for(scores: Sequence[float], prizes: Sequence[int], tie_penalty: int) -> list[int]:
    """Z51–Z53."""
    ranked, won = sorted(scores, reverse=True), []
    for score in scores:
        place = ranked.index(score)
        prize = prizes[place] if score > 0 and place < len(prizes) else 0
        won.append(max(0, prize - tie_penalty * (scores.count(score) - 1)))
    return won


def entry_key(entry: Entry) -> str:
    plots = plot_key(entry.pet) if entry.pet else "+".join(map(plot_key, entry.pair)) or "all"
    return f"{plots} {entry.named}".strip()


def exhibition(referee: Referee) -> Flow[None]:
    table = referee.table
    if id := table.exhibition_in(table.round):
        for player in table.in_order():
            yield from shovel(referee, player, "before the exhibition")
        yield from _hold(referee, id, final=False)


def final_exhibitions(referee: Referee) -> Flow[None]:
    """Z77."""
    referee.log.heading("Final exhibitions")
    if referee.log.is_charted:
        referee.log.stage((1,), "Final exhibitions")
    for id in referee.plan.finals:
        referee.focus = "exhibitions", id
        yield from prompt_rules(referee)
        yield from _hold(referee, id, final=True)
    for player in referee.table.in_order():
        yield from pay_for_losses(referee, player)


def _hold(referee: Referee, id: str, final: bool) -> Flow[None]:
    show = referee.pieces.taste("exhibitions", id)
    if referee.log.is_read:
        template = "Exhibition: {name} ({brief})."
        referee.log(
            "exhibition", template, name=show.name, brief=referee.pieces.brief("exhibitions", id)
        )
    players, entered = referee.table.in_order(), []
    for player in players:
        entered.append((yield from _enter(referee, player, show, final)))
    scores, won = [each.score for each in entered], list[float]()
    prizes = prizes_for(scores, referee.plan.prizes, referee.figures["tie_penalty"])
    for player, score, prize in zip(players, scores, prizes, strict=True):
        points = score if final and score < 0 and referee.options["final_penalty"] else prize  # Z80
        if points:
            reason = "final exhibitions" if final else "exhibitions"
            points = yield from referee.award(player, reason, points)
            template = "{who}: {points} reputation, making {total}."
            total = number(player.reputation)
            referee.tell(player, "prize", template, points=number(points, True), total=total)
        won.append(points)
    if referee.log.is_read:
        sum_up_exhibition(referee, show.name, entered, won, referee.plan.prizes)
    for player, (score, entry, _) in zip(players, entered, strict=True) if referee.is_wide else ():
        if entry and 0 < score == max(scores):
            yield from referee.at(player, "wins", entry.pet, entry.pair)


def _label(entry: Entry) -> str:
    return (f"{entry.shown}: " if entry.shown else "") + entry.working()


def _pick(referee: Referee, player: Player, show: Taste, ways: list[Entry]) -> Flow[Entry]:
    entries = {entry_key(entry): entry for entry in ways}
    options = referee.labelled(entries, lambda key: _label(entries[key]))
    best = max(entries, key=lambda key: entries[key].total)
    prompt = referee.log.words("What do you show at {name}?", name=show.name)
    return entries[(yield from referee.ask(player, "enter", prompt, options, None, best))]


def _enter(referee: Referee, player: Player, show: Taste, final: bool) -> Flow[Showing]:
    """Z50."""
    entries = referee.entries(player, show)
    if not entries:
        lack = "pair of pets" if show.formula.scope == "pair" else "pet"
        referee.tell(player, "entry", f"{{who}} has no {lack} to show.", score=0)
        return Showing(0, None, [])
    entry = entries[0] if len(entries) == 1 else (yield from _pick(referee, player, show, entries))
    bonuses: list[tuple[str, float]] = []
    if not final and referee.table.taken.get("judging") == player.seat:
        bonuses.append(("judging", referee.figures["shopping"]["judging"]))
    if not final or referee.is_wide:  # Z97
        bonuses += yield from referee.at(player, "exhibition", entry.pet, entry.pair)
    score = entry.total + sum([points for _, points in bonuses])
    if referee.log.is_read:
        shown = f" shows {entry.shown}" if entry.shown else ""
        template, working = "{who}{shown}: {working}.", entry.working(bonuses)
        referee.tell(player, "entry", template, shown=shown, working=working, score=score)
    return Showing(score, entry, bonuses)
