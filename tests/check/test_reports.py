"""What `check` prints, for people and for programs."""

import json
import os
import subprocess
import sys
from pathlib import Path

import pytest
import yaml

import delvekit
from delvekit.checks import reports
from delvekit.checks.codes import codes
from delvekit.diagnostics import Diagnostic, Place
from tests.source.helpers import card
from tests.support import run_cli, write_files

BAD = card("name: 龍 Rat\ncount: lots\nowned: true")
PACKAGE = Path(delvekit.__file__).parent


def check(folder, text, *flags, name="a.yaml"):
    return run_cli("check", name, *flags, cwd=write_files(folder, {name: text}))


def test_text_shows_the_source_line_under_its_place(tmp_path):
    result = check(tmp_path, card("{name: 龍, count: lots, owned: true}"))
    assert result.stdout.splitlines() == [
        "a.yaml:4:22: error[wrong-type]: card '龍': count must be a whole number from 1 to 1,000, "
        "not 'lots'.",
        "    4 |   - {name: 龍, count: lots, owned: true}",
        "      |                       ^^^^",
        "  hint: For example, count: 1",
        "",
        "Checked 1 set: 1 error. To learn more: delvekit explain wrong-type",
    ]


@pytest.mark.parametrize(
    ("text", "plain", "strict"),
    [
        (card("name: A"), 0, 0),
        (
            "game: party\nname: T\nuses: base\n"
            "dungeons: [{name: D, levels: 1, boss: the-rat-alderman}]",
            0,
            0,
        ),
        (card("name: A #1"), 0, 1),
        (BAD, 1, 1),
    ],
)
def test_strict_fails_on_warnings_and_never_on_notes(text, plain, strict, tmp_path):
    assert check(tmp_path, text).exit_code == plain
    assert check(tmp_path, text, "--strict").exit_code == strict


@pytest.mark.parametrize("words", [["nowhere"], ["x" * 5000], ["party", "--format", "xml"], []])
def test_misuse_exits_2(words):
    assert run_cli("check", *words).exit_code == 2


def test_json_has_the_documented_keys(tmp_path):
    (found,) = json.loads(check(tmp_path, BAD, "--format", "json").stdout)["diagnostics"]
    assert "'lots'" in found.pop("message")
    assert found.pop("hint")
    place = {"file": "a.yaml", "line": 5, "column": 12, "end_line": 5, "end_column": 16}
    assert found == place | {"severity": "error", "code": "wrong-type"}


def test_sarif_has_what_github_needs(tmp_path):
    write_files(tmp_path, {".git/HEAD": ""})
    result = check(tmp_path / "sets", BAD, "--format", "sarif", name="my é.yaml")
    log = json.loads(result.stdout)
    (run,) = log["runs"]
    ((rule,), (found,)) = run["tool"]["driver"]["rules"], run["results"]
    assert (log["version"], rule["id"], found["ruleId"]) == ("2.1.0", "wrong-type", "wrong-type")
    assert all(rule[key]["text"] for key in ("shortDescription", "fullDescription", "help"))
    assert found["locations"][0]["physicalLocation"] == {
        "artifactLocation": {"uri": "sets/my%20%C3%A9.yaml"},
        "region": {"startLine": 5, "startColumn": 12, "endLine": 5, "endColumn": 16},
    }


def test_sarif_keeps_the_errors_when_there_are_too_many_results(monkeypatch):
    monkeypatch.setattr(reports, "MOST_SARIF_RESULTS", 2)
    found = [Diagnostic(Place("a"), level, "limit", "M") for level in ("note", "note", "error")]
    (run,) = json.loads(reports.as_sarif(found))["runs"]
    assert [each["level"] for each in run["results"]] == ["error", "note"]
    assert "1 more" in run["invocations"][0]["toolExecutionNotifications"][0]["message"]["text"]


def test_sarif_takes_no_text_for_a_placeholder_or_a_link():
    related = ((Place("a.yaml"), "{0}"),)
    found = Diagnostic(Place("a.yaml"), "error", "limit", "{0} [1]", "{do: x}", related)
    link = Diagnostic(Place("a.yaml"), "error", "limit", r"\[Rat](1)")
    first, second = json.loads(reports.as_sarif([found, link]))["runs"][0]["results"]
    assert first["message"]["text"] == "{{0}} [1]\n{{do: x}}"
    assert first["relatedLocations"][0]["message"]["text"] == "{{0}}"
    assert second["message"]["text"] == r"\\\[Rat\](1)"


def test_every_rule_of_sarif_has_its_braces_doubled_and_fits_github():
    found = [Diagnostic(Place("a.yaml"), "error", code, "M") for code in codes()]
    rules = json.loads(reports.as_sarif(found))["runs"][0]["tool"]["driver"]["rules"]
    keys = ("shortDescription", "fullDescription", "help")
    texts = " ".join(rule[key]["text"] for rule in rules for key in keys)
    assert "{{" in texts
    assert not set(texts.replace("{{", "").replace("}}", "")) & set("{}")
    assert max(len(rule["fullDescription"]["text"]) for rule in rules) <= 1024


def test_a_cell_is_not_passed_off_as_a_column_of_characters(tmp_path):
    write_files(tmp_path, {"c.csv": "name,count\nLong Name,lots\n", ".git/HEAD": ""})
    live = "game: custom\nname: T\ncards: {from: c.csv}"
    (found,) = json.loads(check(tmp_path, live, "--format", "sarif").stdout)["runs"][0]["results"]
    region = found["locations"][0]["physicalLocation"]["region"]
    assert region == {"startLine": 2, "startColumn": 1, "endLine": 2}
    assert "row 2, column B" in found["message"]["text"]
    annotation = check(tmp_path, live, "--format", "github").stdout
    assert ",file=c.csv,line=2,endLine=2::c.csv:2:2: " in annotation


def test_annotations_are_escaped(tmp_path, monkeypatch):
    monkeypatch.chdir(write_files(tmp_path, {".git/HEAD": ""}))
    found = Diagnostic(Place("a,b:c%.yaml", 1, 2, 1, 5), "note", "replaces", "5%0A\r", "a: b, c")
    assert reports.as_github([found]) == (
        "::notice title=replaces,file=a%2Cb%3Ac%25.yaml,line=1,endLine=1,col=2,endColumn=5"
        "::a,b:c%25.yaml:1:2: 5%250A�%0Aa: b, c\n"
    )


def test_a_name_cannot_start_a_line_of_the_report(tmp_path):
    output = check(tmp_path, card('name: "A\\n::error::x"\ncount: x')).stdout
    assert not [line for line in output.splitlines() if line.startswith("::")]


def test_the_report_is_utf_8_in_any_locale(tmp_path):
    write_files(tmp_path, {"é.yaml": BAD})
    plain = {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
    environment = os.environ | plain | {"PYTHONPATH": str(PACKAGE.parent)}
    command = [sys.executable, "-m", "delvekit", "check", "."]
    done = subprocess.run(command, cwd=tmp_path, env=environment, capture_output=True, check=False)
    assert (done.returncode, done.stderr) == (1, b"")
    assert "é.yaml:5:12: error[wrong-type]: card '龍 Rat'" in done.stdout.decode()
    assert "count: lots" in done.stdout.decode()


def test_the_pre_commit_hook_checks_every_set_once(tmp_path):
    (hook,) = yaml.safe_load((PACKAGE.parents[1] / ".pre-commit-hooks.yaml").read_bytes())
    assert (hook["pass_filenames"], hook["require_serial"]) == (False, True)
    write_files(tmp_path, {"sets/a.yaml": BAD, ".pre-commit-config.yaml": "repos: []"})
    subprocess.run(["git", "init", "-q", tmp_path], check=True)
    result = run_cli(*hook["entry"].split()[1:], *hook["args"], cwd=tmp_path)
    assert (result.exit_code, result.stdout.split(":")[0]) == (1, "sets/a.yaml")
