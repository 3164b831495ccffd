"""The card on which a screen says something or asks its question."""

from __future__ import annotations

import tkinter as tk
from typing import Any

from gobang.art import symbols
from gobang.art.theme import AMBER, GREEN, RED
from gobang.controller.shell.activity import Question
from gobang.controller.shell.display import Message, Tone
from gobang.i18n import _
from gobang.view.screens.screen import Screen
from gobang.view.widgets.button import SMALL, Proportions
from gobang.view.widgets.linked_text import LinkedText
from gobang.view.widgets.plate import Box
from gobang.view.widgets.updating import set_shown

_SIGNS = {
    Tone.GOOD: ("tick", GREEN),
    Tone.BAD: ("cross", RED),
    Tone.ERROR: ("warning", AMBER),
    Tone.DANGER: ("warning", RED),
}
_ANSWER = Proportions(text=16, height=40, is_bold=True)
_NOTHING = Message()


class Card(Box):
    """A box that shows a message, or the activity's question with its answers. It hides when there is neither."""

    def __init__(self, parent: tk.Misc, screen: Screen[Any], width: int) -> None:
        px = screen.px
        super().__init__(parent, screen.style)
        self._screen = screen
        self._room = width - px(24)
        self._asked: object = None
        self._sign: object = None
        self.columnconfigure((0, 1), weight=1, uniform="answers")
        top = screen.frame(self)
        top.grid(row=0, columnspan=2, sticky="ew")
        top.columnconfigure(1, weight=1)
        self.icon = screen.label(top)
        self.icon.grid(row=0, column=0, padx=(0, px(8)))
        self.text = LinkedText(top, screen, self._room)
        self.text.grid(row=0, column=1, sticky="ew")
        self.entry = screen.field(self, "", lambda text: setattr(screen.activity, "typed", text))
        self.entry.grid(row=1, columnspan=2, sticky="ew", pady=(px(6), 0))
        self.yes = screen.button(self, "yes", proportions=_ANSWER)
        self.no = screen.button(self, "no", proportions=_ANSWER)
        self.neither = screen.button(self, "withdraw", _("Cancel"), "link", SMALL)
        for button in (self.yes, self.no, self.neither):
            button.subject = lambda: self._asked
        self.yes.grid(row=2, column=0, sticky="ew", pady=(px(8), 0), padx=(0, px(3)))
        self.no.grid(row=2, column=1, sticky="ew", pady=(px(8), 0), padx=(px(3), 0))
        self.neither.grid(row=3, columnspan=2, sticky="ew", pady=(px(4), 0))

    def render(self, message: Message = _NOTHING) -> None:
        activity = self._screen.activity
        question = activity.question()
        if question:
            message = Message(question.text, medal=message.medal if question.wants_text else None)
        self._show_sign(message, is_question=question is not None)
        self.text.show(message.text, has_links=not question)
        set_shown(self, message.text)
        set_shown(self.yes, question)
        set_shown(self.no, question)
        set_shown(self.neither, activity.can_withdraw())
        set_shown(self.entry, question and question.wants_text)
        before = self._asked
        # A question that wants text counts as the same one when its words change, so that the typing is kept.
        self._asked = question and (question.wants_text or question.text)
        if question and self._asked != before:
            self._ask(question)

    def _show_sign(self, message: Message, is_question: bool) -> None:
        """Show the ring and the icon that go with a message's tone or medal, or with a question."""
        if self._sign == (message.tone, message.medal, is_question):
            return
        self._sign = message.tone, message.medal, is_question
        screen = self._screen
        background = self["background"]
        name, colour = _SIGNS.get(message.tone, ("", ""))
        self.ring(screen.style.theme.accent if is_question else colour)
        side = screen.px(56 if message.medal else 28)
        if message.medal:
            self.icon.configure(image=screen.picture(symbols.medal, message.medal, side, background))
        elif name:
            self.icon.configure(image=screen.picture(symbols.symbol, name, colour, side, background))
        has_icon = bool(message.medal or name)
        set_shown(self.icon, has_icon)
        icon_room = side + screen.px(8) if has_icon else 0
        self.text.wrap_at(self._room - icon_room)

    def _ask(self, question: Question) -> None:
        """Label the answers for a new question, and move the focus to them unless the question interrupts."""
        usual = self.no if question.is_final else self.yes
        for button, text in ((self.yes, question.yes), (self.no, question.no)):
            button.change(text=text, kind="accent" if button is usual else "plain")
        self.update_idletasks()  # Until they are laid out, the answers cannot take the focus.
        if question.wants_text:
            typed = self._screen.activity.typed
            self.entry.delete(0, "end")
            self.entry.insert(0, typed)
            self.entry.selection_range(0, "end")
            self.entry.focus_set()
        elif not question.interrupts:
            usual.focus_set()
        elif self._screen.window.focus() in self.children.values():  # The last question left the focus here.
            self._screen.take_focus()
