"""Cards with several moves, in every form of the night, and cards that the page has never heard of."""

from pathlib import Path

import pytest
from playwright.sync_api import expect

import mafia
from tests.browser.aloud import Aloud
from tests.browser.kit import Devices, Server, axe_violations
from tests.browser.party import NAMES, NO_HURRY, Party, holding
from tests.browser.sitting import Sitting, by_card
from tests.browser.test_voice import SPEECH_ENGINE
from tests.locales.kit import content_with_dropped_cards

CARDS = {"mafia": 1, "don": 1, "armed_commissar": 1}
FULL_NIGHT = {"first_night": "full"}
# With closed cards a call never ends early, so an answer stays on the screen.
CLOSED = {"reveal": False}
FROM_NIGHT_2 = {"cards": CARDS, "rules": {"second_tie": "nobody"}}


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    """The program as it is built, with more files in a copy of its content."""
    root = tmp_path_factory.mktemp("copy")
    content_with_dropped_cards(root / "mafia" / "content")
    for part in Path(mafia.__file__).parent.iterdir():
        if part.name not in ("content", "__pycache__"):
            (root / "mafia" / part.name).symlink_to(part)
    run = f"import runpy, sys; sys.path.insert(0, {str(root)!r}); runpy.run_module('mafia', None, '__main__')"
    server = Server(root / "data", ("-c", run))
    server.start()
    yield server
    server.kill()


def tap(page, *targets):
    for target in targets:
        page.locator(f'[data-seat="{target}"]' if isinstance(target, int) else f"[data-do={target}]").click()


def picks(party: Party, seat):
    return {asked["ability"]: asked["picked"] for asked in party.seats[seat].look().me["questions"]}


def await_picks(party: Party, page, seat, **expected):
    expected = {id.replace("_", "-"): pick for id, pick in expected.items()}
    for _ in range(1_000):
        if picks(party, seat) == expected:
            return
        page.wait_for_timeout(20)
    assert picks(party, seat) == expected


def second_night(party: Party, phase):
    """After a quiet night and a jailed citizen. Gives the don, the commissar and the citizens."""
    party.start()
    party.go_to("vote")
    jailed = party.holders("citizen")[-1]
    for seat in party.alive:
        party.answer(seat, jailed)
    party.go_to(phase)
    return party.holders("don")[0], party.holders("armed_commissar")[0], party.holders("citizen")


def call(party: Party, role):
    while (table := party.table)["phase"] != "call" or table["awake"] != role:
        party.next()


def test_at_a_table_everyone_answers_two_questions_and_can_go_back(devices, gather):
    party = gather(8, **FROM_NIGHT_2)
    don, armed, plain = second_night(party, "night")
    mate = party.holders("mafia")[0]
    phone = party.phone(devices, don)
    heading = phone.locator(".ask h2")
    expect(heading).to_have_text("Вопрос 1 из 2")
    tap(phone, mate)
    expect(heading).to_have_text("Вопрос 2 из 2")
    with holding(phone):
        expect(phone.locator(".ask-hint")).to_contain_text("Ответ на вопрос 1 не принят")
    tap(phone, "turn", plain[0])
    await_picks(party, phone, don, shot=[plain[0]], seek=None)
    phone.reload()
    with holding(phone):
        expect(heading).to_have_text("Кто комиссар?")
    tap(phone, armed, "turn")
    expect(phone.locator(".seat[aria-pressed=true]")).to_have_attribute("data-seat", str(plain[0]))
    await_picks(party, phone, don, shot=[plain[0]], seek=[armed])
    assert axe_violations(phone) == []

    other = party.phone(devices, armed)
    with holding(other):
        expect(other.locator(".ask-hint")).to_contain_text("другой ход: выстрел")
    tap(other, don, plain[1])
    await_picks(party, other, armed, check=[don], guess_2=[plain[1]])
    # The guess must not turn into a shot, even by a reload.
    tap(other, "turn", "pass")
    await_picks(party, other, armed, check=[], attack=None)
    other.reload()
    expect(other.locator('[data-turn="2"]')).to_have_attribute("data-answer", "waiting")
    assert picks(party, armed) == {"check": [], "attack": None}
    tap(other, mate)
    await_picks(party, other, armed, check=[], attack=[mate])

    party.go_to("morning")
    assert {plain[0], mate}.isdisjoint(party.alive)
    with holding(party.show(phone)):
        expect(phone.locator(f'[data-check="{armed}"] > span').last).to_have_text("комиссар")


def test_a_double_tap_answers_one_question(devices, gather):
    devices.real_time = True
    party = gather(8, **FROM_NIGHT_2)
    don, _, plain = second_night(party, "night")
    phone = party.phone(devices, don)
    phone.locator(f'[data-seat="{plain[0]}"]').dblclick()
    await_picks(party, phone, don, shot=[plain[0]], seek=None)
    expect(phone.locator('[data-turn="2"]')).to_have_attribute("data-answer", "waiting")


def test_on_a_called_night_each_phone_gets_its_own_questions_and_answer(devices, gather):
    party = gather(8, night="called", cards=CARDS, rules=CLOSED)
    don, armed, plain = second_night(party, "call")
    phone = party.phone(devices, don)
    expect(phone.locator(".ask h2")).to_have_text("Кто станет жертвой?")
    assert phone.locator("[data-do=turn]").count() == 0
    call(party, "don")
    expect(phone.locator(".ask h2")).to_have_text("Кто комиссар?")
    tap(phone, plain[0], "confirm")
    expect(phone.locator(".check-answer h2")).to_have_text("Не комиссар")
    call(party, "armed_commissar")
    party.show(phone, armed)
    expect(phone.locator(".ask h2")).to_have_text("Кого проверяем?")
    tap(phone, "pass")
    expect(phone.locator(".ask h2")).to_have_text("В кого стреляем?")
    tap(phone, "turn", don, "confirm")
    expect(phone.locator(".check-answer h2")).to_have_text("Мафия")


def test_online_the_players_the_watchers_and_the_story_see_both_moves(devices, gather):
    party = gather(8, "online", **FROM_NIGHT_2)
    don, armed, plain = second_night(party, "night")
    phone = party.phone(devices, don)
    tap(phone, plain[0])
    expect(phone.locator(".ask h2")).to_have_text("Кто комиссар?")
    tap(phone, armed)
    await_picks(party, phone, don, shot=[plain[0]], seek=[armed])
    party.answer(armed)
    party.answer(armed, party.holders("mafia")[0])
    watcher = party.phone(devices, min(set(party.seats) - set(party.alive)))
    expect(watcher.locator(".seats")).to_contain_text(f"дон → {plain[0]}, {armed}")
    party.go_to("morning")
    expect(phone.locator(".check-answer h2")).to_have_text("Комиссар")
    tap(watcher, "chat")
    visits = watcher.locator(".feed-record", has_text="Кто к кому ходил").last
    for move in ("цель мафии", "поиск дона", "выстрел"):
        expect(visits).to_contain_text(move)
    party.remove(don)
    expect(watcher.locator("[data-phase=over]")).to_be_attached()
    party.show(phone, armed)
    expect(phone.locator(".ending-cards").first).to_contain_text("дон")
    tap(phone, "story")
    expect(phone.locator(".story-table")).to_be_visible()


def test_one_device_asks_the_don_twice_and_lets_the_commissar_shoot_instead(devices):
    with Sitting(
        devices, "device", NAMES[:8], cards=CARDS, rules=FULL_NIGHT | CLOSED, timers=NO_HURRY
    ) as game:
        game.command("start")
        cards, page = {}, game.page
        for seat in range(1, 9):
            game.owner.do("peek", seat=seat)
            cards[seat] = game.me["peek"]["role"]
        game.owner.do("peek", seat=0)
        seats = by_card(cards)
        (don,), (armed,) = seats["don"], seats["armed_commissar"]
        game.skip_to("call", "don")
        expect(page.locator(".entry-ask h2")).to_have_text("Кого проверяет дон?")
        game.tap(armed)
        game.press("confirm")
        expect(page.locator("[data-found] h2")).to_have_text("Комиссар")
        game.skip_to("call", "armed_commissar")
        expect(game.button("pass")).to_have_text("Пропустить ход")
        game.skip_to("vote")
        for seat in game.alive:
            game.owner.do("answer", step=game.table["step"], seat=seat, picks=seats["citizen"][:1])
        game.skip_to("call", "armed_commissar")
        expect(game.button("pass")).to_have_text("Вместо этого: выстрел")
        game.press("pass")
        expect(page.locator(".entry-ask h2")).to_have_text("В кого стреляет комиссар?")
        game.press("back")
        expect(page.locator(".entry-ask h2")).to_have_text("Кого проверяет комиссар?")
        game.press("pass")
        expect(page.locator(".entry-ask h2")).to_have_text("В кого стреляет комиссар?")
        game.tap(don)
        game.await_view(lambda room: room.me["questions"][1]["picked"])
        game.skip_to("discussion")
        assert don not in game.alive


def test_the_console_finds_both_cards_enters_their_moves_and_corrects_them(devices):
    with Sitting(devices, "console", NAMES[:8], cards=CARDS, rules=FULL_NIGHT) as game:
        page, ask = game.page, game.page.locator(".entry-ask h2")
        game.command("start")
        game.skip_to("roll-call")
        for question, seats in (
            ("Кто в мафии?", (1, 2)),
            ("Кто из них дон?", (2,)),
            ("Кто стреляющий комиссар?", (3,)),
        ):
            expect(ask).to_have_text(question)
            game.tap(*seats)
            game.await_view(lambda room, seats=seats: room.me["questions"][0]["picked"] == list(seats))
            game.close_step()
        game.skip_to("call", "mafia")
        game.tap(4)
        expect(game.seat(4).locator("[data-mark]")).to_have_attribute("title", "цель мафии")
        game.skip_to("call", "don")
        expect(game.button("close-step")).to_have_text("Без выбора, дальше")
        game.tap(5)
        expect(page.locator("[data-sign] h2")).to_have_text("Не комиссар")
        game.press("sign-away")
        expect(page.locator(".entry-ask p")).to_contain_text("не комиссар")
        game.skip_to("discussion")
        game.command("name-verdict", seat=None)
        game.skip_to("call", "armed_commissar")
        expect(game.seat(5).locator("[data-mark]")).to_have_attribute("data-mark", "sought")
        game.press("next-move")
        expect(ask).to_have_text("В кого стреляет комиссар?")
        game.tap(1)
        expect(game.seat(1).locator("[data-mark]")).to_have_attribute("title", "выстрел")
        page.reload()
        game.press("eyes-closed")
        expect(ask).to_have_text("В кого стреляет комиссар?")
        game.skip_to("discussion")
        assert game.alive == [2, 3, 5, 6, 7, 8]
        game.press("powers", "correct")
        game.tap(3)
        game.press("other-card")
        page.locator("button[data-card=commissar]").click()
        game.press("yes")
        game.await_view(lambda room: room.me["cards"]["3"] == "commissar")


def test_the_deck_editor_lists_the_library_and_swaps_rivals(devices, gather):
    party = gather(9, cards={"mafia": 1, "gangster": 1, "commissar": 1})
    phone = party.phone(devices, 1)
    tap(phone, "settings")
    tap(phone, "library")
    card = phone.locator(".library").locator
    for role in ("don", "armed_commissar"):
        card(f"[data-card={role}]").get_by_role("switch").click()
        expect(card(f"[data-card={role}]").get_by_role("switch")).to_be_checked()
    for role in ("archer", "miller"):
        card(f"[data-card={role}] :is([data-do=more], [role=switch])").click()
    tap(phone, "deck-done")
    expect(phone.locator(".deck-settings [data-card=citizen] b")).to_have_text("4")
    assert party.table["deck"] == {"citizen": 4, **CARDS, "archer": 1, "miller": 1}
    phone.locator("[data-tab=rules]").click()
    expect(phone.locator("[data-rule=alternate_nights]")).to_be_visible()
    assert phone.locator("[data-rule=doctor_self], [data-rule=maniac_wins]").count() == 0


def test_a_dropped_file_is_a_card_that_can_be_played(devices: Devices, gather):
    cards = dict.fromkeys(("mafia", "forger", "witch", "pickpocket", "miller", "bodyguard", "archer"), 1)
    party = gather(9, night="called", cards=cards, rules=FULL_NIGHT | CLOSED)
    party.start()
    phone = devices.phone()
    (witch,), (pickpocket,), (miller,) = (party.holders(role) for role in ("witch", "pickpocket", "miller"))
    with holding(party.show(phone, pickpocket)):
        expect(phone.locator(".card-name")).to_have_text("Воровка")
        expect(phone.locator(".hold-card > p")).to_contain_text("лишить одного игрока его хода")
    call(party, "pickpocket")
    expect(phone.locator(".ask h2")).to_have_text("Кому мешаем?")
    tap(phone, miller)
    expect(phone.locator("[data-answer=picked]")).to_be_visible()
    call(party, "witch")
    party.show(phone, witch)
    tap(phone, miller, "confirm")
    expect(phone.locator(".ask h2")).to_have_text("К кому идём в гости?")
    expect(phone.locator(".ask .eyebrow")).to_contain_text("не комиссар")
    tap(phone, pickpocket)
    expect(phone.locator("[data-answer=picked]")).to_be_visible()
    party.go_to("discussion")
    assert party.table["players"][pickpocket - 1]["silenced"]
    tap(phone, "menu", "rules")
    expect(phone.locator("[data-role=archer]")).to_contain_text("2 раза за игру")

    # The owner goes last, if at all, since it takes an owner to remove anybody.
    party.remove(*reversed(party.holders("mafia", "forger")))
    tap(party.show(phone, witch), "story", "story-awards")
    with phone.expect_download() as picture:
        tap(phone, "save-picture")
    assert picture.value.path().read_bytes().startswith(b"\x89PNG")


def test_a_card_without_clips_is_called_by_its_team_and_move_or_by_the_devices_own_voice(devices):
    cards = {"mafia": 1, "don": 1, "pickpocket": 1}
    with Aloud(devices, 8, cards=cards, rules=FULL_NIGHT) as party:
        party.deal()
        assert party.go("call", "pickpocket")[-4:] == ["special", "side-town", "move-block", "wake"]
        party.screen.evaluate(f"() => {{ {SPEECH_ENGINE} }}")
        assert party.go("call", "mafia") == ["wake-mafia"]
        assert party.go("call", "don") == ["sleep-mafia", "wake-don"]
        assert party.screen.evaluate("spoken") == ["local: Воровка засыпает."]


def test_a_page_that_is_already_open_learns_of_a_card_that_is_new_to_it(devices, gather):
    party = gather(5)
    before = devices.server.http("/api/cards/ru")
    before["cards"] = [card for card in before["cards"] if card["id"] != "pickpocket"]
    before["words"] = before["words"].replace("[pickpocket]", "[nobody]")
    phone = devices.phone("about:blank")
    phone.route("**/api/cards/ru", lambda route: route.fulfill(json=before), times=1)
    phone.goto(f"/{party.code}")
    party.show(phone)
    party.owner.do("configure", cards={"mafia": 1, "pickpocket": 1})
    expect(phone.locator("[data-card=pickpocket]")).to_have_text("воровка")
