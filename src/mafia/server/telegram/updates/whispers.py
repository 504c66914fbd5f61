"""What a player writes to the bot for their gang, for the dead, or as their last word.

Words that reached the wrong ears could give a card away, so where they go is never a guess.
"""

from aiogram import types

from mafia.host.people.names import plain_text
from mafia.server.telegram.sittings.chair import Chair
from mafia.server.telegram.sittings.groups import Groups
from mafia.server.telegram.tasks import now
from mafia.server.telegram.texts.news import last_words
from mafia.server.telegram.texts.night import living_mates
from mafia.server.telegram.texts.questions import has_last_word

AFTERGLOW = 120.0
"""Seconds after a game for which its players may still be writing about it."""


def _meant_for(groups: Groups, chairs: list[Chair], message: types.Message) -> Chair | None:
    replied = message.reply_to_message
    if replied and replied.from_user and replied.from_user.id == groups.desk.api.id:
        return next((chair for chair in chairs if replied.message_id in chair.box.recent), None)
    since = now() - groups.desk.age(message) - AFTERGLOW
    ended = {
        parting.code
        for parting in groups.desk.partings
        if parting.user == chairs[0].user and parting.at > since
    }
    playing = [chair for chair in chairs if chair.playing]
    if not playing:
        return chairs[0]
    return playing[0] if len(playing) == 1 and ended <= {playing[0].sitting.code} else None


async def _last_word(groups: Groups, chair: Chair, message: types.Message, update: int) -> str:
    """Only what was written after the invitation: the night may have ended in the middle of a whisper."""
    sitting, shown, seat = groups.sittings[chair.sitting.code], chair.box.shown, chair.me.seat
    if not message.text:
        return "tg-whisper-text-only"
    invited = shown and shown.panel.step == chair.link.table.step and shown.message < message.message_id
    if not invited or sitting.just_changed("step"):
        return "tg-last-word-early"
    if refusal := await chair.say(message.text, "all", groups.desk.age(message), update):
        return f"refusal-{refusal.code}"
    sitting.courier.post([last_words(sitting.wording, seat, plain_text(message.text))])
    return "tg-last-word-passed"


async def whisper(groups: Groups, chairs: list[Chair], message: types.Message, update: int) -> str | None:
    """Pass it on. Gives the id of the answer to its author, if any."""
    warned = [chair for chair in chairs if chair.me.idle]
    for chair in warned:
        await chair.show_life(update)
    meant = _meant_for(groups, chairs, message)
    if meant is None:
        return "tg-whisper-which"
    channel = meant.me.channel
    if channel == "all" and has_last_word(meant.link.table, meant.me):
        return await _last_word(groups, meant, message, update)
    if channel in (None, "all"):
        if meant in warned and not meant.me.idle:
            return "tg-you-stay"
        if meant.sitting.silence_of(meant.user):
            return "tg-whisper-closed"
        with_team = meant.playing and living_mates(meant.wording, meant.me)
        return "tg-whisper-by-night" if with_team else "tg-talk-in-group"
    if not message.text:
        return "tg-whisper-text-only"
    refusal = await meant.say(message.text, channel, groups.desk.age(message), update)
    return f"refusal-{refusal.code}" if refusal else None
