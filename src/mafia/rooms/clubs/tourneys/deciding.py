"""What follows from each of an organiser's commands to a tournament. Pure."""

from collections.abc import Collection
from random import Random

from msgspec.structs import replace

from mafia.club.book import Club, Event, Fixture, Tourney, ev
from mafia.club.seating import SEATS, Round
from mafia.club.seating.chairs import even_seats
from mafia.rooms.clubs.deciding import Verdict, digest
from mafia.rooms.clubs.roster import Roster, roster_name
from mafia.rooms.clubs.tourneys import wire
from mafia.rooms.clubs.tourneys.boards import TourneyReports
from mafia.rules import Refusal


def judge_secrets(tourney: Tourney, organisers: str) -> dict[int, str]:
    """By table. They follow from the organiser's secret, so they can be shown again but are never stored."""
    return {
        table: digest(f"judge:{organisers}:{tourney.id}:{table}:{tourney.revoked.get(table, 0)}")[:32]
        for table in range(1, table_count(tourney) + 1)
    }


def judge_key(club: Club, tourney: Tourney, table: int, secret: str) -> str:
    """What is stored of a judge's secret. It stops fitting once their link or the organiser's is replaced."""
    return digest(f"{club.key}:{tourney.revoked.get(table, 0)}:{secret}")


def admit_judges(club: Club, tourney: Tourney, organisers: str) -> list[Event]:
    """What must be saved before the judges' links are given out."""
    secrets = judge_secrets(tourney, organisers)
    keys = tourney.keys | {table: judge_key(club, tourney, table, one) for table, one in secrets.items()}
    return [ev.TourneySet(replace(tourney, keys=keys))] * (keys != tourney.keys)


def table_count(tourney: Tourney) -> int:
    return max(map(len, tourney.seating))


def _unlinked(club: Club, fixtures: Collection[Fixture]) -> list[Event]:
    return [ev.Unlinked(one.id) for one in fixtures if one.id in club.links]


def _substitute(club: Club, tourney: Tourney, command: wire.Substitute, begun: Collection[str]) -> Verdict:
    if command.player not in club.people:
        return Refusal("club-no-player")
    if isinstance(name := roster_name(command.name), Refusal):
        return name
    roster = Roster(club)
    leaves, comes = club.selves(roster.whose(command.player)), roster.whose(roster.id_of(name))
    selves = club.selves(comes)
    avoids = {id for pair in tourney.apart if not selves.isdisjoint(pair) for id in pair} - leaves
    last = len(tourney.seating) if command.onward else command.round
    taken = [
        one
        for one in tourney.fixtures()
        if command.round <= one.round <= last and not leaves.isdisjoint(one.players)
    ]
    if not taken:
        return Refusal("tourney-no-games")
    seating = [list(round) for round in tourney.seating]
    for one in taken:
        if one.id in begun:
            return Refusal("tourney-begun", one.table, one.round)
        if not all(map(selves.isdisjoint, seating[one.round - 1])):
            return Refusal("tourney-busy", n=one.round)
        if not (one.final or avoids.isdisjoint(one.players)):
            return Refusal("tourney-apart", one.table, one.round)
        seating[one.round - 1][one.table - 1] = tuple(comes if id in leaves else id for id in one.players)
    rounds, main = tuple(map(tuple, seating)), len(tourney.rounds)
    tourney = replace(tourney, rounds=rounds[:main], final=rounds[main:])
    if command.onward:
        players = tuple(dict.fromkeys(comes if id in leaves else id for id in tourney.players))
        tourney = replace(tourney, players=players, apart=tuple(filter(leaves.isdisjoint, tourney.apart)))
    return [*roster.events, ev.TourneySet(tourney)]


def _draw_final(
    club: Club, tourney: Tourney, command: wire.DrawFinal, begun: Collection[str], chance: Random
) -> Verdict:
    for one in tourney.fixtures():
        if one.final and one.id in begun:
            return Refusal("tourney-begun", one.table, one.round)
        if command.games and not one.final and one.id not in club.games:
            return Refusal("tourney-unplayed", one.table, one.round)
    lobbies = _unlinked(club, [one for one in tourney.fixtures() if one.final])
    tourney = replace(tourney, final=(), finalists=())
    if command.games:
        staying = {club.person(id).id for id in tourney.players}.difference(command.without)
        places = TourneyReports(club, tourney).standings(0).places
        finalists = [one.player for one in places if one.player in staying][:SEATS]
        if len(finalists) < SEATS:
            return Refusal("seating-few-players", n=SEATS)
        # Sorted, so that nothing public tells their order.
        rounds = [[sorted(finalists)] for _ in range(command.games)]
        even_seats(rounds, (), chance)
        final: tuple[Round, ...] = tuple(tuple(map(tuple, round)) for round in rounds)
        tourney = replace(tourney, final=final, finalists=tuple(sorted(finalists)))
    return [*lobbies, ev.TourneySet(tourney)]


def decide(
    club: Club, tourney: Tourney, command: wire.Command, begun: Collection[str], chance: Random
) -> Verdict:
    """`begun` are the fixtures that have a result, or a game at play."""
    match command:
        case wire.Hide():
            return [ev.TourneySet(replace(tourney, hidden=command.on))] * (tourney.hidden != command.on)
        case wire.Substitute():
            return _substitute(club, tourney, command, begun)
        case wire.DrawFinal():
            return _draw_final(club, tourney, command, begun, chance)
        case wire.RevokeJudge(table):
            if not 1 <= table <= table_count(tourney):
                return Refusal("bad-request")
            revoked = tourney.revoked | {table: tourney.revoked.get(table, 0) + 1}
            return [ev.TourneySet(replace(tourney, revoked=revoked))]
        case wire.DropTourney():
            fixtures = list(tourney.fixtures())
            games = tuple(one.id for one in fixtures if one.id in club.games)
            return [ev.Dropped(games), *_unlinked(club, fixtures), ev.TourneyDropped(tourney.id)]
