"""From the home page to dealt cards, and what the owner does on the way."""

import pytest
from playwright.sync_api import expect

from tests.browser.kit import Puppet, await_phase, axe_violations, make_room, sit

COUNT_TAPS = "window.taps = 0; addEventListener('pointerdown', () => window.taps++, true)"
MARKUP = ["<b>Аня</b>", "{ $name }", '"><img src=x>']


@pytest.fixture(scope="module")
def server(lasting_server):
    return lasting_server


def names_on(page):
    return page.locator(".lobby-column > section .seat-name")


def tap(page, action):
    page.locator(f"[data-do={action}]").click()


def test_three_taps_for_the_owner_and_a_name_and_one_tap_for_a_guest(devices, server):
    owner = devices.phone()
    assert axe_violations(owner) == []
    owner.evaluate(COUNT_TAPS)
    code = make_room(owner)
    expect(owner.locator("[data-link]")).to_have_text(f"{server.url}/{code}")
    expect(owner.locator("#start-note")).to_have_text("Нужно ещё хотя бы 3 игрока")
    owner.locator("input[name=name]").click()
    owner.keyboard.type("Аня\n")
    expect(owner.locator("[data-own-seat]")).to_contain_text("Аня")

    guest = devices.phone(f"/{code}")
    guest.evaluate(COUNT_TAPS)
    expect(guest.locator("input[name=name]")).to_be_focused()
    assert axe_violations(guest) == []
    guest.keyboard.type("Борис")
    tap(guest, "join")
    expect(guest.locator('[data-own-seat="2"]')).to_contain_text("Борис")
    third = Puppet(server, code, "Вера")
    expect(guest.locator(".deck [data-card=citizen]")).to_have_attribute("data-count", "2")
    assert axe_violations(guest) == axe_violations(owner) == []

    tap(owner, "start")
    for page in owner, guest:
        await_phase(page, "deal")
    assert (owner.evaluate("taps"), guest.evaluate("taps")) == (3, 1)
    assert third.look().me["role"]


def test_one_device_takes_a_pasted_list_and_start_seats_a_name_still_in_the_field(devices, server):
    page = devices.phone()
    page.evaluate(COUNT_TAPS)
    code = make_room(page, "device")
    field = page.locator("textarea[name=names]")
    expect(field).to_be_focused()
    page.keyboard.insert_text("1. Аня\n2. Борис\n3. аня")
    page.keyboard.press("Enter")
    expect(page.locator(".guest-names .error")).to_contain_text("Имя №3 в списке уже есть")
    expect(field).to_have_value("1. Аня\n2. Борис\n3. аня")
    assert axe_violations(page) == []
    page.keyboard.type(" К\nГлеб")
    expect(names_on(page)).to_have_text(["Аня", "Борис", "аня К"])
    tap(page, "start")
    await_phase(page, "deal")
    assert page.evaluate("taps") == 2
    assert Puppet(server, code).table["players"][-1]["name"] == "Глеб"


def test_a_game_with_bots_is_dealt_in_one_tap_and_the_home_page_leads_back_to_it(devices, server):
    page = devices.phone()
    tap(page, "solo")
    await_phase(page, "deal")
    code = page.url.rsplit("/", 1)[1]
    assert [player["kind"] for player in Puppet(server, code).table["players"]] == ["phone"] + ["bot"] * 6
    page.goto("/")
    tap(page, "language")
    page.get_by_role("button", name=f"Back to room {code}").click()
    await_phase(page, "deal")


def test_the_owner_reorders_renames_and_removes_and_names_stay_text(devices, server):
    owner = devices.phone()
    code = make_room(owner)
    guest = devices.phone()
    guest.locator("input[name=code]").fill(f" {code[:3]} {code[3:]}")
    tap(guest, "enter")
    sit(guest, MARKUP[0])
    Puppet(server, code, MARKUP[1])
    tap(owner, "no-phone")
    owner.locator("textarea[name=names]").fill(f"{MARKUP[2]}\nГлеп")
    tap(owner, "add-guests")
    expect(names_on(guest)).to_have_text([*MARKUP, "Глеп"])
    expect(owner.locator("[data-option=shared]")).to_contain_text("Это устройство — общее")

    tap(owner, "seating")
    owner.locator('dialog [data-seat="4"]').click()
    tap(owner, "earlier")
    expect(names_on(guest)).to_have_text([*MARKUP[:2], "Глеп", MARKUP[2]])
    assert axe_violations(owner) == []
    tap(owner, "rename-other")
    owner.locator("dialog input[name=name]").fill("Глеб")
    tap(owner, "save-name")
    tap(owner, "in-order")
    for seat in 3, 2, 4, 1:
        owner.locator(f'dialog [data-seat="{seat}"]').click()
    expect(names_on(guest)).to_have_text(["Глеб", MARKUP[1], MARKUP[2], MARKUP[0]])
    expect(guest.locator('[data-own-seat="4"]')).to_contain_text(MARKUP[0])

    tap(guest, "rename")
    guest.locator("input[name=name]").fill("глеб")
    tap(guest, "save-name")
    expect(guest.locator(".name-form .error")).to_contain_text("Такое имя за столом уже есть")
    guest.locator("input[name=name]").fill("<i>Аня")
    tap(guest, "save-name")
    owner.locator("dialog").get_by_role("button", name="<i>Аня").click()
    tap(owner, "unseat")
    owner.locator("dialog", has_text="<i>Аня уйдёт").get_by_role("button", name="Убрать").click()
    expect(guest.locator(".join")).to_contain_text("больше нет места")
    expect(names_on(guest)).to_have_count(3)
    assert guest.locator(".lobby :is(img, i)").count() == 0


def test_a_seat_moves_to_a_new_device_only_when_the_owner_agrees(devices, server):
    code = server.http("/api/rooms", {"way": "table", "token": "o" * 32})["code"]
    owner = Puppet(server, code, "Аня", token="o" * 32)
    old, other, witness = (Puppet(server, code, name) for name in ("Борис", "Вера", "Даша"))
    old.close()
    other.close()
    owner.do("lock")
    new = devices.phone(f"/{code}")
    expect(new.locator("[data-trouble=locked]")).to_be_visible()
    assert axe_violations(new) == []
    owner.do("lock", on=False)
    owner.do("start", step=owner.table["step"])
    await_phase(new, "deal")

    def answer(approved):
        expect(new.locator(".claim-status")).to_contain_text("Запрос отправлен")
        owner.do("approve", claim=owner.look().me["claims"][0]["claim"], approved=approved)
        if approved:
            expect(new.locator(".claim-status")).to_contain_text("Нужно ещё одно")
            witness.do("approve", claim=witness.look().me["claims"][0]["claim"])

    tap(new, "claim")
    assert axe_violations(new) == []
    new.locator("[data-claim]", has_text="Вера").click()
    answer(False)
    expect(new.locator(".claim-status")).to_contain_text("отклонён")
    new.locator("input[name=name]").fill("борис")
    tap(new, "join")
    tap(new, "claim-namesake")
    answer(True)
    expect(new.locator(".join")).to_have_count(0)
    assert Puppet(server, code, token=old.token).me["signed_out"]

    while owner.look().table["phase"] != "discussion":
        owner.send("next", step=owner.table["step"])
    late = devices.guest(code, "Глеб")
    expect(late.locator("[data-join=late]")).to_be_visible()
    assert axe_violations(late) == []
    tap(late, "menu")
    tap(late, "rules")
    expect(late.locator("[data-theme=day] .rules-roles li")).to_have_count(2)
    assert axe_violations(late) == []
    owner.do("reopen", step=owner.look().table["step"])
    expect(late.locator('[data-own-seat="5"]')).to_be_visible()
    expect(new.locator('[data-own-seat="2"]')).to_contain_text("Борис")


def test_a_laptop_offers_its_addresses_and_help_when_nobody_comes(devices, server):
    page = devices.laptop()
    other = "http://192.168.7.2:8000"
    page.route("**/api/server", lambda route: route.fulfill(json={"addresses": [other], "public": False}))
    page.clock.install()
    code = make_room(page)
    expect(page.locator(".invite-code")).to_have_text(code)
    expect(page.locator(".lobby-help")).to_have_count(0)
    assert axe_violations(page) == []
    before = page.locator(".qr path").get_attribute("d")
    page.clock.fast_forward(46_000)
    expect(page.locator(".lobby-help")).to_contain_text("VPN")
    page.get_by_label("192.168.7.2:8000").click()
    expect(page.locator("[data-link]")).to_have_text(f"{other}/{code}")
    assert page.locator(".qr path").get_attribute("d") != before
    assert axe_violations(page) == []

    page.evaluate("addEventListener('copy', () => { window.copied = String(getSelection()) })")
    tap(page, "copy-link")
    assert page.evaluate("copied") == f"{other}/{code}"
    Puppet(server, code, "Аня")
    expect(page.locator(".lobby-help")).to_have_count(0)


def test_a_tv_becomes_the_shared_screen_and_then_the_device_for_a_guest_with_no_phone(devices, server):
    owner = devices.phone()
    code = make_room(owner)
    tv = devices.laptop(f"/{code}")
    tap(tv, "be-screen")
    expect(tv.locator(".invite.large .invite-code")).to_have_text(code)
    expect(tv.locator("input[name=name], [data-do=start]")).to_have_count(0)
    expect(tv.locator(".rules-short")).to_be_visible()
    assert axe_violations(tv) == []
    screen = Puppet(server, code, token=tv.evaluate("localStorage['mafia.token.screen']"))
    screen.do("speak")

    tap(owner, "no-phone")
    owner.keyboard.type("Передумали")
    owner.keyboard.press("Escape")
    tap(owner, "no-phone")
    owner.keyboard.type("Аня\n")
    expect(tv.locator(".chair bdi")).to_have_text(["Аня"])
    tap(owner, "share-speaker")
    expect(owner.locator("[data-do=share-here]")).to_be_visible()
    assert screen.look().me["shared"]


def test_start_needs_no_scroll_at_a_consoles_full_table(devices, server):
    page = devices.phone()
    code = make_room(page, "console")
    owner = Puppet(server, code, token=page.evaluate("localStorage['mafia.token.player']"))
    owner.do("add-guests", names="\n".join(f"Жжжжжжжжжжжжжжжжжж{n}" for n in range(30)))
    expect(names_on(page)).to_have_count(30)
    expect(page.locator("[data-do=start]")).to_have_text("Начать игру")
    page.get_by_label("На экране").click()
    expect(page.locator("[data-do=start]")).to_have_text("Раздать карты")
    assert not owner.look().table["real_cards"]
    for width, height in (360, 640), (640, 360), (900, 520), (1920, 1080):
        page.set_viewport_size({"width": width, "height": height})
        expect(page.locator(".lobby-wide")).to_have_count(int(width >= 900))
        expect(page.locator("[data-do=start]")).to_be_in_viewport(ratio=1)
        assert page.evaluate("document.documentElement.scrollWidth") == width
    assert axe_violations(page) == []
