import io
from itertools import pairwise

import pdfplumber
import pytest
from PIL import Image

import delvekit
from delvekit.games import get_game
from delvekit.games.booklet import Chapters
from delvekit.games.components import counted
from delvekit.pack import from_data, markup, to_data
from delvekit.pack.speech import speaking
from delvekit.press import selection
from delvekit.press.booklet.pages import folding_order
from delvekit.schemas import game_schema
from delvekit.source.sets.markdown import blocks

MM = 72 / 25.4
DECK = "game: custom\nname: Deck\ncards: [{{name: Frog, count: {}}}]\n"
PAGE = """# Advice <b>now</b>

<script>alert(1)</script> and [a link](https://example.org/a).

![](art/a%20map.png "The map")

| Roll | Then |
| --- | --- |
| 1 | Sink |
"""


def deck(folder, count=20, page=None, more=""):
    (folder / "art").mkdir(exist_ok=True)
    Image.new("RGB", (60, 40), "green").save(folder / "art/a map.png")
    if page is not None:
        (folder / "page.md").write_text(page, "utf-8")
        more += "booklet: {pages: [page.md]}\n"
    (folder / "set.yaml").write_text(DECK.format(count) + more, "utf-8")
    return folder


def pages(made):
    return pdfplumber.open(io.BytesIO(made.data)).pages


def words(made):
    flow = (page.extract_text(use_text_flow=True) for page in pages(made))
    return " ".join(" ".join(flow).split())


def test_a_page_prints_from_the_stored_pack_with_its_picture_and_its_html_as_text(tmp_path):
    built = delvekit.load(deck(tmp_path, page=PAGE))
    assert from_data(to_data(built), "deck.pack.json").print["booklet"] == built.print["booklet"]
    assert tmp_path / "page.md" in built.sources
    made = delvekit.print_booklet(built)
    for said in ("20 cards", "<b>now</b>", "<script>alert(1)</script>", "(https://", "1 Sink"):
        assert said in words(made)
    assert len(pages(made)[1].images) == 1
    assert made.data == delvekit.print_booklet(tmp_path).data


@pytest.mark.parametrize(
    ("written", "spans"),
    [
        ("*a***b**", [("a", False, True, False), ("b", True, False, False)]),
        ("[star] \\[star]", [("star", False, False, True), (" [star]", False, False, False)]),
        ("`*a* [b]` 2 * 3", [("*a* [b] 2 * 3", False, False, False)]),
        ("1**2**", [("1\u2060", False, False, False), ("2", True, False, False)]),
    ],
)
def test_markdown_keeps_its_meaning_as_markup(written, spans):
    ((_, block),) = blocks(written)
    assert markup.parse(block["text"]) == spans


@pytest.mark.parametrize(
    ("written", "said"),
    [
        ("A<!-- mine -->B", ["AB"]),
        ("A\n<!-- mine\n\n# and this\n--> B\n\nC", ["A", "B", "C"]),
        ("- A\n  <!-- mine -->\n- B", ["A", "B"]),
        ("`<!-- code -->` <!-- open", ["<!-- code --> <!-- open"]),
        (
            "[A](/home/me/a) [B](C:\\me) [C](file:///me) [D](../me) [E](e.org)",
            ["A B C D E (e.org)"],
        ),
    ],
)
def test_a_page_gives_away_no_comment_and_no_path(written, said):
    assert [block["text"] for _, block in blocks(written)] == said


@pytest.mark.parametrize(
    ("line", "code"),
    [
        ("![](art/lost.png)", "missing-file"),
        ("![](../beside.png)", "outside-set"),
        ("![](https://example.org/a.png)", "outside-set"),
        ("![](set.yaml)", "bad-art"),
        ("A [nonsense] icon.", "unknown-icon"),
        ("墨", "missing-glyph"),
        (">" * 70 + " deep", "limit"),
    ],
)
def test_check_gives_the_line_of_a_pages_fault(tmp_path, line, code):
    (found,) = delvekit.check(deck(tmp_path, page=f"# Title\n\n{line}\n"))
    assert (found.place.file.endswith("page.md"), found.place.line, found.code) == (True, 3, code)


def test_a_cell_that_markdown_would_drop_is_refused(tmp_path):
    (found,) = delvekit.check(deck(tmp_path, page="| a |\n| - |\n| 1 | 2 |\n"))
    assert found.place.line == 3 and "more cells" in found.message


def test_long_text_runs_on_whole_and_inside_the_margins(tmp_path):
    text = " ".join(f"w{n}w" for n in range(900))
    made = delvekit.print_booklet(deck(tmp_path, page=f"{text} {'x' * 200}"), paper="a5")
    said = words(made)
    assert [w for w in said.split() if w[0] == "w" and w[1:-1].isdigit()] == text.split()
    assert said.count("x") == 200 and made.pages > 3
    for page in pages(made)[1:]:
        assert all(10 * MM < c["x0"] < c["x1"] < page.width - 10 * MM for c in page.chars)


def test_folded_sheets_nest_in_reading_order(tmp_path):
    assert folding_order(8) == [(7, 0), (1, 6), (5, 2), (3, 4)]
    made = delvekit.print_booklet(deck(tmp_path), fold=True, paper="letter")
    outside, inside = pages(made)
    assert (outside.width, outside.height, made.flip) == (792, 612, "short")
    assert min(c["x0"] for c in outside.chars) > 396 > max(c["x1"] for c in inside.chars)


@pytest.mark.long
@pytest.mark.parametrize("name", ["party/fair", "fighter", "onedeck", "lords", "petz"])
def test_every_game_has_a_whole_booklet_that_counts_what_is_printed(name):
    pack = delvekit.load(name)
    said = words(delvekit.print_booklet(pack, ink="low")).casefold()
    for chapter in ("the story", "components", "set-up", "rules in brief", "glossary", "credits"):
        assert chapter in said
    assert ("adds or changes" in said) == (name == "party/fair")
    assert counted("dungeons", len(pack.own("dungeons"))) in said
    assert not [order.kind for order in selection.pool(pack) if "×" in counted(order.kind, 2)]


@pytest.mark.long
def test_the_booklet_says_which_figures_and_options_the_set_changes(tmp_path):
    (tmp_path / "set.yaml").write_text(
        "game: fighter\nname: Tough\nuses: [base]\n"
        "figures: {hero_hp: 8}\noptions: {scoring: false}\n"
    )
    said = words(delvekit.print_booklet(tmp_path))
    assert "A hero’s usual HP: 8, in place of 9." in said
    assert "Scoring: no, in place of yes." in said
    assert said.count("in place of") == 2 and "You also need the pieces" in said


def test_the_booklet_says_what_is_replaced_and_dropped_in_the_sets_language(tmp_path):
    (tmp_path / "set.yaml").write_text(
        "game: party\nname: Lean\nuses: [base]\nwithout: [Oven Salamander]\n"
        "figures: {trap_attempts: {thief: 3}, encounter_leeway: 4}\n"
        "monsters: [{name: Toll Troll, extends: toll-troll, hp: 30}]\n"
    )
    pack = delvekit.load(tmp_path, language="fr")
    pack = from_data(to_data(pack), "lean.pack.json")
    with speaking(pack):
        chapters = Chapters(get_game("party"), pack)
        added, brief = (
            [markup.plain(block["text"]).replace("\xa0", " ") for block in chapter()]
            for chapter in (chapters.added, chapters.in_brief)
        )
    assert added[-3] == "Essais contre un piège, Voleur : 3, au lieu de 2."
    assert f"prenez {pack.names['monsters']['toll-troll']} dans" in added[-2]
    assert added[-1].startswith("Jouez sans 1 monstre : Salamandre")
    assert any("un Voleur a 3 essais" in line for line in brief)


@pytest.mark.parametrize("game", ["party", "fighter", "onedeck", "lords", "petz"])
def test_every_figure_and_option_has_a_label_unless_play_never_reads_it(game):
    schema = game_schema(game)
    keys = {k for part in (schema.figures, schema.options) for k in schema.flat(part)["properties"]}
    unread = {
        "party": "difficulties encounter_leeway handicaps stalemate_bounces coin_mm",
        "fighter": "route clash_penalty stalemate_turns",
        "onedeck": "stalemate_rounds tokens",
        "lords": "search_limit",
        "petz": "cage_points",
    }
    assert get_game(game).labels.keys() == keys - {"typical", *unread[game].split()}


def folds(page):
    """In millimetres: where the upright folds lie and how long they are, then the level ones."""
    dashed = [line for line in page.lines if line["dash"] and line["dash"][0]]
    upright = sorted((e["x0"] / MM, e["height"] / MM) for e in dashed if e["width"] < 0.01)
    level = [(e["top"] / MM, e["width"] / MM) for e in dashed if e["height"] < 0.01]
    return upright, sorted(level)


def cut(page):
    black = [c for c in page.curves if c["stroke"] and tuple(c["stroking_color"]) == (0, 0, 0)]
    return max(black, key=lambda curve: curve["width"] * curve["height"])


@pytest.mark.parametrize(("style", "paper"), [("tuck", "a4"), ("sleeve", "letter")])
def test_a_box_measures_a_little_more_than_its_deck(tmp_path, style, paper):
    made = delvekit.print_box(deck(tmp_path, 40), style=style, thickness="0.5mm", paper=paper)
    (page,) = pages(made)
    upright, level = folds(page)
    edges = [cut(page)["x0"] / MM, *(x for x, _ in upright)]
    assert [b - a for a, b in pairwise(edges)] == pytest.approx([65, 21.5] * 2, abs=0.02)
    assert [length for _, length in upright] == pytest.approx([90.4] * 4, abs=0.02)
    ends = [b - a for a, b in pairwise(y for y, length in level if length > 60)]
    assert ends == pytest.approx([21.5, 90.4, 21.5] if style == "tuck" else [], abs=0.02)


@pytest.mark.parametrize(("count", "boxes", "sheets"), [(200, 1, 2), (601, 2, 4)])
def test_a_box_too_large_for_the_paper_is_halved_then_shared_out(tmp_path, count, boxes, sheets):
    made = delvekit.print_box(deck(tmp_path, count))
    assert (made.boxes, len(pages(made))) == (boxes, sheets)
    for page in pages(made):
        ((start, _), (end, _)), edge = folds(page)[0], cut(page)
        assert 0 < end - start - count / boxes * 0.35 < 2
        assert edge["x0"] > 6 * MM < edge["top"]
        assert page.width - edge["x1"] > 6 * MM < page.height - edge["bottom"]


def test_a_box_that_no_sheet_holds_is_refused(tmp_path):
    deck(tmp_path, more="print: {card: {size: 190mm x 260mm}}\n")
    assert delvekit.print_box(tmp_path).data == b""
    with pytest.raises(delvekit.UsageError, match="larger --paper"):
        delvekit.print_box(tmp_path, tmp_path / "box.pdf", kinds=["cards"])
    with pytest.raises(delvekit.UsageError, match=r"--thickness: '2' has no unit"):
        delvekit.print_box(tmp_path, thickness="2")
    assert not (tmp_path / "box.pdf").exists()
