"""Typed lines in a live room, and the bots' answers."""

import asyncio

import pytest

from mafia.bots.wording import REPLIES, word_statement
from mafia.host import commands as cmd
from mafia.host.items import Chat, Reply, Statement, Understood
from mafia.host.people.talk import STATEMENTS_A_DAY
from mafia.locales import LANGUAGES
from tests.bots.kit import play_along, solo
from tests.bots.test_live import NO_TIMERS
from tests.runtime.kit import Party, enter, loop_clock, virtual


async def by_day(cards="cMKDMcccc", **options):
    """Аня is at seat 1, and Агата, Бруно and Вито follow. The bots have had their say."""
    rooms, code, person = await solo(cards, timers=NO_TIMERS, **options)
    await play_along(person, lambda table: table.phase == "discussion")
    await asyncio.sleep(120)
    return rooms, code, person


def of(viewer, kind):
    return [item for item in viewer.feed if isinstance(item, kind)]


def made(viewer, seat=1):
    return [(said.kind, said.target or said.role) for said in of(viewer, Statement) if said.seat == seat]


def replies(viewer):
    return [said for said in of(viewer, Statement) if said.reply]


async def write(person, text):
    await person.do(cmd.Say(text, "all"))
    await asyncio.sleep(30)


@virtual
async def test_opinions_count_at_once_and_a_claim_after_one_tap():
    rooms, code, person = await by_day()
    watcher = await enter(rooms, code, "watcher")
    await write(person, "Агата, ты кто? Думаю, мафия — Бруно")
    await write(person, "я ком")
    await write(person, "Вито красный")
    assert made(person) == [("ask", 2), ("suspect", 3)]
    await rooms.stop()

    rooms = type(rooms)(rooms.store, rooms.world)
    person = await enter(rooms, code, "person")
    for offer in of(person, Understood)[1:]:
        await person.do(cmd.Affirm(offer.number))
    assert made(person)[2:] == [("claim", "commissar"), ("check", 4)]
    await person.do(cmd.Affirm(0))
    assert len(made(person)) == 4 and await person.send(cmd.Affirm(2)) == "too-late"
    assert all(said.typed for said in of(person, Statement) if said.seat == 1)
    assert len(of(watcher, Chat)) == 3 and not of(watcher, Understood)
    await rooms.stop()


@virtual
async def test_a_claim_that_was_given_up_can_be_made_again():
    rooms, _, person = await by_day()
    for number, text in enumerate(("я док", "я мирный", "я док")):
        await write(person, text)
        await person.do(cmd.Affirm(number))
    await write(person, "говорю же, я док")
    assert [role for _, role in made(person)] == ["doctor", "citizen", "doctor"]
    assert of(person, Understood)[-1].taken and not of(person, Understood)[-1].offered
    await rooms.stop()


@virtual
async def test_chatter_keeps_to_the_limit_and_leaves_room_for_a_claim():
    rooms, _, person = await by_day()
    for _ in range(3):
        await write(person, "2 маф")
    assert made(person) == [("suspect", 2)]
    for _ in range(STATEMENTS_A_DAY):
        await write(person, "верю 2. 3 маф. 4 маф")
    assert of(person, Understood)[-1].spent
    await write(person, "я док")
    await person.do(cmd.Affirm(0))
    assert made(person)[-1] == ("claim", "doctor") and len(made(person)) <= STATEMENTS_A_DAY
    await rooms.stop()


@virtual
async def test_nothing_is_read_at_night_nor_from_words_that_the_table_has_not_seen():
    rooms, _, person = await by_day("MMKDccccc")
    await person.do(cmd.Say(None, "all", overheard="3 маф"))
    await play_along(person, lambda table: person.me.channel in ("mafia", "dead"))
    await person.do(cmd.Say("3 маф, я док", person.me.channel))
    assert of(person, Chat) and not made(person) and not of(person, Understood)
    await rooms.stop()


@virtual
async def test_nothing_is_read_at_a_table_with_no_bot():
    party = await Party.at("discussion")
    await party[1].do(cmd.Say("2 маф", "all"))
    assert not made(party[1]) and not of(party[1], Understood)
    await party.rooms.stop()


@pytest.mark.parametrize(
    ("text", "occasion"),
    [
        ("Агата, кто ты?", "asked"),
        ("Агата маф", "accused"),
        ("верю Агате", "trusted"),
        ("Агата, почему молчим?", "named"),
    ],
)
@virtual
async def test_a_bot_answers_once_and_as_soon_whatever_its_card(text, occasion):
    for cards in ("ccKDMMccc", "cMKDMcccc", "cKcDMMccc"):
        rooms, _, person = await by_day(cards)
        began = loop_clock()
        await person.do(cmd.Say(text, "all"))
        await person.until(lambda person=person: replies(person))
        assert 2400 <= loop_clock() - began <= 3600
        await asyncio.sleep(60)
        assert [(said.seat, said.reply.occasion, said.reply.seat) for said in replies(person)] == [
            (2, occasion, 1)
        ]
        await rooms.stop()


@virtual
async def test_no_answer_is_heard_twice():
    rooms, _, person = await by_day()
    for seat in [*range(2, 10)] * 2 + [2, 3, 4, 5]:
        await write(person, f"{seat}, как настроение, что скажешь?")
    assert len({said.reply for said in replies(person)}) == len(replies(person)) == REPLIES
    assert await person.send(cmd.State("suspect", 2, reply=Reply("named", 2))) == "not-allowed"
    await rooms.stop()


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_answer_has_words_of_its_own_that_name_the_person(language):
    every = [
        Reply(occasion, 7, n) for occasion in ("asked", "accused", "trusted", "named") for n in range(REPLIES)
    ]
    worded = {
        word_statement(language, Statement(1, 1, "suspect", 2, reply=one), "№{}".format) for one in every
    }
    assert len(worded) == len(every) and all("№7" in text for text in worded)
