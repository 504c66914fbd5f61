"""What follows from each of an organiser's commands. Pure."""

import hashlib
from collections.abc import Callable, Sequence
from datetime import date
from typing import Any

from msgspec.structs import asdict, replace

from mafia.club import Line, Scoring, refuse_result
from mafia.club.book import Club, Event, Season, ev, fold
from mafia.club.results import wins_with
from mafia.host.people.names import TITLE_LENGTH, clean_name, look_alike, split_names
from mafia.rooms.clubs import commands as cmd
from mafia.rooms.clubs.roster import Roster, orphans, renamed, roster_name
from mafia.rules import TEAM, Refusal
from mafia.runtime.storage import CLUB

Verdict = Sequence[Event] | Refusal


def digest(text: str) -> str:
    return hashlib.sha256(text.encode(errors="surrogatepass")).hexdigest()


def key_of(club: str, secret: str) -> str:
    """All that is kept of a secret."""
    return digest(f"{club}:{secret}")


def id_for(secret: str) -> str:
    """A club's id follows from its first secret, so a repeated request founds no second club."""
    return CLUB + digest(f"id:{secret}")[:16]


def found(secret: str, name: str, season: str) -> Verdict:
    id = id_for(secret)
    title, first = clean_name(name, TITLE_LENGTH), roster_name(season)
    if isinstance(title, Refusal) or isinstance(first, Refusal):
        return title if isinstance(title, Refusal) else Refusal("club-season-name")
    return [ev.Founded(id, title, key_of(id, secret)), ev.SeasonSet(Season(1, first, Scoring()), True)]


def _name_club(club: Club, command: cmd.NameClub) -> Verdict:
    name = clean_name(command.name, TITLE_LENGTH)
    return name if isinstance(name, Refusal) else [ev.Named(name)]


def _add_players(club: Club, command: cmd.AddPlayers) -> Verdict:
    roster = Roster(club)
    for name in map(roster_name, split_names(command.names) or [""]):
        if isinstance(name, Refusal):
            return name
        roster.id_of(name)
    return roster.events or Refusal("club-name-taken")


def _rename_player(club: Club, command: cmd.RenamePlayer) -> Verdict:
    if (person := club.people.get(command.player)) is None:
        return Refusal("club-no-player")
    if isinstance(name := roster_name(command.name), Refusal):
        return name
    namesake = club.people.get(Roster(club).find(name) or 0)
    if not namesake or namesake is person or not look_alike(namesake.name, name):
        return [ev.Listed((renamed(person, name),))] if name != person.name else []
    if person.into or club.person(namesake.id) is not person:
        return Refusal("club-name-taken")
    # One of their own nicknames comes to the front. Each name keeps its games, for a merge that is undone.
    return [ev.Listed((replace(namesake, into=0), replace(person, into=namesake.id)))]


def _merge(club: Club, command: cmd.Merge) -> Verdict:
    if not {command.player, command.into} <= club.people.keys():
        return Refusal("club-no-player")
    one, other = club.person(command.player), club.person(command.into)
    if one is other:
        return []
    ours, theirs = club.selves(one.id), club.selves(other.id)
    games = (game.players for game in club.games.values())
    if met := sum(not (ours.isdisjoint(players) or theirs.isdisjoint(players)) for players in games):
        return Refusal("club-met", n=met)
    fields = [tourney.players for tourney in club.tourneys.values()]
    fields += [one.players for tourney in club.tourneys.values() for one in tourney.fixtures()]
    if any(not (ours.isdisjoint(field) or theirs.isdisjoint(field)) for field in fields):
        return Refusal("tourney-rivals")
    return [ev.Listed((replace(one, into=other.id),))]


def _unmerge(club: Club, command: cmd.Unmerge) -> Verdict:
    person = club.people.get(command.player)
    return [ev.Listed((replace(person, into=0),))] if person else Refusal("club-no-player")


def _remove_player(club: Club, command: cmd.RemovePlayer) -> Verdict:
    if command.player not in club.people:
        return Refusal("club-no-player")
    return orphans(club, {command.player}) or Refusal("club-has-games")


def _teams(club: Club, text: str) -> tuple[tuple[int, ...], ...] | Refusal:
    """A slip in a name must not make a new player."""
    roster, teams = Roster(club), list[tuple[int, ...]]()
    for number, line in enumerate(text.splitlines(), 1):
        team = tuple(roster.find(name) or 0 for name in split_names(line))
        if 0 in team:
            return Refusal("club-team-stranger", n=number)
        teams += [team] if team else []
        if roster.twice([id for one in teams for id in one]):
            return Refusal("club-team-twice", n=number)
    return tuple(teams)


def _set_season(club: Club, command: cmd.SetSeason) -> Verdict:
    if (old := club.seasons.get(command.season or club.current)) is None:
        return Refusal("club-no-season")
    id = command.season or club.last_id + 1
    name = roster_name(old.name if command.name is None else command.name)
    if isinstance(name, Refusal):
        return name
    if any(one.id != id and look_alike(one.name, name) for one in club.seasons.values()):
        return Refusal("club-season-name")
    kept = old.teams if command.season else ()
    if isinstance(teams := kept if command.teams is None else _teams(club, command.teams), Refusal):
        return teams
    return [ev.SeasonSet(Season(id, name, command.scoring or old.scoring, teams), command.current)]


def _drop_season(club: Club, command: cmd.DropSeason) -> Verdict:
    if command.season not in club.seasons:
        return Refusal("club-no-season")
    if command.season == club.current or any(game.season == command.season for game in club.games.values()):
        return Refusal("club-season-in-use")
    return [ev.SeasonDropped(command.season)]


def is_date(text: str) -> bool:
    try:
        return not text or bool(date.fromisoformat(text))
    except ValueError:
        return False


def _line(seat: int, typed: cmd.TypedSeat, winner: str) -> Line | Refusal:
    if isinstance(name := roster_name(typed.player), Refusal):
        return Refusal("result-no-player", seat) if name.code == "name-empty" else replace(name, seat=seat)
    team = TEAM.get(typed.role, typed.team)
    won = wins_with(typed.role, team, winner) if typed.won is None else typed.won
    try:
        return Line(**asdict(replace(typed, player=name, team=team, won=won)))
    except ValueError:
        return Refusal("club-points", seat)


def _enter_game(club: Club, command: cmd.EnterGame) -> Verdict:
    old = club.game_or_blank(command.game)
    if (season := command.season or old.season) not in club.seasons:
        return Refusal("club-no-season")
    if not is_date(command.date):
        return Refusal("club-date")
    lines = []
    for seat, typed in enumerate(command.seats, 1):
        if isinstance(line := _line(seat, typed, command.winner), Refusal):
            return line
        lines.append(line)
    result = replace(old.result, winner=command.winner, seats=tuple(lines), date=command.date)
    if refusal := refuse_result(result):
        return refusal
    roster = Roster(club)
    # The form shows a merged player under their main name, but the game stays with their nickname.
    played_as = {roster.whose(id): id for id in old.players}
    players = tuple(played_as.get(id, id) for id in (roster.id_of(line.player) for line in lines))
    if seat := roster.twice(players):
        return Refusal("result-player-twice", seat)
    from_a_room = old.id in club.games and any(old.id in link.sent for link in club.links.values())
    judged = old.judged or (old.result if from_a_room else None)
    game = replace(old, season=season, players=players, result=result, judged=judged)
    return [*roster.events, ev.Entered((game,))]


def _drop_game(club: Club, command: cmd.DropGame) -> Verdict:
    if command.game not in club.games:
        return Refusal("club-no-game")
    # A fixture's room goes with its result, so that the game can be played again.
    return [ev.Dropped((command.game,)), *[ev.Unlinked(command.game)] * (command.game in club.links)]


def _drop_import(club: Club, command: cmd.DropImport) -> Verdict:
    games = [game for game in club.games.values() if game.batch == command.batch]
    if not games:
        return Refusal("club-no-game")
    dropped = ev.Dropped(tuple(game.id for game in games))
    return [dropped, *orphans(fold([dropped], club), {id for game in games for id in game.players})]


HANDLERS: dict[type[cmd.ClubCommand], Callable[[Club, Any], Verdict]] = {
    cmd.NameClub: _name_club,
    cmd.ReplaceSecret: lambda club, command: [ev.Rekeyed(key_of(club.id, command.secret))],
    cmd.AddPlayers: _add_players,
    cmd.RenamePlayer: _rename_player,
    cmd.Merge: _merge,
    cmd.Unmerge: _unmerge,
    cmd.RemovePlayer: _remove_player,
    cmd.SetSeason: _set_season,
    cmd.DropSeason: _drop_season,
    cmd.EnterGame: _enter_game,
    cmd.DropGame: _drop_game,
    cmd.DropImport: _drop_import,
    cmd.UnlinkRoom: lambda club, command: [ev.Unlinked(command.link)] * (command.link in club.links),
}


def decide(club: Club, command: cmd.Command) -> Verdict:
    """For a command whose sender has shown the secret."""
    return HANDLERS[type(command)](club, command)
