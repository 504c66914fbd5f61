"""A second referee, naive on purpose, that shares nothing with the product. A sheet is a dict."""

from tests.referee.day import play_day
from tests.referee.night import play_night
from tests.referee.table import Table, need


def replay(sheet):
    """The table at the sheet's end. Raises `Illegal`."""
    table = Table(sheet)
    rounds = sheet.get("round", [])
    for number, round_ in enumerate(rounds, 1):
        need(set(round_) <= {"night", "day"}, "unknown key")
        need(not table.winner, "a round after the end")
        play_night(table, round_.get("night", {}))
        day = round_.get("day", {})
        table.asked = {}
        if not table.winner and ("day" in round_ or number < len(rounds)):
            play_day(table, lambda key, _, day=day: day.get(key))
        need(all(key in table.asked or day[key] == [] for key in day), "a move that was not asked for")
    return table
