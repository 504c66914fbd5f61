"""The results table: as the product writes it, and as people keep it."""

import io
import re
from zipfile import ZIP_DEFLATED, ZipFile

import pytest
from msgspec.structs import replace
from openpyxl import Workbook, load_workbook
from openpyxl.worksheet.formula import ArrayFormula

from mafia.club import Line, Result, standings
from mafia.club.table import MOST_BYTES, History, read_table, write_standings, write_table
from mafia.locales import LANGUAGES
from mafia.rules import Role
from tests.club.kit import GAMES, NAMES, result

EN, RU = (write_table(GAMES, "csv", language).decode("utf-8-sig") for language in ("en", "ru"))
ROWS = [line.split(";") for line in RU.splitlines()]
ODD_NAMES = ("=1+1", "+7", "-Кот-", "@ann", "'=x", "'", 'a;"b",c', "007", "Итого", "—")


def changed(row, column, value):
    rows = [list(cells) for cells in ROWS]
    rows[row - 1][column] = value
    return joined(rows)


def joined(rows):
    return "\r\n".join(";".join(row) for row in rows)


def workbook(*sheets, merge=()):
    book = Workbook()
    book.remove(book.active)
    for rows in sheets:
        sheet = book.create_sheet(f"Лист {len(book.worksheets) + 1}")
        for row in rows:
            sheet.append(row)
        for cells in merge:
            sheet.merge_cells(cells)
    book.save(file := io.BytesIO())
    return file.getvalue()


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("format", ["csv", "xlsx"])
def test_what_is_written_reads_back_equal(format, language):
    every_card = result("yakuza", {1: {"won": True}}, [f"p{n}" for n in range(50)], list(Role), "город")
    own = Line("Я", Role("own_1"), "mafia", False, face="=Босс")
    games = (
        *GAMES,
        result(names=ODD_NAMES, label="=A1", date="2025-12-31", stage="Осень", final=True),
        every_card,
        Result("свои", "town", (*result().seats[:4], own)),
    )
    assert read_table(write_table(games, format, language)) == History(games)


@pytest.mark.parametrize(("cell", "plain"), [("2.5E-01", "0,25"), ("5,55112E-17", "")])
def test_a_spreadsheets_exponent_is_a_number(cell, plain):
    assert (
        read_table(changed(4, 7, cell).encode()).results == read_table(changed(4, 7, plain).encode()).results
    )


def with_formula(column, formula="=1/10"):
    rows = [[*row, "Сумма" if row is ROWS[0] else "=H2+I2"] for row in ROWS]
    rows[3][column] = formula
    return workbook([[], *rows, ["", "", "Итого", "", "", "", "", "=SUM(H2:H9)"]])


@pytest.mark.parametrize("formula", ["=1/10", ArrayFormula("H5", "=1/10")])
@pytest.mark.parametrize("column", range(9))
def test_a_formula_saved_without_its_value_names_its_row_and_column(column, formula):
    fault = read_table(with_formula(column, formula))
    assert (fault.message, fault.row) == ("results-uncomputed", 5)
    assert all(ROWS[0][column] in fault.text(language) for language in LANGUAGES)


@pytest.mark.parametrize(("kind", "value"), [("n", "0.1"), ("str", "")])
def test_a_formula_gives_its_saved_value_and_one_that_is_not_read_needs_none(kind, value):
    source, file = ZipFile(io.BytesIO(with_formula(7))), io.BytesIO()
    cell = f'<c r="H5" t="{kind}"><f>1/10</f><v>{value}</v></c>'.encode()
    with ZipFile(file, "w") as saved:
        for name in source.namelist():
            saved.writestr(name, re.sub(rb'<c r="H5".*?</c>', cell, source.read(name)))
    assert read_table(file.getvalue()).results == read_table(changed(4, 7, value).encode()).results


def test_marks_are_written_as_their_price_and_labels_are_kept_apart():
    games = [result("town", {1: {"removed": True, "blunders": 1}}, label=label) for label in ("", "1", "1")]
    back = read_table(write_table(games, "csv", "ru")).results
    assert [game.label for game in back] == ["1", "1 (2)", "1 (3)"]
    assert standings(back) == standings(games)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "cp1251", "utf-16"])
@pytest.mark.parametrize("text", [EN, RU, RU.replace(";", "\t")], ids=["en", "ru", "tabs"])
def test_any_usual_encoding(text, encoding):
    assert read_table(text.encode(encoding)) == History(GAMES)


KEPT = {
    "a title and empty rows": "Клуб «Туз», сезон 1\n\n;;;\n" + RU.replace("\r\n2;1;", "\r\n;;\r\n\r\n2;1;"),
    "old line ends": RU.replace("\r\n", "\r"),
    "spaces and case": RU.replace(";", " ;\u00a0")
    .replace("Мирный", "МИРНЫЙ")
    .replace("2 ;\u00a01 ;\u00a0Кот", "2;1;кот"),
    "colours": RU.replace("Мирный", "красный").replace("Город", "Победа красных").replace("Мафия", "Черный"),
    "other words": RU.replace("Шериф", "комиссар").replace("Первый убиенный", "ПУ").replace("Игрок", "Ник"),
    "a typographic minus": RU.replace("-0,5", "−0,50").replace("0,3", "+0.30000000000000004"),
    "dashes for nothing": RU.replace(";;", ";—;"),
    "further columns": joined([str(n or "№"), *row, "Заметки"] for n, row in enumerate(ROWS)),
    "a label and a winner once": joined(
        row if row[1] in ("Место", "1") else ["", *row[1:4], "", *row[5:]] for row in ROWS
    ),
    "a repeated header and a total": joined(
        [*ROWS[:11], ROWS[0], *ROWS[11:], ["Итого", *[""] * 6, "0,7", "-0,5"]]
    ),
    "sorted by seat": joined([ROWS[0], *sorted(ROWS[1:], key=lambda row: int(row[1]))]),
}


@pytest.mark.parametrize("how", KEPT)
def test_a_table_as_people_keep_it(how):
    assert read_table(KEPT[how].encode()) == History(GAMES)


def test_labels_may_start_again_each_day():
    days = {"1": "31.12.25", "2": "2026-01-07 19:00", "3": "01/02/2026"}
    rows = [[*ROWS[0], "Дата"], *(["1", *row[1:], days[row[0]]] for row in ROWS[1:])]
    history = read_table(joined(rows).encode())
    dates = ("2025-12-31", "2026-01-07", "")
    assert history.results == tuple(replace(g, label="1", date=d) for g, d in zip(GAMES, dates, strict=True))
    assert [(note.message, note.row) for note in history.notes] == [("results-bad-date", 22)]


def test_a_workbook_with_merged_cells_and_several_sheets():
    sums = [["Игрок", "Баллы"], ["Аня", 2]]
    history = read_table(workbook(sums, ROWS[:11], [ROWS[0], *ROWS[11:]], merge=["A2:A11", "E2:E11"]))
    assert history.results == GAMES
    assert [note.sheet for note in history.notes] == ["Лист 1"]
    copy = read_table(workbook(ROWS, ROWS))
    assert copy.text("ru") == "лист «Лист 2», строка 2: Игра «1» уже есть на листе «Лист 1». Удалите копию."
    slip = read_table(workbook(ROWS[:11], [["Игар", *ROWS[0][1:]], *ROWS[11:]]))
    assert (slip.message, slip.sheet) == ("results-no-column", "Лист 2")


def test_a_heading_that_is_not_understood_is_noted():
    (note,) = read_table(changed(1, 8, "Вычет").encode()).notes
    assert "Штраф" in note.text("ru") and "Вычет" in note.text("ru")


@pytest.mark.parametrize(
    ("text", "row", "message"),
    [
        ("", 0, "results-no-header"),
        (joined(ROWS[:1]), 0, "results-no-games"),
        (changed(1, 3, "Кто"), 1, "results-no-column"),
        (changed(1, 8, "Допы"), 1, "results-column-twice"),
        (changed(2, 0, ""), 2, "results-empty-cell"),
        (changed(5, 2, ""), 5, "results-empty-cell"),
        (changed(5, 2, "я" * 101), 5, "results-long-text"),
        (changed(5, 2, '"Гоша'), 5, "results-quotes"),
        (changed(5, 2, "аня"), 5, "refusal-result-player-twice"),
        (changed(5, 1, "3"), 5, "results-seat-twice"),
        (changed(5, 1, "11"), 5, "results-extra-seat"),
        (changed(5, 1, "4,5"), 5, "results-bad-seat"),
        (changed(5, 3, "м"), 5, "results-bad-card"),
        (changed(5, 3, "шериф"), 2, "results-deck"),
        (changed(5, 3, "мафия"), 2, "results-deck"),
        (changed(5, 4, "победа"), 5, "results-bad-winner"),
        (changed(5, 4, "город"), 5, "results-differs"),
        (changed(5, 5, "да"), 5, "refusal-result-first-killed-twice"),
        (changed(5, 5, "7"), 5, "results-bad-answer"),
        (changed(2, 6, "0,25"), 2, "results-bad-blacks"),
        (changed(5, 7, "NaN"), 5, "results-bad-points"),
        (changed(5, 8, "0,5"), 5, "results-bad-penalty"),
        (RU.replace("Ничья", ""), 22, "results-no-winner"),
        (joined(ROWS[:-1]), 22, "results-no-seat"),
        (EN.replace("-0.5", "-0,5"), 3, "results-wide-row"),
    ],
    ids=lambda value: value if str(value).startswith("re") else "",
)
def test_a_fault_names_its_row_and_cause(text, row, message):
    fault = read_table(text.encode())
    assert (fault.row, fault.message) == (row, message)
    assert all(str(row or "") in fault.text(language) for language in LANGUAGES)


def test_what_is_too_large_or_no_table_is_refused():
    with ZipFile(bomb := io.BytesIO(), "w", ZIP_DEFLATED) as archive:
        archive.writestr("xl/sharedStrings.xml", bytes(MOST_BYTES + 1))
    files = (
        bomb.getvalue(),
        bytes(MOST_BYTES + 1),
        b"\n" * 2_000_000,
        workbook(ROWS)[:-99],
        b"\xd0\xcf\x11\xe0",
    )
    faults = ["too-large", "too-large", "too-long", "unreadable", "unreadable"]
    assert [read_table(file).message.removeprefix("results-") for file in files] == faults


def test_exported_standings_suit_excel_and_hold_no_formula():
    table = standings([result("town", {1: {"extra": "0.5", "penalty": "-0.25"}}, ("=1+1", *NAMES[1:]))])
    russian, english = (write_standings(table, "csv", language).decode() for language in ("ru", "en"))
    assert russian.startswith("\ufeffМесто;Игрок;Баллы;") and "\r\n1;'=1+1;1,25;1;0,5;0;-0,25;" in russian
    assert "\r\n1,'=1+1,1.25," in english
    first = load_workbook(io.BytesIO(write_standings(table, "xlsx", "ru"))).active[2]
    assert [(cell.value, cell.data_type) for cell in first[:3]] == [(1, "n"), ("=1+1", "s"), (1.25, "n")]
