"""Putting a story together."""

from functools import lru_cache

from mafia.host.items import Statement
from mafia.host.state.room import Guess, Record
from mafia.locales import Language
from mafia.rules import PRESETS, Level, Seat
from mafia.sheet import Sheet
from mafia.story.awards import awards
from mafia.story.beats import beats_of
from mafia.story.model import Character, Story
from mafia.story.scenes import ending_of, scene_of
from mafia.story.suspicion import suspicion
from mafia.story.teller import StoryTeller
from mafia.story.turning_point import turning_point


# A whole table asks for the same story at once.
@lru_cache(maxsize=16)
def write_story(
    sheet: Sheet,
    language: Language,
    guesses: tuple[Guess, ...] = (),
    statements: tuple[Statement, ...] = (),
    with_bots: tuple[Seat, ...] = (),
    level: Level | None = None,
) -> Story:
    """It tells every secret, so it is for a game that is over. `with_bots`: seats that a bot took over."""
    game, teller = sheet.game, StoryTeller(sheet, language)
    beats = beats_of(game, guesses, statements)
    levels = suspicion(game, beats)
    outs = {out.seat: out for out in game.outs}
    names = list(sheet.names or ("",) * len(game.roles))
    for seat in with_bots:
        names[seat - 1] = teller.word("with-bot", name=names[seat - 1])
    return Story(
        language,
        next(teller.table()),
        game.winner,
        game.winners,
        tuple(
            Character(
                seat,
                name,
                game.role(seat),
                game.team(seat),
                outs.get(seat),
                tuple(levels[seat]),
                None if game.role(seat) == game.first_roles[seat - 1] else game.first_roles[seat - 1],
            )
            for seat, name in enumerate(names, 1)
        ),
        (
            *(scene_of(teller, beat, beats[:at]) for at, beat in enumerate(beats)),
            ending_of(teller, game, with_bots),
        ),
        turning_point(teller, game, beats, level or PRESETS[sheet.preset].level),
        awards(teller, beats, levels, with_bots),
        game.own,
        sheet.told_in,
    )


def story_of(record: Record, language: Language) -> Story:
    names = tuple(player.name for player in record.players)
    sheet = Sheet(record.settings.preset, names, record.game, record.settings.theme)
    with_bots = tuple(sorted(record.stood_in))
    return write_story(sheet, language, record.guesses, record.statements, with_bots, record.settings.level)
