"""`mafia simulate`: computer players against each other."""

import sys
from functools import partial
from pathlib import Path
from typing import Annotated

import msgspec
import typer
from msgspec.structs import asdict
from rich.console import Console
from rich.progress import Progress
from rich.table import Table

from mafia.bots import Agent
from mafia.bots.agents import find_agent
from mafia.bots.match import IllegalMove
from mafia.bots.simulation import Setup, Tally, batches, interval
from mafia.cli import _table as options
from mafia.cli._exits import bad_option
from mafia.cli._language import LanguageOption
from mafia.cli._processes import in_processes
from mafia.locales import Language, words
from mafia.rules import TEAMS, TOWN, Team

AGENT = "random, simple, smart, or your own class as module:Class."


def simulate(
    language: LanguageOption,
    preset: options.PresetOption = "classic",
    players: options.PlayersOption = None,
    deck: options.DeckOption = None,
    cards: options.CardsOption = None,
    rule: options.RuleOption = None,
    town: Annotated[str, typer.Option(help=f"Who plays the town: {AGENT}")] = "smart",
    mafia: Annotated[str, typer.Option(help="Who plays the mafia, and any other gang.")] = "smart",
    maniac: Annotated[
        str | None,
        typer.Option(help="Who plays the maniac. By default the others' agent, or simple if they differ."),
    ] = None,
    games: Annotated[int, typer.Option(min=1, help="How many games to play.")] = 200,
    seed: options.SeedOption = 0,
    jobs: options.JobsOption = 1,
    as_json: options.JsonOption = False,
) -> None:
    """Play games between computer players and count the wins."""
    # A third side that changed with one of these would blur a comparison of that one's agents.
    others = town if town == mafia else "simple"
    given = {"town": town, "maniac": maniac} | {team: mafia for team, side in TEAMS.items() if side.gang}
    names: dict[Team, str] = {team: given.get(team) or others for team in TEAMS}
    own = options.read_own(language, cards)
    setup = Setup(
        options.read_rules(language, preset, rule or ()),
        options.read_deck(language, preset, players, deck, own),
        {team: _agent(language, name) for team, name in names.items()},
        own,
    )
    tally = Tally()
    terminal = Console(stderr=True)
    try:
        with Progress(console=terminal, transient=True, disable=not terminal.is_terminal) as progress:
            bar = progress.add_task(words(language, "simulate-playing"), total=games)
            for batch in batches(setup, games, seed, partial(in_processes, jobs)):
                tally += batch
                progress.advance(bar, batch.games)
    except IllegalMove as error:
        bad_option(language, "simulate-illegal-move", cause=str(error))
    if as_json:
        intervals = {side: tally.interval(side) for side in tally.wins}
        report = {
            "intervals": intervals,
            "seed": seed,
            "days": tally.days / games,
            "agents": {team: name for team, name in names.items() if team in tally.wins},
            "deck": setup.deck,
            "rules": setup.rules,
        }
        typer.echo(msgspec.json.encode(asdict(tally) | report))
    else:
        _show(language, setup, tally, seed)


def _agent(language: Language, name: str) -> type[Agent]:
    # As with `python -m`, the user's module may simply lie in the current folder.
    if (here := str(Path.cwd())) not in sys.path:
        sys.path.append(here)
    try:
        return find_agent(name)
    except LookupError as error:
        bad_option(language, "simulate-bad-agent", given=name, cause=str(error))


def _show(language: Language, setup: Setup, tally: Tally, seed: int) -> None:
    table = Table(words(language, "simulate-side"), box=None, pad_edge=False)
    for heading in ("simulate-wins", "simulate-share"):
        table.add_column(words(language, heading), justify="right")
    cards = setup.cards
    rivals = {TOWN, *(card.team for card in cards.values() if card.gang)}
    rows = [(words(language, f"winner-{side}"), n) for side, n in tally.wins.items() if n or side in rivals]
    rows += [(options.personal_win(language, cards[role]), n) for role, n in tally.personal_wins.items()]
    for result, wins in rows:
        low, high = interval(wins, tally.games)
        table.add_row(result, str(wins), f"{wins / tally.games:.1%} ({100 * low:.1f}–{100 * high:.1f})")
    console = Console(highlight=False, markup=False)
    console.print(f"{words(language, 'simulate-deck')}: {options.deck_option(setup.deck)}", soft_wrap=True)
    console.print(table)
    console.print(words(language, "simulate-totals", games=tally.games, moves=tally.moves, seed=str(seed)))
    console.print(words(language, "simulate-days", days=round(tally.days / tally.games, 1)))
    console.print(words(language, "balance-intervals"), style="dim")
