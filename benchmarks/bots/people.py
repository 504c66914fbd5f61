"""The bots' belief on votes that people cast, and the fit of its weights to them.

From day 2, each living townsman is asked whom he suspects, knowing the earlier votes and the open teams.
The votes that stood at the end of a day are its ballot.
"""

import json
from collections.abc import Iterator, Sequence
from copy import deepcopy
from pathlib import Path
from random import Random
from typing import Any, NamedTuple

import numpy as np
from msgspec.structs import astuple, replace

from benchmarks.bots.play import Runner
from benchmarks.bots.report import heading, row
from mafia import host
from mafia.bots.match import PRESENCE, Match
from mafia.bots.notes import Notes
from mafia.bots.smart import Smart
from mafia.bots.smart.belief import Belief
from mafia.bots.smart.conduct import PEOPLE, Conduct, Fitted
from mafia.bots.smart.worlds import Array, every_set
from mafia.host.items import Ballot, Line
from mafia.rules import CLASSIC, FILLER, TEAMS, Out, Seat, fill_deck

FOLDS = 10
RESAMPLES = 1000
MAFIA = TEAMS["mafia"].card


class Morning(NamedTuple):
    game: int
    notes: Notes
    mafia: set[Seat]
    town: set[Seat]


def mornings(number: int, game: dict[str, Any]) -> Iterator[Morning]:
    mafia, town = ({s["seat"] for s in game["seats"] if s["team"] == team} for team in ("mafia", "town"))
    deck = fill_deck({MAFIA: len(mafia)}, len(game["seats"]))
    table = host.table_view(Match(CLASSIC.rules, deck, lambda *_: Smart, 0).room, PRESENCE)
    table = replace(table, players=tuple(replace(player, kind="phone") for player in table.players))
    notes, outs = Notes(table), dict[Seat, Out]()
    for day, following in zip(game["days"], game["days"][1:], strict=False):
        round = day["day"]
        standing = tuple(
            (voter, target) for voter, target in dict(day["votes"]).items() if target not in (voter, 0, None)
        )
        news = [Ballot(round, "vote", standing), Line(round + 1, "morning")]
        for seat in set(day["alive"]) - set(following["alive"]):
            by_night = seat in day["killed_next_night"]
            outs[seat] = Out(seat, "killed", round + 1) if by_night else Out(seat, "jailed", round)
        players = tuple(
            replace(p, out=outs[p.seat], card=MAFIA if p.seat in mafia else FILLER) if p.seat in outs else p
            for p in table.players
        )
        notes.note(replace(table, players=players, round=round + 1), news)
        if mafia - outs.keys():
            yield Morning(number, deepcopy(notes, {id(notes.parts): notes.parts}), mafia, town)


def _likelihood(morning: Morning, weights: Array) -> float:
    """The log of the chance that the belief gives to the real gang."""
    notes, mafia = morning.notes, morning.mafia
    sets = every_set(notes.size, mafia & notes.outs.keys(), notes.alive, len(mafia - notes.outs.keys()))
    conduct = Conduct(notes, Fitted(*weights))
    odds = np.exp(np.array(conduct.marks()) @ sets) * conduct.weigh(sets)
    return float(np.log(odds[sets[list(mafia)].all(axis=0)].sum() / odds.sum()))


def slopes(morning: Morning, step: float = 0.1) -> tuple[Array, Array]:
    """The likelihood's gradient and curvature at today's weights, for one step of Newton's method."""
    start = np.array(astuple(PEOPLE))
    axes = step * np.eye(len(start))

    def gradient(at: Array) -> Array:
        return np.array([_likelihood(morning, at + a) - _likelihood(morning, at - a) for a in axes]) / (
            2 * step
        )

    return gradient(start), np.array([gradient(start + a) - gradient(start - a) for a in axes]) / (2 * step)


def fit(taken: Sequence[tuple[Array, Array]]) -> Fitted:
    gradient, curvature = (np.sum(part, axis=0) for part in zip(*taken, strict=True))
    return Fitted(*(np.array(astuple(PEOPLE)) - np.linalg.solve(curvature, gradient)))


def guesses(morning: Morning, fitted: Fitted) -> Iterator[tuple[Array, Array]]:
    """For each townsman: his belief about each of the others, and the truth."""
    notes = morning.notes
    for seat in morning.town.intersection(notes.alive):
        others = [other for other in notes.alive if other != seat]
        gang = Belief(notes, seat, Random(0), fitted=fitted).odds(FILLER).gang
        yield np.array(gang)[others], np.isin(others, list(morning.mafia)).astype(float)


def _loss(belief: Array, truth: Array) -> float:
    return float(-np.log(np.where(truth, belief, 1 - belief)).sum())


def people(run: Runner) -> None:
    games = json.loads(Path(run.data, "forum-games", "games.json").read_bytes())["games"]
    days = [morning for number, game in enumerate(games) for morning in mornings(number, game)]
    taken = [slopes(morning) for morning in days]
    fold = np.random.default_rng(run.seed).permutation(len(games)) % FOLDS
    fits = [fit([t for t, day in zip(taken, days, strict=True) if fold[day.game] != n]) for n in range(FOLDS)]
    sums, pairs = np.zeros((len(games), 7)), []
    for day in days:
        for belief, truth in guesses(day, fits[fold[day.game]]):
            blind, top = np.full_like(truth, truth.mean()), np.isclose(belief, belief.max())
            losses = _loss(belief, truth), _loss(blind, truth), len(truth)
            sums[day.game] += (truth[top].mean(), belief.max(), truth.mean(), 1, *losses)
            pairs.append(np.array([belief, truth]))
    draws = np.random.default_rng(run.seed).integers(len(games), size=(RESAMPLES, len(games)))
    hit, believed, chance, asked, loss, blind_loss, rated = np.vstack([sums.sum(0), sums[draws].sum(1)]).T
    heading("on games that were held out", "figure", "95% interval")
    for name, values, form in (
        ("the top suspect is mafia, %", 100 * hit / asked, ".1f"),
        ("the belief in that, %", 100 * believed / asked, ".1f"),
        ("chance, %", 100 * chance / asked, ".1f"),
        ("log loss", loss / rated, ".4f"),
        ("log loss less that of chance", (loss - blind_loss) / rated, "+.4f"),
    ):
        row(
            name,
            *(
                format(values[0], form),
                " to ".join(format(v, form) for v in np.percentile(values[1:], (2.5, 97.5))),
            ),
        )
    belief, truth = np.hstack(pairs)
    heading("a fifth of all beliefs", "believed, %", "mafia, %")
    for place, part in enumerate(np.array_split(belief.argsort(), 5), 1):
        row(place, f"{100 * belief[part].mean():.1f}", f"{100 * truth[part].mean():.1f}")
    print("\nOn all the games:", ", ".join(f"{weight:.2f}" for weight in astuple(fit(taken))))
