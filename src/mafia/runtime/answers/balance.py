"""The lobby's advice on a deck."""

from msgspec.structs import replace

from mafia.bots.balance import BalanceAnswer, BalanceQuery, advise
from mafia.rules import Refusal, own_cards, refuse_deck


def balance(query: BalanceQuery) -> BalanceAnswer | Refusal:
    if isinstance(own := own_cards(query.own), Refusal):
        return own
    if refusal := refuse_deck(query.deck, own):
        return refusal
    advice = advise(replace(query, own=own))
    return BalanceAnswer(advice.chance, advice)
