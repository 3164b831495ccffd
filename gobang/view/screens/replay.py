"""A record being replayed or studied."""

from __future__ import annotations

import tkinter as tk
from functools import partial
from tkinter import ttk
from typing import Callable, TypeVar

from gobang.controller.records.replay import Replay
from gobang.controller.records.study import ERASE, MOVE, Study
from gobang.i18n import _
from gobang.model.board import Colour
from gobang.view.focus import pass_on_tab
from gobang.view.screens.board import BoardScreen
from gobang.view.screens.screen import set_shown

R = TypeVar("R", bound=Replay)


class ReplayScreen(BoardScreen[R]):
    def build_controls(self, parent: ttk.Frame) -> None:
        theme = self.style.theme
        # Above the rest, so that it never appears under a pointer that is clicking Next.
        self._finish = self.button(parent, "finish", kind="Accent")
        self.slider = tk.Scale(
            parent,
            orient="horizontal",
            showvalue=False,
            takefocus=False,
            borderwidth=0,
            highlightthickness=0,
            sliderrelief="flat",
            width=self.px(12),
            sliderlength=self.px(26),
            background=theme.accent,
            activebackground=theme.text,
            troughcolor=theme.table,
        )
        for sequence in ("<Button-1>", "<B1-Motion>"):
            self.slider.bind(sequence, self._slide)
        steps = self.row(
            parent, ("first", "|‹"), ("previous", "‹"), ("next", _("Next")), ("last", "›|"), ("autoplay", _("Auto"))
        )
        steps.grid_slaves(column=2)[0].configure({"style": "Accent.TButton"})
        steps.columnconfigure(2, weight=6)
        self.build_tools(parent)

    def build_tools(self, parent: ttk.Frame) -> None:
        self.row(parent, "review", ("guess", _("Guess")), ("study", _("Study")))
        self.row(parent, "play_from_here", "back")

    def on_move_click(self) -> Callable[[int], None]:
        return self._go_to

    def render(self) -> None:
        super().render()
        if self.slider["to"] != len(self.activity.line.moves):
            self.slider.configure(to=len(self.activity.line.moves))
        set_shown(self._finish, self._finish.instate(["!disabled"]))
        self.slider.set(self.activity.ply)

    def key_hint(self) -> str:
        return _("Ctrl+F shows the finish") if self._finish.instate(["!disabled"]) else ""

    def _go_to(self, ply: int) -> None:
        self.window.act(partial(self.activity.go_to, ply))

    def _slide(self, event: tk.Event[tk.Scale]) -> str:
        """Jump to the pointer, where Tk would creep towards it."""
        self._go_to(int(self.tk.call(self.slider, "get", event.x, event.y)))
        return "break"


class StudyScreen(ReplayScreen[Study]):
    def build_tools(self, parent: ttk.Frame) -> None:
        study = self.activity
        tools = {MOVE: _("Move"), Colour.BLACK: _("Black"), Colour.WHITE: _("White"), ERASE: _("Erase")}
        for button in self.choice(parent, tools, lambda: study.tool, study.choose_tool).children.values():
            button.configure({"padding": (0, self.px(4))})
        self.row(parent, "undo", ("prune", _("Delete")), ("promote", _("Promote")))
        self.row(parent, ("save_as", _("Save…")), "discard", "back")
        self.comment.configure(background=self.style.theme.table, insertbackground=self.style.theme.text)
        self.comment.configure(takefocus=True)
        self.comment.bind("<<Modified>>", self._typed)
        pass_on_tab(self.comment)
        caption = self.label(self.comment_box, _("Comment on this move"), quiet=True)
        caption.pack(anchor="w", before=self.comment_box.pack_slaves()[0])
        for label in self.players.values():
            label.grid_remove()

    def render_comment(self) -> None:
        text = self.activity.comment()
        set_shown(self.comment_box, not self.activity.question())
        if self.comment.get("1.0", "end-1c") != text:
            self.comment.replace("1.0", "end", text)

    def comment_lines(self) -> int:
        return 5

    def focus_field(self, name: str) -> None:
        self.comment.focus_set()

    def handle_key(self, key: str, char: str) -> bool:
        """The comment takes every key until Esc, except the one that saves."""
        if self.window.focus() is not self.comment:
            return super().handle_key(key, char)
        if key == "Esc":
            self.take_focus()
        return key != "Ctrl+S"

    def _typed(self, event: object) -> None:
        if self.comment.edit_modified():
            self.comment.edit_modified(False)
            text = self.comment.get("1.0", "end-1c")
            if text != self.activity.comment():
                self.window.act(partial(self.activity.write_comment, text))
