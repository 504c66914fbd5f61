"""Bytes to rows of text, and rows to bytes. The libraries are loaded only when a file needs them."""

import csv
import io
import re
import warnings
from collections.abc import Iterable, Iterator, Sequence
from datetime import date
from decimal import Decimal
from itertools import islice
from typing import Literal

from mafia.club.table.remark import Fault
from mafia.club.table.vocabulary import columns_in
from mafia.locales import Language

Format = Literal["csv", "xlsx"]
Rows = Iterator[tuple[int, Sequence[str]]]
"""With their numbers, as a spreadsheet shows them."""
Cell = str | int | Decimal

MOST_BYTES = 32 * 2**20
"""Of a file, and of what a workbook unpacks to."""
MOST_ROWS = 1_500_000
"""With the empty ones."""
MOST_COLUMNS = 100
HEADER_WITHIN = 100
UNCOMPUTED = "\x00"
"""Stands for a formula that was saved without its value. No cell of a workbook can hold it."""
ENCODINGS = ("utf-8", "utf-8-sig", "utf-16", "cp1251")
# A spreadsheet takes such a text for a formula, unless an apostrophe comes first.
_FORMULA = re.compile(r"(?='*[=+\-@])")
_GUARDED = re.compile(r"'+[=+\-@]")
_CONTROL = re.compile("[\x00-\x1f\ufffe\uffff]")


def read_sheets(data: bytes) -> list[tuple[str, Rows]]:
    """With their names, where there are several."""
    if len(data) > MOST_BYTES:
        raise Fault("results-too-large", size=MOST_BYTES >> 20)
    if data.startswith(b"\xd0\xcf\x11\xe0"):
        raise Fault("results-unreadable")
    return _workbook(data) if data.startswith(b"PK\x03\x04") else [("", _delimited(data))]


def _delimited(data: bytes) -> Rows:
    import chardet

    try:
        found = chardet.detect(
            data, max_bytes=MOST_BYTES, include_encodings=ENCODINGS, no_match_encoding="utf-8"
        )
        text = data.decode(found["encoding"] or "utf-8")
    except UnicodeError:
        raise Fault("results-unreadable") from None
    if max(text.count("\n"), text.count("\r")) > MOST_ROWS:
        raise Fault("results-too-long", rows=MOST_ROWS)
    top = text[: 2**16].splitlines()[:HEADER_WITHIN]

    def headings(delimiter: str) -> int:
        return max((len(columns_in(line.replace('"', "").split(delimiter))) for line in top), default=0)

    number, guarded = 0, "'" in text
    rows = csv.reader(
        io.StringIO(text, newline=""),
        delimiter=max(",;\t|", key=headings),
        skipinitialspace=True,
        strict=True,
    )
    try:
        for number, row in enumerate(rows, 1):
            if any(row):
                yield number, [cell[1:] if _GUARDED.match(cell) else cell for cell in row] if guarded else row
    except csv.Error:
        raise Fault("results-quotes", number + 1) from None


def _workbook(data: bytes) -> list[tuple[str, Rows]]:
    from zipfile import ZipFile

    from openpyxl import load_workbook

    sheets: list[tuple[str, Rows]] = []
    left = MOST_ROWS
    try:
        # No member can unpack to more than the size that it declares.
        if sum(member.file_size for member in ZipFile(io.BytesIO(data)).infolist()) > MOST_BYTES:
            raise Fault("results-too-large", size=MOST_BYTES >> 20)
        # Its warnings are about the styles and extensions that it skips.
        with warnings.catch_warnings(action="ignore"):
            # The library gives either formulas or their values, and a missing value looks like an empty cell.
            book, computed = (
                load_workbook(io.BytesIO(data), read_only=True, data_only=values, keep_links=False)
                for values in (False, True)
            )
            for sheet, twin in zip(book.worksheets, computed.worksheets, strict=True):
                sheet.reset_dimensions()  # Many programs state them wrongly.
                twin.reset_dimensions()
                rows, number = [], 0
                every = sheet.iter_rows(max_col=MOST_COLUMNS, values_only=True)
                values = enumerate(twin.iter_rows(max_col=MOST_COLUMNS), 1)
                for number, row in enumerate(islice(every, left + 1), 1):
                    if row.count(None) == len(row):
                        continue
                    cells = ["" if cell is None else _shown(cell) for cell in row]
                    if formulas := [at for at, cell in enumerate(row) if cell and _may_be_formula(cell)]:
                        saved = next(cells for at, cells in values if at == number)
                        for at in formulas:
                            cells[at] = _computed(saved[at].value, saved[at].data_type)
                    rows.append((number, cells))
                if (left := left - number) < 0:
                    raise Fault("results-too-long", rows=MOST_ROWS)
                sheets.append((sheet.title if len(book.worksheets) > 1 else "", iter(rows)))
    except Fault:
        raise
    except Exception:  # A damaged workbook can fail in any of the zip, XML and cell readers.
        raise Fault("results-unreadable") from None
    return sheets


def _may_be_formula(cell: object) -> bool:
    """An array's formula comes as an object."""
    return cell.startswith("=") if isinstance(cell, str) else not isinstance(cell, int | float | date)


def _computed(value: object, kind: str) -> str:
    """A formula that gives an empty text has no value either, but its kind says so."""
    return _shown(value) if value is not None else "" if kind == "str" else UNCOMPUTED


def _shown(cell: object) -> str:
    if isinstance(cell, float):
        return f"{cell:.12f}".rstrip("0").removesuffix(".")
    return str(cell).removesuffix(" 00:00:00")


def write_rows(rows: Iterable[Sequence[Cell]], format: Format, language: Language, title: str) -> bytes:
    plain = [[_CONTROL.sub(" ", cell) if isinstance(cell, str) else cell for cell in row] for row in rows]
    return _write_csv(plain, language) if format == "csv" else _write_xlsx(plain, title)


def _write_csv(rows: list[list[Cell]], language: Language) -> bytes:
    """As Excel in that language expects it. Only a byte order mark makes it read UTF-8."""
    delimiter, point = (";", ",") if language == "ru" else (",", ".")

    def shown(cell: Cell) -> str:
        if isinstance(cell, str):
            return f"'{cell}" if _FORMULA.match(cell) else cell
        return f"{Decimal(cell):f}".replace(".", point)

    csv.writer(text := io.StringIO(), delimiter=delimiter).writerows(map(shown, row) for row in rows)
    return text.getvalue().encode("utf-8-sig")


def _write_xlsx(rows: list[list[Cell]], title: str) -> bytes:
    from openpyxl import Workbook
    from openpyxl.cell import WriteOnlyCell
    from openpyxl.styles import Font
    from openpyxl.utils import get_column_letter

    book = Workbook(write_only=True)
    sheet = book.create_sheet(title)
    sheet.freeze_panes = "A2"
    for number, column in enumerate(zip(*rows, strict=True), 1):
        sheet.column_dimensions[get_column_letter(number)].width = 3 + max(len(str(cell)) for cell in column)

    def placed(value: Cell, heading: bool) -> object:
        if not isinstance(value, str):
            return value
        cell = WriteOnlyCell(sheet, value)
        cell.data_type = "s"  # Never a formula.
        if heading:
            cell.font = Font(name="Calibri", size=11, bold=True)
        return cell if value else None

    for number, row in enumerate(rows):
        sheet.append([placed(value, not number) for value in row])
    book.save(file := io.BytesIO())
    return file.getvalue()
