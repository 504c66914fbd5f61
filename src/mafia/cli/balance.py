"""`mafia balance`: how fair a deck is."""

from functools import partial
from typing import Annotated, TypeVar

import msgspec
import typer
from msgspec.structs import asdict, replace
from rich.console import Console
from rich.progress import Progress
from rich.table import Table

from mafia.bots.balance import Advice, BalanceQuery, Rating, advise
from mafia.bots.estimate import roughly
from mafia.bots.self_play import self_play
from mafia.cli import _table as options
from mafia.cli._language import LanguageOption
from mafia.cli._processes import in_processes
from mafia.locales import Language, words
from mafia.rules import DRAW, PRESETS, TOWN, Card, Level, library

GAMES_IN_JSON = 200
"""Programs that read `bots` need not ask for it."""

Rated = TypeVar("Rated", bound=Rating)


def balance(
    language: LanguageOption,
    preset: options.PresetOption = "classic",
    players: options.PlayersOption = None,
    deck: options.DeckOption = None,
    cards: options.CardsOption = None,
    rule: options.RuleOption = None,
    level: Annotated[
        Level | None, typer.Option(help="Who plays. By default, novices, but for the sport game.")
    ] = None,
    games: Annotated[
        int | None,
        typer.Option(
            min=0, help=f"Also have bots play each deck so often. 0, or {GAMES_IN_JSON} with --json."
        ),
    ] = None,
    seed: options.SeedOption = 0,
    jobs: options.JobsOption = 1,
    as_json: options.JsonOption = False,
) -> None:
    """Tell how fair a deck is, and suggest fairer ones."""
    rules = options.read_rules(language, preset, rule or ())
    own = options.read_own(language, cards)
    given = options.read_deck(language, preset, players, deck, own)
    advice = advise(BalanceQuery(rules, given, own, level or PRESETS[preset].level))
    each = GAMES_IN_JSON * as_json if games is None else games
    if each:
        terminal = Console(stderr=True)
        with Progress(console=terminal, transient=True, disable=not terminal.is_terminal) as progress:
            bar = progress.add_task("", total=None)

            def played(rating: Rated) -> Rated:
                doing = words(language, "simulate-rating", deck=options.deck_option(rating.deck))
                progress.update(bar, description=doing)
                spread = partial(in_processes, jobs)
                return replace(rating, bots=self_play(rules, rating.deck, each, seed, spread, own))

            advice = replace(played(advice), fairer=tuple(map(played, advice.fairer)))
    methods = ("estimate", "chance", "bots") if each else ("estimate", "chance")
    assumes = {
        method: words(language, f"balance-{method}.assumes", games=each, level=advice.level)
        for method in methods
    }
    if as_json:
        typer.echo(msgspec.json.encode(asdict(advice) | {"assumes": assumes}))
    else:
        _tell(language, advice, own, assumes)


def _tell(language: Language, advice: Advice, own: tuple[Card, ...], assumes: dict[str, str]) -> None:
    console = Console(highlight=False, markup=False)
    _show(console, language, advice, own)
    verdict = f"balance-favours-{advice.favours}" if advice.favours else "balance-fair"
    console.print(words(language, verdict), style="bold")
    console.print(words(language, "balance-estimate.short", level=advice.level))
    if advice.rough:
        names = (options.card_name(language, library(None, own)[role]) for role in advice.rough)
        console.print(words(language, "balance-rough", cards=", ".join(names)))
    for doubt in advice.doubts:
        console.print(words(language, f"balance-doubt.{doubt}"))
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
    if advice.bots:
        console.print(words(language, "balance-intervals"), style="dim")


def _show(console: Console, language: Language, rating: Rating, own: tuple[Card, ...]) -> None:
    bots = rating.bots
    sides = [
        side for side, share in rating.chance.items() if side == TOWN or share or (bots and bots.wins[side])
    ]
    headings = (words(language, "winner-draw" if side == DRAW else f"team-{side}") for side in sides)
    table = Table("", *headings, box=None)
    table.add_row(words(language, "balance-estimate"), *(roughly(rating.estimate[side]) for side in sides))
    table.add_row(words(language, "balance-chance"), *(f"{rating.chance[side]:.1%}" for side in sides))
    if bots:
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
