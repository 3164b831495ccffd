"""The review, with its graph, and the computer's continuations."""

from __future__ import annotations

import tkinter as tk
from tkinter import ttk

from gobang.controller.coach.finish import Finish
from gobang.controller.coach.review import Review
from gobang.i18n import _
from gobang.view.screens.replay import ReplayScreen
from gobang.view.screens.screen import set_shown

_BLACK, _WHITE, _UNKNOWN = "#050505", "#ebe9e2", "#8b8d8c"


class FinishScreen(ReplayScreen[Finish]):
    def build_tools(self, parent: ttk.Frame) -> None:
        self.heading.configure(foreground=self.style.theme.accent, font=self.style.font(13, bold=True))
        self.row(parent, "play_from_here", "back")


class ReviewScreen(ReplayScreen[Review]):
    def build_tools(self, parent: ttk.Frame) -> None:
        self.row(parent, ("mistake_before", _("‹ Mistake")), "mistake")
        self.row(parent, "win", "try_again")
        self._working = self.row(parent, ("cancel", _("Cancel")), "back")
        self._finished = self.row(parent, ("save_as", _("Save…")), "back")
        self.graph = tk.Canvas(self, height=self.px(58), highlightthickness=0, background=_UNKNOWN, cursor="hand2")
        self.graph.pack(side="bottom", fill="x", before=self.board, padx=self.px(8), pady=(0, self.px(6)))
        self.graph.bind("<Configure>", lambda event: self._draw_graph())
        for sequence in ("<Button-1>", "<B1-Motion>"):
            self.graph.bind(sequence, lambda event: self._go_to(1 + int(event.x / self._bar_width())))

    def render(self) -> None:
        super().render()
        set_shown(self.slider, False)  # The graph does its work.
        set_shown(self._working, self.activity.is_working)
        set_shown(self._finished, not self.activity.is_working)
        self._draw_graph()

    def _bar_width(self) -> float:
        return self.graph.winfo_width() / max(1, len(self.activity.line.moves))

    def _draw_graph(self) -> None:
        """A bar for each move: the more of it is black, the better Black stands."""
        graph, review, px = self.graph, self.activity, self.px
        bar, height = self._bar_width(), graph.winfo_height()
        graph.delete("all")
        for ply, finding in review.findings.items():
            left, right, level = round((ply - 1) * bar), round(ply * bar), round(height * (1 - finding.chance))
            if right > left:  # A very long record has more moves than the graph has pixels.
                graph.create_rectangle(left, 0, right, level, fill=_WHITE, width=0)
                graph.create_rectangle(left, level, right, height, fill=_BLACK, width=0)
        graph.create_line(0, height // 2, graph.winfo_width(), height // 2, fill=_UNKNOWN, dash=(3, 3))
        for ply in review.mistakes():
            x, y = (ply - 0.5) * bar, height // 2
            graph.create_polygon(x, y - px(6), x + px(5), y, x, y + px(6), x - px(5), y, fill="#e0352b", outline=_WHITE)
        if review.ply:
            graph.create_rectangle(
                (review.ply - 1) * bar, 1, review.ply * bar, height - 1, outline="#2f8cff", width=px(2)
            )
        graph.create_rectangle(0, 0, graph.winfo_width() - 1, height - 1, outline=_UNKNOWN)
        caption = _("More black: Black stood better (estimate)")
        text = graph.create_text(
            px(4), height - px(2), anchor="sw", text=caption, fill=_WHITE, font=self.style.font(11)
        )
        graph.tag_lower(graph.create_rectangle(graph.bbox(text), fill=_BLACK, width=0), text)
