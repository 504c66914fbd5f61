"""What an ability is good for, as every agent tells it from the effect."""

from msgspec.structs import replace

from mafia.host import Me, Question
from mafia.host.steps.night.choices import id_of
from mafia.rules import TEAMS, Ability, Card
from mafia.rules.effects import Attack, Disguise, Effect, Guard, Mark


def attacks(ability: Ability) -> bool:
    return type(ability.effect) is Attack


def marks(ability: Ability, mark: str) -> bool:
    return type(ability.effect) is Mark and mark in ability.effect.marks


def is_welcome(effect: Effect) -> bool:
    """Whether its target would be glad of it."""
    if type(effect) is Disguise:
        return not TEAMS[effect.team].gang
    return type(effect) is Guard or (type(effect) is Mark and {"alibi", "double_vote"} >= {*effect.marks})


def asked_for(card: Card, question: Question) -> Ability | None:
    """The ability behind a question, for either of its targets."""
    return card.ability(id_of(question.ability))


def alternatives(card: Card, me: Me, question: Question) -> list[tuple[Ability, Question]]:
    """What a pick for this question would close tonight: to use one of these, pass."""
    ability = card.ability(question.ability)
    if not (ability and card.excludes(ability)):
        return []
    later = card.abilities[card.abilities.index(ability) + 1 :]
    rivals = ((one, _once_open(asked)) for one in later for asked in me.questions if asked.ability == one.id)
    return [(one, asked) for one, asked in rivals if asked.options]


def _once_open(question: Question) -> Question:
    waiting = (seat for seat, refusal in question.barred.items() if refusal.code == "pass-first")
    return replace(question, options=(*question.options, *waiting))
