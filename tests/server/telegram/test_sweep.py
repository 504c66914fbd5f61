"""Games under any house rules, with cards made up at random: every question reaches a button that answers it.

`python -m tests.server.telegram.test_sweep 0 200` plays more seeds.
"""

import asyncio
import re
import sys
from collections import Counter
from random import Random

import pytest

from mafia.host import Presence, grant_for, my_view
from mafia.host import commands as cmd
from mafia.locales import LANGUAGES
from mafia.rules import HOUSE_RULE_VALUES, as_written
from mafia.server.telegram.api.buttons import read_press
from tests.host.monkey import random_cards
from tests.rules.own import random_own
from tests.server.telegram.kit import DELIVERY, READING, Party, run, until

UNWORDED = re.compile(r"\b(tg|line|card|refusal|rule)-[a-z]|\{\$?[a-z]|None")


def open_questions(party, seat):
    room = party.room
    me = my_view(room, grant_for(room, f"tg:{party[seat].id}"), Presence())
    return [one for one in me.questions if one.picked is None and (one.options or one.may_pass)]


def buttons(party, seat, action):
    """This step's, each with its message."""
    for message in party[seat].chat.shown[-3:]:
        for button in message.buttons:
            press = read_press(button.get("callback_data", ""))
            if press and (press.step, press.action) == (party.room.step.id, action):
                yield message, button["callback_data"]


async def take_part(party, seat, chance, asked):
    step, person = party.room.step.id, party[seat]

    def goes_on():
        return party.room.step.id == step and party.room.in_game

    for _ in range(60):
        if not (goes_on() and (questions := open_questions(party, seat))):
            break
        await until(
            lambda: not goes_on() or not open_questions(party, seat) or any(buttons(party, seat, "pick")), 20
        )
        if options := list(buttons(party, seat, "pick")):
            asked[questions[0].kind] += 1
            pressed = chance.choice(options)
            await person.send_data(*pressed)
            if goes_on() and open_questions(party, seat) == questions:
                await person.send_data(*pressed)
        await asyncio.sleep(READING)
        # A nomination may be passed for ever.
        if questions[0].kind == "nominate":
            break
    else:
        raise AssertionError(f"no button answers {questions}")
    for _ in range(2 * (chance.random() < 0.5)):
        for pressed in list(buttons(party, seat, "show"))[:1]:
            await person.send_data(*pressed)
            await asyncio.sleep(READING)
    for pressed in buttons(party, seat, "ready"):
        await person.send_data(*pressed)


def play(seed):
    chance, asked = Random(seed), Counter()
    own, players = random_own(chance, 4), chance.randint(5, 9)
    rules = {key: chance.choice(values) for key, values in HOUSE_RULE_VALUES.items()}
    cards = random_cards(chance, players, own * 5)
    looks = {"language": chance.choice(LANGUAGES), "theme": chance.choice(["", "", "kids"])}

    async def scene(server):
        party = await Party.gather(server, players)
        server.rooms.world.chance.seed(seed)
        deal = party.group.with_button("Раздать")
        data = deal.button("Раздать")["callback_data"]
        await party.arrange(cmd.Configure("classic", rules, cards, own=tuple(map(as_written, own)), **looks))
        await party[1].send_data(deal, data)
        while party.room.in_game:
            step = party.room.step.id
            await asyncio.sleep(3)
            await asyncio.gather(*(take_part(party, seat, chance, asked) for seat in range(1, players + 1)))
            await until(lambda step=step: party.room.step.id != step)
        await until(lambda: any(":again:" in str(message.buttons) for message in party.group.shown), 120)
        await asyncio.sleep(DELIVERY)
        assert party.room.game.winner
        for chat in (party.group, *(person.chat for person in party.people)):
            assert not UNWORDED.search(chat.text), chat.text
        assert not any(message.buttons for person in party.people for message in person.chat.shown)

    run(scene)
    return asked


@pytest.mark.parametrize("seed", [0, 3, 11])
def test_a_game_under_random_rules_with_cards_of_one_s_own(seed):
    assert play(seed)


if __name__ == "__main__":
    all_asked = Counter()
    for seed in range(*map(int, sys.argv[1:])):
        try:
            all_asked += play(seed)
        except AssertionError as failure:
            print(seed, str(failure)[-600:])
    print(dict(all_asked))
