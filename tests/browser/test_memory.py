"""Memory between evenings: my games, the same as last time, companies and rule sets."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser.flaws import flaws
from tests.browser.kit import Puppet, await_phase, make_room, sit
from tests.browser.party import LONG_NAMES, NAMES

HOSTILE = ["<img src=x>", "{ $name }", "Аня, мл.", "1. Петя", "«Босс»"]
"""Markup, and what a typed list would split, number or unquote."""
DECK = {"mafia": 2, "doctor": 1, "commissar": 1}
SETTINGS = {"preset": "gangster", "rules": {"reveal": False}, "cards": DECK, "timers": {"discussion": 600}}
# Every frame after the page's first `count` requests goes nowhere, until a reload.
CUT_AFTER = """count => {
  const { send } = WebSocket.prototype;
  WebSocket.prototype.send = function (frame) {
    if (!frame.includes('"request"') || count-- > 0) send.call(this, frame);
    else window.cut = true;
  };
}"""
FULL = "Storage.prototype.setItem = () => { throw new DOMException('', 'QuotaExceededError') }"
REFUSED = (
    "Object.defineProperty(window, 'localStorage', { get() { throw new DOMException('', 'SecurityError') } })"
)


@pytest.fixture
def server(lasting_server):
    return lasting_server


@pytest.fixture
def owner_of(server):
    """A socket that is the same device as a page, in the room that the page shows."""
    puppets = []

    def owner_of(page):
        page.wait_for_selector(".lobby")
        token = page.evaluate("localStorage['mafia.token.player']")
        puppets.append(Puppet(server, page.url.rsplit("/", 1)[1], token=token))
        return puppets[-1]

    yield owner_of
    for puppet in puppets:
        puppet.close()


def tap(page, *names):
    for name in names:
        page.locator(f"[data-do={name}]").last.click()


def type_names(page, names):
    page.locator("textarea[name=names]").fill("\n".join(names))
    tap(page, "add-guests")
    expect(page.locator(".lobby bdi", has_text=names[-1]).first).to_be_attached()


def deal_and_go_home(page, owner):
    owner.do("start", step=owner.look().table["step"])
    await_phase(page, "deal")
    page.goto("/")


def save_as(page, name):
    sheet = page.locator("dialog").last
    sheet.locator("input[name=title]").fill(name)
    sheet.locator("[data-do=save]").click()


def seated(owner):
    return [(player["name"], player["kind"]) for player in owner.look().table["players"]]


def stored(page):
    return page.evaluate("({ ...localStorage })")


def test_last_evening_comes_back_whole_in_one_tap_even_if_it_is_double_or_cut_short(devices, owner_of):
    devices.real_time = True
    page = devices.phone()
    expect(page.locator("[data-way=device]")).to_be_visible()
    expect(page.locator("[data-do=again]")).to_have_count(0)
    make_room(page, "device")
    old = owner_of(page)
    old.do("add-guests", names="\n".join(NAMES[:6]))
    old.do("add-bots", count=2)
    for player, name in zip(old.table["players"][1:], [*HOSTILE, "Робот"], strict=False):
        old.do("rename", member=player["member"], name=name)
    old.do("configure", **SETTINGS, language="en")
    deal_and_go_home(page, old)
    # A game with bots on the way home is not the last evening.
    tap(page, "solo")
    page.wait_for_selector("[data-phase]")
    page.goto("/")
    expect(page.locator("[data-do=again]")).to_contain_text("Аня, <img src=x>, { $name } и ещё 5")
    assert flaws(page) == []

    made = []
    page.on("request", lambda request: request.url.endswith("/api/rooms") and made.append(request))
    page.evaluate(CUT_AFTER, 4)
    page.locator("[data-do=again]").dblclick()
    page.wait_for_function("() => window.cut")
    expect(page.locator("[data-do=start]")).to_have_count(0)
    page.reload()
    new = owner_of(page)
    assert len(made) == 1 and new.table["code"] != old.table["code"]
    assert seated(new) == seated(old)
    assert (new.table["way"], new.table["settings"]) == ("device", old.table["settings"])
    expect(page.locator(".lobby img")).to_have_count(0)


def test_phones_join_by_themselves_and_a_deck_for_more_people_says_so(devices, server, owner_of):
    page = devices.phone()
    code = make_room(page)
    sit(page, "Аня")
    old = owner_of(page)
    friends = [Puppet(server, code, name) for name in ("Борис", "Лёва", "Глеб")]
    old.do("add-guests", names="Бабушка, Дед")
    old.do("configure", cards=DECK)
    deal_and_go_home(page, old)
    tap(page, "again")
    new = owner_of(page)
    assert seated(new) == [("Аня", "phone"), ("Бабушка", "guest"), ("Дед", "guest")]
    awaited = page.locator("[data-awaited] bdi")
    expect(awaited).to_have_text(["Борис", "Лёва", "Глеб"])
    friends.append(Puppet(server, new.table["code"], "лева"))
    page.reload()
    expect(awaited).to_have_text(["Борис", "Глеб"])
    expect(page.locator("[data-misfit]")).to_have_count(0)

    tap(page, "roll-call")
    page.get_by_role("checkbox", name="Дед").uncheck()
    page.get_by_role("button", name="Глеб: со своим телефоном").click()
    page.reload()
    tap(page, "roll-call")
    expect(page.get_by_role("checkbox", name="Дед")).not_to_be_checked()
    assert flaws(page) == []
    tap(page, "seat-them")
    expect(awaited).to_have_text(["Борис"])
    assert seated(new) == [("Аня", "phone"), ("Бабушка", "guest"), ("лева", "phone"), ("Глеб", "guest")]
    expect(page.locator("[data-misfit]")).to_contain_text("собрана на 6 игроков, а сегодня вас 5")
    assert flaws(page) == []
    tap(page, "fit-deck")
    expect(page.locator("[data-misfit]")).to_have_count(0)
    assert new.look().table["settings"]["cards"] is None
    for friend in friends:
        friend.close()


def test_my_games_says_how_each_room_stands_and_holds_no_secret(devices, gather):
    playing, over, deleted = gather(LONG_NAMES[:5]), gather(4, "online"), gather(4)
    page = devices.phone()
    tap(page, "my-games")
    expect(page.locator("dialog")).to_contain_text("Здесь появятся комнаты")
    for party in (deleted, over):
        party.show(page, 1)
    playing.start()
    notes = []
    for role in ("mafia", "commissar"):
        playing.show(page, playing.holders(role)[0])
        note = json.loads(stored(page)[f"mafia.evening.{playing.code}"])
        names = [person["name"] for person in note["setup"].pop("people")]
        notes.append((note | {"at": 0, "hosted": False}, names))
    assert notes[0] == notes[1]

    over.start()
    over.remove(*over.holders("mafia"))
    deleted.owner.do("shut")
    page.goto("/")
    heard = []
    page.on(
        "websocket", lambda socket: socket.on("framereceived", lambda frame: heard.append(json.loads(frame)))
    )
    tap(page, "my-games")
    rows = page.locator("[data-evening][aria-busy=false]")
    expect(rows).to_have_count(3)
    expect(rows.locator("h3")).to_have_text(["За столом", "Онлайн", "За столом"])
    expect(rows.nth(0).locator("bdi")).to_have_text(LONG_NAMES[:5])
    expect(rows).to_contain_text(["Партия не закончена", "1 партия", "Этой комнаты больше нет"])
    assert [frame["me"]["member"] for frame in heard if "me" in frame] == [None, None]
    expect(rows.nth(2).locator("[data-do=open]")).to_have_count(0)
    assert flaws(page) == []

    tap(page, "forget", "yes")
    expect(rows).to_have_count(2)
    assert deleted.code not in json.dumps(stored(page))
    rows.first.locator("[data-do=open]").click()
    await_phase(page, "deal")

    # A room that cannot be reached is not one that is gone.
    page.go_back()
    page.evaluate("WebSocket.prototype.send = function () { this.close() }; 0")
    tap(page, "my-games")
    expect(page.locator("[data-gone=false] [data-unreached]")).to_have_count(2)


def test_the_one_room_that_the_first_release_remembered_is_listed(devices, gather):
    party = gather(4)
    page = devices.phone(token=party.owner.token, locale="en-US")
    damaged = {"evening.111111": "{", "evening.222222": '{"at":1e99,"games":0}', "kept.plan": "{"}
    for key, value in {"room": party.code, **damaged}.items():
        page.evaluate("([key, value]) => localStorage.setItem('mafia.' + key, value)", [key, value])
    page.reload()
    expect(page.locator("[data-do=return]")).to_contain_text(party.code)
    tap(page, "my-games")
    expect(page.locator("[data-evening] bdi")).to_have_text(NAMES[:4])
    tap(page, "forget", "yes")
    expect(page.locator("[data-do=return]")).to_have_count(0)
    page.reload()
    tap(page, "my-games")
    expect(page.locator("dialog")).to_contain_text("will appear here")


def test_a_company_is_saved_loaded_renamed_replaced_and_deleted_in_either_tab(devices, owner_of):
    page = devices.phone()
    make_room(page, "device")
    type_names(page, ["Аня", "Саша", "Вера", "Глеб"])
    other = page.context.new_page()
    other.goto("/")
    make_room(other, "console")
    type_names(other, ["Caшa", "Новенький"])  # In Latin letters, but for one.
    tap(other, "companies")
    save_as(other, "Работа")
    tap(page, "companies")
    save_as(page, " \u200b ")
    expect(page.locator(".title-form .error")).to_contain_text("Напишите название")
    save_as(page, "<b>Дача</b>")
    for tab in (page, other):
        expect(tab.locator("[data-saved] b")).to_have_text(["<b>Дача</b>", "Работа"])
    assert flaws(page) == []

    other.locator("[data-saved] [data-do=load]").first.click()
    other.get_by_role("checkbox", name="Вера").uncheck()
    tap(other, "seat-them")
    expect(other.locator("[data-loss]")).to_contain_text("Саша — не за столом. Такое имя за столом уже есть")
    assert [name for name, _ in seated(owner_of(other))] == ["Caшa", "Новенький", "Аня", "Глеб"]

    tap(other, "companies")
    save_as(other, "работа ")
    tap(other, "yes")
    expect(page.locator("[data-saved]").last.locator(".people bdi")).to_have_count(4)
    tap(page, "change")
    save_as(page, "<B>дача</B>")
    expect(page.locator("dialog dialog .error")).to_contain_text("Такое название уже есть")
    save_as(page, "Офис")
    expect(other.locator("[data-saved] b")).to_have_text(["<b>Дача</b>", "Офис"])
    tap(page, "change", "replace", "yes")
    expect(other.locator("[data-saved]").last).to_contain_text("Аня, Саша, Вера, Глеб")
    tap(page, "change", "delete", "yes")
    expect(other.locator("[data-saved] b")).to_have_text(["<b>Дача</b>"])


def test_a_rule_set_comes_back_without_what_the_game_no_longer_has(devices, owner_of):
    def open_sets():
        tap(page, "settings")
        page.locator("[data-tab=sets]").click()

    page = devices.phone()
    make_room(page, "online")
    old = owner_of(page)
    old.do("configure", **SETTINGS)
    open_sets()
    save_as(page, "Строгие")
    expect(page.locator("[data-saved] [aria-current=true]")).to_contain_text("«С гангстером» и 1 поправка")
    [(key, text)] = [item for item in stored(page).items() if item[0].startswith("mafia.rule-set.")]
    aged = json.loads(text)
    aged["settings"]["cards"]["werewolf"] = 1
    aged["settings"]["rules"] |= {"full_moon": True, "ballot": "secret"}
    # As the version before own cards saved it.
    for newer in ("own", "theme", "title"):
        del aged["settings"][newer]
    for newer in ("last_words", "few_nominees", "secret_ballot", "confirm", "fouls"):
        del aged["settings"]["rules"][newer]
    aged["settings"]["timers"]["tea"] = 300
    page.evaluate("([key, value]) => localStorage.setItem(key, value)", [key, json.dumps(aged)])

    page.goto("/")
    make_room(page, "device")
    new = owner_of(page)
    new.do("configure", rules={"speeches": True})
    expect(page.locator("[data-do=lobby-rules]")).to_contain_text("1 поправка")
    open_sets()
    tap(page, "load", "yes")
    expect(page.locator("dialog [data-loss]")).to_contain_text(["ballot", "full_moon", "tea", "werewolf"])
    assert flaws(page) == []
    before, now = old.table["settings"], new.look().table["settings"]
    # The night, and the time for entering hands, stay those of one device.
    assert now == before | {"night": "called", "timers": before["timers"] | {"poll": 0, "vote": 0}}


@pytest.mark.parametrize("storage", [FULL, REFUSED], ids=["full", "refused"])
def test_without_storage_it_says_so_and_remembers_until_the_page_closes(devices, storage):
    page = devices.phone("about:blank")
    page.add_init_script(storage)
    page.goto("/")
    make_room(page, "device")
    type_names(page, NAMES[:4])
    tap(page, "companies")
    save_as(page, "Дача")
    expect(page.locator("[data-saved]")).to_contain_text("Не сохранено")
    page.go_back()
    tap(page, "my-games")
    expect(page.locator("dialog")).to_contain_text("Браузер не даёт это сохранить")
    tap(page, "repeat")
    expect(page.locator(".lobby .seats bdi")).to_have_text(NAMES[:4])
