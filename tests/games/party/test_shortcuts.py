"""What makes a simulation quick changes nothing in it."""

from pathlib import Path

import delvekit
from delvekit.api.play import setup_for
from delvekit.api.simulate import match_of
from delvekit.balance.measures.worth import swapped
from delvekit.balance.runner.match import Match
from delvekit.engine import play_out
from delvekit.engine.codec import encode
from delvekit.games.party.bot import SmartBot
from tests.support import bundled

WISHES = Path(__file__).parents[2] / "wishes" / "party.yaml"


def smart(pack, **setup):
    return match_of(pack, setup_for(pack, **setup), ["smart"])


def test_the_smart_bot_leaves_the_table_itself_as_it_found_it():
    topics = set()

    class Watched:
        only_looks = True

        def __init__(self, facts, random):
            self.bot = SmartBot(facts, random)

        def answer(self, decision, look):
            assert look() is look()
            before = encode(look())
            key = self.bot.answer(decision, look)
            assert encode(look()) == before
            topics.add(decision.topic)
            return key

    pack = delvekit.load(WISHES)
    for dungeon in filter(pack.is_own, pack.of("dungeons")):
        match = smart(pack, dungeon=dungeon["id"])
        for seed in range(4):
            play_out(match.rules, [Watched] * len(match.bots), seed)
    assert {"declare", "target", "gift"} <= topics


def test_a_bot_that_promises_nothing_gets_a_copy_and_its_own_randomness():
    drawn = {}

    class Meddler:
        def __init__(self, facts, random):
            self.bot, drawn[self] = SmartBot(facts, random), random.getstate()

        def answer(self, decision, look):
            look().characters.clear()
            return self.bot.answer(decision, look)

    match = smart(bundled("party"))
    seats = len(match.bots)
    assert play_out(match.rules, [Meddler] * seats, 1) == play_out(
        match.rules, [SmartBot] * seats, 1
    )
    assert len(set(drawn.values())) == seats > 1


def test_rules_borrow_every_coaster_but_the_one_that_was_swapped():
    pack = bundled("party")
    match = smart(pack)
    first, *_, last = (each["id"] for each in pack.of("monsters") if each.get("level") == 1)
    changed = swapped(pack, ("monsters", first), last)
    alone, borrower = (Match(changed, match.setup, match.bots) for _ in range(2))
    borrower.rules.borrow_from(match.rules)
    ours, theirs = borrower.rules.coasters, match.rules.coasters
    assert ours.get("monsters", last) is theirs.get("monsters", last)
    assert ours.get("monsters", first) is not theirs.get("monsters", first)
    assert [borrower.game(1, n) for n in range(3)] == [alone.game(1, n) for n in range(3)]
