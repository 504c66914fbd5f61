# mypy: disable-error-code="import-not-found, import-untyped"
"""Transcribe every clip with Whisper and list those that were not heard as written, and disputed stresses.

    python scripts/check_voice.py ru|en HEARD.json MODEL [MODEL ...]

Each MODEL, a CTranslate2 Whisper folder, hears the clips that those before it missed.
HEARD.json keeps the transcripts, so a rerun hears only new clips.
"""

import hashlib
import json
import random
import re
import sys
from collections.abc import Iterator
from pathlib import Path

import jiwer
import numpy as np
import soundfile
from faster_whisper import BatchedInferencePipeline, WhisperModel
from render_voice import PACKS, RATE, STRESS, Clip, clips, phrases, rhvoice

from mafia.locales import LANGUAGES, Language, words
from mafia.rules.deck import MOST_PLAYERS

WINDOW = 29 * RATE
BATCH = 8
GAP = np.zeros(RATE // 2, np.float32)
SPELLINGS = {
    "neighbors": "neighbours",
    "№": " номер ",
    "ё": "е",
    "по ровну": "поровну",
    "орбитр": "арбитр",
    "бод ": "бот ",
    "you're": "you are",
    "it's": "it is",
    "every one": "everyone",
    "defense": "defence",
    "abbot": "a bot",
    "abat ": "a bot ",
}


def plain(language: Language, text: str) -> list[str]:
    """The words of a text, less what cannot be heard: case, punctuation, digits and spelling."""

    def spelt(digits: re.Match[str]) -> str:
        seat = int(digits[0])
        return f" {words(language, 'spoken-number', seat=seat)} " if 1 <= seat <= MOST_PLAYERS else digits[0]

    text = re.sub(r"\d+", spelt, text).lower().replace(STRESS, "")
    for one, other in SPELLINGS.items():
        text = text.replace(one, other)
    return re.findall(r"\w+", text)


def windows(language: Language, batch: list[Clip]) -> Iterator[list[Clip]]:
    window: list[Clip] = []
    length = 0
    for clip in batch:
        size = soundfile.info(PACKS / language / clip.file).frames + len(GAP)
        if length + size > WINDOW:
            yield window
            window, length = [], 0
        window.append(clip)
        length += size
    if window:
        yield window


def transcribe(model: WhisperModel, language: Language, batch: list[list[Clip]]) -> list[str]:
    """Several windows at once, which is cheaper than one by one."""
    sound = np.zeros((len(batch), WINDOW), np.float32)
    for row, window in zip(sound, batch, strict=True):
        parts = [part for clip in window for part in (soundfile.read(PACKS / language / clip.file)[0], GAP)]
        joined = np.concatenate(parts)
        row[: len(joined)] = joined
    seconds = WINDOW // RATE
    spans = [{"start": n * seconds, "end": (n + 1) * seconds} for n in range(len(batch))]
    segments, _ = BatchedInferencePipeline(model).transcribe(
        sound.ravel(), language, beam_size=1, clip_timestamps=spans, batch_size=BATCH, max_new_tokens=260
    )
    return [segment.text for segment in segments]


def share_out(language: Language, window: list[Clip], transcript: str) -> dict[str, str]:
    """Each clip's words, found by aligning the window's transcript with the script."""
    heard = plain(language, transcript)
    script = [(word, clip.file) for clip in window for word in plain(language, clip.text)]
    shares: dict[str, list[str]] = {clip.file: [] for clip in window}
    for run in jiwer.process_words(" ".join(word for word, _ in script), " ".join(heard)).alignments[0]:
        for offset, word in enumerate(heard[run.hyp_start_idx : run.hyp_end_idx]):
            at = run.ref_start_idx + (0 if run.type == "insert" else offset)
            shares[script[min(at, len(script) - 1)][1]].append(word)
    return {file: " ".join(share) for file, share in shares.items()}


def check(language: Language, store: Path, models: list[str]) -> None:
    kept: dict[str, list[str]] = json.loads(store.read_text(encoding="utf-8")) if store.exists() else {}
    every = clips(phrases(language))
    # Kept by content: a clip that was rendered again has the same name, but has not been heard.
    heard = {
        clip.file: kept.setdefault(
            hashlib.sha256((PACKS / language / clip.file).read_bytes()).hexdigest(), []
        )
        for clip in every
    }
    script = {clip.file: " ".join(plain(language, clip.text)) for clip in every}

    def missed(tries: int) -> list[Clip]:
        return [clip for clip in every if script[clip.file] not in heard[clip.file][:tries]]

    for attempt, folder in enumerate(models, 1):
        model = WhisperModel(folder, compute_type="int8", cpu_threads=1)
        batch = [clip for clip in missed(attempt) if len(heard[clip.file]) < attempt]
        # So that no seat number can be guessed from its neighbours.
        random.Random(attempt).shuffle(batch)
        packed = list(windows(language, batch))
        for first in range(0, len(packed), BATCH):
            some = packed[first : first + BATCH]
            for window, transcript in zip(some, transcribe(model, language, some), strict=True):
                for file, text in share_out(language, window, transcript).items():
                    heard[file].append(text)
            store.write_text(json.dumps(kept, ensure_ascii=False), encoding="utf-8")
    for clip in missed(len(models)):
        print(f"{clip.file}: {script[clip.file]} | {' | '.join(heard[clip.file])}")
    errors = jiwer.wer(list(script.values()), [heard[file][0] for file in script])
    exact = [len(every) - len(missed(tries)) for tries in range(1, len(models) + 1)]
    print(f"{language}: {len(every)} clips, exact after each hearing {exact}, WER of the first {errors:.1%}")


def check_stress() -> None:
    """Whisper does not hear stress. A mark that changes the sound disputes the engine's dictionary."""
    spoken = phrases("ru")
    texts = {s.clips[0].text for wordings in spoken.values() for wording in wordings for s in wording}
    texts |= {clip.text for clip in spoken["list-item"][0][0].clips}
    disputed = [t for t in texts if not np.array_equal(rhvoice(t)[0], rhvoice(t.replace(STRESS, ""))[0])]
    print(*sorted(disputed), sep="\n")
    print(f"ru: the marks change {len(disputed)} of {len(texts)} sentences")


if __name__ == "__main__":
    language = LANGUAGES[LANGUAGES.index(sys.argv[1])]
    check(language, Path(sys.argv[2]), sys.argv[3:])
    if language == "ru":
        check_stress()
