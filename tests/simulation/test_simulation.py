"""A quick run of the simulation, and proof that each of its checks can fail."""

import subprocess
import sys
from collections import Counter
from pathlib import Path

import pytest
from msgspec.structs import replace

from mafia.host.people import talk
from mafia.host.state import events as ev
from mafia.host.state.draft import Draft
from mafia.host.steps.night.choices import night_actions
from mafia.host.views import secrets, viewing
from mafia.runtime import audience, batch, live
from mafia.runtime.log import Saved
from mafia.runtime.saving import Saver
from mafia.server.store import Conflict, StoreError
from tests.host.monkey import WAYS
from tests.server.web.kit import environment
from tests.simulation.evening import Evening
from tests.simulation.weather import TROUBLES, Broken


def test_no_promise_is_broken_in_any_way_to_play_under_any_trouble():
    totals = Counter()
    # In 7500 a doctor has nobody to heal. In 8122 a former server refuses the deal.
    for seed in (*range(150), 3792, 5600, 7500, 8122, 10309, 10487):
        try:
            totals += Evening(seed).run().totals
        except Broken as broken:
            pytest.fail(f"{broken}\nAgain: python -m tests.simulation {seed}")
    assert totals.keys() >= {*TROUBLES, *(f"rooms: {way}" for way in WAYS)}
    assert totals["games finished"] >= 150


def test_a_seed_gives_the_same_log_in_every_process():
    def run(hash_seed):
        command = [sys.executable, "-m", "tests.simulation", "--fingerprints", "0", "14"]
        root, env = Path(__file__).parents[2], environment(PYTHONHASHSEED=hash_seed)
        return subprocess.run(command, cwd=root, env=env, capture_output=True, check=True).stdout

    assert run("1") == run("2")


def calls_a_refused_write_saved(patch):
    async def append(self, rows, real=Saver.append):
        await real(self, rows)
        return True

    patch(Saver, "append", append)


def answers_before_the_write(patch):
    async def save(self, turn, real=live.LiveRoom._save):
        self._audience.publish(turn.now, turn.acks)
        return await real(self, turn)

    patch(live.LiveRoom, "_save", save)


def takes_no_answer_for_a_refusal(patch):
    async def append(self, rows):
        try:
            await self._log.append(rows)
        except Conflict:
            raise
        except StoreError:
            return False
        return True

    patch(Saver, "append", append)


def forgets_requests_on_a_restart(patch):
    def start(self, saved, *more, real=live.LiveRoom.__init__):
        saved._requests.clear()
        real(self, saved, *more)

    patch(live.LiveRoom, "__init__", start)


def mixes_up_two_phones_ids(patch):
    has = Saved.has
    patch(Saved, "has", lambda self, key, id: any(has(self, other, id) for other in self._requests))


def shows_every_card(patch):
    patch(viewing, "open_cards", lambda game: dict(enumerate(game.roles, 1)))


def lets_the_arbiter_watch(patch):
    patch(secrets, "watchers", lambda game: [out.seat for out in game.outs] * game.rules.dead_watch)


def shows_the_mafia_every_choice(patch):
    def leaky(room, me, real=viewing.player_secrets):
        me = real(room, me)
        actions = night_actions(room)
        return replace(me, actions=actions, night=tuple(one[:2] for one in actions)) if me.cards else me

    patch(viewing, "player_secrets", leaky)


def tells_secrets_aloud(patch):
    patch(Draft, "tell", lambda self, item, seats: self.emit(ev.Said(item)))


def lets_the_living_hear_the_dead(patch):
    patch(talk, "departed", lambda game: range(1, len(game.roles) + 1))


def sends_a_frame_for_each_secret_move(patch):
    def publish(self, now, acks, real=audience.Audience.publish):
        self._table = None if acks else self._table
        real(self, now, acks)

    patch(audience.Audience, "publish", publish)


def never_wakes_a_room(patch):
    patch(live, "wake_at", lambda room: None)


def keeps_old_views(patch):
    def outdated(before, after):
        return None if before.play != after.play else lambda me: False

    patch(audience, "outdated", outdated)


def trips_over_a_command(patch):
    patch(batch, "decide", lambda *_: 1 / 0)


@pytest.mark.parametrize(
    ("plant", "promise"),
    [
        (calls_a_refused_write_saved, "lost"),
        (answers_before_the_write, "lost"),
        (mixes_up_two_phones_ids, "lost"),
        (forgets_requests_on_a_restart, "twice"),
        (takes_no_answer_for_a_refusal, "refused"),
        (shows_every_card, "secret"),
        (lets_the_arbiter_watch, "secret"),
        (shows_the_mafia_every_choice, "secret"),
        (tells_secrets_aloud, "secret"),
        (lets_the_living_hear_the_dead, "secret"),
        (sends_a_frame_for_each_secret_move, "secret"),
        (never_wakes_a_room, "endless"),
        (keeps_old_views, "stale"),
        (trips_over_a_command, "fault"),
    ],
)
def test_a_planted_fault_is_found(plant, promise, monkeypatch):
    def broken_by(seed):
        try:
            Evening(seed).run()
        except Broken as broken:
            return broken.promise

    plant(monkeypatch.setattr)
    assert promise in map(broken_by, range(200))
