"""Calling to a new table those who have asked to be called."""

from contextlib import suppress

from mafia.server.telegram.api.buttons import Button, Press
from mafia.server.telegram.api.client import Address, Letter
from mafia.server.telegram.api.errors import ApiError, Busy
from mafia.server.telegram.api.markup import escape, link_to
from mafia.server.telegram.mail.memory import Group
from mafia.server.telegram.mail.replies import Notice
from mafia.server.telegram.sittings.desk import Desk
from mafia.server.telegram.sittings.sitting import Sitting

QUIET = 30 * 60_000
"""Milliseconds between two calls of one group."""
MOST_CALLED = 200
RINGING = 5
"""Telegram is reported to ring only for the first few who are named in a message."""
MOST_NAMED = 20


def sign_up(desk: Desk, group: Group, user: int, name: str) -> bool:
    """False if the list is full."""
    if user not in group.to_call and len(group.to_call) >= MOST_CALLED:
        return False
    group.to_call[user] = name
    desk.remember(group)
    return True


def sign_off(desk: Desk, group: Group, user: int) -> None:
    if group.to_call.pop(user, None) is not None:
        desk.remember(group)


def call(sitting: Sitting, asker: int | None) -> None:
    desk, group = sitting.desk, sitting.group
    time = desk.rooms.world.now()
    users = [user for user in group.to_call if user != asker and user not in sitting.chairs]
    if users and (group.called_at is None or time - group.called_at >= QUIET):
        group.called_at, group.calling = time, dict.fromkeys(users, False)
        desk.remember(group)
        desk.tasks.start(go_round(sitting))


async def go_round(sitting: Sitting) -> None:
    """One at a time, so that the games of other groups need not queue behind a long list."""
    desk, group, calling = sitting.desk, sitting.group, sitting.group.calling
    await desk.introduced.wait()

    def awaited(user: int) -> bool:
        still_open = not sitting.closed and sitting.link.has_view and sitting.registration.is_open
        return still_open and user in group.to_call and user not in sitting.chairs

    for user in list(calling):
        while awaited(user) and calling.get(user) is False:
            with suppress(Busy):
                if await _write_to(sitting, user):
                    del calling[user]
                else:
                    calling[user] = True
                desk.remember(group)
    names = [
        link_to(user, escape(group.to_call[user])) for user in calling if calling[user] and awaited(user)
    ]
    calling.clear()
    desk.remember(group)
    for at in range(0, min(len(names), MOST_NAMED), RINGING):
        text = sitting.wording("tg-call-in-group", names=", ".join(names[at : at + RINGING]))
        desk.replies.post(Notice(sitting.address, text))


async def _write_to(sitting: Sitting, user: int) -> bool:
    """False if the bot may not. Raises `Busy`."""
    api, w, group = sitting.desk.api, sitting.wording, sitting.group
    join = Button(w("tg-button-join"), url=sitting.urls.join)
    stop = Press(group.id, 0, "nocall").button(w("tg-button-nocall"))
    await api.pace(user).wait()
    letter = Letter(w("tg-call", group=escape(group.title)), ((join,), (stop,)))
    try:
        await sitting.desk.register.send(Address(user), letter, f"call-{group.id}-{group.called_at}")
    except Busy:
        raise
    except ApiError:
        return False
    return True
