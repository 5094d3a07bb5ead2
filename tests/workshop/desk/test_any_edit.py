"""After any edit a set holds exactly that change, and undoing it restores the bytes."""

import random
import shutil
from pathlib import Path

import pytest

from delvekit.source.editing.documents import YamlText
from delvekit.source.editing.rewriting import rewritten
from delvekit.source.nodes import NOWHERE
from delvekit.source.syntax.reader import parse_yaml
from tests.samples import sample
from tests.workshop.desk.mutations import mutated, spelt
from tests.workshop.desk.rounds import Bench, plain
from tests.workshop.desk.variants import SAVINGS, STYLES, into_sheet

TOP = Path(__file__).parents[3]
STARTERS = sorted(TOP.glob("templates/starters/*"))
BUNDLED = sorted([*TOP.glob("content/examples/*.yaml"), *TOP.glob("content/*/*/set.yaml")])
FORMS = [*STYLES, "sheet"]


def variant_of(source, folder, form, saving):
    if source.is_dir() or source.name == "set.yaml":
        path = shutil.copytree(source if source.is_dir() else source.parent, folder / "set")
    else:
        path = Path(shutil.copy(source, folder))
    for file in sorted(folder.rglob("*.yaml")):
        if form == "sheet":
            into_sheet(file, ",;\t"[len(saving) % 3])
        text = STYLES.get(form, str)(file.read_text(encoding="utf-8"))
        file.write_bytes(SAVINGS[saving](text))
    return path


def play(source, folder, seed, rounds):
    luck = random.Random(seed)
    form, saving = FORMS[seed % len(FORMS)], list(SAVINGS)[seed % len(SAVINGS)]
    bench = Bench(variant_of(source, folder, form, saving), luck)
    for _ in range(rounds):
        bench.round()
    assert bench.tally["passed over"] < rounds
    return bench.tally


@pytest.mark.parametrize("seed", range(len(FORMS)))
def test_a_starter_holds_just_the_edit_and_undo_restores_its_bytes(tmp_path, seed):
    play(STARTERS[seed % len(STARTERS)], tmp_path, seed, 8)


@pytest.mark.long
@pytest.mark.parametrize("turn", range(sample(1, len(FORMS))))
@pytest.mark.parametrize("source", BUNDLED, ids=lambda path: "/".join(path.parts[-3:]))
def test_a_bundled_set_holds_just_the_edit_and_undo_restores_its_bytes(tmp_path, source, turn):
    play(source, tmp_path, BUNDLED.index(source) + turn, sample(12, 25))


def rewrite_at_random(text, luck, rounds):
    for _ in range(rounds):
        source = YamlText(text)
        number = luck.randrange(len(source.documents))
        wanted = list(source.documents)
        for _ in range(luck.choice([1, 1, 4])):
            wanted[number] = mutated(wanted[number], luck)[0] or {"a": 1}
        before, text = text, rewritten(source, wanted)
        parsed = parse_yaml(text, NOWHERE)
        assert not parsed.found, before
        assert list(map(plain, parsed.documents)) == spelt(wanted), before


@pytest.mark.parametrize("style", STYLES)
def test_a_text_that_is_edited_again_and_again_always_holds_what_was_meant(style):
    text = (TOP / "templates/starters/party/set.yaml").read_text(encoding="utf-8")
    rewrite_at_random(STYLES[style](text), random.Random(style), sample(40, 400))
