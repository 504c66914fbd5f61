"""The parts that a deck's cards play, told from their teams and abilities."""

from collections import Counter
from collections.abc import Callable
from functools import cache, lru_cache

from mafia.bots.abilities import attacks
from mafia.rules import TEAMS, TOWN, Ability, Card, Deck, HouseRules, Role, Team, Winner, library
from mafia.rules.effects import Disguise, Learn
from mafia.rules.ending import winner_among


class Parts:
    """Bots know three sides: the town, the gangs taken together, and a loner, who is of neither."""

    def __init__(self, rules: HouseRules, deck: Deck, own: tuple[Card, ...] = ()) -> None:
        self.rules, self.deck, self.cards = rules, deck, library(rules, own)
        dealt = [card for role, card in self.cards.items() if deck.get(role)]
        self._cast_town([card for card in dealt if card.of_town])
        self.unguarded = rules.in_turn and not any(role in deck for role in self.healers)
        """With one speech a day and no healer, a detective is slow to come out, and is soon shot."""
        self.loners = tuple(card.id for card in dealt if card.team != TOWN and not card.gang)
        self.martyrs = tuple(card.id for card in dealt if card.wins == "jailed")
        self._cast_gangs(dealt)
        effects = (ability.effect for card in dealt for ability in card.abilities)
        self.disguises = Counter(TEAMS[effect.team].gang for effect in effects if type(effect) is Disguise)
        """How many abilities can make a check say each answer."""
        self.deceives = bool(self.disguises or self.recruits) or any(card.looks for card in dealt)
        self.sought_by, self.winner = cache(self._sought_by), cache(self._winner)

    def _cast_town(self, town: list[Card]) -> None:
        self.heirs = {card.id: heir.id for card in town for heir in town if card.answers_to(heir.succeeds)}
        """Which card's holder takes each card over. He is still known by the one that he was dealt."""
        checkers = self._town_cards(lambda ability: ability.checks)
        aides = (
            card.id
            for card in town
            for role in checkers
            if self.cards[role].answers_to(card.hears) or self.heirs.get(role) == card.id
        )
        self.detectives = tuple(dict.fromkeys((*checkers, *aides)))
        """Whoever learns sides. The deck's come first, but a person may report a check with none in it."""
        self.healers = self._town_cards(lambda ability: ability.heals)
        learners = (card.id for card in town if any(one.learns for one in card.abilities))
        self.informers = tuple(role for role in learners if role not in self.detectives)
        """They learn what no statement can report, so they name a suspect with their claim."""
        active = (card.id for card in town if card.abilities)
        gifted = (card.id for card in town if card.shows or card.survives or card.looks or card.succeeds)
        able = dict.fromkeys((*self.detectives, *self.healers, *active, *gifted))
        self.powers = tuple(role for role in able if self.deck.get(role, 0) < 2)
        """The town's single cards, which are worth claiming. The most valuable come first."""
        self.copies = tuple(role for role in able if role not in self.powers)
        """The powers that several hold, so that one claim does not contest another."""
        self.town_guns = tuple(card.id for card in town if any(map(attacks, card.abilities)))

    def _cast_gangs(self, dealt: list[Card]) -> None:
        members = [card for card in dealt if card.gang for _ in range(self.deck[card.id])]
        self.gangs = Counter(card.team for card in members)
        self.gang, self.gang_cards = members[0].team, len(members)
        self.kinship = sum(size * size for size in self.gangs.values()) / self.gang_cards**2
        """The chance that two members are of the same gang."""
        guns = sum(attacks(one) and not one.of_gang for card in members for one in card.abilities)
        self.gang_shots = len(self.gangs) + guns
        self.recruits: dict[Role, Team] = {
            card.id: self.cards[role].team
            for card in dealt
            for role in card.leads_to
            if not card.gang and self.cards[role].team in self.gangs
        }
        """The cards that can secretly join a gang, and which."""

    def _town_cards(self, fits: Callable[[Ability], bool]) -> tuple[Role, ...]:
        able = [role for role, card in self.cards.items() if card.of_town and any(map(fits, card.abilities))]
        return tuple([role for role in able if self.deck.get(role)] or able[:1])

    def _sought_by(self, role: Role) -> tuple[Role, ...]:
        """The deck's cards for which this one's question about a card or a team is answered yes."""
        asked = [one.effect for one in self.cards[role].abilities if type(one.effect) is Learn]
        return tuple(
            card.id
            for card in map(self.cards.__getitem__, self.deck)
            for question in asked
            if (question.what == "is" and card.answers_to(question.tag))
            or (question.what == "team" and card.team == question.tag and card.wins == "team")
        )

    def _winner(self, town: int, gang: int, loner: int) -> Winner | None:
        """None if the game can go on with these numbers. Rival gangs are taken to have a member each."""
        rivals = [team for team in self.gangs if team != self.gang][: max(0, gang - 1)]
        heads = {TOWN: town, self.gang: gang - len(rivals), **dict.fromkeys(rivals, 1)}
        heads.update((self.cards[role].team, loner) for role in self.loners[:1])
        return winner_among(self.rules, *[heads.get(team, 0) for team in TEAMS])


@lru_cache(maxsize=64)
def _parts(rules: HouseRules, cards: tuple[tuple[Role, int], ...], own: tuple[Card, ...]) -> Parts:
    return Parts(rules, dict(cards), own)


def parts_of(rules: HouseRules, deck: Deck, own: tuple[Card, ...] = ()) -> Parts:
    return _parts(rules, tuple(deck.items()), own)
