"""`mafia standings`: a results table's places, points and awards."""

import json
from collections.abc import Sequence
from fractions import Fraction
from pathlib import Path
from typing import Annotated, Any

import typer

from mafia import club
from mafia.cli._club import FileArgument, JsonOption, header, number, print_table, read_results
from mafia.cli._exits import fail
from mafia.cli._language import LanguageOption
from mafia.club import EDITIONS, Result, Scoring, Standing, Tally, awards, rounded
from mafia.club.options import OPTIONS, spelled, with_option
from mafia.club.table import write_standings
from mafia.club.table.vocabulary import written
from mafia.locales import Language, words
from mafia.rules import HOUSE_RULE_VALUES
from mafia.sheet.error import printable

TIMERS = ("free_sitting", "check_time")
POINTS = ("total", "extras", "ci")
COUNTS = ("games", "wins", "captain_wins", "first_killed")


def standings(
    file: FileArgument,
    language: LanguageOption,
    as_json: JsonOption = False,
    rule: Annotated[
        list[str] | None,
        typer.Option(metavar="KEY=VALUE", help="Change the scoring, as in ci_cap=0.5 or edition=fsm2026."),
    ] = None,
    team: Annotated[
        list[str] | None, typer.Option(metavar="NAME,NAME", help="A team's players, for ci_unit=team.")
    ] = None,
    seed: Annotated[int, typer.Option(help="Draws the lot between players who are level on all else.")] = 0,
    save: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Also save them, as .csv or .xlsx.")
    ] = None,
) -> None:
    """Work out the standings and awards from a table of results."""
    scoring = _scoring(language, rule or ())
    results = read_results(language, file)
    table = club.standings(results, scoring, _teams(language, team or (), scoring, results), seed)
    if save:
        _save(language, table, save, file)
    if as_json:
        typer.echo(json.dumps([_plain(one) for one in table]))
    else:
        _show(language, table, scoring)


def _scoring(language: Language, rules: Sequence[str]) -> Scoring:
    scoring = Scoring()
    pairs = (rule.partition("=") for rule in rules)
    changes = [(key.strip().lower().replace("-", "_"), given) for key, _, given in pairs]
    # An edition comes first, wherever it was typed.
    for key, given in sorted(changes, key=lambda change: change[0] != "edition"):
        if key == "edition":
            changed, example = EDITIONS.get(given.strip().lower()), ", ".join(EDITIONS)
        elif key in OPTIONS:
            changed, example = with_option(scoring, key, given), spelled(getattr(EDITIONS["fsm2026"], key))
        elif key in HOUSE_RULE_VALUES or key in TIMERS:
            typer.echo(words(language, "standings-rule-of-play", rule=key), err=True)
            continue
        else:
            fail(language, "standings-bad-rule", given=printable(key), known=", ".join(["edition", *OPTIONS]))
        scoring = changed or fail(
            language, "standings-bad-value", rule=key, given=printable(given), example=example
        )
    return scoring


def _teams(
    language: Language, typed: Sequence[str], scoring: Scoring, results: Sequence[Result]
) -> list[list[str]]:
    if (scoring.ci_unit == "team") != bool(typed):
        fail(language, "standings-teams")
    free = {line.player.casefold(): line.player for one in results for line in one.seats} if typed else {}

    def player(name: str) -> str:
        return free.pop(name.strip().casefold(), "") or fail(
            language, "standings-teammate", name=printable(name)
        )

    return [[player(name) for name in names.split(",")] for names in typed]


def _save(language: Language, table: list[Standing], path: Path, source: Path) -> None:
    name = printable(str(path))
    if path.suffix.lower() not in (".csv", ".xlsx") or (path.exists() and path.samefile(source)):
        fail(language, "standings-bad-file", file=name)
    try:
        path.write_bytes(write_standings(table, "csv" if path.suffix.lower() == ".csv" else "xlsx", language))
    except OSError as error:
        fail(language, "results-cannot-open", file=name, cause=error.strerror or "")


def _plain(tally: Tally) -> dict[str, Any]:
    keys = [key for key in ("place", "player") if hasattr(tally, key)] + ["total", *tally.__struct_fields__]
    plain: dict[str, Any] = {
        key: float(value) if isinstance(value := getattr(tally, key), Fraction) else value for key in keys
    }
    if cards := plain.get("by_card"):
        plain["by_card"] = {role: _plain(held) for role, held in cards.items()}
    return plain


def _show(language: Language, table: list[Standing], scoring: Scoring) -> None:
    def points(value: Fraction) -> object:
        return round(rounded(value, 2), 2)

    rows = [
        [one.place, one.player, *(points(getattr(one, key)) for key in POINTS)]
        + [getattr(one, key) for key in COUNTS]
        for one in table
    ]
    print_table(language, [header(language, "place", "player", *POINTS, *COUNTS), *rows])
    typer.secho(f"\n{words(language, 'standings-awards')}", bold=True)
    for award in awards(table, scoring):
        title = written("cards", award.role, language).replace("_", " ").capitalize() if award.role else "MVP"
        typer.echo(f"{title}: {printable(award.player)} ({number(language, points(award.points))})")
