"""How each event changes a room. Nothing here judges: a stored log always folds to the same room."""

from collections.abc import Iterable
from functools import reduce
from typing import Any

from msgspec.structs import replace

from mafia import rules
from mafia.host.items import Chat, Check, Line, Statement, Understood
from mafia.host.staging import STAGINGS
from mafia.host.state import events as ev
from mafia.host.state.room import MOST_CLAIMS, SILENCING_FOUL, Clock, Member, Play, Record, Room, Step


def fold(events: Iterable[ev.Event]) -> Room:
    """The room that a whole log describes."""
    log = iter(events)
    first = next(log, None)
    if not isinstance(first, ev.Opened):
        raise ValueError("a room's log must begin with its opening")
    opened = Room(first.code, first.way, STAGINGS[first.way], first.settings, Play(Step(0, "lobby")))
    return reduce(apply, log, opened)


def _play(room: Room, **changes: Any) -> Room:
    return replace(room, play=replace(room.play, **changes))


def _members(room: Room, members: dict[int, Member]) -> Room:
    keys = {member.key: member.id for member in members.values() if member.key}
    return replace(
        room,
        members=members,
        keys=keys,
        signed_out=room.signed_out.difference(keys),
        claims=tuple(claim for claim in room.claims if claim.member in members),
        last_id=max(room.last_id, max(members, default=0)),
    )


def _seated(room: Room, member: Member) -> Room:
    if member.kind == "bot" and (seat := room.seat_of(member.id)) and room.player(seat).kind != "bot":
        room = replace(room, stood_in=room.stood_in | {seat})
        member = replace(member, former=room.player(seat).key)
    if member.kind == "phone" and room.dealt_on and room.keys.get(room.dealt_on) == member.id:
        room = replace(room, dealt_on=member.key)
    return _members(room, {**room.members, member.id: member})


def _active(play: Play, seat: rules.Seat) -> dict[rules.Seat, int]:
    now = play.step.round
    return play.active if not seat or play.active.get(seat, 0) == now else {**play.active, seat: now}


def _active_at_night(room: Room, seat: rules.Seat) -> dict[rules.Seat, int]:
    """Where only some cards have anything to do at night, being spared for it would tell the card."""
    return _active(room.play, seat) if room.step.decoys else room.play.active


def _answered(room: Room, event: ev.Answered) -> Room:
    play = room.play
    seat, answers, night = event.seat, dict(play.answers), play.night
    # A changed answer goes to the end: nominations stand in the order in which they were made.
    answers.pop(seat, None)
    if event.ability:
        made = {id: picks for id, picks in night.get(seat, {}).items() if id != event.ability}
        night = {**night, seat: made if event.picks is None else {**made, event.ability: event.picks}}
        if not night[seat]:
            del night[seat]
    if event.picks is None:
        return _play(room, answers=answers, night=night)
    answers[seat] = event.picks
    lost = play.lost - {seat} if play.lost else play.lost
    active = _active_at_night(room, seat) if event.ability else _active(play, seat)
    return _play(room, answers=answers, night=night, active=active, lost=lost)


def _unchecked(play: Play, seat: rules.Seat) -> tuple[Check, ...]:
    void = play.check_of(seat)
    return tuple(check for check in play.checks if check is not void)


def _less(offer: Understood, made: Statement) -> Understood:
    if offer.seat != made.seat:
        return offer
    return replace(offer, offered=tuple(said for said in offer.offered if said.gist != made.gist))


def _said(room: Room, event: ev.Said) -> Room:
    play, item = room.play, event.item
    match item:
        case Line():
            # A few are enough to show and to say again; notices must not pile up in a long step.
            return _play(room, lines=(*play.lines[-23:], item))
        case Statement():
            statements, offers = (*play.statements, item), tuple(_less(one, item) for one in play.offers)
            return _play(room, statements=statements, offers=offers, active=_active(play, item.seat))
        case Understood() if item.offered:
            return _play(room, offers=(*play.offers, item))
        case Check():
            return _play(room, checks=(*(play.checks if item.to else _unchecked(play, item.asker)), item))
        case Chat(channel="mafia"):
            return _play(room, active=_active_at_night(room, item.seat))
        case Chat():
            return _play(room, active=_active(play, item.seat))
    return room


def _began(room: Room, event: ev.Began) -> Room:
    play, step = room.play, event.step
    # Tonight's answers are kept until dawn, through every call and a restart of the night.
    if not (play.game and play.game.phase == "night"):
        play = replace(play, night={}, lost=frozenset())
    night = {seat: made for seat, made in play.night.items() if seat}
    if step.kind == "over":
        record = Record(room.seated, room.settings, room.game, play.guesses, play.statements, room.stood_in)
        removed = frozenset([*play.expelled, *(out.seat for out in room.game.outs if out.fate == "removed")])
        play = replace(
            play,
            record=replace(
                record, fouls=play.fouls, technical=play.technical, removed=removed, ended=step.began
            ),
        )
    # Nominations last from the first speech to the end of the discussion.
    answers = play.answers if play.step.kind == "speech" and step.kind in ("speech", "discussion") else {}
    play = replace(
        play, step=step, steps=(*play.steps, step), answers=answers, night=night, ready=frozenset(), peek=0
    )
    return replace(room, play=play, clock=event.clock)


def _played(room: Room, event: ev.Played) -> Room:
    play, game = room.play, reduce(rules.apply, event.events, room.game)
    if game.phase != room.game.phase:
        play = replace(play, night={}, lost=frozenset())
    unmet = tuple(out.seat for out in game.outs) if play.step.kind == "deal" else play.unmet
    return replace(room, play=replace(play, game=game, pending=(), unmet=unmet))


def _configured(room: Room, event: ev.Configured) -> Room:
    """A protocol's heading may still be filled in while its game is on show."""
    if record := room.play.record:
        settings = replace(record.settings, heading=event.settings.heading)
        room = _play(room, record=replace(record, settings=settings))
    return replace(room, settings=event.settings)


def _fouled(room: Room, event: ev.Fouled) -> Room:
    """What was said of a foul leaves the screen with it."""
    play, seat, count = room.play, event.seat, event.count
    pardoned = count < SILENCING_FOUL <= play.fouls.get(seat, 0)

    def is_void(line: Line) -> bool:
        return (
            line.n > count
            if line.code == "foul"
            else pardoned and line.code in ("silenced", "no-speech", "short-speech")
        )

    lines = tuple(line for line in play.lines if line.seats != (seat,) or not is_void(line))
    return _play(room, fouls={**play.fouls, seat: count}, lines=lines)


def _graded(room: Room, event: ev.Graded) -> Room:
    at = event.game - 1
    record = replace(room.records[at], grades=event.grades)
    if at == len(room.past):
        return replace(_play(room, record=record), grades=event.grades)
    return replace(room, past=(*room.past[:at], record, *room.past[at + 1 :]))


def _as_step(play: Play, id: int) -> Play:
    return replace(play, step=replace(play.step, id=id), peek=0)


def apply(room: Room, event: ev.Event) -> Room:
    play = room.play
    match event:
        case ev.Answered():
            return _answered(room, event)
        case ev.Said():
            return _said(room, event)
        case ev.Timed():
            return replace(room, clock=event.clock)
        case ev.Readied():
            ready = play.ready | {event.seat} if event.on else play.ready - {event.seat}
            return _play(room, ready=ready, active=_active(play, event.seat))
        case ev.Closed():
            trail = (*room.trail, play) if room.staging.undo else ()
            play = play if event.keep_lines else replace(play, lines=())
            return replace(room, trail=trail, ahead=(), play=play)
        case ev.Began():
            return _began(room, event)
        case ev.Played():
            return _played(room, event)
        case ev.Voided():
            return _play(room, lost=play.lost.union(event.seats))
        case ev.Deferred():
            return _play(room, pending=event.events)
        case ev.Guessed():
            return _play(room, guesses=(*play.guesses, *event.guesses))
        case ev.Held():
            return replace(room, holds=event.holds, eyes_close_at=event.eyes_close_at)
        case ev.Seated():
            return _seated(room, event.member)
        case ev.Unseated():
            return _members(room, {id: member for id, member in room.members.items() if id != event.member})
        case ev.Uploaded():
            return replace(room, media=room.media.with_piece(event.member, event.at, event.data, event.id))
        case ev.Reordered():
            return _members(room, {id: room.members[id] for id in (*event.members, *room.members)})
        case ev.Appointed():
            return replace(
                room, owner=event.owner, console=event.console, speaker=event.speaker, shared=event.shared
            )
        case ev.MusicMoved():
            return replace(room, music=event.key)
        case ev.Muted():
            muted = room.muted | {event.member} if event.on else room.muted - {event.member}
            return replace(room, muted=muted)
        case ev.CallLinked():
            return replace(room, call_link=event.url)
        case ev.Claimed():
            last_id = max([room.last_id, *(claim.id for claim in event.claims)])
            return replace(room, claims=event.claims, last_id=last_id)
        case ev.Asked():
            # The oldest gives way, so that a heap of claims cannot keep a real one out.
            claims = (*(claim for claim in room.claims if claim.key != event.claim.key), event.claim)
            return replace(room, claims=claims[-MOST_CLAIMS:], last_id=max(room.last_id, event.claim.id))
        case ev.SignedOut():
            return replace(
                room, signed_out=room.signed_out | {event.key}, onlookers=room.onlookers - {event.key}
            )
        case ev.Configured():
            return _configured(room, event)
        case ev.Affiliated():
            return replace(
                room, club=event.club, link=event.link, club_scoring=event.scoring, fixture=event.fixture
            )
        case ev.Started():
            play = Play(play.step, event.players)
            return replace(
                room,
                play=play,
                trail=(),
                grades={},
                watched=frozenset(),
                stood_in=frozenset(),
                ever_dealt=True,
                dealt_on=room.shared,
            )
        case ev.Identified():
            others = {seat: role for seat, role in play.found.items() if seat not in event.seats}
            return _play(room, found=others | dict.fromkeys(event.seats, event.role))
        case ev.CardsDealt():
            game = rules.Game.dealt(event.deal)
            return _play(room, game=game, order=event.order, found={}, identified=bool(play.found))
        case ev.TechFouled():
            return _play(room, technical={**play.technical, event.seat: event.fouls})
        case ev.Expelled():
            return _play(room, expelled=(*play.expelled, event.seat))
        case ev.Disqualified():
            return _play(room, disqualified=play.disqualified | {event.seat})
        case ev.Graded():
            return _graded(room, event)
        case ev.Streamed():
            return replace(room, stream=event.key)
        case ev.Fouled():
            return _fouled(room, event)
        case ev.Reopened():
            room = replace(room, past=room.records, trail=(), ahead=())
            return replace(room, play=Play(play.step), clock=Clock(), since=play.step.id + 1)
        case ev.Undone():
            trail, (earlier, *since) = room.trail[: -event.count], room.trail[-event.count :]
            ahead = (*room.ahead, (earlier, *since, play))
            return replace(room, play=_as_step(earlier, event.step), trail=trail, ahead=ahead)
        case ev.Redone():
            *since, later = room.ahead[-1]
            trail = (*room.trail, *since)
            return replace(room, play=_as_step(later, event.step), trail=trail, ahead=room.ahead[:-1])
        case ev.Unchecked():
            return _play(room, checks=_unchecked(play, event.seat))
        case ev.Peeked():
            return _play(room, peek=event.seat)
        case ev.Watched():
            return replace(room, watched=room.watched.union(event.seats))
        case ev.Hurried():
            return _play(room, hurried=True)
        case ev.Locked():
            return replace(room, locked=event.on, onlookers=frozenset(event.onlookers))
        case ev.Honoured():
            return _play(room, finale=event.place)
        case ev.ShutDown():
            return replace(room, shut=True)
        case ev.Opened():
            raise ValueError("a room is opened only once")
