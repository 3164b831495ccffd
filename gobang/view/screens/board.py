"""A board with its side panel."""

from __future__ import annotations

import tkinter as tk
from functools import partial
from tkinter import ttk
from typing import Callable, TypeVar

from gobang.art import stones
from gobang.controller.shell.activity import BoardActivity
from gobang.controller.text import wording
from gobang.model.board import Colour, Point
from gobang.model.text import shortened
from gobang.view.screens.screen import Screen, set_content, set_shown
from gobang.view.widgets.board import BoardCanvas
from gobang.view.widgets.card import Card
from gobang.view.widgets.move_list import MoveList

B = TypeVar("B", bound=BoardActivity)
PANEL_WIDTH = 272


class BoardScreen(Screen[B]):
    def build(self) -> None:
        px, settings = self.px, self.window.app.settings
        self.configure(takefocus=True)  # It stands for the board.
        inner = px(PANEL_WIDTH - 24)
        self.board = BoardCanvas(self, self.style, settings.coordinates, self._click, squares=settings.in_squares)
        panel = ttk.Frame(self, style="Panel.TFrame", width=px(PANEL_WIDTH), padding=(px(12), px(8)))
        panel.grid_propagate(False)
        panel.pack(side="right", fill="y")
        self.board.pack(fill="both", expand=True, padx=px(4), pady=px(2))
        panel.columnconfigure(0, weight=1)
        panel.rowconfigure(3, weight=1)

        self.players, self.tallies = {}, {}
        for row, colour in enumerate(Colour):
            label = self.label(
                panel,
                image=self.picture(stones.stone, colour, px(22)),
                compound="left",
                width=1,
                wraplength=inner - px(44),
                padding=px(2),
            )
            label.grid(row=row, sticky="ew")
            self.players[colour] = label
            self.tallies[colour] = self.label(label, font=self.style.font(17, bold=True), padding=(px(6), 0))
        self.heading = self.paragraph(panel, inner - px(10), quiet=True, width=1)
        self.heading.grid(row=2, sticky="ew", pady=px(6))
        moves = ttk.Frame(panel, style="Panel.TFrame")
        moves.grid(row=3, sticky="nsew")
        moves.grid_propagate(False)
        moves.columnconfigure(0, weight=1)
        moves.rowconfigure(0, weight=1)
        self.moves = MoveList(moves, self.style, self.on_move_click())
        self.scrollbar(moves, self.moves).grid(row=0, column=1, sticky="ns")
        self.moves.grid(row=0, column=0, sticky="nsew")
        self._build_comment(moves)
        self.card = Card(panel, self, inner)
        self.card.grid(row=4, sticky="ew", pady=(px(6), 0))
        controls = ttk.Frame(panel, style="Panel.TFrame")
        controls.grid(row=5, sticky="ew")
        controls.columnconfigure(0, weight=1)
        self.build_controls(controls)
        for widget in controls.children.values():
            widget.grid(sticky="ew", pady=(px(5), 0))

    def build_controls(self, parent: ttk.Frame) -> None:
        raise NotImplementedError

    def handle_key(self, key: str, char: str) -> bool:
        if key == "Esc" and isinstance(self.window.focus(), ttk.Button) and not self.activity.question():
            self.take_focus()
            return True
        if key in ("PgUp", "PgDn") and self.activity.comment():
            self.comment.yview_scroll(1 if key == "PgDn" else -1, "pages")
            return True
        return False

    def _click(self, point: Point) -> None:
        if not self.activity.question():
            self.take_focus()
        self.window.act(partial(self.activity.click, point))

    def on_move_click(self) -> Callable[[int], None] | None:
        return None

    def render(self) -> None:
        super().render()
        activity = self.activity
        self.board.show(activity.scene())
        for colour, label in self.players.items():
            to_move = colour is activity.turn()
            text = shortened(activity.name(colour) or wording.colour(colour), 44)
            if (str(label["text"]), str(label["style"]) == "Card.TLabel") != (text, to_move):
                label.configure(
                    text=text,
                    style="Card.TLabel" if to_move else "Panel.TLabel",
                    font=self.style.font(15, bold=to_move),
                )
            self._render_tally(colour, str(label["style"]))
        heading = activity.heading()
        self.heading.show(shortened(heading, 130))
        set_shown(self.heading, heading)
        self.moves.show(activity.moves, activity.ply, activity.flags())
        self.render_comment()
        self.card.render(activity.banner())

    def render_comment(self) -> None:
        text = self.activity.comment()
        set_shown(self.comment_box, text)
        if set_content(self.comment, text):  # A short comment leaves its room to the moves.
            self._fit_comment()

    def _fit_comment(self) -> None:
        most = max(2, self.comment_box.master.winfo_height() // self.px(34))
        self.comment.configure(height=min(most, self.comment_lines()))

    def comment_lines(self) -> int:
        """About how many it needs."""
        font, room = self.style.font(13), self.px(PANEL_WIDTH - 80)
        lines = self.activity.comment()[:2000].splitlines()
        return sum(1 + int(self.tk.call("font", "measure", font, "-displayof", self, line)) // room for line in lines)

    def _build_comment(self, parent: ttk.Frame) -> None:
        theme = self.style.theme
        self.comment_box = box = ttk.Frame(parent, style="Panel.TFrame")
        box.grid(row=1, columnspan=2, sticky="ew", pady=(self.px(4), 0))
        self.comment = tk.Text(
            box, width=1, height=3, wrap="word", font=self.style.font(13), borderwidth=0, highlightthickness=0
        )
        self.comment.configure(
            background=theme.control, foreground=theme.text, padx=self.px(6), pady=self.px(4), takefocus=False
        )
        self.scrollbar(box, self.comment).pack(side="right", fill="y")
        self.comment.pack(fill="x")
        parent.bind("<Configure>", lambda event: self._fit_comment())

    def _render_tally(self, colour: Colour, style: str) -> None:
        label, text = self.tallies[colour], self.activity.tally(colour)
        if text and (str(label["text"]), str(label["style"])) != (text, style):
            label.configure(text=text, style=style)
            label.place(relx=1, rely=0.5, anchor="e")
            self.players[colour].configure(wraplength=self.px(PANEL_WIDTH - 130))


class ExerciseScreen(BoardScreen[BoardActivity]):
    """For an activity that needs only its own rows of buttons."""

    def build_controls(self, parent: ttk.Frame) -> None:
        for names in self.activity.buttons:
            self.row(parent, *names)
