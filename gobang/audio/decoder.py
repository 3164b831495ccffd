"""Decoding a sound file into a stream of samples. Its content decides the format, whatever its name says."""

from __future__ import annotations

import os
from contextlib import ExitStack
from pathlib import Path
from typing import Any, BinaryIO

from gobang.audio.backend import load_miniaudio
from gobang.audio.errors import BadTrack

RATE = 44100
CHANNELS = 2
FRAME_SIZE = 2 * CHANNELS  # The bytes in a frame, which is a signed 16-bit sample for each channel.

_FORMATS = {b"RIFF": "WAV", b"RF64": "WAV", b"riff": "WAV", b"fLaC": "FLAC", b"OggS": "VORBIS"}
_ID3_HEADER_SIZE = 10
_ID3_SIZE_OFFSET = 6  # The rest of the header is the tag's size, at seven bits a byte.
_MAX_REQUEST = 8192  # The most frames to ask for at once, since miniaudio refuses large requests.


class Decoder:
    """Reads a sound file as 16-bit stereo samples.

    Raises BadTrack for a file that gives no sound at all. A file that fails later ends early, and sets `damaged`.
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
                file = stack.enter_context(path.open("rb"))
                self._source = _Source(file)
                kind = miniaudio.FileFormat[self._source.format_name]
                self._chunks = miniaudio.stream_any(self._source, kind, nchannels=CHANNELS, sample_rate=RATE)
                stack.callback(self._chunks.close)
                self._ready = bytearray(next(self._chunks))
            except (StopIteration, *self._errors) as error:
                raise BadTrack(path) from error
            self._cleanup = stack.pop_all()

    def read(self, frames: int) -> bytes:
        """Return the samples of the next `frames` frames, or of fewer at the end of the file."""
        size = frames * FRAME_SIZE
        try:
            while len(self._ready) < size:
                self._ready += self._chunks.send(min(frames, _MAX_REQUEST))
        except StopIteration:
            if self._source.error_in_readcallback is not None:
                self.damaged = True
        except self._errors:
            self.damaged = True
        samples = bytes(self._ready[:size])
        del self._ready[:size]
        self.finished = len(samples) < size
        return samples

    def close(self) -> None:
        self._cleanup.close()


class _Source:
    """A sound file as miniaudio's StreamableSource, without its ID3 tags, whose cover art can pass for MP3 frames."""

    error_in_readcallback: Exception | None = None

    def __init__(self, file: BinaryIO) -> None:
        self._file = file
        self._start = 0
        header = file.read(_ID3_HEADER_SIZE)
        while header.startswith(b"ID3"):
            tag_size = 0
            for byte in header[_ID3_SIZE_OFFSET:]:
                tag_size = (tag_size << 7) | (byte & 0x7F)
            self._start = file.seek(tag_size, os.SEEK_CUR)
            header = file.read(_ID3_HEADER_SIZE)
        file.seek(self._start)
        self.format_name = _FORMATS.get(header[:4], "MP3")  # An MP3 has no signature, and may start with padding.

    def read(self, size: int) -> bytes:
        return self._file.read(size)

    def seek(self, offset: int, origin: Any) -> bool:
        whence = {"START": os.SEEK_SET, "CURRENT": os.SEEK_CUR, "END": os.SEEK_END}[origin.name]
        if whence == os.SEEK_SET:
            offset += self._start
        try:
            self._file.seek(offset, whence)
        except OSError:
            return False
        return True

    def close(self) -> None:
        self._file.close()
