"""When a person has spoken to a bot."""

from typing import NamedTuple

from mafia.host import Table
from mafia.host.items import Item, Occasion, Statement, Understood
from mafia.rules import Seat


class Address(NamedTuple):
    seat: Seat
    occasion: Occasion


def address_to(table: Table, bot: Seat, item: Item) -> Address | None:
    if isinstance(item, Understood) and bot in item.addressed:
        return Address(item.seat, "named")
    if not isinstance(item, Statement) or item.target != bot or not bot:
        return None
    if table.players[item.seat - 1].kind == "bot" or table.players[bot - 1].kind != "bot":
        return None
    if item.kind == "ask":
        return Address(item.seat, "asked")
    return Address(item.seat, "accused" if item.kind == "suspect" or item.mafia else "trusted")
