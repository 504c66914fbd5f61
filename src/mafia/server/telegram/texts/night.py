"""The night in a private chat: its questions, the gang, the answers to checks, and who went where."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import pairwise

from mafia.host import Me, Question
from mafia.host.items import Check, Visits
from mafia.host.steps.night.choices import id_of
from mafia.rules import TEAMS, Role, Seat
from mafia.server.telegram.api.markup import lines
from mafia.server.telegram.texts.wording import Wording


def ask(w: Wording, me: Me, question: Question) -> str:
    if me.role and question.kind == "power":
        return w.said_of(me.role, "ask", question.ability)
    return w("ask-plan" if question.kind == "plan" else "tg-ask-suspect")


def hint(w: Wording, me: Me, question: Question) -> str:
    if not (me.role and (ability := w.card(me.role).ability(id_of(question.ability)))):
        return w("ask-plan.hint") if question.kind == "plan" else ""
    alone = ability.of_gang and not living_mates(w, me)
    own = "" if alone else w.said_of(me.role, "hint", question.ability)
    return lines(own, w("tg-either-hint") if _instead(w, me, question) else "")


def _instead(w: Wording, me: Me, question: Question) -> str | None:
    """The ability that a pass leaves open, and a pick closes."""
    if me.role is None or not (card := w.card(me.role)).either:
        return None
    own = [one.id for one in card.abilities if not one.of_gang and one.has_turn(w.table.round)]
    return dict(pairwise(own)).get(question.ability)


def pass_label(w: Wording, me: Me, question: Question) -> str:
    if me.role and (other := _instead(w, me, question)):
        return w("tg-pass-for", move=w("card-mark", role=me.role, ability=other))
    return w("tg-pass-power" if question.kind == "power" else "tg-pass-poll")


def _known(w: Wording, me: Me) -> dict[Seat, Role]:
    known = {} if me.watching else me.cards
    return {seat: role for seat, role in known.items() if not w.table.players[seat - 1].out}


def living_mates(w: Wording, me: Me) -> dict[Seat, Role]:
    side = w.card(me.role).team if me.role and w.card(me.role).gang else None
    return {seat: role for seat, role in _known(w, me).items() if w.card(role).team == side}


def team(w: Wording, me: Me, seats_only: bool = False) -> str:
    """The player's gang, and whoever else their card knows."""
    if not me.role:
        return ""
    side, mates = w.card(me.role).team, living_mates(w, me)
    named = (
        w.player(seat) + ("" if role == TEAMS[side].card else f" ({w.role(role)})")
        for seat, role in mates.items()
    )
    others = {seat: role for seat, role in _known(w, me).items() if seat not in mates}
    return lines(
        w("tg-team", team=side, players=", ".join(map(str, mates) if seats_only else named)) if mates else "",
        w("tg-known", cards=", ".join(w.cards(others))) if others else "",
    )


def gang(w: Wording, me: Me) -> str:
    """Whom the player knows, and how their gang's shot stands."""
    if not (me.role and (mates := living_mates(w, me))):
        return team(w, me)
    card = w.card(me.role)
    agreed = w.table.settings.rules.shooting == "agreed"
    shooting = any((one := card.ability(question.ability)) and one.of_gang for question in me.questions)
    leader = next((role for role in mates.values() if w.card(role).last_say), None)
    with_people = any(w.table.players[seat - 1].kind != "bot" for seat in mates)
    split = agreed and not (leader or card.last_say) and len({action.target for action in me.actions}) > 1
    return lines(
        team(w, me),
        w("tg-last-say", card=w.role(leader)) if leader and shooting and agreed else "",
        w("tg-whisper-hint") if me.channel and with_people else "",
        *(f"{w.player(who)} → {w.player(whom)}" for who, whom, _ in me.actions if who != me.seat),
        w("tg-team-is-split") if split else "",
    )


def check_answer(w: Wording, check: Check) -> str:
    player, found = ", ".join(map(w.bold, check.about)), check.answer
    if found is None or check.role is None:
        return w("tg-check-blocked", player=player, round=check.round)
    if isinstance(found, bool):
        answer = w.said_of(check.role, "yes" if found else "no")
    elif isinstance(found, tuple):
        answer = w("tg-visitors", count=len(found), players=w.players(found))
    else:
        answer = w.role(found)
    message = "tg-check-heard" if check.to else "tg-check"
    return w(message, player=player, round=check.round, answer=answer, card=w.role(check.role))


def _mover(w: Wording, role: Role, ability: str) -> Role:
    """The card that made a move, whose player may have become `role` since."""
    earlier = (dealt for dealt in w.table.deck if role in w.card(dealt).leads_to or w.card(dealt).succeeds)
    return next((one for one in (role, *earlier) if w.card(one).ability(ability)), role)


def _move(w: Wording, role: Role, ability: str) -> str:
    """The card, and which of its moves this is. A move's name may hold the card's."""
    card = w.role(role)
    if len(w.card(role).abilities) < 2:
        return card
    mark = w.said_of(role, "mark", ability)
    return mark if card in mark else f"{card}, {mark}"


def _moves(w: Wording, visits: Visits, cards: Mapping[Seat, Role]) -> Iterator[str]:
    for who, whom, id in visits.actions:
        yield f"{w.player(who)} ({_move(w, _mover(w, cards[who], id), id)}) → {w.player(whom)}"
    if visits.saved:
        yield w("tg-visits-saved", players=w.players(visits.saved))


def watched(w: Wording, me: Me, visits: Visits) -> str:
    return lines(w("tg-visits", round=visits.round), *_moves(w, visits, me.cards)) if me.watching else ""


def all_nights(w: Wording, nights: Sequence[Visits]) -> str:
    """For the ending. Each night is folded, and is one line, since a long text is split between lines."""
    cards = {player.seat: player.card for player in w.table.players if player.card}
    told = (w("tg-visits-folded", round=one.round, moves="; ".join(_moves(w, one, cards))) for one in nights)
    return lines(*told)
