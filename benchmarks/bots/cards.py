"""Each card's smart holder against one who uses its power at random, on the same deals."""

from random import Random

from benchmarks.bots.play import Runner
from benchmarks.bots.report import gain, heading, row, share
from mafia.bots import Agent, Picks
from mafia.bots.abilities import asked_for
from mafia.bots.match import Match
from mafia.bots.random_play import RandomAgent
from mafia.bots.smart import Smart
from mafia.host import Question
from mafia.rules import FILLER, GANGSTER, Card, Role, Seat, fill_deck, library, refuse_deck

PLAYERS = 10
RULES = GANGSTER.rules
USUAL = {Role("mafia"): 3, Role("commissar"): 1, Role("doctor"): 1}


class Aimless(Smart):
    """Talks and votes as `smart` does, and leaves its card's own power to chance."""

    def __init__(self, chance: Random) -> None:
        super().__init__(chance)
        self._dice = RandomAgent(chance)

    def show(self, question: Question) -> Seat | None:
        self._dice.table = self.table
        return self._dice.show(question)

    def choose(self, question: Question) -> Picks | None:
        card = self.mind.card
        ability = asked_for(card, question)
        if question.kind == "blast" or (ability and ability.call == card.id):
            self._dice.table, self._dice.me = self.table, self.me
            return self._dice.choose(question)
        return super().choose(question)


def has_choice(card: Card) -> bool:
    return bool(card.shows) or any(ability.call == card.id for ability in card.abilities)


def deck_for(card: Card) -> dict[Role, int]:
    """The usual deck with this card in it. A killer takes the place of one of the mafia."""
    cards = library()
    deck = {
        role: n for role, n in USUAL.items() if not (card.unique and cards[role].only_one == card.only_one)
    }
    if card.id not in deck:
        deck[Role("mafia")] -= card.team != cards[FILLER].team
        deck[card.id] = 2 if card.gang and card.team != cards[Role("mafia")].team else 1
    deck = fill_deck(deck, PLAYERS)
    assert not refuse_deck(deck)
    return deck


def wins(card: Card, holder: type[Agent], seeds: list[str]) -> list[bool]:
    deck, results = deck_for(card), []
    for seed in seeds:
        game = Match(RULES, deck, lambda _, role: holder if role == card.id else Smart, seed).play().room.game
        results.append(game.first_roles.index(card.id) + 1 in game.winners)
    return results


def cards(run: Runner) -> None:
    """A card that has no choice of its own is set against a holder who plays wholly at random."""
    seeds = run.seeds()
    for title, baseline, chooses in (("a power", Aimless, True), ("no choice", RandomAgent, False)):
        heading(f"a card with {title}", "random holder wins, %", "smart holder wins, %", "gain")
        for card in library(RULES).values():
            if has_choice(card) == chooses and card.id != FILLER:
                before, after = (wins(card, holder, seeds) for holder in (baseline, Smart))
                row(card.id, share(before), share(after), gain(after, before))
