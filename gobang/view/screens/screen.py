"""The base of all screens, and the widgets that they share."""

from __future__ import annotations

import tkinter as tk
from functools import partial
from tkinter import ttk
from typing import Any, Callable, Generic, Mapping, Protocol, TypeVar

from gobang.controller.commands.catalogue import CATALOGUE
from gobang.controller.commands.table import CommandTable
from gobang.controller.shell.activity import Activity
from gobang.controller.shell.app import App
from gobang.i18n import _
from gobang.view.style import Style
from gobang.view.widgets.button import Button
from gobang.view.widgets.paragraph import Paragraph
from gobang.view.widgets.updating import set_text

A = TypeVar("A", bound=Activity)


def _label_style(on: str, quiet: bool) -> str:
    return f"{'Quiet.' if quiet else ''}{on}.TLabel"


class Host(Protocol):
    """What a screen needs of the window."""

    root: tk.Tk
    app: App
    style: Style

    def command(self, name: str) -> None: ...

    def press(self, key: str) -> bool: ...

    def act(self, action: Callable[[], object]) -> None: ...

    def focus(self) -> tk.Misc | None: ...


class Screen(ttk.Frame, Generic[A]):
    """Shows one activity. `build` makes the widgets, and `render` brings them up to date after each action."""

    card: tk.Widget  # It holds the answers, on the screens of activities that ask questions

    def __init__(self, window: Host, activity: A) -> None:
        super().__init__(window.root, style="Table.TFrame")
        self.window = window
        self.activity = activity
        self.style = window.style
        self.px = window.style.px
        self._buttons: list[tuple[str, ttk.Button]] = []
        self._choices: list[tuple[Callable[[], bool], str, ttk.Button]] = []
        self._pictures: list[tk.PhotoImage] = []
        self.build()

    def destroy(self) -> None:
        super().destroy()
        self._pictures.clear()  # Not left to the garbage collector, which may run on another thread than Tk's.

    def picture(self, draw: Callable[..., bytes], *arguments: object) -> tk.PhotoImage:
        self._pictures.append(self.style.picture(draw, *arguments))
        return self._pictures[-1]

    def build(self) -> None:
        raise NotImplementedError

    def render(self) -> None:
        self.commands = commands = CommandTable(self.window.app)
        for name, button in self._buttons:
            enabled, checked = commands.is_enabled(name), commands.is_checked(name)
            state = ["!disabled" if enabled else "disabled", "selected" if checked else "!selected"]
            if not button.instate(state):
                button.state(state)
                if CATALOGUE[name].is_switch:  # A dot too, so that nothing depends on colour alone.
                    set_text(button, ("• " if checked else "") + str(button["text"]).lstrip("• "))
        for is_chosen, text, button in self._choices:
            button.state(["selected" if is_chosen() else "!selected"])
            set_text(button, f"• {text}" if is_chosen() else text)

    def subject_of(self, command: str, button: ttk.Button) -> object:
        """What a command's button acts on now. The second half of a double click counts only if that has stayed."""
        return str(button["text"])

    def key_hint(self) -> str:
        """For the status line: the key of what most users want next, if that is not Enter."""
        return ""

    def take_focus(self) -> None:
        self.focus_set()

    def focus_field(self, name: str) -> None:
        """Go to the field for typing a `move`, a line of `chat` or a `comment`."""

    def handle_key(self, key: str, char: str) -> bool:
        """A key that moves about within this screen, before the commands see it."""
        return False

    def button(self, parent: tk.Misc, name: str, text: str = "", kind: str = "Plain") -> Button:
        """A button for a command. It is enabled when the command is."""
        button = Button(parent, text or _(CATALOGUE[name].label), partial(self.window.command, name), kind)
        button.subject = partial(self.subject_of, name, button)
        self._buttons.append((name, button))
        return button

    def row(self, parent: tk.Misc, *buttons: str | tuple[str, str], main: str = "") -> ttk.Frame:
        """Buttons that share a row, each a command's name or that and a shorter label."""
        frame = ttk.Frame(parent, style="Panel.TFrame")
        for column, entry in enumerate(buttons):
            name, text = (entry, "") if isinstance(entry, str) else entry
            self.button(frame, name, text, "Accent" if name == main else "Plain").grid(
                row=0, column=column, sticky="ew", padx=(self.px(4) if column else 0, 0)
            )
            frame.columnconfigure(column, weight=1)
        return frame

    def choice(
        self, parent: tk.Misc, options: Mapping[Any, str], current: Callable[[], object], choose: Callable[[Any], None]
    ) -> ttk.Frame:
        """A row of buttons, of which the one for the `current` value is lit and dotted."""
        frame = ttk.Frame(parent, style=parent["style"])
        for column, (value, text) in enumerate(options.items()):
            button = Button(frame, text, partial(self.window.act, partial(choose, value)))
            button.grid(row=0, column=column, sticky="ew", padx=(self.px(3) if column else 0, 0))
            frame.columnconfigure(column, weight=1)
            self._choices.append((partial(lambda value: current() == value, value), text, button))
        return frame

    def label(
        self, parent: tk.Misc, text: str = "", on: str = "Panel", quiet: bool = False, **options: Any
    ) -> ttk.Label:
        return ttk.Label(parent, text=text, style=_label_style(on, quiet), **options)

    def paragraph(
        self, parent: tk.Misc, length: int, text: str = "", on: str = "Panel", quiet: bool = False, **options: Any
    ) -> Paragraph:
        """A label whose lines are at most `length` pixels long."""
        paragraph = Paragraph(parent, _label_style(on, quiet), length, **options)
        paragraph.show(text)
        return paragraph

    def field(self, parent: tk.Misc, text: str, on_change: Callable[[str], object], width: int = 10) -> ttk.Entry:
        """A text field that hands each new content to `on_change`."""
        entry = ttk.Entry(parent, style="Field.TEntry", font=self.style.font(), width=width)
        entry.insert(0, text)

        def changed(content: str) -> bool:
            on_change(content)
            return True

        entry.configure(validate="key", validatecommand=(entry.register(changed), "%P"))
        return entry

    def scrollbar(self, parent: tk.Misc, widget: tk.Text | ttk.Treeview) -> ttk.Scrollbar:
        bar = ttk.Scrollbar(parent, style="Slim.Vertical.TScrollbar", command=widget.yview, takefocus=False)
        widget.configure(yscrollcommand=bar.set)
        return bar
