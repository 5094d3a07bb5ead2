"""A designer's own layouts."""

import json

import pytest
from pytest import approx

import delvekit
from delvekit.bundled import SCHEMA
from delvekit.press.layout import fields
from tests.press.pdfs import (
    MM,
    RED,
    boxes,
    color_at,
    line_of,
    make_set,
    middle,
    only_fault,
    pages,
    pdf_of,
    picture,
    text_of,
)


def laid_out(folder, layout, cards=None, more=None, **keys):
    files = {"layouts/cards.yaml": layout, **(more or {})}
    return make_set(folder, files, cards=cards or [{"name": "Ace"}], **keys)


def front(folder):
    return pages(pdf_of(folder, single=True))[0]


def test_the_schema_and_the_elements_have_the_same_fields():
    definitions = json.loads((SCHEMA / "layout.schema.json").read_bytes())["definitions"]
    shared = {*fields.REPEAT, *fields.UNREAD}
    every = {name for kind, own in fields.KINDS.items() for name in (kind, *own)}
    assert set(definitions["element"]["properties"]) == every | shared | set(fields.PLACING)
    assert set(definitions["paragraph"]["properties"]) == shared | set(fields.PARAGRAPH)


def test_a_box_takes_numbers_lengths_percentages_and_expressions(tmp_path):
    layout = """
    size: 100 x 50
    let: {far: "{{ near * 2 }}", near: 4}
    front:
      - box: [10, 10, 80, 30]
        group: [{shape: rectangle, fill: "#f00", box: [0.5in, 50%, w / 4, "max(far, 3)"]}]
      - {shape: rectangle, fill: "#f00", at: [50%, 45, 4]}
    """
    found = boxes(front(laid_out(tmp_path, layout)), RED)
    assert found == [approx((22.7, 25, 20, 8), abs=0.01), approx((48, 43, 4, 4), abs=0.01)]


def test_conditions_and_repeats_follow_each_piece(tmp_path):
    layout = """
    front:
      - {text: "{{ s.key }}={{ s.value }}/{{ loop.length }}", for: piece.stats, as: s,
         if: s.value > 0, columns: 2, box: [5, 5, 50, 20]}
      - {text: Rare, if: "piece.type == 'rare'"}
    """
    cards = [
        {"name": "A", "stats": {"z": 1, "y": 0, "x": 3}, "type": "rare"},
        {"name": "B", "stats": {"z": 2}},
    ]
    first, second = pages(pdf_of(laid_out(tmp_path, layout, cards), single=True))
    assert (text_of(first), text_of(second)) == ("z=1/3x=3/3Rare", "z=2/1")
    assert [round(middle(c)[1] / 5) for c in first.chars if c["text"] == "="] == [2, 4]


def test_values_that_are_equal_but_print_differently_are_not_confused(tmp_path):
    cards = [{"name": str(n), "data": {"v": v}} for n, v in enumerate([1, True, [1, 2], 1])]
    found = pages(
        pdf_of(laid_out(tmp_path, 'front: [{text: "{{ piece.data.v }}"}]', cards), single=True)
    )
    assert [text_of(page) for page in found] == ["1", "yes", "12", "1"]


def test_sideways_text_fills_its_box_as_written(tmp_path):
    page = front(
        laid_out(tmp_path, "front: [{text: Up the left edge, rotate: -90, box: [4, 5, 6, 70]}]")
    )
    xs, ys = zip(*map(middle, page.chars), strict=True)
    assert 4 < min(xs) <= max(xs) < 10
    assert list(ys) == sorted(ys, reverse=True)


def test_shapes_lines_and_rows_land_where_they_are_put(tmp_path):
    layout = """
    size: 100mm
    front:
      - {shape: sector, box: [0, 0, 60, 60], start: 0, end: 90, inner: 15, fill: "#f00"}
      - {shape: polygon, points: [[60, 60], [90, 60], [90, 90]], fill: "#00f"}
      - {line: [[5, 90], [40, 90]], arrow: end, thickness: 2, stroke: "#0f0"}
      - {boxes: [{fill: "#f00"}, {fill: "#00f", span: 2}], box: [0, 70, 59, 8],
         slots: 6, align: left}
    """
    image = picture(pdf_of(laid_out(tmp_path, layout), single=True), dpi=60)
    red, green, blue, white = (255, 0, 0), (0, 255, 0), (0, 0, 255), (255, 255, 255)
    expected = {
        (46, 14): red, (35, 25): white, (14, 14): white, (85, 65): blue, (65, 85): white,
        (34, 88.3): green, (10, 88.3): white, (5, 74): red, (27, 74): blue, (33, 74): white,
    }  # fmt: skip
    assert {at: color_at(image, *at) for at in expected} == expected


def test_a_row_of_icons_shrinks_to_hold_its_count(tmp_path):
    page = front(
        laid_out(tmp_path, "front: [{icons: 'mdi:square', count: 8, box: [10, 10, 40, 10]}]")
    )
    icons = page.rects + page.curves
    assert len(icons) == 8
    assert (icons[0]["x0"] * MM, icons[-1]["x1"] * MM) == approx((10, 50), abs=0.01)


def test_extending_changes_by_id_adds_and_removes(tmp_path):
    base = """
    let: {word: old, other: kept}
    front:
      - group: [{id: one, text: "{{ word }}{{ other }}"}]
      - {id: two, text: gone}
    back: [{text: behind}]
    """
    child = """
    extends: base
    let: {word: new}
    front: [{id: one, caps: true}, {id: two, if: false}, {text: added}]
    back: none
    """
    (page,) = pages(
        pdf_of(laid_out(tmp_path, child, more={"layouts/base.yaml": base}), single=True)
    )
    assert text_of(page) == "NEWKEPTadded"


def test_extending_its_own_name_means_the_bundled_layout(tmp_path):
    assert (
        text_of(front(laid_out(tmp_path, "{extends: cards, front: [{text: More}]}"))) == "AceMore"
    )


def test_a_parts_values_are_defaults(tmp_path):
    part = '{let: {a: one, b: two}, front: [{text: "{{ a }}{{ b }}"}]}'
    folder = laid_out(
        tmp_path, "front: [{use: tag}, {use: tag, let: {b: 2}}]", more={"layouts/tag.yaml": part}
    )
    assert text_of(front(folder)) == "onetwoone2"


def test_a_piece_may_choose_the_layout_of_its_back(tmp_path):
    cards = [{"name": "A", "back": {"layout": "rear"}}]
    folder = make_set(tmp_path, {"layouts/rear.yaml": 'front: [{text: "{{ side }}"}]'}, cards=cards)
    assert [text_of(page) for page in pages(pdf_of(folder, single=True))] == ["A", "back"]


def test_a_sets_colours_and_shades_replace_the_themes(tmp_path):
    settings = {"colors": {"Moss": "#ff0000"}, "shades": {"half": {"mix": "#0000ff", "by": 40}}}
    folder = laid_out(tmp_path, "{background: moss-half, front: []}", print=settings)
    assert color_at(picture(pdf_of(folder, single=True), dpi=20), 30, 30) == (153, 0, 102)


@pytest.mark.parametrize(
    ("element", "says"),
    [
        ("{text: a, colour: red}", "colour"),
        ("{text: a, color: rde}", "no colour 'rde'"),
        ("{text: a, font: titel}", "no font"),
        ("{text: a, fill: red}", "not a field of this element"),
        ("{text: a, icon: key}", "both"),
        ("{box: [0, 0, 1, 1]}", "does not say"),
        ("{id: titel, size: 3}", "has the id"),
        ("{icon: kye}", "no icon"),
        ("{image: frame}", "no image"),
        ("{shape: cirlce}", "not a shape"),
        ("{use: nothing}", "no layout"),
        ("{use: loop}", "circle"),
        ('{text: "{{ peice.name }}"}', "'peice'"),
        ('{text: "{{ piece.name "}', "not a template"),
        ('{text: "{% if a %}"}', "not a template"),
        ('{text: "{{ 1 + }}"}', "not an expression"),
        ('{text: "{{ 1e400 }}"}', "cannot be worked out"),
        ('{text: "{{ 1 / 0 }}"}', "division by zero"),
        ('{text: "{{ piece.name | shout }}"}', "shout"),
        ('{text: "{{ piece.name.upper() }}"}', "cannot be worked out"),
        ("{text: a, box: [0, 0, piece.wide, 9]}", "should be a number"),
        ("{text: a, box: [0, 0, -4, 9]}", "-4 wide"),
        ("{line: [[1, 2]]}", "at least 2"),
        ("{text: a, let: {w: 3}}", "already means"),
        ('{text: a, let: {x: "{{ y }}", y: "{{ x }}"}}', "one another"),
        ("{text: Far too much for this, box: [5, 5, 5, 5]}", "does not fit"),
        ("{text: \"{{ 'a' * 10000000000 }}\"}", "template work"),
        ('{text: "{{ 9 ** 999999999 }}"}', "cannot be worked out"),
        ("{shape: circle, for: 99999999999}", "template work"),
        ("{for: 5000, group: [{shape: plain, for: 5000}]}", "template work"),
        ('{shape: plain, for: 5000, if: "range(4000) | length > item"}', "template work"),
    ],
)
def test_a_mistake_in_a_layout_is_one_error_at_its_line(tmp_path, element, says):
    more = {"layouts/loop.yaml": "front: [{use: cards}]"} if "loop" in element else {}
    folder = laid_out(
        tmp_path, f"size: poker\nfront:\n  - {element}\n", [{"name": "A"}, {"name": "B"}], more
    )
    found = only_fault(folder)
    assert says in found.message
    assert found.severity == "error"
    assert found.place.file.endswith("loop.yaml") or line_of(found) == f"  - {element}"


def test_python_cannot_be_reached_from_a_layout(tmp_path):
    reaches = "{{ piece.name.__class__ }}{{ (range)['__globals__'] }}{{ [1].__class__ }}"
    layout = f'front: [{{text: "a{reaches}"}}]'
    assert text_of(front(laid_out(tmp_path, layout))) == "a"


def test_layouts_that_extend_in_a_circle_are_refused(tmp_path):
    folder = make_set(tmp_path, {"layouts/a.yaml": "extends: b", "layouts/b.yaml": "extends: a"})
    assert {line_of(found) for found in delvekit.check(folder) if "circle" in found.message} == {
        "extends: a",
        "extends: b",
    }


def test_a_misspelt_field_is_a_warning(tmp_path):
    layout = 'front:\n  - text: "{{ piece.stats.cots }}{{ piece.flavor }}"'
    found = only_fault(laid_out(tmp_path, layout, [{"name": "A", "stats": {"cost": 1}}]))
    assert (found.severity, found.place.line, found.hint) == ("warning", 2, "Did you mean 'cost'?")


@pytest.mark.parametrize(
    ("field", "value", "code"),
    [
        ("layout", "crads", "unknown-layout"),
        ("color", "grene", "unknown-color"),
        ("icon", "kye", "unknown-icon"),
    ],
)
def test_a_pieces_own_mistake_is_located_on_the_piece(tmp_path, field, value, code):
    found = only_fault(make_set(tmp_path, cards=[{"name": value, field: value}]))
    assert (found.code, line_of(found).strip()) == (code, f"{field}: {value}")


@pytest.mark.parametrize(
    ("settings", "line"),
    [
        ({"card": "pokre"}, "card: pokre"),
        ({"card": "63 x 88"}, "card: 63 x 88"),
        ({"coaster": {"size": "1mm"}}, "size: 1mm"),
        ({"paper": "b9"}, "paper: b9"),
        ({"bleed": "-3mm"}, "bleed: -3mm"),
        ({"offset": "1mm"}, "offset: 1mm"),
        ({"theme": "tavren"}, "theme: tavren"),
        ({"colors": {"moss": "greenish"}}, "moss: greenish"),
        ({"sizes": {"crads": "mini"}}, "crads: mini"),
        ({"paper": "40mm"}, "paper: 40mm"),
    ],
)
def test_a_bad_setting_is_an_error_at_its_line(tmp_path, settings, line):
    assert (
        line_of(only_fault(make_set(tmp_path, cards=[{"name": "A"}], print=settings))).strip()
        == line
    )


@pytest.mark.parametrize("shape", ["rounded", "round", "hex"])
@pytest.mark.parametrize("size", ["poker", "mini", "tarot", "square", "poker landscape"])
def test_the_free_form_card_suits_every_size_and_shape(tmp_path, size, shape):
    card = {
        "name": "Toll Bridge",
        "type": "Place",
        "stats": {"cost": 3, "hp": 12},
        "text": "Pay 1 [coin].",
    }
    folder = make_set(tmp_path, cards=[card], print={"card": {"size": size, "shape": shape}})
    assert delvekit.check(folder) == []
