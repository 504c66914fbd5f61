"""The commands that each viewer may send."""

from mafia.host.people.backing import FOUNDER, decides_alone, may_back, may_take_console
from mafia.host.people.hearing import offers_to
from mafia.host.people.music import may_play_music
from mafia.host.people.talk import channel_of, may_talk, voices_of
from mafia.host.state import Grant, Presence, Room
from mafia.host.steps.routine import routine, traits
from mafia.rules.ballots import own_vote_decides


def people_alive(room: Room) -> bool:
    return any(room.player(seat).kind != "bot" for seat in room.game.alive)


def controls(room: Room, grant: Grant, presence: Presence) -> tuple[str, ...]:
    """The commands that a viewer may send now. Both the views and the host's refusals come from here."""
    if grant.stream:
        return ()
    step, staging, member, playing = traits(room), room.staging, grant.member, room.in_game
    allowed = []
    if not grant.console and not (grant.seat and playing) and staging.phones:
        allowed.append("join")
    # Nobody can join a room on one device, so nobody could take over from its owner.
    stays = grant.console or (grant.owner and not staging.phones)
    if member and not stays and not (member.left and not grant.owner):
        allowed.append("leave")
    if not (grant.owner or grant.console or (grant.seat and playing)):
        allowed.append("claim")
    if staging.spoken and (member or grant.speaker or room.in_lobby or room.speaker not in presence.online):
        allowed.append("speak")
    # Guests may play on with the shared device after its owner has left the game.
    present = member and (not member.left or (grant.shared and room.owner is None))
    # A group that runs a room could never take the controls back.
    if member and present and not grant.owner and member.kind == "phone" and staging.run_by != "group":
        # With eyes closed, an owner whose phone wakes up has been called.
        timed_night = step.eyes_closed and room.clock.ends_at is not None
        if room.owner is None or (presence.owner_away and not timed_night):
            allowed.append("take-controls")
    # Only for the device itself: a guest who has the controls on a phone has a card too.
    lone_device = staging.run_by == "device" and room.owner == FOUNDER
    if lone_device and presence.owner_away and not member and not room.locked:
        allowed.append("take-controls")
    if room.claims and not member and may_take_console(room, grant.key, presence):
        allowed.append("take-controls")
    if room.claims and not (grant.owner or grant.console):
        allowed += ["approve"] * any(may_back(room, claim, member, presence) for claim in room.claims)
    if member and not playing:
        allowed.append("upload")
    if member and (not playing or grant.owner or grant.console):
        allowed.append("portray")
    if may_play_music(room, grant):
        allowed.append("play-music")
    if channel_of(room, grant):
        allowed.append("say")
    by_day = step.debate and not room.play.untold
    if by_day and any(may_talk(room, seat) for seat in voices_of(room, grant)):
        allowed += ["state", "affirm"] if offers_to(room, grant.seat) else ["state"]
    if playing and room.play.game and (grant.console or (step.time != "night" and _shows_cards(room, grant))):
        allowed.append("peek")
    if playing and member and member.kind != "bot" and room.play.game and not room.play.hurried:
        allowed += () if grant.seat in room.game.alive or people_alive(room) else ("hurry",)
    if grant.owner or grant.console:
        allowed += _owner_controls(room)
    if grant.owner and staging.call:
        allowed += ["link-call", "mute"] if presence.in_call else ["link-call"]
    if grant.console:
        allowed += _rulings(room) + _judging(room)
    return tuple(_in_a_fixture(room, grant, allowed) if room.fixture else allowed)


def _shows_cards(room: Room, grant: Grant) -> bool:
    """A player with the controls can make their phone the shared device, and must get no card by it."""
    if not grant.shared or room.device_lost:
        return False
    return grant.key == room.dealt_on or decides_alone(room, room.keys.get(grant.key))


def _in_a_fixture(room: Room, grant: Grant, allowed: list[str]) -> list[str]:
    """The seating is the tournament's, there is one game, and only the table's link moves the console."""
    barred = {"join", "claim", "add-guests", "add-bots", "reorder", "reseat", "finale"}
    barred |= set() if room.in_game else {"remove", "reopen"}
    return [name for name in allowed if name not in barred] + ["pass-console"] * grant.console


def _owner_controls(room: Room) -> list[str]:
    allowed = ["remove", "approve", "configure", "lock", "shut"]
    if room.staging.run_by == "player":
        allowed.append("hand-over")
    if room.staging.spoken:
        allowed.append("share")
    if room.staging.run_by == "group":
        allowed.append("delay")
    if room.in_lobby:
        allowed += ["start", "reorder", "rename", "add-bots"]
        allowed += ["add-time"] if routine(room).length(room, None) else []
    else:
        allowed.append("reopen")
    if not room.in_game and room.records:
        allowed.append("finale")
    if room.staging.guests and not room.in_game:
        allowed.append("add-guests")
    if room.in_game:
        allowed += ["pause", "next", "reseat"]
        if room.settings.rules.fouls and (room.play.game or room.settings.rules.in_turn):
            allowed += ["foul", "tech-fouls"][: 1 + room.settings.rules.tech_fouls]
        if room.clock.total and not room.clock.stalled:
            allowed.append("add-time")
    return allowed


def _needs_voters(room: Room) -> bool:
    """Totals would not tell whether the leader has voted against themselves."""
    return room.game.phase in ("vote", "revote") and own_vote_decides(room.game)


def _rulings(room: Room) -> list[str]:
    allowed = ["undo"] if room.trail else []
    if room.ahead:
        allowed.append("redo")
    allowed += [name for name in routine(room).rulings if name != "give-totals" or not _needs_voters(room)]
    play, step = room.play, traits(room)
    if not (room.in_game and play.game):
        return allowed
    at_night = play.game.phase == "night"
    if step.debate and not play.untold and not at_night and not play.game.blasts:
        allowed.append("name-verdict")
    # After the verdict the rules are at night while the table is not, and a ruling could mean either.
    if at_night and play.untold if play.pending else step.time == ("night" if at_night else "day"):
        allowed.append("decree")
    if play.game.rules.fouls:
        allowed.append("forfeit")
    return [*allowed, "correct"]


def _judging(room: Room) -> list[str]:
    allowed = ["revoke-cards"] if room.stream else []
    if room.settings.rules.in_turn:
        allowed.append("share-cards")
        if room.in_game and room.play.game:
            allowed.append("disqualify")
    if not room.in_game and any(record.settings.scoring for record in room.records):
        allowed.append("give-grades")
    return allowed
