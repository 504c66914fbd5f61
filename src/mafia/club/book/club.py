"""A club's state."""

from msgspec import Struct

from mafia.club.book.entries import Game, Link, Person, Season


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

    def person(self, id: int) -> Person:
        """Whom this id stands for, through any merges."""
        person = self.people[id]
        while person.into:
            person = self.people[person.into]
        return person

    def selves(self, id: int) -> set[int]:
        """This person's id, and those of their nicknames."""
        return {one for one in self.people if self.person(one).id == id}
