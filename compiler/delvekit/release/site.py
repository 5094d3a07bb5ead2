"""The front page. It is one file with no script, and all that it links to lies below it."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from urllib.parse import quote

from jinja2 import Environment, FileSystemLoader, StrictUndefined, Template

from delvekit.bundled import TEMPLATES
from delvekit.games import get_game
from delvekit.pack import Pack
from delvekit.pack.markup import plain
from delvekit.phrases import Pattern, Plural, commas, phrase, plural
from delvekit.press.credits import Credit
from delvekit.release.difficulty import Difficulty
from delvekit.release.downloads import Link, Offer
from delvekit.release.gallery import Picture, Shown

_WORDS = {
    "sections": Pattern("Sections"),
    "play": Pattern("Play in your browser"),
    "print": Pattern("Print and play"),
    "downloads": Pattern("Downloads"),
    "difficulty": Pattern("Simulated difficulty"),
    "gallery": Pattern("Gallery"),
    "credits": Pattern("Credits"),
    "home": Pattern("Home page"),
    "game": Pattern("For {game}"),
    "author": Pattern("By {author}"),
    "version": Pattern("Version {version}"),
    "license": Pattern("Licence: {license}"),
    "copies": Plural("{n} copy", "{n} copies"),
    "back": Pattern("{name}, the other side"),
    "made": Pattern("Made with delvekit."),
    "apart": Pattern("Made with delvekit, which is not affiliated with the publishers of {game}."),
}
_RIGHT_TO_LEFT = ("ar", "ckb", "dv", "fa", "he", "ps", "sd", "ug", "ur", "yi")


@dataclass(frozen=True)
class Site:
    pack: Pack
    offers: Sequence[Offer]
    gallery: Sequence[tuple[str, Sequence[Shown]]]
    """Headings, each with its pieces."""
    difficulty: Difficulty | None
    credits: Sequence[Credit]
    play: str | None
    """The page that plays the game."""
    base_url: str | None

    def page(self, everything: Link | None = None) -> bytes:
        offers = list(self.offers)
        if everything:
            text = phrase("All of these files, and this site.")
            offers.append(Offer(phrase("Everything"), text, [everything]))
        game = get_game(self.pack.game)
        page = _template().render(
            vars(self),
            offers=offers,
            about=self.pack.about,
            game=game.title if game.play else "",
            direction="rtl" if self.pack.language.split("-")[0] in _RIGHT_TO_LEFT else "ltr",
            fan=self._fan(),
            words=_WORDS,
        )
        return page.encode()

    def _fan(self) -> list[Picture]:
        """Three pieces for the head of the page, from the kinds that the set has most of."""
        kinds = sorted((pieces for _, pieces in self.gallery), key=len, reverse=True)
        kinds = [[each for each in kind if not each.is_large] for kind in kinds]
        turns = [kind[at] for at in range(3) for kind in kinds if at < len(kind)]
        return [each.front for each in turns[:3]]


@cache
def _template() -> Template:
    environment = Environment(
        loader=FileSystemLoader(TEMPLATES / "site"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
    )
    environment.filters |= {"address": quote, "facts": _facts, "plain": plain, "columns": _columns}
    environment.tests["web_address"] = _is_web_address
    return environment.get_template("index.html")


def _is_web_address(url: str) -> bool:
    """A stored pack may have been written by anyone."""
    return url.lower().startswith(("http://", "https://"))


def _columns(pieces: Sequence[Shown]) -> int:
    """Of a wide page's four, so that small kinds share a row."""
    return min(4, sum((1 + each.is_large) * (1 + bool(each.back)) for each in pieces))


def _facts(link: Link) -> str:
    if link.size < 950_000:
        size = phrase("{number} kB", number=max(1, round(link.size / 1000)))
    else:
        size = phrase("{number} MB", number=round(link.size / 1_000_000))
    pages = plural("{n} page", "{n} pages", link.pages) if link.pages else ""
    return commas([link.file.rpartition(".")[2].upper(), pages, size])
