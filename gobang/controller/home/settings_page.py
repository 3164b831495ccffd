"""The one screen on which the settings are changed."""

from __future__ import annotations

from gobang.controller.shell.activity import Activity
from gobang.controller.shell.app import App
from gobang.i18n import _


class SettingsPage(Activity):
    """The activity that shows the commands of `preferences`. They work on every other screen too, by their keys."""

    screen = "settings"
    help_topic = "looks"
    may_cover_edits = True

    def __init__(self, app: App) -> None:
        super().__init__()
        self.app = app

    def status(self) -> str:
        return _("Volume: {volume}%").format(volume=self.app.settings.volume)
