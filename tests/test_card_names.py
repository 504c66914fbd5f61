"""A card is its file: code names one only where a documented name of a rule, a setting or a field does."""

import re
from pathlib import Path

ROOT = Path(__file__).parents[1]
# «mafia» is also the package, a team and a channel.
NAMES = re.compile(r"(?i)(?<![a-z])(citizen|commissar|doctor|mistress|gangster|maniac|don)s?(?![a-z'’])")
NAMERS = {
    "src/mafia/rules/format1.py",
    "src/mafia/rules/house.py",
    "src/mafia/rules/presets.py",
    "src/mafia/rules/__init__.py",
    "src/mafia/host/commands.py",
    "src/mafia/host/items.py",
    "src/mafia/host/settings.py",
    "src/mafia/cli/simulate.py",
    "src/mafia/server/telegram/texts/settings_menu.py",
    "frontend/src/game/checks.ts",
    "frontend/src/rules/choosing.ts",
    "frontend/src/wire.ts",
    "frontend/src/wire-rules.ts",
}


def test_no_other_file_of_code_names_a_card():
    patterns = "src/mafia/**/*.py", "frontend/src/**/*.ts*", "frontend/src/**/*.css"
    files = [path for pattern in patterns for path in ROOT.glob(pattern)]
    named = {path for path in files if NAMES.search(path.read_text(encoding="utf-8"))}
    assert {path.relative_to(ROOT).as_posix() for path in named} == NAMERS
