"""Decision times, games a second, and moves a second beside werewolf-engine. All in CPU time."""

import random
from collections.abc import Callable, Sequence
from functools import partial
from statistics import median, quantiles
from time import process_time, thread_time

import werewolf_engine as werewolf

from benchmarks.bots.play import Runner
from benchmarks.bots.report import BOOKS, heading, row
from mafia.bots import Agent
from mafia.bots.agent import Turn
from mafia.bots.random_play import RandomAgent
from mafia.bots.simulation import Setup, simulate
from mafia.bots.smart import Smart
from mafia.host import Me, Table
from mafia.host.items import Item
from mafia.rules import PRESETS, TEAMS, PresetName

ROUNDS = 7
WEREWOLF_DECK = {"werewolf": 3, "seer": 1, "doctor": 1, "villager": 7}


def _setup(preset: PresetName, players: int, agent: type[Agent]) -> Setup:
    return Setup(PRESETS[preset].rules, PRESETS[preset].deck(players), dict.fromkeys(TEAMS, agent))


def werewolf_moves(games: int, seed: int) -> int:
    """Random legal play on werewolf-engine, with as little work of ours as it allows."""
    random.seed(seed)
    draw, moves = random.random, 0
    names, config = [str(seat) for seat in range(12)], werewolf.GameConfig(WEREWOLF_DECK)
    for _ in range(games):
        game = werewolf.Game(names, config)
        game.start()
        while game.phase is not werewolf.Phase.END:
            if night := game.night_manager:
                actor = night.current_actor
                targets = night.get_available_targets(actor)
                game.night_action(actor.id, targets[int(draw() * len(targets))].id)
                moves += 1
                continue
            alive = [player.id for player in game.players if player.alive]
            others = len(alive) - 1
            for at, voter in enumerate(alive):
                game.day_vote(voter, alive[at - 1 - int(draw() * others)])
            moves += len(alive)
    return moves


def _our_moves(preset: PresetName, games: int, seed: int) -> int:
    return simulate(_setup(preset, 12, RandomAgent), games, seed).moves


def _rate(count: Callable[[], int]) -> float:
    began = process_time()
    return count() / (process_time() - began)


def _random_play(games: int, seed: int) -> None:
    heading("random agents, 12 players", "moves a second", "werewolf-engine", "ratio: median (range)")
    for preset in BOOKS:
        # In turns, so that both meet the same load on the machine.
        engines = (partial(_our_moves, preset), werewolf_moves)
        rates = [[_rate(partial(play, games, seed + n)) for play in engines] for n in range(ROUNDS)]
        ratios = [ours / theirs for ours, theirs in rates]
        medians = (f"{median(column):,.0f}" for column in zip(*rates, strict=True))
        row(preset, *medians, f"{median(ratios):.2f} ({min(ratios):.2f}–{max(ratios):.2f})")


class Timed(Smart):
    """Notes how long each turn takes to say or choose something."""

    times: list[float]

    def act(self, table: Table, me: Me, news: Sequence[Item]) -> Turn:
        began = thread_time()
        commands = super().act(table, me, news)
        taken = 1000 * (thread_time() - began)
        # Idle turns are nearly free, and would flatter the percentiles.
        if commands or taken > 1:
            self.times.append(taken)
        return commands


def _smart_games(preset: PresetName, players: int, games: int, seed: int) -> int:
    simulate(_setup(preset, players, Smart), games, seed)
    return games


def _smart_play(games: int, seed: int) -> None:
    heading(
        "smart agents",
        "games a turn",
        "games a second: median (range)",
        "decision, ms: median",
        "99%",
        "longest",
    )
    for players, count in ((12, max(1, games // 5)), (30, max(1, games // 100))):
        for preset in (name for name, book in PRESETS.items() if not book.players):
            Timed.times = times = []
            simulate(_setup(preset, players, Timed), max(1, count // 2), seed)
            rates = [_rate(partial(_smart_games, preset, players, count, seed + n)) for n in range(ROUNDS)]
            rate = f"{median(rates):.1f} ({min(rates):.1f}–{max(rates):.1f})"
            spread = (median(times), quantiles(times, n=100)[-1], max(times))
            row(f"{preset}, {players}", count, rate, *(f"{ms:.1f}" for ms in spread))


def speed(run: Runner) -> None:
    games, seed = run.games, run.seed
    _random_play(games, seed)
    _smart_play(games, seed)
