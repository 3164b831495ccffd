"""The screen of a replay, which is the one board for every record."""

from __future__ import annotations

from typing import Sequence

from gobang.controller.story.replay import Replay
from gobang.controller.study.editing import Tool
from gobang.i18n import _
from gobang.view.panels.analysis import AnalysisSettingsPanel
from gobang.view.panels.buttons import MORE, ButtonsPanel, ChoicePanel, NextStepPanel
from gobang.view.panels.comment import CommentEditor, CommentPanel
from gobang.view.panels.graph import GraphPanel
from gobang.view.panels.message import MessagePanel
from gobang.view.panels.moves import MovesPanel
from gobang.view.panels.options import OptionsPanel
from gobang.view.panels.panel import Panel
from gobang.view.panels.players import PlayersPanel, SubtitlePanel
from gobang.view.panels.steps import SliderPanel, StepsPanel
from gobang.view.panels.story import StoryPanel
from gobang.view.panels.tree import TreePanel
from gobang.view.screens.records import RecordScreen
from gobang.view.widgets.button import SMALL, Button, Proportions

_SWITCH = Proportions(text=13, height=30, margin=8)


class ReplayScreen(RecordScreen[Replay]):
    """The screen of a record. Each switch adds its panels, and shows the lesser ones only while it is on alone."""

    _on: frozenset[str] = frozenset()  # Those of the switches review, analysis and study that are on.
    _keeps_the_switches = False  # Once one has been on, they stay where they are.

    def make_panels(self) -> Sequence[Panel]:
        replay = self.activity
        app = self.window.app
        more = self.has_room_for_more
        tools = {Tool.MOVE: _("Move"), Tool.BLACK: _("Black"), Tool.WHITE: _("White"), Tool.ERASE: _("Erase")}
        tools.update({Tool.LETTER: " A ", Tool.MARK: " △ "})

        def small(*buttons: str | tuple[str, str]) -> ButtonsPanel:
            return ButtonsPanel(self, *buttons, proportions=SMALL)

        self._terms = small("rule", "other_side")
        self._play_on = ButtonsPanel(self, "play_the_moment")
        self._next_mistake = NextStepPanel(self, "mistake")
        return [
            SubtitlePanel(self).when(lambda: (self._is_plain() and not replay.shows_end_card) or self._only("review")),
            PlayersPanel(self).when(lambda: self._is_plain() or (self._only("review") and not replay.shows_summary)),
            self._terms.when(lambda: self._only("study")),
            StoryPanel(self).when(lambda: replay.is_narrated() or (replay.shows_summary and not more())),
            OptionsPanel(
                self,
                replay.options_subtitle,
                replay.options,
                lambda: app.settings.analysis_lines,
                replay.point_at_option,
            ).when(lambda: self._shows("analysis")),
            small(("win_by_fours", _("Win by fours")), ("win_by_threats", _("Win by threats"))).when(
                self._shows_the_questions
            ),
            small(("threat", _("The threat")), "defences").when(self._shows_the_questions),
            MovesPanel(self, self.go_to).when(self._shows_the_moves),
            CommentPanel(self).when(lambda: not more() and self._on <= {"analysis"}),
            CommentEditor(self, replay.write_comment).when(lambda: self._shows("study") and len(self._on) < 3),
            MessagePanel(self),
            NextStepPanel(self, "finish").when(self._offers_the_finish),
            ButtonsPanel(self, "game_puzzle").when(lambda: self._offers("game_puzzle")),
            self._play_on.when(lambda: self._offers("play_the_moment")),
            ButtonsPanel(self, ("find_move", _("Key moment: find the move"))).when(lambda: self._offers("find_move")),
            small("keep_tried").when(lambda: self._offers("keep_tried") and replay.can_place()),
            ButtonsPanel(self, "win", "try_again").when(lambda: self._only("review") and self._offers("try_again")),
            self._next_mistake.when(lambda: self._shows("review")),
            ChoicePanel(self, tools, replay.tool, replay.choose_tool).when(self._shows_the_tools),
            small("pass", "undo", "redo", ("prune", _("Delete"))).when(self._shows_the_tools),
            AnalysisSettingsPanel(self).when(lambda: more() and "analysis" in self._on),
            small(("edit_details", _("Details")), ("promote", _("Promote")), "discard").when(
                lambda: more() and "study" in self._on
            ),
            small("mistake_before", ("cancel", _("Stop"))).when(lambda: more() and "review" in self._on),
            small(("drill", _("Guess, drill")), "play_from_here").when(more),
            small(
                ("find_comments", _("Comments…")), ("merge_file", _("Merge…")), ("make_puzzle", _("To homework"))
            ).when(lambda: more() and ("study" in self._on or replay.shows_tree or app.has_opened_homework)),
            small("captions", "diagram", ("find_position", _("Position…"))).when(more),
            SliderPanel(self, self.go_to, replay.key_moments).when(
                lambda: not more() and not replay.question() and "review" not in self._on and len(self._on) < 2
            ),
            ButtonsPanel(self, "review", "analysis", ("study", _("Edit")), "tree", proportions=_SWITCH).when(
                lambda: not replay.question() and (self.shows_more or self._keeps_the_switches)
            ),
            StepsPanel(self, label=replay.next_label).when(lambda: not self._on),
            StepsPanel(self, is_main=False).when(lambda: self._on),
            ButtonsPanel(self, ("autoplay", _("Auto")), MORE, "back").when(lambda: not self._offers_saving()),
            ButtonsPanel(self, ("save_as", _("Save…")), MORE, "back").when(self._offers_saving),
            GraphPanel(self, self.go_to).when(lambda: "review" in self._on),
            TreePanel(self).when(lambda: replay.shows_tree),
        ]

    def render(self) -> None:
        replay = self.activity
        on = replay.switches_on()
        if on != self._on:  # An open More would hide what the switch has brought.
            self._on = on
            self.shows_more = False
        self._keeps_the_switches |= bool(on) or replay.can_place()
        super().render()
        if self._only("study"):
            rule, side = replay.terms_labels()
            self._terms.buttons["rule"].change(text=rule, chosen=False)
            self._terms.buttons["other_side"].change(text=side)
        if "review" in on:
            self._next_mistake.buttons["mistake"].change(text=replay.next_mistake_label())
        if self._offers("play_the_moment"):
            self._play_on.buttons["play_the_moment"].change(text=replay.play_on_label())

    def focus_field(self, name: str, text: str = "") -> None:
        """Close More, which hides the comment field, and then give the named field the focus."""
        self.shows_more = False
        self.render()
        self.update_idletasks()
        super().focus_field(name, text)

    def key_hint(self) -> str:
        if self.commands.is_enabled("find_move"):
            return _("Ctrl+H lets you find the move")
        return _("Ctrl+F shows the finish") if self._offers_the_finish() else ""

    def subject_of(self, command: str, button: Button) -> object:
        return self.activity.ply if command == "prune" else super().subject_of(command, button)

    def _has_room(self) -> bool:
        return not self.shows_more and not self.activity.question()

    def _is_plain(self) -> bool:
        return not self._on and not self.has_room_for_more()

    def _shows(self, switch: str) -> bool:
        return switch in self._on and self._has_room()

    def _only(self, switch: str) -> bool:
        return self._on == {switch} and self._has_room()

    def _offers(self, command: str) -> bool:
        return self._has_room() and self.commands.is_enabled(command)

    def _offers_the_finish(self) -> bool:
        is_stuck = not self._on and not self.commands.is_enabled("next") and not self.activity.can_place()
        return self._offers("finish") and (is_stuck or (self._only("review") and not self._offers("try_again")))

    def _shows_the_moves(self) -> bool:
        if self.has_room_for_more():  # More leaves room for the caption or the moves, but not for both.
            return not self.activity.is_narrated()
        return not (self._offers("play_the_moment") or self.activity.shows_summary)

    def _shows_the_tools(self) -> bool:
        return self._only("study") or ("study" in self._on and self.has_room_for_more())

    def _offers_saving(self) -> bool:
        return self.activity.unsaved or bool(self._on - {"analysis"})

    def _shows_the_questions(self) -> bool:
        return self._shows("analysis") and "review" not in self._on
