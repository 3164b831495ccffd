"""The screen for adding or editing a player."""

from __future__ import annotations

from functools import partial

from gobang.art.portraits import portrait
from gobang.controller.players.editor import PlayerEditor
from gobang.i18n import _
from gobang.model.players import FACES
from gobang.view.screens.form import Form
from gobang.view.widgets.button import LARGE, ButtonContent, Proportions
from gobang.view.widgets.card import Card
from gobang.view.widgets.updating import set_shown

_ACROSS = 6
_FACE_BUTTON = Proportions(height=78, icon=66)


class EditorScreen(Form[PlayerEditor]):
    """The form for a player's name, face and own help settings. A question takes the place of its buttons."""

    card: Card

    def build(self) -> None:
        px = self.px
        editor = self.activity
        self.begin(_("Name, face and help") if editor.original else _("Pick a face"))
        faces = self.frame(self.form)
        faces.columnconfigure(tuple(range(_ACROSS)), weight=1, uniform="faces")
        for index, name in enumerate(FACES):
            content = ButtonContent("", "card", icon=(portrait, name))
            button = self.option(faces, content, _FACE_BUTTON, name, lambda: editor.draft.face, self._choose_face)
            row, column = divmod(index, _ACROSS)
            button.grid(row=row, column=column, sticky="ew", padx=px(2), pady=px(2))
        self.add(_("Face"), faces)
        self._name_field = self.field(
            self.form, editor.draft.name, lambda text: self.window.act(partial(editor.change, "name", text))
        )
        self.add(_("Name"), self._name_field)
        self.add(_("Own help"), self.row(self.form, "own_warnings", "own_confirm"))
        self._bottom = self.last_row()
        if editor.original:
            for name in ("merge", "remove"):
                button = self.button(self._bottom, name, proportions=Proportions(height=LARGE.height))
                button.pack(side="left", padx=(0, px(6)))
        self.end("save_player", self._bottom)
        self.card = Card(self.form, self, px(736))
        self.card.grid(columnspan=2, sticky="ew", pady=(px(8), 0))

    def render(self) -> None:
        super().render()
        self.card.render()
        set_shown(self._bottom, not self.activity.question())

    def take_focus(self) -> None:
        self._name_field.focus_set()
        if not self.activity.original:
            self._name_field.selection_range(0, "end")  # Typing replaces the suggested name.

    def _choose_face(self, face: str) -> None:
        self.activity.choose_face(face)
        name = self.activity.draft.name
        if name != self._name_field.get():
            self._name_field.delete(0, "end")
            self._name_field.insert(0, name)
            self._name_field.selection_range(0, "end")
