"""A dungeon's figures and its tuning, which the page asks for again until they are settled."""

from typing import Any

from starlette.responses import Response

from delvekit.balance.reports.curve import curve_section
from delvekit.balance.reports.findings import danger_finding
from delvekit.diagnostics import UsageError
from delvekit.games import get_game
from delvekit.web.design.dungeons.subject import Subject, afresh, sound_pack
from delvekit.web.pages import Visit
from delvekit.workshop.arranging.board import designer_of
from delvekit.workshop.measuring.figures import figures_of
from delvekit.workshop.measuring.gauge import fingerprint
from delvekit.workshop.measuring.tuner import OUTDATED, Asked

_FURTHEST_SCORE = 100_000


def fragment(visit: Visit) -> Response:
    subject = Subject.of(visit)
    return visit.page("design/arrange/update.html", **subject.values(), **values(visit, subject))


def values(visit: Visit, subject: Subject) -> dict[str, Any]:
    if get_game(subject.pack.game).play is None:
        return {"figures": None, "stages": {}}
    pack = sound_pack(visit.version)
    figures = figures_of(visit.site.gauge, pack, subject.id)
    results = figures.reading.results
    search = visit.site.tuner.search_for(subject.id, pack)
    return {
        "figures": figures,
        "stages": {each.name: each for each in results.stages or results.rounds} if results else {},
        "curve": next(curve_section(results), None) if results else None,
        "finding": danger_finding(results) if results else "",
        "may_tune": designer_of(subject.pack) is not None,
        "search": search,
        "is_current": bool(search and search.is_of(pack)),
        "taken": search.taken_in(pack) if search else None,
    }


def steer(visit: Visit, subject: Subject) -> tuple[Visit, str]:
    """Starts or stops a search, or applies a suggestion. Says what was written."""
    tuner, pack = visit.site.tuner, sound_pack(visit.version)
    search = tuner.search_for(subject.id, pack)
    if "stop" in visit.form:
        tuner.close()
        return visit, ""
    if pack is None:
        raise UsageError("Mend the set's errors first.")
    if "apply" not in visit.form:
        tuner.start(visit.site.live.path, pack, _asked(visit, subject))
        return visit, ""
    visit = afresh(visit)  # A text editor may have saved a moment ago.
    offers = search.advice.offers if search and search.advice else []
    names = [f"{search.number}-{at}" for at in range(len(offers))] if search else []
    if not (search and visit.text("apply") in names and search.is_of(sound_pack(visit.version))):
        raise UsageError(OUTDATED)
    at = names.index(visit.text("apply"))
    desk, label = visit.site.desk, ". ".join(offers[at].changes)
    desk.write(desk.plan_edits(offers[at].edits, label=label))
    visit = afresh(visit)
    if tuned := sound_pack(visit.version):
        search.applied = at, fingerprint(tuned)
    return visit, label


def _asked(visit: Visit, subject: Subject) -> Asked:
    if subject.is_puzzle or ("expected" in visit.form and subject.dungeon.get("expect")):
        return Asked(subject.id)
    if get_game(subject.pack.game).played().cooperative:
        if (rate := visit.number("target", "A win rate", 0, 100)) is None:
            raise UsageError("Give the win rate to aim at, such as 50.")
        return Asked(subject.id, rate / 100)
    low, high = (
        visit.number(name, "A score", -_FURTHEST_SCORE, _FURTHEST_SCORE) for name in ("low", "high")
    )
    if low is None or high is None or low > high:
        raise UsageError("Give the lowest score to aim at, and then the highest.")
    return Asked(subject.id, score=(low, high))
