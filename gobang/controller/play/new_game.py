"""The form for a new game."""

from __future__ import annotations

from typing import Any

from gobang.controller.commands.handler import Handler, Handlers
from gobang.controller.shell.activity import Activity
from gobang.controller.shell.app import App
from gobang.i18n import _
from gobang.model.clocks import TimeControl
from gobang.model.seats import Role
from gobang.model.text import clean_name
from gobang.persistence.choices import Choices, as_settings

SIZES = (9, 13, 15, 18, 19, 20)
CLOCKS = tuple(map(TimeControl.parse, ("", "180+2", "600+5", "1800+30", "15/move", "60/move")))
THINKING_TIMES = (1, 3, 5, 10, 30)


class GameOptions(Activity):
    """Its choices become the settings when the game starts."""

    screen = "options"

    def __init__(self, app: App, choices: Choices) -> None:
        super().__init__()
        self.app = app
        self.choices = choices

    def status(self) -> str:
        return _("Names are optional, and your choices are remembered")

    def commands(self) -> Handlers:
        return {"start": Handler(self.start)}

    def choose(self, field: str, value: Any) -> None:
        if value is Role.ENGINE:
            program = self.app.desktop.choose_program()
            if not program:
                return
            self.choices = self.choices._replace(engine=str(program))
        self.choices = self.choices._replace(**{field: value})

    def start(self) -> None:
        black, white = clean_name(self.choices.black_name), clean_name(self.choices.white_name)
        choices = self.choices._replace(black_name=black, white_name=white)
        self.app.change_settings(**as_settings(choices))
        self.app.routes.play(choices.new_match())
