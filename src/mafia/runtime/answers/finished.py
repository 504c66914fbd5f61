"""A finished game's sheet and story. They tell every secret, so never a game that is running."""

from datetime import UTC, datetime
from pathlib import Path
from typing import NamedTuple

import msgspec

from mafia.host.settings import Heading
from mafia.host.state.room import Record, Room
from mafia.locales import LANGUAGES, Language, Tongue
from mafia.rules import Refusal
from mafia.runtime.answers.library import story_library
from mafia.runtime.answers.story_file import story_file
from mafia.sheet import Protocol, write_sheet
from mafia.story import Story, story_of


class Document(NamedTuple):
    text: str
    media_type: str
    file_name: str | None = None
    """For one that is to be saved."""


def _notes(record: Record) -> Protocol:
    heading, grades = record.settings.heading or Heading(), sorted(record.grades.items())
    in_play = {out.seat for out in record.game.outs if out.fate == "removed"}
    return Protocol(
        datetime.fromtimestamp(record.ended / 1000, UTC).date() if record.settings.scoring else None,
        heading.table,
        heading.game,
        heading.judge,
        tuple((seat, count) for seat, count in sorted(record.fouls.items()) if count),
        tuple((seat, kind) for seat, kinds in sorted(record.technical.items()) for kind in kinds),
        tuple(sorted(record.removed - in_play)),
        tuple((seat, float(grade.extra)) for seat, grade in grades if grade.extra),
        tuple((seat, float(grade.penalty)) for seat, grade in grades if grade.penalty),
        tuple((seat, grade.blunders) for seat, grade in grades if grade.blunders),
        tuple(seat for seat, grade in grades if grade.failed_lift),
    )


def sheet_of(record: Record) -> str:
    names = [player.name for player in record.players]
    return write_sheet(record.game, names, record.settings.preset, record.settings.theme, _notes(record))


class FinishedGame:
    """A story is slow to write, and is in the game's own language unless another is asked for."""

    def __init__(self, record: Record, name: str, media: dict[str, bytes]) -> None:
        self._record, self._name, self._media = record, name, media

    def sheet(self) -> Document:
        return Document(sheet_of(self._record), "application/toml; charset=utf-8", f"{self._name}.toml")

    def story(self, language: str | None = None) -> Document | Refusal:
        if isinstance(story := self._story(language), Refusal):
            return story
        return Document(msgspec.json.encode(story).decode(), "application/json")

    def story_file(self, page: Path, language: str | None = None) -> Document | Refusal:
        if isinstance(story := self._story(language), Refusal):
            return story
        drawn = {card.face.picture for card in self._record.game.own if card.face}
        pictures = {id: data for id, data in self._media.items() if f"media/{id}" in drawn}
        return Document(story_file(story, page, pictures), "text/html; charset=utf-8", f"{self._name}.html")

    def story_cards(self, language: str | None = None) -> Document | Refusal:
        """The library as this game had it: the room may have other cards and another theme by now."""
        if isinstance(chosen := self._language(language), Refusal):
            return chosen
        tongue = Tongue(chosen, self._record.game.own, self._record.settings.theme)
        return Document(story_library(tongue).decode(), "application/json")

    def _story(self, asked: str | None) -> Story | Refusal:
        language = self._language(asked)
        return language if isinstance(language, Refusal) else story_of(self._record, language)

    def _language(self, asked: str | None) -> Language | Refusal:
        for language in LANGUAGES:
            if language == (self._record.settings.language if asked is None else asked):
                return language
        return Refusal("bad-request")


def find_game(room: Room, number: str) -> FinishedGame | None:
    """The game with this number, as it was typed, counted from 1."""
    for each, record in enumerate(room.records, 1):
        if str(each) == number:
            return FinishedGame(record, f"mafia-{room.code}-{number}", room.media.files)
    return None
