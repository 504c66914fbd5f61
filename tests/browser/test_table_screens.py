"""Every screen of the shared device and of the console is accessible in both themes, and fits."""

import pytest

from tests.browser.flaws import flaws
from tests.browser.scenes import SETTINGS, console_scenes, device_scenes
from tests.browser.sitting import NAMES, Sitting

SCENES = {"device": device_scenes, "console": console_scenes}
LONG_NAMES = [f"{name} Константинова"[:20] for name in NAMES]


@pytest.fixture
def server(lasting_server):
    return lasting_server


@pytest.mark.parametrize(("way", "last"), [("device", "verdict"), ("console", "undo-warning")])
def test_every_screen_is_accessible_in_both_themes_and_fits(devices, way, last):
    with Sitting(devices, way, LONG_NAMES[:6], **SETTINGS) as game:
        found = {name: flaws(game.page) for name in SCENES[way](game)}
    assert list(found)[-1] == last
    assert {name: each for name, each in found.items() if each} == {}


@pytest.mark.parametrize("way", SCENES)
def test_so_are_those_that_a_laptop_lays_out_differently(devices, way):
    wanted = {"call", "morning", "hands"}
    with Sitting(devices, way, LONG_NAMES[:6], "laptop", "en-US", **SETTINGS) as game:
        found = {name: flaws(game.page) for name in SCENES[way](game) if name in wanted}
    assert found == {name: [] for name in wanted}


@pytest.mark.parametrize("way", ["device", "console"])
def test_thirty_seats_are_one_tap_away_on_a_small_phone(devices, way):
    names = [f"Игрок {letter}" for letter in "АБВГДЕЖЗИКЛМНОПРСТУФХЦЧШЩЭЮЯЙЫ"]
    with Sitting(devices, way, names, real_cards=False, **SETTINGS) as game:
        game.command("start")
        game.skip_to("call", "commissar")
        game.seat(30).wait_for()
        assert game.page.locator(".board").evaluate("box => box.scrollHeight - box.clientHeight") == 0
        assert min(game.seat(30).bounding_box()[side] for side in ("width", "height")) >= 44
