"""Results and standings as files."""

from collections.abc import Iterator, Sequence

from mafia.club.amounts import rounded
from mafia.club.points import penalty_of
from mafia.club.ranking import Standing
from mafia.club.results import Result, wins_with
from mafia.club.scoring import STANDARD, Scoring
from mafia.club.table.cells import READERS, tidy
from mafia.club.table.files import Cell, Format, write_rows
from mafia.club.table.reading import EXPECTED, NEEDED, is_usual
from mafia.club.table.vocabulary import written
from mafia.locales import Language, words
from mafia.rules import TEAM

COUNTS = ("games", "wins", "captain_wins", "first_killed")
POINTS = ("total", "base", "extra", "best_move", "penalty", "ci", "extras")


def _labels(results: Sequence[Result]) -> Iterator[str]:
    """A label is what holds a game's rows together, so an empty or repeated one gets the game's number."""
    taken = {""}
    for number, result in enumerate(results, 1):
        label = tidy(result.label)
        while label in taken:
            label = f"{label[:80]} ({number})" if label else str(number)
            number += len(results)
        taken.add(label)
        yield label


def _rows(result: Result, label: str, language: Language, scoring: Scoring) -> Iterator[dict[str, Cell]]:
    usual = is_usual([line.team for line in result.seats], [line.role for line in result.seats])
    for seat, line in enumerate(result.seats, 1):
        yield {
            "game": label,
            "seat": seat,
            "player": line.player,
            "role": written("cards", line.role.value, language),
            "winner": written("winners", result.winner, language),
            "first_killed": int(line.first_killed) or "",
            "blacks_named": "" if line.blacks_named is None else line.blacks_named,
            "extra": line.extra or "",
            "penalty": penalty_of(line, scoring) or "",
            "date": result.date,
            "game_size": "" if usual else len(result.seats),
            "ci_stage": result.stage,
            "is_final": int(result.final) or "",
            "seat_won": "" if line.won == wins_with(line.role, line.team, result.winner) else int(line.won),
            "card_team": "" if line.role in TEAM else written("winners", line.team, language),
            "card_name": line.face,
        }


def write_table(
    results: Sequence[Result], format: Format, language: Language, scoring: Scoring = STANDARD
) -> bytes:
    """A seat's penalties are summed as `scoring` prices them. A further column appears only if it is used."""
    labelled = zip(results, _labels(results), strict=True)
    rows = [row for result, label in labelled for row in _rows(result, label, language, scoring)]
    keys = [
        key for key in READERS if key in (*NEEDED, *EXPECTED) or any(row.get(key, "") != "" for row in rows)
    ]
    header = [written("columns", key, language) for key in keys]
    title = words(language, "results-title")
    return write_rows([header, *([row[key] for key in keys] for row in rows)], format, language, title)


def standings_rows(table: Sequence[Standing], language: Language) -> list[list[Cell]]:
    """Under a header, and rounded for display."""
    header: list[Cell] = [
        words(language, f"standings-column.{key}") for key in ("place", "player", *POINTS, *COUNTS)
    ]
    rows = [header]
    for one in table:
        points = (rounded(getattr(one, key)) for key in POINTS)
        rows.append([one.place, one.player, *points, *(getattr(one, key) for key in COUNTS)])
    return rows


def write_standings(table: Sequence[Standing], format: Format, language: Language) -> bytes:
    return write_rows(standings_rows(table, language), format, language, words(language, "standings-title"))
