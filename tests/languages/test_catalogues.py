"""Writing a catalogue, keeping it up to date, and what `check` says of it."""

import json
import subprocess
import sys

import pytest

import delvekit
from delvekit.languages import po
from delvekit.pack import storage
from tests.languages.pseudo import fill
from tests.press.pdfs import pages, text_of
from tests.support import run_cli, write_files

SET = """
    game: custom
    name: Deck
    cards:
      - {name: Fog, text: It is thick.}
      - {name: Rain}
"""
FRENCH = {"Deck": "Paquet", "Fog": "Brume", "It is thick.": "Elle est épaisse.", "Rain": "Pluie"}


@pytest.fixture
def folder(tmp_path):
    write_files(tmp_path, {"set.yaml": SET})
    fill(tmp_path, "fr", lambda text: FRENCH.get(text, text))
    return tmp_path


def edit(path, old, new):
    text = path.read_text("utf-8")
    assert old in text
    path.write_text(text.replace(old, new), "utf-8")


def catalogue(folder):
    return folder / "translations" / "fr.po"


def reported(folder, **more):
    """Each diagnostic's code and severity, and the line of the catalogue that it points at."""
    lines = catalogue(folder).read_text("utf-8").splitlines()
    found = delvekit.check(folder, **more)
    assert all(each.place.file.endswith("fr.po") for each in found)
    return [(each.code, each.severity, lines[each.place.line - 1][:20]) for each in found]


def test_a_whole_translation_is_checked_printed_and_left_as_it_is(folder):
    before = catalogue(folder).read_bytes()
    assert delvekit.check(folder) == []
    assert delvekit.translate(folder, "FR").missing == 0
    assert catalogue(folder).read_bytes() == before
    printed = delvekit.print_pdf(folder, language="fr", backs="none")
    assert "Elleestépaisse." in text_of(pages(printed.data)[0])


def test_a_built_pack_prints_in_its_language_without_the_catalogue(folder):
    assert run_cli("build", ".", "--language", "fr", cwd=folder).exit_code == 0
    catalogue(folder).unlink()
    pack = folder / "output" / "deck" / "deck.pack.json"
    assert "entailleréelle" in text_of(pages(delvekit.print_pdf(pack).data)[0])
    with pytest.raises(delvekit.UsageError, match="name its set"):
        delvekit.load(pack, language="de")


@pytest.mark.parametrize(
    "damage", [{"plurals": {"2": "1/n"}}, {"entries": [["", "{a}", "{a.b}"]]}], ids=str
)
def test_a_stored_catalogue_that_could_not_be_filled_in_is_a_damaged_pack(folder, damage):
    data = storage.to_data(delvekit.load(folder, language="fr"))
    data["print"]["translation"] |= damage
    (folder / "a.json").write_text(json.dumps(data | {"hash": storage.digest(data)}))
    assert [each.code for each in delvekit.check(folder / "a.json")] == ["damaged-pack"]


def test_a_changed_text_keeps_its_translation_and_comment_as_fuzzy_and_is_not_printed(folder):
    edit(catalogue(folder), "#. cards/fog: text", "# Ask Ann.\n#. cards/fog: text")
    edit(folder / "set.yaml", "It is thick.", "It is thin.")
    assert {code for code, *_ in reported(folder)} == {"missing-translation", "stale-translation"}
    assert delvekit.translate(folder, "fr").stale == 1
    entry = po.read(catalogue(folder)).messages["text", "It is thin."]
    assert (entry.string, entry.user_comments) == ("Elle est épaisse.", ["Ask Ann."])
    assert reported(folder) == [("stale-translation", "warning", 'msgstr "Elle est épa')]
    assert delvekit.load(folder, language="fr").piece("cards", "fog")["text"] == "It is thin."


def test_a_removed_piece_s_translation_comes_back_with_it(folder):
    edit(folder / "set.yaml", "- {name: Rain}", "# gone")
    assert delvekit.translate(folder, "fr").retired == 1
    assert delvekit.check(folder) == []
    edit(folder / "set.yaml", "# gone", "- {name: Rain}")
    assert delvekit.translate(folder, "fr").missing == 0
    assert delvekit.load(folder, language="fr").names["cards"]["rain"] == "Pluie"


@pytest.mark.parametrize(
    ("old", "new", "code", "line", "severity"),
    [
        ('"Pluie"', '""', "missing-translation", 'msgstr ""', "warning"),
        ('"Pluie"', '"brume"', "broken-translation", 'msgstr "brume"', "error"),
        ("épaisse.", "épaisse " * 400, "text-overflow", 'msgstr "Elle est épa', "error"),
        ("Elle est épaisse.", "[nosuch]", "unknown-icon", 'msgstr "[nosuch]"', "error"),
        ('"Pluie"', "Pluie", "unreadable-translation", "msgstr Pluie", "error"),
    ],
    ids=["missing", "namesake", "overflow", "icon", "unquoted"],
)
def test_a_fault_is_a_warning_at_its_entry_and_may_stop_its_language(
    folder, old, new, code, line, severity
):
    edit(catalogue(folder), old, new)
    assert reported(folder) == [(code, "warning", line)]
    assert reported(folder, language="fr") == [(code, severity, line)]


def test_printing_blames_the_catalogue_for_text_that_no_longer_fits(folder):
    edit(catalogue(folder), "épaisse.", "épaisse " * 400)
    with pytest.raises(delvekit.ContentError, match=r"fr\.po:\d+:1: In fr, card 'Fog'"):
        delvekit.print_pdf(folder, language="fr")


ENTRY = 'msgid "a"\nmsgstr "b"\n'


@pytest.mark.parametrize(
    ("text", "line"),
    [
        (ENTRY + ENTRY, 3),
        (ENTRY + 'msgid "c"\n', 3),
        (ENTRY + 'msgstr "c"\n', 3),
        (ENTRY + "#~ junk\n", 3),
        ('msgid ""\nmsgstr "POT-Creation-Date: \\t1\\n"\n', 1),
        (ENTRY + "<<<<<<< HEAD\n", 3),
        ('msgid "a"\nmsgstr "say "b""\n', 2),
        ('msgid "a"\nmsgstr “b”\n', 2),
        ('msgid "a"\nmsgid_plural "as"\nmsgstr[0] "b"\nmsgstr[5] "c"\n', 1),
        ('msgid ""\nmsgstr ""\n"Plural-Forms: nplurals=2; plural=open(1);\\n"\n', 3),
    ],
)
def test_a_file_that_would_lose_something_is_refused_at_its_line_and_left_alone(
    tmp_path, text, line
):
    write_files(tmp_path, {"set.yaml": SET, "translations/fr.po": text})
    with pytest.raises(delvekit.ContentError) as caught:
        delvekit.translate(tmp_path, "fr")
    assert [(d.code, d.place.line) for d in caught.value.diagnostics] == [
        ("unreadable-translation", line)
    ]
    assert catalogue(tmp_path).read_text("utf-8") == text


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_catalogue_is_read_as_windows_saves_it(tmp_path, encoding):
    data = 'msgctxt "name"\r\nmsgid\t"Fog"\r\nmsgstr  "Purée"  \r\n'.encode(encoding)
    write_files(tmp_path, {"set.yaml": SET, "translations/fr.po": data})
    assert delvekit.load(tmp_path, language="fr").names["cards"]["fog"] == "Purée"


def test_a_set_inherits_from_those_that_it_uses_and_may_overrule_them(folder, tmp_path_factory):
    text = f"game: custom\nname: More\nuses: [{folder}]\ncards: [{{name: Hail}}]"
    more = write_files(tmp_path_factory.mktemp("more"), {"set.yaml": text})
    listed = po.read(delvekit.translate(more, "fr-ca").path)
    assert listed.path.name == "fr_CA.po"
    assert {text for context, text in listed.messages if context == "name"} == {"More", "Hail"}
    listed.path.write_text('msgctxt "name"\nmsgid "Rain"\nmsgstr "Mouille"\n')
    names = delvekit.load(more, language="fr-CA").names["cards"]
    assert names == {"hail": "Hail", "fog": "Brume", "rain": "Mouille"}


def test_sets_that_share_a_folder_get_a_catalogue_each(tmp_path):
    write_files(tmp_path, {"a.yaml": SET, "b.yaml": SET.replace("Deck", "Other")})
    made = [
        delvekit.translate(tmp_path / name, "fr").path.name for name in ["a.yaml", "b.yaml"] * 2
    ]
    assert made == ["fr.po", "b.fr.po"] * 2


def test_a_catalogue_that_is_a_link_out_of_the_set_is_not_read(folder, tmp_path_factory):
    outside = catalogue(folder).rename(tmp_path_factory.mktemp("out") / "fr.po")
    catalogue(folder).symlink_to(outside)
    with pytest.raises(delvekit.ContentError, match="outside"):
        delvekit.load(folder, language="fr")


@pytest.mark.parametrize(
    ("words", "message"),
    [
        (["translate", ".", "--language", "../x"], "not a language's code"),
        (["translate", "party", "--language", "de"], "bundled set cannot be changed"),
        (["print", ".", "--language", "de", "-o", "a.pdf"], "no translation into 'de'"),
    ],
)
def test_a_language_that_cannot_be_had_is_explained(tmp_path, words, message):
    result = run_cli(*words, cwd=write_files(tmp_path, {"set.yaml": SET}))
    assert result.exit_code == 2
    assert message in result.output


def test_babel_is_not_imported_to_check_a_plain_set_or_to_open_a_translated_pack(folder):
    pack = delvekit.compile(folder, folder / "output", language="fr")
    script = f"import delvekit, sys; delvekit.check({str(pack)!r}); print('babel' in sys.modules)"
    assert subprocess.check_output([sys.executable, "-c", script], text=True) == "False\n"


def test_an_empty_catalogue_is_reported_and_can_be_filled_again(folder):
    catalogue(folder).write_text(" \n")
    assert any("This file is empty" in each.message for each in delvekit.check(folder))
    assert delvekit.translate(folder, "fr").missing == len(FRENCH)
    assert "Language: fr" in catalogue(folder).read_text("utf-8")
    assert not any("is empty" in each.message for each in delvekit.check(folder))
