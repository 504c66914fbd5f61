"""Which device plays the night's music. There is one, since two would never keep time."""

from mafia.host import commands as cmd
from mafia.host.state import Draft, Grant, Key, Room, ev, grant_for


def may_play_music(room: Room, grant: Grant) -> bool:
    """Not a player's phone, unless it is the speaker: the music would tell when it is unlocked."""
    plays = grant.member is not None and bool(grant.member.name)
    return not room.staging.chat and (grant.speaker or not plays)


def music_device(room: Room) -> Key | None:
    return room.music if room.music and may_play_music(room, grant_for(room, room.music)) else None


def play_music(draft: Draft, grant: Grant, command: cmd.PlayMusic) -> None:
    if command.on != (draft.room.music == grant.key):
        draft.emit(ev.MusicMoved(grant.key if command.on else None))
