"""A sound file as a stream of samples. Its content decides the format, whatever its name says."""

from __future__ import annotations

import os
from contextlib import ExitStack
from pathlib import Path
from typing import Any, BinaryIO

from gobang.audio.backend import load_miniaudio
from gobang.audio.errors import BadTrack

RATE = 44100
CHANNELS = 2
FRAME_SIZE = 2 * CHANNELS  # signed 16-bit samples

_FORMATS = {b"RIFF": "WAV", b"RF64": "WAV", b"riff": "WAV", b"fLaC": "FLAC", b"OggS": "VORBIS"}
_ID3_HEADER_SIZE = 10


class Decoder:
    """Reads a sound file as 16-bit stereo samples.

    Raises BadTrack for a file that gives no sound at all. One that fails later ends, and is `damaged`.
    """

    def __init__(self, path: Path) -> None:
        miniaudio = load_miniaudio()
        self.path = path
        self.finished = False
        self.damaged = False
        self._errors = (OSError, ValueError, miniaudio.MiniaudioError)
        with ExitStack() as stack:
            try:
                # miniaudio's own file functions fail on Chinese paths on Windows.
                self._source = _Source(stack.enter_context(path.open("rb")))
                kind = miniaudio.FileFormat[self._source.format_name]
                self._chunks = miniaudio.stream_any(self._source, kind, nchannels=CHANNELS, sample_rate=RATE)
                stack.callback(self._chunks.close)
                self._ready = bytearray(next(self._chunks))
            except (StopIteration, *self._errors) as error:
                raise BadTrack(path) from error
            self._cleanup = stack.pop_all()

    def read(self, frames: int) -> bytes:
        """That many frames, or fewer at the end."""
        size = frames * FRAME_SIZE
        try:
            while len(self._ready) < size:
                self._ready += self._chunks.send(min(frames, 8192))  # miniaudio refuses large requests.
        except StopIteration:
            self.damaged |= self._source.error_in_readcallback is not None
        except self._errors:
            self.damaged = True
        samples = bytes(self._ready[:size])
        del self._ready[:size]
        self.finished = len(samples) < size
        return samples

    def close(self) -> None:
        self._cleanup.close()


class _Source:
    """miniaudio's StreamableSource, over what follows a file's ID3 tags: cover art can pass for MP3 frames."""

    error_in_readcallback: Exception | None = None

    def __init__(self, file: BinaryIO) -> None:
        self._file = file
        self._start = 0
        while (header := file.read(_ID3_HEADER_SIZE)).startswith(b"ID3"):
            size = sum((byte & 0x7F) << 7 * place for place, byte in enumerate(reversed(header[6:])))
            self._start = file.seek(size, os.SEEK_CUR)
        file.seek(self._start)
        self.format_name = _FORMATS.get(header[:4], "MP3")  # An MP3 has no signature, and may start with padding.

    def read(self, size: int) -> bytes:
        return self._file.read(size)

    def seek(self, offset: int, origin: Any) -> bool:
        whence = {"START": os.SEEK_SET, "CURRENT": os.SEEK_CUR, "END": os.SEEK_END}[origin.name]
        try:
            self._file.seek(offset + self._start if whence == os.SEEK_SET else offset, whence)
        except OSError:
            return False
        return True

    def close(self) -> None:
        self._file.close()
