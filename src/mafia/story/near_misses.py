"""What almost happened."""

from collections.abc import Iterator, Sequence

from mafia.rules import Role, Seat
from mafia.rules import events as ev
from mafia.rules.night import blocked_by
from mafia.story.beats import Beat
from mafia.story.model import mention
from mafia.story.teller import StoryTeller


def _pick(beat: Beat | None, role: Role) -> Seat | None:
    if beat is None:
        return None
    choices = [choice for dawn in beat.events(ev.Dawned) for choice in dawn.choices]
    return next((whom for who, whom in choices if beat.after.role(who) is role), None)


def _at_night(beat: Beat, last_night: Beat | None, dawn: ev.Dawned) -> Iterator[tuple[str, Seat]]:
    game = beat.after
    healed, checked = _pick(beat, Role.DOCTOR), _pick(beat, Role.COMMISSAR)
    blocked = blocked_by(game, dawn.choices)
    if healed in dawn.killed and healed:
        yield "heal-blocked" if blocked and game.role(blocked) is Role.DOCTOR else "heal-failed", healed
    elif (guarded := _pick(last_night, Role.DOCTOR)) in dawn.killed and guarded:
        yield "heal-early", guarded
    elif healed and not dawn.saved:
        seats = len(game.roles)
        if next_door := [seat for seat in dawn.killed if (seat - healed) % seats in (1, seats - 1)]:
            yield "heal-next-door", next_door[0]
    if not checked:
        return
    if dawn.check and any(game.role(seat) is Role.COMMISSAR for seat in dawn.killed):
        yield "check-untold", checked
    elif dawn.check is False and game.team(checked) != "town":
        yield "check-fooled", checked
    elif dawn.check is None and game.team(checked) == "mafia":
        yield "check-blocked", checked


def _by_day(beat: Beat, voted: ev.Voted) -> Iterator[tuple[str, Seat]]:
    most = max(count for _, count in voted.counts)
    jailed = [event.seat for event in beat.events(ev.Jailed)]
    for seat, count in voted.counts:
        if beat.after.team(seat) != "town" and count and jailed and beat.after.team(jailed[0]) == "town":
            if count == most:
                yield "tie-survived", seat
            elif count == most - 1:
                yield "one-vote", seat
    for spared in beat.events(ev.Spared):
        if spared.seat and beat.after.team(spared.seat) != "town":
            yield "alibi", spared.seat


def near_misses(teller: StoryTeller, beat: Beat, earlier: Sequence[Beat]) -> tuple[str, ...]:
    last_night = next((past for past in reversed(earlier) if past.kind == "night"), None)
    found = [miss for dawn in beat.events(ev.Dawned) for miss in _at_night(beat, last_night, dawn)]
    found += [miss for voted in beat.events(ev.Voted) for miss in _by_day(beat, voted)]
    return tuple(teller.word(f"near-{code}", player=mention(seat)) for code, seat in found)
