"""A story as lines of plain text."""

import re
from collections.abc import Iterator

from mafia.locales import words
from mafia.sheet.error import shorten
from mafia.story.model import Story, mention


def _named(story: Story, text: str) -> str:
    def label(found: re.Match[str]) -> str:
        player = story.characters[int(found[1]) - 1]
        return words(story.tongue, "player", seat=player.seat, name=shorten(player.name)).strip()

    return re.sub(r"\{(\d+)\}", label, text)


def in_short(story: Story) -> list[tuple[str, str]]:
    """The turning point and the awards, each as a heading and a sentence or two."""
    told = []
    if point := story.turning_point:
        told.append(
            (words(story.tongue, "story-turning"), f"{story.scenes[point.scene].title}. {point.text}")
        )
    told += [
        (award.title, f"{', '.join(map(mention, award.seats))}. {award.reason}") for award in story.awards
    ]
    return [(heading, _named(story, text)) for heading, text in told]


def in_full(story: Story) -> Iterator[tuple[str, list[str]]]:
    """Every part of the story, as a heading and its lines."""
    cards = []
    for one in story.characters:
        held = (words(story.tongue, "card-name", role=role) for role in (one.dealt, one.role) if role)
        cards.append(f"{_named(story, mention(one.seat))}: {' → '.join(held)}")
    yield story.title, cards
    for scene in story.scenes:
        lines = [*scene.lines, *scene.near_misses]
        for saying in reversed(scene.sayings):
            bluff = f" ({words(story.tongue, 'story-bluff')})" if saying.bluff else ""
            lines.insert(saying.after, f"{mention(saying.seat)}{bluff}: {saying.text}")
        yield scene.title, [_named(story, line) for line in lines]
    yield from ((heading, [text]) for heading, text in in_short(story))
