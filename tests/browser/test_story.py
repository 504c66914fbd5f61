import itertools
import struct

import pytest
from playwright.sync_api import expect

from tests.browser.kit import await_phase, axe_violations
from tests.browser.party import NAMES, Party

MARKUP = "<b>{1}</b>"


def play_to_the_end(party):
    """The mafia kills, the others guess it at night and vote it out by day."""
    party.start()
    while (phase := party.table["phase"]) != "over":
        mafia = party.holders("mafia")
        victim = party.holders("citizen", "doctor", "commissar")[0]
        if phase == "discussion":
            party.seats[mafia[0]].do("state", kind="claim", role="commissar")
        for seat in party.alive if phase in ("night", "vote") else ():
            party.answer(seat, victim if seat in mafia else mafia[0])
        party.next()


def party_after_a_game(server):
    party = Party(server, [MARKUP, *NAMES[1:9]], preset="gangster", cards={"mafia": 2, "commissar": 1})
    play_to_the_end(party)
    return party


def step_through(page):
    """Each scene's title and number of arrows, on the way to the awards."""
    scenes = []
    while page.locator(".story").get_attribute("data-tab") == "scenes":
        expect(page.locator(".story")).to_have_attribute("data-scene", str(len(scenes)))
        scenes.append((page.locator(".story h1").inner_text(), page.locator(".story g.arrow").count()))
        page.keyboard.press("ArrowRight")
        page.wait_for_selector(f'.story:is([data-scene="{len(scenes)}"], [data-tab=awards])')
    return scenes


def test_a_phone_steps_through_the_story_and_saves_it(server, devices, browser, tmp_path):
    party = party_after_a_game(server)
    phone = devices.phone(f"/{party.code}", token=party.seats[2].token)
    phone.locator("[data-do=story]").click()
    expect(phone.locator(".story-table")).to_contain_text(MARKUP)
    assert axe_violations(phone) == []
    scenes = step_through(phone)
    assert scenes[:3] == [("Ночь 1", 9), ("День 1, обсуждение", 0), ("День 1, голосование", 8)]
    assert scenes[-1] == ("Победа города", 0)
    expect(phone.locator(".award").filter(has_text="Верный след")).to_be_visible()
    assert axe_violations(phone) == []

    for button, name in (("save-picture", "story.png"), ("save-story", "story.html")):
        with phone.expect_download() as download:
            phone.locator(f"[data-do={button}]").click()
        download.value.save_as(tmp_path / name)
    width, height = struct.unpack(">II", (tmp_path / "story.png").read_bytes()[16:24])
    assert width == 1080 < height

    party.owner.do("reopen", step=party.table["step"])
    await_phase(phone, "lobby")
    expect(phone.locator(".scoreboard")).to_have_count(1)
    phone.locator("[data-do=turning]").click()
    expect(phone.locator(".story")).to_have_attribute("data-theme", "day")
    assert axe_violations(phone) == []
    phone.locator("[data-do=story-suspicion]").click()
    expect(phone.locator(".suspicion li")).to_have_count(9)
    assert axe_violations(phone) == []
    party.start()
    expect(phone.locator(".story")).to_have_count(0)
    party.close()

    with browser.new_context(offline=True, reduced_motion="reduce") as context:
        page, faults = context.new_page(), []
        page.on("console", lambda message: faults.append(message.text))
        page.goto((tmp_path / "story.html").as_uri())
        assert step_through(page) == scenes
        with page.expect_download():
            page.locator("[data-do=save-picture]").click()
        assert faults + axe_violations(page) == []
    with browser.new_context(java_script_enabled=False) as context:
        page = context.new_page()
        page.goto((tmp_path / "story.html").as_uri())
        assert {"Поворотный момент", "Ночь 1"} < set(page.locator("h2").all_inner_texts())


# Each emblem that touches a seat's token, a count of votes or another emblem. All but the counts are round.
EMBLEMS_IN_THE_WAY = """() => {
  const boxes = (parts) => [...document.querySelectorAll(parts)].map((part) => {
    const { x, y, width, height } = part.getBoundingClientRect();
    const seat = part.parentNode.querySelector(".chair-token").textContent;
    return { part, seat, x: x + width / 2, y: y + height / 2, radius: Math.min(width, height) / 2 };
  });
  const all = boxes(".story :is(.chair-token, .chair-emblem, .seat-count)");
  return boxes(".story .chair-emblem").flatMap((one) => all
    .filter(({ part }) => part != one.part)
    .filter(({ x, y, radius }) => Math.hypot(x - one.x, y - one.y) < radius + one.radius)
    .map(({ part, seat }) => `${one.seat} on ${part.className} ${seat}`));
}"""


@pytest.mark.parametrize("players", [22, 30])
def test_at_a_crowded_table_a_phone_shows_each_emblem_clear_of_the_numbers(gather, devices, players):
    # No plain cards, so that every chair has an emblem.
    party = gather(players, cards={"mafia": 5, "lucky": players - 5})
    party.start()
    party.go_to("vote")
    for seat in party.alive:
        party.answer(seat, seat % players + 1)
    party.next()
    party.remove(*party.holders("mafia"))
    phone = party.phone(devices, party.alive[0])
    phone.locator("[data-do=story]").click()
    expect(phone.locator(".story .chair-emblem")).to_have_count(players)
    counts = phone.locator(".story .seat-count")
    for scene in itertools.count():
        expect(phone.locator(".story")).to_have_attribute("data-scene", str(scene))
        assert phone.evaluate(EMBLEMS_IN_THE_WAY) == []
        if counts.count():
            break
        phone.keyboard.press("ArrowRight")
    assert counts.count() == players


def test_an_open_story_keeps_its_games_cards_when_the_room_takes_others(server, devices):
    witch = {"id": "own_x", "team": "town", "face": {"name": "Ведьма"}}
    party = Party(
        server, NAMES[:7], preset="gangster", own=[witch], cards={"mafia": 1, "commissar": 1, "own_x": 1}
    )
    play_to_the_end(party)
    phone = devices.phone(f"/{party.code}", token=party.seats[2].token)
    phone.locator("[data-do=story]").click()
    phone.locator("[data-do=story-suspicion]").click()
    party.owner.do("reopen", step=party.table["step"])
    party.owner.do("configure", own=[witch | {"face": {"name": "Фея"}}], theme="kids")
    await_phase(phone, "lobby")
    phone.locator("[data-do=story-scenes]").click()
    phone.locator("[data-do=story-suspicion]").click()
    for name in ("Ведьма", "Мафия"):
        expect(phone.locator(f".suspicion svg[aria-label*={name}]")).to_have_count(1)
    phone.locator("[data-do=close-story]").click()
    expect(phone.locator("body")).to_contain_text("Волки")
    party.close()


def test_the_scoreboard_counts_the_rooms_games_and_survives_a_restart(server, devices):
    party = party_after_a_game(server)
    party.owner.do("reopen", step=party.table["step"])
    play_to_the_end(party)
    party.owner.do("reopen", step=party.table["step"])
    party.close()
    server.kill()
    server.start()
    screen = devices.laptop(f"/{party.code}/screen")
    expect(screen.locator(".scoreboard [data-side=town]")).to_have_text("2")
    assert sum(map(int, screen.locator(".scoreboard .wins").all_inner_texts())) == 2 * 7
    expect(screen.locator(".scoreboard")).to_contain_text(MARKUP)
