"""What we hand to pre-commit, GitHub and pip is what they take."""

import re
import sys
from pathlib import Path

import yaml

from tests.support import run_cli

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
