"""`/top`, `/me` and `/roles`."""

import asyncio
from collections import Counter

import pytest
from msgspec.structs import replace

from mafia.club import Result, seated, standings
from mafia.host import commands as cmd
from mafia.host.staging import first_settings
from mafia.locales import LANGUAGES, Tongue, words
from mafia.rooms.clubs.groups import Ladder, Placed
from mafia.rules import HOUSE_RULE_VALUES, Role
from mafia.server.telegram.texts import standings as texts
from mafia.server.telegram.texts.rulebook import roles_text
from tests.runtime.kit import enter
from tests.server.telegram.chats import parse
from tests.server.telegram.kit import DELIVERY, Party, telegram_test, until
from tests.server.telegram.people import new_group, upgrade
from tests.server.telegram.test_card_files import ID, NAME, answer_to_file, written
from tests.server.telegram.test_group import answer_to, tap


async def town_wins(party, cards):
    """The only player who is not the town's is removed."""
    await party.deal(cards)
    seat = next(seat for seat in party.room.game.seats if party.room.game.team(seat) != "town")
    await party.arrange(cmd.Remove(party.room.player(seat).id))
    await until(lambda: party.group.with_button("Сыграть ещё"))


async def close(party):
    await answer_to(party.admin, "/stop", party.group)


async def top(party):
    await asyncio.sleep(61)
    return await answer_to(party.bystander, "/top", party.group)


def rows(text):
    return text.split("\n\n")[1].split("\n")


@telegram_test
async def test_players_are_known_by_account_through_new_rooms_names_restarts_and_an_upgrade(server):
    group = new_group(server.telegram, type="group")
    first = await Party.gather(server, 4, group, names=("Саша", "Саша", "<b>Вера", "Глеб"))
    assert "пока не доиграли" in await top(first)
    await town_wins(first, "Mccc")
    await close(first)
    # The namesakes sit down in the other order, so each has the other's name at the table.
    one, other, vera, gleb = first.people
    vera.user["first_name"] = "<i>Вера"
    party = await Party.gather(server, 3, group, people=[other, one, vera])
    await town_wins(party, "cKM")
    await close(party)
    await asyncio.sleep(120)
    assert await server.rooms.delete(first.code) and await server.rooms.delete(party.code)
    party.group = upgrade(server.telegram, group, -1000)
    await asyncio.sleep(DELIVERY)
    await server.stop(crash=True)
    await server.start()
    text = await top(party)
    assert rows(text) == [
        "🥇 Саша — 2 победы из 2 (100%)",
        "🥈 Глеб — 1 победа из 1 (100%)",
        "🥉 <i>Вера — 1 победа из 2 (50%)",
        "🥉 Саша 2 — 1 победа из 2 (50%)",
    ]
    assert "за 2 партии" in text and "Победа города — 2" in text
    mine = await answer_to(one, "/me", party.group)
    assert "3-е место из 4" in mine and "Комиссар — 1 победа" in mine and "Мафия — 0 побед" in mine
    assert "Глеб — 2-е место" in await answer_to(gleb, "/me", party.group)
    assert "пока нет" in await answer_to(party.admin, "/me", party.group)
    assert "пока не доиграли" in await top(await Party.gather(server, 1, new_group(server.telegram, -200)))


@telegram_test
async def test_a_namesake_on_another_evening_is_another_player(server):
    party = await Party.gather(server, 3)
    await town_wins(party, "cMc")
    await close(party)
    party.bystander.user["first_name"] = "Аня"
    party = await Party.gather(server, 3, party.group, people=[party.bystander, party[2], party[3]])
    await town_wins(party, "Mcc")
    assert {"🥈 Аня — 1 победа из 1 (100%)", "4. Аня (2) — 0 побед из 1 (0%)"} < {*rows(await top(party))}


@telegram_test
async def test_bots_and_guests_are_not_ranked_and_a_guest_gets_no_way_to_the_club(server):
    party = await Party.gather(server, 2)
    guest = await enter(server.rooms, party.code, "browser")
    await guest.do(cmd.Join("Гость"))
    await party.arrange(cmd.AddBots(2))
    await town_wins(party, "cMccc")
    assert [row.split()[1] for row in rows(await top(party))] == ["Аня", "Борис"]
    assert party.room.club and not guest.table.club


@telegram_test
async def test_a_running_or_stopped_game_changes_nothing_and_a_rematch_counts_once(server):
    party = await Party.gather(server, 5)
    await party.arrange(cmd.Configure(timers={"registration": 0}))
    await town_wins(party, "Mcccc")
    before = await top(party), await answer_to(party[2], "/me", party.group)
    await party[2].press("Сыграть ещё", party.group)
    await party.wait_for("lobby")
    del party.people[0]
    await party.deal("MKcc")
    await party.arrange(cmd.Pause())
    party[1].user["first_name"] = "Я мафия"
    await server.stop(crash=True)
    await server.start()
    assert (await top(party), await answer_to(party[1], "/me", party.group)) == before
    await party.arrange(cmd.Reopen(party.room.step.id))
    await party.wait_for("lobby")
    assert await top(party) == before[0]
    await town_wins(party, "cKMc")
    assert "Борис — 2 победы из 2" in await top(party)


@telegram_test
async def test_a_game_whose_result_a_crash_kept_back_is_counted(server):
    party = await Party.gather(server, 3)
    await town_wins(party, "Mcc")
    club = party.room.club
    await server.stop(crash=True)
    del server.store.logs[club]
    await server.start()
    assert "за 1 партию" in await top(party)


@telegram_test
async def test_whoever_the_group_has_no_room_for_gets_their_answer_in_private(server):
    party = await Party.gather(server, 7)
    await town_wins(party, "Mcccccc")
    for person in party.people[1:]:
        await person.write("/me", party.group)
    await asyncio.sleep(70)
    answered = party.group.text.count("место из 7"), sum("место из 7" in p.chat.text for p in party.people)
    assert answered == (4, 2)
    for command, said in {"/top": "Лучшие", "/roles": "этой колоды", "/call": "Буду звать"}.items():
        for person in party.people[:2]:
            await person.write(command, party.group)
        await until(lambda said=said: said in party.group.text and said in party[2].chat.text, 70)
        assert said not in party[1].chat.text
    assert "отправьте команду в группе" in await answer_to(party[2], "/top")


@telegram_test
async def test_an_own_card_is_explained_with_no_table_and_named_after_it_is_dropped(server):
    party = await Party.gather(server, 4)
    assert "Дон" in await answer_to(party.bystander, "/roles", new_group(server.telegram, -200))
    await party[1].press("Настройки", party.group)
    await answer_to_file(party[1], written())
    await town_wins(party, f"c {ID} c c")
    await close(party)
    assert NAME in await answer_to(party[1], "/roles", party.group)
    party = await Party.gather(server, 2, party.group)
    await party.arrange(cmd.Configure(own=()))
    assert f"{NAME} — 0 побед" in await answer_to(party[2], "/me", party.group)


@pytest.mark.parametrize("theme", ["", "kids"])
@pytest.mark.parametrize("language", LANGUAGES)
def test_roles_tell_what_a_card_does_by_the_group_s_own_rules(language, theme):
    usual = replace(first_settings("telegram", language), theme=theme)
    told = {
        value: roles_text(replace(usual, rules=replace(usual.rules, mistress=value)))[0]
        for value in HOUSE_RULE_VALUES["mistress"]
    }
    assert len({*told.values()}) == 3
    assert theme or language == "en" or "<b>Любовница</b>. Лишает игрока ночного хода." in told["block"]


@telegram_test
async def test_the_deck_s_menu_does_too(server):
    party = await Party.gather(server, 3)
    await party.arrange(cmd.Configure(rules={"mistress": "alibi"}))
    await party[1].press("Настройки", party.group)
    await tap(party[1], "Колода", words("ru", "card-group.meddlers"))
    assert "Любовница. Даёт игроку алиби на день." in party[1].chat.text


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_large_group_s_standings_fit_a_message(language):
    games = [Result("", "town", (seated("😀" * 50, role, "town"),)) for role in Role]
    [one] = standings(games)
    players = [Placed(n, f"tg:{n}", replace(one, wins=10**5, games=10**5)) for n in range(1, 10_000)]
    ladder = Ladder(players, Counter(["town", "mafia", "maniac", "yakuza", "draw"]), {})
    assert "9984" in parse(texts.top(Tongue(language), ladder, ""), 4096).replace("\xa0", "").replace(",", "")
    assert parse(texts.me(Tongue(language), ladder, players[-1]), 4096)
