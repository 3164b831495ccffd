"""The music player."""

from __future__ import annotations

from gobang.controller.shell.music_player import MusicPlayer
from gobang.i18n import _
from gobang.view.screens.form import Form
from gobang.view.widgets.updating import set_text


class MusicScreen(Form[MusicPlayer]):
    """The track, and the buttons of the Sound menu."""

    def build(self) -> None:
        self.begin(_("Music"))
        self._title = self.label(self.form, width=1, font=self.style.font(15, bold=True))
        self.add(_("Track"), self._title)
        self._controls = self.row(self.form, "music", "next_track", "shuffle")
        self.add(" ", self._controls)
        self.add(_("Play from"), self.row(self.form, "music_files", "music_folder", "own_music"))
        self._volume = self.add(" ", self.row(self.form, "quieter", "louder", "muted", "effects"))[0]
        self.end("back")

    def render(self) -> None:
        super().render()
        app = self.window.app
        set_text(self._title, app.sound.title() if app.sound else "")
        set_text(self._volume, _("Volume {percent}%").format(percent=app.settings.volume))

    def take_focus(self) -> None:
        self._controls.grid_slaves(column=0)[0].focus_set()
