"""A bot is handed nothing that its seat may not know, and nothing is worded for it."""

from dataclasses import replace
from functools import partial
from gettext import NullTranslations
from random import Random
from types import FunctionType, MethodType, ModuleType

import pytest

import delvekit
from delvekit.abilities import Scene, Vocabulary
from delvekit.abilities.language.declarations import Declarations, Pool, Quantity, Resource, Role
from delvekit.engine import Decision, Log, Luck, Rules, Run, copy_of, play_out
from delvekit.games import get_game
from delvekit.phrases import translated
from tests.games.hosts import HARNESS, HOSTS
from tests.games.test_random_play import requests
from tests.support import bundled

pytestmark = pytest.mark.parametrize("game", HOSTS)
CODE = (type, FunctionType, ModuleType, Vocabulary, Declarations, Role, Pool, Quantity, Resource)


def parts_of(thing):
    if isinstance(thing, dict):
        return [part for pair in thing.items() for part in pair]
    if isinstance(thing, list | tuple):
        return list(thing)
    if isinstance(thing, set | frozenset):
        return sorted(thing, key=repr)
    if isinstance(thing, MethodType | partial):
        return [getattr(thing, "__self__", None), getattr(thing, "args", None)]
    slots = [name for kind in type(thing).__mro__ for name in getattr(kind, "__slots__", ())]
    named = {name: getattr(thing, name, None) for name in slots} | getattr(thing, "__dict__", {})
    return [dict(sorted(named.items()))] if named else []


def reachable(*handed):
    """Everything that can be reached from these, in order."""
    found, seen, waiting = [], set(), list(handed)
    while waiting:
        thing = waiting.pop()
        if isinstance(thing, str | int | float | None):
            found.append(thing)
        elif id(thing) not in seen and not isinstance(thing, CODE):
            seen.add(id(thing))
            found.append(thing)
            waiting += parts_of(thing)
    return found


def values(*handed):
    return [each for each in reachable(*handed) if isinstance(each, str | int | float)]


def handed_at_first(game, pack, setup):
    rules = get_game(game).play.rules(pack, setup)
    facts = values(rules.facts())
    run = Run(rules, 1)
    asked = next(each for each in requests(run, Random(1)) if isinstance(each, Decision))
    return facts, values(asked.options, run.view(asked.seat))


def test_what_a_dungeon_keeps_face_down_changes_nothing_that_a_bot_is_handed(game):
    base = bundled(game)
    setup = delvekit.start(base).rules.setup
    changed = HARNESS[game].other_secrets(base)
    assert all(pieces != base.of(kind) for kind, pieces in changed.items()) and changed
    packs = [replace(base, pieces={**base.pieces, **kinds}) for kinds in ({}, changed)]
    one, other = (handed_at_first(game, pack, setup) for pack in packs)
    assert one == other


def test_nothing_that_a_bot_is_handed_leads_to_the_game_itself(game):
    harness, random = HARNESS[game], Random(2)
    run = delvekit.start(bundled(game), seed=2, **harness.SETUPS[0])
    rules = run.rules
    assert not [each for each in reachable(rules.facts()) if isinstance(each, Rules)]
    topics = set()
    for asked in requests(run, Random(2)):
        if not isinstance(asked, Decision) or (asked.topic in topics and random.random() < 0.9):
            continue
        topics.add(asked.topic)
        handed = reachable(asked, run.view(asked.seat))
        assert not [each for each in handed if isinstance(each, Rules | Scene | Log | Luck)]
        assert not [each for each in handed if each is run.state]
        disguised = copy_of(run.state, rules.state_type)
        harness.disguise(rules, disguised, asked.seat, random)
        assert values(rules.view(disguised, asked.seat)) == values(run.view(asked.seat))
        secrets = harness.secrets(rules, run.state, asked.seat)
        assert not set(secrets) & set(values(asked))


class Mute(NullTranslations):
    def gettext(self, *asked):
        raise AssertionError(f"{asked} was worded for nobody")

    ngettext = pgettext = gettext


@pytest.mark.parametrize("bot", ["smart", "random"])
def test_a_game_that_nobody_reads_builds_no_words(game, bot):
    play = get_game(game).play
    pack = replace(bundled(game))  # a new pack, whose labels no cache holds
    rules = delvekit.start(pack, **HARNESS[game].SETUPS[0]).rules
    rules, asked = play.rules(replace(pack), rules.setup), []

    class Listening:
        def __init__(self, facts, random):
            self.bot = play.bot(bot)(facts, random)

        def answer(self, decision, look):
            asked.append(decision)
            return self.bot.answer(decision, look)

    with translated(Mute()):
        played = play_out(rules, [Listening] * rules.setup.players, 3)
    assert not [event for event in played.events if event.template and event.kind != "manual"]
    # A bare name is no work to give. One inside a longer text was put there.
    names = {name for kind in pack.names.values() for name in kind.values()}
    texts = {text for each in asked for text in (each.prompt, *each.options.values())} - names
    assert not [text for text in texts if any(name in text for name in names)]
