"""The main window: it shows the app's activity, and hands it the user's clicks and keys."""

from __future__ import annotations

import math
import tkinter as tk
from contextlib import suppress
from functools import partial
from tkinter import ttk
from types import TracebackType
from typing import Any, Callable

from gobang import right_of_way
from gobang.art.theme import Theme, high_contrast, theme_named
from gobang.controller.shell.app import App
from gobang.controller.shell.command_table import CommandTable
from gobang.controller.shell.sound import Sound
from gobang.controller.text import wording
from gobang.i18n import _, language
from gobang.model.text import shortened
from gobang.persistence.settings import Settings
from gobang.view import focus, system
from gobang.view.dialogs import TkDesktop
from gobang.view.input_filter import InputFilter
from gobang.view.keys import SHIFT, key_name, passes_through_a_field
from gobang.view.menu_bar import MenuBar
from gobang.view.placement import Placement
from gobang.view.retired import RetiredWidgets
from gobang.view.scaling import enlargement, screen_scale, window_scale
from gobang.view.screens.lookup import screen_class
from gobang.view.screens.screen import Screen
from gobang.view.style import PAINT_MS, Style
from gobang.view.widgets.button import Button
from gobang.view.widgets.notice_bar import NoticeBar
from gobang.view.widgets.status_line import StatusLine

_TIME_TO_NOTICE = 0.5  # For this many seconds, a question that came by itself cannot be answered with yes.
_DOUBLE_CLICK_REACH = 8  # The two presses of a double click lie less than this far apart.
_LONGEST_STATUS = 200
_TIDY_AFTER_MS = 500  # The data folder is looked over once the menu and its pictures are there.
_RESIZE_PAUSE_MS = 150  # The text follows the window's size once the dragging pauses.


def _raise_tcl_error(message: str) -> None:
    """Raise an error from one of Tk's own scripts, so that it is handled like any other and not in Tk's dialog."""
    raise tk.TclError(message)


class Window:
    """The main window, which shows the screen of the app's activity and passes input on to it.

    It renders after every action, and polls only while a background task is under way.
    """

    screen: Screen[Any]
    status: StatusLine
    notice_bar: NoticeBar

    def __init__(self, root: tk.Tk, app: App, scale: float | None = None) -> None:
        self.root = root
        self.app = app
        self._screen_scale = scale or screen_scale(root)
        self.style = Style(root, self._screen_scale)
        wording.write_points_in_capitals(True)
        app.desktop = TkDesktop(root, lambda name: self.screen.focus_field(name))
        app.sound = Sound(app)
        self._look: object = None  # The language, theme, scales and board settings that the widgets were built for.
        self._menu_bar = MenuBar(self)
        self._retired = RetiredWidgets(root)
        self._full_screen = False
        self._unread_until = 0.0
        self._timer: str | None = None
        self._resize_timer = ""
        self._paint_timer = ""
        self.input_filter = InputFilter(root, self.style.px(_DOUBLE_CLICK_REACH), self._key, self._use_keyboard)
        root.report_callback_exception = self._unexpected
        root.tk.call("interp", "alias", "", "bgerror", "", root.register(_raise_tcl_error))
        root.protocol("WM_DELETE_WINDOW", partial(self.command, "exit"))
        root.protocol("WM_SAVE_YOURSELF", self.checkpoint)  # Windows is about to shut down or log off.
        root.bind("<Key>", self._key)
        root.bind("<ButtonPress-1>", self._press)
        root.bind("<Expose>", self._exposed)
        root.bindtags(("Window", *root.bindtags()))  # The root's own tag would hear every widget inside it too.
        root.bind_class("Window", "<Configure>", self._resized)
        root.bind_class("Window", "<Map>", lambda event: self._come_in_sight(True))
        root.bind_class("Window", "<Unmap>", lambda event: self._come_in_sight(False))
        root.columnconfigure(0, weight=1)
        root.rowconfigure(1, weight=1)
        root.grid_propagate(False)
        self._placement = Placement(root, self.style.px, app.settings)
        self._size = self._placement.size
        app.sound.follow_settings()
        self.refresh()
        self._placement.show()

    def command(self, name: str) -> None:
        """Run a command by name and refresh. A yes to a question that has only just appeared is ignored."""
        if name in ("yes", "agree") and self.app.clock() < self._unread_until:
            return
        self.act(partial(CommandTable(self.app).run, name))

    def press(self, key: str) -> bool:
        """Run the command that this key has now, and return whether there is one."""
        name = CommandTable(self.app).for_key(key)
        if name:
            self.command(name)
        return name is not None

    def act(self, action: Callable[[], object]) -> None:
        """Have the app perform an action, and then refresh the window. Searches and saves wait until it is painted."""
        right_of_way.claim()
        self.app.perform(action)
        self._refresh_undisturbed()

    def _refresh_undisturbed(self) -> None:
        """Refresh the window while the other threads wait. They would slow it, and any input that is next in line."""
        right_of_way.claim()
        self.refresh()
        if self.app.running:
            self.input_filter.claim_until_idle()

    def checkpoint(self) -> None:
        """Put everything on disk, since the program may be ended at any moment."""
        self.app.change_settings(**self._placement.settings())
        self.app.checkpoint()
        self.app.store.drain()

    def terminate(self) -> None:
        """Close the window without asking anything. Unsaved edits stay as a draft."""
        if self.app.running:
            self.app.running = False
            self._close()

    def focus(self) -> tk.Misc | None:
        """Return the widget that has the focus within the window, or None if that is an open menu on X11."""
        try:
            return self.root.focus_lastfor()
        except KeyError:  # tkinter has no object for such a menu.
            return None

    def refresh(self) -> None:
        """Bring the window up to date with the app, or close it if the app has stopped running."""
        app = self.app
        if not app.running:
            self._close()
            return
        settings = app.settings
        scale = window_scale(self._screen_scale, *self._size, settings.large_text)
        text_growth = enlargement(self._screen_scale, *self._size) if settings.large_text else 1.0
        theme = self._theme()
        board = (settings.in_squares, settings.coordinates, settings.casual_coordinates, settings.stones)
        look = (language(), theme, scale, text_growth, board)
        self.style.has_motion = settings.motion
        self.style.stone_set = settings.stones
        if self._full_screen != settings.full_screen:
            self._full_screen = settings.full_screen
            self.root.attributes("-fullscreen", settings.full_screen)
        if self._look != look:
            self._build_frame(theme, scale, text_growth)
            self._look = look
        elif self.screen.activity is not app.activity:
            self.style.first_paint_is_done()  # Otherwise the waiting calls would keep alive each screen left early.
            self._retired.add(self.screen)
            self._build_screen()
        else:
            self.screen.render()
        if focus.is_lost(self.focus()) and not self._answers_have_the_focus():
            self.screen.take_focus()
        status = wording.joined(self._status_text(), app.status_suffix)
        self.status.show(shortened(status, _LONGEST_STATUS))
        self.notice_bar.render()
        self._schedule()

    def _theme(self) -> Theme:
        """Return the theme to show. The system's high contrast replaces the default theme, but not a chosen one."""
        settings = self.app.settings
        colours = system.high_contrast_colours() if settings.theme == Settings().theme else None
        theme = high_contrast(*colours) if colours else theme_named(settings.theme, settings.colour)
        return theme.strengthened() if settings.large_text else theme

    def follow_size(self) -> None:
        self._resize_timer = ""
        self._size = self.root.winfo_width(), self.root.winfo_height()
        self.refresh()

    def _exposed(self, event: object) -> None:
        """Restart the wait for the first paint, which is over once Tk is idle and nothing is exposed for a moment."""

        def wait() -> None:
            self._paint_timer = self.root.after(PAINT_MS, self._painted)

        if self._paint_timer:
            self.root.after_cancel(self._paint_timer)
        self._paint_timer = self.root.after_idle(wait)

    def _painted(self) -> None:
        self.root.unbind("<Expose>")
        self.style.first_paint_is_done()
        self._paint_timer = self.root.after(_TIDY_AFTER_MS, self._tidy)

    def _tidy(self) -> None:
        self.app.store.tidy()
        self._schedule()

    def _come_in_sight(self, is_in_sight: bool) -> None:
        if self.app.running and is_in_sight != self.app.is_in_sight:
            self.app.is_in_sight = is_in_sight
            self._schedule()

    def _resized(self, event: tk.Event[tk.Misc]) -> None:
        if self._resize_timer:
            self.root.after_cancel(self._resize_timer)
        is_new = (event.width, event.height) != self._size
        self._resize_timer = self.root.after(_RESIZE_PAUSE_MS, self.follow_size) if is_new else ""

    def _use_keyboard(self, uses_keyboard: bool) -> None:
        if uses_keyboard != self.style.uses_keyboard:
            self.style.uses_keyboard = uses_keyboard
            focused = self.focus()
            if isinstance(focused, Button):
                focused.repaint()
            self.screen.render()
            self.root.update_idletasks()  # This very key may be a Tab to the field that has just appeared.

    def _status_text(self) -> str:
        question = self.app.activity.question()
        if self.app.brief_status:
            return self.app.brief_status
        if not question or question.wants_text:
            key_hint = self.screen.key_hint() if self.style.uses_keyboard else ""
            return wording.joined(self.app.activity.status(), key_hint)
        if question.interrupts:
            return _("Click an answer, or go to it with Tab and press Enter")
        return _("Click an answer, or choose it with ← → and press Enter")

    def _build_frame(self, theme: Theme, scale: float, text_growth: float) -> None:
        """Build the notice bar, the status and the screen afresh in a new look, keeping what was being typed."""
        root = self.root
        style = self.style
        is_same_activity = self._look and self.screen.activity is self.app.activity
        unsent = self.screen.unsent_text() if is_same_activity else {}
        if self._look:
            for widget in (self.notice_bar, self.status, self.screen):
                self._retired.add(widget)
        style.apply(theme, scale, text_growth)
        root.title(_("Gobang"))
        self._menu_bar.apply_style()
        self.notice_bar = NoticeBar(self)
        self.notice_bar.grid(row=0, sticky="ew")
        self.status = StatusLine(style)
        self.status.grid(row=2, sticky="ew")
        self._build_screen()
        for field, text in unsent.items():
            self.screen.focus_field(field, text)

    def _build_screen(self) -> None:
        self.screen = screen_class(self.app.activity.screen)(self, self.app.activity)
        self.screen.grid(row=1, sticky="nsew")
        self.screen.render()
        if self.root.winfo_ismapped():  # Only a widget that is laid out takes the focus, and the next key may be here.
            self.root.update_idletasks()
        if not self._answers_have_the_focus():
            self.screen.take_focus()

    def _answers_have_the_focus(self) -> bool:
        question = self.app.activity.question()
        return question is not None and not question.interrupts

    def _press(self, event: tk.Event[tk.Misc]) -> None:
        if isinstance(self.focus(), Button) and not self._answers_have_the_focus():
            self.screen.take_focus()

    def _key(self, event: tk.Event[tk.Misc]) -> str | None:
        key = key_name(event.keysym, event.char, int(event.state))
        widget = event.widget
        if isinstance(widget, (str, tk.Menu)):
            return None
        if self.screen.handle_key(key, event.char) or self._move_focus(widget, key, int(event.state)):
            return "break"
        if isinstance(widget, ttk.Entry) and not passes_through_a_field(key):
            return None
        return "break" if self.press(key) else None

    def _move_focus(self, widget: tk.Misc, key: str, modifiers: int) -> bool:
        """Move the focus for an arrow key, and return whether the key was used.

        While there is a question, Tab is handled here too, and both keep to the question's answers.
        """
        if not self.app.activity.question():
            return focus.follow_arrow(widget, self.screen, key)
        if key == "Tab":
            focus.cycle(widget, self.screen.card, -1 if modifiers & SHIFT else 1)
            return True
        return focus.follow_arrow(widget, self.screen.card, key)

    def _schedule(self) -> None:
        """Set the timer for the next poll, or leave none if no background task is under way."""
        if self._timer:
            self.root.after_cancel(self._timer)
        wait = self.app.wait_time()
        self._timer = None if wait is None else self.root.after(math.ceil(1000 * wait), self._poll)

    def _poll(self) -> None:
        self._timer = None
        before = self._question()
        if self.app.poll():
            if self._question() not in ("", before):  # A click or Enter under way was not meant for a new question.
                self._unread_until = self.app.clock() + _TIME_TO_NOTICE
            self._refresh_undisturbed()
        else:
            self._schedule()

    def _question(self) -> str:
        question = self.app.activity.question()
        return question.text if question and not question.wants_text else ""

    def _unexpected(self, kind: type[BaseException], error: BaseException, trace: TracebackType | None) -> None:
        """Handle an exception from a Tk callback: log it, show a notice, save, and carry on."""
        import traceback

        app = self.app
        app.store.log("".join(traceback.format_exception(kind, error, trace)))
        if not app.running:
            return
        app.notify(_("Something went wrong. The details are in {path}").format(path=app.store.error_log.path))
        # The error may come again in any of these steps. If it left this handler, it would end the main loop.
        for step in (app.checkpoint, self.refresh, self.notice_bar.render, self._schedule):
            with suppress(Exception):
                step()

    def _close(self) -> None:
        for timer in filter(None, (self._timer, self._resize_timer, self._paint_timer)):
            self.root.after_cancel(timer)
        self.input_filter.close()
        wording.write_points_in_capitals(False)
        self.app.change_settings(**self._placement.settings())
        system.leave_clipboard_behind()
        self.root.withdraw()  # A slow disk may take a while over the last writes.
        self.app.close()
        self._retired.stop()
        self.root.destroy()
