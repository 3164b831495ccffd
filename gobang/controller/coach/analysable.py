"""The base of the activities on which the analysis can be turned on: Replay and Study."""

from __future__ import annotations

from gobang.controller.coach.analysis import Analysis
from gobang.controller.records.cursor import RecordCursor
from gobang.controller.records.record_activity import RecordActivity
from gobang.controller.shell.app import App
from gobang.controller.shell.display import Option


class AnalysableActivity(RecordActivity):
    """An activity that shows a record and can analyse its position.

    Its methods supply what the analysis panels show.
    """

    def __init__(self, app: App, cursor: RecordCursor) -> None:
        super().__init__(app, cursor)
        self.analysis = Analysis(app, self, cursor)

    @property
    def is_analysing(self) -> bool:
        return self.analysis.is_on

    def options_subtitle(self) -> str:
        return self.analysis.subtitle()

    def options(self) -> list[Option]:
        return self.analysis.options()

    def point_at_option(self, index: int | None) -> None:
        """Show one of the analysis's lines on the board, or for None stop showing it."""
        self.analysis.point_at(index)
