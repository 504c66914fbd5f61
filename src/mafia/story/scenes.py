"""Turning a beat into a scene: its words and its arrows."""

from collections.abc import Iterator, Sequence

from mafia.bots import word_statement
from mafia.host.items import Statement
from mafia.locales import words
from mafia.rules import Game, Role
from mafia.rules import events as ev
from mafia.story.beats import Beat
from mafia.story.model import Saying, Scene, Stroke, mention
from mafia.story.near_misses import near_misses
from mafia.story.suspicion import opinions_in
from mafia.story.teller import StoryTeller


def _strokes(beat: Beat) -> Iterator[Stroke]:
    moves: dict[tuple[int, int], bool] = {}
    for _, event in beat.moments:
        if isinstance(event, ev.Dawned):
            moves |= {(who, whom): beat.after.team(who) != "town" for who, whom in event.choices}
        elif isinstance(event, (ev.Nominated, ev.Polled, ev.Voted)):
            moves |= {(who, whom): beat.after.team(who) != "town" for who, whom in event.pairs}
    hunches = dict(opinions_in(beat))
    yield from (Stroke(*pair, "hunch") for pair, weight in hunches.items() if weight and pair not in moves)
    yield from (Stroke(*pair, "attack" if by_killer else "move") for pair, by_killer in moves.items())


def _is_bluff(game: Game, said: Statement) -> bool:
    """Whether it could not be said truthfully with this card."""
    role = game.role(said.seat)
    match said.kind:
        case "claim":
            return said.role is not role
        case "check":
            return role is not Role.COMMISSAR or said.mafia != (game.team(said.target) == "mafia")
        case "heal":
            return role is not Role.DOCTOR
    return False


def scene_of(teller: StoryTeller, beat: Beat, earlier: Sequence[Beat]) -> Scene:
    lines: list[str] = []
    for teller.game, event in beat.moments:
        lines += (line.strip() for line in teller.event(event))
    if hits := [guess.seat for guess in beat.guesses if _is_hit(beat.after, guess.seat, guess.suspect)]:
        lines.append(teller.word("guessed", players=teller.several(hits), n=len(hits)))
    tied = [seat for tie in beat.events(ev.Tied) for seat in tie.candidates]
    saved = [seat for dawn in beat.events(ev.Dawned) for seat in dawn.saved]
    return Scene(
        beat.kind,
        teller.word(f"scene-{beat.kind}", n=beat.before.round),
        tuple(lines),
        beat.after.alive,
        tuple([out.seat for out in beat.outs] + saved or tied),
        tuple(_strokes(beat)),
        tuple(count for voted in beat.events(ev.Voted) for count in voted.counts if count[1]),
        tuple(
            Saying(said.seat, word_statement(teller.language, said, mention), _is_bluff(beat.after, said))
            for said in beat.statements
        ),
        near_misses(teller, beat, earlier),
    )


def _is_hit(game: Game, who: int, whom: int) -> bool:
    return game.team(who) == "town" and game.team(whom) != "town"


def ending_of(teller: StoryTeller, game: Game) -> Scene:
    teller.game = game
    title = words(teller.language, f"winner-{game.winner}") if game.winner else teller.word("unfinished")
    lines = tuple(line for line in teller.ending() if line != f"{title}.")
    return Scene("end", title, lines, game.alive, game.winners)
