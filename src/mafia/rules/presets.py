"""The two rulebooks, each as a value of the house rules and a recommended deck."""

from collections.abc import Callable
from typing import Literal

from msgspec import Struct
from msgspec.structs import asdict

from mafia.rules.deck import Deck, fill_deck
from mafia.rules.house import HouseRules
from mafia.rules.roles import Role

PresetName = Literal["classic", "gangster"]


class Preset(Struct, frozen=True):
    rules: HouseRules
    cards: Callable[[int], Deck]
    """Every card but the citizens, for a number of players."""

    def deck(self, players: int) -> dict[Role, int]:
        return fill_deck(self.cards(players), players)

    def amendments(self, rules: HouseRules) -> dict[str, str | bool]:
        """The house rules that differ from the book's."""
        if rules == self.rules:
            return {}
        return {key: value for key, value in asdict(rules).items() if value != getattr(self.rules, key)}


def _classic_cards(players: int) -> Deck:
    return {
        Role.MAFIA: max(1, players // 4),
        Role.COMMISSAR: int(players >= 5),
        Role.DOCTOR: int(players >= 6),
        Role.MISTRESS: int(players >= 9),
        Role.MANIAC: int(players >= 10),
    }


def _gangster_cards(players: int) -> Deck:
    gangster = int(players >= 12)
    return {
        Role.MAFIA: max(1, players // 3 - gangster),
        Role.GANGSTER: gangster,
        Role.DOCTOR: int(players >= 6),
        Role.COMMISSAR: int(players >= 9),
        Role.MISTRESS: int(players >= 12),
    }


CLASSIC = Preset(
    HouseRules(
        first_night="quiet",
        alternate_nights=False,
        doctor_saves="one_attack",
        doctor_repeat=False,
        doctor_self="unlimited",
        mistress="silence",
        call_order="maniac_second",
        ballot="nominated",
        abstain=False,
        second_tie="arbiter",
        mafia_wins="wipeout",
        maniac_wins="duel",
        reveal=True,
        announce_saved=False,
        dead_watch=True,
    ),
    _classic_cards,
)

GANGSTER = Preset(
    HouseRules(
        first_night="full",
        alternate_nights=True,
        doctor_saves="any",
        doctor_repeat=True,
        doctor_self="once",
        mistress="alibi",
        call_order="maniac_last",
        ballot="open",
        abstain=True,
        second_tie="nobody",
        mafia_wins="parity",
        maniac_wins="alone",
        reveal=True,
        announce_saved=True,
        dead_watch=False,
    ),
    _gangster_cards,
)

PRESETS: dict[PresetName, Preset] = {"classic": CLASSIC, "gangster": GANGSTER}
