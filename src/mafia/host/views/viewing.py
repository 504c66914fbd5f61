"""Building views. Each is made from what its viewer may know, never by taking secrets out of the state."""

from collections.abc import Callable, Collection
from functools import lru_cache
from typing import Any

from msgspec.structs import replace

from mafia.host.people.backing import may_back
from mafia.host.people.call import belongs
from mafia.host.people.controls import controls
from mafia.host.people.music import music_device
from mafia.host.people.talk import channel_of
from mafia.host.running.setup import will_start_quietly
from mafia.host.running.showing import offers
from mafia.host.state import Grant, Presence, Room, SeatClaim
from mafia.host.steps.lobby import cannot_start
from mafia.host.steps.routine import Traits, routine, traits
from mafia.host.views.points import points_of
from mafia.host.views.scores import scoreboard
from mafia.host.views.secrets import console_secrets, player_secrets, shared_secrets, stream_secrets
from mafia.host.views.view import ClaimNotice, Me, Player, Table, Timer
from mafia.rules import Seat, deck_of
from mafia.rules.day import default_vote, nominees, votes_today
from mafia.rules.knowledge import open_cards
from mafia.rules.presets import is_formal

_deck_of = lru_cache(maxsize=1024)(deck_of)
_VOTING = "votes", "ballots"


def table_view(room: Room, presence: Presence) -> Table:
    """What anyone with the room's code may see."""
    play, seated, step_traits = room.play, room.seated, traits(room)
    game, step, voting = play.game, play.step, step_traits.picks in _VOTING
    late = (
        [m for m in room.next_players if m.id not in play.players] if len(room.members) > len(seated) else []
    )
    return Table(
        code=room.code,
        way=room.way,
        staging=room.staging,
        settings=room.settings,
        amended=room.settings.amended,
        # A group's standings are for the group, and the id is all that reading a club takes.
        club="" if room.staging.run_by == "group" else room.club,
        fixture=room.link if room.fixture else "",
        formal=is_formal(room.settings.preset, room.settings.rules),
        locked=room.locked,
        owner=room.owner,
        console=room.console,
        has_speaker=room.speaker in presence.online,
        has_music=music_device(room) in presence.online,
        games=len(room.past) + bool(play.record),
        players=_players(room, presence, _done(room, step_traits)),
        latecomers=tuple([Player(m.id, 0, room.public_name(m), m.kind) for m in late if play.players]),
        deck=_deck_of(game.first_roles) if game else room.settings.deck(len(seated)),
        cannot_start=cannot_start(room) if room.in_lobby else None,
        quiet_start=game.quiet_start if game else will_start_quietly(room),
        night_form="together" if step.kind == "night" else room.night_form,
        real_cards=room.real_cards,
        since=room.since,
        step=step.id,
        phase=step.kind,
        traits=step_traits,
        round=step.round,
        awake=step.role,
        copy=step.copy,
        penalty=step.penalty,
        vote_cancelled=bool(game and game.cancelled == game.round and not game.winner),
        floor=step.floor,
        next_floor=routine(room).next_floor(room) if step.floor and not play.pending else None,
        lines=play.lines,
        untold=play.untold,
        holds=room.holds,
        default_vote=default_vote(game)
        if game and voting and game.phase in ("vote", "revote") and not play.pending
        else None,
        hurried=play.hurried,
        winner=game.winner if game else None,
        winners=game.winners if game and game.winner else (),
        scoreboard=None if room.in_game else scoreboard(room.records),
        finale=play.finale,
        points=points_of(play.record),
        **_progress(room, step_traits),
    )


def table_after(table: Table, room: Room) -> Table:
    """The table again, after a change that `outdated` can name. What is unchanged stays the same object."""
    done, players = _done(room, table.traits), table.players
    if {player.seat for player in players if player.ready} != done:
        players = tuple(
            [one if one.ready == (one.seat in done) else replace(one, ready=not one.ready) for one in players]
        )
    return replace(table, players=players, **_progress(room, table.traits))


def _done(room: Room, step: Traits) -> Collection[Seat]:
    return room.play.answers.keys() if step.picks in _VOTING else room.play.ready


def _progress(room: Room, step: Traits) -> dict[str, Any]:
    """The table's fields that an answer can change."""
    clock, game, shown, running = room.clock, room.play.game, step.picks, routine(room)
    picks = () if shown in ("secret", "ballots") else running.open_picks(room)
    closes_at, awaited = None if shown == "secret" else clock.closes_at, running.awaited(room)
    return {
        "timer": Timer(clock.total, clock.ends_at, clock.left, closes_at, clock.stalled),
        "candidates": nominees(picks) if shown == "nominations" else game.candidates if game else (),
        "picks": picks,
        "turnout": (sum(map(_done(room, step).__contains__, awaited)), len(awaited)) if awaited else None,
    }


def _players(room: Room, presence: Presence, ready: Collection[Seat]) -> tuple[Player, ...]:
    play, game = room.play, room.play.game
    outs = {out.seat: out for out in game.outs} if game else {}
    cards = open_cards(game) if game else {}
    silenced = game.silenced if game and not game.winner else ()
    by_day, online = traits(room).time != "night", presence.online
    # What a host rules at night is a secret until dawn.
    votes = votes_today(game) if game and game.statuses and game.phase not in ("night", "over") else None
    return tuple(
        [
            Player(
                member.id,
                seat,
                (play.record.players[seat - 1] if play.record else member).name,
                member.kind,
                member.kind == "phone" and by_day and member.key not in online,
                seat in ready,
                outs.get(seat),
                cards.get(seat),
                seat in silenced and seat not in outs,
                room.stands_in(member),
                1 if votes is None or seat in outs else votes.get(seat, 0),
                play.fouls.get(seat, 0),
                play.technical.get(seat, ()),
                photo=member.photo,
                recording=member.recording,
            )
            for seat, member in enumerate(room.seated, 1)
        ]
    )


def my_view(room: Room, grant: Grant, presence: Presence) -> Me:
    """What one viewer knows and may do, beyond the table."""
    play, seat, key = room.play, grant.seat, grant.key
    game, step = play.game, routine(room)
    displaced = None if seat else room.displaced(key)
    me = Me(
        member=grant.member.id if grant.member else None,
        seat=seat,
        owner=grant.owner,
        console=grant.console,
        shared=grant.shared,
        speaker=grant.speaker,
        signed_out=key in room.signed_out,
        controls=controls(room, grant, presence),
        questions=step.questions(room, grant),
        may_ready=step.may_ready(room, grant),
        role=game.roles[seat - 1] if game and seat else None,
        channel=channel_of(room, grant),
        claims=_claims(room, grant, presence) if room.claims else (),
        displaced=displaced.id if displaced else None,
        shows=offers(room, grant) if step.showing else (),
        music=key == room.music and music_device(room) is not None,
        uploaded=room.media.latest.get(grant.member.id, "") if grant.member else "",
        may_call=belongs(room, grant),
    )
    if grant.console:
        return console_secrets(room, me)
    if game is None or game.winner:
        return me
    if grant.stream:
        return stream_secrets(room, me)
    if seat:
        me = player_secrets(room, me)
    return shared_secrets(room, me) if grant.shared else me


def _claims(room: Room, grant: Grant, presence: Presence) -> tuple[ClaimNotice, ...]:
    def backed(claim: SeatClaim) -> bool:
        return grant.member is not None and grant.member.id in claim.backers

    return tuple(
        ClaimNotice(claim.id, claim.member, claim.backers, claim.key == grant.key)
        for claim in reversed(room.claims)
        if claim.key == grant.key or backed(claim) or may_back(room, claim, grant.member, presence)
    )


def outdated(before: Room, after: Room) -> Callable[[Me], bool] | None:
    """Which views of `before` may be wrong for `after`, with the same presence.

    Most commands are one player's answer or remark, and building everyone's view again would be most of
    their cost. Any change that is not named here gives None: it outdates every view, and the table.
    """
    # Two dicts are equal in any order, and this one's is that of the chairs.
    if before.members is not after.members:
        return None
    old, new = before.play, after.play
    play = replace(old, answers=new.answers, night=new.night, ready=new.ready, active=new.active)
    if replace(before, play=play, clock=replace(before.clock, closes_at=after.clock.closes_at)) != after:
        return None
    seats = {seat for seat, _ in old.answers.items() ^ new.answers.items()}
    chose = [seat for seat in {*old.night, *new.night} if old.night.get(seat) != new.night.get(seat)]
    # A sleeper's guess is in nobody else's view.
    tonight = any(seat and after.game.card(seat).abilities for seat in chose)
    seats.update(chose)
    if after.settings.idle_rounds:
        seats.update(seat for seat, _ in old.active.items() ^ new.active.items())
    return lambda me: me.seat in seats or me.console or me.shared or (tonight and bool(me.cards))
