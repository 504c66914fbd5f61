"""The game sheet: a game written down as TOML that a person can read and type."""

from mafia.sheet.error import SheetError
from mafia.sheet.protocol import Protocol
from mafia.sheet.read import Sheet, read_sheet, read_sheet_file
from mafia.sheet.summary import RoundSummary, Summary, summarize
from mafia.sheet.telling import tell
from mafia.sheet.write import write_sheet

__all__ = [
    "Protocol",
    "RoundSummary",
    "Sheet",
    "SheetError",
    "Summary",
    "read_sheet",
    "read_sheet_file",
    "summarize",
    "tell",
    "write_sheet",
]
