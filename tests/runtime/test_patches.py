"""A client that asks for patches knows, after every frame, exactly what one that gets whole views knows."""

import json
import os
import shutil
import subprocess
from collections import Counter
from functools import cache
from pathlib import Path
from random import Random

import msgspec
import pytest
from msgspec import Struct

from benchmarks.load.patching import apply_patch
from mafia.host import commands as cmd
from mafia.host.state import events as ev
from mafia.runtime import World
from mafia.runtime.audience import Audience
from mafia.runtime.connection import Connection
from mafia.runtime.log import Saved
from mafia.runtime.patches import patch_of
from mafia.runtime.switchboard import Switchboard
from tests.host.kit import Evening
from tests.host.monkey import boss, open_evening, stir, viewers

HERE = Path(__file__).parent
SEEDS = range(int(os.environ.get("MAFIA_PATCH_SEEDS", "20")))


class Pairs:
    """Two connections for each device of an evening: one gets whole views, and one patches."""

    def __init__(self, evening):
        self.evening, self.saved = evening, Saved(evening.room)
        self.saved.feed = evening.feed
        self.audience = Audience(self.saved, 0, Switchboard(World().ice))
        self.lines, self.views, self.cases = {}, {}, []

    def connect(self, key):
        for line in self.lines.get(key, ()):
            self.audience.remove(line, 0)
        self.lines[key] = [Connection("", key, patches=patches) for patches in (False, True)]
        self.views[key] = {}
        for line in self.lines[key]:
            self.audience.add(line)

    def turn(self):
        """Checks each pair of frames, and gives them by key."""
        self.saved.room = self.evening.room
        self.audience.admit()
        self.audience.publish(self.evening.now, {})
        sent = {}
        for key, (plain, patched) in self.lines.items():
            for whole, small in zip(plain._outbox, patched._outbox, strict=True):
                sent[key] = whole.json, small.json
                self._check(self.views[key], json.loads(whole.json), json.loads(small.json))
            plain._outbox, patched._outbox = [], []
        return sent

    def _check(self, views, whole, small):
        for part in ("table", "me"):
            if part not in views:
                views[part] = small[part]
            elif part in whole:
                before, patch = msgspec.json.encode(views[part]), small.pop(f"{part}_patch")
                view = msgspec.json.encode(whole.pop(part))
                self.cases.append((before, msgspec.json.encode(patch), view))
                apply_patch(views[part], patch)
                # As bytes, so that the order of keys counts, and `true` is not 1.
                assert msgspec.json.encode(views[part]) == view
        assert small == whole


@cache
def played(seed):
    chance = Random(seed)
    pairs = Pairs(evening := open_evening(chance))
    for _ in range(200):
        for key in viewers(evening):
            if key not in pairs.lines or chance.random() < 0.005:
                pairs.connect(key)
        pairs.turn()
        # A turn may take several commands.
        for _ in range(chance.choice([1, 1, 1, 4])):
            stir(evening, chance)
        if not evening.room.in_game and chance.random() < 0.2:
            evening.send(boss(evening), (cmd.Start if evening.room.in_lobby else cmd.Reopen)(evening.step))
    return Counter(map(type, evening.log)), list(dict.fromkeys(pairs.cases))


def test_patched_views_are_the_whole_ones_after_every_frame_of_random_evenings():
    events = sum((played(seed)[0] for seed in SEEDS), Counter())
    assert all(events[kind] for kind in (ev.Undone, ev.Reopened, ev.Unseated, ev.Configured))


def test_the_page_applies_them_alike_and_makes_new_objects_only_of_what_has_changed():
    cases = [b"[%b,%b,%b]" % case for seed in SEEDS for case in played(seed)[1]]
    node = shutil.which(
        "node", path=os.pathsep.join([str(HERE.parents[1] / ".venv/bin"), os.environ["PATH"]])
    )
    done = subprocess.run([node, HERE / "patches.mjs"], input=b"[%b]" % b",".join(cases), capture_output=True)
    assert done.returncode == 0, done.stderr.decode()
    assert int(done.stdout) == len(cases) > 1000


class Terse(Struct, frozen=True, omit_defaults=True):
    n: int = 0


class Part(Struct, frozen=True):
    value: object
    other: int = 0


@pytest.mark.parametrize(
    ("old", "new", "patch"),
    [
        (1, 1, {}),
        (Part(1), None, {"value": None}),
        (Part(1), Part(2), {"value/value": 2}),
        (Terse(1), Terse(), {"value": {}}),
        ({"a/b": 1, "c": 2}, {"c": 2}, {"value": {"c": 2}}),
        ((Part(1), Part(2)), (Part(1), Part(3)), {"value/1/value": 3}),
        ((1, 2), (1, 2, 2), {"value/2:2": [2]}),
        ((1, 2, 3, 4), (1, 4), {"value/1:3": []}),
        ((1, 1, 1), (1, 1), {"value/2:3": []}),
        ((1, 2), (3, 2), {"value": [3, 2]}),
        (None, (1,), {"value": [1]}),
        ((1,), (), {"value": []}),
    ],
)
def test_the_form_of_a_patch(old, new, patch):
    assert json.loads(msgspec.json.encode(patch_of(Part(old), Part(new)))) == patch


def thirty_voting():
    pairs = Pairs(Evening.by_day("M" * 8 + "KD" + "c" * 20).pick({1: 2, 2: 3}).until("vote"))
    for seat in range(1, 31):
        pairs.connect(str(seat))
    pairs.turn()
    return pairs


def test_a_vote_among_thirty_is_under_six_kilobytes_in_one_frame_that_the_others_share():
    pairs = thirty_voting()
    for seat in range(1, 30):
        pairs.evening.pick({seat: 3 if seat == 2 else 2})
        sent = pairs.turn()
        assert len(sent) == 30
        assert sum(len(small) for _, small in sent.values()) < 6000
        assert len({id(small) for key, (_, small) in sent.items() if key != str(seat)}) == 1
