"""`mafia rating`: how strong each player of a results table is."""

import json

import msgspec
import typer

from mafia.cli._club import FileArgument, JsonOption, header, print_table, read_results
from mafia.cli._language import LanguageOption
from mafia.club import rate
from mafia.locales import words


def rating(file: FileArgument, language: LanguageOption, as_json: JsonOption = False) -> None:
    """Rate the players of a table of results, and forecast each game from those before it."""
    ratings = rate(read_results(language, file))
    if as_json:
        typer.echo(json.dumps(msgspec.to_builtins(ratings)))
        return
    rows = [
        [place, one.player, round(one.rating), round(one.deviation), one.games, one.wins]
        for place, one in enumerate(ratings.players, 1)
    ]
    print_table(
        language, [header(language, "place", "player", "rating", "deviation", "games", "wins"), *rows]
    )
    typer.echo(f"\n{words(language, 'rating-about')}")
