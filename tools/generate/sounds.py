"""Synthesise assets/sounds:  python -m tools.generate.sounds

Needs oggenc (Debian: vorbis-tools). Every sound is a sum of modes: sine waves that die away.
"""

from __future__ import annotations

import math
import subprocess
import tempfile
import wave
from array import array
from functools import lru_cache
from pathlib import Path
from random import Random

from gobang.resources import ASSETS

CLICK_RATE = 44100
RATE = 22050

# The piece, in numbered notation: 1 2 3 5 6 are D E F# A B, ' is an octave up, and , an octave down.
# A bar has eight half-beats; a dash lets the strings ring on.
MELODY = (
    "3 - 5 6 5 - - -",
    "3 - 2 1 6, - - -",
    "1 - 2 3 5 - 3 1",
    "2 - - - - - - -",
    "3 - 5 6 1' - - 6",
    "2' - 1' 6 5 - - -",
    "6 - 5 3 2 - 3 5",
    "3 - - - - - - -",
    "6 - 1' 6 5 - 3 -",
    "2 - 3 2 6, - - -",
    "5, - 6, 1 3 - 2 -",
    "1 - - - - - - -",
)
BASS = (
    "1, - 5, - - - 1 -",
    "6,, - 3, - - - 3, -",
    "1, - 5, - - - - -",
    "5,, - 2, - 5, 6, 5, -",
    "1, - 5, - - - 3 -",
    "5,, - 2, - - - 2 -",
    "2, - 6, - - - - -",
    "6,, - 3, - 6, 1 2 -",
    "6,, - 3, - - - - -",
    "2, - - - - - 2, -",
    "5,, - - - 2, - - -",
    "1, 5, - 3 - - - -",
)
HALF_BEAT = 0.47
RING = 3.5  # seconds that a string sounds
SEMITONES = {"1": 0, "2": 2, "3": 4, "5": 7, "6": 9}


def frequency(note: str) -> float:
    return 293.66 * math.pow(2, SEMITONES[note[0]] / 12 + note.count("'") - note.count(","))


def mode(hertz: float, decay: float, seconds: float, rate: int) -> list[float]:
    return [math.exp(-n / rate / decay) * math.sin(math.tau * hertz * n / rate) for n in range(int(seconds * rate))]


def mix(into: list[float], sound: list[float], level: float, start: int = 0) -> None:
    end = start + len(sound)
    into[start:end] = [old + level * new for old, new in zip(into[start:end], sound)]


def faded(sound: list[float], rise: int, fall: int) -> list[float]:
    return [sample * min(1, n / rise, (len(sound) - 1 - n) / fall) for n, sample in enumerate(sound)]


def stone() -> list[float]:
    """The snap of contact, the stone's brief ring, the board's lower knock, and a faint second touch as it settles."""
    seconds = 0.13
    random = Random(1)
    hit = [random.uniform(-1, 1) * math.exp(-n / CLICK_RATE / 0.0014) for n in range(int(seconds * CLICK_RATE))]
    board = ((235, 0.022, 0.2), (520, 0.018, 0.35), (870, 0.014, 0.5), (1340, 0.011, 0.6), (1930, 0.008, 0.55))
    slate = ((2870, 0.006, 0.55), (4150, 0.004, 0.4), (6300, 0.002, 0.25))
    for hertz, decay, level in board + slate:
        mix(hit, mode(hertz, decay, seconds, CLICK_RATE), level)
    mix(hit, hit, 0.13, int(0.017 * CLICK_RATE))
    return faded(hit, 4, CLICK_RATE // 50)


@lru_cache(maxsize=None)
def string(note: str) -> list[float]:
    """Plucked a sixth of the way along. Higher partials die sooner, and stiffness makes them a little sharp."""
    sound = [0.0] * int(RING * RATE)
    for partial in range(1, 11):
        hertz = frequency(note) * partial * math.sqrt(1 + 0.0001 * partial**2)
        if hertz < 0.4 * RATE:
            decay = 1 / (0.7 + hertz / 900 + 0.25 * partial)
            mix(sound, mode(hertz, decay, RING, RATE), math.sin(math.pi * partial / 6.3) / partial**1.5)
    return faded(sound, RATE // 300, RATE)


def in_a_room(dry: list[float]) -> list[float]:
    wet = dry[:]
    for seconds in (0.0371, 0.0533, 0.0719, 0.0971):
        delay = int(seconds * RATE)
        feedback = math.pow(0.001, seconds / 1.4)
        echo = [0.0] * delay + dry
        for n in range(delay + 1, len(dry)):
            echo[n] += feedback * (echo[n - delay] + echo[n - delay - 1]) / 2
        mix(wet, echo, 0.07)
    return wet


def win() -> list[float]:
    sound = [0.0] * int(1.15 * RATE)
    for step, note in enumerate(("5", "6", "1'", "3'", "5'")):
        mix(sound, string(note), 0.7 + 0.08 * step, int(step * 0.085 * RATE))
    return faded(in_a_room(sound), 1, int(0.6 * RATE))


def piece() -> list[float]:
    """It starts from silence and dies away into it, so that going round again is one more breath between phrases."""
    random = Random(5)
    sound = [0.0] * int((8 * len(MELODY) + 1) * HALF_BEAT * RATE)
    for bars, level, lag in ((BASS, 0.5, 0.02), (MELODY, 1.0, 0.045)):
        for step, note in enumerate(" ".join(bars).split()):
            if note != "-":
                start = step * HALF_BEAT + lag + random.uniform(0, 0.02)
                stress = random.uniform(0.85, 1) * (0.75 if step % 2 else 1)
                mix(sound, string(note), level * stress, int(start * RATE))
    return faded(in_a_room(sound), 1, RATE)


def write_wav(path: Path, sound: list[float], rate: int, peak: float) -> None:
    scale = 32767 * peak / max(map(abs, sound))
    with wave.open(str(path), "wb") as file:
        file.setparams((1, 2, rate, 0, "NONE", ""))
        file.writeframes(array("h", (round(sample * scale) for sample in sound)).tobytes())


def main() -> None:
    folder = ASSETS / "sounds"
    folder.mkdir(exist_ok=True)
    write_wav(folder / "stone.wav", stone(), CLICK_RATE, 0.85)
    write_wav(folder / "win.wav", win(), RATE, 0.6)
    with tempfile.TemporaryDirectory() as temporary:
        plain = Path(temporary) / "piece.wav"
        write_wav(plain, piece(), RATE, 0.7)
        encoded = folder / "still-water.ogg"
        subprocess.run(["oggenc", "--quiet", "--quality=1", "--serial=1", f"--output={encoded}", plain], check=True)


if __name__ == "__main__":
    main()
