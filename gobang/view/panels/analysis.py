"""The panels that an analysis adds to a screen."""

from __future__ import annotations

from typing import Any, Sequence

from gobang.i18n import _
from gobang.view.panels.buttons import ButtonsPanel
from gobang.view.panels.options import OptionsPanel
from gobang.view.panels.panel import Panel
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


def analysis_panels(screen: BoardScreen[Any]) -> Sequence[Panel]:
    """Return the panels shown during an analysis: its lines, the searches for wins and threats, and its settings.

    The settings show only while More is open, and the others only while it is closed. A question hides them all.
    """
    activity = screen.activity
    app = screen.window.app

    def is_shown() -> bool:
        return activity.is_analysing and not screen.shows_more and not screen.activity.question()

    wins = [("win_by_fours", _("Win by fours")), ("win_by_threats", _("Win by threats"))]
    panels = [
        OptionsPanel(
            screen,
            activity.options_subtitle,
            activity.options,
            lambda: app.settings.analysis_lines,
            activity.point_at_option,
        ),
        ButtonsPanel(screen, *wins, proportions=SMALL),
        ButtonsPanel(screen, ("threat", _("The threat")), "defences", proportions=SMALL),
    ]
    settings = AnalysisSettingsPanel(screen).when(lambda: activity.is_analysing and screen.has_room_for_more())
    return [*(panel.when(is_shown) for panel in panels), settings]
