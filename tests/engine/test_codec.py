import json
from dataclasses import dataclass, field, replace
from typing import Any, Literal, NamedTuple

import pytest
from msgspec import Struct, ValidationError

import delvekit
from delvekit.engine import Run
from delvekit.engine.codec import copy_of, decode, encode
from delvekit.engine.saves import read_save, restore
from tests.released.samples import FORMAT_1


class Die(Struct):
    face: int
    marks: list[str] = []


class Place(NamedTuple):
    room: str
    path: list[int]


@dataclass
class Bag:
    name: str
    weight: float = 0.0
    dice: list[list[Die]] = field(default_factory=list)
    inner: "Bag | None" = None
    side: Literal["up", "down"] | None = None
    piece: tuple[str, int] = ("", 0)
    seen: set[int] = field(default_factory=set)
    counts: dict[str, list[int]] = field(default_factory=dict)
    typed: dict[str, Any] = field(default_factory=dict)
    place: Place | None = None
    either: int | list[int] = field(default=0, kw_only=True)


def full():
    dice, inner = [[Die(1, ["red"])], []], Bag("small", dice=[[Die(2)]])
    rest = ("a", 1), {3}, {"a": [1]}, {"b": [{}]}, Place("hall", [5])
    return Bag("big", 1.5, dice, inner, "up", *rest, either=[4])


def mutable_parts(thing):
    if isinstance(thing, Bag | Die):
        inside = [getattr(thing, name) for name in type(thing).__annotations__]
    elif isinstance(thing, Place):
        return mutable_parts(thing.path)
    elif isinstance(thing, list | set | dict):
        inside = thing.values() if isinstance(thing, dict) else thing
    else:
        return set()
    return {id(thing)}.union(*map(mutable_parts, inside))


def test_state_comes_back_whole_from_json():
    assert decode(json.loads(json.dumps(encode(full()))), Bag) == full()


def test_a_copy_and_a_decoded_state_share_nothing_with_what_they_came_from():
    bag = full()
    copy, data = copy_of(bag, Bag), encode(bag)
    decoded = decode(data, Bag)
    assert copy == bag and not mutable_parts(copy) & mutable_parts(bag)
    assert not mutable_parts(data) & (mutable_parts(bag) | mutable_parts(decoded))


def test_a_field_that_was_added_since_takes_its_default():
    assert decode({"name": "old", "dice": [[{"face": 1}]]}, Bag) == Bag("old", dice=[[Die(1)]])


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"name": None}, "`Bag.name` cannot hold None"),
        ({"weight": True}, "`Bag.weight` cannot hold True"),
        ({"dice": [[{"face": True}]]}, "`Die.face` cannot hold True"),
        ({"dice": [[{}]]}, "`Die.face` is missing"),
        ({"dice": [[{"face": 1, "mark": []}]]}, "`Die` has no field 'mark'"),
        ({"dice": {}}, "`Bag.dice` cannot hold {}"),
        ({"inner": []}, "`Bag.inner` cannot hold []"),
        ({"side": "left"}, "`Bag.side` cannot hold 'left'"),
        ({"piece": ["a", 1, 2]}, "`Bag.piece` cannot hold ['a', 1, 2]"),
        ({"counts": []}, "`Bag.counts` cannot hold []"),
        ({"either": ["4"]}, "`Bag.either` cannot hold '4'"),
        ({"inner": {"name": "small", "gold": 3}}, "`Bag` has no field 'gold'"),
    ],
)
def test_data_of_another_shape_is_refused_with_its_place(change, message):
    with pytest.raises(ValidationError) as caught:
        decode(encode(full()) | change, Bag)
    assert str(caught.value) == message


@pytest.mark.parametrize("shape", [dict[int, str], Bag | Die, list[bytes], list])
def test_a_shape_that_a_save_could_not_bring_back_is_refused_at_once(shape):
    with pytest.raises(TypeError, match="cannot be stored"):
        decode([], shape)


@pytest.mark.parametrize(
    "path", sorted(FORMAT_1.glob("saves/*-*.json")), ids=lambda path: path.stem
)
def test_a_released_save_opens_from_its_snapshot_with_every_field(path):
    rules, save = delvekit.resume(path).run.rules, read_save(path)
    snapshot = replace(save.snapshot, state=rules.upgraded(save.snapshot.state))
    assert Run(rules, save.seed, snapshot, save.steps[: snapshot.steps]).status()


def test_a_save_with_a_field_that_the_state_has_lost_is_played_again_from_its_answers():
    path = FORMAT_1 / "saves" / "party-middle.json"
    opened, save = delvekit.resume(path).run, read_save(path)
    state = save.snapshot.state
    state["table"]["wounds"], state["table"]["characters"][0]["hp"] = [3], 999
    run, dropped = restore(save, opened.rules)
    run.state.table.slain = None  # format 1 did not keep it, and has no word that reads it
    assert not dropped and encode(run.state) == encode(opened.state)
