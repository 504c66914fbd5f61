"""Deal a game and play moves on it."""

from collections.abc import Sequence
from functools import lru_cache

from mafia.rules import ballots, day, moves
from mafia.rules import events as ev
from mafia.rules.best_move import name_suspects
from mafia.rules.cards import Card
from mafia.rules.catalogue import cards_in, library
from mafia.rules.deck import deck_of, refuse_deck
from mafia.rules.ending import falls_quietly, stalled, starts_quietly, winner_now
from mafia.rules.folding import apply
from mafia.rules.game import Game, Out
from mafia.rules.house import HOUSE_RULE_VALUES, HouseRules
from mafia.rules.night import resolve_night
from mafia.rules.refusal import Refusal
from mafia.rules.roles import DRAW, TOWN, Role, Seat

FEWEST: dict[ev.Phase, int] = {
    **dict.fromkeys(("vote", "revote", "lift", "arbiter"), day.FEWEST_CANDIDATES),
    "confirm": 1,
}
"""The candidates that each ballot needs."""


def deal(rules: HouseRules, roles: Sequence[Role], own: tuple[Card, ...] = ()) -> Game | Refusal:
    """A new game, with `roles[0]` on seat 1. A role or house rule that does not exist is a ValueError.

    `own`: the table's own cards, from `own_cards`.
    """
    roles = tuple([role if type(role) is Role else Role(role) for role in roles])
    table = _judge_table(rules, tuple(sorted(roles)), own)
    return table if isinstance(table, Refusal) else Game.dealt(ev.Dealt(rules, roles, *table))


@lru_cache(maxsize=64)
def _judge_table(
    rules: HouseRules, roles: tuple[Role, ...], own: tuple[Card, ...]
) -> tuple[bool, tuple[Card, ...]] | Refusal:
    """Whether the first night is quiet, and the cards. A simulation deals one deck thousands of times."""
    for key, values in HOUSE_RULE_VALUES.items():
        if getattr(rules, key) not in values:
            raise ValueError(f"{key} is one of {values}, not {getattr(rules, key)!r}")
    if refusal := refuse_deck(deck_of(roles), own):
        return refusal
    return starts_quietly(rules, [library(rules, own)[role] for role in roles]), cards_in(rules, roles, own)


def play(game: Game, move: moves.Move) -> Game | Refusal:
    """The game after a move; the events that it caused are the new end of its `history`."""
    events = _judge(game, move)
    if isinstance(events, Refusal):
        return events
    day_is_over = game.blasts and Out(game.blasts[0], "jailed", game.round) in game.outs
    for event in events:
        game = apply(game, event)
    last = events[-1]
    if isinstance(last, (ev.Nominated, ev.Polled, ev.Tied, ev.Accused, ev.Named, ev.Ended)) or game.blasts:
        return game
    if winner := winner_now(game):
        return apply(game, ev.Ended(winner))
    if game.cancelled == game.round and game.phase not in ("night", "discussion") and not day_is_over:
        game = apply(game, last := ev.Spared("cancelled"))
    if day_is_over or isinstance(last, (ev.Jailed, ev.Spared)):
        return apply(game, ev.Ended(DRAW) if stalled(game, "rounds") else ev.NightFell())
    if isinstance(last, ev.Dawned) and stalled(game, "nights"):
        return apply(game, ev.Ended(DRAW))
    return apply(game, ev.Restarted()) if len(game.candidates) < FEWEST.get(game.phase, 0) else game


def _judge(game: Game, move: moves.Move) -> list[ev.Event] | Refusal:
    phase = game.phase
    if phase == "over":
        return Refusal("game-over")
    match move:
        case moves.Night() if phase == "night":
            dawn = resolve_night(game, move)
            return dawn if isinstance(dawn, Refusal) else [dawn]
        case moves.Nominations() if phase == "discussion":
            return day.nominate(game, move)
        case moves.Votes() if phase in ("vote", "revote"):
            return ballots.vote(game, move)
        case moves.Poll() if phase == "poll":
            return day.poll(game, move)
        case moves.Confirmation() if phase in ("confirm", "lift"):
            return ballots.confirm(game, move)
        case moves.Show():
            return day.show(game, move)
        case moves.Totals() if phase in ("vote", "revote", "confirm", "lift"):
            return ballots.total(game, move)
        case moves.Arbitration() if phase == "arbiter":
            return day.arbitrate(game, move)
        case moves.Verdict() if phase not in ("night", "blast"):
            return day.rule(game, move)
        case moves.Removal():
            return _remove(game, move)
        case moves.Correction():
            return _correct(game, move)
        case moves.BestMove():
            return name_suspects(game, move)
        case moves.Forfeit():
            return _forfeit(game, move)
        case moves.Decree():
            alive = move.seat in game.alive
            return [ev.Decreed(move.kind, move.seat)] if alive else Refusal("target-out", n=move.seat)
    return Refusal("not-asked")


def _remove(game: Game, move: moves.Removal) -> list[ev.Event] | Refusal:
    if move.seat not in game.alive:
        return Refusal("target-out", n=move.seat)
    if not move.in_deal:
        evening = (move.evening or move.late) and (game.phase, game.rules.stalemate) == ("night", "nights")
        return [ev.Removed(move.seat, None, game.rules.removal_cancels and not move.late, evening)]
    if (game.round, game.phase) != (1, "night"):
        return Refusal("not-asked")
    quiet = falls_quietly(apply(game, ev.Removed(move.seat)))
    return [ev.Removed(move.seat, quiet, game.rules.removal_cancels)]


def _forfeit(game: Game, move: moves.Forfeit) -> list[ev.Event] | Refusal:
    if move.seat not in game.seats:
        return Refusal("no-such-seat", n=move.seat)
    gang = next(card.team for card in game.cards if card.gang)
    return [ev.Forfeited(move.seat), ev.Ended(gang if game.team(move.seat) == TOWN else TOWN)]


def _correct(game: Game, move: moves.Correction) -> list[ev.Event] | Refusal:
    if game.blasts:
        return Refusal("blast-first")
    cards: dict[Seat, Role] = {}
    for seat, role in move.cards:
        if not 0 < seat <= len(game.roles):
            return Refusal("no-such-seat", n=seat)
        if seat in cards:
            return Refusal("named-twice", n=seat)
        cards[seat] = Role(role)
    first = [cards.get(seat, role) for seat, role in enumerate(game.first_roles, 1)]
    own, known = (*move.own, *game.own), {card.id for card in game.cards}
    if refusal := refuse_deck(deck_of(first), own):
        return refusal
    added = tuple(card for card in cards_in(game.rules, first, own) if card.id not in known)
    return [ev.Corrected(tuple(sorted(cards.items())), added)]
