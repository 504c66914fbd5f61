"""`/top` and `/me`. A name is the one from its player's last finished game."""

from mafia.club import Tally
from mafia.locales import Tongue, words
from mafia.rooms.clubs.groups import Ladder, Placed
from mafia.rules import Role
from mafia.server.telegram.api.markup import cut, escape, lines, paragraphs
from mafia.server.telegram.texts.wording import NAME

TOP = 15
CARDS = 8
MEDALS = {1: "🥇", 2: "🥈", 3: "🥉"}


def _name(one: Placed) -> str:
    return escape(cut(one.standing.player, NAME))


def _score(tongue: Tongue, tally: Tally) -> str:
    share = round(100 * tally.wins / tally.games)
    return words(tongue, "tg-wins-of", wins=tally.wins, games=tally.games, share=share)


def top(tongue: Tongue, ladder: Ladder, at: str) -> str:
    def row(one: Placed) -> str:
        medal = MEDALS.get(one.place) if one.standing.wins else None
        return f"{medal or f'{one.place}.'} <b>{_name(one)}</b> — {_score(tongue, one.standing)}"

    rest = len(ladder.players) - TOP
    sides = (f"{words(tongue, f'winner-{side}')} — {games}" for side, games in ladder.sides.most_common())
    return paragraphs(
        words(tongue, "tg-top", games=ladder.sides.total()),
        lines(*map(row, ladder.players[:TOP]), words(tongue, "tg-top-more", n=rest) if rest > 0 else ""),
        lines(words(tongue, "tg-top-sides"), *sides),
        words(tongue, "tg-top-me", at=at),
    )


def me(tongue: Tongue, ladder: Ladder, one: Placed) -> str:
    def card(role: Role) -> str:
        return escape(ladder.faces.get(role) or words(tongue, "card-name", role=role))

    held = sorted(one.standing.by_card.items(), key=lambda pair: -pair[1].games)[:CARDS]
    head = words(tongue, "tg-me", name=_name(one), place=one.place, all=len(ladder.players))
    return paragraphs(
        lines(head, _score(tongue, one.standing)),
        lines(words(tongue, "tg-me-cards"), *(f"{card(role)} — {_score(tongue, t)}" for role, t in held)),
    )
