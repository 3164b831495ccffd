"""The music player.

Its public methods queue a job and return at once. Only the worker thread touches the files and the device.
"""

from __future__ import annotations

from functools import partial
from pathlib import Path
from random import Random
from typing import Sequence

from gobang.audio.decoder import Decoder
from gobang.audio.errors import BadTrack, NoSoundDevice, Report
from gobang.audio.output import Output
from gobang.audio.playlist import Playlist, find_tracks
from gobang.audio.volume import gain
from gobang.audio.worker import Worker
from gobang.resources import ASSETS

BUILT_IN = ASSETS / "sounds" / "still-water.ogg"

# The length of each of the device's buffers: enough to outlast a busy interpreter, and short enough for the volume to
# follow its slider.
_PERIOD_MS = 100


class Jukebox:
    """Plays the chosen music files one after another in the background, with pause, skip, shuffle and volume."""

    def __init__(self, report: Report, random: Random) -> None:
        self.shuffle = False
        self._report = report
        self._random = random
        self._volume = 50
        self._muted = False
        self._worker = Worker("music")
        # Each request to play is an object of its own, so that the failure of an old one cannot cancel a newer.
        self._request: object = None
        # Only the worker writes the attributes below.
        self._serving: object = None  # The request that the worker is carrying out.
        self._failed: object = None  # The last request for which nothing could be played.
        self._paths: Sequence[Path] = (BUILT_IN,)
        self._playlist = Playlist((), random)
        self._decoder: Decoder | None = None
        self._output: Output | None = None
        self._track: Path | None = None
        self._reported_no_device = False

    @property
    def playing(self) -> bool:
        """Whether music is on: from `play` until `pause`, or until it turns out that nothing can be played."""
        return self._request is not None and self._request is not self._failed

    @property
    def track(self) -> Path | None:
        """The track that plays or is paused; None until one has been opened."""
        return self._track

    @property
    def tracks(self) -> list[Path]:
        """The tracks not known to be damaged. The list is empty until `look`, `play` or `next` has found them."""
        return self._playlist.tracks()

    @property
    def volume(self) -> int:
        return self._volume

    @volume.setter
    def volume(self, volume: int) -> None:
        self._volume = min(max(volume, 0), 100)
        if self.playing:
            self._worker.submit(self._apply_gain)

    @property
    def muted(self) -> bool:
        return self._muted

    @muted.setter
    def muted(self, muted: bool) -> None:
        self._muted = muted
        if self.playing:
            self._worker.submit(self._apply_gain)

    def load(self, paths: Sequence[Path]) -> None:
        """Choose the files and folders to play, or the built-in piece if `paths` is empty.

        They are not searched until `look`, `play` or `next`. Music that is on continues with the new tracks.
        """
        was_playing = self.playing
        self._worker.submit(partial(self._load, tuple(paths) or (BUILT_IN,)))
        if was_playing:
            self.play()

    def play(self) -> None:
        self._request = object()
        self._worker.submit(partial(self._serve, self._request))

    def pause(self) -> None:
        if self._request is not None:
            self._request = None
            self._worker.submit(partial(self._serve, None))

    def next(self) -> None:
        self._worker.submit(self._skip)

    def look(self) -> None:
        """Find the tracks in the loaded files and folders, without playing any."""
        self._worker.submit(self._look)

    def choose(self, track: Path) -> None:
        self._worker.submit(partial(self._skip_to, track))

    def close(self) -> None:
        self._request = None
        self._worker.close(partial(self._load, ()))

    def _load(self, paths: Sequence[Path]) -> None:
        self._serving = None
        self._close_track()
        self._paths = paths
        self._playlist = Playlist((), self._random)
        self._track = None

    def _serve(self, request: object) -> None:
        """Start the music for a request to play, or pause it if `request` is None."""
        self._serving = request
        if request is None:
            self._close_output()
        elif self._output is None:
            self._proceed()

    def _skip(self) -> None:
        self._close_track()
        self._proceed()

    def _skip_to(self, track: Path) -> None:
        self._playlist.put_next(track)
        self._skip()

    def _look(self) -> None:
        if not self._playlist:
            self._playlist = Playlist(find_tracks(self._paths, self._report), self._random)

    def _ended(self, decoder: Decoder) -> None:
        """Go on after the output of `decoder` has ended, because its track is over or the device has stopped."""
        if decoder is not self._decoder:
            return
        self._close_output()
        if decoder.finished:  # Otherwise the device stopped, and the track goes on through whichever there is now.
            self._close_track()
        if decoder.damaged:
            self._playlist.drop_current()
            self._report(BadTrack(decoder.path))
        if self._playlist:
            self._proceed()
        else:
            self._track = None
            self._give_up()

    def _proceed(self) -> None:
        """Open the next track unless one is open, and start playing it unless the music is paused."""
        try:
            self._decoder = self._decoder or self._open_next()
            decoder = self._decoder
            self._track = decoder.path if decoder else None
            if decoder is None:
                self._give_up()
            elif self._serving is not None:
                ended = partial(self._worker.submit, partial(self._ended, decoder))
                self._output = Output(decoder, self._gain(), ended, _PERIOD_MS)
        except NoSoundDevice as error:
            self._give_up()
            if not self._reported_no_device:
                self._reported_no_device = True
                self._report(error)

    def _open_next(self) -> Decoder | None:
        self._look()
        while self._playlist:
            try:
                return Decoder(self._playlist.advance(self.shuffle))
            except BadTrack as error:
                self._playlist.drop_current()
                self._report(error)
        return None

    def _give_up(self) -> None:
        """Mark the current request to play as failed, so that `playing` becomes false."""
        if self._serving is not None:
            self._failed = self._serving
            self._serving = None

    def _gain(self) -> float:
        return 0.0 if self._muted else gain(self._volume)

    def _apply_gain(self) -> None:
        if self._output is not None:
            self._output.set_gain(self._gain())

    def _close_output(self) -> None:
        if self._output is not None:
            self._output.close()
            self._output = None

    def _close_track(self) -> None:
        self._close_output()
        if self._decoder is not None:
            self._decoder.close()
            self._decoder = None
