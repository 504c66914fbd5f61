"""From an organiser's plan to the demands on a seating, and from the seating to a tournament. Pure."""

from collections.abc import Collection, Iterable
from itertools import count

import msgspec
from msgspec.structs import asdict

from mafia.club.book import Club, Event, Tourney, ev
from mafia.club.seating import Demands, Round, refuse_demands
from mafia.host.people.names import TITLE_LENGTH, clean_name, split_names
from mafia.rooms.clubs.reports import RULEBOOK
from mafia.rooms.clubs.roster import Roster, roster_name
from mafia.rooms.clubs.tourneys.wire import Obstacle, Plan
from mafia.rules import PRESETS, HouseRules, Refusal

BOOK = PRESETS[RULEBOOK]
MOST_TOURNEYS = 1_000


class Unplannable(Exception):
    def __init__(self, refusal: Refusal, *names: str) -> None:
        self.obstacle = Obstacle(refusal, names)


def listed(club: Club, roster: Roster, text: str) -> list[str]:
    """The names in a list, as the roster has them."""
    lines = [line for line in text.splitlines() if line.strip()]
    # A name that came from a spreadsheet may have a comma in it.
    names = lines if all(map(roster.find, lines)) else split_names(text)
    return [club.person(known).name if (known := roster.find(name)) else name for name in names]


def _clean(text: str) -> str:
    if isinstance(name := roster_name(text), Refusal):
        raise Unplannable(Refusal("tourney-long-name", n=name.n), text[:100])
    return name


def _rules(amended: dict[str, str | bool]) -> HouseRules:
    try:
        if amended.keys() <= set(BOOK.options):
            return msgspec.convert(asdict(BOOK.rules) | amended, HouseRules)
    except msgspec.ValidationError:
        pass
    raise Unplannable(Refusal("bad-request"))


def renumbered(rounds: Iterable[Round], numbers: dict[int, int]) -> tuple[Round, ...]:
    return tuple(tuple(tuple(numbers.get(one, 0) for one in table) for table in round) for round in rounds)


class Planner:
    """It raises `Unplannable`. The rounds up to the last with a fixture that has `begun` stay as they are."""

    def __init__(self, club: Club, id: str, plan: Plan, begun: Collection[str], redraw: bool) -> None:
        self._club, self._id, self._plan, self._roster = club, id, plan, Roster(club)
        self._old = old = club.tourneys.get(id)
        if old is None and len(club.tourneys) >= MOST_TOURNEYS:
            raise Unplannable(Refusal("tourney-many", n=MOST_TOURNEYS))
        if isinstance(name := clean_name(plan.name, TITLE_LENGTH), Refusal):
            raise Unplannable(Refusal("tourney-name", n=TITLE_LENGTH))
        self._name, self._rules = name, _rules(plan.rules)
        self._judges = tuple(map(_clean, split_names(plan.judges)))
        self._names = self._field()
        self._apart = tuple(dict.fromkeys(map(self._pair, plan.apart)))
        self._kept = old.rounds if old else ()
        self.demands: Demands | None = None
        """None: the seating stays."""
        if old is None or redraw or not self._asks_the_same(old):
            started = (one.round for one in (old.fixtures() if old else ()) if one.id in begun)
            self._kept = self._kept[: max(started, default=0)]
            self.demands = self._demands()

    def _field(self) -> dict[int, str]:
        names: dict[int, str] = {}
        for name in map(_clean, listed(self._club, self._roster, self._plan.players)):
            if (id := self._roster.whose(self._roster.id_of(name))) in names:
                raise Unplannable(Refusal("tourney-twice"), name)
            names[id] = name
        return names

    def _pair(self, names: tuple[str, str]) -> tuple[int, int]:
        one, other = sorted(self._roster.whose(self._roster.find(name) or 0) for name in names)
        if one == other or not {one, other} <= self._names.keys():
            raise Unplannable(Refusal("tourney-pair"), *(name[:100] for name in names))
        return one, other

    def _asks_the_same(self, old: Tourney) -> bool:
        def people(ids: Iterable[int]) -> frozenset[int]:
            return frozenset(map(self._roster.whose, ids))

        return (
            people(old.players) == people(self._names)
            and set(map(people, old.apart)) == set(map(people, self._apart))
            and (old.tables, len(old.rounds)) == (self._plan.tables, self._plan.rounds)
        )

    def _demands(self) -> Demands:
        if self._old and self._old.final:
            raise Unplannable(Refusal("tourney-in-final"))
        if self._kept and self._plan.rounds < len(self._kept):
            raise Unplannable(Refusal("tourney-rounds-begun", n=len(self._kept)))
        numbers = {id: number for number, id in enumerate(self._names, 1)}
        selves = {id: numbers.get(self._roster.whose(id), 0) for id in self._club.people}
        apart = tuple((numbers[one], numbers[other]) for one, other in self._apart)
        demands = Demands(
            len(numbers), self._plan.rounds, 0, self._plan.tables, apart, renumbered(self._kept, selves)
        )
        if refusal := refuse_demands(demands):
            raise self.explained(refusal)
        return demands

    def explained(self, refusal: Refusal) -> Unplannable:
        """A seating's refusal, whose players are numbers."""
        names = list(self._names.values())
        numbers = [refusal.seat, refusal.n * (refusal.code == "seating-not-found")]
        return Unplannable(refusal, *(names[number - 1] for number in numbers if number))

    def _stage(self) -> str:
        taken = {one.stage for one in self._club.tourneys.values()}
        name = self._name[:90]
        return next(stage for n in count(1) if (stage := f"{name} ({n})" if n > 1 else name) not in taken)

    def events(self, drawn: tuple[Round, ...]) -> list[Event]:
        """`drawn` are the rounds that answer the `demands`."""
        old, plan = self._old, self._plan
        rounds = self._kept + renumbered(drawn[len(self._kept) :], dict(enumerate(self._names, 1)))
        tourney = Tourney(
            self._id,
            self._name,
            old.stage if old else self._stage(),
            tuple(self._names),
            plan.tables,
            self._apart,
            rounds,
            self._rules,
            plan.scoring,
            plan.hidden,
            self._judges,
            *((old.final, old.finalists, old.revoked, old.keys) if old else ()),
        )
        void = (one.id for one in (old.fixtures() if old else ()) if len(self._kept) < one.round)
        lobbies = [ev.Unlinked(id) for id in void if self.demands and id in self._club.links]
        return [*self._roster.events, *lobbies, ev.TourneySet(tourney)]


def plan_of(club: Club, tourney: Tourney) -> Plan:
    def name(id: int) -> str:
        return club.person(id).name

    return Plan(
        tourney.name,
        "\n".join(dict.fromkeys(map(name, tourney.players))),
        tourney.tables,
        len(tourney.rounds),
        tourney.scoring,
        tuple((name(one), name(other)) for one, other in tourney.apart),
        BOOK.amendments(tourney.rules),
        "\n".join(tourney.judges),
        tourney.hidden,
    )
