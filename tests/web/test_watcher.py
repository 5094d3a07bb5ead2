"""The workbench follows a sheet, whatever it is called and however quickly it is saved."""

import os
from threading import Event

import pytest

from delvekit.web.live import watcher
from delvekit.web.live.versions import LiveSet
from tests.support import write_files


@pytest.mark.parametrize("name", ["cards.csv", "cards.tab", "cards.export"])
def test_a_save_within_the_same_second_is_seen_though_polling_reports_nothing(
    name, tmp_path, monkeypatch
):
    sheet, second = tmp_path / name, 1_700_000_000 * 10**9
    write_files(tmp_path, {"set.yaml": f"game: custom\nname: T\ncards: {{from: {name}}}"})
    sheet.write_text("name\nRat")
    os.utime(sheet, ns=(second, second))
    live, stop, versions = LiveSet(str(tmp_path)), Event(), []

    def silent_polls(*folders, **options):
        yield set()
        versions.append(live.version)
        yield set()
        versions.append(live.version)
        sheet.write_text("name\nBat")
        os.utime(sheet, ns=(second, second + 10**8))
        yield set()
        stop.set()

    monkeypatch.setattr(watcher, "watch", silent_polls)
    watcher.Watcher(live).run(stop)
    live.art.close()
    assert versions[0] is versions[1]
    assert [card["name"] for card in live.version.checked.pack.of("cards")] == ["Bat"]
