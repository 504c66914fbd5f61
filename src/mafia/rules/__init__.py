"""The game of Mafia: pure, immutable, with no clock and no input or output.

`deal` makes a `Game`, and `play` gives the game after a move. Both return a `Refusal` for what the
rules forbid.
"""

from mafia.rules.cards import Ability, Card, Face, Showing
from mafia.rules.catalogue import TEAM, as_written, cards_in, library, own_cards
from mafia.rules.deck import Deck, deck_of, fill_deck, refuse_deck, shuffle
from mafia.rules.engine import deal, play
from mafia.rules.folding import apply
from mafia.rules.game import Game, Out
from mafia.rules.house import HOUSE_RULE_VALUES, HouseRules
from mafia.rules.moves import (
    Action,
    Arbitration,
    BestMove,
    Confirmation,
    Correction,
    Decree,
    Forfeit,
    Move,
    Night,
    Nominations,
    Poll,
    Removal,
    Show,
    Totals,
    Verdict,
    Votes,
)
from mafia.rules.presets import CLASSIC, GANGSTER, PRESETS, Level, Preset, PresetName
from mafia.rules.refusal import Refusal
from mafia.rules.roles import DRAW, FILLER, TEAMS, TOWN, Pair, Role, Seat, Team, Winner, in_order

__all__ = [
    "CLASSIC",
    "DRAW",
    "FILLER",
    "GANGSTER",
    "HOUSE_RULE_VALUES",
    "PRESETS",
    "TEAM",
    "TEAMS",
    "TOWN",
    "Ability",
    "Action",
    "Arbitration",
    "BestMove",
    "Card",
    "Confirmation",
    "Correction",
    "Deck",
    "Decree",
    "Face",
    "Forfeit",
    "Game",
    "HouseRules",
    "Level",
    "Move",
    "Night",
    "Nominations",
    "Out",
    "Pair",
    "Poll",
    "Preset",
    "PresetName",
    "Refusal",
    "Removal",
    "Role",
    "Seat",
    "Show",
    "Showing",
    "Team",
    "Totals",
    "Verdict",
    "Votes",
    "Winner",
    "apply",
    "as_written",
    "cards_in",
    "deal",
    "deck_of",
    "fill_deck",
    "in_order",
    "library",
    "own_cards",
    "play",
    "refuse_deck",
    "shuffle",
]  # fmt: skip
