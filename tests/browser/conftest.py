import pytest
from playwright.sync_api import sync_playwright

from tests.browser.kit import Devices, Server, launch
from tests.browser.party import NAMES, Party


# For a module only: while Playwright's loop runs, no asyncio test can.
@pytest.fixture(scope="module")
def browser():
    with sync_playwright() as playwright:
        chromium = launch(playwright)
        yield chromium
        chromium.close()


@pytest.fixture
def server(tmp_path):
    server = Server(tmp_path / "data")
    server.start()
    yield server
    server.kill()


@pytest.fixture(scope="module")
def lasting_server(tmp_path_factory):
    """For a module whose tests leave the server running, and so need not each start one."""
    server = Server(tmp_path_factory.mktemp("data"))
    server.start()
    yield server
    server.kill()


@pytest.fixture
def devices(browser, server):
    devices = Devices(browser, server)
    yield devices
    devices.close()
    assert devices.faults == []


@pytest.fixture
def gather(server):
    """Makes a `Party` of so many players, or of these names."""
    parties = []

    def gather(players, way="table", **settings):
        names = NAMES[:players] if isinstance(players, int) else players
        parties.append(Party(server, names, way, **settings))
        return parties[-1]

    yield gather
    for party in parties:
        party.close()
