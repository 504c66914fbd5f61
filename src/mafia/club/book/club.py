"""A club's state."""

from msgspec import Struct

from mafia.club.book.entries import Game, Link, Person, Season
from mafia.club.book.tourney import Fixture, Tourney
from mafia.club.results import Result


class Club(Struct):
    """Only `fold` changes one, and only a copy of its own, so a thread may read it at leisure."""

    id: str = ""
    name: str = ""
    key: str = ""
    """The hash of the organiser's secret."""
    people: dict[int, Person] = {}
    last_id: int = 0
    """Of people and seasons."""
    seasons: dict[int, Season] = {}
    current: int = 0
    """The season that new games go to."""
    games: dict[str, Game] = {}
    """In the order of their entry. A correction keeps a game's place."""
    links: dict[str, Link] = {}
    """The one that sent last comes last."""
    tourneys: dict[str, Tourney] = {}

    def person(self, id: int) -> Person:
        """Whom this id stands for, through any merges."""
        person = self.people[id]
        while person.into:
            person = self.people[person.into]
        return person

    def selves(self, id: int) -> set[int]:
        """This person's id, and those of their nicknames."""
        return {one for one in self.people if self.person(one).id == id}

    def fixture(self, id: str) -> Fixture | None:
        """The tournament's game that has this id, played or not."""
        tourney = self.tourneys.get(id.partition("-")[0])
        return next((one for one in tourney.fixtures() if one.id == id), None) if tourney else None

    def game_or_blank(self, id: str) -> Game:
        """A blank one has what is known before any result: a fixture's players, stage and tag."""
        if id in self.games:
            return self.games[id]
        if (fixture := self.fixture(id)) is None:
            return Game(id, self.current, (), Result("", "", ()))
        result = Result("", "", (), stage=self.tourneys[fixture.tourney].stage, final=fixture.final)
        return Game(id, self.current, fixture.players, result, tag=fixture.tourney)

    def hides(self, game: Game) -> bool:
        return game.tag in self.tourneys and self.tourneys[game.tag].hidden
