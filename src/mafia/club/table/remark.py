"""What is wrong with a table, or worth knowing about it, and where."""

from msgspec import Struct

from mafia.locales import Language, words

LONGEST_QUOTE = 200


class Remark(Struct, frozen=True):
    message: str
    """Its id in club.ftl."""
    arguments: dict[str, str | int] = {}
    row: int = 0
    sheet: str = ""

    def text(self, language: Language) -> str:
        """One line: the sheet, the row and the cause."""
        place = [
            words(language, "results-at-sheet", sheet=self.sheet) if self.sheet else "",
            words(language, "results-at-row", row=str(self.row)) if self.row else "",
        ]
        where, cause = ", ".join(filter(None, place)), words(language, self.message, **self.arguments)
        return f"{where}: {cause}" if where else cause


def remark(message: str, row: int = 0, sheet: str = "", /, **arguments: str | int) -> Remark:
    """With people's text cut short and kept to one line."""

    def quoted(text: str) -> str:
        cut = text if len(text) <= LONGEST_QUOTE else text[:LONGEST_QUOTE] + "…"
        return "".join(sign if sign.isprintable() else " " for sign in cut)

    shown = {key: quoted(value) if isinstance(value, str) else value for key, value in arguments.items()}
    return Remark(message, shown, row, quoted(sheet))


class Fault(Exception):
    """Carries a `Remark` out of the reader."""

    def __init__(self, message: str, row: int = 0, sheet: str = "", /, **arguments: str | int) -> None:
        self.remark = remark(message, row, sheet, **arguments)
