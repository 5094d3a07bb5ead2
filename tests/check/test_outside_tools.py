"""What we hand to pre-commit, GitHub and pip is what they take."""

import re
import subprocess
import sys
from pathlib import Path

import yaml

from delvekit.cli.launch import plain_check
from tests.source.helpers import card
from tests.support import run_cli, write_files

ROOT = Path(__file__).parents[2]
FIRST_ON_NODE_24 = {
    "actions/checkout": 5,
    "actions/setup-python": 6,
    "actions/upload-artifact": 6,
    "github/codeql-action/upload-sarif": 4,
}


def read(name):
    return (ROOT / name).read_text("utf-8")


def test_the_hook_runs_once_for_a_commit():
    (hook,) = yaml.safe_load(read(".pre-commit-hooks.yaml"))
    of_a_commit = {"pre-commit", "prepare-commit-msg", "commit-msg", "post-commit"}
    assert of_a_commit.intersection(hook["stages"]) == {"pre-commit"}


def test_the_hook_passes_over_what_git_ignores_unless_it_is_committed(tmp_path):
    (hook,) = yaml.safe_load(read(".pre-commit-hooks.yaml"))
    words = [*hook["entry"].split()[1:], *hook["args"]]
    assert plain_check(words).skip_ignored
    broken = dict.fromkeys(["vendor/é/b.yaml", "c.draft.yaml"], card("count: x"))
    write_files(
        tmp_path, {"a.yaml": card("name: A"), ".gitignore": "vendor/\n*.draft.yaml", **broken}
    )
    subprocess.run(["git", "init", "-q", tmp_path], check=True)
    assert run_cli(*words, cwd=tmp_path).stdout == "Checked 1 set: no problems.\n"
    assert run_cli("check", "--skip-ignored", "..", cwd=tmp_path / "vendor").exit_code == 0
    assert run_cli("check", "--skip-ignored", "vendor", cwd=tmp_path).exit_code == 1
    subprocess.run(["git", "add", "--force", "c.draft.yaml"], cwd=tmp_path, check=True)
    assert "c.draft.yaml:" in run_cli(*words, cwd=tmp_path).stdout


def test_an_ignored_file_is_no_part_of_the_set_that_is_committed(tmp_path):
    write_files(tmp_path, {"set.yaml": card("name: A"), "x/b.yaml": "on: [", ".gitignore": "x"})
    subprocess.run(["git", "init", "-q", tmp_path], check=True)
    assert run_cli("check", ".", cwd=tmp_path).exit_code == 1
    assert run_cli("check", ".", "--skip-ignored", cwd=tmp_path).exit_code == 0


def test_outside_a_repository_nothing_is_known_to_be_ignored(tmp_path, monkeypatch):
    monkeypatch.setenv("GIT_CEILING_DIRECTORIES", str(tmp_path.parent))
    result = run_cli("check", "party", "--skip-ignored", cwd=tmp_path)
    assert result.exit_code == 2 and "needs a git repository" in result.stderr


def test_node_modules_are_never_searched(tmp_path):
    write_files(tmp_path, {"set.yaml": card("name: A"), "node_modules/x/b.yaml": "on: ["})
    assert run_cli("check", ".", cwd=tmp_path).exit_code == 0


def test_no_action_runs_on_a_retired_node():
    used = re.findall(r"uses: (\S+)@v(\d+)", read("docs/workflow.yml") + read("docs/checking.md"))
    assert (
        {name for name, major in used if int(major) >= FIRST_ON_NODE_24[name]}
        == {name for name, _ in used}
        == set(FIRST_ON_NODE_24)
    )


def test_the_permissions_for_code_scanning_keep_those_of_the_workflow():
    (block,) = re.findall(r"```yaml\n(permissions:.*?)```", read("docs/checking.md"), re.DOTALL)
    needed = {"actions": "read", "security-events": "write"}
    before = yaml.safe_load(read("docs/workflow.yml"))["permissions"]
    assert yaml.safe_load(block)["permissions"] == before | needed


def test_the_workflow_asks_for_an_address_that_pip_takes():
    assert "DELVEKIT_URL with the https:// address" in read("docs/workflow.yml")


def test_without_dask_the_message_names_dasks_own_package(monkeypatch):
    monkeypatch.setitem(sys.modules, "distributed", None)
    result = run_cli("sim", "party", "--scheduler", "unused")
    assert result.exit_code == 2 and result.stderr.endswith("Run: pip install distributed\n")


def test_no_page_has_pip_fetch_delvekit_by_name():
    pages = [ROOT / "README.md", *ROOT.glob("docs/**/*.md"), ROOT / "docs/workflow.yml"]
    by_name = re.compile(r"""pipx? install ['"]?delvekit""")
    assert [page.name for page in pages if by_name.search(page.read_text("utf-8"))] == []
