"""Loading miniaudio, and choosing the sound systems that it may use."""

from __future__ import annotations

import os
import sys
from contextlib import suppress
from functools import lru_cache
from typing import Any

from gobang.audio.errors import NoSoundDevice

# By default miniaudio falls back to its null backend, which makes no sound and reports no error.
_REAL_BACKENDS = ("WASAPI", "DSOUND", "WINMM", "COREAUDIO", "SNDIO", "AUDIO4", "OSS", "PULSEAUDIO", "ALSA")


def load_miniaudio() -> Any:
    try:
        import miniaudio  # It costs 11 MB, so it loads only when music is played.
    except ImportError as error:
        raise NoSoundDevice(str(error)) from error
    return miniaudio


def null_device_wanted() -> bool:
    """Return whether the environment asks for a silent device, as the tests do."""
    return os.environ.get("GOBANG_AUDIO") == "null"


def backends() -> list[Any]:
    names = ("NULL",) if null_device_wanted() else _REAL_BACKENDS
    return [load_miniaudio().Backend[name] for name in names]


@lru_cache(maxsize=None)  # The cache also keeps alive the handler that ALSA points to.
def silence_alsa_errors() -> object:
    """Stop ALSA from printing many lines on stderr for each sound card that it fails to find."""
    handler = None
    if sys.platform == "linux":
        with suppress(ImportError, OSError):
            import ctypes  # Needed only here, and some builds of Python lack it.

            handler = ctypes.CFUNCTYPE(None)(lambda: None)
            ctypes.CDLL("libasound.so.2").snd_lib_error_set_handler(handler)
    return handler
