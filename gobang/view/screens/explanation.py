"""The screen that explains a term."""

from __future__ import annotations

from gobang.controller.learn.explanation import TermExplanation
from gobang.view.screens.form import Form
from gobang.view.widgets.board import BoardCanvas
from gobang.view.widgets.button import LARGE, Proportions

_DIAGRAM = 300


class ExplanationScreen(Form[TermExplanation]):
    """The screen with a term's diagram beside its meaning."""

    def build(self) -> None:
        px = self.px
        explanation = self.activity
        self.begin(explanation.title())
        diagram = BoardCanvas(self.form, self.style, side=px(_DIAGRAM))
        diagram.show(explanation.scene())
        diagram.grid(row=1, column=0)
        meaning = self.paragraph(self.form, px(400), explanation.text(), font=self.style.font(22))
        meaning.grid(row=1, column=1, sticky="w", padx=(px(24), 0))
        row = self.last_row()
        self.button(row, "back", kind="accent", proportions=LARGE).pack(side="right", ipadx=px(40))
        if explanation.commands()["take_lesson"].enabled:
            lesson = self.button(row, "take_lesson", proportions=Proportions(height=LARGE.height))
            lesson.pack(side="right", padx=px(6))
