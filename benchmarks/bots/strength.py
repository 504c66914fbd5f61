"""`smart` against the `simple` yardstick, on the same deals. A loner is always `simple`."""

from benchmarks.bots.play import Runner
from benchmarks.bots.report import TABLES, gain, heading, row, share
from mafia.bots import Agent
from mafia.bots.match import Match
from mafia.bots.simple import Simple
from mafia.bots.smart import Smart
from mafia.rules import PRESETS, TEAM, PresetName, Winner


def winners(
    preset: PresetName, players: int, town: type[Agent], mafia: type[Agent], seeds: list[str]
) -> list[Winner | None]:
    book, agents = PRESETS[preset], {"town": town, "mafia": mafia}
    matches = (
        Match(book.rules, book.deck(players), lambda _, role: agents.get(TEAM[role], Simple), s)
        for s in seeds
    )
    return [match.play().room.game.winner for match in matches]


def strength(run: Runner) -> None:
    seeds = run.seeds()
    pairings = [(town, mafia) for town in (Simple, Smart) for mafia in (Simple, Smart)]
    played = {table: {pair: winners(*table, *pair, seeds) for pair in pairings} for table in TABLES}
    for side, opponents, before, after in (
        ("town", "simple mafia", (Simple, Simple), (Smart, Simple)),
        ("town", "smart mafia", (Simple, Smart), (Smart, Smart)),
        ("mafia", "simple town", (Simple, Simple), (Simple, Smart)),
    ):
        heading(f"against {opponents}", f"simple {side} wins, %", f"smart {side} wins, %", "gain")
        for (preset, players), results in played.items():
            simple, smart = ([winner == side for winner in results[pair]] for pair in (before, after))
            row(f"{preset}, {players}", share(simple), share(smart), gain(smart, simple))
