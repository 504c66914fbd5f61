"""`mafia replay`, and the script that checks a folder of real games with it."""

import json
import shutil
import subprocess
import sys
from pathlib import Path

from typer.testing import CliRunner

from mafia.cli import app

ROOT = Path(__file__).parents[2]
GAMES = ROOT / "tests" / "games"
GOOD = GAMES / "arbiter-decides.toml"
HEAD = 'roles = ["mafia", "citizen", "citizen"]\n'


def replay(*arguments, **options):
    return CliRunner(**options).invoke(app, ["replay", *map(str, arguments)], catch_exceptions=False)


def sheet(folder, text):
    path = folder / "game.toml"
    path.write_text(text, encoding="utf-8")
    return path


def test_9_json_is_one_line_per_file_in_order():
    paths = sorted(GAMES.glob("*.toml"), reverse=True)
    result = replay(*paths, "--json")
    assert result.exit_code == 0
    expected = [json.loads(path.with_suffix(".json").read_bytes()) for path in paths]
    assert [json.loads(line) for line in result.stdout.splitlines()] == expected


def test_9_a_bad_file_gets_an_english_error_and_the_others_are_still_judged(tmp_path):
    bad = sheet(tmp_path, HEAD + "[[round]]\nday.revote = [[1, 2]]")
    result = replay("--json", "--lang", "ru", bad, tmp_path / "none.toml", tmp_path, GOOD)
    *errors, good = map(json.loads, result.stdout.splitlines())
    assert errors == [
        {"error": f"{bad}, round 1, day.revote: There was no revote: one is held only after a tie."},
        {"error": f"{tmp_path / 'none.toml'}: There is no such file."},
        {"error": f"{tmp_path}: This is a folder. Name the sheets inside it."},
    ]
    assert (good["winner"], result.exit_code) == ("town", 1)


def test_9_without_json_an_error_follows_the_language(tmp_path):
    bad = sheet(tmp_path, HEAD + "[[round]]\nday.nominations = [[2, 2]]")
    result = replay("--lang", "ru", bad, GOOD)
    assert result.stderr == f"{bad}, раунд 1, day.nominations, игрок №2: Себя выбрать нельзя.\n"
    assert "Победа города." in result.stdout
    assert result.exit_code == 1


def test_9_the_game_is_told_in_the_chosen_language():
    assert "Решает арбитр, №3 Кира. Выбор арбитра — №2 Илья." in replay("--lang", "ru", GOOD).stdout
    assert "The arbiter, #3 Кира, picks #2 Илья." in replay("--lang", "en", GOOD).stdout


def test_9_the_telling_is_the_whole_truth():
    told = replay("--lang", "en", GAMES / "alibi-and-bond.toml").stdout.splitlines()
    for line in [
        "The mafia confers: #1 → #7; #2 → #8.",
        "#7 is saved by the doctor.",
        "The commissar checks #1: mafia.",
        "#1 has an alibi, so nobody goes to jail.",
        "#1 (gangster) dies with the mistress.",
    ]:
        assert f"  {line}" in told


def test_9_names_and_keys_are_text_not_markup_or_escape_codes(tmp_path):
    named = sheet(tmp_path, HEAD + r'names = ["[bold]{ $x }", "\u001b[2J\u009b", "a\nb\u202e"]')
    told = replay("--lang", "en", named).stdout
    assert all(name in told for name in ("#1 [bold]{ $x }", r"#2 \x1b[2J\x9b", r"#3 a\nb\u202e"))
    assert r"\x1b[2J" in replay(sheet(tmp_path, r'"\u001b[2J" = 1')).stderr


def test_9_a_console_without_cyrillic_still_gets_the_game():
    assert "The town wins." in replay("--lang", "en", GOOD, charset="cp1252").stdout


def test_the_check_of_real_games_names_each_that_disagrees(tmp_path):
    for name in ("right.toml", "wrong.toml"):
        shutil.copy(GOOD, tmp_path / name)
    right = {"winner": "town", "jailed": [4, 2], "killed": [3]}
    expected = {"right.toml": right, "wrong.toml": right | {"killed": []}}
    (tmp_path / "expected.json").write_text(json.dumps(expected))
    command = [sys.executable, ROOT / "scripts" / "check_real_games.py", tmp_path]
    result = subprocess.run(command, capture_output=True, text=True)
    assert result.returncode == 1
    assert result.stdout.startswith("wrong.toml: expected")
    assert result.stdout.endswith("1 of 2 games agree\n")
