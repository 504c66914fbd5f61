"""Settings, and starting a game."""

from collections import Counter

import msgspec
from msgspec import UNSET
from msgspec.structs import asdict, astuple, replace

from mafia import content
from mafia.host import commands as cmd
from mafia.host.people.names import TITLE_LENGTH, fits, plain_text
from mafia.host.people.portraits import may_show
from mafia.host.settings import Heading, Timers
from mafia.host.state import Draft, Grant, Room, ev
from mafia.host.steps.clock import rewound
from mafia.host.steps.lobby import cannot_start, deal
from mafia.host.steps.night.called import follow_night_form
from mafia.rules import FILLER, HouseRules, Refusal, in_order, library, own_cards, refuse_deck
from mafia.rules.ending import starts_quietly


def configure(draft: Draft, grant: Grant, command: cmd.Configure) -> Refusal | None:
    room = draft.room
    settings = room.settings
    if command.preset is not UNSET:
        settings = replace(settings, scoring=settings.scoring or room.club_scoring).by_the_book(
            command.preset
        )
    given = {key: value for key, value in asdict(command).items() if value is not UNSET}
    own = settings.own if command.own is UNSET else own_cards(command.own)
    if isinstance(own, Refusal):
        return own
    pictures = {card.face.picture.removeprefix("media/") for card in own if card.face}
    if not all(may_show(room, grant, id) for id in pictures & room.media.files.keys()):
        return Refusal("media-lost")
    known, cards = library(None, own), given.get("cards", settings.cards)
    if any(role not in known for role in given.get("cards") or ()):
        return Refusal("no-such-card")
    if command.theme and command.theme not in content.read_all("themes"):
        return Refusal("bad-setting")
    if cards is not None:
        kept = (role for role in in_order(cards) if cards[role] and role != FILLER and role in known)
        given["cards"] = {role: cards[role] for role in kept}
    given["own"] = own
    try:
        given["rules"] = msgspec.convert({**asdict(settings.rules), **command.rules}, HouseRules)
        given["timers"] = msgspec.convert({**asdict(settings.timers), **command.timers}, Timers)
    except msgspec.ValidationError:
        return Refusal("bad-setting")
    given["title"] = plain_text(given.get("title", settings.title))
    heading = [] if command.heading is UNSET else [plain_text(text) for text in astuple(command.heading)]
    if not all(fits(text, TITLE_LENGTH) for text in (given["title"], *heading)):
        return Refusal("title-long", n=TITLE_LENGTH)
    if heading:
        given["heading"] = Heading(*heading)
    settings = replace(settings, **given)
    old = room.settings
    pace_only = replace(old, timers=settings.timers, night=settings.night, language=settings.language)
    if not room.in_lobby and settings != replace(pace_only, title=settings.title, heading=settings.heading):
        return Refusal("settings-fixed")
    if settings != old:
        draft.emit(ev.Configured(settings))
        follow_night_form(draft, room)
    if room.in_lobby and room.staging.countdown and settings.timers.registration != old.timers.registration:
        draft.emit(ev.Timed(rewound(draft)))
    return None


def will_start_quietly(room: Room) -> bool:
    """Whether night 1 is quiet with the deck as it stands, before any card is known."""
    settings = room.settings
    rules, deck = settings.rules, settings.deck(len(room.seated))
    if refuse_deck(deck, settings.own):
        return rules.first_night == "quiet"
    return starts_quietly(rules, list(map(settings.library.__getitem__, Counter(deck).elements())))


def start(draft: Draft, grant: Grant, command: cmd.Start) -> Refusal | None:
    if refusal := cannot_start(draft.room):
        return refusal
    # A stand-in that deals is the room's own device from now on.
    if grant.member and grant.member.former:
        draft.emit(ev.Seated(replace(grant.member, former=None)))
    deal(draft)
    return None
