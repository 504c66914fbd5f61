"""What the group should have before it now: the lobby, the floor, a tally."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from msgspec.structs import replace

from mafia.host import Table
from mafia.host.steps.routine import Traits
from mafia.host.views.view import ClaimNotice, Player
from mafia.rules import Seat
from mafia.rules.deck import FEWEST_PLAYERS
from mafia.server.telegram.api.buttons import Button, Keyboard, rows
from mafia.server.telegram.api.markup import escape, lines, paragraphs
from mafia.server.telegram.mail.memory import Panel
from mafia.server.telegram.texts import ballots, registration
from mafia.server.telegram.texts.wording import Wording, word_refusal

NAMED = 8
"""More players than this are counted, not listed."""


class Urls(NamedTuple):
    bot: str
    join: str
    settings: str
    browser: str | None


def group_panel(
    w: Wording, urls: Urls, now: int, unreachable: Sequence[Seat], in_settings: bool = False
) -> Panel | None:
    """Made from the public table alone. `unreachable` players have blocked the bot."""
    table = w.table
    if table.traits.time == "break":
        return _ending(w) if table.winner else _lobby(w, urls, now, in_settings)
    if table.hurried:
        return None
    card = w.button(w("tg-button-card"), "card")
    finished = ((w.button(w("tg-button-speech-over"), "ready", 1),),)
    blocked = w("tg-unreachable", players=", ".join(map(w.mention, unreachable))) if unreachable else ""
    keyboard: Keyboard
    step, text, after, clock = table.step, "", "", _time_left(w, now)
    match table.traits:
        case Traits(time="deal"):
            return Panel(step, paragraphs(w("tg-dealing"), blocked), ((card,),))
        case Traits(time="night"):
            alive = [player.seat for player in w.alive]
            after = w("tg-alive", n=len(alive), players=w.players(alive)) if table.round > 1 else ""
            text = paragraphs(after, blocked)
            keyboard = ((Button(w("tg-button-night"), url=urls.bot), card),)
        case Traits(picks="nominations") if not table.floor:
            text, keyboard = _discussion(w)
            keyboard += ((w.button(w("tg-button-ready"), "ready"), card),)
        case Traits(picks="votes" | "ballots") if not table.floor:
            text, keyboard = _confirmation(w) if table.phase in ballots.MOTIONS else _ballot(w)
        case _ if table.phase in ("dying-word", "last-word") and table.floor:
            by_person = table.players[table.floor - 1].member in w.users
            text, keyboard = (w("tg-step-last-word"), finished) if by_person else ("", ())
        case _ if table.phase == "blast":
            keyboard = (*_seats(w, (p.seat for p in w.alive)), (w.button(w("tg-pass-poll"), "pick", 0),))
        case Traits(talk="floor") if table.floor:
            # The panel is the announcement, and goes with the speech: the group keeps one, not thirty.
            speaker = table.players[table.floor - 1]
            following = w("tg-next-speaker", player=w.player(table.next_floor)) if table.next_floor else ""
            named = w("line-candidates", players=w.players(table.candidates)) if table.picks else ""
            text = lines(w("tg-step-speech", player=w.mention(speaker.seat)), following, named)
            keyboard = finished if speaker.member in w.users else ()
            if speaker.kind == "bot":
                # Bots follow each other faster than a group takes messages, and need no call.
                step, clock = -table.round, clock if "pause" in table.holds else ""
        case _ if table.phase == "arbiter":
            keyboard = _seats(w, table.candidates)
        case _ if table.floor and table.traits.debate:
            keyboard = finished
        case _:
            return None
    if all(player.kind == "bot" for player in w.alive):
        keyboard = ((w.button(w("tg-button-hurry"), "hurry"),),)
    return Panel(step, paragraphs(text, clock), keyboard, after)


def seat_requests(table: Table, claims: Sequence[ClaimNotice]) -> dict[int, str]:
    """Names by request. A latecomer's waits for the lobby: the name could be a message from the dead."""
    names = {player.member: player.name for player in table.players}
    return {claim.claim: names[claim.member] for claim in claims if claim.member in names}


def with_seat_requests(w: Wording, panel: Panel, claims: Sequence[ClaimNotice]) -> Panel:
    """Someone who plays in a browser asks for their seat from a new device. One request at a time."""
    if not (asked := seat_requests(w.table, claims)):
        return panel
    claim, name = min(asked.items())
    admit = w.button(w("tg-button-admit"), "admit", claim)
    refuse = w.button(w("tg-button-refuse"), "refuse", claim)
    backed = any(one.claim == claim and one.backers for one in claims)
    text = paragraphs(
        panel.text, w("tg-seat-request-backed" if backed else "tg-seat-request", name=escape(name))
    )
    return replace(panel, text=text, keyboard=(*panel.keyboard, (admit, refuse)))


def _time_left(w: Wording, now: int) -> str:
    timer = w.table.timer
    if "pause" in w.table.holds:
        return w("tg-paused")
    if timer.stalled:
        return w("tg-stalled")
    return w("tg-time-left", time=time) if (time := _roughly_left(w, now)) and not timer.closes_at else ""


def _roughly_left(w: Wording, now: int) -> str:
    """In coarse steps, since each change is an edit, and never more than the step has in all."""
    timer = w.table.timer
    left = timer.left if timer.ends_at is None else timer.ends_at - now
    if left is None:
        return ""
    unit = 30 if left <= 120_000 else 60
    return w.time(min(max(1, -(-left // (unit * 1000))) * unit, -(-timer.total // 1000)))


def _seats(w: Wording, seats: Iterable[Seat]) -> Keyboard:
    return rows([w.button(w.label(seat), "pick", seat) for seat in seats])


def rules_name(w: Wording) -> str:
    return w("tg-rules-name", preset=w(f"preset-{w.table.settings.preset}"), changed=len(w.table.amended))


def _lobby(w: Wording, urls: Urls, now: int, in_settings: bool) -> Panel:
    table = w.table
    seated = [f"{player.seat}. {escape(w.name(player))}" for player in table.players]
    text = paragraphs(
        lines(
            w("tg-lobby"), w("tg-lobby-anew") if table.since and table.settings.timers.registration else ""
        ),
        lines(w("tg-lobby-players", n=len(seated)), *seated),
        lines(rules_name(w), w.deck() if len(seated) >= FEWEST_PLAYERS else ""),
        w("tg-settings-deck-own") if table.settings.cards else "",
        word_refusal(w.tongue, table.cannot_start) if table.cannot_start else "",
        registration.countdown(w, _roughly_left(w, now), in_settings),
    )
    more = w.button(w("tg-button-extend" if table.timer.total else "tg-button-restart"), "extend")
    bots = [w.button(w("tg-button-add-bot"), "bots", "add")]
    if any(player.kind == "bot" for player in table.players):
        bots.append(w.button(w("tg-button-remove-bot"), "bots", "remove"))
    keyboard = (
        (Button(w("tg-button-join"), url=urls.join), w.button(w("tg-button-leave"), "leave")),
        *([(Button(w("tg-button-browser"), url=urls.browser),)] if urls.browser else []),
        (*bots, Button(w("tg-button-settings"), url=urls.settings)),
        (*([more] if table.settings.timers.registration else []), w.button(w("tg-button-call"), "call")),
        (w.button(w("tg-button-start"), "start"),),
    )
    link = w("tg-lobby-browser", url=escape(urls.browser)) if urls.browser else ""
    return Panel(table.step, paragraphs(text, link), keyboard)


def _ending(w: Wording) -> Panel:
    table = w.table
    score = ""
    if table.scoreboard and table.games > 1:
        best = [f"{escape(s.name)} — {s.wins}" for s in table.scoreboard.players[:NAMED] if s.wins]
        score = w("tg-score", games=table.games, players=", ".join(best)) if best else ""
    offer = w("tg-again-anew" if table.settings.timers.registration else "tg-again")
    return Panel(table.step, paragraphs(score, offer), ((w.button(w("tg-button-again"), "again"),),), score)


def _discussion(w: Wording) -> tuple[str, Keyboard]:
    table, alive = w.table, w.alive
    done, awaited = table.turnout or (0, 0)
    ready = w("tg-ready-count", n=done, all=awaited)
    if table.settings.rules.ballot == "open":
        return paragraphs(w("tg-step-discussion"), ready), ()
    named = ballots.nominations(w, table.picks)
    text = lines(w("tg-ballot-nominations"), *named) if named else w("tg-nominate-hint")
    return paragraphs(w("tg-step-discussion"), text, ready), _seats(w, (player.seat for player in alive))


def _doubled(w: Wording) -> list[Seat]:
    return [player.seat for player in w.alive if player.votes > 1 and w.table.phase != "poll"]


def _is_asked(table: Table, player: Player) -> bool:
    if table.phase == "poll":
        return not player.silenced
    return player.votes > 0 and not (table.phase == "confirm" and player.seat in table.candidates)


def _turnout(w: Wording) -> str:
    done, awaited = w.table.turnout or (0, 0)
    missing = [player.seat for player in w.alive if not player.ready and _is_asked(w.table, player)]
    if len(missing) > NAMED:
        waiting = w("tg-waiting-count", n=len(missing))
    else:
        waiting = w("tg-waiting", players=w.players(missing)) if missing else w("tg-all-answered")
    if w.table.traits.picks != "ballots":
        return waiting
    return lines(w("tg-secret-ballot"), w("tg-voted-count", n=done, all=awaited), waiting)


def _passed(w: Wording) -> list[Seat]:
    """Who has openly answered with no pick."""
    voters = {who for who, _ in w.table.picks}
    return [p.seat for p in w.alive if p.ready and p.seat not in voters and w.table.traits.picks == "votes"]


def _confirmation(w: Wording) -> tuple[str, Keyboard]:
    """A secret one has no running count, which would show how the last to answer has voted."""
    table, doubled, secret = w.table, _doubled(w), w.table.traits.picks == "ballots"
    pairs = (*table.picks, *((seat, ballots.NO) for seat in _passed(w)))
    answers = (table.candidates[0], ballots.NO)
    counts = {seat: ballots.weight(ballots.backers(pairs, seat), doubled) for seat in answers}
    text = paragraphs(
        f"⚖️ {w(f'line-{table.phase}', players=', '.join(map(w.mention, table.candidates)))}",
        lines(*ballots.ayes_and_noes(w, pairs, counts, doubled)) if pairs else "",
        _turnout(w),
    )
    labels = {seat: ballots.aye_or_no(w, seat) + ("" if secret else f" · {counts[seat]}") for seat in answers}
    return text, rows([w.button(label, "pick", seat) for seat, label in labels.items()])


def _ballot(w: Wording) -> tuple[str, Keyboard]:
    table, passed = w.table, _passed(w)
    poll = table.phase == "poll"
    default = w("tg-default-vote", players=w.player(table.default_vote)) if table.default_vote else ""
    text = paragraphs(
        lines(w(f"tg-step-{table.phase}"), default),
        lines(
            *ballots.tally(w, table.picks, {}, _doubled(w)),
            w("tg-passed", players=w.players(passed)) if passed else "",
        ),
        _turnout(w),
    )
    keyboard = _seats(w, (player.seat for player in w.alive) if poll else table.candidates)
    if poll or table.settings.rules.abstain:
        keyboard += ((w.button(w(f"tg-pass-{'poll' if poll else 'vote'}"), "pick", 0),),)
    if table.timer.stalled:
        keyboard += ((w.button(w("tg-button-close-vote"), "next"),),)
    return text, keyboard
