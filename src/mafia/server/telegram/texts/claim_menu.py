"""Saying something by buttons, in the form that bots understand. A value is `<kind>` or `<kind>.<whom>`."""

from mafia.host import Me
from mafia.host import commands as cmd
from mafia.host.people.talk import REMARKS
from mafia.host.views.guide import guide_of
from mafia.server.telegram.api.buttons import Keyboard, brief, rows
from mafia.server.telegram.texts.wording import Wording

SHORT = {"claim": "role", "check-mafia": "black", "check-clean": "red"}
"""A button's data has little room."""
BY_KIND = {SHORT.get(remark.name, remark.name): remark for remark in REMARKS}


def read_claim(w: Wording, value: str) -> cmd.State | None:
    kind, _, whom = value.partition(".")
    if kind == "role":
        known = w.table.settings.library
        return next((cmd.State("claim", role=role) for role in known if brief(role) == whom), None)
    if kind in BY_KIND and whom.isdecimal():
        return cmd.State(BY_KIND[kind].kind, int(whom), mafia=BY_KIND[kind].mafia)
    return None


def claim_page(w: Wording, me: Me, kind: str) -> tuple[str, Keyboard]:
    """The same for every card: anyone may claim anything."""
    deck = guide_of(w.table).cards
    if kind == "role":
        buttons = [w.button(w("card-name", role=role), "claim", f"role.{brief(role)}") for role in deck]
    elif remark := BY_KIND.get(kind):
        players = w.table.players if remark.of_the_out else w.alive
        seats = [player.seat for player in players if player.seat != me.seat or remark.of_oneself]
        buttons = [w.button(w.label(seat), "claim", f"{kind}.{seat}") for seat in seats]
    else:
        kinds = [SHORT.get(remark.name, remark.name) for remark in guide_of(w.table).remarks]
        return w("tg-claim"), rows([w.button(w(f"tg-claim-{kind}"), "claim", kind) for kind in kinds], 1)
    return w(f"tg-claim-{kind}"), (*rows(buttons), (w.button(w("tg-button-back"), "claim", "back"),))
