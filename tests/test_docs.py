"""The manual's examples are run, and its links followed.

A `yaml` block that opens with `# file: NAME` is written to a scratch folder. In a `console`
block each `$ delvekit` line is run there and must exit 0, or as its `# exits N` says; the lines
below it must occur in its output. A `python` block is run there too.
"""

import re
import shlex
import shutil
from pathlib import Path

import pytest

from tests.support import run_cli, write_files

ROOT = Path(__file__).parent.parent
PAGES = sorted([ROOT / "README.md", *(ROOT / "docs").rglob("*.md")])
BLOCK = re.compile(r"^```(\w+)\n(.*?)^```$", re.MULTILINE | re.DOTALL)


def name_of(page):
    return page.relative_to(ROOT).as_posix()


def run_console(block, folder):
    for entry in re.split(r"^\$ ", block.replace("\\\n", ""), flags=re.MULTILINE)[1:]:
        command, *shown = entry.splitlines()
        words = shlex.split(command, comments=True)
        assert words[0] == "delvekit", f"only delvekit can be run: {command}"
        if any(word.startswith("content") for word in words) and not (folder / "content").exists():
            shutil.copytree(ROOT / "content", folder / "content")
        result = run_cli(*words[1:], input="", cwd=folder)
        exits = re.search(r"# exits (\d)$", command)
        assert result.exit_code == int(exits[1] if exits else 0), f"{command}\n{result.output}"
        for line in shown:
            for part in line.split("..."):
                assert part.strip() in result.output, f"{command}\n{result.output}"


@pytest.mark.parametrize(
    "page",
    [page for page in PAGES if re.search(r"```(console|python)", page.read_text("utf-8"))],
    ids=name_of,
)
def test_the_examples_do_what_the_page_says(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    names = {}
    for language, block in BLOCK.findall(page.read_text("utf-8")):
        if file := re.match(r"# file: (\S+)\n", block):
            write_files(tmp_path, {file[1]: block if language == "yaml" else block[file.end() :]})
        elif language == "console":
            run_console(block, tmp_path)
        elif language == "python":
            exec(block, names)


@pytest.mark.parametrize("page", PAGES, ids=name_of)
def test_links_lead_somewhere(page):
    prose = re.sub(r"`[^`\n]*`", "", BLOCK.sub("", page.read_text("utf-8")))
    links = re.findall(r"\]\((?!\w+:)([^)#]+)", prose)
    assert [link for link in links if not (page.parent / link).exists()] == []
