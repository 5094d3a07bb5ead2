"""Publishing the set, and looking at what that made."""

import os
from pathlib import Path

from starlette.exceptions import HTTPException
from starlette.responses import FileResponse, RedirectResponse, Response

from delvekit.diagnostics import UsageError
from delvekit.press.export.images import file_name
from delvekit.release.folder import INDEX
from delvekit.source.roots import Files
from delvekit.web.pages import Page, Visit
from delvekit.workshop.using.publishing import Publishing

_ABOUT = {"author": "author", "license": "licence", "description": "description"}
_NO_SCRIPTS = (
    "default-src 'none'; style-src 'unsafe-inline'; img-src 'self' data:; font-src 'self' data:; "
    "base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
)


def _folder(visit: Visit) -> Path:
    """In the set's own `output`. A bundled set or a pack has none, and uses that of the saves."""
    name, checked = f"{file_name(visit.pack.id)}-release", visit.version.usable.checked
    if checked.resolved is None or not os.path.lexists(visit.site.live.path):
        return visit.site.shelf.folder / name
    root = Files().sets(visit.site.live.path)[0]
    if not root.holds(folder := root.folder / "output" / name):
        raise UsageError(f"{folder} leads out of the set's folder, so nothing is written there.")
    return folder


def _page(visit: Visit, notice: str = "") -> Response:
    good, run = visit.version.good, visit.site.publisher.latest
    notes = run.release.notes if run and run.release else []
    return visit.page(
        "design/publish.html",
        400 if notice else 200,
        notice=notice,
        stamp=visit.site.stamp("publishing"),
        run=run,
        # The page has no flags, and says for itself what the set lacks.
        notes=[each for each in notes if "--" not in each and "`" not in each],
        folder=os.path.abspath(_folder(visit)) if good else "",  # noqa: PTH100
        lacking=[word for key, word in _ABOUT.items() if good and key not in visit.pack.about],
    )


def _act(visit: Visit) -> Response:
    publisher = visit.site.publisher
    try:
        if visit.text("do") == "stop":
            publisher.stop()
        elif visit.version.is_broken:
            raise UsageError("The set has errors. Mend them first: the gallery lists them.")
        else:
            run = Publishing(_folder(visit), visit.version.stamp)
            publisher.start(visit.site.live.path, run, 0 if visit.text("quick") else None)
    except UsageError as error:
        return _page(visit, str(error))
    return RedirectResponse("/publish", 303)


def _file(visit: Visit) -> Response:
    """Only what was just made. The site's player fetches its Python, so our own table serves."""
    run, name = visit.site.publisher.latest, visit.request.path_params["name"] or INDEX
    if name.startswith("play/"):
        return RedirectResponse("/play", 303)
    if not (run and run.release and name in run.release.files):
        raise HTTPException(404, "That is not part of the release. Publish the set first.")
    path = run.folder / name
    if not (path.is_file() and path.resolve().is_relative_to(run.folder.resolve())):
        raise HTTPException(404, "That file has gone from the release. Publish the set again.")
    if name == INDEX:
        return FileResponse(path, headers={"Content-Security-Policy": _NO_SCRIPTS})
    return FileResponse(path, filename=None if name.startswith("gallery/") else path.name)


PAGES = [
    Page("GET", "/publish", _page),
    Page("POST", "/publish", _act),
    Page("GET", "/publish/site/{name:path}", _file),
]
