"""The one resolver: blocks, the gangs' victims, attacks, the bond, answers, changes of card, and marks."""

from collections.abc import Sequence

from msgspec.structs import replace

from mafia.rules.effects import Guard, Learn, Mark
from mafia.rules.events import Dawned, Finding, Status, StatusKind
from mafia.rules.game import Game
from mafia.rules.moves import Action, Night
from mafia.rules.night.answers import answer
from mafia.rules.night.attacks import struck, turned
from mafia.rules.night.limits import actions_of, refuse_night_choice, refuse_together
from mafia.rules.night.uses import Use, unblocked, uses_of, visits
from mafia.rules.refusal import Refusal
from mafia.rules.roles import Role, Seat

ANNOUNCED = ("silent", "no_vote", "double_vote")


def _statuses(game: Game, chosen: Sequence[Use], uses: Sequence[Use]) -> list[Status]:
    """The statuses that outlast tonight's turns, and those that its choices leave."""
    left = [status for status in game.statuses if not _lapses(game, status)]
    spent = set()
    for use in chosen:
        actor, target, ability = use
        effect = ability.effect
        kinds: list[StatusKind] = []
        # A blocked choice still counts as made, but spends no use.
        if not ability.repeat or type(effect) is Guard:
            kinds.append("chosen")
        if target == actor and ability.oneself == "once":
            kinds.append("self")
        if ability.uses and use in uses and (actor, ability.id) not in spent:
            spent.add((actor, ability.id))
            kinds.append("used")
        for kind in kinds:
            left.append(Status(kind, target, actor, game.roles[actor - 1], ability.id))
        if type(effect) is Mark and use in uses:
            role, lasting = game.roles[actor - 1], effect.lasts == "game"
            left += [Status(kind, target, actor, role, ability.id, lasting) for kind in effect.marks]
    return left


def _lapses(game: Game, status: Status) -> bool:
    if status.lasting or status.kind not in ("chosen", "bond"):
        return status.kind in ("doomed", "spared")
    for card in game.cards:
        if card.id == status.card and (ability := card.ability(status.ability)):
            return ability.has_turn(game.round)
    return True


def _standing(game: Game, move: Night, uses: Sequence[Use]) -> tuple[Seat, ...]:
    """Whose answer came before a removal. Without one tonight, an early answer is the answer at dawn."""
    if not move.answered or not any(out.round == game.round for out in game.outs):
        return ()
    askers = dict.fromkeys(actor for actor, _, ability in uses if ability.learns)
    return tuple(seat for seat in askers if move.answered is True or seat in move.answered)


def _refuse(
    game: Game, actions: Sequence[Action], chosen: Sequence[Use], answered: Sequence[Seat]
) -> Refusal | None:
    for actor, target, id in actions:
        then = game
        if actor in answered and (ability := game.card(actor).ability(id)) and ability.learns:
            then = replace(game, alive=(*game.alive, *(o.seat for o in game.outs if o.round == game.round)))
        if refusal := refuse_night_choice(then, actor, target, id):
            return refusal
    last = 0
    for actor, _, used in chosen:
        several = actor == last or used.targets > 1
        if several and (refusal := refuse_together(game, actor, [a for a in actions if a.actor == actor])):
            return refusal
        last = actor
    return None


def _findings(game: Game, asked: Sequence[Use], made: Sequence[Use]) -> dict[Seat, tuple[Learn, Finding]]:
    found = {}
    for actor, _, ability in asked:
        if type(question := ability.effect) is Learn:
            about = tuple([target for asker, target, _ in asked if asker == actor])
            found[actor] = question, Finding(actor, about, answer(game, made, question, actor, about))
    return found


def resolve_night(game: Game, move: Night) -> Dawned | Refusal:
    actions = actions_of(game, move.choices)
    chosen = uses_of(game, actions)
    answered = _standing(game, move, chosen)
    if refusal := _refuse(game, actions, chosen, answered):
        return refusal
    uses = unblocked(chosen)
    statuses, made = _statuses(game, chosen, uses), visits(game, uses)
    hit, attacked = struck(game, made)
    killed, spared = set(), set()
    for status in game.statuses:
        if status.kind == "spared":
            spared.add(status.seat)
        elif status.kind == "doomed" and status.seat in game.alive:
            killed.add(status.seat)
    changes: dict[Seat, Role] = {}
    for seat in sorted(hit.keys() - spared):
        card = game.hands[seat - 1]
        if card.survives and card.survives != len(game.left_by(seat, "survived", "")):
            statuses.append(Status("survived", seat, seat, card.id, ""))
        elif card.turns and (role := turned(game, seat, hit[seat])):
            changes[seat] = role
        else:
            killed.add(seat)
    if killed and (bonds := [one for one in statuses if one.kind == "bond" and one.seat in game.alive]):
        killed |= {bond.seat for bond in bonds for seat in killed if game.owns(seat, bond)} - spared
    asked = [use for use in chosen if type(use[2].effect) is Learn and (use in uses or use[0] in answered)]
    found = _findings(game, asked, made) if asked else {}
    for seat, (question, finding) in found.items():
        if question.becomes and finding.answer and any(card.id == question.becomes for card in game.cards):
            changes[seat] = question.becomes
    living = set(game.alive) - killed
    return Dawned(
        tuple(actions),
        tuple(sorted(killed)),
        tuple(sorted(attacked - killed)),
        tuple([finding for _, finding in found.values()]),
        tuple([status for status in statuses if status.seat in living or status.kind not in ANNOUNCED]),
        answered,
        tuple(sorted([change for change in changes.items() if change[0] in living])) if changes else (),
    )
