import subprocess
import sys

import delvekit
from tests.support import bundled

SCRIPT = """
import sys
before = set(sys.modules)
from delvekit.table.actions import Action
from delvekit.table.pace import PacedSitting
from delvekit.table.page import Host, respond
needed = set(sys.modules) - before
from delvekit.api.play import resume  # It may validate the pack with a package of its own.
resumed = resume(sys.argv[1])
before = set(sys.modules)
sitting = PacedSitting.retold(*resumed[:2])
reply = respond(sitting, Action([("do", "skip")]), Host())
assert reply.is_changed and 'name="answer"' in reply.html and "<img class" not in reply.html
print(*needed, *set(sys.modules) - before)
"""


def test_a_game_is_shown_and_played_with_only_jinja_and_msgspec(tmp_path):
    save = delvekit.save(delvekit.start(bundled("party"), seed=3), tmp_path / "game.json")
    ran = subprocess.run([sys.executable, "-c", SCRIPT, save], capture_output=True, text=True)
    assert not ran.stderr
    modules = ran.stdout.split()
    packages = {name.partition(".")[0] for name in modules if "__mypyc" not in name}
    helpers = {"mypy_extensions", "typing_extensions", "librt"}
    packages -= {*sys.stdlib_module_names, *helpers}
    assert packages == {"delvekit", "jinja2", "markupsafe", "msgspec"}
    assert not [name for name in modules if name.startswith(("delvekit.press", "delvekit.web"))]
