"""A game being played."""

from __future__ import annotations

import tkinter as tk
from functools import partial
from tkinter import ttk

from gobang.controller import commands
from gobang.controller.play.activity import Play
from gobang.i18n import _
from gobang.model.actions import Choose
from gobang.model.board import Colour
from gobang.view.screens.board import BoardScreen
from gobang.view.screens.screen import Button, set_content, set_shown, set_text


def _emptied(field: ttk.Entry) -> str:
    """What it held."""
    text = field.get()
    field.delete(0, "end")
    return text


def _numbered(name: str) -> tuple[str, str]:
    """A command, labelled with the digit that chooses it."""
    command = commands.command(name)
    return name, f"{command.keys[-1]}  {_(command.label)}"


class PlayScreen(BoardScreen[Play]):
    def build_controls(self, parent: ttk.Frame) -> None:
        self._leave = ("back", _("Back")) if self.window.app.can_go_back else ("main_menu", _("Menu"))
        self._letter = ""  # that was typed last, on the board
        self._build_chat()
        self._choice = self.row(parent, _numbered("take_black"), _numbered("take_white"))
        self._extend = self.row(parent, _numbered("add_two"))
        self._typing = ttk.Frame(parent, style="Panel.TFrame")
        self.label(self._typing, _("Type a move") + " (T)", quiet=True).pack(side="left", padx=(0, self.px(8)))
        self.typed_move = self.field(self._typing, "", len, width=4)
        self._pause = self.button(self._typing, "pause")
        if self.activity.saved.clocks:
            self._pause.pack(side="right", padx=(self.px(4), 0))
        self.typed_move.pack(fill="both", expand=True)
        self._during = self.row(parent, "regret", ("draw", _("Offer draw")), "resign")
        self._waiting = self.row(parent, "hurry", self._leave)
        self._after = self.row(parent, "regret", "review", ("leaderboard", _("Top five")))
        self._restart = self.row(parent, "hint", "restart", self._leave)
        self._again = ttk.Frame(parent, style="Panel.TFrame")
        again = self.button(self._again, "again", kind="Accent")
        again.pack(side="left", fill="x", expand=True, padx=(0, self.px(4)))
        self.button(self._again, self._leave[0]).pack(side="left", fill="x", expand=True)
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
        set_text(self._pause, _("Resume") if self.activity.timekeeper.paused else _("Pause"))

    def key_hint(self) -> str:
        return _("Ctrl+R plays again") if self.activity.can_play_again() and not self.activity.question() else ""

    def focus_field(self, name: str) -> None:
        (self.chat if name == "chat" else self.typed_move).focus_set()

    def handle_key(self, key: str, char: str) -> bool:
        field = self.window.focus()
        if field is self and self._begins_a_move(key):
            return True
        if field is self.typed_move and (key in ("Ctrl+Z", "Ctrl+H") or (key == "F3" and not char)):
            return self.window.press(key)
        if not isinstance(field, ttk.Entry) or field is self.card.entry or key not in ("Enter", "Esc"):
            return super().handle_key(key, char)
        if key == "Esc" or not field.get():
            field.delete(0, "end")
            self.take_focus()
        elif field is self.chat:
            self._say()
        else:
            self.window.act(partial(self.activity.place_typed, _emptied(field)))
        return True

    def _begins_a_move(self, key: str) -> bool:
        """A point that is typed on the board goes to the field, so that Enter plays it and not the cursor's."""
        letter, self._letter = self._letter, key.lower() if len(key) == 1 and key.isalpha() else ""
        if not (key.isdecimal() and self.activity.can_place()):
            return False
        _emptied(self.typed_move)
        self.typed_move.insert(0, letter + key)
        self.typed_move.focus_set()
        return True

    def _say(self) -> None:
        if self.activity.remote:
            self.window.act(partial(self.activity.remote.say, _emptied(self.chat)))

    def _build_chat(self) -> None:
        bar = ttk.Frame(self, style="Table.TFrame", padding=(self.px(8), self.px(2)), height=self.px(56))
        self.chat = self.field(bar, "", len, width=14)
        send = Button(bar, _("Send"), self._say)
        send.pack(side="right", padx=(self.px(4), 0))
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
