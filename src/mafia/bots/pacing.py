"""How long live bots wait, in seconds. It follows the public table alone, so it cannot depend on a card."""

from random import Random

from mafia.bots.agent import is_talking
from mafia.host import Command, Table
from mafia.host.commands import Answer, Show, State

READING = 2.6
SPEAKING = 4.5
"""Where statements are heard, or come as messages of a group that takes 20 a minute."""
REACTION = 1.5
CALLED = (3.0, 10.0)
"""A call can end with its answer, so a quick one would tell closed eyes that a bot holds the card."""
CHOOSING = 0.8
ALL_CHOOSE = 5.0
"""However many bots there are, they have all chosen in about this long."""
READY = 0.1
STATEMENTS_A_DISCUSSION = 30
STATEMENTS_A_SPEECH = 6


def _is_aloud(table: Table) -> bool:
    return table.staging.spoken or table.staging.run_by == "group"


def _in_time(table: Table, pause: float) -> float:
    """The talk must fit its timer, and leave time to act on it."""
    if not (table.timer.total and is_talking(table)):
        return pause
    return min(
        pause, table.timer.total / 1000 / (STATEMENTS_A_SPEECH if table.floor else STATEMENTS_A_DISCUSSION)
    )


def pause_before(table: Table, chance: Random) -> float:
    """Before the first move of a step."""
    if table.hurried:
        return 0.0
    if table.traits.awake:
        return chance.uniform(*CALLED)
    pause = SPEAKING if (is_talking(table) or table.floor) and _is_aloud(table) else REACTION
    return (_in_time(table, pause) if table.floor else pause) * chance.uniform(0.8, 1.2)


def pause_to_reply(table: Table, chance: Random) -> float:
    """After a person has spoken to a bot. It is long enough to hide how long the bot thinks."""
    return 0.0 if table.hurried else _in_time(table, REACTION) * chance.uniform(0.8, 1.2)


def pause_after(table: Table, command: Command, chance: Random) -> float:
    if table.hurried:
        return 0.0
    living = [player for player in table.players if not player.out]
    people = [player for player in living if player.kind != "bot"]
    if isinstance(command, Answer):
        return min(CHOOSING, ALL_CHOOSE / max(1, len(living) - len(people))) * chance.uniform(0.6, 1.4)
    if not isinstance(command, (State, Show)):
        return READY
    pause = SPEAKING if _is_aloud(table) else READING
    if is_talking(table) and people and all(player.ready for player in people):
        pause /= 3
    return _in_time(table, pause) * chance.uniform(0.9, 1.2)
