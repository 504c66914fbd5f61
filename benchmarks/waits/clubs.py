"""A club's long season, on the command line and on a server."""

import time
from base64 import b64encode
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path
from random import Random

from benchmarks.waits.program import OWNER, TRIES, Tries, mafia, new_room, running, timed
from tests.browser.kit import Puppet, Server

DECK = ["citizen"] * 6 + ["commissar", "don", "mafia", "mafia"]


def _results(games: int) -> bytes:
    """Sport games among a tenth as many players, each with a best move and two extras."""
    chance, rows = Random(1), ["game,seat,player,role,winner,first_killed,blacks_named,extra,penalty"]
    for game in range(1, games + 1):
        players, cards = chance.sample(range(games // 10), 10), chance.sample(DECK, 10)
        winner, killed = chance.choice(["town", "mafia"]), cards.index("citizen")
        for at, (player, card) in enumerate(zip(players, cards, strict=True)):
            best_move = f"1,{chance.randint(0, 3)}" if at == killed else ","
            extra = f"0.{chance.randint(1, 4)}" if at < 2 else ""
            rows.append(f"{game},{at + 1},Ян{player},{card},{winner},{best_move},{extra},")
    return "\n".join(rows).encode()


def _beside_a_room(server: Server, path: str, body: object = None) -> tuple[float, float]:
    """The request's seconds, and those of the slowest command of a room that is played meanwhile."""
    with closing(Puppet(server, new_room(server), token=OWNER)) as owner, ThreadPoolExecutor(1) as thread:
        request, commands = thread.submit(timed, server.http, path, body), []
        while not (commands and request.done()):
            commands.append(timed(owner.do, "lock", on=len(commands) % 2 == 0))
            time.sleep(0.1)
        return request.result(), max(commands)


def season(folder: Path, games: int) -> Tries:
    (file := folder / "results.csv").write_bytes(_results(games))
    upload = {"secret": OWNER, "data": b64encode(file.read_bytes()).decode(), "save": True}
    for turn in range(TRIES):
        for command in ("standings", "rating"):
            yield f"`mafia {command}`", timed(mafia, command, file)
        with running(folder / str(turn)) as server:
            club = "/api/clubs/" + server.http("/api/clubs", {"secret": OWNER, "name": "Club"})["id"]
            waits = {"A club's import": _beside_a_room(server, f"{club}/import", upload)}
        with running(folder / str(turn)) as server:
            waits["A club's page, after a restart"] = _beside_a_room(server, club)
            waits["Its standings, after a change"] = _beside_a_room(server, f"{club}/standings?season=1")
            waits["Its rating, after a change"] = _beside_a_room(server, f"{club}/rating")
            assert server.http(f"{club}/standings?season=1")["games"] == games
        yield from ((wait, seconds) for wait, (seconds, _) in waits.items())
        yield "A room's slowest command during those four", max(command for _, command in waits.values())


def seating(folder: Path, players: int) -> Tries:
    for seed in range(TRIES):
        asked = f"--players={players}", "--rounds=10", f"--seed={seed}"
        yield "`mafia seating`, ten rounds", timed(mafia, "seating", *asked)
