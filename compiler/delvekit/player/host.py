"""The table's host in a browser. Its worker hands it each visit, and keeps the games that it saves.

An address is a query: none for the lobby, and `?game=NAME` for a table.
"""

import json
import secrets
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple
from urllib.parse import parse_qsl, urlencode

import jinja2
import msgspec

from delvekit.api.play import resume_with
from delvekit.diagnostics import ContentError, UsageError
from delvekit.engine.saves import encoded, read_save
from delvekit.games import get_game
from delvekit.lobby import setups
from delvekit.lobby.accounts import account_of
from delvekit.lobby.form import Form
from delvekit.lobby.starting import started, started_again
from delvekit.pack import Pack
from delvekit.pack.storage import from_data, from_sound_data
from delvekit.player.pictures import Album, Drawn
from delvekit.table.actions import STALE, Action, act, allow, claimed
from delvekit.table.pace import PacedSitting
from delvekit.table.page import Host, render, title_of
from delvekit.table.templates import PAGES

_GONE = "That game is not saved in this browser."


class Entry(msgspec.Struct):
    """A saved game, as the lobby lists it."""

    name: str
    stamp: str
    """Differs after every change, so that a second tab cannot answer a question that has passed."""
    dungeon: str
    players: str
    progress: str
    when: str = ""
    """The browser says, since it knows its visitor's clock and calendar."""


class Visit(msgspec.Struct):
    query: str = ""
    body: str | None = None
    """The form that was posted, if one was."""
    games: list[Entry] = []
    save: str = ""
    """The file of the game that the query names."""


class Page(msgspec.Struct):
    html: str
    query: str
    """The address at which it stands."""
    entry: Entry | None = None
    save: str = ""
    """A game to keep, and its file."""


class _Fields(Form):
    def __init__(self, pack: Pack, query: str) -> None:
        self._pack, self.sent = pack, dict(parse_qsl(query))

    @property
    def pack(self) -> Pack:
        return self._pack

    def text(self, name: str) -> str:
        return self.sent.get(name, "").strip()


@dataclass
class _Game:
    name: str
    sitting: PacedSitting
    stamp: str = ""
    dropped: int = 0


class _Site(NamedTuple):
    pack: Pack
    hash: str
    drawn: Drawn


class Player:
    def __init__(self, folder: str | Path) -> None:
        """`folder` holds the site's pack and pictures, and may be written to."""
        self._folder = Path(folder)
        data = json.loads((self._folder / "pack.json").read_bytes())
        drawn = msgspec.json.decode((self._folder / "pictures.json").read_bytes(), type=Drawn)
        # It was checked when it was published, and a check in plain Python takes many seconds.
        self._site = _Site(from_sound_data(data, "pack.json"), data["hash"], drawn)
        self._game: _Game | None = None

    def answer(self, visit: str) -> str:
        """`visit`, in JSON and out, for the worker."""
        return msgspec.json.encode(self.visit(msgspec.json.decode(visit, type=Visit))).decode()

    def visit(self, visit: Visit) -> Page:
        asked = _Fields(self._site.pack, visit.query)
        form = asked if visit.body is None else _Fields(self._site.pack, visit.body)
        try:
            if asked.text("game"):
                return self._table(visit, asked)
            if visit.body is not None:
                return self._added(started(form), visit.games)
        except UsageError as error:
            return self._lobby(visit.games, form, str(error))
        except ContentError as error:
            return self._lobby(visit.games, form, error.diagnostics[0].message)
        return self._lobby(visit.games, form)

    def _lobby(self, games: Sequence[Entry], form: _Fields, notice: str = "") -> Page:
        values = {"games": games, "form": form.sent, "notice": notice, **setups.offer(form)}
        chosen = {name: value for name, value in form.sent.items() if name != "game"}
        return Page(self._html("lobby.html", values), urlencode(chosen))

    def _table(self, visit: Visit, asked: _Fields) -> Page:
        game, seat = self._opened(visit, asked.text("game")), claimed(asked.text("seat"))
        if visit.body is None:
            return self._page(game, seat)
        if asked.text("again"):
            return self._added(started_again(game.sitting), visit.games)
        action = Action(parse_qsl(visit.body, keep_blank_values=True))
        if action.get("stamp") != game.stamp:
            return self._page(game, seat, STALE)
        if game.dropped:  # The old save stays whole, for a program whose rules agree with it.
            retold = PacedSitting.retold(game.sitting.run, game.sitting.seating)
            return self._added(retold, visit.games)
        viewer = game.sitting.viewer(seat)
        self._game = None  # so that a change which fails halfway is forgotten
        try:
            allow(game.sitting, action, viewer)
            if action.deed == "hint":
                return self._page(game, seat, hint=game.sitting.hint())
            act(game.sitting, action, viewer)
        except UsageError as error:
            return self._page(game, seat, str(error))
        game.stamp = _stamp()
        return _saving(game, self._page(game, seat))

    def _opened(self, visit: Visit, name: str) -> _Game:
        entry = next((each for each in visit.games if each.name == name), None)
        if entry is None:
            raise UsageError(_GONE)
        if self._game and (self._game.name, self._game.stamp) == (name, entry.stamp):
            return self._game
        path = self._folder / "save.json"
        path.write_bytes(visit.save.encode())
        saved = read_save(path)
        is_ours = saved.pack.get("hash") == self._site.hash
        pack = self._site.pack if is_ours else from_data(saved.pack, path)
        run, seating, dropped = resume_with(pack, saved)
        return _Game(name, PacedSitting.retold(run, seating), entry.stamp, dropped)

    def _added(self, sitting: PacedSitting, games: Sequence[Entry]) -> Page:
        number = max((int(each.name) for each in games if each.name.isdecimal()), default=0) + 1
        game = _Game(str(number), sitting, _stamp())
        return _saving(game, self._page(game, None))

    def _host(self, game: _Game) -> Host:
        return Host(
            pictures=Album(self._site.drawn, self._site.pack, game.sitting.run.rules.pack),
            address=partial(_address, game.name),
            stamp=game.stamp,
            new_game="?",
            dropped=game.dropped,
            again=f"{_address(game.name)}&again=1",
        )

    def _page(
        self, game: _Game, seat: int | None, notice: str = "", hint: str | None = None
    ) -> Page:
        self._game, sitting = game, game.sitting
        table = render(sitting, self._host(game), seat, notice, hint)
        values = {"table": table, "title": title_of(sitting.run.rules), "name": game.name}
        address = _address(game.name, sitting.viewer(seat) if sitting.is_hot_seat else None)
        return Page(self._html("table.html", values), address.removeprefix("?"))

    def _html(self, template: str, values: Mapping[str, Any]) -> str:
        pack = self._site.pack
        shared = {"set_name": pack.name, "game": get_game(pack.game)}
        return PAGES.get_template(f"player/{template}").render({**shared, **values})


def remember_templates(memory: Any) -> None:
    """In a `bytecode.Memory`."""
    PAGES.bytecode_cache = jinja2.MemcachedBytecodeCache(memory, f"jinja {jinja2.__version__} ")


def compile_templates() -> None:
    """Those of the table too, while the visitor is still choosing a game."""
    for name in PAGES.list_templates():
        PAGES.get_template(name)


def _stamp() -> str:
    return secrets.token_hex(8)


def _address(name: str, seat: int | None = None) -> str:
    return "?" + urlencode({"game": name} | ({} if seat is None else {"seat": str(seat + 1)}))


def _saving(game: _Game, page: Page) -> Page:
    run, seating = game.sitting.run, game.sitting.seating
    told = account_of(run, seating)
    entry = Entry(game.name, game.stamp, told.dungeon, told.players, told.progress)
    return Page(page.html, page.query, entry, encoded(run, seating).decode())
