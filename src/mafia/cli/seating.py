"""`mafia seating`: who sits where in each round of a tournament."""

import json
import re
import sys
from itertools import combinations
from typing import Annotated

import msgspec
import typer

from mafia.cli._club import JsonOption, header, number, print_table
from mafia.cli._exits import fail
from mafia.cli._language import LanguageOption
from mafia.club.seating import SEATS, Demands, seat_players
from mafia.locales import words
from mafia.rules import Refusal
from mafia.sheet.error import printable


def seating(
    language: LanguageOption,
    players: Annotated[int, typer.Option(help="How many play. They are numbered from 1.")],
    rounds: Annotated[int, typer.Option(help="How many rounds.")],
    seed: Annotated[int, typer.Option(help="The same seed gives the same seating.")] = 0,
    tables: Annotated[int | None, typer.Option(help="Fewer tables than the players fill.")] = None,
    apart: Annotated[
        list[str] | None,
        typer.Option(metavar="N,N", help="Players who never share a table, as in 1,2. May be repeated."),
    ] = None,
    as_json: JsonOption = False,
) -> None:
    """Seat a tournament: even seats, even meetings, and separated pairs."""
    pairs: list[tuple[int, int]] = []
    for group in apart or ():
        if not re.fullmatch(r"[0-9]{1,4}([ ,;:+/-]+[0-9]{1,4})+", group.strip()):
            fail(language, "seating-bad-apart", given=printable(group))
        pairs += combinations(map(int, re.findall("[0-9]+", group)), 2)
    with typer.progressbar(length=100, file=sys.stderr, hidden=not sys.stderr.isatty()) as bar:
        demands = Demands(players, rounds, seed, tables, tuple(pairs))
        made = seat_players(demands, lambda share: bar.update(round(100 * share) - bar.pos))
    if isinstance(made, Refusal):
        fail(language, f"refusal-{made.code}", seat=made.seat, n=made.n)
    if as_json:
        typer.echo(json.dumps(msgspec.to_builtins(made)))
    else:
        rows = [
            [at, table, *sat]
            for at, seated in enumerate(made.rounds, 1)
            for table, sat in enumerate(seated, 1)
        ]
        seats = [words(language, "seating-seat", seat=seat) for seat in range(1, SEATS + 1)]
        print_table(language, [[*header(language, "round", "table"), *seats], *rows])
        typer.echo()
        for at, resting in enumerate(made.rests, 1):
            if resting:
                typer.echo(words(language, "seating-rest", round=at, players=", ".join(map(str, resting))))
        typer.echo(words(language, "seating-deviation", deviation=number(language, f"{made.deviation:.3f}")))
    fewest, most = made.games
    if fewest != most:
        typer.echo(
            words(language, "seating-unequal", fewest=fewest, most=most, every=made.equal_every), err=True
        )
