"""The bundled layouts and themes, on the bundled content."""

import json

import jsonschema
import pytest
import yaml
from PIL import ImageStat

import delvekit
from delvekit.bundled import CONTENT, SCHEMA, TEMPLATES
from delvekit.checks import check_paths
from delvekit.press import geometry, icons, selection
from delvekit.press.colors import contrast
from delvekit.press.faces.compositor import Compositor
from delvekit.press.marks import Group, Run
from delvekit.press.pdf import raster
from delvekit.press.settings import themes
from delvekit.press.theme import Theme
from tests.press.pdfs import MM, middle, pages, pdf_of, picture, text_of, tool
from tests.support import bundled, pack_of

LAYOUTS = TEMPLATES / "layouts"
GAMES = sorted(folder.parent.name for folder in CONTENT.glob("*/base"))
TONES = "red orange yellow green teal blue purple pink brown grey".split()  # noqa: SIM905
SAMPLE = """
game: party
name: Secret Name
characters:
  - {name: Cooper, race: dwarf, class: cleric, hp: 11, damage: 2, defense: 1,
     bonus: {against: undead, damage: 2}}
monsters:
  - {name: Cork Golem, level: 3, hp: 14, damage: 4, types: [large]}
  - {name: Vintner, level: boss, hp: 20, damage: 5}
rooms:
  - {name: Wine Rack, level: 2}
treasures:
  - {name: Corkscrew, kind: valuable, gems: 4, only: [cleric]}
cards:
  - {name: Tab, type: Debt, stats: {owed: 3}, text: Pay it., flavor: Soon., color: teal}
"""


@pytest.fixture(scope="module")
def sample():
    return pack_of(SAMPLE)


def test_bundled_layouts_are_what_a_designer_could_write():
    validator = jsonschema.Draft7Validator(json.loads((SCHEMA / "layout.schema.json").read_bytes()))
    files = [file for file in LAYOUTS.rglob("*.yaml") if file.stem != "symbols"]
    faults = [
        f"{file.relative_to(LAYOUTS)}: {error.json_path}: {error.message[:100]}"
        for file in files
        for error in validator.iter_errors(yaml.load(file.read_bytes(), yaml.CSafeLoader))
    ]
    assert files
    assert faults == []


@pytest.mark.parametrize("game", GAMES)
def test_every_symbol_has_an_outline(game):
    assert all(icons.outline(icon.glyph) for icon in icons.symbols(game).values())


@pytest.mark.parametrize("game", ["custom", *GAMES])
@pytest.mark.parametrize("name", themes())
def test_the_promised_pairs_of_colours_can_be_read(name, game):
    color = Theme(name, {}, {}, game=game).color
    pairs = {
        "T T-dark T-frame": "paper white",
        "paper white": "ink muted T T-dark",
        "T-pale": "ink muted T-dark",
        "T-soft T-vivid": "ink",
        "T-panel T-pattern T-halo": "T-figure",
        "T-frame": "T-trim",
    }
    assert [
        (ground, text)
        for tone in TONES
        for grounds, texts in pairs.items()
        for ground in grounds.replace("T", tone).split()
        for text in texts.replace("T", tone).split()
        if contrast(color(ground), color(text)) < 4.5
    ] == []


def test_contrast_is_measured_as_wcag_does():
    assert contrast((0, 0, 0), (255, 255, 255)) == pytest.approx(21)
    assert contrast((0x76,) * 3, (255, 255, 255)) == pytest.approx(4.54, abs=0.005)


def without_text(marks, matrix, runs):
    kept = []
    for mark in marks:
        if isinstance(mark, Run) and not mark.is_echo:
            runs.append((mark, matrix))
        elif isinstance(mark, Group):
            inner = geometry.then(mark.matrix or geometry.IDENTITY, matrix)
            kept.append(mark._replace(marks=without_text(mark.marks, inner, runs)))
        else:
            kept.append(mark)
    return tuple(kept)


def unreadable(pack, options):
    """Text that does not fit, or that has under 4.5:1 against the pixels beneath its letters."""
    compositor, found, seen = Compositor(pack, options), {}, set()
    for kind, piece, _ in selection.own(pack):
        *faces, problems = compositor.compose(kind, piece)
        found |= {(kind, p.message): piece["id"] for p in problems if p.severity == "error"}
        for face in (face for face in faces if face and face not in seen):
            seen.add(face)
            runs, dpi = [], 72
            ground = face._replace(marks=without_text(face.marks, geometry.IDENTITY, runs))
            image = raster.render(ground, pack.assets, dpi, raster.size_at(face, dpi))
            for run, matrix in runs:
                ratios = []
                for letter, place in run.places():
                    at = geometry.apply(geometry.then(place, matrix), letter.advance / 2, 0.3)
                    pixel = image.getpixel([int(v * dpi / 25.4) for v in at])
                    ratios += [contrast(run.color, pixel)] * (letter.text != " ")
                # A hairline may cross a letter; the ground is what most of them lie on.
                if ratios and sorted(ratios)[len(ratios) // 4] < 4.5:
                    found.setdefault((kind, run.color), (piece["id"], run.text))
    return found


@pytest.mark.parametrize("options", [{}, {"theme": "gazette"}, {"ink": "low"}, {"shape": "round"}])
def test_text_can_be_read_on_what_lies_beneath_it(sample, options):
    assert unreadable(sample, options) == {}


def test_the_measure_of_contrast_notices_pale_text():
    pack = pack_of(
        "{game: custom, name: P, print: {colors: {ink: '#bbb'}}, cards: [{name: A, text: Faint}]}"
    )
    assert list(unreadable(pack, {}).values()) == [("a", "Faint")]


@pytest.mark.long
@pytest.mark.parametrize("options", [{}, {"theme": "gazette"}, {"ink": "low"}], ids=str)
@pytest.mark.parametrize("game", [*GAMES, "party/fair"])
def test_every_bundled_piece_fits_and_can_be_read(game, options):
    assert unreadable(bundled(game), options) == {}


@pytest.mark.parametrize(
    "options", [{"shape": "round"}, {"shape": "hex"}, {"shape": "round", "theme": "gazette"}]
)
def test_partys_base_set_fits_every_shape(options):
    pack = bundled("party")
    compositor = Compositor(pack, options, sets_type=False)
    assert [
        p
        for kind, piece, _ in selection.own(pack)
        for p in compositor.compose(kind, piece).problems
    ] == []


def test_every_bundled_pet_fits_a_wheel():
    pack = bundled("petz")
    compositor = Compositor(pack, sets_type=False)
    wheels = [compositor.compose("pets", {**pet, "layout": "pet-wheel"}) for pet in pack.of("pets")]
    assert {(wheel.front.stock.height, *wheel.problems) for wheel in wheels} == {(101,)}


def test_a_combat_card_shows_its_speed_only_if_it_has_a_spell():
    ids = ["dramatic-pause", "rude-gesture", "compulsory-purchase"]
    found = pages(pdf_of(bundled("lords"), ids=ids, single=True, backs="none"))
    counts = [(text_of(page).count("Fast"), text_of(page).count("Slow")) for page in found]
    assert counts == [(0, 0), (2, 0), (0, 2)]


@pytest.mark.long
def test_all_bundled_content_prints_sound_files(tmp_path):
    for checked in check_paths([CONTENT], fit=False):
        if delvekit.print_pdf(checked.pack, tmp_path / "a.pdf").data:
            assert tool("qpdf", "--check", tmp_path / "a.pdf").stderr == b""
            assert tool("pdftoppm", "-r", 5, tmp_path / "a.pdf").stderr == b""


@pytest.mark.parametrize("shape", ["square", "round"])
def test_a_coaster_has_its_numbers_and_limits_where_the_rules_put_them(sample, shape):
    def page(id):
        return pages(pdf_of(sample, ids=[id], single=True, shape=shape))[0]

    golem = page("cork-golem")
    numbers = {
        word["text"]: middle(word) for word in golem.extract_words() if word["top"] * MM < 36
    }
    rim = {"MONSTER"} if shape == "round" else set()
    assert numbers.keys() == {"14", "4", "3", *rim}
    assert numbers["3"][1] > numbers["4"][1] + 12
    assert numbers["14"][0] > 60 > 30 > numbers["4"][0]
    assert "LEVEL3·LARGE" in text_of(golem)
    cooper = [w["text"] for w in page("cooper").extract_words() if w["top"] * MM < 36]
    assert sorted(filter(str.isdigit, cooper)) == ["1", "11", "2"]
    treasure = page("corkscrew")
    assert "".join(c["text"].strip() for c in treasure.chars if middle(c)[0] < 13) == "CLERICONLY"
    gems = [curve for curve in treasure.curves if 4.4 < curve["width"] * MM < 5.1]
    gems = [gem for gem in gems if 28 < middle(gem)[1] < 48 and gem["height"] * MM > 4]
    assert len(gems) == 4
    image = picture(pdf_of(sample, ids=["corkscrew"], single=True, shape=shape), dpi=200)
    for gem in gems:
        box = [gem[side] * 200 / 72 for side in ("x0", "top", "x1", "bottom")]
        red, green, blue = min((color for _, color in image.crop(box).getcolors(9999)), key=sum)
        assert blue > red > green


def test_backs_show_kind_and_level_and_nothing_of_their_set(sample):
    backs = pages(
        pdf_of(sample, kinds=["characters", "monsters", "rooms", "treasures"], single=True)
    )[1::2]
    assert [text_of(page) for page in backs] == [
        "CHARACTER",
        "MONSTER3",
        "MONSTERBOSS",
        "ROOM2",
        "TREASURE",
    ]
    base = bundled("party")
    other = next(monster for monster in base.of("monsters") if monster["level"] == 3)
    ours = Compositor(sample).compose("monsters", sample.piece("monsters", "cork-golem"))
    assert ours.back == Compositor(base).compose("monsters", other).back


def test_low_ink_has_no_fills_and_still_tells_kinds_and_colours_apart(sample):
    def coverage(ink):
        data = pdf_of(sample, ids=["cork-golem"], single=True, ink=ink)
        return 1 - ImageStat.Stat(picture(data, dpi=60).convert("L")).mean[0] / 255

    assert coverage("low") < 0.08 < 0.3 < coverage("full")
    found = pages(pdf_of(sample, ids=["cork-golem", "wine-rack"], single=True, ink="low"))
    assert [text_of(page) for page in found[1::2]] == ["MONSTER3", "ROOM2"]
    rims = [
        max((c for c in page.curves if c["stroke"]), key=lambda c: c["width"])
        for page in found[::2]
    ]
    (red, green, _), (less_red, more_green, _) = (rim["stroking_color"] for rim in rims)
    assert red > green
    assert more_green > less_red
    for page in found:
        filled = [
            s
            for s in page.rects + page.curves
            if s["fill"] and s["non_stroking_color"] != (1, 1, 1)
        ]
        assert all(shape["width"] * MM < 7.1 for shape in filled)


def test_a_dungeon_shows_its_counts_and_boss_and_spoils_nothing_else():
    pack = pack_of("""
        game: party
        name: Cellar
        uses: [base]
        monsters: [{name: Cork Golem, level: 2, hp: 6, damage: 1}]
        dungeons:
          - name: Downstairs
            story: Mind your head.
            levels: [3, [{monster: cork-golem}]]
            boss: {name: The Landlord, owned: true}
    """)
    text = text_of(pages(pdf_of(pack, kinds=["dungeons"], single=True))[0])
    assert all(part in text for part in ("Level1×3Level2×1", "Boss:TheLandlord", "Mindyourhead."))
    assert "Golem" not in text
