"""Why something is not allowed."""

from msgspec import Struct


class Refusal(Struct, frozen=True):
    """A refusal is a value, not an exception. Its words are the message `refusal-<code>`."""

    code: str
    seat: int = 0
    """The player whose move was refused, where there is one."""
    n: int = 0
    """A number that the message needs: a limit, or the seat that was chosen."""
