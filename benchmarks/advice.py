"""The estimate of a deck against people's results and the bots' own: `python -m benchmarks.advice --help`."""

import argparse
import csv
import json
import time
import tomllib
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import cycle, islice
from math import log, sqrt
from pathlib import Path
from statistics import correlation, fmean
from typing import Any, NamedTuple

from msgspec.structs import asdict, replace

from mafia import content
from mafia.bots.balance import BalanceQuery, advise
from mafia.bots.chance import chance
from mafia.bots.estimate import PLAY, Play, estimate
from mafia.bots.estimate.course import AT_TOWN, RESULTS, Course
from mafia.bots.estimate.powers import powers_of
from mafia.bots.self_play import self_play
from mafia.bots.simulation import interval
from mafia.rules import (
    CLASSIC,
    GANGSTER,
    PRESETS,
    TEAMS,
    TOWN,
    Card,
    Deck,
    Face,
    HouseRules,
    Role,
    fill_deck,
    library,
    own_cards,
)
from mafia.rules.cards import Ability
from mafia.rules.effects import Block, Guard

SPORT = PRESETS["sport"]
DAY_START = replace(GANGSTER.rules, first_night="quiet")
OTHER_POWERS = Role.TRAMP, Role.THIEF, Role.MAYOR, Role.LUCKY
"""The forum's records say only that a town card had some power. These stand in for them, in turn."""

BLOCK, HEAL = Ability("block", Block()), Ability("heal", Guard("heal"))
OWN = own_cards(
    [
        Card(KEEPER := Role("own_keeper"), TOWN, (BLOCK, HEAL), face=Face("Jailkeeper")),
        Card(BLOCKER := Role("own_blocker"), "mafia", (BLOCK,), face=Face("Roleblocker")),
    ]
)
MATRIX6 = [
    ({KEEPER: 1, Role.MAFIA: 2}, 28, 50),
    ({Role.COMMISSAR: 1, Role.DOCTOR: 1, BLOCKER: 1, Role.MAFIA: 1}, 25, 44),
    ({Role.LUCKY: 1, Role.TRAMP: 1, Role.MAFIA: 2}, 19, 46),
    ({KEEPER: 1, Role.LUCKY: 1, BLOCKER: 1, Role.MAFIA: 1}, 15, 37),
    ({Role.COMMISSAR: 1, Role.MAFIA: 2}, 23, 45),
    ({Role.DOCTOR: 1, Role.TRAMP: 1, Role.MAFIA: 2}, 19, 42),
]
"""The town's wins and the games of each setup for nine, by the MafiaScum wiki's "Matrix6" (August 2015)."""


class Trial(NamedTuple):
    """A question that people have answered: did the town win from here, or did this day's verdict hit?"""

    rules: HouseRules
    roles: tuple[Role, ...]
    asks: str
    """`deal`, `day` for a win from a later morning, or `verdict`."""

    def expected(self, play: Play) -> float:
        if self.asks == "deal":
            return estimate(self.rules, Counter(self.roles), play, OWN)[TOWN]
        table = [library(self.rules)[role] for role in self.roles]
        heads = tuple(sum(card.team == team for card in table) for team in TEAMS)
        course = Course(self.rules, powers_of(table), play)
        if self.asks == "day":
            return course.shares(heads, night=False, first=False, quiet=True)[RESULTS.index(TOWN)]
        weights = course.suspicion(heads)
        return 1 - weights[AT_TOWN] / sum(weights)


Results = Counter[tuple[Trial, bool]]


def roles_of(deck: Deck) -> tuple[Role, ...]:
    return tuple(sorted(Counter(deck).elements()))


def club(data: Path, half: int) -> dict[str, Results]:
    """Every other game, by the first night's victim."""
    with (data / "sport-games/club.csv").open(encoding="utf-8") as file:
        rows = [row for row in csv.DictReader(file) if int(row["game"]) % 2 == half]
    deck = Counter(SPORT.deck(10))
    dealt = Trial(SPORT.rules, roles_of(deck), "deal")
    found = {"from the deal": Counter((dealt, row["winner"] == TOWN) for row in rows if row["seat"] == "1")}
    for role in (Role.CITIZEN, Role.COMMISSAR):
        trial = Trial(SPORT.rules, roles_of(deck - Counter([role])), "day")
        shot = (row for row in rows if row["first_killed"] and row["role"] == role)
        found[f"a {role} was shot first"] = Counter((trial, row["winner"] == TOWN) for row in shot)
    return found


def forum(data: Path, half: int) -> dict[str, Results]:
    """Every other game of those with one gang and no loner."""
    wins: Results = Counter()
    verdicts: Results = Counter()
    games: list[Any] = json.loads((data / "forum-games/games.json").read_bytes())["games"]
    for game in games[half::2]:
        if any(seat["team"] not in (TOWN, "mafia") for seat in game["seats"]):
            continue
        others = islice(cycle(OTHER_POWERS), game["game"] // 2, None)
        cards = {
            seat["seat"]: next(others) if seat["role"] == "other-power" else Role(seat["role"])
            for seat in game["seats"]
        }
        wins[Trial(DAY_START, tuple(sorted(cards.values())), "deal"), game["winner"] == TOWN] += 1
        for day in game["days"][1:]:
            if day["jailed"]:
                alive = tuple(sorted(cards[seat] for seat in day["alive"]))
                verdicts[Trial(DAY_START, alive, "verdict"), cards[day["jailed"]] == Role.MAFIA] += 1
    return {"from the deal": wins, "verdicts from day 2 that hit": verdicts}


def elsewhere(data: Path) -> Iterator[tuple[str, Results]]:
    league = json.loads((data / "sport-games/league.json").read_bytes())["rows"]
    trial = Trial(SPORT.rules, roles_of(SPORT.deck(10)), "deal")
    yield "a sport league", Counter((trial, game["winner"] == "red") for game in league)
    newbies: Results = Counter()
    for cards, won, games in MATRIX6:
        trial = Trial(DAY_START, roles_of(fill_deck(cards, 9)), "deal")
        newbies.update({(trial, True): won, (trial, False): games - won})
    yield "forum games for newcomers", newbies
    chat: Results = Counter()
    for name, game in json.loads((data / "real-games/expected.json").read_bytes()).items():
        if name.startswith("chat"):
            roles = tomllib.loads((data / "real-games" / name).read_text("utf-8"))["roles"]
            chat[Trial(DAY_START, tuple(sorted(map(Role, roles))), "deal"), game["winner"] == TOWN] += 1
    yield "chat games with no powers", chat


def loss(results: Results, play: Play) -> float:
    odds = ((trial.expected(play), won, n) for (trial, won), n in results.items())
    return -sum(n * log(max(1e-3, share if won else 1 - share)) for share, won, n in odds)


def fit(data: Path) -> None:
    """The likeliest values for one half of the club's games and of the forum's, one step at a time."""
    _, *by_victim = club(data, 1).values()
    results = sum((*by_victim, *forum(data, 1).values()), Counter())
    best = Play(1.5, 1, 1.5)
    for step in (0.2, 0.05):
        while True:
            near = (
                replace(best, **{name: round(value + by, 2), other: round(getattr(best, other) - back, 2)})
                for name, other in (("reading", "check"), ("check", "format"), ("format", "reading"))
                for value in [asdict(best)[name]]
                for by in (step, -step)
                for back in (0, by)
            )
            allowed = [play for play in near if play.reading >= 1 and play.check >= 0]
            if (better := min([best, *allowed], key=lambda play: loss(results, play))) == best:
                break
            best = better
    print(best)


def share_of(won: int, games: int) -> str:
    low, high = interval(won, games)
    return f"{100 * won / games:.0f} ({100 * low:.0f}–{100 * high:.0f})"


def table(*headings: str) -> None:
    print("\n|", " | ".join(headings), "|\n" + "|---" * len(headings) + "|")


def row(*cells: object) -> None:
    print("|", " | ".join(map(str, cells)), "|", flush=True)


def people(data: Path) -> None:
    """None of these games was fitted to."""
    table("games", "cases", "people, %", *PLAY, "no edge")
    sets = [(f"a sport club: {name}", found) for name, found in club(data, 0).items()]
    sets += [(f"a forum: {name}", found) for name, found in forum(data, 0).items()]
    for name, results in (*sets, *elsewhere(data)):
        cases, won = results.total(), sum(n for (_, yes), n in results.items() if yes)
        plays = (*PLAY.values(), Play(1, 0, 1, face=0))
        expected = (sum(n * trial.expected(play) for (trial, _), n in results.items()) for play in plays)
        row(name, cases, share_of(won, cases), *(f"{100 * wins / cases:.0f}" for wins in expected))


def spread_of_decks() -> Iterator[tuple[str, HouseRules, Deck]]:
    sizes = {
        "classic": (6, 7, 9, 12),
        "gangster": (7, 9, 12),
        "chat": (8, 12),
        "party": (9, 14),
        "sport": (10,),
    }
    for name, book in PRESETS.items():
        yield from ((f"{name}, {players}", book.rules, book.deck(players)) for players in sizes[name])
    solo = {Role(role): count for role, count in content.read("home")["solo"].items()}
    yield "solo", CLASSIC.rules, solo
    yield "classic, 9, closed cards", replace(CLASSIC.rules, reveal=False), CLASSIC.deck(9)
    yield "gangster, 9, 2 mafia and no powers", GANGSTER.rules, fill_deck({Role.MAFIA: 2}, 9)
    usual = {Role.MAFIA: 2, Role.COMMISSAR: 1, Role.DOCTOR: 1}
    yield "gangster, 10, 2 mafia", GANGSTER.rules, fill_deck(usual, 10)
    for role in (Role.SNIPER, Role.JOURNALIST, Role.TURNCOAT, Role.HITMAN, Role.YAKUZA):
        yield f"the same with a {role}", GANGSTER.rules, fill_deck({**usual, role: 1}, 10)


def bots(seconds: float, seed: int) -> None:
    """Each deck gets an equal share of the time, and twenty games at least."""
    table("table", "games", "the bots' town wins, %", *PLAY, "blind chance")
    decks, played, expected = list(spread_of_decks()), [], []
    for name, rules, deck in decks:
        until, games, won = time.process_time() + seconds / len(decks), 0, 0
        while games < 20 or time.process_time() < until:
            won += self_play(rules, deck, 10, seed * 10**6 + games).wins[TOWN]
            games += 10
        shares = [*(estimate(rules, deck, play)[TOWN] for play in PLAY.values()), chance(rules, deck)[TOWN]]
        row(name, games, share_of(won, games), *(f"{100 * share:.0f}" for share in shares))
        played.append(won / games)
        expected.append(shares)
    table("against the bots", "mean error, points", "mean size of error", "correlation")
    for name, shares in zip((*PLAY, "blind chance"), zip(*expected, strict=True), strict=True):
        errors = [100 * (share - real) for share, real in zip(shares, played, strict=True)]
        row(name, mean_of(errors), mean_of(list(map(abs, errors))), f"{correlation(shares, played):.2f}")


def mean_of(values: Sequence[float]) -> str:
    """With its 95% interval."""
    mean = fmean(values)
    return f"{mean:.1f} ± {1.96 * sqrt(fmean((one - mean) ** 2 for one in values) / (len(values) - 1)):.1f}"


def books() -> None:
    """The town's and the mafia's chances with each book's decks. A star marks an unfair one."""
    names = [name for name, book in PRESETS.items() if not book.players]
    table("players", *(f"{name}: {', '.join(PLAY)}" for name in names))
    slowest = {}
    for players in range(5, 31):
        cells = []
        for book in map(PRESETS.__getitem__, names):
            told = []
            for level in PLAY:
                began = time.process_time()
                advice = advise(BalanceQuery(book.rules, book.deck(players), level=level))
                slowest[players] = max(slowest.get(players, 0), time.process_time() - began)
                town, gang = advice.estimate[TOWN], advice.estimate["mafia"]
                told.append(f"{100 * town:.0f}:{100 * gang:.0f}{'' if advice.fair else '*'}")
            cells.append(", ".join(told))
        row(players, *cells)
    for most in (12, 30):
        print(f"\nThe slowest advice up to {most}: {max(slowest[n] for n in slowest if n <= most):.3f} s")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", help="people, bots, books or fit. By default the first two")
    parser.add_argument("--data", type=Path, help="The folder of sport-games, forum-games and real-games")
    parser.add_argument("--seconds", type=float, default=170, help="Of self-play, in all")
    parser.add_argument("--seed", type=int, default=1)
    given = parser.parse_args()
    parts = {"bots": lambda: bots(given.seconds, given.seed), "books": books}
    if given.data:
        parts |= {"people": lambda: people(given.data), "fit": lambda: fit(given.data)}
    chosen = given.parts or [part for part in ("people", "bots") if part in parts]
    if not set(chosen) <= set(parts):
        parser.error("the parts are bots and books, and with --data also people and fit")
    for part in chosen:
        parts[part]()


if __name__ == "__main__":
    main()
