"""Pieces and games as plain text, for snapshots."""

import json
from random import Random

import delvekit
from tests.released.inside import kit_of

LONGEST_GAME = 20_000
MOST_CHANCES_LISTED = 12


def wording(pack):
    """All that is generated for the set's own pieces, and the kit of each of its dungeons."""
    lines = []
    for kind in sorted(pack.pieces):
        for piece in pack.own(kind):
            face = pack.print["faces"].get(kind, {}).get(piece["id"], {})
            lines += [f"{kind}/{piece['id']}", *_fields(face)]
    for dungeon in pack.own("dungeons"):
        kit = kit_of(delvekit.start(pack, dungeon=dungeon["id"], seed=0))
        lines += [f"kit/{dungeon['id']}: {kit.title}"]
        for heading, paragraphs in kit.sections:
            lines += [f"  {heading}", *(f"    {each}" for each in paragraphs)]
        lines += [f"  {copies} × {kind}/{id}" for kind, id, copies in kit.pieces]
    return _text(lines)


def extras(pack):
    lines = []
    for kind, pieces in sorted(pack.print["extras"].items()):
        for piece in pieces:
            face = pack.print["faces"].get(kind, {}).get(piece["id"], {})
            lines += [f"{kind}/{piece['id']}", *_fields(piece | face)]
    return _text(lines)


def _fields(face):
    for key, value in sorted(face.items()):
        is_prose = isinstance(value, list) and all(isinstance(each, str | dict) for each in value)
        for each in value if is_prose else [value]:
            said = each if isinstance(each, str) else _json(each)
            yield f"  {key}: {said}"


def _json(value):
    return json.dumps(value, ensure_ascii=False, sort_keys=True)


def _text(lines):
    return "".join(f"{line.rstrip()}\n" for line in lines)


def at_random(run, seed):
    """Play to the end with any legal answers, pausing before each."""
    random = Random(seed)
    while (request := run.request) is not None:
        assert len(run.steps) < LONGEST_GAME, "the game does not end"
        yield request
        if isinstance(request, delvekit.Chance):
            run.roll()
        else:
            run.answer(random.choice(list(request.options)))


def following(run, steps):
    """Give the answers of another game, pausing before each."""
    for step in steps:
        yield run.request
        run.answer(step.answer)


def transcript(run, requests):
    """A game's events, decisions (?), chances (~) and answers (>).

    A question's keys are left out while they stay the same, and so is a key's label.
    """
    lines, told, keys_of, label_of = [], 0, {}, {}

    def catch_up():
        nonlocal told
        if run.steps:
            lines.append(f"  > {run.steps[-1].answer}")
        for event in run.events[told:]:
            if event.text:
                lines.append(event.text + ("" if event.only is None else f" [seat {event.only}]"))
        told = len(run.events)

    for request in requests:
        catch_up()
        is_chance = isinstance(request, delvekit.Chance)
        seat = "" if request.seat is None else f" {request.seat}"
        secret = " secret" * request.secret
        lines.append(f"  {'?~'[is_chance]} {request.topic}{seat}{secret}: {request.prompt}")
        if is_chance and len(request.options) > MOST_CHANCES_LISTED:
            lines.append(f"    one of {len(request.options)}")
            continue
        if (keys := _keys(request)) != keys_of.get(request.topic):
            keys_of[request.topic] = keys
            lines.append(f"    {keys}")
        for key, label in request.options.items():
            if label != label_of.get((request.topic, key), key):
                label_of[request.topic, key] = label
                lines.append(f"      {key} = {label}")
    catch_up()
    lines.append(_ending(run.outcome))
    return _text(lines)


def _keys(request):
    if isinstance(request, delvekit.Decision):
        return " | ".join(key + " (default)" * (key == request.default) for key in request.options)
    if request.weights is None:
        return " | ".join(request.options)
    weighed = zip(request.options, request.weights, strict=True)
    return " | ".join(f"{key} {weight:.3g}" for key, weight in weighed)


def random_transcript(pack, seed, **setup):
    run = delvekit.start(pack, seed=seed, **setup)
    return transcript(run, at_random(run, seed))


def position(run):
    """Where a game stands: its numbers, and what is asked next or how it ended."""
    lines = [f"{gauge.label}: {gauge.value}" for gauge in run.gauges()]
    if (asked := run.request) is None:
        return _text([_ending(run.outcome)])
    return _text([*lines, f"{asked.topic} {asked.seat}: {asked.prompt}", _keys(asked)])


def _ending(end):
    return f"{end.result} | {end.where} | {end.length} | {list(end.scores)} | {end.summary}"
