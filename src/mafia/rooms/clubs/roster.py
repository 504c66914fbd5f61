"""Who a written name is."""

from collections.abc import Iterator, Sequence
from itertools import count

from msgspec.structs import replace

from mafia.club.book import Club, Event, Person, ev
from mafia.host.people.names import clean_name, skeletons
from mafia.rooms.clubs.limits import NAME_LENGTH
from mafia.rules import Refusal


def roster_name(text: str) -> str | Refusal:
    return clean_name(text, NAME_LENGTH)


def _spellings(name: str) -> Iterator[str]:
    return (f"{name} ({n})" if n > 1 else name for n in count(1))


class Roster:
    """A club's people, and those whom one decision adds to them."""

    def __init__(self, club: Club) -> None:
        self._club = club
        self._ids: dict[tuple[int, str], int] = {}
        self.new: list[Person] = []
        self._renamed: dict[int, Person] = {}
        people = club.people.values()
        self._accounts = {person.account: person for person in people if person.account}
        # A present name wins over anyone's former one.
        for person in people:
            for name in person.former:
                self._note(name, person.id)
        for person in people:
            self._note(person.name, person.id)

    def _note(self, name: str, id: int) -> None:
        self._ids.update(dict.fromkeys(enumerate(skeletons(name)), id))

    def find(self, name: str) -> int | None:
        """A nickname keeps its own id, so that its games go with it if a merge is undone."""
        return next((self._ids[key] for key in enumerate(skeletons(name)) if key in self._ids), None)

    def add(self, name: str) -> int:
        self.new.append(person := Person(self._club.last_id + len(self.new) + 1, name))
        self._note(name, person.id)
        return person.id

    def id_of(self, name: str) -> int:
        return self.find(name) or self.add(name)

    def holders(self, seats: Sequence[tuple[str, str]]) -> tuple[int, ...]:
        """Who has each account. They go by its latest name, with a number if that is somebody else's."""
        # Two at one table may have swapped names.
        here = {self._accounts[account].id for account, _ in seats if account in self._accounts}
        self._ids = {key: id for key, id in self._ids.items() if id not in here}
        for account, name in seats:
            free = next(one for one in _spellings(name) if not self.find(one))
            if known := self._accounts.get(account):
                self._note(free, known.id)
                if known.name != free:
                    self._accounts[account] = self._renamed[known.id] = replace(known, name=free)
            else:
                self.add(free)
                self._accounts[account] = self.new[-1] = replace(self.new[-1], account=account)
        return tuple(self._accounts[account].id for account, _ in seats)

    def whose(self, id: int) -> int:
        return self._club.person(id).id if id in self._club.people else id

    def twice(self, ids: Sequence[int]) -> int:
        """The first seat whose player has an earlier one too, or 0."""
        people = [self.whose(id) for id in ids]
        return next((at + 1 for at, one in enumerate(people) if one in people[:at]), 0)

    def seat_apart(self, names: Sequence[str]) -> tuple[int, ...]:
        """Two who have sat at one table are two people, whatever the roster says."""
        ids: list[int] = []
        for name in names:
            ids.append(next(id for id in map(self.id_of, _spellings(name)) if not self.twice([*ids, id])))
        return tuple(ids)

    @property
    def events(self) -> list[Event]:
        changed = (*self.new, *self._renamed.values())
        return [ev.Listed(changed)] if changed else []


def orphans(club: Club, among: set[int]) -> list[Event]:
    """Take off the roster those of these people who have no game and no nickname."""
    kept = {id for game in club.games.values() for id in game.players}
    kept.update(id for tourney in club.tourneys.values() for id in tourney.people)
    kept.update(id for person in club.people.values() if person.into for id in (person.id, person.into))
    return [ev.Unlisted(tuple(sorted(among - kept)))] if among - kept else []


def renamed(person: Person, name: str) -> Person:
    former = (*(one for one in person.former if one != name), person.name)
    return replace(person, name=name, former=former[-5:])
