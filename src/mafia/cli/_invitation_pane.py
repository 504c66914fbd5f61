"""The part of the desktop app's window that invites friends from other cities."""

import tkinter as tk
from collections.abc import Callable
from contextlib import suppress
from tkinter import messagebox, ttk
from typing import TYPE_CHECKING

import segno

from mafia.locales import Language, words

if TYPE_CHECKING:
    from mafia.cli._inviting import Invitation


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
        self._switch = ttk.Button(buttons, command=self._toggle)
        self._copier = ttk.Button(buttons, command=self._copy)
        self._qr.grid(row=0, column=0, rowspan=2, sticky="nw", padx=(0, "12p"), pady=(0, "8p"))
        self._text.grid(row=0, column=1, sticky="nw", pady=(0, "8p"))
        self._advice.grid(row=1, column=1, sticky="nw", pady=(0, "8p"))
        buttons.grid(row=2, column=0, columnspan=2, sticky="w")
        self._switch.grid(row=0, column=1)
        self._copier.grid(row=0, column=0, padx=(0, "8p"))

    def draw(self, invitation: "Invitation") -> None:
        if invitation == self._drawn:
            return
        self._drawn, width = invitation, "290p" if invitation.link else "400p"
        self._text.configure(text=invitation.text, wraplength=width)
        self._advice.configure(text=invitation.advice, wraplength=width)
        self._switch["text"] = self._say("tunnel-close" if invitation.wanted else "tunnel-invite")
        self._copier["text"] = self._say("tunnel-copy")
        if invitation.link:
            scale = max(3, round(self.winfo_fpixels("3p")))
            png = segno.make_qr(invitation.link).png_data_uri(scale=scale, border=3)
            self._qr["image"] = self._picture = tk.PhotoImage(data=png.partition(",")[2])
        parts = {self._qr: invitation.link, self._advice: invitation.advice, self._copier: invitation.to_copy}
        for part, content in parts.items():
            part.grid() if content else part.grid_remove()

    def _toggle(self) -> None:
        assert self._drawn
        if not self._drawn.wanted:
            self.turn(True)
            return
        with suppress(tk.TclError):  # The host may quit while the question is open.
            if messagebox.askokcancel(self._say("product"), self._say("tunnel-close-sure"), default="cancel"):
                self.turn(False)

    def _copy(self) -> None:
        assert self._drawn
        self.clipboard_clear()
        self.clipboard_append(self._drawn.to_copy)
        self._copier["text"] = self._say("tunnel-copied")

    def _say(self, message: str) -> str:
        return words(self._language, message)
