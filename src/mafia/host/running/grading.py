"""What a judge gives after a game."""

from msgspec.structs import replace

from mafia.club import refuse_extras, refuse_result
from mafia.host import commands as cmd
from mafia.host.grades import Grade
from mafia.host.state import Draft, Grant, ev
from mafia.rules import Refusal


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
