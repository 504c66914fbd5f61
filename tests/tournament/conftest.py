from tests.browser.conftest import browser, devices, server

__all__ = ["browser", "devices", "server"]
