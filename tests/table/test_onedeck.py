"""What a person is told and shown in One Deck Dungeon."""

import pytest

from delvekit.engine.sitting import Seating
from delvekit.table.pace import PacedSitting
from delvekit.table.panels import everything_in
from delvekit.table.scene import scene_for
from tests.games.onedeck.tables import boss_fight, fight, game, power, say, skill
from tests.support import run_cli
from tests.table.sittings import asks, click_until, seated, send

WIDE = "boxes: [{strength: 8, wide: true, hearts: 2}, {magic: 5, hearts: 1, time: 2}]"


def briefing(run):
    return run.rules.briefing(run.view(0), run.request)


def facts(run):
    return [fact.text for fact in briefing(run).facts]


def summary(run):
    *_, last = (event.data["panel"] for event in run.events if event.kind == "summary")
    return [tuple(row.cells) for row in last.rows], last.notes[0]


def sitting_at(run):
    return PacedSitting(run, Seating(("human",), "table"))


def dice(run):
    shown = list(everything_in(run.status(0)))
    on_boxes = [die.label for t in shown if getattr(t, "shape", "") == "slot" for die in t.holds]
    return on_boxes, [t.label for t in shown if (t.key or "").startswith("die ")]


def test_a_die_moves_onto_a_wide_box_and_undo_takes_back_the_whole_gesture():
    sitting = sitting_at(fight("5 4 2 1"))
    run, before = sitting.run, dice(sitting.run)
    say(run, "trade, a2")
    assert "To trade" in send(sitting).text and run.request.topic == "pool die"
    sitting.undo()
    assert dice(sitting.run) == before
    sitting = sitting_at(fight("5 4 2 1 3", ogre=WIDE, at="level: 2"))
    before = dice(sitting.run)
    page = send(sitting, answer="s8", die="die s5")
    assert dice(sitting.run) == (["strength 5"], [die for die in before[1] if die != "strength 5"])
    assert "needs 3 more" in page.text
    send(sitting, answer="s4")
    assert dice(sitting.run)[0] == ["strength 5", "strength 4"]
    send(sitting, do="undo")
    assert dice(sitting.run) == before


def test_a_trade_says_which_die_it_is_at_and_what_it_gives():
    run = fight("5 4 2 1")
    say(run, "trade, a2")
    assert list(briefing(run).reasons) == [
        "Die 2 of 2. The heroic die takes the lowest value that is traded."
    ]


def test_the_terminal_undoes_a_box_with_its_die(tmp_path):
    typed = "face\ndiscard\n1\nundo\nquit\n"
    out = run_cli("play", "onedeck", "--seed", 5, input=typed, cwd=tmp_path).stdout
    after = out.partition("Undone.")[2]
    assert "Place your dice." in after and "Discard which die?" not in after
    assert "Strength 6 5 5 for boxes 3, 6, 5" in after and "Armor is covered first." in after


def test_the_page_has_none_of_the_terminals_words():
    sitting = sitting_at(fight("5 4 2 1", ogre=WIDE))
    assert "Cover strength 8 wide (2 damage)" in send(sitting).text
    assert "s8" not in send(sitting).text + send(sitting, answer="s8").text
    rolling = PacedSitting(fight(ogre=WIDE), Seating(("human",)))
    assert scene_for(rolling, 0).ask.prompt == "Ash rolls 2 strength, 1 agility, 1 magic."


def test_a_door_gives_the_boxes_with_the_floors_and_a_peril_gives_both_ways():
    keep = "floors: [{combat: [{agility: 3, time: 1}]}, {}, {}]"
    run = say(game(ogre=WIDE, keep=keep), "door, ogre")
    assert facts(run)[:3] == ["Ash 5/5", "Potions 1", "Deck 20"]
    assert "Boxes strength 8 wide; agility 3; magic 5" in facts(run)
    assert "At stake 3 damage, 3 time" in facts(run)
    notes = briefing(say(run, "flee")).notes
    assert notes["enter ogre"] == "2 XP: strength 8 wide; agility 3; magic 5"
    assert facts(say(run, "door, pit"))[3:6] == [
        "Dice 2 strength, 1 agility",
        "Peril strength 7 wide (2 damage), after 2 time",
        "Or agility 6 wide (3 time)",
    ]


@pytest.mark.parametrize(
    ("written", "answers", "reason"),
    [
        ("in: [peril]", "", "Not in a combat: Knack."),
        ("pay: {agility: 2}", "", "Cannot be paid for: Knack."),
        ("in: [combat]", "use ash knack", "Used: Knack."),
    ],
)
def test_a_missing_skill_and_a_missing_box_have_reasons(written, answers, reason):
    knack = skill(f"{written}, do: {{prevent: {{time: 1}}}}")
    run = fight(f"5 4 2 1, {answers}", ogre=WIDE, ash=knack)
    assert briefing(run).reasons == [f"The dice as they lie cannot cover magic 5. {reason}"]


def test_an_encounter_is_summed_up_by_source():
    ogre = f"{WIDE}, {power('name: Spite, when: consequences, do: {add_hearts: 1}')}"
    knack = skill("do: {prevent: {time: 1}}")
    rows, note = summary(fight("5 4 2 1, use ash knack, s8, s5, done", ogre=ogre, ash=knack))
    assert rows == [
        ("Left open: magic 5", "1", "2"),
        ("Prevented", "", "−1"),
        ("Spite", "1", ""),
        ("Total", "2", "1"),
    ]
    assert note == "1 of 2 boxes covered. Ash has 3 of 5 health left."


def test_a_boss_round_is_summed_up_and_a_rescue_says_how_much_is_missing():
    rows, note = summary(boss_fight("5 1 1 1, best"))
    assert rows == [("Covered skulls", "", "1"), ("Total", "0", "1")] and "King has 5 of 6" in note
    run = fight("1 1 1 1, done", ogre=WIDE, heroes=["damage: 5"])
    assert briefing(run).reasons == ["Ash must heal 3, or the game is lost."]


def test_the_end_adds_up_to_the_heros_damage_and_each_encounter_pauses_once():
    sitting, scenes = seated("onedeck"), []
    end = click_until(sitting, lambda scene: scenes.append(scene) or scene.outcome)
    table = sitting.run.state.table
    assert sum(bool(scene.summary) for scene in scenes[:-1]) == table.bouts > 1
    *sources, total = (int(row.cells[1].replace("−", "-") or 0) for row in end.summary.rows)
    assert sum(sources) == total == table.heroes[0].damage
    assert "The last blow was" in end.summary.notes[1]
    asked = [scene.ask for scene in scenes if scene.ask and scene.ask.options]
    assert all(ask.briefing.facts and ask.briefing.phase for ask in asked)


def test_a_skill_with_no_face_cannot_be_spent_by_a_click_to_read_it():
    sitting = seated("onedeck", seed=5)
    scene = click_until(sitting, asks(sitting, "place"))
    assert [option.points for option in scene.ask.options if option.key.startswith("use")] == [[]]
