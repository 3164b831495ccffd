"""Playing samples on the sound device.

The device is open only while a sound plays, because an open device uses the processor even in silence.
"""

from __future__ import annotations

import time
from typing import Any, Callable, Generator

from gobang.audio.backend import backends, load_miniaudio, silence_alsa_errors
from gobang.audio.decoder import CHANNELS, RATE, Decoder
from gobang.audio.errors import NoSoundDevice

_PERIODS = 3  # The number of buffers that the device holds.
_STOP_CHECKS = 50
_STOP_CHECK_SECONDS = 0.02


class Output:
    """An open sound device, which plays a decoder's samples from its current position.

    `ended` is called on the device's thread when the sound has played to its end or the device has stopped, as it
    does when headphones are pulled. It must not call `close`, which is for the thread that made the output.
    """

    def __init__(self, decoder: Decoder, gain: float, ended: Callable[[], None], period_ms: int) -> None:
        miniaudio = load_miniaudio()
        silence_alsa_errors()
        try:
            self._device = miniaudio.PlaybackDevice(
                nchannels=CHANNELS,
                sample_rate=RATE,
                buffersize_msec=period_ms,
                callback_periods=_PERIODS,
                backends=backends(),
                app_name="Gobang",
            )
        except miniaudio.MiniaudioError as error:
            raise NoSoundDevice(str(error.args[0])) from error
        self.set_gain(gain)
        self._device.stop_callback = ended
        buffered_frames = (_PERIODS + 1) * period_ms * RATE // 1000
        feed = _feed(decoder, buffered_frames, ended)
        next(feed)
        try:
            self._device.start(feed)
        except miniaudio.MiniaudioError as error:
            self.close()
            raise NoSoundDevice(str(error.args[0])) from error

    def set_gain(self, gain: float) -> None:
        # miniaudio 1.61 has a master volume, applied in C, but no function that sets it.
        self._field("float", "masterVolumeFactor")[0] = gain

    def close(self) -> None:
        self._device.stop_callback = None
        if not self._device.running:
            self._wait_until_stopped()
        self._device.close()

    def _wait_until_stopped(self) -> None:
        """Wait up to a second for the device to stop fully.

        A device says that it has stopped a moment before it has, and closing it in between hangs for ever.
        """
        for _ in range(_STOP_CHECKS):
            time.sleep(_STOP_CHECK_SECONDS)
            if self._field("int", "state")[0] == load_miniaudio().lib.ma_device_state_stopped:
                return

    def _field(self, c_type: str, name: str) -> Any:
        """Return a C pointer to a field of miniaudio's device structure."""
        ffi = load_miniaudio().ffi
        return ffi.cast(f"{c_type} *", ffi.addressof(self._device._device, name))


def _feed(decoder: Decoder, buffered_frames: int, ended: Callable[[], None]) -> Generator[bytes, int, None]:
    """Yield as many frames as the device asks for each time, and call `ended` once the last have been played."""
    frames = yield b""
    while not decoder.finished:
        frames = yield decoder.read(frames)
    while buffered_frames > 0:  # Closing now would cut off what the device still holds.
        buffered_frames -= frames
        frames = yield b""
    ended()
    while True:
        yield b""
