import time

import pytest

import delvekit
from tests.web.test_gallery import edit


def finished(visitor):
    run = visitor.site.runs.all[0]
    while not run.is_over:
        time.sleep(0.02)
    return f"/simulate/{run.id}"


def test_a_run_gives_the_figures_and_report_of_sim(visit, folder):
    visitor = visit()
    visitor.send_form("/simulate", games=40, seed=4, players=2, **{"skill.0": 70})
    address = finished(visitor)
    same = delvekit.simulate(delvekit.load(folder), games=40, seed=4, players=2, skill=[0.7, 0.4])
    assert f"40 simulated games. Win rate {same.win_rate:.1%}" in visitor.see("/simulate").text
    report = visitor.get(address)
    assert report.text == same.to_html() == visitor.get(f"{address}?download").text
    assert "sandbox" in report.headers["content-security-policy"]


def test_a_run_and_its_report_say_what_was_played(visit, folder):
    visitor = visit()
    # Every game meets the length cap, so the report has commands that replay them.
    still = "version: 1.4.0\noptions: {drinking: true}\nfigures: {stalemate_bounces: 5}\nuses:"
    edit(visitor, folder, "uses:", still)
    visitor.send_form("/simulate", games=2, dungeon="random")
    report, page = visitor.see(finished(visitor)).text, visitor.see("/simulate").text
    assert "Options: drinking on." in report and f"delvekit play {folder} --dungeon" in report
    assert f"{visitor.site.runs.all[0].started:%H:%M:%S}, on Cellar 1.4.0." in page
    assert "Options: drinking on." in page and "changed since" not in page
    edit(visitor, folder, "hp: 4", "hp: 5")
    assert "The set has changed since." in visitor.see("/simulate").text


def test_a_report_asked_for_on_the_form_gives_no_advice_about_flags(visit, folder):
    visitor = visit()
    visitor.send_form("/simulate", games=3, seed=1, details="yes")
    report = visitor.see(finished(visitor)).text
    assert "Not weighed (too few games)" in report and "more with --" not in report
    assert (
        "more with --games"
        in delvekit.simulate(delvekit.load(folder), games=3, seed=1, details=True).to_html()
    )


def test_a_run_shows_progress_keeps_others_waiting_and_can_be_stopped(visit):
    visitor = visit()
    assert visitor.send_form("/simulate", games=1_000_000).all(tag="progress")
    assert visitor.post("/simulate").status_code == 400
    assert "A simulation is running" in visitor.see("/simulate").text
    while not visitor.site.runs.all[0].progress.done:
        time.sleep(0.02)
    visitor.post(f"/simulate/{visitor.site.runs.all[0].id}")
    assert visitor.get(finished(visitor)).status_code == 200
    assert "Stopped early" in visitor.see("/simulate").text


@pytest.mark.parametrize("form", [{"games": 0}, {"seat.0": "human"}, {"skill.0": 101}])
def test_a_bad_request_is_said_in_words_and_starts_nothing(visit, form):
    visitor = visit()
    assert visitor.send_form("/simulate", **form).all(id="notice") and not visitor.site.runs.all
