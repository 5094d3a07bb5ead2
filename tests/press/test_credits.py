import io

import pdfplumber
import pytest

import delvekit
from delvekit.pack import from_data, to_data
from delvekit.press.credits import credits_of
from tests.support import write_files

CARDS = "game: custom\nname: {}\ncards: [{{name: {}}}]\n"
ABOUT = """
version: "2"
author: Zoë <b>
license: CC BY 4.0
description: |
  Two
  lines.
url: https://example.org/bog
credits: ["Art: the Trial Press"]
"""


def load(folder, own="", used=""):
    (folder / "fen.yaml").write_text(CARDS.format("Fen", "Reed") + used, "utf-8")
    main = folder / "bog.yaml"
    main.write_text(CARDS.format("Bog", "Frog") + "uses: [fen.yaml]\n" + own, "utf-8")
    return delvekit.load(main)


def test_a_sets_makers_reach_its_pack_its_credits_and_its_pdf(tmp_path):
    built = load(tmp_path, ABOUT, "author: Fen Press\ncredits: Reeds by Fen Press")
    pack = from_data(to_data(built), tmp_path / "bog.pack.json")
    found = credits_of(pack)
    assert found[:4] == [
        ("set", "Bog, version 2, by Zoë <b> (CC BY 4.0)", "https://example.org/bog"),
        ("sets", "Uses: Fen, by Fen Press", ""),
        ("art", "Art: the Trial Press", ""),
        ("art", "Reeds by Fen Press", ""),
    ]
    assert found[4].text.startswith("Font: Alegreya Sans, by Juan Pablo del Peral")
    said = pdfplumber.open(io.BytesIO(delvekit.print_pdf(pack).data)).metadata
    assert (said["Author"], said["Subject"]) == ("Zoë <b>", "Two lines.")
    assert all(each.text in said["Keywords"] and each.url in said["Keywords"] for each in found)


def test_a_used_set_is_credited_even_if_nobody_names_a_maker(tmp_path):
    assert credits_of(load(tmp_path))[:2] == [("set", "Bog", ""), ("sets", "Uses: Fen", "")]


@pytest.mark.parametrize("icon", ["mdi:key", "ra:broadsword"])
def test_the_credits_name_the_fonts_and_only_the_icon_fonts_that_are_drawn(tmp_path, icon):
    layout = f"size: poker\nfront: [{{icon: '{icon}'}}]"
    files = {"set.yaml": CARDS.format("Bog", "Frog, layout: bare"), "layouts/bare.yaml": layout}
    write_files(tmp_path, files)
    pdf = pdfplumber.open(io.BytesIO(delvekit.print_booklet(tmp_path).data))
    printed = " ".join(pdf.pages[-1].extract_text(use_text_flow=True).split())
    assert ("RPG Awesome" in printed) == ("ra:" in icon)
    assert "Material Design Icons" in printed  # The cover has one of them.
    families = {each["fontname"].split("+")[-1].split("-")[0] for each in pdf.chars}
    assert families and all(f"Font:{each}" in printed.replace(" ", "") for each in families)


def test_an_address_is_one_of_the_web(tmp_path):
    with pytest.raises(delvekit.ContentError) as raised:
        load(tmp_path, "url: 'javascript:alert(1)'")
    (found,) = raised.value.diagnostics
    assert found.place.line == 5 and "https://" in found.message + found.hint
