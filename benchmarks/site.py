"""How large a published site is, and how soon its game asks its first question.

Run from the checkout, with Chromium, after `make runtime`: python -m benchmarks.site [RELEASE]
Without the folder of a release, it publishes Dungeon Party's base set.
"""

import sys
import tempfile
import time
from pathlib import Path

import delvekit
from tests.player.sites import NO_OTHER_HOST, RUNTIME, hosted
from tests.web.workbench import chromium


def _megabytes(files: list[Path]) -> str:
    return f"{sum(file.stat().st_size for file in files) / 1e6:.1f} MB in {len(files)} files"


def measure(release: Path) -> None:
    files = [path for path in release.rglob("*") if path.is_file()]
    print(
        "The release, without its zip:", _megabytes([f for f in files if not _is_zip(f, release)])
    )
    for part in ("gallery", "play", "play/runtime"):
        print(f"{part}/:", _megabytes([f for f in files if f.is_relative_to(release / part)]))
    with hosted(release) as link, chromium(NO_OTHER_HOST) as browser:
        system, page = browser.new_browser_cdp_session(), browser.new_page()
        page.set_default_timeout(300_000)

        def now() -> tuple[float, float]:
            processes = system.send("SystemInfo.getProcessInfo")["processInfo"]
            return time.perf_counter(), sum(each["cpuTime"] for each in processes)

        for visit in ("First visit", "Next visit"):
            before = now()
            page.goto(f"{link}play/?seed=1")
            page.click("#send button")
            page.wait_for_selector("#prompt")
            clock, cpu = (late - early for late, early in zip(now(), before, strict=True))
            print(f"{visit}: {clock:.1f} s by the clock, {cpu:.1f} s of Chromium's CPU")


def _is_zip(file: Path, release: Path) -> bool:
    return file.parent == release and file.suffix == ".zip"


def main() -> None:
    if sys.argv[1:]:
        return measure(Path(sys.argv[1]))
    with tempfile.TemporaryDirectory() as folder:
        delvekit.publish("party", folder, runtime=RUNTIME, games=0)
        return measure(Path(folder))


if __name__ == "__main__":
    main()
