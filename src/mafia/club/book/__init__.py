"""A club's book, pure: its roster, seasons and games, and the events that make them."""

from mafia.club.book import events as ev
from mafia.club.book.club import Club
from mafia.club.book.entries import Game, Link, Person, Season
from mafia.club.book.events import Event
from mafia.club.book.folding import fold
from mafia.club.book.tourney import Fixture, Tourney

__all__ = ["Club", "Event", "Fixture", "Game", "Link", "Person", "Season", "Tourney", "ev", "fold"]
