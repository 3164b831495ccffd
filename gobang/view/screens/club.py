"""The screen that leads to the club's tools."""

from __future__ import annotations

from gobang.controller.club.office import Club
from gobang.i18n import N_, _
from gobang.view.screens.form import Form
from gobang.view.widgets.button import LARGE

_ROWS = {
    N_("For a pupil"): "homework",
    N_("For the teacher"): "class_sets events class_list",
    N_("Take records away"): "export_all export_player",
    N_("Bring records here"): "import_file import_folder",
}


class ClubScreen(Form[Club]):
    """The screen with a row of buttons for each kind of the club's work."""

    def build(self) -> None:
        self.begin(_("Club"))
        for title, names in _ROWS.items():
            _label, row = self.add(_(title), self.row(self.form, *names.split()))
            row.grid(pady=self.px(8))
        self.button(self.last_row(), "back", proportions=LARGE).pack(side="right", ipadx=self.px(40))
