# mypy: disable-error-code="import-not-found, import-untyped"
"""Compute the night's music from the scores below, and print what can be measured. Needs `soundfile`."""

from collections.abc import Callable, Iterator, Sequence
from pathlib import Path

import numpy as np
import soundfile
from numpy.typing import NDArray

Sound = NDArray[np.float64]
Instrument = Callable[[float, float], Sound]
"""Given a pitch and the seconds for which the note is held."""

MUSIC = Path(__file__).parent.parent / "src" / "mafia" / "locales" / "voice" / "music"
RATE = 24_000
LOOP = 64
"""Seconds after which a piece repeats exactly. frontend/src/music/player.ts loops as many."""
LOUDNESS = 0.12
chance = np.random.default_rng(1947)


def pitch_of(note: str) -> float:
    """Such as `A4`, `Bb3` or `C#5`."""
    step = "C.D.EF.G.A.B".index(note[0]) + note.count("#") - note[1:].count("b")
    return 440 * 2 ** ((step - 9) / 12 + int(note[-1]) - 4)


def struck(partials: Sequence[tuple[float, float]], ring: float, tail: float, throb: float = 0) -> Instrument:
    """Each partial is a multiple of the pitch and a level. The higher it is, the sooner it dies."""

    def play(pitch: float, held: float) -> Sound:
        time = np.arange(round((held + tail) * RATE)) / RATE
        tone = sum(
            level * np.sin(2 * np.pi * pitch * n * time) * np.exp(-time * n**0.7 / ring)
            for n, level in partials
            if pitch * n < RATE / 3
        )
        shape = np.minimum(1, time / 0.006) * np.minimum(1, (time[-1] - time) / tail) ** 2
        return np.asarray(tone * shape * (1 - throb * np.sin(np.pi * 4.5 * time) ** 2))

    return play


def blown(levels: Sequence[float], rise: float, vibrato: float) -> Instrument:
    def play(pitch: float, held: float) -> Sound:
        time = np.arange(round((held + rise) * RATE)) / RATE
        waver = vibrato * np.minimum(1, time / 0.7) * np.sin(2 * np.pi * 5 * time)
        phase = 2 * np.pi * pitch * np.cumsum(1 + waver) / RATE
        shape = np.sin(np.pi / 2 * np.minimum(1, np.minimum(time, time[-1] - time) / rise)) ** 2
        shape *= np.exp(-time / 6)
        # A note grows brighter as it grows louder.
        return np.asarray(
            sum(a * shape ** (1 + n / 4) * np.sin((n + 1) * phase) for n, a in enumerate(levels))
        )

    return play


def brush(pitch: float, held: float) -> Sound:
    time = np.arange(round(held * RATE)) / RATE
    pitches = np.fft.rfftfreq(len(time), 1 / RATE)
    hiss = np.fft.irfft(np.fft.rfft(chance.normal(size=len(time))) / (1 + (pitches / pitch - 1) ** 2 * 6))
    return np.asarray(hiss * np.minimum(1, time / 0.02)[: len(hiss)] * (1 - time / held)[: len(hiss)] ** 4)


# A phone plays no bass notes, only their upper partials.
BASS = struck([(1, 1), (2, 0.8), (3, 0.5), (4, 0.3), (5, 0.15), (6, 0.08)], 1.1, 0.15)
PIANO = struck([(1, 1), (2, 0.4), (3, 0.16), (4.01, 0.08), (5.02, 0.03)], 2.2, 0.4)
VIBES = struck([(1, 1), (4, 0.22), (10, 0.04)], 2.4, 1.0, throb=0.35)
MUSIC_BOX = struck([(1, 1), (2, 0.12), (3, 0.05), (6.27, 0.06)], 1.0, 1.5)
HARP = struck([(1, 1), (2, 0.35), (3, 0.12), (4, 0.04)], 1.1, 1.0)
CLARINET = blown([1, 0.06, 0.42, 0.08, 0.2, 0.04, 0.06], 0.09, 0.004)
STRINGS = blown([1, 0.4, 0.2, 0.1, 0.04], 1.0, 0.002)


class Piece:
    """Everything goes round the circle, so that the end meets the start."""

    def __init__(self, beats: int, chords: str) -> None:
        """Each chord fills a bar of `beats`: two notes for the bass, and then the rest."""
        self.beats = beats
        self.chords = [chord.split() for chord in chords.split("|")]
        self.beat = LOOP / (beats * len(self.chords))
        self.sound = np.zeros(LOOP * RATE)

    def bars(self) -> Iterator[tuple[int, str, str, list[str]]]:
        for bar, (root, second, *rest) in enumerate(self.chords):
            yield bar * self.beats, root, second, rest

    def play(self, instrument: Instrument, level: float, at: float, beats: float, *notes: str) -> None:
        """No two notes are quite alike in time and strength, and a chord is a little spread."""
        for n, note in enumerate(notes):
            sound = instrument(pitch_of(note), beats * self.beat) * level * chance.uniform(0.85, 1)
            start = round((at * self.beat + 0.014 * n + chance.uniform(0, 0.012)) * RATE)
            self.sound[(start + np.arange(len(sound))) % len(self.sound)] += sound

    def tune(self, instrument: Instrument, level: float, score: str) -> None:
        """Bars of `note:beats`, where `-` is a rest."""
        for bar, (notes, _) in enumerate(zip(score.split("|"), self.chords, strict=True)):
            at = float(bar * self.beats)
            for note, beats in (written.split(":") for written in notes.split()):
                if note != "-":
                    self.play(instrument, level, at, float(beats), note)
                at += float(beats)
            if abs(at - (bar + 1) * self.beats) > 0.01:
                raise ValueError(f"bar {bar + 1} has the wrong length")

    def in_a_hall(self, seconds: float, wet: float) -> Sound:
        time = np.arange(len(self.sound)) / RATE
        echo = chance.normal(size=len(time)) * np.exp(-7 * time / seconds) * (time > 0.025)
        dull = 1 + (np.fft.rfftfreq(len(time), 1 / RATE) / 2500) ** 2
        loop = np.fft.irfft(
            np.fft.rfft(self.sound) * (1 + wet * np.fft.rfft(echo / np.linalg.norm(echo)) / dull)
        )
        # MP3 blurs a file's ends, so a spare second lets the page loop a stretch inside it.
        return np.asarray(np.concatenate([loop, loop[:RATE]]) * LOUDNESS / loop.std())


def alley() -> Sound:
    """Slow jazz in D minor: vibes over a piano, a bass and brushes."""
    piece = Piece(
        4,
        """D2 A2 F3 A3 C4 E4 | D2 F2 F3 A3 C4 E4 | G2 D2 F3 Bb3 D4 | G2 F2 F3 Bb3 D4 |
        E2 Bb2 G3 Bb3 D4 | A2 E2 G3 C#4 E4 | D2 A2 F3 A3 C4 E4 | D2 A2 F3 B3 D4 |
        Bb2 F2 F3 A3 D4 | Bb2 A2 F3 A3 D4 | G2 D2 F3 Bb3 D4 | C3 G2 E3 Bb3 D4 |
        F2 C3 E3 A3 C4 | Bb2 F2 F3 A3 D4 | E2 Bb2 G3 Bb3 D4 | A2 E2 G3 C#4 E4""",
    )
    for at, root, second, chord in piece.bars():
        for beat, held, note in (0, 1.6, root), (1.67, 0.3, root), (2, 1.9, second):
            piece.play(BASS, 0.5 if held > 1 else 0.25, at + beat, held, note)
        piece.play(PIANO, 0.2, at, 2.4, *chord)
        piece.play(PIANO, 0.14, at + 2.67, 1.2, *chord)
        for beat, level in (0, 0.05), (1, 0.12), (1.67, 0.05), (2, 0.05), (3, 0.12), (3.67, 0.05):
            piece.play(brush, level, at + beat, 0.6, "A7")
    piece.tune(
        VIBES,
        0.55,
        """-:.67 A4:.33 D5:.67 F5:.33 E5:2 | -:1 D5:.67 C5:.33 A4:2 | -:.67 Bb4:.33 D5:.67 F5:.33 A5:2 |
        G5:1.67 F5:.33 D5:2 | -:.67 G5:.33 E5:.67 D5:.33 Bb4:2 | A4:.67 C#5:.33 E5:1 G5:1.67 F5:.33 |
        E5:1.67 D5:.33 A4:2 | B4:3 -:1 | -:.67 D5:.33 F5:.67 G5:.33 A5:2 | F5:1.67 D5:.33 C5:1 D5:1 |
        Bb4:1.67 D5:.33 A5:1 G5:1 | E5:2.67 D5:.33 E5:.67 G5:.33 | A5:1.67 E5:.33 C5:2 |
        D5:1.67 F5:.33 A4:2 | G4:.67 Bb4:.33 D5:1 E5:1.67 D5:.33 | C#5:3 -:1""",
    )
    return piece.in_a_hall(2.2, 0.45)


def waltz() -> Sound:
    """A clarinet in an empty restaurant, in A minor."""
    am, dm, e7, f = "A2 E2 A3 C4 E4", "D3 A2 A3 D4 F4", "E2 B2 G#3 D4 E4", "F2 C3 A3 C4 F4"
    g7, c, a7, b = "G2 D3 G3 B3 F4", "C3 G2 G3 C4 E4", "A2 E2 G3 C#4 E4", "B2 F2 A3 D4 F4"
    first = [am, am, dm, dm, e7, e7, am, am, am, a7, dm, dm, am, e7, am, am]
    piece = Piece(3, "|".join([*first, dm, g7, c, f, b, e7, am, a7, dm, g7, c, f, b, b, e7, e7]))
    for at, root, second, chord in piece.bars():
        piece.play(BASS, 0.5, at, 1.6, second if at % 2 and piece.chords[at // 3 - 1][0] == root else root)
        piece.play(PIANO, 0.17, at + 1, 0.5, *chord)
        piece.play(PIANO, 0.13, at + 2, 0.5, *chord)
        piece.play(STRINGS, 0.035, at - 0.5, 3, *chord)
    piece.tune(
        CLARINET,
        0.24,
        """E4:1 A4:1 B4:1 | C5:2 A4:1 | F4:1.5 A4:.5 D5:1 | A4:2.5 -:.5 | G#4:1 B4:1 E5:1 |
        D5:1.5 C5:.5 B4:1 | C5:1 B4:.5 A4:.5 E4:1 | A4:2 -:1 |
        E4:1 A4:1 C5:1 | E5:2 C#5:1 | D5:1.5 E5:.5 F5:1 | D5:2 A4:1 |
        C5:1.5 B4:.5 A4:1 | B4:1 E4:1 G#4:1 | A4:3 | -:3 | F5:2 E5:.5 D5:.5 | B4:2 D5:1 | E5:2 D5:.5 C5:.5 |
        A4:2 C5:1 | D5:1.5 B4:.5 A4:1 | G#4:1 B4:1 D5:1 | C5:3 | C#5:2 -:1 | D5:1 F5:1 A5:1 | G5:2 D5:1 |
        E5:1.5 G5:.5 E5:1 | C5:2 A4:1 | B4:1.5 D5:.5 F5:1 | D5:2 A4:1 | B4:2 G#4:1 | E4:2 -:1""",
    )
    return piece.in_a_hall(1.9, 0.4)


def lullaby() -> Sound:
    """A music box and a harp in F major, with nothing to frighten a child."""
    f, dm, bb = "F3 C4 F4 A4", "D3 A3 D4 F4", "Bb2 F3 D4 F4"
    c, am, gm = "C3 G3 E4 G4", "A2 E3 C4 E4", "G2 D3 Bb3 D4"
    piece = Piece(4, "|".join([f, dm, bb, c, f, am, gm, c, bb, f, gm, dm, bb, c, f, c]))
    for at, root, second, (low, high) in piece.bars():
        for n, note in enumerate((root, second, low, high, low, second, low, second)):
            piece.play(HARP, 0.2 if n else 0.3, at + n / 2, 1, note)
        piece.play(STRINGS, 0.06, at - 0.3, 3.8, second, low, high)
    piece.tune(
        MUSIC_BOX,
        0.36,
        """A5:1 C6:.5 A5:.5 F5:1 C5:1 | D5:1 F5:.5 G5:.5 A5:2 | Bb5:1 A5:.5 G5:.5 F5:1 D5:1 | E5:1 G5:1 C5:2 |
        A5:1 C6:.5 A5:.5 F5:1 A5:1 | C6:1 A5:1 E5:2 | D5:1 G5:.5 A5:.5 Bb5:1 D5:1 | G5:3 -:1 |
        D6:1.5 C6:.5 Bb5:1 F5:1 | A5:1 C6:1 F5:2 | Bb5:1.5 A5:.5 G5:1 D5:1 | F5:1 A5:1 D5:2 |
        D5:1 F5:1 Bb5:1 A5:1 | G5:1.5 F5:.5 E5:1 G5:1 | F5:4 | -:2 E5:1 G5:1""",
    )
    return piece.in_a_hall(2.6, 0.5)


def measured(path: Path) -> str:
    """Of the file as it decodes. The seam is how far the loop's two ends differ, against the signal."""
    sound = soundfile.read(path)[0]
    start, end = (sound[at : at + RATE // 5] for at in (RATE * 2 // 5, LOOP * RATE + RATE * 2 // 5))
    seconds = sound[: LOOP * RATE].reshape(LOOP, RATE).std(axis=1)
    levels = {
        "peak": np.abs(sound).max(),
        "quietest second": seconds.min(),
        "loudest second": seconds.max(),
        "seam": (end - start).std() / start.std(),
    }
    told = ", ".join(f"{name} {20 * np.log10(level):.0f} dB" for name, level in levels.items())
    return f"{path.name}: {path.stat().st_size // 1000} kB, {told}"


if __name__ == "__main__":
    MUSIC.mkdir(exist_ok=True)
    for compose in alley, waltz, lullaby:
        file = MUSIC / f"{compose.__name__}.mp3"
        soundfile.write(file, compose(), RATE, compression_level=0.3)
        print(measured(file))
