"""The screen at the end of a stage."""

from __future__ import annotations

import tkinter as tk

from gobang.art.symbols import STAR_COLOUR, badge
from gobang.controller.learn.stage_course import StageEnd
from gobang.i18n import _
from gobang.view.screens.screen import Screen
from gobang.view.widgets.button import LARGE, Proportions
from gobang.view.widgets.motion import Motion

_PRIZE = Proportions(text=18, height=84, icon=66, is_bold=True, margin=40)
_BADGE = 58


class StageEndScreen(Screen[StageEnd]):
    """The screen with a stage's stars under confetti, the prize that they won, and the way on."""

    def build(self) -> None:
        px = self.px
        end = self.activity
        style = self.style
        self._sky = tk.Canvas(self, background=self["background"], highlightthickness=0, width=px(740), height=px(270))
        self._confetti = Motion(self._sky)
        self._sky.pack(expand=True, anchor="s")
        middle = px(370)
        self._sky.create_text(middle, px(30), text=end.name, font=style.font(17), fill=style.theme.quiet)
        self._sky.create_text(middle, px(75), text=end.title(), font=style.font(34, bold=True), fill=style.theme.accent)
        self._sky.create_text(middle, px(140), text=f"★ {sum(end.stars)}", font=style.font(44, True), fill=STAR_COLOUR)
        for index, stars in enumerate(end.stars):
            x = middle + px(_BADGE + 10) * (index - (len(end.stars) - 1) / 2)
            picture = self.picture(badge, (index + 1, stars), px(_BADGE), self["background"])
            self._sky.create_image(x, px(220), image=picture)
        if end.won:
            prize = self.button(self, "prizes", end.prize_text(), "card", _PRIZE, end.won[-1].picture)
            prize.change(detail=_(end.won[-1].title))
            prize.pack()
        else:
            self.label(self, end.prize_text()).pack(pady=px(20))
        row = self.frame(self)
        row.pack(expand=True, anchor="n", pady=px(14))
        self.button(row, "back", proportions=Proportions(height=LARGE.height)).pack(side="left", ipadx=px(16))
        self.button(row, "next_stage", kind="accent", proportions=LARGE).pack(side="left", ipadx=px(40), padx=px(6))
        if style.has_motion:
            self._confetti.celebrate(middle, px(110), px(50))

    def destroy(self) -> None:
        self._confetti.finish()
        super().destroy()
