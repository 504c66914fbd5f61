"""Every card is drawn in every deck of pictures, and no picture gives it away to the next chair."""

import json
from pathlib import Path
from xml.etree import ElementTree

import pytest
from PIL import Image, ImageStat

from mafia.rules import Role

ROOT = Path(__file__).parents[1]
ART = ROOT / "frontend/src/art"
PICTURES = ROOT / "src/mafia/server/telegram/cards"
THEMES = list((ART / "themes").iterdir())
DECKS = {"usual": (ART, PICTURES)} | {
    theme.name: (theme, PICTURES / theme.name) for theme in THEMES if (theme / "cards").exists()
}
CARDS = {str(role) for role in Role}


def names(folder, pattern="*.svg"):
    return {path.stem for path in folder.glob(pattern)}


@pytest.mark.parametrize("deck", DECKS)
def test_every_card_has_a_picture_an_emblem_and_a_copy_for_telegram(deck):
    art, pictures = DECKS[deck]
    assert names(art / "emblems") == CARDS
    assert names(art / "cards") == names(pictures, "*.png") == CARDS | {"back"}
    for folder, box in (("cards", "0 0 250 350"), ("emblems", "0 0 24 24")):
        for file in (art / folder).iterdir():
            assert ElementTree.parse(file).getroot().get("viewBox") == box, file
            assert file.stat().st_size < 6_000, file


@pytest.mark.parametrize("deck", DECKS)
def test_the_cards_of_a_deck_are_alike_in_brightness_and_in_tint(deck):
    pictures = [Image.open(DECKS[deck][1] / f"{card}.png").convert("RGB") for card in CARDS]
    means = [ImageStat.Stat(picture).mean for picture in pictures]
    brightness = [0.3 * red + 0.59 * green + 0.11 * blue for red, green, blue in means]
    warmth = [red - blue for red, _, blue in means]
    assert max(brightness) - min(brightness) < 11
    assert max(warmth) - min(warmth) < 12


def test_a_theme_only_replaces_drawings_that_the_page_has():
    for theme in THEMES:
        assert [file for file in theme.rglob("*.*") if not (ART / file.relative_to(theme)).exists()] == []


def test_the_first_visit_names_only_cards_that_are_drawn():
    assert set(json.loads((ART / "first-visit.json").read_text("utf-8"))) <= names(ART / "cards")


def test_the_copies_for_telegram_are_under_2_mb():
    assert sum(file.stat().st_size for file in PICTURES.rglob("*.png")) < 2_000_000
