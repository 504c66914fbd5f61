"""Each sheet here replays to the outcome in the .json file of the same name."""

import json
from pathlib import Path

import msgspec
import pytest

from mafia.sheet import read_sheet_file, summarize


@pytest.mark.parametrize("path", sorted(Path(__file__).parent.glob("*.toml")), ids=lambda path: path.stem)
def test_game(path):
    outcome = json.loads(msgspec.json.encode(summarize(read_sheet_file(path).game)))
    assert outcome == json.loads(path.with_suffix(".json").read_bytes())
