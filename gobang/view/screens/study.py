"""The screen of Study, where a record is edited."""

from __future__ import annotations

from typing import Sequence

from gobang.controller.study.activity import Study, Tool
from gobang.controller.text.wording import to_move
from gobang.i18n import _
from gobang.view.panels.analysis import analysis_panels
from gobang.view.panels.buttons import MORE, ButtonsPanel, ChoicePanel
from gobang.view.panels.comment import CommentEditor
from gobang.view.panels.message import MessagePanel
from gobang.view.panels.moves import MovesPanel
from gobang.view.panels.panel import Panel
from gobang.view.panels.steps import SliderPanel, StepsPanel
from gobang.view.screens.records import RecordScreen
from gobang.view.widgets.button import SMALL, Button


class TermsPanel(ButtonsPanel):
    """A panel with two buttons that show and change the rule and the side to move."""

    def __init__(self, screen: StudyScreen) -> None:
        super().__init__(screen, "rule", "other_side", proportions=SMALL)

    def render(self) -> None:
        study = self.screen.activity
        self.buttons["rule"].change(text=study.rule_label(), chosen=False)
        self.buttons["other_side"].change(text=to_move(study.turn()))


class StudyScreen(RecordScreen[Study]):
    """The screen for editing a record, with a comment field and editing tools. An analysis takes the room of both."""

    def make_panels(self) -> Sequence[Panel]:
        study = self.activity
        tools = {Tool.MOVE: _("Move"), Tool.BLACK: _("Black"), Tool.WHITE: _("White"), Tool.ERASE: _("Erase")}
        tools.update({Tool.LETTER: " A ", Tool.MARK: " △ "})

        def is_editing() -> bool:
            return not study.is_analysing or self.has_room_for_more()

        return [
            TermsPanel(self),
            *analysis_panels(self),
            MovesPanel(self, self.go_to),
            CommentEditor(self, study.write_comment).when(lambda: not study.is_analysing and not self.shows_more),
            MessagePanel(self),
            ButtonsPanel(self, ("edit_details", _("Details")), ("find_position", _("Find position"))).when(
                self.has_room_for_more
            ),
            ButtonsPanel(self, "review", ("make_puzzle", _("Puzzle")), "discard").when(self.has_room_for_more),
            ChoicePanel(self, tools, lambda: study.tool, study.choose_tool).when(is_editing),
            ButtonsPanel(self, "pass", "undo", ("prune", _("Delete")), ("promote", _("Promote"))).when(is_editing),
            SliderPanel(self, self.go_to).when(lambda: not study.question()),
            StepsPanel(self, is_main=False),
            ButtonsPanel(self, "analysis", ("save_as", _("Save…"))),
            ButtonsPanel(self, MORE, "back"),
        ]

    def focus_field(self, name: str, text: str = "") -> None:
        """Close More, which hides the comment field, and then give the named field the focus."""
        self.shows_more = False
        self.render()
        self.update_idletasks()
        super().focus_field(name, text)

    def key_hint(self) -> str:
        """Return the hint for the finish, or else that Space tries a move, while analysing or with unsaved edits.

        Enter steps on here, as in a replay, though it places a stone in a game.
        """
        finish_hint = super().key_hint()
        if finish_hint:
            return finish_hint
        return _("Space tries a move") if self.activity.is_analysing or self.activity.unsaved else ""

    def subject_of(self, command: str, button: Button) -> object:
        return self.activity.ply if command == "prune" else super().subject_of(command, button)
