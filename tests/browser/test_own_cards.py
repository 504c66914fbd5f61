"""Choosing among the cards, making one's own, and carrying them to another device in a file."""

import base64
import json
import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from mafia.locales import words
from mafia.rules import FILLER, Role
from tests.browser.flaws import flaws
from tests.browser.kit import axe_violations
from tests.browser.party import holding
from tests.browser.test_memory import FULL, save_as, stored, tap
from tests.rooms.test_media import png

PICTURE = Path(__file__).parents[2] / "frontend" / "icons" / "icon-192.png"
WITCH = {
    "id": "own_witch",
    "team": "town",
    "abilities": [{"id": "block", "effect": {"type": "block"}}],
    "face": {"name": "Ведьма", "picture": "media/a"},
}
PUPIL = {"id": "own_pupil", "team": "town", "knows": "own_witch", "face": {"name": "Ученик"}}


@pytest.fixture
def server(lasting_server):
    return lasting_server


def address(data, type="image/png"):
    return f"data:{type};base64,{base64.b64encode(data).decode()}"


def file_of(*cards, **fields):
    pictures = {"a": address(PICTURE.read_bytes())}
    file = {"format": "mafia-cards", "version": 1, "cards": cards, "pictures": pictures, **fields}
    return json.dumps(file, ensure_ascii=False).encode()


def open_settings(devices, party, **options):
    page = party.phone(devices, 1, **options)
    tap(page, "settings")
    return page


def bring(page, content):
    """Open a file, and give whether it was taken and what the page says."""
    box = page.locator("[data-import]").last
    box.evaluate("box => { box.dataset.import = 'idle' }")
    box.locator("input").set_input_files({"name": "a.json", "mimeType": "text/plain", "buffer": content})
    expect(box).to_have_attribute("data-import", re.compile("done|refused"))
    return box.get_attribute("data-import") == "done", box.locator("p").text_content()


def kept(page, *shelves):
    starts = tuple(f"mafia.{shelf}." for shelf in shelves or ("card", "picture", "rule-set"))
    return {key: json.loads(value) for key, value in stored(page).items() if key.startswith(starts)}


def choose(page, name, value):
    page.locator(f"select[name={name}]").last.select_option(value)


def test_the_library_is_grouped_and_keeps_the_deck_one_that_can_be_dealt(devices, gather):
    party = gather(9, cards={"mafia": 1, "gangster": 1})
    page = open_settings(devices, party)
    tap(page, "library")
    row = lambda role: page.locator(f".library [data-card={role}]")  # noqa: E731
    expect(page.locator(".library [data-card]")).to_have_count(len(Role) - 1)
    assert flaws(page) == axe_violations(page) == []
    expect(row("don")).to_contain_text("Вместо: Гангстер")
    expect(row("sergeant")).to_contain_text("В паре с картой: Комиссар")
    for role in ("don", "sergeant", "armed_commissar"):
        row(role).get_by_role("switch").click()
        expect(row(role)).to_have_attribute("data-count", "1")
    row("sniper").locator("[data-do=more]").evaluate("more => { more.click(); more.click() }")
    expect(row("sniper")).to_have_attribute("data-count", "2")
    rest = {"mafia": 1, "don": 1, "sniper": 2}
    assert party.table["deck"] == {FILLER: 3, "sergeant": 1, "armed_commissar": 1, **rest}
    row("armed_commissar").get_by_role("switch").click()
    expect(row("sergeant")).to_have_attribute("data-count", "0")
    assert party.table["deck"] == {FILLER: 5, **rest}

    row("doctor").locator("[data-do=about]").click()
    expect(page.locator(".card-about")).to_contain_text("две ночи подряд")
    page.keyboard.press("Escape")
    tap(page, "deck-done")
    expect(page.locator(".deck-settings [data-card=sniper] output")).to_have_text("2")
    page.locator("[data-tab=rules]").click()
    expect(page.locator("[data-rule=few_nominees]")).to_be_visible()
    assert page.locator("[data-rule=doctor_self], [data-rule=maniac_wins]").count() == 0
    party.owner.do("configure", rules={"ballot": "open"})
    expect(page.locator("[data-rule=few_nominees]")).to_have_count(0)


def test_a_card_is_made_through_a_reload_dealt_and_unchanged_by_its_deletion(
    devices, gather, browser, tmp_path
):
    party = gather(5, "online", cards={"mafia": 1})
    page = open_settings(devices, party)
    tap(page, "new-card", "save-card")
    expect(page.locator(".own-editor [role=alert]")).to_have_text(words("ru", "own-name.empty"))
    page.locator("[name=card-name]").fill("Ведьма")
    sentence = page.locator(".own-preview[aria-busy=false] p")
    page.get_by_label("Мафия", exact=True).click()
    expect(sentence).to_contain_text("за мафию")
    page.get_by_label("Город", exact=True).click()
    expect(sentence).to_contain_text("за город")
    idle = sentence.text_content()
    choose(page, "deed", "card")
    expect(sentence).not_to_have_text(idle)
    assert page.locator("[data-move='1'] :is([value=side], [value=note])").count() == 0
    page.locator("[data-fold=limits] summary").click()
    choose(page, "uses", "2")
    tap(page, "picture")
    page.locator("[name=picture]").set_input_files(PICTURE)
    expect(page.locator(".own-preview image")).to_be_attached()

    page.reload()
    tap(page, "settings", "resume-card")
    expect(page.locator(".own-preview image")).to_be_attached()
    page.locator("[name=card-wake]").fill("Ведьма, проснись!")
    rule = sentence.text_content()
    assert flaws(page) == axe_violations(page) == []
    tap(page, "save-card")
    row = page.locator(".deck-settings [data-card^=own_][data-count='1']")
    row.wait_for()
    [card] = party.table["settings"]["own"]
    [move] = card["abilities"]
    assert (move["effect"], move["uses"]) == ({"type": "learn", "what": "card"}, 2)
    assert card["face"]["wake"] == "Ведьма, проснись!"

    party.start()
    [holder], other = party.holders(card["id"]), party.holders(FILLER)[0]
    for seat in (other, holder):
        phone = party.phone(devices, seat)
        fetched = f"performance.getEntries().some(({{ name }}) => name.endsWith('{card['face']['picture']}'))"
        phone.wait_for_function(f"() => {fetched}")
    with holding(phone):
        expect(phone.locator("[data-hold] image").first).to_have_attribute(
            "href", re.compile("^data:image/jpeg")
        )
    party.remove(*party.holders("mafia"))
    party.go_to("over")
    sheet = lambda: page.evaluate(f"fetch('/api/rooms/{party.code}/games/1/sheet').then(r => r.text())")  # noqa: E731
    before = sheet()
    # The story draws the picture as an emblem too, and so does its saved file.
    tap(phone, "story")
    expect(phone.locator(".story-table image")).to_be_attached()
    with phone.expect_download() as saved:
        tap(phone, "story-awards", "save-story")
    saved.value.save_as(tmp_path / "story.html")
    with browser.new_context(offline=True) as context:
        (file := context.new_page()).goto((tmp_path / "story.html").as_uri())
        expect(file.locator(".story-table image")).to_be_attached()
    party.owner.do("reopen", step=party.table["step"])
    page.reload()
    tap(page, "settings")
    row.locator("[data-do=about]").click()
    expect(page.locator(".card-about p")).to_have_text(rule.split("\n"))
    tap(page, "delete", "yes")
    expect(row).to_have_count(0)
    assert party.table["settings"]["own"] == []
    assert "Ведьма" in before
    assert sheet() == before


def test_a_deck_goes_to_another_device_whole_and_overwrites_nothing(devices, gather):
    first = gather(7, cards={"mafia": 1}, rules={"confirm": True}, theme="kids")
    page = open_settings(devices, first)
    assert bring(page, file_of(WITCH, PUPIL))[0]
    tap(page, "library")
    page.locator(".library [data-card=own_pupil] [data-do=more]").click()
    expect(page.locator(".library [data-card=own_pupil]")).to_have_attribute("data-count", "1")
    tap(page, "deck-done")
    page.locator("[data-tab=sets]").click()
    save_as(page, "Шабаш")
    with page.expect_download() as download:
        tap(page, "change", "export")
    exported = Path(download.value.path()).read_bytes()
    page.keyboard.press("Escape")
    assert bring(page, exported) == (True, words("ru", "own-imported.nothing"))

    second = gather(7)
    page = open_settings(devices, second)
    page.locator("[data-tab=sets]").click()
    save_as(page, "шабаш")
    assert bring(page, file_of({**WITCH, "abilities": []}))[0]
    before = kept(page)
    assert bring(page, exported)[0]
    after = kept(page)
    assert after | before == after
    for same in (b"\xef\xbb\xbf" + exported.replace(b"\n", b"\r\n"), exported.decode().encode("utf-16")):
        assert bring(page, same) == (True, words("ru", "own-imported.nothing"))
    page.locator("[data-do=load]", has_text="Шабаш 2").click()
    expect(page.locator("[aria-current=true]", has_text="Шабаш 2")).to_be_visible()
    then, now = first.table["settings"], second.table["settings"]
    assert now | {"own": []} == then | {"own": []}
    pupil, witch = now["own"]
    assert pupil["knows"] == witch["id"] != "own_witch"
    assert witch["face"] == {**then["own"][1]["face"], "name": "Ведьма 2"}


def test_a_bad_file_is_refused_with_its_cause_and_its_card_and_leaves_nothing(devices, gather):
    def drawn(picture):
        return file_of(PUPIL, WITCH, pictures={"a": picture})

    def turning(id, into):
        return {"id": id, "team": "mafia", "turns": into, "face": {"name": "Юла"}}

    script = b"<svg xmlns='http://www.w3.org/2000/svg' onload='document.title=1'/>"
    bad = [
        (b"", "не файл карт"),
        (b"<html>", "не файл карт"),
        (b"null", "не файл карт"),
        (file_of(WITCH)[:90], "оборван"),
        (b" " * 2_000_001, "больше 2 МБ"),
        (file_of(WITCH, version=2), "Версия файла — 2"),
        (file_of(WITCH).decode().encode("cp1251"), "UTF-8"),
        (file_of(), "нет ни карт"),
        (file_of(WITCH, {**PUPIL, "wings": 2}), "«Ученик»: Незнакомое поле wings"),
        (file_of(WITCH, {**PUPIL, "wins": "always"}), "«Ученик»: Недопустимое значение поля wins"),
        (file_of(WITCH, {**PUPIL, "face": {"name": "<img src=x>"}}), "«<img src=x>»: .*разметка"),
        (file_of(PUPIL), "«Ученик»: .*которой нет"),
        (file_of(turning("own_a", "own_b"), turning("own_b", "own_a")), "«Юла»: .*превращаться"),
        (drawn(address(script, "image/svg+xml")), "«Ведьма»: .*не JPEG"),
        (drawn(address(script)), "«Ведьма»: .*JPEG"),
        (drawn(address(png()[:40])), "«Ведьма»: .*испорчена"),
        (drawn(address(png(padding=70_000))), "«Ведьма»: .*больше 64 КБ"),
        (file_of(WITCH, pictures={}), "«Ведьма»: Её картинки нет"),
    ]
    party = gather(3)
    page = open_settings(devices, party)
    for content, cause in bad:
        taken, said = bring(page, content)
        assert not taken
        assert re.search(cause, said), said
    assert kept(page) == {}
    page.evaluate(f"() => {{ {FULL} }}")
    assert "нет места" in bring(page, file_of(WITCH, PUPIL))[1]
    tap(page, "library")
    expect(page.locator("[data-group=own] [data-do=new-card]")).to_be_attached()
    assert page.locator("[data-group=own] [data-card]").count() == 0
