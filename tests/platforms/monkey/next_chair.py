"""What a page may have on show, by the rules and the true cards. It uses none of the page's logic."""

import re
from collections import defaultdict
from functools import cache

from mafia.host.state.grant import web_key
from mafia.locales import words
from mafia.locales.tongue import Tongue
from tests.platforms.kit import ROOT
from tests.simulation.secrets import _face_up, _introduced, _watching

EYES_CLOSED = ("roll-call", "meet", "call", "tell", "rest", "sitting")
LABEL = 45
SIGNS = {
    "news": "[data-check], [data-checks], [data-found], [data-turned], [data-known]",
    "shot": "[data-plan], [data-shot]",
    "mark": "[data-mark]:not([data-mark=silenced]), .mark-list .who, [data-own-vote]",
    "whisper": "[data-channel=mafia][class], [data-channel=dead][class]",
    "side": "[data-black], .seat [data-kind]",
    "choice": """:is([data-phase=call], [data-phase=meet], [data-phase=tell], [data-phase=roll-call])
        :is([data-question], .lit, [data-lit=true], [data-named],
            :is(.seat, [data-key])[aria-pressed=true]):not(dialog *)""",
    "bar": "[data-phase=night] .seat[aria-disabled=true]",
}


@cache
def _drawings():
    drawings = defaultdict(set)
    for file in (ROOT / "frontend/src/art").rglob("*.svg"):
        if file.parent.name in ("cards", "emblems") and file.stem != "back":
            drawings["".join(re.findall(r' d="(.*?)"', file.read_text(encoding="utf-8")))].add(file.stem)
    return drawings


@cache
def _telltales(cards, own, theme):
    """The cards that each name, question, answer or drawing may stand for."""
    found = defaultdict(set, {key: set(roles) for key, roles in _drawings().items()})
    for tongue in Tongue("ru", own, theme), Tongue("en", own, theme):
        for card in cards:
            said = [words(tongue, f"card-{kind}", role=card.id) for kind in ("name", "short", "noun")]
            for ability in card.abilities:
                said.append(words(tongue, "card-ask", role=card.id, ability=ability.id))
                if ability.checks:
                    said += [words(tongue, f"card-{answer}", role=card.id) for answer in ("yes", "no")]
            for text in said:
                found[text.casefold()].add(card.id)
    return dict(found)


def _knows(room, seat):
    game = room.game
    if seat in _watching(game):
        return set(game.seats)
    checked = {other for check in room.play.checks if check.reader == seat for other in check.about}
    return {seat} | checked | (set() if room.step.kind == "deal" else _introduced(game, seat))


def _uncovered(room, key, chair):
    """The seats whose secrets this page may show just now."""
    game, step, member = room.play.game, room.step, room.keys.get(key)
    seat, everyone = room.seat_of(member), set(range(1, len(room.seated) + 1))
    asleep = step.kind in EYES_CLOSED and not room.holds and chair.sight["online"]
    if member is not None and member == room.console:
        asked = "sign" not in chair.sight["screens"] and not chair.pressed.isdisjoint(("correct", "summary"))
        return everyone if asleep or chair.held or asked else set()
    if game is None:
        return set()
    if key == room.stream:
        return everyone if chair.sight["online"] else set()
    called = {
        one
        for one in game.alive
        for card in (game.card(one), game.first_card(one))
        if step.role in (card.id, *(ability.call for ability in card.abilities))
    }
    readers = {seat} if chair.held or room.staging.chat or (asleep and seat in called) else set()
    if key == room.shared and asleep and room.night_form == "device":
        # A role that nobody holds is asked all the same, and an heir is shown the new card.
        return everyone if step.kind == "tell" else {0}.union(*(_knows(room, one) for one in called))
    peeked = {room.play.peek} - {0} if key == room.shared and chair.held else set()
    return peeked or set().union(*(_knows(room, reader) for reader in readers - {0}))


def leaks(room, chair):
    """What is on show in the chair's last look, and should not be."""
    game, sight = room.play.game, chair.sight
    if not room.in_game:
        return
    uncovered = _uncovered(room, web_key(room.code, chair.token), chair)
    seats = uncovered | {seat for seat in (game.seats if game else ()) if _face_up(game, seat)}
    for sign, seat in sight["signs"]:
        if not uncovered and not (sign == "side" and seat in seats):
            yield f"a {sign} by seat {seat}"
    if game is None:
        return
    telltales = _telltales(tuple(game.cards), room.settings.own, room.settings.theme)
    fair = {card for seat in seats - {0} for card in (game.role(seat), game.first_roles[seat - 1])}
    for text, seat in sight["writings"]:
        # A sentence may speak of any card.
        for piece in {text, *re.split(r" [·→—] |[,.:] | №", text.casefold() * (len(text) <= LABEL))}:
            cards = telltales.get(piece.strip())
            if cards and (
                seat not in seats if seat else not uncovered and cards.isdisjoint({*fair, room.step.role})
            ):
                yield f"«{text[:40]}» of {sorted(cards)} by seat {seat}"
