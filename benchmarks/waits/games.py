"""A game from the lobby to its story, and its sheet."""

from pathlib import Path
from random import Random

from benchmarks.waits.program import OWNER, TRIES, Tries, mafia, new_room, running, timed
from mafia.bots.random_play import play_randomly
from mafia.rules import CLASSIC, deal, shuffle
from mafia.sheet import write_sheet
from tests.browser.kit import Puppet, Server
from tests.browser.party import NAMES
from tests.browser.sitting import NO_TIMERS

PRESETS = "classic", "gangster", "party"


def at_a_table(folder: Path, players: int) -> Tries:
    """Each game has a new server, so nothing that it asks for has been worked out before."""
    for preset in PRESETS:
        with running(folder) as server:
            server.http("/api/cards/ru/first")
            yield from _game(server, players, preset)


def _game(server: Server, players: int, preset: str) -> Tries:
    code, chance = new_room(server), Random(preset)
    seats = [owner := Puppet(server, code, NAMES[0], OWNER)]

    def join(name: str) -> None:
        seats.append(Puppet(server, code, name))

    def for_all(command: str) -> None:
        step = owner.table["step"]
        owner.do(command, step=step)
        for seat in seats:
            while seat.table["step"] == step:
                seat.wait()

    def catch_up() -> None:
        for seat in seats:
            seat.look()

    owner.do("configure", preset=preset, rules={"first_night": "full"}, timers=NO_TIMERS)
    joinings = [timed(join, name) for name in NAMES[1:players]]
    yield "Joining, for the last to come", joinings[-1]
    catch_up()
    deck = {"rules": owner.table["settings"]["rules"], "deck": owner.table["deck"]}
    yield "The balance bar", timed(server.http, "/api/balance", deck)
    yield "The deal, until the last seat has its card", timed(for_all, "start")
    while owner.table["phase"] != "over":
        step, night = owner.table["step"], owner.table["phase"] == "night"
        asked = [(seat, question) for seat in seats for question in seat.me["questions"]]
        # With one answer missing, the step waits for the owner.
        for seat, question in chance.sample(asked, max(len(asked) - 1, 0)):
            picks = [chance.choice(question["options"])]
            seat.send("answer", step=step, seat=question["seat"], ability=question["ability"], picks=picks)
        catch_up()
        if owner.table["step"] == step:
            seconds = timed(for_all, "next")
            if night and owner.table["round"] == 1:
                yield "The first dawn, until the last seat has it", seconds
    yield "The story", timed(server.http, f"/api/rooms/{code}/games/1/story")
    for seat in seats:
        seat.close()


def replay(folder: Path, sheets: int) -> Tries:
    chance, files = Random(1), [folder / f"{number}.toml" for number in range(sheets)]
    for file in files:
        game, _ = play_randomly(deal(CLASSIC.rules, shuffle(CLASSIC.deck(10), chance)), chance)
        file.write_text(write_sheet(game, chance.sample(NAMES, 10)), encoding="utf-8")
    for _ in range(TRIES):
        yield "`mafia replay`", timed(mafia, "replay", *files)
