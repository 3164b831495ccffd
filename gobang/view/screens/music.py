"""The screen of the music player."""

from __future__ import annotations

import tkinter as tk
from functools import partial
from pathlib import Path
from tkinter import ttk

from gobang.controller.home.music_player import MusicPlayer
from gobang.i18n import _
from gobang.view.drag_scrolling import DragScrolling
from gobang.view.screens.form import Form
from gobang.view.widgets.plate import Box
from gobang.view.widgets.slider import Slider
from gobang.view.widgets.updating import add_row, set_text

_FULL_VOLUME = 100


class MusicScreen(Form[MusicPlayer]):
    """The screen of the music player: the tracks, the volume and the sound buttons. A click or Enter plays a track."""

    def build(self) -> None:
        self._tracks: list[Path] = []
        self._playing: Path | None = None
        self.begin(_("Music"))
        self._build_list().grid(columnspan=2, sticky="ew", pady=(0, self.px(4)))
        self.add(" ", self.row(self.form, "next_track", "shuffle"))
        self.add(_("Play from"), self.row(self.form, "music_files", "music_folder", "own_music"))
        volume = self.frame(self.form)
        self.slider = Slider(
            volume, self.style, lambda level: self.window.act(partial(self.activity.set_volume, level))
        )
        self._percent = self.label(volume, width=5, anchor="center")
        buttons = self.row(volume, "muted", "effects")
        buttons.pack(side="right")
        self._percent.pack(side="right")
        self.slider.pack(fill="x", expand=True)
        self.add(_("Volume"), volume)
        self._play_or_stop = self.end("music")

    def render(self) -> None:
        super().render()
        app = self.window.app
        player = self.activity
        self._play_or_stop.change(text=_("Stop music") if app.settings.music else _("Play music"), chosen=False)
        self.slider.show(app.settings.volume, _FULL_VOLUME)
        set_text(self._percent, f"{app.settings.volume}%")
        tracks = player.tracks()
        playing = player.playing()
        if tracks != self._tracks:
            self._tracks = tracks
            self._playing = None
            self.table.delete(*self.table.get_children())
            for index, track in enumerate(tracks):
                add_row(self.table, index, [str(index + 1), player.title_of(track)])
        if playing != self._playing and playing in tracks:
            if self._playing:
                previous_row = tracks.index(self._playing)
                self.table.set(previous_row, 0, previous_row + 1)
            self._playing = playing
            row = tracks.index(playing)
            self.table.set(row, 0, "♪")
            self.table.selection_set(row)
            self.table.focus(row)
            self.table.see(row)

    def take_focus(self) -> None:
        self._play_or_stop.focus_set()

    def handle_key(self, key: str, char: str) -> bool:
        is_on_a_track = key == "Enter" and self.window.focus() is self.table
        if is_on_a_track:
            self._play(self.table.focus())
        return is_on_a_track

    def _build_list(self) -> tk.Widget:
        box = Box(self.form, self.style, padding=6)
        self.table = ttk.Treeview(box, style="Games.Treeview", show="", selectmode="browse", columns=[0, 1], height=6)
        self.table.column(0, width=self.px(48), stretch=False, anchor="center")
        self.scrollbar(box, self.table).pack(side="right", fill="y")
        self._dragging = DragScrolling(self.table)
        self.table.pack(fill="both", expand=True)
        self.table.bind("<ButtonRelease-1>", self._released)
        self.table.bind("<Double-1>", "break")
        self.table.bind("<FocusIn>", self._mark_a_track)
        box.show_focus_of(self.table)
        return box

    def _released(self, event: tk.Event[tk.Misc]) -> None:
        if not self._dragging.is_scrolling:
            self._play(self.table.identify_row(event.y))

    def _mark_a_track(self, event: object) -> None:
        if self._tracks:
            self.table.focus(self.table.focus() or 0)
            self.table.selection_set(self.table.focus())

    def _play(self, row: str) -> None:
        if row:
            self.window.act(partial(self.activity.choose, self._tracks[int(row)]))
