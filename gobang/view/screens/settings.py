"""The screen of the settings."""

from __future__ import annotations

from gobang.controller.home.settings_page import SettingsPage
from gobang.i18n import N_, _, language
from gobang.view.screens.form import Form
from gobang.view.widgets.button import LARGE, USUAL

_LANGUAGES = {"en": "English", "zh": "中文"}
_ROWS = {
    N_("Screen"): "large_text full_screen motion",
    N_("Background"): "light dark paper contrast",
    "": "colour",
    N_("Board"): "coordinates numbers in_squares",
    N_("In a game"): "warnings confirm",
    N_("Sound"): "effects muted quieter louder",
    N_("Music"): "music player",
}


class SettingsScreen(Form[SettingsPage]):
    """The screen with a row of buttons for each kind of setting. A switch is light while it is on."""

    def build(self) -> None:
        self.begin(_("Settings"))
        self.add(_("Language"), self.choice(self.form, _LANGUAGES, language, self.window.app.set_language, USUAL))
        for title, names in _ROWS.items():
            self.add(_(title) if title else "", self.row(self.form, *names.split()))
        back = self.button(self.last_row(), "back", kind="accent", proportions=LARGE)
        back.pack(side="right", ipadx=self.px(40))
