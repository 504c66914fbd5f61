"""Twin games, which differ only in what some viewers may not know, must look the same to those viewers."""

import asyncio
from itertools import zip_longest
from random import Random
from unittest.mock import patch

import pytest

from mafia.host import commands as cmd
from mafia.rules.effects import Attack
from tests.server.telegram.kit import DELIVERY, READING, Party, run, telegram_test, whole_library
from tests.server.telegram.stand_in import now

QUEUE = 0.001
"""Seconds, for the virtual clock's own drift. No chat's message may put another's back."""


async def answer(party, seat, picks, usual):
    """The night's questions in turn. 0 is the pass that opens another move. Sleep takes as long."""
    first, second = picks if isinstance(picks, tuple) else (picks, usual)
    several, turn = "Вопрос 2" in party.on_screen(seat), asyncio.create_task(asyncio.sleep(READING + 0.5))
    if party.on_screen(seat):
        await party.pick(seat, first) if first else await party[seat].press("Вместо этого")
    if several:
        await asyncio.sleep(READING)
        if "Вопрос 2 из" in party[seat].chat.text:
            await party.pick(seat, second)
    await turn


def watch(cards, preset, rules, nights, jailed, blocked):
    """What each chat gets, with the toasts, up to the last night. Every seat does the same in both twins,
    but for its secret pick."""

    async def scene(server):
        with patch("secrets.token_hex", return_value="0123456789abcdef"):
            party = await Party.gather(server, len(cards))
        for seat in blocked:
            await party[seat].make_bot("kicked")
        await party.deal(cards, preset, first_night="full", **rules)
        for picks, verdict in zip(nights, jailed, strict=True):
            await party.arrange(cmd.AddTime(party.room.step.id, 30))
            for seat, person in enumerate(party.people, 1):
                await person.press("Моя карта", party.group)
                await person.write("я не сплю", party.group)
                await person.write("/role", party.group)
                if seat not in blocked:
                    await person.write(f"тайна игрока {seat}")
                    await asyncio.sleep(3)
                    if seat in party.room.game.alive:
                        options = [other for other in party.room.game.alive if other != seat]
                        await answer(party, seat, picks.get(cards[seat - 1], options[0]), options[0])
            await party.wait_for("speech" if rules.get("speeches") else "discussion")
            await party.play(lambda seat, phase, options, v=verdict: v if v in options else None, "night")
        views = {seat: (p.chat.received, p.toasts) for seat, p in enumerate(party.people, 1)}
        return {"group": (party.group.received, []), **views}

    return run(scene)


def difference(one, other):
    """The first pair that tells two chats apart, or None. Pytest takes minutes to diff two whole chats."""
    (first, first_toasts), (second, second_toasts) = one, other
    for a, b in zip_longest(first, second):
        if not (a and b) or a[1:] != b[1:] or abs(a[0] - b[0]) > QUEUE:
            return a, b
    return next(((a, b) for a, b in zip_longest(first_toasts, second_toasts) if a != b), None)


TWINS = {
    # The rules; the two deals; each night's picks by card; who is jailed; who cannot tell the games apart.
    "classic": ("classic", {}, "ccKDMMccc", "ccKMDcMcc", [{"M": 9, "K": 1, "D": 2}], [8], (1, 2, 3, 8)),
    "closed cards, and the commissar or a citizen is out": (
        "classic", {"reveal": False, "dead_watch": False}, "cDMccccKc", "cDMKccccc",
        [{"M": 8, "K": 1, "D": 2}, {"M": 7, "K": 2, "D": 1}], [9, 6], (1, 2, 3, 5, 6, 7, 9),
    ),
    "gangster": (
        "gangster", {}, "GMLcKDXccc", "GMLcXKcDcc",
        [{"G": 9, "M": 9, "X": 9, "K": 1, "D": 1, "L": 4}], [10], (1, 2, 3, 4, 9, 10),
    ),
    "two moves a night, and speeches": (
        "classic", {"speeches": True, "dead_watch": False}, "ccNADcMccc", "ccAcDNMccc",
        [{"M": 10, "N": (10, 1), "A": 1, "D": 2}, {"M": 8, "N": (8, 2), "A": (0, 8), "D": 1}], [9, 2],
        (1, 2, 5, 8, 9, 10),
    ),
    "the mafia or a citizen has blocked the bot": (
        "gangster", {}, "ccMDMccc", "ccMDcMcc", [{"M": 8, "D": 1}], [7], (1, 2, 4, 7, 8),
    ),
}  # fmt: skip


@pytest.mark.parametrize("name", TWINS)
def test_twin_games_look_the_same(name):
    preset, rules, *deals, nights, jailed, blind = TWINS[name]
    blocked = (5,) if "blocked" in name else ()
    one, other = (watch(cards, preset, rules, nights, jailed, blocked) for cards in deals)
    for viewer in one:
        if viewer == "group" or viewer in blind:
            assert one[viewer][0]
            assert difference(one[viewer], other[viewer]) is None, viewer
        else:
            # Whoever does know the difference must be shown it, or the comparison would prove nothing.
            assert difference(one[viewer], other[viewer]), viewer


def watch_library(cards, reveal):
    """A day between two nights. Seats 1 to 3 are citizens, and only they are ever picked."""

    async def scene(server):
        with patch("secrets.token_hex", return_value="0123456789abcdef"):
            party = await Party.gather(server, len(cards))
        await party.deal(" ".join(cards), "chat", reveal=reveal)
        for question in range(2):
            turn = asyncio.create_task(asyncio.sleep(DELIVERY))
            for seat in party.room.game.seats:
                card = party.room.game.card(seat)
                attacks = card.abilities[question:] and type(card.abilities[question].effect) is Attack
                if party.on_screen(seat) and (not question or "Вопрос 2 из" in party[seat].chat.text):
                    await party.pick(seat, 1 if attacks else 2 + question)
            await turn
            await asyncio.sleep(DELIVERY)
        await party.wait_for("dying-word")
        await party[1].write("прощайте")
        await party.wait_for("discussion")
        await party.play(lambda seat, phase, options: 1 if phase == "confirm" else 2, "night")
        assert [out.seat for out in party.room.game.outs] == [1, 2]
        views = {seat: (party[seat].chat.received, party[seat].toasts) for seat in (1, 2, 3, len(cards))}
        return {"group": (party.group.received, []), **views}

    return run(scene)


@pytest.mark.parametrize("reveal", [True, False])
def test_twin_games_of_the_whole_library_look_the_same(reveal):
    """Less the cards whose move would change what is announced."""
    loud = ("citizen", "prosecutor", "judge", "bodyguard")
    rest = [role for role in whole_library(0) if role not in loud]
    deals = (["citizen"] * 3 + Random(seed).sample(rest, len(rest)) for seed in (1, 2))
    one, other = (watch_library(cards, reveal) for cards in deals)
    *blind, knowing = one
    for viewer in blind:
        assert one[viewer][0] and difference(one[viewer], other[viewer]) is None, viewer
    assert difference(one[knowing], other[knowing])


@telegram_test
async def test_neither_a_whisper_nor_a_look_at_the_mayor_s_page_puts_off_another_chat(server):
    party = await Party.at(server, "night", " ".join(["D", "mayor", *"M" * 9, *"c" * 19]))

    async def waits(secret, person, label):
        began = now()
        await asyncio.gather(secret, person.press(label))
        await asyncio.sleep(DELIVERY)
        assert person.chat.received[-1][0] >= began
        return person.chat.received[-1][0] - began

    async def later(person, label):
        await asyncio.sleep(0.16)
        began = now()
        await person.press(label)
        return person.chat.received[-1][0] - began

    _, waited = await asyncio.gather(party[3].write("тсс"), later(party[1], "№20 "))
    assert 0 <= waited < QUEUE and all("тсс" in party[seat].chat.text for seat in range(4, 12))
    await party.skip_to("discussion")
    assert await waits(party[2].press("Открыть свою"), party[20], "Пора голосовать") < QUEUE
    assert party[2].chat.with_button("Да, открыть")
