"""A game's state."""

from collections.abc import Iterable
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from mafia.rules import events as ev
from mafia.rules.cards import Card
from mafia.rules.catalogue import cards_in
from mafia.rules.house import HouseRules
from mafia.rules.roles import Role, Seat, Team, Winner

Fate = Literal["killed", "jailed", "removed"]


class Out(Struct, frozen=True):
    seat: Seat
    fate: Fate
    round: int


class Game(Struct, frozen=True):
    deal: ev.Dealt
    rules: HouseRules
    roles: tuple[Role, ...]
    """The cards by seat, as they are now."""
    first_roles: tuple[Role, ...]
    """The deal's, unless a host has corrected one."""
    cards: tuple[Card, ...]
    """Each card that has been or can come in play, once."""
    hands: tuple[Card, ...]
    """What `roles` names."""
    alive: tuple[Seat, ...]
    round: int = 1
    phase: ev.Phase = "night"
    candidates: tuple[Seat, ...] = ()
    statuses: tuple[ev.Status, ...] = ()
    silenced: tuple[Seat, ...] = ()
    outs: tuple[Out, ...] = ()
    """Who has left, in order."""
    winner: Winner | None = None
    history: tuple[ev.Event, ...] = ()
    watched: tuple[Seat, ...] = ()
    """Who was already watching when a card was corrected, and so cannot become the arbiter through it."""
    quiet_start: bool = False
    shown: tuple[tuple[Seat, Role], ...] = ()
    """The cards that have been turned face up for their power."""
    blasts: tuple[Seat, ...] = ()
    """Who has gone out, and has yet to say whom they take along."""

    @classmethod
    def dealt(cls, deal: ev.Dealt) -> "Game":
        if not deal.cards:
            deal = replace(deal, cards=cards_in(deal.rules, deal.roles))
        hands, seats = hands_of(deal.cards, deal.roles), tuple(range(1, len(deal.roles) + 1))
        return cls(deal, deal.rules, deal.roles, deal.roles, deal.cards, hands, seats, quiet_start=deal.quiet)

    @property
    def seats(self) -> range:
        return range(1, len(self.roles) + 1)

    def role(self, seat: Seat) -> Role:
        return self.roles[seat - 1]

    def card(self, seat: Seat) -> Card:
        return self.hands[seat - 1]

    def team(self, seat: Seat) -> Team:
        return self.hands[seat - 1].team

    def first_card(self, seat: Seat) -> Card:
        return next(card for card in self.cards if card.id == self.first_roles[seat - 1])

    def after(self, card: Card) -> list[Card]:
        """The cards that this one can secretly become in this game."""
        later = card.leads_to
        return [other for other in self.cards if other.id in later] if later else []

    @property
    def own(self) -> tuple[Card, ...]:
        """The table's own cards."""
        return tuple(card for card in self.cards if card.face)

    def members(self, team: Team) -> tuple[Seat, ...]:
        """A team's seats, living or not."""
        return tuple(seat for seat, card in enumerate(self.hands, 1) if card.team == team)

    def owns(self, seat: Seat, status: ev.Status) -> bool:
        """Whether this player left the status. That of an only copy follows it through a correction."""
        roles, card = self.roles, status.card
        if roles[seat - 1] != card:
            return False
        return status.source == seat or (roles[status.source - 1] != card and roles.count(card) == 1)

    def under(self, kind: ev.StatusKind) -> set[Seat]:
        return {status.seat for status in self.statuses if status.kind == kind}

    def left_by(self, seat: Seat, kind: ev.StatusKind, ability: str) -> list[Seat]:
        """The seats on which this player's ability has left such a status."""
        return [
            s.seat for s in self.statuses if s.kind == kind and s.ability == ability and self.owns(seat, s)
        ]

    @property
    def marks(self) -> ev.Marks:
        heals = {(card.id, one.id) for card in self.cards for one in card.abilities if one.heals}
        shown = (s for s in self.statuses if s.kind not in ("chosen", "self") or (s.card, s.ability) in heals)
        on = {status.kind: status.seat for status in shown}
        return ev.Marks(on.get("chosen"), "self" in on, on.get("silent"), on.get("alibi"), on.get("bond"))

    @property
    def winners(self) -> tuple[Seat, ...]:
        """The winning team, living or not, less anyone who was removed; and whoever has won by jail."""
        fates = {out.seat: out.fate for out in self.outs}
        return tuple(
            seat
            for seat, card in enumerate(self.hands, 1)
            if (card.wins == "team" and card.team == self.winner and fates.get(seat) != "removed")
            or card.wins == fates.get(seat)
        )

    @property
    def quiet_night(self) -> bool:
        return self.round == 1 and self.quiet_start

    @property
    def arbiter(self) -> Seat | None:
        """The town player who went out last, where the rules give them the second tie."""
        if self.rules.second_tie == "arbiter":
            for out in reversed(self.outs):
                if out.fate != "removed" and self.hands[out.seat - 1].of_town:
                    return None if out.seat in self.watched else out.seat
        return None


def hands_of(cards: Iterable[Card], roles: Iterable[Role]) -> tuple[Card, ...]:
    return tuple(map({card.id: card for card in cards}.__getitem__, roles))
