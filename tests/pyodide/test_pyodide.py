"""The runtime needs no server: a whole game in Pyodide, which has no thread, socket or process."""

import json
import os
import shutil
import subprocess
from pathlib import Path

import pytest

from mafia.bots.estimate import PLAY, estimate
from mafia.rules import CLASSIC
from mafia.sheet import read_sheet

HERE = Path(__file__).parent
ROOT = HERE.parents[1]


@pytest.fixture(scope="module")
def evening():
    assert (ROOT / ".venv/.pyodide").exists(), "`make .venv/.pyodide` installs what this test needs"
    node = shutil.which("node", path=os.pathsep.join([str(ROOT / ".venv/bin"), os.environ["PATH"]]))
    command = node, HERE / "run.mjs", ROOT, HERE / "evening.py"
    done = subprocess.run(command, capture_output=True, encoding="utf-8", timeout=240)
    # A fault is only logged, and a bot that has failed plays on at random.
    assert (done.returncode, done.stderr) == (0, ""), done.stderr
    return json.loads(done.stdout)


def test_a_person_and_bots_play_to_a_winner_and_the_room_reopens_from_its_log(evening):
    table, reopened = evening["table"], evening["reopened"]
    assert evening["platform"] == "emscripten" and evening["answers"] > 0
    assert [player["kind"] for player in table["players"]] == ["phone"] + ["bot"] * 6
    assert evening["senders"] >= 6, "one bot may be shot before it has done anything"
    assert table["phase"] == "over" and table["winner"] and table["winners"]
    assert reopened == table

    assert "numpy" in evening["modules"] and "mafia.bots.smart" in evening["modules"]
    heavy = {"babel", "fluent", "filelock", "sqlite3", "multiprocessing"}
    assert [name for name in evening["modules"] if name in heavy or name.startswith("mafia.server")] == []

    sheet = read_sheet(evening["sheet"].encode())
    assert sheet.game.winner == evening["story"]["winner"] == table["winner"]
    assert sheet.names[0] == "Аня 🩷"
    assert evening["estimate"] == pytest.approx(estimate(CLASSIC.rules, CLASSIC.deck(7), PLAY["novice"]))
