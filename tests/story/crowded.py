"""Random games in which effects meet: most cards have a power, and many knock at one door."""

from collections import Counter

from mafia.rules import Game, Night, Role, deal, play, refuse_deck, shuffle
from tests.rules.own import random_own
from tests.rules.random_games import random_move


def crowded_game(rules, chance):
    own = random_own(chance, 5) if chance.random() < 0.3 else ()
    cards = [*Role, *[Role.DOCTOR, Role.COMMISSAR, Role.THIEF] * 3, *(card.id for card in own * 6)]
    deck = {}
    while refuse_deck(deck, own):
        deck = Counter(chance.choices(cards, k=chance.randint(6, 12)))
    game = deal(rules, shuffle(deck, chance), own)
    while not game.winner:
        move = random_move(game, chance)
        if isinstance(move, Night) and not move.answered and chance.random() < 0.6:
            gang = [seat for seat in game.alive if game.card(seat).gang]
            door, choices = chance.choice(chance.choice([gang or game.alive, game.alive])), move.choices
            for at, choice in enumerate(choices):
                moved = Night((*move.choices[:at], choice._replace(target=door), *choices[at + 1 :]))
                move = moved if chance.random() < 0.6 and isinstance(play(game, moved), Game) else move
        game = play(game, move)
    return game
