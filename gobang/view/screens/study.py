"""A record that is being edited."""

from __future__ import annotations

from typing import Sequence

from gobang.controller.records.study import Study, Tool
from gobang.i18n import _
from gobang.view.panels.buttons import ButtonsPanel, ChoicePanel
from gobang.view.panels.comment import CommentEditor
from gobang.view.panels.message import MessagePanel
from gobang.view.panels.moves import MovesPanel
from gobang.view.panels.panel import Panel
from gobang.view.panels.steps import SliderPanel, StepsPanel
from gobang.view.screens.records import RecordScreen
from gobang.view.widgets.button import Button


class StudyScreen(RecordScreen[Study]):
    """The comment can be typed, and the tools stand under the steps."""

    def make_panels(self) -> Sequence[Panel]:
        study = self.activity
        tools = {Tool.MOVE: _("Move"), Tool.BLACK: _("Black"), Tool.WHITE: _("White"), Tool.ERASE: _("Erase")}
        return [
            MovesPanel(self, self.go_to),
            CommentEditor(self, study.write_comment),
            MessagePanel(self),
            SliderPanel(self, self.go_to),
            StepsPanel(self, is_main=False),
            ChoicePanel(self, tools, lambda: study.tool, study.choose_tool),
            ButtonsPanel(self, "undo", ("prune", _("Delete")), ("promote", _("Promote"))),
            ButtonsPanel(self, ("save_as", _("Save…")), "discard", "back"),
        ]

    def subject_of(self, command: str, button: Button) -> object:
        return self.activity.ply if command == "prune" else super().subject_of(command, button)
