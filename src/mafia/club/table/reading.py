"""From rows to games: all of them, or the first fault."""

from collections.abc import Iterator, Sequence
from itertools import islice
from operator import getitem, itemgetter
from typing import Any

from msgspec import Struct

from mafia.club.results import Line, Result, refuse_result, wins_with
from mafia.club.table.cells import READERS, day_of, tidy
from mafia.club.table.files import HEADER_WITHIN, UNCOMPUTED, Rows, read_sheets
from mafia.club.table.remark import Fault, Remark, remark
from mafia.club.table.vocabulary import column_of, columns_in, fold, listed
from mafia.rules import TEAM, TOWN, Role, Team, library

NEEDED = ("game", "seat", "player", "role", "winner")
EXPECTED = ("first_killed", "blacks_named", "extra", "penalty")
OF_GAME = ("winner", "game_size", "ci_stage", "is_final")
"""Any of a game's rows may give these, and no two may differ."""
OF_SEAT = ("role", *EXPECTED, "seat_won", "card_team", "card_name")


class History(Struct, frozen=True):
    results: tuple[Result, ...]
    notes: tuple[Remark, ...] = ()
    """What was left out, for the reader to check."""


def read_table(data: bytes) -> History | Remark:
    results: dict[Result, str] = {}
    notes: list[Remark] = []
    names: dict[str, str] = {}
    try:
        sheets = [_Sheet(name, rows, names) for name, rows in read_sheets(data)]
        whole = [sheet for sheet in sheets if not sheet.lacks(NEEDED)]
        for sheet in sorted(sheets, key=lambda sheet: len(sheet.lacks(NEEDED))):
            # A sheet that lacks one heading is games with a slip in it. Others are somebody's own sums.
            if (lacking := sheet.lacks(NEEDED)) and (not whole or len(lacking) == 1):
                raise sheet.headless(lacking)
        for sheet in sheets:
            if sheet not in whole:
                notes.append(remark("results-sheet-skipped", 0, sheet.name))
                continue
            for row, result in sheet.results():
                if results.setdefault(result, sheet.name) != sheet.name:
                    raise Fault("results-copy", row, sheet.name, game=result.label, other=results[result])
            notes += sheet.notes
        if not results:
            raise Fault("results-no-games")
    except Fault as fault:
        return fault.remark
    return History(tuple(result for sheet in whole for result in sheet.read), tuple(notes))


def is_usual(teams: Sequence[Team], roles: Sequence[Role]) -> bool:
    """Whether a game of these cards needs no `game_size`."""
    singles = [role for role in roles if role in _SINGLES]
    sides = len(teams) == listed("seats") and teams.count(TOWN) == listed("reds")
    return sides and len(set(singles)) == len(singles)


_SINGLES = frozenset(role for role, card in library().items() if card.unique)


class _Unread(Exception):
    pass


class _Column(dict[str, Any]):
    """Each cell's meaning, worked out once: a long history has few different cells."""

    def __init__(self, key: str) -> None:
        self.key = key

    def __missing__(self, cell: str) -> Any:
        if cell == UNCOMPUTED:
            raise _Unread(self.key, cell)
        try:
            self[cell] = READERS[self.key][0](cell)
        except (ValueError, KeyError):
            raise _Unread(self.key, cell) from None
        return self[cell]


class _Group(dict[tuple[str, ...], tuple[Any, ...]]):
    """The same for several columns at once."""

    def __init__(self, keys: Sequence[str], places: dict[str, int]) -> None:
        self.columns = [_Column(key) for key in keys]
        self.cells = itemgetter(*(places.get(key, -1) for key in keys))

    def __missing__(self, cells: tuple[str, ...]) -> tuple[Any, ...]:
        self[cells] = tuple(map(getitem, self.columns, cells))
        return self[cells]


class _Game:
    def __init__(self, label: str, date: str, table: str, row: int) -> None:
        self.label, self.date, self.table, self.row = label, date, table, row
        self.facts: dict[tuple[Any, ...], int] = {}
        """The values of `OF_GAME`, with the first row that has them."""
        self.seats: dict[int, tuple[int, str, tuple[Any, ...]]] = {}


class _Sheet:
    def __init__(self, name: str, rows: Rows, names: dict[str, str]) -> None:
        self.name, self.rows, self.names = name, rows, names
        self.notes: list[Remark] = []
        self.read: list[Result] = []
        self.header: Sequence[str] = ()
        self.header_row, self.found = 0, set[str]()
        for number, row in islice(rows, HEADER_WITHIN):
            if len((found := columns_in(row)).intersection(NEEDED)) > len(self.found.intersection(NEEDED)):
                self.header_row, self.header, self.found = number, row, found
            if not self.lacks(NEEDED):
                break

    def lacks(self, keys: Sequence[str]) -> list[str]:
        return [key for key in keys if key not in self.found]

    def fault(self, message: str, row: int, /, **arguments: str | int) -> Fault:
        return Fault(message, row, self.name, **arguments)

    def headless(self, lacking: list[str]) -> Fault:
        if len(lacking) > len(NEEDED) - 2:
            return Fault("results-no-header")
        return self.fault("results-no-column", self.header_row, columns=_both(lacking))

    def _places(self) -> dict[str, int]:
        named = sorted((*found, at) for at, cell in enumerate(self.header) if (found := column_of(cell)))
        chosen: dict[str, tuple[int, int]] = {}
        for rank, key, at in named:
            best, first = chosen.setdefault(key, (rank, at))
            if best == rank and first != at and key in (*NEEDED, *EXPECTED):
                one, other = self.header[first], self.header[at]
                raise self.fault("results-column-twice", self.header_row, one=one, other=other)
        places = {key: at for key, (_, at) in chosen.items()}
        unused = ", ".join(cell for at, cell in enumerate(self.header) if cell and at not in places.values())
        if unused and (lacking := self.lacks(EXPECTED)):
            columns = _both(lacking)
            self.notes.append(
                remark("results-unused", self.header_row, self.name, columns=columns, unused=unused)
            )
        return places

    def _games(self) -> list[_Game]:
        places, width = self._places(), len(self.header)
        where, who = _Group(("game", "date", "table"), places), _Group(("seat", "player"), places)
        of_game, of_seat = _Group(OF_GAME, places), _Group(OF_SEAT, places)
        games: list[_Game] = []
        by_label: dict[str, _Game] = {}
        game, padding = None, [""] * (width + 1)
        for number, cells in self.rows:
            if len(cells) > width and any(map(tidy, cells[width:])):
                raise self.fault("results-wide-row", number)
            # The last cell is always empty, and stands for the columns that the table lacks.
            row = [*cells, *padding[min(len(cells), width) :]]
            try:
                seat, player = who[who.cells(row)]
                label, date, table = where[where.cells(row)]
                held, facts = of_seat[of_seat.cells(row)], of_game[of_game.cells(row)]
            except _Unread as unread:
                if _is_aside(row, places):
                    continue
                key, cell = unread.args
                message = "results-uncomputed" if cell == UNCOMPUTED else READERS[key][1]
                raise self.fault(message, number, column=self.header[places[key]], value=cell) from None
            if not (seat and player and held[0]):
                if not _is_aside(row, places):
                    key = "seat" if not seat else "role" if player else "player"
                    raise self.fault("results-empty-cell", number, column=self.header[places[key]])
                # A label on a row of its own heads the rows below it.
                if not label:
                    continue
            if not label and game is None:
                raise self.fault("results-empty-cell", number, column=self.header[places["game"]])
            game = by_label.get(label) if label else game
            # A label may come round again on another day or at another table.
            if game is None or (
                seat in game.seats
                and label
                and (date or game.date, table or game.table) != (game.date, game.table)
            ):
                game = by_label[label] = _Game(label, date, table, number)
                games.append(game)
            game.facts.setdefault(facts, number)
            if seat in game.seats:
                first = str(game.seats[seat][0])
                raise self.fault("results-seat-twice", number, game=game.label, seat=seat, first=first)
            if seat:
                game.seats[seat] = number, self.names.setdefault(player.casefold(), player), held
        return [game for game in games if game.seats or any(facts[0] for facts in game.facts)]

    def _fact(self, game: _Game, key: str) -> Any:
        at, rows = OF_GAME.index(key), dict[Any, int]()
        for facts, row in game.facts.items():
            if facts[at] not in (None, ""):
                rows.setdefault(facts[at], row)
        if len(rows) > 1:
            first, other, *_ = rows.values()
            raise self.fault("results-differs", other, game=game.label, column=_both([key]), first=str(first))
        return next(iter(rows), None)

    def _result(self, game: _Game) -> Result:
        winner, size, stage, final = (self._fact(game, key) for key in OF_GAME)
        if not winner:
            raise self.fault("results-no-winner", game.row, game=game.label)
        count = size or listed("seats")
        if (last := max(game.seats, default=0)) > count:
            raise self.fault(
                "results-extra-seat", game.seats[last][0], game=game.label, seat=last, seats=count
            )
        lines = []
        for seat in range(1, count + 1):
            if seat not in game.seats:
                raise self.fault("results-no-seat", game.row, game=game.label, seat=seat, seats=count)
            row, player, (role, killed, named, extra, penalty, won, team, face) = game.seats[seat]
            if not (team := team or TEAM.get(role)):
                raise self.fault("results-empty-cell", row, column=_both(["card_team"]))
            if won is None:
                won = team == winner and wins_with(role, team, winner)
            lines.append(Line(player, role, team, won, bool(killed), named, extra, penalty, face=face))
        result = Result(game.label, winner, tuple(lines), day_of(game.date), stage or "", bool(final))
        if refusal := refuse_result(result):
            row = game.seats[refusal.seat][0] if refusal.seat else game.row
            raise self.fault(f"refusal-{refusal.code}", row, seat=refusal.seat, n=refusal.n)
        if not size and not is_usual([line.team for line in lines], [line.role for line in lines]):
            raise self.fault("results-deck", game.row, game=game.label)
        return result

    def results(self) -> Iterator[tuple[int, Result]]:
        """Each with its first row."""
        undated = False
        for game in self._games():
            self.read.append(result := self._result(game))
            if game.date and not result.date and not undated:
                undated = True
                self.notes.append(remark("results-bad-date", game.row, self.name, value=game.date))
            yield game.row, result


def _both(keys: Sequence[str]) -> str:
    return ", ".join(f"{key} / {listed('columns')[key][0]}" for key in keys)


def _is_aside(row: Sequence[str], places: dict[str, int]) -> bool:
    """The header over again, a total, or a row that names no seat, player or card."""
    named = [fold(row[places[key]]) for key in ("seat", "player", "role")]
    totals = listed("totals")
    return all(not word or word in totals for word in named) or columns_in(row).issuperset(NEEDED)
