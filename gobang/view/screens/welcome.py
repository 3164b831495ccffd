"""The main menu."""

from __future__ import annotations

from tkinter import ttk

from gobang.controller.commands.catalogue import CATALOGUE, NUMBERED
from gobang.controller.shell.main_menu import MainMenu
from gobang.controller.text import wording
from gobang.i18n import _
from gobang.model.board import Point
from gobang.model.rules import Rule
from gobang.model.text import shortened
from gobang.view.screens.screen import Screen
from gobang.view.widgets.card import Card

_SHOWN_GAME = (  # Katagomo against Rapfi, Gomocup 2024: one of the classics
    "j8 i9 l8 i8 i10 j10 k11 g10 j7 g8 g7 f8 h8 h7 k8 i6 f9 j9 k10 k9 "
    "l9 j11 g9 i5 i7 j6 g6 l6 f10 e11 k6 j5 k4 k5 l5 j4 j3 m7 i3 n8"
)
_WIDTH = 360
_BOARD_DELAY_MS = 10


class WelcomeScreen(Screen[MainMenu]):
    """The entries beside a picture of a game."""

    def build(self) -> None:
        px, settings = self.px, self.window.app.settings
        panel = ttk.Frame(self, style="Panel.TFrame", width=px(_WIDTH))
        panel.pack(side="right", fill="y")
        self._timer = ""
        panel.bind("<Expose>", self._exposed)

        column = ttk.Frame(panel, style="Panel.TFrame")
        column.place(relx=0.5, rely=0.5, anchor="center", width=px(_WIDTH - 40))
        column.columnconfigure((0, 1, 2, 3, 4, 5), weight=1, uniform="menu")
        self.label(column, _("Gobang"), font=self.style.font(34, bold=True), foreground=self.style.theme.accent).grid(
            columnspan=4, sticky="w"
        )
        self.button(column, "language", kind="Dark").grid(row=0, column=4, columnspan=2, sticky="e")
        rules = [
            _("Black starts, then you take turns."),
            _("Each turn, place one stone."),
            _("Five in a row, in any direction, wins."),
        ]
        self.label(column, "\n".join(rules), quiet=True).grid(columnspan=6, sticky="w", pady=(0, px(10)))

        self.entries: list[ttk.Button] = []
        unfinished = self.activity.unfinished
        if unfinished:
            name = shortened(unfinished.title or wording.pairing(unfinished.black, unfinished.white), 18)
            self._entry(column, "continue", 2, detail=wording.joined(name, wording.move_count(unfinished.moves)))
        self._entry(
            column, "new", 3, detail=wording.joined(_("Two players"), wording.terms(settings.size, Rule(settings.rule)))
        )
        self._entry(column, "options", 4)
        self._entry(column, "load", 5, gap=10, span=3)
        self._entry(column, "classics", 5, gap=10, start=3, span=3)
        self._entry(column, "leaderboard", 6, span=3)
        self._entry(column, "puzzles", 6, start=3, span=3, text=_("Puzzles"))
        self._entry(column, "computer", 7, span=3, text=_("Play computer"))
        self._entry(column, "network", 7, start=3, span=3, text=_("Network game"))
        for index, name in enumerate(("help", "about", "exit")):
            self._entry(column, name, 8, start=2 * index, span=2, gap=10)
        self._question = ttk.Frame(self, style="Card.TFrame", padding=px(6))
        self._question.columnconfigure(0, minsize=px(_WIDTH - 20))
        if self.activity.question():
            self.card = self._card = Card(self._question, self, px(_WIDTH - 20))
            self.card.grid(sticky="ew")
            self._question.place(relx=0.5, x=-px(_WIDTH) // 2, rely=0.5, anchor="center")

    def render(self) -> None:
        super().render()
        if not self.activity.question():
            self._question.place_forget()
        elif self._question.winfo_manager():
            self._card.render()

    def destroy(self) -> None:
        if self._timer:
            self.after_cancel(self._timer)
        super().destroy()

    def _exposed(self, event: object) -> None:
        self._timer = self._timer or self.after(_BOARD_DELAY_MS, self._decorate)

    def _decorate(self) -> None:
        """The picture comes once the menu is painted, so that a slow PC does not make anyone wait for it."""
        if not self.winfo_manager():
            return
        from gobang.art.scene import Scene
        from gobang.model.game import Game
        from gobang.view.widgets.board import BoardCanvas

        board = BoardCanvas(self, self.style, coordinates=True, squares=self.window.app.settings.in_squares)
        board.pack(fill="both", expand=True, padx=self.px(12), pady=self.px(12))
        self._question.lift()
        game = Game(points=map(Point.parse, _SHOWN_GAME.split()))
        board.show(Scene(game.size, game.stones, five=game.outcome.line if game.outcome else ()))

    def take_focus(self) -> None:
        self.entries[0].focus_set()

    def _entry(
        self,
        parent: ttk.Frame,
        name: str,
        row: int,
        detail: str = "",
        start: int = 0,
        span: int = 6,
        gap: int = 4,
        text: str = "",
    ) -> None:
        text = text or _(CATALOGUE[name].label)
        if name in NUMBERED:
            text = f"{NUMBERED.index(name) + 1}  {text}"
        button = self.button(
            parent, name, f"{text}\n{detail}" if detail else text, "Accent" if name == "new" else "Plain"
        )
        button.grid(
            row=row,
            column=start,
            columnspan=span,
            sticky="ew",
            pady=(self.px(gap), 0),
            padx=(self.px(4) if start else 0, 0),
            ipady=self.px(1),
        )
        self.entries.append(button)
