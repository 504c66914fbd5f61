"""What twelve people do in an online game: each thing that their screens ask for, and some chat."""

from collections.abc import Sequence
from random import Random

from mafia.host import Command, Me, Table
from mafia.host import commands as cmd

SEATS = 12
CHAT_SHARE = 0.2
REMARK = "По-моему, третий слишком тихо сидел весь прошлый день"


def token(seat: int) -> str:
    return f"token-of-seat-{seat}".ljust(24, "_")


def next_command(table: Table, views: Sequence[Me], chance: Random) -> tuple[int, Command]:
    """Which of the views' holders sends what. The first is the owner, who ends each step and deals again."""
    step = table.step
    talkers = [(at, me.channel) for at, me in enumerate(views) if me.channel]
    if talkers and chance.random() < CHAT_SHARE:
        at, channel = chance.choice(talkers)
        return at, cmd.Say(REMARK, channel)
    asked = [(at, asked) for at, me in enumerate(views) for asked in me.questions if asked.picked is None]
    if asked:
        at, question = chance.choice(asked)
        return at, cmd.Answer(step, question.seat, (chance.choice(question.options),))
    for at, me in enumerate(views):
        if me.may_ready and not table.players[me.seat - 1].ready:
            return at, cmd.Ready(step, me.seat)
    return 0, {"lobby": cmd.Start, "over": cmd.Reopen}.get(table.phase, cmd.Next)(step)
