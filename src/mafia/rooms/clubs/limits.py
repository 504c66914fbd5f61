"""How large a club may grow. docs/en/club.md states these limits."""

LOG_BYTES = 64_000_000
"""Past this a club takes nothing new, though its secret can still be replaced."""
GAMES = 50_000
PEOPLE = 10_000
SEASONS = 200
FILE_BYTES = 10_000_000
"""Of a spreadsheet."""
NAME_LENGTH = 40
"""Longer than at a table, since spreadsheets have full names."""
