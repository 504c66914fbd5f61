"""A story as one HTML file that needs nothing else: the page's own viewer, with the story inside."""

from base64 import b64encode
from collections.abc import Mapping
from html import escape
from pathlib import Path

import msgspec

from mafia.host.state.media import type_of
from mafia.runtime.answers.library import story_library
from mafia.story import Story, in_full

POLICY = (
    "default-src 'none'; script-src 'unsafe-inline'; style-src 'unsafe-inline'; img-src data:; font-src data:"
)
FILE = """<!doctype html>
<html lang="{language}" data-theme="night">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="{policy}">
<title>{title}</title>
<style>{style}</style>
</head>
<body>
<div id="app"><main class="story-text">{text}</main></div>
<script id="story" type="application/json">{story}</script>
<script id="cards" type="application/json">{cards}</script>
<script id="images" type="application/json">{images}</script>
<script>{script}</script>
</body>
</html>
"""


def _inline(json: bytes) -> str:
    return json.decode().replace("<", "\\u003c")


def story_file(story: Story, page: Path, pictures: Mapping[str, bytes] | None = None) -> str:
    """`page` is the built page's folder. `pictures` are those of the table's own cards, by their ids."""
    images = {
        id: f"data:{type_of(data)};base64,{b64encode(data).decode()}" for id, data in (pictures or {}).items()
    }
    # A messenger's preview runs no script, and shows this text instead.
    text = "\n".join(
        f"<h2>{escape(heading)}</h2>" + "".join(f"<p>{escape(line)}</p>" for line in lines)
        for heading, lines in in_full(story)
    )
    return FILE.format(
        language=story.language,
        policy=POLICY,
        title=escape(f"{story.scenes[-1].title} · {story.title}"),
        style=(page / "story-file.css").read_text(encoding="utf-8"),
        script=(page / "story-file.js").read_text(encoding="utf-8"),
        text=text,
        story=_inline(msgspec.json.encode(story)),
        cards=_inline(story_library(story.tongue)),
        images=_inline(msgspec.json.encode(images)),
    )
