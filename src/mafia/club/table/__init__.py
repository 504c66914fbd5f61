"""The results table, as CSV or XLSX. SIGNATURES ONLY: the bodies come in the next commit on this branch."""

from collections.abc import Sequence
from typing import Literal

from msgspec import Struct

from mafia.club.ranking import Standing
from mafia.club.results import Result
from mafia.club.scoring import STANDARD, Scoring
from mafia.locales import Language

Format = Literal["csv", "xlsx"]
MOST_BYTES = 32 * 2**20


class Remark(Struct, frozen=True):
    """What is wrong with a table, or worth knowing about it, and where."""

    message: str
    arguments: dict[str, str | int] = {}
    row: int = 0
    sheet: str = ""

    def text(self, language: Language) -> str:
        raise NotImplementedError


class History(Struct, frozen=True):
    results: tuple[Result, ...]
    notes: tuple[Remark, ...] = ()


def read_table(data: bytes) -> History | Remark:
    raise NotImplementedError


def write_table(
    results: Sequence[Result], format: Format, language: Language, scoring: Scoring = STANDARD
) -> bytes:
    raise NotImplementedError


def write_standings(table: Sequence[Standing], format: Format, language: Language) -> bytes:
    raise NotImplementedError
