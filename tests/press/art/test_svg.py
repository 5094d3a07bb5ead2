"""SVG art from drawing programs, web pages and strangers."""

import base64

import pytest
from PIL import Image

import delvekit
from delvekit import limits
from tests.press.art.test_art import BLUE, GREEN, RED, SVG, colors_at, drawn, with_art
from tests.press.pdfs import line_of, make_set, only_fault, saved

SQUARE = '<rect width="2" height="2" fill="red"/>'
DOT = "data:image/png;base64," + base64.b64encode(saved(Image.new("RGB", (9, 9), BLUE))).decode()
PICTURE = '<image width="2" height="2" href="%s"/>'
FILTERED = '<filter id="f"><feImage href="%s"/></filter><g filter="url(#f)">' + SQUARE + "</g>"


def svg_set(folder, body, **fields):
    return with_art(folder, "a.svg", SVG % body, **fields)


@pytest.mark.parametrize("holder", [PICTURE, FILTERED], ids=["image", "filter"])
@pytest.mark.parametrize(
    "link",
    [
        "#/../../private.png",
        "#\\..\\..\\private.png",
        "data:image/png;/../../../private.png",
        "data:image/png;#,/../../../private.png",
        "\xa0data:image/png;,/../../../private.png",
    ],
)
def test_a_path_that_looks_like_a_part_or_like_data_is_refused(tmp_path, holder, link):
    found = only_fault(svg_set(tmp_path, holder % link))
    assert (found.code, found.severity) == ("bad-art", "error")
    assert "another file" in found.message


def test_a_missing_part_is_not_looked_for_among_files(tmp_path, monkeypatch):
    (tmp_path / "#blue").write_bytes(saved(Image.new("RGB", (9, 9), BLUE)))
    monkeypatch.chdir(tmp_path)
    assert colors_at(drawn(svg_set(tmp_path / "set", FILTERED % "#blue")), (25, 25)) == [GREEN]


@pytest.mark.parametrize(
    "body",
    [
        PICTURE % DOT,
        FILTERED % DOT,
        '<defs><rect id="b" width="2" height="2" fill="blue"/></defs>' + FILTERED % "#b",
        '<defs><rect id="a/b" width="2" height="2" fill="blue"/></defs><use href="#a/b"/>',
    ],
    ids=["image", "filter", "filter-part", "use"],
)
def test_embedded_pictures_and_the_files_own_parts_are_drawn(tmp_path, body):
    assert colors_at(drawn(svg_set(tmp_path, body)), (25, 25)) == [BLUE]


def test_groups_nest_as_far_as_the_limit_and_no_further(tmp_path):
    def nested(groups):
        return svg_set(tmp_path / str(groups), "<g>" * groups + SQUARE + "</g>" * groups)

    assert colors_at(drawn(nested(254)), (25, 25)) == [RED]
    found = only_fault(nested(255))
    assert (found.code, line_of(found).strip()) == ("limit", "art: a.svg")
    assert "nesting in an SVG" in found.message


@pytest.mark.parametrize(
    "part",
    [
        '<mask id="p{}"><rect width="2" height="2" mask="url(#p{})"/></mask>',
        '<pattern id="p{}" width="1" height="1"><rect width="2" height="2" fill="url(#p{})"/>'
        "</pattern>",
    ],
    ids=["masks", "patterns"],
)
def test_parts_that_refer_to_one_another_in_a_circle_are_an_error(tmp_path, part):
    parts = "".join(part.format(n, (n + 1) % 3) for n in range(3))
    user = '<rect width="2" height="2" fill="url(#p0)"/>' + '<g mask="url(#p0)">' + SQUARE + "</g>"
    found = only_fault(svg_set(tmp_path, parts + user))
    assert (found.code, line_of(found).strip()) == ("bad-art", "art: a.svg")


def test_a_drawing_that_never_ends_is_stopped(tmp_path, monkeypatch):
    monkeypatch.setattr(limits, "SVG_TIME", limits.SVG_TIME._replace(most=1))
    links = zip("abc", "bcb", strict=True)
    parts = "".join(f'<linearGradient id="{a}" href="#{b}"/>' for a, b in links)
    found = only_fault(svg_set(tmp_path, parts + '<rect width="2" height="2" fill="url(#a)"/>'))
    assert found.code == "limit"


@pytest.mark.parametrize(
    "size",
    [
        'viewBox="0 0 2.5 3.5"',
        'viewBox="0,0,2.5,3.5" width="100%" height="100%"',
        'viewBox="0 0 2.5 3.5" width="2.5in" height="3.5in"',
        'viewBox="0 0 2.5 3.5" height="3.5"',
        'width="2.5px" height="3.5px"',
    ],
)
def test_a_size_in_fractions_keeps_its_shape_and_its_middle(tmp_path, size):
    halves = '<path d="M0 0h1.25v3.5H0z" fill="red"/><path d="M1.25 0h1.25v3.5H1.25z" fill="blue"/>'
    image = drawn(
        with_art(tmp_path, "a.svg", f"<svg {size}>{halves}</svg>", data={"fit": "contain"})
    )
    # 50 mm high, so from 7.1 mm to 42.9 mm across.
    across = [(x, 49) for x in (6, 8, 24, 26, 42, 44)]
    assert colors_at(image, *across) == [GREEN, RED, RED, BLUE, BLUE, GREEN]


def rect(attributes):
    return f'<rect width="2" height="2" {attributes}/>'


@pytest.mark.parametrize(
    "body",
    [
        "<style>:root{--a: blue}</style>" + rect('fill="var(--a)"'),
        "<style>/* x */ svg{--b:#00f;--a:var(--b)} .c{fill:var(--a,red)}</style>"
        + rect('class="c"'),
        "<style>:root{--a:red;--a:rgb(0,0,255);fill:var(--a)}</style>" + rect(""),
        rect('style="fill: var(--unset, rgb(0, 0, 255))"'),
        rect('fill="var(--unset, var(--nor-this, blue))"'),
        rect('style="--unused: red; fill: blue"'),
        rect('style="fill: light-dark(rgb(0, 0, 255), rgb(9, 9, 9))"'),
        rect('fill="blue"') + "<flowRoot><flowPara/></flowRoot>",
        "<switch><foreignObject requiredExtensions='x'>a</foreignObject>"
        + rect('fill="blue"')
        + "</switch>",
    ],
)
def test_styles_of_web_pages_are_drawn_as_a_browser_does(tmp_path, body):
    folder = svg_set(tmp_path, body)
    assert delvekit.check(folder) == []
    assert colors_at(drawn(folder), (25, 25)) == [BLUE]


@pytest.mark.parametrize(
    ("body", "says"),
    [
        ("<flowRoot><flowPara>Toll</flowPara></flowRoot>", "flowRoot"),
        (
            '<foreignObject><p xmlns="http://www.w3.org/1999/xhtml">Toll</p></foreignObject>',
            "foreign",
        ),
        (rect('fill="var(--a)"'), "never sets"),
        ('<g style="--a: red">' + rect('fill="var(--a)"') + "</g>", "only a part"),
        ("<style>:root{--a:var(--a) var(--a) var(--a)}</style>" + rect('fill="var(--a)"'), "var("),
        (rect('fill="oklch(0.6 0.2 30)"'), "oklch"),
        (rect('fill="rgb(255 0 0 / 50%)"'), "rgb"),
    ],
)
def test_what_is_not_drawn_as_a_browser_does_is_a_warning(tmp_path, body, says):
    found = only_fault(svg_set(tmp_path, body))
    assert (found.code, found.severity) == ("svg-unsupported", "warning")
    assert says in found.message
    assert line_of(found).strip() == "art: a.svg"


@pytest.mark.parametrize("key", ["icons", "images"])
def test_a_named_svg_is_warned_of_once_at_its_setting(tmp_path, key):
    files = {"a.svg": SVG % "<flowRoot>Toll</flowRoot>"}
    if key == "images":
        files["layouts/cards.yaml"] = "front: [{image: toll}]"
    cards = [{"name": name, "text": "[toll]"} for name in "AB"]
    found = only_fault(make_set(tmp_path, files, cards=cards, print={key: {"toll": "a.svg"}}))
    assert (found.code, line_of(found).strip()) == ("svg-unsupported", "toll: a.svg")


@pytest.mark.parametrize("holder", [PICTURE, FILTERED], ids=["image", "filter"])
@pytest.mark.parametrize(
    "link", [DOT[:-40], "data:image/png;base64,", "data:image/jpeg;base64,bm8=", "data:image/png,a"]
)
def test_a_damaged_embedded_picture_is_a_warning(tmp_path, holder, link):
    found = only_fault(svg_set(tmp_path, holder % link))
    assert (found.code, found.severity) == ("svg-unsupported", "warning")
    assert "embedded picture that is damaged" in found.message


@pytest.mark.parametrize(
    "link",
    [DOT.replace("png", "jpeg", 1), DOT.rstrip("="), DOT[:40] + "&#10; " + DOT[40:]],
    ids=["another format", "unpadded", "wrapped"],
)
def test_an_embedded_picture_is_read_as_a_browser_reads_it(tmp_path, link):
    folder = svg_set(tmp_path, PICTURE % link)
    assert delvekit.check(folder) == []
    assert colors_at(drawn(folder), (25, 25)) == [BLUE]
