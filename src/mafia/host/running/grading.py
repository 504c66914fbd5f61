"""What a judge gives after a game."""

from msgspec.structs import replace

from mafia.club import refuse_extras, refuse_result
from mafia.club.amounts import ZERO
from mafia.host import commands as cmd
from mafia.host.grades import Grade
from mafia.host.state import Draft, Grant, ev
from mafia.rules import Refusal, Seat


def give_grades(draft: Draft, grant: Grant, command: cmd.GiveGrades) -> Refusal | None:
    record = dict(enumerate(draft.room.records, 1)).get(command.game)
    if record is None or record.settings.scoring is None:
        return Refusal("not-allowed")
    for seat in command.grades:
        if seat not in record.game.seats:
            return Refusal("no-such-seat", n=seat)
    grades = {seat: grade for seat, grade in (record.grades | command.grades).items() if grade != Grade()}
    result = replace(record, grades=grades).result()
    # The chief judge has already agreed to whatever stands.
    raised = any(grade.extra > record.grade(seat).extra for seat, grade in grades.items())
    agreed = command.chief or not raised
    if refusal := refuse_result(result) or refuse_extras(result, record.settings.scoring, chief=agreed):
        return refusal
    if grades != record.grades:
        draft.emit(ev.Graded(command.game, grades))
    return None


def restore_grades(draft: Draft) -> None:
    """An ending that was undone and played again gets them back, less the extras that it no longer allows."""
    room, record = draft.room, draft.room.play.record
    if not (room.grades and record and not record.grades and (scoring := record.settings.scoring)):
        return
    grades: dict[Seat, Grade] = {}
    for seat, grade in room.grades.items():
        refused = refuse_extras(replace(record, grades=grades | {seat: grade}).result(), scoring, chief=True)
        if (kept := replace(grade, extra=ZERO) if refused else grade) != Grade():
            grades[seat] = kept
    draft.emit(ev.Graded(len(room.records), grades))
