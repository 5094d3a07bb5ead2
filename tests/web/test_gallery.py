from io import BytesIO
from urllib.parse import unquote

import pdfplumber
import pytest
from PIL import Image

import delvekit
from delvekit.press.export.images import Preview
from delvekit.web.routes import gallery
from tests.output.test_kits import CROWDED
from tests.support import write_files
from tests.web.workbench import SET

OWN = ["monsters-damp-newt", "monsters-cork-golem", "rooms-wine-rack"]


def edit(visitor, folder, old, new):
    path = folder / "set.yaml"
    assert old in path.read_text()
    path.write_text(path.read_text().replace(old, new))
    visitor.site.live.reload()
    return visitor.see("/")


def concerned(page):
    return [tag["id"] for tag in page.all(tag="li") if "concerned" in tag.get("class", "")]


def png(color):
    data = BytesIO()
    Image.new("RGB", (1200, 1200), color).save(data, "PNG")
    return data.getvalue()


def test_a_piece_is_shown_front_and_back_as_the_press_draws_it(visit, folder):
    visitor = visit()
    faces, press = visitor.see("/").faces, Preview(delvekit.load(folder))
    for name, back in {"Damp Newt": False, "Damp Newt, the back": True}.items():
        printed = press.png("monsters", "damp-newt", back, dpi=25.4 * 5.5)
        assert visitor.get(faces[name]).content == printed


@pytest.mark.parametrize(
    ("query", "found"),
    [
        ({}, OWN),
        ({"kind": "rooms"}, OWN[2:]),
        ({"level": "1"}, [OWN[0], OWN[2]]),
        ({"kind": "monsters", "level": "2"}, OWN[1:2]),
        ({"q": "ELAN newt"}, OWN[:1]),
        ({"q": "alderman"}, []),
        ({"kind": "characters", "level": "boss"}, OWN),
        ({"q": "alderman", "used": "yes", "level": "boss"}, ["monsters-the-rat-alderman"]),
    ],
)
def test_search_and_filters(visit, query, found):
    assert visit().see("/", **query).pieces == found


def test_a_long_gallery_has_pages(visit, monkeypatch):
    monkeypatch.setattr(gallery, "PAGE", 2)
    visitor = visit()
    assert [visitor.see("/", page=n).pieces for n in (1, 2, 9)] == [OWN[:2], OWN[2:], OWN[2:]]


def test_only_the_face_that_changed_has_a_new_address(visit, folder):
    visitor = visit()
    before = visitor.see("/").faces
    after = edit(visitor, folder, "hp: 4", "hp: 5").faces
    assert [name for name in before if before[name] != after[name]] == ["Damp Newt"]
    themed = edit(visitor, folder, "uses:", "print: {theme: gazette}\nuses:").faces
    assert not set(themed.values()) & set(after.values())


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("hp: 9", "hp: lots"),
        ("hp: 9", "hp: 9: 9"),
        ("hp: 9", "hp: 9\n    icon: no-such-icon"),
        ("hp: 9", "hp: 9\n    flavor: " + "Far too long. " * 140),
    ],
    ids=["schema", "yaml", "icon", "fit"],
)
def test_while_broken_the_last_good_gallery_stays_with_what_check_says(visit, folder, old, new):
    visitor = visit()
    good = visitor.see("/")
    broken = edit(visitor, folder, old, new)
    assert broken.faces == good.faces and "last good version" in broken.text
    assert concerned(broken) == ["piece-monsters-cork-golem"]
    assert visitor.site.live.version.diagnostics == delvekit.check(folder)
    assert broken.text.count(delvekit.check(folder)[0].message) == 2
    mended = edit(visitor, folder, new, old)
    assert "No problems" in mended.text and not concerned(mended)


def test_a_new_broken_piece_is_not_blamed_on_the_one_that_had_its_lines(visit, folder):
    page = edit(visit(), folder, "monsters:\n", "monsters:\n  - {name: Imp, hp: lots}\n")
    assert "Imp" in page.text and not concerned(page)


@pytest.mark.parametrize(
    ("old", "new", "marked"),
    [
        ("monsters:\n", "monsters:\n  - name: Imp\n    hp: 2: 2\n", []),
        ("rooms:\n", "rooms:\n  - {name: Attic, level: [1}\n", []),
        ("level: 1}", "level: 1]}", ["piece-rooms-wine-rack"]),
        (
            "  - name: Damp Newt\n",
            "  - name: Imp\n" + "    # to do\n" * 5 + "  - name: Damp Newt\n    icon: a: b\n",
            ["piece-monsters-damp-newt"],
        ),
    ],
)
def test_a_syntax_slip_marks_only_the_piece_that_it_is_in(visit, folder, old, new, marked):
    page = edit(visit(), folder, old, new)
    assert "last good version" in page.text and concerned(page) == marked


def test_search_finds_the_words_of_a_layout_and_of_a_back(visit, folder):
    visitor = visit()
    assert visitor.see("/", q="level monster").pieces == OWN[:2]
    edit(visitor, folder, "hp: 4", "hp: 4\n    reverse: Cork Golem")
    assert OWN[0] in visitor.see("/", q="golem").pieces


def test_the_print_page_shows_the_sets_warnings_before_anything_is_printed(visit, folder):
    visitor = visit()
    assert not visitor.see("/print").all(id="cautions")
    write_files(folder, {"set.yaml": SET.encode("cp1252")})
    visitor.site.live.reload()
    (warning,) = delvekit.check(folder)
    assert warning.severity == "warning" and warning.message in visitor.see("/print").text


def test_a_set_that_starts_broken_or_goes_missing_is_waited_for(visit, folder):
    text = (folder / "set.yaml").read_text()
    (folder / "set.yaml").write_text(text.replace("hp: 9", "hp: lots"))
    visitor = visit()
    assert "1 error" in visitor.see("/").text
    for address in ("/print", "/simulate", "/play"):
        assert "Mend them first" in visitor.see(address).text
        assert visitor.post(address).status_code == 400
    assert edit(visitor, folder, "hp: lots", "hp: 9").pieces == OWN
    folder.rename(folder.with_name("gone"))
    visitor.site.live.reload()
    page = visitor.see("/")
    assert page.pieces == OWN and "There is no file" in page.text


def test_the_last_good_art_stays_when_its_file_is_swapped_for_a_link(visit, folder, tmp_path):
    write_files(tmp_path, {"cellar/newt.png": png("#00ff00"), "private.png": png("#0000ff")})
    visitor = visit()
    edit(visitor, folder, "hp: 4", "hp: 4\n    art: newt.png")
    (folder / "newt.png").unlink()
    (folder / "newt.png").symlink_to(tmp_path / "private.png")
    page = edit(visitor, folder, "hp: 4", "hp: 4")
    face = Image.open(BytesIO(visitor.get(page.faces["Damp Newt"]).content))
    assert face.getpixel((face.width // 2, face.height // 4))[:3] == (0, 255, 0)
    assert "outside the set" in page.text


def test_an_owned_piece_is_listed_without_a_face(visit, folder):
    page = edit(visit(), folder, "level: 1}", "owned: true}")
    assert "You own this piece" in page.text and "Wine Rack" not in page.faces


def test_the_pdf_is_the_one_that_print_makes(visit, folder):
    visitor = visit()
    options = {"paper": "letter", "backs": "none", "ink": "low", "bleed": "3mm", "shape": "round"}
    answer = visitor.post("/print", data=options)
    assert answer.content == delvekit.print_pdf(folder, **options).data
    name = "cellar-paper-letter-backs-none-bleed-3mm-ink-low-shape-round.pdf"
    assert answer.headers["content-disposition"].endswith(name)
    assert answer.headers["delvekit-advice"].endswith("on one side.")
    kit = visitor.post("/print", data={"pieces": "kit:trouble-in-the-cellar"})
    with pdfplumber.open(BytesIO(kit.content)) as pdf:
        assert "Trouble in the Cellar" in pdf.pages[-1].extract_text()


@pytest.mark.parametrize("silence", ["", "silence: [left-out-of-kit]\n"])
def test_the_pdf_of_a_kit_names_what_it_leaves_out_unless_that_is_silenced(visit, folder, silence):
    visitor = visit()
    write_files(folder, {"set.yaml": silence + CROWDED.replace("Midge", "Komár ř")})
    visitor.site.live.reload()
    said = unquote(visitor.post("/print", data={"pieces": "kit:den"}).headers["delvekit-warnings"])
    assert said == "" if silence else ("leaves out" in said and "Komár ř" in said)
    assert "--pool" not in said


def test_a_bad_print_option_is_said_in_words(visit):
    page = visit().send_form("/print", paper="papyrus")
    assert page.response.status_code == 400 and "papyrus" in page.text
