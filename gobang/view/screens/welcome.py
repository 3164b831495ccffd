"""The screen of the main menu."""

from __future__ import annotations

import tkinter as tk
from typing import TYPE_CHECKING

from gobang.controller.home.main_menu import MainMenu
from gobang.controller.shell.catalogue import NUMBERED
from gobang.controller.text import wording
from gobang.i18n import _
from gobang.model.board import DEFAULT_SIZE
from gobang.model.rules import Rule
from gobang.model.text import shortened
from gobang.view.screens.screen import Screen
from gobang.view.style import PAINT_MS
from gobang.view.widgets.button import SMALL, Button, Kind, Proportions
from gobang.view.widgets.who import WhoButton

if TYPE_CHECKING:
    from gobang.view.widgets.card import Card

_WIDTH = 340
_TWO_PLAYERS = Proportions(text=21, height=80, icon=52, is_bold=True)
_CLASSICS = Proportions(text=17, height=62, icon=46, is_bold=True)
_CONTINUE = Proportions(text=21, height=62, icon=28, is_bold=True)
_TILE = Proportions(text=14, height=70, icon=30, is_stacked=True)
_LINK = Proportions(text=13, height=30, margin=8)
_TILES = {"computer": "", "puzzles": "learn", "leaderboard": "cup", "load": "folder"}  # Each command's icon.
_LAST_LINKS = ("settings", "help", "about")
_NUMBERS_SHOWN = 4  # This many entries show their digit while the keyboard is in use.
_LONGEST_GAME_NAME = 28


class WelcomeScreen(Screen[MainMenu]):
    """The screen of the main menu: the ways to play, beside a board with the unfinished game or a classic."""

    def build(self) -> None:
        px = self.px
        self.entries: dict[str, Button] = {}
        self._timer = ""
        self._question: Card | None = None
        self._table = self.frame(self)
        column = self.frame(self)
        self._column = column
        self._add_continue()
        column.columnconfigure(0, weight=1)
        above_the_games = self._add_title(column)
        self._add_games(column)
        tiles = self.frame(column)
        tiles.grid(sticky="ew")
        tiles.columnconfigure((0, 1), weight=1, uniform="tiles")
        for index, name in enumerate(_TILES):
            row, right = divmod(index, 2)
            gaps = (px(3), 0) if right else (0, px(3))
            tile = self._entry(tiles, name, _TILE, "card", _("Play the computer") if name == "computer" else None)
            tile.grid(row=row, column=right, sticky="ew", padx=gaps, pady=(0, px(6)))
        for labels in ({"network": _("Network game"), "players": None, "analysis": None}, dict.fromkeys(_LAST_LINKS)):
            links = self.frame(column)
            links.grid(sticky="ew")
            buttons = [self._entry(links, name, _LINK, "link", text) for name, text in labels.items()]
            self.side_by_side(buttons, gap=0)
            links.columnconfigure(tuple(range(len(buttons))), weight=1, uniform="links")
        for frame in above_the_games:
            frame.lift()  # Tab follows the stacking order, and must reach the games first.
        self._add_question()
        self.bind("<Configure>", self._lay_out)
        column.bind("<Expose>", lambda event: self.style.after_first_paint(self._await_pictures))

    def render(self) -> None:
        super().render()
        for digit, name in enumerate(NUMBERED[:_NUMBERS_SHOWN], 1):
            self.entries[name].change(right_text=str(digit) if self.style.uses_keyboard else "")
        if self._question and self.activity.question():
            self._question.render()
        elif self._question:
            self._question.master.destroy()
            self._question = None

    def take_focus(self) -> None:
        self.entries.get("continue", self.entries["new"]).focus_set()

    def destroy(self) -> None:
        if self._timer:
            self.after_cancel(self._timer)
        super().destroy()

    def _entry(
        self,
        parent: tk.Misc,
        name: str,
        proportions: Proportions,
        kind: Kind,
        text: str | None = None,
        behind: str = "",
    ) -> Button:
        self.entries[name] = self.button(parent, name, text, kind, proportions, behind=behind)
        return self.entries[name]

    def _add_continue(self) -> None:
        game = self.activity.unfinished
        if game:
            name = shortened(game.title or wording.pairing(game.black, game.white), _LONGEST_GAME_NAME)
            button = self._entry(self._table, "continue", _CONTINUE, "plain", behind=self.style.theme.board)
            button.change(detail=wording.joined(name, wording.move_count(game.moves)))
            button.place(relx=0.5, rely=0.93, anchor="s")

    def _add_title(self, column: tk.Frame) -> list[tk.Frame]:
        """Add the title and the buttons round it. Return the frames of those buttons."""
        font = self.style.font(32, bold=True)
        colour = self.style.theme.accent
        self.label(column, _("Gobang"), font=font, foreground=colour).grid(row=0, sticky="w")
        corner = self.frame(column)  # Exit is far from where other screens have Back, so no hasty click reaches it.
        corner.grid(row=0, sticky="e")
        self.side_by_side([self._entry(corner, name, SMALL, "card") for name in ("language", "exit")])
        row = self.frame(column)
        row.grid(sticky="ew", pady=(0, self.px(6)))
        row.columnconfigure(0, weight=1)
        self._who = WhoButton(row, self)
        self._who.grid(row=0, column=0, sticky="ew")
        larger = self._entry(row, "large_text", Proportions(text=15, is_bold=True), "card")
        larger.grid(row=0, column=1, sticky="ns", padx=(self.px(6), 0))
        return [row, corner]

    def _add_games(self, column: tk.Frame) -> None:
        px = self.px
        settings = self.window.app.settings
        row = self.frame(column)
        row.grid(sticky="ew")
        row.columnconfigure(0, weight=1)
        two_players = self._entry(row, "new", _TWO_PLAYERS, "accent")
        is_usual = (settings.size, settings.rule) == (DEFAULT_SIZE, Rule.FREESTYLE.value)
        two_players.change(
            detail=_("Five in a row wins") if is_usual else wording.terms(settings.size, Rule(settings.rule))
        )
        two_players.grid(row=0, column=0, sticky="ew")
        options = self._entry(row, "options", Proportions(text=12, icon=26, is_stacked=True), "plain", _("Options"))
        options.grid(row=0, column=1, sticky="ns", padx=(px(6), 0))
        classics = self._entry(column, "classics", _CLASSICS, "plain")
        classics.change(detail=_("Watch a game, move by move"))
        classics.grid(sticky="ew", pady=px(6))

    def _add_question(self) -> None:
        if self.activity.question():
            from gobang.view.widgets.card import Card

            holder = self.frame(self, padx=self.px(4), pady=self.px(4))
            holder.columnconfigure(0, minsize=self.px(_WIDTH))
            holder.place(in_=self._table, relx=0.5, rely=0.5, anchor="center")
            self._question = Card(holder, self, self.px(_WIDTH))
            self.card = self._question
            self.card.grid(sticky="ew")

    def _lay_out(self, event: tk.Event[tk.Misc]) -> None:
        """Place the board and the column of entries side by side in the middle of the window."""
        gap = self.px(12)
        width = self.px(_WIDTH)
        side = min(event.height - gap, event.width - width - 3 * gap)
        left = (event.width - side - gap - width) // 2
        self._table.place(x=left, rely=0.5, anchor="w", width=side, height=side)
        self._column.place(x=left + side + gap, rely=0.5, anchor="w", width=width)

    def _await_pictures(self) -> None:
        if not self._timer and self.winfo_exists():
            self._timer = self.after(PAINT_MS, self._add_pictures)

    def _add_pictures(self) -> None:
        """Add the board and the icons. They come once the menu is painted, so that a slow PC shows the menu sooner."""
        if not self.winfo_manager():
            return
        from gobang.art.faces import face
        from gobang.view.widgets.board import BoardCanvas

        app = self.window.app
        unfinished = self.activity.unfinished
        resume = (lambda point: self.window.command("continue")) if unfinished else None
        board = BoardCanvas(self._table, self.style, on_click=resume, squares=app.settings.in_squares)
        board.pack(fill="both", expand=True)
        tk.Misc.lower(board)  # This puts the board under Continue. A Canvas's own `lower` is for its items.
        board.show(self.activity.picture())
        self._who.show_face()
        icons = {**_TILES, "new": "stones", "classics": "classics", "options": "sliders", "continue": "forward"}
        for name, button in self.entries.items():
            button.change(icon=(face, app.settings.level) if name == "computer" else icons.get(name, ""))
