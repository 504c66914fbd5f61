"""The sport game, played by pressing the buttons. Seats 1 to 3 are black, and 4 is the sheriff."""

from mafia.rules.events import Named
from tests.server.telegram.kit import Party, telegram_test, until


@telegram_test
async def test_a_game_with_a_best_move_and_a_lift(server):
    party = await Party.gather(server, 10)
    await party.deal("NMMKcccccc", "sport")
    split = {seat: 2 + seat % 2 for seat in range(1, 11)}
    plan = {
        (1, "night"): {1: 5},
        (1, "speech"): {4: 2, 6: 3},
        (1, "vote"): split,
        (1, "revote"): split,
        (2, "night"): {1: 5, 2: 5, 3: 5, 4: 1},
        (2, "speech"): {4: 2, 6: 3, 7: 1},
        (2, "vote"): {seat: 1 + seat % 3 for seat in (1, 2, 3, 4, 6, 7, 8)} | {9: 1, 10: 3},
        (2, "revote"): {seat: 1 + seat % 3 for seat in (1, 2, 3, 4, 6, 7, 8)} | {9: 1, 10: 3},
    }

    def choose(seat, phase, _):
        return plan.get((party.room.step.round, phase), {}).get(seat)

    async def lift(label):
        await party.play(choose, "lift")
        for seat in party.room.game.alive:
            assert "ещё раз" in await party[seat].press(label)
            await party[seat].press(label)
        await until(lambda: party.phase != "lift")

    await lift("👎")
    await party.play(choose, "best-move")
    for suspect in (1, 7, 7, 2, 3):
        await party[5].press(f"№{suspect} ")
    await lift("👍")
    await party.play(choose)

    game, text = party.room.game, party.group.text
    assert game.winner == "town" and Named(5, (1, 2, 3)) in game.history
    assert "Договорка: начинаем с №5" in party[3].chat.text and "Договорка" not in party[4].chat.text
    assert "Ночь 1: №1 Аня — чёрный" in party[4].chat.text
    assert "Лучший ход: №1 Аня, №2 Борис, №3 Вера" in text and "Победа красных" in text


@telegram_test
async def test_its_options_are_offered_only_with_it(server):
    party = await Party.gather(server, 5)
    await party.admin.press("Настройки", party.group)
    await party.admin.press("Правила")
    await until(lambda: "За кого можно" in party.admin.chat.text)
    assert "подъём" not in party.admin.chat.text
    await party.admin.press("Назад")
    await until(lambda: party.admin.chat.with_button("Спортивная"))
    await party.admin.press("Спортивная")
    await until(lambda: not party.admin.chat.with_button("Колода"))
    await party.admin.press("Правила")
    await until(lambda: "подъём" in party.admin.chat.text)
    assert "За кого можно" not in party.admin.chat.text
