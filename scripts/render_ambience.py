# mypy: disable-error-code="import-not-found, import-untyped"
"""Synthesise the night's ambience and the chimes from noise and sine waves. Needs `soundfile`."""

import numpy as np
import soundfile
from numpy.typing import NDArray

from mafia.locales import FOLDER

Sound = NDArray[np.float64]

EFFECTS = FOLDER / "voice" / "effects"
RATE = 24_000
LOOP = 32
"""Seconds after which the ambience repeats exactly. frontend/src/voice/speaker.ts loops as many."""
TIME = np.arange(LOOP * RATE) / RATE
PITCHES = np.fft.rfftfreq(len(TIME), 1 / RATE)
chance = np.random.default_rng(1986)


def band(sound: Sound, low: float, high: float) -> Sound:
    """Filtered round the circle, so that the end still meets the start, and brought to unit power."""
    gain = (PITCHES / low) ** 2 / (1 + (PITCHES / low) ** 2) / np.sqrt(1 + (PITCHES / high) ** 2)
    filtered = np.fft.irfft(np.fft.rfft(sound) * gain)
    return np.asarray(filtered / filtered.std())


def swell(times: int, phase: float = 0) -> Sound:
    return 0.5 + 0.5 * np.sin(2 * np.pi * (times * TIME / LOOP + phase))


def bell(pitch: float, seconds: float) -> Sound:
    time = np.arange(round(seconds * RATE)) / RATE
    partials = ((1, 1), (2, 0.45), (3.01, 0.2), (4.2, 0.1))
    ring = sum(
        level * np.sin(2 * np.pi * pitch * n * time) * np.exp(-2 * n * time / seconds)
        for n, level in partials
    )
    return np.asarray(ring * np.minimum(1, time / 0.004) * (1 - time / seconds))


def peal(pitches: list[float], apart: float, seconds: float) -> Sound:
    gap = round(apart * RATE)
    last = len(pitches) - 1
    bells = [np.pad(bell(pitch, seconds), (n * gap, (last - n) * gap)) for n, pitch in enumerate(pitches)]
    return np.asarray(np.sum(bells, axis=0))


def gong() -> Sound:
    """Its partials are out of tune with each other, and each beats against a twin."""
    time = np.arange(3 * RATE) / RATE
    partials = (
        (1, 1),
        (1.52, 0.8),
        (2.03, 0.9),
        (2.71, 0.7),
        (3.46, 0.5),
        (4.63, 0.3),
        (6.1, 0.15),
        (8.3, 0.07),
    )
    ring = sum(
        level * np.sin(2 * np.pi * 175 * n * time) * (2 + np.cos(5 * n * time)) * np.exp(-(1 + n / 3) * time)
        for n, level in partials
    )
    return np.asarray(ring * np.minimum(1, time / 0.008) * (1 - time / 3))


def night(melody: float) -> Sound:
    """Rain, which covers the rustle of sleeves, and drops, which cover taps, under a slow tune in D minor."""
    rain = band(chance.normal(size=len(TIME)), 350, 2200) * (0.85 + 0.15 * swell(3))
    drops = band(chance.normal(size=len(TIME)) * (chance.random(len(TIME)) < 25 / RATE), 900, 1500)
    wind = band(band(chance.normal(size=len(TIME)), 120, 200), 120, 300) * swell(2, 0.3)
    # Each pitch makes a whole number of turns in the loop.
    chord = (146.8125, 174.625, 220, 329.625)
    drone = sum(np.sin(2 * np.pi * pitch * TIME) * swell(n + 1, n / 3) for n, pitch in enumerate(chord))
    tune = np.zeros(len(TIME))
    for second, pitch in (
        (1, 440),
        (3, 349.2),
        (6, 329.6),
        (11, 293.7),
        (17, 440),
        (19, 466.2),
        (22, 440),
        (27, 277.2),
    ):
        note = bell(pitch, 5)
        tune += np.roll(np.pad(note, (0, len(TIME) - len(note))), second * RATE)
    loop = np.tanh((rain + 0.25 * drops + 0.6 * wind + melody * (0.35 * drone + 1.2 * tune)) / 7)
    # MP3 blurs a file's ends, so a spare second lets the page loop a stretch inside it.
    return np.concatenate([loop, loop[:RATE]])


if __name__ == "__main__":
    EFFECTS.mkdir(parents=True, exist_ok=True)
    sounds = {
        "night": night(melody=1),
        # Under music, with which the tune would clash.
        "rain": night(melody=0),
        "gong": gong(),
        "dusk": peal([440, 293.7], 0.25, 0.9),
        "dawn": peal([440, 587.3, 740], 0.14, 0.8),
        "vote": peal([587.3, 587.3], 0.16, 0.6),
        "alarm": peal([1174.7, 880, 1174.7, 880], 0.18, 0.7),
    }
    for name, sound in sounds.items():
        level = 0.9 / np.abs(sound).max()
        soundfile.write(EFFECTS / f"{name}.mp3", sound * level, RATE, compression_level=0.6)
