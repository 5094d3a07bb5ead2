"""The workbench follows a sheet, whatever it is called and however quickly it is saved."""

import os
from threading import Event

import pytest

from delvekit.web import watching
from delvekit.web.bench import Bench
from tests.support import write_files


@pytest.mark.parametrize("name", ["cards.csv", "cards.tab", "cards.export"])
def test_a_save_within_the_same_second_is_seen_though_polling_reports_nothing(
    name, tmp_path, monkeypatch
):
    sheet, second = tmp_path / name, 1_700_000_000 * 10**9
    write_files(tmp_path, {"set.yaml": f"game: custom\nname: T\ncards: {{from: {name}}}"})
    sheet.write_text("name\nRat")
    os.utime(sheet, ns=(second, second))
    bench, stop, versions = Bench(str(tmp_path)), Event(), []

    def silent_polls(*folders, **options):
        yield set()
        versions.append(bench.version)
        yield set()
        versions.append(bench.version)
        sheet.write_text("name\nBat")
        os.utime(sheet, ns=(second, second + 10**8))
        yield set()
        stop.set()

    monkeypatch.setattr(watching, "watch", silent_polls)
    watching.Watcher(bench).run(stop)
    bench.art.close()
    assert versions[0] is versions[1]
    assert [card["name"] for card in bench.version.checked.pack.of("cards")] == ["Bat"]
