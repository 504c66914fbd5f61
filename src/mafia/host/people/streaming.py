"""The secret link by which a broadcast sees the cards."""

from mafia.host import commands as cmd
from mafia.host.state import Draft, Grant, ev
from mafia.host.state.grant import web_key
from mafia.rules import Refusal


def share_cards(draft: Draft, grant: Grant, command: cmd.ShareCards) -> Refusal | None:
    room = draft.room
    key = web_key(room.code, command.token)
    if key in room.keys or room.displaced(key) or any(claim.key == key for claim in room.claims):
        return Refusal("not-allowed")
    if key != room.stream:
        revoke_cards(draft)
        draft.emit(ev.Streamed(key))
    return None


def revoke_cards(draft: Draft) -> None:
    """Signed out, the link no longer opens a locked room either."""
    if key := draft.room.stream:
        draft.emit(ev.Streamed(None))
        draft.emit(ev.SignedOut(key))
