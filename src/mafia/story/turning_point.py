"""The scene that did most for the winners, by the estimate of their chances."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from mafia.bots.abilities import attacks
from mafia.bots.estimate import PLAY, estimate_from, roughly
from mafia.rules import DRAW, TEAMS, TOWN, Card, Game, Level, Out, Winner, apply
from mafia.rules import events as ev
from mafia.sheet.moments import changes_of
from mafia.story.beats import Beat
from mafia.story.model import TurningPoint
from mafia.story.teller import StoryTeller


def _what_happened(teller: StoryTeller, beat: Beat) -> Iterator[str]:
    teller.game = beat.after
    if beat.events(ev.Corrected) and beat.after.first_roles != beat.before.first_roles:
        yield teller.word("turning-corrected")
    overnight = beat.dawn.killed if beat.dawn else ()

    def fate_of(out: Out) -> str:
        return "struck" if out.fate == "killed" and out.seat not in overnight else out.fate

    for fate, outs in groupby(beat.outs, fate_of):
        cards = [teller.card(out.seat) for out in outs]
        yield teller.word(f"turning-{fate}", players=", ".join(cards), n=len(cards))
    changes = [change for at, event in beat.moments for change in changes_of(at, event, apply(at, event))]
    for seat, role in changes:
        yield teller.word("turning-becomes", player=teller.who(seat), role=role)
    if (dawn := beat.dawn) and not dawn.killed and not changes:
        if dawn.saved:
            seat = dawn.saved[0]
            yield teller.word(
                "turning-saved", player=teller.card(seat), **teller.rescue(beat.dusk, dawn, seat)
            )
        else:
            yield teller.word("turning-missed")
    if beat.events(ev.Spared):
        yield teller.word("turning-spared")
    for offence in beat.events(ev.Forfeited):
        yield teller.word("turning-forfeit", player=teller.card(offence.seat))


def _is_modelled(card: Card, game: Game) -> bool:
    """Whether the estimate can follow a card through a game. It does not count what has been spent."""
    defects = any(other.answers_to(card.succeeds) and other.team != card.team for other in game.cards)
    limited = any(attacks(one) and (one.uses or one.targets > 1) for one in card.abilities)
    return not (card.survives or card.turns or defects or (limited and card.team != TOWN and not card.gang))


def _may_turn(beat: Beat, winner: Winner) -> bool:
    """A miss by the killers, or a side's own loss, can help it by parity alone, which is no turn."""
    if beat.after.roles != beat.before.roles or any(beat.after.team(out.seat) != winner for out in beat.outs):
        return True
    return winner == TOWN and not beat.outs


def turning_point(
    teller: StoryTeller, game: Game, beats: Sequence[Beat], level: Level
) -> TurningPoint | None:
    winner = game.winner
    if winner is None or winner == DRAW:
        return None
    moments = (*(beat.before for beat in beats), game)
    odds = [estimate_from(at, PLAY[level]).get(winner, 0) for at in moments]
    # The last blow always ends in certainty, so it counts only in a game where nothing else helped.
    gains = [
        (odds[scene + 1] - odds[scene], scene)
        for scene, beat in enumerate(beats[:-1])
        if _may_turn(beat, winner) and roughly(odds[scene + 1]) != roughly(odds[scene])
    ]
    gain, scene = max(gains, default=(0, 0))
    if gain <= 0 or beats[-1].events(ev.Forfeited):
        scene = len(beats) - 1
    before, after = ("100%" if share == 1 else roughly(share) for share in odds[scene : scene + 2])
    figures = teller.word("turning-odds", side=winner, role=TEAMS[winner].card, before=before, after=after)
    followed = all(_is_modelled(card, game) for card in game.cards)
    return TurningPoint(scene, " ".join(_what_happened(teller, beats[scene])), figures if followed else "")
