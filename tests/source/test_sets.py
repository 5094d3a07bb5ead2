"""Folders, uses, without, extends and files."""

import io

import pytest
from PIL import Image

import delvekit
from delvekit.source.names import slug
from tests.source.helpers import CUSTOM, PARTY, at, card, check_files, load_files, monster, only
from tests.support import bundled, diagnostics_of, pack_of, write_files


def names(pack, kind="cards"):
    return [piece["name"] for piece in pack.of(kind)]


def cards(*written, name=None, more=""):
    head = f"game: custom\nname: {name}\n" if name else ""
    return f"{head}{more}\ncards: [{', '.join(f'{{name: {each}}}' for each in written)}]\n"


def picture(color="red"):
    buffer = io.BytesIO()
    Image.new("RGB", (900, 900), color).save(buffer, "PNG")
    return buffer.getvalue()


@pytest.mark.parametrize(
    ("name", "id"),
    [
        ("The Miller's  Ghost!", "the-millers-ghost"),
        ("Łucja’s Lantern", "łucjas-lantern"),
        ("Cafe\u0301_No. 2", "café-no-2"),
        ("Straße", "strasse"),
        ("हिन्दी राजा", "हिन्दी-राजा"),
        ("?!", ""),
    ],
)
def test_the_default_id(name, id):
    assert slug(name) == id


def test_two_pieces_with_one_id_show_both_places(tmp_path):
    (found,) = check_files(tmp_path, {"set.yaml": card("name: Rat"), "b.yaml": cards("RAT!")})
    assert (found.code, found.place.file) == ("duplicate-id", "b.yaml")
    assert [(place.file, place.line) for place, _ in found.related] == [("set.yaml", 4)]


@pytest.mark.parametrize("text", [CUSTOM + "id: ../up", card("name: A\nid: a/b")])
def test_an_id_cannot_be_a_path(text):
    assert only(text).code == "wrong-type"


FOLDER = {
    "set.yaml": cards("Main", name="Deck"),
    "b.yml": cards("b"),
    "Z.yaml": cards("Z"),
    "a/deep/c.yaml": cards("c"),
    ".hidden.yaml": cards("no"),
    ".git/x.yaml": cards("no"),
    "output/x.yaml": cards("no"),
    "solo.yaml": cards("Solo", name="Solo"),
    "inner/set.yaml": cards("Inner", name="Inner"),
    "inner/more.yaml": cards("More"),
}


@pytest.mark.parametrize("path", [".", "set.yaml", "a/deep/c.yaml"])
def test_a_folder_set_reads_its_files_in_code_point_order(path, tmp_path):
    assert names(load_files(tmp_path, FOLDER, path)) == ["Main", "Z", "c", "b"]


def test_a_set_inside_a_set_stays_separate(tmp_path):
    assert names(load_files(tmp_path, FOLDER, "solo.yaml")) == ["Solo"]
    assert names(load_files(tmp_path, FOLDER, "inner/more.yaml")) == ["Inner", "More"]


def test_any_other_folder_means_every_set_below_it(tmp_path):
    bad = card("name: A\ncount: x")
    files = {"a.yaml": bad, "x/y/set.yaml": bad, "ci.yaml": "on: [push", ".venv/c.yaml": bad}
    assert [found.place.file for found in check_files(tmp_path, files)] == [
        "a.yaml",
        "x/y/set.yaml",
    ]
    with pytest.raises(delvekit.UsageError, match="several sets"):
        delvekit.load(tmp_path)


def test_a_folder_without_a_set_is_an_error(tmp_path):
    assert [found.code for found in check_files(tmp_path, {"a.yaml": cards("A")})] == ["no-set"]


def test_an_existing_path_beats_a_bundled_name(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert delvekit.load("party").id == "party"
    write_files(tmp_path, {"party/set.yaml": CUSTOM})
    assert delvekit.load("party").id == "test"


def test_uses_is_transitive_and_brings_figures_and_words_but_no_settings(tmp_path):
    files = {
        "top.yaml": "game: party\nname: Top\nuses: lib/mid.yaml\n"
        "figures: {trap_attempts: {bard: 3}}",
        "lib/mid.yaml": "game: party\nname: Mid\nuses: [base]\ntypes: [Soggy]\n"
        "figures: {encounter_leeway: 5, difficulties: {hard: {levels: 4}}}\n"
        "options: {drinking: true}\nprint: {paper: letter}",
    }
    pack = load_files(tmp_path, files, "top.yaml")
    assert pack.pieces == bundled("party").pieces
    assert "soggy" in pack.words["types"]
    assert pack.figures["encounter_leeway"] == 5
    assert pack.figures["difficulties"]["hard"] == {"levels": 4, "encounters": 12}
    assert pack.figures["trap_attempts"] == {"thief": 2, "bard": 3}
    assert (pack.options["drinking"], pack.print["settings"]) == (False, {})


def test_a_misspelt_figure_is_located():
    found = only(PARTY + "figures:\n  difficulties:\n    hard: {levls: 4}\n")
    assert at(found) == ("unknown-field", 5, 12)


LIBRARY = {"lib.yaml": cards("Rat, text: Old, stats: {a: 1}", "Bat", name="Lib")}


def test_an_own_piece_replaces_a_used_one_with_a_note(tmp_path):
    files = LIBRARY | {
        "my.yaml": cards("Rat, extends: rat, count: 2", name="My", more="uses: lib.yaml")
    }
    (found,) = check_files(tmp_path, files, "my.yaml")
    assert (found.severity, found.code) == ("note", "replaces")
    rat, bat = load_files(tmp_path, {}, "my.yaml").of("cards")
    assert (rat["origin"], rat["text"], rat["count"], bat["origin"]) == ("my", "Old", 2, "lib")


@pytest.mark.parametrize("without", ["RAT", "[rat]", "{cards: [Rat]}"])
def test_without_drops_a_used_piece_that_can_still_be_extended(without, tmp_path):
    more = f"uses: lib.yaml\nwithout: {without}"
    files = LIBRARY | {"my.yaml": cards("Mouse, extends: rat", name="My", more=more)}
    assert names(load_files(tmp_path, files, "my.yaml")) == ["Mouse", "Bat"]


def test_without_suggests_the_near_piece(tmp_path):
    files = LIBRARY | {"my.yaml": CUSTOM + "uses: lib.yaml\nwithout: [ratt]"}
    assert [found.hint for found in check_files(tmp_path, files)] == ["Did you mean 'rat'?"]


def test_a_dungeon_goes_with_its_dropped_boss():
    dungeon = bundled("party").of("dungeons")[0]
    pack = pack_of(f"{PARTY}uses: base\nwithout: {{monsters: {dungeon['boss']['monster']}}}")
    assert pack.find("dungeons", dungeon["id"]) is None
    assert pack.of("dungeons")


@pytest.mark.parametrize("uses", ["[a.yaml, b.yaml]", "[b.yaml, a.yaml, lib.yaml]"])
def test_a_set_that_is_reached_twice_is_no_clash(uses, tmp_path):
    files = LIBRARY | {
        "a.yaml": cards("Rat, text: New", name="A", more="uses: lib.yaml"),
        "b.yaml": cards(name="B", more="uses: ./lib.yaml"),
        "my.yaml": f"{CUSTOM}uses: {uses}",
    }
    assert load_files(tmp_path, files, "my.yaml").piece("cards", "rat")["text"] == "New"


@pytest.mark.parametrize(
    ("more", "codes"),
    [("", ["clash"]), ("without: rat", []), ("cards: [{name: Rat}]", ["replaces"])],
)
def test_a_clash_between_used_sets_must_be_settled(more, codes, tmp_path):
    files = {
        "a.yaml": cards("Rat", name="A"),
        "my.yaml": f"{CUSTOM}uses: [a.yaml, lib.yaml]\n{more}",
    }
    assert [found.code for found in check_files(tmp_path, LIBRARY | files, "my.yaml")] == codes


@pytest.mark.parametrize(("more", "codes"), [("", ["clash"]), ("figures: {coin_mm: 22}", [])])
def test_used_sets_that_differ_on_a_figure_clash(more, codes, tmp_path):
    files = {f"{n}.yaml": f"game: party\nname: S{n}\nfigures: {{coin_mm: {n}}}" for n in (20, 30)}
    files["my.yaml"] = f"{PARTY}uses: [20.yaml, 30.yaml]\n{more}"
    assert [found.code for found in check_files(tmp_path, files, "my.yaml")] == codes


def test_a_set_cannot_have_the_id_of_one_that_it_uses():
    assert only("game: party\nname: Party\nuses: base").code == "clash"


def test_sets_that_use_each_other_are_one_located_error(tmp_path):
    files = {
        "a.yaml": cards(name="A", more="uses: b.yaml"),
        "b.yaml": cards(name="B", more="uses: a.yaml"),
    }
    (found,) = check_files(tmp_path, files)
    assert (found.place.file, *at(found)) == ("b.yaml", "cycle", 3, 7)


def test_extends_merges_mappings_replaces_lists_and_null_removes():
    text = f"""{PARTY}characters:
  - {{name: Kid, extends: PIP, bonus: {{against: evil}}, flavor: null, abilities: {{manual: Nap.}}}}
  - name: Pip
    id: pip
    owned: true
    race: elf
    class: thief
    hp: 5
    damage: 1
    flavor: Small.
    bonus: {{against: [fire, slow], damage: 3}}
    abilities: {{name: Song, manual: Sing.}}
"""
    kid = pack_of(text).of("characters")[0]
    assert (kid["id"], kid["owned"], kid["hp"]) == ("kid", False, 5)
    assert kid["bonus"] == {"against": ["evil"], "damage": 3}
    assert "flavor" not in kid
    assert [(each["manual"], each.get("name")) for each in kid["abilities"]] == [("Nap.", None)]


def test_a_shorthand_merges_as_the_mapping_that_it_means():
    text = cards("A, back: Relic", "B, extends: a, back: {icon: key}", name="T")
    assert pack_of(text).of("cards")[1]["back"] == {"name": "Relic", "icon": "key"}


def test_a_long_chain_of_extends_resolves():
    chain = [f"C{n}, extends: c{n + 1}" for n in range(1500)]
    assert pack_of(cards(*chain, "C1500, count: 7", name="T")).of("cards")[0]["count"] == 7


@pytest.mark.parametrize(
    "written", [["A, extends: a"], ["A, extends: b", "B, extends: a", "C, extends: a"]]
)
def test_a_circle_of_extends_is_one_error(written):
    assert only(cards(*written, name="T")).code == "cycle"


def test_an_inline_owned_piece_joins_the_set_and_can_be_named_elsewhere():
    pack = pack_of(f"""{PARTY}uses: base
dungeons:
  - {{name: One, levels: [1], boss: my dragon}}
  - {{name: Two, levels: [1], boss: {{name: My Dragon, owned: true}}}}
  - {{name: Three, levels: [1], boss: {{monster: {{name: My Dragon, owned: true}}}}}}
""")
    assert [each["boss"]["monster"] for each in pack.own("dungeons")] == ["my-dragon"] * 3
    assert [(each["id"], each["owned"]) for each in pack.own("monsters")] == [("my-dragon", True)]


def test_an_inline_piece_must_be_owned():
    found = only(f"{PARTY}dungeons: [{{name: D, levels: [1], boss: {{name: Dragon}}}}]")
    assert "owned: true" in found.hint


@pytest.mark.parametrize("art", ["art\\Rat.PNG", "./art/rat.png", "art/../art/rat.png"])
def test_art_is_found_alike_on_every_system(art, tmp_path):
    pack = load_files(
        tmp_path, {"set.yaml": card(f"name: A\nart: {art}"), "art/rat.png": picture()}
    )
    assert pack.assets == {pack.of("cards")[0]["art"]: tmp_path / "art/rat.png"}


def test_missing_art_names_the_near_file(tmp_path):
    files = {"set.yaml": card("name: A\nart: art/rat.jpg"), "art/rat.png": picture()}
    (found,) = check_files(tmp_path, files)
    assert (*at(found), found.hint) == ("missing-file", 5, 10, "Did you mean 'art/rat.png'?")


def test_inherited_art_is_the_used_sets(tmp_path):
    files = {
        "lib/set.yaml": cards("Rat, art: a.png", name="Lib"),
        "lib/a.png": picture("blue"),
        "my/set.yaml": cards("Big Rat, extends: rat", name="My", more="uses: ../lib"),
        "my/a.png": picture(),
    }
    assert list(load_files(tmp_path, files, "my").assets.values()) == [tmp_path / "lib/a.png"]


@pytest.mark.parametrize("art", ["../a.png", "{folder}/a.png", "C:\\a.png", "link.png", "up/a.png"])
def test_art_outside_the_set_is_refused(art, tmp_path):
    text = card(f"name: A\nart: {art.format(folder=tmp_path)}")
    write_files(tmp_path, {"my/solo.yaml": text, "a.png": picture()})
    (tmp_path / "my/link.png").symlink_to(tmp_path / "a.png")
    (tmp_path / "my/up").symlink_to(tmp_path)
    assert [found.code for found in delvekit.check(tmp_path / "my/solo.yaml")] == ["outside-set"]


def test_a_linked_file_of_pieces_outside_the_set_is_not_read(tmp_path):
    write_files(tmp_path, {"my/set.yaml": CUSTOM, "private.yaml": "secret: word"})
    (tmp_path / "my/more.yaml").symlink_to(tmp_path / "private.yaml")
    (tmp_path / "my/loop").symlink_to(tmp_path / "my")
    assert [found.code for found in delvekit.check(tmp_path / "my")] == ["outside-set"]


def test_a_newer_format_is_refused_before_anything_else():
    assert [f.code for f in diagnostics_of(monster(hp="x") + "format: 2")] == ["newer-format"]
