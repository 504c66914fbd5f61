"""Turning a beat into a scene: its words and its arrows."""

from collections.abc import Iterator, Sequence

from mafia.bots import word_statement
from mafia.rules import TOWN, Game, Seat
from mafia.rules import events as ev
from mafia.sheet.turns import revotes_called
from mafia.story.beats import Beat
from mafia.story.bluffs import is_bluff
from mafia.story.model import Saying, Scene, Stroke, mention
from mafia.story.near_misses import near_misses
from mafia.story.suspicion import opinions_in
from mafia.story.teller import StoryTeller


def _strokes(beat: Beat) -> Iterator[Stroke]:
    moves: dict[tuple[int, int], bool] = {}
    for game, event in beat.moments:
        if isinstance(event, ev.Dawned):
            moves |= {(who, whom): game.team(who) != TOWN for who, whom in event.choices}
        elif isinstance(event, (ev.Nominated, ev.Polled, ev.Voted)):
            moves |= {(who, whom): game.team(who) != TOWN for who, whom in event.pairs}
        elif isinstance(event, ev.Shown) and event.target and event.target != event.seat:
            moves[event.seat, event.target] = game.team(event.seat) != TOWN
    hunches = dict(opinions_in(beat))
    yield from (Stroke(*pair, "hunch") for pair, weight in hunches.items() if weight and pair not in moves)
    yield from (Stroke(*pair, "attack" if by_killer else "move") for pair, by_killer in moves.items())


def _words(teller: StoryTeller, beat: Beat, earlier: Sequence[Beat]) -> tuple[list[str], list[Saying]]:
    lines = [teller.word("undated")] if any(not said.moment for said in beat.statements) else []
    sayings = []
    for game, event in beat.moments:
        teller.game = game
        for said in beat.statements:
            if (said.moment or len(beat.before.history)) == len(game.history):
                text = word_statement(teller.tongue, said, mention)
                sayings.append(
                    Saying(said.seat, text, is_bluff(said, game, teller.sheet.game, earlier), len(lines))
                )
        lines += (line.strip() for line in teller.event(event))
    if hits := [guess.seat for guess in beat.guesses if _is_hit(beat.dusk, guess.seat, guess.suspect)]:
        lines.append(teller.word("guessed", players=teller.several(hits), n=len(hits)))
    return lines, sayings


def scene_of(teller: StoryTeller, beat: Beat, earlier: Sequence[Beat]) -> Scene:
    lines, sayings = _words(teller, beat, earlier)
    shown = [one.seat for one in beat.events(ev.Shown) if one.seat in beat.after.alive]
    tied = [seat for tie in beat.events(ev.Tied) for seat in tie.candidates]
    saved = [seat for dawn in beat.events(ev.Dawned) for seat in dawn.saved]
    offenders = [one.seat for one in beat.events(ev.Forfeited) if one.seat in beat.after.alive]
    name = "speeches" if beat.kind == "talk" and beat.before.rules.in_turn else beat.kind
    return Scene(
        beat.kind,
        teller.word(f"scene-{name}", n=beat.before.round, ballot=revotes_called(beat.before) + 1),
        tuple(lines),
        beat.after.alive,
        (beat.dusk if beat.dawn else beat.after).roles,
        tuple([out.seat for out in beat.outs] + saved + shown + offenders or tied),
        tuple(_strokes(beat)),
        tuple(count for voted in beat.events(ev.Voted) for count in voted.counts if count[1]),
        tuple(sayings),
        near_misses(teller, beat, earlier),
    )


def _is_hit(game: Game, who: int, whom: int) -> bool:
    return game.card(who).of_town and game.team(whom) != TOWN


def ending_of(teller: StoryTeller, game: Game, with_bots: Sequence[Seat]) -> Scene:
    teller.game = game
    title = teller.words(f"winner-{game.winner}") if game.winner else teller.word("unfinished")
    lines = [line for line in teller.ending() if line != f"{title}."]
    lines += (teller.word("bot-played", n=seat) for seat in with_bots)
    return Scene("end", title, tuple(lines), game.alive, game.roles, game.winners)
