"""The list of saved games, and continuing an unfinished one."""

from __future__ import annotations

import time
from typing import Sequence

from gobang.art.symbols import miniature
from gobang.controller.lists.game_list import Column, GameList
from gobang.controller.lists.glimpse import final_position
from gobang.controller.play.activity import Play
from gobang.controller.play.autosave import today
from gobang.controller.play.event_game import EventGame
from gobang.controller.shell.activity import Question
from gobang.controller.shell.app import App
from gobang.controller.shell.handler import Handler, Handlers
from gobang.controller.story.replay import Replay
from gobang.controller.text import wording
from gobang.i18n import _
from gobang.model.board import Colour
from gobang.model.record import Record
from gobang.model.text import clean_name
from gobang.persistence.save_list import UNFINISHED, Summary
from gobang.persistence.saved_game import to_record

_WOOD = "#b9853f"  # A miniature's board colour, on which black and white stones show however small they are.
_NANOSECONDS_PER_SECOND = 10**9


class SavedGames(GameList[Summary]):
    """The list of saved games, the last played first. An unfinished game is continued, and any other replayed."""

    help_topic = "saving"
    has_pictures = True
    buttons = ("rename", "delete", "save_as")

    def title(self) -> str:
        return _("Saved games")

    def columns(self) -> Sequence[Column]:
        return Column(_("Game"), 0), Column(_("Played"), 12), Column(_("Moves"), 6), Column(_("Result"), 11)

    def cells(self, item: Summary) -> Sequence[str]:
        name = item.title or wording.pairing(item.black, item.white)
        return name, _played_cell(item), str(item.moves), _state_cell(item)

    def is_emphasised(self, item: Summary) -> bool:
        return item.state == UNFINISHED

    def picture(self, item: Summary, side: int, background: str) -> bytes:
        return miniature(dict(final_position(self.app, item).stones), _WOOD, side)

    def commands(self) -> Handlers:
        return {**super().commands(), "rename": Handler(self.rename, bool(self.shown))}

    def open(self) -> None:
        item = self.shown[self.index]
        if item.state == UNFINISHED:
            resume(self.app, item.file)
        else:
            super().open()

    def record(self) -> Record | None:
        return None if self._is_hidden() else super().record()

    def can_delete(self) -> bool:
        return bool(self.shown)

    def rename(self) -> None:
        item = self.shown[self.index]

        def rename() -> None:
            title = clean_name(self.typed)
            play = playing(self.app, item.file)
            if play:
                play.live.retitle(title)
            else:
                self.app.store.saves.rename(item.file, title)
            self.enter()
            matching_rows = (index for index, other in enumerate(self.shown) if other.file == item.file)
            self.index = next(matching_rows, 0)

        self.typed = item.title
        self.asked = Question(_("A name for this game:"), _("Rename"), _("Cancel"), rename, wants_text=True)

    def _load(self) -> list[Summary]:
        return self.app.store.save_list.summaries()

    def _record_of(self, item: Summary) -> Record:
        return self.app.store.saves.read(item.file)

    def _search_text(self, item: Summary) -> str:
        return " ".join([*self.cells(item), item.black, item.white])

    def _empty_text(self) -> str:
        if self._is_hidden():
            return _("The stones are hidden while the clocks are stopped.")
        return _("No games yet. Every game that you play is saved here by itself.")

    def _is_hidden(self) -> bool:
        """Return whether the chosen game's stones must be hidden: it is open behind this list, and has clocks."""
        play = playing(self.app, self.shown[self.index].file) if self.shown else None
        return bool(play and play.live.can_pause())

    def _delete(self, item: Summary) -> None:
        play = playing(self.app, item.file)
        if play:
            self.app.close_activity(play)
        self.app.store.saves.delete(item.file)


def resume(app: App, file: str) -> None:
    """Continue the saved game in this file. If it has ended in the meantime, replay it."""
    play = playing(app, file)
    if play:
        app.return_to(play)
        return
    state, slot = app.store.saves.resume(file)
    if state.game.outcome:  # Another window finished it since the list was made.
        slot.close()
        app.visit(Replay.of(app, to_record(state)))
    elif state.is_event_game:
        app.start(EventGame(app, state, slot))
    elif state.is_local:
        app.start(Play(app, state, slot))
    else:
        # Imported late, because it loads the network code.
        from gobang.controller.online.remote_seat import RemoteSeat

        app.start(Play(app, state, slot, RemoteSeat.continued(app.store, state.id, app.clock)))


def playing(app: App, file: str) -> Play | None:
    """Return the open `Play` activity whose game is saved in this file, or None."""
    return app.find(Play, lambda play: play.live.autosave.slot.path.name == file)


def _played_cell(game: Summary) -> str:
    """Return the date on which a game was last played, or the time if that was today."""
    seconds = max(0, game.modified // _NANOSECONDS_PER_SECOND)
    modified = time.localtime(seconds)
    day = time.strftime("%Y-%m-%d", modified)
    if day == today():
        return _("Today {time}").format(time=time.strftime("%H:%M", modified))
    return day


def _state_cell(game: Summary) -> str:
    if not game.state:
        return ""
    if game.state == UNFINISHED:
        return _("Unfinished")
    winner = None if game.state == "draw" else Colour(game.state)
    return wording.short_result(winner)
