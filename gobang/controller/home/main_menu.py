"""The main menu."""

from __future__ import annotations

from typing import TYPE_CHECKING, Mapping

from gobang.controller.shell.activity import Activity, Question
from gobang.controller.shell.app import App
from gobang.controller.shell.catalogue import CATALOGUE, NUMBERED
from gobang.controller.shell.handler import Handler, Handlers
from gobang.i18n import _
from gobang.model.board import Point
from gobang.persistence.save_list import UNFINISHED, Summary

if TYPE_CHECKING:
    from gobang.art.scene import Scene
    from gobang.persistence.drafts import Draft

_SHOWN_GAME = (  # One of the classics: Katagomo against Rapfi, Gomocup 2024.
    "j8 i9 l8 i8 i10 j10 k11 g10 j7 g8 g7 f8 h8 h7 k8 i6 f9 j9 k10 k9 "
    "l9 j11 g9 i5 i7 j6 g6 l6 f10 e11 k6 j5 k4 k5 l5 j4 j3 m7 i3 n8"
)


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
        if self.unfinished:
            from gobang.controller.lists.glimpse import final_position

            return final_position(self.app, self.unfinished)
        from gobang.art.scene import Scene
        from gobang.model.game import Game

        game = Game(points=map(Point.parse, _SHOWN_GAME.split()))
        return Scene(game.size, game.stones, five=game.outcome.line if game.outcome else ())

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
