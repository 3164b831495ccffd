"""A game being played."""

from __future__ import annotations

import tkinter as tk
from functools import partial
from tkinter import ttk

from gobang.controller.play import Play
from gobang.i18n import _
from gobang.model.actions import Choose
from gobang.model.board import Colour
from gobang.view.board_screen import BoardScreen
from gobang.view.screen import set_content, set_shown


class PlayScreen(BoardScreen[Play]):
    def build_controls(self, parent: ttk.Frame) -> None:
        self._leave = ("back", _("Back")) if self.window.app.can_go_back else ("main_menu", _("Menu"))
        self._build_chat()
        self._choice = self.row(parent, "take_black", "take_white")
        self._extend = self.row(parent, "add_two")
        self._typing = ttk.Frame(parent, style="Panel.TFrame")
        self.label(self._typing, _("Type a move"), quiet=True).pack(side="left", padx=(0, self.px(8)))
        if self.activity.saved.clocks:
            self.button(self._typing, "pause", focus=False).pack(side="right", padx=(self.px(4), 0))
        self.typed_move = self.field(self._typing, "", len, width=4)
        self.typed_move.pack(fill="both", expand=True)
        self._during = self.row(parent, "regret", ("draw", _("Offer draw")), "resign")
        self._waiting = self.row(parent, "hurry", self._leave)
        self._after = self.row(parent, "regret", "review", ("leaderboard", _("Top five")))
        self._restart = self.row(parent, "hint", "restart", self._leave)
        self._again = ttk.Frame(parent, style="Panel.TFrame")
        again = self.button(self._again, "again", kind="Accent", focus=False)
        again.pack(side="left", fill="x", expand=True, padx=(0, self.px(4)))
        self.button(self._again, self._leave[0], focus=False).pack(side="left", fill="x", expand=True)
        self._rows = list(parent.children.values())

    def render(self) -> None:
        super().render()
        if set_content(self.said, "\n".join(self.activity.chat())):
            self.said.see("end")
        over = bool(self.activity.game.outcome)
        waiting = self.activity.is_waiting()
        shown = [self._after, self._again] if over else [self._during, self._waiting if waiting else self._restart]
        if self.activity.can(Choose(Colour.BLACK)):
            shown = [self._choice, *([self._extend] if self.activity.can(Choose(None)) else []), self._restart]
        elif not over:
            shown.append(self._typing)
        for row in self._rows:
            set_shown(row, row in shown)
        if self.window.focus() is self.typed_move and self._typing not in shown:
            self.take_focus()

    def focus_field(self, name: str) -> None:
        (self.chat if name == "chat" else self.typed_move).focus_set()

    def handle_key(self, key: str, char: str) -> bool:
        field, remote = self.window.focus(), self.activity.remote
        if field not in (self.typed_move, self.chat) or key not in ("Enter", "Esc"):
            return False
        assert isinstance(field, ttk.Entry)
        text, send = field.get(), remote.say if remote and field is self.chat else self.activity.place_typed
        field.delete(0, "end")
        self.window.act(partial(send, text)) if key == "Enter" and text else self.take_focus()
        return True

    def _build_chat(self) -> None:
        bar = ttk.Frame(self, style="Table.TFrame", padding=(self.px(8), self.px(2)), height=self.px(56))
        self.chat = self.field(bar, "", len, width=18)
        self.chat.pack(side="right")
        self.label(bar, _("Chat"), on="Table", quiet=True).pack(side="right", padx=self.px(6))
        theme = self.style.theme
        self.said = said = tk.Text(
            bar, width=1, wrap="word", font=self.style.font(13), state="disabled", takefocus=False
        )
        said.configure(background=theme.table, foreground=theme.text, borderwidth=0, highlightthickness=0)
        self.scrollbar(bar, said).pack(side="right", fill="y")
        said.pack(side="left", fill="both", expand=True)
        bar.pack_propagate(False)  # However much is said, the board keeps its size.
        if self.activity.remote:
            bar.pack(side="bottom", fill="x", before=self.board)
