"""The desktop app's window. No route stops the host, so only whoever sits at this computer can."""

import os
import sys
import tkinter as tk
from collections.abc import Callable
from pathlib import Path
from threading import Event, Thread
from tkinter import font, ttk
from typing import TYPE_CHECKING, NamedTuple

import typer

from mafia.cli._invitation_pane import InvitationPane
from mafia.locales import Language, words

# The window must open even where the server cannot be imported, to say so.
if TYPE_CHECKING:
    from mafia.cli._inviting import Invitation

_NIGHT, _RAISED, _EDGE, _INK, _MUTED, _RED = "#0d1220", "#202a44", "#66718f", "#f3ead8", "#a6aab8", "#c8322b"


class _Notice(NamedTuple):
    title: str
    text: str = ""
    hint: str = ""
    open_page: Callable[[], None] | None = None


class Window:
    """Hidden until it has something to say. Any thread may call `ready`, `invite`, `fail` and `quit`."""

    def __init__(self, language: Language, folder: Path | None = None) -> None:
        self.quitting, self.failed = Event(), False
        self._language, self._folder = language, folder
        self._notice: _Notice | None = None
        self._drawn: _Notice | None = None
        self._invitation: Invitation | None = None
        if sys.platform == "win32":
            from ctypes import windll

            windll.user32.SetProcessDPIAware()  # Or Windows would stretch and blur it.
        self._root = root = tk.Tk(className="Mafia")
        root.withdraw()
        root.resizable(False, False)
        root.protocol("WM_DELETE_WINDOW", self.quit)
        if sys.platform == "darwin":
            root.createcommand("::tk::mac::Quit", self.quit)
            # A second double click starts no second process there.
            root.createcommand("::tk::mac::ReopenApplication", self._reopen)
        self._icon = tk.PhotoImage(file=Path(__file__).with_name("icon.png"))
        if sys.platform != "darwin":  # The Dock has the large one.
            root.iconphoto(True, self._icon)
        self._lay_out()

    def ready(self, text: str, hint: str, open_page: Callable[[], None]) -> None:
        self._notice = _Notice("desktop-ready", text, hint, open_page)

    def invite(self, invitation: "Invitation", turn: Callable[[bool], object]) -> None:
        self._pane.turn, self._invitation = turn, invitation

    def fail(self, text: str, hint: str = "", title: str = "desktop-failed") -> None:
        """The window then stays until it is closed, even if the fault came while quitting."""
        self.quitting.clear()
        self.failed, self._notice = True, _Notice(title, text, hint)

    def quit(self) -> None:
        self.quitting.set()

    def run(self, work: Callable[[], None]) -> None:
        """macOS wants the window on the main thread, and dragging it must not hold up a game."""
        thread = Thread(target=work, name="host")

        def look() -> None:
            if not thread.is_alive() and (self.quitting.is_set() or not self.failed):
                self._root.destroy()
                return
            self._root.after(100, look)
            if self._invitation:
                self._pane.draw(self._invitation)
            if self._notice:
                self._draw(_Notice("desktop-stopping") if self.quitting.is_set() else self._notice)

        thread.start()
        self._root.after(0, look)
        try:
            self._root.mainloop()
        finally:
            self.quit()
            thread.join()

    def _lay_out(self) -> None:
        family = font.nametofont("TkDefaultFont").actual("family")
        style = ttk.Style()
        style.theme_use("clam")
        style.configure(".", background=_NIGHT, foreground=_INK, font=(family, 12), focuscolor=_INK)
        for name, colour in (("TButton", _RAISED), ("Main.TButton", _RED)):
            edges = dict.fromkeys(("background", "lightcolor", "darkcolor", "bordercolor"), colour)
            style.configure(name, padding="12p 8p", width=0, **edges)
            style.map(name, background=[], lightcolor=[], darkcolor=[], bordercolor=[("active", _EDGE)])
        frame = ttk.Frame(padding="15p")
        frame.pack()
        self._title = ttk.Label(frame, image=self._icon, compound="left", font=(family, 18, "bold"))
        self._text = ttk.Label(frame, wraplength="400p")
        self._hint = ttk.Label(frame, wraplength="400p", foreground=_MUTED)
        for label in (self._title, self._text, self._hint):
            label.pack(anchor="w", pady=(0, "12p"))
        self._pane = InvitationPane(frame, self._language, _MUTED)
        self._open = ttk.Button(frame, text=self._say("desktop-open"), style="Main.TButton")
        self._files = ttk.Button(frame, text=self._say("desktop-folder"), command=self._show_folder)
        self._quit = ttk.Button(frame, command=self.quit)
        self._quit.pack(side="right", padx=("24p", 0))

    def _draw(self, notice: _Notice) -> None:
        if notice == self._drawn:
            return
        self._root.title(f"{self._say('product')} — {self._say(notice.title)}")
        self._title["text"] = f" {self._say(notice.title)}"
        self._text["text"], self._hint["text"] = notice.text, notice.hint
        self._quit["text"] = self._say("desktop-close" if self.failed else "desktop-quit")
        if notice.open_page:
            self._open["command"] = notice.open_page
            self._open.pack(side="left", padx=(0, "8p"))
            self._pane.pack(after=self._hint, anchor="w", pady=(0, "20p"))
        else:
            self._pane.pack_forget()
            self._open.pack_forget()
        if self._folder and self._folder.is_dir():
            self._files.pack(side="left")
        if not self._drawn or self.failed:
            self._root.deiconify()
        self._drawn = notice

    def _say(self, message: str) -> str:
        return words(self._language, message)

    def _show_folder(self) -> None:
        if sys.platform == "win32":
            os.startfile(str(self._folder))
        else:
            typer.launch(str(self._folder))

    def _reopen(self) -> None:
        self._root.deiconify()
        if self._drawn and self._drawn.open_page:
            self._drawn.open_page()
