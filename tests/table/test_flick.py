"""Aiming a bounce or a throw on the screen."""

import json
from collections import Counter
from dataclasses import replace

import pytest

import delvekit
from delvekit.balance.measures.skill import table_skill
from delvekit.diagnostics import UsageError
from delvekit.engine import Chance
from delvekit.engine.choices import DEFAULT_SKILL
from delvekit.games import get_game
from delvekit.table.flick import Point, fly, judged, lay_out
from delvekit.table.pace import PacedSitting
from delvekit.table.scene import scene_for
from tests.support import bundled
from tests.table.flickers import NEW, PRACTISED, aim_of, answers, hit_rate
from tests.table.sittings import click_until, seated, send

GAMES = ["party", "fighter"]


def aiming(game, **how):
    sitting = seated(game, **how)
    send(sitting, do="aim")
    click_until(sitting, lambda scene: scene.lane)
    return sitting


def flick(sitting, pull=None):
    lane = sitting.lane()
    x, y = pull or lane.pull_for(lane.target)
    return send(sitting, do="flick", **{"pull.x": str(x), "pull.y": str(y)})


def flicks(run):
    return [step.answer for step in run.steps if step.flicked]


@pytest.mark.parametrize(
    ("x", "y", "answer"),
    [(0, 0, "hit"), (44.4, 0, "hit"), (45.5, 0, "miss"), (43, 43, "miss"), (38, 38, "hit")],
)
def test_a_coin_counts_when_half_of_it_is_on_the_coaster(x, y, answer):
    assert judged(aim_of("party"), Point(x, y)) == answer


def coaster(**settings):
    pack = bundled("party")
    pack = replace(pack, print=pack.print | {"settings": settings})
    chance = Chance("bounce", "", {}, about=(pack.of("monsters")[0]["name"], ()))
    return get_game("party").played().aim(pack, None, chance)


@pytest.mark.parametrize(
    ("settings", "width", "corner"),
    [
        ({"coaster": {"size": "107mm", "shape": "round"}}, 107, None),
        ({"coaster": {"size": "circle"}}, 88.9, None),
        ({"coaster": {"size": "70 x 90mm", "shape": "rectangle"}}, 70, 0),
        ({"coaster": {"size": "4in"}, "sizes": {"monsters": {"size": "6cm"}}}, 60, 6),
        ({"coaster": {"corner": "12mm"}, "sizes": {"rooms": {"size": "6cm"}}}, 88.9, 12),
    ],
)
def test_the_coaster_is_the_one_that_the_set_prints(settings, width, corner):
    (zone,) = coaster(**settings).zones
    assert (round(zone.width, 1), zone.corner) == (width, corner)


def test_a_larger_coaster_is_easier_to_hit():
    sizes = ("60mm", "square", "140mm")
    small, usual, large = (hit_rate(coaster(coaster={"size": s}), NEW, 150) for s in sizes)
    assert small + 0.08 < usual < large - 0.08


def test_only_the_artwork_counts_for_a_small_target():
    aim = aim_of("party", "small_target")
    assert [judged(aim, Point(x, 0)) for x in (30, 40)] == ["hit", "miss"]


def test_a_die_is_judged_by_the_printed_sections_and_a_tie_goes_to_the_lower():
    aim = aim_of("fighter")
    middles = Counter(judged(aim, Point(zone.x, zone.y)) for zone in aim.zones[5:])
    assert middles == {"6": 4, "hole": 4, "bone": 4, "10": 1}
    line = aim.zones[3].width / 2
    assert [judged(aim, Point(line + off, 0)) for off in (-2, 2, 200)] == ["4", "3", "miss"]
    assert aim.judge({"4": 0.5, "3": 0.5}) == "3" and aim.judge({"1": 0.5, "hole": 0.5}) == "hole"


def test_a_die_that_strikes_the_target_first_has_not_bounced():
    lane = lay_out(aim_of("fighter"), "")
    beyond = Point(lane.target.x / 0.6, lane.target.y / 0.6)
    assert fly(lane, lane.pull_for(beyond), "").answer == "fly"


def test_throws_that_clash_cannot_be_flicked_and_posts_must_be_passed():
    assert set(answers(aim_of("fighter", "puff", "nose"), PRACTISED, 10)) == {"foul"}
    assert {"foul", "3"} <= set(answers(aim_of("fighter", "rebound"), PRACTISED, 40))


@pytest.mark.parametrize("game", GAMES)
def test_a_flick_is_saved_as_one_and_undo_rolls_nothing_again(game, tmp_path):
    sitting = aiming(game)
    assert "leave it to luck" in send(sitting).text
    before, page = list(sitting.run.steps), flick(sitting)
    shot = sitting.shot[1]
    assert shot.remark in page.text and flicks(sitting.run) == [shot.answer]
    path = delvekit.save(sitting.run, tmp_path / "game.json", sitting.seating)
    assert sum("flicked" in step for step in json.loads(path.read_bytes())["steps"]) == 1
    sitting = PacedSitting.retold(*delvekit.resume(path)[:2])
    assert flicks(sitting.run) == [shot.answer] and sitting.is_aiming
    assert "took back an answer" in send(sitting, do="undo").text
    assert sitting.run.steps == before
    flick(sitting)
    assert sitting.shot[1].rest == shot.rest


@pytest.mark.parametrize("game", GAMES)
def test_the_button_still_rolls_and_a_feeble_pull_misses(game):
    sitting = aiming(game)
    send(sitting, do="go")
    assert not flicks(sitting.run)
    click_until(sitting, lambda scene: scene.lane)
    assert "short of" in flick(sitting, (-9, 0)).text and flicks(sitting.run) == ["miss"]


@pytest.mark.parametrize("pull", [("", ""), ("nan", 1), ("inf", 0), (0, 0), ("hard", 3)])
def test_what_is_no_pull_is_refused(pull):
    sitting = aiming("party")
    assert flick(sitting, pull).reply.refusal and not flicks(sitting.run)


def test_nothing_is_flicked_at_a_real_table_or_in_a_game_without_throws():
    for sitting in (seated("party", chance="table"), seated("onedeck")):
        assert "Aim and flick" not in send(sitting).text
        assert send(sitting, do="aim").reply.refusal
        assert send(sitting, do="flick", **{"pull.x": "-50", "pull.y": "0"}).reply.refusal
        assert scene_for(sitting, 0).lane is None


def test_skill_is_never_taken_from_flicks(tmp_path):
    sitting, path = aiming("party"), tmp_path / "game.json"
    flick(sitting, (-9, 0))
    delvekit.save(sitting.run, path, sitting.seating)
    with pytest.raises(UsageError, match="Flicks on a screen do not count"):
        table_skill(bundled("party"), [path])
    click_until(sitting, lambda scene: scene.lane and sitting.run.request.topic == "bounce")
    sitting.run.answer("hit")
    delvekit.save(sitting.run, path, sitting.seating)
    assert table_skill(bundled("party"), [path]).overall.value == 1


@pytest.mark.long
@pytest.mark.parametrize("game", GAMES)
def test_a_new_player_hits_as_often_as_the_default_skill_and_practice_pays(game):
    assert hit_rate(aim_of(game), NEW, 600) == pytest.approx(DEFAULT_SKILL, abs=0.07)
    assert hit_rate(aim_of(game), PRACTISED, 200) > 0.62


@pytest.mark.long
@pytest.mark.parametrize(
    ("game", "hindrances"),
    [
        ("party", ["weak_hand", "eyes_shut", "distance", "small_target"]),
        ("fighter", ["puff", "on-the-floor", "facing-away", "rebound", "slap"]),
    ],
)
def test_each_handicap_and_kind_of_special_throw_costs_hits(game, hindrances):
    plain = hit_rate(aim_of(game), NEW, 250)
    for each in hindrances:
        assert 0.25 < hit_rate(aim_of(game, each), NEW, 250) / plain < 0.92, each
