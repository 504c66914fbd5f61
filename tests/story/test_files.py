import json
import re
from pathlib import Path

import pytest
from typer.testing import CliRunner

from mafia.cli import app
from mafia.runtime.answers.story_file import story_file
from mafia.server.web.files import PAGE
from mafia.sheet import read_sheet_file
from mafia.story import write_story

SHEET = Path(__file__).parents[1] / "games" / "alibi-and-bond.toml"
MARKUP = "</script><b>&<!--"


def replay(*arguments):
    return CliRunner().invoke(app, ["replay", "--lang", "en", *map(str, arguments)])


def test_replay_saves_the_story_as_one_file(tmp_path):
    assert replay(SHEET, "--html", tmp_path / "story.html").exit_code == 0
    saved = (tmp_path / "story.html").read_text(encoding="utf-8")
    assert saved == story_file(write_story(read_sheet_file(SHEET), "en"), PAGE)
    assert not re.search(r"""url\((?!["']?(data:|#))|<(link|img)|<script[^>]* src""", saved)


def test_a_name_stays_text_in_the_file(tmp_path):
    sheet = tmp_path / "game.toml"
    sheet.write_text(f'roles = ["mafia", "citizen", "citizen"]\nnames = ["{MARKUP}", "b", "c"]')
    saved = story_file(write_story(read_sheet_file(sheet), "en"), PAGE)
    assert (saved.count("</script"), saved.count("<!--")) == (4, 0)
    inside = re.search(r'application/json">(.*?)</script>', saved)[1]
    assert json.loads(inside)["characters"][0]["name"] == MARKUP


@pytest.mark.parametrize("target", ["game.txt", "other.toml"])
def test_the_story_never_overwrites_a_sheet(tmp_path, target):
    for name in ("game.txt", "other.toml"):
        (tmp_path / name).write_bytes(SHEET.read_bytes())
    assert replay(tmp_path / "game.txt", "--html", tmp_path / target).exit_code == 2
    assert (tmp_path / target).read_bytes() == SHEET.read_bytes()


def test_nothing_is_written_for_two_sheets_or_a_bad_one(tmp_path):
    assert replay(SHEET, SHEET, "--html", tmp_path / "story.html").exit_code == 2
    assert replay(tmp_path / "none.toml", "--html", tmp_path / "story.html").exit_code == 1
    assert not list(tmp_path.iterdir())


def test_an_unwritable_file_gets_one_sentence(tmp_path):
    result = replay(SHEET, "--html", tmp_path / "no" / "story.html")
    assert (result.exit_code, result.stderr.startswith("Cannot write")) == (1, True)
