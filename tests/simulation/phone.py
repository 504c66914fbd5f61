"""A device that behaves as the page does: it comes back by itself, and repeats what is unanswered."""

from mafia.host import commands as cmd
from mafia.runtime.wire import Request
from tests.simulation.network import Screen

PATIENCE = 12
"""Seconds without an answer after which the line counts as dead."""


def _is_open(question):
    if question.kind == "identify":
        return len(question.picked or ()) < question.most
    return question.picked is None


def duty(viewer, chance):
    """What the screen asks of its holder, or None."""
    table, me = viewer.table, viewer.me
    if me.shows and chance.random() < 0.3:
        return cmd.Show(table.step, me.shows[0].seat, chance.choice(me.shows[0].options))
    if asked := [question for question in me.questions if _is_open(question)]:
        question = chance.choice(asked)
        if not question.options or (question.may_pass and chance.random() < 0.1):
            return cmd.Answer(table.step, question.seat, (), question.ability)
        count = question.most if question.kind == "identify" else 1
        # Few targets, so that attacks meet heals and votes tie.
        options = question.options[: max(3, count)] if chance.random() < 0.6 else question.options
        return cmd.Answer(table.step, question.seat, tuple(chance.sample(options, count)), question.ability)
    seats = (seat for seat in me.may_ready if not table.players[seat - 1].ready)
    return next((cmd.Ready(table.step, seat) for seat in seats), None)


class Phone(Screen):
    def __init__(self, key, ledger, dial):
        super().__init__()
        self.key, self._ledger, self._dial = key, ledger, dial
        self.line = None
        self.greeted = False
        self.away_until = 0
        self.unanswered, self.refusals = {}, {}
        self._asked_at = self._now = 0

    def live(self, now):
        """Take in what has arrived by now, and mend the line."""
        self._now = now
        line = self.line
        while line and line.under_way and line.under_way[0][0] <= now:
            self._take(line.under_way.popleft()[1])
        if line and (line.ended or line.server.drive.dead):
            self.cut()
        elif line and self.unanswered and now > self._asked_at + PATIENCE:
            self.cut(unnoticed_for=5)
        if not self.line and now >= self.away_until:
            self.line, self._asked_at = self._dial(self.key), now

    def _take(self, update):
        self.show(update)
        for ack in update.acks:
            if self.unanswered.pop(ack.id, None):
                self.refusals[ack.id] = ack.refusal and ack.refusal.code
        if not self.greeted:
            self.greeted = True
            for request in self.unanswered.values():
                self.line.send(request)

    def cut(self, away_for=0, unnoticed_for=0):
        if self.line:
            self.line.hang_up(unnoticed_for)
        self.line, self.greeted, self.away_until = None, False, self._now + away_for

    def send(self, command, id=None):
        # Each phone counts for itself, so that ids collide between phones as they may in life.
        request = Request(id or str(len(self.unanswered) + len(self.refusals)), command)
        self._ledger.commands[self.key, request.id] = command
        if not self.unanswered:
            self._asked_at = self._now
        self.unanswered[request.id] = request
        if self.greeted:
            self.line.send(request)
        return request.id

    def remark(self):
        return cmd.Say(f"Реплика {len(self._ledger.commands)}", self.me.channel or "all")
