"""The screen for choosing the background music."""

from __future__ import annotations

from pathlib import Path

from gobang.controller.shell import preferences
from gobang.controller.shell.activity import Activity
from gobang.controller.shell.app import App
from gobang.controller.shell.handler import Handler, Handlers
from gobang.i18n import _
from gobang.model.text import clean_name


class MusicPlayer(Activity):
    """The activity in which the user picks tracks. The music goes on playing after it is closed."""

    screen = "music"
    help_topic = "looks"

    def __init__(self, app: App) -> None:
        super().__init__()
        self.app = app

    def enter(self) -> None:
        if self.app.sound:
            self.app.sound.look_for_tracks()

    def tracks(self) -> list[Path]:
        return self.app.sound.tracks() if self.app.sound else []

    def playing(self) -> Path | None:
        return self.app.sound.track if self.app.sound else None

    def choose(self, track: Path) -> None:
        if self.app.sound:
            self.app.sound.choose(track)

    def set_volume(self, volume: int) -> None:
        preferences.set_volume(self.app, volume)

    def title_of(self, track: Path) -> str:
        return clean_name(track.stem) if self.app.settings.tracks else _("Gobang's own piece")

    def status(self) -> str:
        return _("MP3, WAV, FLAC and Ogg files can be played")

    def commands(self) -> Handlers:
        return {
            "music_files": Handler(lambda: self._play(self.app.desktop.choose_music())),
            "music_folder": Handler(self._choose_folder),
            "own_music": Handler(lambda: self.app.change_settings(tracks="", music=True)),
        }

    def _choose_folder(self) -> None:
        folder = self.app.desktop.choose_folder()
        self._play([folder] if folder else [])

    def _play(self, paths: list[Path]) -> None:
        if paths:
            self.app.change_settings(tracks="\n".join(map(str, paths)), music=True)
