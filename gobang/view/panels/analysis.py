"""The panel with the settings of the analysis."""

from __future__ import annotations

from typing import Any

from gobang.i18n import _
from gobang.view.panels.buttons import ButtonsPanel
from gobang.view.screens.board import BoardScreen
from gobang.view.widgets.button import SMALL


class AnalysisSettingsPanel(ButtonsPanel):
    """A panel with buttons that step through the analysis's number of lines and its time, and choose its engine."""

    def __init__(self, screen: BoardScreen[Any]) -> None:
        super().__init__(screen, "more_lines", "more_time", ("other_engine", _("Engine…")), proportions=SMALL)
        self.columnconfigure((0, 1, 2), weight=1, uniform="thirds")
        for name in ("more_lines", "more_time"):
            self.buttons[name].subject = lambda: None  # Quick clicks all count.

    def render(self) -> None:
        settings = self.screen.window.app.settings
        self.buttons["more_lines"].change(text=_("Lines: {count}").format(count=settings.analysis_lines))
        self.buttons["more_time"].change(text=_("{seconds} s").format(seconds=settings.analysis_seconds))
