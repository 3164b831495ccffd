"""The base of all screens, and the widgets that they share."""

from __future__ import annotations

import tkinter as tk
from functools import partial
from tkinter import ttk
from typing import Any, Callable, Generic, Mapping, Protocol, Sequence, TypeVar

from gobang.controller.shell.activity import Activity
from gobang.controller.shell.app import App
from gobang.controller.shell.catalogue import CATALOGUE
from gobang.controller.shell.command_table import CommandTable
from gobang.i18n import _
from gobang.view.style import Style
from gobang.view.widgets.button import SMALL, USUAL, Button, ButtonContent, Icon, Kind, Proportions
from gobang.view.widgets.paragraph import Paragraph

A = TypeVar("A", bound=Activity)


class Host(Protocol):
    """The part of the window that a screen may use. `Window` implements it."""

    root: tk.Tk
    app: App
    style: Style

    def command(self, name: str) -> None: ...

    def press(self, key: str) -> bool: ...

    def act(self, action: Callable[[], object]) -> None: ...

    def focus(self) -> tk.Misc | None: ...


class Screen(tk.Frame, Generic[A]):
    """The widgets of one activity. `build` makes them, and `render` brings them up to date after each action."""

    card: tk.Widget  # The card that holds a question's answers. Only screens whose activity asks questions have one.

    def __init__(self, window: Host, activity: A) -> None:
        super().__init__(window.root, background=window.style.theme.table)
        self.window = window
        self.activity = activity
        self.style = window.style
        self.px = window.style.px
        self._buttons: list[tuple[str, Button]] = []
        self._choices: list[tuple[Callable[[], object], object, Button]] = []
        self._pictures: dict[str, tk.PhotoImage] = {}
        self.build()

    def destroy(self) -> None:
        super().destroy()
        self._pictures.clear()  # Free the pictures now: the garbage collector may run on another thread than Tk's.

    def picture(self, draw: Callable[..., bytes], *arguments: object) -> tk.PhotoImage:
        """Return a picture as `Style.picture` does, and keep it alive for as long as the screen is."""
        picture = self.style.picture(draw, *arguments)
        return self._pictures.setdefault(str(picture), picture)

    def build(self) -> None:
        raise NotImplementedError

    def render(self) -> None:
        commands = CommandTable(self.window.app)
        self.commands = commands
        for name, button in self._buttons:
            button.change(enabled=commands.is_enabled(name), chosen=commands.is_checked(name))
        for current, value, button in self._choices:
            button.change(chosen=current() == value)

    def subject_of(self, command: str, button: Button) -> object:
        """Return what a command's button acts on now. A double click's second half counts only if that is unchanged."""
        return button.content.text

    def key_hint(self) -> str:
        """Return a hint for the status that names the key for what most users want next, or "" if that is Enter."""
        return ""

    def take_focus(self) -> None:
        self.focus_set()

    def focus_field(self, name: str, text: str = "") -> None:
        """Give the focus to the field named "move", "chat" or "comment", and put `text` back into it."""

    def unsent_text(self) -> dict[str, str]:
        """Return the text that is being typed, by field name, to carry over when the screen is built afresh."""
        return {}

    def handle_key(self, key: str, char: str) -> bool:
        """Act on a key before the commands see it, and return whether the screen used it."""
        return False

    def frame(self, parent: tk.Misc, **options: Any) -> tk.Frame:
        return tk.Frame(parent, background=parent["background"], **options)

    def button(
        self,
        parent: tk.Misc,
        name: str,
        text: str | None = None,
        kind: Kind = "plain",
        proportions: Proportions = USUAL,
        icon: Icon = "",
        behind: str = "",
    ) -> Button:
        """Return a button that runs the command `name`, and is enabled and lit as that command is."""
        label = _(CATALOGUE[name].label) if text is None else text
        content = ButtonContent(label, kind, icon=icon)
        button = Button(parent, self.style, content, partial(self.window.command, name), proportions, behind)
        button.subject = partial(self.subject_of, name, button)
        self._buttons.append((name, button))
        return button

    def side_by_side(self, buttons: Sequence[Button], gap: float = 5) -> None:
        """Lay buttons out in one row, sharing their parent's width in proportion to the width that each needs."""
        for column, button in enumerate(buttons):
            button.grid(row=0, column=column, sticky="nsew", padx=(self.px(gap) if column else 0, 0))
            button.master.columnconfigure(column, weight=button.winfo_reqwidth())

    def row(self, parent: tk.Misc, *names: str) -> tk.Frame:
        """Return a frame with a button for each of the named commands, side by side."""
        frame = self.frame(parent)
        self.side_by_side([self.button(frame, name) for name in names])
        return frame

    def option(
        self,
        parent: tk.Misc,
        content: ButtonContent,
        proportions: Proportions,
        value: object,
        current: Callable[[], object],
        choose: Callable[[Any], None],
    ) -> Button:
        """Return a button that calls `choose` with `value`, and is lit while `current` returns that value."""
        button = Button(parent, self.style, content, partial(self.window.act, partial(choose, value)), proportions)
        self._choices.append((current, value, button))
        return button

    def choice(
        self,
        parent: tk.Misc,
        options: Mapping[Any, str],
        current: Callable[[], object],
        choose: Callable[[Any], None],
        proportions: Proportions = SMALL,
    ) -> tk.Frame:
        """Return a frame with a row of `option` buttons. `options` maps each value to its label."""
        frame = self.frame(parent)
        buttons = []
        for value, text in options.items():
            buttons.append(self.option(frame, ButtonContent(text), proportions, value, current, choose))
        self.side_by_side(buttons, gap=3)
        return frame

    def title(self, parent: tk.Misc, text: str) -> tk.Label:
        return self.label(parent, text, font=self.style.font(22, bold=True))

    def label(self, parent: tk.Misc, text: str = "", quiet: bool = False, **options: Any) -> tk.Label:
        return tk.Label(parent, text=text, **self._text_options(parent, quiet, options))

    def paragraph(self, parent: tk.Misc, length: int, text: str = "", quiet: bool = False, **options: Any) -> Paragraph:
        """Return a label whose lines are at most `length` pixels long."""
        paragraph = Paragraph(parent, length, **self._text_options(parent, quiet, options))
        paragraph.show(text)
        return paragraph

    def _text_options(self, parent: tk.Misc, quiet: bool, options: dict[str, Any]) -> dict[str, Any]:
        theme = self.style.theme
        colours = {"background": parent["background"], "foreground": theme.quiet if quiet else theme.text}
        layout = {"anchor": "w", "justify": "left", "padx": 0, "pady": 0, "borderwidth": 0}
        return {**colours, **layout, "font": self.style.font(13 if quiet else 15), **options}

    def field(self, parent: tk.Misc, text: str, on_change: Callable[[str], object], width: int = 10) -> ttk.Entry:
        """Return a text field that hands each new content to `on_change`."""
        entry = ttk.Entry(parent, style="Field.TEntry", font=self.style.font(), width=width)
        entry.insert(0, text)

        def changed(content: str) -> bool:
            on_change(content)
            return True

        entry.configure(validate="key", validatecommand=(entry.register(changed), "%P"))
        return entry

    def scrollbar(self, parent: tk.Misc, widget: tk.Text | ttk.Treeview) -> ttk.Scrollbar:
        behind = "Table" if parent["background"] == self.style.theme.table else "Panel"
        bar = ttk.Scrollbar(parent, style=f"{behind}.Vertical.TScrollbar", command=widget.yview, takefocus=False)
        widget.configure(yscrollcommand=bar.set)
        return bar
