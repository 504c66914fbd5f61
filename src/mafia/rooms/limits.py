"""How much one guest, or one address, may ask for. docs/deployment.md explains each."""

from ipaddress import IPv6Address, IPv6Network, ip_address
from typing import Annotated

from msgspec import Meta, Struct

from mafia.rooms.quotas.bots import ADDRESS_BOTS, BOTS

Amount = Annotated[int, Meta(ge=1)]


class Limits(Struct, frozen=True, forbid_unknown_fields=True, rename="kebab"):
    frame_bytes: Amount = 16_384
    messages: Amount = 300
    """From one socket in 15 seconds."""
    address_messages: Amount = 3_000
    """From all the sockets of one address in 15 seconds."""
    sockets: Amount = 20_000
    address_sockets: Amount = 300
    """Open at once from one address."""
    connections: Amount = 1_200
    """New sockets from one address in a minute."""
    requests: Amount = 1_200
    """To `/api` from one address in a minute."""
    rooms: Amount = 120
    """Made from one address in an hour."""
    clubs: Amount = 20
    """Founded from one address in an hour."""
    club_changes: Amount = 1_200
    """From one address in an hour."""
    uploads: Amount = 60
    """Spreadsheets and tournaments' plans from one address in an hour."""
    wrong_codes: Amount = 150
    """From one address in an hour."""
    hello_seconds: Amount = 10
    bots: Amount = BOTS
    address_bots: Amount = ADDRESS_BOTS
    """At play in the games that one address has dealt."""


def household(host: str) -> str:
    """What limits count as one address. With IPv6, anyone has a whole /64 to choose from."""
    try:
        address = ip_address(host)
    except ValueError:
        return host
    if isinstance(address, IPv6Address):
        return str(address.ipv4_mapped or IPv6Network((int(address), 64), strict=False))
    return host
