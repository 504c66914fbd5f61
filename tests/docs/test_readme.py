"""The README's examples run, its twin has the same ones, and no page has a dead link."""

import doctest
import re
import shlex
import shutil
import subprocess
from pathlib import Path

import pytest
from typer.testing import CliRunner

from mafia.cli import app

ROOT = Path(__file__).parents[2]
PAGES = sorted([*ROOT.glob("*.md"), *ROOT.glob("docs/**/*.md")])


def commands(name):
    blocks = re.findall(r"```sh\n(.*?)```", (ROOT / name).read_text(encoding="utf-8"), re.DOTALL)
    return [shlex.split(line, comments=True) for block in blocks for line in block.splitlines()]


def starting_with(program):
    found = [command for command in commands("README.md") if command[0] == program]
    assert found
    return pytest.mark.parametrize("command", found, ids=" ".join)


def test_the_russian_twin_has_the_same_commands():
    assert commands("README.ru.md") == commands("README.md")


@starting_with("mafia")
def test_a_command_runs(command, tmp_path, monkeypatch):
    shutil.copytree(ROOT / "tests" / "games", tmp_path / "tests" / "games")
    monkeypatch.chdir(tmp_path)
    result = CliRunner().invoke(app, command[1:])
    assert (result.exit_code, bool(result.stdout)) == (0, True), result.output


@starting_with("make")
def test_a_make_target_sets_up_its_own_environment(command, tmp_path):
    for name in ("Makefile", "pyproject.toml", "constraints.txt", "frontend/package-lock.json"):
        (tmp_path / name).parent.mkdir(exist_ok=True)
        shutil.copy(ROOT / name, tmp_path / name)
    plan = subprocess.run([*command, "--dry-run"], cwd=tmp_path, capture_output=True, text=True, check=True)
    assert "-m venv .venv" in plan.stdout
    assert ("npm" in plan.stdout) == (command[1] == "test")


@pytest.mark.parametrize("name", ["README.md", "README.ru.md"])
def test_the_library_example_runs(name):
    result = doctest.testfile(str(ROOT / name), module_relative=False, encoding="utf-8")
    assert (bool(result.attempted), result.failed) == (True, 0)


def anchors(page):
    headings = re.findall(r"^#+ (.*)", page.read_text(encoding="utf-8"), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings}


def test_no_page_has_a_dead_link():
    dead = []
    for page in PAGES:
        for link in re.findall(r"\]\((?!https?:)([^)]+)\)", page.read_text(encoding="utf-8")):
            path, _, anchor = link.partition("#")
            target = page.parent / path if path else page
            if not target.exists() or (anchor and anchor not in anchors(target)):
                dead.append(f"{page.relative_to(ROOT)}: {link}")
    assert dead == []
