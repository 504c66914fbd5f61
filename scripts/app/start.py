"""What the desktop app runs: `mafia desktop`."""

import os
import sys

from mafia.cli import app
from mafia.cli._language import system_language
from mafia.locales import words


def main() -> None:
    # The system's browser must not load the app's libraries.
    os.environ.pop("LD_LIBRARY_PATH", None)
    if "LD_LIBRARY_PATH_ORIG" in os.environ:
        os.environ["LD_LIBRARY_PATH"] = os.environ.pop("LD_LIBRARY_PATH_ORIG")

    try:
        sys.exit(app(["desktop", *sys.argv[1:]], standalone_mode=False))
    except Exception as error:  # A wrong option in a shortcut, or a missing file: there is no terminal.
        from mafia.cli._window import Window

        language = system_language()
        window = Window(language)
        cause = error.format_message() if hasattr(error, "format_message") else str(error)
        window.run(lambda: window.fail(words(language, "desktop-crashed", cause=cause)))
        sys.exit(2)


if __name__ == "__main__":
    main()
