import delvekit
from delvekit.table.pace import PacedSitting
from tests.support import bundled
from tests.web.test_play import at_a_choice


def test_a_save_that_changes_during_a_click_is_kept_beside_the_browsers(
    visit, tmp_path, monkeypatch
):
    visitor, save = visit(), tmp_path / "saves/cellar.save.json"
    page, answer = at_a_choice(visitor), PacedSitting.answer

    def answer_while_another_saves(sitting, key):
        delvekit.save(delvekit.start(bundled("party"), seed=77), save)
        answer(sitting, key)

    monkeypatch.setattr(PacedSitting, "answer", answer_while_another_saves)
    page = visitor.click(page, answer=page.answers[0])
    assert "This game is now saved in" in page.text
    assert page.all(id="act")[0]["action"].endswith("cellar-2.save.json")
    seeds = [
        delvekit.resume(path).run.seed for path in (save, save.with_name("cellar-2.save.json"))
    ]
    assert seeds == [77, 3]
