"""The screen of the path of lessons and puzzles."""

from __future__ import annotations

from gobang.controller.learn.path import LearningPath
from gobang.controller.shell.tiles import Tile
from gobang.controller.text import wording
from gobang.i18n import _
from gobang.model.rules import Rule
from gobang.view.screens.tiles import TilesScreen
from gobang.view.widgets.button import LARGE, SMALL, Button, Proportions
from gobang.view.widgets.who import WhoButton

_STOP = Proportions(text=13, height=0, icon=50, is_bold=True, is_stacked=True)
_NEXT_STOP = Proportions(text=18, height=0, icon=84, is_bold=True, is_stacked=True)
# All places and sizes are shares of the meadow's width and height.
_STOP_SIZE = (0.175, 0.33)
_NEXT_STOP_SIZE = (0.245, 0.47)
_STOPS = (
    (0.135, 0.25),
    (0.37, 0.29),
    (0.6, 0.25),
    (0.83, 0.27),
    (0.83, 0.74),
    (0.6, 0.75),
    (0.37, 0.71),
    (0.135, 0.75),
)
_BEND = ((0.98, 0.33), (0.98, 0.68))  # The road turns here, between its two rows of stops.
_TREES = (
    (0.025, 0.52),
    (0.255, 0.53),
    (0.485, 0.1),
    (0.49, 0.52),
    (0.715, 0.53),
    (0.255, 0.1),
    (0.965, 0.12),
    (0.485, 0.96),
)
_MEADOW = "#7fb866"
_ROAD = "#ecd9a4"
_ROADSIDE = "#b99a5b"


class PathScreen(TilesScreen[LearningPath]):
    """The screen of the learning path: a road through a meadow, whose stops are the stages. The next one is large."""

    def build(self) -> None:
        super().build()
        label = None if self.activity.total_stars else _("Start")
        self._go_on = self.button(
            self.bottom, "follow_path", label, kind="accent", proportions=LARGE._replace(height=40)
        )
        self._go_on.grid(row=0, column=3, ipadx=self.px(36), padx=(self.px(6), 0))
        if self.activity.commands()["claim"].enabled:
            self.button(self.bottom, "claim").grid(row=0, column=1, sticky="ns")
        self.field_of_tiles.configure(background=_MEADOW)
        self.field_of_tiles.bind("<Configure>", lambda event: self._draw_meadow())

    def build_header(self) -> None:
        path = self.activity
        px = self.px
        usable = {name for name, handler in path.commands().items() if handler.enabled}
        who = WhoButton(self.top, self)
        who.show_face()
        who.pack(side="right")
        prizes = self.button(self.top, "prizes", f"{_('Prizes')}  ★ {path.total_stars}", "card")
        prizes.pack(side="right", fill="y", padx=px(6))
        row = self.frame(self)
        row.grid(row=1, sticky="ew", pady=(px(4), 0))
        rules = {rule: wording.rule(rule) for rule in (Rule.FREESTYLE, Rule.RENJU)}
        self.choice(row, rules, lambda: path.rule, path.choose_rule).pack(side="left")
        extras = self.frame(row)
        extras.pack(side="right")
        labels = {"daily": None, "revise": wording.joined(_("Try again"), str(len(path.due()))), "own_puzzles": None}
        buttons = [
            self.button(extras, name, text, proportions=SMALL) for name, text in labels.items() if name in usable
        ]
        if path.has_homework:
            buttons.append(self.button(extras, "homework", proportions=SMALL))
        self.side_by_side(buttons)

    def proportions_of(self, tile: Tile) -> Proportions:
        return _NEXT_STOP if tile.is_current else _STOP

    def place_tile(self, button: Button, index: int) -> None:
        width, height = _NEXT_STOP_SIZE if self.activity.shown()[index].is_current else _STOP_SIZE
        x, y = _STOPS[index]
        button.place(relx=x, rely=y, anchor="center", relwidth=width, relheight=height)

    def take_focus(self) -> None:
        button = self._go_on if self._go_on.content.enabled else self.tiles[0]
        button.focus_set()

    def show_tiles(self) -> None:
        super().show_tiles()
        self._draw_meadow()

    def _draw_meadow(self) -> None:
        field = self.field_of_tiles
        px = self.px
        width, height = field.winfo_width(), field.winfo_height()
        stops = _STOPS[: len(self.activity.shown())]
        half = len(_STOPS) // 2
        spots = [(-0.05, stops[0][1]), *stops[:half], *(_BEND if stops[half:] else ()), *stops[half:]]
        if self.activity.page + 1 < self.activity.pages:  # The road leads on to the next page.
            spots.append((-0.05, stops[-1][1]))
        road = [(x * width, y * height) for x, y in spots]
        field.delete("all")
        for colour, thickness in ((_ROADSIDE, 40), (_ROAD, 34)):
            field.create_line(road, fill=colour, width=px(thickness), smooth=True, capstyle="round")
        for share_x, share_y in _TREES:
            x, y = share_x * width, share_y * height
            field.create_line(x, y, x, y + px(9), fill="#6b4a2f", width=px(5))
            for foot, reach in ((0, 14), (9, 11)):
                corners = (x - px(reach), y - px(foot), x + px(reach), y - px(foot), x, y - px(foot + 17))
                field.create_polygon(corners, fill="#2f7d46")
