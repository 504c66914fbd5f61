"""The shipped clips against the catalogue. No speech engine is needed."""

import json
import re
import zlib
from collections import Counter
from functools import cache
from typing import get_args

import pytest

from mafia import content
from mafia.host.items import LineCode, StatementKind
from mafia.host.settings import Timers
from mafia.host.steps.announcing import LINE, PAUSE, SPOKEN_LINE
from mafia.host.steps.clock import CALLING
from mafia.host.steps.night.meet import MEETING
from mafia.host.steps.night.tell import TELLING
from mafia.locales import FOLDER, LANGUAGES, words
from mafia.rules import FILLER, TEAMS, Role, library
from mafia.rules.catalogue import MOST_OWN
from mafia.rules.effects import Effect
from mafia.rules.night import call_order
from scripts import render_voice
from scripts.render_voice import PACKS, SEAT, STRESS, manifest
from tests.locales.test_themes import FORBIDDEN, usual_names


@cache
def shipped(language):
    return json.loads((PACKS / language / "manifest.json").read_text(encoding="utf-8"))


# A card's file needs no clips, so that adding one needs no speech engine.
RECORDED = tuple(role for role in Role if f"card-{role}" in shipped("ru"))
GANGS = [side.card for side in TEAMS.values() if side.gang]
ROLES_OF = {
    "wake": call_order(library()[role] for role in RECORDED),
    "sleep": [role for role in RECORDED if role != FILLER],
    **dict.fromkeys(("meet", "tell", "identify"), GANGS),
    **dict.fromkeys(("card", "claim"), RECORDED),
}
# A card follows its holder's number, and the rest are followed by a list or would need too long a one.
SEATS_SAID_APART = {"card", "candidates", "vote-missing", "vote-stalled", "tie", "second-tie", "lift"}
BREATH, CHIME = 200, 1_200
# Better unmarked: the engine passes lightly over the small words, and knows the two borrowed ones.
UNMARKED = "нашем наши ваши меня моя ему кого кому это если чтобы или гангстер пациент"
RERENDER = "run `make voice`"

each_language = pytest.mark.parametrize("language", LANGUAGES)


def phrases(language):
    return render_voice.phrases(language, RECORDED)


def clips(language):
    return render_voice.clips(phrases(language))


def phrases_of(code):
    return [f"{code}-{role.value}" for role in ROLES_OF[code]] if code in ROLES_OF else [code]


def longest(language, code):
    return slowest(language, *phrases_of(code))


def slowest(language, *phrases):
    """Milliseconds that one of these takes at most, over themes, wordings and seats."""
    return max(
        sum(max(length for _, length in sentence["clips"]) + BREATH for sentence in wording)
        for phrase, wordings in shipped(language).items()
        if phrase.rpartition("/")[2] in phrases
        for wording in wordings
    )


@each_language
def test_every_line_and_statement_has_a_spoken_form(language):
    needed = {
        phrase for code in (*get_args(LineCode), *get_args(StatementKind)) for phrase in phrases_of(code)
    }
    # What stands in for a card that has no clips.
    needed |= {*ROLES_OF, "special", *(f"side-{team}" for team in TEAMS)}
    needed |= {f"special-{place}" for place in range(1, MOST_OWN + 1)}
    needed |= {f"name-{role}" for role in RECORDED if role not in (FILLER, *GANGS)}
    needed |= {f"move-{kind.__name__.lower()}" for kind in get_args(Effect)}
    assert needed - set(phrases(language)) == set()
    assert len(RECORDED) >= 30


@each_language
def test_a_line_about_a_seat_says_its_number(language):
    spoken = phrases(language)
    for code in set(get_args(LineCode)) - SEATS_SAID_APART:
        about_a_seat = "@" in words(
            language, f"line-{code}", players="@", count=1, role="mafia", name="", n=1
        )
        for phrase in phrases_of(code):
            for wording in spoken[phrase]:
                assert any(SEAT in sentence.template for sentence in wording) == about_a_seat, phrase


def test_the_languages_say_the_same_phrases():
    ru, en = ([phrase for phrase in phrases(language) if "/" not in phrase] for language in LANGUAGES)
    assert ru == en


@each_language
def test_every_sentence_has_a_current_clip_and_no_clip_is_left_over(language):
    files = {path.name for path in (PACKS / language).glob("*.mp3")}
    assert files == {clip.file for clip in clips(language)}, RERENDER


@each_language
def test_the_manifest_is_current_and_its_lengths_are_those_of_the_files(language):
    pack = shipped(language)
    sentences = [sentence for wordings in pack.values() for wording in wordings for sentence in wording]
    lengths = dict(clip for sentence in sentences for clip in sentence["clips"])
    assert pack == manifest(phrases(language), lengths), RERENDER
    for file, length in lengths.items():
        # 24 kbit/s is 3 bytes a millisecond; the rest is the header and the encoder's padding.
        assert (PACKS / language / file).stat().st_size / 3 == pytest.approx(length, abs=250), file


@each_language
def test_no_clip_is_too_short_for_its_words(language):
    for clip in clips(language):
        milliseconds = (PACKS / language / clip.file).stat().st_size / 3
        assert milliseconds > 45 * len(clip.text.replace(STRESS, "")), clip.file


def test_every_russian_word_carries_its_stress():
    for word in {word for clip in clips("ru") for word in re.findall(f"[а-яё{STRESS}]+", clip.text.lower())}:
        if len(re.findall("[аеёиоуыэюя]", word)) > 1 and word not in UNMARKED.split():
            assert len(re.findall(f"ё|[аеиоуыэюя]{STRESS}", word)) == 1, f"{word}: see scripts/stresses.txt"


@each_language
@pytest.mark.parametrize(
    "pause",
    [
        ["dusk"],
        ["night-again"],
        ["dusk", "quiet-night"],
        ["dusk", "eyes-arbiter"],
        ["dusk", "eyes-dead"],
        ["sleep"],
        ["morning"],
        ["morning", "nobody-killed", "silenced"],
        ["morning", "killed", "card", "saved", "silenced"],
        ["jailed"],
        ["jailed", "card"],
        ["morning", "nobody-killed", "no-vote", "double-vote"],
        ["shows", "card", "double-vote"],
        ["struck"],
        ["struck", "card"],
        ["no-blast"],
        *([code] for code in get_args(LineCode) if code.startswith("spared-")),
    ],
    ids="+".join,
)
def test_the_hosts_pauses_are_long_enough_for_their_lines(language, pause):
    chime = CHIME if pause[0] in ("dusk", "morning") else 0
    assert chime + sum(longest(language, code) for code in pause) <= PAUSE + SPOKEN_LINE * len(pause)
    # Online the pause is a reader's, and a line that has not begun by its end is dropped.
    assert chime + sum(longest(language, code) for code in pause[:-1]) <= PAUSE + LINE * len(pause)


@each_language
@pytest.mark.parametrize(
    ("code", "step"), [("wake", Timers().call * 1000), ("tell", TELLING), ("meet", MEETING)]
)
def test_a_woken_role_has_time_left_once_it_has_been_called(language, code, step):
    def any_of(start):
        return slowest(language, *(phrase for phrase in shipped(language) if phrase.startswith(start)))

    name = max(any_of("name-"), any_of("special-"))
    by_number = name + slowest(language, "list-item") + slowest(language, code)
    said = {"wake": by_number + any_of("cue-"), "tell": by_number, "meet": 0}[code]
    assert max(said, longest(language, code)) <= step - 4_000


@each_language
def test_a_brief_turn_is_lengthened_by_as_much_as_its_call_takes(language):
    calls = ("wake-mafia-1", "wake-mafia-2", "wake-mafia-3", "wake-don", "wake-commissar", "best-move")
    assert slowest(language, *calls) <= CALLING


@each_language
@pytest.mark.parametrize("theme", content.read_all("themes"))
def test_a_theme_has_clips_only_for_what_it_says_otherwise(language, theme):
    texts = Counter((clip.file.split(".")[0], clip.text) for clip in clips(language))
    themed = [phrase for phrase in phrases(language) if phrase.startswith(f"{theme}/")]
    assert 0 < len(themed) < len([phrase for phrase in phrases(language) if "/" not in phrase])
    assert [text for text, count in texts.items() if count > 1] == []


@each_language
def test_the_childrens_theme_is_never_heard_to_kill_or_to_name_a_usual_card(language):
    pack = shipped(language)
    heard = (pack.get(f"kids/{phrase}", pack[phrase]) for phrase in pack if "/" not in phrase)
    texts = {sentence["text"].lower() for wordings in heard for wording in wordings for sentence in wording}
    wrong = re.compile(f"{FORBIDDEN[language]}|{usual_names(language)}")
    assert [text for text in texts if wrong.search(re.sub("ёжик-доктор|doctor hedgehog", "", text))] == []


def test_the_package_stays_under_30_mb():
    """As a wheel holds it: each file deflated, with two headers that bear its name."""
    files = [path for path in FOLDER.parent.rglob("*") if path.is_file() and "__pycache__" not in path.parts]
    assert sum(len(zlib.compress(path.read_bytes(), 1)) + 300 for path in files) < 30_000_000
