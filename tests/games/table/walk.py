"""Takes combinations through `check`, and tries those that pass in a running game.

A game is played in which every piece of one kind has a *sentinel*, an ability for each moment. When
the rules run one, each combination for that moment is run in its stead, judged and undone.
"""

import copy
import json
import zlib
from collections import Counter, defaultdict
from dataclasses import dataclass, field, replace
from functools import cache
from itertools import islice
from random import Random
from unittest.mock import patch

import delvekit
from delvekit.abilities import ability_text
from delvekit.abilities.core.targets import Aimed
from delvekit.abilities.effects import loops
from delvekit.abilities.effects.present import Effects
from delvekit.abilities.language import lint
from delvekit.abilities.language.words import Steps, Test
from delvekit.engine import Chance
from delvekit.games import get_game
from delvekit.games.lords.words.fighting import Damage
from delvekit.games.onedeck.words.dice import Altering
from delvekit.games.onedeck.words.targets import Aimed as OnAHero
from tests.games.table.combinations import MARK, words_of
from tests.games.table.oracles import EFFECTS, NO_OCCASION, THROUGH_THE_OWNER, UNSEEN, WHO
from tests.games.table.watch import Watch
from tests.games.test_random_play import requests
from tests.support import pack_of

_RUN, _MATTERS, _HOLDS = Steps.run, Steps.matters, Test.holds
_VISITS = {1, 2, 3, 4, 6, 8, 11, 14, 18, 23, 29}
"""The comings of a moment at which whatever has done nothing so far is tried again."""
_QUESTIONS = 600
"""How long the games may go on for one set of moments."""
_OF_THE_SCENE = {
    "chosen",
    "parted",
    "rolls",
    "repeats",
    "candidate",
    "changed",
    "ability",
    "_seats",
    "_stages",
}


@dataclass
class Combination:
    place: object
    when: object
    verb: str
    step: dict
    verdict: str = "unmet"
    """`refused` (or warned of), `done`, `unmet` while its moment has not come, `idle`, `nobody` if
    its target was never there, or else a fault."""
    ability: object = None
    is_plain: bool = False
    """It is its verb's plainest step, at one of the game's own moments."""
    was_vain: bool = False
    """It claimed to have someone to work on, and then did nothing."""
    changes: set = field(default_factory=set)

    def __str__(self):
        return f"{self.place} at {_named(self.when)}: {json.dumps(self.step)}"


def _is_on_the_table(change):
    return change.rstrip("+-") not in _OF_THE_SCENE


def _named(when):
    return " ".join(*when.items()) if isinstance(when, dict) else when or "-"


def _lot(*keys):
    """From 0 to 1, and the same whatever else is in the table."""
    return zlib.crc32(repr(keys).encode()) * 2654435761 % 2**32 / 2**32


def combinations(game, place, verbs=1.0, targets=1.0, events=1.0, only=""):
    """A place's part of the table, or shares of it. A chosen verb's plain step is always in."""
    words, steps = words_of(game), _steps(game)
    for when in words.moments(place):
        at, is_event = f"{place} {_named(when)}", isinstance(when, dict)
        if is_event and _lot(at) >= events:
            continue
        for verb, ways in steps.items():
            if verb in UNSEEN or only not in ("", verb):
                continue
            if _lot(at, verb) < verbs * (max(events, 0.3) if is_event else 1):
                lot = Random(f"{at} {verb}")
                for step in [ways[0], *(way for way in ways[1:] if lot.random() < targets)]:
                    yield Combination(
                        place, when, verb, step, is_plain=step is ways[0] and not is_event
                    )


@cache
def _steps(game):
    return words_of(game).steps()


@cache
def _pack(game):
    return pack_of(f"game: {game}\nname: Table\nuses: [base]\n{words_of(game).stage.more}")


def _with(holder, path, make, is_alone):
    """A copy with `make(old)` at the path, or None if the way there is missing."""
    if not path:
        return make(holder)
    key, rest = path[0], path[1:]
    if key == 0 and not rest:
        return make(None) + ([] if is_alone else list(holder or ()))
    if key == 0:
        made = [_with(each, rest, make, is_alone) for each in holder or ()]
        if is_alone:
            at = next((at for at, each in enumerate(made) if each), None)
            return None if at is None else [*holder[:at], made[at], *holder[at + 1 :]]
        return [new or old for new, old in zip(made, holder, strict=True)] if any(made) else None
    if not isinstance(holder, dict) or (key not in holder and rest != (0,)):
        return None
    inner = _with(holder.get(key), rest, make, is_alone)
    return inner and holder | {key: inner, "counters": {"wax": 2}}


def _written(words, piece, place, moments, is_alone=False):
    """The piece with an ability for each (when, steps). Only a list can hold several."""

    def make(old):
        made = [words.ability(place, when, steps, old) for when, steps in moments]
        if place.path[-1:] == (0,):
            return made
        return made[0] | {"counters": {"wax": 2}} if place.definition else made[0]

    return _with(piece, place.path, make, is_alone)


def _is_at(ability, place):
    """For a game that copies the steps as it compiles them."""
    verbs = ability.steps.verbs
    field = ability.source.field or (verbs[0].field[:1] if verbs else ())
    return field[:2] == place.path


def _none(*_):
    return ()


def check(game, place, table):
    """Each combination is on a piece of its own, and all are in one pack."""
    words, pack, pieces = words_of(game), _pack(game), {}
    bearers = [p for p in pack.of(place.kind) if _written(words, p, place, [(None, [MARK])], True)]
    if not bearers:
        return None
    bearer, by_steps = min(bearers, key=lambda piece: len(repr(piece))), {}
    for at, each in enumerate(table):
        each.step = dict(each.step)
        steps = [each.step]
        piece = _written(words, bearer, place, [(each.when, steps)], True)
        pieces[f"probe-{at}"] = piece | {"id": f"probe-{at}", "origin": pack.id}
        by_steps[f"probe-{at}", id(each.step)] = each
    shelf = [*pack.of(place.kind), *pieces.values()]
    pack = replace(pack, pieces={**pack.pieces, place.kind: shelf})
    for ability in [*get_game(game).abilities(pack), *words.stage.unlisted(pack)]:
        each = by_steps.get((ability.source.id, id(next(iter(ability.data.get("do", ())), None))))
        if each:
            each.ability = ability
        elif ability.source.id in pieces and _is_at(ability, place):
            table[int(ability.source.id.partition("-")[2])].ability = ability
    # Loops would be among the probes, which never meet in play.
    with patch.object(lint, "_loops", _none), patch.object(loops, "_loops", _none):
        faults = list(get_game(game).lint(pack))
    for fault in faults:
        if fault.id in pieces and fault.severity != "note":
            each = table[int(fault.id.partition("-")[2])]
            field = each.ability.source.field if each.ability else ()
            if fault.field[: len(field)] == field and fault.field:
                each.verdict = "refused"
    for each in table:
        if each.verdict != "refused":
            assert each.ability, f"{each} is not compiled"
            assert ability_text(get_game(game).voice(pack, each.ability))
    return pack


class Trial:
    """Games in which one place's combinations wait for their moments."""

    def __init__(self, game, place, shelf, table):
        self.game, self.place, self.words = game, place, words_of(game)
        self.waiting = defaultdict(list)
        for each in table:
            self.waiting[_named(each.when)].append(each)
        self.effects = Effects(shelf, self.words.vocabulary.hosting, [e.ability for e in table])
        self.visits, self.sentinels, self.depth = Counter(), {}, 0

    def play(self, moments):
        marked = [(when, [{"add_counter": {"wax": 500 + at}}]) for at, when in enumerate(moments)]
        self.sentinels = {500 + at: _named(when) for at, when in enumerate(moments)}
        pack, kind = _pack(self.game), self.place.kind
        pieces = [_written(self.words, p, self.place, marked) or p for p in pack.of(kind)]
        pack = replace(pack, pieces={**pack.pieces, kind: pieces, "probes": [_HAS_EFFECTS]})
        trial, stage = self, self.words.stage

        def run(steps, scene):
            moment = trial._moment(scene, steps, "steps")
            return _RUN(steps, scene) if moment is None else iter(trial._visit(moment, scene))

        def matters(steps, scene):
            moment = trial._moment(scene, steps, "steps")
            return _MATTERS(steps, scene) if moment is None else trial._is_open(moment)

        def holds(test, scene):
            # An event's sentinel stops here, since being used would itself change the table.
            moment = trial._moment(scene, test, "test")
            if moment is not None and scene.heard is not None:
                return bool(trial._visit(moment, scene))
            return _HOLDS(test, scene)

        with patch.multiple(Steps, run=run, matters=matters), patch.object(Test, "holds", holds):
            seed, left = 0, _QUESTIONS
            while left > 0:
                self.run, seed = None, seed + 1
                self.run = delvekit.start(pack, seed=seed, **stage.setup)
                for turn, _ in enumerate(islice(requests(self.run, Random(seed)), left)):
                    left -= 1
                    stage.dress(self.run.rules, self.run.state.table, turn)
                    if turn % 5 == 0 and not self.awaits(moments):
                        return

    def _is_open(self, moment):
        return bool(self.waiting[moment]) and self.visits[moment] < max(_VISITS)

    def awaits(self, moments):
        """No game is played on just for an event that may never come."""
        return any(self._is_open(_named(when)) for when in moments if not isinstance(when, dict))

    def _moment(self, scene, part, name):
        ability = getattr(scene, "ability", None)
        if ability is not None and getattr(ability, name) is part:
            first = next(iter(ability.data.get("do", ())), {})
            return self.sentinels.get(first.get("add_counter", {}).get("wax"))
        return None

    def _visit(self, moment, scene):
        if self.depth > (scene.heard is not None) or self.run is None:
            return ()
        self.visits[moment] += 1
        if self.waiting[moment] and self.visits[moment] in _VISITS:
            depth, self.depth = self.depth, 2 if scene.heard else 1
            if scene.stage:
                scene.stage.effects.by_key.update(self.effects.by_key)
                scene.stage.present()  # A piece that is made only when needed could not be watched.
            subjects = {id(who): who for who in self.words.stage.subjects(self.run.state.table)}
            probe, told = copy.copy(scene), len(scene.log.events)
            watch = Watch(subjects.values(), self.run.state, probe)
            for each in self.waiting[moment]:
                self._try(each, probe, watch)
            del scene.log.events[told:]
            self.waiting[moment] = [e for e in self.waiting[moment] if e.verdict in _OPEN]
            self.depth = depth
        return ()

    def _try(self, each, scene, watch):
        sentinel, scene.ability = scene.ability, each.ability
        (verb,) = each.ability.steps.verbs
        told, answers, named, fault = len(scene.log.events), [], None, ""
        is_run = True
        try:
            named = self._named_by(verb, scene)
            if is_run := each.ability.steps.matters(scene):
                answers = _answered(each.ability.steps.run(scene), self.visits.total())
        except Exception as error:
            fault = f"crash: {error!r}"
        scene.ability = sentinel
        changes = [each for each in (watch.undo() if is_run else ()) if _is_on_the_table(each[0])]
        changes += [(f"told:{event.kind}", None) for event in scene.log.events[told:]]
        each.changes |= {name for name, _ in changes}
        verdict = fault or self._judged(each, verb, scene, changes, named, answers)
        has_all = all(_is_worth_picking(verb, scene, who) for who in named or ())
        each.was_vain |= verdict == "idle" and is_run and bool(named) and has_all
        if verdict != "nobody" or each.verdict == "unmet":
            each.verdict = verdict

    def _named_by(self, verb, scene):
        """Whom the sentence could mean."""
        is_shared_out = getattr(verb, "is_shared", False) or getattr(verb, "is_split", False)
        if not isinstance(verb, Aimed) or is_shared_out:
            return None
        members = list(verb.target.members(scene))
        known = WHO[self.game].get(verb.target.pool.name if verb.target.pool else verb.target.name)
        if known:
            allowed = {id(who) for who in known(scene)}
            assert all(id(who) in allowed for who in members), "the target names someone else"
        return members

    def _judged(self, each, verb, scene, changes, named, answers):
        signs = EFFECTS[self.game].get(each.verb, "").split()
        if not signs:
            shown = [(name, who) for name, who in changes if not name.startswith(("told", "_"))]
            return "done" if shown else "nobody" if named == [] else "idle"
        shown = [who for name, who in changes if name in signs]
        if not shown:
            return "nobody" if named == [] else "idle"
        touched = {id(who): who for who in shown if who is not None}
        # A companion's goods are its owner's, and a treasure is changed by way of its holder.
        is_by_proxy = any(getattr(who, "owner", None) is not None for who in named or ())
        is_by_proxy = is_by_proxy and each.verb in THROUGH_THE_OWNER
        if named is None or not touched or is_by_proxy or verb.target.kind == "treasure":
            return "done"
        # One Deck has only so many dice of a colour, and a rule may take them as they land.
        lacks_dice = ("told:supply", None) in changes
        lacks_dice |= verb.name == "roll" and ("told:discarded", None) in changes
        return _missed(verb, scene, named, touched, answers, lacks_dice) or "done"


_OPEN = ("unmet", "idle", "nobody")
_HAS_EFFECTS = {"id": "probe", "name": "Probe", "origin": "", "modify": {}}
"""It makes the game raise events, whatever the sentinels are."""


def _is_worth_picking(verb, scene, who):
    """One Deck and Lords let someone be picked though it would do nothing to them."""
    if isinstance(verb, OnAHero):
        return verb.affects(scene, who)
    return not _is_so_already(verb, who)


def _is_so_already(verb, who):
    """They may be named, though the step would leave them as they are."""
    match verb.name:
        case "heal" if hasattr(who, "full_hp"):  # The fallen and the fled rise only at `dies`.
            return who.hp == who.full_hp or (not who.hp and verb.ability.when != "dies")
        case "heal":
            return not getattr(who, "wounds", True)
        case "handicap":
            return verb.value in who.handicaps
        case "disable_powers":
            return who.powerless
    return False


def _missed(verb, scene, named, touched, answers, lacks_dice):
    """What is wrong with whom it was done to. The table is as it was before the step."""
    target, able = verb.target, [who for who in named if verb.suits(scene, who)]
    able = [who for who in able if not _is_so_already(verb, who)]
    if verb.name == "heal":
        able = [who for who in able if not isinstance(verb, OnAHero) or who.damage]
    if isinstance(verb, Altering):  # A hero may have no dice that it would change.
        able = [who for who in able if verb.affects(scene, who)]
    if not touched.keys() <= {id(who) for who in named}:
        return "wrong: it changed someone whom it does not name"
    if target.name == "each":
        is_prevented = isinstance(verb, Damage) and (scene.battle.shield or scene.battle.immune)
        if verb.name == "flip":  # Opposite faces may only change places.
            able = [who for who in able if not any(verb.after(d, 0) in who.dice for d in who.dice)]
        is_short = len(touched) < len(able) and verb.name != "reroll" and not is_prevented
        return "wrong: it passed someone over" if is_short and not lacks_dice else ""
    if len(touched) > 1:
        return "wrong: it changed several"
    (who,) = touched.values()
    if target.picks and answers and answers[0] in [e.key for e in named] and answers[0] != who.key:
        return "wrong: it changed another than the one picked"
    if target.ranks:
        best = (max if target.name == "most" else min)(target.ranks.numbers(scene, able))
        return "" if target.ranks.numbers(scene, [who]) == [best] else "wrong: another ranks first"
    return ""


def _answered(flow, seed):
    random, answers = None, []
    asked = next(flow, None)
    while asked is not None:
        assert asked.options and len(answers) < 2000, "it asks without end, or offers nothing"
        random, keys = random or Random(seed), list(asked.options)
        keys = ["yes"] if "yes" in keys else keys  # A declined offer would show nothing.
        is_free = isinstance(asked, Chance) or random.random() < 0.5
        answers.append(random.choice(keys) if is_free else keys[0])
        try:
            asked = flow.send(answers[-1])
        except StopIteration:
            break
    return answers


def faults(game, table):
    """What neither `check` nor `NO_OCCASION` accounts for."""
    found = []
    for each in table:
        keys = (each.verb, str(each.place), f"{each.place} {each.verb}")
        excused = " ".join(NO_OCCASION[game].get(key, "") for key in keys).split()
        is_excused = "*" in excused or _named(each.when) in excused
        if each.verb in ("move", "reroll") and not each.is_plain:
            is_excused = True  # They may stand in that place already, and dice may fall as before.
        is_expected = (
            each.is_plain or (each.verdict == "idle" and each.was_vain)
        ) and not is_excused
        if each.verdict not in ("refused", "done") and (each.verdict not in _OPEN or is_expected):
            found.append(each)
    return found


def walk(game, place, **shares):
    table = list(combinations(game, place, **shares))
    shelf = check(game, place, table)
    passed = [each for each in table if each.verdict != "refused"] if shelf else []
    moments = list({_named(each.when): each.when for each in passed}.values())
    if passed:
        trial = Trial(game, place, shelf, passed)
        for group in [moments] if place.path[-1:] == (0,) else [[when] for when in moments]:
            if trial.awaits(group):
                trial.play(group)
    return table
