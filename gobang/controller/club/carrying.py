"""Exporting and importing records in the window, and handing homework in."""

from __future__ import annotations

from functools import partial
from pathlib import Path
from typing import Sequence

from gobang.art.portraits import portrait
from gobang.controller.club.sheet import Cell, Sheet, SheetActivity
from gobang.controller.play.autosave import today
from gobang.controller.players.roster import current_player
from gobang.controller.records.exporting import file_name
from gobang.controller.shell.app import App
from gobang.controller.shell.handler import Handler, Handlers
from gobang.controller.shell.tiles import Tile, Tiles
from gobang.controller.shell.waiting import READING, WRITING, run_with_progress
from gobang.controller.text import import_summary, wording
from gobang.controller.text.messages import describe
from gobang.i18n import N_, _
from gobang.model.players import THE_GUEST, Player
from gobang.persistence.carrying.arrivals import Arrival
from gobang.persistence.carrying.export import export
from gobang.persistence.carrying.importing import Import

_ADDING = N_("Adding the records of {name}: {percent}%")
_KEY_DIGITS_IN_A_NAME = 4


def export_records(app: App, player: Player | None, path: Path | None = None) -> None:
    """Write all records, or one player's, to `path` or else to a file that the user is asked for."""
    name = player.name if player else _("Gobang")
    target = path or app.desktop.choose_file_to_save(file_name(f"{name} {today()}"), [".zip"])
    if not target:
        return

    def tell(archive: object) -> None:
        app.brief_status = _("Saved as {path}").format(path=target)

    app.checkpoint()
    run_with_progress(app, WRITING, target.name, partial(export, app.store, target, player), tell)


class ExportChoice(Tiles):
    """The choice, among tiles, of the player whose part is to be exported."""

    screen = "tiles"
    help_topic = "club"

    def __init__(self, app: App) -> None:
        super().__init__(app)
        players = sorted(app.store.players.read().players, key=lambda player: player.name.casefold())
        self.lay_out([Tile(each.name, "", (portrait, each.face), partial(self._export, each)) for each in players])

    def title(self) -> str:
        return _("Whose records?")

    def status(self) -> str:
        return "" if self.tiles else _("There are no players yet.")

    def _export(self, player: Player) -> None:
        self.app.back()
        export_records(self.app, player)


def hand_in(app: App, folder: str) -> None:
    """Export the current player's part to the folder that the homework came from. If that is gone, ask where to."""
    player = current_player(app)
    if player == THE_GUEST:
        app.go("who")
        app.brief_status = _("Choose who you are, and then hand in")
        return
    key = (app.store.players.with_keys().by_id(player.id) or player).keys[0]
    name = file_name(f"{player.name} {key[:_KEY_DIGITS_IN_A_NAME]}")  # Namesakes must not write over each other.
    export_records(app, player, Path(folder, f"{name}.zip") if folder and Path(folder).is_dir() else None)


def import_commands(app: App) -> Handlers:
    return {
        "import_file": Handler(lambda: _read(app, app.desktop.choose_file_to_open((".zip",)))),
        "import_folder": Handler(lambda: _read(app, app.desktop.choose_folder())),
    }


def _read(app: App, path: Path | None) -> None:
    def show(plan: Import) -> None:
        app.visit(ImportPreview(app, plan, name))
        for notice in wording.first_few([describe(error) for error in plan.refused]):
            app.notify(notice)

    if path:
        name = path.name
        run_with_progress(app, READING, name, partial(Import, app.store, path), show)


class ImportPreview(SheetActivity):
    """The activity that shows what an import will add, and lets namesakes be kept apart."""

    def __init__(self, app: App, plan: Import, name: str) -> None:
        super().__init__(app)
        self._plan = plan
        self._name = name
        self._apart: set[tuple[int, str]] = set()

    def title(self) -> str:
        return _("Import")

    def make_sheet(self) -> Sheet:
        rows = [
            [Cell(path.name), Cell(arrival.stranger.name), *self._cells_for(source, arrival)]
            for source, (path, arrivals) in enumerate(zip(self._plan.paths, self._plan.arrivals))
            for arrival in arrivals
        ]
        headings = [_("File"), _("Player"), _("On this PC"), "", ""]
        return Sheet(headings, rows, import_summary.will_add(self._plan.additions))

    def main_button(self) -> str:
        return "add_records"

    def commands(self) -> Handlers:
        return {"add_records": Handler(self._add)}

    def _cells_for(self, source: int, arrival: Arrival) -> Sequence[Cell]:
        name = arrival.player.name
        here = Cell(_("{name} (new)").format(name=name) if arrival.is_new else name)
        if not arrival.has_a_namesake:
            return here, Cell(), Cell()
        who = source, arrival.stranger.id
        same = Cell(_("Same player"), partial(self._keep_apart, self._apart - {who}), who not in self._apart)
        apart = Cell(_("Keep apart"), partial(self._keep_apart, self._apart | {who}), who in self._apart)
        return here, same, apart

    def _keep_apart(self, apart: set[tuple[int, str]]) -> None:
        self._plan.plan(apart)
        self._apart = apart
        self.enter()

    def _add(self) -> None:
        app = self.app

        def tell(result: None) -> None:
            app.store.tidy()
            app.back()
            app.brief_status = import_summary.added(self._plan.additions)

        run_with_progress(app, _ADDING, self._name, self._plan.write, tell)
