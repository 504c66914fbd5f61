"""Thirty players, three tables, three rounds and a final, with the server killed in mid-game."""

from fractions import Fraction
from random import Random

from playwright.sync_api import expect

from tests.browser.judging import Judge
from tests.browser.kit import await_phase
from tests.browser.organising import FIELD, Organiser, do, unfold, view
from tests.tournament.arithmetic import Game, figures, rank

TABLES, ROUNDS, FACTOR = (1, 2, 3), 3, Fraction("1.5")
APART, SPARE = FIELD[:2], "Комета"
ROWS = """rows => rows.map(row => [row.dataset.player, Object.fromEntries(
    [...row.querySelectorAll("[data-figure]")].map(cell => [cell.dataset.figure, cell.textContent]))])"""


def script(names, earlier, final=False):
    """What is to happen in a game. Whoever has been killed first is so again, which compensation counts."""
    number = len(earlier)
    seats = Random(number).sample(range(1, 11), 10)
    victims = {game.names[game.killed - 1] for game in earlier if game.killed}
    killed, don, one, other, sheriff, *reds = sorted(seats, key=lambda seat: names[seat - 1] not in victims)
    game = Game(names, don, (one, other), sheriff, number % 2 == 0, killed, final=final)
    hits = (number + 2) % 4
    game.named = (*(don, one, other)[:hits], *reds[: 3 - hits])
    game.extras = {sheriff if game.red_won else don: "0.4", killed: "0.3"}
    game.blunders = {reds[0]: 1} if number % 3 == 0 else {}
    return game


def losers(game):
    """One is voted out on day 1, and two are lifted on day 2, which ends the game."""
    seats = (seat for seat in range(1, 11) if game.is_black(seat) == game.red_won and seat != game.killed)
    return list(seats)[:3]


def play_to_day_two(judge, game):
    judge.press("start")
    await_phase(judge.page, "deal")
    judge.zero_night((game.don, *game.blacks), game.don, game.sheriff)
    expect(judge.page.locator(".judge-seat .judge-name")).to_have_text(game.names)
    first, second, _ = losers(game)
    judge.speeches({1: first, 2: second})
    judge.hands(6)
    judge.night(game.killed, 0, 0)
    judge.keys(*game.named[:2])
    judge.last_key(game.named[2])
    judge.until("speech")


def play_out(judge, game):
    first, *pair = losers(game)
    speakers = [seat for seat in range(1, 11) if seat not in (first, game.killed)]
    judge.speeches(dict(zip(speakers, pair, strict=False)))
    judge.hands(4)
    judge.until("revote")
    judge.hands(4)
    judge.hands(5)
    judge.until("over")
    for seat in {*game.extras, *game.blunders}:
        judge.tap(f"[data-points='{seat}']")
        if seat in game.blunders:
            judge.page.locator("dialog .stepper").first.locator("button").last.click()
        judge.tap(f"[data-extra='{game.extras.get(seat, 0)}']")
        expect(judge.page.locator("dialog")).to_have_count(0)
    judge.press("next-round")


def await_lobby(judge, round, table):
    expect(judge.page.locator(f".room [data-fixture$='-{round}-{table}']")).to_be_visible()


def check_table(page, games, finalists=()):
    """Gives the names in order of place."""
    view(page, "standings")
    do(page, "more")
    shown = dict(page.locator("[data-places] [data-player]").evaluate_all(ROWS))
    expected = {name: figures(name, games, FACTOR) for name in [*FIELD, SPARE]}
    keys = ("total", "extras", "ci", "wins", "first_killed", "games")
    assert {
        name: [Fraction(row[key].replace(",", ".").replace("−", "-")) for key in keys]
        for name, row in shown.items()
    } == {name: [row[key] for key in keys] for name, row in expected.items()}
    ranks = [[name in finalists, *rank(expected[name])] for name in shown]
    assert ranks == sorted(ranks, reverse=True)
    assert any(row["ci"] for row in expected.values())
    return list(shown)


def test_a_whole_tournament(devices, server):
    organiser = Organiser(desk := devices.laptop("/clubs"))
    organiser.fill(FIELD, ROUNDS)
    organiser.keep_apart(*APART)
    unfold(desk, "scoring")
    desk.locator("[name=final_factor]").fill("1,5")
    desk.locator("[data-setting=hidden] button").click()
    organiser.seat()
    seating = {round: organiser.seating(round) for round in range(1, ROUNDS + 1)}
    for tables in seating.values():
        assert sorted(name for table in tables for name in table) == sorted(FIELD)
        assert not any({*APART} <= {*table} for table in tables)

    links = {table: organiser.link(f"judge-{table}") for table in TABLES}
    judges = {table: Judge(devices.phone(link)) for table, link in links.items()}
    for judge in judges.values():
        judge.press("console")
    player, me = devices.phone(organiser.link("players-link")), FIELD[7]
    player.locator(f"[data-me={me}]").click()

    games, leaves = [], next(name for name in seating[3][1] if name != me)
    for round, tables in seating.items():
        for table, judge in judges.items():
            await_lobby(judge, round, table)
        if round == 3:
            organiser.substitute(leaves, SPARE)
            tables[1][tables[1].index(leaves)] = SPARE
        table, names = next((table, names) for table, names in enumerate(tables, 1) if me in names)
        expect(player.locator("[data-next]")).to_have_attribute(
            "data-next", f"{round}-{table}-{names.index(me) + 1}"
        )
        for table, judge in judges.items():
            games.append(script(tables[table - 1], games))
            play_to_day_two(judge, games[-1])
        if round == 1:
            expect(desk.locator("[data-state=playing]")).to_have_count(3)
            judges[3] = Judge(devices.phone(links[3]))
            judges[3].press("console")
        if round == 2:
            server.kill()
            for judge in judges.values():
                expect(judge.page.locator("[data-notice=offline]")).to_be_visible()
            server.start()
            for judge in judges.values():
                expect(judge.page.locator("[data-notice=offline]")).to_have_count(0)
        for judge, game in zip(judges.values(), games[-3:], strict=True):
            play_out(judge, game)

    expect(desk.locator("[data-state=done]")).to_have_count(9)
    organiser.open_result(1, 2)
    unfold(desk, "points")
    games[1].extras[games[1].sheriff] = "0.2"
    desk.locator(f"[name=extra-{games[1].sheriff}]").fill("0,2")
    do(desk, "save-result")
    finalists = [name for name in check_table(desk, games) if name != leaves][:10]
    view(desk, "office")
    do(desk, "final", "draw-final")
    expect(organiser.fixture(4, 1)).to_be_visible()
    (names,) = organiser.seating(4)
    assert sorted(names) == sorted(finalists)
    judges[1].press("console")
    await_lobby(judges[1], 4, 1)
    games.append(script(names, games, final=True))
    play_to_day_two(judges[1], games[-1])
    play_out(judges[1], games[-1])
    expect(judges[1].page.locator("[data-round=none]")).to_be_visible()

    view(player, "standings")
    expect(player.locator("[data-hidden]")).to_be_visible()
    expect(player.locator("[data-places]")).to_have_count(0)
    desk.locator("[data-setting=hidden] button").click()
    do(desk, "yes")
    expect(player.locator("[data-places]")).to_be_visible()
    assert check_table(player, games, finalists) == check_table(desk, games, finalists)
