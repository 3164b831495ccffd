"""The screen of the leaderboard."""

from __future__ import annotations

import tkinter as tk
from functools import partial

from gobang.art.portraits import portrait
from gobang.art.symbols import medal
from gobang.controller.lists.leaderboard import LeaderboardTables
from gobang.i18n import _
from gobang.model.leaderboard import PLACES
from gobang.view.screens.browser import BrowserScreen
from gobang.view.widgets.button import Button, ButtonContent, Proportions

_PLACE = Proportions(text=18, height=50, icon=46, is_bold=True)


class LeaderboardScreen(BrowserScreen):
    """The screen of the leaderboard: five places with their medals, whether or not anyone has taken them."""

    activity: LeaderboardTables

    def build_rows(self) -> tk.Widget:
        self.configure(takefocus=True)  # The screen takes the focus on behalf of the places.
        frame = self.frame(self)
        frame.grid_propagate(False)
        frame.columnconfigure(1, weight=1)
        frame.rowconfigure(tuple(range(PLACES)), weight=1, uniform="places")
        self.places = []
        for index in range(PLACES):
            choose = partial(self.window.act, partial(self.activity.select, index))
            picture = self.picture(medal, index + 1, self.px(_PLACE.icon), frame["background"])
            self.label(frame, image=picture).grid(row=index, column=0, padx=(0, self.px(4)))
            place = Button(frame, self.style, ButtonContent(" ", "card"), choose, _PLACE._replace(icon=40))
            place.is_tab_stop = False
            place.grid(row=index, column=1, sticky="nsew", pady=self.px(2))
            place.bind("<Double-1>", partial(self._double_click, place))
            self.places.append(place)
        return frame

    def render_rows(self, are_new: bool) -> None:
        games = self.activity
        for index, place in enumerate(self.places):
            if index < len(games.shown):
                entry = games.shown[index]
                name, moves, facts = games.cells(entry)
                place.change(icon=(portrait, games.face(entry)))
                place.change(text=name, right_text=moves, detail=facts, enabled=True, chosen=index == games.index)
            else:
                place.change(icon="")
                place.change(text=_("Nobody yet"), right_text="", detail="", enabled=False, chosen=False)

    def handle_key(self, key: str, char: str) -> bool:
        games = self.activity
        index = {"↑": games.index - 1, "↓": games.index + 1, "Home": 0, "End": PLACES}.get(key)
        if index is None or games.question() or self.window.focus() is not self:
            return False
        self.window.act(partial(games.select, index))
        return True

    def _double_click(self, place: Button, event: object) -> None:
        if place.content.chosen:
            self.window.command("choose")
