"""Choosing an opponent."""

from __future__ import annotations

from gobang.art.faces import face
from gobang.controller.play.new_game import OpponentChoice
from gobang.controller.text import wording
from gobang.i18n import _
from gobang.model.board import Colour
from gobang.model.seats import EVEN_MATCH
from gobang.view.screens.form import Form
from gobang.view.widgets.button import USUAL, Face, Proportions
from gobang.view.widgets.faces import FaceRow
from gobang.view.widgets.updating import set_text

_TILE = Proportions(17, 130, icon=68, is_bold=True, is_stacked=True)
_TO_A_ROW = 3


class OpponentsScreen(Form[OpponentChoice]):
    """The six levels and the Even match, who plays them, who goes first, and Start."""

    def build(self) -> None:
        px, choice = self.px, self.activity
        self.configure(takefocus=True)  # It stands for the opponents.
        self.begin(_("Choose your opponent"))
        self._terms = self.label(self.form, quiet=True)
        self._terms.grid(row=0, column=1, sticky="e")
        tiles = self.frame(self.form)
        tiles.grid(columnspan=2, sticky="ew")
        tiles.columnconfigure(tuple(range(_TO_A_ROW + 1)), weight=1, uniform="tiles")
        for index, level in enumerate(wording.LEVELS):
            look = Face(wording.level(level), "card", wording.level_in_a_word(level), str(level), (face, level))
            tile = self.option(tiles, look, _TILE, level, lambda: choice.level, choice.choose_level)
            row, column = (0, _TO_A_ROW) if level == EVEN_MATCH else divmod(index, _TO_A_ROW)
            tile.grid(row=row, column=column, rowspan=1 + (level == EVEN_MATCH), sticky="nsew", padx=px(3), pady=px(3))
        self._faces = FaceRow(self.form, self, choice.chooser())
        self._faces.grid(columnspan=2, sticky="w", padx=px(2), pady=(px(5), 0))
        order = {Colour.BLACK: _("I go first"), Colour.WHITE: _("I go second")}
        bottom, shape = self.last_row(), USUAL._replace(height=44)
        self.choice(bottom, order, lambda: choice.own_colour, choice.choose_colour, shape).pack(side="left", padx=px(3))
        self.button(bottom, "more_options", kind="link", shape=shape).pack(side="left", padx=px(4))
        self.end("start", bottom)

    def render(self) -> None:
        super().render()
        self._faces.render()
        set_text(self._terms, self.activity.terms())

    def handle_key(self, key: str, char: str) -> bool:
        """A digit chooses a level. So do the arrows, until Tab has gone to a button."""
        steps = {"←": -1, "→": 1, "↑": -_TO_A_ROW, "↓": _TO_A_ROW} if self.window.focus() is self else {}
        level = int(key) if key.isdecimal() else self.activity.choices.level + steps[key] if key in steps else 0
        if level in wording.LEVELS:
            self.window.act(lambda: self.activity.choose_level(level))
        return level in wording.LEVELS
