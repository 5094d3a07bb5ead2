import json
from random import Random

import pytest

import delvekit
from delvekit.engine import Decision
from delvekit.games import game_ids, get_game
from tests.games.test_random_play import HARNESS
from tests.support import bundled, run_cli

PLAYED = [id for id in game_ids() if get_game(id).play]
SECRETIVE = [id for id in PLAYED if delvekit.start(bundled(id)).rules.has_secrets]


@pytest.fixture
def save(tmp_path):
    return tmp_path / "saves" / "cellar.save.json"


def steps(save):
    return delvekit.resume(save).run.steps


def step(visitor, page, random=None):
    if passes := page.all(id="pass"):
        return visitor.see(passes[0]["href"])
    if not page.answers:
        return visitor.click(page, do="go")
    return visitor.click(page, answer=random.choice(page.answers) if random else page.answers[0])


def at_a_choice(visitor, clicks=0, **setup):
    page = visitor.send_form("/play", seed=3, **setup)
    while clicks > 0 or not page.answers:
        page, clicks = step(visitor, page), clicks - 1
    return page


def test_the_form_sets_up_the_game(visit, save):
    form = {"players": 2, "dungeon": "the-bottom-line", "seat.1": "random", "party.1": "elf-bard"}
    visit().send_form("/play", seed=8, **form, **{"skill.0": 65, "option.drinking": "true"})
    run, seating, _ = delvekit.resume(save)
    setup = run.rules.setup
    assert (setup.dungeon, setup.party[1], setup.skill) == (
        "the-bottom-line",
        "elf-bard",
        (0.65, 0.4),
    )
    assert setup.options["drinking"] and run.seed == 8 and seating.seats == ("human", "random")


@pytest.mark.parametrize(
    "form", [{"players": "x"}, {"seat.0": "cat"}, {"seed": "-1"}, {"chance": "x"}, {"party.0": "x"}]
)
def test_a_bad_setup_is_said_in_words_and_starts_nothing(visit, save, form):
    page = visit().send_form("/play", **form)
    assert page.response.status_code == 400 and page.all(id="notice") and not save.exists()


def test_a_form_sent_twice_is_counted_once(visit, save):
    visitor = visit()
    page = at_a_choice(visitor, chance="table")
    first = visitor.click(page, answer=page.answers[0])
    once = steps(save)
    for form in ({"answer": first.answers[0]}, {"do": "undo"}, {"do": "go"}):
        again = visitor.click(page, **form)
        assert again.response.status_code == 409 and again.stamp == first.stamp
    assert steps(save) == once


@pytest.mark.parametrize("form", [{"answer": "fly"}, {}, {"do": "cheat"}, {"do": "describe"}])
def test_what_is_no_answer_changes_nothing(visit, form):
    visitor = visit()
    page = at_a_choice(visitor)
    after = visitor.click(page, **form)
    assert after.response.status_code == 400 and after.stamp == page.stamp


@pytest.mark.parametrize("chance", ["", "deal"])
def test_a_restart_loses_neither_the_game_nor_its_log(visit, folder, chance):
    page = at_a_choice(visit(), clicks=25, chance=chance)
    (folder / "set.yaml").write_text("game: [")
    restarted = visit()
    again = restarted.see(page.response.url.path)
    log = page.text[page.text.index(" Log ") :]
    assert "Encounter 1" in log and "Encounter 2" in log and again.text.endswith(log)
    assert ("Dealt: " in log) == (chance == "deal")
    assert restarted.click(page, answer=page.answers[0]).response.status_code == 200


def test_undo_goes_back_to_the_last_choice(visit, save):
    visitor = visit()
    page = at_a_choice(visitor, clicks=6)
    before = steps(save)
    back = visitor.click(step(visitor, page), do="undo")
    assert steps(save) == before and back.answers == page.answers


def test_a_hint_is_the_terminals_and_answers_nothing(visit, save):
    visitor = visit()
    page = at_a_choice(visitor)
    hinted = visitor.click(page, do="hint")
    assert hinted.stamp == page.stamp
    told = run_cli("play", "--resume", save, input="hint\nquit\n").stdout
    assert next(line for line in told.splitlines() if "would pick" in line) in hinted.text


def test_the_terminal_and_the_browser_take_turns_on_one_save(visit, save):
    visitor = visit()
    page = at_a_choice(visitor)
    assert run_cli("play", "--resume", save, input="1\nquit\n").exit_code == 0
    assert visitor.click(page, answer=page.answers[0]).response.status_code == 409
    assert visitor.see("/play/cellar.save.json").answers == list(
        delvekit.resume(save).run.request.options
    )
    run_cli("play", "party", "--seed", 3, "--save", save.with_name("mine.json"), input="quit\n")
    assert "mine.json" in visitor.see("/play").text and visitor.see("/play/mine.json").answers


def test_a_new_game_never_overwrites_an_old_one(visit, save):
    visitor = visit()
    at_a_choice(visitor)
    kept = save.read_bytes()
    assert visitor.post("/play").url.path == "/play/cellar-2.save.json"
    assert save.read_bytes() == kept


def test_a_save_that_the_rules_disagree_with_goes_on_in_a_copy(visit, save):
    visitor = visit()
    at_a_choice(visitor, clicks=3)
    data = json.loads(save.read_bytes())
    data["steps"].append({"kind": "decision", "topic": "gone", "answer": "x"})
    save.write_text(kept := json.dumps(data))
    page = visitor.see("/play/cellar.save.json")
    assert "no longer agree" in page.text and not page.answers
    copy = visitor.click(page, do="go")
    assert copy.response.url.path == "/play/cellar-2.save.json" and copy.answers
    assert save.read_text() == kept


def test_a_damaged_save_is_said_in_words(visit, save):
    visitor = visit()
    at_a_choice(visitor)
    save.write_bytes(save.read_bytes()[:300])
    assert "cut short" in visitor.see("/play/cellar.save.json").text


def test_at_a_table_an_unlisted_piece_is_typed_in_and_health_is_corrected(visit, save):
    visitor = visit()
    page = visitor.send_form("/play", chance="table")
    while not page.all(name="blank.hp"):
        page = step(visitor, page)
    assert "whole number" in visitor.click(page, do="describe", **{"blank.hp": "x"}).text
    page = visitor.click(page, do="describe", **{"blank.name": "Beer Mat", "blank.hp": "17"})
    assert "Beer Mat" in page.text and "17/17" in page.text
    gauge = delvekit.resume(save).run.gauges()[0]
    visitor.click(page, do="correct", **{f"gauge.{gauge.key}": 1})
    assert delvekit.resume(save).run.gauges()[0].value == 1


def test_a_person_throws_for_themselves_and_may_skip_ahead(visit, save):
    visitor = visit()
    page = visitor.send_form("/play", seed=3)
    while page.answers:
        page = step(visitor, page)
    assert not isinstance(delvekit.resume(save).run.request, Decision)
    assert visitor.click(page, do="skip").answers


@pytest.mark.parametrize("game", PLAYED)
def test_bots_are_watched_to_the_end_that_the_terminal_reaches(visit, game):
    visitor = visit(game)
    seats = {f"seat.{seat}": "random" for seat in range(4)}
    page = visitor.send_form("/play", seed=5, **seats)
    assert page.all(id="skip") and not page.answers
    ending = run_cli("play", game, "--bot", "random", "--seed", 5).stdout.splitlines()[-1]
    assert ending in visitor.click(page, do="skip").text


@pytest.mark.parametrize("game", SECRETIVE)
def test_a_seat_is_sent_the_same_page_whatever_the_others_hide(visit, game, monkeypatch):
    visitor, random = visit(game), Random(2)
    page = visitor.send_form("/play", seed=987654, players=2, **{"seat.1": "human"})
    address = page.response.url.path
    for _ in range(12):
        for _ in range(5):
            page = step(visitor, page, random)
        with visitor.site.shelf.held(address.removeprefix("/play/")) as saved:
            run, awaited = saved.sitting.run, saved.sitting.awaited
        for seat in (None, 0, 1):
            query = {} if seat is None else {"seat": seat + 1}
            sent = visitor.see(address, **query)
            assert bool(sent.answers) == (seat == awaited) and "987654" not in sent.text
            with monkeypatch.context() as patch:
                patch.setattr(run, "state", delvekit.engine.copy_of(run.state, type(run.state)))
                HARNESS[game].disguise(run.rules, run.state, seat, random)
                assert visitor.see(address, **query).response.text == sent.response.text
            told = {event.text for event in run.events if event.is_seen_by(seat)}
            hidden = {event.text for event in run.events} - told
            assert not [line for line in hidden if line and f">{line}<" in sent.response.text]


@pytest.mark.parametrize("game", SECRETIVE)
def test_no_seat_answers_or_is_advised_for_another_and_none_sees_a_bots_view(visit, game):
    visitor = visit(game)
    curtain = visitor.send_form("/play", seed=1, players=3, **{"seat.1": "human"})
    address, own = curtain.response.url.path, visitor.see(curtain.all(id="pass")[0]["href"])
    other = visitor.see(address, seat=1 if own.response.url.params["seat"] == "2" else 2)
    for page in (curtain, other):
        for form in ({"answer": own.answers[0]}, {"do": "hint"}):
            assert visitor.click(page, **form).response.status_code == 400
    assert visitor.see(address, seat=3).text == curtain.text
    visitor.click(own, answer=own.answers[0])
    assert visitor.click(visitor.see(str(other.response.url)), do="undo").all(id="notice")
