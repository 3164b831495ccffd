"""Effects and music, as the settings have them. Nothing of `audio` loads until it is to be heard."""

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

_TICK = 0.5


class Sound:
    """The app's speaker. It says once if there is no sound device."""

    def __init__(self, app: App) -> None:
        self._app = app
        self._effects: Effects | None = None
        self._jukebox: Jukebox | None = None
        self._problems: deque[GobangError] = deque()  # from the audio threads
        self._told_silent = False
        self._listen_until = 0.0  # An effect that fails says so within moments.
        self._shown: object = (False, None, [])
        self._loaded: str | None = None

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

    def cue(self, name: Literal["stone", "win"]) -> None:
        settings = self._app.settings
        if settings.effects and not settings.muted and not self._told_silent:
            from gobang.audio.effects import Effects

            self._effects = self._effects or Effects(self._problems.append)
            self._effects.play(name, settings.volume)
            self._listen_until = self._app.clock() + 2 * _TICK

    def follow_settings(self) -> None:
        if self._app.settings.music or self._jukebox:
            self._adjusted_jukebox()

    def _adjusted_jukebox(self) -> Jukebox:
        settings = self._app.settings
        from random import Random

        from gobang.audio.jukebox import Jukebox

        jukebox = self._jukebox = self._jukebox or Jukebox(self._problems.append, Random(self._app.seed()))
        jukebox.volume, jukebox.muted, jukebox.shuffle = settings.volume, settings.muted, settings.shuffle
        if self._loaded != settings.tracks:
            self._loaded = settings.tracks
            jukebox.load([Path(line) for line in settings.tracks.splitlines()])
        if settings.music and not jukebox.playing:
            jukebox.play()
        elif jukebox.playing and not settings.music:
            jukebox.pause()
        self._listen_until = self._app.clock() + 2 * _TICK
        return jukebox

    def next(self) -> None:
        if self._jukebox:
            self._jukebox.next()

    def wait_time(self) -> float | None:
        return _TICK if self.playing or self._problems or self._app.clock() < self._listen_until else None

    def poll(self) -> bool:
        changed = bool(self._problems)
        while self._problems:
            self._tell(self._problems.popleft())
        shown, self._shown = self._shown, (self.playing, self.track, self.tracks())
        return changed or shown != self._shown

    def close(self) -> None:
        if self._effects:
            self._effects.close()
        if self._jukebox:
            self._jukebox.close()

    def _tell(self, problem: GobangError) -> None:
        app = self._app
        if not isinstance(problem, NoSoundDevice):
            app.report(problem)
        elif not self._told_silent or app.settings.music:
            self._told_silent, app.status_suffix = True, app.describe(problem)
        if app.settings.music and not self.playing:
            app.change_settings(music=False)
