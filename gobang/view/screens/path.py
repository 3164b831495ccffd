"""The screen of the path of lessons and puzzles."""

from __future__ import annotations

from gobang.controller.learn.path import LearningPath
from gobang.controller.shell.tiles import ACROSS, DOWN
from gobang.controller.text import wording
from gobang.i18n import _
from gobang.model.rules import Rule
from gobang.view.screens.tiles import TilesScreen
from gobang.view.widgets.button import LARGE, SMALL, Proportions
from gobang.view.widgets.who import WhoButton


class PathScreen(TilesScreen[LearningPath]):
    """The screen of the learning path, whose tiles wind down the page with a trail from each to the next."""

    proportions = Proportions(text=13, height=0, icon=38, is_bold=True, is_stacked=True)
    gap = 12

    def build(self) -> None:
        super().build()
        self._go_on = self.button(self.bottom, "follow_path", kind="accent", proportions=LARGE._replace(height=40))
        self._go_on.grid(row=0, column=3, ipadx=self.px(36), padx=(self.px(6), 0))
        self.field_of_tiles.bind("<Configure>", lambda event: self._draw_trail())

    def build_header(self) -> None:
        path = self.activity
        px = self.px
        row = self.frame(self)
        who = WhoButton(self.top, self)
        who.show_face()
        who.pack(side="right")
        if path.commands()["claim"].enabled:
            self.button(self.top, "claim").pack(side="right", padx=px(6))
        row.grid(row=1, sticky="ew", pady=(px(4), 0))
        rules = {rule: wording.rule(rule) for rule in (Rule.FREESTYLE, Rule.RENJU)}
        self.choice(row, rules, lambda: path.rule, path.choose_rule).pack(side="left")
        extras = self.frame(row)
        extras.pack(side="right")
        buttons = {
            name: self.button(extras, name, proportions=SMALL)
            for name in ("daily", "revise", "own_puzzles", "homework")
        }
        self._revise = buttons["revise"]
        self.side_by_side(list(buttons.values()))

    def cell_of(self, index: int) -> tuple[int, int]:
        row, column = divmod(index, ACROSS)
        runs_leftwards = row % 2 == 1
        if runs_leftwards:
            column = ACROSS - 1 - column
        return row, column

    def render(self) -> None:
        super().render()
        due = len(self.activity.due())
        self._revise.change(text=wording.joined(_("Try again"), str(due or "")))

    def take_focus(self) -> None:
        button = self._go_on if self._go_on.content.enabled else self.tiles[0]
        button.focus_set()

    def show_tiles(self) -> None:
        super().show_tiles()
        self._draw_trail()

    def _draw_trail(self) -> None:
        field = self.field_of_tiles
        width, height = field.winfo_width() / ACROSS, field.winfo_height() / DOWN
        cells = map(self.cell_of, range(len(self.activity.shown())))
        spots = [((column + 0.5) * width, (row + 0.5) * height) for row, column in cells]
        field.delete("all")
        if len(spots) > 1:
            field.create_line(spots, fill=self.style.theme.accent, width=self.px(10))
