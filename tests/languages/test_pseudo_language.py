"""A catalogue that `translate` wrote, once it is filled in, leaves no English in print."""

import random
import re
import shutil
from pathlib import Path

import pytest

import delvekit
from delvekit.api.booklet import print_booklet, print_box
from tests.games.hosts import HOSTS
from tests.languages.pseudo import PSEUDO, english_in, fill, printed_every_way, watching, widened
from tests.release.sites import files_in, page_of
from tests.support import write_files

SAMPLES = Path(__file__).parent.parent / "released" / "format1" / "sets"


@pytest.fixture(scope="module", params=HOSTS)
def packs(request, tmp_path_factory):
    source = shutil.copy(SAMPLES / f"{request.param}.yaml", tmp_path_factory.mktemp("pseudo"))
    fill(source)
    return delvekit.load(source), delvekit.load(source, language=PSEUDO)


def test_no_piece_sheet_booklet_or_box_keeps_any_english(packs):
    lines = printed_every_way(packs[1])
    with watching() as more:
        print_booklet(packs[1])
        print_box(packs[1])
    assert len(lines) > 100
    assert len(more) > 30
    assert english_in(lines | more, packs[1]) == set()


def test_a_translated_set_plays_the_same_game(packs):
    def played(pack):
        run, luck, seen = delvekit.start(pack, seed=1), random.Random(1), []
        while run.request is not None and len(seen) < 300:
            seen.append((run.request.topic, len(run.request.options)))
            if isinstance(run.request, delvekit.Chance):
                run.roll()
            else:
                run.answer(luck.choice(list(run.request.options)))
        return seen

    assert len(played(packs[0])) > 10
    assert played(packs[1]) == played(packs[0])


def test_a_designers_layouts_fields_and_pages_are_translated_but_not_a_plain_label(tmp_path):
    write_files(
        tmp_path,
        {
            "set.yaml": """
                game: custom
                name: Deck
                description: All about it.
                credits: [Drawn at home]
                booklet: {story: Long ago., pages: [more.md]}
                keywords: [{name: Range N, text: It reaches N far.}]
                cards:
                  - {name: Ace, type: Spell, stats: {cost: two}, keywords: [Range 2], back: Hand}
                  - {name: Map, layout: big}
            """,
            "more.md": "# Heading\n\n| One | Two |\n| - | - |\n| left | right |\n",
            "layouts/big.yaml": """
                size: 400mm
                front: [{text: Plain words}, {text: "{{ phrase('Chart of {x}', x=piece.name) }}"}]
            """,
        },
    )
    fill(tmp_path)
    pack = delvekit.load(tmp_path, language=PSEUDO)
    with watching() as lines:
        delvekit.print_pdf(pack)
        print_booklet(pack)
    assert english_in(lines, pack) == {"Plain words"}
    assert {widened("Chart of Map"), widened("right"), widened("Long ago.")} <= lines


def test_the_site_keeps_no_english(tmp_path):
    text = (
        "game: custom\nname: Deck\ndescription: <b>All</b> of it.\ncards: [{name: Ace, count: 2}]"
    )
    fill(write_files(tmp_path, {"set.yaml": text}))
    with watching():
        delvekit.publish(tmp_path, tmp_path / "output", language=PSEUDO)
    page = page_of(files_in(tmp_path / "output"))
    seen = page.xpath("//text()[not(ancestor::style or ancestor::script)] | //@alt | //@aria-label")
    lines = {re.sub("PDF|ZIP|JSON", "", line).strip() for line in seen}
    assert page.get("lang") == PSEUDO
    assert {widened("Gallery"), widened("<b>All</b> of it.")} <= lines
    assert english_in(lines, delvekit.load(tmp_path, language=PSEUDO)) == set()


def test_rules_that_name_a_piece_still_find_it(tmp_path):
    text = """
        game: party
        name: Reef
        monsters:
          - {name: Old Eel, level: 1, hp: 2, damage: 1}
          - name: Mother
            level: 1
            hp: 2
            damage: 1
            abilities: [{when: strikes, if: {in_play: old eel}, do: {heal: 1}}]
    """
    fill(write_files(tmp_path, {"set.yaml": text}))
    pack = delvekit.load(tmp_path, language=PSEUDO)
    assert widened("Old Eel") in pack.print["faces"]["monsters"]["mother"]["rules"][0]
