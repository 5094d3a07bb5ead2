"""How soon the workbench shows a saved change: from the save to the new face, decoded.

Run from the checkout, with Chromium: python -m benchmarks.gallery
"""

import re
import shutil
import tempfile
import time
from pathlib import Path
from statistics import median

from delvekit.bundled import CONTENT
from tests.web.workbench import chromium, served

EDITS = 15
FILES = {
    "party": "characters.yaml",
    "fighter": "heroes.yaml",
    "onedeck": "heroes.yaml",
    "lords": "creatures.yaml",
    "petz": "pets.yaml",
}
_SHOWN = """name => new Promise(done => {
    const look = () => {
        const face = document.querySelector(`img[alt*="${name}"]`);
        face ? face.decode().then(done) : setTimeout(look, 5);
    };
    look();
})"""


def main() -> None:
    print(f"{'base set':<12}{'median s':>10}{'worst s':>10}")
    for game, name in FILES.items():
        with tempfile.TemporaryDirectory() as folder, chromium() as browser:
            path = Path(shutil.copytree(CONTENT / game / "base", Path(folder, "set")), name)
            with served(path.parent, Path(folder, "saves")) as link:
                page, waits = browser.new_page(), []
                page.goto(link)
                for edit in range(EDITS):
                    time.sleep(1)
                    said = f"Revision {edit} of it"
                    text = re.sub("flavor: .*", f"flavor: {said}", path.read_text("utf-8"), count=1)
                    saved = time.perf_counter()
                    path.write_text(text, "utf-8")
                    page.evaluate(_SHOWN, said)
                    waits.append(time.perf_counter() - saved)
        print(f"{game:<12}{median(waits):>10.2f}{max(waits):>10.2f}")


if __name__ == "__main__":
    main()
