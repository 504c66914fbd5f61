# mypy: disable-error-code="import-not-found, import-untyped"
"""Render the missing clips of locales/*/voice.ftl, for every card and theme, and write the manifests.

Only rendering needs the speech engines (docs/voice.md says how to get them); the plan of clips does not.
"""

import hashlib
import json
import re
import subprocess
import sys
import tempfile
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from msgspec.structs import replace
from numpy.typing import NDArray

from mafia import content
from mafia.locales import FOLDER, LANGUAGES, Language, Tongue, catalogue, words
from mafia.locales.sources import catalogues
from mafia.locales.themes import reworded, themed_cards
from mafia.rules import CLASSIC, FILLER, HOUSE_RULE_VALUES, TEAMS, Role, library
from mafia.rules.deck import MOST_PLAYERS

Sound = NDArray[np.float32]

PACKS = FOLDER / "voice"
SEAT = "{seat}"
STRESS = "\N{COMBINING ACUTE ACCENT}"
STRESSES = {
    word.replace(STRESS, ""): word
    for word in Path(__file__).with_name("stresses.txt").read_text(encoding="utf-8").split()
}
_WORD = re.compile(f"[а-яё{STRESS}]+", re.IGNORECASE)
RATE = 16_000
LOUDNESS = 0.16
"""The root mean square of a clip, so that all are about equally loud."""
COMPRESSION = 0.9
"""The level at which libsndfile writes 24 kbit/s."""
VOICES: dict[Language, str] = {"ru": "aleksandr-hq", "en": "en_US-john-medium"}
PACE: dict[Language, int] = {"ru": 115, "en": 105}
"""Percent of the voice's own speed."""
LONGEST_PAUSE = 0.25
"""Seconds. The engines pause for so long at a comma that people begin to talk."""


class Clip(NamedTuple):
    file: str
    text: str


class Sentence(NamedTuple):
    template: str
    clips: list[Clip]
    """One, or one for each seat when the template has `SEAT`."""


Phrases = dict[str, list[list[Sentence]]]
"""Each phrase's wordings, and each wording's sentences."""


def _holders(roles: tuple[Role, ...]) -> dict[str, list[Role]]:
    """The cards that need each `each-` message. The others are called by their name."""
    values = ({rule: value} for rule, values in HOUSE_RULE_VALUES.items() for value in values)
    every = (library(replace(CLASSIC.rules, **value)) for value in values)
    called = {ability.call for cards in every for card in cards.values() for ability in card.abilities}
    gangs = [side.card for side in TEAMS.values() if side.gang and side.card in roles]
    named = [role for role in roles if role != FILLER]
    return {
        "name": [role for role in named if role not in gangs],
        "wake": [role for role in roles if role in called],
        "cue": [
            role for role in roles if role in called and role not in gangs and not library()[role].unique
        ],
        "sleep": named,
        **dict.fromkeys(("meet", "identify", "tell"), gangs),
        **{kind: list(roles) for kind in ("card", "claim")},
    }


def _sources(tongue: Tongue, roles: tuple[Role, ...]) -> dict[str, tuple[str, str]]:
    """Each phrase's message, and the card that it is about."""
    written = catalogues(tongue.language)["voice"]
    found = {id.removeprefix("say-"): (id, "") for id in written if id.startswith("say-")}
    changed = reworded(tongue.language, tongue.theme).get("voice", {})
    renamed = themed_cards(tongue.language, tongue.theme)
    for kind, holders in _holders(roles).items():
        for role in holders:
            phrase = f"{kind}-{role}"
            if phrase not in found or (role in renamed and f"say-{phrase}" not in changed):
                found[phrase] = f"each-{kind}", role
    return found


def _spoken(tongue: Tongue, roles: tuple[Role, ...]) -> Phrases:
    def rows(wording: str, role: str = "") -> list[str]:
        text = words(tongue, wording, seat=SEAT, role=role)
        return _WORD.sub(_stressed, text).splitlines()

    script = "".join(catalogues(tongue.language)["voice"].values())
    reused = {rows(f"say-{one}")[0]: f"{one}.a1" for one in re.findall(r"\{ say-([\w-]+) }", script)}
    found = {}
    for phrase, (message, role) in _sources(tongue, roles).items():
        letters = catalogue(tongue).get_message(message).attributes
        wordings = {"a": message} | {letter: f"{message}.{letter}" for letter in letters}
        found[phrase] = [
            [
                _sentence(tongue.language, reused.get(template, f"{phrase}.{letter}{row}"), template)
                for row, template in enumerate(rows(wording, role), 1)
            ]
            for letter, wording in wordings.items()
        ]
    return found


def _stressed(word: re.Match[str]) -> str:
    marked = STRESSES.get(word[0].lower())
    return word[0][0] + marked[1:] if marked else word[0]


@cache
def phrases(language: Language, roles: tuple[Role, ...] = tuple(Role)) -> Phrases:
    """The usual phrases, and as `<theme>/<phrase>` those that a theme says otherwise."""
    usual = _spoken(Tongue(language), roles)
    return usual | {
        f"{theme}/{phrase}": wordings
        for theme in content.read_all("themes")
        for phrase, wordings in _spoken(Tongue(language, theme=theme), roles).items()
        if wordings != usual[phrase]
    }


def _sentence(language: Language, name: str, template: str) -> Sentence:
    if SEAT not in template:
        return Sentence(template, [_clip(language, name, template)])
    numbers = {seat: words(language, "spoken-number", seat=seat) for seat in range(1, MOST_PLAYERS + 1)}
    clips = [_clip(language, f"{name}.{seat}", template.replace(SEAT, n)) for seat, n in numbers.items()]
    return Sentence(template, clips)


def _clip(language: Language, name: str, text: str) -> Clip:
    # The name changes with whatever shapes the sound, so a file that exists is current.
    recipe = f"{VOICES[language]} {PACE[language]} {LONGEST_PAUSE} {RATE} {LOUDNESS} {COMPRESSION} {text}"
    return Clip(f"{name}.{hashlib.sha256(recipe.encode()).hexdigest()[:8]}.mp3", text)


def clips(spoken: Phrases) -> list[Clip]:
    sentences = (sentence for wordings in spoken.values() for wording in wordings for sentence in wording)
    return list(dict.fromkeys(clip for sentence in sentences for clip in sentence.clips))


def manifest(spoken: Phrases, lengths: dict[str, int]) -> dict[str, Any]:
    """What the page loads: the phrases, with each clip's file and its length in milliseconds."""

    def entry(sentence: Sentence) -> dict[str, Any]:
        files = [[clip.file, lengths[clip.file]] for clip in sentence.clips]
        return {"text": sentence.template.replace(STRESS, ""), "clips": files}

    return {
        phrase: [[entry(sentence) for sentence in wording] for wording in wordings]
        for phrase, wordings in spoken.items()
    }


def rhvoice(text: str) -> tuple[Sound, int]:
    import soundfile

    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / "clip.wav"
        options = ["-p", VOICES["ru"], "-r", str(PACE["ru"]), "-o", str(path)]
        subprocess.run(["RHVoice-test", *options], input=text.encode(), check=True)
        sound, rate = soundfile.read(path, dtype="float32")
    return sound, rate


@cache
def _piper_voice() -> Any:
    from huggingface_hub import hf_hub_download
    from onnxruntime import InferenceSession, SessionOptions
    from piper import PiperConfig, PiperVoice

    name = f"en/en_US/john/medium/{VOICES['en']}.onnx"
    model, config = (Path(hf_hub_download("rhasspy/piper-voices", name + end)) for end in ("", ".json"))
    options = SessionOptions()
    # More threads spend more than they save on sentences this short.
    options.intra_op_num_threads = 1
    return PiperVoice(
        InferenceSession(model, options), PiperConfig.from_dict(json.loads(config.read_bytes()))
    )


def _piper(text: str) -> tuple[Sound, int]:
    from piper import SynthesisConfig

    voice = _piper_voice()
    rate = voice.config.sample_rate
    breath = np.zeros(rate // 4, np.float32)
    # The engine reads "close" as the adjective.
    text = text.replace("lose your", "loze your")
    # Less noise than the default slurs fewer words.
    sentences = voice.synthesize(
        text, SynthesisConfig(length_scale=100 / PACE["en"], noise_scale=0.4, noise_w_scale=0.3)
    )
    return np.concatenate([part for s in sentences for part in (s.audio_float_array, breath)]), rate


def _tightened(sound: Sound) -> Sound:
    """Without the silence at either end, and with no pause longer than `LONGEST_PAUSE`."""
    audible = np.flatnonzero(np.abs(sound) > 0.015 * np.abs(sound).max())
    keep = np.zeros(len(sound), bool)
    margin, half = RATE // 25, round(LONGEST_PAUSE * RATE / 2)
    for run in np.split(audible, np.flatnonzero(np.diff(audible) > 2 * half) + 1):
        keep[max(0, run[0] - half) : run[-1] + half] = True
    ends = slice(max(0, audible[0] - margin), audible[-1] + margin)
    return sound[ends][keep[ends]]


def render(language: Language, clip: Clip) -> None:
    import soundfile
    import soxr

    sound, rate = (rhvoice if language == "ru" else _piper)(clip.text)
    sound = soxr.resample(sound, rate, RATE)
    sound = _tightened(sound)
    sound *= min(LOUDNESS / np.sqrt(np.mean(sound**2)), 0.95 / np.abs(sound).max())
    path = PACKS / language / clip.file
    # A file that exists counts as current, so an interrupted run must leave no half of one under its name.
    draft = path.with_name("draft.mp3")
    soundfile.write(draft, sound, RATE, bitrate_mode="CONSTANT", compression_level=COMPRESSION)
    draft.replace(path)


def render_pack(language: Language) -> None:
    import soundfile

    folder = PACKS / language
    folder.mkdir(parents=True, exist_ok=True)
    wanted = {clip.file: clip for clip in clips(phrases(language))}
    missing = [clip for clip in wanted.values() if not (folder / clip.file).exists()]
    for clip in missing:
        render(language, clip)
    for path in folder.glob("*.mp3"):
        if path.name not in wanted:
            path.unlink()
    lengths = {file: round(soundfile.info(folder / file).duration * 1000) for file in wanted}
    text = json.dumps(manifest(phrases(language), lengths), ensure_ascii=False, separators=(",", ":"))
    (folder / "manifest.json").write_text(text + "\n", encoding="utf-8")
    size = sum(path.stat().st_size for path in folder.iterdir())
    minutes = sum(lengths.values()) / 60_000
    print(f"{language}: {len(wanted)} clips, {len(missing)} new, {minutes:.1f} min, {size / 1e6:.1f} MB")


if __name__ == "__main__":
    for language in LANGUAGES:
        if language in (sys.argv[1:] or LANGUAGES):
            render_pack(language)
