"""The leaderboard, as a board of honour."""

from __future__ import annotations

import tkinter as tk
from functools import partial

from gobang.art.portraits import portrait
from gobang.art.symbols import medal
from gobang.controller.lists.leaderboard import LeaderboardTables
from gobang.i18n import _
from gobang.model.leaderboard import PLACES
from gobang.view.screens.browser import BrowserScreen
from gobang.view.widgets.button import Button, Face, Proportions

_PLACE = Proportions(18, 50, icon=46, is_bold=True)


class LeaderboardScreen(BrowserScreen):
    """Five places with their medals, whether or not anyone has taken them."""

    activity: LeaderboardTables

    def build_rows(self) -> tk.Widget:
        self.configure(takefocus=True)  # It stands for the places.
        frame = self.frame(self)
        frame.grid_propagate(False)
        frame.columnconfigure(1, weight=1)
        frame.rowconfigure(tuple(range(PLACES)), weight=1, uniform="places")
        self.places = []
        for index in range(PLACES):
            choose = partial(self.window.act, partial(self.activity.select, index))
            picture = self.picture(medal, index + 1, self.px(_PLACE.icon), frame["background"])
            self.label(frame, image=picture).grid(row=index, column=0, padx=(0, self.px(4)))
            place = Button(frame, self.style, Face(" ", "card"), choose, _PLACE._replace(icon=40))
            place.is_tab_stop = False
            place.grid(row=index, column=1, sticky="nsew", pady=self.px(2))
            place.bind("<Double-1>", partial(self._double_click, place))
            self.places.append(place)
        return frame

    def render_rows(self, are_new: bool) -> None:
        games = self.activity
        for index, place in enumerate(self.places):
            is_taken = index < len(games.shown)
            name, moves, facts = games.cells(games.shown[index]) if is_taken else (_("Nobody yet"), "", "")
            place.change(icon=(portrait, games.face(games.shown[index])) if is_taken else "")
            place.change(
                text=name, aside=moves, detail=facts, enabled=is_taken, chosen=is_taken and index == games.index
            )

    def handle_key(self, key: str, char: str) -> bool:
        games = self.activity
        index = {"↑": games.index - 1, "↓": games.index + 1, "Home": 0, "End": PLACES}.get(key)
        if index is None or games.question() or self.window.focus() is not self:
            return False
        self.window.act(partial(games.select, index))
        return True

    def _double_click(self, place: Button, event: object) -> None:
        if place.face.chosen:
            self.window.command("choose")
