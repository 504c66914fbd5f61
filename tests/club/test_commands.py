"""`mafia standings`, `mafia rating` and `mafia seating`."""

import json
import subprocess
import sys

import pytest
from typer.testing import CliRunner

from mafia.cli import app
from mafia.club.table import write_table
from mafia.locales import LANGUAGES
from tests.club.kit import GAMES


@pytest.fixture(autouse=True)
def games(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "games.csv").write_bytes(write_table(GAMES, "csv", "ru"))
    (tmp_path / "bad.csv").write_bytes(write_table(GAMES, "csv", "en").replace(b"don", b"boss"))


def run(line, language="en"):
    return CliRunner().invoke(app, [*line.split(), "--lang", language], catch_exceptions=False)


def anya(options=""):
    table = json.loads(run(f"standings games.csv --json {options}").stdout)
    assert [one["place"] for one in table] == list(range(1, 11))
    return next((one["total"], one["ci"]) for one in table if one["player"] == "Аня")


def test_standings_follow_the_rules_given():
    assert anya() == anya("--rule lift_ban=half") == (0.35, 0.1)
    assert anya("--rule best_move=0,1/0,3/0,6 --rule ci_min_b=none") == (0.7, 0.4)
    assert anya("--rule ci-cap=0.8 --rule edition=fsm2026") == (0.5, 0.2)
    assert anya("--rule ci_unit=team --team аня,Гоша") == (0.45, 0.2)


def test_the_rating_and_the_seating_as_json():
    rating = json.loads(run("rating games.csv --json").stdout)
    assert (len(rating["players"]), len(rating["forecasts"]), rating["forecasts"][0]) == (10, 3, 0.5)
    seating = run("seating --players 21 --rounds 2 --seed 3 --json")
    assert [[len(table) for table in round] for round in json.loads(seating.stdout)["rounds"]] == [
        [10, 10]
    ] * 2
    assert "multiple of 21" in seating.stderr


@pytest.mark.parametrize("language", LANGUAGES)
def test_each_command_prints_a_table(language, tmp_path):
    shown = run("standings games.csv --save out.xlsx", language).stdout
    assert ("0,35" if language == "ru" else "0.35") in shown and "MVP: Зоя" in shown
    assert (tmp_path / "out.xlsx").read_bytes().startswith(b"PK")
    assert "Аня" in run("rating games.csv", language).stdout
    assert len(run("seating --players 12 --rounds 2", language).stdout.splitlines()) == 7


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("standings none.csv", "none.csv"),
        ("rating bad.csv --json", "bad.csv, row 9: “boss”"),
        ("standings games.csv --rule cap=1", "ci_cap"),
        ("standings games.csv --rule removal=1", "-0.6"),
        ("standings games.csv --rule ci_unit=team", "--team"),
        ("standings games.csv --rule ci_unit=team --team Аня,Никто", "Никто"),
        ("standings games.csv --save games.csv", "not the one with the games"),
        ("seating --players 9 --rounds 1", "at least 10"),
        ("seating --players 20 --rounds 1 --apart 1,2,3", "one of 3"),
        ("seating --players 20 --rounds 1 --apart 1", "--apart"),
    ],
)
def test_an_error_names_its_cause(line, cause):
    failed = run(line)
    assert (failed.exit_code, failed.stdout) == (1, "")
    assert cause in failed.stderr


def test_the_heavy_libraries_wait_until_they_are_used():
    code = "import sys, mafia.club.table, mafia.club.seating; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert {"numpy", "openpyxl", "chardet", "babel"}.isdisjoint(loaded)
