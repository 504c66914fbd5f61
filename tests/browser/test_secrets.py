"""What the next chair, the next holder of a device and the projector must not see."""

import pytest
from playwright.sync_api import expect

from tests.browser.kit import await_phase, await_step
from tests.browser.party import holding
from tests.browser.sitting import NAMES, Sitting, by_card
from tests.browser.test_cards import await_picks

FULL_NIGHT = {"first_night": "full"}
# Every player's own tile says that it is theirs, which is no secret.
OWN_MARK = """seat => {
  const note = document.querySelector(`[data-seat="${seat}"] .seat-note`);
  if (note?.textContent == "это вы") note.style.display = "none";
}"""
EVER_SHOWN = """
  window.shownAt = {};
  new MutationObserver(() => {
    for (const [name, selector] of Object.entries(%s))
      if (document.querySelector(selector)) shownAt[name] ??= performance.now();
  }).observe(document, { childList: true, subtree: true, attributes: true });
"""
# The network is gone, and nothing says so.
GO_DEAF = "() => { WebSocket.prototype.send = () => {}; }"


@pytest.fixture
def server(lasting_server):
    return lasting_server


@pytest.mark.parametrize(("leader", "detective"), [("gangster", "commissar"), ("don", "armed_commissar")])
def test_a_together_night_looks_the_same_for_every_card_and_every_tap(devices, gather, leader, detective):
    cards = {"mafia": 1, leader: 1, detective: 1, "doctor": 1, "mistress": 1, "maniac": 1}
    party = gather(9, cards=cards, rules={**FULL_NIGHT, "doctor_self": "once"})
    party.start()
    party.go_to("night")
    # So that on night 2 the doctor has a seat that is barred to him alone.
    party.answer(party.holders("doctor")[0], party.holders("citizen")[0])
    party.next()
    party.go_to("vote")
    for seat in party.alive:
        party.answer(seat, party.holders("citizen")[-1])
    party.go_to("night")
    taps = [None, *(f'[data-seat="{seat}"]' for seat in party.alive), "[data-do=pass]"]
    different = len(taps)
    if leader == "don":
        # Every tap on the first question, then on the second; then back, since a pass opens another move.
        back, (first, *others, passed) = "[data-do=turn]", taps[1:]
        taps = [None, *(tap for one in (first, *others) for tap in (one, back)), passed, first, *others]
        taps += [passed, back, first, others[0], back]
        different *= 2
    phone, looks = devices.phone(), {}
    for role in {party.cards[seat] for seat in party.alive}:
        seat = party.holders(role)[0]
        phone.evaluate("localStorage.clear()")
        party.show(phone, seat).wait_for_selector("[data-question]")
        phone.evaluate("document.fonts.ready")
        phone.evaluate(OWN_MARK, seat)
        looks[role] = []
        for tap in taps:
            if tap:
                phone.locator(tap).dispatch_event("click")
            looks[role].append(phone.locator(".room-body").screenshot(animations="disabled"))
    assert len(looks) == 7 and len(set(looks["citizen"])) >= different
    differ = [
        (role, tap)
        for role in looks
        for at, tap in enumerate(taps)
        if looks[role][at] != looks["citizen"][at]
    ]
    assert differ == []


def test_a_night_of_second_targets_looks_the_same_for_every_card(devices, gather):
    cards = dict.fromkeys(("journalist", "spy", "yakuza", "two_face"), 1)
    party = gather(8, cards=cards, rules=FULL_NIGHT)
    party.start()
    party.go_to("night")
    journalist, plain = party.holders("journalist")[0], party.holders("citizen")
    seat, back = '[data-seat="{}"]'.format, "[data-do=turn]"
    # A barred first target and then a good one; one player twice; a pass, which closes the second question.
    taps = [None, seat(journalist), seat(plain[1]), back, seat(plain[0]), back, seat(plain[0])]
    taps += [back, "[data-do=pass]", seat(plain[1]), back, seat(plain[2]), seat(plain[1])]
    phone, looks = devices.phone(), {}
    for role in ("citizen", *cards):
        holder = party.holders(role)[0]
        phone.evaluate("localStorage.clear()")
        party.show(phone, holder).wait_for_selector("[data-question]")
        phone.evaluate("document.fonts.ready")
        phone.evaluate(OWN_MARK, holder)
        looks[role] = []
        for tap in taps:
            if tap:
                phone.locator(tap).dispatch_event("click")
            looks[role].append(phone.locator(".room-body").screenshot(animations="disabled"))
        if role == "journalist":
            await_picks(party, phone, holder, compare=[plain[2]], compare_2=[plain[1]])
    assert len(set(looks["citizen"])) >= 7
    assert [role for role in looks if looks[role] != looks["citizen"]] == []


# A resting phone has its owner's number and name on it.
ANYONE = "() => document.querySelector('.resting').style.setProperty('visibility', 'hidden')"


def test_a_morning_and_a_discussion_look_the_same_with_news_or_a_power_and_without(devices, gather):
    cards = dict.fromkeys(("turncoat", "spy", "mafia", "sergeant", "commissar", "mayor"), 1)
    party = gather(8, cards=cards, rules={**FULL_NIGHT, "ballot": "open"})
    party.start()
    party.go_to("night")
    seats = {role: party.holders(role)[0] for role in ("citizen", *cards)}
    party.answer(seats["mafia"], seats["turncoat"])
    party.answer(seats["commissar"], seats["spy"])
    party.seats[seats["spy"]].do(
        "answer", step=party.table["step"], seat=seats["spy"], picks=[seats["mayor"]], ability="spy"
    )
    phone, read = devices.phone(), {}
    for phase in ("morning", "discussion"):
        party.go_to(phase)
        looks = {}
        for role, seat in seats.items():
            phone.evaluate("localStorage.clear()")
            party.show(phone, seat).wait_for_selector("[data-due=true]")
            phone.evaluate(ANYONE)
            if phase == "discussion":
                phone.wait_for_selector("[data-do=show-card]")
            phone.evaluate("document.fonts.ready")
            looks[role] = [phone.locator(".room-body").screenshot(animations="disabled")]
            if phase == "discussion":
                phone.locator("[data-do=show-card]").dispatch_event("click")
                looks[role].append(phone.locator("dialog").screenshot(animations="disabled"))
                continue
            with holding(phone):
                phone.wait_for_selector(".secret-role")
                news = phone.locator(".secret-sheet :is([data-turned], [data-check])")
                read[role] = news.evaluate_all("all => all.map(one => Object.entries(one.dataset)[0].join())")
            phone.mouse.move(0, 0)
        assert [role for role in looks if looks[role] != looks["citizen"]] == []
    turned, card, side = f"turned,{seats['turncoat']}", f"check,{seats['mayor']}", f"check,{seats['spy']}"
    assert read == {
        "citizen": [],
        "mayor": [],
        "turncoat": [turned],
        "spy": [turned, card],
        "mafia": [turned, card],
        "commissar": [side],
        "sergeant": [side],
    }

    party.show(phone, seats["citizen"])
    with holding(phone):
        expect(phone.locator("[data-due=true]")).to_have_count(0)
    phone.reload()
    expect(phone.locator("[data-due=false]")).to_be_visible()


@pytest.mark.parametrize("role", ["mafia", "commissar"])
def test_whoever_reopens_the_one_device_sees_no_secret_until_eyes_are_closed_again(devices, role):
    with Sitting(devices, "device", NAMES[:6], rules={**FULL_NIGHT, "reveal": False}) as game:
        game.command("start")
        game.skip_to("call", role)
        # The commissar cannot check himself.
        assert any(
            game.owner.send("answer", step=game.table["step"], seat=0, picks=[n]) is None for n in (1, 2)
        )
        page, secret = game.page, "[data-found], .board [aria-pressed=true]"
        page.add_init_script(EVER_SHOWN % {"secret": secret, "told": "[data-notice=eyes]"})
        page.reload()
        page.keyboard.press("Tab")
        page.wait_for_selector(secret)
        assert page.evaluate("shownAt.secret - shownAt.told") > 4_000


def test_a_woken_phone_looks_asleep_while_its_host_is_dead_or_unheard(devices, gather):
    party = gather(8, rules=FULL_NIGHT, night="called")
    party.start()
    party.go_to("call")
    phone = party.phone(devices, party.holders("mafia")[0])
    asked = phone.locator("[data-question]")
    expect(asked).to_be_visible()
    phone.evaluate(GO_DEAF)
    expect(asked).to_have_count(0)
    expect(phone.locator("[data-notice=unheard]")).to_be_visible()

    phone.reload()
    expect(asked).to_be_visible()
    devices.server.kill()
    expect(phone.locator("[data-notice=offline]")).to_be_visible()
    assert asked.count() == 0
    devices.server.start()
    expect(phone.locator("[data-notice=offline]")).to_have_count(0)
    phone.evaluate(EVER_SHOWN % {"secret": "[data-question]", "told": "[data-notice=eyes]"})
    assert asked.count() == 0
    party.speaker = party.puppet(party.speaker.token)
    expect(asked).to_be_visible()
    assert phone.evaluate("shownAt.secret - shownAt.told") > 4_000


def secrets_on(page):
    return page.locator(".console :is([data-card], [data-mark])").count()


def test_the_console_shows_cards_by_itself_only_while_eyes_are_closed(devices):
    with Sitting(
        devices, "console", NAMES[:6], real_cards=False, rules={**FULL_NIGHT, "reveal": False}
    ) as game:
        page, shown = game.page, {}
        game.command("start")
        game.tap(1)
        game.press("sign-away", "unhide")
        game.skip_to("vote", each=lambda: shown.update({game.owner.table["phase"]: secrets_on(page) > 0}))
        assert [phase for phase in shown if shown[phase]] == ["call", "rest"]
        with holding(page):
            expect(page.locator(".board [data-card]")).to_have_count(6)
        expect(page.locator(".board [data-card]")).to_have_count(0)

        game.command("name-verdict", seat=None)
        game.skip_to("call")
        page.wait_for_selector(".board [data-card]")
        page.reload()
        expect(game.button("eyes-closed")).to_be_visible()
        assert secrets_on(page) == 0
        game.press("eyes-closed")
        game.owner.do("pause")
        page.wait_for_selector("[data-notice=pause]")
        assert secrets_on(page) == 0 and "Не сп" not in page.locator(".console").inner_text()
        game.owner.do("pause", on=False)
        game.press("eyes-closed", "powers", "peek")
        game.tap(1)
        game.press("sign-away")
        expect(game.button("unhide")).to_be_visible()
        assert secrets_on(page) == 0


def test_the_projector_shows_no_prompt_and_no_news_before_the_host_has_told_it(devices):
    with Sitting(devices, "console", NAMES[:6], real_cards=False, rules=FULL_NIGHT) as game:
        screen, seen = devices.laptop(f"/{game.code}/screen"), []

        def look():
            await_step(screen, game.owner.table["step"])
            screen.wait_for_selector(".chair")
            lines = screen.locator(".screen [data-line]").evaluate_all("all => all.map(p => p.dataset.line)")
            seen.append((game.owner.table["phase"], lines, screen.locator(".chair.out").count()))
            assert "Ход " not in screen.locator(".screen").inner_text()

        game.command("start")
        cards = by_card(game.me["cards"])
        game.skip_to("call", each=look)
        game.command("answer", seat=0, picks=cards["citizen"][:1])
        game.skip_to("discussion", each=look)
        game.command("name-verdict", seat=cards["mafia"][0])
        look()
        told = [(phase, lines, out) for phase, lines, out in seen if lines or phase in ("morning", "verdict")]
        assert told == [
            ("morning", [], 0),
            ("morning", ["killed", "card"], 1),
            ("verdict", [], 1),
        ]
        game.close_step()
        await_phase(screen, "over")
