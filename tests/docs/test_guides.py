"""The players' guides are twins, can be found, and name the buttons that the product has."""

import re
from pathlib import Path

import pytest

from mafia.locales import LANGUAGES

ROOT = Path(__file__).parents[2]
NAMES = sorted({page.name for language in LANGUAGES for page in (ROOT / "docs" / language).iterdir()})
TWINS = [("README.md", "README.ru.md"), *((f"docs/en/{name}", f"docs/ru/{name}") for name in NAMES)]
NOT_OURS = {
    *("More info", "Run anyway", "System Settings", "Privacy & Security", "Open Anyway", "Run as a program"),
    *("Подробнее", "Выполнить в любом случае", "Системные настройки", "Конфиденциальность и безопасность"),
    *("Всё равно открыть", "Запустить как приложение", "Add to Home Screen", "На экран «Домой»"),
}
"""The systems' own buttons."""


def read(path):
    return (ROOT / path).read_text(encoding="utf-8")


def outline(page):
    """Its headings, table rows, list items and pictures, in order."""
    return re.findall(r"^ *(#+ |\| |- |\d+\. |!\[)", read(page), re.MULTILINE)


def linked(page):
    return {Path(link).name.replace(".ru.", ".") for link in re.findall(r"\]\(([\w./-]+\.md)", read(page))}


@pytest.mark.parametrize(("english", "russian"), TWINS)
def test_twins_have_one_outline_and_the_same_links(english, russian):
    assert (outline(english), linked(english)) == (outline(russian), linked(russian))


def test_the_readme_leads_to_every_guide():
    assert set(NAMES) - linked("README.md") == set()


def plain(text):
    return " ".join(text.replace("\u2019", "'").split())


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_button_in_bold_is_in_the_catalogues(language):
    files = (ROOT / "src/mafia/locales" / language).glob("*.ftl")
    words = plain(" ".join(map(read, [*files, *(ROOT / "src/mafia/content").rglob("*.toml")])))
    missing = []
    # In the rules, bold marks terms. Elsewhere it marks buttons, or a phrase that ends with a stop.
    for name in set(NAMES) - {"rules.md"}:
        for bold in re.findall(r"\*\*(.+?)\*\*", plain(read(f"docs/{language}/{name}"))):
            buttons = [] if bold[-1] in ".,:" else bold.split(" → ")
            # What follows a colon, and a number, are a message's arguments.
            stems = (re.sub(r"(?<=:) .*| \d+$", "", one) for one in buttons if one not in NOT_OURS)
            missing += [f"{name}: {stem}" for stem in stems if stem not in words]
    assert missing == []
