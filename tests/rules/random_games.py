"""Random legal games, over every mix of house rules, with removals and rulings."""

from collections import Counter
from typing import get_args

from hypothesis import HealthCheck, settings
from hypothesis import strategies as st

from mafia.rules import (
    HOUSE_RULE_VALUES,
    Action,
    Arbitration,
    BestMove,
    Confirmation,
    Correction,
    Decree,
    Forfeit,
    Game,
    HouseRules,
    Night,
    Nominations,
    Poll,
    Removal,
    Role,
    Show,
    Totals,
    Verdict,
    Votes,
    deal,
    play,
    refuse_deck,
    shuffle,
)
from mafia.rules.best_move import best_mover
from mafia.rules.day import refuse_naming, refuse_showing, voters
from mafia.rules.moves import DecreeKind
from mafia.rules.night import refuse_night_choice
from mafia.rules.night.limits import refuse_together
from tests.rules.own import random_own

SINGLES = tuple(role for role in Role if role not in (Role.CITIZEN, Role.MAFIA))
house_rules = st.builds(HouseRules, **{key: st.sampled_from(v) for key, v in HOUSE_RULE_VALUES.items()})
chances = st.randoms(use_true_random=True)


def seeded(examples):
    return settings(
        max_examples=examples,
        derandomize=True,
        deadline=None,
        database=None,
        suppress_health_check=[HealthCheck.too_slow],
    )


def random_deck(chance, own=()):
    cards = [*SINGLES, *(card.id for card in own)]
    while True:
        most = chance.choice([3, 6, 6, 20])
        deck = Counter(chance.choices(cards, k=chance.randint(0, 9)))
        deck.update({Role.MAFIA: chance.randint(0, most // 2), Role.CITIZEN: chance.randint(0, most)})
        if not refuse_deck(deck, own):
            return dict(deck)


def _choices(game, chance, refuse, keenness):
    pairs = [(seat, chance.choice(game.alive)) for seat in game.alive if chance.random() < keenness]
    chance.shuffle(pairs)
    return tuple(pair for pair in pairs if not refuse(game, *pair))


def _ruling(game, chance):
    kind = chance.random()
    if kind < 0.45:
        return Removal(
            chance.choice(game.candidates or game.alive),
            late=game.phase == "night" and kind < 0.1,
            evening=kind < 0.2,
        )
    if kind < 0.65 or game.blasts:
        return Decree(chance.choice(get_args(DecreeKind)), chance.choice(game.alive))
    if kind < 0.8 and game.phase != "night":
        return Verdict(chance.choice([None, *game.alive]))
    one, other = chance.sample(game.seats, 2)
    return Correction(((one, game.first_roles[other - 1]), (other, game.first_roles[one - 1])))


def _own_choices(game, chance, seat):
    card = game.card(seat)
    abilities = chance.sample(card.abilities, 1) if card.either and card.abilities else card.abilities
    earlier = []
    for ability in abilities:
        targets = chance.sample(game.alive, min(ability.targets, len(game.alive)))
        made = [Action(seat, target, ability.id) for target in targets]
        if not (
            any(refuse_night_choice(game, *one) for one in made)
            or refuse_together(game, seat, earlier + made)
        ):
            earlier += made
            yield from made


def _night(game, chance):
    seats = chance.sample(game.alive, len(game.alive) * chance.choice([0, 1, 1]))
    choices = tuple(choice for seat in seats for choice in _own_choices(game, chance, seat))
    removed = [out.seat for out in game.outs if out.round == game.round]
    for seat in game.alive if removed else ():
        for ability in game.card(seat).abilities:
            others = (choice for choice in choices if choice.actor != seat)
            answered = Night((*others, Action(seat, removed[0], ability.id)), answered=(seat,))
            if ability.learns and isinstance(play(game, answered), Game):
                return answered
    return Night(choices)


def _vote(game, chance):
    front = chance.sample(game.candidates, 2)
    weights = voters(game)
    cast = chance.sample(
        list(weights), chance.choice([len(weights), len(weights) // 2 * 2, min(2, len(weights)), 0])
    )
    tie = chance.random() < 0.6
    pairs = tuple((seat, front[n % 2] if tie else chance.choice(front)) for n, seat in enumerate(cast))
    if chance.random() < 0.2:
        return Totals(tuple((seat, sum(target == seat for _, target in pairs)) for seat in front))
    return Votes(pairs)


def _confirmation(game, chance):
    said = {seat: chance.choice("yyn-") for seat in voters(game)}
    yes, no = (tuple(seat for seat in said if said[seat] == word) for word in "yn")
    return Totals(((game.candidates[0], len(yes)),)) if chance.random() < 0.2 else Confirmation(yes, no)


def _showings(game):
    holders = (seat for seat in game.alive if game.card(seat).shows)
    return [Show(seat, to) for seat in holders for to in game.alive if not refuse_showing(game, seat, to)]


def random_move(game, chance):
    if (mover := best_mover(game)) and chance.random() < 0.7:
        return BestMove(mover, tuple(chance.sample(game.seats, chance.randint(0, 3))))
    if chance.random() < 0.003:
        return Forfeit(chance.choice(game.seats))
    if game.alive and chance.random() < 0.15:
        return _ruling(game, chance)
    match game.phase:
        case "night":
            return _night(game, chance)
        case "blast":
            return Show(game.blasts[0], chance.choice([None, *game.alive]))
        case "confirm" | "lift":
            return _confirmation(game, chance)
        case "discussion" if chance.random() < 0.4 and (showings := _showings(game)):
            return chance.choice(showings)
        case "discussion" if game.rules.ballot == "open":
            return Nominations()
        case "discussion":
            return Nominations(_choices(game, chance, refuse_naming, chance.random()))
        case "poll":
            named = [pair for _ in range(2) for pair in _choices(game, chance, refuse_naming, 0.4)]
            return Poll(tuple(dict.fromkeys(named)))
        case "arbiter":
            return Arbitration(chance.choice([None, *game.candidates]) if game.arbiter else None)
    return _vote(game, chance)


def positions(rules, chance):
    """Every position of one random game, from the deal to the end."""
    own = random_own(chance, 6) if chance.random() < 0.25 else ()
    game = deal(rules, shuffle(random_deck(chance, own), chance), own)
    yield game
    while not game.winner:
        move = random_move(game, chance)
        game = play(game, move)
        assert isinstance(game, Game), (move, game)
        yield game
