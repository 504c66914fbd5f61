"""`/foul` and `/unfoul`, with a seat's number or in reply to a player's message."""

from aiogram import types

from mafia.host import commands as cmd
from mafia.host.steps.day.penalties import LAST_FOUL
from mafia.host.views.view import Player
from mafia.server.telegram.mail.replies import Notice
from mafia.server.telegram.sittings.sitting import Sitting
from mafia.server.telegram.texts.wording import word_refusal
from mafia.server.telegram.updates.either_chat import address_of, author_of


def _culprit(sitting: Sitting, message: types.Message, number: str) -> Player | None:
    w, replied = sitting.wording, message.reply_to_message
    if number:
        return next((player for player in w.alive if str(player.seat) == number.strip("№# ")), None)
    # In a forum every message is a reply to the one that opened its topic.
    user = author_of(replied) if replied and not replied.forum_topic_created else None
    return next((player for player in w.alive if user and w.users.get(player.member) == user), None)


async def give(sitting: Sitting, message: types.Message, number: str, change: int, update: int) -> None:
    """`change` is one foul more, or one less."""
    w, here, player = sitting.wording, address_of(message), _culprit(sitting, message, number)
    if "foul" not in sitting.link.me.controls:
        answer = Notice(here, w("tg-no-fouls"))
    elif player is None:
        answer = Notice(here, w("tg-foul-whom"))
    elif (count := max(0, player.fouls + change)) == LAST_FOUL:
        sure = w.button(w("tg-button-remove"), "foul", player.seat)
        answer = Notice(here, w("foul-last", player=w.bold(player.seat), n=count), ((sure,),))
    elif refusal := await sitting.link.ask(cmd.Foul(player.seat, count), update):
        answer = Notice(here, word_refusal(w.tongue, refusal))
    elif change < 0:
        answer = Notice(here, w("tg-foul-back", player=w.bold(player.seat), n=count))
    else:
        return  # The host announces it.
    sitting.desk.replies.post(answer)
