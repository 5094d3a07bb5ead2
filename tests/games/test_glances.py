"""In a simulation the smart bots look at the table itself, and so must leave it alone."""

from pathlib import Path

import pytest

import delvekit
from delvekit.api.play import setup_for
from delvekit.engine import Decision, Log, Luck
from delvekit.engine.bots import play_phase, seat_bot
from delvekit.engine.codec import encode
from delvekit.games import get_game
from tests.games.hosts import HOSTS
from tests.support import bundled

WISHES = Path(__file__).parents[1] / "wishes"
_EACH_TOPIC = 6


class Watched:
    def __init__(self, bot, state, topics):
        self.bot, self.state, self.topics = bot, state, topics

    def answer(self, decision: Decision, look):
        self.topics.append(decision.topic)
        if self.topics.count(decision.topic) > _EACH_TOPIC:
            return self.bot.answer(decision, look)
        before = encode(self.state)
        key = self.bot.answer(decision, look)
        assert encode(self.state) == before, decision.topic
        return key


def watched_game(pack, seed, **setup):
    play, topics = get_game(pack.game).play, []
    rules = play.rules(pack, setup_for(pack, **setup))
    state, log, luck, seats = rules.begin(), Log(False), Luck(seed), range(rules.setup.players)
    bots = [Watched(seat_bot(play.smart_bot, rules, seed, at), state, topics) for at in seats]
    looks = [lambda at=at: rules.glance(state, at) for at in seats]
    while rules.outcome(state) is None:
        play_phase(rules.phase(state, log), bots, looks, luck)
    return set(topics)


@pytest.mark.parametrize("has_effects", [False, True])
@pytest.mark.parametrize("game", [game for game in HOSTS if game != "party"])
def test_a_smart_bot_leaves_the_table_as_it_found_it(game, has_effects):
    assert get_game(game).play.smart_bot.only_looks
    pack = delvekit.load(WISHES / f"{game}_unseen.yaml") if has_effects else bundled(game)
    dungeon = next(each for each in pack.of("dungeons") if "combat" not in each)
    assert len(watched_game(pack, 1, dungeon=dungeon["id"])) > 4
