"""The doctor heals."""

from msgspec.structs import replace

from mafia.rules.game import Game
from mafia.rules.powers.power import Outcome, Power
from mafia.rules.refusal import Refusal
from mafia.rules.roles import Pair, Role, Seat


class Doctor(Power):
    roles = (Role.DOCTOR,)

    def refuse(self, game: Game, actor: Seat, target: Seat) -> Refusal | None:
        if target == actor and game.rules.doctor_self == "never":
            return Refusal("no-self-heal", actor)
        if target == actor and game.rules.doctor_self == "once" and game.marks.self_healed:
            return Refusal("self-heal-spent", actor)
        if target == game.marks.healed and not game.rules.doctor_repeat:
            return Refusal("healed-last-night", actor, target)
        return None

    def prepare(self, game: Game, picks: list[Pair], night: Outcome) -> None:
        doctor, patient = picks[0] if picks else (0, None)
        spent = night.marks.self_healed or patient == doctor
        night.marks = replace(night.marks, healed=patient, self_healed=spent)

    def act(self, game: Game, picks: list[Pair], night: Outcome) -> None:
        saves = game.rules.doctor_saves
        for _, patient in picks:
            attackers = night.attacks.get(patient, [])
            if saves == "any" or attackers == ["mafia"] or (saves == "one_attack" and len(attackers) == 1):
                night.killed.discard(patient)
