"""Seeded random evenings in every way to play, under every mix of house rules."""

import os
from itertools import combinations
from random import Random
from typing import get_args

import msgspec
import pytest
from msgspec.structs import replace

from mafia import host
from mafia.host.items import Chat, Check, Turned, Visits
from mafia.host.steps.night.turns import copies, is_known_awake
from mafia.host.views.viewing import outdated, table_after
from mafia.rules import Refusal
from mafia.rules.knowledge import cards_about, known_cards, listeners, open_cards, teammates, watchers
from mafia.rules.night import calls
from mafia.rules.night.resolution import ANNOUNCED
from mafia.runtime.answers.finished import sheet_of
from mafia.runtime.format1 import upcast
from mafia.sheet import read_sheet, write_sheet
from tests.host.kit import NIGHT
from tests.host.monkey import any_commands, finish, open_evening, stir, viewers

SEEDS = range(int(os.environ.get("MAFIA_HOST_SEEDS", "200")))


@pytest.mark.parametrize("seed", SEEDS)
def test_every_game_ends_and_the_log_rebuilds_the_room(seed):
    chance = Random(seed)
    evening = open_evening(chance)
    for _ in range(400):
        stir(evening, chance)
    finish(evening, chance)
    stored = msgspec.json.decode(msgspec.json.encode(evening.log), type=list[host.Event])
    room = host.fold(stored[:1])
    for event in stored[1:]:
        assert upcast(room, event) == event
        room = host.apply(room, event)
    assert room == evening.room
    for record in evening.room.records:
        assert read_sheet(write_sheet(record.game).encode()).game == record.game
        assert read_sheet(sheet_of(record).encode()).game == record.game


@pytest.mark.parametrize("seed", SEEDS[::4])
def test_any_command_from_any_viewer_is_decided_or_refused(seed):
    chance = Random(-seed - 1)
    evening = open_evening(chance)
    assert {type(command) for command in any_commands(evening, chance)} == set(get_args(host.Command))
    seen = None
    for _ in range(300):
        stir(evening, chance)
        if seen == (seen := evening.step):
            continue
        before = msgspec.json.encode(evening.room)
        for key in viewers(evening):
            for command in any_commands(evening, chance):
                outcome = host.decide(evening.room, key, command, evening.context)
                if not isinstance(outcome, Refusal):
                    host.table_view(outcome.room, evening.context.presence)
                    host.my_view(outcome.room, host.grant_for(outcome.room, key), evening.context.presence)
        assert msgspec.json.encode(evening.room) == before


@pytest.mark.parametrize("seed", SEEDS[::4])
def test_a_view_that_is_not_outdated_is_still_right(seed):
    chance = Random(f"outdated{seed}")
    evening = open_evening(chance)
    for _ in range(200):
        before, presence = evening.room, evening.context.presence
        stir(evening, chance)
        if not (is_old := outdated(before, evening.room)):
            continue
        table = table_after(host.table_view(before, presence), evening.room)
        assert table == host.table_view(evening.room, presence)
        for key in viewers(evening):
            me = host.my_view(before, host.grant_for(before, key), presence)
            assert is_old(me) or me == host.my_view(evening.room, host.grant_for(evening.room, key), presence)


def with_other_cards(game, order, known, chance, may_turn):
    """The hidden cards on other seats, changed or not in secret, and dealt to whoever could hold them."""
    hidden = [seat for seat in game.seats if seat not in known]
    moved = dict(zip(hidden, chance.sample(hidden, len(hidden)), strict=True))
    first = {seat: game.first_card(moved.get(seat, seat)) for seat in game.seats}
    now = {seat: game.card(moved.get(seat, seat)) for seat in game.seats}
    # The lots by which copies are numbered go with the cards.
    lots = {seat: order.index(moved.get(seat, seat)) for seat in game.seats}

    def ways(card):
        return [card, *game.after(card)]

    for seat in hidden if may_turn else ():
        if now[seat] in ways(first[seat]):
            now[seat] = chance.choice(ways(first[seat]))
    for one, other in combinations([seat for seat in game.seats if seat != known[0]], 2):
        pair = one, other
        if first[one] != first[other] and all(now[a] in ways(first[b]) for a in pair for b in pair):
            first[one], first[other] = first[other], first[one]
            lots[one], lots[other] = lots[other], lots[one]
    roles, first_roles = (tuple(card.id for card in cards.values()) for cards in (now, first))
    return replace(game, roles=roles, first_roles=first_roles, hands=tuple(now.values())), sorted(
        lots, key=lots.get
    )


def cards_called(room):
    """Each card that a night reckons with, by which numbers it is called, and whether it may finish early."""
    game = room.game
    return {card.id: (copies(room, card.id), is_known_awake(game, card.id)) for card in cards_about(game)}


def with_other_secrets(room, seat, chance):
    """The same room with every card and choice changed that the player on `seat` (or 0) may not know."""
    game, play = room.game, room.play
    team = known_cards(game, seat) if seat and play.step.kind != "deal" else {}
    knows_of_changes = seat and (game.card(seat).gang or game.card(seat).knows)
    known = [seat, *open_cards(game), *team]
    game, order = with_other_cards(game, play.order or game.seats, known, chance, not knows_of_changes)
    by_day = game.phase != "night"
    kept = (
        s for s in game.statuses if (by_day and s.kind in ANNOUNCED) or (seat and room.game.owns(seat, s))
    )
    game = replace(game, statuses=tuple(kept), history=(), deal=replace(game.deal, roles=game.first_roles))
    secret_step = play.step.kind in NIGHT or play.step.kind == "arbiter"
    play = replace(
        play,
        game=game,
        order=tuple(order) if play.order else (),
        night={
            s: {id: picks for id, picks in made.items() if s == seat or id in ("shot", "plan")}
            for s, made in play.night.items()
            if s == seat or s in team
        },
        answers={s: picks for s, picks in play.answers.items() if s == seat or not secret_step},
        checks=tuple(check for check in play.checks if check.reader == seat),
        guesses=(),
        active={s: round for s, round in play.active.items() if s == seat},
    )
    return replace(room, play=play, clock=replace(room.clock, closes_at=None) if secret_step else room.clock)


@pytest.mark.parametrize("seed", SEEDS)
def test_7_a_view_does_not_depend_on_what_its_viewer_may_not_know(seed):
    chance = Random(f"leak{seed}")
    evening = open_evening(chance)
    for _ in range(250):
        stir(evening, chance)
        room, presence = evening.room, evening.context.presence
        grant = host.grant_for(room, chance.choice(viewers(evening)))
        if not room.in_game or room.play.game is None or grant.console or grant.shared:
            continue
        # The dead learn from being let in to watch, or kept out, as the rules intend.
        if grant.seat and grant.seat not in room.game.alive and room.game.rules.dead_watch:
            continue
        other = with_other_secrets(room, grant.seat, chance)
        assert host.table_view(other, presence) == host.table_view(room, presence)
        assert host.my_view(other, grant, presence) == host.my_view(room, grant, presence)
        assert (calls(other.game), cards_called(other)) == (calls(room.game), cards_called(room))


@pytest.mark.parametrize("seed", SEEDS)
def test_7_secret_items_reach_only_those_who_may_know(seed):
    chance = Random(f"feed{seed}")
    evening = open_evening(chance)
    for _ in range(300):
        start, dusk = len(evening.log), evening.room.play.game
        stir(evening, chance)
        room = evening.room
        if not room.in_game or room.play.game is None:
            continue
        game = room.game
        for said in (event for event in evening.log[start:] if isinstance(event, host.state.events.Said)):
            hearers = said.to and {room.seat_of(member) for member in said.to if member != room.console}
            match said.item:
                case Check(to=0, commissar=asker):
                    assert hearers is not None and hearers <= {asker}
                case Check(to=reader, commissar=asker):
                    assert hearers == {reader} <= listeners(dusk, asker)
                case Turned(seat=seat):
                    assert hearers is not None and hearers <= {seat, *teammates(game, seat)}
                case Visits():
                    assert hearers is not None and hearers <= set(watchers(game))
                case Chat(channel="mafia", seat=seat):
                    assert hearers <= {seat, *teammates(game, seat), *watchers(game)}
                case Chat(channel="dead"):
                    assert hearers and hearers.isdisjoint(game.alive)
