"""The scene that did most for the winners, measured by their chance in blind play."""

from collections.abc import Sequence

from mafia.bots.chance import chance_from
from mafia.rules import Game
from mafia.rules import events as ev
from mafia.story.beats import Beat
from mafia.story.model import TurningPoint
from mafia.story.teller import StoryTeller


def _what_happened(teller: StoryTeller, beat: Beat) -> str:
    teller.game = beat.after
    if beat.outs:
        fate = beat.outs[-1].fate
        seats = [out.seat for out in beat.outs if out.fate == fate]
        return teller.word(f"turning-{fate}", players=", ".join(map(teller.card, seats)), n=len(seats))
    if saved := [seat for dawn in beat.events(ev.Dawned) for seat in dawn.saved]:
        return teller.word("turning-saved", player=teller.card(saved[0]))
    return teller.word("turning-missed" if beat.kind == "night" else "turning-spared")


def turning_point(teller: StoryTeller, game: Game, beats: Sequence[Beat]) -> TurningPoint | None:
    winner = game.winner
    if winner is None or winner == "draw":
        return None
    odds = [round(100 * chance_from(at)[winner]) for at in (*(beat.before for beat in beats), game)]
    # The last blow always ends at 100%, so it counts only in a game where nothing else helped.
    gains = [(odds[scene + 1] - odds[scene], scene) for scene in range(len(beats) - 1)]
    gain, scene = max(gains, default=(0, 0))
    if gain <= 0:
        scene = len(beats) - 1
    return TurningPoint(
        scene,
        _what_happened(teller, beats[scene]),
        teller.word("turning-odds", side=winner, before=odds[scene], after=odds[scene + 1]),
    )
