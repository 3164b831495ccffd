"""The main menu."""

from __future__ import annotations

from typing import TYPE_CHECKING, Mapping

from gobang.controller.shell.activity import Activity, Question
from gobang.controller.shell.app import App
from gobang.controller.shell.catalogue import CATALOGUE, NUMBERED
from gobang.controller.shell.handler import Handler, Handlers
from gobang.i18n import _
from gobang.persistence.save_list import UNFINISHED, Summary

if TYPE_CHECKING:
    from gobang.art.scene import Scene
    from gobang.persistence.drafts import Draft


class MainMenu(Activity):
    """The first activity, from which all the others are opened.

    It offers to continue the last unfinished game, and any edits to a record that a shutdown interrupted.
    """

    screen = "welcome"
    is_main_menu = True

    def __init__(self, app: App) -> None:
        super().__init__()
        self.app = app
        self.unfinished: Summary | None = None

    def enter(self) -> None:
        games = self.app.store.save_list.summaries()
        continuable = (game for game in games if game.state == UNFINISHED and not game.is_retry)
        self.unfinished = next(continuable, None)
        draft = self.app.store.abandoned_draft()
        self.asked = self._draft_question(draft) if draft else None

    def status(self) -> str:
        if self.unfinished:
            return _("Click Continue, or press Enter, to go on with your game")
        return _("Click Two players, or press 1, to play")

    def commands(self) -> Handlers:
        return {"continue": Handler(self.resume, self.unfinished is not None), "who": self.app.link("who")}

    def keys(self) -> Mapping[str, str]:
        """Give each numbered entry of the menu its digit as an extra key."""
        return {name: f"{CATALOGUE[name].keys} {digit}" for digit, name in enumerate(NUMBERED, 1)}

    def resume(self) -> None:
        from gobang.controller.lists.saved_games import resume

        if self.unfinished:
            resume(self.app, self.unfinished.file)

    def picture(self) -> Scene:
        """Return the board beside the menu: the unfinished game, or else a classic."""
        from gobang.controller.lists.glimpse import menu_picture

        return menu_picture(self.app, self.unfinished)

    def _draft_question(self, draft: Draft) -> Question:
        def go_on() -> None:
            from gobang.controller.home.reading import restore

            restore(self.app, draft)

        def discard() -> None:
            draft.file.open()
            draft.delete()
            self.enter()

        text = _("Gobang was closed while you had unsaved edits. Go on with them?")
        return Question(text, _("Go on"), _("Discard"), go_on, discard)
