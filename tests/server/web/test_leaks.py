"""An uninvolved socket gets the same bytes at the same instants, until a secret is lawfully shown."""

import os
from collections import Counter
from itertools import product, zip_longest
from random import Random

import pytest
from msgspec.structs import replace

from mafia.host.steps.routine import ROUTINES, traits
from mafia.host.views import viewing
from mafia.rules import HOUSE_RULE_VALUES
from mafia.runtime import bulletin
from mafia.runtime.audience import Audience
from mafia.runtime.patches import patch_of
from tests.server.web.twins import CODE, Twin

SEEDS = range(int(os.environ.get("MAFIA_LEAK_SEEDS", "4")))


def twins(seed, preset, form, cards):
    """Every fourth seed has house rules of its own."""
    chance = Random(f"{seed} {preset} {form} {cards}")
    house = {key: chance.choice(values) for key, values in HOUSE_RULE_VALUES.items() if seed % 4 == 3}
    arguments = chance.random(), preset, form, {**house, "reveal": cards == "open"}
    first = Twin(*arguments)
    return first, Twin(*arguments, first)


def compare(first, second):
    """How many nights lie in what was compared."""
    parting = len(second.steps) - 1
    parted_at, shown = second.steps[parting]
    assert first.steps[parting][0] == parted_at
    assert first.steps[parting][1] != shown
    assert first.cards != second.cards
    for name in second.heard:
        # The dead may be let in to watch, and to talk.
        end = min(parted_at, second.citizen_out_at or parted_at) if name.startswith("citizen") else parted_at
        one, other = ([frame for frame in twin.heard[name] if frame[0] < end] for twin in (first, second))
        # Frame by frame: pytest takes minutes to diff two whole games.
        for frame, twin_frame in zip_longest(one, other):
            assert frame == twin_frame, name
        assert one
    assert any(b'"table_patch"' in frame for _, frame in second.heard["screen with patches"])
    return len(second.mornings)


@pytest.mark.parametrize(
    ("preset", "form", "cards"),
    [
        *product(["classic", "gangster"], ["online", "together", "called"], ["open", "closed"]),
        *product([None], ["together", "called", "device"], ["open", "closed"]),
        (None, "real cards", "open"),
        ("chat", "online", "open"),
        *product(["sport"], ["online", "called", "device"], ["closed"]),
        ("gangster", "shared", "open"),
        ("classic", "device", "closed"),
        ("gangster", "console", "closed"),
        ("classic", "real cards", "open"),
    ],
)
def test_twin_games_send_the_same_bytes(preset, form, cards):
    nights = other_counts = 0
    for seed in SEEDS:
        first, second = twins(seed, preset, form, cards)
        nights += compare(first, second)
        last_step = second.secret_moves[-1][0]
        counts = [
            Counter(step for step, _ in one.secret_moves if step <= last_step) for one in (first, second)
        ]
        other_counts += counts[0] != counts[1]
    assert nights >= 2 * len(SEEDS)
    assert other_counts > len(SEEDS) / 2


def test_an_overlay_hears_secrets_only_until_its_link_is_revoked(monkeypatch):
    first, second = twins(0, "sport", "real cards", "closed")
    assert compare(first, second) >= 2
    assert second.heard["overlay"]
    monkeypatch.setattr(Twin, "OVERLAY", Twin.OVERLAY[:1])
    with pytest.raises(AssertionError, match="overlay"):
        compare(*twins(0, "sport", "real cards", "closed"))


def test_the_comparison_catches_an_empty_frame_for_each_secret_move(monkeypatch):
    publish = Audience.publish

    def publish_to_all(audience, now, acks):
        audience._table = None
        publish(audience, now, acks)

    monkeypatch.setattr(Audience, "publish", publish_to_all)
    with pytest.raises(AssertionError, match="owner"):
        compare(*twins(0, "classic", "online", "closed"))


def test_the_comparison_catches_a_patch_that_tells_more_than_the_views(monkeypatch):
    first, second = twins(0, "classic", "online", "closed")
    monkeypatch.setattr(bulletin, "patch_of", lambda old, new: {**patch_of(old, new), "code": CODE})
    with pytest.raises(AssertionError, match="owner with patches"):
        compare(first, Twin(second.seed, second.preset, second.form, second.house, first))


def test_the_comparison_catches_a_phone_that_is_seen_to_wake(monkeypatch):
    monkeypatch.setattr(viewing, "traits", lambda room: replace(traits(room), time="day"))
    with pytest.raises(AssertionError, match="owner"):
        compare(*twins(0, "gangster", "called", "closed"))


@pytest.mark.parametrize("form", ["device", "real cards"])
def test_the_comparison_catches_a_choice_that_shows_on_the_shared_screen(monkeypatch, form):
    secret_step = ROUTINES["roll-call" if form == "real cards" else "call"]
    monkeypatch.setattr(secret_step, "traits", replace(secret_step.traits, picks="nominations"))
    with pytest.raises(AssertionError, match="screen"):
        compare(*twins(0, "classic", form, "closed"))
