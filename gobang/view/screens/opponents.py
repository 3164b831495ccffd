"""The screen for choosing the computer's level."""

from __future__ import annotations

from gobang.art.faces import face
from gobang.controller.play.new_game import OpponentChoice
from gobang.controller.text import wording
from gobang.i18n import _
from gobang.model.board import Colour
from gobang.model.seats import EVEN_MATCH
from gobang.view.screens.form import Form
from gobang.view.widgets.button import USUAL, ButtonContent, Proportions
from gobang.view.widgets.updating import set_text
from gobang.view.widgets.who import WhoButton

_TILE = Proportions(text=17, height=130, icon=68, is_bold=True, is_stacked=True)
_TO_A_ROW = 3


class OpponentsScreen(Form[OpponentChoice]):
    """The screen before a game against the computer: the six levels and Even match, who plays, and who goes first."""

    def build(self) -> None:
        px = self.px
        choice = self.activity
        self.configure(takefocus=True)  # The screen takes the focus on behalf of the opponents' tiles.
        self.begin(_("Choose your opponent"))
        self._terms = self.label(self.form, quiet=True)
        self._terms.grid(row=0, column=1, sticky="e")
        tiles = self.frame(self.form)
        tiles.grid(columnspan=2, sticky="ew")
        tiles.columnconfigure(tuple(range(_TO_A_ROW + 1)), weight=1, uniform="tiles")
        for index, level in enumerate(wording.LEVELS):
            is_beaten = choice.has_beaten(level)
            detail = _("You have won here!") if is_beaten else wording.level_in_a_word(level)
            corner = "★" if is_beaten else str(level)
            content = ButtonContent(wording.level(level), "card", detail, right_text=corner, icon=(face, level))
            tile = self.option(tiles, content, _TILE, level, lambda: choice.level, choice.choose_level)
            if level == EVEN_MATCH:  # This tile stands beside both rows of levels.
                tile.grid(row=0, column=_TO_A_ROW, rowspan=2, sticky="nsew", padx=px(3), pady=px(3))
            else:
                row, column = divmod(index, _TO_A_ROW)
                tile.grid(row=row, column=column, sticky="nsew", padx=px(3), pady=px(3))
        who = WhoButton(self.form, self)
        who.show_face()
        who.grid(columnspan=2, sticky="w", padx=px(3), pady=(px(5), 0))
        order = {Colour.BLACK: _("I go first"), Colour.WHITE: _("I go second")}
        bottom = self.last_row()
        proportions = USUAL._replace(height=44)
        order_row = self.choice(bottom, order, lambda: choice.own_colour, choice.choose_colour, proportions)
        order_row.pack(side="left", padx=px(3))
        self.button(bottom, "more_options", kind="link", proportions=proportions).pack(side="left", padx=px(4))
        self.end("start", bottom)

    def render(self) -> None:
        super().render()
        set_text(self._terms, self.activity.terms())

    def handle_key(self, key: str, char: str) -> bool:
        """Choose a level by a digit, or by an arrow unless a button has the focus. Return whether the key did so."""
        steps = {"←": -1, "→": 1, "↑": -_TO_A_ROW, "↓": _TO_A_ROW}
        if key.isdecimal():
            level = int(key)
        elif key in steps and self.window.focus() is self:
            level = self.activity.choices.level + steps[key]
        else:
            return False
        if level not in wording.LEVELS:
            return False
        self.window.act(lambda: self.activity.choose_level(level))
        return True
