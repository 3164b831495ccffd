"""Playing the game's short sound effects through the system's own player."""

from __future__ import annotations

import subprocess
import sys
from array import array
from functools import partial
from pathlib import Path
from typing import Literal

from gobang.audio.backend import null_device_wanted
from gobang.audio.errors import BadTrack, NoSoundDevice, Report
from gobang.audio.volume import gain
from gobang.audio.worker import Worker
from gobang.resources import ASSETS

Effect = Literal["stone", "win"]

_LONGEST_SECONDS = 5.0  # The time limit for a player, which never ends if its device hangs.
_WAV_HEADER_SIZE = 44  # The size of the header that tools/generate/sounds.py writes.


class Effects:
    """Plays sound effects in turn on a background thread.

    Each kind of failure is reported once, and the next effect tries again.
    """

    def __init__(self, report: Report) -> None:
        self._report = report
        self._reported: set[type] = set()
        self._waiting: dict[Effect, int] = {}
        self._worker = Worker("effects")

    def play(self, effect: Effect, volume: int) -> None:
        if volume > 0:
            # Repeats of a queued effect merge, so clicks do not go on after a held key is released.
            self._waiting[effect] = volume
            self._worker.submit(partial(self._play, effect))

    def close(self) -> None:
        self._waiting.clear()
        self._worker.close()

    def _play(self, effect: Effect) -> None:
        volume = self._waiting.pop(effect, None)
        if volume is None:
            return
        try:
            _play_file(ASSETS / "sounds" / f"{effect}.wav", gain(volume))
        except (NoSoundDevice, BadTrack) as error:
            if type(error) not in self._reported:
                self._reported.add(type(error))
                self._report(error)


def _play_file(path: Path, gain: float) -> None:
    """Play a WAV file through the system's own player, since miniaudio would add 11 MB to a game without music."""
    if null_device_wanted():
        return
    if sys.platform == "win32":
        import winsound  # Only Windows has it.

        try:
            winsound.PlaySound(_scaled(path, gain), winsound.SND_MEMORY | winsound.SND_NODEFAULT)
        except RuntimeError as error:
            raise NoSoundDevice(str(error)) from error
    else:
        players = [["afplay", "-v", str(gain), str(path)]] if sys.platform == "darwin" else [["paplay"], ["aplay"]]
        if not any(_run_player(player, _scaled(path, gain)) for player in players):
            raise NoSoundDevice("no player of the system's could play")


def _run_player(command: list[str], wav: bytes) -> bool:
    """Run a player with the WAV data as its input, and return whether it succeeded."""
    try:
        player = subprocess.run(command, input=wav, capture_output=True, timeout=_LONGEST_SECONDS)
    except (OSError, subprocess.TimeoutExpired):
        return False
    return player.returncode == 0


def _scaled(path: Path, gain: float) -> bytes:
    """Return a WAV file with its samples multiplied by `gain`, since the players share no way to set the volume."""
    try:
        data = path.read_bytes()
        samples = array("h", data[_WAV_HEADER_SIZE:])
    except (OSError, ValueError) as error:
        raise BadTrack(path) from error
    scaled = array("h", (int(sample * gain) for sample in samples))
    return data[:_WAV_HEADER_SIZE] + scaled.tobytes()
