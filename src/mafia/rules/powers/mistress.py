"""The mistress silences, gives an alibi or blocks, as the table has chosen."""

from msgspec.structs import replace

from mafia.rules.game import Game
from mafia.rules.powers.power import Outcome, Power
from mafia.rules.roles import Pair, Role


class Mistress(Power):
    roles = (Role.MISTRESS,)

    def has_turn(self, game: Game) -> bool:
        return not game.rules.alternate_nights or game.round == 1 or game.round % 2 == 0

    def prepare(self, game: Game, picks: list[Pair], night: Outcome) -> None:
        guest = picks[0][1] if picks else None
        match game.rules.mistress:
            case "silence":
                night.marks = replace(night.marks, silenced=guest)
            case "alibi":
                night.marks = replace(night.marks, alibi=guest, bond=guest)
            case "block":
                night.blocked = guest

    def act(self, game: Game, picks: list[Pair], night: Outcome) -> None:
        bond = night.marks.bond
        if bond and bond in game.alive and any(game.role(seat) is Role.MISTRESS for seat in night.killed):
            night.killed.add(bond)
