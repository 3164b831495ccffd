"""A player's name, face and help."""

from __future__ import annotations

from functools import partial

from gobang.art.portraits import portrait
from gobang.controller.players.editor import PlayerEditor
from gobang.i18n import _
from gobang.model.players import FACES
from gobang.view.screens.form import Form
from gobang.view.widgets.button import LARGE, Face, Proportions
from gobang.view.widgets.card import Card
from gobang.view.widgets.updating import set_shown

_ACROSS = 6


class EditorScreen(Form[PlayerEditor]):
    """A question takes the place of its buttons."""

    card: Card

    def build(self) -> None:
        px, editor = self.px, self.activity
        self.begin(_("Name, face and help") if editor.original else _("New player"))
        self._name = self.field(
            self.form, editor.draft.name, lambda text: self.window.act(partial(editor.change, "name", text))
        )
        self.add(_("Name"), self._name)
        faces, choose = self.frame(self.form), partial(editor.change, "face")
        faces.columnconfigure(tuple(range(_ACROSS)), weight=1, uniform="faces")
        for index, name in enumerate(FACES):
            look = Face("", "card", icon=(portrait, name))
            button = self.option(faces, look, Proportions(height=78, icon=66), name, lambda: editor.draft.face, choose)
            button.grid(row=index // _ACROSS, column=index % _ACROSS, sticky="ew", padx=px(2), pady=px(2))
        self.add(_("Face"), faces)
        self.add(_("Own help"), self.row(self.form, "own_warnings", "own_confirm"))
        self._bottom = self.last_row()
        for name in ("merge", "remove") if editor.original else ():
            self.button(self._bottom, name, shape=Proportions(height=LARGE.height)).pack(side="left", padx=(0, px(6)))
        self.end("save_player", self._bottom)
        self.card = Card(self.form, self, px(736))
        self.card.grid(columnspan=2, sticky="ew", pady=(px(8), 0))

    def render(self) -> None:
        super().render()
        self.card.render()
        set_shown(self._bottom, not self.activity.question())

    def take_focus(self) -> None:
        self._name.focus_set()
