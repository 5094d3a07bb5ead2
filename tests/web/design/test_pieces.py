"""Adding, changing and deleting pieces, as a browser's requests do it."""

from html import escape

import openpyxl
import pytest

from delvekit.phrases.catalogue import NAME
from delvekit.web.design.pieces import listing
from tests.support import write_files
from tests.web.workbench import Page

DECK = """game: custom
name: Deck
cards:
  - name: Ace   # the best
    text: &plain Draw one.
    count: 1
  - name: Deuce
    text: *plain
  - {name: Trey, extends: Ace}
"""
ACE = "/design/cards/ace"


@pytest.fixture
def file(tmp_path):
    return write_files(tmp_path / "deck", {"set.yaml": DECK}) / "set.yaml"


@pytest.fixture
def designer(visit, file):
    return visit(file)


def typed(visitor, address, **fields):
    actions = [{"op": "set", "path": [key], "text": text} for key, text in fields.items()]
    return Page(visitor.post(address, json={"actions": actions}))


def face(page):
    return page.all(**{"class": "face"})[0]["src"]


def question(page):
    return page.all(id="deciding")[0]["data-question"]


def edit(visitor, file, old, new):
    file.write_text(file.read_text().replace(old, new))
    visitor.site.live.reload()


def test_typing_redraws_the_face_and_only_saving_writes(designer, file):
    saved, drafted = designer.see(ACE), typed(designer, ACE, count="3", name="Ace of Cups")
    assert face(drafted) != face(saved) and "Not saved yet" in drafted.text
    assert file.read_text() == DECK
    page = designer.send_form(f"{ACE}/save", stay="yes")
    assert file.read_text() == DECK.replace("Ace", "Ace of Cups").replace("count: 1", "count: 3")
    assert "These now call it by its new name. Trey" in page.text
    assert page.all(id="draft-bar")[0]["data-address"] == "/design/cards/ace-of-cups"
    assert face(page) == designer.see("/").faces["Ace of Cups"]


def test_undo_and_redo_say_what_they_do_and_the_open_page_follows(designer, file):
    typed(designer, ACE, name="One")
    designer.send_form(f"{ACE}/save")
    assert "Undo: Rename Ace to One" in designer.see("/print").text
    assert designer.send_form("/design/undo", steps=2).response.status_code == 400
    designer.send_form("/design/undo", steps=1)
    assert file.read_text() == DECK
    page = designer.see("/design/cards/one")
    assert "Redo: Rename Ace to One" in page.text
    assert page.all(id="draft-bar")[0]["data-address"] == ACE
    designer.send_form("/design/redo", steps=1)
    assert "name: One" in file.read_text()


def test_an_invalid_draft_keeps_its_last_good_face_and_is_saved_only_if_asked_twice(designer, file):
    good = typed(designer, ACE, name="Ace!")
    bad = typed(designer, ACE, count="many")
    assert face(bad) == face(good) and bad.all(id="stale") and not good.all(id="stale")
    assert question(designer.send_form(f"{ACE}/save")) == "errors"
    assert file.read_text() == DECK
    designer.send_form(f"{ACE}/save", anyway="yes")
    assert "count: many" in file.read_text()


def test_save_asks_first_about_an_error_that_only_the_whole_set_shows(designer, file):
    typed(designer, ACE, extends="Trey")
    page = designer.send_form(f"{ACE}/save")
    assert question(page) == "errors" and "circle" in page.text
    assert file.read_text() == DECK


def test_a_save_names_the_translations_that_have_only_the_former_words(designer, file):
    entry = 'msgctxt "{}"\nmsgid "Ace"\nmsgstr "{}"\n'
    catalogues = {"fr.po": entry.format(NAME, "As"), "de.po": entry.format(NAME, "")}
    write_files(file.parent / "translations", catalogues)
    typed(designer, ACE, count="2")
    assert not designer.send_form(f"{ACE}/save").all(id="untranslated")
    typed(designer, ACE, name="One")
    assert "translation (fr) has only the former words" in designer.send_form(f"{ACE}/save").text


def test_an_icon_before_its_own_word_is_spelt_once(designer):
    page = typed(designer, ACE, text="Gain a [gem] gem or a [star].")
    assert "Gain a gem or a ★." in page.all(**{"class": "face"})[1]["alt"]


def test_what_cannot_be_printed_is_told_as_it_is_typed(designer):
    assert "Error in Icon." in typed(designer, ACE, icon="no-such-icon").text


def test_a_set_that_has_never_been_sound_can_be_mended(visit, file):
    file.write_text(DECK.replace("count: 1", "count: many"))
    designer = visit(file)
    assert designer.see("/design").all(href=ACE, words="Open it")
    typed(designer, ACE, count="1")
    designer.send_form(f"{ACE}/save")
    assert file.read_text() == DECK and "No problems" in designer.see("/").text


def test_a_wrong_uses_is_mended_on_the_sets_own_page(visit, file):
    file.write_text(DECK.replace("cards:", "uses: [nowhere]\ncards:"))
    designer = visit(file)
    assert designer.see("/design").all(href="/design/set", words="Open it")
    designer.post("/design/set", json={"actions": [{"op": "remove", "path": ["uses"]}]})
    designer.send_form("/design/set/save")
    assert file.read_text() == DECK


def test_a_piece_whose_file_is_half_typed_is_not_taken_to_have_gone(designer, file):
    typed(designer, ACE, count="3")
    edit(designer, file, "name: Deck", "name: [Deck")
    page = designer.see(ACE)
    assert page.response.status_code == 400 and "Your draft is kept." in page.text
    edit(designer, file, "name: [Deck", "name: Deck")
    designer.send_form(f"{ACE}/save")
    assert file.read_text() == DECK.replace("count: 1", "count: 3")


def test_a_half_made_piece_outlasts_a_restart_and_leaves_nothing_behind(visit, file, tmp_path):
    first = visit(file)
    address = first.get("/design/cards/new").url.path
    typed(first, address, name="<Joker>")
    first.site.close()
    second = visit(file)
    assert second.see("/design").all(href=address, words="<Joker>")
    assert (
        "<Joker>" not in second.get(address).text and escape("<Joker>") in second.get(address).text
    )
    assert second.post(f"{address}/save").url.path == "/design/cards/joker"
    assert [path.name for path in tmp_path.rglob("*") if path.is_file()] == ["set.yaml"] * 2


def test_a_discarded_draft_can_be_brought_back(designer):
    typed(designer, ACE, name="One")
    assert "No changes" in designer.send_form(f"{ACE}/discard").text
    assert designer.send_form("/design/restore").all(tag="h1", words="One")


@pytest.mark.parametrize(
    ("keep", "kept"),
    [("mine", "Ace!\n    text: &plain Draw one.\n    count: 1"), ("both", "count: 2")],
)
def test_a_text_editors_change_is_shown_beside_the_draft_and_never_overwritten_unasked(
    designer, file, keep, kept
):
    typed(designer, ACE, name="Ace!")
    edit(designer, file, "count: 1", "count: 2")
    assert designer.see(ACE).all(id="overtaken")
    page = designer.send_form(f"{ACE}/save")
    assert question(page) == "conflict" and "NameAce!Ace Count12" in page.text
    assert question(designer.send_form(f"{ACE}/save", keep=keep, seen="older")) == "conflict"
    designer.send_form(f"{ACE}/save", keep=keep, seen=page.all(name="seen")[0]["value"])
    assert kept in file.read_text().replace("   # the best", "") and "Ace!" in file.read_text()


def test_a_draft_whose_piece_has_gone_from_the_file_can_be_added_again(designer, file):
    typed(designer, "/design/cards/deuce", count="4")
    edit(designer, file, "  - name: Deuce\n    text: *plain\n", "")
    assert "has gone from its file" in designer.send_form("/design/cards/deuce/save").text
    designer.send_form("/design/cards/deuce/save", keep="mine", seen="gone")
    assert designer.site.desk.open("cards", "deuce").value["count"] == 4


@pytest.mark.parametrize(("shared", "deuces"), [("one", "Draw one."), ("all", "Pass.")])
def test_a_shared_value_is_changed_for_others_only_if_asked(designer, file, shared, deuces):
    typed(designer, ACE, text="Pass.")
    assert question(designer.send_form(f"{ACE}/save")) == "shared" and file.read_text() == DECK
    designer.send_form(f"{ACE}/save", shared=shared)
    texts = [designer.site.desk.open("cards", id).value["text"] for id in ("ace", "deuce")]
    assert texts == ["Pass.", deuces]


def test_a_workbooks_cell_is_named_and_its_draft_ends_once_it_is_typed_there(visit, file):
    def workbook(count):
        book = openpyxl.Workbook()
        book.active.append(["name", "count"])
        book.active.append(["Ace", count])
        book.save(file.with_name("cards.xlsx"))

    workbook(1)
    file.write_text("game: custom\nname: Deck\ncards:\n  - from: cards.xlsx\n")
    designer = visit(file)
    typed(designer, ACE, count="2")
    page = designer.send_form(f"{ACE}/save")
    assert question(page) == "by_hand" and "cards.xlsx" in page.text
    workbook(2)
    assert "No changes" in designer.see(ACE).text


def test_deleting_says_what_refers_to_the_piece_and_a_copy_has_its_own_name(designer, file):
    assert "What refers to it Trey" in designer.see(f"{ACE}/delete").text
    address = designer.get("/design/cards/new?copy=deuce").url.path
    designer.send_form(f"{address}/save")
    page = designer.send_form("/design/cards/deuce/delete")
    assert sorted(page.pieces) == ["cards-ace", "cards-deuce-copy", "cards-trey"]
    assert designer.get("/design/cards/deuce").status_code == 404


def test_a_used_piece_is_changed_through_extends_and_keeps_its_own_sets_art(visit, file):
    art = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><circle r="9"/></svg>'
    write_files(file.parent, {"set.yaml": DECK.replace("count: 1", "art: a.svg"), "a.svg": art})
    mine = "game: custom\nname: Mine\nuses: [../deck]\n"
    folder = write_files(file.parent.with_name("mine"), {"set.yaml": mine})
    designer = visit(folder)
    assert not designer.see("/design").pieces
    assert len(designer.see("/design", **{"from": "used"}).pieces) == 3
    drafted = typed(designer, ACE, text="Pass.")
    assert not drafted.all(id="findings")
    assert face(designer.send_form(f"{ACE}/save")) == face(drafted)
    assert "extends: ace" in (folder / "set.yaml").read_text() and "Pass." not in file.read_text()


def test_a_new_piece_that_is_based_on_another_takes_its_fields(designer):
    address = designer.get("/design/cards/new").url.path
    assert "Draw one." in typed(designer, address, extends="Deuce").text


def test_the_sets_own_fields_are_changed_in_the_same_way(designer, file):
    typed(designer, "/design/set", author="Ann")
    assert "Saved" in designer.send_form("/design/set/save").text
    assert "author: Ann\n" in file.read_text()


def test_the_list_is_searched_and_paged(designer, monkeypatch):
    assert designer.see("/design", q="DEUCE draw").pieces == ["cards-deuce"]
    assert not designer.see("/design", kind="coasters").pieces
    monkeypatch.setattr(listing, "PAGE", 2)
    assert designer.see("/design", page=2).pieces == ["cards-trey"]


def test_a_piece_called_new_has_a_page_of_its_own(designer, file):
    edit(designer, file, "Deuce", "New")
    link = designer.see("/").all(**{"class": "edit"})[1]["href"]
    assert "No changes" in designer.see(link).text


@pytest.mark.parametrize("sent", [[], {"actions": "x"}, {"actions": [3]}])
def test_a_request_that_no_form_sent_is_refused_in_words(designer, sent):
    assert designer.post(ACE, json=sent).status_code == 400


def test_a_visitor_who_may_not_edit_is_shown_no_way_to(visit, file):
    guest = visit(file, token="x")
    guest.site.desk.write(guest.site.desk.plan_delete("cards", "trey"))
    page = guest.see("/", token="x")
    assert (
        page.pieces and "/design" not in page.response.text and "/arrange" not in page.response.text
    )


def test_the_watcher_checks_again_only_what_the_workbench_has_not_just_checked(designer, file):
    live = designer.site.live
    live.survey = file.read_bytes
    typed(designer, ACE, count="2")
    designer.send_form(f"{ACE}/save")
    saved = live.version
    live.reload(unless_read=True)
    assert live.version is saved
    live.reload()
    file.write_text(DECK)
    live.reload(unless_read=True)
    assert live.version.pack.piece("cards", "ace")["count"] == 1
