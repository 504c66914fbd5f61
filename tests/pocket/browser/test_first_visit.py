import json

from playwright.sync_api import expect

from tests.browser.kit import await_phase, axe_violations
from tests.pocket.browser.kit import BACKGROUND, SITE, await_offline


def test_names_are_typed_while_the_engine_comes_and_8_mb_are_enough_to_deal(phones, host):
    host.hold(f"engine/wasm-|{BACKGROUND}")
    page = phones.tab()
    expect(page.locator(".home progress")).to_be_visible()
    expect(page.locator("[name=code], [data-do=telegram]")).to_have_count(0)
    assert axe_violations(page) == []
    page.locator("[data-way=device]").click()
    page.locator("[name=early-names]").press_sequentially("Аня, Борис\nВера, Глеб")
    assert 0 <= float(page.locator("[data-loading] progress").get_attribute("value")) < 0.9
    assert axe_violations(page) == []

    host.hold(BACKGROUND)
    expect(page.locator("[name=names]")).to_be_focused()
    page.keyboard.type(", Даша")
    page.locator("[data-do=start]").click()
    await_phase(page, "deal")
    expect(page.locator(".look progress")).to_have_attribute("max", "5")
    files = [SITE / (path[1:] or "index.html") for path in host.served]
    assert 5_000_000 < sum(file.stat().st_size for file in files) <= 8_000_000


def test_a_download_that_breaks_says_so_and_goes_on_by_itself(phones, host):
    host.hold("engine/wasm-")
    page = phones.tab(phones.phone("en-US"))
    page.locator("[data-way=console]").wait_for()
    page.wait_for_function("document.querySelector('progress').value > 0")
    host.await_request("engine/wasm-")
    host.down = True
    host.hold(None)
    expect(page.locator(".pocket-progress")).to_contain_text("No internet")
    host.down = False
    await_offline(page)
    assert axe_violations(page) == []

    manifest = json.loads(
        page.evaluate("fetch(document.querySelector('[rel=manifest]').href).then(r => r.text())")
    )
    assert (manifest["display"], manifest["start_url"], manifest["scope"]) == ("standalone", "./", "./")
    assert {icon["sizes"] for icon in manifest["icons"] if (SITE / icon["src"]).exists()} == {
        "192x192",
        "512x512",
    }
    page.goto(f"{host.url}#/654321")
    expect(page.locator("[data-trouble=no-room]")).to_contain_text("the browser in which it was made")


def test_bots_that_could_not_be_fetched_are_said_to_be_missing_and_come_with_the_network(phones, host):
    host.hold(BACKGROUND)
    page = phones.tab()
    host.await_request("sw.js")
    host.hold(f"{BACKGROUND}|bots.worker")
    page.locator("[data-do=solo]").click()
    page.wait_for_selector("[data-hold]")
    host.await_request("bots.worker")
    host.down = True
    host.hold(None)
    page.wait_for_selector("[data-warning=no-bots]")
    host.hold(r"sw\.js")
    host.down = False
    expect(page.locator("[data-do=ready]")).to_contain_text("6 из 7")
    expect(page.locator("[data-warning]")).to_have_count(0)
