"""What the icon picker and the art widget ask for."""

from collections.abc import Sequence
from typing import Any

from starlette.responses import HTMLResponse, JSONResponse, Response

from delvekit import limits
from delvekit.checks import Checked
from delvekit.table.templates import PAGES as TEMPLATES
from delvekit.web.live.faces import PRESS
from delvekit.web.pages import Page, Visit
from delvekit.workshop.looks import art
from delvekit.workshop.looks.icons import IconBox

_ICONS_AT_ONCE, _PICTURES_AT_ONCE = 72, 24
_SMALL, _LARGE = 240, 800
_SVG = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 1 1"><path d="{}"/></svg>'


def _box(visit: Visit) -> IconBox:
    checked: Checked = visit.version.checked
    return IconBox(checked if checked.resolved else visit.version.usable.checked)


def _offered(visit: Visit, found: Sequence[Any], at_once: int) -> dict[str, Any]:
    start = visit.number("from", "A place in the list", 0, len(found)) or 0
    end = start + at_once
    return {"shown": found[start:end], "total": len(found), "more": end * (end < len(found))}


def _choices(template: str, **values: Any) -> Response:
    return HTMLResponse(TEMPLATES.get_template(f"design/widgets/{template}").render(values))


def _icons(visit: Visit) -> Response:
    typed = visit.text("q")[:100]
    with PRESS:
        box = _box(visit)
        offered = _offered(visit, box.search(typed), _ICONS_AT_ONCE)
        outlines = {each.name: box.outline(each.name) for each in offered["shown"]}
        near = "" if offered["total"] else box.near(typed)
    return _choices("icons.html", outlines=outlines, near=near, **offered)


def _icon(visit: Visit) -> Response:
    """A name that is still being typed gives an empty picture."""
    name = visit.text("name")[:200]
    with PRESS:
        box = _box(visit)
        outline = box.outline(name)
    return _picture(None if outline else box.png(name), outline)


def _picture(png: bytes | None, outline: str = "") -> Response:
    if png:
        return Response(png, media_type="image/png")
    return Response(_SVG.format(outline), media_type="image/svg+xml")


def _stored(visit: Visit) -> art.Stored | None:
    return art.stored(visit.site.desk.resolved.root, visit.text("file"))


def _pictures(visit: Visit) -> Response:
    names, typed = art.names_in(visit.site.desk.resolved.root), visit.text("q").casefold()
    found = [name for name in names if all(word in name.casefold() for word in typed.split())]
    offered = _offered(visit, found, _PICTURES_AT_ONCE)
    return _choices("pictures.html", has_any=bool(names), **offered)


def _thumbnail(visit: Visit) -> Response:
    file = _stored(visit)
    return _picture(file and art.thumbnail(file, _SMALL if visit.text("small") else _LARGE))


def _window(visit: Visit) -> Response:
    file, faces = _stored(visit), map(visit.site.live.faces.face, visit.form.getlist("face"))
    is_picture = bool(file and art.thumbnail(file, _LARGE))
    shape = art.window_shape(file, filter(None, faces)) if file and is_picture else None
    return JSONResponse({"is_picture": is_picture, "shape": shape})


def _upload(visit: Visit) -> Response:
    desk = visit.site.desk
    plan = desk.write(desk.plan_file(art.name_for(visit.text("name"), visit.body), visit.body))
    visit.site.live.reload()
    return JSONResponse({"file": plan.id})


PAGES = [
    Page("GET", "/design/icons", _icons),
    Page("GET", "/design/icons/picture", _icon),
    Page("GET", "/design/art", _pictures),
    Page("POST", "/design/art", _upload, upload=limits.ART_UPLOAD),
    Page("GET", "/design/art/picture", _thumbnail),
    Page("GET", "/design/art/window", _window),
]
