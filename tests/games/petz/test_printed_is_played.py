"""Each kind of piece works at each moment that it accepts, and hears each event of the rules."""

import json

import pytest

from delvekit.games.petz.pieces import BEARERS
from delvekit.games.petz.words.triggers import TRIGGERS, moments_of
from tests.games.petz.shop import Shop
from tests.support import pack_of

FIELDS = {
    "cages": {"strength": 0, "antimagic": 0},
    "pets": {"diet": "omnivore", "bars": ["green"] * 7},
    "exhibitions": {"scope": "pet", "score": {"size": 1}},
    "customers": {"score": {"size": 1, "suffering": -1}},
}
EVENTS = ("suffer", "mutate", "soil", "grow", "escape", "sell", "gain")
NEEDS = "hunger poop play anger magic disease green/wash"


def marking(when, name):
    return {"when": when, "do": {"add_counter": {name: 1}, "to": "player"}}


class Obliging(Shop):
    """Every question gets its first answer."""

    def play(self, step):
        self.table.step, self.table.turn = step, 0
        flow = self.rules.phase(self.state, self.log)
        request = next(flow, None)
        while request is not None:
            try:
                request = flow.send(next(iter(request.options)))
            except StopIteration:
                return


@pytest.mark.parametrize("kind", BEARERS)
def test_every_moment_and_event_comes(kind):
    moments = [when for when in moments_of(kind) if when != "acquired"]
    assert len(moments) == len(TRIGGERS) - 1
    abilities = [marking(when, when) for when in moments]
    abilities += [marking({"would": event}, event) for event in EVENTS]
    data = {each: [{"name": "Gizmo"} | fields] for each, fields in FIELDS.items()}
    data[kind] = [{"name": "Gizmo", "abilities": abilities} | FIELDS.get(kind, {})]
    data["need_types"] = [{"name": "Wash", "cards": {"green": 1}}]
    pack = pack_of(json.dumps({"game": "petz", "name": "All", "uses": ["base"]} | data))
    shop = Obliging(pack=pack, players=2)
    shop.book("gizmo", "gizmo")
    shop.own(*["gizmo"] * (kind == "artifacts"))
    fitted = {"cage": "gizmo", "add_on": "gizmo" if kind == "add_ons" else None}
    shop.pet("gizmo", NEEDS, **fitted)
    shop.pet("gizmo", "anger " * 7, **fitted).name = "Runaway"
    shop.pet("gizmo", size=4, **fitted).name = "Pup"
    for step in ("refresh", "care", "exhibition", "sales", "discards", "needs", "ageing"):
        shop.play(step)
    assert set(shop.me.counters) == {*moments, *EVENTS}
