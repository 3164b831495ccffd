"""Who stood better, move by move."""

from __future__ import annotations

import tkinter as tk
from typing import Callable

from gobang.controller.coach.review import Review
from gobang.i18n import _
from gobang.view.panels.panel import Panel
from gobang.view.screens.screen import Screen

_BLACK, _WHITE, _UNKNOWN = "#050505", "#ebe9e2", "#8b8d8c"


class GraphPanel(Panel):
    """A bar for each move: the more of it is black, the better Black stands. A click goes to that move."""

    is_under_the_board = True

    def __init__(self, screen: Screen[Review], go_to: Callable[[int], None]) -> None:
        super().__init__(screen)
        self._review = screen.activity
        self._canvas = tk.Canvas(self, height=self.px(58), highlightthickness=0, background=_UNKNOWN, cursor="hand2")
        self._canvas.grid(sticky="ew", padx=self.px(8), pady=(0, self.px(6)))
        self._canvas.bind("<Configure>", lambda event: self.render())
        for sequence in ("<Button-1>", "<B1-Motion>"):
            self._canvas.bind(sequence, lambda event: go_to(1 + int(event.x / self._bar_width())))

    def _bar_width(self) -> float:
        return self._canvas.winfo_width() / max(1, len(self._review.cursor.line.moves))

    def render(self) -> None:
        graph, review, px = self._canvas, self._review, self.px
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
            px(4), height - px(2), anchor="sw", text=caption, fill=_WHITE, font=self.screen.style.font(11)
        )
        graph.tag_lower(graph.create_rectangle(graph.bbox(text), fill=_BLACK, width=0), text)
