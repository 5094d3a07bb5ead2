"""The table: from a game in play and an action to HTML."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import NamedTuple

from markupsafe import Markup

from delvekit.diagnostics import UsageError
from delvekit.engine import PieceRef, Rules
from delvekit.games import get_game
from delvekit.table.actions import Action, act, allow
from delvekit.table.glossary import glossary_of
from delvekit.table.pace import PacedSitting
from delvekit.table.pictures import Picture, Pictures
from delvekit.table.scene import scene_for
from delvekit.table.templates import PAGES
from delvekit.table.wording import Wording


@dataclass(frozen=True)
class Host:
    """What the table needs from whoever shows it."""

    pictures: Pictures = field(default_factory=Pictures)
    address: Callable[[int | None], str] = lambda seat: "" if seat is None else f"?seat={seat + 1}"
    """Where a seat's view is, and its forms are sent. None is the view that holds no secret."""
    stamp: str = ""
    """Comes back with each form, so that the host can refuse one from an older page."""
    new_game: str = ""
    """The address at which another game is started."""
    resume: str = ""
    """The command that goes on with the game in a terminal."""
    dropped: int = 0
    """How many of the save's last steps the rules no longer agree with."""
    again: str = ""
    """The address to which a form is sent, to play the same game from its start."""


class Reply(NamedTuple):
    html: Markup
    """What goes in `<main class="table">`."""
    is_changed: bool
    """The game should be saved."""
    refusal: str = ""


class _Card(NamedTuple):
    name: str
    words: str
    front: Picture | None
    back: Picture | None

    def turned(self) -> "_Card":
        return self._replace(front=self.back or self.front, back=self.front)


def respond(
    sitting: PacedSitting, action: Action | None, host: Host, seat: int | None = None
) -> Reply:
    """Carry out the action, and show the game. In hot seat, `seat` is who claims to be looking."""
    viewer = sitting.viewer(seat)
    try:
        if action is None:
            return Reply(render(sitting, host, seat), False)
        if action.deed == "hint":
            allow(sitting, action, viewer)
            return Reply(render(sitting, host, seat, hint=sitting.hint()), False)
        act(sitting, action, viewer)
    except UsageError as error:
        return Reply(render(sitting, host, seat, str(error)), False, str(error))
    return Reply(render(sitting, host, seat), True)


def title_of(rules: Rules[object, object]) -> str:
    dungeon = rules.pack.find("dungeons", rules.setup.dungeon or "")
    return str(dungeon["name"]) if dungeon else rules.pack.name


def render(
    sitting: PacedSitting,
    host: Host,
    seat: int | None = None,
    notice: str = "",
    hint: str | None = None,
) -> Markup:
    rules, seating, viewer = sitting.run.rules, sitting.seating, sitting.viewer(seat)
    glossary = glossary_of(rules)
    say = Wording(glossary, host.pictures)

    def card_of(piece: PieceRef | None) -> _Card | None:
        if not piece or piece not in glossary.pieces:
            return None
        return _Card(
            glossary.pieces[piece]["name"], say.piece(*piece), *host.pictures.sides(*piece)
        )

    html = PAGES.get_template("table/table.html").render(
        scene=scene_for(sitting, viewer),
        host=host,
        glossary=glossary,
        say=say,
        card_of=card_of,
        title=title_of(rules),
        played=get_game(rules.pack.game).title,
        names=[rules.seat_name(each) for each in range(len(seating.seats))],
        seating=seating,
        seat=viewer if sitting.is_hot_seat else None,
        is_watching=sitting.is_watching,
        is_aiming=sitting.is_aiming if sitting.may_aim else None,
        notice=notice,
        hint=hint,
    )
    return Markup(html)
