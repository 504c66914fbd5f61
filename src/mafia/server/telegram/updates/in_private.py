"""What people write to the bot itself: invitations followed, commands, and whispers."""

from aiogram import types

from mafia.host.staging import first_settings
from mafia.locales import Tongue, words
from mafia.server.telegram.api.buttons import TELEGRAM, Button
from mafia.server.telegram.api.client import Address
from mafia.server.telegram.api.markup import escape
from mafia.server.telegram.mail.memory import Mailbox
from mafia.server.telegram.mail.replies import Notice
from mafia.server.telegram.sittings import calls
from mafia.server.telegram.sittings.chair import Chair
from mafia.server.telegram.sittings.desk import STALE
from mafia.server.telegram.sittings.groups import Groups
from mafia.server.telegram.sittings.sitting import Sitting
from mafia.server.telegram.texts.names import names_for
from mafia.server.telegram.texts.rulebook import BOOKS
from mafia.server.telegram.texts.settings_menu import settings_page
from mafia.server.telegram.texts.wording import word_refusal
from mafia.server.telegram.updates import card_files, either_chat
from mafia.server.telegram.updates.whispers import whisper


async def handle(groups: Groups, message: types.Message, update: int) -> None:
    user = message.from_user
    if user is None:
        return
    here, chairs = Address(user.id), groups.chairs_of(user.id)
    tongue = chairs[0].sitting.group.tongue if chairs else Tongue(either_chat.language_of(user))
    missed_something = any(chair.box.blocked or chair.box.notes for chair in chairs)
    stale = groups.desk.age(message) > STALE
    for chair in chairs:
        chair.unblocked()

    def reply(message: str) -> None:
        groups.desk.replies.post(Notice(here, groups.desk.words(tongue, message)))

    match either_chat.read_command(message, groups.desk.username):
        case None if message.document and card_files.is_meant(groups, user.id, message.document):
            if problem := await card_files.receive(groups, user.id, message.document):
                reply(problem)
        case None if chairs:
            if problem := await whisper(groups, chairs, message, update):
                reply(problem)
        case ("start", payload) if payload:
            purpose, _, group = payload.partition("-")
            if (sitting := groups.invited_to(group)) is None:
                reply("tg-stale-invitation")
            elif purpose == "set":
                await _settings(sitting, user.id)
            elif stale:
                reply("tg-invitation-waited")
            else:
                groups.desk.replies.post(Notice(here, await _join(sitting, user)))
        case ("start", _) if missed_something:
            pass
        case ("role", _) | ("leave", _) if not chairs:
            reply("tg-not-playing")
        case ("role", _):
            if not sum(either_chat.show_card(chair) for chair in chairs):
                reply("tg-no-card-yet")
        case ("leave", _):
            if len(chairs) == 1:
                await either_chat.leave(chairs[0], here)
            else:
                reply("tg-leave-where")
        case ("rules" | "roles" as name, _):
            tables = [chair.link.table for chair in chairs if chair.link.has_view]
            books = [BOOKS[name](table.settings, table) for table in tables]
            for book in books or [BOOKS[name](first_settings("telegram", tongue.language))]:
                for text in book:
                    groups.desk.replies.post(Notice(here, text))
        case ("nocall", _):
            for known in groups.by_chat.values():
                calls.sign_off(groups.desk, known, user.id)
            reply("tg-calls-off-everywhere")
        case ("top" | "me" | "call", _):
            reply("tg-in-a-group")
        case ("extend" | "next" | "pause" | "settings" | "stop" | "takeover" | "here" | "foul" | "unfoul", _):
            reply("tg-in-the-group")
        case command:
            # The link that asks for rights offers only the groups in which one may appoint admins.
            url = f"{TELEGRAM}{groups.desk.username}?startgroup=new"
            add = Button(words(tongue, "tg-button-add-to-group"), url=url)
            as_admin = Button(
                words(tongue, "tg-button-add-as-admin"), url=f"{url}&admin=delete_messages+pin_messages"
            )
            text = groups.desk.words(tongue, "tg-help" if command and command[0] == "help" else "tg-start")
            groups.desk.replies.post(Notice(here, text, ((add,), (as_admin,))))


async def _join(sitting: Sitting, user: types.User) -> str:
    w = sitting.wording
    chair = sitting.chairs.get(user.id)
    if chair is None:
        if await sitting.desk.is_outsider(sitting.group, user.id):
            return w("tg-outsider")
        if sitting.closed:
            return w("tg-stale-invitation")
        chair = sitting.chairs[user.id] = Chair(sitting, user.id, Mailbox())
        if refusal := await chair.join(names_for(user, w("tg-nameless"))):
            return w("tg-join-later") if refusal.code == "not-allowed" else word_refusal(w.tongue, refusal)
    group = escape(sitting.group.title)
    if sitting.table.phase != "lobby":
        chair.stay()
    elif player := next((p for p in chair.link.table.players if p.member == chair.me.member), None):
        return w("tg-joined", name=escape(player.name), group=group)
    playing = chair.playing and not chair.link.table.players[chair.me.seat - 1].out
    return w("tg-joined-both" if playing else "tg-joined-next", group=group)


async def _settings(sitting: Sitting, user: int) -> None:
    desk, w = sitting.desk, sitting.wording
    if await sitting.charge.includes(user):
        sitting.open_menu(user)
        desk.replies.post(Notice(Address(user), *settings_page(w, sitting.group, "")))
    else:
        desk.replies.post(Notice(Address(user), w("tg-not-in-charge")))
