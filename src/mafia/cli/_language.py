"""The language of the terminal."""

import os
from typing import Annotated

import typer

from mafia.locales import Language


def system_language() -> Language:
    """Russian, unless the system is set to another language."""
    name = os.environ.get("LC_ALL") or os.environ.get("LC_MESSAGES") or os.environ.get("LANG") or "C"
    return "ru" if name.startswith(("ru", "C", "POSIX")) else "en"


LanguageOption = Annotated[
    Language,
    typer.Option(
        "--lang",
        envvar="MAFIA_LANG",
        default_factory=system_language,
        show_default=False,
        help="Language of the output. Russian, unless the system uses another language.",
    ),
]
