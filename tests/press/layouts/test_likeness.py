"""The check remembers what fitted. It must say of each piece what it would say of it alone."""

import json

import pytest

from delvekit.checks import open_set
from delvekit.press.faces.compositor import Compositor
from tests.support import write_files

NAMES = ["ill", "WWW", "ill ill ill", "WWW WWW WWW", "iiiiiiiiiii", "WWWWWWWWWWW", "lil", "MMM"]
BOX = {"box": [10, 10, 16, 5], "size": 10, "min_size": 10}
PART = {"let": {"title": "{{ piece.name }}"}, "front": [{"text": "{{ title }}", **BOX}]}
FRONTS = {
    "alone": {"text": "{{ piece.name }}", **BOX},
    "among words": {"text": "a {{ piece.name }}", **BOX},
    "under another name": {"group": [{"use": "part"}]},
    "by its length": {"text": "{{ piece.name }}", **BOX, "if": "piece.name | length > 3"},
    "by its letters": {"text": "WWWWWWWWWWW", **BOX, "if": "piece.name == 'lil'"},
    "too long for a line": {"text": "{{ piece.name }}", **BOX, "box": [10, 10, 12, 14]},
    "as it grows": {"text": "{{ piece.name }}", **BOX, "box": [10, 10, "far", 5], "grows": "far"},
    "with a warning": {"text": "{{ piece.name }}", **BOX, "min_size": 4, "warn_under": 9},
}


@pytest.mark.parametrize("side", ["front", "back"])
@pytest.mark.parametrize("front", FRONTS.values(), ids=FRONTS)
def test_a_text_that_fitted_hides_no_fault_of_another(tmp_path, front, side):
    cards = [{"name": name, "layout": "plain"} for name in NAMES]
    files = {
        "set.yaml": {"game": "custom", "name": "Likeness", "cards": cards},
        "layouts/plain.yaml": {"grow": {"far": [10, 16, 3]}, "front": []} | {side: [front]},
        "layouts/part.yaml": PART,
    }
    write_files(tmp_path, {name: json.dumps(written) for name, written in files.items()})
    pack = open_set(tmp_path, fit=False).pack
    checking, cards = Compositor(pack, sets_type=False), pack.of("cards")
    found = [checking.compose("cards", card).problems for card in cards]
    assert found == [Compositor(pack).compose("cards", card).problems for card in cards]
    assert any(found)
    assert not all(found)
