"""The form that says which game is played, shared by play and simulation."""

from collections.abc import Sequence
from contextlib import suppress
from random import Random
from typing import Any, NamedTuple

from delvekit.api.play import setup_for
from delvekit.diagnostics import UsageError
from delvekit.engine import Setup
from delvekit.games import get_game
from delvekit.lobby import parties
from delvekit.lobby.form import Form
from delvekit.pack import Pack
from delvekit.schemas import game_schema

_RANDOM = "random"


class Choice(NamedTuple):
    name: str
    description: str
    values: list[str]
    standing: str


class Chosen(NamedTuple):
    dungeon: str | None
    news: str = ""
    """Why it is not the one that the form names."""


def dungeon_now(form: Form, id: str) -> Chosen:
    """A form outlives the saves of a set, in which its dungeon may be renamed or taken out."""
    pack = form.pack
    if not id or pack.find("dungeons", id):
        return Chosen(id or None)
    name, successor = form.former.get(id, (id, ""))
    if renamed := pack.find("dungeons", successor):
        return Chosen(successor, f"{name} is now called {renamed['name']}.")
    return Chosen(None, f"{name} is no longer in the set. Check the choice above.")


def setup_of(form: Form, may_draw: bool = True) -> Setup:
    """With `may_draw`, a random dungeon is drawn here for a game that does not draw its own."""
    pack, options = form.pack, _options(form)
    is_drawn = may_draw and _is_random(form) and not _draws_its_own(pack)
    named = form.text("dungeon")
    dungeon = None if is_drawn else dungeon_now(form, named).dungeon or named or None
    table = parties.asked(form, parties.parties_of(pack, dungeon, options))
    skill = [_skill(form, seat, chance) for seat, chance in enumerate(table.skill)]
    asked: dict[str, Any] = {"party": table.party, "players": table.players, "skill": skill}
    if is_drawn:
        ids = [each["id"] for each in pack.of("dungeons")]
        Random(seed_of(form)).shuffle(ids)
        for id in ids:
            with suppress(UsageError):
                return setup_for(pack, dungeon=id, options=dict(options), **asked)
    return setup_for(pack, dungeon=dungeon, options=dict(options), **asked)


def _options(form: Form) -> tuple[tuple[str, str], ...]:
    typed = ((name, form.text(f"option.{name}")) for name in form.pack.options)
    return tuple((name, value) for name, value in typed if value)


def _is_random(form: Form) -> bool:
    return form.text("dungeon") == _RANDOM and not form.pack.find("dungeons", _RANDOM)


def _draws_its_own(pack: Pack) -> bool:
    with suppress(UsageError):
        return parties.parties_of(pack, _RANDOM).settle().dungeon is None
    return False


def _skill(form: Form, seat: int, usual: float) -> float:
    percent = form.number(f"skill.{seat}", "A skill, in percent,", 0, 100)
    return usual if percent is None else percent / 100


def seats_of(form: Form, usual: Sequence[str]) -> tuple[str, ...]:
    return tuple(form.text(f"seat.{seat}") or name for seat, name in enumerate(usual))


def seed_of(form: Form) -> int | None:
    return form.number("seed", "A seed", 0, 2**63 - 1)


def offer(form: Form, may_draw: bool = True) -> dict[str, Any]:
    """What the form shows, given what has been chosen so far."""
    if not form.has_pack or get_game(form.pack.game).play is None:
        return {}
    pack = form.pack
    dungeons = {dungeon["id"]: dungeon["name"] for dungeon in pack.of("dungeons")}
    if len(dungeons) > 1 and (may_draw or _draws_its_own(pack)):
        dungeons.setdefault(_RANDOM, "A random dungeon")
    if _is_random(form) and _RANDOM in dungeons:
        chosen, dungeon = Chosen(_RANDOM), _RANDOM if _draws_its_own(pack) else None
    else:
        chosen = dungeon_now(form, form.text("dungeon"))
        dungeon = chosen.dungeon
    values = {"dungeons": list(dungeons.items()), "chosen": chosen, "choices": _choices(form)}
    try:
        return values | parties.offered(form, parties.parties_of(pack, dungeon, _options(form)))
    except UsageError as error:
        return values | {"usual": None, "unplayable": str(error)}


def _has_a_use(pack: Pack, field: str | None) -> bool:
    """An option may be only for sets in which some dungeon has a certain field."""
    return field is None or any(field in dungeon for dungeon in pack.of("dungeons"))


def _choices(form: Form) -> list[Choice]:
    """One that was picked stays on offer when it has lost its use, so that it can be unpicked."""
    pack = form.pack
    schema = game_schema(pack.game)
    described = {name: schema.flat(part) for name, part in schema.options["properties"].items()}
    return [
        Choice(
            name,
            described[name].get("description", ""),
            [str(each).lower() for each in described[name].get("enum", [True, False])],
            str(value).lower(),
        )
        for name, value in pack.options.items()
        if form.text(f"option.{name}") or _has_a_use(pack, described[name].get("x-with"))
    ]
