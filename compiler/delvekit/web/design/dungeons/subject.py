"""The dungeon that a request is about, and what the builder's templates are given."""

import re
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any
from urllib.parse import quote

from jinja2 import pass_context
from jinja2.runtime import Context
from markupsafe import Markup, escape
from starlette.exceptions import HTTPException

from delvekit.balance.reports import units
from delvekit.diagnostics import UsageError
from delvekit.games import get_game
from delvekit.pack import Pack
from delvekit.source.sets.catalog import Entry
from delvekit.web.design.pieces.wording import game_of
from delvekit.web.live.versions import Version
from delvekit.web.pages import Visit
from delvekit.workshop.arranging.board import Board, designer_of, family_of, key_of
from delvekit.workshop.forms.labels import advice

KIND = "dungeons"


def address_of(id: str) -> str:
    return f"/arrange/{KIND}/{quote(id, safe='')}"


def sound_pack(version: Version) -> Pack | None:
    """The set as it is now, if it can be played."""
    return None if version.is_broken or version.good is None else version.pack


def standing_pack(version: Version) -> Pack | None:
    """Those of its pieces that stand, even while it has errors: the builder can mend some."""
    return version.checked.compiled or (version.pack if version.good else None)


def refusal_of(visit: Visit) -> str:
    """Why nothing of the set can be changed, if that is so."""
    try:
        return visit.site.desk.refusal
    except UsageError as error:
        return str(error)


def afresh(visit: Visit) -> Visit:
    """After a write."""
    visit.site.live.reload()
    return replace(visit, version=visit.site.live.version)


@dataclass
class Subject:
    version: Version
    pack: Pack
    entry: Entry | None
    """None for a set that is only a pack, or whose files cannot now be read."""
    id: str

    @classmethod
    def of(cls, visit: Visit) -> "Subject":
        version, id = visit.version, visit.request.path_params["id"]
        resolved = version.checked.resolved
        entries = resolved.entries if resolved else ()
        entry = next((each for each in entries if (each.kind, each.id) == (KIND, id)), None)
        for pack in (version.checked.compiled, version.pack if version.good else None):
            is_missed = pack is version.checked.compiled or version.is_broken
            if pack and is_missed and id in pack.names.get(KIND, ()):
                return cls(version, pack, entry, id)
        words = "has errors that the builder cannot show" if entry else "is not in the set"
        raise HTTPException(404, f"The dungeon '{entry.name if entry else id}' {words}.")

    @property
    def address(self) -> str:
        return address_of(self.id)

    @property
    def dungeon(self) -> dict[str, Any]:
        return self.pack.piece(KIND, self.id)

    @property
    def is_open(self) -> bool:
        """Whether what is shown is what is written, and so can be changed."""
        is_whole = self.entry and self.entry.data and not self.entry.broken
        return bool(is_whole and self.pack is self.version.checked.compiled)

    @property
    def is_puzzle(self) -> bool:
        designer = designer_of(self.pack)
        return bool(designer and designer.puzzles and designer.puzzles.holds(self.dungeon))

    @cached_property
    def board(self) -> Board:
        return Board(self.pack, (self.is_open and self.entry and self.entry.data) or self.dungeon)

    def values(self) -> dict[str, Any]:
        play = get_game(self.pack.game).play
        return TOOLS | {
            "subject": self,
            "board": self.board,
            "play": play,
            "cards": self.version.good.cards if self.version.good else None,
        }


@pass_context
def _spoken(page: Context, words: str) -> Markup:
    """Fields are named as the forms name them. What is left in backticks is a command."""
    words = advice(str(words), game_of(page))
    return Markup(re.sub("`([^`]+)`", r"<code>\1</code>", str(escape(words))))


TOOLS: dict[str, Any] = {
    "key_of": key_of,
    "family_of": family_of,
    "sort_of": lambda part: type(part).__name__,
    "address_of": address_of,
    "spoken": _spoken,
    "units": units,
}
