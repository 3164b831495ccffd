"""The system's file and colour dialogs, the clipboard and the browser.

A dialog opens over the game's window, and its module is imported only then.
"""

from __future__ import annotations

import sys
import tkinter as tk
from pathlib import Path
from typing import Any, Callable, Sequence

from gobang import windows
from gobang.art import png
from gobang.i18n import _, language
from gobang.view import system
from gobang.view.input_filter import POPUP_CLOSED

_ADAPT_DIALOGS = """
    msgcat::mclocale %s
    auto_load ::tk::dialog::file::
    set ::tk::dialog::file::showHiddenBtn 1
    set ::tk::dialog::file::showHiddenVar 0
"""


class TkDesktop:
    """The app's access to the desktop through Tk: dialogs, the clipboard and the browser."""

    def __init__(self, root: tk.Tk, focus_field: Callable[[str], None]) -> None:
        self._root = root
        self._focus_field = focus_field

    def focus_field(self, name: str) -> None:
        self._focus_field(name)

    def read_clipboard(self) -> str:
        try:
            return self._root.clipboard_get()
        except tk.TclError:  # The clipboard is empty, or holds no text.
            return ""

    def write_clipboard(self, text: str) -> None:
        self._root.clipboard_clear()
        self._root.clipboard_append(text)

    def copy_picture(self, rows: Sequence[bytes]) -> None:
        """Put a picture of RGBA rows on the clipboard."""
        self._root.clipboard_clear()
        if sys.platform == "win32":
            system.copy_bitmap(self._root, rows)
        else:
            data = png.encode(len(rows[0]) // 4, rows, level=6)
            self._root.tk.call("clipboard", "append", "-type", "image/png", "--", data)

    def typeset(self, text: str, pixels: int) -> Sequence[bytes]:
        from gobang.view.typesetting import typeset

        rarest = max((char for char in text if char.isalpha() and char <= "\uffff"), default="x")
        return typeset(text, pixels, str(self._root.tk.call("font", "actual", "TkDefaultFont", "-family", rarest)))

    def choose_file_to_open(self, extensions: Sequence[str] = ()) -> Path | None:
        """Ask for a file with one of these extensions, or by default for a file of games."""
        from gobang.formats.registry import READABLE

        title = extensions[0][1:].upper() if extensions else _("Games")
        return self._path("askopenfilename", filetypes=_kinds(title, " ".join(extensions or READABLE)))

    def choose_file_to_save(self, name: str, extensions: Sequence[str], folder: Path | None = None) -> Path | None:
        """Ask where to save a file, and return the path, or None if cancelled. The first extension is the default."""
        kinds = [(extension[1:].upper(), extension) for extension in extensions]
        path = self._path(
            "asksaveasfilename", initialdir=folder, initialfile=name, defaultextension=extensions[0], filetypes=kinds
        )
        if path is None:
            return None
        # Windows appends the selected type's extension to one that it does not know, so take that off again.
        # If the typed name exists, keep the longer one: the dialog has not asked about replacing that file.
        typed = path.with_suffix("")
        if typed.suffix.lower() in extensions and not typed.exists():
            return typed
        return path

    def choose_program(self) -> Path | None:
        kinds = [(_("Programs"), ".exe" if sys.platform == "win32" else "*")]
        return self._path("askopenfilename", title=_("Choose a Gomocup engine"), filetypes=kinds)

    def choose_music(self) -> list[Path]:
        names = self._ask("askopenfilenames", filetypes=_kinds(_("Music"), ".mp3 .wav .flac .ogg"))
        return [Path(name) for name in names or ()]

    def choose_folder(self) -> Path | None:
        return self._path("askdirectory", mustexist=True)

    def choose_colour(self, current: str) -> str | None:
        from tkinter import colorchooser

        self._adapt()
        chosen = colorchooser.askcolor(current, parent=self._root)[0]
        self._root.event_generate(POPUP_CLOSED)
        return "#" + bytes(map(int, chosen)).hex() if chosen else None

    def open_in_browser(self, address: str) -> bool:
        """Open a web address or a file's path in the browser, and return whether that worked.

        Windows is given the path itself, since it does not decode a file's URI.
        """
        import webbrowser

        if "://" not in address and sys.platform != "win32":
            address = Path(address).as_uri()
        with windows.own_libraries_hidden():
            return webbrowser.open(address)

    def _ask(self, dialog: str, **options: Any) -> Any:
        from tkinter import filedialog

        self._adapt()
        answer = getattr(filedialog, dialog)(parent=self._root, **options)
        self._root.event_generate(POPUP_CLOSED)
        return answer

    def _adapt(self) -> None:
        """Make the dialogs that Tk draws itself, on X11, use the game's language and leave out hidden files."""
        if self._root.tk.call("tk", "windowingsystem") == "x11":
            self._root.tk.eval(_ADAPT_DIALOGS % ("zh_cn" if language() == "zh" else "en"))

    def _path(self, dialog: str, **options: Any) -> Path | None:
        name = self._ask(dialog, **options)
        return Path(name) if name else None


def _kinds(title: str, extensions: str) -> list[tuple[str, str]]:
    """Return a dialog's file types: these extensions, in either case, and then all files."""
    return [
        (title, extensions if sys.platform == "win32" else f"{extensions} {extensions.upper()}"),
        (_("All files"), "*"),
    ]
