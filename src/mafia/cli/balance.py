"""`mafia balance`: how fair a deck is."""

from collections.abc import Iterator
from functools import partial
from typing import Annotated

import msgspec
import typer
from msgspec.structs import asdict
from rich.console import Console
from rich.progress import Progress
from rich.table import Table

from mafia.bots.balance import Advice, Rating, advise, rate
from mafia.cli import _table as options
from mafia.cli._language import LanguageOption
from mafia.cli._processes import in_processes
from mafia.locales import Language, words
from mafia.rules import DRAW, TOWN, Card, Deck, Winner, library


def balance(
    language: LanguageOption,
    preset: options.PresetOption = "classic",
    players: options.PlayersOption = None,
    deck: options.DeckOption = None,
    cards: options.CardsOption = None,
    rule: options.RuleOption = None,
    games: Annotated[int, typer.Option(min=0, help="Games of self-play for each deck. 0 skips it.")] = 200,
    seed: options.SeedOption = 0,
    jobs: options.JobsOption = 1,
    as_json: options.JsonOption = False,
) -> None:
    """Tell how fair a deck is, and suggest fairer ones."""
    rules = options.read_rules(language, preset, rule or ())
    own = options.read_own(language, cards)
    given = options.read_deck(language, preset, players, deck, own)
    terminal = Console(stderr=True)
    with Progress(console=terminal, transient=True, disable=not terminal.is_terminal) as progress:
        bar = progress.add_task("", total=None)

        def rate_deck(tried: Deck) -> Rating:
            progress.update(
                bar, description=words(language, "simulate-rating", deck=options.deck_option(tried))
            )
            return rate(rules, tried, games, seed, partial(in_processes, jobs), own)

        *_, advice = advise(given, rate_deck, own)
    methods = ("chance", "bots") if games else ("chance",)
    assumes = {method: words(language, f"balance-{method}.assumes", games=games) for method in methods}
    if as_json:
        typer.echo(msgspec.json.encode(asdict(advice) | {"assumes": assumes}))
        return
    console = Console(highlight=False, markup=False)
    _show(console, language, advice, own)
    console.print(words(language, _verdict(advice)), style="bold")
    if not advice.fair:
        console.print()
        console.print(
            words(language, "balance-fairer" if advice.fairer else "balance-no-fairer"), style="bold"
        )
    for other in advice.fairer:
        _show(console, language, other, own)
    console.print()
    for method, assumption in assumes.items():
        console.print(f"{words(language, f'balance-{method}')}. {assumption}", style="dim")
    if games:
        console.print(words(language, "balance-intervals"), style="dim")


def _verdict(advice: Advice) -> str:
    if advice.fair:
        return "balance-fair"
    return f"balance-favours-{TOWN if advice.lean > 0 else advice.strongest_gang}"


def _sides(rating: Rating) -> Iterator[Winner]:
    for side in rating.chance:
        if side == TOWN or rating.chance[side] or (rating.bots and rating.bots.wins[side]):
            yield side


def _show(console: Console, language: Language, rating: Rating, own: tuple[Card, ...]) -> None:
    sides = list(_sides(rating))
    headings = (words(language, "winner-draw" if side == DRAW else f"team-{side}") for side in sides)
    table = Table("", *headings, box=None)
    table.add_row(words(language, "balance-chance"), *(f"{rating.chance[side]:.1%}" for side in sides))
    if bots := rating.bots:
        spans = ((bots.shares[side], *bots.intervals[side]) for side in sides)
        cells = (f"{share:.0%} ({100 * low:.0f}–{100 * high:.0f})" for share, low, high in spans)
        table.add_row(words(language, "balance-bots"), *cells)
    console.print(f"--deck {options.deck_option(rating.deck)}", soft_wrap=True)
    console.print(table)
    if bots:
        for role, wins in bots.personal_wins.items():
            console.print(
                f" {options.personal_win(language, library(None, own)[role])}, {wins / bots.games:.0%}"
            )
