"""The workbench follows a sheet, whatever it is called and however quickly it is saved."""

import os
from pathlib import Path
from threading import Event

import pytest

from delvekit.web.live import watcher
from delvekit.web.live.versions import LiveSet
from tests.support import write_files


def test_an_icon_collection_and_its_credit_are_watched_wherever_they_lie(tmp_path):
    icons = "node_modules/icons/icons.json"
    written = f"game: custom\nname: T\nprint: {{icon_collections: {{my: {icons}}}}}"
    collection = '{"icons": {"dot": {"body": "<path d=\'M0 0h9v9z\'/>"}}}'
    write_files(tmp_path, {"set.yaml": written, icons: collection})
    live = LiveSet(str(tmp_path))
    live.art.close()
    watching = watcher.Watcher(live)
    assert not live.version.is_broken
    write_files(tmp_path, {"node_modules/icons/info.json": "{}"})
    seen = {Path(path).name for path in watching._stamps(watching._folders())}
    assert seen == {"set.yaml", "icons.json", "info.json"}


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
