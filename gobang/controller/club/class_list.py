"""Making players of the names that were copied from a spreadsheet."""

from __future__ import annotations

from typing import Callable

from gobang.controller.club.sheet import Cell, Sheet, SheetActivity, number
from gobang.controller.shell.app import App
from gobang.controller.shell.handler import Handler, Handlers
from gobang.formats.class_list import names_in
from gobang.i18n import _
from gobang.model.players import MAX_PLAYERS, Player

_LONGEST_LIST = 200_000  # The most characters that are read from the clipboard.


def paste_a_class_list(app: App, then: Callable[[list[Player]], object] | None = None) -> None:
    """Show the names on the clipboard. Once the user has agreed, they are players, and are passed to `then`."""
    text = app.desktop.read_clipboard()
    names = names_in(text[:_LONGEST_LIST])
    if len(names) > MAX_PLAYERS or len(text) > _LONGEST_LIST:
        app.notify(_("The clipboard holds more than {most} names.").format(most=MAX_PLAYERS))
    elif names:
        app.visit(PastedNames(app, names, then))
    else:
        app.notify(_("The clipboard holds no names. Copy them from a spreadsheet first, one pupil to a row."))


class PastedNames(SheetActivity):
    """The activity that shows the names which were read from the clipboard, before they become players."""

    def __init__(self, app: App, names: list[str], then: Callable[[list[Player]], object] | None) -> None:
        super().__init__(app)
        self._names = names
        self._then = then

    def title(self) -> str:
        return _("Class list")

    def make_sheet(self) -> Sheet:
        roster = self.app.store.players.read()
        rows = [
            [number(index), Cell(name), Cell(_("Known already") if roster.by_name(name) else _("New player"))]
            for index, name in enumerate(self._names, 1)
        ]
        return Sheet(["#", _("Name"), ""], rows, _("If these are not the names, copy only the column that has them."))

    def main_button(self) -> str:
        return "add_names"

    def commands(self) -> Handlers:
        return {"add_names": Handler(self._add)}

    def _add(self) -> None:
        players = self.app.store.players.update(lambda roster: list(map(roster.named, self._names)))
        if self._then:
            self._then(players)
        self.app.back()
        self.app.brief_status = _("The list is added")
