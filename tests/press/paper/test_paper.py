"""Where things land on paper, measured in the file."""

import re

import pytest
from pytest import approx

import delvekit
from delvekit import ContentError, UsageError
from tests.press.pdfs import (
    BLUE,
    MM,
    PLAIN,
    POKER,
    RED,
    Box,
    boxes,
    chars_in,
    color_at,
    labelled,
    line_of,
    make_set,
    near,
    only_fault,
    pages,
    pdf_of,
    picture,
    plain_deck,
    text_of,
    tool,
)
from tests.support import bundled, run_cli


def many(count):
    return [f"N{number}" for number in range(count)]


@pytest.mark.parametrize(
    "options", [{}, {"gap": "2mm"}, {"bleed": "1mm"}, {"margin": "5mm,3mm,20mm,14mm"}]
)
def test_backs_mirror_their_fronts_and_the_empty_slots(tmp_path, options):
    data = pdf_of(plain_deck(tmp_path, "ABCD"), orientation="portrait", **options)
    front, back = pages(data)
    fronts, backs = labelled(front, RED), labelled(back, BLUE)
    assert list(fronts) == list("ABCD")
    assert list(backs) == list("cbad")
    assert backs["d"].x == approx(backs["a"].x)
    for name, box in fronts.items():
        assert backs[name.lower()] == approx(box._replace(x=210 - box.x - box.width), abs=0.01)


@pytest.mark.parametrize(
    ("orientation", "flip", "is_turned"),
    [
        ("portrait", "long", False),
        ("portrait", "short", True),
        ("landscape", "short", False),
        ("landscape", "long", True),
    ],
)
def test_each_flip_puts_the_back_behind_its_front(tmp_path, orientation, flip, is_turned):
    data = pdf_of(plain_deck(tmp_path, "A"), orientation=orientation, flip=flip)
    front, back = pages(data)
    (box,), (behind,) = boxes(front, RED), boxes(back, BLUE)
    x, y = front.width * MM - box.x - box.width, front.height * MM - box.y - box.height
    assert behind == approx(box._replace(y=y) if is_turned else box._replace(x=x), abs=0.01)
    a, _, _, d, _, _ = chars_in(back, behind)[0]["matrix"]
    assert (a < 0, d < 0) == (is_turned, is_turned)  # turned or upright, never mirrored
    assert f"/DuplexFlip{flip.title()}Edge".encode() in data
    assert f"fliponthe{flip}edge" in text_of(front)


def test_an_offset_moves_the_backs_alone(tmp_path):
    deck = plain_deck(tmp_path, "AB")
    before, after = pages(pdf_of(deck)), pages(pdf_of(deck, offset="1.5mm,-1mm"))
    assert boxes(after[0], RED) == boxes(before[0], RED)
    moved = [box._replace(x=box.x + 1.5, y=box.y - 1) for box in boxes(before[1], BLUE)]
    assert boxes(after[1], BLUE) == [approx(box, abs=0.01) for box in moved]


@pytest.mark.parametrize("flip", ["long", "short"])
def test_the_calibration_sheet_reads_the_offset_that_undoes_a_drift(tmp_path, flip):
    # An offset stands in for a printer whose backs drift 5 mm right and 10 mm up.
    run_cli("calibrate", "-o", tmp_path / "c.pdf", "--flip", flip, "--offset", "5mm,-10mm")
    front, back = pages((tmp_path / "c.pdf").read_bytes())
    x = next(line["x0"] for line in back.lines if line["height"] > 100)
    y = next(line["top"] for line in back.lines if line["width"] > 100)
    x, y = (front.width - x, y) if flip == "long" else (x, front.height - y)
    numbers = [
        w
        for w in front.extract_words()
        if re.fullmatch(r"-?\d+", w["text"]) and 300 < w["top"] < 600
    ]
    a = min((w for w in numbers if w["top"] > 500), key=lambda w: abs((w["x0"] + w["x1"]) / 2 - x))
    b = min(
        (w for w in numbers if w["top"] < 500), key=lambda w: abs((w["top"] + w["bottom"]) / 2 - y)
    )
    assert (a["text"], b["text"]) == ("-5", "10")


@pytest.mark.parametrize(("cards", "sheets"), [(8, 1), (9, 1), (10, 2), (18, 2)])
def test_a_deck_takes_no_more_sheets_than_it_needs(tmp_path, cards, sheets):
    deck = plain_deck(tmp_path, many(cards))
    both = pages(pdf_of(deck))
    assert len(both) == 2 * sheets
    assert sum(len(boxes(page, RED)) for page in both[::2]) == cards
    assert all(boxes(page, BLUE) for page in both[1::2])
    data = pdf_of(deck, backs="none")
    assert len(pages(data)) == sheets
    assert b"/Duplex" not in data
    assert b"/PrintScaling /None" in data


def test_an_empty_deck_between_others_adds_no_sheet(tmp_path):
    (tmp_path / "set.yaml").write_text(
        "game: party\nname: Gaps\ncharacters: []\nmonsters: []\nrooms: []\n"
        "cards: [{name: Ace, back: Reverse}]\ncoasters: [{name: Mat, back: Under}]\n"
    )
    texts = [text_of(page) for page in pages(pdf_of(tmp_path))]
    assert [text[:3] for text in texts] == ["Ace", "REV", "Mat", "UND"]


def test_one_sided_pieces_never_print_behind_one_another(tmp_path):
    files = {
        "layouts/cards.yaml": PLAIN,
        "layouts/coasters.yaml": "front: [{text: Mat}]\nsize: 150mm",
    }
    folder = make_set(
        tmp_path, files, cards=[{"name": "A", "back": "a"}], coasters=[{"name": "M", "count": 2}]
    )
    texts = [text_of(page) for page in pages(pdf_of(folder))]
    assert [text.startswith("Mat") for text in texts] == [False, False, True, False, True]
    assert "meanttobeempty" in texts[3]


@pytest.mark.parametrize(
    ("size", "paper", "bleed", "holds", "is_landscape"),
    [
        ("poker", "a4", "0", 9, False),
        ("poker", "letter", "0", 9, False),
        ("poker", "a4", "1/8in", 8, True),
        ("poker", "letter", "1/8in", 6, True),
        ("square", "a4", "0", 6, False),
        ("square", "letter", "0", 6, False),
        ("poker", "13in x 19in", "0", 25, False),
    ],
)
def test_the_paper_lies_the_way_that_holds_most(tmp_path, size, paper, bleed, holds, is_landscape):
    deck = plain_deck(tmp_path, many(26), print={"card": size})
    page = pages(pdf_of(deck, paper=paper, bleed=bleed, backs="none"))[0]
    found = boxes(page, RED)
    assert (len(found), page.width > page.height) == (holds, is_landscape)
    for box in found:
        edges = (
            box.x,
            box.y,
            page.width * MM - box.x - box.width,
            page.height * MM - box.y - box.height,
        )
        assert min(edges) > 6.34


@pytest.mark.parametrize(
    ("written", "size"),
    [
        ("poker", POKER),
        ("euro", (63, 88)),
        ("bridge", (57.15, 88.9)),
        ("tarot", (69.85, 120.65)),
        ("mini", (44.45, 63.5)),
        ("square", (88.9, 88.9)),
        ("circle", (88.9, 88.9)),
        ("Poker Landscape", (88.9, 63.5)),
        ("107mm", (107, 107)),
        ("2 x 3.25 in", (50.8, 82.55)),
    ],
)
def test_one_piece_a_page_has_its_trim_and_bleed_boxes(tmp_path, written, size):
    folder = make_set(tmp_path, cards=[{"name": "Ace", "text": "High."}], print={"card": written})
    found = pages(pdf_of(folder, single=True, bleed="3mm"))
    assert len(found) == 2
    for page in found:
        box = {
            k: [float(v) * MM for v in page.page_obj.attrs[k]]
            for k in ("MediaBox", "BleedBox", "TrimBox")
        }
        assert box["TrimBox"] == approx([3, 3, size[0] + 3, size[1] + 3], abs=0.01)
        assert (
            box["MediaBox"]
            == approx(box["BleedBox"])
            == [0, 0, approx(size[0] + 6), approx(size[1] + 6)]
        )


def test_bleed_runs_beyond_an_unchanged_trim_and_marks_stay_outside(tmp_path):
    data = pdf_of(plain_deck(tmp_path, "ABCDE"), bleed="3mm")
    page, image = pages(data)[0], picture(data)
    trims = [Box(b.x + 3, b.y + 3, b.width - 6, b.height - 6) for b in boxes(page, RED)]
    assert [trim[2:] for trim in trims] == [approx(POKER, abs=0.01)] * 5
    first = trims[0]
    assert color_at(image, first.x - 2.6, first.y - 2.6) == (255, 0, 0)
    assert color_at(image, first.x - 3.5, first.y + 20) == (255, 255, 255)
    ends = [(x * MM, y * MM) for line in page.lines for x, y in line["pts"]]
    assert not any(box.holds(*end) for box in boxes(page, RED) for end in ends)
    for trim in trims:
        for axis, cut in [
            (0, trim.x),
            (0, trim.x + trim.width),
            (1, trim.y),
            (1, trim.y + trim.height),
        ]:
            assert sum(end[axis] == approx(cut, abs=0.01) for end in ends) >= 4


def test_what_touches_the_cut_runs_into_the_bleed(tmp_path):
    layout = "front: [{shape: rectangle, box: [0, 0, w, 20], fill: '#00ff00'}]"
    folder = make_set(tmp_path, {"layouts/cards.yaml": layout}, cards=[{"name": "A"}])
    (page,) = pages(pdf_of(folder, single=True, bleed="3mm"))
    assert boxes(page, (0, 1, 0)) == [approx((0, 0, 69.5, 23), abs=0.01)]


@pytest.mark.parametrize("size", ["poker", "square", "100mm x 60mm"])
def test_folded_backs_coincide_with_their_fronts(tmp_path, size):
    data = pdf_of(plain_deck(tmp_path, "AB", print={"card": size}), backs="fold", bleed="2mm")
    (page,) = pages(data)
    (fold,) = [line for line in page.lines if max(line["width"], line["height"]) > 400]
    axis = 0 if fold["height"] > fold["width"] else 1
    at = fold[("x0", "top")[axis]] * MM
    backs = labelled(page, BLUE)
    assert len(backs) == 2
    for name, box in labelled(page, RED).items():
        mirrored = list(box)
        mirrored[axis] = 2 * at - box[axis] - box[axis + 2]
        assert backs[name.lower()] == approx(mirrored, abs=0.01)
        assert at - box[axis] - box[axis + 2] > 4.99
        assert (chars_in(page, backs[name.lower()])[0]["matrix"][0] < 0) == (axis == 1)
    assert b"/Duplex" not in data


def test_a_grid_beyond_the_paper_is_refused_with_both_sizes(tmp_path):
    deck = plain_deck(tmp_path, "A")
    with pytest.raises(UsageError, match=r"needs 254 × 355.6 mm.* has 197.3 × 284.3 mm"):
        pdf_of(deck, grid="4x4")
    assert len(boxes(pages(pdf_of(plain_deck(tmp_path, "ABC"), grid="2x1"))[0], RED)) == 2
    deck = plain_deck(tmp_path, "A", print={"grid": "4x4"})
    assert line_of(only_fault(deck)).strip() == "grid: 4x4"
    with pytest.raises(ContentError, match="needs 254"):
        pdf_of(deck)


@pytest.mark.parametrize("bleed", ["0", "2mm"])
def test_a_white_round_coaster_has_a_line_to_cut_along(tmp_path, bleed):
    files = {
        "layouts/coasters.yaml": "{stock: coaster, shape: round, background: '#fff', front: []}"
    }
    data = pdf_of(make_set(tmp_path, files, coasters=[{"name": "Blank"}]), bleed=bleed)
    (box,), image = boxes(pages(data)[0], (1, 1, 1)), picture(data, dpi=150)
    x, y = box.x + box.width / 2, box.y + box.height / 2
    for dx, dy in [(0.6, 0.8), (-0.8, 0.6), (-0.6, -0.8), (0.8, -0.6)]:
        across = [color_at(image, x + dx * r / 10, y + dy * r / 10) for r in range(441, 452)]
        assert min(max(color) for color in across) < 180
        assert color_at(image, x + dx * 43, y + dy * 43) == (255, 255, 255)


@pytest.mark.parametrize(
    ("shape", "corner", "near_corner"),
    [
        ("rectangle", True, True),
        ("rounded", False, True),
        ("round", False, False),
        ("hex", False, False),
    ],
)
def test_a_piece_is_coloured_out_to_its_shape(tmp_path, shape, corner, near_corner):
    data = pdf_of(plain_deck(tmp_path, "A", print={"card": {"size": "60mm", "shape": shape}}))
    (box,), image = boxes(pages(data)[0], RED), picture(data)
    is_red = [near(color_at(image, box.x + d, box.y + d), (255, 0, 0)) for d in (0.45, 4, 20)]
    assert is_red == [corner, near_corner, True]
    assert box.height == approx(51.96 if shape == "hex" else 60, abs=0.01)


def test_proof_mode_draws_trim_and_safe_lines(tmp_path):
    deck = plain_deck(tmp_path, "A", print={"card": {"shape": "rectangle"}})
    outlines = [r for r in pages(pdf_of(deck, proof=True, bleed="3mm"))[0].rects if r["stroke"]]
    assert [r["width"] * MM for r in outlines] == approx([63.5, 63.5 - 6.35], abs=0.01)
    assert [bool(r["dash"] and r["dash"][0]) for r in outlines] == [False, True]
    assert not [r for r in pages(pdf_of(deck, bleed="3mm"))[0].rects if r["stroke"]]


def test_the_ruler_in_the_margin_is_true(tmp_path):
    for paper in ("a4", "letter"):
        page = pages(pdf_of(plain_deck(tmp_path, many(9)), paper=paper))[0]
        assert max(max(line["width"], line["height"]) for line in page.lines) * MM == approx(
            50, abs=0.01
        )


def test_a_piece_larger_than_the_paper_is_tiled_at_full_size(tmp_path):
    found = pages(pdf_of(plain_deck(tmp_path, "A", print={"card": "300mm x 400mm"}), backs="none"))
    assert len(found) == 4
    crosses = []
    for page in found:
        (whole,) = boxes(page, RED)
        assert whole[2:] == approx((300, 400), abs=0.01)
        rings = [c for c in page.curves if c["width"] * MM == approx(3.2, abs=0.01)]
        on_piece = {
            (round(c["x0"] * MM - whole.x, 1), round(c["top"] * MM - whole.y, 1)) for c in rings
        }
        crosses += on_piece
    assert len(crosses) == 16
    assert all(crosses.count(cross) == 2 for cross in crosses)  # once on each side of a join
    assert "row2of2,column1of2" in text_of(found[2])


def test_small_tokens_of_several_sizes_share_a_sheet(tmp_path):
    layout = PLAIN.replace("stock: card", 'size: "{{ piece.data.size }}"')
    cards = [
        {"name": f"T{size}", "back": "t", "count": 5, "data": {"size": size}}
        for size in (15, 20, 30)
    ]
    front, back = pages(pdf_of(make_set(tmp_path, {"layouts/cards.yaml": layout}, cards=cards)))
    found = boxes(front, RED)
    assert (len(found), len(boxes(back, BLUE))) == (15, 15)
    ends = [(x * MM, y * MM) for line in front.lines for x, y in line["pts"]]
    ends += [(box.x + 0.1, box.y + 0.1) for box in found]
    assert all(sum(box.holds(*end) for end in ends) == 1 for box in found)


@pytest.mark.parametrize(
    "options",
    [
        {},
        {"backs": "fold", "ink": "low", "shape": "hex"},
        {"single": True, "bleed": "3mm", "proof": True, "shape": "round", "theme": "gazette"},
    ],
)
def test_qpdf_and_poppler_find_nothing_wrong(tmp_path, options):
    file = tmp_path / "out.pdf"
    delvekit.print_pdf("party", file, ids=[p["id"] for p in _one_of_each()], **options)
    assert tool("qpdf", "--check", file).stderr == b""
    assert tool("pdftoppm", "-r", 10, file).stderr == b""
    fonts = tool("pdffonts", file).stdout.decode().splitlines()[2:]
    assert fonts
    assert all(line.split()[-5:-2] == ["yes"] * 3 for line in fonts)  # embedded, subset, searchable
    assert b"PDF/X" not in file.read_bytes()


def _one_of_each():
    return [pieces[0] for pieces in bundled("party").pieces.values() if pieces]


def test_a_last_row_goes_under_other_pieces_and_not_on_a_sheet_of_its_own(tmp_path):
    layout = PLAIN.replace("stock: card", 'size: "{{ piece.data.size }}"')
    cards = [
        {"name": size, "back": "t", "count": count, "data": {"size": size}}
        for size, count in [("poker", 10), ("70mm", 1)]
    ]
    made = pages(pdf_of(make_set(tmp_path, {"layouts/cards.yaml": layout}, cards=cards)))
    assert [len(boxes(page, RED)) for page in made] == [9, 0, 2, 0]
    assert [len(boxes(page, BLUE)) for page in made] == [0, 9, 0, 2]
