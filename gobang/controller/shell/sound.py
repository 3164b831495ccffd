"""Effects and music, as the settings have them. Nothing of `audio` loads until it is to be heard."""

from __future__ import annotations

from collections import deque
from pathlib import Path
from typing import TYPE_CHECKING, Literal

from gobang.audio.errors import NoSoundDevice
from gobang.controller.shell.app import App
from gobang.i18n import _
from gobang.model.errors import GobangError
from gobang.model.text import clean_name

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
        self._shown = (False, "")
        self._loaded: str | None = None

    @property
    def playing(self) -> bool:
        return self._jukebox is not None and self._jukebox.playing

    def title(self) -> str:
        if not self._app.settings.tracks:
            return _("Gobang's own piece")
        track = self._jukebox.track if self._jukebox else None
        return clean_name(track.stem) if track else ""

    def cue(self, name: Literal["stone", "win"]) -> None:
        settings = self._app.settings
        if settings.effects and not settings.muted and not self._told_silent:
            from gobang.audio.effects import Effects

            self._effects = self._effects or Effects(self._problems.append)
            self._effects.play(name, settings.volume)
            self._listen_until = self._app.clock() + 2 * _TICK

    def follow_settings(self) -> None:
        settings = self._app.settings
        if not (settings.music or self._jukebox):
            return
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

    def next(self) -> None:
        if self._jukebox:
            self._jukebox.next()

    def wait_time(self) -> float | None:
        return _TICK if self.playing or self._problems or self._app.clock() < self._listen_until else None

    def poll(self) -> bool:
        changed = bool(self._problems)
        while self._problems:
            self._tell(self._problems.popleft())
        shown, self._shown = self._shown, (self.playing, self.title())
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
            self._told_silent, app.aside = True, app.routes.describe(problem)
        if app.settings.music and not self.playing:
            app.change_settings(music=False)
