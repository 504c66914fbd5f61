"""The page's words follow the room: its deck, its own cards and its theme."""

from playwright.sync_api import expect

from mafia.rules import library
from tests.browser.party import holding

NAME = '<b>{ $x }"*['
BLOCK = [{"id": "a", "effect": {"type": "block"}}]


def own(number, name):
    return {"id": f"own_{number}", "team": "town", "abilities": BLOCK, "face": {"name": name}}


def test_a_phone_fetches_more_words_only_as_the_table_needs_them(devices, gather):
    party = gather(7)
    phone, asked = devices.phone("about:blank"), []
    phone.on("request", lambda request: asked.append(request.url.partition("/api/")[2]))
    phone.goto(f"/{party.code}")
    party.show(phone, 2)
    expect(phone.locator(".deck [data-card=doctor]")).to_contain_text("доктор")
    assert {path for path in asked if "cards" in path} == {"cards/ru/first"}

    party.owner.do("configure", cards={"mafia": 1, "spy": 1})
    expect(phone.locator(".deck [data-card=spy]")).to_contain_text("шпион")
    party.owner.do("configure", own=[own(1, NAME)], cards={"mafia": 1, "own_1": 1}, theme="kids")
    expect(phone.locator(".deck [data-card=own_1]")).to_contain_text(NAME)
    expect(phone.locator(".deck [data-card=mafia]")).to_contain_text("волк")

    party.start()
    with holding(party.show(phone, party.holders("own_1")[0])):
        expect(phone.locator(".card-name")).to_have_text(NAME)
        expect(phone.locator(".hold-card > p")).to_contain_text("Вы за лес. Ночью можно лишить")


def lose(page, files):
    page.route(f"**/assets/{files}-*.js", lambda route: route.abort(), times=1)


def test_words_that_the_network_loses_are_fetched_again(devices, gather):
    party = gather(5)
    phone = devices.phone("about:blank")
    lose(phone, "words-ru")
    phone.goto(f"/{party.code}")
    party.show(phone)

    lose(phone, "sport")
    party.owner.do("configure", preset="sport")
    expect(phone.locator(".deck [data-card=don]")).to_be_visible()

    lose(phone, "words-en")
    phone.locator("[data-do=menu]").tap()
    phone.get_by_label("English").tap()
    expect(phone.locator("html")).to_have_attribute("lang", "en")


def test_the_longest_order_of_calls_is_within_what_fluent_will_say(devices, gather):
    rivals = ("citizen", "gangster", "armed_commissar")
    woken = [role for role, card in library().items() if card.abilities and role not in rivals]
    cards = [own(n, f"Своя {n}") for n in range(12)]
    deck = dict.fromkeys([*woken, *(card["id"] for card in cards)][:30], 1)
    party = gather([f"Гость {n}" for n in range(30)], night="called", own=cards, cards=deck)
    party.start()
    phone = party.phone(devices, 2)
    phone.locator("[data-do=menu]").click()
    phone.locator("[data-do=rules]").click()
    expect(phone.locator("[data-rules=night]")).to_contain_text("своя 1, ")
    expect(phone.locator("[data-rules=order]")).to_contain_text("Сначала помехи")
