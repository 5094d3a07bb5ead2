"""Playing a piece or a dungeon at once."""

from urllib.parse import quote

from starlette.exceptions import HTTPException
from starlette.responses import RedirectResponse, Response

from delvekit.api.play import fresh_seed
from delvekit.diagnostics import UsageError
from delvekit.lobby.setups import seed_of
from delvekit.web.pages import Page, Visit
from delvekit.workshop.using.trying import trial_of


def _play(visit: Visit) -> Response:
    """The page's form holds its seed, so the game that starts is the one that it described."""
    pack, kind, id = visit.pack, visit.text("kind"), visit.text("id")
    if (card := visit.version.usable.cards.get(kind, id)) is None or kind not in pack.pieces:
        raise HTTPException(404, "The set has no such piece. Save it, and mend any errors.")
    seed = fresh_seed() if (asked := seed_of(visit)) is None else asked
    try:
        trial, why = trial_of(pack, kind, id, seed), ""
    except UsageError as error:
        trial, why = None, str(error)
    if trial and visit.request.method == "POST":
        name = visit.site.shelf.add(trial.sitting())
        return RedirectResponse(f"/play/{quote(name, safe='')}", 303)
    return visit.page(
        "design/try.html", kind=kind, id=id, card=card, seed=seed, trial=trial, why=why, pack=pack
    )


PAGES = [Page("GET", "/design/play", _play), Page("POST", "/design/play", _play)]
