"""How long the big company's games last between `smart` bots, and who wins them."""

from benchmarks.bots.play import Runner
from benchmarks.bots.report import heading, row
from mafia.bots.simulation import Setup, simulate
from mafia.bots.smart import Smart
from mafia.rules import PRESETS, TEAMS, TOWN
from mafia.rules.roles import PLAIN

SIZES = (14, 18, 22, 26, 30)


def decks(run: Runner) -> None:
    games, seed = run.games, run.seed
    book = PRESETS["party"]
    heading("players", "with a power", "calls a night", "days", "town wins, %", "mafia wins, %")
    for players in SIZES:
        setup = Setup(book.rules, book.deck(players), dict.fromkeys(TEAMS, Smart))
        tally = simulate(setup, games, seed)
        hands = [card for role, card in setup.cards.items() for _ in range(setup.deck.get(role, 0))]
        # A gang wakes together, and the holders of any other card apart.
        calls = {
            (one.call, None if one.of_gang else seat)
            for seat, card in enumerate(hands)
            for one in card.abilities
        }
        shares = (
            "{:.0f} ({:.0f}–{:.0f})".format(
                *(100 * n for n in (tally.wins[side] / games, *tally.interval(side)))
            )
            for side in (TOWN, "mafia")
        )
        powers = sum(card.id not in PLAIN for card in hands)
        row(players, powers, len(calls), f"{tally.days / games:.1f}", *shares)
