"""The screen Club, which leads to all the club's tools."""

from __future__ import annotations

from functools import partial

from gobang.controller.club import carrying
from gobang.controller.club.class_list import paste_a_class_list
from gobang.controller.club.events import EventList
from gobang.controller.club.homework import TeachersSets
from gobang.controller.shell.activity import Activity
from gobang.controller.shell.app import App
from gobang.controller.shell.handler import Handler, Handlers
from gobang.i18n import _


class Club(Activity):
    """The activity that offers the club's tools."""

    screen = "club"
    help_topic = "club"
    is_list = True

    def __init__(self, app: App) -> None:
        super().__init__()
        self.app = app

    def status(self) -> str:
        return _("An import loses nothing, and shows you first what it will add")

    def commands(self) -> Handlers:
        app = self.app
        return {
            "class_sets": Handler(lambda: app.visit(TeachersSets(app))),
            "events": Handler(lambda: app.visit(EventList(app))),
            "class_list": Handler(partial(paste_a_class_list, app)),
            "export_all": Handler(partial(carrying.export_records, app, None)),
            "export_player": Handler(lambda: app.visit(carrying.ExportChoice(app))),
            **carrying.import_commands(app),
        }
