"""`random`: any legal answer, and never a word."""

from functools import cache
from math import floor
from random import Random

from mafia import rules
from mafia.bots.abilities import alternatives, marks
from mafia.bots.agent import Agent, Picks
from mafia.host import Question
from mafia.rules import Ability, Action, Card, Game, Pair, Refusal, Seat
from mafia.rules.day import refuse_showing, voters
from mafia.rules.night.limits import refuse_target, refuse_victim

_action = cache(Action)
"""Looking one up takes a third of the time of making it."""


class RandomAgent(Agent):
    _tossed_on = 0

    def show(self, question: Question) -> Seat | None:
        """One toss of a coin a day."""
        tossed, self._tossed_on = self._tossed_on == self.table.round, self.table.round
        return None if tossed or self.chance.random() < 0.5 else self.chance.choice(question.options)

    def choose(self, question: Question) -> Picks | None:
        if question.picked is not None:
            return None
        if question.kind in ("confirm", "lift"):
            return question.options[:1] if self.chance.random() < 0.5 else ()
        role = self.me.role
        others = alternatives(self.table.settings.library[role], self.me, question) if role else ()
        if others and self.chance.randrange(len(others) + 1):
            return ()
        return (self.chance.choice(question.options),) if question.options else ()


def play_randomly(game: Game, chance: Random) -> tuple[Game, int]:
    """Finish a game as `RandomAgent`s would, but straight on the rules. Also counts their choices."""
    draw = chance.random
    made, tossed_on = 0, 0
    may_show = any(card.shows for card in game.cards)
    # Counting the voters takes time, and in most games nobody can lose a vote.
    muting = may_show or any(marks(one, "no_vote") for card in game.cards for one in card.abilities)
    all_vote = not (muting or game.statuses)
    while not game.winner:
        phase, alive = game.phase, game.alive
        move: rules.Move
        pairs: tuple[Pair, ...]
        if phase == "vote" or phase == "revote":
            candidates, count = game.candidates, len(game.candidates)
            voting = alive if all_vote else voters(game)
            pairs = tuple([(seat, candidates[floor(draw() * count)]) for seat in voting])
            move = rules.Votes(pairs)
        elif phase == "night":
            move, pairs = rules.Night(_night_choices(game, chance)), ()
            made += len(move.choices)
        elif phase == "arbiter":
            pairs = ((game.arbiter, chance.choice(game.candidates)),) if game.arbiter else ()
            move = rules.Arbitration(pairs[0][1] if pairs else None)
        elif phase == "confirm" or phase == "lift":
            pairs = tuple([(seat, floor(draw() * 2)) for seat in voters(game)])
            move = rules.Confirmation(*(tuple(s for s, said in pairs if said == side) for side in (1, 0)))
        elif phase == "blast":
            pairs = ((game.blasts[0], chance.choice(alive)),) if alive else ()
            move = rules.Show(game.blasts[0], pairs[0][1] if pairs else None)
        elif may_show and tossed_on < game.round:
            tossed_on, before = game.round, len(game.shown)
            game = _show_cards(game, chance)
            made += len(game.shown) - before
            continue
        else:
            pairs = () if game.rules.ballot == "open" else _namings(alive, game.silenced, chance)
            move = rules.Poll(pairs) if phase == "poll" else rules.Nominations(pairs)
        after = rules.play(game, move)
        if isinstance(after, Refusal):
            raise RuntimeError(f"the rules refused a legal move: {after.code}")
        game = after
        made += len(pairs)
    return game, made


def _show_cards(game: Game, chance: Random) -> Game:
    for seat in game.alive:
        if game.card(seat).shows and chance.random() < 0.5:
            legal = [target for target in game.alive if not refuse_showing(game, seat, target)]
            if legal and isinstance(after := rules.play(game, rules.Show(seat, chance.choice(legal))), Game):
                game = after
    return game


def _namings(alive: tuple[Seat, ...], silenced: tuple[Seat, ...], chance: Random) -> tuple[Pair, ...]:
    draw, others = chance.random, len(alive) - 1
    # Counting back from one's own place reaches everyone else alike.
    return tuple(
        [
            (seat, alive[at - 1 - floor(draw() * others)])
            for at, seat in enumerate(alive)
            if seat not in silenced
        ]
    )


def _night_choices(game: Game, chance: Random) -> tuple[Action, ...]:
    if game.quiet_night:
        return ()
    alive, hands, round = game.alive, game.hands, game.round
    choices: list[Action] = []
    draw, count = chance.random, len(alive)
    for seat in alive:
        card = hands[seat - 1]
        for ability in _one_of(game, card, chance) if card.either else card.abilities:
            if not ability.has_turn(round):
                continue
            target = alive[floor(draw() * count)]
            if refuse_target(game, seat, target, ability):
                legal = [other for other in alive if not refuse_target(game, seat, other, ability)]
                if not legal:
                    continue
                target = chance.choice(legal)
            if not ability.first_victim and refuse_victim(game, seat, [target], choices):
                continue
            if ability.targets == 2:
                legal = [s for s in alive if s != target and not refuse_target(game, seat, s, ability)]
                if legal:
                    choices.append(_action(seat, chance.choice(legal), ability.id))
                elif ability.learns:
                    continue
            choices.append(_action(seat, target, ability.id))
    return tuple(choices)


def _one_of(game: Game, card: Card, chance: Random) -> list[Ability]:
    """The gang's shot, and one of the card's own abilities that has a turn."""
    own = [one for one in card.abilities if not one.of_gang and one.has_turn(game.round)]
    return [*(one for one in card.abilities if one.of_gang), *chance.sample(own, min(1, len(own)))]
