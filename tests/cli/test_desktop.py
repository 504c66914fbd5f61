"""What the desktop app tells its window. tests/app has the real window and the builds."""

import logging
from threading import Event

import pytest

from mafia.cli import _address_note, _hosting, _terminal, _usual_port, desktop
from mafia.cli._serve_options import Options
from mafia.cli._stores import StoreAddress
from mafia.locales import words
from mafia.server.store.folder import folder_lock
from mafia.server.web.listening import listen, listen_near


class Window:
    """Quits as soon as the host is ready."""

    def __init__(self):
        self.quitting, self.said = Event(), []

    def ready(self, text, hint, open_page):
        self.said += [text, hint]
        self.quitting.set()

    def invite(self, invitation, turn):
        pass

    def fail(self, text, hint="", title=""):
        self.said += [text, hint]


@pytest.fixture
def start(tmp_path, monkeypatch):
    def log_to(handler):
        monkeypatch.setattr(logging.getLogger("mafia"), "handlers", [handler])

    def start():
        window, options = (
            Window(),
            Options(language="ru", place=StoreAddress(tmp_path), host="127.0.0.1", bot_pace=1, tunnel=True),
        )
        desktop.App(options, 0, window).work()
        return window.said

    monkeypatch.setattr(desktop.webbrowser, "open", lambda url: False)
    monkeypatch.setattr(_terminal, "start_logging", log_to)
    for name in ("freeze", "set_threshold"):
        monkeypatch.setattr(_hosting.gc, name, lambda *_: None)
    return start


def test_a_damaged_file_is_named_with_a_way_out(start, tmp_path):
    (tmp_path / "rooms.sqlite3").write_text("cut")
    assert start() == [words("ru", "store-cut", place=str(tmp_path)), words("ru", "desktop-start-afresh")]


def test_a_folder_held_by_something_with_no_page_is_explained(start, tmp_path, monkeypatch):
    monkeypatch.setattr(desktop, "PATIENCE", 0)
    with folder_lock(tmp_path):
        assert start() == [words("ru", "store-in-use", place=str(tmp_path)), ""]


def test_with_no_browser_a_second_start_shows_the_address(start, tmp_path):
    with folder_lock(tmp_path), _address_note.left(tmp_path, "http://localhost:1"):
        assert start() == [words("ru", "desktop-no-browser", url="http://localhost:1"), ""]
    assert _address_note.read(tmp_path) is None


@pytest.mark.parametrize("note", [b"", b"http://localhost:77", b"notepad.exe\n", b"\xff\n"])
def test_a_note_that_is_half_written_or_no_address_is_not_opened(tmp_path, note):
    (tmp_path / _address_note.FILE).write_bytes(note)
    assert _address_note.read(tmp_path) is None


def test_a_crash_is_shown_and_logged_without_its_text_which_may_quote_a_card(start, tmp_path, monkeypatch):
    secret = "the cards"

    def crash(*_):
        raise KeyError(secret)

    monkeypatch.setattr(_usual_port, "listen_near", crash)
    assert start() == [words("ru", "desktop-crashed", cause="KeyError"), ""]
    log = (tmp_path / desktop.LOG).read_text(encoding="utf-8")
    assert ("KeyError" in log, secret in log) == (True, False)


def test_a_fault_that_the_host_outlives_is_shown(start, monkeypatch):
    async def broken(rooms):
        raise KeyError

    monkeypatch.setattr(desktop.webbrowser, "open", lambda url: True)
    monkeypatch.setattr(_terminal, "keep_awake", broken)
    address, hint = start()
    assert ("http://127.0.0.1:" in address, hint) == (True, words("ru", "desktop-fault", file=desktop.LOG))


@pytest.mark.parametrize("held", ["127.0.0.1", "::1"])
def test_a_port_at_which_localhost_is_another_program_is_passed_over(held):
    try:
        other = listen(held, 0)
    except OSError:
        pytest.skip("no IPv6")
    with other, listen_near("127.0.0.1", other.getsockname()[1]) as ours:
        assert ours.getsockname()[1] != other.getsockname()[1]


def test_the_app_keeps_to_its_first_port_and_says_so_when_it_cannot(tmp_path):
    def start():
        listener, warning = _usual_port.listen("ru", tmp_path, "127.0.0.1", asked)
        with listener:
            return listener.getsockname()[1], warning

    with listen("127.0.0.1", 0) as other:
        asked = other.getsockname()[1]
        first, warning = start()
    assert (first != asked, warning, start()) == (True, "", (first, ""))
    with listen("127.0.0.1", first):
        assert start()[1] == words("ru", "desktop-port-taken", port=str(first))
    assert start() == (first, "")
