"""Plays effects and music according to the settings. The audio players are imported only when first needed."""

from __future__ import annotations

from collections import deque
from pathlib import Path
from typing import TYPE_CHECKING, Literal

from gobang.audio.errors import NoSoundDevice
from gobang.controller.shell.app import App
from gobang.model.errors import GobangError

if TYPE_CHECKING:
    from gobang.audio.effects import Effects
    from gobang.audio.jukebox import Jukebox

_TICK = 0.5  # Seconds between two polls.
_ERROR_WAIT = 2 * _TICK  # Seconds to keep polling after a sound starts. One that fails reports it within this time.


class Sound:
    """The app's `Speaker`, which plays the effects and the music.

    If there is no sound device, the status says so once, and again whenever the user switches the music on.
    """

    def __init__(self, app: App) -> None:
        self._app = app
        self._effects: Effects | None = None
        self._jukebox: Jukebox | None = None
        self._problems: deque[GobangError] = deque()  # The audio threads append their errors here.
        self._has_reported_no_device = False
        self._poll_until = 0.0
        self._shown: object = (False, None, [])
        self._loaded_tracks: str | None = None

    @property
    def playing(self) -> bool:
        return self._jukebox is not None and self._jukebox.playing

    @property
    def track(self) -> Path | None:
        return self._jukebox.track if self._jukebox else None

    def tracks(self) -> list[Path]:
        return self._jukebox.tracks if self._jukebox else []

    def look_for_tracks(self) -> None:
        self._adjusted_jukebox().look()

    def choose(self, track: Path) -> None:
        self._adjusted_jukebox().choose(track)
        self._app.change_settings(music=True)

    def play_effect(self, name: Literal["stone", "win"]) -> None:
        settings = self._app.settings
        if settings.effects and not settings.muted and not self._has_reported_no_device:
            from gobang.audio.effects import Effects

            self._effects = self._effects or Effects(self._problems.append)
            self._effects.play(name, settings.volume)
            self._poll_until = self._app.clock() + _ERROR_WAIT

    def follow_settings(self) -> None:
        if self._app.settings.music or self._jukebox:
            self._adjusted_jukebox()

    def _adjusted_jukebox(self) -> Jukebox:
        """Return the jukebox, created if need be, after bringing it into line with the settings."""
        settings = self._app.settings
        from random import Random

        from gobang.audio.jukebox import Jukebox

        if not self._jukebox:
            self._jukebox = Jukebox(self._problems.append, Random(self._app.seed()))
        jukebox = self._jukebox
        jukebox.volume = settings.volume
        jukebox.muted = settings.muted
        jukebox.shuffle = settings.shuffle
        if self._loaded_tracks != settings.tracks:
            self._loaded_tracks = settings.tracks
            jukebox.load([Path(line) for line in settings.tracks.splitlines()])
        if settings.music and not jukebox.playing:
            jukebox.play()
        elif jukebox.playing and not settings.music:
            jukebox.pause()
        self._poll_until = self._app.clock() + _ERROR_WAIT
        return jukebox

    def next(self) -> None:
        if self._jukebox:
            self._jukebox.next()

    def wait_time(self) -> float | None:
        if self.playing or self._problems or self._app.clock() < self._poll_until:
            return _TICK
        return None

    def poll(self) -> bool:
        changed = bool(self._problems)
        while self._problems:
            self._report(self._problems.popleft())
        before = self._shown
        self._shown = (self.playing, self.track, self.tracks())
        return changed or self._shown != before

    def close(self) -> None:
        if self._effects:
            self._effects.close()
        if self._jukebox:
            self._jukebox.close()

    def _report(self, problem: GobangError) -> None:
        app = self._app
        if not isinstance(problem, NoSoundDevice):
            app.report(problem)
        elif not self._has_reported_no_device or app.settings.music:
            self._has_reported_no_device = True
            app.status_suffix = app.describe(problem)
        if app.settings.music and not self.playing:
            app.change_settings(music=False)
