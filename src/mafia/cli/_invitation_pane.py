"""The part of the desktop app's window that invites friends from other cities."""

import tkinter as tk
from collections.abc import Callable
from tkinter import messagebox, ttk

import segno

from mafia.cli._inviting import INSTALL, Invitation, sentence
from mafia.locales import Language, words


class InvitationPane(ttk.Frame):
    def __init__(self, parent: tk.Misc, language: Language, muted: str) -> None:
        super().__init__(parent)
        self._language = language
        self._drawn: Invitation | None = None
        self.turn: Callable[[bool], object] = lambda on: None
        """Opens or closes the tunnel."""
        self._picture = tk.PhotoImage()
        self._qr = ttk.Label(self)
        self._text = ttk.Label(self)
        self._advice = ttk.Label(self, foreground=muted)
        buttons = ttk.Frame(self)
        self.switch = ttk.Button(buttons, command=self._switch)
        self.copy = ttk.Button(buttons, command=self._copy)
        self._qr.grid(row=0, column=0, rowspan=2, sticky="nw", padx=(0, "12p"), pady=(0, "8p"))
        self._text.grid(row=0, column=1, sticky="nw", pady=(0, "8p"))
        self._advice.grid(row=1, column=1, sticky="nw", pady=(0, "8p"))
        buttons.grid(row=2, column=0, columnspan=2, sticky="w")
        self.switch.grid(row=0, column=1)
        self.copy.grid(row=0, column=0, padx=(0, "8p"))

    def draw(self, invitation: Invitation) -> None:
        if invitation == self._drawn:
            return
        self._drawn, name = invitation, invitation.state.name
        width = "290p" if name == "open" else "400p"
        self._text.configure(
            text=sentence(self._language, invitation.state, invitation.link), wraplength=width
        )
        advice = "tunnel-moved" if invitation.moved else "tunnel-advice"
        self._advice.configure(text=self._say(advice), wraplength=width)
        self.switch["text"] = self._say("tunnel-invite" if name in ("off", "missing") else "tunnel-close")
        self.copy["text"] = self._say("tunnel-copy")
        if name == "open":
            scale = max(3, round(self.winfo_fpixels("3p")))
            png = segno.make_qr(invitation.link).png_data_uri(scale=scale, border=3)
            self._qr["image"] = self._picture = tk.PhotoImage(data=png.partition(",")[2])
        for part, shown in (
            (self._qr, name == "open"),
            (self._advice, name == "open"),
            (self.copy, name in ("open", "missing")),
        ):
            part.grid() if shown else part.grid_remove()

    def _switch(self) -> None:
        assert self._drawn
        if self._drawn.state.name in ("off", "missing"):
            self.turn(True)
        elif messagebox.askokcancel(self._say("product"), self._say("tunnel-close-sure"), default="cancel"):
            self.turn(False)

    def _copy(self) -> None:
        assert self._drawn
        self.clipboard_clear()
        self.clipboard_append(self._drawn.link if self._drawn.state.name == "open" else INSTALL)
        self.copy["text"] = self._say("tunnel-copied")

    def _say(self, message: str) -> str:
        return words(self._language, message)
