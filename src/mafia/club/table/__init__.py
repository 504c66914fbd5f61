"""The results table, one row for each seat of each game, and the standings: as CSV or XLSX."""

from mafia.club.table.files import MOST_BYTES, Format
from mafia.club.table.reading import History, read_table
from mafia.club.table.remark import Remark
from mafia.club.table.writing import write_standings, write_table

__all__ = ["MOST_BYTES", "Format", "History", "Remark", "read_table", "write_standings", "write_table"]
