import time

import pytest

import delvekit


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


def test_a_run_shows_progress_keeps_others_waiting_and_can_be_stopped(visit):
    visitor = visit()
    assert visitor.send_form("/simulate", games=1_000_000).all(tag="progress")
    assert "A simulation is running" in visitor.send_form("/simulate").text
    while not visitor.site.runs.all[0].progress.done:
        time.sleep(0.02)
    visitor.post(f"/simulate/{visitor.site.runs.all[0].id}")
    assert visitor.get(finished(visitor)).status_code == 200
    assert "Stopped early" in visitor.see("/simulate").text


@pytest.mark.parametrize("form", [{"games": 0}, {"seat.0": "human"}, {"skill.0": 101}])
def test_a_bad_request_is_said_in_words_and_starts_nothing(visit, form):
    visitor = visit()
    assert visitor.send_form("/simulate", **form).all(id="notice") and not visitor.site.runs.all
