"""The base of the screens that list games, such as the saved games and the leaderboard."""

from __future__ import annotations

import tkinter as tk
from functools import partial
from typing import Any, Sequence

from gobang.controller.lists.game_list import GameList
from gobang.i18n import _
from gobang.model.text import shortened
from gobang.view.screens.screen import Screen
from gobang.view.widgets.board import BoardCanvas
from gobang.view.widgets.button import LARGE, Button, ButtonContent, Proportions
from gobang.view.widgets.card import Card
from gobang.view.widgets.updating import set_shown, set_text

_SIDE = 210
_LONGEST_TITLE = 28
_LONGEST_FACTS = 400


class BrowserScreen(Screen[GameList[Any]]):
    """A screen for choosing from a list: a title, tabs, the rows that a subclass builds, a preview and buttons."""

    card: Card

    def build_rows(self) -> tk.Widget:
        """Make and return the widget that holds the list's rows."""
        raise NotImplementedError

    def render_rows(self, are_new: bool) -> None:
        """Bring the rows up to date after the list has changed (`are_new`) or another row has been chosen."""
        raise NotImplementedError

    def build(self) -> None:
        px = self.px
        games = self.activity
        self._listed: list[Any] | None = None
        self._previewed = -1
        self.configure(padx=px(12), pady=px(6))
        self.columnconfigure(0, weight=1)
        self.rowconfigure(2, weight=1)
        self.top = self.frame(self)
        self.top.grid(row=0, columnspan=2, sticky="ew", pady=(0, px(8)))
        self._title = self.title(self.top, "")
        self._title.pack(side="left")
        if games.tabs():
            tabs = self.choice(self, games.tabs(), partial(getattr, games, "tab"), games.show)
            tabs.grid(row=1, columnspan=2, sticky="ew", pady=(0, px(8)))
        self.build_rows().grid(row=2, column=0, sticky="nsew")
        self.build_side()
        bottom = self.frame(self)
        proportions = Proportions(height=LARGE.height - 4)
        bottom.grid(row=3, columnspan=2, sticky="ew", pady=(px(8), 0))
        self._add_buttons(bottom, games.buttons, proportions)
        if games.more_buttons:
            self._add_more(bottom, proportions)
        back = self.button(bottom, "back", proportions=proportions)
        choose = self.button(bottom, "choose", kind="accent", proportions=LARGE._replace(height=proportions.height))
        choose.pack(side="right", ipadx=px(36), padx=(px(6), 0))
        back.pack(side="right", ipadx=px(16))

    def _add_buttons(self, row: tk.Frame, names: Sequence[str], proportions: Proportions) -> None:
        for name in names:
            button = self.button(row, name, self.activity.label_of(name), proportions=proportions)
            button.pack(side="left", padx=(0, self.px(6)), ipadx=self.px(4))

    def _add_more(self, row: tk.Frame, proportions: Proportions) -> None:
        """Add a More button, which shows and hides the rarer buttons beside it."""
        rare = self.frame(row)

        def toggle() -> None:
            more.change(chosen=not more.content.chosen)
            if more.content.chosen:
                rare.pack(side="left", after=more)
            else:
                rare.pack_forget()

        more = Button(row, self.style, ButtonContent(_("More")), toggle, proportions)
        more.pack(side="left", padx=(0, self.px(6)), ipadx=self.px(4))
        rare.lift()  # Tab follows the stacking order.
        self._add_buttons(rare, self.activity.more_buttons, proportions)

    def render(self) -> None:
        super().render()
        games = self.activity
        set_text(self._title, shortened(games.title(), _LONGEST_TITLE))
        are_new = games.shown is not self._listed
        is_new = are_new or games.index != self._previewed
        if is_new:
            self._listed = games.shown
            self._previewed = games.index
            self.render_rows(are_new)
        self.render_side(is_new)

    def render_side(self, is_new: bool) -> None:
        """Bring the preview beside the list up to date. `is_new` says that the rows or the chosen one have changed."""
        if is_new:
            scene, facts = self.activity.preview()
            self.preview.show(scene)
            self.facts.show(shortened(facts, _LONGEST_FACTS))
        self.card.render()
        set_shown(self.facts, not self.activity.question())

    def build_side(self) -> None:
        """Make the column beside the list: the chosen game's position, its facts, and the card for a question."""
        px = self.px
        side = self.frame(self, width=px(_SIDE))
        self._side = side
        side.grid(row=2, column=1, sticky="ns", padx=(px(12), 0))
        side.grid_propagate(False)
        side.columnconfigure(0, weight=1)
        side.rowconfigure(1, weight=1)
        self.preview = BoardCanvas(side, self.style, side=px(_SIDE - 30))
        self.preview.grid(row=0)
        self.facts = self.paragraph(side, px(_SIDE), quiet=True, anchor="nw", width=1)
        self.facts.grid(row=1, sticky="nsew", pady=(px(8), 0))
        self.card = Card(side, self, px(_SIDE))
        self.card.grid(row=2, sticky="ew")
        self.bind("<Configure>", self._fit_side)

    def _fit_side(self, event: tk.Event[tk.Misc]) -> None:
        px = self.px
        height_of_the_rest = px(300 if self.activity.tabs() else 270)
        fitting = min(int(event.width * 0.3), event.height - height_of_the_rest)
        board = max(px(140), fitting)
        room = max(board, px(_SIDE))
        self._side.configure(width=room)
        self.preview.configure(width=board, height=board)
        self.facts.wrap_at(room - px(4))
