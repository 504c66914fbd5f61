"""How each event changes a club. Nothing here judges: a stored log always folds to the same club."""

from collections.abc import Iterable
from copy import copy

from msgspec.structs import astuple

from mafia.club.book import events as ev
from mafia.club.book.club import Club


def fold(events: Iterable[ev.Event], before: Club | None = None) -> Club:
    """The club after these events. `before` is left as it was."""
    club = Club(*map(copy, astuple(before))) if before else Club()
    for event in events:
        if isinstance(event, ev.Founded) == bool(club.id):
            raise ValueError("a club's log begins with its founding, and has only one")
        _apply(club, event)
    return club


def _apply(club: Club, event: ev.Event) -> None:
    match event:
        case ev.Founded():
            club.id, club.name, club.key = event.id, event.name, event.key
        case ev.Named():
            club.name = event.name
        case ev.Rekeyed():
            club.key = event.key
        case ev.Listed():
            club.people.update((person.id, person) for person in event.people)
            club.last_id = max([club.last_id, *(person.id for person in event.people)])
        case ev.Unlisted():
            for person in event.people:
                del club.people[person]
        case ev.SeasonSet():
            club.seasons[event.season.id] = event.season
            club.last_id = max(club.last_id, event.season.id)
            club.current = event.season.id if event.current else club.current
        case ev.SeasonDropped():
            del club.seasons[event.season]
        case ev.Entered():
            club.games.update((game.id, game) for game in event.games)
        case ev.Dropped():
            for game in event.games:
                del club.games[game]
        case ev.Linked():
            club.links.pop(event.link.id, None)
            club.links[event.link.id] = event.link
        case ev.Unlinked():
            del club.links[event.link]
        case ev.TourneySet():
            club.tourneys[event.tourney.id] = event.tourney
        case ev.TourneyDropped():
            del club.tourneys[event.tourney]
