"""Which statements were not true."""

from collections.abc import Sequence

from mafia.host.items import Statement
from mafia.rules import TEAMS, Card, Game, Seat
from mafia.rules.effects import Learn
from mafia.rules.knowledge import listeners
from mafia.sheet.night import Visit
from mafia.story.beats import Beat


def _cards(seat: Seat, then: Game, end: Game) -> set[Card]:
    """A host's correction may have mended the record, and not changed the card in the player's hand."""
    mended = end.first_card(seat)
    return {then.card(seat)} if mended == then.first_card(seat) else {then.card(seat), mended}


def _tells_side(visit: Visit) -> bool:
    effect = visit.ability.effect
    return visit.checks or (type(effect) is Learn and effect.what == "team" and TEAMS[effect.tag].gang)


def is_bluff(said: Statement, then: Game, end: Game, earlier: Sequence[Beat]) -> bool:
    cards = _cards(said.seat, then, end)

    def is_own(dusk: Game, visit: Visit) -> bool:
        misentered = dusk.first_card(visit.actor) != end.first_card(visit.actor)
        return visit.actor == said.seat or (misentered and visit.card in cards)

    visits = [(beat.dusk, visit) for beat in earlier for visit in beat.visits if visit.target == said.target]
    match said.kind:
        case "claim":
            gangs = {TEAMS[card.team].card for card in cards if card.gang}
            return said.role not in {card.id for card in cards} | gangs
        case "check":
            return not any(
                is_own(dusk, visit) or said.seat in listeners(dusk, visit.actor)
                for dusk, visit in visits
                if _tells_side(visit) and visit.answer is said.mafia
            )
        case "heal":
            # A blocked healer is not told of it, so his choice is the truth as he knows it.
            return not any(
                visit.ability.heals and dusk.round == said.round and is_own(dusk, visit)
                for dusk, visit in visits
            )
    return False
