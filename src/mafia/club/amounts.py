"""Points as people type and read them.

What is stored is a `Decimal`, which JSON carries as text. What is computed is a `Fraction`.
"""

import re
from decimal import Decimal
from fractions import Fraction

ZERO = Decimal(0)
LARGEST = 1000
PLACES = 9
"""With `LARGEST`, it keeps every sum and product within a `Decimal`'s 28 digits, and so exact."""

_SIGNS = str.maketrans("−–—‒‑,", "-----.", " \u00a0\u202f")
_NUMBER = re.compile(r"[+-]?([0-9]{1,9}\.?[0-9]{0,20}|\.[0-9]{1,20})([eE][+-]?[0-9]{1,2})?")


def check_amounts(*amounts: Decimal) -> None:
    for amount in amounts:
        if not (amount.is_finite() and amount.copy_abs() <= LARGEST and amount == round(amount, PLACES)):
            raise ValueError(f"points are at most {LARGEST} either way, with at most {PLACES} decimal places")


def read_amount(text: str) -> Decimal | None:
    """With a point or a comma, and any dash for a minus. A spreadsheet's 0.30000000000000004 is 0.3."""
    text = text.translate(_SIGNS)
    if not _NUMBER.fullmatch(text) or abs(Decimal(text)) > LARGEST:
        return None
    return rounded(Decimal(text), PLACES)


def rounded(value: Fraction | Decimal, places: int = 3) -> Decimal:
    """For display: a half goes away from zero, and no zeros trail."""
    top, bottom = value.as_integer_ratio()
    units = (2 * abs(top) * 10**places + bottom) // (2 * bottom)
    return Decimal(f"{Decimal(-units if top < 0 else units).scaleb(-places).normalize():f}")
