"""Who made a set and all that it uses, as whole lines of plain text."""

import json
import re
from collections.abc import Iterable, Iterator, Mapping
from typing import Any, Literal, NamedTuple

from delvekit.pack import Pack
from delvekit.pack.speech import translators
from delvekit.phrases import phrase
from delvekit.press import icons
from delvekit.press.settings import resolve
from delvekit.press.theme import Theme
from delvekit.press.type.fonts import FontFile, package_file

Part = Literal["set", "sets", "art", "fonts", "icons"]

_COPYRIGHT, _FAMILY, _DESIGNER, _LICENSE_URL, _WHOLE_FAMILY = 0, 1, 9, 14, 16
_LONGEST = 160
_NOTICE = re.compile(r"^(?:copyright|\(c\)|[©\d ,-])+", re.IGNORECASE)
_ICONS = {
    "ra": ("RPG Awesome", "Daniela Howe, Ivan Montiel, game-icons.net", "OFL-1.1, CC BY 3.0"),
    "mdi": ("Material Design Icons", "Pictogrammers", "Apache-2.0"),
}


class Credit(NamedTuple):
    part: Part
    text: str
    url: str = ""
    """The set's own address, which `text` does not repeat."""


def credits_of(pack: Pack, theme: str | None = None, glyphs: Iterable[str] = ()) -> list[Credit]:
    """The set, the sets that it uses, their art, its fonts, then the icons' collections.

    `glyphs` names the icons that are drawn, and is read no further than is needed.
    """
    written = pack.print.get("settings", {})
    look = Theme(resolve(written, {"theme": theme})[0].theme, written, pack.assets, game=pack.game)
    own = {"name": pack.name, "version": pack.version, **pack.about}
    used = pack.about.get("sets", ())
    found = [Credit("set", _of_set(own), own.get("url", ""))]
    found += [
        Credit("sets", phrase("Uses: {credit}", credit=_of_set(each)), each.get("url", ""))
        for each in used
    ]
    found += [Credit("set", phrase("Translation: {credit}", credit=by)) for by in translators(pack)]
    found += [Credit("art", line) for each in (own, *used) for line in each.get("credits", ())]
    found += [Credit("fonts", phrase("Font: {credit}", credit=line)) for line in _of_fonts(look)]
    found += [Credit("icons", phrase("Icons: {credit}", credit=line)) for line in _of_icons(glyphs)]
    found += [Credit("icons", line) for line in icons.credits(pack)]
    return list(dict.fromkeys(found))


def metadata(pack: Pack, theme: str, glyphs: Iterable[str]) -> tuple[str, list[str], list[str]]:
    """A PDF's author, and the lines of its subject and of its keywords."""
    subject = filter(None, [pack.about.get("description"), *icons.credits(pack)])
    lines = [line for credit in credits_of(pack, theme, glyphs) for line in credit[1:] if line]
    return pack.about.get("author", ""), list(subject), lines


def _of_set(about: Mapping[str, Any]) -> str:
    name = about["name"]
    if about.get("version"):
        name = phrase("{name}, version {version}", name=name, version=about["version"])
    return _made(name, about.get("author", ""), about.get("license", ""))


def _made(work: str, author: str, license: str) -> str:
    if author and license:
        return phrase("{work}, by {author} ({license})", work=work, author=author, license=license)
    if author:
        return phrase("{work}, by {author}", work=work, author=author)
    return phrase("{work} ({license})", work=work, license=license) if license else work


def _of_icons(glyphs: Iterable[str]) -> list[str]:
    unseen = set(_ICONS)
    for glyph in glyphs:
        unseen.discard(glyph.partition(":")[0])
        if not unseen:
            break
    return [_made(*each) for font, each in _ICONS.items() if font not in unseen]


def _of_fonts(theme: Theme) -> Iterator[str]:
    for file in theme.files():
        family = _name(file, _WHOLE_FAMILY) or _name(file, _FAMILY)
        license = _name(file, _LICENSE_URL)
        if file.is_packaged:
            listing = package_file(file.key.partition("/")[0], "metadata.json")
            listed = json.loads(listing.read_bytes())
            family, license = listed["family"], listed.get("license", license)
        # A notice such as "Copyright 2020 The Authors (address)" names those who own it.
        owner = _NOTICE.sub("", _name(file, _COPYRIGHT)).partition(" (")[0]
        if family:
            yield _made(family, _name(file, _DESIGNER) or owner, license)


def _name(file: FontFile, id: int) -> str:
    words = (file.face.get_name(id) or "").split()
    return "".join(filter(str.isprintable, " ".join(words)))[:_LONGEST]
