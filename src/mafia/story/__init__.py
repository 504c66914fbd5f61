"""The story of a game: its scenes, the table's suspicion, the turning point and the awards."""

from mafia.story.diplomas import Diplomas, diplomas_of
from mafia.story.model import Story
from mafia.story.plain import in_full, in_short
from mafia.story.writing import story_of, write_story

__all__ = ["Diplomas", "Story", "diplomas_of", "in_full", "in_short", "story_of", "write_story"]
