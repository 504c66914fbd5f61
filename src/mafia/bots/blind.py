"""Shooting blind: the gang hits only if all its members work out the same seat."""

from collections.abc import Collection, Sequence
from random import Random

from mafia.bots.agent import Picks
from mafia.bots.notes import Notes
from mafia.host import Me, Question
from mafia.rules import Seat
from mafia.rules.speeches import round_from


def planned_victim(notes: Notes, team: Collection[Seat], options: Sequence[Seat]) -> Seat | None:
    """The plan's seat, and from there on round the table, past the team and those who are out."""
    return next((seat for seat in round_from(options, notes.plan) if seat not in team), None)


def proposal(notes: Notes, me: Me, question: Question, chance: Random) -> Picks | None:
    """Where to begin. A person's pick leads, and failing that it is a bot: people came to play."""
    picks = [(seat, target) for seat, target in me.night if seat != me.seat and target in question.options]
    if by_people := [target for seat, target in picks if seat in notes.people]:
        return (by_people[0],)
    if question.picked is not None:
        return None
    if picks:
        return (picks[0][1],)
    outsiders = [seat for seat in question.options if seat not in me.cards] or list(question.options)
    return (chance.choice([seat for seat in outsiders if seat not in notes.people] or outsiders),)
